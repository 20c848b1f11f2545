//! Random play to the end of the game.

use std::hint::select_unpredictable;

use super::cpu::{Cpu, Job, Portable, dispatch};
use super::size::Narrow;
use super::store::Store;
use super::{Pick, Position, Size};
use crate::expansion::{abbot, bazaar, dragon, river};
use crate::ids::{CellId, KindId, Packed, SegmentId};
use crate::rng::{Dice, Shaker};
use crate::rules::CompiledRules;
use crate::tile::SegmentMask;
use crate::{Action, Figure, Phase, Rng, Rotation};

/// For each rotation a set of cells, and how many placements the sets before it hold.
type Sets = [(u64, usize); 4];

/// One copy of each tile that can be drawn, in any order.
type Bag<S> = <S as Size>::Long<Narrow<S, KindId>>;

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

/// The placement that has this number, among the sets of one word of cells. The rotation stays an
/// index until it is used, or the compiler would branch on it.
#[inline(always)]
fn find(word: usize, sets: Sets, n: usize, cpu: impl Cpu) -> (CellId, usize) {
    let ((mut cells, mut before), mut rotation) = (sets[0], 0);
    for set in &sets[1..] {
        cells = select_unpredictable(set.1 <= n, set.0, cells);
        before = select_unpredictable(set.1 <= n, set.1, before);
        rotation += usize::from(set.1 <= n);
    }
    (CellId(word * 64 + cpu.nth_one(cells, n - before)), rotation)
}

struct Playout<'a, S: Size> {
    position: &'a mut Position<S>,
    rules: &'a CompiledRules,
    rng: &'a mut Rng,
}

impl<S: Size> Job for Playout<'_, S> {
    type Output = ();

    #[inline(always)]
    fn run(self, cpu: impl Cpu) {
        let Self { position, rules, rng } = self;
        let mut fits: S::PerWord<Sets> = Store::filled([(0, 0); 4]);
        if S::LONG_TURNS {
            return position.play_long_turns(rules, &mut fits, rng, cpu);
        }
        if position.ledger.phase != Phase::Draw {
            position.finish_turn_randomly(rules, &mut fits, rng);
        }
        let mut shaker = Shaker(rng.next_u64());
        let mut bag: Bag<S> = Store::filled(Packed::default());
        // One round for each stage of the deck.
        while position.ledger.phase == Phase::Draw {
            let mut size = position.fill_bag(rules, &mut bag);
            // The last tile in the bag takes the place of the one taken. An empty bag gives a
            // tile too, which is never played.
            let mut take = |size: usize| {
                let mut dice = shaker.next();
                let index = dice.roll(size);
                let last = *bag.wrapped(size.wrapping_sub(1));
                (std::mem::replace(&mut bag[index], last).get(), dice)
            };
            // Taking each tile a turn early keeps that work out of the turn's critical path.
            let mut next = take(size);
            while size > 0 {
                size -= 1;
                let (kind, mut dice) = std::mem::replace(&mut next, take(size));
                let chosen = position.random_placement(rules, kind, &mut fits, &mut dice, cpu);
                let Some((cell, rotation)) = chosen else {
                    position.draw(rules, kind, false, &mut ());
                    continue;
                };
                position.draw(rules, kind, true, &mut ());
                position.place(rules, cell, Rotation::from_index(rotation), &mut ());
                position.choose_randomly(rules, &mut dice, cpu);
            }
        }
    }
}

impl<S: Size> Position<S> {
    pub fn playout(&mut self, rules: &CompiledRules, rng: &mut Rng) {
        dispatch(Playout { position: self, rules, rng });
    }

    /// This happens once in a playout, so one portable copy serves every processor.
    #[inline(never)]
    fn finish_turn_randomly(
        &mut self,
        rules: &CompiledRules,
        fits: &mut S::PerWord<Sets>,
        rng: &mut Rng,
    ) {
        let (mut dice, cpu) = (Dice(rng.next_u64()), Portable);
        if self.ledger.phase == Phase::Place
            && let Some((cell, rotation)) =
                self.random_placement(rules, self.ledger.hand.get(), fits, &mut dice, cpu)
        {
            self.place(rules, cell, Rotation::from_index(rotation), &mut ());
        }
        if self.ledger.phase == Phase::Claim {
            self.choose_randomly(rules, &mut dice, cpu);
        }
    }

