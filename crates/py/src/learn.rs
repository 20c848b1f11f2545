//! The submodule `carcassonne._native.learn`: what the research modules are built on.

mod batch;
mod encoding;
mod opponents;
mod search;
mod selfplay;

use std::path::PathBuf;

use carcassonne::State;
use carcassonne_learn::{LearnError, Reward};
use numpy::{IntoPyArray, PyArray3, PyArrayMethods};
use pyo3::exceptions::{PyMemoryError, PyOSError, PyValueError};
use pyo3::prelude::*;

use crate::convert::{FromPy, fields};
use crate::errors::{OrRaise, Raise, exception, os_error, unbound};
use crate::position::PyPosition;

impl Raise for LearnError {
    fn raise(self) -> PyErr {
        let cause = if let Self::InGame { cause, .. } | Self::InPosition { cause, .. } = &self {
            cause
        } else {
            &self
        };
        match cause.clone() {
            Self::Illegal(error) => error.raise(),
            Self::Bot(_) | Self::NoDecision { .. } | Self::Evaluation { .. } => {
                exception("BotError", &self, &[])
            }
            Self::NotInMask { phase, .. } => {
                exception("IllegalActionError", &self, fields![reason = "not-in-mask", phase])
            }
            Self::BoardTooLarge { needed, size } => {
                exception("encoding.BoardTooLargeError", &self, fields![needed, size])
            }
            Self::OutOfMemory { .. } => PyMemoryError::new_err(self.to_string()),
            Self::Threads { .. } => PyOSError::new_err(self.to_string()),
            Self::NotADecision { .. }
            | Self::OtherRules
            | Self::NoSuchPlayer { .. }
            | Self::OutOfRange { .. }
            | Self::WrongLength { .. }
            | Self::UnknownReward { .. }
            | Self::NoRival
            | Self::NothingToDecide
            | Self::AlreadyOver
            | Self::Setting { .. }
            | Self::InGame { .. }
            | Self::InPosition { .. } => PyValueError::new_err(self.to_string()),
            other => unbound(other),
        }
    }
}

/// Each player's rewards from the start of the game to a position.
#[pyfunction]
fn standings(reward: &str, position: &PyPosition) -> PyResult<Vec<f64>> {
    let reward: Reward = reward.parse().or_raise()?;
    let state = position.read()?;
    reward.check(state.rules()).or_raise()?;
    Ok(reward.standings(&state))
}

/// The picture of a position as rows of RGB pixels.
#[pyfunction]
fn frame<'py>(
    position: &Bound<'py, PyPosition>,
    width: u32,
    height: u32,
) -> PyResult<Bound<'py, PyArray3<u8>>> {
    let (py, view, state) =
        (position.py(), position.get().read()?.view(), State::from_py(position)?);
    let pixels = py.detach(|| carcassonne_render::position_rgb(&state, &view, width, height));
    let pixels = pixels.map_err(|error| PyValueError::new_err(error.to_string()))?;
    pixels.into_pyarray(py).reshape([height as usize, width as usize, 3])
}

/// Write a file whole or not at all.
#[pyfunction]
fn write_atomic(py: Python<'_>, path: PathBuf, contents: &[u8]) -> PyResult<()> {
    py.detach(|| carcassonne_record::write_atomic(&path, contents)).map_err(|e| os_error(&e, path))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<batch::PyBatch>()?;
    module.add_class::<encoding::PyEncoding>()?;
    module.add_class::<search::PySearch>()?;
    module.add_class::<selfplay::PyEpisode>()?;
    module.add_function(wrap_pyfunction!(frame, module)?)?;
    module.add_function(wrap_pyfunction!(standings, module)?)?;
    module.add_function(wrap_pyfunction!(write_atomic, module)?)
}
