//! The endgame solver: the Star search to the end of the game, in the evaluation's order of moves.

use carcassonne::State;

use super::evaluator::Evaluator;
use crate::play::mover;
use crate::star::{Aim, MAX_TILES, Pruning, Scale, Tree};

const PRUNING: Pruning = Pruning::Star2 { probes: 4 };
/// By the unseen tiles: the budget in playouts from which the solver is worth starting.
const SOLVABLE_FROM: [f64; MAX_TILES + 1] = [0.0, 0.0, 0.0, 100.0, 5e3, 1e6, 1e7, 1e8];

/// Whether a budget of so many playouts may solve a tile in hand with so many unseen.
pub fn is_solvable(tiles_left: usize, playouts: f64) -> bool {
    SOLVABLE_FROM.get(tiles_left).is_some_and(|&least| playouts >= least)
}

/// The solver's tree for the player to act, on a budget of which `spent` playouts are gone. At
/// most [`MAX_TILES`] may be unseen, unless the game is over.
pub fn solver(state: &State, aim: Aim, mut evaluator: Evaluator<'static>, spent: u64) -> Tree {
    debug_assert!(state.tiles_left() <= MAX_TILES || state.is_over());
    let order = Box::new(move |state: &State| evaluator.ordered_moves(state));
    Tree::new(state, Scale::new(state, mover(state), aim), PRUNING, 0, order, spent)
}
