//! `State`.

use carcassonne::{PlayError, Player, State};
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::arguments::Keywords;
use crate::convert::{Core, FromPy, Object, ToPy};
use crate::errors::OrRaise;
use crate::game_or_state::GameOrState;
use crate::position::PyPosition;
use crate::rules::rules_from;

/// What everyone at the table can see, including which tiles are left but not their order.
///
/// A state has no deck and no history: each draw is an action, with chances given by `odds`. It
/// is what bots get and what searches copy. States are equal if they show the same position,
/// however it was reached. A new one has only the start tile on the table.
#[pyclass(module = "carcassonne", name = "State", extends = PyPosition, frozen)]
pub struct PyState;

impl PyState {
    fn holding(state: State) -> PyClassInitializer<Self> {
        PyPosition::holding(GameOrState::State(state)).add_subclass(Self)
    }

    fn change(
        slf: &Bound<'_, Self>,
        change: impl FnOnce(&mut State) -> Result<(), PlayError>,
    ) -> PyResult<()> {
        slf.as_super().get().change(slf.py(), |position| match position {
            GameOrState::State(state) => change(state),
            GameOrState::Game(_) => unreachable!("a State is only ever made around a state"),
        })
    }
}

#[pymethods]
impl PyState {
    #[new]
    #[pyo3(signature = (players = None, rules = None, **options))]
    fn new(
        players: Option<&Object<'_>>,
        rules: Option<&Object<'_>>,
        options: Option<&Keywords<'_>>,
    ) -> PyResult<PyClassInitializer<Self>> {
        Ok(Self::holding(State::new(rules_from(players, rules, options)?)))
    }

    /// End the game now, with final scoring.
    fn end_early(slf: &Bound<'_, Self>) -> PyResult<()> {
        Self::change(slf, State::end_early)
    }

    /// End the game with no final scoring. The best of the other players win.
    fn concede(slf: &Bound<'_, Self>, player: Core<Player>) -> PyResult<()> {
        Self::change(slf, |state| state.concede(player.0))
    }

    /// The position as versioned JSON: the rules, and the tiles and figures on the table.
    fn to_json(slf: &Bound<'_, Self>) -> PyResult<String> {
        serde_json::to_string(&State::from_py(slf)?).or_raise()
    }

    /// Read and check what `to_json` wrote.
    #[classmethod]
    fn from_json(_class: &Bound<'_, PyType>, text: &str) -> PyResult<Core<State>> {
        serde_json::from_str(text).or_raise().map(Core)
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<(Object<'py>, (String,))> {
        Ok((slf.get_type().getattr("from_json")?, (Self::to_json(slf)?,)))
    }

    fn __repr__(slf: &Bound<'_, Self>) -> PyResult<String> {
        Ok(format!("<State: {}>", slf.as_super().get().read()?.summary()))
    }
}

impl ToPy for State {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        Ok(Bound::new(py, PyState::holding(self.clone()))?.into_any())
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyState>()
}
