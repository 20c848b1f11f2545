//! `Action` and `Move`.

use carcassonne::{
    Action, Cell, Choice, Figure, Location, Move, Phase, Placement, Rotation, Side, Spot, TileKind,
};
use carcassonne_bots::Answer;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyType;

use crate::arguments::parsed;
use crate::convert::{Core, FromPy, Object, ToPy, package_attr};
use crate::errors::unbound;

/// One decision, from its text: `draw K`, `2,-1 90`, `road:E`, `big road:E`, `recall`, `pass`,
/// `dragon N`, `fairy 2,-1 road:E`, `princess 2,-1 city:N` or `portal 2,-1 big road:E`.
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

    #[classattr]
    const PASS: Self = Self(Action::Pass);

    #[classattr]
    const RECALL: Self = Self(Action::Recall);

    /// Draw this tile.
    #[staticmethod]
    fn draw(tile: Core<TileKind>) -> Self {
        Self(Action::Draw(tile.0))
    }

    /// Place the tile in hand on a cell, turned clockwise by 0, 90, 180 or 270 degrees.
    #[staticmethod]
    #[pyo3(signature = (cell, rotation = Core(Rotation::R0)), text_signature = "(cell, rotation=0)")]
    fn place(cell: Core<Cell>, rotation: Core<Rotation>) -> Self {
        Self(Action::place(cell.0, rotation.0))
    }

    /// Put a figure on a spot of the new tile, such as `city:S`.
    #[staticmethod]
    #[pyo3(
        signature = (spot, figure = Core(Figure::Follower)),
        text_signature = "(spot, figure='follower')"
    )]
    fn claim(spot: Core<Spot>, figure: Core<Figure>) -> Self {
        Self(Action::Claim { figure: figure.0, spot: spot.0 })
    }

    /// Move the dragon one step across a side of its tile.
    #[staticmethod]
    fn move_dragon(side: Core<Side>) -> Self {
        Self(Action::MoveDragon(side.0))
    }

    /// Put the fairy beside the player's own follower on a spot of any tile.
    #[staticmethod]
    fn fairy(cell: Core<Cell>, spot: Core<Spot>) -> Self {
        Self(Action::Fairy(Location { cell: cell.0, spot: spot.0 }))
    }

    /// Let the princess send home the follower on a spot of her city.
    #[staticmethod]
    fn princess(cell: Core<Cell>, spot: Core<Spot>) -> Self {
        Self(Action::Princess(Location { cell: cell.0, spot: spot.0 }))
    }

    /// Send a follower through the new tile's portal to a spot of any tile.
    #[staticmethod]
    #[pyo3(
        signature = (cell, spot, figure = Core(Figure::Follower)),
        text_signature = "(cell, spot, figure='follower')"
    )]
    fn portal(cell: Core<Cell>, spot: Core<Spot>, figure: Core<Figure>) -> Self {
        Self(Action::Portal { figure: figure.0, at: Location { cell: cell.0, spot: spot.0 } })
    }

    /// What sort of action it is.
    #[getter]
    fn kind<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let name = match self.0 {
            Action::Draw(_) => "ActionKind.DRAW",
            Action::Place(_) => "ActionKind.PLACE",
            Action::Pass => "ActionKind.PASS",
            Action::Recall => "ActionKind.RECALL",
            Action::Claim { .. } => "ActionKind.CLAIM",
            Action::MoveDragon(_) => "ActionKind.MOVE_DRAGON",
            Action::Fairy(_) => "ActionKind.FAIRY",
            Action::Princess(_) => "ActionKind.PRINCESS",
            Action::Portal { .. } => "ActionKind.PORTAL",
            other => return Err(unbound(other)),
        };
        package_attr(py, name)
    }

    /// The phase in which it is played.
    #[getter]
    fn phase(&self) -> Core<Phase> {
        Core(self.0.phase())
    }

    /// The tile of a draw.
    #[getter]
    fn tile(&self) -> Core<Option<TileKind>> {
        Core(if let Action::Draw(tile) = self.0 { Some(tile) } else { None })
    }

    /// The cell of a placement.
    #[getter]
    fn cell(&self) -> Core<Option<Cell>> {
        Core(placement(self.0).map(|placement| placement.cell))
    }

    /// The rotation of a placement, in degrees.
    #[getter]
    fn rotation(&self) -> Core<Option<Rotation>> {
        Core(placement(self.0).map(|placement| placement.rotation))
    }

    /// The figure of a claim or a portal.
    #[getter]
    fn figure(&self) -> Core<Option<Figure>> {
        let (Action::Claim { figure, .. } | Action::Portal { figure, .. }) = self.0 else {
            return Core(None);
        };
        Core(Some(figure))
    }

    /// The spot of a claim.
    #[getter]
    fn spot(&self) -> Core<Option<Spot>> {
        Core(if let Action::Claim { spot, .. } = self.0 { Some(spot) } else { None })
    }

    /// The segment that the fairy, the princess or a portal points at.
    #[getter]
    fn location(&self) -> Core<Option<Location>> {
        let (Action::Fairy(at) | Action::Princess(at) | Action::Portal { at, .. }) = self.0 else {
            return Core(None);
        };
        Core(Some(at))
    }

    /// The side across which the dragon steps.
    #[getter]
    fn side(&self) -> Core<Option<Side>> {
        Core(if let Action::MoveDragon(side) = self.0 { Some(side) } else { None })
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

    /// A claim, a pass, or what is done instead: a recall, the fairy, the princess or a portal.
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

    /// The figure that goes on the tile, if any. One that goes through a portal is in `choice`.
    #[getter]
    fn figure(&self) -> Core<Option<Figure>> {
        Core(self.spot().0.and(PyAction(self.0.choice.into()).figure().0))
    }

    /// Where the figure goes, if there is one.
    #[getter]
    fn spot(&self) -> Core<Option<Spot>> {
        PyAction(self.0.choice.into()).spot()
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
