//! Lists a tile's legal placements in their documented order.
//!
//! Cell ids follow no order on the table, so the list has to be sorted. Which cells and rotations
//! fit cannot be predicted, and all the steps here avoid branching on that.

use super::cpu::{Cpu, Job, dispatch};
use super::size::Array;
use super::{Size, Store, Table};
use crate::bits::ones;
use crate::rules::Book;
use crate::{Cell, Placement, Rotation};

/// A key holds `y`, `x` and four more bits, so that keys sort as cells do.
type Key = i32;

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
    table: &'a Table<S>,
    book: &'a Book,
    kind: usize,
    out: &'a mut Vec<T>,
}

impl<S: Size> Table<S> {
    /// Writes a tile's legal placements over `out`, by `y`, `x` and rotation.
    #[inline]
    pub fn placements<T: From<Placement>>(&self, book: &Book, kind: usize, out: &mut Vec<T>) {
        dispatch(Listing { table: self, book, kind, out });
    }
}

impl<S: Size, T: From<Placement>> Job for Listing<'_, S, T> {
    type Output = ();

    #[inline(always)]
    fn run(self, _: impl Cpu) {
        // Most boards need only one word of ids, and then there is less room to prepare.
        match self.table.board.word_count() {
            1 => self.list::<Array<Key, 64>>(1),
            words => self.list::<S::PerCell<Key>>(words),
        }
    }
}

impl<S: Size, T: From<Placement>> Listing<'_, S, T> {
    #[inline(always)]
    fn list<K: Store<Key>>(self, words: usize) {
        let Self { table, book, kind, out } = self;
        let (mut keys, mut sorted) = (K::filled(Key::MAX), K::filled(0));
        let mut count = 0;
        for word in 0..words {
            let fits = table.fits(book, word, &book.deck.kinds[kind]);
            for bit in ones(fits[0] | fits[1] | fits[2] | fits[3]) {
                let rotations = (0..4).fold(0, |mask, r| mask * 2 + (fits[3 - r] >> bit & 1));
                let cell = table.board.cell(word * 64 + bit);
                keys[count] = (cell.y << 16) + (cell.x << 4) + rotations as Key;
                count += 1;
            }
        }
        sort(&keys, count, &mut sorted);
        out.clear();
        let mut buffer = [0; BUFFER + 4];
        let mut filled = 0;
        for &key in &sorted.items()[..count] {
            let mask = (key & 0xf) as usize;
            buffer[filled..][..4].copy_from_slice(&ROTATIONS[mask].map(|r| key & !0xf | r));
            filled += mask.count_ones() as usize;
            if filled > BUFFER {
                hand_on(&buffer[..std::mem::take(&mut filled)], out);
            }
        }
        hand_on(&buffer[..filled], out);
    }
}

/// Sorts the first `count` keys, which are distinct; the others are `Key::MAX`. Counting the
/// smaller keys of each is quadratic, but it becomes vector code with no branch to mispredict.
#[inline(always)]
fn sort<K: Store<Key>>(keys: &K, count: usize, sorted: &mut K) {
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
fn hand_on<T: From<Placement>>(keys: &[Key], out: &mut Vec<T>) {
    out.extend(keys.iter().map(|&key| {
        let cell = Cell::new(i32::from(key as i16) >> 4, (key + (1 << 15)) >> 16);
        Placement { cell, rotation: Rotation::from_index(key as usize) }.into()
    }));
}