    /// Lists the tiles that can be drawn now, and returns their number. Out of line, its loop has
    /// the registers to itself.
    #[inline(never)]
    fn fill_bag(&self, rules: &CompiledRules, bag: &mut Bag<S>) -> usize {
        // Writing a fixed run and then stepping back saves a loop of unpredictable length.
        const RUN: usize = 16;
        let mut size = 0;
        let open = self.open_stages();
        for ((kind, facts), copies) in rules.deck.kinds().zip(self.all_unseen(rules)) {
            if !open.contains(facts.stage) {
                continue;
            }
            let copies = usize::from(*copies);
            bag.items_mut()[size..][..RUN].fill(kind.into());
            if copies > RUN {
                bag.items_mut()[size..][..copies].fill(kind.into());
            }
            size += copies;
        }
        debug_assert!(size > 0, "a draw is due");
        size
    }

    /// One of a tile's legal placements, if it has any. `fits` is room to work in.
    #[inline(always)]
    fn random_placement(
        &self,
        rules: &CompiledRules,
        kind: KindId,
        fits: &mut S::PerWord<Sets>,
        dice: &mut Dice,
        cpu: impl Cpu,
    ) -> Option<(CellId, usize)> {
        let mut total = 0;
        // The two usual cases, which stay in registers.
        if self.board.needs_one_word() && !self.is_special(rules, kind) {
            let sets = number(self.fits_by_sides(rules, 0, kind), &mut total);
            return if total == 0 { None } else { Some(find(0, sets, dice.roll(total), cpu)) };
        }
        if self.board.word_count() == 2 && !self.is_special(rules, kind) {
            let low = number(self.fits_by_sides(rules, 0, kind), &mut total);
            let high = number(self.fits_by_sides(rules, 1, kind), &mut total);
            if total == 0 {
                return None;
            }
            let n = dice.roll(total);
            return Some(if n < high[0].1 { find(0, low, n, cpu) } else { find(1, high, n, cpu) });
        }
        let words = self.board.word_count();
        for word in 0..words {
            fits[word] = number(self.fits(rules, word, kind), &mut total);
        }
        if total == 0 {
            return None;
        }
        let (n, mut word) = (dice.roll(total), 0);
        for later in 1..words {
            word += usize::from(fits[later][0].1 <= n);
        }
        Some(find(word, fits[word], n, cpu))
    }

    /// A uniform choice among those of [`Self::for_each_pick`] in a plain turn. They are counted
    /// without being listed.
    #[inline(always)]
    fn choose_randomly(&mut self, rules: &CompiledRules, dice: &mut Dice, cpu: impl Cpu) {
        let pick = if rules.settings.extra_figures {
            self.pick_any_figure(rules, dice, cpu)
        } else if !self.ledger.in_supply(Figure::Follower) {
            // Most turns of a random game end here, so they get code of their own.
            return self.choose(rules, Pick::Pass, &mut ());
        } else {
            let free = self.claimable(rules, Figure::Follower, self.newest_cell());
            match dice.roll(free.len() + 1).checked_sub(1) {
                None => Pick::Pass,
                Some(n) => {
                    let index = cpu.nth_one(free.0.into(), n);
                    Pick::Claim(Figure::Follower, self.newest_tile(rules).id(index))
                }
            }
        };
        self.choose(rules, pick, &mut ());
    }

