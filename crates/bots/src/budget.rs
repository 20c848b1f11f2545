//! How much a search may do for one decision.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use carcassonne::Rules;

use crate::clock::{Clock, default_clock};
use crate::play::has_full_turns;

/// How much a searching bot may think about one decision.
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
    /// At most so many playouts: random games for `mcts`, simulated turns for `expert`, and about
    /// as much work as such a turn for `expectimax` and the solver. No clock is read, and the move
    /// depends only on the seed.
    Playouts(u64),
}

impl Budget {
    /// The most milliseconds that a bot's name may ask for: an hour.
    pub const MAX_MILLISECONDS: u64 = 3_600_000;
    /// The most playouts that a bot's name may ask for.
    pub const MAX_PLAYOUTS: u64 = 1_000_000_000;
}

/// Stops a search, also from another thread. Its clones all stop the same one.
///
/// ```
/// use carcassonne::{Game, Rules};
/// use carcassonne_bots::BotSpec;
/// let game = Game::new(Rules::official(2)?, 1);
/// let mut search = "mcts:ms=3600000".parse::<BotSpec>()?.search(&game, 0)?;
/// let canceller = search.canceller();
/// std::thread::spawn(move || canceller.cancel());
/// assert!(!search.run().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Canceller(Arc<AtomicBool>);

impl Canceller {
    /// Makes the search end as if its budget were gone.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`Self::cancel`] was called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// When the first look at a decision must be cut short. Only a budget in time has one, and only
/// under rules whose turns can have thousands of moves and many further decisions.
#[derive(Clone, Default)]
pub(crate) struct Deadline(Option<(Clock, Duration)>);

impl Deadline {
    pub fn has_passed(&self) -> bool {
        self.0.as_ref().is_some_and(|(now, end)| now() >= *end)
    }
}

/// Tracks how much of a budget is used. Time counts only while the meter runs.
pub(crate) struct Meter {
    budget: Budget,
    /// `None` with a budget in playouts, and where there is no clock to be had.
    clock: Option<Clock>,
    /// The playouts that stand for a millisecond where there is no clock.
    pace: u64,
    /// The time used before the meter last began to run.
    banked: Duration,
    running_since: Option<Duration>,
    pub canceller: Canceller,
}

impl Meter {
    /// About how many simulated turns of the expert fit in a millisecond.
    pub const EXPERT_PACE: u64 = 10;

    pub fn start(budget: Budget, pace: u64) -> Self {
        let clock = match budget {
            Budget::Milliseconds(_) => default_clock(),
            Budget::Playouts(_) => None,
        };
        let (banked, canceller) = (Duration::ZERO, Canceller::default());
        let mut meter = Self { budget, clock, pace, banked, running_since: None, canceller };
        meter.resume();
        meter
    }

    /// The meter must be paused: two clocks need not agree on the time.
    pub fn set_clock(&mut self, clock: Clock) {
        debug_assert!(self.running_since.is_none());
        self.clock = match self.budget {
            Budget::Milliseconds(_) => Some(clock),
            Budget::Playouts(_) => None,
        };
    }

    pub fn resume(&mut self) {
        self.running_since = self.clock.as_ref().map(|now| now());
    }

    pub fn pause(&mut self) {
        (self.banked, self.running_since) = (self.elapsed(), None);
    }

    /// The moment at which half of the time is gone. The meter must have just been started.
    pub fn first_look(&self, rules: &Rules) -> Deadline {
        let Budget::Milliseconds(limit) = self.budget else { return Deadline::default() };
        let running = self.clock.clone().zip(self.running_since).filter(|_| has_full_turns(rules));
        let half = Duration::from_millis(limit) / 2;
        Deadline(running.map(|(clock, since)| (clock, since.saturating_add(half))))
    }

    pub fn reads_clock(&self) -> bool {
        self.clock.is_some()
    }

    fn elapsed(&self) -> Duration {
        let running = self.clock.as_ref().zip(self.running_since);
        let since = running.map_or(Duration::ZERO, |(now, since)| now().saturating_sub(since));
        self.banked.saturating_add(since)
    }

    /// About how many playouts the whole budget allows, before any has been timed.
    pub fn nominal(&self) -> f64 {
        match self.budget {
            Budget::Playouts(limit) => limit as f64,
            Budget::Milliseconds(limit) => limit as f64 * self.pace as f64,
        }
    }

    /// Whether so many more playouts fit, if they take as long as those that are spent.
    pub fn affords(&self, spent: u64, more: u64) -> bool {
        match self.budget {
            Budget::Playouts(_) => self.used(spent + more) <= 1.0,
            Budget::Milliseconds(_) => self.used(spent) * (spent + more) as f64 <= spent as f64,
        }
    }

    /// The share of the budget that is gone after so many playouts. It can pass 1.
    pub fn used(&self, playouts: u64) -> f64 {
        match self.budget {
            Budget::Playouts(0) | Budget::Milliseconds(0) => f64::INFINITY,
            _ if self.canceller.is_cancelled() => f64::INFINITY,
            Budget::Playouts(limit) => playouts as f64 / limit as f64,
            Budget::Milliseconds(limit) if self.reads_clock() => {
                self.elapsed().div_duration_f64(Duration::from_millis(limit))
            }
            Budget::Milliseconds(limit) => playouts as f64 / limit as f64 / self.pace as f64,
        }
    }
}
