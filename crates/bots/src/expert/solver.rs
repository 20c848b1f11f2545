//! The endgame solver: the Star search to the end of the game, in the evaluation's order of moves.

use carcassonne::{Phase, State};

use super::evaluator::Evaluator;
use crate::play::{mover, tiles_to_come};
use crate::star::{Aim, MAX_TILES, Pruning, Scale, Tree, is_within_reach};

const PRUNING: Pruning = Pruning::Star2 { probes: 4 };
/// By the unseen tiles: the budget in playouts from which the solver is worth starting.
const SOLVABLE_FROM: [f64; MAX_TILES + 1] = [0.0, 0.0, 0.0, 100.0, 5e3, 1e6, 1e7, 1e8];

/// Whether a budget of so many playouts may solve a position.
pub fn is_solvable(state: &State, playouts: f64) -> bool {
    // Before a draw, one of the tiles is about to be in hand.
    let tiles = tiles_to_come(state).saturating_sub(usize::from(state.phase() == Phase::Draw));
    is_within_reach(state) && SOLVABLE_FROM.get(tiles).is_some_and(|&least| playouts >= least)
}

/// The solver's tree for the player to act, on a budget of which `spent` playouts are gone. The
/// position must be within its reach.
pub fn solver(state: &State, aim: Aim, mut evaluator: Evaluator<'static>, spent: u64) -> Tree {
    debug_assert!(is_within_reach(state));
    let order = Box::new(move |state: &State| evaluator.ordered_moves(state));
    Tree::new(state, Scale::new(state, mover(state), aim), PRUNING, 0, order, spent)
}
