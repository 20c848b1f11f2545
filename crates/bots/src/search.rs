//! A search as an object, for a caller that cannot just wait for the answer.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use carcassonne::Rng;

use crate::budget::Meter;
use crate::{Answer, Budget, Canceller, RankedAnswer};

/// The work behind a [`Search`]. It has a result from the moment that it is made.
pub(crate) trait Searcher<T>: Send {
    /// Does one more piece of work, which need go no further than `until` playouts in all.
    /// Returns whether any is left. How the work is cut up must not change its outcome.
    fn advance(&mut self, meter: &Meter, rng: &mut Rng, until: u64) -> bool;

    fn playouts(&self) -> u64;

    fn result(&self) -> T;
}

/// A result that took no search.
pub(crate) struct Known<T>(pub T);

impl<T: Clone + Send> Searcher<T> for Known<T> {
    fn advance(&mut self, _: &Meter, _: &mut Rng, _: u64) -> bool {
        false
    }

    fn playouts(&self) -> u64 {
        0
    }

    fn result(&self) -> T {
        self.0.clone()
    }
}

/// How far a [`Search`] has come. See there for an example.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Progress {
    /// The work done, in the unit of [`Budget::Playouts`].
    pub playouts: u64,
    /// The share of the budget that is gone, from 0 to 1. It is 1 once the search is done.
    pub fraction: f64,
    /// Whether it has ended: with nothing more to learn, out of budget, or cancelled.
    pub done: bool,
}

/// A search that can be stepped, asked for its result so far, and cancelled. It comes from
/// [`BotSpec::search`](crate::BotSpec::search),
/// [`Analysis::search`](crate::analysis::Analysis::search) or
/// [`Solution::search`](crate::analysis::Solution::search).
///
/// It works only within [`Self::step`] and [`Self::run`], and only that time counts against a
/// budget in milliseconds. With a budget in playouts, steps of any size end in the same result.
///
/// ```
/// use carcassonne::{Game, Rules};
/// use carcassonne_bots::BotSpec;
/// let mut game = Game::new(Rules::official(2)?, 1);
/// let mut search = "mcts:playouts=1000".parse::<BotSpec>()?.search(&game, 0)?;
/// while !search.step(250).done {
///     println!("{:.0}%: {}", 100.0 * search.progress().fraction, search.best());
/// }
/// assert_eq!(search.progress().playouts, 1000);
/// search.best().play_on_game(&mut game)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Search<T = Vec<RankedAnswer>> {
    searcher: Box<dyn Searcher<T>>,
    meter: Meter,
    pub(crate) rng: Rng,
    done: bool,
}

impl<T> Search<T> {
    /// Makes the searcher on the meter's time.
    pub(crate) fn start(
        mut meter: Meter,
        mut rng: Rng,
        searcher: impl FnOnce(&Meter, &mut Rng) -> Box<dyn Searcher<T>>,
    ) -> Self {
        let searcher = searcher(&meter, &mut rng);
        meter.pause();
        Self { searcher, meter, rng, done: false }
    }

    /// The search of something that needs none.
    pub(crate) fn known(result: T, rng: Rng) -> Self
    where
        T: Clone + Send + 'static,
    {
        let meter = Meter::start(Budget::Playouts(1), 1);
        Self { searcher: Box::new(Known(result)), meter, rng, done: true }
    }

    /// Reads the time from this function, which tells the time since any fixed moment, and not
    /// from the clock of [`set_clock`](crate::set_clock). A budget in playouts never calls it.
    #[must_use]
    pub fn with_clock(mut self, clock: impl Fn() -> Duration + Send + Sync + 'static) -> Self {
        self.meter.set_clock(Arc::new(clock));
        self
    }

    /// Stops when this canceller says so, which may be shared with other searches.
    #[must_use]
    pub fn with_canceller(mut self, canceller: Canceller) -> Self {
        self.meter.canceller = canceller;
        self
    }

    /// Searches on for at least so many playouts, unless it is done sooner. `mcts` then stops
    /// at once. The others finish a piece of work first: one round of the expert's race, or one
    /// move of `expectimax` or the solver.
    pub fn step(&mut self, playouts: u64) -> Progress {
        let until = self.searcher.playouts().saturating_add(playouts.max(1));
        self.meter.resume();
        while !self.done && self.searcher.playouts() < until {
            self.done = self.meter.canceller.is_cancelled()
                || !self.searcher.advance(&self.meter, &mut self.rng, until);
        }
        self.meter.pause();
        self.progress()
    }

    /// Searches until it is done, and gives the result.
    pub fn run(&mut self) -> T {
        self.step(u64::MAX);
        self.result()
    }

    /// The result so far. There is one from the start.
    pub fn result(&self) -> T {
        self.searcher.result()
    }

    /// How far it has come.
    pub fn progress(&self) -> Progress {
        let playouts = self.searcher.playouts();
        let done = self.done || self.meter.canceller.is_cancelled();
        let fraction = if done { 1.0 } else { self.meter.used(playouts).min(1.0) };
        Progress { playouts, fraction, done }
    }

    /// Ends the search. Its result so far stays.
    pub fn cancel(&mut self) {
        self.done = true;
    }

    /// A handle that ends the search from elsewhere, also in the middle of a step.
    pub fn canceller(&self) -> Canceller {
        self.meter.canceller.clone()
    }
}

impl Search {
    /// What the bot would answer if it had to now.
    pub fn best(&self) -> Answer {
        self.result().first().expect("a bot's search is for a decision, and ranks an answer").answer
    }
}

impl<T> fmt::Debug for Search<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("progress", &self.progress()).finish_non_exhaustive()
    }
}
