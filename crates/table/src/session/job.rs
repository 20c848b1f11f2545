//! Thinking, away from the requests.

use std::process;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::host;

/// Work that shares nothing with the session, so that a browser can give it to another worker.
pub trait Task: Serialize + DeserializeOwned + Send + 'static {
    /// How [`think`](super::think) knows it.
    const NAME: &'static str;
    /// One result.
    type Found: Serialize + DeserializeOwned + Send + 'static;

    /// Sends results as it gets them. `send` gives `None` once nobody listens.
    fn run(self, send: impl FnMut(Self::Found) -> Option<()>) -> Option<()>;
}

/// A task that is under way. Dropping the job stops it.
pub enum Job<T> {
    Thread {
        /// It is `None` only while the job is dropped.
        results: Option<Receiver<T>>,
        /// The process that has the thread. The child of a fork does not.
        process: u32,
    },
    /// The host's number for it.
    Hosted(u32),
}

pub enum Progress<T> {
    Working,
    Result(T),
    Ended,
    /// The thread stayed behind in a fork, so the work must be started again.
    Lost,
}

impl<T: DeserializeOwned + Send + 'static> Job<T> {
    pub fn spawn<K: Task<Found = T>>(task: K) -> Self {
        if let Some(host) = host::installed() {
            let task = serde_json::to_string(&task).expect("a task has only text for keys");
            return Self::Hosted(host.start(K::NAME, &task));
        }
        let (sender, receiver) = channel();
        let work = move || task.run(|found| sender.send(found).ok());
        // If there is no thread to be had, the job ends without a result.
        std::thread::Builder::new().name("table".into()).spawn(work).ok();
        Self::Thread { results: Some(receiver), process: process::id() }
    }

    pub fn poll(&self) -> Progress<T> {
        match self {
            Self::Thread { results, process } => {
                match results.as_ref().filter(|_| *process == process::id()).map(Receiver::try_recv)
                {
                    None => Progress::Lost,
                    Some(Ok(result)) => Progress::Result(result),
                    Some(Err(TryRecvError::Empty)) => Progress::Working,
                    Some(Err(TryRecvError::Disconnected)) => Progress::Ended,
                }
            }
            Self::Hosted(job) => match host::installed().and_then(|host| host.poll(*job)) {
                None => Progress::Working,
                Some(text) if text.is_empty() => Progress::Ended,
                Some(text) => {
                    Progress::Result(serde_json::from_str(&text).expect("`think` wrote it"))
                }
            },
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        match self {
            // Closing a channel waits for a send that is under way, which after a fork never ends.
            Self::Thread { results, process } if *process != process::id() => {
                std::mem::forget(results.take());
            }
            Self::Thread { .. } => {}
            Self::Hosted(job) => host::installed().into_iter().for_each(|host| host.cancel(*job)),
        }
    }
}
