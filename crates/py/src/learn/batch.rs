//! The batch behind `carcassonne.env.batch.BatchEnv`.

use carcassonne::State;
use carcassonne_bots::BotSpec;
use carcassonne_learn::{Batch, BatchOptions, Step};
use numpy::ndarray::ArrayView1;
use numpy::{Element, IntoPyArray, PyArray1, PyArrayMethods, PyReadonlyArray1};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;

use super::encoding::PyEncoding;
use crate::convert::{Core, Object, seed_or_random};
use crate::errors::OrRaise;

/// Many games that step together. Every array is flat.
#[pyclass(module = "carcassonne._native.learn", name = "Batch")]
pub struct PyBatch(Batch);

/// A read-only array over memory that belongs to a batch.
fn view<'py, T: Element>(
    batch: &Bound<'py, PyBatch>,
    memory: fn(&Batch) -> &[T],
) -> PyResult<Object<'py>> {
    let borrowed = batch.try_borrow()?;
    let entries = ArrayView1::from(memory(&borrowed.0));
    // SAFETY: a batch never moves or frees this memory while it lives, and the array keeps the
    // batch alive. Python cannot write through the array. A copy would halve the speed of a step.
    #[allow(unsafe_code)]
    let array = unsafe { PyArray1::borrow_from_array(&entries, batch.clone().into_any()) };
    drop(array.try_readwrite()?.make_nonwriteable());
    Ok(array.into_any())
}

#[pymethods]
impl PyBatch {
    #[new]
    fn new(
        encoding: PyRef<'_, PyEncoding>,
        games: Core<usize>,
        seed: Option<&Object<'_>>,
        reward: &str,
        opponent: Option<Core<BotSpec>>,
        threads: Option<Core<usize>>,
    ) -> PyResult<Self> {
        let (py, encoding) = (encoding.py(), encoding.0.clone());
        let mut options = BatchOptions::new(games.0).reward(reward.parse().or_raise()?);
        options.seed = seed_or_random(py, seed)?;
        options.opponent = opponent.map(|bot| bot.0);
        options.threads = threads.map(|threads| threads.0);
        py.detach(|| Batch::new(encoding, options)).or_raise().map(Self)
    }

    fn reset(&mut self, py: Python<'_>, seed: Option<&Object<'_>>) -> PyResult<()> {
        let seed = seed_or_random(py, seed)?;
        py.detach(|| self.0.reset(seed)).or_raise()
    }

    fn step(&mut self, py: Python<'_>, actions: PyReadonlyArray1<'_, usize>) -> PyResult<()> {
        let actions = actions.as_array().to_vec();
        py.detach(|| self.0.step(&actions)).or_raise()
    }

    /// Views of the observations and the masks, which each step changes.
    fn views<'py>(slf: &Bound<'py, Self>) -> PyResult<[Object<'py>; 2]> {
        Ok([view(slf, Batch::observations)?, view(slf, Batch::masks)?])
    }

    /// The last step's rewards, scores, terminated and truncated, and who is to act.
    fn outcomes<'py>(&self, py: Python<'py>) -> [Object<'py>; 5] {
        fn array<T: Element>(py: Python<'_>, items: impl Iterator<Item = T>) -> Object<'_> {
            items.collect::<Vec<T>>().into_pyarray(py).into_any()
        }
        let all = || self.0.steps();
        [
            array(py, all().flat_map(|outcome| outcome.rewards.iter().copied())),
            array(py, all().flat_map(|outcome| outcome.scores.iter().map(|&score| score as i32))),
            array(py, all().map(|step| step.terminated)),
            array(py, all().map(|outcome| outcome.truncated)),
            array(py, all().map(|outcome: &Step| outcome.to_act.index() as i8)),
        ]
    }

    /// A random legal action for each game.
    fn sample<'py>(&self, py: Python<'py>, seed: u64) -> Bound<'py, PyArray1<i64>> {
        let (mut rng, mut legal) = (carcassonne::Rng::new(seed), Vec::new());
        let pick = |mask: &[bool]| {
            legal.clear();
            legal.extend((0..).zip(mask).filter_map(|(index, &legal)| legal.then_some(index)));
            rng.choose(&legal).copied().unwrap_or_default()
        };
        let masks = self.0.masks().chunks(self.0.encoding().action_count());
        py.detach(|| masks.map(pick).collect::<Vec<i64>>()).into_pyarray(py)
    }

    fn state(&self, game: Core<usize>) -> PyResult<Core<State>> {
        let missing = || PyIndexError::new_err(format!("the batch has no game {}", game.0));
        self.0.states().nth(game.0).cloned().map(Core).ok_or_else(missing)
    }
}
