//! The cells of the table: which are filled, which are open, and what fits where.
//!
//! A cell gets an id when a tile is first placed on or beside it, and keeps it. Id 0 stands for
//! every other cell.

use super::size::{Int, Size, Store};
use crate::tile::{Face, port_bits};
use crate::{Cell, Side, Terrain};

/// For each terrain that a tile can show, all ones for each terrain that then cannot lie against it.
const CLASHES: [[u64; 4]; 4] = [[0, !0, !0, !0], [!0, 0, !0, !0], [!0, !0, 0, !0], [!0, !0, !0, 0]];

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(crate) struct Board<S: Size> {
    /// Bit sets of 64 cells, by side and terrain: those whose neighbour on that side shows
    /// another terrain. One side's sets are written as a vector and read one at a time.
    forbids: S::PerWord<[[u64; 4]; 4]>,
    /// The cells that are not filled, those without an id yet among them, but not id 0.
    vacant: S::PerWord<u64>,
    /// Cell ids, hashed by position. The hash lays the table on a torus, so cells collide only
    /// when they lie far apart.
    slots: S::PerSlot<S::Id>,
    /// `y` above `x`, each biased to be positive, so that positions sort as cells do.
    positions: S::PerCell<S::Wide>,
    /// The ports that the neighbours ask for. It goes on being updated once the cell is filled.
    needs: S::PerCell<u16>,
    faces: S::PerCell<u16>,
    /// The id of the tile's first segment.
    bases: S::PerCell<S::Id>,
    /// The next free id.
    count: usize,
}

impl<S: Size> Board<S> {
    const SHIFT: u32 = S::Id::BITS;
    const BIAS: usize = 1 << (Self::SHIFT - 1);
    const X_MASK: usize = (1 << Self::SHIFT) - 1;
    /// After a collision, the search goes on at the far side of the torus.
    const PROBE: usize = (2 * S::CELLS + S::ROW / 2) | 1;
    /// The id of the start tile's cell.
    pub const ORIGIN: usize = 1;

    pub fn new() -> Self {
        let mut board = Self {
            forbids: Store::filled([[0; 4]; 4]),
            vacant: Store::filled(!0),
            slots: Store::filled(Int::of(0)),
            positions: Store::filled(Int::of(0)),
            needs: Store::filled(0),
            faces: Store::filled(0),
            bases: Store::filled(Int::of(0)),
            count: Self::ORIGIN + 1,
        };
        let origin = Self::BIAS << Self::SHIFT | Self::BIAS;
        board.reach(origin, Self::hash(origin), &mut { Self::ORIGIN });
        board.vacant[0] = !1;
        board
    }

    #[inline(always)]
    pub fn copy_from(&mut self, source: &Self) {
        let Self { forbids, vacant, slots, positions, needs, faces, bases, count } = self;
        // These are added to when a cell gets its id, so they must be blank past the last one.
        let touched = source.count.max(*count);
        forbids.copy_prefix(&source.forbids, touched.div_ceil(64));
        needs.copy_prefix(&source.needs, touched);
        *vacant = source.vacant;
        *slots = source.slots;
        positions.copy_prefix(&source.positions, source.count);
        faces.copy_prefix(&source.faces, source.count);
        bases.copy_prefix(&source.bases, source.count);
        *count = source.count;
    }

    #[inline(always)]
    fn hash(position: usize) -> usize {
        (position >> Self::SHIFT) * S::ROW + (position & Self::X_MASK)
    }

    #[inline(always)]
    fn step(position: usize, dx: i32, dy: i32) -> usize {
        position.wrapping_add_signed(((dy as isize) << Self::SHIFT) + dx as isize)
    }

    /// The slot that holds the position, or the free one where it belongs.
    #[inline(always)]
    fn slot(&self, position: usize, mut slot: usize) -> usize {
        loop {
            let id = self.slots[slot].get();
            if (id == 0) | (self.positions[id].get() == position) {
                return slot;
            }
            slot = slot.wrapping_add(Self::PROBE);
        }
    }

    #[inline(always)]
    fn id_at(&self, position: usize) -> usize {
        self.slots[self.slot(position, Self::hash(position))].get()
    }

    /// The id of a position, which becomes an open cell if it is new. Whether it is new cannot be
    /// predicted, so nothing here branches on that.
    #[inline(always)]
    fn reach(&mut self, position: usize, mut slot: usize, count: &mut usize) -> usize {
        let fresh = *count;
        self.positions[fresh] = Int::of(position);
        loop {
            let known = self.slots[slot].get();
            let id = std::hint::select_unpredictable(known == 0, fresh, known);
            if self.positions[id].get() == position {
                self.slots[slot] = Int::of(id);
                *count = fresh + usize::from(known == 0);
                return id;
            }
            slot = slot.wrapping_add(Self::PROBE);
        }
    }

