//! The engine's value inside a Python `Game` or `State`.

use std::ops::Deref;

use carcassonne::{Action, Event, Move, Phase, PlayError, Rng, State};
use carcassonne_record::Record;
use carcassonne_render::View;
use pyo3::prelude::*;

use crate::convert::{Object, ToPy};
use crate::events::PyEvents;

#[derive(PartialEq)]
pub enum GameOrState {
    Game(Box<Record>),
    State(State),
}

impl GameOrState {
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

    /// Any further decision of the turn stays due.
    pub fn play_move(&mut self, mv: Move) -> Result<PyEvents, PlayError> {
        match self {
            Self::Game(record) => record.game.play_move(mv).map(PyEvents::new),
            Self::State(state) => play_move_logged(state, mv).map(PyEvents::new),
        }
    }

    /// Any further decision of the turn gets its default.
    pub fn play_turn(&mut self, mv: Move) -> Result<PyEvents, PlayError> {
        match self {
            Self::Game(record) => record.game.play_turn(mv).map(PyEvents::new),
            Self::State(state) => {
                let mut events = play_move_logged(state, mv)?;
                while let Some(action) = further_default(state) {
                    state.play_logged(action, &mut events)?;
                }
                Ok(PyEvents::new(events))
            }
        }
    }

    /// How it is drawn by default: a game with its names, and with no frame round a newest tile
    /// if it was set up and has had no turn.
    pub fn view(&self) -> View {
        let Self::Game(record) = self else { return View::default() };
        let game = &record.game;
        let is_as_set_up = game.has_own_opening() && game.actions().next().is_none();
        View::default().names(&record.names).last_move(!is_as_set_up)
    }

    /// A few words on how things stand, for a `repr`.
    pub fn summary(&self) -> String {
        let phase = self.phase();
        let due = match (self.to_act(), self.hand()) {
            (None, _) => "over".to_owned(),
            (Some(player), Some(tile)) if phase == Phase::Place => {
                format!("{player} to place {tile}")
            }
            (Some(player), _) if phase == Phase::Dragon => format!("{player} to move the dragon"),
            (Some(player), _) if !is_further(phase) => format!("{player} to {phase}"),
            (Some(_), _) if phase.is_chance() => format!("chance to decide ({phase})"),
            (Some(player), _) => format!("{player} to decide ({phase})"),
        };
        format!("{due}, scores {:?}, {} tiles left", self.signed_scores(), self.tiles_left())
    }
}

/// [`State::play_move`] with its events.
fn play_move_logged(state: &mut State, mv: Move) -> Result<Vec<Event>, PlayError> {
    let (mut after, mut events) = (state.clone(), Vec::new());
    for (skipped, half) in [(Phase::Ransom, mv.placement.into()), (Phase::Bridge, mv.choice.into())]
    {
        if after.phase() == skipped {
            after.play_logged(Action::Decline(skipped), &mut events)?;
        }
        after.play_logged(half, &mut events)?;
    }
    *state = after;
    Ok(events)
}

/// What [`State::play_turn`] plays next after the move.
fn further_default(state: &State) -> Option<Action> {
    let by_chance = || state.random_chance(&mut Rng::new(state.key()));
    is_further(state.phase()).then(|| state.default_action().or_else(by_chance)).flatten()
}

/// Whether a phase is that of a decision other than the draw and the two of a move.
pub fn is_further(phase: Phase) -> bool {
    ![Phase::Draw, Phase::Place, Phase::Claim, Phase::Over].contains(&phase)
}

impl Deref for GameOrState {
    type Target = State;

    #[inline]
    fn deref(&self) -> &State {
        match self {
            Self::Game(record) => &record.game,
            Self::State(state) => state,
        }
    }
}

/// A new `Game` or `State`.
impl ToPy for GameOrState {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        match self {
            Self::Game(record) => record.to_py(py),
            Self::State(state) => state.to_py(py),
        }
    }
}
