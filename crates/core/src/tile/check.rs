//! Checks that segments add up to a tile that could be printed.

use super::segment::{side_bits, sides_of};
use super::{MAX_SEGMENTS, Mark, Segment, SegmentMarks, TileKind, TileMarks, crossing};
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
    /// Two fields meet in the middle of a side with nothing between them, and neither says so.
    #[error("the {} side has two fields but no road or river to part them: if that is meant, add `split` to one", .0.word())]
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
    /// Two segments overlap. A field passes only a road that has a tunnel or spans a city, and a
    /// city that spans the river.
    #[error("{0} and {1} would have to cross")]
    Crossing(Spot, Spot),
    /// A field lies on both banks, but not at a side that the river reaches, as a ford does.
    #[error("{0} would have to cross the river")]
    CrossesRiver(Spot),
    /// The river reaches all four sides.
    #[error("a river can fork only once: it reaches one, two or three sides")]
    RiverForks,
    /// Too many segments.
    #[error("a tile can have at most {MAX_SEGMENTS} segments")]
    TooManySegments,
    /// The number of copies is out of range.
    #[error("a tile must have 1 to {} copies", crate::Rules::MAX_TILES)]
    Copies,
    /// A city is said to share a side that belongs to no other city.
    #[error("a city shares the {} side, which has no other city", .0.word())]
    NoCityToShare(Side),
    /// A list goes on past its limit.
    #[error("a list can define at most {} tiles", crate::Tile::MAX_LISTED)]
    ListTooLong,
}

/// Validates the segments, fills in what follows from the tile's shape, and sorts them.
pub(super) fn settle(
    mut segments: Vec<Segment>,
    river: u8,
    marks: TileMarks,
) -> Result<Vec<Segment>, TileFault> {
    if segments.len() > MAX_SEGMENTS {
        return Err(TileFault::TooManySegments);
    }
    if river.count_ones() > 3 {
        return Err(TileFault::RiverForks);
    }
    segments.iter().try_for_each(|&segment| check_alone(segment))?;
    let is_abbey = marks.contains(Mark::Abbey) && river == 0 && segments == [Segment::monastery()];
    let split = check_rim(&segments, river, is_abbey || marks.contains(Mark::Carcassonne))?;
    check_shared_sides(&segments)?;
    crossing::check(&segments, river)?;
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
    derive_marks(&mut segments, split);
    segments.sort_by_key(|segment| segment.spot());
    match segments.windows(2).find(|pair| pair[0].spot() == pair[1].spot()) {
        Some(pair) => Err(TileFault::Repeated(pair[0].spot())),
        None => Ok(segments),
    }
}

/// Sets the marks that depend on the other segments, and clears those that came from another tile.
/// `split` has a bit for each half side of a side on which two fields meet.
fn derive_marks(segments: &mut [Segment], split: u8) {
    let owner = |half: usize| segments.iter().find(|s| s.halves >> (half % 8) & 1 == 1);
    // Only a city that runs to a corner can part two fields there, or a field from a city.
    let walls =
        segments.iter().filter(|s| s.kind() == FeatureKind::City).fold(0, |w, s| w | s.sides);
    let kept_off = segments.iter().filter(|s| sides_round_corners(**s) & walls & !s.borders != 0);
    let pointed = (0..4)
        .filter_map(|side| owner(2 * side + 1).zip(owner(2 * side + 2)))
        .filter(|(before, after)| before != after)
        .map(|(before, after)| before.borders & after.borders)
        .chain(kept_off.map(|field| field.borders))
        .fold(0, |all, sides| all | sides);
    let mut inner_fields = 0;
    for segment in segments {
        let is_inner = segment.kind() == FeatureKind::Field && segment.halves == 0;
        let is_cap = segment.sides.count_ones() == 1;
        inner_fields += usize::from(is_inner);
        segment.marks = (segment.marks)
            .set(SegmentMarks::SECOND_INNER, is_inner && inner_fields > 1)
            .set(SegmentMarks::SPLIT, segment.halves & split != 0)
            .set(SegmentMarks::POINTED, is_cap && segment.sides & pointed != 0);
    }
}

/// The sides whose cities a field borders without naming them: those around the tile's corners.
pub(super) fn corner_sides(field: Segment) -> u8 {
    if field.borders_only_named() { 0 } else { sides_round_corners(field) }
}

fn sides_round_corners(field: Segment) -> u8 {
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
        (segment.shared != 0, FeatureKind::City, "a shared side"),
        (segment.marks.has(SegmentMarks::NO_CASTLE), FeatureKind::City, "`no-castle`"),
        (segment.is_shrine(), FeatureKind::Monastery, "a shrine"),
        (segment.has_herd(), FeatureKind::Field, "a pig herd"),
        (segment.borders_carcassonne(), FeatureKind::Field, "a border with Carcassonne"),
        (segment.has_split_side(), FeatureKind::Field, "a split side"),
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

/// Every side and half side has exactly one owner, or none if the tile is `walled`. Returns the
/// half sides of the sides on which two fields meet.
fn check_rim(segments: &[Segment], river: u8, walled: bool) -> Result<u8, TileFault> {
    let mut split = 0;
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
                (Some(owner), None) => Ok(Some(owner)),
                (None, _) if walled && users == 0 => Ok(None),
                (None, _) => Err(TileFault::HalfSideMissing(half)),
                _ => Err(TileFault::HalfSideTaken(half)),
            }
        });
        if let (Some(first), Some(second)) = (first?, second?)
            && first != second
            && users == 0
        {
            if !first.has_split_side() && !second.has_split_side() {
                return Err(TileFault::FieldSplit(side));
            }
            split |= 3 << (2 * side.index());
        }
    }
    Ok(split)
}

/// A shared side has two cities: its owner and one more.
fn check_shared_sides(segments: &[Segment]) -> Result<(), TileFault> {
    let cities = || segments.iter().filter(|segment| segment.kind() == FeatureKind::City);
    let walls = cities().fold(0, |all, city| all | city.sides);
    let mut taken = 0;
    for city in cities() {
        if let Some(side) = sides_of(city.shared & (city.sides | !walls)).next() {
            return Err(TileFault::NoCityToShare(side));
        }
        if let Some(side) = sides_of(city.shared & taken).next() {
            return Err(TileFault::SideTaken(side));
        }
        taken |= city.shared;
    }
    Ok(())
}
