//! A tile in one rotation, laid out for the engine.

use super::ports::{MIDDLE, PORTS, facing_port};
use super::segment::{rotate_sides, side_bits};
use super::{MAX_SEGMENTS, Ports, Segment, SegmentMask, Terrain, TileMarks};
use crate::{Axis, FeatureKind, Figure, Mark, Quarter, Rotation, Side, Spot};

/// The places for figures that are no segment.
const PERCHES: [Spot; 6] = [
    Spot::Tower,
    Spot::Acrobats,
    Spot::Quarter(Quarter::Castle),
    Spot::Quarter(Quarter::Blacksmith),
    Spot::Quarter(Quarter::Cathedral),
    Spot::Quarter(Quarter::Market),
];

/// What a game's rules add to the faces of its tiles.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fittings {
    pub bridges: bool,
    pub towers: bool,
    pub acrobats: bool,
}

/// What every turn reads comes first, within two cache lines. Segments go by their index.
///
/// After its segments a face may have room for a bridge, and then *perches*: places for figures
/// that are no part of any feature. On the table all of these have ids, as segments do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub(crate) struct Face {
    /// Our segment at each port.
    pub at_port: [u8; PORTS],
    /// Our segment that meets each port of a neighbour.
    pub across: [u8; PORTS],
    /// How many ports each segment has.
    pub port_counts: [u8; MAX_SEGMENTS],
    /// For each side, the ports that it asks of the neighbour there.
    pub asks: [Ports; 4],
    pub edges: [Terrain; 4],
    /// The ports of all four sides.
    ports: Ports,
    pub fields: SegmentMask,
    pub cities: SegmentMask,
    pub roads: SegmentMask,
    pub monasteries: SegmentMask,
    pub gardens: SegmentMask,
    pub princesses: SegmentMask,
    pub marks: TileMarks,
    /// How many segments there are.
    pub count: u8,
    /// How many ids the tile takes on the table.
    pub room: u8,
    /// Whether any side is.
    pub is_irregular: bool,
    /// A bit for each kind of figure that is allowed on any segment, but for the barn, which goes
    /// on a corner.
    pub figures: u16,
    /// By figure, the segments that it can ever stand on, if there are farmers.
    pub allowed: [SegmentMask; Figure::COUNT],
    /// For a city the fields that border it, and for a field the cities.
    pub borders: [SegmentMask; MAX_SEGMENTS],
    /// Sorted by spot, so look-alike rotations are equal faces, but with any bridge last. Those
    /// past `count` are padding.
    pub segments: [Segment; MAX_SEGMENTS],
    /// All our segments at each port, with both halves of every field side. A wall has none, and
    /// a side that cities share has several.
    pub on_port: [SegmentMask; PORTS],
    /// The same as a feature counts its ports: a field along a whole side has only the first.
    pub counted: [SegmentMask; PORTS],
    pub bridge: Option<Axis>,
    /// The index of each of [`PERCHES`] that it has.
    perches: [Option<u8>; PERCHES.len()],
}

impl Face {
    pub fn new(unturned: &[Segment], river: u8, marks: TileMarks, rotation: Rotation) -> Self {
        let mut segments: Vec<Segment> = unturned.iter().map(|s| s.rotated(rotation)).collect();
        segments.sort_by_key(|segment| segment.spot());
        Self::of(&segments, rotate_sides(river, rotation), marks)
    }

    /// From the segments and the river as they lie.
    fn of(segments: &[Segment], river: u8, marks: TileMarks) -> Self {
        let mask = |test: &dyn Fn(Segment) -> bool| {
            SegmentMask(segments.iter().enumerate().map(|(i, &s)| u16::from(test(s)) << i).sum())
        };
        let of_kind = |kind| mask(&|segment| segment.kind() == kind);
        let (cities, roads) = (of_kind(FeatureKind::City), of_kind(FeatureKind::Road));
        let mut on_port = [SegmentMask::NONE; PORTS];
        for (index, segment) in segments.iter().enumerate() {
            let middles =
                segment.sides().chain(segment.shared_sides()).map(|side| 4 * side.index() + MIDDLE);
            let halves = segment.half_sides().map(|half| 2 * half.index());
            middles.chain(halves).for_each(|port| on_port[port] |= SegmentMask::only(index));
        }
        let sides = [0, 1, 2, 3].map(Side::from_index);
        let at = |side: Side, k: usize| on_port[4 * side.index() + k];
        let edges = sides.map(|side| match at(side, MIDDLE) {
            middle if !(middle & cities).is_empty() => Terrain::City,
            middle if !middle.is_empty() => Terrain::Road,
            _ if river >> side.index() & 1 == 1 => Terrain::River,
            _ => Terrain::Field,
        });
        let is_one_field =
            |side: Side| edges[side.index()] == Terrain::Field && at(side, 0) == at(side, 2);
        let mut counted = on_port;
        sides
            .into_iter()
            .filter(|&side| is_one_field(side))
            .for_each(|side| counted[4 * side.index() + 2] = SegmentMask::NONE);
        let asks = sides.map(|side| {
            let (own, asked) = (
                Ports::on(side, edges[side.index()]),
                Ports::on(side.opposite(), edges[side.index()]),
            );
            let is_usual = |port: usize| {
                counted[port].len() == usize::from(own.iter().any(|used| used == port))
            };
            // A field on the first half alone has the port of a whole side, with a wall beside it.
            let is_whole = edges[side.index()] != Terrain::Field || is_one_field(side);
            if is_whole && (4 * side.index()..4 * side.index() + 3).all(is_usual) {
                asked
            } else {
                asked.irregular_on(side.opposite())
            }
        });
        // A port that has no segment is never joined.
        let at_port = on_port.map(|set| set.indices().next().unwrap_or(0) as u8);
        let padded = std::array::from_fn(|i| segments.get(i).copied().unwrap_or(Segment::garden()));
        let is_border = |a: Segment, b: Segment| a.borders & b.sides != 0;
        let (mut borders, mut port_counts) = ([SegmentMask::NONE; MAX_SEGMENTS], [0; MAX_SEGMENTS]);
        for (index, &a) in segments.iter().enumerate() {
            borders[index] = mask(&|b| is_border(a, b) || is_border(b, a));
        }
        counted.iter().flat_map(|set| set.indices()).for_each(|index| port_counts[index] += 1);
        let mut face = Self {
            at_port,
            across: std::array::from_fn(|port| at_port[facing_port(port)]),
            port_counts,
            asks,
            edges,
            ports: Ports::of(edges.map(Some)),
            fields: of_kind(FeatureKind::Field),
            cities,
            roads,
            monasteries: of_kind(FeatureKind::Monastery),
            gardens: of_kind(FeatureKind::Garden),
            princesses: mask(&Segment::has_princess),
            marks,
            count: segments.len() as u8,
            room: segments.len() as u8,
            is_irregular: asks.iter().any(|asked| asked.has_irregular()),
            figures: 0,
            allowed: [SegmentMask::NONE; Figure::COUNT],
            borders,
            segments: padded,
            on_port,
            counted,
            bridge: None,
            perches: [None; PERCHES.len()],
        };
        for &figure in Figure::ALL {
            let allowed = face.allowed_segments(figure);
            face.allowed[figure as usize] = allowed;
            face.figures |=
                u16::from(!allowed.is_empty() && figure != Figure::Barn) << figure as u8;
        }
        face
    }

