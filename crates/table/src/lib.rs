//! The Carcassonne table that people play at, in a browser or a notebook.
//!
//! ```no_run
//! use carcassonne_table::{Server, Session};
//!
//! let server = Server::bind(0)?;
//! println!("Play at {}", server.url());
//! server.run(Session::new().saving_in("my-games"))?;
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | hold a game, its seats and its computer players | [`Session`], [`Seat`] |
//! | serve a session to this machine's browser | [`Server`] |
//! | send a game to a friend as one web page | [`replay_html`] |
//!
//! The page holds no rules. The engine says what is legal, the renderer draws, and the session
//! passes both on as JSON. That JSON is private to this crate and its page.

// What only the server calls.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod count;
#[doc(hidden)]
pub mod host;
mod language;
mod replay;
mod seat;
#[cfg(not(target_family = "wasm"))]
mod server;
mod session;
#[cfg(test)]
mod typescript;
mod view;
mod web;

pub use replay::replay_html;
pub use seat::{LEVELS, Seat};
#[cfg(not(target_family = "wasm"))]
pub use server::Server;
pub use session::Session;
#[doc(hidden)]
pub use web::{STYLE, widget_module};
