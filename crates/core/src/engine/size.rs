//! Size classes: one generic engine, stored in arrays that suit the deck in play.

use super::Extras;
use super::store::{Array, Item, Store};
use crate::ids::{CellId, Int, KindId, Packed, SegmentId};

/// Segments are written this many at a time, so their arrays need this much slack.
pub(crate) const CHUNK: usize = 8;

/// An id as a size class stores it.
pub(crate) type Narrow<S, I> = Packed<<S as Size>::Int, I>;

pub(crate) trait Size: Item + Eq {
    /// Holds an id or a count.
    type Int: Int;
    /// Twice as wide: two coordinates, or two counts.
    type Wide: Int;
    type PerKind<T: Item>: Store<KindId, T>;
    type PerCell<T: Item>: Store<CellId, T>;
    type PerSegment<T: Item>: Store<SegmentId, T>;
    /// Room for an item for each tile, or for each figure on the table.
    type PerTile<T: Item>: Store<usize, T>;
    /// Just as many as there can be tiles. That is no power of two, so index its `items`.
    type PerTileExactly<T: Item>: Store<usize, T>;
    /// Twice that room: enough for the open cells, or for the completed cities.
    type Long<T: Item>: Store<usize, T>;
    /// One item for each 64 cells.
    type PerWord<T: Item>: Store<usize, T>;
    /// The hash table of cells.
    type PerSlot<T: Item>: Store<usize, T>;
    /// Room for one [`Extras`], or without long turns for none.
    type ExtrasSlot: Item + AsRef<[Extras<Self>]> + AsMut<[Extras<Self>]>;
    const CELLS: usize;
    const SEGMENTS: usize;
    /// The distance in the hash table between a cell and the one south of it.
    const ROW: usize;
    /// Whether the class plays rules whose turns have more to them than a tile and a figure.
    /// Where it does not, the compiler leaves those steps out, so the base game pays nothing.
    const LONG_TURNS: bool;
    /// The ids from here on are filled cells'. Those below are enough for the open cells of any
    /// game that fits, `2 * tiles + 2` for tiles in a line.
    const FIRST_FILLED: usize = Self::CELLS / 16 * 11;

    fn slot(extras: impl Fn() -> Extras<Self>) -> Self::ExtrasSlot;

    /// Whether a game of this extent fits.
    fn holds(extent: Extent) -> bool {
        Self::FIRST_FILLED + extent.tiles <= Self::CELLS
            && extent.segments + CHUNK <= Self::SEGMENTS
            && extent.figures < Self::CELLS / 2
            && (Self::LONG_TURNS || !extent.long_turns)
    }
}

/// The most that a game can ever have on the table.
#[derive(Clone, Copy)]
pub(crate) struct Extent {
    pub tiles: usize,
    pub segments: usize,
    pub figures: usize,
    pub long_turns: bool,
}

macro_rules! size {
    (
        $name:ident: $int:ty, $wide:ty,
        cells $cells:literal, segments $segments:literal, row $row:literal, long turns $long:literal
    ) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(crate) struct $name;

        impl Size for $name {
            type Int = $int;
            type Wide = $wide;
            type PerKind<T: Item> = Array<KindId, T, { $cells / 2 }>;
            type PerCell<T: Item> = Array<CellId, T, $cells>;
            type PerSegment<T: Item> = Array<SegmentId, T, $segments>;
            type PerTile<T: Item> = Array<usize, T, { $cells / 2 }>;
            type PerTileExactly<T: Item> = Array<usize, T, { $cells / 16 * 5 }>;
            type Long<T: Item> = Array<usize, T, $cells>;
            type PerWord<T: Item> = Array<usize, T, { $cells / 64 }>;
            type PerSlot<T: Item> = Array<usize, T, { $cells * 4 }>;
            type ExtrasSlot = [Extras<Self>; $long as usize];
            const CELLS: usize = $cells;
            const SEGMENTS: usize = $segments;
            const ROW: usize = $row;
            const LONG_TURNS: bool = $long;

            #[inline(always)]
            fn slot(extras: impl Fn() -> Extras<Self>) -> Self::ExtrasSlot {
                std::array::from_fn(|_| extras())
            }
        }
    };
}

size!(Small: u8, u16, cells 256, segments 256, row 32, long turns false);
size!(Plain: u16, u32, cells 512, segments 512, row 45, long turns false);
size!(Medium: u16, u32, cells 512, segments 1024, row 45, long turns true);
size!(Large: u16, u32, cells 2048, segments 4096, row 90, long turns true);
