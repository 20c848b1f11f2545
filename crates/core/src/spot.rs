//! Names for the segments of a tile.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::text::{ParseError, same_word, serde_as_text, word_enum};
use crate::{Cell, HalfSide, Rotation, Side};

word_enum! {
    /// What a segment, or the feature that it belongs to, is.
    ///
    /// ```
    /// use carcassonne::FeatureKind;
    /// assert_eq!("cloister".parse(), Ok(FeatureKind::Monastery));
    /// ```
    #[non_exhaustive]
    pub enum FeatureKind as "a kind of feature" {
        /// A city.
        City = "city",
        /// A road.
        Road = "road",
        /// A monastery.
        Monastery = "monastery" | "cloister",
        /// A garden, which only the abbot may claim.
        Garden = "garden",
        /// A field.
        Field = "field" | "farm",
    }
}

/// A segment of a tile as it lies on the table, after rotation. Any side that a segment touches
/// names it; the engine itself uses the first one clockwise from the north-west corner.
///
/// ```
/// use carcassonne::{Rotation, Side, Spot};
/// let spot: Spot = "city:N".parse()?;
/// assert_eq!(spot.rotated(Rotation::R180), Spot::City(Side::South));
/// # Ok::<(), carcassonne::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Spot {
    /// The city on this side: `city:N`.
    City(Side),
    /// The road on this side: `road:E`.
    Road(Side),
    /// `monastery`, also read as `cloister`.
    Monastery,
    /// `garden`.
    Garden,
    /// The field on this half side: `field:NNW`.
    Field(HalfSide),
    /// The field that touches no side because cities shut it in: `field:inner`.
    InnerField,
}

impl Spot {
    /// Every spot, by its [code](Self::code).
    pub(crate) const ALL: [Self; 19] = {
        let (mut all, mut index) = ([Self::InnerField; 19], 0);
        (all[Self::Monastery.code()], all[Self::Garden.code()]) = (Self::Monastery, Self::Garden);
        while index < HalfSide::ALL.len() {
            let (side, half) = (Side::from_index(index), HalfSide::from_index(index));
            all[Self::City(side).code()] = Self::City(side);
            all[Self::Road(side).code()] = Self::Road(side);
            all[Self::Field(half).code()] = Self::Field(half);
            index += 1;
        }
        all
    };

    /// What kind of feature stands there.
    pub const fn kind(self) -> FeatureKind {
        match self {
            Self::City(_) => FeatureKind::City,
            Self::Road(_) => FeatureKind::Road,
            Self::Monastery => FeatureKind::Monastery,
            Self::Garden => FeatureKind::Garden,
            Self::Field(_) | Self::InnerField => FeatureKind::Field,
        }
    }

    /// A name of the same segment once its tile has turned.
    #[must_use]
    pub const fn rotated(self, rotation: Rotation) -> Self {
        match self {
            Self::City(side) => Self::City(side.rotated(rotation)),
            Self::Road(side) => Self::Road(side.rotated(rotation)),
            Self::Field(half) => Self::Field(half.rotated(rotation)),
            Self::Monastery | Self::Garden | Self::InnerField => self,
        }
    }

    /// A distinct number below 32, in sorting order. Position keys and lines depend on it.
    pub(crate) const fn code(self) -> usize {
        match self {
            Self::City(side) => side.index(),
            Self::Road(side) => 4 + side.index(),
            Self::Monastery => 8,
            Self::Garden => 9,
            Self::Field(half) => 10 + half.index(),
            Self::InnerField => 18,
        }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::City(side) | Self::Road(side) => write!(f, "{}:{side}", self.kind()),
            Self::Field(half) => write!(f, "field:{half}"),
            Self::InnerField => f.write_str("field:inner"),
            Self::Monastery | Self::Garden => f.write_str(self.kind().name()),
        }
    }
}

impl FromStr for Spot {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (kind, place) = text.split_once(':').map_or((text, None), |(k, p)| (k, Some(p.trim())));
        Self::from_words(kind, place)
    }
}

impl Spot {
    /// From the words before and after the colon.
    pub(crate) fn from_words(kind: &str, place: Option<&str>) -> Result<Self, ParseError> {
        let spot = match (kind.parse().ok(), place) {
            (Some(FeatureKind::City), Some(side)) => side.parse().ok().map(Self::City),
            (Some(FeatureKind::Road), Some(side)) => side.parse().ok().map(Self::Road),
            (Some(FeatureKind::Field), Some(p)) if same_word(p, "inner") => Some(Self::InnerField),
            (Some(FeatureKind::Field), Some(half)) => half.parse().ok().map(Self::Field),
            (Some(FeatureKind::Monastery), None) => Some(Self::Monastery),
            (Some(FeatureKind::Garden), None) => Some(Self::Garden),
            _ => None,
        };
        spot.ok_or_else(|| {
            let forms = "city: or road: and a side (N E S W), field: and a half side \
                         (NNW NNE ENE ESE SSE SSW WSW WNW) or inner, monastery or garden";
            let text = place.map_or(kind.to_owned(), |place| format!("{kind}:{place}"));
            ParseError::new(&text, "a spot", forms)
        })
    }
}

serde_as_text!(Spot);

/// One segment of one tile on the table.
///
/// ```
/// use carcassonne::{Cell, Location, Side, Spot};
/// let cap = Location { cell: Cell::ORIGIN, spot: Spot::City(Side::North) };
/// assert_eq!(cap.to_string(), "city:N at (0, 0)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Location {
    /// The tile's cell.
    pub cell: Cell,
    /// The segment.
    pub spot: Spot,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {}", self.spot, self.cell)
    }
}
