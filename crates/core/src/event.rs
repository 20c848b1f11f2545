//! What an action caused.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::{counted, word_enum};
use crate::wire::tagged_enum;
use crate::{
    Axis, Cell, Figure, Goods, Location, Neutral, Placement, Player, Quarter, Score, TileKind,
    Title,
};

/// Why a game is over.
///
/// ```
/// use carcassonne::{Ending, Game, Rules};
/// let mut game = Game::new(Rules::official(2)?, 1);
/// game.end_early()?;
/// assert_eq!(game.ending(), Some(Ending::Early));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ending {
    /// The last tile was placed or discarded.
    Finished,
    /// The caller ended it, with final scoring.
    Early,
    /// This player gave up. There is no final scoring.
    Conceded(Player),
}

impl Ending {
    /// The player who gave up, if that is how the game ended.
    pub(crate) const fn conceder(self) -> Option<Player> {
        match self {
            Self::Conceded(player) => Some(player),
            Self::Finished | Self::Early => None,
        }
    }
}

/// A figure and where it stands.
///
/// ```
/// use carcassonne::{Game, Rules, TileKind};
/// let mut game = Game::with_draws(Rules::official(2)?, [TileKind::U])?;
/// game.play_turn("1,0 90 road:E".parse()?)?;
/// let piece = game.pieces().next().unwrap();
/// assert_eq!(piece.location.to_string(), "road:E at (1, 0)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Piece {
    /// Whose it is.
    pub player: Player,
    /// What it is.
    pub figure: Figure,
    /// Where it stands.
    pub location: Location,
}

impl Piece {
    /// A player's figure at a location, as for a [`Setup`](crate::Setup).
    pub const fn new(player: Player, figure: Figure, location: Location) -> Self {
        Self { player, figure, location }
    }
}

word_enum! {
    /// What sent a figure home with no points.
    ///
    /// ```
    /// assert_eq!(carcassonne::Removal::Dragon.to_string(), "dragon");
    /// ```
    #[non_exhaustive]
    pub enum Removal as "a cause of removal" {
        /// The dragon entered its tile.
        Dragon = "dragon",
        /// The princess chose it.
        Princess = "princess",
        /// It is a builder or pig, and its owner's last follower on the feature has gone.
        Alone = "alone",
        /// A wolf came for its flock.
        Wolf = "wolf",
        /// A rival shrine or monastery beside it was completed first.
        Challenge = "challenge",
        /// Its owner captured it with a tower.
        Tower = "tower",
    }
}