    fn allowed_segments(&self, figure: Figure) -> SegmentMask {
        match figure {
            Figure::Follower | Figure::Big | Figure::Ringmaster => {
                self.cities | self.roads | self.monasteries | self.fields
            }
            Figure::Builder => self.cities | self.roads,
            Figure::Abbot => self.monasteries | self.gardens,
            Figure::Mayor => self.cities,
            Figure::Wagon => self.cities | self.roads | self.monasteries,
            Figure::Pig | Figure::Barn | Figure::Shepherd => self.fields,
        }
    }

    /// The face as a game has it, unless that takes more ids than a tile can have.
    pub fn fitted(&self, fittings: Fittings, has_quarters: bool) -> Option<Self> {
        let mut face = self.clone();
        face.room += u8::from(fittings.bridges && Axis::ALL.iter().any(|&axis| self.spans(axis)));
        let has_tower = fittings.towers && self.marks.contains(Mark::Tower);
        let has_acrobats = fittings.acrobats && self.marks.contains(Mark::Acrobats);
        let wanted = [has_tower, has_acrobats].into_iter().chain([has_quarters; 4]);
        for (perch, is_wanted) in face.perches.iter_mut().zip(wanted) {
            *perch = is_wanted.then_some(face.room);
            face.room += u8::from(is_wanted);
        }
        (usize::from(face.room) <= MAX_SEGMENTS).then_some(face)
    }

    /// Whether there is field at both ends of an axis.
    fn spans(&self, axis: Axis) -> bool {
        let has_field =
            |side: Side| [0, 2].iter().all(|k| !self.on_port[4 * side.index() + k].is_empty());
        axis.ends()
            .iter()
            .all(|&side| self.edges[side.index()] == Terrain::Field && has_field(side))
    }

    /// A face that was [fitted](Self::fitted) for bridges, with one on it.
    pub fn with_bridge(&self, axis: Axis) -> Option<Self> {
        let segments =
            self.spans(axis).then(|| [self.segments(), &[Segment::road(axis.ends())]].concat())?;
        let river = side_bits(
            Side::ALL.iter().copied().filter(|side| self.edges[side.index()] == Terrain::River),
        );
        let face = Self::of(&segments, river, self.marks);
        Some(Self { bridge: Some(axis), room: self.room, perches: self.perches, ..face })
    }

    /// The index of a perch.
    #[inline(always)]
    pub fn perch(&self, spot: Spot) -> Option<usize> {
        self.perches[PERCHES.iter().position(|&perch| perch == spot)?].map(usize::from)
    }

    /// The usual name of a segment or a perch.
    #[inline]
    pub fn spot(&self, index: usize) -> Spot {
        let perch = || self.perches.iter().position(|&perch| perch == Some(index as u8));
        match (index >= self.count.into()).then(perch).flatten() {
            Some(perch) => PERCHES[perch],
            None => self.segments[index].spot(),
        }
    }

    /// The field that has both half sides at a corner, by the half side that follows the corner
    /// clockwise.
    #[inline]
    pub fn corner_field(&self, after: Side) -> Option<usize> {
        let port = 4 * after.index();
        (self.on_port[port] & self.on_port[(port + PORTS - 2) % PORTS]).indices().next()
    }

    #[inline]
    pub fn segments(&self) -> &[Segment] {
        &self.segments[..self.count.into()]
    }

    #[inline]
    pub fn index_of(&self, spot: Spot) -> Option<usize> {
        self.segments().iter().position(|segment| segment.is_named(spot))
    }

    /// The first side on which this face does not have the ports that a neighbour asks for.
    #[inline(always)]
    pub fn clash(&self, asked: Ports) -> Option<Side> {
        self.ports.clash(asked)
    }
}
