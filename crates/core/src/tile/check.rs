//! Checks that segments add up to a tile that could be printed.

use super::segment::{side_bits, sides_of};
use super::{MAX_SEGMENTS, Segment, TileKind};
use crate::{FeatureKind, HalfSide, ParseError, Side, Spot};

/// A tile definition that cannot be used.
///
/// ```
/// let error = "half: field NNW NNE".parse::<carcassonne::Tile>().unwrap_err();
/// assert_eq!(error.to_string(), "tile half: nothing owns the half side ENE");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct TileError {
    /// The line, from 1, where a list of tiles was read.
    pub line: Option<usize>,
    /// The tile, if its name could be read.
    pub tile: Option<TileKind>,
    /// What is wrong.
    pub fault: TileFault,
}

impl std::fmt::Display for TileError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        if let Some(tile) = self.tile {
            write!(f, "tile {tile}: ")?;
        }
        self.fault.fmt(f)
    }
}

impl std::error::Error for TileError {}

/// What is wrong with a tile definition.
///
/// ```
/// use carcassonne::{Side, Tile, TileFault};
/// let error = "twice: city N E S W; road N".parse::<Tile>().unwrap_err();
/// assert_eq!(error.fault, TileFault::SideTaken(Side::North));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TileFault {
    /// The text cannot be read.
    #[error(transparent)]
    Syntax(#[from] ParseError),
    /// Two of city, road and river claim one side.
    #[error("the {} side has more than one city, road or river", .0.word())]
    SideTaken(Side),
    /// Two fields, or a field and a city, claim one half side.
    #[error("the half side {0} has more than one owner")]
    HalfSideTaken(HalfSide),
    /// No field or city claims a half side.
    #[error("nothing owns the half side {0}")]
    HalfSideMissing(HalfSide),
    /// Two fields meet in the middle of a side with nothing between them.
    #[error("the {} side has two fields but no road or river to part them", .0.word())]
    FieldSplit(Side),
    /// A city or road has no sides.
    #[error("a {0} must reach at least one side")]
    NoSides(FeatureKind),
    /// A mark is on the wrong kind of segment.
    #[error("a {kind} cannot have {mark}")]
    WrongMark {
        /// The segment's kind.
        kind: FeatureKind,
        /// The mark, as in "an inn".
        #[serde(deserialize_with = "crate::wire::phrase")]
        mark: &'static std::primitive::str,
    },
    /// A field is said to border a city that is not there.
    #[error("a field borders the {} side, which has no city", .0.word())]
    NoCityToBorder(Side),
    /// An inner field borders nothing.
    #[error("an inner field must border a city: add `by` and the city's side")]
    LoneInnerField,
    /// Two segments would have the same name.
    #[error("a tile can have only one {0}")]
    Repeated(Spot),
    /// Two segments overlap. A road may cross another road or the river, and anything else only
    /// through a tunnel.
    #[error("{0} and {1} would have to cross")]
    Crossing(Spot, Spot),
    /// A city or field lies on both banks.
    #[error("{0} would have to cross the river")]
    CrossesRiver(Spot),
    /// The river reaches three or four sides.
    #[error("a river cannot fork: it reaches one or two sides")]
    RiverForks,
    /// Too many segments.
    #[error("a tile can have at most {MAX_SEGMENTS} segments")]
    TooManySegments,
    /// The number of copies is out of range.
    #[error("a tile must have 1 to {} copies", crate::Rules::MAX_TILES)]
    Copies,
}

/// Validates the segments, fills in which cities each field borders, and sorts them.
pub(super) fn settle(mut segments: Vec<Segment>, river: u8) -> Result<Vec<Segment>, TileFault> {
    if segments.len() > MAX_SEGMENTS {
        return Err(TileFault::TooManySegments);
    }
    if river.count_ones() > 2 {
        return Err(TileFault::RiverForks);
    }
    segments.iter().try_for_each(|&segment| check_alone(segment))?;
    check_rim(&segments, river)?;
    check_crossings(&segments, river)?;
    let cities: Vec<u8> =
        segments.iter().filter(|s| s.kind() == FeatureKind::City).map(|s| s.sides).collect();
    for field in segments.iter_mut().filter(|s| s.kind() == FeatureKind::Field) {
        let walls = cities.iter().fold(0, |all, city| all | city);
        if let Some(side) = sides_of(field.borders & !walls).next() {
            return Err(TileFault::NoCityToBorder(side));
        }
        let touched = field.borders | corner_sides(*field);
        field.borders = cities.iter().filter(|&city| city & touched != 0).sum();
        if field.halves == 0 && field.borders == 0 {
            return Err(TileFault::LoneInnerField);
        }
    }
    segments.sort_by_key(|segment| segment.spot());
    match segments.windows(2).find(|pair| pair[0].spot() == pair[1].spot()) {
        Some(pair) => Err(TileFault::Repeated(pair[0].spot())),
        None => Ok(segments),
    }
}

