//! What can be decided. The [grammar](crate::grammar) has the words for it.

use crate::{Axis, Cell, Figure, Location, Phase, Player, Quarter, Rotation, Side, Spot, TileKind};

/// Where a tile goes and how it is turned. Written `2,-1 90`.
///
/// ```
/// use carcassonne::{Placement, Rotation};
/// assert_eq!("2,-1 90".parse(), Ok(Placement::new((2, -1), Rotation::R90)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    /// The cell.
    pub cell: Cell,
    /// The tile's rotation.
    pub rotation: Rotation,
}

impl Placement {
    /// The placement at a cell, which may be given as `(x, y)`.
    pub fn new(cell: impl Into<Cell>, rotation: Rotation) -> Self {
        Self { cell: cell.into(), rotation }
    }
}

/// What a player does with their figures after placing a tile. Written `pass`, `city:S`,
/// `big city:S`, `recall`, `fairy 2,-1 road:E`, `princess 2,-1 city:N`, `portal 2,-1 road:E`,
/// `mount 2,-1 tower`, `barn 2,-1`, `floor 2,-1` or `pyramid 2,-1`.
///
/// ```
/// use carcassonne::{Choice, Figure, Spot};
/// let choice = Choice::Claim { figure: Figure::Abbot, spot: Spot::Garden };
/// assert_eq!("abbot garden".parse(), Ok(choice));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Choice {
    /// Nothing.
    #[default]
    Pass,
    /// A figure goes on the new tile.
    Claim {
        /// Which kind of figure.
        figure: Figure,
        /// Which segment.
        spot: Spot,
    },
    /// The abbot comes back and scores.
    Recall,
    /// The fairy goes beside the player's follower that stands here.
    Fairy(Location),
    /// The princess on the new tile sends home the knight that stands here.
    Princess(Location),
    /// A follower goes through the new tile's portal to another tile.
    Portal {
        /// Which kind of follower.
        figure: Figure,
        /// Which segment.
        at: Location,
    },
    /// A follower goes on top of a tower, or joins the acrobats of another tile than the new one.
    Mount {
        /// Which kind of follower.
        figure: Figure,
        /// A [`Spot::Tower`] or [`Spot::Acrobats`].
        at: Location,
    },
    /// The barn goes on the north-west corner of this cell.
    Barn(Cell),
    /// A floor goes on the tower of this cell.
    Floor(Cell),
    /// The three acrobats on this cell are scored.
    Pyramid(Cell),
}

impl Choice {
    /// An ordinary follower on a spot.
    pub const fn follower(spot: Spot) -> Self {
        Self::Claim { figure: Figure::Follower, spot }
    }
}

/// The two decisions that every turn has once its tile is in hand. Written `2,-1 90` or `2,-1 90 road:E`.
///
/// ```
/// use carcassonne::{Choice, Move, Side, Spot};
/// let turn: Move = "0,-1 180 city:S".parse()?;
/// assert_eq!(turn.choice, Choice::follower(Spot::City(Side::South)));
/// # Ok::<(), carcassonne::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Move {
    /// Where the tile goes.
    pub placement: Placement,
    /// What happens with the figures.
    pub choice: Choice,
}

impl Move {
    /// The move made of these two decisions.
    pub const fn new(placement: Placement, choice: Choice) -> Self {
        Self { placement, choice }
    }
}

