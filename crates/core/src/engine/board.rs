//! The cells of the table: where they lie, which are filled, and what their neighbours show.
//!
//! An empty cell beside a tile is *open*, and has one of the low ids. When it is filled it gets
//! the next of the high ids for good, and its low id is used again. So the open cells stay
//! packed into a word or two of bits. [`NOWHERE`] stands for every other cell.
//!
//! A *point* is a cell's coordinates in one integer: `y` above `x`, each counted from the first
//! tile and biased to be positive.

use std::hint::select_unpredictable;

use super::frontier::Frontier;
use super::size::{Narrow, Size};
use super::store::Store;
use crate::bits::ones;
use crate::ids::{CellId, FaceId, Int, Packed, SegmentId};
use crate::tile::{Face, PORTS, Ports};
use crate::{Cell, Side, Terrain};

/// Any cell with no tile on it or beside it. In the hash table it marks a free slot.
pub(crate) const NOWHERE: CellId = CellId(0);
/// The only open cell of an empty board.
pub(crate) const FIRST_CELL: CellId = CellId(1);

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(crate) struct Board<S: Size> {
    pub frontier: Frontier<S>,
    /// From `ids_in_use` on, the low ids that are free, as a stack.
    free_ids: S::Long<Narrow<S, CellId>>,
    /// Cell ids, hashed by point. The hash lays the table on a torus, so cells collide only when
    /// they lie far apart.
    slots: S::PerSlot<Narrow<S, CellId>>,
    points: S::PerCell<S::Wide>,
    /// The ports that the neighbours ask for. It goes on being updated once the cell is filled.
    asked: S::PerCell<Ports>,
    /// These two are for filled cells only, whose ids wrap round into them without colliding.
    faces: S::PerTile<Packed<u16, FaceId>>,
    first_segments: S::PerTile<Narrow<S, SegmentId>>,
    /// In the order of placing, the segments that meet each port of a neighbour.
    across: S::PerTileExactly<[Narrow<S, SegmentId>; PORTS]>,
    tiles: usize,
    /// How many low ids are in use, [`NOWHERE`] among them, and the most that ever were.
    ids_in_use: usize,
    most_ids: usize,
    /// Where the first tile lies.
    origin: Cell,
    /// The width of the square in which no cells collide in the hash table, or 0 once a tile lies
    /// outside it.
    safe_width: usize,
}

impl<S: Size> Board<S> {
    const SHIFT: u32 = S::Int::BITS;
    const BIAS: usize = 1 << (Self::SHIFT - 1);
    const X_MASK: usize = (1 << Self::SHIFT) - 1;
    /// No cell with an id lies further from the first tile.
    const FARTHEST: usize = if Self::BIAS < 512 { Self::BIAS } else { 512 };
    /// After a collision, the search goes on at the far side of the torus.
    const PROBE: usize = (2 * S::CELLS + S::ROW / 2) | 1;
    /// No cells collide while every tile is within so many steps of the first, in `x` and in `y`.
    const REACH: usize = (S::ROW - 3) / 2;
    /// The north-west corner of that square. Its cells hash to slots that need no wrapping.
    const CORNER: usize = (Self::BIAS - Self::REACH) * (Self::X_MASK + 2);

    /// An empty board, on which only [`FIRST_CELL`] is open. It lies at `origin`.
    pub fn new(origin: Cell) -> Self {
        let mut board = Self {
            frontier: Frontier::new(),
            free_ids: S::Long::counting::<CellId>(),
            slots: Store::filled(NOWHERE.into()),
            points: Store::filled(Int::of(0)),
            asked: Store::filled(Ports::NONE),
            faces: Store::filled(Packed::default()),
            first_segments: Store::filled(Packed::default()),
            across: Store::filled([Packed::default(); PORTS]),
            tiles: 0,
            ids_in_use: FIRST_CELL.0 + 1,
            most_ids: FIRST_CELL.0 + 1,
            origin,
            safe_width: 2 * Self::REACH + 1,
        };
        let point = Self::BIAS << Self::SHIFT | Self::BIAS;
        board.points[FIRST_CELL] = Int::of(point);
        *board.slots.wrapped_mut(Self::hash(point)) = FIRST_CELL.into();
        board
    }

