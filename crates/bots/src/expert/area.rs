//! Sets of cells, and the open cells of a position.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use carcassonne::{Cell, Side};

/// Cells, folded onto a 16 by 16 torus. On a wider board two areas may seem to meet when they do
/// not, so only what is a hint or a reason to look again goes by them.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Area([u64; 4]);

/// The first cell of each of a word's four rows.
const FIRST_COLUMN: u64 = 0x0001_0001_0001_0001;

impl Area {
    pub const CELLS: usize = 256;

    /// A cell's place on the torus.
    #[inline(always)]
    pub fn place(cell: Cell) -> usize {
        ((cell.y & 15) << 4 | (cell.x & 15)) as usize
    }

    #[inline(always)]
    pub fn of(cell: Cell) -> Self {
        let place = Self::place(cell);
        Self(std::array::from_fn(|word| u64::from(word == place / 64) << (place % 64)))
    }

    /// A cell and the four beside it: all whose surroundings change when it is filled.
    #[inline(always)]
    pub fn around(cell: Cell) -> Self {
        Side::ALL.iter().fold(Self::of(cell), |area, &side| area | Self::of(cell.neighbour(side)))
    }

    /// With the cells beside it.
    #[inline(always)]
    pub fn grown(self) -> Self {
        let last_column = FIRST_COLUMN << 15;
        Self(std::array::from_fn(|index| {
            let [word, next, previous] = [0, 1, 3].map(|step| self.0[(index + step) % 4]);
            let east = word << 1 & !FIRST_COLUMN | word >> 15 & FIRST_COLUMN;
            let west = word >> 1 & !last_column | word << 15 & last_column;
            word | east | west | word << 16 | previous >> 48 | word >> 16 | next << 48
        }))
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        (0..4).fold(0, |any, word| any | self.0[word] & other.0[word]) != 0
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Visits the [`Self::place`] of each cell.
    #[inline(always)]
    pub fn for_each_place(self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(index * 64 + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }
}

impl BitOr for Area {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitOrAssign for Area {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for Area {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Sub for Area {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

/// The cells of a position by how easily a tile goes there.
#[derive(Clone, Copy, Default)]
pub struct Frontier {
    /// Those with a tile, or beside one.
    pub reached: Area,
    /// The open ones that some unseen tile fits.
    pub live: Area,
    /// Those that many fit.
    pub easy: Area,
}

impl Frontier {
    /// The share of the unseen tiles that fit an easy cell.
    const EASY: f32 = 0.2;

    /// Notes a cell that has a tile or a neighbour, with the chance that the next tile can go there.
    #[inline(always)]
    pub fn note(&mut self, cell: Cell, chance: f32) {
        let area = Area::of(cell);
        self.reached |= area;
        self.live = if chance > 0.0 { self.live | area } else { self.live - area };
        self.easy = if chance > Self::EASY { self.easy | area } else { self.easy - area };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_grows_into_its_neighbours_across_every_seam() {
        for (x, y) in (-17..17).flat_map(|x| (-17..17).map(move |y| (x, y))) {
            let cell = Cell::new(x, y);
            assert!(Area::of(cell).grown() == Area::around(cell), "{cell}");
            assert_eq!(Area::around(cell).count(), 5);
        }
    }
}
