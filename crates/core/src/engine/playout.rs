//! Random play to the end of the game.

use std::hint::select_unpredictable;

use super::cpu::{Cpu, Job, dispatch};
use super::turn::Pick;
use super::{Int, Size, Store, Table};
use crate::expansion::river::Stage;
use crate::rng::{Dice, Shaker};
use crate::rules::Book;
use crate::{Figure, Phase, Rng, Rotation};

/// For each rotation a set of cells, and how many placements the sets before it hold.
type Sets = [(u64, usize); 4];

/// Numbers the placements in four sets, going on from `total`.
#[inline(always)]
fn number(cells: [u64; 4], total: &mut usize) -> Sets {
    let mut set = |cells: u64| {
        let before = *total;
        *total += cells.count_ones() as usize;
        (cells, before)
    };
    [set(cells[0]), set(cells[1]), set(cells[2]), set(cells[3])]
}

/// The bit and the rotation of the placement that has this number.
#[inline(always)]
fn find(sets: Sets, n: usize, cpu: impl Cpu) -> (usize, usize) {
    let ((mut cells, mut before), mut r) = (sets[0], 0);
    for set in &sets[1..] {
        cells = select_unpredictable(set.1 <= n, set.0, cells);
        before = select_unpredictable(set.1 <= n, set.1, before);
        r += usize::from(set.1 <= n);
    }
    (cpu.nth_one(cells, n - before), r)
}

/// The kind of a tile, by its index among all copies: the number of kinds that end before it.
#[inline(always)]
fn kind_of(index: usize, copies: impl Iterator<Item = usize>) -> usize {
    copies.fold((0, 0), |(kind, end), n| (kind + usize::from(end + n <= index), end + n)).0
}

struct Playout<'a, S: Size> {
    table: &'a mut Table<S>,
    book: &'a Book,
    rng: &'a mut Rng,
}

impl<S: Size> Job for Playout<'_, S> {
    type Output = ();

    #[inline(always)]
    fn run(self, cpu: impl Cpu) {
        let Self { table, book, rng } = self;
        let mut fits: S::PerWord<Sets> = Store::filled([(0, 0); 4]);
        if table.ledger.phase != Phase::Draw {
            table.finish_turn_randomly(book, &mut fits, rng, cpu);
        }
        let mut shaker = Shaker(rng.next_u64());
        let mut bag: S::PerCell<S::Id> = Store::filled(Int::of(0));
        // One round, or one for each stage of the river.
        while table.ledger.phase == Phase::Draw {
            let mut size = table.fill_bag(book, &mut bag);
            let mut take = |size: usize| {
                let mut dice = shaker.next();
                let index = dice.roll(size);
                let last = bag[size.wrapping_sub(1)];
                (std::mem::replace(&mut bag[index], last).get(), dice)
            };
            // Taking each tile a turn early keeps that work out of the turn's critical path.
            let mut next = take(size);
            while size > 0 {
                size -= 1;
                let (kind, mut dice) = std::mem::replace(&mut next, take(size));
                let chosen = table.random_placement(book, kind, &mut fits, &mut dice, cpu);
                table.draw(book, kind, chosen.is_some(), &mut ());
                if let Some((cell, rotation)) = chosen {
                    table.place(book, cell, Rotation::from_index(rotation), &mut ());
                    table.conclude_randomly(book, &mut dice, cpu);
                }
            }
        }
    }
}

impl<S: Size> Table<S> {
    pub fn playout(&mut self, book: &Book, rng: &mut Rng) {
        dispatch(Playout { table: self, book, rng });
    }

    #[inline(always)]
    fn finish_turn_randomly(
        &mut self,
        book: &Book,
        fits: &mut S::PerWord<Sets>,
        rng: &mut Rng,
        cpu: impl Cpu,
    ) {
        let mut dice = Dice(rng.next_u64());
        if self.ledger.phase == Phase::Place
            && let Some((cell, rotation)) =
                self.random_placement(book, self.ledger.hand.into(), fits, &mut dice, cpu)
        {
            self.place(book, cell, Rotation::from_index(rotation), &mut ());
        }
        if self.ledger.phase == Phase::Claim {
            self.conclude_randomly(book, &mut dice, cpu);
        }
    }

    /// The kind of a tile picked from those that can be drawn now.
    pub fn random_kind(&self, book: &Book, rng: &mut Rng) -> Option<usize> {
        let (kinds, left) = (book.deck.kinds.len(), usize::from(self.ledger.left));
        if book.deck.stages.at(book.deck.size - left) == Stage::Land {
            let copies = self.remaining.items()[..kinds].iter().map(|n| n.get());
            return Some(kind_of(rng.below(left), copies)).filter(|_| left > 0);
        }
        let copies = (0..kinds).map(|kind| self.drawable(book, kind));
        Some(kind_of(rng.below(copies.clone().sum()), copies))
    }