/// The sides whose cities a field borders without naming them: those around the tile's corners.
pub(super) fn corner_sides(field: Segment) -> u8 {
    if field.borders_only_named() {
        return 0;
    }
    let around = |half: HalfSide| half.index() + if half.index() % 2 == 1 { 1 } else { 7 };
    side_bits(field.half_sides().map(|half| HalfSide::from_index(around(half)).side()))
}

fn check_alone(segment: Segment) -> Result<(), TileFault> {
    let kind = segment.kind();
    if matches!(kind, FeatureKind::City | FeatureKind::Road) && segment.sides == 0 {
        return Err(TileFault::NoSides(kind));
    }
    let marks = [
        (segment.has_shield(), FeatureKind::City, "a shield"),
        (segment.has_cathedral(), FeatureKind::City, "a cathedral"),
        (segment.goods().is_some(), FeatureKind::City, "goods"),
        (segment.has_princess(), FeatureKind::City, "the princess"),
        (segment.has_inn(), FeatureKind::Road, "an inn"),
        (segment.has_tunnel(), FeatureKind::Road, "a tunnel"),
        (
            segment.borders != 0 || segment.borders_only_named(),
            FeatureKind::Field,
            "bordering cities",
        ),
    ];
    match marks.into_iter().find(|&(present, home, _)| present && home != kind) {
        Some((_, _, mark)) => Err(TileFault::WrongMark { kind, mark }),
        None => Ok(()),
    }
}

/// Every side and half side has exactly one owner.
fn check_rim(segments: &[Segment], river: u8) -> Result<(), TileFault> {
    for &side in Side::ALL {
        let on_side = |segment: &&Segment| segment.sides >> side.index() & 1 == 1;
        let users =
            segments.iter().filter(on_side).count() + usize::from(river >> side.index() & 1);
        if users > 1 {
            return Err(TileFault::SideTaken(side));
        }
        let [first, second] = side.halves().map(|half| {
            let mut owners = segments
                .iter()
                .filter(|s| s.is_named(Spot::Field(half)) || s.is_named(Spot::City(side)));
            match (owners.next(), owners.next()) {
                (Some(owner), None) => Ok(owner),
                (None, _) => Err(TileFault::HalfSideMissing(half)),
                _ => Err(TileFault::HalfSideTaken(half)),
            }
        });
        if first? != second? && users == 0 {
            return Err(TileFault::FieldSplit(side));
        }
    }
    Ok(())
}

/// The twelve points round the rim, three to a side, that a segment touches.
fn rim_points(sides: u8, halves: impl Iterator<Item = HalfSide>) -> u16 {
    let middles = sides_of(sides).map(|side| side.index() * 3 + 1);
    let ends = halves.map(|half| half.side().index() * 3 + half.index() % 2 * 2);
    middles.chain(ends).fold(0, |points, point| points | 1 << point)
}

/// Two shapes must cross if their points alternate round the rim.
fn alternate(a: u16, b: u16) -> bool {
    let owners: Vec<bool> = crate::bits::ones((a | b).into()).map(|p| a >> p & 1 == 1).collect();
    owners.windows(2).filter(|pair| pair[0] != pair[1]).count() > 2
}

fn check_crossings(segments: &[Segment], river: u8) -> Result<(), TileFault> {
    let points = |segment: &Segment| rim_points(segment.sides, segment.half_sides());
    let is_road = |segment: &Segment| segment.kind() == FeatureKind::Road;
    for (i, a) in segments.iter().enumerate() {
        if !is_road(a) && alternate(points(a), rim_points(river, std::iter::empty())) {
            return Err(TileFault::CrossesRiver(a.spot()));
        }
        for b in &segments[..i] {
            let may_cross = (is_road(a) && is_road(b)) || a.has_tunnel() || b.has_tunnel();
            if !may_cross && alternate(points(a), points(b)) {
                return Err(TileFault::Crossing(b.spot(), a.spot()));
            }
        }
    }
    Ok(())
}
