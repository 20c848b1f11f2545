//! The feature tracker: union-find over the segments on the table.
//!
//! Segments are numbered in the order in which they are placed, and a feature's root is always
//! its oldest segment. A root keeps only what each turn needs, its open edges and its figures.
//! Everything else is counted when it is asked for, by walking the ring of the feature's members.

use super::size::{CHUNK, Int, Size, Store};
use crate::tile::{Face, MAX_SEGMENTS};

#[derive(Clone, Copy)]
pub(crate) struct Tracker<S: Size> {
    parents: S::PerSegment<S::Id>,
    /// The next member round the feature's ring.
    next: S::PerSegment<S::Id>,
    cells: S::PerSegment<S::Id>,
    /// At a root, figures above open edges. Elsewhere 0.
    tallies: S::PerSegment<S::Wide>,
    count: usize,
}

impl<S: Size> Tracker<S> {
    /// A field can have more open ports than there are cell ids, but not twice as many.
    const FIGURE: usize = 2 << S::Id::BITS;

    pub fn new() -> Self {
        let mut alone: S::PerSegment<S::Id> = Store::filled(Int::of(0));
        for (id, link) in alone.items_mut().iter_mut().enumerate() {
            *link = Int::of(id);
        }
        let (cells, tallies) = (Store::filled(Int::of(0)), Store::filled(Int::of(0)));
        Self { parents: alone, next: alone, cells, tallies, count: 0 }
    }

    #[inline(always)]
    pub fn copy_from(&mut self, source: &Self) {
        let Self { parents, next, cells, tallies, count } = self;
        // Segments that are not yet placed must stand alone.
        let touched = source.count.max(*count);
        parents.copy_prefix(&source.parents, touched);
        next.copy_prefix(&source.next, touched);
        cells.copy_prefix(&source.cells, source.count);
        tallies.copy_prefix(&source.tallies, source.count);
        *count = source.count;
    }

    /// Adds a tile's segments, each a feature of its own, and returns the first one's id.
    #[inline(always)]
    pub fn add(&mut self, face: &Face, cell: usize) -> usize {
        let base = self.count;
        self.write_chunk(base, &face.open[..CHUNK], cell);
        if usize::from(face.count) > CHUNK {
            self.write_chunk(base + CHUNK, &face.open[CHUNK..MAX_SEGMENTS], cell);
        }
        self.count = base + usize::from(face.count);
        base
    }

    /// Writes past the tile's last segment; the next tile overwrites that.
    #[inline(always)]
    fn write_chunk(&mut self, first: usize, open: &[u8], cell: usize) {
        let tallies: [S::Wide; CHUNK] = std::array::from_fn(|i| Int::of(open[i].into()));
        self.tallies.items_mut()[first..][..CHUNK].copy_from_slice(&tallies);
        self.cells.items_mut()[first..][..CHUNK].fill(Int::of(cell));
    }

    /// Nearly every segment is within two steps of its root, so those are taken unconditionally.
    #[inline(always)]
    pub fn root(&self, segment: usize) -> usize {
        let mut root = self.parents[self.parents[segment].get()].get();
        while self.parents[root].get() != root {
            root = self.parents[root].get();
        }
        root
    }

    /// Joins two segments' features at a port of each, and returns how many ports stay open. Each
    /// step is harmless if they are one feature already, so there is no branch on that.
    #[inline(always)]
    pub fn join(&mut self, ours: usize, theirs: usize) -> usize {
        let (a, b) = (self.root(ours), self.root(theirs));
        let (root, child) = (a.min(b), a.max(b));
        self.parents[child] = Int::of(root);
        self.parents[theirs] = Int::of(root);
        (self.next[a], self.next[b]) = (self.next[b], self.next[a]);
        let moved = std::mem::replace(&mut self.tallies[child], Int::of(0)).get();
        let tally = self.tallies[root].get() + moved - 2;
        self.tallies[root] = Int::of(tally);
        tally % Self::FIGURE
    }

    #[inline(always)]
    pub fn open_edges(&self, root: usize) -> usize {
        self.tallies[root].get() % Self::FIGURE
    }

    #[inline(always)]
    pub fn figures(&self, root: usize) -> usize {
        self.tallies[root].get() / Self::FIGURE
    }

    #[inline(always)]
    pub fn set(&mut self, root: usize, figures: usize, open_edges: usize) {
        self.tallies[root] = Int::of(figures * Self::FIGURE + open_edges);
    }

    /// The id of the cell that a segment lies on.
    #[inline(always)]
    pub fn cell(&self, segment: usize) -> usize {
        self.cells[segment].get()
    }

    /// The member after this one, until the ring is back at the root.
    #[inline(always)]
    pub fn member_after(&self, segment: usize, root: usize) -> Option<usize> {
        Some(self.next[segment].get()).filter(|&next| next != root)
    }

    #[inline(always)]
    pub fn members(&self, root: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(root), move |&segment| self.member_after(segment, root))
    }

    /// How many segments are on the table.
    pub fn len(&self) -> usize {
        self.count
    }
}
