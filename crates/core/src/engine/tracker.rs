//! The feature tracker: union-find over the segments on the table.
//!
//! Segments are numbered in the order in which they are placed, and a feature's root is always
//! its oldest segment. The trees are kept flat, since finds are many and nearly every union only
//! adds one new segment. A root keeps only what each turn needs, its open edges and its figures.
//! Everything else is counted when it is asked for, by walking the ring of the feature's members.

use super::size::{CHUNK, Int, Size, Store};
use crate::tile::{Face, MAX_SEGMENTS};

#[derive(Clone, Copy)]
pub(crate) struct Tracker<S: Size> {
    roots: S::PerSegment<S::Id>,
    /// The next member round the feature's ring.
    next: S::PerSegment<S::Id>,
    cells: S::PerSegment<S::Id>,
    /// At a root, figures above open edges.
    tallies: S::PerSegment<S::Wide>,
    count: usize,
}

impl<S: Size> Tracker<S> {
    /// A field can have more open ports than there are cell ids, but not twice as many.
    const FIGURE: usize = 2 << S::Id::BITS;

    pub fn new() -> Self {
        let alone = S::PerSegment::counting();
        let (cells, tallies) = (Store::filled(Int::of(0)), Store::filled(Int::of(0)));
        Self { roots: alone, next: alone, cells, tallies, count: 0 }
    }

    #[inline(always)]
    pub fn copy_from(&mut self, source: &Self) {
        let Self { roots, next, cells, tallies, count } = self;
        // Segments that are not yet placed must stand alone.
        let touched = source.count.max(*count);
        roots.copy_prefix(&source.roots, touched);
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

    #[inline(always)]
    pub fn root(&self, segment: usize) -> usize {
        self.roots[segment].get()
    }

    /// Joins a new segment that still stands alone to a feature, at a port of each. Returns how
    /// many ports stay open.
    #[inline(always)]
    pub fn attach(&mut self, new: usize, ports: usize, theirs: usize) -> usize {
        let root = self.root(theirs);
        let (next, tally) = (self.next[root], self.tallies[root].get() + ports - 2);
        (self.roots[new], self.next[new]) = (Int::of(root), next);
        (self.next[root], self.tallies[root]) = (Int::of(new), Int::of(tally));
        tally % Self::FIGURE
    }

    /// The same for any two segments, which may belong to one feature already.
    #[inline(always)]
    pub fn join(&mut self, ours: usize, theirs: usize) -> usize {
        let (a, b) = (self.root(ours), self.root(theirs));
        let (root, child) = (a.min(b), a.max(b));
        let mut tally = self.tallies[root].get();
        if a != b {
            let mut member = Some(child);
            while let Some(id) = member {
                (self.roots[id], member) = (Int::of(root), self.member_after(id, child));
            }
            (self.next[a], self.next[b]) = (self.next[b], self.next[a]);
            tally += self.tallies[child].get();
        }
        self.tallies[root] = Int::of(tally - 2);
        (tally - 2) % Self::FIGURE
    }

    /// A mask of the segments of a tile whose features hold no figure. Bits past its last
    /// segment mean nothing.
    #[inline(always)]
    pub fn unclaimed(&self, base: usize, count: usize) -> u16 {
        // Most tiles have at most four segments, so this loop's length can be predicted.
        let (mut mask, mut first) = (0, 0);
        loop {
            let free = |i: usize| u32::from(self.figures(self.root(base + first + i)) == 0) << i;
            mask |= (free(0) | free(1) | free(2) | free(3)) << first;
            first += 4;
            if first >= count {
                return mask as u16;
            }
        }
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
