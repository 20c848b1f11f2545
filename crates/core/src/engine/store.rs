//! Arrays and lists of a fixed size, which never allocate.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use crate::ids::Id;

/// What the engine's arrays hold.
pub(crate) trait Item: Copy + Send + Sync + 'static {}

impl<T: Copy + Send + Sync + 'static> Item for T {}

/// An array of `T`, indexed by `K`.
///
/// [`Size::holds`](super::Size::holds) makes sure that every id is in range. Debug builds check
/// that. Release builds let an index wrap round, which costs less than a check where the length
/// is a power of two.
pub(crate) trait Store<K, T>: Item + IndexMut<K, Output = T> {
    fn filled(value: T) -> Self;
    fn items(&self) -> &[T];
    fn items_mut(&mut self) -> &mut [T];

    /// The item at an index that is meant to wrap round.
    fn wrapped(&self, index: usize) -> &T;
    fn wrapped_mut(&mut self, index: usize) -> &mut T;

    /// Each item is the id of its own index.
    fn counting<I: Id>() -> Self
    where
        T: From<I> + Default,
    {
        let mut store = Self::filled(T::default());
        for (index, item) in store.items_mut().iter_mut().enumerate() {
            *item = I::new(index).into();
        }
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

    /// Copies at least `len` items from a wrapping index on, in whole aligned vectors: a store
    /// that straddles two pages costs as much as all the others.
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
pub(crate) struct Array<K, T, const N: usize>([T; N], PhantomData<K>);

impl<K: Id, T, const N: usize> Index<K> for Array<K, T, N> {
    type Output = T;

    #[inline(always)]
    fn index(&self, key: K) -> &T {
        debug_assert!(key.index() < N);
        &self.0[key.index() % N]
    }
}

impl<K: Id, T, const N: usize> IndexMut<K> for Array<K, T, N> {
    #[inline(always)]
    fn index_mut(&mut self, key: K) -> &mut T {
        debug_assert!(key.index() < N);
        &mut self.0[key.index() % N]
    }
}

impl<K: Id, T: Item, const N: usize> Store<K, T> for Array<K, T, N> {
    #[inline(always)]
    fn filled(value: T) -> Self {
        Self([value; N], PhantomData)
    }

    #[inline(always)]
    fn items(&self) -> &[T] {
        &self.0
    }

    #[inline(always)]
    fn items_mut(&mut self) -> &mut [T] {
        &mut self.0
    }

    #[inline(always)]
    fn wrapped(&self, index: usize) -> &T {
        &self.0[index % N]
    }

    #[inline(always)]
    fn wrapped_mut(&mut self, index: usize) -> &mut T {
        &mut self.0[index % N]
    }
}

/// A list in the array `A`.
#[derive(Clone, Copy)]
pub(crate) struct List<A> {
    array: A,
    len: usize,
}

/// A list of at most `N` items.
pub(crate) type ShortList<T, const N: usize> = List<Array<usize, T, N>>;

impl<T: Item, A: Store<usize, T> + Index<usize, Output = T>> List<A> {
    /// The filler is never read.
    #[inline(always)]
    pub fn new(filler: T) -> Self {
        Self { array: A::filled(filler), len: 0 }
    }

    #[inline(always)]
    pub fn items(&self) -> &[T] {
        &self.array.items()[..self.len]
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Removes only the first of the items that equal this one, and returns whether there is one.
    #[inline]
    pub fn remove(&mut self, item: T) -> bool
    where
        T: PartialEq,
    {
        self.take_first(|other| other == item).is_some()
    }

    /// Removes the first item that passes a test, and keeps the order of the others.
    #[inline(always)]
    pub fn take_first(&mut self, test: impl FnMut(T) -> bool) -> Option<T> {
        let index = self.iter().position(test)?;
        let item = self.array[index];
        self.array.items_mut().copy_within(index + 1..self.len, index);
        self.len -= 1;
        Some(item)
    }

    #[inline(always)]
    pub fn items_mut(&mut self) -> &mut [T] {
        &mut self.array.items_mut()[..self.len]
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = T> + Clone {
        self.items().iter().copied()
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> T {
        debug_assert!(index < self.len);
        self.array[index]
    }

    #[inline(always)]
    pub fn copy_from(&mut self, source: &Self) {
        self.array.copy_prefix(&source.array, source.len);
        self.len = source.len;
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) {
        self.array[self.len] = item;
        self.len += 1;
    }

    /// Adds to a list that is sorted by a key, so that its order does not depend on its history.
    pub fn insert_sorted(&mut self, item: T, key: impl Fn(T) -> usize) {
        let place = self.items().partition_point(|&other| key(other) <= key(item));
        self.push(item);
        self.array.items_mut()[place..self.len].rotate_right(1);
    }

    /// Keeps the order. Every item is written, kept or not, so nothing branches on `keep`.
    #[inline(always)]
    pub fn retain(&mut self, mut keep: impl FnMut(T) -> bool) {
        for index in 0..std::mem::take(&mut self.len) {
            let item = self.array[index];
            self.array[self.len] = item;
            self.len += usize::from(keep(item));
        }
    }
}
