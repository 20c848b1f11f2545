//! How a game may go on.

use carcassonne::{Action, Decision, Phase, PlayError, Rng, State, WrittenTurn};

use super::solution::{Goal, Scope, solve};
use crate::expert::Evaluator;
use crate::play::{play_legal, tiles_to_come};
use crate::{Answer, Budget};

/// With up to so many unseen tiles, a turn of a line is the solver's.
const SOLVED_TILES: usize = 2;
const SOLVER_BUDGET: Budget = Budget::Playouts(200);

/// The play that an answer is expected to lead to: its own turn to the end, and up to `turns`
/// more. Each of those draws the likeliest tile, and plays it as the `expert`'s evaluation would,
/// or near the end the solver. Sheep, animals and a bazaar's tiles are a sample by their odds.
///
/// ```
/// use carcassonne::{Game, Rules, TileKind};
/// use carcassonne_bots::analysis::expected_line;
/// let game = Game::with_draws(Rules::official(2)?, [TileKind::E])?;
/// let line = expected_line(&game, "0,-1 180 city:S".parse()?, 2)?;
/// assert_eq!(line[0].to_string(), "E 0,-1 180 city:S");
/// assert_eq!((line.len(), line[1].tile), (3, Some(TileKind::V)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the answer is illegal.
pub fn expected_line(
    state: &State,
    answer: Answer,
    turns: usize,
) -> Result<Vec<WrittenTurn>, PlayError> {
    let (mut evaluator, mut future) = (Evaluator::shipped(state), state.clone());
    answer.play_on_state(&mut future)?;
    let actions = answer.actions().chain(finish_turn(&mut evaluator, &mut future));
    let mut line = vec![match state.hand() {
        Some(tile) => WrittenTurn::new(tile, actions),
        None => WrittenTurn::continued(actions.map(Decision::Play)),
    }];
    while line.len() <= turns && !future.is_over() {
        // Of equally likely tiles, the first by name.
        let likeliest = future.drawable().min_by_key(|&(_, copies)| std::cmp::Reverse(copies));
        let Some((tile, _)) = likeliest else { break };
        play_legal(&mut future, Action::Draw(tile));
        let mut turn = match future.hand() {
            Some(_) => WrittenTurn::new(tile, []),
            None => WrittenTurn::discard(tile),
        };
        let actions = finish_turn(&mut evaluator, &mut future);
        turn.decisions.extend(actions.into_iter().map(Decision::Play));
        line.push(turn);
    }
    Ok(line)
}

fn finish_turn(evaluator: &mut Evaluator, state: &mut State) -> Vec<Action> {
    // The position decides its tokens, so that it always has the same line.
    let mut rng = Rng::new(state.key());
    if tiles_to_come(state) > SOLVED_TILES {
        return evaluator.finish_turn(state, &mut rng);
    }
    let mut actions = Vec::new();
    while state.phase() != Phase::Draw && !state.is_over() {
        let best = match state.phase().is_chance().then(|| state.random_chance(&mut rng)).flatten()
        {
            Some(outcome) => outcome.into(),
            None => solve(state, Goal::Win, Scope::Best, SOLVER_BUDGET).answers[0].answer,
        };
        *state = best.after(state);
        actions.extend(best.actions());
    }
    actions
}
