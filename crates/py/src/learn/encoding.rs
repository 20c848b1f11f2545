//! `Encoding`.

use std::sync::Mutex;

use carcassonne::{Action, Cell, Player, Rotation, Rules, State};
use carcassonne_bots::Answer;
use carcassonne_learn::{Block, Encoder, Encoding};
use numpy::{Element, IntoPyArray, PyArray1, PyArray2, PyArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyEllipsis, PyFloat, PyList, PySlice, PyString, PyTuple, PyType};

use crate::arguments::{checked_int, wrong_type};
use crate::convert::{Core, FromPy, Object, fields, instance, tuple};
use crate::errors::OrRaise;
use crate::position::PyPosition;
use crate::rules::rules_from;

/// A way to write the positions and actions of one set of rules as numbers.
///
/// By default an observation is compact: tables that lose nothing of any position. With `planes`
/// it shows the board on planes of so many cells a side, and raises `BoardTooLargeError` if the
/// board outgrows them; `planes="full"` is a size that no game can outgrow. With a `rotation`,
/// observations and numbers are those of the table turned clockwise by so many degrees.
#[pyclass(module = "carcassonne.encoding", name = "Encoding", frozen, eq, hash)]
pub struct PyEncoding(pub Encoding, Mutex<Encoder>);

impl PyEncoding {
    fn of(encoding: Encoding) -> Self {
        Self(encoding.clone(), Mutex::new(Encoder::new(encoding)))
    }

    /// Makes something of an observation, which most callers ask for all through one game.
    fn with_observation<T>(
        &self,
        position: &PyPosition,
        player: Option<Core<Player>>,
        make: impl FnOnce(&[i16]) -> T,
    ) -> PyResult<T> {
        let state = position.read()?;
        let observer = player.map(|player| player.0).or(state.to_act()).unwrap_or_default();
        let made = match self.1.try_lock() {
            Ok(mut encoder) => encoder.observe(&state, observer).map(make),
            Err(_) => self.0.observe(&state, observer).map(|entries| make(&entries)),
        };
        made.or_raise()
    }
}

impl PartialEq for PyEncoding {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl std::hash::Hash for PyEncoding {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (self.0.observation_size(), self.0.rotation()).hash(state);
    }
}

fn size_of_planes(planes: &Object<'_>, rules: &Rules) -> PyResult<usize> {
    match planes.cast::<PyString>() {
        Ok(word) if word.to_cow()?.eq_ignore_ascii_case("full") => Ok(Encoding::full_size(rules)),
        Ok(_) => Err(PyValueError::new_err("planes must be a number of cells or \"full\"")),
        Err(_) => checked_int(planes, "the size of the planes"),
    }
}

fn by_name<'py>(py: Python<'py>, all: &[Block]) -> PyResult<Bound<'py, PyDict>> {
    let blocks = PyDict::new(py);
    for block in all {
        let (shape, labels) = (tuple(py, &block.shape)?, tuple(py, &block.labels)?);
        let facts = fields![start = block.range.start, stop = block.range.end, shape, labels];
        blocks.set_item(block.name, instance(py, "encoding.Block", facts)?)?;
    }
    Ok(blocks)
}

/// Rows of a width as a matrix.
pub fn matrix<T: Element>(
    py: Python<'_>,
    rows: Vec<T>,
    width: usize,
) -> PyResult<Bound<'_, PyArray2<T>>> {
    let shape = [rows.len() / width, width];
    rows.into_pyarray(py).reshape(shape)
}

type Afterstates<'py> = (Core<Vec<Answer>>, Bound<'py, PyArray2<i16>>);
type Arguments = (Core<Rules>, Option<usize>, Core<Rotation>);

#[pymethods]
impl PyEncoding {
    /// The version of the encodings. Within a version, no number ever changes its meaning.
    #[classattr]
    const VERSION: u32 = Encoding::VERSION;

