//! `Position`, the base class that holds the engine's `Game` or `State` for the two of them.

use carcassonne::{
    Action, Bounds, Cell, Choice, Ending, Event, Figure, Goods, Move, Phase, Piece, Placement,
    Player, PlayerSet, Rotation, Rules, Spot, State, TileKind,
};
use carcassonne_render::{position_svg, position_text};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::actions::PyMove;
use crate::convert::{Core, FromPy, Object, ToPy, dict, seed_or_random, tuple, wrong_type};
use crate::errors::OrRaise;
use crate::events::PyEvents;
use crate::features::PyFeature;
pub use crate::held::Held;
use crate::pictures::{svg, view_of};
use crate::playouts;
use crate::rules::Keywords;
use crate::values::conceded_by;

/// What `Game` and `State` have in common: all questions about a position, and playing on it.
#[pyclass(module = "carcassonne", name = "Position", subclass)]
pub struct PyPosition {
    pub held: Held,
    /// Weak references to the methods that are called after each change.
    pub watchers: Vec<Py<PyAny>>,
}

impl PyPosition {
    pub fn holding(held: Held) -> PyClassInitializer<Self> {
        Self { held, watchers: Vec::new() }.into()
    }

    /// Makes a change, and if it succeeds tells the watchers, who may look at the position.
    #[inline]
    pub fn change<T>(
        slf: &Bound<'_, Self>,
        change: impl FnOnce(&mut Held) -> PyResult<T>,
    ) -> PyResult<T> {
        let mut position = slf.try_borrow_mut()?;
        let result = change(&mut position.held)?;
        if !position.watchers.is_empty() {
            let mut methods = Vec::new();
            position.watchers.retain(|weak| {
                let method = weak.bind(slf.py()).call0().ok().filter(|method| !method.is_none());
                method.map(|method| methods.push(method)).is_some()
            });
            drop(position);
            for method in methods {
                method.call0()?;
            }
        }
        Ok(result)
    }

    #[inline]
    pub fn state(&self) -> &State {
        match &self.held {
            Held::Game(record) => &record.game,
            Held::State(state) => state,
        }
    }

    /// A few words on how things stand, for a `repr`.
    pub fn summary(&self) -> String {
        let state = self.state();
        let due = match (state.to_act(), state.hand()) {
            (None, _) => "over".to_owned(),
            (Some(player), Some(tile)) => format!("{player} to place {tile}"),
            (Some(player), None) => format!("{player} to {}", state.phase()),
        };
        format!("{due}, scores {:?}, {} tiles left", state.scores(), state.tiles_left())
    }
}

#[pymethods]
impl PyPosition {
    /// Every legal action, once each and in a stable order: draws by name; placements by y, x and
    /// rotation, without look-alike rotations; and for figures a pass, the claims, then a recall.
    fn legal_actions(&self) -> Core<Vec<Action>> {
        Core(self.state().legal_actions())
    }

    /// Every legal whole turn with the tile in hand. Empty unless the phase is `place`.
    fn legal_moves(&self) -> Core<Vec<Move>> {
        Core(self.state().legal_moves())
    }

    /// Where a tile of this game could go if it were in hand, whether or not any is left.
    fn placements_of(&self, tile: Core<TileKind>) -> Core<Vec<Placement>> {
        Core(self.state().placements_of(tile.0))
    }

    /// Play one decision, or a whole `Move`, and return what it caused.
    ///
    /// Raises `IllegalActionError` if it breaks a rule; nothing has changed then.
    fn play(slf: &Bound<'_, Self>, action: &Object<'_>) -> PyResult<PyEvents> {
        if let Ok(turn) = action.cast_exact::<PyMove>() {
            return Self::change(slf, |held| held.play_turn(turn.get().0).or_raise());
        }
        let action = Action::from_py(action)?;
        Self::change(slf, |held| held.play(action).or_raise())
    }

    /// Play a whole turn and return what it caused.
    ///
    /// Give a `Move`, its text as in `"0,-1 180 city:S"`, or a cell with a `rotation` and what the
    /// `follower` does (`"city:S"`, `"big road:E"`, `"recall"`). Raises `IllegalActionError` if
    /// either half breaks a rule; nothing has changed then.
    #[pyo3(signature = (turn, /, rotation = None, follower = None))]
    fn play_turn(
        slf: &Bound<'_, Self>,
        turn: &Object<'_>,
        rotation: Option<Core<Rotation>>,
        follower: Option<Core<Choice>>,
    ) -> PyResult<PyEvents> {
        let choice = follower.map(|follower| follower.0);
        let turn = if rotation.is_some() || !turn.is_instance_of::<PyString>() && turn.len().is_ok()
        {
            let rotation = rotation.map_or(Rotation::R0, |rotation| rotation.0);
            Move::new(Placement::new(Cell::from_py(turn)?, rotation), choice.unwrap_or_default())
        } else {
            match (Move::from_py(turn)?, choice) {
                (turn, None) => turn,
                (Move { placement, choice: Choice::Pass, .. }, Some(c)) => Move::new(placement, c),
                _ => {
                    return Err(PyTypeError::new_err("the move already says what its figure does"));
                }
            }
        };
        Self::change(slf, |held| held.play_turn(turn).or_raise())
    }

