//! A tile in one rotation, laid out for the engine.

use super::ports::{MIDDLE, PORTS, facing_port, side_of_port};
use super::segment::rotate_sides;
use super::{MAX_SEGMENTS, Ports, Segment, SegmentMask, Terrain, TileMarks};
use crate::{FeatureKind, Rotation, Side, Spot};

/// What every turn reads comes first, within two cache lines. Segments go by their index.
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
    /// For a city the fields that border it, and for a field the cities.
    pub borders: [SegmentMask; MAX_SEGMENTS],
    /// Sorted by spot, so look-alike rotations are equal faces. Those past `count` are padding.
    pub segments: [Segment; MAX_SEGMENTS],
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
        }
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
