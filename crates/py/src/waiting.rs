//! Long native work that Ctrl-C can get away from.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use carcassonne_bots::{Canceller, Search};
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
    wait_while(py, || Ok(()), |_| search())
}

/// Like [`wait_for`], for a search that Ctrl-C ends too.
pub fn wait_for_search<T: Send + 'static>(
    py: Python<'_>,
    begin: impl FnOnce() -> Search<T> + Send + 'static,
) -> PyResult<T> {
    wait_while(py, || Ok(()), |canceller| begin().with_canceller(canceller.clone()).run())
}

/// Like [`wait_for`], and the wait also ends when `check` raises. Only Python's main thread hears
/// of Ctrl-C, so that is how the others stop. The work is told when nobody waits for it any more.
pub fn wait_while<T: Send + 'static>(
    py: Python<'_>,
    check: impl Fn() -> PyResult<()>,
    work: impl FnOnce(&Canceller) -> T + Send + 'static,
) -> PyResult<T> {
    let ((sender, mut receiver), canceller) = (mpsc::channel(), Canceller::default());
    let theirs = canceller.clone();
    std::thread::Builder::new().stack_size(STACK).spawn(move || sender.send(work(&theirs)).ok())?;
    loop {
        // Before the first tick too: many short waits in a row make a long one.
        if let Err(error) = py.check_signals().and_then(|()| check()) {
            canceller.cancel();
            return Err(error);
        }
        let waiting = &mut receiver;
        match py.detach(move || waiting.recv_timeout(TICK)) {
            Ok(result) => return Ok(result),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("the search broke down"));
            }
        }
    }
}
