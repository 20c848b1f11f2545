//! What is printed on a tile besides its segments, and on a segment besides its shape.

use crate::text::word_enum;

word_enum! {
    /// A mark that belongs to a whole tile. It has no direction.
    ///
    /// ```
    /// use carcassonne::{Mark, Tile};
    /// let crater: Tile = "crater: field NNW NNE ENE ESE SSE SSW WSW WNW; volcano".parse()?;
    /// assert!(crater.has_mark(Mark::Volcano));
    /// # Ok::<(), carcassonne::TileError>(())
    /// ```
    #[non_exhaustive]
    pub enum Mark as "a tile's mark" {
        /// The dragon lands on the tile.
        Volcano = "volcano",
        /// The dragon walks after the tile is placed.
        Dragon = "dragon",
        /// A follower may go on any tile instead of this one.
        Portal = "portal" | "magic-portal",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TileMarks(u16);

impl TileMarks {
    #[must_use]
    pub const fn with(self, mark: Mark) -> Self {
        Self(self.0 | 1 << mark as u16)
    }

    #[inline(always)]
    pub const fn contains(self, mark: Mark) -> bool {
        self.0 >> mark as u16 & 1 == 1
    }
}

/// The marks of a segment, or of all those of a feature. Segments sort by them, shields first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct SegmentMarks(u8);

impl SegmentMarks {
    pub const NONE: Self = Self(0);
    pub const SHIELD: Self = Self(1 << 7);
    pub const INN: Self = Self(1 << 6);
    pub const CATHEDRAL: Self = Self(1 << 5);
    pub const PRINCESS: Self = Self(1 << 4);
    pub const TUNNEL: Self = Self(1 << 3);
    /// A field that borders no city but those that it names.
    pub const ONLY_NAMED: Self = Self(1 << 2);

    #[inline(always)]
    #[must_use]
    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    pub const fn has(self, mark: Self) -> bool {
        self.0 & mark.0 != 0
    }
}
