//! The submodule `carcassonne._native.learn`: what the research modules are built on.

mod batch;
mod encoding;
mod selfplay;

use std::path::PathBuf;

use carcassonne_learn::{LearnError, Reward};
use pyo3::exceptions::{PyMemoryError, PyOSError, PyValueError};
use pyo3::prelude::*;

use crate::convert::fields;
use crate::errors::{OrRaise, Raise, exception, os_error};
use crate::position::PyPosition;

impl Raise for LearnError {
    fn raise(self) -> PyErr {
        let cause = if let Self::InGame { cause, .. } = &self { cause } else { &self };
        match cause.clone() {
            Self::Illegal(error) => error.raise(),
            Self::Bot(error) => error.raise(),
            Self::NotInMask { phase, .. } => {
                exception("IllegalActionError", &self, fields![reason = "not-in-mask", phase])
            }
            Self::BoardTooLarge { needed, size } => {
                exception("encoding.BoardTooLargeError", &self, fields![needed, size])
            }
            Self::OutOfMemory { .. } => PyMemoryError::new_err(self.to_string()),
            Self::Threads { .. } => PyOSError::new_err(self.to_string()),
            _ => PyValueError::new_err(self.to_string()),
        }
    }
}

/// Each player's rewards from the start of the game to a position.
#[pyfunction]
fn standings(reward: &str, position: PyRef<'_, PyPosition>) -> PyResult<Vec<f64>> {
    let reward: Reward = reward.parse().or_raise()?;
    reward.check(position.state().rules()).or_raise()?;
    Ok(reward.standings(position.state()))
}

/// Write a file whole or not at all.
#[pyfunction]
fn write_atomic(py: Python<'_>, path: PathBuf, contents: &[u8]) -> PyResult<()> {
    py.detach(|| carcassonne_record::write_atomic(&path, contents)).map_err(|e| os_error(&e, path))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<batch::PyBatch>()?;
    module.add_class::<encoding::PyEncoding>()?;
    module.add_function(wrap_pyfunction!(selfplay::self_play, module)?)?;
    module.add_function(wrap_pyfunction!(standings, module)?)?;
    module.add_function(wrap_pyfunction!(write_atomic, module)?)
}
