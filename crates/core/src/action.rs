//! Decisions, and the words that spell them.

use std::fmt;
use std::str::FromStr;

use crate::text::{ParseError, same_word, serde_as_text, word_enum};
use crate::{Cell, Figure, Rotation, Spot, TileKind};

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
        /// A figure may go on the new tile. Every turn has this phase, even if only
        /// [`Action::Pass`] is legal, and the turn is scored after it.
        Claim = "claim",
        /// The game has ended.
        Over = "over",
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
/// `big city:S` or `recall`.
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
}

impl Choice {
    /// An ordinary follower on a spot.
    pub const fn follower(spot: Spot) -> Self {
        Self::Claim { figure: Figure::Follower, spot }
    }
}

/// A whole turn with the tile in hand. Written `2,-1 90` or `2,-1 90 road:E`.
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

/// One decision. Written `draw K`, `2,-1 90`, `road:E`, `big road:E`, `recall` or `pass`.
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
    pub const fn phase(self) -> Phase {
        match self {
            Self::Draw(_) => Phase::Draw,
            Self::Place(_) => Phase::Place,
            Self::Pass | Self::Claim { .. } | Self::Recall => Phase::Claim,
        }
    }

    /// The action as the second half of a [`Move`], if it is one.
    pub const fn choice(self) -> Option<Choice> {
        match self {
            Self::Draw(_) | Self::Place(_) => None,
            Self::Pass => Some(Choice::Pass),
            Self::Claim { figure, spot } => Some(Choice::Claim { figure, spot }),
            Self::Recall => Some(Choice::Recall),
        }
    }
}

impl From<Placement> for Action {
    fn from(placement: Placement) -> Self {
        Self::Place(placement)
    }
}

impl From<Choice> for Action {
    fn from(choice: Choice) -> Self {
        match choice {
            Choice::Pass => Self::Pass,
            Choice::Claim { figure, spot } => Self::Claim { figure, spot },
            Choice::Recall => Self::Recall,
        }
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{} {}", self.cell.x, self.cell.y, self.rotation)
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pass => f.write_str("pass"),
            Self::Claim { figure: Figure::Follower, spot } => write!(f, "{spot}"),
            Self::Claim { figure, spot } => write!(f, "{figure} {spot}"),
            Self::Recall => f.write_str("recall"),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.choice {
            Choice::Pass => write!(f, "{}", self.placement),
            choice => write!(f, "{} {choice}", self.placement),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Draw(tile) => write!(f, "draw {tile}"),
            Self::Place(placement) => placement.fmt(f),
            _ => self.choice().unwrap_or_default().fmt(f),
        }
    }
}

/// Splits off the first word.
pub(crate) fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

/// Reads a placement from the start of the text, and returns what follows it.
fn leading_placement(text: &str) -> Result<(Placement, &str), ParseError> {
    let refusal = || ParseError::new(text, "a placement", "x,y and a rotation, as in 2,-1 90");
    let (_, after_comma) = text.split_once(',').ok_or_else(refusal)?;
    let after_y = after_comma.trim_start().trim_start_matches(|c: char| !c.is_whitespace());
    let cell = text[..text.len() - after_y.len()].parse()?;
    match first_word(after_y) {
        ("", _) => Err(refusal()),
        (rotation, rest) => Ok((Placement { cell, rotation: rotation.parse()? }, rest)),
    }
}

impl FromStr for Placement {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match leading_placement(text)? {
            (placement, "") => Ok(placement),
            _ => Err(ParseError::new(text, "a placement", "nothing after the rotation")),
        }
    }
}

impl FromStr for Choice {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match first_word(text) {
            (word, "") if same_word(word, "pass") => Ok(Self::Pass),
            (word, "") if same_word(word, "recall") => Ok(Self::Recall),
            (spot, "") => Ok(Self::follower(spot.parse()?)),
            (figure, spot) => Ok(Self::Claim { figure: figure.parse()?, spot: spot.parse()? }),
        }
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (placement, rest) = leading_placement(text)?;
        Ok(Self::new(placement, if rest.is_empty() { Choice::Pass } else { rest.parse()? }))
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match first_word(text) {
            (word, tile) if same_word(word, "draw") => Ok(Self::Draw(tile.parse()?)),
            _ if text.contains(',') => Ok(Self::Place(text.parse()?)),
            _ => Ok(text.parse::<Choice>()?.into()),
        }
    }
}

serde_as_text!(Placement);
serde_as_text!(Choice);
serde_as_text!(Move);
serde_as_text!(Action);
