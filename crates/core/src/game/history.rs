//! Undo and redo.
//!
//! Going back means replaying from an earlier copy of the state. Those copies are made only once
//! something is undone, so a game that only goes forward pays nothing for them.

use super::{Decision, Game, Step};
use crate::{Action, Phase, State};

/// Steps between two checkpoints.
const SPACING: usize = 8;

/// The state before each step whose number is a multiple of [`SPACING`], as far as is known.
#[derive(Default)]
pub(super) struct Checkpoints(Vec<State>);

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
        let Some(decision) = self.undone.pop() else { return false };
        self.apply(decision, false).expect("the decision was legal here before");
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

    /// Undoes or redoes until the moment when exactly `turns` turns have been played and scored.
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
        let is_choice =
            |decision| matches!(decision, Decision::Play(a) if a.phase() == Phase::Claim);
        let mut played = 0;
        let first_later = self.steps.iter().position(|step| {
            let later = played == turns && !step.automatic;
            played += usize::from(is_choice(step.decision));
            later
        });
        if let Some(step) = first_later {
            self.undo_to(step);
            return true;
        }
        while played < turns {
            let Some(&next) = self.undone.last() else { return false };
            played += usize::from(is_choice(next));
            self.redo();
        }
        true
    }

    /// The caller's decisions so far, without the draws that the game made by itself. Playing
    /// them on a game with the same rules and deal gives this game, but for an early end.
    pub fn actions(&self) -> impl Iterator<Item = Action> + Clone {
        self.steps.iter().filter_map(|step| match step.decision {
            Decision::Play(action) if !step.automatic => Some(action),
            _ => None,
        })
    }

    /// The position before the first draw.
    pub fn opening(&self) -> State {
        State::starting_with(self.rules().clone(), self.first)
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
        let decisions = self.steps[step..].iter().rev().filter(|step| !step.automatic);
        self.undone.extend(decisions.map(|step| step.decision));
        self.rewind(step);
    }

    /// Keeps only the first `count` steps.
    pub(super) fn rewind(&mut self, count: usize) {
        if let Some(step) = self.steps.get(count) {
            self.events.truncate(step.first_event as usize);
        }
        self.steps.truncate(count);
        if self.checkpoints.0.is_empty() {
            self.checkpoints.0.push(self.opening());
        }
        let checkpoints = &mut self.checkpoints.0;
        checkpoints.truncate(count / SPACING + 1);
        let known = checkpoints.len() - 1;
        self.state.clone_from(&checkpoints[known]);
        for (step, done) in self.steps.iter().zip(1..).skip(known * SPACING) {
            step.replay(&mut self.state);
            if done % SPACING == 0 {
                checkpoints.push(self.state.clone());
            }
        }
    }
}

impl Step {
    fn replay(&self, state: &mut State) {
        let replayed = match self.decision {
            Decision::Play(action) => state.play(action),
            Decision::End(ending) => state.end(ending, &mut ()),
        };
        replayed.expect("the step was legal here before");
    }
}