/// One decision. Written `draw K`, `2,-1 90`, as a [`Choice`] is, or as a word and what it
/// needs, such as `dragon N`, `bid 3` or `no wagon`.
///
/// ```
/// use carcassonne::{Action, Rotation};
/// let action = Action::place((0, -1), Rotation::R180);
/// assert_eq!(action.to_string().parse(), Ok(action));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Action {
    /// This tile is drawn. If it fits nowhere it is discarded and another draw is due.
    Draw(TileKind),
    /// The drawn tile is placed.
    Place(Placement),
    /// No figure is placed.
    Pass,
    /// A figure goes on the new tile.
    Claim {
        /// Which kind of figure.
        figure: Figure,
        /// Which segment.
        spot: Spot,
    },
    /// The abbot comes back and scores.
    Recall,
    /// The dragon steps across this side of its tile.
    MoveDragon(Side),
    /// The fairy goes beside the player's follower that stands here.
    Fairy(Location),
    /// The princess on the new tile sends home the knight that stands here.
    Princess(Location),
    /// A follower goes through the new tile's portal to another tile.
    Portal {
        /// Which kind of follower.
        figure: Figure,
        /// Which segment.
        at: Location,
    },
    /// A follower goes on top of a tower, or joins the acrobats of another tile than the new one.
    Mount {
        /// Which kind of follower.
        figure: Figure,
        /// A [`Spot::Tower`] or [`Spot::Acrobats`].
        at: Location,
    },
    /// The barn goes on the north-west corner of this cell.
    Barn(Cell),
    /// A floor goes on the tower of this cell.
    Floor(Cell),
    /// The three acrobats on this cell are scored.
    Pyramid(Cell),
    /// The player declines a decision of this kind, where [they can](Phase::can_decline).
    Decline(Phase),
    /// The drawn tile is given up, which is allowed if it fits only with a bridge.
    Discard,
    /// The player will play their abbey. It is then the only tile that the draw can bring.
    TakeAbbey,
    /// The player pays 3 points for one of their followers that another holds prisoner.
    Ransom {
        /// Which kind of follower.
        figure: Figure,
        /// Who holds it.
        from: Player,
    },
    /// A bridge is built that the placement did not need.
    Bridge {
        /// On which tile.
        cell: Cell,
        /// Which way it runs.
        axis: Axis,
    },
    /// The tower takes a follower.
    Capture {
        /// Whose it is.
        player: Player,
        /// Which kind of follower.
        figure: Figure,
        /// Where it stands.
        at: Location,
    },
    /// The captor takes back a follower of this kind for the one that they have just captured.
    Exchange(Figure),
    /// The flock is scored, and its shepherds go home.
    ScoreFlock,
    /// Another token is to be drawn for the flock.
    GrowFlock,
    /// A token with so many sheep is drawn. With none it is a wolf.
    Sheep(u8),
    /// The city with this cap becomes a castle.
    Castle(Location),
    /// A follower leaves Carcassonne, from the quarter that leads to this segment.
    Exit {
        /// Which kind of follower.
        figure: Figure,
        /// Which segment.
        at: Location,
    },
    /// The wagon moves on to this segment.
    Wagon(Location),
    /// The animal under the big top is worth so much.
    Animal(u8),
    /// A follower enters Carcassonne.
    Enter {
        /// Which kind of follower.
        figure: Figure,
        /// Which quarter.
        quarter: Quarter,
    },
    /// The count goes to this quarter.
    MoveCount(Quarter),
    /// This tile is drawn for the bazaar.
    Reveal(TileKind),
    /// This tile of the bazaar is put up for auction.
    Auction(TileKind),
    /// So many points are bid, up to [`Rules::MAX_BID`](crate::Rules::MAX_BID).
    Bid(u16),
    /// The highest bidder pays the auctioneer, and gets the tile.
    Sell,
    /// The auctioneer pays the highest bidder, and gets the tile.
    Buy,
}

impl Action {
    /// Places the drawn tile at a cell, which may be given as `(x, y)`.
    pub fn place(cell: impl Into<Cell>, rotation: Rotation) -> Self {
        Self::Place(Placement::new(cell, rotation))
    }

    /// Puts an ordinary follower on a spot.
    pub const fn claim(spot: Spot) -> Self {
        Self::Claim { figure: Figure::Follower, spot }
    }

    /// The phase in which this action is played.
    #[inline]
    pub const fn phase(self) -> Phase {
        match self {
            Self::Draw(_) => Phase::Draw,
            Self::Place(_) | Self::Discard => Phase::Place,
            Self::Pass
            | Self::Claim { .. }
            | Self::Recall
            | Self::Fairy(_)
            | Self::Princess(_)
            | Self::Portal { .. }
            | Self::Mount { .. }
            | Self::Barn(_)
            | Self::Floor(_)
            | Self::Pyramid(_) => Phase::Claim,
            Self::MoveDragon(_) => Phase::Dragon,
            Self::Decline(phase) => phase,
            Self::TakeAbbey => Phase::Abbey,
            Self::Ransom { .. } => Phase::Ransom,
            Self::Bridge { .. } => Phase::Bridge,
            Self::Capture { .. } => Phase::Capture,
            Self::Exchange(_) => Phase::Exchange,
            Self::ScoreFlock | Self::GrowFlock => Phase::Flock,
            Self::Sheep(_) => Phase::Sheep,
            Self::Castle(_) => Phase::Castle,
            Self::Exit { .. } => Phase::Exit,
            Self::Wagon(_) => Phase::Wagon,
            Self::Animal(_) => Phase::Animal,
            Self::Enter { .. } => Phase::Enter,
            Self::MoveCount(_) => Phase::Count,
            Self::Reveal(_) => Phase::Bazaar,
            Self::Auction(_) => Phase::Auction,
            Self::Bid(_) => Phase::Bid,
            Self::Sell | Self::Buy => Phase::Trade,
        }
    }

