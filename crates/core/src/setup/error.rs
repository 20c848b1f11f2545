//! Why a position cannot be set up.

use crate::{Cell, Figure, Goods, Location, PlayError, Player, Setup, TileKind};

/// A position that no game can have. Tiles and figures are numbered as they were listed, from 1.
///
/// ```
/// use carcassonne::{Cell, Rules, Setup, TileKind};
/// let tiles = [(TileKind::C, "0,0 0".parse()?), (TileKind::C, "1,0 0".parse()?)];
/// let error = Setup::new(Rules::official(2)?).tiles(tiles).build().unwrap_err();
/// assert_eq!(error.to_string(), "tile 2: the C at (1, 0) is one too many: the game has 1");
/// assert_eq!(error.cell(), Some(Cell::new(1, 0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SetupError {
    /// The table is empty.
    #[error("a position needs at least one tile")]
    NoTiles,
    /// A tile lies too far out.
    #[error("tile {number}: {cell} is too far out: x and y go up to ±{}", Setup::MAX_COORDINATE)]
    TooFarOut {
        /// Which tile.
        number: usize,
        /// Its cell.
        cell: Cell,
    },
    /// The game has no such tile.
    #[error("tile {number}: this game has no tile called {tile}, which is at {cell}")]
    UnknownTile {
        /// Which tile.
        number: usize,
        /// Its cell.
        cell: Cell,
        /// Its name.
        tile: TileKind,
    },
    /// There are more copies on the table than in the game.
    #[error("tile {number}: the {tile} at {cell} is one too many: the game has {copies}")]
    TooManyCopies {
        /// Which tile.
        number: usize,
        /// Its cell.
        cell: Cell,
        /// Its name.
        tile: TileKind,
        /// How many the game has.
        copies: usize,
    },
    /// A tile shares a cell with another, or a side of it clashes.
    #[error("tile {number}: {cause}")]
    Misfit {
        /// Which tile.
        number: usize,
        /// Its cell.
        cell: Cell,
        /// Why.
        cause: PlayError,
    },
    /// The tiles are not all joined by their sides.
    #[error("tile {number}: {cell} shares no side with the tile at {first} or any joined to it")]
    Island {
        /// Which tile.
        number: usize,
        /// Its cell.
        cell: Cell,
        /// The cell of the tile that was listed first.
        first: Cell,
    },
    /// A figure cannot stand there, or its owner has no more of them.
    #[error("figure {number}, on {location}: {cause}")]
    Figure {
        /// Which figure.
        number: usize,
        /// Where it was to stand.
        location: Location,
        /// Why.
        cause: PlayError,
    },
    /// A figure would have gone home when its feature was completed.
    #[error("figure {number} stands on a completed feature, {location}, and would have gone home")]
    OnCompletedFeature {
        /// Which figure.
        number: usize,
        /// Where it stands.
        location: Location,
    },
    /// A builder or pig stands where its owner has no follower.
    #[error("figure {number}: the {figure} on {location} has no follower of its owner with it")]
    Unescorted {
        /// Which figure.
        number: usize,
        /// Where it stands.
        location: Location,
        /// What it is.
        figure: Figure,
    },
    /// A figure that belongs to nobody cannot be there.
    #[error("the {neutral} at {cell}: {cause}")]
    Neutral {
        /// Which of them.
        neutral: crate::Neutral,
        /// Its cell.
        cell: Cell,
        /// Why.
        cause: PlayError,
    },
    /// The fairy's follower is not on her tile, or not there at all.
    #[error("the fairy is to be beside a follower on {location}, but her tile has none there")]
    NoFairyFollower {
        /// Where it was to stand.
        location: Location,
    },
    /// The tile in hand cannot have been drawn.
    #[error("hand: {cause}")]
    Hand {
        /// Why.
        cause: PlayError,
    },
    /// The tile in hand would have been discarded.
    #[error("hand: {tile} fits nowhere")]
    HandFitsNowhere {
        /// The tile.
        tile: TileKind,
    },
    /// More copies are said to be left than the table and the hand leave.
    #[error("{copies} of {tile} cannot be left: the game has {available} that are not in play")]
    TooManyLeft {
        /// The tile.
        tile: TileKind,
        /// How many were listed.
        copies: usize,
        /// How many there can be.
        available: usize,
    },
    /// More copies are said to be out of the game than it has.
    #[error("a discarded {tile} was not in the deck")]
    NotDiscarded {
        /// The tile.
        tile: TileKind,
    },
    /// A river tile is still to be played, but the table is not a river with one open end.
    #[error(
        "the river tile {tile} cannot come any more: the table is not just an unfinished river"
    )]
    RiverOver {
        /// The tile.
        tile: TileKind,
    },
    /// A player is named who has no seat.
    #[error("{player} has no seat: the players are numbered 0 to {}", .players - 1)]
    NoSuchPlayer {
        /// The player.
        player: Player,
        /// How many players there are.
        players: usize,
    },
    /// The scores are not one for each player.
    #[error("there must be points for each player: {players}, not {given}")]
    ScoreCount {
        /// How many were given.
        given: usize,
        /// How many players there are.
        players: usize,
    },
    /// A score is too large.
    #[error("the score of {player} is larger than any game allows, which is {}", Setup::MAX_SCORE)]
    ScoreTooLarge {
        /// Whose.
        player: Player,
    },
    /// The game has no goods, or the tokens are not one count for each player or are too many.
    #[error("the goods tokens of {goods} do not fit this game")]
    Goods {
        /// The good.
        goods: Goods,
    },
    /// What is said of the turn or the ending contradicts the rest.
    #[error("{reason}")]
    Turn {
        /// The contradiction.
        reason: String,
    },
    /// A player cannot have what they are said to.
    #[error("the holdings of {player}: {reason}")]
    Holdings {
        /// Whose.
        player: Player,
        /// Why.
        reason: String,
    },
    /// A tower, bridge or castle cannot be there.
    #[error("at {cell}: {reason}")]
    Building {
        /// Its cell.
        cell: Cell,
        /// Why.
        reason: String,
    },
}

impl SetupError {
    /// The cell at fault, if there is one.
    pub const fn cell(&self) -> Option<Cell> {
        match *self {
            Self::TooFarOut { cell, .. }
            | Self::UnknownTile { cell, .. }
            | Self::TooManyCopies { cell, .. }
            | Self::Misfit { cell, .. }
            | Self::Island { cell, .. }
            | Self::Building { cell, .. }
            | Self::Neutral { cell, .. } => Some(cell),
            Self::Figure { location, .. }
            | Self::OnCompletedFeature { location, .. }
            | Self::Unescorted { location, .. }
            | Self::NoFairyFollower { location } => Some(location.cell),
            Self::NoTiles
            | Self::Hand { .. }
            | Self::HandFitsNowhere { .. }
            | Self::TooManyLeft { .. }
            | Self::NotDiscarded { .. }
            | Self::RiverOver { .. }
            | Self::NoSuchPlayer { .. }
            | Self::ScoreCount { .. }
            | Self::ScoreTooLarge { .. }
            | Self::Goods { .. }
            | Self::Holdings { .. }
            | Self::Turn { .. } => None,
        }
    }
}
