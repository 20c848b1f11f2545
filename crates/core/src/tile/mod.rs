//! Tiles as data: their segments, their text form and the standard sets.

mod catalogue;
mod check;
mod crossing;
mod face;
mod kind;
mod mark;
mod mask;
mod ports;
mod segment;
mod syntax;

use std::fmt;
use std::sync::Arc;

pub(crate) use catalogue::TileSet;
pub use check::{TileError, TileFault};
pub(crate) use face::{Face, Fittings};
pub use kind::TileKind;
pub use mark::Mark;
pub(crate) use mark::{SegmentMarks, TileMarks};
pub(crate) use mask::{MAX_SEGMENTS, SegmentMask};
pub(crate) use ports::{MIDDLE, PORTS, Ports, facing_port, side_of_port};
pub use segment::{Goods, Segment, Terrain};

use crate::{Rotation, Side, Spot};

/// The design of a tile, and how many copies of it come in the box. Cheap to clone.
///
/// A tile is written as its name, its copies and its segments at rotation 0:
///
/// ```
/// use carcassonne::{Rotation, Tile, TileKind};
/// let start = Tile::standard(TileKind::D).unwrap();
/// assert_eq!(start.to_string(), "D x4: city N; road E W; field ENE WNW; field ESE SSE SSW WSW");
///
/// let inn: Tile = "lane x2: road N S inn; field NNE ENE ESE SSE; field SSW WSW WNW NNW".parse()?;
/// assert_eq!(inn.rotations(), [Rotation::R0, Rotation::R90]);
/// # Ok::<(), carcassonne::TileError>(())
/// ```
#[derive(Clone)]
pub struct Tile {
    kind: TileKind,
    copies: u16,
    /// A bit for each side that the river reaches at rotation 0.
    river: u8,
    /// How many rotations look different: 1, 2 or 4.
    distinct: u8,
    faces: Arc<[Face; 4]>,
}

impl Tile {
    /// The most definitions in a [list](Self::parse_list), or in stored options. Each takes 2 kB
    /// when it is read, however short its text.
    pub const MAX_LISTED: usize = 100_000;

    /// One copy of a new tile, from its segments at rotation 0.
    ///
    /// ```
    /// use carcassonne::{Segment, Side, Tile};
    /// let keep = Tile::new("keep".parse()?, [Segment::city(Side::ALL.to_vec()).with_shield()])?;
    /// assert_eq!(keep.to_string(), "keep: city N E S W shield");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the segments do not add up to a tile; see [`TileFault`].
    pub fn new(
        kind: TileKind,
        segments: impl IntoIterator<Item = Segment>,
    ) -> Result<Self, TileError> {
        Self::with_river(kind, [], segments)
    }

    /// Like [`Self::new`], with a river that reaches one side (a spring or lake), two, or three
    /// (a fork).
    ///
    /// # Errors
    /// If the segments do not add up to a tile; see [`TileFault`].
    pub fn with_river(
        kind: TileKind,
        river: impl IntoIterator<Item = Side>,
        segments: impl IntoIterator<Item = Segment>,
    ) -> Result<Self, TileError> {
        Self::from_parts(kind, river, segments, [])
    }

    /// Like [`Self::with_river`], with marks. A tile that leaves sides to [`Mark::Carcassonne`]
    /// or [`Mark::Abbey`] can only be made with its mark.
    ///
    /// # Errors
    /// If the segments do not add up to a tile; see [`TileFault`].
    pub fn from_parts(
        kind: TileKind,
        river: impl IntoIterator<Item = Side>,
        segments: impl IntoIterator<Item = Segment>,
        marks: impl IntoIterator<Item = Mark>,
    ) -> Result<Self, TileError> {
        let river = segment::side_bits(river);
        let marks = marks.into_iter().fold(TileMarks::default(), TileMarks::with);
        let segments = check::settle(segments.into_iter().collect(), river, marks)
            .map_err(|fault| TileError { line: None, tile: Some(kind), fault })?;
        let faces =
            [0, 1, 2, 3].map(|r| Face::new(&segments, river, marks, Rotation::from_index(r)));
        let distinct = [1, 2].into_iter().find(|&r| faces[r] == faces[0]).unwrap_or(4) as u8;
        Ok(Self { kind, copies: 1, river, distinct, faces: Arc::new(faces) })
    }

