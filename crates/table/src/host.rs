//! What a session needs of the machine. In a browser's worker there are no threads, files, clock
//! or randomness to be had from the standard library, so the static site lends them.

use std::hash::{BuildHasher, RandomState};
use std::sync::OnceLock;
use std::time::{SystemTime, UNIX_EPOCH};

pub use crate::session::think;
pub use crate::web::site_module;

/// Stands in for the operating system.
pub trait Host: Sync {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// A number that nobody can foresee.
    fn random(&self) -> u64;
    /// Has [`think`] called elsewhere with these two texts, and returns a number for that job.
    fn start(&self, name: &str, task: &str) -> u32;
    /// The job's next result. It is `None` if none has come yet, and empty once the job has ended.
    fn poll(&self, job: u32) -> Option<String>;
    /// Stops a job, and forgets it.
    fn cancel(&self, job: u32);
    /// When each saved game was written and its name, the latest first.
    fn list(&self) -> Vec<(u64, String)>;
    /// A saved game.
    fn read(&self, name: &str) -> Option<String>;
    /// Keeps a game. No other table may write during a request, and a failure is the host's to report.
    fn write(&self, name: &str, text: &str);
}

static HOST: OnceLock<&'static dyn Host> = OnceLock::new();

/// Has every later session of this process use the host.
pub fn install(host: &'static dyn Host) {
    HOST.get_or_init(|| host);
}

pub(crate) fn installed() -> Option<&'static dyn Host> {
    HOST.get().copied()
}

/// Milliseconds since 1970.
pub(crate) fn now() -> u64 {
    installed().map_or_else(|| milliseconds(SystemTime::now()), |host| host.now())
}

pub(crate) fn random_seed() -> u64 {
    installed().map_or_else(|| RandomState::new().hash_one(()), |host| host.random())
}

pub(crate) fn milliseconds(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}