    /// Play a copy to the end at random, and return its final state.
    ///
    /// Each draw goes by its odds, whatever a game's deck holds; each placement and each choice
    /// of figure is uniform. The GIL is released meanwhile.
    #[pyo3(signature = (seed = None))]
    fn playout<'py>(slf: &Bound<'py, Self>, seed: Option<&Object<'_>>) -> PyResult<Object<'py>> {
        let mut rng = carcassonne::Rng::new(seed_or_random(slf.py(), seed)?);
        let mut state = State::from_py(slf)?;
        slf.py().detach(|| state.playout(&mut rng));
        Held::State(state).into_object(slf.py())
    }

    /// Play many copies to the end as `playout` does, and return the averages.
    ///
    /// The GIL is released, Ctrl-C stops it, and a seed gives the same result on any number of
    /// threads.
    #[pyo3(
        signature = (games, seed = None, *, threads = Core(1)),
        text_signature = "($self, games, seed=None, *, threads=1)"
    )]
    fn playouts<'py>(
        slf: &Bound<'py, Self>,
        games: Core<usize>,
        seed: Option<&Object<'_>>,
        threads: Core<usize>,
    ) -> PyResult<Object<'py>> {
        let seed = seed_or_random(slf.py(), seed)?;
        playouts::run(slf.py(), &State::from_py(slf)?, games.0, seed, threads.0)
    }

    /// The rules of this game.
    #[getter]
    fn rules(&self) -> Core<Rules> {
        Core(self.state().rules().clone())
    }

    /// The kind of decision that is due.
    #[getter]
    fn phase(&self) -> Core<Phase> {
        Core(self.state().phase())
    }

    /// Whose decision is due, or who is about to draw. None once the game is over.
    #[getter]
    fn to_act(&self) -> Core<Option<Player>> {
        Core(self.state().to_act())
    }

    /// The name of the tile that is drawn and waits to be placed.
    #[getter]
    fn hand(&self) -> Core<Option<TileKind>> {
        Core(self.state().hand())
    }

    /// Whether this turn is the second half of a builder's double turn.
    #[getter]
    fn is_second_turn(&self) -> bool {
        self.state().is_second_turn()
    }

    /// How many tiles the players have placed.
    #[getter]
    fn turn_count(&self) -> usize {
        self.state().turn_count()
    }

    /// Whether the game has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.state().is_over()
    }

    /// How the game ended, if it has.
    #[getter]
    fn ending(&self) -> Core<Option<Ending>> {
        Core(self.state().ending())
    }

    /// The player who gave up, if one did.
    #[getter]
    fn conceded_by(&self) -> Core<Option<Player>> {
        Core(self.state().ending().and_then(conceded_by))
    }

    /// The players with the highest score, but for one who conceded. Empty until the end.
    #[getter]
    fn winners(&self) -> Core<PlayerSet> {
        Core(self.state().winners())
    }

    /// Each player's score. Once the game is over, final scoring is included.
    #[getter]
    fn scores(&self) -> &[u32] {
        self.state().scores()
    }

    /// Each player's score by kind.
    #[getter]
    fn points<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.state().points().to_py(py)
    }

    /// Each player's score if the game ended now.
    #[getter]
    fn projected_scores(&self) -> Vec<u32> {
        self.state().projected_scores()
    }

    /// Each player's score by kind if the game ended now.
    #[getter]
    fn projected_points<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.state().projected_points().to_py(py)
    }

    /// The scores that ending the game now would make. Empty once the game is over.
    fn final_scoring(&self) -> Core<Vec<Event>> {
        Core(self.state().final_scoring().into_iter().map(Event::Scored).collect())
    }

    /// Each player's ordinary followers in hand.
    #[getter]
    fn supply<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.state().supply().to_py(py)
    }

    /// How many of a figure each player has in hand.
    fn supply_of<'py>(&self, py: Python<'py>, figure: Core<Figure>) -> PyResult<Object<'py>> {
        self.state().supply_of(figure.0).to_py(py)
    }

    /// For each trade good, each player's tokens.
    #[getter]
    fn goods<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        dict(py, Goods::ALL.iter().map(|&goods| (goods, self.state().goods(goods))))
    }

    /// How many tiles are still to be drawn. The one in hand is not among them.
    #[getter]
    fn tiles_left(&self) -> usize {
        self.state().tiles_left()
    }

    /// The tiles still to be drawn, and the copies of each.
    #[getter]
    fn remaining<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        dict(py, self.state().remaining())
    }

    /// The tiles that the next draw can bring, and the chance of each.
    #[getter]
    fn odds<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        dict(py, self.state().drawable().map(|(tile, _)| (tile, self.state().odds(tile))))
    }

    /// A tile for the next draw, picked by its odds. None if no tile is left.
    #[pyo3(signature = (seed = None))]
    fn random_draw(
        &self,
        py: Python<'_>,
        seed: Option<&Object<'_>>,
    ) -> PyResult<Core<Option<TileKind>>> {
        Ok(Core(self.state().random_draw(&mut carcassonne::Rng::new(seed_or_random(py, seed)?))))
    }

    /// The tiles that were drawn but left the game unplaced, in the order of their names.
    #[getter]
    fn discards(&self) -> Core<Vec<TileKind>> {
        Core(self.state().discards())
    }

    /// The tiles on the table in the order in which they were placed, the start tile first.
    #[getter]
    fn tiles<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.state().tiles().collect::<Vec<_>>().to_py(py)
    }

    /// The newest tile on the table.
    #[getter]
    fn last_tile<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.state().last_tile().to_py(py)
    }

    /// The tile on a cell, if there is one.
    fn tile_at<'py>(&self, py: Python<'py>, cell: Core<Cell>) -> PyResult<Object<'py>> {
        self.state().tile_at(cell.0).to_py(py)
    }

    /// The rectangle that the tiles cover.
    #[getter]
    fn bounds(&self) -> Core<Bounds> {
        Core(self.state().bounds())
    }

    /// The empty cells that share a side with a tile, by y and then x.
    #[getter]
    fn open_cells(&self) -> Core<Vec<Cell>> {
        Core(self.state().open_cells())
    }

    /// What the tiles to the north, east, south and west of a cell show toward it.
    fn neighbours<'py>(&self, py: Python<'py>, cell: Core<Cell>) -> PyResult<Object<'py>> {
        tuple(py, self.state().neighbours(cell.0))
    }

    /// The figures on the table, in the order in which they were placed.
    #[getter]
    fn pieces(&self) -> Core<Vec<Piece>> {
        Core(self.state().pieces().collect())
    }

    /// Every road, city, monastery, garden and field, oldest first.
    #[getter]
    fn features(&self) -> Vec<PyFeature> {
        PyFeature::all(self.state(), self.state().features())
    }

    /// The feature that a spot of a placed tile belongs to, if there is such a spot.
    fn feature_at(&self, cell: Core<Cell>, spot: Core<Spot>) -> Option<PyFeature> {
        PyFeature::all(self.state(), self.state().feature_at(cell.0, spot.0)).pop()
    }

    /// The feature of each segment of the tile on a cell. Empty if there is no tile.
    fn features_on(&self, cell: Core<Cell>) -> Vec<PyFeature> {
        PyFeature::all(self.state(), self.state().features_on(cell.0))
    }

    /// A 64-bit hash of the position, the same on every platform and in every release.
    #[getter]
    fn key(&self) -> u64 {
        self.state().key()
    }

    /// Draw the position. `ViewOptions` lists the options. The same position, reached the same
    /// way, gives the same text.
    #[pyo3(signature = (**options))]
    fn to_svg<'py>(
        slf: &Bound<'py, Self>,
        options: Option<&Keywords<'_>>,
    ) -> PyResult<Object<'py>> {
        let view = view_of(slf, options)?;
        svg(slf.py(), position_svg(slf.try_borrow()?.state(), &view))
    }

    /// Draw the position as `to_svg` does, and return the bytes of a PNG file.
    #[pyo3(signature = (scale = 1.0, **options))]
    fn to_png<'py>(
        slf: &Bound<'py, Self>,
        scale: f64,
        options: Option<&Keywords<'_>>,
    ) -> PyResult<Object<'py>> {
        Self::to_svg(slf, options)?.call_method1("to_png", (scale,))
    }

    /// Draw the position in characters, with a terminal's colours if asked.
    #[pyo3(signature = (*, colour = false, **options))]
    fn to_text(
        slf: &Bound<'_, Self>,
        colour: bool,
        options: Option<&Keywords<'_>>,
    ) -> PyResult<String> {
        let view = view_of(slf, options)?;
        Ok(position_text(slf.try_borrow()?.state(), &view, colour))
    }

    fn _repr_svg_(slf: &Bound<'_, Self>) -> PyResult<String> {
        Self::to_svg(slf, None)?.extract()
    }

    /// An independent copy.
    fn copy<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.held.clone().into_object(py)
    }

    fn __copy__<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.copy(py)
    }

    #[pyo3(signature = (memo, /))]
    fn __deepcopy__<'py>(&self, memo: &Object<'py>) -> PyResult<Object<'py>> {
        self.copy(memo.py())
    }

    fn __eq__(&self, other: PyRef<'_, Self>) -> bool {
        self.held == other.held
    }
}

/// A copy of the state of a `Game` or a `State`.
impl FromPy for State {
    fn from_py(object: &Object<'_>) -> PyResult<Self> {
        let position = object.cast::<PyPosition>();
        let position = position.map_err(|_| wrong_type(object, "a Game or a State"))?;
        Ok(position.try_borrow()?.state().clone())
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyPosition>()
}
