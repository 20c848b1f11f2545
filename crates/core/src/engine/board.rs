//! The cells of the table: where they lie, which are filled, and what their neighbours show.
//!
//! An empty cell beside a tile is *open*, and has one of the low ids. When it is filled it gets
//! the next of the high ids for good, and its low id is used again. So the open cells stay
//! packed into a word or two of bits. Id 0 stands for every other cell.

use std::hint::select_unpredictable;

use super::frontier::Frontier;
use super::size::{Int, Size, Store};
use crate::bits::ones;
use crate::tile::{Face, port_bits};
use crate::{Cell, Side, Terrain};

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(crate) struct Board<S: Size> {
    pub frontier: Frontier<S>,
    /// From `open` on, the low ids that are free, as a stack.
    spare: S::PerCell<S::Id>,
    /// Cell ids, hashed by position. The hash lays the table on a torus, so cells collide only
    /// when they lie far apart.
    slots: S::PerSlot<S::Id>,
    /// `y` above `x`, each biased to be positive, so that positions sort as cells do.
    positions: S::PerCell<S::Wide>,
    /// The ports that the neighbours ask for. It goes on being updated once the cell is filled.
    needs: S::PerCell<u16>,
    faces: S::PerTile<u16>,
    /// The id of the tile's first segment.
    bases: S::PerTile<S::Id>,
    /// In the order of placing, the segments that meet each port of a neighbour.
    across: S::PerFilled<[S::Id; 16]>,
    tiles: usize,
    /// How many low ids are in use, with id 0, and the most that ever were.
    open: usize,
    most_open: usize,
    /// Whether a tile lies so far out that cells may collide in the hash table.
    sprawled: bool,
}

impl<S: Size> Board<S> {
    const SHIFT: u32 = S::Id::BITS;
    const BIAS: usize = 1 << (Self::SHIFT - 1);
    const X_MASK: usize = (1 << Self::SHIFT) - 1;
    /// After a collision, the search goes on at the far side of the torus.
    const PROBE: usize = (2 * S::CELLS + S::ROW / 2) | 1;
    /// No cells collide while every tile is within so many steps of the origin, in `x` and in `y`.
    const REACH: usize = (S::ROW - 3) / 2;
    /// The north-west corner of that square. Its cells hash to slots that need no wrapping.
    const CORNER: usize = (Self::BIAS - Self::REACH) * (Self::X_MASK + 2);
    /// The id of the start tile's cell, while it is open.
    pub const ORIGIN: usize = 1;

    pub fn new() -> Self {
        let mut board = Self {
            frontier: Frontier::new(),
            spare: S::PerCell::counting(),
            slots: Store::filled(Int::of(0)),
            positions: Store::filled(Int::of(0)),
            needs: Store::filled(0),
            faces: Store::filled(0),
            bases: Store::filled(Int::of(0)),
            across: Store::filled([Int::of(0); 16]),
            tiles: 0,
            open: Self::ORIGIN + 1,
            most_open: Self::ORIGIN + 1,
            sprawled: false,
        };
        let origin = Self::BIAS << Self::SHIFT | Self::BIAS;
        board.positions[Self::ORIGIN] = Int::of(origin);
        board.slots[Self::hash(origin)] = Int::of(Self::ORIGIN);
        board
    }

    #[inline(always)]
    pub fn copy_from(&mut self, source: &Self) {
        #[rustfmt::skip]
        let Self {
            frontier, spare, slots, positions, needs, faces, bases, across, tiles, open, most_open,
            sprawled,
        } = self;
        // These are not written afresh when a cell gets its id, so every free id must be reset.
        let touched = source.most_open.max(*most_open);
        frontier.copy_from(&source.frontier, touched);
        needs.copy_prefix(&source.needs, touched);
        spare.copy_prefix(&source.spare, touched);
        positions.copy_prefix(&source.positions, source.most_open);
        needs.copy_run(&source.needs, S::FIRST_TILE, source.tiles);
        positions.copy_run(&source.positions, S::FIRST_TILE, source.tiles);
        faces.copy_run(&source.faces, S::FIRST_TILE, source.tiles);
        bases.copy_run(&source.bases, S::FIRST_TILE, source.tiles);
        across.copy_prefix(&source.across, source.tiles);
        *slots = source.slots;
        (*tiles, *sprawled) = (source.tiles, source.sprawled);
        (*open, *most_open) = (source.open, source.most_open);
    }

