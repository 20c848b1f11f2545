//! Cells, sides and rotations. `x` grows to the east and `y` to the south.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::text::{ParseError, word_enum};

/// A square of the table. The start tile lies at (0, 0). Cells sort by `y`, then `x`.
///
/// ```
/// use carcassonne::{Cell, Side};
/// assert_eq!(Cell::ORIGIN.neighbour(Side::North), Cell::new(0, -1));
/// assert_eq!("2,-1".parse(), Ok(Cell::new(2, -1)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cell {
    /// Grows to the east.
    pub x: i32,
    /// Grows to the south.
    pub y: i32,
}

impl Cell {
    /// Where the start tile lies.
    pub const ORIGIN: Self = Self::new(0, 0);

    /// The cell at these coordinates.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The cell across one side.
    #[must_use]
    pub const fn neighbour(self, side: Side) -> Self {
        let (dx, dy) = side.step();
        self.offset(dx, dy)
    }

    /// The eight cells around this one, row by row.
    #[inline]
    pub fn surroundings(self) -> [Self; 8] {
        [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]
            .map(|(dx, dy)| self.offset(dx, dy))
    }

    /// Where this cell lands when the whole table turns clockwise about the start tile.
    #[must_use]
    pub const fn rotated(self, rotation: Rotation) -> Self {
        match rotation {
            Rotation::R0 => self,
            Rotation::R90 => Self::new(self.y.wrapping_neg(), self.x),
            Rotation::R180 => Self::new(self.x.wrapping_neg(), self.y.wrapping_neg()),
            Rotation::R270 => Self::new(self.y, self.x.wrapping_neg()),
        }
    }

    pub(crate) const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x.wrapping_add(dx), self.y.wrapping_add(dy))
    }
}

impl From<(i32, i32)> for Cell {
    fn from((x, y): (i32, i32)) -> Self {
        Self::new(x, y)
    }
}

impl Ord for Cell {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Cell {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let bare = text.trim();
        let bare = bare.strip_prefix('(').and_then(|t| t.strip_suffix(')')).unwrap_or(bare);
        bare.split_once(',')
            .and_then(|(x, y)| Some(Self::new(x.trim().parse().ok()?, y.trim().parse().ok()?)))
            .ok_or_else(|| ParseError::new(text, "a cell", "x,y as in 2,-1"))
    }
}

word_enum! {
    /// A side of a tile or cell.
    ///
    /// ```
    /// use carcassonne::{Rotation, Side};
    /// assert_eq!(Side::North.rotated(Rotation::R90), Side::East);
    /// ```
    pub enum Side as "a side" {
        /// Toward smaller `y`.
        North = "N" | "north",
        /// Toward larger `x`.
        East = "E" | "east",
        /// Toward larger `y`.
        South = "S" | "south",
        /// Toward smaller `x`.
        West = "W" | "west",
    }
}

word_enum! {
    /// Which way a bridge runs.
    ///
    /// ```
    /// use carcassonne::{Axis, Side};
    /// assert_eq!(Axis::EastWest.ends(), [Side::East, Side::West]);
    /// ```
    pub enum Axis as "a bridge's direction" {
        /// From the north side to the south side.
        NorthSouth = "NS" | "SN" | "north-south",
        /// From the east side to the west side.
        EastWest = "EW" | "WE" | "east-west",
    }
}

impl Axis {
    /// The axis that ends on this side.
    pub const fn of(side: Side) -> Self {
        Self::ALL[side.index() % 2]
    }

    /// The two sides that it joins.
    pub const fn ends(self) -> [Side; 2] {
        [Side::from_index(self as usize), Side::from_index(self as usize + 2)]
    }
}

impl Side {
    pub(crate) const fn from_index(index: usize) -> Self {
        Self::ALL[index % 4]
    }

    /// 0 to 3, clockwise from the north.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The side that a neighbour across this one turns toward us.
    #[must_use]
    pub const fn opposite(self) -> Self {
        self.rotated(Rotation::R180)
    }

    /// Where this side faces once its tile has turned.
    #[must_use]
    pub const fn rotated(self, rotation: Rotation) -> Self {
        Self::from_index(self.index() + rotation.index())
    }

    /// The side's two halves, clockwise.
    pub const fn halves(self) -> [HalfSide; 2] {
        [HalfSide::from_index(self.index() * 2), HalfSide::from_index(self.index() * 2 + 1)]
    }

