//! One game of self-play as the columns that `carcassonne.selfplay` stores.

use carcassonne::Rotation;
use carcassonne_bots::BotSpec;
use carcassonne_learn::{Encoding, Episode, LearnError, Reward, SelfPlay};
use numpy::IntoPyArray;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::encoding::PyEncoding;
use crate::convert::Core;
use crate::errors::OrRaise;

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

/// A row for each decision in each encoding, until the board outgrows the planes.
fn tabulate(episode: &Episode, encodings: &[Encoding]) -> Result<Columns, LearnError> {
    let [outcomes, margins] = [Reward::Win, Reward::Score].map(|r| r.standings(&episode.game));
    let mut columns = Columns::default();
    for (sample, step) in episode.samples.iter().zip(0..) {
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

/// Play the game of a number without the GIL, and return it with its positions as flat columns.
#[pyfunction]
pub fn self_play<'py>(
    encoding: PyRef<'py, PyEncoding>,
    rotations: Core<Vec<Rotation>>,
    bot: Core<BotSpec>,
    seed: u64,
    explore: usize,
    number: u64,
) -> PyResult<(Core<carcassonne::Game>, Bound<'py, PyDict>)> {
    let (py, encoding) = (encoding.py(), &encoding.0);
    let encodings: Vec<_> = rotations.0.iter().map(|&turn| encoding.rotated(turn)).collect();
    let series = SelfPlay::new(encoding.rules().clone(), bot.0, seed).explore(explore);
    let play = || series.play(number).and_then(|e| Ok((tabulate(&e, &encodings)?, e.game)));
    let (columns, game) = py.detach(play).or_raise()?;
    Ok((Core(game), columns.into_dict(py)?))
}
