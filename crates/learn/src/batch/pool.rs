//! A batch's threads.

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::LearnError;

/// A pool that knows its process. The child of a `fork` inherits the pool but none of its threads,
/// and would wait for them for ever.
pub(super) struct Pool {
    /// `None` only while it is dropped.
    threads: Option<ThreadPool>,
    count: Option<usize>,
    process: u32,
}

impl Pool {
    /// So many threads, or one for each core.
    pub fn new(count: Option<usize>) -> Result<Self, LearnError> {
        let threads = ThreadPoolBuilder::new().num_threads(count.unwrap_or(0)).build();
        let threads = threads.map_err(|error| LearnError::Threads { cause: error.to_string() })?;
        Ok(Self { threads: Some(threads), count, process: std::process::id() })
    }

    pub fn renew_after_fork(&mut self) -> Result<(), LearnError> {
        if self.process != std::process::id() {
            *self = Self::new(self.count)?;
        }
        Ok(())
    }

    pub fn install<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        self.threads.as_ref().expect("the pool is not being dropped").install(work)
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        // To stop the threads takes locks, which one of them may have held during the fork.
        if self.process != std::process::id() {
            std::mem::forget(self.threads.take());
        }
    }
}