    /// The action as the second half of a [`Move`], if it is one.
    #[inline]
    pub const fn choice(self) -> Option<Choice> {
        match self {
            Self::Pass => Some(Choice::Pass),
            Self::Claim { figure, spot } => Some(Choice::Claim { figure, spot }),
            Self::Recall => Some(Choice::Recall),
            Self::Fairy(at) => Some(Choice::Fairy(at)),
            Self::Princess(at) => Some(Choice::Princess(at)),
            Self::Portal { figure, at } => Some(Choice::Portal { figure, at }),
            Self::Mount { figure, at } => Some(Choice::Mount { figure, at }),
            Self::Barn(cell) => Some(Choice::Barn(cell)),
            Self::Floor(cell) => Some(Choice::Floor(cell)),
            Self::Pyramid(cell) => Some(Choice::Pyramid(cell)),
            Self::Draw(_)
            | Self::Place(_)
            | Self::MoveDragon(_)
            | Self::Decline(_)
            | Self::Discard
            | Self::TakeAbbey
            | Self::Ransom { .. }
            | Self::Bridge { .. }
            | Self::Capture { .. }
            | Self::Exchange(_)
            | Self::ScoreFlock
            | Self::GrowFlock
            | Self::Sheep(_)
            | Self::Castle(_)
            | Self::Exit { .. }
            | Self::Wagon(_)
            | Self::Animal(_)
            | Self::Enter { .. }
            | Self::MoveCount(_)
            | Self::Reveal(_)
            | Self::Auction(_)
            | Self::Bid(_)
            | Self::Sell
            | Self::Buy => None,
        }
    }
}

impl From<Placement> for Action {
    fn from(placement: Placement) -> Self {
        Self::Place(placement)
    }
}

impl From<Choice> for Action {
    #[inline]
    fn from(choice: Choice) -> Self {
        match choice {
            Choice::Pass => Self::Pass,
            Choice::Claim { figure, spot } => Self::Claim { figure, spot },
            Choice::Recall => Self::Recall,
            Choice::Fairy(at) => Self::Fairy(at),
            Choice::Princess(at) => Self::Princess(at),
            Choice::Portal { figure, at } => Self::Portal { figure, at },
            Choice::Mount { figure, at } => Self::Mount { figure, at },
            Choice::Barn(cell) => Self::Barn(cell),
            Choice::Floor(cell) => Self::Floor(cell),
            Choice::Pyramid(cell) => Self::Pyramid(cell),
        }
    }
}

/// Anything that can happen to a game: an action, or one of the things that may come at any
/// time. Written as the action is, or `end`, `concede 1` or `leave 1`.
///
/// ```
/// use carcassonne::{Decision, Game, Rules};
/// let mut game = Game::new(Rules::official(2)?, 1);
/// game.apply("concede 1".parse::<Decision>()?)?;
/// assert!(game.is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Decision {
    /// The action that is due.
    Play(Action),
    /// The game is ended, with final scoring.
    EndEarly,
    /// A player gives up, which ends the game with no final scoring.
    Concede(Player),
    /// A player leaves, and the others play on.
    Leave(Player),
}

impl Decision {
    /// The action, if this is one.
    pub const fn action(self) -> Option<Action> {
        match self {
            Self::Play(action) => Some(action),
            Self::EndEarly | Self::Concede(_) | Self::Leave(_) => None,
        }
    }
}

impl From<Action> for Decision {
    #[inline]
    fn from(action: Action) -> Self {
        Self::Play(action)
    }
}
