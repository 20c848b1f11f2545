//! The order of a turn, top to bottom. Each expansion's part in it is one call.
//!
//! Every turn has three actions: [`draw`](Position::draw), [`place`](Position::place) and
//! [`choose`](Position::choose). The [`Step`]s after them run by themselves, but any of them can
//! [`Pause`] the turn for a further decision.

use std::ops::ControlFlow;

use super::{PlacedFigure, Position, Size};
use crate::event::Log;
use crate::expansion::{abbot, dragon, traders};
use crate::ids::{CellId, KindId, SegmentId};
use crate::rules::CompiledRules;
use crate::{Ending, Event, Figure, Phase, Placement, Player, Rotation};

/// A [`Choice`](crate::Choice) in the engine's terms.
#[derive(Clone, Copy)]
pub(crate) enum Pick {
    Pass,
    /// A figure goes on a segment: one of the newest tile's, or through a portal any other.
    Claim(Figure, SegmentId),
    Recall,
    /// These two name a figure by its index in [`Position::figures`].
    Fairy(usize),
    Princess(usize),
}

/// What follows the choice of figure, in order. Each has its line in `run_steps`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Step {
    DragonBeforeScoring,
    Scoring,
    DragonAfterScoring,
}

impl Step {
    pub const FIRST: Self = Self::DragonBeforeScoring;
}

/// A step's call for a decision, by any player or, in a [chance phase](Phase::is_chance), by
/// chance. Once the decision is carried out the same step runs again, and may ask for another.
/// So a step keeps its progress in the position, and a stored position can go on from it.
#[derive(Clone, Copy)]
pub(crate) struct Pause {
    pub step: Step,
    pub phase: Phase,
    pub decider: Player,
}

impl<S: Size> Position<S> {
    /// Takes a tile out of the unseen ones. It is then placed if it `fits`, or else discarded.
    #[inline(always)]
    pub fn draw(&mut self, rules: &CompiledRules, kind: KindId, fits: bool, log: &mut impl Log) {
        dragon::pay_fairy_point(self, rules, log);
        self.take_unseen(kind);
        let player = self.ledger.on_turn;
        if fits {
            self.ledger.hand = kind.into();
            self.ledger.phase = Phase::Place;
            log.note(
                #[inline(always)]
                || Event::Drew { player, tile: rules.deck.name(kind) },
            );
        } else {
            log.note(|| Event::Discarded { player, tile: rules.deck.name(kind) });
            self.await_draw(rules, log);
        }
    }

    /// Places the tile in hand.
    #[inline(always)]
    pub fn place(
        &mut self,
        rules: &CompiledRules,
        empty_cell: CellId,
        rotation: Rotation,
        log: &mut impl Log,
    ) {
        let kind = self.ledger.hand.get();
        self.lay(rules, empty_cell, kind.face(rotation));
        self.ledger.placed += 1;
        self.ledger.phase = Phase::Claim;
        log.note(
            #[inline(always)]
            || Event::Placed {
                player: self.ledger.on_turn,
                tile: rules.deck.name(kind),
                placement: Placement::new(self.board.cell(self.newest_cell()), rotation),
            },
        );
        dragon::land_on_volcano(self, rules, log);
    }

    /// Carries out the player's choice of figure, and goes on with the turn.
    #[inline(always)]
    pub fn choose(&mut self, rules: &CompiledRules, pick: Pick, log: &mut impl Log) {
        // Settled first: a builder that goes out now earns nothing, and one that is eaten has.
        let earned_second_turn = traders::earns_second_turn(self, rules);
        match pick {
            Pick::Pass => {}
            Pick::Claim(figure, segment) => {
                let placed = PlacedFigure::new(self.ledger.on_turn, figure, segment);
                self.deploy(rules, placed);
                log.note(|| Event::Claimed(self.piece(rules, placed)));
            }
            Pick::Recall => abbot::recall(self, rules, log),
            Pick::Fairy(follower) => dragon::move_fairy(self, rules, follower, log),
            Pick::Princess(knight) => dragon::send_knight_home(self, rules, knight, log),
        }
        self.finish_turn(rules, Step::FIRST, earned_second_turn, log);
    }

