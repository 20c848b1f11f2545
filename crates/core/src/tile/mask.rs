//! Sets of the segments of one tile.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use crate::bits::{Ones, ones};

/// The most segments on one tile: one for each bit of a [`SegmentMask`].
pub(crate) const MAX_SEGMENTS: usize = u16::BITS as usize;

/// A bit for each segment of a face, by its index there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SegmentMask(pub u16);

impl SegmentMask {
    pub const NONE: Self = Self(0);

    #[inline(always)]
    pub fn only(index: usize) -> Self {
        debug_assert!(index < MAX_SEGMENTS);
        // Processors shift 32 bits for free, but need a further instruction for 16.
        Self((1u32 << (index % 32)) as u16)
    }

    #[inline(always)]
    pub fn contains(self, index: usize) -> bool {
        !(self & Self::only(index)).is_empty()
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    pub fn indices(self) -> Ones {
        ones(self.0.into())
    }

    /// This set or the empty one, without a branch.
    #[inline(always)]
    pub fn keep_if(self, condition: bool) -> Self {
        Self(std::hint::select_unpredictable(condition, self.0, 0))
    }
}

impl BitAnd for SegmentMask {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for SegmentMask {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for SegmentMask {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Not for SegmentMask {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}
