//! Expectimax to a fixed depth with Star pruning: a baseline of the literature.
//!
//! A position at the horizon is worth the margin if the game ended there.

use carcassonne::{Rng, State};

use crate::budget::Meter;
use crate::play::{mover, point_size};
use crate::search::Searcher;
use crate::star::{Aim, Pruning, Root, Scale, Tree};
use crate::{Answer, RankedAnswer, simple};

/// Star pruning needs bounds on every value: a margin counts as moving by at most so many points.
const SWING: f32 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Settings {
    /// The turns that are looked at, the present one included.
    pub depth: usize,
    pub pruning: Pruning,
}

impl Settings {
    pub const DEFAULT_PROBES: usize = 1;
    pub const DEFAULT: Self =
        Self { depth: 2, pruning: Pruning::Star2 { probes: Self::DEFAULT_PROBES } };
    pub const MAX_DEPTH: usize = 8;
}

/// Goes one turn deeper at a time, so that it has an answer whenever the budget ends.
pub struct Expectimax {
    state: State,
    settings: Settings,
    /// From the deepest search that was finished.
    ranking: Vec<RankedAnswer>,
    depth: usize,
    /// The search one turn deeper, while it lasts.
    deeper: Option<Root>,
    playouts: u64,
}

impl Expectimax {
    pub fn new(state: &State, settings: Settings, meter: &Meter, rng: &mut Rng) -> Self {
        let ranking = simple::greedy_until(state, &meter.first_look(state.rules()), rng);
        // This is not yet a depth of 1: `greedy` does not follow a turn beyond its move.
        Self { state: state.clone(), settings, ranking, depth: 0, deeper: None, playouts: 1 }
    }

    fn start_deeper(&self) -> Root {
        let state = &self.state;
        let swing = (SWING * point_size(state.rules()).max(1.0)) as i64;
        let scale = Scale::new(state, mover(state), Aim::Projection { swing });
        let horizon = state.tiles_left().saturating_sub(self.depth);
        let order = Box::new(simple::moves_by_margin);
        let tree = Tree::new(state, scale, self.settings.pruning, horizon, order, self.playouts);
        let answers: Vec<Answer> = self.ranking.iter().map(|ranked| ranked.answer).collect();
        Root::new(state, tree, &answers, Vec::new())
    }
}

/// The best answer with its value and all the weight, then the others with their upper bounds.
fn ranking(root: &Root) -> Vec<RankedAnswer> {
    let best = root.best();
    let ranked = root.moves.iter().enumerate().map(|(place, mv)| RankedAnswer {
        answer: mv.answer,
        value: root.tree.scale.outcome(mv.bounds.high).margin,
        weight: f64::from(u8::from(place == best)),
    });
    let mut ranking: Vec<RankedAnswer> = ranked.collect();
    ranking.sort_by(|a, b| b.weight.total_cmp(&a.weight).then(b.value.total_cmp(&a.value)));
    ranking
}

impl Searcher<Vec<RankedAnswer>> for Expectimax {
    fn advance(&mut self, meter: &Meter, _: &mut Rng, _: u64) -> bool {
        let mut root = self.deeper.take().unwrap_or_else(|| self.start_deeper());
        let goes_on = root.advance(meter);
        self.playouts = root.tree.playouts();
        if goes_on {
            self.deeper = Some(root);
            return true;
        }
        if root.tree.stopped {
            return false;
        }
        (self.ranking, self.depth) = (ranking(&root), self.depth + 1);
        self.depth < self.settings.depth && self.depth <= self.state.tiles_left()
    }

    fn playouts(&self) -> u64 {
        self.playouts
    }

    fn result(&self) -> Vec<RankedAnswer> {
        self.ranking.clone()
    }
}
