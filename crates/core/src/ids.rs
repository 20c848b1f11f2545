//! The engine's indices. Each has a type of its own, so that one is never taken for another.

use std::marker::PhantomData;

use crate::Rotation;

/// An index into one family of arrays.
pub(crate) trait Id: Copy + Send + Sync + 'static {
    fn new(index: usize) -> Self;
    fn index(self) -> usize;
}

impl Id for usize {
    #[inline(always)]
    fn new(index: usize) -> Self {
        index
    }

    #[inline(always)]
    fn index(self) -> usize {
        self
    }
}

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) struct $name(pub usize);

        impl Id for $name {
            #[inline(always)]
            fn new(index: usize) -> Self {
                Self(index)
            }

            #[inline(always)]
            fn index(self) -> usize {
                self.0
            }
        }
    )+};
}

ids! {
    /// A cell with a tile on it or beside it.
    CellId,
    /// A segment on the table. They are numbered in the order of placing, so those of one tile
    /// follow each other. A feature goes by the id of its oldest segment, its *root*.
    SegmentId,
    /// A kind of tile, by its place among the game's tiles.
    KindId,
    /// A kind of tile in one rotation.
    FaceId,
}

impl KindId {
    #[inline(always)]
    pub const fn face(self, rotation: Rotation) -> FaceId {
        FaceId(self.0 * 4 + rotation.index())
    }
}

impl FaceId {
    #[inline(always)]
    pub const fn kind(self) -> KindId {
        KindId(self.0 / 4)
    }

    #[inline(always)]
    pub const fn rotation(self) -> Rotation {
        Rotation::from_index(self.0)
    }
}

/// An unsigned integer for storage. Arithmetic is done on `usize`.
pub(crate) trait Int: Copy + Eq + Send + Sync + 'static {
    const BITS: u32;
    fn get(self) -> usize;
    /// The value must fit.
    fn of(value: usize) -> Self;
    /// Drops the bits that do not fit.
    fn truncated(value: usize) -> Self;
}

macro_rules! ints {
    ($($type:ty)+) => {$(
        impl Int for $type {
            const BITS: u32 = <$type>::BITS;

            #[inline(always)]
            fn get(self) -> usize {
                self as usize
            }

            #[inline(always)]
            fn of(value: usize) -> Self {
                debug_assert!(Self::try_from(value).is_ok());
                value as Self
            }

            #[inline(always)]
            fn truncated(value: usize) -> Self {
                value as Self
            }
        }
    )+};
}

ints!(u8 u16 u32);

/// An id of type `I`, stored in the narrow integer `N`.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub(crate) struct Packed<N, I>(N, PhantomData<I>);

impl<N: Int, I: Id> Packed<N, I> {
    #[inline(always)]
    pub fn get(self) -> I {
        I::new(self.0.get())
    }

    /// The id so many places on. It is worked out in `N`, which lets a loop become vector code.
    #[inline(always)]
    pub fn plus(self, offset: u8) -> Self {
        Self(N::truncated(self.0.get() + usize::from(offset)), PhantomData)
    }
}

impl<I> Packed<u16, I> {
    pub const ZERO: Self = Self(0, PhantomData);
}

impl<N: Int, I: Id> From<I> for Packed<N, I> {
    #[inline(always)]
    fn from(id: I) -> Self {
        Self(N::of(id.index()), PhantomData)
    }
}

impl<N: Int, I: Id> Default for Packed<N, I> {
    #[inline(always)]
    fn default() -> Self {
        I::new(0).into()
    }
}
