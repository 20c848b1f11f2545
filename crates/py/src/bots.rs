//! `Bot`: the built-in computer players.

use std::fmt::Display;

use carcassonne::{Action, Move, Rng, State};
use carcassonne_bots::{Answer, Bot, BotSpec, Ranked};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};

use crate::arguments::{Keywords, seed_or_random, wrong_type};
use crate::bot_search::PyBotSearch;
use crate::convert::{Core, FromPy, Object, ToPy, fields, instance};
use crate::errors::OrRaise;
use crate::python_bot;
use crate::waiting::wait_for;

/// A built-in computer player: `random`, `greedy`, `mcts`, `expectimax` or `expert`, or a level such
/// as `easy`.
///
/// `mcts` and `expert` think for `ms` milliseconds (100 by default) or for so many `playouts` each
/// turn, on `threads` threads. `Bot("expert:ms=50")` is `Bot("expert", ms=50)`, and so for any
/// other setting, as in `Bot("mcts", c=0.05)`. A bot sees only the
/// state of a game, never its deck. Calling it is `choose`.
#[pyclass(module = "carcassonne", name = "Bot", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyBot(BotSpec);

/// Whether a bot searches, so that one answer can take long enough for Ctrl-C to matter.
pub fn takes_time(bot: BotSpec) -> bool {
    ![BotSpec::RANDOM, BotSpec::GREEDY].contains(&bot)
}

impl PyBot {
    fn think<T: Send + 'static>(
        &self,
        position: &Object<'_>,
        seed: Option<&Object<'_>>,
        think: fn(BotSpec, &State, &mut Rng) -> T,
    ) -> PyResult<T> {
        let (py, spec, state) = (position.py(), self.0, State::from_py(position)?);
        // With the position mixed in, one seed serves for a whole game.
        let mut rng = Rng::stream(seed_or_random(py, seed)?, state.key());
        let mut work = move || think(spec, &state, &mut rng);
        if takes_time(spec) { wait_for(py, work) } else { Ok(work()) }
    }
}

#[pymethods]
impl PyBot {
    #[new]
    #[pyo3(signature = (name, /, *, ms = None, playouts = None, threads = None, **settings))]
    fn new(
        name: &str,
        ms: Option<Core<usize>>,
        playouts: Option<Core<usize>>,
        threads: Option<Core<usize>>,
        settings: Option<&Keywords<'_>>,
    ) -> PyResult<Self> {
        let mut text = name.to_owned();
        let mut add = |key: &dyn Display, value: &dyn Display| {
            text += &format!("{}{key}={value}", if text.contains(':') { ',' } else { ':' });
        };
        for (key, value) in [("ms", ms), ("playouts", playouts), ("threads", threads)] {
            value.inspect(|value| add(&key, &value.0));
        }
        settings.into_iter().flatten().for_each(|(key, value)| add(&key, &value));
        text.parse().or_raise().map(Self)
    }

    /// The name without the settings.
    #[getter]
    fn name(&self) -> &str {
        self.0.name()
    }

    /// Pick a placement and a choice for the tile in hand.
    ///
    /// A seed gives the same move again, unless the bot plays by the clock. The GIL is released
    /// during a search. Raises `BotError` if no tile is in hand.
    #[pyo3(signature = (position, seed = None))]
    fn choose(&self, position: &Object<'_>, seed: Option<&Object<'_>>) -> PyResult<Core<Move>> {
        self.think(position, seed, |mut bot, state, rng| bot.choose(state, rng))?
            .or_raise()
            .map(Core)
    }

    /// Pick any single decision, such as a step of the dragon. Raises `BotError` if a draw is due
    /// or the game is over.
    #[pyo3(signature = (position, seed = None))]
    fn decide(&self, position: &Object<'_>, seed: Option<&Object<'_>>) -> PyResult<Core<Action>> {
        self.think(position, seed, |mut bot, state, rng| bot.decide(state, rng))?
            .or_raise()
            .map(Core)
    }

    #[pyo3(signature = (position, seed = None))]
    fn __call__(&self, position: &Object<'_>, seed: Option<&Object<'_>>) -> PyResult<Core<Move>> {
        self.choose(position, seed)
    }

    /// The moves that the bot considered, the one that it would play first. Empty unless a tile
    /// is in hand.
    #[pyo3(signature = (position, seed = None))]
    fn rank(
        &self,
        position: &Object<'_>,
        seed: Option<&Object<'_>>,
    ) -> PyResult<Core<Vec<Ranked>>> {
        self.think(position, seed, |bot, state, rng| bot.rank(state, rng)).map(Core)
    }

    /// Begin a search for the decision that is due, to be taken in steps. Raises `BotError` if a
    /// draw is due or the game is over.
    #[pyo3(signature = (position, seed = None))]
    fn search(&self, position: &Object<'_>, seed: Option<&Object<'_>>) -> PyResult<PyBotSearch> {
        let (state, seed) = (State::from_py(position)?, seed_or_random(position.py(), seed)?);
        self.0.search(&state, seed).or_raise().map(PyBotSearch::new)
    }

    /// The same bot, but an `mcts` with no constant of its own gets the one that plays best.
    fn tuned(&self) -> Self {
        Self(self.0.tuned())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Bot('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.0.to_string(),))
    }
}

/// Ask a `Bot`, or a Python bot's `Seated`, for the decision that is due.
#[pyfunction]
fn ask(
    bot: &Object<'_>,
    position: &Object<'_>,
    seed: Option<&Object<'_>>,
) -> PyResult<Core<Answer>> {
    let think = |mut bot, state: &State, rng: &mut Rng| carcassonne_bots::ask(&mut bot, state, rng);
    Ok(Core(match bot.cast::<PyBot>() {
        Ok(built_in) => built_in.get().think(position, seed, think)?.or_raise()?,
        Err(_) => {
            python_bot::ask(bot, &State::from_py(position)?, seed_or_random(bot.py(), seed)?)?
        }
    }))
}

impl FromPy for BotSpec {
    fn from_py(object: &Object<'_>) -> PyResult<Self> {
        match (object.cast::<PyBot>(), object.cast::<PyString>()) {
            (Ok(bot), _) => Ok(bot.get().0),
            (_, Ok(text)) => text.to_cow()?.parse().or_raise(),
            _ => Err(wrong_type(object, "a Bot or its name")),
        }
    }
}

impl ToPy for Ranked {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let Self { value, weight, .. } = self;
        instance(py, "Ranked", fields![move = self.to_move(), value, weight])
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("MAX_THREADS", carcassonne_bots::MAX_THREADS)?;
    module.add_function(wrap_pyfunction!(ask, module)?)?;
    module.add_class::<PyBotSearch>()?;
    module.add_class::<PyBot>()
}
