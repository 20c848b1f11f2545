//! Why a game cannot be set up.

use crate::{FarmScoring, Figure, Part, PlayError, Player, Rules, TileKind};

/// An impossible set-up.
///
/// ```
/// use carcassonne::{Rules, RulesError};
/// assert_eq!(Rules::official(6), Err(RulesError::Players { players: 6 }));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RulesError {
    /// Too few or too many players.
    #[error("a game has 1 to 5 players, or 6 with Inns & Cathedrals, not {players}")]
    Players {
        /// How many were asked for.
        players: usize,
    },
    /// The first player has no seat.
    #[error("{player} cannot start: the players are numbered 0 to {}", .players - 1)]
    FirstPlayer {
        /// Who was to start.
        player: Player,
        /// How many players there are.
        players: usize,
    },
    /// Too many followers.
    #[error("a player can have at most {} followers, not {followers}", Rules::MAX_FOLLOWERS)]
    Followers {
        /// How many were asked for.
        followers: usize,
    },
    /// There is no follower to mark the score with.
    #[error("score_marker takes one of the followers, but followers is 0")]
    NoScoreMarker,
    /// A part is both switched on and off.
    #[error("{part} is both enabled and disabled")]
    EnabledAndDisabled {
        /// The part.
        part: Part,
    },
    /// The pig was asked for in a game without farmers.
    #[error("the pig is enabled, but it needs farmers, which are off")]
    PigWithoutFarmers,
    /// A farm scoring was chosen in a game without farmers.
    #[error("farm_scoring is {scoring}, but farmers are off")]
    ScoringWithoutFarmers {
        /// The scoring.
        scoring: FarmScoring,
    },
    /// The deck or the start names a tile that is not defined.
    #[error("there is no tile called {tile}")]
    UnknownTile {
        /// The name.
        tile: TileKind,
    },
    /// A tile of your own has the name of another tile.
    #[error("there is already a tile called {tile}")]
    DuplicateTile {
        /// The name.
        tile: TileKind,
    },
    /// The deck is too large.
    #[error("a game can have at most {} tiles with the start tile, not {tiles}", Rules::MAX_TILES)]
    TooManyTiles {
        /// How many there are.
        tiles: usize,
    },
    /// The tiles have too many segments between them.
    #[error("a game's tiles can have at most {} segments, not {segments}", Rules::MAX_SEGMENTS)]
    TooManySegments {
        /// How many there are.
        segments: usize,
    },
    /// There are river tiles, but the start tile is no spring.
    #[error("a game with river tiles starts with a spring such as RI01, not with {start}")]
    RiverWithoutSpring {
        /// The start tile.
        start: TileKind,
    },
    /// The deck has more tiles that end the river than the river has branches.
    #[error("a river has one lake, and one more for each fork, but the deck has {lakes}")]
    SeveralLakes {
        /// How many there are.
        lakes: usize,
    },
    /// A fixed order of draws asks for a tile that cannot come.
    #[error("draw {number} is impossible: {cause}")]
    Draws {
        /// Which draw, from 1.
        number: usize,
        /// Why.
        cause: PlayError,
    },
    /// An entry of the points table is too large.
    #[error("points for {entry} can be at most {}, not {points}", crate::PointsTable::MAX_POINTS)]
    Points {
        /// The entry's name.
        entry: String,
        /// Its points.
        points: u32,
    },
    /// A start tile was chosen in a game that starts with the City of Carcassonne.
    #[error("a game with the count starts with the City of Carcassonne, not with {start}")]
    StartWithCount {
        /// The start tile.
        start: TileKind,
    },
    /// A tile cannot be drawn, or be the start tile.
    #[error(
        "{tile} cannot be in the deck or start the game: it is an abbey, or has \
         too many segments for these rules"
    )]
    NotForDeck {
        /// The tile.
        tile: TileKind,
    },
    /// Two were asked for of a figure that cannot be doubled.
    #[error(
        "the {figure} cannot be doubled: a player has one abbot and one shepherd, and \
         followers gives the number of plain followers"
    )]
    NotDoubled {
        /// The figure.
        figure: Figure,
    },
}
