//! The arena, for `_matches.py`, which is its public face.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use carcassonne::{Action, Move, Rng, Rules, State};
use carcassonne_arena::{Arena, Entrant, Results, Sprt, Tally};
use carcassonne_bots::{Bot, BotError};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::arguments::seed_or_random;
use crate::convert::{Core, Object};
use crate::errors::OrRaise;
use crate::{python_bot, reports};

/// A Python bot in one game of a match. `host.seat()` makes its `Seated` for that game.
struct Guest {
    host: Arc<Py<PyAny>>,
    seated: Option<Py<PyAny>>,
}

impl Guest {
    /// Makes a call to the bot. An exception becomes the note of a forfeit.
    fn call<T>(&mut self, call: impl FnOnce(&Object<'_>) -> PyResult<T>) -> Result<T, BotError> {
        let answer = Python::try_attach(|py| {
            let attempt = || match &self.seated {
                Some(seated) => call(seated.bind(py)),
                None => call(self.seated.insert(self.host.call_method0(py, "seat")?).bind(py)),
            };
            attempt().map_err(|error| {
                let note = self.host.call_method1(py, "blame", (error.clone_ref(py),));
                note.and_then(|note| note.extract(py)).unwrap_or_else(|_| error.to_string())
            })
        });
        answer.unwrap_or_else(|| Err("Python is shutting down".into())).map_err(BotError::Failed)
    }
}

impl Bot for Guest {
    fn choose(&mut self, state: &State, rng: &mut Rng) -> Result<Move, BotError> {
        self.call(|seated| python_bot::choose(seated, state, rng.next_u64()))
    }

    fn decide(&mut self, state: &State, rng: &mut Rng) -> Result<Action, BotError> {
        self.call(|seated| python_bot::decide(seated, state, rng.next_u64()))
    }
}

fn entrant(name: Option<String>, bot: Object<'_>) -> PyResult<Entrant> {
    let entrant: Entrant = match bot.cast::<PyString>() {
        Ok(text) => text.to_cow()?.parse().or_raise()?,
        Err(_) => {
            let host = Arc::new(bot.unbind());
            Entrant::new("", move || Guest { host: host.clone(), seated: None })
        }
    };
    Ok(match name {
        Some(name) => entrant.named(name),
        None => entrant,
    })
}

/// A match that is set up. Each bot is a name or None, and its text or the host of a callable.
#[pyclass(module = "carcassonne._native.arena", name = "Match", frozen)]
struct PyMatch(Arena);

#[pymethods]
impl PyMatch {
    #[new]
    #[pyo3(signature = (rules, bots, *, games, seed, threads, timeout, keep_games, save, sprt, luck, positions))]
    #[expect(clippy::too_many_arguments, reason = "they are keyword arguments")]
    fn new(
        rules: Core<Rules>,
        bots: Vec<(Option<String>, Object<'_>)>,
        games: Core<usize>,
        seed: &Object<'_>,
        threads: Core<usize>,
        timeout: Option<f64>,
        keep_games: bool,
        save: Option<PathBuf>,
        sprt: Option<[f64; 4]>,
        luck: bool,
        positions: Core<Option<Vec<State>>>,
    ) -> PyResult<Self> {
        let bots: PyResult<Vec<_>> =
            bots.into_iter().map(|(name, bot)| entrant(name, bot)).collect();
        let mut arena = Arena::new(rules.0, bots?)
            .or_raise()?
            .games(games.0 as u64)
            .seed(seed_or_random(seed.py(), Some(seed))?)
            .threads(threads.0)
            .luck(luck)
            .keep_games(keep_games);
        if let Some(positions) = positions.0 {
            arena = arena.positions(positions).or_raise()?;
        }
        match timeout {
            Some(seconds) if seconds > 0.0 => {
                arena =
                    arena.timeout(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
            }
            Some(_) => return Err(PyValueError::new_err("timeout must be above 0 seconds")),
            None => {}
        }
        if let Some([elo0, elo1, alpha, beta]) = sprt {
            let test = Sprt::new(elo0, elo1).and_then(|test| test.error_rates(alpha, beta));
            arena = test.and_then(|test| arena.sprt(test)).or_raise()?;
        }
        Ok(Self(match save {
            Some(path) => arena.save(path),
            None => arena,
        }))
    }

    /// The games of all lineups together.
    #[getter]
    fn total_games(&self) -> u64 {
        self.0.total_games()
    }

    /// Play the games numbered from `start` up to `stop`, calling `watch(done, total)` often.
    fn run(&self, py: Python<'_>, start: u64, stop: u64, watch: Py<PyAny>) -> PyResult<PyResults> {
        let mut raised = Ok(());
        let results = py.detach(|| {
            self.0.run_with(start..stop, |progress| {
                raised = Python::attach(|py| {
                    py.check_signals()?;
                    watch.call1(py, (progress.done, progress.total)).map(drop)
                });
                if raised.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            })
        });
        raised.and(results.or_raise().map(PyResults))
    }

    /// Start collecting games that are played elsewhere.
    fn tally(&self, py: Python<'_>) -> PyResult<PyTally> {
        py.detach(|| self.0.tally()).or_raise().map(|tally| PyTally(Mutex::new(Some(tally))))
    }
}

/// Finished games of a match.
#[pyclass(module = "carcassonne._native.arena", name = "Results", frozen)]
struct PyResults(Results);

#[pymethods]
impl PyResults {
    /// The form in which `Tally.record` takes them.
    fn to_json(&self) -> PyResult<String> {
        serde_json::to_string(&self.0).or_raise()
    }

    /// The statistics, and each game.
    fn report<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        reports::report(py, &self.0)
    }
}

/// Collects a match's games in any order, and saves them as a run on one machine would.
#[pyclass(module = "carcassonne._native.arena", name = "Tally", frozen)]
struct PyTally(Mutex<Option<Tally>>);

impl PyTally {
    fn with<T>(&self, work: impl FnOnce(&mut Option<Tally>) -> Option<T>) -> PyResult<T> {
        let done = self.0.lock().ok().and_then(|mut tally| work(&mut tally));
        done.ok_or_else(|| PyValueError::new_err("the tally is closed"))
    }
}

#[pymethods]
impl PyTally {
    /// The numbers of the games that are still to be played.
    fn pending(&self) -> PyResult<Vec<u64>> {
        self.with(|tally| tally.as_ref().map(Tally::pending))
    }

    /// Take games from `Results.to_json`, and return how many there are now.
    fn record(&self, results: &str) -> PyResult<usize> {
        let results = serde_json::from_str(results).or_raise()?;
        let record = |tally: &mut Tally| tally.record(results).map(|()| tally.results().len());
        self.with(|tally| tally.as_mut().map(record))?.or_raise()
    }

    /// Whether the match's test has come to a verdict.
    #[getter]
    fn is_decided(&self) -> PyResult<bool> {
        let decided = |tally: &Tally| tally.results().sprt().is_some_and(|it| it.verdict.is_some());
        self.with(|tally| tally.as_ref().map(decided))
    }

    /// Close the file and return the games.
    fn close(&self) -> PyResult<PyResults> {
        self.with(Option::take).map(|tally| PyResults(tally.into_results()))
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyMatch>()?;
    module.add_class::<PyResults>()?;
    module.add_class::<PyTally>()
}
