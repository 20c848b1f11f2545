//! Undo and redo.
//!
//! Going back means replaying from an earlier copy of the state. Those copies are made only once
//! something is undone, so a game that only goes forward pays nothing for them.

use super::{Game, Outcome, Step};
use crate::{Action, Decision, State};

/// A checkpoint lies at a step whose number is a multiple of one of these. The near one serves a
/// run of undos. The far one keeps it cheap to find the next near one in a very long game.
const SPACINGS: [usize; 2] = [128, 16];

/// For each spacing, the last such step that was gone back to, and the state before it.
#[derive(Default)]
pub(super) struct Checkpoints([Option<(usize, State)>; SPACINGS.len()]);

impl Clone for Checkpoints {
    /// They are only a cache, and would make a copy of a game dear.
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Game {
    /// Takes back the last decision, with the draws that the game made after it. Returns whether
    /// there was one.
    ///
    /// ```
    /// use carcassonne::{Game, Rules};
    /// let mut game = Game::new(Rules::official(2)?, 1);
    /// let start = game.clone();
    /// game.play(game.legal_actions()[0])?;
    /// let placed = game.clone();
    /// assert!(game.undo() && game == start && !game.undo());
    /// assert!(game.redo() && game == placed && !game.redo());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> bool {
        let Some(last) = self.steps.iter().rposition(|step| !step.automatic) else { return false };
        self.undo_to(last);
        true
    }

    /// Plays again the decision that was last undone, and returns whether there was one. Any
    /// new decision forgets what was undone.
    pub fn redo(&mut self) -> bool {
        let Some((before, decision)) = self.undone.pop() else { return false };
        // It came ahead of what the game has since drawn by itself: see `undo_to`.
        if before < self.steps.len() {
            self.rewind(before);
        }
        self.step(decision, false).expect("the decision was legal here before");
        self.draw_automatically();
        true
    }

    /// Whether there is a decision to undo.
    pub fn can_undo(&self) -> bool {
        self.steps.iter().any(|step| !step.automatic)
    }

    /// Whether there is a decision to redo.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Undoes or redoes until the moment when exactly `turns` turns have been played to their end.
    /// They count from the game's [opening](Self::opening), whatever lay on the table then.
    /// If the history does not reach that far, it stops at its end and returns `false`.
    ///
    /// ```
    /// use carcassonne::{Game, Rules};
    /// let mut game = Game::new(Rules::official(2)?, 1);
    /// for _ in 0..5 {
    ///     game.play_turn(game.legal_moves()[0])?;
    /// }
    /// assert!(game.seek(2) && game.turn_count() == 2);
    /// assert!(!game.seek(9) && game.turn_count() == 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn seek(&mut self, turns: usize) -> bool {
        let ends_turn = |step: &Step| usize::from(step.outcome == Outcome::TurnOver);
        let mut played = 0;
        let first_later = self.steps.iter().position(|step| {
            let later = played == turns && !step.automatic;
            played += ends_turn(step);
            later
        });
        if let Some(step) = first_later {
            self.undo_to(step);
            return true;
        }
        while played < turns {
            let Some(&(before, _)) = self.undone.last() else { return false };
            // The redo replaces whatever the game has done by itself since then.
            played -= self.steps[before..].iter().map(ends_turn).sum::<usize>();
            self.redo();
            played += self.steps[before..].iter().map(ends_turn).sum::<usize>();
        }
        true
    }

    /// The caller's decisions so far, without the draws that the game made by itself. Playing
    /// them on a game with the same rules and deal gives this game, but for an early end,
    /// players who left, and sheep or animals from before a [reshuffle](Self::reshuffle).
    pub fn actions(&self) -> impl Iterator<Item = Action> + Clone {
        self.steps.iter().filter(|step| !step.automatic).filter_map(|step| step.decision.action())
    }

    /// The position before the first draw.
    pub fn opening(&self) -> State {
        match &self.own_opening {
            Some(opening) => State::clone(opening),
            None => State::starting_with(self.rules().clone(), self.first_player()),
        }
    }

    /// Whether the game began [at a position](Self::from_state), and not with the start tile.
    pub fn has_own_opening(&self) -> bool {
        self.own_opening.is_some()
    }

    /// The position before each turn, with its tile in hand, and then the present one. So item
    /// `n` is the position after `n` turns.
    ///
    /// ```
    /// use carcassonne::{Game, Rules, TileKind};
    /// let mut game = Game::with_draws(Rules::official(2)?, [TileKind::E, TileKind::U])?;
    /// game.play_turn("0,-1 180 city:S".parse()?)?;
    /// let hands: Vec<_> = game.positions().map(|state| state.hand()).collect();
    /// assert_eq!(hands, [Some(TileKind::E), Some(TileKind::U)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn positions(&self) -> impl Iterator<Item = State> {
        let mut state = self.opening();
        let before_a_placement = move |step: &Step| {
            let places = matches!(step.decision, Decision::Play(Action::Place(_)));
            let before = places.then(|| state.clone());
            step.replay(&mut state);
            before
        };
        self.steps.iter().filter_map(before_a_placement).chain([self.state.clone()])
    }

    /// Goes back to the start with the same rules and deal, and forgets the history.
    pub fn reset(&mut self) {
        self.seek(0);
        self.undone.clear();
    }

    fn undo_to(&mut self, step: usize) {
        let later = self.steps.iter().enumerate().skip(step).rev();
        let decisions = later.filter(|(_, step)| !step.automatic || step.is_token());
        self.undone.extend(decisions.map(|(before, step)| (before, step.decision)));
        self.rewind(step);
        self.set_checkpoints();
        // A player may have left while a draw was due, which a later reshuffle fixed. If the game
        // waited there, its caller could name a tile that the deal does not bring.
        self.draw_automatically();
    }

    /// Keeps only the first `count` steps.
    pub(super) fn rewind(&mut self, count: usize) {
        if let Some(step) = self.steps.get(count) {
            self.events.truncate(step.first_event as usize);
        }
        let forgotten = self.steps.get(count..).unwrap_or_default();
        self.entries -= forgotten.iter().filter(|step| step.drawn().is_some()).count();
        self.steps.truncate(count);
        for checkpoint in &mut self.checkpoints.0 {
            checkpoint.take_if(|(step, _)| *step > count);
        }
        self.state = self.state_before(count);
        if std::mem::take(&mut self.reordered) {
            self.order = self.deal.unfold(&self.opening()).expect("the deal was checked");
            for (index, tile) in self.seen().into_iter().enumerate() {
                self.bring_forward(index, tile);
            }
        }
    }

    fn set_checkpoints(&mut self) {
        for (index, spacing) in SPACINGS.into_iter().enumerate() {
            let step = self.steps.len() / spacing * spacing;
            if step > 0 && self.checkpoints.0[index].as_ref().is_none_or(|(at, _)| *at != step) {
                self.checkpoints.0[index] = Some((step, self.state_before(step)));
            }
        }
    }

    /// Replays from the latest checkpoint that is not past the step.
    fn state_before(&self, step: usize) -> State {
        let usable = self.checkpoints.0.iter().flatten().filter(|(at, _)| *at <= step);
        let latest = usable.max_by_key(|(at, _)| *at).cloned();
        let (from, mut state) = latest.unwrap_or_else(|| (0, self.opening()));
        self.steps[from..step].iter().for_each(|step| step.replay(&mut state));
        state
    }
}

impl Step {
    fn replay(&self, state: &mut State) {
        state.apply(self.decision).expect("the step was legal here before");
    }
}