    /// Puts a tile on an open cell, and returns the ids of the four cells beside it.
    #[inline(always)]
    pub fn fill(&mut self, id: usize, face: &Face, face_index: usize, base: usize) -> [usize; 4] {
        self.faces[id] = face_index as u16;
        self.bases[id] = Int::of(base);
        self.vacant[id / 64] &= !(1 << (id % 64));
        let (position, mut count) = (self.positions[id].get(), self.count);
        let beside = [
            self.neighbour(position, Side::North, &mut count),
            self.neighbour(position, Side::East, &mut count),
            self.neighbour(position, Side::South, &mut count),
            self.neighbour(position, Side::West, &mut count),
        ];
        self.count = count;
        for (side, id) in beside.into_iter().enumerate() {
            self.needs[id] |= face.asks[side];
            let forbids = &mut self.forbids[id / 64][(side + 2) % 4];
            let clashes = &CLASHES[face.edges[side] as usize];
            let (before, bit) = (*forbids, 1 << (id % 64));
            let set = |terrain: usize| before[terrain] | clashes[terrain] & bit;
            *forbids = [set(0), set(1), set(2), set(3)];
        }
        beside
    }

    #[inline(always)]
    fn neighbour(&mut self, position: usize, side: Side, count: &mut usize) -> usize {
        let (dx, dy) = side.step();
        let slot =
            Self::hash(position).wrapping_add_signed(dy as isize * S::ROW as isize + dx as isize);
        self.reach(Self::step(position, dx, dy), slot, count)
    }

    /// How many words of 64 ids are in use.
    #[inline(always)]
    pub fn word_count(&self) -> usize {
        self.count / 64 + 1
    }

    /// For each rotation, the `allowed` open cells of one word where all the tile's sides match.
    #[inline(always)]
    pub fn matching(&self, word: usize, edges: [Terrain; 4], allowed: &[u64; 4]) -> [u64; 4] {
        let (forbids, open) = (&self.forbids[word], self.open(word));
        let fits = |r: usize| {
            let clash = |side: usize| forbids[(r + side) % 4][edges[side] as usize];
            open & allowed[r] & !(clash(0) | clash(1) | clash(2) | clash(3))
        };
        [fits(0), fits(1), fits(2), fits(3)]
    }

    /// The empty cells beside a tile, among 64 ids.
    #[inline(always)]
    fn open(&self, word: usize) -> u64 {
        let in_use = if word < self.count / 64 { !0 } else { (1 << (self.count % 64)) - 1 };
        self.vacant[word] & in_use
    }

    pub fn open_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.word_count()).flat_map(|word| crate::bits::ones(self.open(word)).from(word * 64))
    }

    /// The id of a cell, or 0 if no tile is on or beside it.
    #[inline]
    pub fn id(&self, cell: Cell) -> usize {
        let [x, y] = [cell.x, cell.y].map(|c| (c as u32).wrapping_add(Self::BIAS as u32) as usize);
        if (x | y) > Self::X_MASK { 0 } else { self.id_at(y << Self::SHIFT | x) }
    }

    #[inline(always)]
    pub fn cell(&self, id: usize) -> Cell {
        let position = self.positions[id].get();
        let unbias = |value: usize| value as i32 - Self::BIAS as i32;
        Cell::new(unbias(position & Self::X_MASK), unbias(position >> Self::SHIFT))
    }

    #[inline(always)]
    pub fn is_filled(&self, id: usize) -> bool {
        (id != 0) & (self.vacant[id / 64] >> (id % 64) & 1 == 0)
    }

    /// The index of a filled cell's face: four times the kind, plus the rotation.
    #[inline(always)]
    pub fn face(&self, id: usize) -> usize {
        self.faces[id].into()
    }

    #[inline(always)]
    pub fn base(&self, id: usize) -> usize {
        self.bases[id].get()
    }

    /// A bit for each port at which the cell meets a tile.
    #[inline(always)]
    pub fn ports(&self, id: usize) -> u16 {
        self.needs[id]
    }

    /// What the tiles on the four sides show.
    #[inline]
    pub fn neighbours(&self, id: usize) -> [Option<Terrain>; 4] {
        const SHOWN: [Option<Terrain>; 8] = {
            let (mut shown, mut i) = ([None; 8], 0);
            while i < Terrain::ALL.len() {
                shown[port_bits(Terrain::ALL[i]) as usize] = Some(Terrain::ALL[i]);
                i += 1;
            }
            shown
        };
        let shown = |side: usize| SHOWN[usize::from(self.needs[id] >> (4 * side)) % 8];
        [shown(0), shown(1), shown(2), shown(3)]
    }

    /// A bit for each side that has no tile beside it.
    #[inline]
    pub fn bare_sides(&self, id: usize) -> u8 {
        (0..4).map(|side| u8::from(self.needs[id] >> (4 * side) & 0xf == 0) << side).sum()
    }

    /// How many of the eight cells around a filled one are empty.
    pub fn empty_around(&self, id: usize) -> usize {
        let position = self.positions[id].get();
        let empty = |(dx, dy)| !self.is_filled(self.id_at(Self::step(position, dx, dy)));
        let corners = [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|step| usize::from(empty(step)));
        self.bare_sides(id).count_ones() as usize + corners.iter().sum::<usize>()
    }

    /// Whether two different cells share a side or a corner.
    #[inline(always)]
    pub fn touch(&self, a: usize, b: usize) -> bool {
        let gap = Self::step(self.positions[a].get().wrapping_sub(self.positions[b].get()), 1, 1);
        (gap & Self::X_MASK <= 2) & (gap >> Self::SHIFT <= 2)
    }
}
