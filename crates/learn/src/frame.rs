//! The table as an observation shows it, and its open cells in the order of their rows.

use carcassonne::{Cell, Location, Rotation, Spot, State};

/// Coordinates that count from the first tile and turn with the table. So a position that was set
/// up far from (0, 0) has numbers as small as any other's.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub origin: Cell,
    pub rotation: Rotation,
}

impl Frame {
    pub fn of(state: &State, rotation: Rotation) -> Self {
        Self { origin: state.tiles().next().map_or(Cell::ORIGIN, |first| first.cell), rotation }
    }

    /// From the game's coordinates.
    #[inline]
    pub fn show(self, cell: Cell) -> Cell {
        Cell::new(cell.x - self.origin.x, cell.y - self.origin.y).rotated(self.rotation)
    }

    /// The usual name of a segment on the turned table, if there is such a segment.
    #[inline]
    pub fn spot(self, state: &State, Location { cell, spot }: Location) -> Option<Spot> {
        let placed = state.tile_at(cell)?;
        Some(placed.design.segment(placed.rotation, spot)?.rotated(self.rotation).spot())
    }

    /// To the game's coordinates.
    #[inline]
    pub fn locate(self, shown: Cell) -> Cell {
        let Cell { x, y } = shown.rotated(self.rotation.inverse());
        Cell::new(x + self.origin.x, y + self.origin.y)
    }
}

/// The open cells as a frame shows them, by `y` and then `x`.
#[derive(Clone)]
pub(crate) struct OpenCells {
    pub frame: Frame,
    /// Each cell packed into a number that sorts so.
    keys: Vec<i32>,
}

const BIAS: i32 = 1 << 15;

#[inline]
fn key(cell: Cell) -> i32 {
    (cell.y << 16) + cell.x + BIAS
}

#[inline]
fn cell(key: i32) -> Cell {
    Cell::new((key & 0xffff) - BIAS, key >> 16)
}

impl OpenCells {
    pub fn none(rotation: Rotation, capacity: usize) -> Self {
        Self { frame: Frame { origin: Cell::ORIGIN, rotation }, keys: Vec::with_capacity(capacity) }
    }

    pub fn of(state: &State, rotation: Rotation) -> Self {
        let frame = Frame::of(state, rotation);
        let mut keys: Vec<i32> = state.open_cells().iter().map(|&c| key(frame.show(c))).collect();
        keys.sort_unstable();
        Self { frame, keys }
    }

    pub fn len(&self) -> usize {
        self.keys.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        self.keys.iter().copied().map(cell)
    }

    pub fn get(&self, row: usize) -> Cell {
        cell(self.keys[row])
    }

    /// The row of a cell, or where it would go.
    #[inline]
    pub fn find(&self, cell: Cell) -> Result<usize, usize> {
        self.keys.binary_search(&key(cell))
    }

    /// Like [`Self::find`], and quicker if the cell is at the row `hint` or soon after it.
    #[inline]
    pub fn find_from(&self, hint: usize, cell: Cell) -> Option<usize> {
        let near = self.keys.get(hint..).unwrap_or_default().iter().position(|&k| k == key(cell));
        near.map(|ahead| hint + ahead).or_else(|| self.find(cell).ok())
    }

    pub fn insert(&mut self, row: usize, cell: Cell) {
        self.keys.insert(row, key(cell));
    }

    pub fn remove(&mut self, row: usize) {
        self.keys.remove(row);
    }

    pub fn clear(&mut self) {
        self.keys.clear();
    }
}
