//! How much a search may do for one turn.

use std::time::{Duration, Instant};

/// How much a searching bot may think about one turn.
///
/// ```
/// use carcassonne_bots::{BotSpec, Budget};
/// let spec: BotSpec = "mcts:playouts=1000".parse()?;
/// assert_eq!(spec.budget(), Some(Budget::Playouts(1000)));
/// # Ok::<(), carcassonne_bots::SpecError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Budget {
    /// At most so many milliseconds. The move then depends on the machine and its load.
    Milliseconds(u64),
    /// At most so many playouts: random games for `mcts`, simulated turns for `expert`. The move
    /// then depends only on the seed.
    Playouts(u64),
}

impl Budget {
    /// The most milliseconds that a bot's name may ask for: an hour.
    pub const MAX_MILLISECONDS: u64 = 3_600_000;
    /// The most playouts that a bot's name may ask for.
    pub const MAX_PLAYOUTS: u64 = 1_000_000_000;
}

/// Tracks how much of a budget is used.
#[derive(Clone, Copy)]
pub(crate) struct Meter {
    budget: Budget,
    started: Instant,
}

impl Meter {
    pub fn start(budget: Budget) -> Self {
        Self { budget, started: Instant::now() }
    }

    /// About how many playouts the whole budget allows on so many threads, going by the first.
    pub fn capacity(&self, playouts: u64, threads: usize) -> f64 {
        match self.budget {
            Budget::Playouts(limit) => limit as f64,
            Budget::Milliseconds(_) => (playouts * threads as u64) as f64 / self.used(playouts),
        }
    }

    /// The share of the budget that is gone after so many playouts.
    pub fn used(&self, playouts: u64) -> f64 {
        match self.budget {
            Budget::Playouts(limit) => playouts as f64 / limit as f64,
            Budget::Milliseconds(limit) => {
                self.started.elapsed().div_duration_f64(Duration::from_millis(limit))
            }
        }
    }
}
