//! The analysis of positions and games, for `analysis.py`, which is its public face.

use carcassonne::{Game, State};
use carcassonne_bots::analysis::{self, Advice, Gap, Prospect, Reviewer, TurnReview};
use carcassonne_bots::{BotSpec, Budget};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::arguments::seed_or_random;
use crate::convert::{Core, Object, ToPy, dict, fields, instance};
use crate::waiting::wait_for;

fn budget(bot: Core<BotSpec>) -> PyResult<Budget> {
    bot.0.budget().ok_or_else(|| PyValueError::new_err(format!("{} does not search", bot.0)))
}

/// Every legal move, best first, with as much thought as this bot would give it.
#[pyfunction]
fn best_moves(
    state: Core<State>,
    bot: Core<BotSpec>,
    seed: &Object<'_>,
) -> PyResult<Core<Vec<Advice>>> {
    let (py, budget, seed) = (seed.py(), budget(bot)?, seed_or_random(seed.py(), Some(seed))?);
    wait_for(py, move || Core(analysis::best_moves(&state.0, budget, seed)))
}

/// Each player's chance of winning.
#[pyfunction]
fn chances(py: Python<'_>, state: Core<State>) -> Vec<f64> {
    py.detach(|| analysis::chances(&state.0))
}

/// Each open cell with the tiles that could fill it.
#[pyfunction]
fn gaps(state: Core<State>) -> Core<Vec<Gap>> {
    Core(analysis::gaps(&state.0))
}

/// Each claimed feature with its chance of completion.
#[pyfunction]
fn prospects(
    state: Core<State>,
    games: Core<usize>,
    seed: &Object<'_>,
) -> PyResult<Core<Vec<Prospect>>> {
    if games.0 == 0 {
        return Err(PyValueError::new_err("games must be at least 1"));
    }
    let (py, seed) = (seed.py(), seed_or_random(seed.py(), Some(seed))?);
    wait_for(py, move || Core(analysis::prospects(&state.0, games.0, seed)))
}

/// The opening chances and each turn's review, calling `watch(done, total)` after each.
#[pyfunction]
fn review(
    game: Core<Game>,
    bot: Core<BotSpec>,
    seed: &Object<'_>,
    watch: &Object<'_>,
) -> PyResult<(Vec<f64>, Core<Vec<TurnReview>>)> {
    let py = seed.py();
    let mut reviewer = Reviewer::new(&game.0, budget(bot)?, seed_or_random(py, Some(seed))?);
    let (total, mut turns) = (reviewer.len(), Vec::new());
    for done in 1..=total {
        let turn;
        (turn, reviewer) = wait_for(py, move || (reviewer.next(), reviewer))?;
        turns.extend(turn);
        watch.call1((done, total))?;
        py.check_signals()?;
    }
    let review = reviewer.into_review(turns);
    Ok((review.opening_chances, Core(review.turns)))
}

/// The chart of each player's chances at the start and after each turn.
#[pyfunction]
fn chances_svg(chances: Vec<Vec<f64>>, names: Vec<String>) -> String {
    carcassonne_render::chances_svg(&chances, &names)
}

impl ToPy for Advice {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let Self { margin, win_chance, exact, .. } = self;
        instance(py, "analysis.Advice", fields![move = self.to_move(), margin, win_chance, exact])
    }
}

impl ToPy for Gap {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let Self { cell, tiles, count, .. } = self;
        let is_dead = self.is_dead();
        instance(py, "analysis.Gap", fields![cell, tiles = dict(py, tiles)?, count, is_dead])
    }
}

impl ToPy for Prospect {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let Self { location, kind, owners, worth, worth_if_completed, chance, impossible, .. } =
            self;
        let facts = fields![location, kind, owners, worth, worth_if_completed, chance, impossible];
        instance(py, "analysis.Prospect", facts)
    }
}

impl ToPy for TurnReview {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let Self { turn, player, tile, played, best, loss, chances, .. } = self;
        let facts = fields![turn, player, tile, played, best, loss, chances];
        instance(py, "analysis.TurnReview", facts)
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(best_moves, module)?)?;
    module.add_function(wrap_pyfunction!(chances, module)?)?;
    module.add_function(wrap_pyfunction!(chances_svg, module)?)?;
    module.add_function(wrap_pyfunction!(gaps, module)?)?;
    module.add_function(wrap_pyfunction!(prospects, module)?)?;
    module.add_function(wrap_pyfunction!(review, module)?)
}
