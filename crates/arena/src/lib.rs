//! Matches and round robins between Carcassonne bots, with their statistics.
//!
//! ```
//! use carcassonne::Rules;
//! use carcassonne_arena::Arena;
//! use carcassonne_bots::BotSpec;
//!
//! let arena = Arena::new(Rules::official(2)?, [BotSpec::GREEDY, BotSpec::RANDOM])?;
//! let report = arena.games(10).seed(1).run()?.report();
//! assert_eq!((report.games, report.win_rate), (10, Some(1.0)));
//! println!("{report}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each deck is played once for every seat, with the bots moved on by one seat each time. A game
//! depends only on the rules, the bots, the seed and its number, as long as no bot plays by the
//! clock. So any range of games can be played anywhere ([`Arena::run_range`]) and the
//! [`Results`] merged, or collected in a [`Tally`].

mod arena;
mod bout;
mod elo;
mod entrant;
mod error;
mod estimate;
mod journal;
mod luck;
mod outcome;
mod positions;
mod report;
mod results;
mod schedule;
mod sprt;
mod stored;
mod table;
mod tally;
mod words;
mod workers;

pub use arena::{Arena, Progress};
pub use entrant::Entrant;
pub use error::ArenaError;
pub use estimate::Estimate;
pub use outcome::{Fault, Forfeit, Outcome, Seat};
pub use report::{Forfeited, Pairing, Report, Standing};
pub use results::Results;
pub use sprt::{Sprt, SprtReport, Verdict};
pub use tally::Tally;