    #[inline(always)]
    fn pick_any_figure(&self, rules: &CompiledRules, dice: &mut Dice, cpu: impl Cpu) -> Pick {
        let (mut claims, mut claimed) = ([SegmentMask::NONE; Figure::COUNT], 0);
        self.for_each_claim(
            rules,
            #[inline(always)]
            |figure, segments| {
                claims[figure as usize] = segments;
                claimed += segments.len();
            },
        );
        let recalls = usize::from(abbot::check_recall(self, rules).is_ok());
        let (fairies, mut later) = (dragon::count_fairy_picks(self, rules), 0);
        self.for_each_later_pick(rules, |_| later += 1);
        let Some(n) = dice.roll(claimed + recalls + fairies + later + 1).checked_sub(1) else {
            return Pick::Pass;
        };
        let Some(n) = n.checked_sub(later) else { return self.nth_later_pick(rules, n) };
        let Some(mut n) = n.checked_sub(fairies) else {
            // A few figures tried at random nearly always find one, sooner than counting does.
            let (mut shaker, figures) = (Shaker(dice.0), self.figures.items().len());
            let try_one = |_| dragon::fairy_pick(self, rules, shaker.next().roll(figures));
            let found = (0..8).find_map(try_one);
            return found.or_else(|| dragon::fairy_picks(self, rules).nth(n)).unwrap_or(Pick::Pass);
        };
        for (&figure, segments) in Figure::ALL.iter().zip(&claims) {
            let Some(rest) = n.checked_sub(segments.len()) else {
                let index = cpu.nth_one(segments.0.into(), n);
                return Pick::of(figure, self.newest_tile(rules).id(index));
            };
            n = rest;
        }
        Pick::Recall
    }

    #[inline(never)]
    fn nth_later_pick(&self, rules: &CompiledRules, n: usize) -> Pick {
        let (mut found, mut seen) = (Pick::Pass, 0);
        self.for_each_later_pick(rules, |pick| {
            if seen == n {
                found = pick;
            }
            seen += 1;
        });
        found
    }

    /// A portal leads to about half of all segments. Trying any follower on any segment, and
    /// beginning again if that is refused, is as even as listing them, and far quicker.
    #[inline(never)]
    fn pick_from_list(&self, rules: &CompiledRules, dice: &mut Dice) -> Pick {
        let mut listed = Lottery::new(Dice(dice.0));
        self.for_each_pick_but_portals(rules, |pick| listed.enter(pick, 1));
        let (figures, segments) = (dragon::portal_figures(self, rules), self.tracker.len());
        let tries = listed.entries + figures.clone().count() * segments;
        while let Some(n) = listed.shaker.next().roll(tries).checked_sub(listed.entries) {
            let segment = SegmentId(n % segments);
            let cell = self.tracker.cell(segment);
            if let Some(figure) = figures.clone().nth(n / segments)
                && dragon::portal_segments(self, rules, figure, cell).any(|id| id == segment)
            {
                return Pick::Claim(figure, segment);
            }
        }
        listed.winner.unwrap_or(Pick::Pass)
    }

    /// Any decision can follow any other here, and a bazaar or a volcano changes the deck.
    #[inline(always)]
    fn play_long_turns(
        &mut self,
        rules: &CompiledRules,
        fits: &mut S::PerWord<Sets>,
        rng: &mut Rng,
        cpu: impl Cpu,
    ) {
        let mut shaker = Shaker(rng.next_u64());
        let mut bag: Bag<S> = Store::filled(Packed::default());
        // The bag is good for as long as the deck is as it left it.
        let (mut size, mut deck) = (0, (0, self.ledger.stages));
        while self.ledger.phase != Phase::Over {
            let mut dice = shaker.next();
            if self.ledger.phase.is_pause() {
                self.answer_randomly(rules, dice);
                continue;
            }
            if self.ledger.phase != Phase::Claim {
                let is_draw = self.ledger.phase == Phase::Draw;
                let due = self.due_tile(rules);
                let mut kind = due.unwrap_or(self.ledger.hand.get());
                if is_draw && due.is_none() {
                    if size == 0 || deck != (self.ledger.unseen(), self.ledger.stages) {
                        size = self.fill_bag(rules, &mut bag);
                    }
                    let (index, last) = (dice.roll(size), bag[size - 1]);
                    kind = std::mem::replace(&mut bag[index], last).get();
                    (size, deck) = (size - 1, (self.ledger.unseen() - 1, self.ledger.stages));
                }
                let chosen = self.random_placement(rules, kind, fits, &mut dice, cpu);
                let Some((cell, rotation)) = chosen else {
                    debug_assert!(is_draw, "a tile in hand fits");
                    self.draw(rules, kind, false, &mut ());
                    continue;
                };
                if is_draw {
                    self.draw(rules, kind, true, &mut ());
                }
                // A ransom may come first.
                if self.ledger.phase != Phase::Place {
                    continue;
                }
                self.place(rules, cell, Rotation::from_index(rotation), &mut ());
            }
            if self.ledger.phase == Phase::Claim {
                let pick = if dragon::adds_picks(self, rules) || river::draws_again(self, rules) {
                    self.pick_from_list(rules, &mut dice)
                } else {
                    self.pick_any_figure(rules, &mut dice, cpu)
                };
                self.choose(rules, pick, &mut ());
            }
        }
    }

