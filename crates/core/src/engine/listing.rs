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
    fn run(self, cpu: impl Cpu) {
        // Most boards need only one word of ids, and then there is less room to prepare.
        match self.table.board.word_count() {
            1 => self.list::<Array<Key, 64>>(1, cpu),
            words => self.list::<S::PerCell<Key>>(words, cpu),
        }
    }
}

impl<S: Size, T: From<Placement>> Listing<'_, S, T> {
    #[inline(always)]
    fn list<K: Store<Key>>(self, words: usize, cpu: impl Cpu) {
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
        cpu.sort(&keys, count, &mut sorted);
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

#[inline(always)]
fn hand_on<T: From<Placement>>(keys: &[Key], out: &mut Vec<T>) {
    out.extend(keys.iter().map(|&key| {
        let cell = Cell::new(i32::from(key as i16) >> 4, (key + (1 << 15)) >> 16);
        Placement { cell, rotation: Rotation::from_index(key as usize) }.into()
    }));
}