    #[inline(always)]
    pub fn copy_from(&mut self, source: &Self) {
        #[rustfmt::skip]
        let Self {
            frontier, free_ids, slots, points, asked, faces, first_segments, across, tiles,
            ids_in_use, most_ids, origin, safe_width,
        } = self;
        // These are not written afresh when a cell gets its id, so every free id must be reset.
        let touched = source.most_ids.max(*most_ids);
        frontier.copy_from(&source.frontier, touched);
        asked.copy_prefix(&source.asked, touched);
        free_ids.copy_prefix(&source.free_ids, touched);
        points.copy_prefix(&source.points, source.most_ids);
        asked.copy_run(&source.asked, S::FIRST_FILLED, source.tiles);
        points.copy_run(&source.points, S::FIRST_FILLED, source.tiles);
        faces.copy_run(&source.faces, S::FIRST_FILLED, source.tiles);
        first_segments.copy_run(&source.first_segments, S::FIRST_FILLED, source.tiles);
        across.copy_prefix(&source.across, source.tiles);
        *slots = source.slots;
        (*tiles, *origin, *safe_width) = (source.tiles, source.origin, source.safe_width);
        (*ids_in_use, *most_ids) = (source.ids_in_use, source.most_ids);
    }

    /// Linear in `x` and `y`, so a neighbour's hash is this one plus a constant.
    #[inline(always)]
    fn hash(point: usize) -> usize {
        let plain = |point| (point >> Self::SHIFT) * S::ROW + (point & Self::X_MASK);
        plain(point).wrapping_sub(plain(Self::CORNER)).wrapping_add(S::ROW + 1)
    }

    #[inline(always)]
    fn step(point: usize, dx: i32, dy: i32) -> usize {
        point.wrapping_add_signed(((dy as isize) << Self::SHIFT) + dx as isize)
    }

    /// The slot that holds the point, or the free one where it belongs. There always is one,
    /// since the table has four slots for each id.
    #[inline(always)]
    fn probe(&self, point: usize, mut slot: usize) -> usize {
        loop {
            let id = self.slots.wrapped(slot).get();
            if (id == NOWHERE) | (self.points[id].get() == point) {
                return slot;
            }
            slot = slot.wrapping_add(Self::PROBE);
        }
    }

    #[inline(always)]
    fn id_at(&self, point: usize) -> CellId {
        self.slots.wrapped(self.probe(point, Self::hash(point))).get()
    }

    /// Puts a tile on an open cell, which then has the id that [`Self::next_filled`] gave.
    /// Writes the ids that the cells on its four sides had before to `neighbours`: to copy them
    /// there afterwards would stall the processor.
    #[inline(always)]
    pub fn fill(
        &mut self,
        empty_cell: CellId,
        face: &Face,
        face_id: FaceId,
        first_segment: SegmentId,
        neighbours: &mut [CellId; 4],
    ) {
        debug_assert!(empty_cell != NOWHERE && !self.is_filled(empty_cell));
        let (id, point) = (self.next_filled(), self.points[empty_cell].get());
        let first_segment = Narrow::<S, _>::from(first_segment);
        let mut across = [first_segment; PORTS];
        for (segment, index) in across.iter_mut().zip(face.across) {
            *segment = segment.plus(index);
        }
        self.across.items_mut()[self.tiles] = across;
        self.tiles += 1;
        *self.faces.wrapped_mut(id.0) = face_id.into();
        *self.first_segments.wrapped_mut(id.0) = first_segment;
        self.points[id] = Int::of(point);
        self.asked[id] = std::mem::replace(&mut self.asked[empty_cell], Ports::NONE);
        self.frontier.forget(empty_cell);
        self.free_ids[self.ids_in_use - 1] = empty_cell.into();

        let offset = point.wrapping_sub(Self::CORNER);
        let (x, y) = (offset & Self::X_MASK, offset >> Self::SHIFT);
        if x.max(y) >= self.safe_width {
            self.surround_far(id, face, point, neighbours);
        } else {
            // Nothing collides this near the first tile, so each hash is its own slot.
            let hash = (y + 1) * S::ROW + x + 1;
            self.surround(id, face, (point, hash), neighbours, |_, _, hash| hash);
        }
    }

    #[cold]
    #[inline(never)]
    fn surround_far(&mut self, id: CellId, face: &Face, point: usize, found: &mut [CellId; 4]) {
        self.safe_width = 0;
        self.surround(id, face, (point, Self::hash(point)), found, Self::probe);
    }

