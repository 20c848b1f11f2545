//! Saves Carcassonne games, reads the files that players have, and writes out score sheets.
//!
//! ```
//! use carcassonne::{Game, Rules};
//! use carcassonne_record::Record;
//!
//! let mut game = Game::new(Rules::official(2)?, 42);
//! game.play_turn(game.legal_moves()[0])?;
//! let record = Record::new(game).with_names(["Ann", "Bob"]);
//!
//! let loaded: Record = record.to_json().parse()?;
//! assert_eq!(loaded.game.upcoming(), record.game.upcoming());
//! println!("{}", loaded.score_sheet());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | keep or load one game | [`Record`] |
//! | read or write any number of games, one at a time | [`Reader`], [`Writer`] |
//! | explain a result | [`ScoreSheet`] |
//! | learn what is wrong with a file | [`RecordError`], [`Difference`], [`Warning`] |
//! | handle other files with the same care | [`read_text`], [`write_atomic`], [`AtomicFile`] |
//! | show users' text safely | [`printable`], [`printable_json`], [`TextTable`] |
//!
//! The format of a file is told from its content: our JSON record, our text notation, a sheet
//! (CSV, `.xlsx` or `.ods`), a position, a Board Game Arena log, a JCloisterZone save, a
//! CarcassonneLab link or the reference format. Any of them may be gzipped, and in UTF-8, UTF-16
//! or a Windows code page. Every game is replayed as it is read. Whatever a reader passes over or
//! has to guess is among the record's [warnings](Record::warnings).

mod atomic;
mod columns;
mod difference;
mod error;
mod finder;
mod import;
mod input;
mod notation;
mod reader;
mod record;
mod script;
mod sheet;
mod stored;
mod totals;
mod warning;
mod words;
mod writer;

pub use atomic::{AtomicFile, write_atomic};
#[doc(hidden)]
pub use atomic::{destination, without_path};
pub use columns::{Align, TextTable};
pub use difference::Difference;
pub use error::{RecordError, RecordErrorKind};
pub use input::{MAX_BYTES, read_text};
pub use reader::Reader;
pub use record::Record;
pub use sheet::{Entry, Payment, Row, ScoreSheet};
pub use stored::VERSION;
pub use warning::{Warning, WarningKind};
pub use words::{printable, printable_json};
pub use writer::{Format, Writer};
