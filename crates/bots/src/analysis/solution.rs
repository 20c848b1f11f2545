//! Endgames, solved.

use carcassonne::{Action, Player, Rng, State};
use serde::{Deserialize, Serialize};

use super::interval::Interval;
use crate::budget::Meter;
use crate::expert::{Evaluator, solver};
use crate::play::{mover, player_decides};
use crate::search::Searcher;
use crate::star::{Aim, Bounds, MAX_TILES, Root, Scale, Tree, is_within_reach, unusual_starts};
use crate::{Answer, Budget, Search};

/// What the players of a solved endgame play for. See [`solve`] for an example.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Goal {
    /// The best chance of winning. Between moves with the same chance, the margin decides.
    #[default]
    Win,
    /// The best expected final margin. Between moves with the same margin, the chance decides.
    Margin,
}

impl Goal {
    pub(super) fn aim(self) -> Aim {
        match self {
            Self::Win => Aim::Win,
            Self::Margin => Aim::Margin,
        }
    }
}

/// Which answers are solved. See [`solve`] for an example.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Scope {
    /// The best one. The others are only proven to be no better, which is much quicker.
    Best,
    /// The best one first, and then all the others.
    #[default]
    All,
}

/// One answer of a [`Solution`]. See [`solve`] for an example.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SolvedAnswer {
    /// The move, or the action if no tile is in hand. With bridges it can also be a discard, or
    /// just a placement, after which a bridge is to be built.
    pub answer: Answer,
    /// Whether both numbers are known.
    pub exact: bool,
    /// The chance of winning after it, with a shared win counted as its share.
    pub win_chance: Interval,
    /// The expected final lead over the best opponent after it.
    pub margin: Interval,
}

/// What [`solve`] has proven. See there for an example.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Solution {
    /// Whose numbers these are: the player to act, or player 0 once the game is over.
    pub player: Player,
    /// What was played for. Short of an exact value, only that number has bounds to speak of.
    pub goal: Goal,
    /// Whether the position's two numbers are known, and so the first answer is proven best.
    pub exact: bool,
    /// Whether all that was asked for is known. If not, the budget ran out, too many tiles are
    /// left, or the odds of sheep, animals and buried tiles are too fine to be kept exact.
    pub complete: bool,
    /// The chance of winning with best play.
    pub win_chance: Interval,
    /// The expected final lead over the best opponent with best play.
    pub margin: Interval,
    /// Every legal answer: first the one that is sure of the most, then by what each is sure of,
    /// then by the evaluation. Empty unless a player must decide.
    pub answers: Vec<SolvedAnswer>,
    /// The work that it took, in the unit of [`Budget::Playouts`].
    pub playouts: u64,
}

/// Solves an endgame for the player to act, at any point of a turn or before a draw. Out of budget
/// it gives the bounds that it has proven. With more than [`Solution::MAX_TILES`] tiles to be drawn
/// or waiting from a bazaar it does not begin, and those are the widest.
///
/// With more than two players, all the others are taken to play against this one: the numbers are
/// then what the player can be sure of.
///
/// ```
/// use carcassonne::{Game, Options, Preset, TileKind};
/// use carcassonne_bots::Budget;
/// use carcassonne_bots::analysis::{Goal, Scope, solve};
///
/// let deck = [(TileKind::E, 1), (TileKind::U, 1), (TileKind::V, 1)];
/// let rules = Options::new(Preset::Official, 2).deck(deck).build()?;
/// let game = Game::with_draws(rules, [TileKind::E])?;
/// let solution = solve(&game, Goal::Win, Scope::All, Budget::Milliseconds(60_000));
/// assert!(solution.complete && solution.answers.iter().all(|answer| answer.exact));
/// assert_eq!(solution.answers[0].answer.to_string(), "0,-1 180 city:S");
/// assert_eq!(solution.win_chance.exact(), Some(1.0));
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
pub fn solve(state: &State, goal: Goal, scope: Scope, budget: Budget) -> Solution {
    Solution::search(state, goal, scope, budget).run()
}

impl Solution {
    /// The most unseen tiles that [`solve`] takes on.
    pub const MAX_TILES: usize = MAX_TILES;

    /// Begins the search that ends in what [`solve`] gives.
    pub fn search(state: &State, goal: Goal, scope: Scope, budget: Budget) -> Search<Self> {
        let meter = Meter::start(budget, Meter::EXPERT_PACE);
        Search::start(meter, Rng::new(0), |meter, _| {
            Box::new(Solving::new(state, goal, scope, meter))
        })
    }
}

