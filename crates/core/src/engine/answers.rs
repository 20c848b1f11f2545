//! The further decisions of a long turn: which answers there are, and carrying one out.

use super::{Position, Size, Step};
use crate::event::Log;
use crate::expansion::{
    abbey, bazaar, bridges, castles, circus, count, dragon, sheep, tower, wagon,
};
use crate::rules::CompiledRules;
use crate::{Action, Phase, PlayError, Refusal};

impl<S: Size> Position<S> {
    /// The legal answers to a paused turn, in no set order and perhaps with repeats. Each has its
    /// weight, which is 1 unless chance decides.
    #[inline(always)]
    pub fn for_each_answer(&self, rules: &CompiledRules, mut weigh: impl FnMut(Action, usize)) {
        if self.ledger.phase == Phase::Dragon {
            dragon::steps(self).for_each(|side| weigh(Action::MoveDragon(side), 1));
        } else if self.is_full() {
            self.for_each_later_answer(rules, &mut weigh);
        }
    }

    #[inline(never)]
    fn for_each_later_answer(&self, rules: &CompiledRules, weigh: &mut dyn FnMut(Action, usize)) {
        let (phase, player) = (self.ledger.phase, self.ledger.decider);
        let visit = &mut |action| weigh(action, 1);
        if self.may_decline() {
            visit(Action::Decline(phase));
        }
        match phase {
            Phase::Abbey => abbey::answers(self, rules, visit),
            Phase::Ransom => tower::ransoms(self).for_each(visit),
            Phase::Bridge => bridges::answers(self, rules, visit),
            Phase::Capture => tower::captures(self, rules).for_each(visit),
            Phase::Exchange => tower::exchanges(self).map(Action::Exchange).for_each(visit),
            Phase::Flock => sheep::flock_answers(self, visit),
            Phase::Sheep => sheep::weigh_tokens(self, weigh),
            Phase::Castle => castles::answers(self, rules, player).for_each(visit),
            Phase::Exit => count::for_each_exit(self, rules, player, visit),
            Phase::Wagon => wagon::answers(self, rules, player, visit),
            Phase::Animal => circus::weigh_animals(self, weigh),
            Phase::Enter => count::entries(self, rules).for_each(visit),
            Phase::Count => count::count_moves(self).for_each(visit),
            Phase::Bazaar => bazaar::weigh_tiles(self, rules, weigh),
            Phase::Auction => bazaar::lots(self, rules).for_each(visit),
            Phase::Bid => bazaar::bids(self).map(Action::Bid).for_each(visit),
            Phase::Trade => [Action::Sell, Action::Buy].into_iter().for_each(visit),
            Phase::Draw | Phase::Place | Phase::Claim | Phase::Over | Phase::Dragon => {}
        }
    }

    #[inline]
    pub fn may_decline(&self) -> bool {
        self.ledger.phase.can_decline() && !bazaar::is_opening_bid(self)
    }

    /// The answer that sorts first: declining, where that is allowed.
    pub fn default_answer(&self, rules: &CompiledRules) -> Option<Action> {
        if self.may_decline() {
            return Some(Action::Decline(self.ledger.phase));
        }
        let mut first: Option<Action> = None;
        self.for_each_answer(rules, |action, _| {
            first = Some(first.map_or(action, |a| a.min(action)))
        });
        first
    }

    /// A player who has left gets the default answer.
    #[inline(always)]
    pub(super) fn answer_for_leaver(&mut self, rules: &CompiledRules, log: &mut impl Log) {
        if self.ledger.gone.contains(self.ledger.decider) && !self.ledger.phase.is_chance() {
            let action = self.default_answer(rules).expect("a pause has an answer");
            self.answer(rules, action, log).expect("the answer was listed as legal");
        }
    }

