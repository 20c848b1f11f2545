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
        /// A tower can be built on the tile.
        Tower = "tower",
        /// A tile is buried under it, and followers on it win ties.
        Hill = "hill",
        /// Monasteries around it score more.
        Vineyard = "vineyard",
        /// Placing it starts an auction.
        Bazaar = "bazaar",
        /// The big top moves to the tile.
        Circus = "circus",
        /// A space for a pyramid of three acrobats.
        Acrobats = "acrobats",
        /// A part of the City of Carcassonne. Half sides that no segment owns lie inside its
        /// walls, and count as field.
        Carcassonne = "carcassonne",
        /// An abbey: a monastery that fills the whole tile, and needs no other segment.
        Abbey = "abbey",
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
pub(crate) struct SegmentMarks(u16);

impl SegmentMarks {
    pub const NONE: Self = Self(0);
    pub const SHIELD: Self = Self(1 << 15);
    pub const INN: Self = Self(1 << 14);
    pub const CATHEDRAL: Self = Self(1 << 13);
    pub const PRINCESS: Self = Self(1 << 12);
    pub const TUNNEL: Self = Self(1 << 11);
    /// A field that borders no city but those that it names.
    pub const ONLY_NAMED: Self = Self(1 << 10);
    /// Only ever beside `SHIELD`.
    pub const SECOND_SHIELD: Self = Self(1 << 9);
    pub const SHRINE: Self = Self(1 << 8);
    pub const HERD: Self = Self(1 << 7);
    /// A field that borders the City of Carcassonne.
    pub const CARCASSONNE: Self = Self(1 << 6);
    /// A cap whose definition says that it is no castle.
    pub const NO_CASTLE: Self = Self(1 << 5);
    /// A field that meets another in the middle of a side, with no road or river between them.
    pub const SPLIT: Self = Self(1 << 4);
    /// A city with one side that runs to a far corner. Found from the tile's shape.
    pub const POINTED: Self = Self(1 << 3);
    /// The later of two inner fields. Found from the order of the tile's segments.
    pub const SECOND_INNER: Self = Self(1 << 2);

    #[inline(always)]
    #[must_use]
    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// With the mark if it is `present`, and else without it.
    #[must_use]
    pub const fn set(self, mark: Self, present: bool) -> Self {
        Self(if present { self.0 | mark.0 } else { self.0 & !mark.0 })
    }

    #[inline(always)]
    pub const fn has(self, mark: Self) -> bool {
        self.0 & mark.0 != 0
    }
}
