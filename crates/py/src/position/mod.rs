//! `Position`, the base class that holds the engine's `Game` or `State` for the two of them.

mod board;
mod holdings;
mod ledger;
mod pictures;
mod play;

use std::sync::RwLockReadGuard;

use carcassonne::State;
use pyo3::prelude::*;

use crate::arguments::wrong_type;
use crate::convert::{Core, FromPy, Object, ToPy};
use crate::errors::{OrRaise, Raise};
use crate::game_or_state::GameOrState;
use crate::shared::Shared;

/// Something that was read off a position.
pub type Seen<T> = PyResult<Core<T>>;

/// What `Game` and `State` have in common: all questions about a position, and playing on it.
#[pyclass(module = "carcassonne", name = "Position", subclass, frozen)]
pub struct PyPosition {
    value: Shared<GameOrState>,
    /// Weak references to the methods that are called after each change.
    watchers: Shared<Vec<Py<PyAny>>>,
}

impl PyPosition {
    pub fn holding(value: GameOrState) -> PyClassInitializer<Self> {
        let noun = match value {
            GameOrState::Game(_) => "game",
            GameOrState::State(_) => "state",
        };
        Self { value: Shared::new(noun, value), watchers: Shared::new(noun, Vec::new()) }.into()
    }

    /// Until the guard is dropped, other threads cannot change the position.
    #[inline]
    pub fn read(&self) -> PyResult<RwLockReadGuard<'_, GameOrState>> {
        self.value.read()
    }

    /// Reads something, and frees the position before any Python object is made of it.
    #[inline]
    pub fn look<T>(&self, look: impl FnOnce(&State) -> T) -> Seen<T> {
        self.read().map(|state| Core(look(&state)))
    }

    /// Makes a change, and if it succeeds tells the watchers, who may look at the position.
    #[inline]
    pub fn change<T, E: Raise>(
        &self,
        py: Python<'_>,
        change: impl FnOnce(&mut GameOrState) -> Result<T, E>,
    ) -> PyResult<T> {
        let result = self.value.write().map(|mut value| change(&mut value))?.or_raise()?;
        for (_, method) in self.living_watchers(py)? {
            method.call0()?;
        }
        Ok(result)
    }

    /// Calls a bound method after each change, for as long as its object lives.
    pub fn watch(&self, method: &Object<'_>) -> PyResult<()> {
        let added = method.py().import("weakref")?.call_method1("WeakMethod", (method,))?;
        let living = self.living_watchers(method.py())?.into_iter().map(|watcher| watcher.0);
        let watchers = living.chain([added]).map(Bound::unbind).collect();
        *self.watchers.write()? = watchers;
        Ok(())
    }

    /// Each weak reference that still leads to a method, with the method.
    #[inline]
    fn living_watchers<'py>(&self, py: Python<'py>) -> PyResult<Vec<(Object<'py>, Object<'py>)>> {
        // Following a reference runs Python code, so the list must be free by then.
        let all: Vec<_> = self.watchers.read()?.iter().map(|weak| weak.bind(py).clone()).collect();
        let living = |weak: Object<'py>| {
            weak.call0().ok().filter(|method| !method.is_none()).map(|method| (weak, method))
        };
        Ok(all.into_iter().filter_map(living).collect())
    }
}

#[pymethods]
impl PyPosition {
    /// A 64-bit hash of the position, the same on every platform and in every release.
    #[getter]
    fn key(&self) -> Seen<u64> {
        self.look(State::key)
    }

    /// Like `key`, but the same for the position turned or shifted, as for opening statistics.
    #[getter]
    fn symmetric_key(&self) -> Seen<u64> {
        self.look(State::symmetric_key)
    }

    /// The position and its rules as one line that is safe in a URL. `State.from_line` reads it.
    fn to_line(&self) -> Seen<String> {
        self.look(State::to_string)
    }

    /// An independent copy.
    fn copy<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.read()?.to_py(py)
    }

    fn __copy__<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        slf.call_method0("copy")
    }

    #[pyo3(signature = (memo, /))]
    fn __deepcopy__<'py>(slf: Py<Self>, memo: &Object<'py>) -> PyResult<Object<'py>> {
        Self::__copy__(slf.bind(memo.py()))
    }

    fn __eq__(&self, other: &Self) -> PyResult<bool> {
        Ok(*self.read()? == *other.read()?)
    }
}

/// A copy of the state of a `Game` or a `State`.
impl FromPy for State {
    fn from_py(object: &Object<'_>) -> PyResult<Self> {
        let position = object.cast::<PyPosition>();
        let position = position.map_err(|_| wrong_type(object, "a Game or a State"))?;
        position.get().read().map(|state| State::clone(&state))
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyPosition>()
}
