//! The expert's search: a race of the best answers, and near the end the solver.

use carcassonne::{Rng, State};

use super::race::{Estimate, Race};
use super::solver::{is_solvable, solver};
use crate::budget::Meter;
use crate::play::{contenders, point_size, tiles_to_come};
use crate::search::Searcher;
use crate::star::{Aim, Root, unusual_starts};
use crate::{Answer, RankedAnswer};

/// The difference in points at which an answer's weight falls to 1/e of the best one's.
const TEMPERATURE: f64 = 0.5;
/// Where the solver is worth starting, the race has at most this share of the budget, and so many
/// playouts.
const BEFORE_SOLVER: (f64, u64) = (0.25, 2000);

/// Whose values the solver goes on to find once it has proven the best answer.
#[derive(Clone, Copy)]
pub enum Wanted {
    Best,
    /// This answer's, which also stays in the race. It must be spelled as the state's lists do.
    BestAnd(Answer),
    All,
}

/// An answer with what its player can expect.
#[derive(Clone, Copy, Debug)]
pub struct Assessed {
    pub answer: Answer,
    pub margin: f64,
    pub win_chance: f64,
    /// Whether both are solved, and no answer that is not could come before this one.
    pub exact: bool,
    /// The standard deviation of what more search would do to the margin, against the others'.
    pub doubt: f64,
}

pub struct Expert {
    pub root: State,
    wanted: Wanted,
    race: Race,
    /// Its moves are in the order of the race's estimates.
    solver: Option<Root>,
}

impl Expert {
    /// A player must decide in this position.
    pub fn new(root: &State, threads: usize, wanted: Wanted, meter: &Meter, rng: &mut Rng) -> Self {
        let kept = match wanted {
            Wanted::BestAnd(answer) => Some(answer),
            Wanted::Best | Wanted::All => None,
        };
        let race = Race::new(root, threads, kept, meter, rng);
        Self { root: root.clone(), wanted, race, solver: None }
    }