    #[new]
    #[pyo3(
        signature = (rules = None, planes = None, rotation = Core(Rotation::R0)),
        text_signature = "(rules=None, planes=None, rotation=0)"
    )]
    fn new(
        rules: Option<&Object<'_>>,
        planes: Option<&Object<'_>>,
        rotation: Core<Rotation>,
    ) -> PyResult<Self> {
        let rules = rules_from(None, rules, None)?;
        let encoding = match planes.map(|planes| size_of_planes(planes, &rules)).transpose()? {
            Some(size) => Encoding::planes(rules, size).or_raise()?,
            None => Encoding::compact(rules),
        };
        Ok(Self::of(encoding.rotated(rotation.0)))
    }

    /// The same encoding of a table that is turned further clockwise, for augmentation.
    fn rotated(&self, rotation: Core<Rotation>) -> Self {
        Self::of(self.0.rotated(rotation.0))
    }

    /// The rules that it was made for.
    #[getter]
    fn rules(&self) -> Core<Rules> {
        Core(self.0.rules().clone())
    }

    /// The size of the planes, or None if the encoding is compact.
    #[getter]
    fn planes(&self) -> Option<usize> {
        self.0.size()
    }

    /// How the table is turned.
    #[getter]
    fn rotation(&self) -> Core<Rotation> {
        Core(self.0.rotation())
    }

    /// The length of an observation.
    #[getter]
    fn observation_size(&self) -> usize {
        self.0.observation_size()
    }

    /// The length of a mask.
    #[getter]
    fn action_count(&self) -> usize {
        self.0.action_count()
    }

    /// What the numbers after the placements stand for.
    #[getter]
    fn choices(&self) -> Core<Vec<Action>> {
        Core(self.0.choices().iter().map(|&choice| choice.into()).collect())
    }

    /// The parts of an observation, in order.
    #[getter]
    fn blocks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        by_name(py, self.0.blocks())
    }

    /// The parts of a mask, in order: `place`, `choice`, and those of the rules' expansions.
    #[getter]
    fn action_blocks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        by_name(py, self.0.action_blocks())
    }

    /// Cut an observation, or a batch of them, into its blocks, each in its shape. This only
    /// slices and reshapes, so it works on the tensors of PyTorch and JAX too.
    fn split<'py>(&self, observation: &Object<'py>) -> PyResult<Bound<'py, PyDict>> {
        let py = observation.py();
        let shape =
            observation.getattr("shape").map_err(|_| wrong_type(observation, "an array"))?;
        let mut outer: Vec<usize> = shape.extract()?;
        let size = self.0.observation_size();
        if outer.pop() != Some(size) {
            let message = format!("expected a last dimension of {size}, not the shape {shape}");
            return Err(PyValueError::new_err(message));
        }
        let blocks = PyDict::new(py);
        for block in self.0.blocks() {
            let slice = PySlice::new(py, block.range.start as isize, block.range.end as isize, 1);
            let shape = PyTuple::new(py, [&outer[..], &block.shape].concat())?;
            let part = observation.get_item((PyEllipsis::get(py), slice))?;
            blocks.set_item(block.name, part.call_method1("reshape", (shape,))?)?;
        }
        Ok(blocks)
    }

    /// The position as a player sees it: by default the one to act, or player 0 after the end.
    #[pyo3(signature = (position, player = None))]
    fn observe<'py>(
        &self,
        position: PyRef<'py, PyPosition>,
        player: Option<Core<Player>>,
    ) -> PyResult<Bound<'py, PyArray1<i16>>> {
        self.with_observation(&position, player, |all| PyArray1::from_slice(position.py(), all))
    }

    /// The same as a list of floats, which is how OpenSpiel hands it out.
    fn _observe_floats<'py>(
        &self,
        position: PyRef<'py, PyPosition>,
        player: Core<Player>,
    ) -> PyResult<Bound<'py, PyList>> {
        // Most entries are 0 and the others small, and to share their objects saves making them.
        static SMALL: PyOnceLock<Vec<Py<PyFloat>>> = PyOnceLock::new();
        let py = position.py();
        let float = |value: i16| PyFloat::new(py, value.into());
        let small = SMALL.get_or_init(py, || (0..1024).map(|it| float(it).unbind()).collect());
        let zeros =
            PyList::new(py, [&small[0]])?.as_sequence().repeat(self.0.observation_size())?;
        let list = zeros.into_any().cast_into::<PyList>()?;
        self.with_observation(&position, Some(player), |entries| {
            for (index, &entry) in entries.iter().enumerate().filter(|(_, entry)| **entry != 0) {
                let shared = usize::try_from(entry).ok().and_then(|entry| small.get(entry));
                list.set_item(
                    index,
                    shared.map_or_else(|| float(entry), |it| it.bind(py).clone()),
                )?;
            }
            Ok(list)
        })?
    }

    /// Each tile that can be drawn, by its index in the rules' tiles, with its probability. This is
    /// how OpenSpiel hands them out.
    fn _draw_odds(&self, position: PyRef<'_, PyPosition>) -> PyResult<Vec<(usize, f64)>> {
        let state = position.read()?;
        let total: usize = state.drawable().map(|(_, copies)| copies).sum();
        let odds =
            |(tile, copies)| Some((self.0.rules().tile_index(tile)?, copies as f64 / total as f64));
        Ok(state.drawable().filter_map(odds).collect())
    }

    /// For each number, whether it stands for a legal action. Chance has no numbers.
    fn mask<'py>(&self, position: PyRef<'py, PyPosition>) -> PyResult<Bound<'py, PyArray1<bool>>> {
        Ok(self.0.mask(&*position.read()?).or_raise()?.into_pyarray(position.py()))
    }

    /// The observations of up to 100,000 positions as a matrix, each row as `observe` gives it.
    #[pyo3(signature = (positions, player = None))]
    fn observe_many<'py>(
        &self,
        py: Python<'py>,
        positions: Core<Vec<State>>,
        player: Option<Core<Player>>,
    ) -> PyResult<Bound<'py, PyArray2<i16>>> {
        let rows = py.detach(|| self.0.observe_many(&positions.0, player.map(|player| player.0)));
        matrix(py, rows.or_raise()?, self.0.observation_size())
    }

    /// The masks of up to 100,000 positions as a matrix.
    fn mask_many<'py>(
        &self,
        py: Python<'py>,
        positions: Core<Vec<State>>,
    ) -> PyResult<Bound<'py, PyArray2<bool>>> {
        matrix(py, py.detach(|| self.0.mask_many(&positions.0)).or_raise()?, self.0.action_count())
    }

    /// All that the player to act can do, and a matrix of the observation that each leads to.
    ///
    /// When a tile is to be placed these are the `legal_moves` and any discard, and else the
    /// `legal_actions`; chance has none. Each observation is from the seat of the player who acts
    /// now, before chance does anything.
    fn afterstates<'py>(
        &self,
        py: Python<'py>,
        position: Core<State>,
    ) -> PyResult<Afterstates<'py>> {
        let (answers, rows) = py.detach(|| self.0.afterstates(&position.0)).or_raise()?;
        Ok((Core(answers), matrix(py, rows, self.0.observation_size())?))
    }

    /// The number of a legal action.
    fn encode(&self, position: PyRef<'_, PyPosition>, action: &Object<'_>) -> PyResult<usize> {
        self.0.encode(&*position.read()?, Action::from_py(action)?).or_raise()
    }

    /// The legal action that a number stands for.
    fn decode(
        &self,
        position: PyRef<'_, PyPosition>,
        index: &Object<'_>,
    ) -> PyResult<Core<Action>> {
        self.0.decode(&*position.read()?, checked_int(index, "an action")?).or_raise().map(Core)
    }

    /// The cell in the first row and column of the planes, on the turned table. None if the
    /// encoding is compact.
    fn corner(&self, position: PyRef<'_, PyPosition>) -> PyResult<Core<Option<Cell>>> {
        self.0.corner(&*position.read()?).or_raise().map(Core)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, Arguments) {
        (py.get_type::<Self>(), (self.rules(), self.planes(), self.rotation()))
    }

    fn __deepcopy__<'py>(slf: Bound<'py, Self>, _memo: &Object<'py>) -> Bound<'py, Self> {
        slf
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let mut text = format!("Encoding({}", self.rules().into_pyobject(py)?.repr()?);
        text.extend(self.0.size().map(|size| format!(", planes={size}")));
        if self.0.rotation() != Rotation::R0 {
            text += &format!(", rotation={}", self.0.rotation());
        }
        Ok(text + ")")
    }
}
