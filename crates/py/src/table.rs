//! The table's session, for the notebook widget.

use std::sync::{Mutex, MutexGuard, PoisonError};

use carcassonne_record::Record;
use carcassonne_table::{STYLE, Seat, Session, widget_module};
use pyo3::prelude::*;

use crate::convert::Core;
use crate::errors::OrRaise;
use crate::game::PyGame;

/// A table that answers its page in JSON. `bots` has a level, a bot or None for each seat.
#[pyclass(module = "carcassonne._native.table", name = "Session", frozen)]
struct PySession(Mutex<Session>);

impl PySession {
    fn session(&self) -> MutexGuard<'_, Session> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[pymethods]
impl PySession {
    #[new]
    fn new(game: Core<Record>, bots: Vec<Option<String>>) -> PyResult<Self> {
        let seat = |bot: &Option<String>| {
            Ok(Seat::new("", bot.as_deref().map(str::parse).transpose().or_raise()?))
        };
        let mut session = Session::new();
        session.start(game.0.game.clone(), bots.iter().map(seat).collect::<PyResult<Vec<_>>>()?);
        session.set_record(game.0);
        Ok(Self(Mutex::new(session)))
    }

    /// A number that changes whenever the game or its seats do.
    #[getter]
    fn revision(&self) -> u64 {
        self.session().revision()
    }

    /// Answer one request of the page.
    fn handle(&self, request: &str) -> String {
        self.session().handle(request)
    }

    /// The reply that shows the table as it stands.
    fn view(&self) -> String {
        self.session().view()
    }

    /// The reply with the game's drawings.
    fn art(&self) -> String {
        self.session().art()
    }

    /// Make the table's game the same as this one.
    fn read_from(&self, game: Core<Record>) {
        self.session().set_record(game.0);
    }

    /// Make this game the same as the table's.
    fn write_to(&self, game: &Bound<'_, PyGame>) -> PyResult<()> {
        // The game's watchers may come back to the session, so it must be free by then.
        let Some(latest) = self.session().record().cloned() else { return Ok(()) };
        PyGame::change_record(game, |record| {
            *record = latest;
            PyResult::Ok(())
        })
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("MODULE", widget_module())?;
    module.add("STYLE", STYLE)?;
    module.add_class::<PySession>()
}
