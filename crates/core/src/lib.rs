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
//! | start from any position | [`Setup`] |
//! | make a decision, or the two that every turn has | [`Action`], [`Move`] |
//! | keep a client in step with a server | [`Update`] |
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
mod grammar;
mod holdings;
mod ids;
mod line;
mod phase;
mod player;
mod refusal;
mod rng;
mod rules;
mod score;
mod setup;
mod spot;
mod state;
mod text;
mod tile;
mod version;
mod wire;

pub use action::{Action, Choice, Decision, Move, Placement};
pub use error::PlayError;
pub use event::{Ending, Event, Piece, Removal};
pub use feature::{Feature, FeatureId};
pub use game::{Deal, Game, MirrorError, ReplayError, Turn, Update};
pub use geometry::{Axis, Cell, HalfSide, Rotation, Side};
pub use grammar::{ReadTurn, WrittenTurn};
pub use holdings::{Auction, Holdings, Pending};
pub use line::LineError;
pub use phase::Phase;
pub use player::{Figure, Neutral, Player, PlayerSet, Title};
pub use refusal::Refusal;
pub use rng::Rng;
pub use rules::{
    Edition, Expansion, FarmScoring, Options, Part, PointsTable, Preset, Rules, RulesError, Tie,
    TitleScoring,
};
pub use score::{Basis, Occasion, Points, Score, ScoreKind};
pub use setup::{Setup, SetupError};
pub use spot::{FeatureKind, Location, Quarter, Spot};
pub use state::{Bounds, PlacedTile, State, Target};
pub use text::ParseError;
pub use tile::{Goods, Mark, Segment, Terrain, Tile, TileError, TileFault, TileKind};
