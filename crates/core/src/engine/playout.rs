//! Random play to the end of the game.

use super::cpu::{Cpu, Job, dispatch};
use super::turn::Pick;
use super::{Int, Size, Store, Table};
use crate::expansion::river::Stage;
use crate::rng::Dice;
use crate::rules::Book;
use crate::{Figure, Phase, Rng, Rotation};

/// Where the tile in hand fits, with room for the largest board.
struct Fits<S: Size> {
    cells: S::PerWord<[u64; 4]>,
    /// For each set in `cells`, how many placements the sets before it hold.
    starts: S::PerWord<[u32; 4]>,
    total: usize,
}

impl<S: Size> Fits<S> {
    #[inline(always)]
    fn count(&mut self, words: usize, cells: impl Fn(usize) -> [u64; 4]) {
        let mut total = 0;
        for word in 0..words {
            self.cells[word] = cells(word);
            for (start, cells) in self.starts[word].iter_mut().zip(self.cells[word]) {
                *start = total;
                total += cells.count_ones();
            }
        }
        self.total = total as usize;
    }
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
        let mut fits =
            Fits { cells: Store::filled([0; 4]), starts: Store::filled([u32::MAX; 4]), total: 0 };
        if table.ledger.phase != Phase::Draw {
            table.finish_turn_randomly(book, &mut fits, rng, cpu);
        }
        let mut bag: S::PerCell<S::Id> = Store::filled(Int::of(0));
        // One round, or one for each stage of the river.
        while table.ledger.phase == Phase::Draw {
            for size in (1..=table.fill_bag(book, &mut bag)).rev() {
                let mut dice = Dice(rng.next_u64());
                let index = dice.roll(size);
                let kind = bag[index].get();
                bag[index] = bag[size - 1];
                table.survey(book, kind, &mut fits);
                table.draw(book, kind, fits.total > 0, &mut ());
                if fits.total > 0 {
                    table.place_randomly(book, &fits, &mut dice, cpu);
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
        fits: &mut Fits<S>,
        rng: &mut Rng,
        cpu: impl Cpu,
    ) {
        let mut dice = Dice(rng.next_u64());
        if self.ledger.phase == Phase::Place {
            self.survey(book, self.ledger.hand.into(), fits);
            self.place_randomly(book, fits, &mut dice, cpu);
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

    #[inline(always)]
    fn survey(&self, book: &Book, kind: usize, fits: &mut Fits<S>) {
        let kind = &book.deck.kinds[kind];
        if kind.stage == Stage::Land {
            fits.count(self.board.word_count(), |word| {
                self.board.matching(word, kind.edges, &kind.distinct)
            });
        } else {
            fits.count(self.board.word_count(), |word| self.fits(book, word, kind));
        }
    }

    #[inline(always)]
    fn place_randomly(&mut self, book: &Book, fits: &Fits<S>, dice: &mut Dice, cpu: impl Cpu) {
        let chosen = dice.roll(fits.total) as u32;
        let mut word = 0;
        // Words that are not in use start beyond every choice. A fixed loop is the faster one.
        let words = if S::CELLS <= 512 { S::CELLS / 64 } else { self.board.word_count() };
        for later in 1..words {
            word += usize::from(fits.starts[later][0] <= chosen);
        }
        let starts = &fits.starts[word];
        let r = starts[1..].iter().map(|&start| usize::from(start <= chosen)).sum::<usize>() % 4;
        let bit = cpu.nth_one(fits.cells[word][r], (chosen - starts[r]) as usize);
        self.place(book, word * 64 + bit, Rotation::from_index(r), &mut ());
    }

    #[inline(always)]
    fn conclude_randomly(&mut self, book: &Book, dice: &mut Dice, cpu: impl Cpu) {
        let pick = if book.settings.extra_figures {
            self.pick_any_figure(book, dice, cpu)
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
