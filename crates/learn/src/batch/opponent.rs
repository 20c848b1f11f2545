//! Opponents that answer for many games at once.

use carcassonne::{Rng, State};
use carcassonne_bots::{Answer, BotError};

use super::series::{Due, Series, Setup};
use crate::LearnError;
use crate::error::check_length;

/// Plays the other seats of a [`Batch`](crate::Batch). It gets all the games that wait for it in
/// one call, so a network can look at them together.
///
/// ```
/// use carcassonne::Rules;
/// use carcassonne_bots::{BotSpec, ask};
/// use carcassonne_learn::{Batch, BatchOptions, Encoding, Question};
/// let mut bot = BotSpec::GREEDY;
/// let opponent = move |questions: &mut [Question]| {
///     questions.iter_mut().map(|it| Ok(ask(&mut bot, &it.state, &mut it.rng)?)).collect()
/// };
/// let encoding = Encoding::compact(Rules::official(2)?);
/// let batch = Batch::with_opponent(encoding, BatchOptions::new(8), opponent)?;
/// assert!(batch.states().any(|state| state.turn_count() == 1), "it began some of the games");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Opponent: Send + Sync {
    /// One answer for each question, in order.
    ///
    /// # Errors
    /// If it cannot answer. The batch is then as it was before the step.
    fn answer(&mut self, questions: &mut [Question]) -> Result<Vec<Answer>, LearnError>;
}

impl<F> Opponent for F
where
    F: FnMut(&mut [Question]) -> Result<Vec<Answer>, LearnError> + Send + Sync,
{
    fn answer(&mut self, questions: &mut [Question]) -> Result<Vec<Answer>, LearnError> {
        self(questions)
    }
}

/// A decision that waits for an [`Opponent`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Question {
    /// Which game of the batch, from 0.
    pub game: usize,
    /// How many games have begun in that place, so that an opponent can tell when one is new.
    pub begun: u64,
    /// The position.
    pub state: State,
    /// The game's own chance for the opponent. The next question has it as this one leaves it.
    pub rng: Rng,
}

/// Plays every series on to the caller's decision.
pub(super) fn play_on(
    all: &mut [Series],
    setup: &Setup,
    opponent: &mut dyn Opponent,
) -> Result<(), LearnError> {
    let mut waiting: Vec<usize> = (0..all.len()).collect();
    loop {
        let mut questions = Vec::new();
        for &game in &waiting {
            let series = &mut all[game];
            if series.play_on(setup).map_err(|error| error.in_game(game))? == Due::Opponent {
                let (state, rng) = (series.state.clone(), series.rng.clone());
                questions.push(Question { game, begun: series.begun, state, rng });
            }
        }
        waiting = questions.iter().map(|question| question.game).collect();
        if waiting.is_empty() {
            return Ok(());
        }
        let answers = opponent.answer(&mut questions)?;
        check_length("answers", waiting.len(), answers.len())?;
        for ((&game, question), answer) in waiting.iter().zip(questions).zip(answers) {
            all[game].rng = question.rng;
            answer.play_on_state(&mut all[game].state).map_err(|error| {
                let cause = BotError::Failed(format!("the opponent played {answer}: {error}"));
                LearnError::Bot(cause).in_game(game)
            })?;
        }
    }
}
