//! What follows the choice of figure in a long turn, and what ends a game, in order.
//!
//! The [`Step`]s run by themselves, but any of them can [`Pause`] for a further decision.
//! [`answers`](super::answers) carries that out, and says at which step the turn goes on.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Flag, Position, Size};
use crate::event::Log;
use crate::expansion::{abbey, bazaar, castles, circus, count, dragon, river, sheep, tower, wagon};
use crate::rules::CompiledRules;
use crate::{Ending, Event, Part, Phase, Player};

/// Each has its line in `run_steps`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Step {
    Capture,
    FirstSheep,
    Flocks,
    DragonBeforeScoring,
    Castles,
    Exits,
    Scoring,
    Wagons,
    DragonAfterScoring,
    BigTop,
    Entry,
    SecondTurn,
    Bazaar,
    NextTurn,
    /// The last three come only once the deck is used up.
    LastAbbeys,
    Market,
    End,
}

impl Step {
    pub const FIRST: Self = Self::Capture;
}

/// A step's call for a decision, by any player or, in a [chance phase](Phase::is_chance), by
/// chance. A step that runs again after the answer keeps its progress in the position, so a stored
/// position can go on from it.
#[derive(Clone, Copy)]
pub(crate) struct Pause {
    pub phase: Phase,
    pub decider: Player,
}

impl Pause {
    /// Pauses if there is somebody to decide.
    #[inline(always)]
    pub fn ask(phase: Phase, decider: Option<Player>) -> ControlFlow<Self> {
        decider.map_or(Continue(()), |decider| Break(Self { phase, decider }))
    }
}

impl<S: Size> Position<S> {
    /// Runs steps until one pauses, a draw is due or the game is over.
    #[inline(never)]
    pub fn resume_at(&mut self, rules: &CompiledRules, from: Step, log: &mut impl Log) {
        if let Break(pause) = self.run_steps(rules, from, log) {
            self.pause(pause);
            self.answer_for_leaver(rules, log);
        }
    }

    #[inline(always)]
    pub fn pause(&mut self, Pause { phase, decider }: Pause) {
        debug_assert!(S::LONG_TURNS && phase.is_pause());
        (self.ledger.phase, self.ledger.decider) = (phase, decider);
    }

    #[inline(always)]
    fn run_steps(
        &mut self,
        rules: &CompiledRules,
        from: Step,
        log: &mut impl Log,
    ) -> ControlFlow<Pause> {
        let is_full = self.is_full();
        let runs = |step| is_full && from <= step;
        if runs(Step::Capture) {
            tower::offer_capture(self, rules)?;
        }
        if runs(Step::FirstSheep) && rules.has(Part::Shepherd) {
            sheep::ask_for_first_token(self)?;
        }
        if runs(Step::Flocks) && rules.has(Part::Shepherd) {
            sheep::tend_flocks(self, rules, log)?;
        }
        if from <= Step::DragonBeforeScoring {
            dragon::walk(self, rules, Step::DragonBeforeScoring)?;
        }
        if runs(Step::Castles) {
            castles::offer(self, rules)?;
        }
        if runs(Step::Exits) {
            count::offer_exits(self, rules)?;
        }
        if from <= Step::Scoring {
            self.score_turn(rules, log);
        }
        if runs(Step::Wagons) {
            wagon::offer(self, rules)?;
        }
        if from <= Step::DragonAfterScoring {
            dragon::walk(self, rules, Step::DragonAfterScoring)?;
        }
        if !is_full {
            let earned_second_turn = std::mem::take(&mut self.ledger.earned_second_turn);
            self.hand_over(rules, earned_second_turn, log);
            return Continue(());
        }
        if from <= Step::BigTop {
            circus::visit_circus(self, rules, log)?;
        }
        if from <= Step::Entry {
            count::offer_entry(self, rules)?;
        }
        if from <= Step::SecondTurn && self.plays_again(rules, log) {
            return self.open_turn(rules);
        }
        if from <= Step::Bazaar {
            bazaar::run(self, rules, log)?;
        }
        if from <= Step::NextTurn && self.pass_turn(rules) {
            return self.open_turn(rules);
        }
        if from <= Step::LastAbbeys {
            abbey::offer_last(self, rules)?;
            // The market goes round from here.
            self.ledger.decider = self.ledger.on_turn;
        }
        if from <= Step::Market {
            count::offer_market(self, rules)?;
            circus::ask_for_animal(self)?;
        }
        self.end(rules, Ending::Finished, log);
        Continue(())
    }

    /// Whether the builder or a lake gives the player another tile, and there is one to play.
    #[inline(always)]
    fn plays_again(&mut self, rules: &CompiledRules, log: &mut impl Log) -> bool {
        let player = self.ledger.on_turn;
        self.ledger.second_turn = std::mem::take(&mut self.ledger.earned_second_turn)
            && (self.ledger.left > 0 || abbey::can_play(self, rules, player));
        if self.ledger.second_turn {
            log.note(|| Event::SecondTurn { player });
        }
        let can_go_on = self.ledger.left > 0 && !self.ledger.gone.contains(player);
        self.ledger.second_turn || (river::draws_again(self, rules) && can_go_on)
    }

    /// Passes the turn to the next player who has a tile to play, and returns whether there is one.
    #[inline(always)]
    fn pass_turn(&mut self, rules: &CompiledRules) -> bool {
        self.ledger.second_turn = false;
        let extras = self.extras_mut();
        for flag in [Flag::Ransomed, Flag::AbbeyKept, Flag::BazaarDue] {
            extras.set(flag, false);
        }
        if extras.is(Flag::BazaarRound) && extras.bazaar.won.iter().all(Option::is_none) {
            extras.set(Flag::BazaarRound, false);
        }
        let mut next = self.ledger.player_after(self.ledger.on_turn);
        if self.ledger.left == 0 {
            let has_tile = |player: &Player| self.extras().bazaar.won[player.index()].is_some();
            let Some(waiting) = self.ledger.in_order(next).find(has_tile) else {
                self.extras_mut().set(Flag::Closing, true);
                self.neutrals.forget_turn();
                return false;
            };
            next = waiting;
        }
        self.ledger.on_turn = next;
        dragon::owe_fairy_point(self, rules);
        true
    }

    /// A draw is due, unless the abbey is offered first.
    #[inline(always)]
    pub fn open_turn(&mut self, rules: &CompiledRules) -> ControlFlow<Pause> {
        self.ledger.phase = Phase::Draw;
        abbey::offer(self, rules)
    }
}
