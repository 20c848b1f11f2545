//! Bots that are written in Python, each behind a `Seated` of `_bots.py`.

use carcassonne::{Action, Move, Rng, State};
use carcassonne_bots::{Answer, Bot, BotError};
use pyo3::prelude::*;

use crate::convert::{Core, FromPy, Object};
use crate::errors::OrRaise;

pub fn choose(seated: &Object<'_>, state: &State, seed: u64) -> PyResult<Move> {
    Move::from_py(&seated.call_method1("choose", (Core(state), seed))?)
}

/// A bot with no `decide` gets the default.
pub fn decide(seated: &Object<'_>, state: &State, seed: u64) -> PyResult<Action> {
    if seated.getattr("decides")?.is_truthy()? {
        return Action::from_py(&seated.call_method1("decide", (Core(state), seed))?);
    }
    state.default_action().ok_or(BotError::NothingToDecide { phase: state.phase() }).or_raise()
}

/// Asks for the decision that is due. What the bot raises is raised here.
pub fn ask(seated: &Object<'_>, state: &State, seed: u64) -> PyResult<Answer> {
    let mut call = Call { seated: seated.clone().unbind(), seed, raised: None };
    let answer = carcassonne_bots::ask(&mut call, state, &mut Rng::new(seed));
    call.raised.map_or_else(|| answer.or_raise(), Err)
}

/// One question to a bot, which keeps the exception that a [`BotError`] has no room for.
struct Call {
    seated: Py<PyAny>,
    seed: u64,
    raised: Option<PyErr>,
}

impl Call {
    fn make<T>(
        &mut self,
        state: &State,
        method: fn(&Object<'_>, &State, u64) -> PyResult<T>,
    ) -> Result<T, BotError> {
        Python::attach(|py| method(self.seated.bind(py), state, self.seed))
            .map_err(|error| BotError::Failed(self.raised.insert(error).to_string()))
    }
}

impl Bot for Call {
    fn choose(&mut self, state: &State, _: &mut Rng) -> Result<Move, BotError> {
        self.make(state, choose)
    }

    fn decide(&mut self, state: &State, _: &mut Rng) -> Result<Action, BotError> {
        self.make(state, decide)
    }
}
