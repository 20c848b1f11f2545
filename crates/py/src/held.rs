//! The engine's value inside a Python `Game` or `State`.

use carcassonne::{Action, Move, PlayError, State};
use carcassonne_record::Record;
use pyo3::prelude::*;

use crate::convert::Object;
use crate::events::PyEvents;
use crate::game::PyGame;
use crate::position::PyPosition;
use crate::state::PyState;

#[derive(Clone, PartialEq)]
pub enum Held {
    Game(Box<Record>),
    State(State),
}

impl Held {
    #[inline]
    pub fn play(&mut self, action: Action) -> Result<PyEvents, PlayError> {
        match self {
            Self::Game(record) => record.game.play(action).map(PyEvents::new),
            Self::State(state) => {
                let mut events = Vec::new();
                state.play_logged(action, &mut events).map(|()| PyEvents::new(events))
            }
        }
    }

    pub fn play_turn(&mut self, turn: Move) -> Result<PyEvents, PlayError> {
        match self {
            Self::Game(record) => record.game.play_turn(turn).map(PyEvents::new),
            Self::State(state) => {
                let (mut after, mut events) = (state.clone(), Vec::new());
                after.play_logged(turn.placement.into(), &mut events)?;
                after.play_logged(turn.choice.into(), &mut events)?;
                *state = after;
                Ok(PyEvents::new(events))
            }
        }
    }

    /// A new `Game` or `State`.
    pub fn into_object(self, py: Python<'_>) -> PyResult<Object<'_>> {
        let is_game = matches!(self, Self::Game(_));
        let base = PyPosition::holding(self);
        Ok(match is_game {
            true => Bound::new(py, base.add_subclass(PyGame))?.into_any(),
            false => Bound::new(py, base.add_subclass(PyState))?.into_any(),
        })
    }
}
