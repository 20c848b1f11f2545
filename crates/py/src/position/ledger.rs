//! What a position holds off the table: the turn, the scores, the supplies and the unseen tiles.

use carcassonne::{
    Action, Ending, Event, Figure, Goods, Phase, Player, PlayerSet, Points, Rng, Rules, ScoreKind,
    State, TileKind,
};
use pyo3::prelude::*;

use super::{PyPosition, Seen};
use crate::arguments::seed_or_random;
use crate::convert::{Core, Object, ToPy, dict};
use crate::values::conceded_by;

#[pymethods]
impl PyPosition {
    /// The rules of this game.
    #[getter]
    fn rules(&self) -> Seen<Rules> {
        self.look(|state| state.rules().clone())
    }

    /// The kind of decision that is due.
    #[getter]
    fn phase(&self) -> Seen<Phase> {
        self.look(State::phase)
    }

    /// Whose decision is due, or who is about to draw. None once the game is over.
    #[getter]
    fn to_act(&self) -> Seen<Option<Player>> {
        self.look(State::to_act)
    }

    /// Whose turn it is. Others may have to decide in it, as when the dragon walks.
    #[getter]
    fn on_turn(&self) -> Seen<Option<Player>> {
        self.look(State::on_turn)
    }

    /// The number of the turn that is under way or about to begin, from 1.
    #[getter]
    fn turn_number(&self) -> Seen<usize> {
        self.look(State::turn_number)
    }

    /// Whether every tile on the table has had its whole turn. The next may be in hand.
    #[getter]
    fn is_between_turns(&self) -> Seen<bool> {
        self.look(State::is_between_turns)
    }

    /// The players who have not left.
    #[getter]
    fn playing(&self) -> Seen<PlayerSet> {
        self.look(State::playing)
    }

    /// The name of the tile that is drawn and waits to be placed.
    #[getter]
    fn hand(&self) -> Seen<Option<TileKind>> {
        self.look(State::hand)
    }

    /// Whether this turn is the second half of a builder's double turn.
    #[getter]
    fn is_second_turn(&self) -> Seen<bool> {
        self.look(State::is_second_turn)
    }

    /// How many tiles the players have placed.
    #[getter]
    fn turn_count(&self) -> Seen<usize> {
        self.look(State::turn_count)
    }

    /// Whether the game has ended.
    #[getter]
    fn is_over(&self) -> Seen<bool> {
        self.look(State::is_over)
    }

    /// How the game ended, if it has.
    #[getter]
    fn ending(&self) -> Seen<Option<Ending>> {
        self.look(State::ending)
    }

    /// The player who gave up, if one did.
    #[getter]
    fn conceded_by(&self) -> Seen<Option<Player>> {
        self.look(|state| state.ending().and_then(conceded_by))
    }

    /// The players with the highest score, but for any who conceded or left, and after the `tie` option.
    /// Empty until the end.
    #[getter]
    fn winners(&self) -> Seen<PlayerSet> {
        self.look(State::winners)
    }

    /// Each player's score, which a bazaar can make negative. Once the game is over, final scoring
    /// is included.
    #[getter]
    fn scores(&self) -> Seen<Vec<i32>> {
        self.look(State::signed_scores)
    }

    /// Each player's score by kind. What was `paid` is negative, so they add up to the score.
    #[getter]
    fn points<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let state = self.read()?;
        by_kind(py, state.rules(), state.points())
    }

    /// Each player's score if the game ended now.
    #[getter]
    fn projected_scores(&self) -> Seen<Vec<i32>> {
        self.look(State::projected_signed_scores)
    }

    /// Each player's score by kind if the game ended now.
    #[getter]
    fn projected_points<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let state = self.read()?;
        by_kind(py, state.rules(), &state.projected_points())
    }

    /// The scores that ending the game now would make. Empty once the game is over.
    fn final_scoring(&self) -> Seen<Vec<Event>> {
        self.look(|state| state.final_scoring().into_iter().map(Event::Scored).collect())
    }

    /// Each player's ordinary followers in hand.
    #[getter]
    fn supply<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.read()?.supply().to_py(py)
    }

    /// How many of a figure each player has in hand.
    fn supply_of<'py>(&self, py: Python<'py>, figure: Core<Figure>) -> PyResult<Object<'py>> {
        self.read()?.supply_of(figure.0).to_py(py)
    }

    /// For each trade good, each player's tokens.
    #[getter]
    fn goods<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let state = self.read()?;
        dict(py, Goods::ALL.iter().map(|&goods| (goods, state.goods(goods))))
    }

    /// How many tiles are still to be drawn. The one in hand is not among them.
    #[getter]
    fn tiles_left(&self) -> Seen<usize> {
        self.look(State::tiles_left)
    }

    /// The tiles still to be drawn, and the copies of each.
    #[getter]
    fn remaining<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        dict(py, self.read()?.remaining())
    }

    /// The tiles that the next draw can bring, and the chance of each.
    #[getter]
    fn odds<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let state = self.read()?;
        dict(py, state.drawable().map(|(tile, _)| (tile, state.odds(tile))))
    }

    /// What chance can do now, and the probability of each: draws, tokens, animals or the tiles
    /// of a bazaar. Empty if a player decides.
    fn chances<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let weights = self.look(|state| state.chances().collect::<Vec<_>>())?.0;
        let total: usize = weights.iter().map(|(_, weight)| weight).sum();
        dict(py, weights.into_iter().map(|(action, weight)| (action, weight as f64 / total as f64)))
    }

    /// One of the `chances`, picked by its probability. None if a player decides.
    #[pyo3(signature = (seed = None))]
    fn random_chance(&self, py: Python<'_>, seed: Option<&Object<'_>>) -> Seen<Option<Action>> {
        let mut rng = Rng::new(seed_or_random(py, seed)?);
        self.look(|state| state.random_chance(&mut rng))
    }

    /// A tile for the next draw, picked by its odds. None if no tile is left.
    #[pyo3(signature = (seed = None))]
    fn random_draw(
        &self,
        py: Python<'_>,
        seed: Option<&Object<'_>>,
    ) -> PyResult<Core<Option<TileKind>>> {
        let mut rng = Rng::new(seed_or_random(py, seed)?);
        self.look(|state| state.random_draw(&mut rng))
    }

    /// The tiles that were drawn but left the game unplaced, in the order of their names.
    #[getter]
    fn discards(&self) -> Seen<Vec<TileKind>> {
        self.look(State::discards)
    }
}

/// A dict for each player. Every game has the kinds up to goods, and others only where they count.
fn by_kind<'py>(py: Python<'py>, rules: &Rules, points: &[Points]) -> PyResult<Object<'py>> {
    let counts = |&kind: &ScoreKind| {
        kind <= ScoreKind::Goods
            || rules.score_kinds().any(|own| own == kind)
            || points.iter().any(|own| own.of(kind) > 0)
    };
    let kinds: Vec<ScoreKind> = ScoreKind::ALL.iter().copied().filter(counts).collect();
    let dicts = points.iter().map(|own| {
        dict(py, kinds.iter().map(|&kind| (kind, i64::from(kind.sign()) * i64::from(own.of(kind)))))
    });
    dicts.collect::<PyResult<Vec<_>>>()?.to_py(py)
}
