//! What can be decided. The [grammar](crate::grammar) has the words for it.

use crate::text::word_enum;
use crate::{Cell, Figure, Location, Player, Rotation, Side, Spot, TileKind};

word_enum! {
    /// The kind of decision that is due.
    ///
    /// ```
    /// use carcassonne::{Phase, Rules, State};
    /// assert_eq!(State::new(Rules::official(2)?).phase(), Phase::Draw);
    /// # Ok::<(), carcassonne::RulesError>(())
    /// ```
    #[non_exhaustive]
    pub enum Phase as "a phase" {
        /// A tile must be drawn: [`Action::Draw`].
        Draw = "draw",
        /// The drawn tile must be placed: [`Action::Place`].
        Place = "place",
        /// A figure may go on the new tile, or another [`Choice`] be made. Every turn has this
        /// phase, even if only [`Action::Pass`] is legal, and the turn is scored after it.
        Claim = "claim",
        /// The game has ended.
        Over = "over",
        /// The dragon must take a step: [`Action::MoveDragon`]. The players decide in turn.
        Dragon = "dragon",
    }
}

impl Phase {
    /// Whether chance decides, with the odds of [`State::chances`](crate::State::chances).
    #[inline]
    pub const fn is_chance(self) -> bool {
        match self {
            Self::Draw => true,
            Self::Place | Self::Claim | Self::Over | Self::Dragon => false,
        }
    }

    /// Whether this is a further decision, for which a turn pauses after its [`Move`].
    #[inline(always)]
    pub(crate) const fn is_pause(self) -> bool {
        match self {
            Self::Dragon => true,
            Self::Draw | Self::Place | Self::Claim | Self::Over => false,
        }
    }
}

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
/// `big city:S`, `recall`, `fairy 2,-1 road:E`, `princess 2,-1 city:N` or `portal 2,-1 road:E`.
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

/// One decision. Written `draw K`, `2,-1 90`, as a [`Choice`] is, or `dragon N`.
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
            Self::Place(_) => Phase::Place,
            Self::Pass
            | Self::Claim { .. }
            | Self::Recall
            | Self::Fairy(_)
            | Self::Princess(_)
            | Self::Portal { .. } => Phase::Claim,
            Self::MoveDragon(_) => Phase::Dragon,
        }
    }

    /// The action as the second half of a [`Move`], if it is one.
    pub const fn choice(self) -> Option<Choice> {
        match self {
            Self::Draw(_) | Self::Place(_) | Self::MoveDragon(_) => None,
            Self::Pass => Some(Choice::Pass),
            Self::Claim { figure, spot } => Some(Choice::Claim { figure, spot }),
            Self::Recall => Some(Choice::Recall),
            Self::Fairy(at) => Some(Choice::Fairy(at)),
            Self::Princess(at) => Some(Choice::Princess(at)),
            Self::Portal { figure, at } => Some(Choice::Portal { figure, at }),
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
