//! Expectimax with pruning. To the end of the game it is the solver, and to a fixed depth the
//! `expectimax` bot.
//!
//! With more than two players it takes all the others to play against the one at the root.

mod last_tile;
mod locality;
mod node;
mod signature;
mod tree;
mod unit;
mod unusual;
mod value;

use carcassonne::State;

pub use tree::{MAX_PROBES, Pruning, Tree};
pub use unit::{MAX_TILES, is_within_reach};
pub use unusual::unusual_starts;
pub use value::{Aim, Bounds, Scale};

use crate::Answer;
use crate::budget::Meter;

/// One answer at the root, with what is known of its value.
#[derive(Clone, Copy)]
pub struct RootMove {
    pub answer: Answer,
    pub bounds: Bounds,
}

/// The search of one decision, an answer at a time. It first finds the best answer, which takes
/// only a proof that each other is no better. Then it finds the values of those that are wanted.
pub struct Root {
    state: State,
    pub tree: Tree,
    /// In the order in which they were given.
    pub moves: Vec<RootMove>,
    /// How many of them were compared with the best.
    compared: usize,
    /// The places of those whose value is still wanted, the next one last.
    wanted: Vec<usize>,
}

impl Root {
    /// `answers` are all the legal ones, the likeliest first. `wanted` are places among them.
    pub fn new(state: &State, tree: Tree, answers: &[Answer], mut wanted: Vec<usize>) -> Self {
        let bounds = tree.scale.all;
        let moves = answers.iter().map(|&answer| RootMove { answer, bounds }).collect();
        wanted.reverse();
        Self { state: state.clone(), tree, moves, compared: 0, wanted }
    }

    /// Searches one more answer, and returns whether there is more to do.
    pub fn advance(&mut self, meter: &Meter) -> bool {
        let all = self.tree.scale.all;
        if self.compared < self.moves.len() {
            self.search(self.compared, Bounds { low: self.bounds().low, high: all.high }, meter);
            self.compared += 1;
        } else if let Some(place) = self.wanted.pop() {
            self.search(place, all, meter);
        }
        !self.tree.stopped && (self.compared < self.moves.len() || !self.wanted.is_empty())
    }

    fn search(&mut self, place: usize, window: Bounds, meter: &Meter) {
        let RootMove { answer, bounds } = self.moves[place];
        if !bounds.settles(window) {
            let found = self.tree.after(&self.state, answer, window.within(bounds), meter);
            self.moves[place].bounds = bounds.within(found);
        }
    }

    /// The place of the answer that is sure of the most. Of equals it is the first.
    pub fn best(&self) -> usize {
        let places = (0..self.moves.len()).rev();
        places.max_by_key(|&place| self.moves[place].bounds.low).unwrap_or(0)
    }

    /// The bounds of the position. They are exact once the best answer is proven.
    pub fn bounds(&self) -> Bounds {
        self.moves.iter().fold(Bounds::exactly(self.tree.scale.all.low), |most, mv| Bounds {
            low: most.low.max(mv.bounds.low),
            high: most.high.max(mv.bounds.high),
        })
    }
}
