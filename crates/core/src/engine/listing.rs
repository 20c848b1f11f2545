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

/// A cell's offset from the first tile, `y` above `x`, so that keys sort as cells do. Below those
/// come [`ROTATION_BITS`]: first a mask of the rotations that fit, and later one rotation.
type Key = i32;

const ROTATION_BITS: Key = 0xf;

/// Placements that are gathered before they are handed on.
const BUFFER: usize = 60;
/// Keys that are ranked at once, and the most that are sorted by rank.
const BLOCK: usize = 32;
const MAX_RANKED: usize = 4 * BLOCK;

/// For each mask of rotations, the rotations in it.
const ROTATIONS: [[Key; 4]; 16] = {
    let (mut table, mut entry) = ([[0; 4]; 16], 0);
    while entry < 64 {
        let (mask, r) = (entry / 4, entry % 4);
        table[mask][(mask & ((1 << r) - 1)).count_ones() as usize] = r as Key;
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
    fn run(self, _: impl Cpu) {
        // Most boards need only one word of ids, and then there is less room to prepare.
        match self.position.board.word_count() {
            1 => self.list::<Array<usize, Key, 64>>(1),
            words => self.list::<S::Long<Key>>(words),
        }
    }
}

impl<S: Size, T: From<Placement>> Listing<'_, S, T> {
    #[inline(always)]
    fn list<K: Store<usize, Key>>(self, words: usize) {
        let Self { position, rules, kind, out } = self;
        let (mut keys, mut sorted) = (K::filled(Key::MAX), K::filled(0));
        let mut count = 0;
        for word in 0..words {
            let fits = position.fits(rules, word, kind);
            for bit in ones(fits[0] | fits[1] | fits[2] | fits[3]) {
                let rotations = (0..4).fold(0, |mask, r| mask * 2 + (fits[3 - r] >> bit & 1));
                let (dx, dy) = position.board.offset(CellId(word * 64 + bit));
                keys[count] = (dy << 16) + (dx << 4) + rotations as Key;
                count += 1;
            }
        }
        sort(&keys, count, &mut sorted);
        out.clear();
        let origin = position.board.origin();
        let mut buffer = [0; BUFFER + 4];
        let mut filled = 0;
        for &key in &sorted.items()[..count] {
            let mask = (key & ROTATION_BITS) as usize;
            // Four are always written; those past the mask's count are overwritten by the next.
            let placements = ROTATIONS[mask].map(|rotation| key & !ROTATION_BITS | rotation);
            buffer[filled..][..4].copy_from_slice(&placements);
            filled += mask.count_ones() as usize;
            if filled > BUFFER {
                hand_on(&buffer[..std::mem::take(&mut filled)], origin, out);
            }
        }
        hand_on(&buffer[..filled], origin, out);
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
    for block in keys.items().as_chunks::<BLOCK>().0.iter().take(count.div_ceil(BLOCK)) {
        let mut ranks = [0; BLOCK];
        for &[a, b, c, d] in fours {
            for (rank, &key) in ranks.iter_mut().zip(block) {
                let above = |other: Key| i32::from(key > other);
                *rank += above(a) + above(b) + above(c) + above(d);
            }
        }
        // The padding all lands just past the real keys.
        for (rank, &key) in ranks.into_iter().zip(block) {
            sorted[rank as usize] = key;
        }
    }
}

#[inline(always)]
fn hand_on<T: From<Placement>>(keys: &[Key], origin: Cell, out: &mut Vec<T>) {
    out.extend(keys.iter().map(|&key| {
        // A negative `x` has borrowed one from `y`, which the rounding gives back.
        let cell = origin.offset(i32::from(key as i16) >> 4, (key + (1 << 15)) >> 16);
        Placement { cell, rotation: Rotation::from_index(key as usize) }.into()
    }));
}
