//! What a position has on the table.

use carcassonne::{Bounds, Cell, Neutral, Piece, Spot, State};
use pyo3::prelude::*;

use super::{PyPosition, Seen};
use crate::convert::{Core, Object, ToPy, tuple};
use crate::features::PyFeature;

#[pymethods]
impl PyPosition {
    /// The tiles on the table in the order in which they were placed, the start tile first.
    #[getter]
    fn tiles<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.read()?.tiles().collect::<Vec<_>>().to_py(py)
    }

    /// The newest tile on the table.
    #[getter]
    fn last_tile<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.read()?.last_tile().to_py(py)
    }

    /// The tile on a cell, if there is one.
    fn tile_at<'py>(&self, py: Python<'py>, cell: Core<Cell>) -> PyResult<Object<'py>> {
        self.read()?.tile_at(cell.0).to_py(py)
    }

    /// The rectangle that the tiles cover.
    #[getter]
    fn bounds(&self) -> Seen<Bounds> {
        self.look(State::bounds)
    }

    /// The empty cells that share a side with a tile, by y and then x.
    #[getter]
    fn open_cells(&self) -> Seen<Vec<Cell>> {
        self.look(State::open_cells)
    }

    /// What the tiles to the north, east, south and west of a cell show toward it.
    fn neighbours<'py>(&self, py: Python<'py>, cell: Core<Cell>) -> PyResult<Object<'py>> {
        tuple(py, self.read()?.neighbours(cell.0))
    }

    /// The figures on the table, in the order in which they were placed.
    #[getter]
    fn pieces(&self) -> Seen<Vec<Piece>> {
        self.look(|state| state.pieces().collect())
    }

    /// The dragon's cell, once it is on the table.
    #[getter]
    fn dragon(&self) -> Seen<Option<Cell>> {
        self.look(|state| state.neutral(Neutral::Dragon))
    }

    /// While the dragon walks, the cells that it has been on, its present one last.
    #[getter]
    fn dragon_path(&self) -> Seen<Vec<Cell>> {
        self.look(State::dragon_path)
    }

    /// While the dragon walks, the most steps that it can still take. Otherwise 0.
    #[getter]
    fn dragon_steps_left(&self) -> Seen<usize> {
        self.look(State::dragon_steps_left)
    }

    /// The fairy's cell, once she is on the table.
    #[getter]
    fn fairy(&self) -> Seen<Option<Cell>> {
        self.look(|state| state.neutral(Neutral::Fairy))
    }

    /// The follower that the fairy is beside, if any.
    #[getter]
    fn fairy_follower(&self) -> Seen<Option<Piece>> {
        self.look(State::fairy_follower)
    }

    /// The features that the newest tile completed, claimed or not.
    #[getter]
    fn completed_features(&self) -> PyResult<Vec<PyFeature>> {
        let state = self.read()?;
        Ok(PyFeature::all(&state, state.completed_features()))
    }

    /// Every road, city, monastery, garden and field, oldest first.
    #[getter]
    fn features(&self) -> PyResult<Vec<PyFeature>> {
        let state = self.read()?;
        Ok(PyFeature::all(&state, state.features()))
    }

    /// The feature that a spot of a placed tile belongs to, if there is such a spot.
    fn feature_at(&self, cell: Core<Cell>, spot: Core<Spot>) -> PyResult<Option<PyFeature>> {
        let state = self.read()?;
        Ok(PyFeature::all(&state, state.feature_at(cell.0, spot.0)).pop())
    }

    /// The feature of each segment of the tile on a cell. Empty if there is no tile.
    fn features_on(&self, cell: Core<Cell>) -> PyResult<Vec<PyFeature>> {
        let state = self.read()?;
        Ok(PyFeature::all(&state, state.features_on(cell.0)))
    }
}
