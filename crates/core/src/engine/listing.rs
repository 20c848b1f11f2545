//! Lists a tile's legal placements in their documented order.
//!
//! Cell ids follow no order on the table, so the list has to be sorted. Which cells and rotations
//! fit cannot be predicted, and all the steps here avoid branching on that.

use super::cpu::{Cpu, Job, dispatch};
use super::store::{Array, Store};
use super::{Position, Size};
use crate::bits::ones;
use crate::ids::{CellId, KindId};
use crate::rules::CompiledRules;
use crate::{Cell, Placement, Rotation};

/// A cell's [key](super::board::Board::key), above a mask of the rotations that fit there.
type Key = i32;

const ROTATION_BITS: u32 = 4;

/// Placements that are gathered before they are handed on.
const BUFFER: usize = 60;
/// Keys that are ranked at once, and the most that are sorted by rank.
const BLOCK: usize = 32;
const MAX_RANKED: usize = 4 * BLOCK;

/// For each mask of rotations, those that are in it, and then padding.
const ROTATIONS: [[Rotation; 4]; 16] = {
    let (mut table, mut entry) = ([[Rotation::R0; 4]; 16], 0);
    while entry < 64 {
        let (mask, r) = (entry / 4, entry % 4);
        table[mask][(mask & ((1 << r) - 1)).count_ones() as usize] = Rotation::from_index(r);
        entry += 1;
    }
    table
};

struct Listing<'a, S: Size, T> {
    position: &'a Position<S>,
    rules: &'a CompiledRules,
    kind: KindId,
    out: &'a mut Vec<T>,
}

impl<S: Size> Position<S> {
    /// Writes a tile's legal placements over `out`, by `y`, `x` and rotation.
    #[inline]
    pub fn placements<T: From<Placement>>(
        &self,
        rules: &CompiledRules,
        kind: KindId,
        out: &mut Vec<T>,
    ) {
        dispatch(Listing { position: self, rules, kind, out });
    }
}

impl<S: Size, T: From<Placement>> Job for Listing<'_, S, T> {
    type Output = ();

    #[inline(always)]
    fn run(self, cpu: impl Cpu) {
        // Most boards need only one word of ids, and then there is less room to prepare.
        match self.position.board.word_count() {
            1 => self.list::<Array<usize, Key, 64>>(1, cpu),
            words => self.list::<S::Long<Key>>(words, cpu),
        }
    }
}

impl<S: Size, T: From<Placement>> Listing<'_, S, T> {
    #[inline(always)]
    fn list<K: Store<usize, Key>>(self, words: usize, cpu: impl Cpu) {
        let Self { position, rules, kind, out } = self;
        let (mut keys, mut sorted) = (K::filled(Key::MAX), K::filled(0));
        let mut count = 0;
        for word in 0..words {
            let fits = position.fits(rules, word, kind);
            // Four bits for each cell, one from each rotation.
            let masks = [0, 16, 32, 48].map(|first| {
                (0..4).fold(0, |all, r| all | cpu.spread((fits[r] >> first) as u16) << r)
            });
            for bit in ones(fits[0] | fits[1] | fits[2] | fits[3]) {
                let rotations = masks[bit / 16 % 4] >> (bit * 4 % 64) & 0xf;
                keys[count] =
                    position.board.key(CellId(word * 64 + bit)) << ROTATION_BITS | rotations as Key;
                count += 1;
            }
        }
        sort(&keys, count, &mut sorted);
        out.clear();
        let cell_of = position.board.cell_of_key();
        let (mut cells, mut rotations) = ([Cell::ORIGIN; BUFFER + 4], [Rotation::R0; BUFFER + 4]);
        let mut keys = sorted.items()[..count].iter();
        while !keys.as_slice().is_empty() {
            let mut filled = 0;
            while filled <= BUFFER
                && let Some(&key) = keys.next()
            {
                // Four are always written; those past the mask's count are overwritten by the next.
                let mask = key as usize % 16;
                cells[filled..][..4].fill(cell_of(key >> ROTATION_BITS));
                rotations[filled..][..4].copy_from_slice(&ROTATIONS[mask]);
                filled += mask.count_ones() as usize;
            }
            let placements = cells[..filled].iter().zip(&rotations);
            out.extend(placements.map(|(&cell, &rotation)| Placement { cell, rotation }.into()));
        }
    }
}

/// Sorts the first `count` keys, which are distinct; the others are `Key::MAX`. Counting the
/// smaller keys of each is quadratic, but it becomes vector code with no branch to mispredict.
#[inline(always)]
fn sort<K: Store<usize, Key>>(keys: &K, count: usize, sorted: &mut K) {
    if count > MAX_RANKED {
        sorted.copy_prefix(keys, count);
        return sorted.items_mut()[..count].sort_unstable();
    }
    let fours = &keys.items().as_chunks().0[..count.div_ceil(4)];
    for (block, own) in keys.items().as_chunks::<BLOCK>().0.iter().zip(fours.chunks(BLOCK / 4)) {
        let mut ranks = [0; BLOCK];
        for &[a, b, c, d] in fours {
            for (rank, &key) in ranks.iter_mut().zip(block) {
                let above = |other: Key| i32::from(key > other);
                *rank += above(a) + above(b) + above(c) + above(d);
            }
        }
        // The padding all lands just past the real keys.
        for (ranks, keys) in ranks.as_chunks::<4>().0.iter().zip(own) {
            for (&rank, &key) in ranks.iter().zip(keys) {
                sorted[rank as usize] = key;
            }
        }
    }
}
