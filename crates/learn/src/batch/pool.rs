//! A batch's threads.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::LearnError;

/// How long the caller stays awake for helpers that are at their last item. To fall asleep and be
/// woken takes about as long.
const PATIENCE: Duration = Duration::from_micros(100);

/// A pool that knows its process. The child of a `fork` inherits the pool but none of its threads,
/// and would wait for them for ever.
pub(super) struct Pool {
    /// `None` only while it is dropped.
    threads: Option<ThreadPool>,
    count: usize,
    process: u32,
}

impl Pool {
    pub fn new(count: usize) -> Result<Self, LearnError> {
        let threads = ThreadPoolBuilder::new().num_threads(count).build();
        let threads = threads.map_err(|error| LearnError::Threads { cause: error.to_string() })?;
        Ok(Self { threads: Some(threads), count, process: std::process::id() })
    }

    pub fn renew_after_fork(&mut self) -> Result<(), LearnError> {
        if self.process != std::process::id() {
            *self = Self::new(self.count)?;
        }
        Ok(())
    }
}

/// Does the work for each item, on this thread and on those of a pool. Each thread has scratch
/// of its own.
///
/// A step of a batch lasts about a millisecond, and waking a thread a tenth of that. So the caller
/// starts at once and the helpers join in as they wake. They take items from the other end, which
/// keeps most games with the core whose cache has them.
pub(super) fn share<I, S: Default>(
    pool: Option<&Pool>,
    items: I,
    work: impl Fn(&mut S, I::Item) + Sync,
) where
    I: DoubleEndedIterator + Send,
{
    let Some(Pool { threads: Some(threads), count, .. }) = pool else {
        let mut scratch = S::default();
        return items.for_each(|item| work(&mut scratch, item));
    };
    let (items, helping) = (Mutex::new(items), AtomicUsize::new(*count));
    let take_all = |take: fn(&mut I) -> Option<I::Item>| {
        let next = || take(&mut items.lock().unwrap_or_else(PoisonError::into_inner));
        let mut scratch = S::default();
        std::iter::from_fn(next).for_each(|item| work(&mut scratch, item));
    };
    threads.in_place_scope(|scope| {
        for _ in 0..*count {
            scope.spawn(|_| {
                take_all(I::next_back);
                helping.fetch_sub(1, Ordering::Relaxed);
            });
        }
        take_all(I::next);
        let finished = Instant::now();
        while helping.load(Ordering::Relaxed) > 0 && finished.elapsed() < PATIENCE {
            std::hint::spin_loop();
        }
    });
}

impl Drop for Pool {
    fn drop(&mut self) {
        // To stop the threads takes locks, which one of them may have held during the fork.
        if self.process != std::process::id() {
            std::mem::forget(self.threads.take());
        }
    }
}
