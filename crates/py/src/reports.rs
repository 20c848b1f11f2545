//! A match's statistics as the data classes of `_reports.py`, and a score sheet's rows.

use carcassonne_arena::{
    Estimate, Fault, Forfeit, Forfeited, Outcome, Pairing, Results, Sprt, SprtReport, Standing,
    Verdict,
};
use carcassonne_record::{Record, Row};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::convert::{Fields, Object, ToPy, data_classes, dict, fields, instance, tuple};
use crate::errors::unbound;

/// The `Report` of these games.
pub fn report<'py>(py: Python<'py>, results: &Results) -> PyResult<Object<'py>> {
    let it = results.report();
    let all: Fields<'_> = fields![
        games = it.games,
        win_rate = it.win_rate,
        mean_margin = it.mean_margin,
        seed = it.seed,
        players = it.players,
        standings = it.standings,
        pairings = it.pairings,
        forfeits = it.forfeits,
        outcomes = outcomes(py, results)?,
        table = it.to_string(),
        sprt = it.sprt,
    ];
    instance(py, "Report", all)
}

/// Each game, in the order of their numbers.
fn outcomes<'py>(py: Python<'py>, results: &Results) -> PyResult<Vec<Object<'py>>> {
    // A long match has a million of these, so they share the names.
    let names: Vec<_> = results.bots().iter().map(|it| PyString::new(py, it).into_any()).collect();
    let row = |outcome: &Outcome| {
        let seats = || outcome.seats.iter();
        let bots = tuple(py, seats().map(|seat| &names[seat.bot]))?;
        let scores = tuple(py, seats().map(|seat| seat.signed_score))?;
        let winners = tuple(py, (0..seats().len()).filter(|&seat| outcome.seats[seat].won))?;
        let game = outcome.game.clone().map(|game| {
            Record::new(*game).with_names(seats().map(|seat| &results.bots()[seat.bot]))
        });
        instance(py, "Outcome", fields![number = outcome.number, bots, scores, winners, game])
    };
    results.outcomes().map(row).collect()
}

data_classes! {
    in "";
    Estimate(it, _) {
        value, low = it.interval.map(|[low, _]| low), high = it.interval.map(|[_, high]| high)
    }
    Standing(it, _) {
        bot, games, wins, draws, losses, forfeits, win_rate, margin, mean_score, elo, ms_per_move,
        adjusted_margin
    }
    Pairing(it, _) { bot, opponent, games, win_rate, margin, elo }
    Sprt(it, _) { elo0, elo1, alpha, beta }
    SprtReport(it, py) {
        test, pairs = tuple(py, it.pairs)?, llr, bounds = tuple(py, it.bounds)?, verdict
    }
}

impl ToPy for Forfeited {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let Self { game, bot, forfeit: Forfeit { player, turn, fault, note, .. }, .. } = self;
        let fault = match fault {
            Fault::Failure => "failure",
            Fault::Timeout => "timeout",
            Fault::IllegalMove => "illegal-move",
            other => return Err(unbound(other)),
        };
        instance(py, "Forfeit", fields![game, bot, player, turn, fault, note])
    }
}

impl ToPy for Verdict {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        match self {
            Self::H0 => "h0".to_py(py),
            Self::H1 => "h1".to_py(py),
        }
    }
}

/// A dict of plain values under [`Row::COLUMNS`].
impl ToPy for Row {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let Self { turn, player, name, detail, x, y, spot, cities, won, .. } = self;
        let (kind, occasion) = (self.kind.name(), self.occasion.name());
        let (points, total) = (self.signed_points(), self.signed_total);
        let all: Fields<'_> = fields![
            turn, player, name, kind, occasion, detail, points, total, x, y, spot, cities, won
        ];
        dict(py, all.iter().copied())
    }
}
