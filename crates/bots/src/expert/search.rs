//! The expert's search: a race of the best answers, and near the end the solver.

use carcassonne::{Rng, State};

use super::forecast::win_chance;
use super::race::{Estimate, Race};
use super::solver::{is_solvable, solver};
use crate::budget::Meter;
use crate::play::{contenders, mover, point_size, tiles_to_come};
use crate::search::Searcher;
use crate::star::{Aim, Root, unusual_starts};
use crate::{Answer, RankedAnswer};

/// The difference in points at which an answer's weight falls to 1/e of the best one's.
const TEMPERATURE: f64 = 0.5;
/// With so few unseen tiles the solver mostly finishes, and the race's second stage is left out.
const QUICKLY_SOLVED: usize = 3;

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
    /// How much more search might still change the margin against the others'.
    pub doubt: f64,
}

enum Stage {
    FirstLook,
    Replies,
    PlayingOn,
    Solving,
}

pub struct Expert {
    pub root: State,
    wanted: Wanted,
    race: Race,
    stage: Stage,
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
        Self { root: root.clone(), wanted, race, stage: Stage::FirstLook, solver: None }
    }

    pub fn evaluator(&self) -> super::Evaluator<'static> {
        self.race.evaluator().fork(&self.root)
    }

    /// Does one more piece of work, and returns whether any is left.
    pub fn work(&mut self, meter: &Meter, rng: &mut Rng) -> bool {
        let left = tiles_to_come(&self.root);
        match self.stage {
            Stage::FirstLook if left <= 1 => return self.start_solver(meter),
            Stage::FirstLook => {
                self.race.enter(&self.root, meter);
                self.stage = Stage::Replies;
            }
            Stage::Replies if self.race.meet_replies(meter) => {}
            Stage::Replies => {
                let is_quick = left <= QUICKLY_SOLVED && self.is_solvable(meter);
                if is_quick || !self.race.has_met_all_replies() {
                    return self.start_solver(meter);
                }
                self.race.prepare_to_play_on(rng);
                self.stage = Stage::PlayingOn;
            }
            Stage::PlayingOn => return self.race.play_on(meter, rng) || self.start_solver(meter),
            Stage::Solving => return self.solver.as_mut().is_some_and(|root| root.advance(meter)),
        }
        true
    }

    fn is_solvable(&self, meter: &Meter) -> bool {
        is_solvable(&self.root, self.race.capacity(meter))
    }

    /// Returns whether it did.
    fn start_solver(&mut self, meter: &Meter) -> bool {
        if !self.is_solvable(meter) {
            return false;
        }
        let answers: Vec<Answer> = self.race.estimates().iter().map(|entry| entry.answer).collect();
        let is_wanted = |&place: &usize| match self.wanted {
            Wanted::Best => false,
            Wanted::BestAnd(answer) => answers[place] == answer,
            Wanted::All => true,
        };
        let wanted = (0..answers.len()).filter(is_wanted).collect();
        let tree = solver(&self.root, Aim::Win, self.evaluator(), self.race.spent);
        self.solver = Some(Root::new(&self.root, tree, &answers, wanted));
        self.stage = Stage::Solving;
        true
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

    fn estimated(&self, entry: &Estimate, shift: f64) -> Assessed {
        let margin = f64::from(entry.margin) + shift;
        let win_chance = win_chance(&self.root, mover(&self.root), margin);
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
        let assessed = self.assessed();
        // The evaluation's margins have only the precision of `f32`.
        let behind = |entry: &Assessed| f64::from((entry.margin - assessed[0].margin) as f32).abs();
        let temperature = TEMPERATURE * f64::from(point_size(self.root.rules()));
        let weight = |entry: &Assessed| (-behind(entry) / temperature).exp();
        let total: f64 = assessed.iter().map(weight).sum();
        let ranked = |entry: &Assessed| RankedAnswer {
            answer: entry.answer,
            value: entry.margin,
            weight: weight(entry) / total,
        };
        assessed.iter().map(ranked).collect()
    }
}