tagged_enum! {
    tag = "event", remote = "Event";
    /// Something that happened, in the order in which it happened.
    ///
    /// ```
    /// use carcassonne::{Game, Rules, TileKind};
    /// let mut game = Game::with_draws(Rules::official(2)?, [TileKind::E])?;
    /// let events = game.play_turn("0,-1 180 city:S".parse()?)?;
    /// assert_eq!(events[2].to_string(), "player 0 scores city: 2 tiles = 4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Event {
        /// A tile that fits was drawn.
        Drew {
            /// Who drew it.
            player: Player,
            /// The tile.
            tile: TileKind,
        },
        /// A tile was drawn that fits nowhere, and left the game.
        Discarded {
            /// Who drew it.
            player: Player,
            /// The tile.
            tile: TileKind,
        },
        /// The drawn tile was placed.
        Placed {
            /// Who placed it.
            player: Player,
            /// The tile.
            tile: TileKind,
            /// Where and how.
            placement: Placement,
        },
        /// A figure was put on the table.
        Claimed(Piece),
        /// Points were scored.
        Scored(Score),
        /// A figure went back to its owner, as it was scored or on its way out of Carcassonne.
        Returned(Piece),
        /// Goods tokens were taken for completing a city.
        TookGoods {
            /// Who took them.
            player: Player,
            /// Which good.
            goods: Goods,
            /// How many.
            tokens: u16,
        },
        /// The builder earned its owner another turn.
        SecondTurn {
            /// Who plays again.
            player: Player,
        },
        /// The game ended. Final scoring comes before this event.
        Ended {
            /// Why.
            ending: Ending,
        },
        /// The dragon, the fairy or the big top went onto a tile.
        NeutralMoved {
            /// Who moved it.
            player: Player,
            /// Which of them.
            neutral: Neutral,
            /// The tile's cell.
            to: Cell,
        },
        /// A figure went back to its owner with no points.
        Removed {
            /// The figure and where it stood.
            piece: Piece,
            /// Why.
            by: Removal,
        },
        /// A player left, and the others play on.
        Left {
            /// Who left.
            player: Player,
        },
        /// A bridge was built, by choice or because the placement needed it.
        BuiltBridge {
            /// Who built it.
            player: Player,
            /// On which tile.
            cell: Cell,
            /// Which way it runs.
            axis: Axis,
        },
        /// A city of two caps became a castle.
        BuiltCastle {
            /// Whose follower is in it.
            player: Player,
            /// Its cap on the new tile.
            location: Location,
        },
        /// A floor was put on a tower.
        BuiltFloor {
            /// Who built it.
            player: Player,
            /// The tower's cell.
            cell: Cell,
            /// How many it now has.
            floors: u8,
        },
        /// A tower took another player's follower.
        Captured {
            /// Who took it.
            player: Player,
            /// The follower and where it stood.
            piece: Piece,
        },
        /// A prisoner went back to its owner, for a ransom or in an exchange.
        Released {
            /// Whose it is.
            player: Player,
            /// What it is.
            figure: Figure,
            /// Who held it.
            from: Player,
        },
        /// Points were paid, as a ransom or at a bazaar.
        Paid {
            /// Who paid.
            player: Player,
            /// Who got them, if anyone did.
            to: Option<Player>,
            /// How many.
            points: u32,
        },
        /// An unseen tile went under a hill.
        Buried {
            /// Who placed the hill.
            player: Player,
        },
        /// A token was drawn for a shepherd.
        DrewSheep {
            /// Whose shepherd.
            player: Player,
            /// The sheep on it, or 0 for a wolf.
            sheep: u8,
        },
        /// The animal under the big top was shown.
        ShowedAnimal {
            /// Whose turn it was.
            player: Player,
            /// What it is worth.
            animal: u8,
        },
        /// A city or road was completed that is larger than any before it.
        TookTitle {
            /// Who completed it, and now holds the title.
            player: Player,
            /// Which title.
            title: Title,
            /// The new record.
            tiles: u16,
        },
        /// The count went to another quarter.
        MovedCount {
            /// Who moved him.
            player: Player,
            /// Where to.
            quarter: Quarter,
        },
        /// A tile was drawn for the bazaar.
        Revealed {
            /// Whose turn it was.
            player: Player,
            /// The tile.
            tile: TileKind,
        },
        /// A tile of the bazaar was put up for auction.
        Auctioned {
            /// The auctioneer.
            player: Player,
            /// The tile.
            tile: TileKind,
        },
        /// A bid was made.
        Bid {
            /// Who made it.
            player: Player,
            /// How much.
            points: u16,
        },
        /// A tile of the bazaar went to a player, for their next turn.
        WonTile {
            /// Who has it.
            player: Player,
            /// The tile.
            tile: TileKind,
        },
    }
}

