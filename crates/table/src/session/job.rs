//! Thinking, away from the requests.

use std::process;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};

/// Work on a thread of its own, which sends its results as it gets them. Dropping the job makes
/// the next send fail, which is the thread's sign to stop.
pub struct Job<T> {
    /// It is `None` only while the job is dropped.
    results: Option<Receiver<T>>,
    /// The process that has the thread. The child of a fork does not.
    process: u32,
}

pub enum Progress<T> {
    Working,
    Result(T),
    Ended,
    /// The thread stayed behind in a fork, so the work must be started again.
    Lost,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(work: impl FnOnce(Sender<T>) + Send + 'static) -> Self {
        let (sender, receiver) = channel();
        // If there is no thread to be had, the job ends without a result.
        std::thread::Builder::new().name("table".into()).spawn(|| work(sender)).ok();
        Self { results: Some(receiver), process: process::id() }
    }

    /// A job with at most one result.
    pub fn once(work: impl FnOnce() -> Option<T> + Send + 'static) -> Self {
        Self::spawn(|sender| drop(work().map(|result| sender.send(result))))
    }

    pub fn poll(&self) -> Progress<T> {
        match self
            .results
            .as_ref()
            .filter(|_| self.process == process::id())
            .map(Receiver::try_recv)
        {
            None => Progress::Lost,
            Some(Ok(result)) => Progress::Result(result),
            Some(Err(TryRecvError::Empty)) => Progress::Working,
            Some(Err(TryRecvError::Disconnected)) => Progress::Ended,
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        // Closing a channel waits for a send that is under way, which after a fork never ends.
        if self.process != process::id() {
            std::mem::forget(self.results.take());
        }
    }
}
