//! Plays, referees and scores the board game Carcassonne.
//!
//! ```
//! use carcassonne::{Event, Game, Rng, Rules};
//!
//! let mut game = Game::new(Rules::official(2)?, 42);
//! let mut rng = Rng::new(7);
//! while let Some(&action) = rng.choose(&game.legal_actions()) {
//!     for event in game.play(action)? {
//!         if let Event::Scored(_) = event {
//!             println!("{event}");
//!         }
//!     }
//! }
//! println!("{:?}, won by {:?}", game.scores(), game.winners());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | choose rules, expansions or tiles of your own | [`Rules`], [`Options`], [`Tile`] |
//! | play a game with a deck, a history and undo | [`Game`] |
//! | search, or look at a position | [`State`], [`Feature`] |
//! | make a decision, or a whole turn | [`Action`], [`Move`] |
//! | learn what happened, or why not | [`Event`], [`Score`], [`PlayError`] |
//!
//! `x` grows to the east and `y` to the south, and the start tile lies at (0, 0). Rotations are
//! clockwise. Players are numbered from 0 in playing order.
//!
//! This project is unofficial. Carcassonne belongs to its publisher, Hans im Glück.

mod action;
mod bits;
mod engine;
mod error;
mod event;
mod expansion;
mod feature;
mod game;
mod geometry;
mod player;
mod rng;
mod rules;
mod score;
mod spot;
mod state;
mod text;
mod tile;
mod version;

pub use action::{Action, Choice, Move, Phase, Placement};
pub use error::PlayError;
pub use event::{Ending, Event, Piece};
pub use feature::{Feature, FeatureId};
pub use game::{Deal, Game, ReplayError, Turn};
pub use geometry::{Cell, HalfSide, Rotation, Side};
pub use player::{Figure, Player, PlayerSet};
pub use rng::Rng;
pub use rules::{Expansion, FarmScoring, Options, Part, Preset, Rules, RulesError};
pub use score::{Basis, Occasion, Points, Score, ScoreKind};
pub use spot::{FeatureKind, Location, Spot};
pub use state::{Bounds, PlacedTile, State};
pub use text::ParseError;
pub use tile::{Goods, Segment, Terrain, Tile, TileError, TileFault, TileKind};
