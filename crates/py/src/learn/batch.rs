//! The batch behind `carcassonne.env.batch.BatchEnv`.

use carcassonne::State;
use carcassonne_bots::BotSpec;
use carcassonne_learn::{Batch, BatchOptions, LearnError};
use numpy::ndarray::ArrayView1;
use numpy::{Element, IntoPyArray, PyArray1, PyArrayMethods, PyReadonlyArray1};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::encoding::PyEncoding;
use super::opponents::{self, Raised};
use crate::arguments::seed_or_random;
use crate::bots::takes_time;
use crate::convert::{Core, FromPy, Object};
use crate::errors::OrRaise;
use crate::shared::Shared;

/// Up to so many games, a bot that does not search takes too little time for Ctrl-C to matter.
const QUICK: usize = 8192;

/// Many games that step together. Every array is flat.
#[pyclass(module = "carcassonne._native.learn", name = "Batch", frozen)]
pub struct PyBatch {
    batch: Shared<Batch>,
    raised: Raised,
}

/// A read-only array over memory that belongs to a batch.
fn view<'py, T: Element>(
    batch: &Bound<'py, PyBatch>,
    memory: fn(&Batch) -> &[T],
) -> PyResult<Object<'py>> {
    let borrowed = batch.get().batch.read()?;
    let entries = ArrayView1::from(memory(&borrowed));
    // SAFETY: a batch never moves or frees this memory while it lives, and the array keeps the
    // batch alive. Python cannot write through the array. A copy would halve the speed of a step.
    #[allow(unsafe_code)]
    let array = unsafe { PyArray1::borrow_from_array(&entries, batch.clone().into_any()) };
    drop(array.try_readwrite()?.make_nonwriteable());
    Ok(array.into_any())
}

impl PyBatch {
    fn change(
        &self,
        py: Python<'_>,
        change: impl FnOnce(&mut Batch) -> Result<(), LearnError> + Send,
    ) -> PyResult<()> {
        let batch = &mut *self.batch.write()?;
        self.raised.or(py.detach(|| change(batch)))
    }
}

#[pymethods]
impl PyBatch {
    #[new]
    fn new(
        encoding: PyRef<'_, PyEncoding>,
        games: Core<usize>,
        seed: Option<&Object<'_>>,
        reward: &str,
        opponent: Option<&Object<'_>>,
        threads: Option<Core<usize>>,
        starts: Core<Vec<State>>,
    ) -> PyResult<Self> {
        let (py, encoding, raised) = (encoding.py(), encoding.0.clone(), Raised::default());
        let mut options =
            BatchOptions::new(games.0).reward(reward.parse().or_raise()?).positions(starts.0);
        options.seed = seed_or_random(py, seed)?;
        options.threads = threads.map(|threads| threads.0);
        let named = opponent.filter(|opponent| opponent.is_instance_of::<PyString>());
        options.opponent = named.map(BotSpec::from_py).transpose()?;
        let slow = |bot: &BotSpec| takes_time(*bot) || (games.0 > QUICK && *bot != BotSpec::RANDOM);
        let batch = if let Some(bot) = options.opponent.filter(slow) {
            let cores = || std::thread::available_parallelism().map_or(1, usize::from);
            let threads = options.threads.unwrap_or_else(cores);
            let opponent =
                raised.opponent(move |py, all| opponents::built_in(py, bot, threads, all));
            py.detach(|| Batch::with_opponent(encoding, options, opponent))
        } else if let (Some(function), None) = (opponent, named) {
            let function = function.clone().unbind();
            let opponent = raised.opponent(move |py, all| opponents::in_python(py, &function, all));
            py.detach(|| Batch::with_opponent(encoding, options, opponent))
        } else {
            py.detach(|| Batch::new(encoding, options))
        };
        Ok(Self { batch: Shared::new("batch", raised.or(batch)?), raised })
    }

    fn reset(&self, py: Python<'_>, seed: Option<&Object<'_>>) -> PyResult<()> {
        let seed = seed_or_random(py, seed)?;
        self.change(py, |batch| batch.reset(seed))
    }

    fn step(&self, py: Python<'_>, actions: PyReadonlyArray1<'_, usize>) -> PyResult<()> {
        let actions = actions.as_array().to_vec();
        self.change(py, |batch| batch.step(&actions))
    }

    /// Views of the observations and the masks, which each step changes.
    fn views<'py>(slf: &Bound<'py, Self>) -> PyResult<[Object<'py>; 2]> {
        Ok([view(slf, Batch::observations)?, view(slf, Batch::masks)?])
    }

    /// The last step's rewards, scores, terminated and truncated, and who is to act.
    fn outcomes<'py>(&self, py: Python<'py>) -> PyResult<[Object<'py>; 5]> {
        let batch = self.batch.read()?;
        let games = batch.steps().len();
        let seats = games * batch.encoding().rules().player_count();
        let (mut rewards, mut scores) = (Vec::with_capacity(seats), Vec::with_capacity(seats));
        let (mut terminated, mut truncated) = (vec![false; games], vec![false; games]);
        let mut to_act = vec![0; games];
        // In one pass, since no other thread can help with this and each game is a cache miss.
        for (game, step) in batch.steps().enumerate() {
            for (&reward, score) in step.rewards.iter().zip(step.signed_scores()) {
                rewards.push(reward);
                scores.push(score);
            }
            (terminated[game], truncated[game]) = (step.terminated, step.truncated);
            to_act[game] = step.to_act.index() as i8;
        }
        Ok([
            rewards.into_pyarray(py).into_any(),
            scores.into_pyarray(py).into_any(),
            terminated.into_pyarray(py).into_any(),
            truncated.into_pyarray(py).into_any(),
            to_act.into_pyarray(py).into_any(),
        ])
    }

    /// A random legal action for each game.
    fn sample<'py>(&self, py: Python<'py>, seed: u64) -> PyResult<Bound<'py, PyArray1<i64>>> {
        let (mut rng, mut legal) = (carcassonne::Rng::new(seed), Vec::new());
        let pick = |mask: &[bool]| {
            legal.clear();
            legal.extend((0..).zip(mask).filter_map(|(index, &legal)| legal.then_some(index)));
            rng.choose(&legal).copied().unwrap_or_default()
        };
        let batch = self.batch.read()?;
        let masks = batch.masks().chunks(batch.encoding().action_count());
        Ok(py.detach(|| masks.map(pick).collect::<Vec<i64>>()).into_pyarray(py))
    }

    fn state(&self, game: Core<usize>) -> PyResult<Core<State>> {
        let missing = || PyIndexError::new_err(format!("the batch has no game {}", game.0));
        self.batch.read()?.states().nth(game.0).cloned().map(Core).ok_or_else(missing)
    }
}
