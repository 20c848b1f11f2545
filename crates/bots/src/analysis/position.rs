//! One position: who will win, and what to do.

use carcassonne::{Rng, State};
use serde::{Deserialize, Serialize};

use super::solution::{Goal, Scope, solve};
use crate::budget::Meter;
use crate::expert::{Assessed, Evaluator, Expert, Wanted, is_solvable, solver};
use crate::play::{contenders, is_duel, mover, player_decides, rivals, tiles_to_come};
use crate::search::Searcher;
use crate::{Answer, Budget, Search};

/// [`chances`] tries the solver with up to so many tiles still to be played, the one in hand too.
const SOLVED_FOR_CHANCES: usize = 4;
/// What it may spend on that: enough for nearly every such position of the base game.
const BUDGET_FOR_CHANCES: Budget = Budget::Playouts(10_000);

/// An answer with what its player can expect from it. See [`analyze`] for an example.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Assessment {
    /// The move, or the action if no tile is in hand.
    pub answer: Answer,
    /// The expected final lead over the best opponent, in points. Unless it is solved, it allows for
    /// what the answer's risk does to the chance of winning. Alone, it has no fixed scale.
    pub margin: f64,
    /// The chance of winning, with a shared win counted as its share.
    pub win_chance: f64,
    /// Whether both numbers were solved to the end of the game, for best play on both sides, and
    /// no answer that is not solved could come before this one.
    pub exact: bool,
    /// The standard deviation of what more search would do to the margin, against those of the other
    /// answers. It is 0 for an answer that was solved.
    pub error: f64,
}

impl From<Assessed> for Assessment {
    fn from(Assessed { answer, margin, win_chance, exact, doubt }: Assessed) -> Self {
        Self { answer, margin, win_chance, exact, error: doubt }
    }
}

/// What [`analyze`] finds. See there for an example.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Analysis {
    /// Each player's chance of winning. That of the player to act is the best answer's.
    pub chances: Vec<f64>,
    /// Whether the chances are solved, and so the first answer is proven best.
    pub exact: bool,
    /// Every legal answer, best first, the exact ones before any other. Empty unless a player
    /// must decide.
    pub answers: Vec<Assessment>,
}

/// The chances and the advice for a position, from one search, so that they agree. Near the end
/// they are solved, as far as the budget goes. With [`Budget::Playouts`], a seed always gives the
/// same answer.
///
/// ```
/// use carcassonne::{Game, Rules, TileKind};
/// use carcassonne_bots::{Budget, analysis};
/// let game = Game::with_draws(Rules::official(2)?, [TileKind::E])?;
/// let analysis = analysis::analyze(&game, Budget::Playouts(200), 0);
/// let best = analysis.answers[0];
/// assert_eq!(best.answer.to_string(), "0,-1 180 city:S");
/// assert!(best.win_chance == analysis.chances[0] && best.error > 0.0 && !analysis.exact);
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
pub fn analyze(state: &State, budget: Budget, seed: u64) -> Analysis {
    Analysis::search(state, budget, seed).run()
}

impl Analysis {
    /// Begins the search that ends in what [`analyze`] gives.
    pub fn search(state: &State, budget: Budget, seed: u64) -> Search<Self> {
        let (meter, rng) = (Meter::start(budget, Meter::EXPERT_PACE), Rng::new(seed));
        Search::start(meter, rng, |meter, rng| -> Box<dyn Searcher<Self>> {
            if player_decides(state) {
                return Box::new(Expert::new(state, 1, Wanted::All, meter, rng));
            }
            Box::new(Undecided { state: state.clone(), solved: None, playouts: 0 })
        })
    }
}

impl Searcher<Analysis> for Expert {
    fn advance(&mut self, meter: &Meter, rng: &mut Rng, _: u64) -> bool {
        self.work(meter, rng)
    }

    fn playouts(&self) -> u64 {
        self.spent()
    }

    fn result(&self) -> Analysis {
        let answers: Vec<Assessment> = self.assessed().into_iter().map(Into::into).collect();
        let chances = chances_after(&self.root, &answers[0], || self.evaluator());
        // Among three or more, the mover's chance does not settle the others'.
        let exact = answers[0].exact
            && (contenders(&self.root).count() <= 2
                || answers[0].answer.after(&self.root).is_over());
        Analysis { chances, exact, answers }
    }
}

