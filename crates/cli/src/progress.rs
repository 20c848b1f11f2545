//! Progress bars and worker threads for long work.

use std::num::NonZeroUsize;

use anyhow::{Result, anyhow, ensure};
use carcassonne_bots::MAX_THREADS;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar on standard error that shows only on a terminal, and clears itself when dropped.
pub fn bar(total: u64, unit: &str) -> ProgressBar {
    let template = format!("{{bar:32}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left {{msg}}");
    let style =
        ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(total).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// The same for work of unknown length.
pub fn count(unit: &str) -> ProgressBar {
    let template = format!("{{spinner}} {{human_pos}} {unit}, {{elapsed}} {{msg}}");
    let style = ProgressStyle::with_template(&template)
        .unwrap_or_else(|_| ProgressStyle::default_spinner());
    ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear)
}

/// A pool of so many threads, or of one for each core. Rayon's global pool is never used: in the
/// child of a fork its threads are missing.
pub fn pool(threads: Option<NonZeroUsize>) -> Result<rayon::ThreadPool> {
    let threads = threads.map_or(0, NonZeroUsize::get);
    ensure!(threads <= MAX_THREADS, "--threads can be at most {MAX_THREADS}, not {threads}");
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    pool.map_err(|cause| anyhow!("a thread cannot be started, so lower --threads: {cause}"))
}
