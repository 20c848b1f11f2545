//! The one grammar of decisions and turns.
//!
//! ```text
//! turn      = (TILE ["discard"] | "...") {placement [bridge] [choice | "?"] | choice | further}
//! placement = cell ROTATION
//! choice    = "pass" | "recall" | claim | "fairy" cell spot | "princess" cell spot
//!           | ("portal" | "mount") cell claim | ("barn" | "floor" | "pyramid") cell
//! claim     = [FIGURE] spot
//! bridge    = "bridge" cell AXIS | "no" "bridge"
//! further   = "leave" SEAT | "no" PHASE | "dragon" SIDE | "abbey" | "discard" | bridge
//!           | "ransom" FIGURE SEAT | "capture" cell claim SEAT | "exchange" FIGURE
//!           | "score-flock" | "grow-flock" | "sheep" NUMBER | "wolf" | "animal" NUMBER
//!           | ("castle" | "wagon") cell spot | "exit" cell claim
//!           | "enter" [FIGURE] QUARTER | "count" QUARTER
//!           | ("bazaar" | "auction") TILE | "bid" NUMBER | "sell" | "buy"
//! cell      = X "," Y
//! spot      = ("city" | "road" | "field" | "castle" | "quarter") ":" PLACE
//!           | "monastery" | "garden" | "tower" | "acrobats"
//! ```
//!
//! Each decision after the placement begins with a word, so numbers that follow a turn, such as
//! scores, are never taken for a part of it.

mod further;
mod read;
mod write;

use crate::{Action, Decision, TileKind};

const DISCARD: &str = "discard";
/// After a placement whose choice does not follow it.
const UNDECIDED: &str = "?";
/// In place of the tile, for the rest of a turn that began before the game did.
const CONTINUED: &str = "...";

/// A turn as it is written down: the tile that was drawn, and every decision up to the next draw.
/// Saved games are lists of these.
///
/// It is written `K 2,-1 90 road:E dragon N dragon E`, or `C discard`. A pass is left out. An
/// unfinished turn stops where it stands, as in `K` or `K 2,-1 90 ?`.
///
/// ```
/// use carcassonne::{Action, Side, WrittenTurn};
/// let turn: WrittenTurn = "PD04 0,-1 180 dragon S".parse()?;
/// let actions: Vec<_> = turn.actions().collect();
/// assert_eq!(actions[1..], [Action::Pass, Action::MoveDragon(Side::South)]);
/// # Ok::<(), carcassonne::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct WrittenTurn {
    /// The tile. It is `None`, written `...`, for what is decided before a game's first draw,
    /// such as the rest of the turn in which it was [set up](crate::Game::from_state).
    pub tile: Option<TileKind>,
    /// Whether the tile fitted nowhere.
    pub discarded: bool,
    /// What followed the draw. The end of a game is no part of a turn.
    pub decisions: Vec<Decision>,
}

impl WrittenTurn {
    /// A tile that fits, and the actions that followed its draw.
    pub fn new(tile: TileKind, actions: impl IntoIterator<Item = Action>) -> Self {
        let decisions = actions.into_iter().map(Decision::Play).collect();
        Self { tile: Some(tile), discarded: false, decisions }
    }

    /// A tile that fits nowhere.
    pub const fn discard(tile: TileKind) -> Self {
        Self { tile: Some(tile), discarded: true, decisions: Vec::new() }
    }

    /// What is decided before a game's first draw.
    pub fn continued(decisions: impl IntoIterator<Item = Decision>) -> Self {
        Self { tile: None, discarded: false, decisions: decisions.into_iter().collect() }
    }

    /// The actions among its decisions.
    pub fn actions(&self) -> impl Iterator<Item = Action> + Clone {
        self.decisions.iter().filter_map(|decision| decision.action())
    }
}

/// A turn that was [read from words](WrittenTurn::read), and where its parts stand among them.
///
/// ```
/// use carcassonne::WrittenTurn;
/// let read = WrittenTurn::read(&["K", "2", "-1", "90", "road", "E", "4", "0"]).unwrap();
/// assert_eq!(read.turn.to_string(), "K 2,-1 90 road:E");
/// assert_eq!((read.starts, read.words), (vec![1, 4], 6));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadTurn {
    /// The turn.
    pub turn: WrittenTurn,
    /// For each of its decisions, the index of the word at which it starts.
    pub starts: Vec<usize>,
    /// How many words it took. The next, if there is one, begins with a digit.
    pub words: usize,
}