/// The analysis of a position in which chance decides, or nobody.
struct Undecided {
    state: State,
    solved: Option<Vec<f64>>,
    playouts: u64,
}

impl Searcher<Analysis> for Undecided {
    fn advance(&mut self, meter: &Meter, _: &mut Rng, _: u64) -> bool {
        let state = &self.state;
        if is_duel(state) && !state.is_over() && is_solvable(state, meter.nominal()) {
            let mut tree = solver(state, Goal::Win.aim(), Evaluator::shipped(state), 0);
            let bounds = tree.search(state, tree.scale.all, meter);
            let chance = bounds.is_exact().then(|| tree.scale.outcome(bounds.low).win);
            (self.solved, self.playouts) =
                (chance.map(|c| duel_chances(state, c)), tree.playouts());
        }
        false
    }

    fn playouts(&self) -> u64 {
        self.playouts
    }

    fn result(&self) -> Analysis {
        let chances = self.solved.clone().unwrap_or_else(|| estimated_chances(&self.state));
        let exact = self.solved.is_some() || self.state.is_over();
        Analysis { chances, exact, answers: Vec::new() }
    }
}

/// Each player's chance in a duel, from the mover's.
fn duel_chances(state: &State, own: f64) -> Vec<f64> {
    let mut chances = vec![0.0; state.rules().player_count()];
    chances[mover(state)] = own;
    rivals(state, mover(state)).for_each(|rival| chances[rival] = 1.0 - own);
    chances
}

/// Each player's chance after an answer. Its own player's is the one that it was assessed with,
/// and the others share the rest as the evaluation sees them.
pub(super) fn chances_after(
    state: &State,
    assessment: &Assessment,
    evaluator: impl FnOnce() -> Evaluator<'static>,
) -> Vec<f64> {
    let (seat, own) = (mover(state), assessment.win_chance);
    if is_duel(state) {
        return duel_chances(state, own);
    }
    let mut evaluator = evaluator();
    let after = evaluator.turn_after(state, assessment.answer);
    let margins = evaluator.expected(&after);
    let mut chances = evaluator.win_chances(&after, &margins);
    let others: f64 = rivals(state, seat).map(|rival| chances[rival]).sum();
    let count = rivals(state, seat).count() as f64;
    for rival in rivals(state, seat) {
        chances[rival] =
            (1.0 - own) * if others > 0.0 { chances[rival] / others } else { 1.0 / count };
    }
    chances[seat] = own;
    chances
}

/// By the evaluation alone. A turn that has begun is taken to be played well.
pub(super) fn estimated_chances(state: &State) -> Vec<f64> {
    let (mut evaluator, mut state) = (Evaluator::shipped(state), state.clone());
    evaluator.decide_turn(&mut state);
    let margins = evaluator.expected(&state);
    evaluator.win_chances(&state, &margins)
}

/// Each player's chance of winning, without a budget to choose. For two players with up to four
/// tiles still to be played it is solved, unless that takes more than about a second. Otherwise it
/// is the `expert`'s evaluation without a search, and [`analyze`] knows a little better. The
/// chances add up to 1, unless the only player gave up.
///
/// ```
/// use carcassonne::{Rules, State};
/// let chances = carcassonne_bots::analysis::chances(&State::new(Rules::official(2)?));
/// assert!(chances[0] > 0.45 && chances[0] < 0.65);
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
pub fn chances(state: &State) -> Vec<f64> {
    let to_play = tiles_to_come(state) + usize::from(player_decides(state));
    if state.is_over() || to_play > SOLVED_FOR_CHANCES {
        return estimated_chances(state);
    }
    if !is_duel(state) {
        return analyze(state, Budget::Playouts(1), 0).chances;
    }
    let solved = solve(state, Goal::Win, Scope::Best, BUDGET_FOR_CHANCES).win_chance;
    let estimate = || estimated_chances(state)[mover(state)].clamp(solved.lower, solved.upper);
    duel_chances(state, solved.exact().unwrap_or_else(estimate))
}
