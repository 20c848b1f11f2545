//! Where features meet the edge of a tile.

use carcassonne::{HalfSide, Segment, Side, Spot, Terrain};

use crate::unknown;

/// Where a segment meets the edge of its tile: a field at a half side, a road or city at a side.
#[derive(Clone, Copy, Hash)]
pub struct Port(u8);

impl Port {
    pub const COUNT: usize = HalfSide::ALL.len() + Side::ALL.len();

    #[inline(always)]
    fn half(half: HalfSide) -> Self {
        Self(half.index() as u8)
    }

    #[inline(always)]
    pub fn side(side: Side) -> Self {
        Self((HalfSide::ALL.len() + side.index()) as u8)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn all_of(segment: Segment) -> impl Iterator<Item = Self> + Clone {
        segment.half_sides().map(Self::half).chain(segment.sides().map(Self::side))
    }

    /// The ports on one side of an empty cell whose neighbour there shows `terrain`, each with the
    /// spot of that neighbour which reaches it.
    #[inline(always)]
    pub fn facing(side: Side, terrain: Terrain) -> impl Iterator<Item = (Self, Spot)> {
        let [first, second] =
            side.halves().map(|half| (Self::half(half), Spot::Field(half.facing())));
        let whole = |spot: fn(Side) -> Spot| (Self::side(side), spot(side.opposite()));
        let (ports, count) = match terrain {
            Terrain::City => ([whole(Spot::City); 3], 1),
            Terrain::Road => ([whole(Spot::Road), first, second], 3),
            // Both halves of a plain side belong to one field.
            Terrain::Field => ([first; 3], 1),
            Terrain::River => ([first, second, second], 2),
            _ => unknown(terrain),
        };
        ports.into_iter().take(count)
    }
}
