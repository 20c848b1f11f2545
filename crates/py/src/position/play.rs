//! What can be played in a position, and playing it.

use carcassonne::{Action, Cell, Choice, Move, Placement, Rng, Rotation, State, Target, TileKind};
use carcassonne_bots::Answer;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::{PyPosition, Seen};
use crate::actions::PyMove;
use crate::arguments::seed_or_random;
use crate::convert::{Core, FromPy, Object, ToPy};
use crate::errors::{OrRaise, unbound};
use crate::events::PyEvents;
use crate::playouts;

#[pymethods]
impl PyPosition {
    /// Every legal action, once each and in a stable order: draws by name; placements by y, x and
    /// rotation, without look-alike rotations; and all others as actions sort, which puts a
    /// pass, or the way to decline, first.
    fn legal_actions(&self) -> Seen<Vec<Action>> {
        self.look(State::legal_actions)
    }

    /// Every legal placement of the tile in hand with each choice. Empty if none is in hand.
    fn legal_moves(&self) -> Seen<Vec<Move>> {
        self.look(State::legal_moves)
    }

    /// Where a tile of this game could go if it were in hand, whether or not any is left.
    fn placements_of(&self, tile: Core<TileKind>) -> Seen<Vec<Placement>> {
        self.look(|state| state.placements_of(tile.0))
    }

    /// What is played for a player who does not decide: to pass or decline where that is allowed,
    /// and else the first legal action. None if chance decides or the game is over.
    fn default_action(&self) -> Seen<Option<Action>> {
        self.look(State::default_action)
    }

    /// A legal `Move` or `Action` as `legal_moves` or `legal_actions` spells it, with the usual
    /// one of look-alike rotations and of a segment's names. Raises `IllegalActionError`.
    fn canonical(&self, action: Core<Answer>) -> Seen<Answer> {
        let usual = self.look(|state| match action.0 {
            Answer::Move(mv) => Ok(state.canonical_move(mv).map(Answer::from)),
            Answer::Action(action) => Ok(state.canonical_action(action).map(Answer::from)),
            other => Err(unbound(other)),
        })?;
        usual.0?.or_raise().map(Core)
    }

    /// The cell or the segment that a legal action points at. A draw and a pass point nowhere.
    fn target(&self, action: Core<Action>) -> Seen<Option<Target>> {
        self.look(|state| state.target(action.0))
    }

    /// An action in words, as for a button.
    fn describe(&self, action: Core<Action>) -> Seen<String> {
        self.look(|state| state.describe(action.0))
    }

    /// Play one decision, or the two of a `Move`, and return what it caused.
    ///
    /// Any further decision of the turn, such as a step of the dragon, stays due. A move declines
    /// a ransom that is on offer, and a bridge that its tile does not need.
    /// Raises `IllegalActionError` if it breaks a rule; nothing has changed then.
    fn play(&self, action: &Object<'_>) -> PyResult<PyEvents> {
        if let Ok(mv) = action.cast_exact::<PyMove>() {
            return self.change(action.py(), |position| position.play_move(mv.get().0));
        }
        let (py, action) = (action.py(), Action::from_py(action)?);
        self.change(py, |position| position.play(action))
    }

    /// Play a whole turn and return what it caused. Any further decision gets its `default_action`.
    ///
    /// Give a `Move`, its text as in `"0,-1 180 city:S"`, or a cell with a `rotation` and what the
    /// `follower` does (`"city:S"`, `"big road:E"`, `"recall"`). Raises `IllegalActionError` if
    /// either half breaks a rule; nothing has changed then.
    #[pyo3(signature = (turn, /, rotation = None, follower = None))]
    fn play_turn(
        &self,
        turn: &Object<'_>,
        rotation: Option<Core<Rotation>>,
        follower: Option<Core<Choice>>,
    ) -> PyResult<PyEvents> {
        let choice = follower.map(|follower| follower.0);
        let mv = if rotation.is_some() || !turn.is_instance_of::<PyString>() && turn.len().is_ok() {
            let rotation = rotation.map_or(Rotation::R0, |rotation| rotation.0);
            Move::new(Placement::new(Cell::from_py(turn)?, rotation), choice.unwrap_or_default())
        } else {
            match (Move::from_py(turn)?, choice) {
                (mv, None) => mv,
                (Move { placement, choice: Choice::Pass, .. }, Some(c)) => Move::new(placement, c),
                _ => {
                    return Err(PyTypeError::new_err("the move already says what its figure does"));
                }
            }
        };
        self.change(turn.py(), |position| position.play_turn(mv))
    }

    /// Play a copy to the end at random, and return its final state.
    ///
    /// Each draw goes by its odds, whatever a game's deck holds; each placement and each choice
    /// of figure is uniform. The GIL is released meanwhile.
    #[pyo3(signature = (seed = None))]
    fn playout<'py>(slf: &Bound<'py, Self>, seed: Option<&Object<'_>>) -> PyResult<Object<'py>> {
        let mut rng = Rng::new(seed_or_random(slf.py(), seed)?);
        let mut state = State::from_py(slf)?;
        slf.py().detach(|| state.playout(&mut rng));
        state.to_py(slf.py())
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
}
