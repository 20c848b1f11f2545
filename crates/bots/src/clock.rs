//! Where a budget in milliseconds gets the time from.

use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;

/// Tells the time since any fixed moment.
pub(crate) type Clock = Arc<dyn Fn() -> Duration + Send + Sync>;

static SUPPLIED: RwLock<Option<Clock>> = RwLock::new(None);

/// Gives every later search and analysis a clock: a function that tells the time since any fixed
/// moment. Only budgets in milliseconds read it. For one search, see
/// [`Search::with_clock`](crate::Search::with_clock).
///
/// The system's clock serves by default. `wasm32-unknown-unknown` has none: until the host
/// supplies one, a millisecond there stands for a fixed number of playouts.
///
/// ```
/// let started = std::time::Instant::now();
/// carcassonne_bots::set_clock(move || started.elapsed());
/// ```
pub fn set_clock(clock: impl Fn() -> Duration + Send + Sync + 'static) {
    *SUPPLIED.write().unwrap_or_else(PoisonError::into_inner) = Some(Arc::new(clock));
}

/// The host's clock, or else the system's if there is one.
pub(crate) fn default_clock() -> Option<Clock> {
    let supplied = SUPPLIED.read().unwrap_or_else(PoisonError::into_inner).clone();
    if supplied.is_some() || cfg!(all(target_family = "wasm", target_os = "unknown")) {
        return supplied;
    }
    let started = std::time::Instant::now();
    Some(Arc::new(move || started.elapsed()))
}