    /// The rest of a turn, from one of its steps on. A loop over the steps would cost a base game
    /// 5%, where these tests are all settled when it is compiled.
    #[inline(always)]
    fn run_steps(
        &mut self,
        rules: &CompiledRules,
        from: Step,
        log: &mut impl Log,
    ) -> ControlFlow<Pause> {
        if from <= Step::DragonBeforeScoring {
            dragon::walk(self, rules, Step::DragonBeforeScoring)?;
        }
        if from <= Step::Scoring {
            self.score_completed(rules, log);
        }
        if from <= Step::DragonAfterScoring {
            dragon::walk(self, rules, Step::DragonAfterScoring)?;
        }
        ControlFlow::Continue(())
    }

    /// Passes the turn on, unless the builder has earned its owner another.
    #[inline(always)]
    fn hand_over(&mut self, rules: &CompiledRules, earned_second_turn: bool, log: &mut impl Log) {
        self.ledger.second_turn = earned_second_turn && self.ledger.left > 0;
        if self.ledger.second_turn {
            log.note(|| Event::SecondTurn { player: self.ledger.on_turn });
        } else {
            self.ledger.on_turn = self.ledger.player_after(self.ledger.on_turn);
            dragon::owe_fairy_point(self, rules);
        }
        self.await_draw(rules, log);
    }

    #[inline(always)]
    pub fn await_draw(&mut self, rules: &CompiledRules, log: &mut impl Log) {
        self.ledger.phase = Phase::Draw;
        if self.ledger.left == 0 {
            self.end(rules, Ending::Finished, log);
        }
    }

    /// Ends the game. Unless a player concedes, what the newest tile completed is scored first.
    #[inline(never)]
    pub fn end(&mut self, rules: &CompiledRules, ending: Ending, log: &mut impl Log) {
        if ending.conceder().is_none() {
            self.score_completed(rules, log);
            let mut ledger = self.ledger;
            self.final_awards(rules, |award| {
                ledger.credit(&award);
                log.note(|| Event::Scored(self.score(rules, award)));
            });
            self.ledger = ledger;
        }
        self.ledger.phase = Phase::Over;
        (self.ledger.second_turn, self.ledger.earned_second_turn) = (false, false);
        self.neutrals.forget_turn();
        self.ledger.ending = Some(ending);
        log.note(|| Event::Ended { ending });
    }

    /// Runs steps until one pauses, or else hands over.
    #[inline(always)]
    fn finish_turn(
        &mut self,
        rules: &CompiledRules,
        from: Step,
        earned_second_turn: bool,
        log: &mut impl Log,
    ) {
        match self.run_steps(rules, from, log) {
            ControlFlow::Continue(()) => self.hand_over(rules, earned_second_turn, log),
            ControlFlow::Break(pause) => self.pause(pause, earned_second_turn),
        }
    }

    #[inline(always)]
    pub fn pause(&mut self, Pause { step, phase, decider }: Pause, earned_second_turn: bool) {
        debug_assert!(S::LONG_TURNS && phase.is_pause());
        (self.ledger.paused_at, self.ledger.phase, self.ledger.decider) = (step, phase, decider);
        self.ledger.earned_second_turn = earned_second_turn;
    }

    /// Goes on with a paused turn, after its decision.
    pub fn resume(&mut self, rules: &CompiledRules, log: &mut impl Log) {
        self.resume_at(rules, self.ledger.paused_at, log);
    }

    /// Out of line, to keep the code of a plain turn small.
    #[inline(never)]
    pub fn resume_at(&mut self, rules: &CompiledRules, step: Step, log: &mut impl Log) {
        let earned_second_turn = std::mem::take(&mut self.ledger.earned_second_turn);
        self.finish_turn(rules, step, earned_second_turn, log);
    }
}
