//! Where tiles join.
//!
//! Each side has four port numbers, `4 * side + k`: `k` is 0 for its first half clockwise, 1 for
//! its middle and 2 for its second half. Each terrain uses its own set of ports, so a side's bits
//! say both what it shows and which joins it takes. The bit for 3 says that the side is *irregular*:
//! it does not have just one segment at each of those ports, and no other.

use std::ops::BitOrAssign;

use super::Terrain;
use crate::Side;
use crate::bits::ones;

/// How many port numbers a tile has.
pub(crate) const PORTS: usize = 16;

pub(crate) const MIDDLE: usize = 1;
const IRREGULAR: usize = 3;
const ONE_SIDE: u16 = 0xf;
/// The lowest bit of each side.
const EACH_SIDE: u16 = 0x1111;

pub(crate) const fn side_of_port(port: usize) -> usize {
    port / 4
}

/// The neighbour's port that lies against this one. Its halves run the other way round.
pub(crate) const fn facing_port(port: usize) -> usize {
    (side_of_port(port) + 2) % 4 * 4 + (6 - port % 4) % 4
}

/// A set of a tile's ports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub(crate) struct Ports(u16);

impl Ports {
    pub const NONE: Self = Self(0);

    /// A field along a whole side is one segment, so one of its halves is enough to join it.
    const fn of_terrain(terrain: Terrain) -> u16 {
        match terrain {
            Terrain::Field => 0b001,
            Terrain::City => 0b010,
            Terrain::River => 0b101,
            Terrain::Road => 0b111,
        }
    }

    /// The ports of one side that shows this terrain.
    pub const fn on(side: Side, terrain: Terrain) -> Self {
        Self(Self::of_terrain(terrain) << (4 * side.index()))
    }

    /// The ports of the sides that show anything.
    #[inline]
    pub fn of(terrains: [Option<Terrain>; 4]) -> Self {
        let side = |index: usize| terrains[index].map_or(0, Self::of_terrain) << (4 * index);
        Self(side(0) | side(1) | side(2) | side(3))
    }

    /// The reverse of [`Self::of`].
    #[inline]
    pub fn terrains(self) -> [Option<Terrain>; 4] {
        const SHOWN: [Option<Terrain>; 8] = {
            let (mut shown, mut i) = ([None; 8], 0);
            while i < Terrain::ALL.len() {
                shown[Ports::of_terrain(Terrain::ALL[i]) as usize] = Some(Terrain::ALL[i]);
                i += 1;
            }
            shown
        };
        let shown = |side: usize| SHOWN[usize::from(self.0 >> (4 * side)) % 8];
        [shown(0), shown(1), shown(2), shown(3)]
    }

    /// With the mark of an irregular side.
    pub const fn irregular_on(self, side: Side) -> Self {
        Self(self.0 | 1 << (4 * side.index() + IRREGULAR))
    }

    #[inline(always)]
    pub const fn has_irregular(self) -> bool {
        self.0 & EACH_SIDE << IRREGULAR != 0
    }

    /// Without the ports of one side.
    pub const fn without(self, side: Side) -> Self {
        Self(self.0 & !(ONE_SIDE << (4 * side.index())))
    }

    /// A bit for each side that has no port in the set.
    #[inline]
    pub fn bare_sides(self) -> u8 {
        // The product gathers the four bits at its top.
        ((self.sides() ^ EACH_SIDE).wrapping_mul(0x1248) >> 12) as u8
    }

    /// The lowest bit of each side that has a port in the set.
    #[inline(always)]
    fn sides(self) -> u16 {
        // Every terrain uses the first or the second port of its side.
        (self.0 | self.0 >> 1) & EACH_SIDE
    }

    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        // The remainder changes nothing, but saves the callers' bounds checks.
        ones(self.0.into()).map(|port| port % PORTS)
    }

    /// The first side on which something is `asked` that differs from these ports.
    #[inline(always)]
    pub fn clash(self, asked: Self) -> Option<Side> {
        let sides_asked = asked.sides() * ((1 << IRREGULAR) - 1);
        let differing = (asked.0 ^ self.0) & sides_asked;
        let first = side_of_port(differing.trailing_zeros() as usize);
        (differing != 0).then(|| Side::from_index(first))
    }
}

impl BitOrAssign for Ports {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
