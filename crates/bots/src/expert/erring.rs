//! The expert made weaker: it misjudges each answer by a random error.

use carcassonne::Rng;

use super::search::Expert;
use crate::budget::Meter;
use crate::play::{Map, point_size};
use crate::search::Searcher;
use crate::{Answer, RankedAnswer};

pub struct Erring {
    expert: Expert,
    errors: Map<Answer, f64>,
}

impl Erring {
    /// `noise` is the errors' standard deviation, in points of the usual table.
    pub fn new(expert: Expert, noise: f32, rng: &mut Rng) -> Self {
        let size = f64::from(noise * point_size(expert.root.rules()));
        // The sum of twelve uniform numbers is nearly normal, with a variance of 1.
        let mut error = || size * (0..12).map(|_| rng.unit() - 0.5).sum::<f64>();
        let errors = expert.assessed().iter().map(|entry| (entry.answer, error())).collect();
        Self { expert, errors }
    }
}

impl Searcher<Vec<RankedAnswer>> for Erring {
    fn advance(&mut self, meter: &Meter, rng: &mut Rng, _: u64) -> bool {
        self.expert.work(meter, rng)
    }

    fn playouts(&self) -> u64 {
        self.expert.spent()
    }

    fn result(&self) -> Vec<RankedAnswer> {
        let mut assessed = self.expert.assessed();
        assessed.iter_mut().for_each(|entry| entry.margin += self.errors[&entry.answer]);
        assessed.sort_by(|a, b| b.margin.total_cmp(&a.margin));
        self.expert.ranking(&assessed)
    }
}
