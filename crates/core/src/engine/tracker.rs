//! The feature tracker: union-find over the segments on the table.
//!
//! A feature's root is always its oldest segment. The trees are kept flat, since finds are many
//! and nearly every union only adds one new segment. A root keeps only what each turn needs, its
//! open ports and its figures. Everything else is counted when it is asked for, by walking the
//! ring of the feature's members.

use super::size::{CHUNK, Narrow, Size};
use super::store::Store;
use crate::ids::{CellId, Int, Packed, SegmentId};
use crate::tile::{Face, MAX_SEGMENTS, SegmentMask};

/// A join closes one port of each tile.
const PORTS_JOINED: usize = 2;

#[derive(Clone, Copy)]
pub(crate) struct Tracker<S: Size> {
    roots: S::PerSegment<Narrow<S, SegmentId>>,
    /// The next member round the feature's ring.
    next: S::PerSegment<Narrow<S, SegmentId>>,
    cells: S::PerSegment<Narrow<S, CellId>>,
    /// At a root, figures above open ports, so that one addition merges both.
    tallies: S::PerSegment<S::Wide>,
    count: usize,
}

impl<S: Size> Tracker<S> {
    /// One figure in a tally. A field can have more open ports than there are cell ids, but not
    /// twice as many.
    const FIGURE: usize = 2 << S::Int::BITS;

    pub fn new() -> Self {
        let alone = S::PerSegment::counting::<SegmentId>();
        let (cells, tallies) = (Store::filled(Packed::default()), Store::filled(Int::of(0)));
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

    /// Adds a tile's segments and perches, each a feature of its own, and returns the first one's id.
    #[inline(always)]
    pub fn add(&mut self, face: &Face, cell: CellId) -> SegmentId {
        let first = self.count;
        self.write_chunk(first, &face.port_counts[..CHUNK], cell);
        if usize::from(face.room) > CHUNK {
            self.write_chunk(first + CHUNK, &face.port_counts[CHUNK..MAX_SEGMENTS], cell);
        }
        self.count = first + usize::from(face.room);
        SegmentId(first)
    }

    /// Writes past the tile's last segment; the next tile overwrites that.
    #[inline(always)]
    fn write_chunk(&mut self, first: usize, port_counts: &[u8], cell: CellId) {
        let tallies: [S::Wide; CHUNK] = std::array::from_fn(|i| Int::of(port_counts[i].into()));
        self.tallies.items_mut()[first..][..CHUNK].copy_from_slice(&tallies);
        self.cells.items_mut()[first..][..CHUNK].fill(cell.into());
    }

    #[inline(always)]
    pub fn root(&self, segment: SegmentId) -> SegmentId {
        self.roots[segment].get()
    }

    #[inline(always)]
    pub fn is_alone(&self, segment: SegmentId) -> bool {
        self.next[segment].get() == segment
    }

    /// Joins a new segment with so many ports to a feature, at one port of each. The segment
    /// still stands alone, so nothing has to be relabelled. Returns how many ports stay open.
    #[inline(always)]
    pub fn attach(&mut self, new: SegmentId, ports: usize, theirs: SegmentId) -> usize {
        debug_assert!(self.is_alone(new) && self.tallies[new].get() == ports && theirs < new);
        let root = self.root(theirs);
        let (next, tally) = (self.next[root], self.tallies[root].get() + ports - PORTS_JOINED);
        (self.roots[new], self.next[new]) = (root.into(), next);
        (self.next[root], self.tallies[root]) = (new.into(), Int::of(tally));
        tally % Self::FIGURE
    }

    /// The same for any two segments, which may belong to one feature already.
    #[inline(always)]
    pub fn join(&mut self, ours: SegmentId, theirs: SegmentId) -> usize {
        let root = self.unite(ours, theirs);
        self.close_ports(root, PORTS_JOINED)
    }

    /// Makes one feature of those of two segments, and returns its root. It closes no port.
    #[inline(always)]
    pub fn unite(&mut self, ours: SegmentId, theirs: SegmentId) -> SegmentId {
        let (a, b) = (self.root(ours), self.root(theirs));
        let (root, younger) = (a.min(b), a.max(b));
        if a != b {
            let mut member = Some(younger);
            while let Some(id) = member {
                (self.roots[id], member) = (root.into(), self.member_after(id, younger));
            }
            // Exchanging the successors of a member of each splices the two rings into one.
            (self.next[a], self.next[b]) = (self.next[b], self.next[a]);
            self.tallies[root] = Int::of(self.tallies[a].get() + self.tallies[b].get());
        }
        root
    }

    /// The segments of a tile whose features hold no figure. Those past its last mean nothing.
    #[inline(always)]
    pub fn unclaimed(&self, first: SegmentId, count: usize) -> SegmentMask {
        let mut mask = self.four_unclaimed(first.0);
        // Most tiles have at most four segments, so this loop's length can be predicted.
        for from in [4, 8, 12] {
            if from >= count {
                break;
            }
            mask |= self.four_unclaimed(first.0 + from) << from;
        }
        SegmentMask(mask as u16)
    }

    #[inline(always)]
    fn four_unclaimed(&self, first: usize) -> u32 {
        let roots = &self.roots.items()[first..][..4];
        let free = |i: usize| u32::from(self.figures(roots[i].get()) == 0) << i;
        free(0) | free(1) | free(2) | free(3)
    }

    /// For a monastery or garden, see [`Position::claimed_monasteries`](super::Position).
    #[inline(always)]
    pub fn open_ports(&self, root: SegmentId) -> usize {
        self.tallies[root].get() % Self::FIGURE
    }

    #[inline(always)]
    pub fn figures(&self, root: SegmentId) -> usize {
        self.tallies[root].get() / Self::FIGURE
    }

    #[inline(always)]
    pub fn set(&mut self, root: SegmentId, figures: usize, open_ports: usize) {
        debug_assert!(self.root(root) == root && open_ports < Self::FIGURE);
        self.tallies[root] = Int::of(figures * Self::FIGURE + open_ports);
    }

    /// Closes so many ports without a join, and returns how many stay open.
    #[inline(always)]
    pub fn close_ports(&mut self, root: SegmentId, ports: usize) -> usize {
        debug_assert!(self.open_ports(root) >= ports);
        let tally = self.tallies[root].get() - ports;
        self.tallies[root] = Int::of(tally);
        tally % Self::FIGURE
    }

    /// The cell that a segment lies on.
    #[inline(always)]
    pub fn cell(&self, segment: SegmentId) -> CellId {
        debug_assert!(segment.0 < self.count);
        self.cells[segment].get()
    }

    /// The member after this one, until the ring is back at the root.
    #[inline(always)]
    pub fn member_after(&self, segment: SegmentId, root: SegmentId) -> Option<SegmentId> {
        Some(self.next[segment].get()).filter(|&next| next != root)
    }

    #[inline(always)]
    pub fn members(&self, root: SegmentId) -> impl Iterator<Item = SegmentId> {
        std::iter::successors(Some(root), move |&segment| self.member_after(segment, root))
    }

    /// Every id on the table. Not all are [segments](super::Position::is_segment).
    #[inline(always)]
    pub fn segments(&self) -> impl Iterator<Item = SegmentId> + Clone + use<S> {
        (0..self.count).map(SegmentId)
    }

    /// How many ids are on the table.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.count
    }
}
