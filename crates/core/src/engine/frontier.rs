//! What fits on the open cells, as bit sets over their ids.

use super::size::Size;
use super::store::Store;
use crate::ids::CellId;
use crate::{Side, Terrain};

/// Bit sets of 64 cells, by side and terrain: those whose neighbour on that side shows another
/// terrain. In the river's place, which few tiles ask for, are those that have any neighbour there.
/// One side's sets are written as a vector and read one at a time.
type Forbids = [[u64; 4]; 4];

const BESIDE: usize = Terrain::River as usize;

/// For each terrain that a tile can show, all ones for each set that its neighbour then joins.
/// The last row is never read. Without it the compiler sees a constant column, and pieces each
/// vector together instead of loading it.
const CLASHES: [[u64; 4]; 5] = [[0, !0, !0, !0], [!0, 0, !0, !0], [!0, !0, 0, !0], [!0; 4], [0; 4]];

/// Each bit of a word. A vector is filled from here in one step, and from a shift in three.
const BITS: [u64; 64] = {
    let (mut bits, mut i) = ([0; 64], 0);
    while i < 64 {
        bits[i] = 1 << i;
        i += 1;
    }
    bits
};

#[derive(Clone, Copy)]
pub(crate) struct Frontier<S: Size>(S::PerWord<Forbids>);

impl<S: Size> Frontier<S> {
    pub fn new() -> Self {
        let (mut words, shared): (S::PerWord<_>, _) =
            (Store::filled([[0; 4]; 4]), S::FIRST_FILLED / 64);
        // The filled cells that share a word with open ones fit nothing.
        words[shared] = [[Self::filled(shared); 4]; 4];
        Self(words)
    }

    /// Copies the sets of at least so many ids.
    #[inline(always)]
    pub fn copy_from(&mut self, source: &Self, ids: usize) {
        self.0.copy_prefix(&source.0, ids.div_ceil(64));
    }

    /// Notes what a cell's neighbour on one side shows. The cell may be a filled one.
    #[inline(always)]
    pub fn note(&mut self, CellId(id): CellId, side: Side, shown: Terrain) {
        let (bit, clashes, side) = (BITS[id % 64], CLASHES[shown as usize], side.index());
        let before = self.0[id / 64][side];
        let set = |terrain: usize| before[terrain] | clashes[terrain] & bit;
        self.0[id / 64][side] = [set(0), set(1), set(2), set(3)];
    }

    /// The same for a side that showed something else before.
    pub fn note_again(&mut self, cell: CellId, side: Side, shown: Terrain) {
        self.0[cell.0 / 64][side.index()].iter_mut().for_each(|cells| *cells &= !BITS[cell.0 % 64]);
        self.note(cell, side, shown);
    }

    /// The cells of a word that have a neighbour on one side.
    #[inline]
    pub fn beside(&self, word: usize, side: Side) -> u64 {
        self.0[word][side.index()][BESIDE]
    }

    /// Clears an id for another cell.
    #[inline(always)]
    pub fn forget(&mut self, CellId(id): CellId) {
        let bit = BITS[id % 64];
        self.0[id / 64].as_flattened_mut().iter_mut().for_each(|cells| *cells &= !bit);
    }

    /// For each rotation, the `allowed` open cells of one word where all the sides of a tile
    /// without a river match.
    #[inline(always)]
    pub fn matching(&self, word: usize, edges: &[Terrain; 4], allowed: &[u64; 4]) -> [u64; 4] {
        fitting(&self.0[word], self.reached(word), edges, allowed)
    }

    /// The same for any tile.
    #[inline(always)]
    pub fn matching_any(&self, word: usize, edges: &[Terrain; 4], allowed: &[u64; 4]) -> [u64; 4] {
        if edges.contains(&Terrain::River) {
            self.matching_river(word, edges, allowed)
        } else {
            self.matching(word, edges, allowed)
        }
    }

    #[inline(never)]
    fn matching_river(&self, word: usize, edges: &[Terrain; 4], allowed: &[u64; 4]) -> [u64; 4] {
        // Only a river forbids all three other terrains.
        let forbids = self.0[word].map(|[a, b, c, beside]| [a, b, c, beside & !(a & b & c)]);
        fitting(&forbids, self.open(word), edges, allowed)
    }

    /// The open cells of a word.
    #[inline]
    pub fn open(&self, word: usize) -> u64 {
        self.reached(word) & !Self::filled(word)
    }

    /// The ids of a word that are for filled cells.
    #[inline]
    fn filled(word: usize) -> u64 {
        u64::MAX.unbounded_shl(S::FIRST_FILLED.saturating_sub(word * 64) as u32)
    }

    /// The cells of a word that have a neighbour.
    #[inline(always)]
    fn reached(&self, word: usize) -> u64 {
        self.0[word].iter().fold(0, |cells, side| cells | side[BESIDE])
    }
}

#[inline(always)]
fn fitting(forbids: &Forbids, open: u64, edges: &[Terrain; 4], allowed: &[u64; 4]) -> [u64; 4] {
    let fits = |rotation: usize| {
        let clash = |side: usize| forbids[(rotation + side) % 4][edges[side] as usize];
        open & allowed[rotation] & !(clash(0) | clash(1) | clash(2) | clash(3))
    };
    [fits(0), fits(1), fits(2), fits(3)]
}