enum Work {
    /// Too many tiles are left to search these answers.
    Refused(Vec<Answer>),
    Decision(Box<Root>),
    /// Before a draw, or after the end.
    Position(Box<Tree>, Bounds),
}

struct Solving {
    state: State,
    goal: Goal,
    scope: Scope,
    scale: Scale,
    work: Work,
}

impl Solving {
    fn new(state: &State, goal: Goal, scope: Scope, meter: &Meter) -> Self {
        let scale = Scale::new(state, mover(state), goal.aim());
        let mut evaluator = Evaluator::shipped(state);
        let mut valued = evaluator.first_look(state, meter);
        valued.sort_by(|a, b| b.1.margin.total_cmp(&a.1.margin));
        let mut answers: Vec<Answer> = valued.into_iter().map(|(answer, _)| answer).collect();
        let work = if !is_within_reach(state) {
            Work::Refused(answers)
        } else if player_decides(state) {
            answers.extend(unusual_starts(state).into_iter().map(Answer::Action));
            let wanted = match scope {
                Scope::Best => Vec::new(),
                Scope::All => (0..answers.len()).collect(),
            };
            let tree = solver(state, goal.aim(), evaluator, 0);
            Work::Decision(Box::new(Root::new(state, tree, &answers, wanted)))
        } else {
            Work::Position(Box::new(solver(state, goal.aim(), evaluator, 0)), scale.all)
        };
        Self { state: state.clone(), goal, scope, scale, work }
    }

    /// The chance of winning and the margin.
    fn intervals(&self, bounds: Bounds) -> (Interval, Interval) {
        let (low, high) = (self.scale.outcome(bounds.low), self.scale.outcome(bounds.high));
        let win_chance = Interval { lower: low.win, upper: high.win };
        let all = self.scale.all;
        let margin = Interval {
            lower: if bounds.low == all.low { f64::NEG_INFINITY } else { low.margin },
            upper: if bounds.high == all.high { f64::INFINITY } else { high.margin },
        };
        match self.goal {
            Goal::Win | Goal::Margin if bounds.is_exact() => (win_chance, margin),
            Goal::Win => (win_chance, Interval::ANY_MARGIN),
            Goal::Margin => (Interval::ANY_CHANCE, margin),
        }
    }
}

impl Searcher<Solution> for Solving {
    fn advance(&mut self, meter: &Meter, _: &mut Rng, _: u64) -> bool {
        match &mut self.work {
            Work::Refused(_) => false,
            Work::Decision(root) => root.advance(meter),
            Work::Position(tree, bounds) => {
                *bounds = tree.search(&self.state, self.scale.all, meter);
                false
            }
        }
    }

    fn playouts(&self) -> u64 {
        match &self.work {
            Work::Refused(_) => 0,
            Work::Decision(root) => root.tree.playouts(),
            Work::Position(tree, _) => tree.playouts(),
        }
    }

    fn result(&self) -> Solution {
        let all = self.scale.all;
        let (bounds, mut answers): (Bounds, Vec<(Answer, Bounds)>) = match &self.work {
            Work::Refused(answers) => (all, answers.iter().map(|&answer| (answer, all)).collect()),
            Work::Decision(root) => {
                (root.bounds(), root.moves.iter().map(|mv| (mv.answer, mv.bounds)).collect())
            }
            Work::Position(_, bounds) => (*bounds, Vec::new()),
        };
        // A placement by itself is listed only if a bridge makes it better than every move.
        let moves = answers.iter().filter(|(answer, _)| answer.to_move().is_some());
        let best_move = moves.map(|(_, bounds)| bounds.low).max();
        answers.retain(|&(answer, bounds)| {
            !matches!(answer, Answer::Action(Action::Place(_))) || Some(bounds.low) > best_move
        });
        answers.sort_by_key(|(_, bounds)| std::cmp::Reverse(bounds.low));
        let solved = |(answer, bounds): (Answer, Bounds)| {
            let (win_chance, margin) = self.intervals(bounds);
            SolvedAnswer { answer, exact: bounds.is_exact(), win_chance, margin }
        };
        let answers: Vec<SolvedAnswer> = answers.into_iter().map(solved).collect();
        let (exact, (win_chance, margin)) = (bounds.is_exact(), self.intervals(bounds));
        let complete = match self.scope {
            Scope::Best => exact,
            Scope::All => exact && answers.iter().all(|answer| answer.exact),
        };
        let (player, goal) = (self.state.to_act().unwrap_or_default(), self.goal);
        let playouts = self.playouts();
        Solution { player, goal, exact, complete, win_chance, margin, answers, playouts }
    }
}