    #[inline(always)]
    fn hash(position: usize) -> usize {
        let plain = |position| (position >> Self::SHIFT) * S::ROW + (position & Self::X_MASK);
        plain(position).wrapping_sub(plain(Self::CORNER)).wrapping_add(S::ROW + 1)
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

    /// Puts a tile on an open cell. Writes the ids of the tiles beside it to `beside`.
    #[inline(always)]
    pub fn fill(
        &mut self,
        open: usize,
        face: &Face,
        index: usize,
        base: usize,
        beside: &mut [usize; 4],
    ) {
        let (id, position) = (self.next_tile(), self.positions[open].get());
        let (mut across, first) = ([S::Id::of(0); 16], S::Id::of(base));
        for (ours, index) in across.iter_mut().zip(face.across) {
            *ours = Int::of(first.get() + usize::from(index));
        }
        self.across.items_mut()[self.tiles] = across;
        self.tiles += 1;
        self.faces[id] = index as u16;
        self.bases[id] = Int::of(base);
        self.positions[id] = Int::of(position);
        self.needs[id] = std::mem::take(&mut self.needs[open]);
        self.frontier.forget(open);
        self.spare[self.open - 1] = Int::of(open);

        let offset = position.wrapping_sub(Self::CORNER);
        let (x, y) = (offset & Self::X_MASK, offset >> Self::SHIFT);
        if x > 2 * Self::REACH || y > 2 * Self::REACH || self.sprawled {
            self.surround_far(id, face, position, beside);
        } else {
            let hash = (y + 1) * S::ROW + x + 1;
            self.surround(id, face, (position, hash), beside, |_, _, hash| hash);
        }
    }

    #[cold]
    #[inline(never)]
    fn surround_far(&mut self, id: usize, face: &Face, position: usize, beside: &mut [usize; 4]) {
        self.sprawled = true;
        self.surround(id, face, (position, Self::hash(position)), beside, Self::slot);
    }

    /// Enters a filled cell in the hash table and tells its neighbours, which become open cells
    /// if they are new. That cannot be predicted, so nothing here branches on it.
    #[inline(always)]
    fn surround(
        &mut self,
        id: usize,
        face: &Face,
        (position, hash): (usize, usize),
        beside: &mut [usize; 4],
        slot_of: impl Fn(&Self, usize, usize) -> usize,
    ) {
        let slot = slot_of(self, position, hash);
        self.slots[slot] = Int::of(id);
        let mut open = self.open - 1;
        for (side, beside) in beside.iter_mut().enumerate() {
            let (dx, dy) = Side::from_index(side).step();
            let position = Self::step(position, dx, dy);
            let hash = hash.wrapping_add_signed(dy as isize * S::ROW as isize + dx as isize);
            let slot = slot_of(self, position, hash);
            let known = self.slots[slot].get();
            let id = select_unpredictable(known == 0, self.spare[open].get(), known);
            open += usize::from(known == 0);
            (self.slots[slot], *beside) = (Int::of(id), known);
            self.positions[id] = Int::of(position);
            self.needs[id] |= face.asks[side];
            self.frontier.note(id, (side + 2) % 4, face.edges[side]);
        }
        (self.open, self.most_open) = (open, open.max(self.most_open));
    }

    /// The id that the next cell to be filled gets.
    #[inline(always)]
    pub fn next_tile(&self) -> usize {
        S::FIRST_TILE + self.tiles
    }

    /// How many words of 64 ids may hold open cells.
    #[inline(always)]
    pub fn word_count(&self) -> usize {
        (self.most_open - 1) / 64 + 1
    }

    /// The empty cells beside a tile.
    pub fn open_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.word_count()).flat_map(|word| ones(self.frontier.open(word)).from(word * 64))
    }

    /// The id of a cell, or 0 if no tile is on or beside it.
    #[inline(always)]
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
        id >= S::FIRST_TILE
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

    /// The segment of a filled cell that meets a port of its neighbour.
    #[inline(always)]
    pub fn across(&self, id: usize, port: usize) -> usize {
        self.across.items()[id - S::FIRST_TILE][port].get()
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
