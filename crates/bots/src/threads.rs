//! Sharing work between threads.

use std::sync::Mutex;
use std::thread::Builder;

/// The most threads that one search, match, batch or simulation takes.
pub const MAX_THREADS: usize = 1024;

/// Runs a job once for each item, the first on this thread and each other on one of its own. Where
/// the system has no more threads to give, this one does that work too.
pub fn on_threads<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    job: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let items: Vec<T> = items.into_iter().collect();
    if items.len() == 1 || cfg!(target_family = "wasm") {
        return items.into_iter().map(job).collect();
    }
    let items: Vec<_> = items.into_iter().map(|item| Mutex::new(Some(item))).collect();
    let run = |item: &Mutex<Option<T>>| item.lock().ok()?.take().map(&job);
    std::thread::scope(|scope| {
        let spawn = |item| Builder::new().spawn_scoped(scope, move || run(item)).ok();
        let others: Vec<_> = items.iter().skip(1).map(spawn).collect();
        let threads = std::iter::once(None).chain(others);
        let results = items.iter().zip(threads).filter_map(|(item, thread)| match thread {
            Some(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            None => run(item),
        });
        results.collect()
    })
}
