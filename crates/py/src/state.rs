//! `State`.

use carcassonne::{Player, State};
use pyo3::prelude::*;

use crate::convert::{Core, Object, ToPy};
use crate::errors::OrRaise;
use crate::position::{Held, PyPosition};
use crate::rules::{Keywords, rules_from};

/// What everyone at the table can see, including which tiles are left but not their order.
///
/// A state has no deck and no history: each draw is an action, with chances given by `odds`. It
/// is what bots get and what searches copy. States are equal if they show the same position,
/// however it was reached. A new one has only the start tile on the table.
#[pyclass(module = "carcassonne", name = "State", extends = PyPosition)]
pub struct PyState;

fn state_mut<'a>(slf: &'a mut PyRefMut<'_, PyState>) -> &'a mut State {
    match &mut slf.as_super().held {
        Held::State(state) => state,
        Held::Game(_) => unreachable!("a State is only ever made around a state"),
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
        let state = State::new(rules_from(players, rules, options)?);
        Ok(PyPosition::holding(Held::State(state)).add_subclass(Self))
    }

    /// End the game now, with final scoring.
    fn end_early(mut slf: PyRefMut<'_, Self>) -> PyResult<()> {
        state_mut(&mut slf).end_early().or_raise()
    }

    /// End the game with no final scoring. The best of the other players win.
    fn concede(mut slf: PyRefMut<'_, Self>, player: Core<Player>) -> PyResult<()> {
        state_mut(&mut slf).concede(player.0).or_raise()
    }

    /// The position as versioned JSON: the rules, and the tiles and figures on the table.
    fn to_json(slf: PyRef<'_, Self>) -> PyResult<String> {
        serde_json::to_string(slf.as_super().state()).or_raise()
    }

    /// Read and check what `to_json` wrote.
    #[classmethod]
    fn from_json<'py>(
        class: &Bound<'py, pyo3::types::PyType>,
        text: &str,
    ) -> PyResult<Object<'py>> {
        Held::State(serde_json::from_str(text).or_raise()?).into_object(class.py())
    }

    fn __reduce__<'py>(slf: PyRef<'py, Self>) -> PyResult<(Object<'py>, (String,))> {
        Ok((slf.py().get_type::<Self>().getattr("from_json")?, (Self::to_json(slf)?,)))
    }

    fn __repr__(slf: PyRef<'_, Self>) -> String {
        format!("<State: {}>", slf.as_super().summary())
    }
}

impl ToPy for State {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        Held::State(self.clone()).into_object(py)
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyState>()
}
