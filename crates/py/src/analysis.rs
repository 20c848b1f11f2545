//! The analysis of positions and games, for `analysis.py`, which is its public face.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use carcassonne::{Game, Player, State};
use carcassonne_bots::analysis::{
    self, Advice, Analysis, Assessment, BeforeDraw, DecisionReview, DrawValue, Gap, Goal, Interval,
    Prospect, Review, Reviewer, Scope, Solution, SolvedAnswer, TurnReview,
};
use carcassonne_bots::{Answer, BotSpec, Budget, Canceller, MAX_THREADS, on_threads};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::arguments::seed_or_random;
use crate::convert::{Core, Object, ToPy, data_classes, dict, tuple};
use crate::errors::{OrRaise, unbound};
use crate::waiting::{wait_for, wait_for_search, wait_while};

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

/// The chances and every answer, with as much thought as this bot would give them.
#[pyfunction]
fn analyze(state: Core<State>, bot: Core<BotSpec>, seed: &Object<'_>) -> PyResult<Core<Analysis>> {
    let (py, budget, seed) = (seed.py(), budget(bot)?, seed_or_random(seed.py(), Some(seed))?);
    wait_for_search(py, move || Analysis::search(&state.0, budget, seed)).map(Core)
}

/// An endgame, solved as far as this bot's budget goes.
#[pyfunction]
fn solve(
    py: Python<'_>,
    state: Core<State>,
    goal: &str,
    scope: &str,
    bot: Core<BotSpec>,
) -> PyResult<Core<Solution>> {
    let (goal, scope): (Goal, Scope) = (word("goal", goal)?, word("scope", scope)?);
    let budget = budget(bot)?;
    wait_for_search(py, move || Solution::search(&state.0, goal, scope, budget)).map(Core)
}

fn word<T: serde::de::DeserializeOwned>(name: &str, text: &str) -> PyResult<T> {
    serde_json::from_value(text.to_lowercase().into())
        .map_err(|error| PyValueError::new_err(format!("{name}: {error}")))
}

/// What a position is worth before its draw.
#[pyfunction]
fn before_draw(py: Python<'_>, state: Core<State>) -> PyResult<Core<Option<BeforeDraw>>> {
    wait_for(py, move || Core(analysis::before_draw(&state.0)))
}

/// The turns that are expected after an answer, in the notation.
#[pyfunction]
fn expected_line(
    py: Python<'_>,
    state: Core<State>,
    answer: Core<Answer>,
    turns: Core<usize>,
) -> PyResult<Vec<String>> {
    let line = wait_for(py, move || analysis::expected_line(&state.0, answer.0, turns.0))?;
    Ok(line.or_raise()?.iter().map(ToString::to_string).collect())
}