    pub fn evaluator(&self) -> super::Evaluator<'static> {
        self.race.evaluator().fork(&self.root)
    }

    /// Does one more piece of work, and returns whether any is left.
    pub fn work(&mut self, meter: &Meter, rng: &mut Rng) -> bool {
        if let Some(solver) = &mut self.solver {
            return solver.advance(meter);
        }
        let (spent, is_solvable) = (self.race.spent, is_solvable(&self.root, meter.nominal()));
        let is_solvers_turn = is_solvable
            && (tiles_to_come(&self.root) <= 1
                || meter.used(spent) >= BEFORE_SOLVER.0
                || spent >= BEFORE_SOLVER.1);
        // An analysis goes on to use all its budget.
        let is_clear =
            self.race.is_clear(meter) && (is_solvable || matches!(self.wanted, Wanted::Best));
        if !is_solvers_turn && !is_clear && self.race.advance(&self.root, meter, rng) {
            return true;
        }
        if is_solvable {
            self.start_solver();
        }
        is_solvable
    }

    fn start_solver(&mut self) {
        let answers: Vec<Answer> = self.race.estimates().iter().map(|entry| entry.answer).collect();
        let is_wanted = |&place: &usize| match self.wanted {
            Wanted::Best => false,
            Wanted::BestAnd(answer) => answers[place] == answer,
            Wanted::All => true,
        };
        let wanted = (0..answers.len()).filter(is_wanted).collect();
        let tree = solver(&self.root, Aim::Win, self.evaluator(), self.race.spent);
        self.solver = Some(Root::new(&self.root, tree, &answers, wanted));
    }

    pub fn spent(&self) -> u64 {
        self.solver.as_ref().map_or(self.race.spent, |root| root.tree.playouts())
    }

    /// Every legal answer as things stand, best first.
    pub fn assessed(&self) -> Vec<Assessed> {
        let estimates = self.race.estimates();
        match &self.solver {
            Some(solver) if solver.moves[solver.best()].bounds.is_exact() => {
                self.with_solved(&estimates, solver)
            }
            Some(_) | None => estimates.iter().map(|entry| self.estimated(entry, 0.0)).collect(),
        }
    }

    /// Answers in the same order, each with a weight that falls with its distance from the first.
    pub fn ranking(&self, assessed: &[Assessed]) -> Vec<RankedAnswer> {
        let temperature = TEMPERATURE * f64::from(point_size(self.root.rules()));
        // The evaluation's margins have only the precision of `f32`.
        let behind = |entry: &Assessed| f64::from((entry.margin - assessed[0].margin) as f32).abs();
        let weights: Vec<f64> =
            assessed.iter().map(|entry| (-behind(entry) / temperature).exp()).collect();
        let total: f64 = weights.iter().sum();
        let ranked = |(entry, weight): (&Assessed, f64)| RankedAnswer {
            answer: entry.answer,
            value: entry.margin,
            weight: weight / total,
        };
        assessed.iter().zip(weights).map(ranked).collect()
    }

    fn estimated(&self, entry: &Estimate, shift: f64) -> Assessed {
        let margin = f64::from(entry.margin) + shift;
        let win_chance = self.race.aims.win_chance(self.race.forecast.at(margin as f32));
        Assessed {
            answer: entry.answer,
            margin,
            win_chance,
            exact: false,
            doubt: entry.doubt.into(),
        }
    }

    /// Answers that are not solved keep their distance from the best one that is, within what the
    /// solver knows of them, and stay behind it.
    fn with_solved(&self, estimates: &[Estimate], solver: &Root) -> Vec<Assessed> {
        let (scale, place) = (&solver.tree.scale, solver.best());
        let best = scale.outcome(solver.moves[place].bounds.low);
        let shift = best.margin - f64::from(estimates[place].margin);
        let unsolved = solver.moves.iter().filter(|mv| !mv.bounds.is_exact());
        let most_unsolved = unsolved.map(|mv| mv.bounds.high).max();
        // The solver has all the others play against the mover, which is best play only for two.
        // Nor do the answers build a bridge that is not needed, or discard.
        let is_true_game = (contenders(&self.root).count() <= 2 || !solver.tree.met_rival)
            && unusual_starts(&self.root).is_empty();
        let assess = |(entry, mv): (&Estimate, &crate::star::RootMove)| {
            let (low, high) = (scale.outcome(mv.bounds.low), scale.outcome(mv.bounds.high));
            let mut assessed = self.estimated(entry, shift);
            if mv.bounds.is_exact() {
                (assessed.margin, assessed.win_chance) = (low.margin, low.win);
                assessed.exact = is_true_game && most_unsolved <= Some(mv.bounds.low);
                assessed.doubt = if is_true_game { 0.0 } else { assessed.doubt };
            } else {
                assessed.margin = assessed.margin.min(best.margin);
                assessed.win_chance = assessed.win_chance.max(low.win).min(high.win).min(best.win);
            }
            assessed
        };
        let mut assessed: Vec<Assessed> = estimates.iter().zip(&solver.moves).map(assess).collect();
        assessed[..=place].rotate_right(1);
        // The sort is stable, so the best stays before its equals.
        assessed.sort_by(|a, b| {
            let by_value =
                b.win_chance.total_cmp(&a.win_chance).then(b.margin.total_cmp(&a.margin));
            b.exact.cmp(&a.exact).then(by_value)
        });
        assessed
    }
}

impl Searcher<Vec<RankedAnswer>> for Expert {
    fn advance(&mut self, meter: &Meter, rng: &mut Rng, _: u64) -> bool {
        self.work(meter, rng)
    }

    fn playouts(&self) -> u64 {
        self.spent()
    }

    fn result(&self) -> Vec<RankedAnswer> {
        self.ranking(&self.assessed())
    }
}