    /// Lists the tiles that can be drawn now, and returns their number.
    #[inline(always)]
    fn fill_bag(&self, book: &Book, bag: &mut S::PerCell<S::Id>) -> usize {
        // Writing a fixed run and then stepping back saves a loop of unpredictable length.
        const RUN: usize = 16;
        let mut size = 0;
        for kind in 0..book.deck.kinds.len() {
            let copies = self.drawable(book, kind);
            bag.items_mut()[size..][..RUN].fill(Int::of(kind));
            if copies > RUN {
                bag.items_mut()[size..][..copies].fill(Int::of(kind));
            }
            size += copies;
        }
        size
    }

    /// One of a tile's legal placements, if it has any. `fits` is room to work in.
    #[inline(always)]
    fn random_placement(
        &self,
        book: &Book,
        kind: usize,
        fits: &mut S::PerWord<Sets>,
        dice: &mut Dice,
        cpu: impl Cpu,
    ) -> Option<(usize, usize)> {
        let (kind, words, mut total) = (&book.deck.kinds[kind], self.board.word_count(), 0);
        if words == 1 && kind.stage == Stage::Land {
            let sets = number(self.fits(book, 0, kind), &mut total);
            return if total == 0 { None } else { Some(find(sets, dice.roll(total), cpu)) };
        }
        for word in 0..words {
            fits[word] = number(self.fits(book, word, kind), &mut total);
        }
        if total == 0 {
            return None;
        }
        let (n, mut word) = (dice.roll(total), 0);
        for later in 1..words {
            word += usize::from(fits[later][0].1 <= n);
        }
        let (bit, rotation) = find(fits[word], n, cpu);
        Some((word * 64 + bit, rotation))
    }

    #[inline(always)]
    fn conclude_randomly(&mut self, book: &Book, dice: &mut Dice, cpu: impl Cpu) {
        let pick = if book.settings.extra_figures {
            self.pick_any_figure(book, dice, cpu)
        } else if !self.in_hand(Figure::Follower) {
            // Most turns of a random game end here, so they get code of their own.
            return self.conclude(book, Pick::Pass, &mut ());
        } else {
            let free = self.claimable(book, Figure::Follower);
            match dice.roll(free.count_ones() as usize + 1) {
                0 => Pick::Pass,
                n => Pick::Claim(Figure::Follower, cpu.nth_one(free.into(), n - 1)),
            }
        };
        self.conclude(book, pick, &mut ());
    }

    #[inline(always)]
    fn pick_any_figure(&self, book: &Book, dice: &mut Dice, cpu: impl Cpu) -> Pick {
        let choices = self.choices(book);
        let claims: u32 = choices.claims.iter().map(|mask| mask.count_ones()).sum();
        let Some(mut n) =
            dice.roll(claims as usize + usize::from(choices.recall) + 1).checked_sub(1)
        else {
            return Pick::Pass;
        };
        for (&figure, mask) in Figure::ALL.iter().zip(choices.claims) {
            match n.checked_sub(mask.count_ones() as usize) {
                Some(rest) => n = rest,
                None => return Pick::Claim(figure, cpu.nth_one(mask.into(), n)),
            }
        }
        Pick::Recall
    }
}

#[cfg(test)]
mod tests {
    use super::super::cpu::Portable;
    use super::super::{Medium, Small};
    use super::*;
    use crate::{Expansion, Options, Player, Preset};

    fn assert_paths_agree<S: Size>(options: Options) {
        let rules = options.build().unwrap();
        let book = &*rules.0;
        for seed in 0..200 {
            let mut fast = Table::<S>::new(book, Player::new(0));
            let mut plain = fast;
            fast.playout(book, &mut Rng::new(seed));
            Playout { table: &mut plain, book, rng: &mut Rng::new(seed) }.run(Portable);
            let layout = |table: &Table<S>| -> Vec<_> {
                (0..table.tracker.len()).map(|id| table.location(book, id)).collect()
            };
            assert_eq!(layout(&fast), layout(&plain));
            assert_eq!(fast.ledger.points, plain.ledger.points);
        }
    }

    #[test]
    fn the_portable_path_plays_the_same_games() {
        let base = Options::new(Preset::Official, 2);
        assert_paths_agree::<Small>(base.clone());
        assert_paths_agree::<Medium>(base.expansions(Expansion::ALL.to_vec()));
    }
}
