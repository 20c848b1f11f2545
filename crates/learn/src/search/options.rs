//! How a search is set up.

use serde::{Deserialize, Serialize};

use crate::error::check_range;
use crate::{LearnError, Reward};

/// The settings of a [`Search`](crate::Search).
///
/// ```
/// use carcassonne_learn::SearchOptions;
/// let mut options = SearchOptions::new(800);
/// (options.noise, options.temperature) = (0.25, 1.0);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SearchOptions {
    /// How many a search adds to each tree, up to [`Self::MAX_SIMULATIONS`].
    pub simulations: usize,
    /// The constant `c` in `Q + c * P * sqrt(N) / (1 + n)`, in the units of the values. 1.25.
    pub exploration: f64,
    /// The share of Dirichlet noise in the root's priors, from 0 to 1. 0.
    pub noise: f64,
    /// The concentration of that noise. 0.3.
    pub noise_alpha: f64,
    /// The action is drawn by its visits to the power of 1 over this. At 0, the default, it is
    /// the most visited.
    pub temperature: f64,
    /// How many leaves each tree adds to one batch. With more than 1, the default, a simulation
    /// counts as a visit from when it starts, which sends the next ones elsewhere.
    pub leaves: usize,
    /// What a finished game is worth, which the evaluator's values are to estimate. Win.
    pub reward: Reward,
    /// Whether a search goes on with what its game's last tree knows of the position. True.
    pub reuse: bool,
    /// The most that the nodes of all trees take. A tree that has its share still evaluates
    /// leaves, but keeps no more of them. 1,000.
    pub megabytes: usize,
}

impl SearchOptions {
    /// The most simulations in one search of a position.
    pub const MAX_SIMULATIONS: usize = 10_000_000;

    /// So many simulations, and the defaults.
    pub const fn new(simulations: usize) -> Self {
        Self {
            simulations,
            exploration: 1.25,
            noise: 0.0,
            noise_alpha: 0.3,
            temperature: 0.0,
            leaves: 1,
            reward: Reward::Win,
            reuse: true,
            megabytes: 1000,
        }
    }

    pub(super) fn check(&self) -> Result<(), LearnError> {
        check_range("the number of simulations", self.simulations, 1, Self::MAX_SIMULATIONS)?;
        check_range("the number of leaves", self.leaves, 1, 4096)?;
        check_range("the number of megabytes", self.megabytes, 1, 32_000)?;
        for (name, value, min, max) in [
            ("exploration", self.exploration, 0.0, 1e6),
            ("noise", self.noise, 0.0, 1.0),
            ("noise_alpha", self.noise_alpha, 1e-3, 1e3),
            ("temperature", self.temperature, 0.0, 1e3),
        ] {
            if !(min..=max).contains(&value) {
                let problem = format!("{name} must be from {min} to {max}, not {value}");
                return Err(LearnError::Setting { problem });
            }
        }
        Ok(())
    }
}
