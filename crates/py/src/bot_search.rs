//! `BotSearch`: a built-in bot's search, taken in steps.

use std::sync::{Mutex, PoisonError};

use carcassonne_bots::{Answer, Canceller, Progress, RankedAnswer, Search};
use pyo3::prelude::*;

use crate::convert::{Core, Object, ToPy, fields, instance};
use crate::shared::Shared;

/// Playouts between two looks for Ctrl-C.
const SLICE: u64 = 256;

/// A search that is under way, from `Bot.search`. It has a best answer from the start.
#[pyclass(module = "carcassonne", name = "BotSearch", frozen)]
pub struct PyBotSearch {
    /// The mutex is never locked. It only lets Python hold a search, which is not `Sync`.
    search: Shared<Mutex<Search>>,
    canceller: Canceller,
}

impl PyBotSearch {
    pub fn new(search: Search) -> Self {
        Self { canceller: search.canceller(), search: Shared::new("search", Mutex::new(search)) }
    }

    fn with<T>(&self, work: impl FnOnce(&mut Search) -> T) -> PyResult<T> {
        Ok(work(self.search.write()?.get_mut().unwrap_or_else(PoisonError::into_inner)))
    }
}

#[pymethods]
impl PyBotSearch {
    /// Search on for about so many playouts, by default until the bot's budget is spent. The GIL
    /// is released, and after Ctrl-C the search can go on.
    #[pyo3(signature = (playouts = None))]
    fn step(&self, py: Python<'_>, playouts: Option<Core<usize>>) -> PyResult<Core<Progress>> {
        self.with(|search| {
            let more = playouts.map_or(u64::MAX, |playouts| playouts.0 as u64);
            let until = search.progress().playouts.saturating_add(more);
            loop {
                let progress = search.progress();
                if progress.done || progress.playouts >= until {
                    return Ok(Core(progress));
                }
                py.detach(|| search.step(SLICE.min(until - progress.playouts)));
                py.check_signals()?;
            }
        })?
    }

    /// How far it has come.
    #[getter]
    fn progress(&self) -> PyResult<Core<Progress>> {
        self.with(|search| Core(search.progress()))
    }

    /// The best `Move` or `Action` so far.
    #[getter]
    fn best(&self) -> PyResult<Core<Answer>> {
        self.with(|search| Core(search.best()))
    }

    /// Each `Move` or `Action` so far with its value and weight as in `Ranked`, the best first.
    #[getter]
    fn ranking(&self) -> PyResult<Vec<(Core<Answer>, f64, f64)>> {
        let row = |it: RankedAnswer| (Core(it.answer), it.value, it.weight);
        self.with(|search| search.result().into_iter().map(row).collect())
    }

    /// End the search, and keep what it has found. Another thread may call this during a `step`.
    fn cancel(&self) {
        self.canceller.cancel();
    }
}

impl ToPy for Progress {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let Self { playouts, fraction, done, .. } = self;
        instance(py, "Progress", fields![playouts, fraction, done])
    }
}
