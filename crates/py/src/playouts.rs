//! Many random games from one position, without the GIL.

use carcassonne::{Rng, State};
use carcassonne_bots::{MAX_THREADS, on_threads};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::convert::{Object, fields, instance, tuple};

/// Games for each thread between two looks for Ctrl-C: a few hundredths of a second.
const BATCH: usize = 4096;
/// One win, in units that any number of winners can share exactly.
const WIN: i64 = 60;

/// Each player's points and shares of wins.
type Totals = Vec<[i64; 2]>;

pub fn run<'py>(
    py: Python<'py>,
    start: &State,
    count: usize,
    seed: u64,
    threads: usize,
) -> PyResult<Object<'py>> {
    if count == 0 {
        return Err(PyValueError::new_err("games must be at least 1"));
    }
    if !(1..=MAX_THREADS).contains(&threads) {
        return Err(PyValueError::new_err(format!("threads must be from 1 to {MAX_THREADS}")));
    }
    let mut totals = vec![[0; 2]; start.scores().len()];
    for first in (0..count).step_by(BATCH * threads) {
        let games = first..count.min(first.saturating_add(BATCH * threads));
        let share = |thread| play(start, seed, games.clone().skip(thread).step_by(threads));
        // The threads end with the call, since a pool would not survive `multiprocessing`'s fork.
        for part in py.detach(|| on_threads(0..threads, share)) {
            for (total, [points, wins]) in totals.iter_mut().zip(part) {
                *total = [total[0] + points, total[1] + wins];
            }
        }
        py.check_signals()?;
    }
    let mean = |total: i64| total as f64 / count as f64;
    let mean_scores = tuple(py, totals.iter().map(|total| mean(total[0])))?;
    let win_rates = tuple(py, totals.iter().map(|total| mean(total[1]) / WIN as f64))?;
    instance(py, "Playouts", fields![games = count, mean_scores, win_rates])
}

/// A game depends only on the seed and its number.
fn play(start: &State, seed: u64, games: impl Iterator<Item = usize>) -> Totals {
    let (mut state, mut totals) = (start.clone(), vec![[0; 2]; start.scores().len()]);
    for number in games {
        state.clone_from(start);
        state.playout(&mut Rng::stream(seed, number as u64));
        for (total, player) in totals.iter_mut().zip(start.rules().players()) {
            total[0] += i64::from(state.signed_score(player));
        }
        let winners = state.winners();
        winners.iter().for_each(|player| totals[player.index()][1] += WIN / winners.len() as i64);
    }
    totals
}