/// Each player's chance of winning.
#[pyfunction]
fn chances(py: Python<'_>, state: Core<State>) -> PyResult<Vec<f64>> {
    wait_for(py, move || analysis::chances(&state.0))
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

/// The parts of a game's review, calling `watch(done, total)` after each.
#[pyfunction]
fn review(
    game: Core<Game>,
    bot: Core<BotSpec>,
    seed: &Object<'_>,
    solve: bool,
    watch: &Object<'_>,
) -> PyResult<Parts> {
    let (py, seed) = (seed.py(), seed_or_random(seed.py(), Some(seed))?);
    let mut reviewer = Reviewer::new(&game.0, budget(bot)?, seed);
    let (total, mut turns) = (reviewer.len(), Vec::new());
    for done in 1..=total {
        let turn;
        (turn, reviewer) = wait_for(py, move || (reviewer.next(), reviewer))?;
        turns.extend(turn);
        watch.call1((done, total))?;
        py.check_signals()?;
    }
    let review = reviewer.into_review(turns);
    wait_for(py, move || {
        parts(if solve { with_solved_ending(review, &game.0, seed) } else { review })
    })
}

fn with_solved_ending(mut review: Review, game: &Game, seed: u64) -> Review {
    review.solve_ending(game, seed);
    review
}

/// The playouts in which the solver finishes, if the position is that near its end.
#[pyfunction]
fn solving_playouts(state: Core<State>) -> Option<u64> {
    if let Some(Budget::Playouts(playouts)) = analysis::solving_budget(&state.0) {
        Some(playouts)
    } else {
        None
    }
}

/// The parts of each game's review, calling `watch(done, total)` often.
#[pyfunction]
fn review_all(
    games: Core<Vec<Game>>,
    bot: Core<BotSpec>,
    seed: &Object<'_>,
    solve: bool,
    threads: Core<usize>,
    watch: &Object<'_>,
) -> PyResult<Vec<Parts>> {
    let (py, budget, seed) = (seed.py(), budget(bot)?, seed_or_random(seed.py(), Some(seed))?);
    if !(1..=MAX_THREADS).contains(&threads.0) {
        return Err(PyValueError::new_err(format!("threads must be from 1 to {MAX_THREADS}")));
    }
    let counts = Arc::new([AtomicUsize::new(0), AtomicUsize::new(0)]);
    let theirs = Arc::clone(&counts);
    let report = || match counts.each_ref().map(|count| count.load(Ordering::Acquire)) {
        [0, _] => Ok(()),
        [done, total] => watch.call1((done, total)).map(drop),
    };
    let work = move |canceller: &Canceller| {
        let reviews = analysis::review_all(&games.0, budget, seed, threads.0, |done, total| {
            theirs[1].store(total, Ordering::Release);
            theirs[0].store(done, Ordering::Release);
            if canceller.is_cancelled() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        let reviewed: Vec<_> = reviews.into_iter().flatten().zip(&games.0).collect();
        let finish = |(review, game): &(Review, &Game)| match solve && !canceller.is_cancelled() {
            true => with_solved_ending(review.clone(), game, seed),
            false => review.clone(),
        };
        let shares = reviewed.chunks(reviewed.len().div_ceil(threads.0).max(1));
        on_threads(shares, |share| share.iter().map(finish).collect::<Vec<_>>()).concat()
    };
    let reviews = wait_while(py, report, work)?;
    report()?;
    Ok(reviews.into_iter().map(parts).collect())
}

/// The opening chances, the turns, and each player's accuracy.
type Parts = (Vec<f64>, Core<Vec<TurnReview>>, Vec<Option<f64>>);

fn parts(review: Review) -> Parts {
    let players = (0..review.opening_chances.len()).map(|seat| Player::new(seat as u8));
    let accuracies = players.map(|player| review.accuracy(player)).collect();
    (review.opening_chances, Core(review.turns), accuracies)
}

/// The chart of each player's chances at the start and after each turn.
#[pyfunction]
fn chances_svg(chances: Vec<Vec<f64>>, names: Vec<String>) -> String {
    carcassonne_render::chances_svg(&chances, &names)
}

impl ToPy for Goal {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        match self {
            Self::Win => "win".to_py(py),
            Self::Margin => "margin".to_py(py),
            other => Err(unbound(other)),
        }
    }
}

data_classes! {
    in "analysis.";
    Advice(it, _) { move = it.to_move(), margin, win_chance, exact, error }
    Assessment(it, _) { answer, margin, win_chance, exact, error }
    Analysis(it, _) { chances, exact, answers }
    Interval(it, _) { lower, upper }
    SolvedAnswer(it, _) { answer, exact, win_chance, margin }
    Solution(it, _) { player, goal, exact, complete, win_chance, margin, answers, playouts }
    DrawValue(it, _) { tile, odds, margins, chances }
    BeforeDraw(it, _) { margins, chances, draws }
    Gap(it, py) { cell, tiles = dict(py, &it.tiles)?, count, is_dead = it.is_dead() }
    Prospect(it, _) { location, kind, owners, worth, worth_if_completed, chance, impossible }
    DecisionReview(it, _) { player, played, best, loss, win_loss }
    TurnReview(it, py) {
        turn, player, tile, played, best, loss, chances, win_loss, before_draw, luck,
        decisions = tuple(py, &it.decisions)?, cost = it.cost()
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(solving_playouts, module)?)?;
    module.add_function(wrap_pyfunction!(analyze, module)?)?;
    module.add_function(wrap_pyfunction!(before_draw, module)?)?;
    module.add_function(wrap_pyfunction!(expected_line, module)?)?;
    module.add_function(wrap_pyfunction!(review_all, module)?)?;
    module.add_function(wrap_pyfunction!(solve, module)?)?;
    module.add_function(wrap_pyfunction!(best_moves, module)?)?;
    module.add_function(wrap_pyfunction!(chances, module)?)?;
    module.add_function(wrap_pyfunction!(chances_svg, module)?)?;
    module.add_function(wrap_pyfunction!(gaps, module)?)?;
    module.add_function(wrap_pyfunction!(prospects, module)?)?;
    module.add_function(wrap_pyfunction!(review, module)?)
}