    /// "north", "east", "south" or "west".
    pub const fn word(self) -> &'static str {
        ["north", "east", "south", "west"][self.index()]
    }

    pub(crate) const fn step(self) -> (i32, i32) {
        // By reference, or the table is built on the stack for each call.
        const STEPS: &[(i32, i32); 4] = &[(0, -1), (1, 0), (0, 1), (-1, 0)];
        STEPS[self.index()]
    }
}

word_enum! {
    /// Half of a side. A road or river parts the fields on the two halves of its side.
    ///
    /// ```
    /// use carcassonne::{HalfSide, Side};
    /// assert_eq!(HalfSide::Ene.side(), Side::East);
    /// assert_eq!(HalfSide::Nnw.facing(), HalfSide::Ssw);
    /// ```
    pub enum HalfSide as "a half side" {
        /// The west half of the north side.
        Nnw = "NNW",
        /// The east half of the north side.
        Nne = "NNE",
        /// The north half of the east side.
        Ene = "ENE",
        /// The south half of the east side.
        Ese = "ESE",
        /// The east half of the south side.
        Sse = "SSE",
        /// The west half of the south side.
        Ssw = "SSW",
        /// The south half of the west side.
        Wsw = "WSW",
        /// The north half of the west side.
        Wnw = "WNW",
    }
}

impl HalfSide {
    pub(crate) const fn from_index(index: usize) -> Self {
        Self::ALL[index % 8]
    }

    /// 0 to 7, clockwise from the north-west corner.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The side that this is half of.
    pub const fn side(self) -> Side {
        Side::from_index(self.index() / 2)
    }

    /// The neighbour's half side that lies against this one.
    #[must_use]
    pub const fn facing(self) -> Self {
        Self::from_index((self.index() ^ 1) + 4)
    }

    /// Where this half side lies once its tile has turned.
    #[must_use]
    pub const fn rotated(self, rotation: Rotation) -> Self {
        Self::from_index(self.index() + 2 * rotation.index())
    }
}

/// How far a tile is turned, clockwise. Stored and written as degrees.
///
/// ```
/// use carcassonne::Rotation;
/// assert_eq!(Rotation::from_degrees(270), Ok(Rotation::R90.inverse()));
/// assert_eq!(Rotation::R180.then(Rotation::R270), Rotation::R90);
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "i64", into = "i64")]
pub enum Rotation {
    /// As the tile is defined.
    #[default]
    R0,
    /// A quarter turn: the north side faces east.
    R90,
    /// A half turn.
    R180,
    /// Three quarters: the north side faces west.
    R270,
}

impl Rotation {
    /// Every rotation, in order.
    pub const ALL: &'static [Self] = &[Self::R0, Self::R90, Self::R180, Self::R270];

    pub(crate) const fn from_index(index: usize) -> Self {
        match index % 4 {
            0 => Self::R0,
            1 => Self::R90,
            2 => Self::R180,
            _ => Self::R270,
        }
    }

    /// The rotation by 0, 90, 180 or 270 degrees.
    ///
    /// # Errors
    /// Any other number is refused.
    pub fn from_degrees(degrees: i64) -> Result<Self, ParseError> {
        match degrees {
            0 | 90 | 180 | 270 => Ok(Self::from_index(degrees as usize / 90)),
            _ => Err(Self::refusal(&degrees.to_string())),
        }
    }

    /// 0, 90, 180 or 270.
    pub const fn degrees(self) -> u16 {
        self as u16 * 90
    }

    /// The number of quarter turns.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// This rotation followed by another.
    #[must_use]
    pub const fn then(self, other: Self) -> Self {
        Self::from_index(self.index() + other.index())
    }

    /// The rotation that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        Self::from_index(4 - self.index())
    }

    fn refusal(text: &str) -> ParseError {
        ParseError::new(text, "a rotation", "0, 90, 180 or 270")
    }
}

impl TryFrom<i64> for Rotation {
    type Error = ParseError;

    fn try_from(degrees: i64) -> Result<Self, ParseError> {
        Self::from_degrees(degrees)
    }
}

impl From<Rotation> for i64 {
    fn from(rotation: Rotation) -> Self {
        rotation.degrees().into()
    }
}

impl fmt::Display for Rotation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.degrees().fmt(f)
    }
}

impl FromStr for Rotation {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::from_degrees(text.trim().parse().map_err(|_| Self::refusal(text))?)
    }
}
