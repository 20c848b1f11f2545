//! The cells of the table: which are filled, which are open, and what fits where.
//!
//! A cell gets an id when a tile is first placed on or beside it, and keeps it. Id 0 stands for
//! every other cell.

use super::size::{Int, Size, Store};
use crate::rules::Kind;
use crate::tile::{Face, port_bits};
use crate::{Cell, Side, Terrain};

const EMPTY: u16 = u16::MAX;

/// Bit sets over 64 consecutive cell ids.
#[derive(Clone, Copy)]
struct Word {
    /// By terrain and side: the cells whose neighbour on that side shows another terrain.
    forbids: [[u64; 4]; 4],
    /// The empty cells beside a tile.
    open: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct Board<S: Size> {
    words: S::PerWord<Word>,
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
            words: Store::filled(Word { forbids: [[0; 4]; 4], open: 0 }),
            slots: Store::filled(Int::of(0)),
            positions: Store::filled(Int::of(0)),
            needs: Store::filled(0),
            faces: Store::filled(EMPTY),
            bases: Store::filled(Int::of(0)),
            count: Self::ORIGIN,
        };
        let origin = Self::BIAS << Self::SHIFT | Self::BIAS;
        board.reach(origin, Self::hash(origin));
        board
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
    fn reach(&mut self, position: usize, mut slot: usize) -> usize {
        let fresh = self.count;
        self.positions[fresh] = Int::of(position);
        loop {
            let known = self.slots[slot].get();
            let id = std::hint::select_unpredictable(known == 0, fresh, known);
            if self.positions[id].get() == position {
                self.slots[slot] = Int::of(id);
                self.count = fresh + usize::from(known == 0);
                self.words[id / 64].open |= u64::from(known == 0) << (id % 64);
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
        self.words[id / 64].open &= !(1 << (id % 64));
        let position = self.positions[id].get();
        [
            self.show(position, face, Side::North),
            self.show(position, face, Side::East),
            self.show(position, face, Side::South),
            self.show(position, face, Side::West),
        ]
    }

    /// Tells the cell across one side what the new tile shows there.
    #[inline(always)]
    fn show(&mut self, position: usize, face: &Face, side: Side) -> usize {
        let (dx, dy) = side.step();
        let slot =
            Self::hash(position).wrapping_add_signed(dy as isize * S::ROW as isize + dx as isize);
        let id = self.reach(Self::step(position, dx, dy), slot);
        self.needs[id] |= face.asks[side.index()];
        let (shown, word) = (face.edges[side.index()] as usize, &mut self.words[id / 64]);
        for other in 1..4 {
            word.forbids[shown ^ other][side.opposite().index()] |= 1 << (id % 64);
        }
        id
    }

    /// How many words of 64 ids are in use.
    #[inline(always)]
    pub fn word_count(&self) -> usize {
        self.count.div_ceil(64)
    }

    /// For each distinct rotation, the open cells of one word where all the tile's sides match.
    #[inline(always)]
    pub fn matching(&self, word: usize, kind: &Kind) -> [u64; 4] {
        let word = &self.words[word];
        let [n, e, s, w] = kind.edges.map(|terrain| &word.forbids[terrain as usize]);
        std::array::from_fn(|r| {
            let clash = n[r] | e[(r + 1) % 4] | s[(r + 2) % 4] | w[(r + 3) % 4];
            word.open & kind.distinct[r] & !clash
        })
    }

    pub fn open_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.word_count())
            .flat_map(|word| crate::bits::ones(self.words[word].open).map(move |i| word * 64 + i))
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
        self.faces[id] != EMPTY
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
        std::array::from_fn(|side| SHOWN[usize::from(self.needs[id] >> (4 * side)) % 8])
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
