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

word_enum! {
    /// A quarter of the City of Carcassonne, where followers wait to join a feature.
    ///
    /// ```
    /// use carcassonne::{FeatureKind, Quarter};
    /// assert_eq!(Quarter::Market.leads_to(), FeatureKind::Field);
    /// ```
    #[non_exhaustive]
    pub enum Quarter as "a quarter of Carcassonne" {
        /// Leads to cities.
        Castle = "castle",
        /// Leads to roads.
        Blacksmith = "blacksmith",
        /// Leads to monasteries.
        Cathedral = "cathedral",
        /// Leads to fields.
        Market = "market",
    }
}

impl Quarter {
    /// The kind of feature that its followers may move to.
    pub const fn leads_to(self) -> FeatureKind {
        match self {
            Self::Castle => FeatureKind::City,
            Self::Blacksmith => FeatureKind::Road,
            Self::Cathedral => FeatureKind::Monastery,
            Self::Market => FeatureKind::Field,
        }
    }
}

/// A place for a figure on a tile as it lies on the table, after rotation. Most are segments. Any
/// side that a segment touches names it; the engine itself uses the first one clockwise from the
/// north-west corner.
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
    /// The second such field in the tile's definition, whatever the rotation: `field:inner2`.
    SecondInnerField,
    /// The top of the tile's tower: `tower`.
    Tower,
    /// The tile's space for acrobats: `acrobats`.
    Acrobats,
    /// The castle that the city on this side has become: `castle:N`.
    Castle(Side),
    /// Where a barn stands, on the north-west corner of the cell: `corner`.
    Barn,
    /// A quarter of the City of Carcassonne: `quarter:market`.
    Quarter(Quarter),
}

impl Spot {
    /// Every spot, by its [code](Self::code).
    pub(crate) const ALL: [Self; 31] = {
        let (mut all, mut index) = ([Self::InnerField; 31], 0);
        let single = [
            Self::Monastery,
            Self::Garden,
            Self::SecondInnerField,
            Self::Tower,
            Self::Acrobats,
            Self::Barn,
        ];
        while index < HalfSide::ALL.len() {
            let (side, half) = (Side::from_index(index), HalfSide::from_index(index));
            all[Self::City(side).code()] = Self::City(side);
            all[Self::Road(side).code()] = Self::Road(side);
            all[Self::Field(half).code()] = Self::Field(half);
            all[Self::Castle(side).code()] = Self::Castle(side);
            let quarter = Self::Quarter(Quarter::ALL[index % Quarter::ALL.len()]);
            all[quarter.code()] = quarter;
            all[single[index % single.len()].code()] = single[index % single.len()];
            index += 1;
        }
        all
    };

    /// What kind of feature stands there, and for a quarter the kind that it leads to. A tower
    /// and the acrobats' space are no feature: `Monastery` is only a stand-in for them, so ask
    /// [`Self::is_segment`] first.
    pub const fn kind(self) -> FeatureKind {
        match self {
            Self::City(_) | Self::Castle(_) => FeatureKind::City,
            Self::Road(_) => FeatureKind::Road,
            Self::Monastery | Self::Tower | Self::Acrobats => FeatureKind::Monastery,
            Self::Garden => FeatureKind::Garden,
            Self::Field(_) | Self::InnerField | Self::SecondInnerField | Self::Barn => {
                FeatureKind::Field
            }
            Self::Quarter(quarter) => quarter.leads_to(),
        }
    }

    /// Whether a figure there stands on a segment of the tile, as a barn and a follower in a
    /// castle do too.
    pub const fn is_segment(self) -> bool {
        match self {
            Self::City(_)
            | Self::Road(_)
            | Self::Monastery
            | Self::Garden
            | Self::Field(_)
            | Self::InnerField
            | Self::SecondInnerField
            | Self::Castle(_)
            | Self::Barn => true,
            Self::Tower | Self::Acrobats | Self::Quarter(_) => false,
        }
    }

    /// A name of the same segment once its tile has turned. A barn's corner belongs to the cell,
    /// and does not turn.
    #[must_use]
    pub const fn rotated(self, rotation: Rotation) -> Self {
        match self {
            Self::City(side) => Self::City(side.rotated(rotation)),
            Self::Road(side) => Self::Road(side.rotated(rotation)),
            Self::Field(half) => Self::Field(half.rotated(rotation)),
            Self::Castle(side) => Self::Castle(side.rotated(rotation)),
            Self::Monastery
            | Self::Garden
            | Self::InnerField
            | Self::SecondInnerField
            | Self::Tower
            | Self::Acrobats
            | Self::Barn
            | Self::Quarter(_) => self,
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
            Self::SecondInnerField => 19,
            Self::Tower => 20,
            Self::Acrobats => 21,
            Self::Castle(side) => 22 + side.index(),
            Self::Barn => 26,
            Self::Quarter(quarter) => 27 + quarter as usize,
        }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::City(side) | Self::Road(side) => write!(f, "{}:{side}", self.kind()),
            Self::Field(half) => write!(f, "field:{half}"),
            Self::InnerField => f.write_str("field:inner"),
            Self::SecondInnerField => f.write_str("field:inner2"),
            Self::Tower => f.write_str("tower"),
            Self::Acrobats => f.write_str("acrobats"),
            Self::Castle(side) => write!(f, "castle:{side}"),
            Self::Barn => f.write_str("corner"),
            Self::Quarter(quarter) => write!(f, "quarter:{quarter}"),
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
        let is = |word| same_word(kind.trim(), word);
        let spot = match (kind.parse().ok(), place) {
            (Some(FeatureKind::City), Some(side)) => side.parse().ok().map(Self::City),
            (Some(FeatureKind::Road), Some(side)) => side.parse().ok().map(Self::Road),
            (Some(FeatureKind::Field), Some(p)) if same_word(p, "inner") => Some(Self::InnerField),
            (Some(FeatureKind::Field), Some(p)) if same_word(p, "inner2") => {
                Some(Self::SecondInnerField)
            }
            (Some(FeatureKind::Field), Some(half)) => half.parse().ok().map(Self::Field),
            (Some(FeatureKind::Monastery), None) => Some(Self::Monastery),
            (Some(FeatureKind::Garden), None) => Some(Self::Garden),
            (None, None) if is("tower") => Some(Self::Tower),
            (None, None) if is("acrobats") => Some(Self::Acrobats),
            (None, None) if is("corner") => Some(Self::Barn),
            (None, Some(side)) if is("castle") => side.parse().ok().map(Self::Castle),
            (None, Some(quarter)) if is("quarter") => quarter.parse().ok().map(Self::Quarter),
            _ => None,
        };
        spot.ok_or_else(|| {
            let forms = "city: or road: and a side (N E S W), field: and a half side \
                         (NNW NNE ENE ESE SSE SSW WSW WNW) or inner, monastery or garden; with \
                         expansions also field:inner2, tower, acrobats, corner, castle: and a \
                         side, or quarter: and castle, blacksmith, cathedral or market";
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
