//! Long native work that Ctrl-C can get away from.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

const TICK: Duration = Duration::from_millis(50);
/// As on a main thread, since searches recurse.
const STACK: usize = 8 << 20;

/// Runs a search on a thread of its own and waits for it without the GIL. On Ctrl-C the wait
/// ends at once, and the thread when its budget is spent.
pub fn wait_for<T: Send + 'static>(
    py: Python<'_>,
    search: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    let (sender, mut receiver) = mpsc::channel();
    std::thread::Builder::new().stack_size(STACK).spawn(move || sender.send(search()).ok())?;
    loop {
        let waiting = &mut receiver;
        match py.detach(move || waiting.recv_timeout(TICK)) {
            Ok(result) => return Ok(result),
            Err(RecvTimeoutError::Timeout) => py.check_signals()?,
            Err(_) => return Err(PyRuntimeError::new_err("the search broke down")),
        }
    }
}