    /// Plays an action of the phase in which the turn is paused, and goes on with the turn. If the
    /// action is not legal, nothing changes.
    #[inline(never)]
    pub fn answer(
        &mut self,
        rules: &CompiledRules,
        action: Action,
        log: &mut impl Log,
    ) -> Result<(), PlayError> {
        let next = match action {
            Action::MoveDragon(side) => {
                dragon::step(self, rules, dragon::check_step(self, rules, side)?, log);
                Some(dragon::walking_step(rules))
            }
            Action::Decline(phase) => {
                Refusal::NotOptional.unless(self.may_decline(), action)?;
                self.decline(rules, phase, log)
            }
            Action::TakeAbbey => abbey::take(self),
            Action::Ransom { figure, from } => tower::pay_ransom(self, figure, from, log)?,
            Action::Bridge { cell, axis } => bridges::build_optional(self, rules, cell, axis, log)?,
            Action::Capture { player, figure, at } => {
                tower::capture(self, rules, player, figure, at, log)?
            }
            Action::Exchange(figure) => tower::exchange(self, figure, log)?,
            Action::ScoreFlock => sheep::score_own_flock(self, rules, log),
            Action::GrowFlock => sheep::grow_flock(self),
            Action::Sheep(sheep) => sheep::draw_token(self, rules, sheep, log)?,
            Action::Castle(at) => castles::build(self, rules, at, log)?,
            Action::Exit { figure, at } => count::exit(self, rules, figure, at, log)?,
            Action::Wagon(at) => wagon::move_on(self, rules, at, log)?,
            Action::Animal(animal) => circus::show_animal(self, rules, animal, log)?,
            Action::Enter { figure, quarter } => count::enter(self, rules, figure, quarter, log)?,
            Action::MoveCount(quarter) => count::move_count(self, quarter, log)?,
            Action::Reveal(tile) => bazaar::reveal(self, rules, tile, log)?,
            Action::Auction(tile) => bazaar::pick_lot(self, rules, tile, log)?,
            Action::Bid(points) => bazaar::bid(self, points, log)?,
            Action::Sell | Action::Buy => bazaar::trade(self, rules, action == Action::Buy, log),
            Action::Draw(_)
            | Action::Place(_)
            | Action::Discard
            | Action::Pass
            | Action::Claim { .. }
            | Action::Recall
            | Action::Fairy(_)
            | Action::Princess(_)
            | Action::Portal { .. }
            | Action::Mount { .. }
            | Action::Barn(_)
            | Action::Floor(_)
            | Action::Pyramid(_) => {
                return Err(PlayError::WrongPhase { action, phase: self.ledger.phase });
            }
        };
        // Without a step to go on at, the answer has itself said what is due.
        match next {
            Some(step) => self.resume_at(rules, step, log),
            None if self.ledger.phase.is_pause() => self.answer_for_leaver(rules, log),
            None => {}
        }
        Ok(())
    }

    fn decline(&mut self, rules: &CompiledRules, phase: Phase, log: &mut impl Log) -> Option<Step> {
        let player = self.ledger.decider;
        let mut ask_the_next = |step| {
            self.extras_mut().asked.insert(player);
            Some(step)
        };
        match phase {
            Phase::Castle => ask_the_next(Step::Castles),
            Phase::Bid => ask_the_next(Step::Bazaar),
            Phase::Exit => count::decline_exit(self),
            Phase::Abbey => abbey::keep(self, rules, log),
            Phase::Ransom => tower::decline_ransom(self),
            Phase::Bridge => bridges::go_on_to_claim(self),
            Phase::Capture => tower::decline_capture(self),
            Phase::Wagon => wagon::stay_home(self),
            Phase::Enter | Phase::Count => Some(Step::SecondTurn),
            Phase::Draw
            | Phase::Place
            | Phase::Claim
            | Phase::Over
            | Phase::Dragon
            | Phase::Exchange
            | Phase::Flock
            | Phase::Sheep
            | Phase::Animal
            | Phase::Bazaar
            | Phase::Auction
            | Phase::Trade => {
                unreachable!("{phase} cannot be declined")
            }
        }
    }
}
