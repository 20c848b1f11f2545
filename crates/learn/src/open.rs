//! The open cells in the order of their rows.

use carcassonne::{Cell, Rotation, State};

/// The open cells of the turned table by `y` and then `x`, each packed into a number that sorts so.
pub(crate) struct OpenCells(Vec<i32>);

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
    pub fn with_capacity(cells: usize) -> Self {
        Self(Vec::with_capacity(cells))
    }

    pub fn of(state: &State, turn: Rotation) -> Self {
        let mut keys: Vec<i32> = state.open_cells().iter().map(|c| key(c.rotated(turn))).collect();
        keys.sort_unstable();
        Self(keys)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().copied().map(cell)
    }

    pub fn get(&self, row: usize) -> Cell {
        cell(self.0[row])
    }

    /// The row of a cell, or where it would go.
    #[inline]
    pub fn find(&self, cell: Cell) -> Result<usize, usize> {
        self.0.binary_search(&key(cell))
    }

    /// Like [`Self::find`], and quicker if the cell is at the row `hint` or soon after it.
    #[inline]
    pub fn find_from(&self, hint: usize, cell: Cell) -> Option<usize> {
        let near = self.0.get(hint..).unwrap_or_default().iter().position(|&k| k == key(cell));
        near.map(|ahead| hint + ahead).or_else(|| self.find(cell).ok())
    }

    pub fn insert(&mut self, row: usize, cell: Cell) {
        self.0.insert(row, key(cell));
    }

    pub fn remove(&mut self, row: usize) {
        self.0.remove(row);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