    /// The same tile with this many copies.
    ///
    /// # Errors
    /// If `copies` is 0 or above [`Rules::MAX_TILES`](crate::Rules::MAX_TILES).
    pub fn with_copies(self, copies: usize) -> Result<Self, TileError> {
        if !(1..=crate::Rules::MAX_TILES).contains(&copies) {
            return Err(TileError { line: None, tile: Some(self.kind), fault: TileFault::Copies });
        }
        Ok(Self { copies: copies as u16, ..self })
    }

    /// The same tile with a mark.
    #[must_use]
    pub fn with_mark(mut self, mark: Mark) -> Self {
        for face in Arc::make_mut(&mut self.faces) {
            face.marks = face.marks.with(mark);
        }
        self
    }

    /// Whether the tile shows a mark.
    pub fn has_mark(&self, mark: Mark) -> bool {
        self.faces[0].marks.contains(mark)
    }

    /// The marks that belong to the whole tile. Shields and their like belong to a [`Segment`].
    pub fn marks(&self) -> impl Iterator<Item = Mark> + Clone {
        Mark::ALL.iter().copied().filter(|&mark| self.has_mark(mark))
    }

    /// The tile's name.
    pub const fn kind(&self) -> TileKind {
        self.kind
    }

    /// How many copies come in the box. [`Rules::deck`](crate::Rules::deck) says how many a
    /// game uses.
    pub const fn copies(&self) -> usize {
        self.copies as usize
    }

    /// The segments as they lie at a rotation, in the order of their spots.
    #[inline]
    pub fn segments(&self, rotation: Rotation) -> &[Segment] {
        self.face(rotation).segments()
    }

    /// The segment that a spot names at a rotation.
    pub fn segment(&self, rotation: Rotation, spot: Spot) -> Option<Segment> {
        self.face(rotation).index_of(spot).map(|index| self.segments(rotation)[index])
    }

    /// What the north, east, south and west sides show at a rotation.
    #[inline]
    pub fn edges(&self, rotation: Rotation) -> [Terrain; 4] {
        self.face(rotation).edges
    }

    /// The sides that the river reaches at a rotation.
    pub fn river(&self, rotation: Rotation) -> impl Iterator<Item = Side> + Clone + use<> {
        segment::sides_of(segment::rotate_sides(self.river, rotation))
    }

    /// The rotations that look different from each other, smallest first.
    pub fn rotations(&self) -> &'static [Rotation] {
        &Rotation::ALL[..self.distinct.into()]
    }

    /// The smallest rotation that looks like this one. Legal actions use only these.
    pub const fn usual_rotation(&self, rotation: Rotation) -> Rotation {
        Rotation::from_index(rotation.index() % self.distinct as usize)
    }

    /// Whether the tile, so turned, agrees with what its north, east, south and west neighbours
    /// show. `None` stands for no neighbour.
    pub fn matches(&self, rotation: Rotation, neighbours: [Option<Terrain>; 4]) -> bool {
        self.face(rotation).clash(Ports::of(neighbours)).is_none()
    }

    /// Whether a segment or the river has a shape or mark that came with the later expansions.
    pub(crate) fn has_later_shape(&self) -> bool {
        let late = [
            SegmentMarks::SECOND_SHIELD,
            SegmentMarks::SHRINE,
            SegmentMarks::HERD,
            SegmentMarks::CARCASSONNE,
            SegmentMarks::NO_CASTLE,
            SegmentMarks::SPLIT,
            SegmentMarks::SECOND_INNER,
        ];
        let is_late = |s: &Segment| s.shared != 0 || late.iter().any(|&mark| s.marks.has(mark));
        let segments = self.segments(Rotation::R0);
        segments.iter().any(is_late)
            || self.river.count_ones() > 2
            || crossing::has_bridge_or_ford(segments, self.river)
    }

    #[inline]
    pub(crate) fn face(&self, rotation: Rotation) -> &Face {
        &self.faces[rotation.index()]
    }
}

impl PartialEq for Tile {
    fn eq(&self, other: &Self) -> bool {
        (self.kind, self.copies) == (other.kind, other.copies) && self.faces == other.faces
    }
}

impl Eq for Tile {}

impl std::hash::Hash for Tile {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.kind.hash(state);
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tile({self})")
    }
}
