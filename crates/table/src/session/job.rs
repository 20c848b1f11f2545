//! Thinking, away from the requests.

use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};

/// Work on a thread of its own, which sends its results as it gets them. Dropping the job makes
/// the next send fail, which is the thread's sign to stop.
pub struct Job<T>(Receiver<T>);

pub enum Progress<T> {
    Working,
    Result(T),
    Ended,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(work: impl FnOnce(Sender<T>) + Send + 'static) -> Self {
        let (sender, receiver) = channel();
        // If there is no thread to be had, the job ends without a result.
        std::thread::Builder::new().name("table".into()).spawn(|| work(sender)).ok();
        Self(receiver)
    }

    /// A job with at most one result.
    pub fn once(work: impl FnOnce() -> Option<T> + Send + 'static) -> Self {
        Self::spawn(|sender| drop(work().map(|result| sender.send(result))))
    }

    pub fn poll(&self) -> Progress<T> {
        match self.0.try_recv() {
            Ok(result) => Progress::Result(result),
            Err(TryRecvError::Empty) => Progress::Working,
            Err(TryRecvError::Disconnected) => Progress::Ended,
        }
    }
}
