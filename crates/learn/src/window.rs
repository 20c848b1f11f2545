//! The part of the table that planes show.

use carcassonne::{Cell, Placement};

use crate::LearnError;
use crate::frame::OpenCells;

/// The square of the table that the planes show, with the board in its middle.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub corner: Cell,
    pub size: usize,
}

impl Window {
    /// The window around these open cells, which enclose every tile.
    pub fn around(open: &OpenCells, size: usize) -> Result<Self, LearnError> {
        let span = |along: fn(Cell) -> i32| {
            let ends = (i32::MAX, i32::MIN);
            let (min, max) = open.iter().map(along).fold(ends, |(a, b), v| (a.min(v), b.max(v)));
            (min, max.abs_diff(min) as usize + 1)
        };
        let ((west, width), (north, height)) = (span(|cell| cell.x), span(|cell| cell.y));
        let needed = width.max(height);
        if needed > size {
            return Err(LearnError::BoardTooLarge { needed, size });
        }
        let margin = |length: usize| ((size - length) / 2) as i32;
        Ok(Self { corner: Cell::new(west - margin(width), north - margin(height)), size })
    }

    /// Where a cell of the window lies in a plane.
    pub fn index(self, cell: Cell) -> usize {
        (cell.y - self.corner.y) as usize * self.size + (cell.x - self.corner.x) as usize
    }

    /// Where a cell of the window lies in one of several planes.
    pub fn entry(self, plane: usize, cell: Cell) -> usize {
        plane * self.size * self.size + self.index(cell)
    }

    /// The inverse of [`Self::entry`].
    pub fn cell_and_plane(self, index: usize) -> (Cell, usize) {
        let (row, column) = (index / self.size % self.size, index % self.size);
        let cell = Cell::new(self.corner.x + column as i32, self.corner.y + row as i32);
        (cell, index / (self.size * self.size))
    }

    /// Where a placement lies in four planes, one for each rotation.
    pub fn placement(self, placement: Placement) -> usize {
        self.entry(placement.rotation.index(), placement.cell)
    }
}
