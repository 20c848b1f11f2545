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

/// Runs a job once for each item, each on a thread of its own unless there is only one.
pub(crate) fn on_threads<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    job: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let mut items = items.into_iter();
    let Some(first) = items.next() else { return Vec::new() };
    std::thread::scope(|scope| {
        let others: Vec<_> = items.map(|item| scope.spawn(|| job(item))).collect();
        let own = job(first);
        let joined = others
            .into_iter()
            .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        std::iter::once(own).chain(joined).collect()
    })
}