    #[inline(never)]
    fn answer_randomly(&mut self, rules: &CompiledRules, mut dice: Dice) {
        let action = if self.ledger.phase == Phase::Bid {
            // There are too many to list.
            let (bids, declines) = (bazaar::bids(self), usize::from(self.may_decline()));
            let bid = bids.clone().nth(dice.roll(bids.len() + declines));
            bid.map_or(Action::Decline(Phase::Bid), Action::Bid)
        } else if self.ledger.phase == Phase::Bazaar {
            let kind = self.random_kind(rules, &mut Rng::new(dice.0)).expect("a tile is left");
            Action::Reveal(rules.deck.name(kind))
        } else {
            let mut draw = Lottery::new(dice);
            self.for_each_answer(rules, |action, weight| draw.enter(action, weight));
            draw.winner.expect("a turn pauses only if there is an answer")
        };
        self.answer(rules, action, &mut ()).expect("the answer was listed as legal");
    }
}

/// Picks one of a run of items whose number is not known beforehand, by how many tickets each has.
struct Lottery<T> {
    winner: Option<T>,
    entries: usize,
    shaker: Shaker,
}

impl<T: Copy> Lottery<T> {
    #[inline(always)]
    fn new(dice: Dice) -> Self {
        Self { winner: None, entries: 0, shaker: Shaker(dice.0) }
    }

    #[inline(always)]
    fn enter(&mut self, item: T, tickets: usize) {
        self.entries += tickets;
        let wins = self.shaker.next().roll(self.entries) < tickets;
        self.winner = select_unpredictable(wins, Some(item), self.winner);
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Large, Medium, Plain, Small};
    use super::*;
    use crate::{Cell, Expansion, Options, Player, Preset};

    fn assert_paths_agree<S: Size>(options: Options) {
        let rules = options.build().unwrap();
        let rules = &*rules.0;
        for seed in 0..50 {
            let mut fast = Position::<S>::empty(rules, Player::new(0), Cell::ORIGIN);
            fast.lay_start_tile(rules);
            let mut plain = fast;
            fast.playout(rules, &mut Rng::new(seed));
            Playout { position: &mut plain, rules, rng: &mut Rng::new(seed) }.run(Portable);
            let layout = |position: &Position<S>| -> Vec<_> {
                position.roots(rules).map(|id| position.location(rules, id)).collect()
            };
            assert_eq!(layout(&fast), layout(&plain));
            assert_eq!(fast.ledger.points, plain.ledger.points);
        }
    }

    #[test]
    fn the_portable_path_plays_the_same_games() {
        let base = Options::new(Preset::Official, 2);
        assert_paths_agree::<Small>(base.clone());
        assert_paths_agree::<Plain>(base.clone().expansions([Expansion::Traders]));
        assert_paths_agree::<Medium>(base.clone().expansions([Expansion::Dragon]));
        assert_paths_agree::<Large>(base.expansions(Expansion::ALL.to_vec()));
    }
}