    /// Enters a filled cell in the hash table and tells its neighbours, which become open cells
    /// if they are new. That cannot be predicted, so nothing here branches on it.
    #[inline(always)]
    fn surround(
        &mut self,
        id: CellId,
        face: &Face,
        (point, hash): (usize, usize),
        found: &mut [CellId; 4],
        slot_of: impl Fn(&Self, usize, usize) -> usize,
    ) {
        let slot = slot_of(self, point, hash);
        *self.slots.wrapped_mut(slot) = id.into();
        // `fill` has just freed one id.
        let mut ids_in_use = self.ids_in_use - 1;
        for (side, found) in found.iter_mut().enumerate() {
            let side = Side::from_index(side);
            let (dx, dy) = side.step();
            let point = Self::step(point, dx, dy);
            let hash = hash.wrapping_add_signed(dy as isize * S::ROW as isize + dx as isize);
            let slot = slot_of(self, point, hash);
            let known = self.slots.wrapped(slot).get();
            let is_new = known == NOWHERE;
            let id = select_unpredictable(is_new, self.free_ids[ids_in_use].get(), known);
            ids_in_use += usize::from(is_new);
            (*self.slots.wrapped_mut(slot), *found) = (id.into(), known);
            self.points[id] = Int::of(point);
            self.asked[id] |= face.asks[side.index()];
            self.frontier.note(id, side.opposite(), face.edges[side.index()]);
        }
        debug_assert!(ids_in_use <= S::FIRST_FILLED);
        (self.ids_in_use, self.most_ids) = (ids_in_use, ids_in_use.max(self.most_ids));
    }

    /// Gives a tile another face, which differs only on these sides. They must face empty cells.
    pub fn replace(&mut self, id: CellId, face: &Face, face_id: FaceId, sides: [Side; 2]) {
        *self.faces.wrapped_mut(id.0) = face_id.into();
        let first = *self.first_segments.wrapped(id.0);
        self.across.items_mut()[id.0 - S::FIRST_FILLED] =
            face.across.map(|index| first.plus(index));
        for side in sides {
            let beyond = self.neighbour(id, side);
            debug_assert!(!self.is_filled(beyond));
            self.asked[beyond] = self.asked[beyond].without(side.opposite());
            self.asked[beyond] |= face.asks[side.index()];
            self.frontier.note_again(beyond, side.opposite(), face.edges[side.index()]);
        }
    }

    /// The id that the next cell to be filled gets.
    #[inline(always)]
    pub fn next_filled(&self) -> CellId {
        CellId(S::FIRST_FILLED + self.tiles)
    }

    /// The cell of the tile that was placed after so many others.
    #[inline(always)]
    pub fn nth_filled(&self, tiles_before: usize) -> CellId {
        debug_assert!(tiles_before < self.tiles);
        CellId(S::FIRST_FILLED + tiles_before)
    }

    /// The filled cells, in the order of placing.
    #[inline(always)]
    pub fn filled_cells(&self) -> impl DoubleEndedIterator<Item = CellId> + use<S> {
        (S::FIRST_FILLED..self.next_filled().0).map(CellId)
    }

    /// How many words of 64 ids may hold open cells.
    #[inline(always)]
    pub fn word_count(&self) -> usize {
        (self.most_ids - 1) / 64 + 1
    }

    #[inline(always)]
    pub fn needs_one_word(&self) -> bool {
        self.most_ids <= 64
    }

    /// The empty cells beside a tile.
    pub fn open_cells(&self) -> impl Iterator<Item = CellId> {
        let in_word = |word| ones(self.frontier.open(word)).map(move |bit| CellId(word * 64 + bit));
        (0..self.word_count()).flat_map(in_word)
    }

    #[inline(always)]
    pub fn id(&self, cell: Cell) -> CellId {
        let offsets = [cell.x.wrapping_sub(self.origin.x), cell.y.wrapping_sub(self.origin.y)];
        let [x, y] = offsets.map(|offset| (offset as u32).wrapping_add(Self::BIAS as u32) as usize);
        if (x | y) > Self::X_MASK { NOWHERE } else { self.id_at(y << Self::SHIFT | x) }
    }

    /// The id of a cell that has a tile.
    #[inline(always)]
    pub fn filled_id(&self, cell: Cell) -> Option<CellId> {
        Some(self.id(cell)).filter(|&id| self.is_filled(id))
    }

