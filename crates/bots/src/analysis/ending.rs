//! The thought that the last turns of a game deserve.

use carcassonne::{Game, State};

use super::{Review, Reviewer};
use crate::Budget;
use crate::play::tiles_to_come;

/// A budget in which the solver finishes, if so few tiles are to come that there is one. The
/// solver stops by itself, so give it this wherever no budget was asked for.
///
/// ```
/// use carcassonne::{Game, Rules};
/// let game = Game::new(Rules::official(2)?, 1);
/// assert_eq!(carcassonne_bots::analysis::solving_budget(&game), None);
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
pub fn solving_budget(state: &State) -> Option<Budget> {
    (tiles_to_come(state) <= 3).then_some(Budget::Playouts(10_000))
}

impl Review {
    /// Reviews the last turns of its game again, with the [`solving_budget`].
    pub fn solve_ending(&mut self, game: &Game, seed: u64) {
        let ending = |state: State| Some((state.turn_number(), solving_budget(&state)?));
        if let Some((first, budget)) = game.positions().find_map(ending) {
            let kept = self.turns.partition_point(|turn| turn.turn < first);
            self.turns.truncate(kept);
            self.turns.extend(Reviewer::new(game, budget, seed).skip(kept));
        }
    }
}
