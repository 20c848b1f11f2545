//! A tile in one rotation, laid out for the engine.
//!
//! Tiles join at *ports*. Each side has four port numbers, `4 * side + k`: `k` is 0 for its first
//! half clockwise, 1 for its middle and 2 for its second half. Each terrain uses its own set of
//! ports, so one nibble says both what a side shows and which joins it takes.

use super::segment::rotate_sides;
use super::{Segment, Terrain};
use crate::{FeatureKind, Rotation, Side, Spot};

/// The most segments on one tile: a mask of them fits a `u16`.
pub(crate) const MAX_SEGMENTS: usize = 16;

/// The ports that a side of this terrain joins.
pub(crate) const fn port_bits(terrain: Terrain) -> u16 {
    match terrain {
        Terrain::Field => 0b001,
        Terrain::City => 0b010,
        Terrain::River => 0b101,
        Terrain::Road => 0b111,
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub(crate) struct Face {
    /// Our segment at each port.
    pub ours: [u8; 16],
    /// Our segment that meets each port of a neighbour.
    pub across: [u8; 16],
    /// How many ports each segment has.
    pub open: [u8; MAX_SEGMENTS],
    /// For each side, the ports that it asks of the neighbour there.
    pub asks: [u16; 4],
    pub edges: [Terrain; 4],
    /// The ports of all four sides.
    ports: u16,
    /// Masks of segments.
    pub all: u16,
    pub fields: u16,
    pub cities: u16,
    pub roads: u16,
    pub monasteries: u16,
    pub gardens: u16,
    pub count: u8,
    /// For a city the fields that border it, and for a field the cities.
    pub borders: [u16; MAX_SEGMENTS],
    /// Sorted by spot, so look-alike rotations are equal faces.
    pub parts: [Segment; MAX_SEGMENTS],
}

impl Face {
    pub fn new(unturned: &[Segment], river: u8, rotation: Rotation) -> Self {
        let mut segments: Vec<Segment> = unturned.iter().map(|s| s.rotated(rotation)).collect();
        segments.sort_by_key(|segment| segment.spot());
        let mask = |test: &dyn Fn(Segment) -> bool| -> u16 {
            segments.iter().enumerate().map(|(i, &s)| u16::from(test(s)) << i).sum()
        };
        let of_kind = |kind| mask(&|segment| segment.kind() == kind);
        let find = |spot| segments.iter().position(|segment| segment.is_named(spot));
        let edges = [0, 1, 2, 3].map(Side::from_index).map(|side| {
            match (find(Spot::City(side)), find(Spot::Road(side))) {
                (Some(_), _) => Terrain::City,
                (_, Some(_)) => Terrain::Road,
                _ if rotate_sides(river, rotation) >> side.index() & 1 == 1 => Terrain::River,
                _ => Terrain::Field,
            }
        });
        let ours: [u8; 16] = std::array::from_fn(|port| {
            let side = Side::from_index(port / 4);
            let segment = match port % 4 {
                1 => find(Spot::City(side)).or(find(Spot::Road(side))),
                k => find(Spot::Field(side.halves()[k / 2])),
            };
            segment.unwrap_or(0) as u8
        });
        let parts = std::array::from_fn(|i| segments.get(i).copied().unwrap_or(Segment::garden()));
        let borders = |a: Segment, b: Segment| a.borders & b.sides != 0;
        Self {
            ours,
            across: std::array::from_fn(|port| ours[(port / 4 + 2) % 4 * 4 + (6 - port % 4) % 4]),
            open: std::array::from_fn(|index| {
                let used = |port: usize| port_bits(edges[port / 4]) >> (port % 4) & 1 == 1;
                (0..16).filter(|&port| used(port) && usize::from(ours[port]) == index).count() as u8
            }),
            asks: std::array::from_fn(|side| port_bits(edges[side]) << ((side + 2) % 4 * 4)),
            edges,
            ports: (0..4).map(|side| port_bits(edges[side]) << (4 * side)).sum(),
            all: mask(&|_| true),
            fields: of_kind(FeatureKind::Field),
            cities: of_kind(FeatureKind::City),
            roads: of_kind(FeatureKind::Road),
            monasteries: of_kind(FeatureKind::Monastery),
            gardens: of_kind(FeatureKind::Garden),
            count: segments.len() as u8,
            borders: parts.map(|a| mask(&|b| borders(a, b) || borders(b, a))),
            parts,
        }
    }

    #[inline]
    pub fn segments(&self) -> &[Segment] {
        &self.parts[..self.count.into()]
    }

    #[inline]
    pub fn index_of(&self, spot: Spot) -> Option<usize> {
        self.segments().iter().position(|segment| segment.is_named(spot))
    }

    /// The first side on which this face does not have the ports that a neighbour asks for.
    #[inline(always)]
    pub fn clash(&self, asked: u16) -> Option<Side> {
        let sides_with_neighbours = ((asked | asked >> 1) & 0x1111) * 0xf;
        let differing = (asked ^ self.ports) & sides_with_neighbours;
        (differing != 0).then(|| Side::from_index(differing.trailing_zeros() as usize / 4))
    }
}
