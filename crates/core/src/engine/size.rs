//! Size classes: one generic engine, stored in arrays that suit the deck in play.

use std::ops::{Index, IndexMut};

/// What the engine's arrays hold.
pub(crate) trait Item: Copy + Send + Sync + 'static {}

impl<T: Copy + Send + Sync + 'static> Item for T {}

/// An unsigned integer for storage. Arithmetic is done on `usize`.
pub(crate) trait Int: Item {
    const BITS: u32;
    fn get(self) -> usize;
    /// Truncates.
    fn of(value: usize) -> Self;
}

macro_rules! int {
    ($($type:ty)+) => {$(
        impl Int for $type {
            const BITS: u32 = <$type>::BITS;

            #[inline(always)]
            fn get(self) -> usize {
                self as usize
            }

            #[inline(always)]
            fn of(value: usize) -> Self {
                value as Self
            }
        }
    )+};
}

int!(u8 u16 u32);

/// An array whose length is a power of two. Indices wrap round, which costs less than a bounds
/// check; [`Size::holds`] makes sure that ids never get that far.
pub(crate) trait Store<T>: Item + IndexMut<usize, Output = T> {
    fn filled(value: T) -> Self;
    fn items(&self) -> &[T];
    fn items_mut(&mut self) -> &mut [T];

    /// Each item is its own index.
    fn counting() -> Self
    where
        T: Int,
    {
        let mut store = Self::filled(T::of(0));
        store.items_mut().iter_mut().enumerate().for_each(|(index, item)| *item = T::of(index));
        store
    }

    /// Copies at least the first `len` items.
    #[inline(always)]
    fn copy_prefix(&mut self, source: &Self, len: usize)
    where
        T: Copy,
    {
        self.copy_run(source, 0, len);
    }

    /// Copies at least `len` items from an index on, in whole aligned vectors: a store that
    /// straddles two pages costs as much as all the others.
    #[inline(always)]
    fn copy_run(&mut self, source: &Self, first: usize, len: usize)
    where
        T: Copy,
    {
        if size_of::<Self>() <= 256 {
            // Less work than finding the run.
            *self = *source;
            return;
        }
        let (vector, first) = (32usize.div_ceil(size_of::<T>()), first % source.items().len());
        let run = first / vector * vector
            ..(first + len).next_multiple_of(vector).min(source.items().len());
        self.items_mut()[run.clone()].copy_from_slice(&source.items()[run]);
    }
}

#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Array<T, const N: usize>([T; N]);

impl<T, const N: usize> Index<usize> for Array<T, N> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: usize) -> &T {
        &self.0[index % N]
    }
}

impl<T, const N: usize> IndexMut<usize> for Array<T, N> {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.0[index % N]
    }
}

impl<T: Item, const N: usize> Store<T> for Array<T, N> {
    #[inline(always)]
    fn filled(value: T) -> Self {
        Self([value; N])
    }

    #[inline(always)]
    fn items(&self) -> &[T] {
        &self.0
    }

    #[inline(always)]
    fn items_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

/// Segments are written this many at a time, so their arrays need this much slack.
pub(crate) const CHUNK: usize = 8;

pub(crate) trait Size: Item {
    /// Holds the id of a cell, segment or kind of tile.
    type Id: Int;
    /// Twice as wide: two coordinates, or two counts.
    type Wide: Int;
    type PerTile<T: Item>: Store<T>;
    type PerCell<T: Item>: Store<T>;
    /// Just as many as there can be tiles. Index its `items`, since wrapping round would be slow.
    type PerFilled<T: Item>: Store<T>;
    /// One item for each 64 cells.
    type PerWord<T: Item>: Store<T>;
    type PerSegment<T: Item>: Store<T>;
    /// The hash table of cells.
    type PerSlot<T: Item>: Store<T>;
    const CELLS: usize;
    const SEGMENTS: usize;
    /// The distance in the hash table between a cell and the one south of it.
    const ROW: usize;
    /// The ids from here on are filled cells'. Those below are enough for the open cells of any
    /// game that fits, `2 * tiles + 2` for tiles in a line.
    const FIRST_TILE: usize = Self::CELLS / 16 * 11;

    /// Whether a game of so many tiles fits.
    fn holds(tiles: usize, segments: usize) -> bool {
        Self::FIRST_TILE + tiles <= Self::CELLS && segments + CHUNK <= Self::SEGMENTS
    }
}

macro_rules! size {
    ($name:ident: $id:ty, $wide:ty, cells $cells:literal, segments $segments:literal, row $row:literal) => {
        #[derive(Clone, Copy)]
        pub(crate) struct $name;

        impl Size for $name {
            type Id = $id;
            type Wide = $wide;
            type PerTile<T: Item> = Array<T, { $cells / 2 }>;
            type PerCell<T: Item> = Array<T, $cells>;
            type PerFilled<T: Item> = Array<T, { $cells / 16 * 5 }>;
            type PerWord<T: Item> = Array<T, { $cells / 64 }>;
            type PerSegment<T: Item> = Array<T, $segments>;
            type PerSlot<T: Item> = Array<T, { $cells * 4 }>;
            const CELLS: usize = $cells;
            const SEGMENTS: usize = $segments;
            const ROW: usize = $row;
        }
    };
}

size!(Small: u8, u16, cells 256, segments 256, row 32);
size!(Medium: u16, u32, cells 512, segments 512, row 45);
size!(Large: u16, u32, cells 2048, segments 4096, row 90);
