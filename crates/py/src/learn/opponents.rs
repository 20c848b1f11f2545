//! A batch's opponents that come back to Python: to look for Ctrl-C, or because they live there.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use carcassonne_bots::{Answer, BotError, BotSpec, Canceller, ask, on_threads};
use carcassonne_learn::{LearnError, Opponent, Question};
use pyo3::prelude::*;

use crate::arguments::items;
use crate::convert::{Core, FromPy};
use crate::errors::OrRaise;
use crate::waiting::wait_while;

/// Carries an opponent's exception past the batch, whose own errors have no room for it.
#[derive(Clone, Default)]
pub struct Raised(Arc<Mutex<Option<PyErr>>>);

impl Raised {
    /// The opponent that answers with this function.
    pub fn opponent<F>(&self, answer: F) -> impl Opponent + use<F>
    where
        F: Fn(Python<'_>, &mut [Question]) -> PyResult<Vec<Answer>> + Send + Sync,
    {
        let raised = self.clone();
        move |questions: &mut [Question]| {
            Python::attach(|py| answer(py, questions)).map_err(|error| {
                *raised.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
                LearnError::Bot(BotError::Failed("the opponent raised an exception".into()))
            })
        }
    }

    /// The result of a call to the batch, with the opponent's exception if there was one.
    pub fn or<T>(&self, result: Result<T, LearnError>) -> PyResult<T> {
        let raised = self.0.lock().unwrap_or_else(PoisonError::into_inner).take();
        raised.map_or_else(|| result.or_raise(), Err)
    }
}

/// The answers of a built-in bot, which thinks on other threads while this one waits for Ctrl-C.
pub fn built_in(
    py: Python<'_>,
    bot: BotSpec,
    threads: usize,
    questions: &mut [Question],
) -> PyResult<Vec<Answer>> {
    let (copies, next) = (questions.to_vec(), AtomicUsize::new(0));
    let think = move |canceller: &Canceller| {
        let take_one = || {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let question = copies.get(index).filter(|_| !canceller.is_cancelled())?;
            let (mut bot, mut rng) = (bot, question.rng.clone());
            Some((index, ask(&mut bot, &question.state, &mut rng), rng))
        };
        let share = |_| std::iter::from_fn(take_one).collect::<Vec<_>>();
        on_threads(0..threads.min(copies.len()), share).concat()
    };
    let mut thought = wait_while(py, || Ok(()), think)?;
    thought.sort_unstable_by_key(|(index, ..)| *index);
    let answers = thought.into_iter().map(|(index, answer, rng)| {
        questions[index].rng = rng;
        answer.or_raise()
    });
    answers.collect()
}

/// The answers of a Python function of a list of `(game, begun, state, seed)`.
pub fn in_python(
    py: Python<'_>,
    function: &Py<PyAny>,
    questions: &mut [Question],
) -> PyResult<Vec<Answer>> {
    let mut answers = Vec::with_capacity(questions.len());
    // Each state is copied once more for Python, so not all of a large batch at once.
    for part in questions.chunks_mut(4096) {
        let asked: Vec<_> = part
            .iter_mut()
            .map(|it| (it.game, it.begun, Core(&it.state), it.rng.next_u64()))
            .collect();
        answers.extend(items(&function.bind(py).call1((asked,))?, Answer::from_py)?);
    }
    Ok(answers)
}
