//! `Action` and `Move`.

mod facts;
mod makers;

use carcassonne::{Action, Cell, Choice, Figure, Move, Placement, Rotation, Spot};
use carcassonne_bots::Answer;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyType;

use crate::arguments::parsed;
use crate::convert::{Core, FromPy, Object, ToPy};
use crate::errors::unbound;

/// One decision, from its text: `draw K`, `2,-1 90`, `road:E`, `big road:E`, `recall`, `pass`,
/// or one of an expansion, such as `dragon N`, `floor 2,-1`, `bid 3` or `no wagon`.
///
/// Actions are immutable, hashable and ordered.
#[pyclass(module = "carcassonne", name = "Action", frozen, eq, ord, hash)]
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PyAction(Action);

#[pymethods]
impl PyAction {
    #[new]
    #[pyo3(signature = (text, /))]
    fn new(text: Core<Action>) -> Self {
        Self(text.0)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Action('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.0.to_string(),))
    }
}

/// A placement and a choice: `Move("2,-1 90 road:E")`, or `Move(placement, choice)`.
///
/// Moves are immutable, hashable and ordered.
#[pyclass(module = "carcassonne", name = "Move", frozen, eq, ord, hash)]
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PyMove(pub Move);

#[pymethods]
impl PyMove {
    #[new]
    #[pyo3(signature = (placement, choice = None, /))]
    fn new(placement: &Object<'_>, choice: Option<Core<Choice>>) -> PyResult<Self> {
        Ok(Self(match choice {
            Some(choice) => Move::new(Placement::from_py(placement)?, choice.0),
            None => Move::from_py(placement)?,
        }))
    }

    /// Where the tile goes, and how it is turned.
    #[getter]
    fn placement(&self) -> Core<Placement> {
        Core(self.0.placement)
    }

    /// A claim, a pass, or what is done instead, such as a recall, the fairy or a floor.
    #[getter]
    fn choice(&self) -> Core<Choice> {
        Core(self.0.choice)
    }

    /// Where the tile goes.
    #[getter]
    fn cell(&self) -> Core<Cell> {
        Core(self.0.placement.cell)
    }

    /// How the tile is turned, in degrees.
    #[getter]
    fn rotation(&self) -> Core<Rotation> {
        Core(self.0.placement.rotation)
    }

    /// The figure that goes on the tile, if any. One that goes elsewhere is in `choice`.
    #[getter]
    fn figure(&self) -> Core<Option<Figure>> {
        Core(if let Choice::Claim { figure, .. } = self.0.choice { Some(figure) } else { None })
    }

    /// Where the figure goes, if there is one.
    #[getter]
    fn spot(&self) -> Core<Option<Spot>> {
        Core(if let Choice::Claim { spot, .. } = self.0.choice { Some(spot) } else { None })
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Move('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.0.to_string(),))
    }
}

fn placement(action: Action) -> Option<Placement> {
    if let Action::Place(placement) = action { Some(placement) } else { None }
}

impl FromPy for Action {
    #[inline]
    fn from_py(object: &Object<'_>) -> PyResult<Self> {
        match object.cast_exact::<PyAction>() {
            Ok(action) => Ok(action.get().0),
            Err(_) => parsed(object, "an Action or its text"),
        }
    }
}

impl FromPy for Placement {
    fn from_py(object: &Object<'_>) -> PyResult<Self> {
        let action = Action::from_py(object)?;
        placement(action)
            .ok_or_else(|| PyValueError::new_err(format!("\"{action}\" is not a placement")))
    }
}

impl FromPy for Choice {
    fn from_py(object: &Object<'_>) -> PyResult<Self> {
        let action = Action::from_py(object)?;
        action.choice().ok_or_else(|| {
            PyValueError::new_err(format!("\"{action}\" is not a claim, a pass or another choice"))
        })
    }
}

/// A placement by itself is the move that passes.
impl FromPy for Move {
    fn from_py(object: &Object<'_>) -> PyResult<Self> {
        if let Ok(mv) = object.cast_exact::<PyMove>() {
            Ok(mv.get().0)
        } else if object.is_exact_instance_of::<PyAction>() {
            Ok(Self::new(Placement::from_py(object)?, Choice::Pass))
        } else {
            parsed(object, "a Move or its text")
        }
    }
}

/// A `Move`, an `Action`, or the text of either. A placement by itself is an action.
impl FromPy for Answer {
    #[inline]
    fn from_py(object: &Object<'_>) -> PyResult<Self> {
        match object.cast_exact::<PyMove>() {
            Ok(mv) => Ok(mv.get().0.into()),
            Err(_) => Action::from_py(object)
                .map(Self::from)
                .or_else(|error| Move::from_py(object).map(Self::from).map_err(|_| error)),
        }
    }
}

impl ToPy for Answer {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        match self {
            Self::Move(mv) => mv.to_py(py),
            Self::Action(action) => action.to_py(py),
            other => Err(unbound(other)),
        }
    }
}

/// The width of the square around the start tile whose placements share their objects.
const SPAN: usize = 48;

/// Lists of legal actions are mostly placements near the start tile, and making an object for
/// each would cost more than the engine's whole turn. So each of those is made only once.
#[inline]
fn shared_object(py: Python<'_>, action: Action) -> Option<&'static PyOnceLock<Py<PyAction>>> {
    static OBJECTS: PyOnceLock<Vec<PyOnceLock<Py<PyAction>>>> = PyOnceLock::new();
    let Placement { cell, rotation } = placement(action)?;
    let index = |at: i32| Some(at.wrapping_add(SPAN as i32 / 2) as usize).filter(|&i| i < SPAN);
    let index = (index(cell.y)? * SPAN + index(cell.x)?) * 4 + rotation.index();
    OBJECTS.get_or_init(py, || (0..SPAN * SPAN * 4).map(|_| PyOnceLock::new()).collect()).get(index)
}

impl ToPy for Action {
    #[inline]
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let make = || Py::new(py, PyAction(*self));
        let object = match shared_object(py, *self) {
            Some(shared) => shared.get_or_try_init(py, make)?.clone_ref(py),
            None => make()?,
        };
        Ok(object.into_bound(py).into_any())
    }
}

impl ToPy for Placement {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        Action::from(*self).to_py(py)
    }
}

impl ToPy for Choice {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        Action::from(*self).to_py(py)
    }
}

impl ToPy for Move {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        Ok(Bound::new(py, PyMove(*self))?.into_any())
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyAction>()?;
    module.add_class::<PyMove>()
}