    /// The id of the cell across one side.
    #[inline(always)]
    pub fn neighbour(&self, id: CellId, side: Side) -> CellId {
        let (dx, dy) = side.step();
        self.nearby(id, dx, dy)
    }

    /// The id of the cell at an offset of at most a few cells.
    #[inline(always)]
    pub fn nearby(&self, id: CellId, dx: i32, dy: i32) -> CellId {
        self.id_at(Self::step(self.points[id].get(), dx, dy))
    }

    /// The ids of a cell and the eight around it.
    #[inline]
    pub fn block(&self, id: CellId) -> impl Iterator<Item = CellId> + Clone {
        (0..9).map(move |n| self.nearby(id, n % 3 - 1, n / 3 - 1))
    }

    /// Those of them that have a tile.
    #[inline]
    pub fn filled_block(&self, id: CellId) -> impl Iterator<Item = CellId> + Clone {
        self.block(id).filter(|&id| self.is_filled(id))
    }

    #[inline(always)]
    pub fn cell(&self, id: CellId) -> Cell {
        let (dx, dy) = self.offset(id);
        self.origin.offset(dx, dy)
    }

    /// A number below 2²⁷ that sorts as the cell does.
    #[inline(always)]
    pub fn key(&self, id: CellId) -> i32 {
        (self.points[id].get() - (Self::BIAS - Self::FARTHEST) * (Self::X_MASK + 2)) as i32
    }

    /// The way back, as a function that reads nothing more from the board.
    #[inline(always)]
    pub fn cell_of_key(&self) -> impl Fn(i32) -> Cell + Copy + use<S> {
        let corner = self.origin.offset(-(Self::FARTHEST as i32), -(Self::FARTHEST as i32));
        move |key| corner.offset(key & Self::X_MASK as i32, key >> Self::SHIFT)
    }

    /// How far a cell lies from the first tile.
    #[inline(always)]
    pub fn offset(&self, id: CellId) -> (i32, i32) {
        let point = self.points[id].get();
        let unbias = |value: usize| value as i32 - Self::BIAS as i32;
        (unbias(point & Self::X_MASK), unbias(point >> Self::SHIFT))
    }

    #[inline(always)]
    pub fn origin(&self) -> Cell {
        self.origin
    }

    #[inline(always)]
    pub fn is_filled(&self, id: CellId) -> bool {
        id.0 >= S::FIRST_FILLED
    }

    #[inline(always)]
    pub fn face(&self, id: CellId) -> FaceId {
        debug_assert!(self.is_filled(id));
        self.faces.wrapped(id.0).get()
    }

    #[inline(always)]
    pub fn first_segment(&self, id: CellId) -> SegmentId {
        debug_assert!(self.is_filled(id));
        self.first_segments.wrapped(id.0).get()
    }

    /// The segment of a filled cell that meets a port of its neighbour.
    #[inline(always)]
    pub fn across(&self, id: CellId, port: usize) -> SegmentId {
        self.across.items()[id.0 - S::FIRST_FILLED][port].get()
    }

    /// The ports at which the cell meets a tile.
    #[inline(always)]
    pub fn ports(&self, id: CellId) -> Ports {
        self.asked[id]
    }

    /// What the tiles on the four sides show.
    #[inline]
    pub fn neighbours(&self, id: CellId) -> [Option<Terrain>; 4] {
        self.asked[id].terrains()
    }

    /// A bit for each side that has no tile beside it.
    #[inline]
    pub fn bare_sides(&self, id: CellId) -> u8 {
        self.asked[id].bare_sides()
    }

    /// How many of the eight cells around a filled one are empty.
    pub fn empty_around(&self, id: CellId) -> usize {
        let point = self.points[id].get();
        let empty = |(dx, dy)| !self.is_filled(self.id_at(Self::step(point, dx, dy)));
        let corners = [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|step| usize::from(empty(step)));
        self.bare_sides(id).count_ones() as usize + corners.iter().sum::<usize>()
    }

    /// Whether two cells are the same, or share a side or a corner.
    #[inline(always)]
    pub fn touch(&self, a: CellId, b: CellId) -> bool {
        // Both differences plus one, in one subtraction. Below -1 they wrap to large numbers.
        let gap = Self::step(self.points[a].get().wrapping_sub(self.points[b].get()), 1, 1);
        (gap & Self::X_MASK <= 2) & (gap >> Self::SHIFT <= 2)
    }
}