impl Event {
    /// Who acted, or whose figure it is. A score names its players itself.
    pub const fn player(&self) -> Option<Player> {
        match *self {
            Self::Drew { player, .. }
            | Self::Discarded { player, .. }
            | Self::Placed { player, .. }
            | Self::TookGoods { player, .. }
            | Self::SecondTurn { player }
            | Self::Left { player }
            | Self::NeutralMoved { player, .. }
            | Self::BuiltBridge { player, .. }
            | Self::BuiltCastle { player, .. }
            | Self::BuiltFloor { player, .. }
            | Self::Captured { player, .. }
            | Self::Released { player, .. }
            | Self::Paid { player, .. }
            | Self::DrewSheep { player, .. }
            | Self::ShowedAnimal { player, .. }
            | Self::TookTitle { player, .. }
            | Self::MovedCount { player, .. }
            | Self::Revealed { player, .. }
            | Self::Auctioned { player, .. }
            | Self::Bid { player, .. }
            | Self::WonTile { player, .. }
            | Self::Buried { player }
            | Self::Ended { ending: Ending::Conceded(player) } => Some(player),
            Self::Claimed(piece) | Self::Returned(piece) | Self::Removed { piece, .. } => {
                Some(piece.player)
            }
            Self::Scored(_) | Self::Ended { ending: Ending::Finished | Ending::Early } => None,
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Drew { player, tile } => write!(f, "{player} draws {tile}"),
            Self::Discarded { player, tile } => {
                write!(f, "{player} draws {tile}, which fits nowhere")
            }
            Self::Placed { player, tile, placement } => {
                write!(f, "{player} places {tile} at {placement}")
            }
            Self::Claimed(Piece { player, figure, location }) => {
                write!(f, "{player} puts their {} on {location}", figure.noun())
            }
            Self::Scored(score) => {
                let names: Vec<String> = score.players.iter().map(|p| p.to_string()).collect();
                let verb = if names.len() == 1 { "scores" } else { "each score" };
                write!(f, "{} {verb} {score}", names.join(" and "))
            }
            Self::Returned(Piece { player, figure, location }) => {
                write!(f, "{player} takes back their {} from {location}", figure.noun())
            }
            Self::TookGoods { player, goods, tokens } => {
                write!(f, "{player} takes {tokens} {goods}")
            }
            Self::SecondTurn { player } => write!(f, "the builder gives {player} a second turn"),
            Self::Ended { ending: Ending::Finished } => f.write_str("the game is over"),
            Self::Ended { ending: Ending::Early } => f.write_str("the game is ended early"),
            Self::Ended { ending: Ending::Conceded(player) } => write!(f, "{player} concedes"),
            Self::Left { player } => write!(f, "{player} leaves the game"),
            Self::NeutralMoved { player, neutral, to } => {
                write!(f, "{player} moves the {} to {to}", neutral.name().replace('-', " "))
            }
            Self::Removed { piece: Piece { player, figure, location }, by } => {
                let piece = format!("the {} of {player}", figure.noun());
                match by {
                    Removal::Dragon => write!(f, "the dragon eats {piece} on {location}"),
                    Removal::Princess => {
                        write!(f, "the princess sends home {piece} from {location}")
                    }
                    Removal::Alone => {
                        write!(f, "{piece} is left alone on {location}, and goes home")
                    }
                    Removal::Wolf => write!(f, "the wolf sends home {piece} from {location}"),
                    Removal::Challenge => write!(f, "{piece} on {location} loses the challenge"),
                    Removal::Tower => write!(f, "the tower sends home {piece} from {location}"),
                }
            }
            Self::BuiltBridge { player, cell, axis } => {
                write!(f, "{player} builds a bridge {axis} at {cell}")
            }
            Self::BuiltCastle { player, location } => {
                write!(f, "{player} makes a castle of {location}")
            }
            Self::BuiltFloor { player, cell, floors } => {
                write!(f, "{player} builds floor {floors} of the tower at {cell}")
            }
            Self::Captured { player, piece: Piece { player: owner, figure, location } } => {
                write!(f, "{player} captures the {} of {owner} on {location}", figure.noun())
            }
            Self::Released { player, figure, from } => {
                write!(f, "{player} gets their {} back from {from}", figure.noun())
            }
            Self::Paid { player, to: Some(to), points } => {
                write!(f, "{player} pays {points} to {to}")
            }
            Self::Paid { player, to: None, points } => write!(f, "{player} pays {points}"),
            Self::Buried { player } => write!(f, "{player} buries a tile under the hill"),
            Self::DrewSheep { player, sheep: 0 } => write!(f, "{player} draws a wolf"),
            Self::DrewSheep { player, sheep } => write!(f, "{player} draws {sheep} sheep"),
            Self::ShowedAnimal { animal, .. } => {
                write!(f, "the animal under the big top is worth {animal}")
            }
            Self::TookTitle { player, title, tiles } => {
                write!(f, "{player} takes the {title}, with {}", counted(tiles, "tile", "tiles"))
            }
            Self::MovedCount { player, quarter } => {
                write!(f, "{player} moves the count to the {quarter} quarter")
            }
            Self::Revealed { tile, .. } => write!(f, "{tile} is for sale at the bazaar"),
            Self::Auctioned { player, tile } => write!(f, "{player} puts {tile} up for auction"),
            Self::Bid { player, points } => write!(f, "{player} bids {points}"),
            Self::WonTile { player, tile } => write!(f, "{player} gets {tile} from the bazaar"),
        }
    }
}

/// Where the engine reports events. With `()` they are never even built.
pub(crate) trait Log {
    fn note(&mut self, event: impl FnOnce() -> Event);
}

impl Log for () {
    #[inline(always)]
    fn note(&mut self, _: impl FnOnce() -> Event) {}
}

impl Log for Vec<Event> {
    #[inline(always)]
    fn note(&mut self, event: impl FnOnce() -> Event) {
        self.push(event());
    }
}
