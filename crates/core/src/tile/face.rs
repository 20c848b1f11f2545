//! A tile in one rotation, laid out for the engine.

use super::ports::{MIDDLE, PORTS, facing_port, side_of_port};
use super::segment::rotate_sides;
use super::{MAX_SEGMENTS, Ports, Segment, SegmentMask, Terrain, TileMarks};
use crate::{Axis, FeatureKind, Mark, Quarter, Rotation, Side, Spot};

/// A tower's top, the acrobats' space and the four quarters.
const MAX_PERCHES: usize = 6;

/// What a game's rules add to the faces of its tiles.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fittings {
    /// Whether tiles join by [`Face::on_port`], as they must if any side is irregular.
    pub joins_by_sets: bool,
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
    /// For a city the fields that border it, and for a field the cities.
    pub borders: [SegmentMask; MAX_SEGMENTS],
    /// Sorted by spot, so look-alike rotations are equal faces, but with any bridge last. Those
    /// past `count` are padding.
    pub segments: [Segment; MAX_SEGMENTS],
    /// All our segments at each port, with both halves of every field side. A wall has none, and
    /// a side that cities share has several.
    pub on_port: [SegmentMask; PORTS],
    pub bridge: Option<Axis>,
    first_perch: u8,
    perches: [Spot; MAX_PERCHES],
}

impl Face {
    pub fn new(unturned: &[Segment], river: u8, marks: TileMarks, rotation: Rotation) -> Self {
        let mut segments: Vec<Segment> = unturned.iter().map(|s| s.rotated(rotation)).collect();
        segments.sort_by_key(|segment| segment.spot());
        let mask = |test: &dyn Fn(Segment) -> bool| {
            SegmentMask(segments.iter().enumerate().map(|(i, &s)| u16::from(test(s)) << i).sum())
        };
        let of_kind = |kind| mask(&|segment| segment.kind() == kind);
        let find = |spot| segments.iter().position(|segment| segment.is_named(spot));
        let sides = [0, 1, 2, 3].map(Side::from_index);
        let edges = sides.map(|side| match (find(Spot::City(side)), find(Spot::Road(side))) {
            (Some(_), _) => Terrain::City,
            (_, Some(_)) => Terrain::Road,
            _ if rotate_sides(river, rotation) >> side.index() & 1 == 1 => Terrain::River,
            _ => Terrain::Field,
        });
        let at_port: [u8; PORTS] = std::array::from_fn(|port| {
            let side = sides[side_of_port(port)];
            let segment = match port % 4 {
                MIDDLE => find(Spot::City(side)).or(find(Spot::Road(side))),
                end => find(Spot::Field(side.halves()[end / 2])),
            };
            // A port that has no segment is never joined.
            segment.unwrap_or(0) as u8
        });
        let ports = Ports::of(edges.map(Some));
        let padded = std::array::from_fn(|i| segments.get(i).copied().unwrap_or(Segment::garden()));
        let borders = |a: Segment, b: Segment| a.borders & b.sides != 0;
        let on_port = std::array::from_fn(|port| {
            let side = sides[side_of_port(port)];
            match port % 4 {
                MIDDLE => mask(&|s| (s.sides | s.shared) >> side.index() & 1 == 1),
                3 => SegmentMask::NONE,
                end => mask(&|s| s.is_named(Spot::Field(side.halves()[end / 2]))),
            }
        });
        Self {
            at_port,
            across: std::array::from_fn(|port| at_port[facing_port(port)]),
            port_counts: std::array::from_fn(|index| {
                ports.iter().filter(|&port| usize::from(at_port[port]) == index).count() as u8
            }),
            asks: sides.map(|side| Ports::on(side.opposite(), edges[side.index()])),
            edges,
            ports,
            fields: of_kind(FeatureKind::Field),
            cities: of_kind(FeatureKind::City),
            roads: of_kind(FeatureKind::Road),
            monasteries: of_kind(FeatureKind::Monastery),
            gardens: of_kind(FeatureKind::Garden),
            princesses: mask(&Segment::has_princess),
            marks,
            count: segments.len() as u8,
            borders: padded.map(|a| mask(&|b| borders(a, b) || borders(b, a))),
            segments: padded,
            room: segments.len() as u8,
            on_port,
            bridge: None,
            first_perch: segments.len() as u8,
            perches: [Spot::Tower; MAX_PERCHES],
        }
    }

    /// Whether each side has just the segments that its terrain implies.
    pub fn is_regular(&self) -> bool {
        Side::ALL.iter().all(|side| {
            let [first, middle, second] = [0, 1, 2].map(|k| self.on_port[4 * side.index() + k]);
            let is_one_field = first == second && !first.is_empty();
            middle.len() <= 1 && (self.edges[side.index()] != Terrain::Field || is_one_field)
        })
    }

    /// The face as a game has it, unless that takes more ids than a tile can have.
    pub fn fitted(&self, fittings: Fittings, has_quarters: bool) -> Option<Self> {
        let mut face = self.clone();
        let quarters = Quarter::ALL.iter().map(|&quarter| (has_quarters, Spot::Quarter(quarter)));
        let perches = [
            (fittings.towers && self.marks.contains(Mark::Tower), Spot::Tower),
            (fittings.acrobats && self.marks.contains(Mark::Acrobats), Spot::Acrobats),
        ];
        face.first_perch += u8::from(fittings.bridges && Axis::ALL.iter().any(|&a| self.spans(a)));
        face.room = face.first_perch;
        for (_, spot) in perches.into_iter().chain(quarters).filter(|&(has, _)| has) {
            face.perches[usize::from(face.room - face.first_perch)] = spot;
            face.room += 1;
        }
        if fittings.joins_by_sets {
            face.count_ports();
        }
        (usize::from(face.room) <= MAX_SEGMENTS).then_some(face)
    }

    fn count_ports(&mut self) {
        let ports = |index| self.on_port.iter().filter(|set| set.contains(index)).count() as u8;
        self.port_counts = std::array::from_fn(ports);
    }

    /// Whether there is field at both ends of an axis.
    fn spans(&self, axis: Axis) -> bool {
        let has_field = |side: Side| !self.on_port[4 * side.index()].is_empty();
        axis.ends()
            .iter()
            .all(|&side| self.edges[side.index()] == Terrain::Field && has_field(side))
    }

    /// A face that was [fitted](Self::fitted) for bridges, with one on it.
    pub fn with_bridge(&self, axis: Axis) -> Option<Self> {
        if !self.spans(axis) {
            return None;
        }
        let (mut face, bridge) = (self.clone(), SegmentMask::only(self.count.into()));
        face.segments[usize::from(self.count)] = Segment::road(axis.ends());
        (face.count, face.roads, face.bridge) = (self.count + 1, self.roads | bridge, Some(axis));
        for side in axis.ends() {
            face.edges[side.index()] = Terrain::Road;
            face.asks[side.index()] = Ports::on(side.opposite(), Terrain::Road);
            face.on_port[4 * side.index() + MIDDLE] = bridge;
        }
        face.ports = Ports::of(face.edges.map(Some));
        face.count_ports();
        Some(face)
    }

    /// The index of a perch.
    #[inline]
    pub fn perch(&self, spot: Spot) -> Option<usize> {
        let perches = &self.perches[..usize::from(self.room - self.first_perch)];
        Some(usize::from(self.first_perch) + perches.iter().position(|&perch| perch == spot)?)
    }

    /// The usual name of a segment or a perch.
    #[inline]
    pub fn spot(&self, index: usize) -> Spot {
        match index.checked_sub(self.first_perch.into()) {
            Some(perch) => self.perches[perch],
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
