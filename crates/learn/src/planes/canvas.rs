//! Drawing on the planes.

use carcassonne::{Cell, PlacedTile, Side};

use super::{LINK, LINKS, MARK, MARKS, TERRAIN, TERRAINS, TILE};
use crate::frame::Frame;
use crate::window::Window;

/// Planes that are being drawn.
pub(super) struct Canvas<'a> {
    pub planes: &'a mut [i16],
    pub window: Window,
    pub frame: Frame,
    /// The entries that are to be wiped before the next position is drawn.
    pub passing: &'a mut Vec<u32>,
}

impl Canvas<'_> {
    /// An entry for this position only.
    #[inline]
    pub fn entry(&mut self, index: usize) -> &mut i16 {
        self.passing.push(index as u32);
        &mut self.planes[index]
    }

    /// The same for a cell that is given as the game has it.
    #[inline]
    pub fn at(&mut self, plane: usize, cell: Cell) -> &mut i16 {
        self.entry(self.window.entry(plane, self.frame.show(cell)))
    }

    /// Draws what is printed on a tile and any bridge, for good, and gives its place in a plane.
    pub fn tile(&mut self, placed: PlacedTile<'_>) -> usize {
        let at = self.window.index(self.frame.show(placed.cell));
        let area = self.window.size * self.window.size;
        let mut set = |plane: usize| self.planes[plane * area + at] = 1;
        set(TILE);
        let rotation = self.frame.rotation;
        for (side, edge) in Side::ALL.iter().zip(placed.edges()) {
            if let Some(terrain) = TERRAINS.iter().position(|&terrain| terrain == edge) {
                set(TERRAIN + 4 * terrain + side.rotated(rotation).index());
            }
        }
        for segment in placed.segments().iter().map(|segment| segment.rotated(rotation)) {
            let sides = segment.sides().fold(0, |bits, side| bits | 1 << side.index());
            for (link, (a, b)) in LINKS.into_iter().enumerate() {
                if sides >> a & sides >> b & 1 == 1 {
                    set(LINK + link);
                }
            }
            for (mark, (_, is_shown)) in MARKS.into_iter().enumerate() {
                if is_shown(segment) {
                    set(MARK + mark);
                }
            }
        }
        at
    }
}
