//! What a game decides by itself: its draws, and the tokens of the expansions.

use super::deal::Bag;
use super::history::Checkpoints;
use super::{Deal, Game, Step};
use crate::{Action, Decision, Part, Phase, Rng, TileKind};

impl Step {
    /// The tile that it took from the deck.
    fn dealt(&self) -> Option<TileKind> {
        let Decision::Play(Action::Draw(tile) | Action::Reveal(tile)) = self.decision else {
            return None;
        };
        Some(tile).filter(|_| !self.is_due)
    }

    /// Whether it is a sheep, a wolf or an animal.
    #[inline(always)]
    pub(super) fn is_token(&self) -> bool {
        matches!(self.decision, Decision::Play(Action::Sheep(_) | Action::Animal(_)))
    }
}

impl Game {
    /// Shuffles the unseen tiles anew, so that a copy can be played on without knowing the
    /// future. The tile in hand stays. A game whose caller named the tiles now draws by itself,
    /// unless it is over. In a game with sheep or animals, the seed becomes the deal's.
    ///
    /// ```
    /// use carcassonne::{Game, Rules};
    /// let game = Game::new(Rules::official(2)?, 1);
    /// let mut guess = game.clone();
    /// guess.reshuffle(2);
    /// assert!(guess.state() == game.state() && guess.upcoming() != game.upcoming());
    /// # Ok::<(), carcassonne::RulesError>(())
    /// ```
    pub fn reshuffle(&mut self, seed: u64) {
        let has_tokens = self.rules().has(Part::Shepherd) || self.rules().has(Part::BigTop);
        // It may have ended with a draw or a token due, which a deal that goes on would have dealt.
        let may_be_due = self.upcoming().is_empty() || (has_tokens && self.deal.seed.is_none());
        if self.is_over() && may_be_due {
            return;
        }
        let mut order = self.seen();
        order.extend(Bag::of(self).shuffle(&mut Rng::new(seed)));
        if has_tokens {
            self.name_first_player();
        }
        self.redeal(Deal {
            seed: if has_tokens { Some(seed) } else { self.deal.seed },
            draws: order,
        });
        self.draw_automatically();
    }

    /// A copy to share: the same history, but nothing about the tiles that are still unseen.
    /// Its rules name the first player, and its caller names any further draws.
    #[must_use]
    pub fn without_hidden_tiles(&self) -> Self {
        let mut public = self.clone();
        public.name_first_player();
        public.redeal(Deal { seed: None, draws: self.seen() });
        public
    }

    /// Makes the rules say who started, so that the seed need not.
    fn name_first_player(&mut self) {
        if self.rules().first_player().is_none() && self.own_opening.is_none() {
            let options = self.rules().options().clone().first_player(self.first_player());
            self.checkpoints = Checkpoints::default();
            self.state.rename_rules(options.build().expect("the first player has a seat"));
        }
    }

    /// Changes to a deal whose list holds every draw that it fixes, from the game's first on.
    pub(super) fn redeal(&mut self, deal: Deal) {
        self.order.clone_from(&deal.draws);
        (self.deal, self.reordered) = (deal, false);
        self.undone.clear();
        let mut dealt = self.order.iter();
        for step in &mut self.steps {
            let is_dealt = step.dealt().is_some() && dealt.next().is_some();
            step.automatic = is_dealt
                || (step.is_due && step.drawn().is_some())
                || (step.is_token() && self.deal.seed.is_some());
        }
    }

    pub(super) fn seen(&self) -> Vec<TileKind> {
        self.steps.iter().filter_map(Step::dealt).collect()
    }

    /// How many tiles have been taken from the deck, and seen.
    #[inline]
    pub(super) fn drawn(&self) -> usize {
        self.deck_size - self.ledger().unseen()
    }

    #[inline(always)]
    pub(super) fn draw_automatically(&mut self) {
        while self.phase().is_chance() && self.play_chance() {}
    }

    /// Plays what chance decides now, and returns whether the deal fixes that.
    #[inline(always)]
    pub(super) fn play_chance(&mut self) -> bool {
        let phase = self.phase();
        if let Some(tile) = self.due_tile() {
            self.step(Action::Draw(tile).into(), true).is_ok()
        } else if phase == Phase::Draw || phase == Phase::Bazaar {
            let Some(&tile) = self.order.get(self.drawn()) else { return false };
            self.deal_tile(tile) || self.deal_later_tile()
        } else {
            phase.is_chance() && self.deal_token()
        }
    }

    #[inline(always)]
    fn deal_tile(&mut self, tile: TileKind) -> bool {
        let action =
            if self.phase() == Phase::Draw { Action::Draw(tile) } else { Action::Reveal(tile) };
        self.step(action.into(), true).is_ok()
    }

    /// A deal counts on its first volcano to let in the tiles that wait. If that was discarded or
    /// is at a bazaar, they are passed over for the first tile that can be drawn. Returns whether
    /// there is one.
    #[cold]
    fn deal_later_tile(&mut self) -> bool {
        let can_be_drawn = |tile: &TileKind| self.drawable().any(|(other, _)| other == *tile);
        let Some(tile) = self.order[self.drawn()..].iter().copied().find(can_be_drawn) else {
            return false;
        };
        self.bring_forward(self.drawn(), tile);
        self.deal_tile(tile)
    }

    /// Each token has a stream of the seed to itself. A redo keeps the token that was undone.
    #[inline(never)]
    fn deal_token(&mut self) -> bool {
        let (Some(seed), phase) = (self.deal.seed, self.phase()) else { return false };
        let is_such =
            |decision: Decision| decision.action().is_some_and(|action| action.phase() == phase);
        let earlier = self.steps.iter().filter(|step| is_such(step.decision)).count() as u64;
        let mut rng = Rng::stream(seed, 2 * earlier + u64::from(phase == Phase::Animal));
        let undone = self.undone.pop_if(|(_, decision)| is_such(*decision)).map(|(_, token)| token);
        let token = undone.or_else(|| self.random_chance(&mut rng).map(Decision::Play));
        token.is_some_and(|token| self.step(token, true).is_ok())
    }

    /// Keeps the order true to a draw that it has later, or not at all.
    pub(super) fn bring_forward(&mut self, index: usize, tile: TileKind) {
        if self.order.get(index).is_some_and(|&dealt| dealt != tile) {
            if let Some(later) = self.order[index..].iter().position(|&dealt| dealt == tile) {
                self.order.remove(index + later);
            }
            self.order.insert(index, tile);
            self.reordered = true;
        }
    }
}
