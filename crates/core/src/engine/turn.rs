//! The order of a turn, top to bottom. Each expansion's part in it is one call.
//!
//! Every turn has three actions: [`draw`](Position::draw), [`place`](Position::place) and
//! [`choose`](Position::choose). A plain turn is then scored and handed over. A long one goes on
//! with its [steps](super::steps).

use super::{Flag, PlacedFigure, Position, Size, Step};
use crate::event::Log;
use crate::expansion::{
    abbey, abbot, barn, bazaar, bridges, circus, dragon, sheep, tower, traders,
};
use crate::ids::{CellId, KindId, SegmentId};
use crate::rules::CompiledRules;
use crate::{Ending, Event, Figure, Phase, Placement, Rotation};

/// A [`Choice`](crate::Choice) in the engine's terms.
#[derive(Clone, Copy)]
pub(crate) enum Pick {
    Pass,
    /// A figure goes on a segment or a perch, of the newest tile or any other.
    Claim(Figure, SegmentId),
    Recall,
    /// These two name a figure by its index in [`Position::figures`].
    Fairy(usize),
    Princess(usize),
    /// The barn or the shepherd goes on a field's segment.
    Bystander(Figure, SegmentId),
    Floor(CellId),
    /// By the acrobats' perch.
    Pyramid(SegmentId),
}

impl Pick {
    /// Puts any figure but the barn on a segment.
    #[inline(always)]
    pub fn of(figure: Figure, segment: SegmentId) -> Self {
        if figure == Figure::Shepherd {
            Self::Bystander(figure, segment)
        } else {
            Self::Claim(figure, segment)
        }
    }
}

impl<S: Size> Position<S> {
    #[inline(always)]
    pub fn has_long_turns(&self, rules: &CompiledRules) -> bool {
        S::LONG_TURNS && rules.settings.long_turns
    }

    /// Takes a tile out of the unseen ones. It is then placed if it `fits`, or else discarded.
    #[inline(always)]
    pub fn draw(&mut self, rules: &CompiledRules, kind: KindId, fits: bool, log: &mut impl Log) {
        dragon::pay_fairy_point(self, rules, log);
        self.take_drawn(rules, kind);
        if !fits {
            return self.discard(rules, kind, log);
        }
        self.ledger.hand = kind.into();
        self.ledger.phase = Phase::Place;
        log.note(
            #[inline(always)]
            || Event::Drew { player: self.ledger.on_turn, tile: rules.deck.name(kind) },
        );
        if self.is_full() {
            self.extras_mut().set(Flag::AbbeyKept, false);
            tower::offer_ransom(self, rules);
        }
    }

    #[inline(always)]
    pub fn discard(&mut self, rules: &CompiledRules, kind: KindId, log: &mut impl Log) {
        log.note(|| Event::Discarded { player: self.ledger.on_turn, tile: rules.deck.name(kind) });
        if self.is_full() {
            self.extras_mut().set(Flag::RansomDeclined, false);
            abbey::note_offer_made(self, rules);
        }
        self.await_draw(rules, log);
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
        let (face, bridge) = bridges::mend(self, rules, empty_cell, kind.face(rotation));
        self.lay(rules, empty_cell, face);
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
        if self.is_full() {
            self.extras_mut().is_unscored = true;
            self.extras_mut().set(Flag::RansomDeclined, false);
            sheep::bury_under_hill(self, rules, log);
            bazaar::note_bazaar(self, rules);
            bridges::pay_for_or_offer(self, rules, bridge, log);
        }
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
            _ if !S::LONG_TURNS => unreachable!("plain turns have no other picks"),
            Pick::Fairy(follower) => dragon::move_fairy(self, rules, follower, log),
            Pick::Princess(knight) => dragon::send_knight_home(self, rules, knight, log),
            Pick::Bystander(figure, segment) => {
                let placed = PlacedFigure::new(self.ledger.on_turn, figure, segment);
                self.deploy_bystander(placed);
                barn::note_placed(self, figure);
                log.note(|| Event::Claimed(self.piece(rules, placed)));
            }
            Pick::Floor(cell) => tower::build_floor(self, cell, log),
            Pick::Pyramid(perch) => circus::score_pyramid(self, rules, perch, log),
        }
        if self.has_long_turns(rules) {
            self.ledger.earned_second_turn = earned_second_turn;
            self.resume_at(rules, Step::FIRST, log);
        } else {
            self.score_completed(rules, log);
            self.hand_over(rules, earned_second_turn, log);
        }
    }

    /// Passes the turn on, unless the builder has earned its owner another.
    #[inline(always)]
    pub(super) fn hand_over(
        &mut self,
        rules: &CompiledRules,
        earned_second_turn: bool,
        log: &mut impl Log,
    ) {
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
            if !self.is_full() {
                self.end(rules, Ending::Finished, log);
            } else if self.due_tile(rules).is_none() {
                self.resume_at(rules, Step::NextTurn, log);
            }
        }
    }

    /// Ends the game. Unless a player concedes, what the newest tile completed is scored first.
    #[inline(never)]
    pub fn end(&mut self, rules: &CompiledRules, ending: Ending, log: &mut impl Log) {
        if ending.conceder().is_none() {
            self.score_turn(rules, log);
            let mut ledger = self.ledger;
            self.final_awards(rules, &mut |award| {
                ledger.credit(&award);
                log.note(|| Event::Scored(self.score(rules, award)));
            });
            self.ledger = ledger;
        }
        self.ledger.phase = Phase::Over;
        (self.ledger.second_turn, self.ledger.earned_second_turn) = (false, false);
        self.neutrals.forget_turn();
        if self.is_full() {
            self.extras_mut().forget_turn();
        }
        self.ledger.ending = Some(ending);
        log.note(|| Event::Ended { ending });
    }
}
