//! One game of self-play as the columns that `carcassonne.selfplay` stores.

use std::ops::Range;

use carcassonne::{Action, Game, Rng, Rotation, Rules, State};
use carcassonne_bots::{Answer, BotSpec};
use carcassonne_learn::{Encoding, Episode, LearnError, Reward, SelfPlay};
use numpy::IntoPyArray;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::encoding::PyEncoding;
use crate::convert::{Core, Object};
use crate::errors::OrRaise;
use crate::shared::Shared;
use crate::waiting::wait_while;

/// Defines `Columns`, a `Vec` for each, and their passage into a dict of arrays.
macro_rules! columns {
    ($($name:ident: $type:ty,)+) => {
        #[derive(Default)]
        struct Columns {
            $($name: Vec<$type>,)+
        }

        impl Columns {
            fn into_dict(self, py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
                let dict = PyDict::new(py);
                $(dict.set_item(stringify!($name), self.$name.into_pyarray(py))?;)+
                Ok(dict)
            }
        }
    };
}

columns! {
    step: i16,
    player: i8,
    rotation: i16,
    observation: i16,
    // For each row, the end of its part of `legal` and `policy`.
    ends: i32,
    legal: i32,
    policy: f32,
    action: i32,
    value: f32,
    outcome: f32,
    margin: f32,
}

/// The rows of some decisions, one in each encoding, until the board outgrows the planes.
fn tabulate(
    episode: &Episode,
    steps: Range<usize>,
    encodings: &[Encoding],
) -> Result<Columns, LearnError> {
    let [outcomes, margins] = [Reward::Win, Reward::Score].map(|r| r.standings(&episode.game));
    let mut columns = Columns::default();
    for (sample, step) in episode.samples.iter().zip(0..).take(steps.end).skip(steps.start) {
        let player = sample.state.to_act().unwrap_or_default();
        for encoding in encodings {
            let policy = match sample.policy(encoding) {
                Err(LearnError::BoardTooLarge { .. }) => return Ok(columns),
                policy => policy?,
            };
            columns.step.push(step);
            columns.player.push(player.index() as i8);
            columns.rotation.push(encoding.rotation().degrees() as i16);
            columns.observation.extend(encoding.observe(&sample.state, player)?);
            columns.legal.extend(policy.iter().map(|&(index, _)| index as i32));
            columns.policy.extend(policy.iter().map(|&(_, weight)| weight));
            columns.ends.push(columns.legal.len() as i32);
            columns.action.push(encoding.encode(&sample.state, sample.action)? as i32);
            columns.value.push(sample.value as f32);
            columns.outcome.push(outcomes[player.index()] as f32);
            columns.margin.push(margins[player.index()] as f32);
        }
    }
    Ok(columns)
}

/// A game of self-play with what was thought of each decision. A new one has had none yet.
#[pyclass(module = "carcassonne._native.learn", name = "Episode", frozen)]
pub struct PyEpisode(Shared<(Episode, Rng)>);

#[pymethods]
impl PyEpisode {
    #[new]
    fn new(rules: Core<Rules>, seed: u64, number: u64) -> Self {
        Self(Shared::new("episode", Episode::deal(rules.0, seed, number)))
    }

    /// Let a built-in bot play the whole game, without the GIL. `check` is called often, and
    /// raises to give the game up.
    #[staticmethod]
    fn played_by(
        bot: Core<BotSpec>,
        rules: Core<Rules>,
        seed: u64,
        number: u64,
        explore: usize,
        check: &Object<'_>,
    ) -> PyResult<Self> {
        let series = SelfPlay::new(rules.0, bot.0, seed).explore(explore);
        let episode = wait_while(
            check.py(),
            || check.call0().map(drop),
            move |canceller| series.play_while(number, || !canceller.is_cancelled()),
        )?;
        Ok(Self(Shared::new("episode", (episode.or_raise()?, Rng::new(seed)))))
    }

    /// A copy of the game.
    #[getter]
    fn game(&self) -> PyResult<Core<Game>> {
        Ok(Core(self.0.read()?.0.game.clone()))
    }

    /// A copy of the position.
    #[getter]
    fn state(&self) -> PyResult<Core<State>> {
        Ok(Core(self.0.read()?.0.game.state().clone()))
    }

    /// The next of this game's seeds for its players.
    fn next_seed(&self) -> PyResult<u64> {
        Ok(self.0.write()?.1.next_u64())
    }

    /// Play an answer. With no weights, each of its actions has them all.
    fn record(
        &self,
        answer: Core<Answer>,
        weights: Vec<(Core<Action>, f64)>,
        value: f64,
    ) -> PyResult<()> {
        let weights: Vec<_> =
            weights.into_iter().map(|(action, weight)| (action.0, weight)).collect();
        let episode = &mut self.0.write()?.0;
        answer
            .0
            .actions()
            .try_for_each(|action| episode.record(action, weights.clone(), value))
            .or_raise()
    }

    /// The rows of the decisions from `start` up to `stop`, as flat columns.
    fn columns<'py>(
        &self,
        encoding: PyRef<'py, PyEncoding>,
        rotations: Core<Vec<Rotation>>,
        start: usize,
        stop: usize,
    ) -> PyResult<Bound<'py, PyDict>> {
        let (py, episode) = (encoding.py(), &self.0.read()?.0);
        let encodings: Vec<_> = rotations.0.iter().map(|&by| encoding.0.rotated(by)).collect();
        py.detach(|| tabulate(episode, start..stop, &encodings)).or_raise()?.into_dict(py)
    }
}
