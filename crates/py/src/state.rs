//! `State`.

use carcassonne::{Axis, Cell, Location, PlayError, Player, Quarter, Setup, State, TileKind};
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::arguments::{Keywords, checked_int, items};
use crate::board;
use crate::convert::{Core, FromPy, Object, ToPy};
use crate::errors::OrRaise;
use crate::game_or_state::GameOrState;
use crate::position::PyPosition;
use crate::rules::{deck, rules_from};

/// What everyone at the table can see, including which tiles are left but not their order.
///
/// A state has no deck and no history: each draw is an action, as are other `chances`. It
/// is what bots get and what searches copy. States are equal if they show the same position,
/// however it was reached. A new one has only the start tile on the table.
#[pyclass(module = "carcassonne", name = "State", extends = PyPosition, frozen)]
pub struct PyState;

impl PyState {
    fn holding(state: State) -> PyClassInitializer<Self> {
        PyPosition::holding(GameOrState::State(state)).add_subclass(Self)
    }

    fn change(
        slf: &Bound<'_, Self>,
        change: impl FnOnce(&mut State) -> Result<(), PlayError>,
    ) -> PyResult<()> {
        slf.as_super().get().change(slf.py(), |position| match position {
            GameOrState::State(state) => change(state),
            GameOrState::Game(_) => unreachable!("a State is only ever made around a state"),
        })
    }
}

#[pymethods]
impl PyState {
    #[new]
    #[pyo3(signature = (players = None, rules = None, **options))]
    fn new(
        players: Option<&Object<'_>>,
        rules: Option<&Object<'_>>,
        options: Option<&Keywords<'_>>,
    ) -> PyResult<PyClassInitializer<Self>> {
        Ok(Self::holding(State::new(rules_from(players, rules, options)?)))
    }

    /// A position from what lies on the table, in any order and from any origin.
    ///
    /// `tiles` are `(tile, x, y, rotation)`, and the start tile need not be among them. `figures`
    /// are `(player, x, y, spot)` or `(player, x, y, spot, figure)`. `PlacedTile`s and `Piece`s do
    /// too. Without a tile in `hand`, a draw is due. `scores` are totals before final scoring.
    /// `remaining` is the tiles still to be drawn, by default all the others; with none left and
    /// none in hand, the game is over. `fairy` is a cell or the figure that she is beside.
    /// `goods`, `dragon`, `holdings` and the others are as the properties of `Position`. The rules
    /// are given as for `State`, but tiles of your own go in `rules=Rules(tiles=...)`.
    ///
    /// Raises `SetupError`, with the `cell` at fault, if the tiles, figures or counts break a rule.
    /// Whether some order of play leads to the position is not checked.
    #[staticmethod]
    #[pyo3(
        signature = (
            tiles, figures = None, *, hand = None, to_act = Core(Player::new(0)), scores = None,
            players = None, rules = None, remaining = None, goods = None, dragon = None,
            fairy = None, second_turn = false, holdings = None, towers = None, bridges = None,
            castles = None, count_quarter = None, big_top = None, animals_shown = None,
            buried = Core(0), **options
        ),
        text_signature = "(tiles, figures=(), *, hand=None, to_act=0, scores=None, players=None, \
            rules=None, remaining=None, goods=None, dragon=None, fairy=None, second_turn=False, \
            holdings=None, towers=None, bridges=None, castles=None, count_quarter=None, \
            big_top=None, animals_shown=None, buried=0, **options)"
    )]
    #[expect(clippy::too_many_arguments, reason = "they are keyword arguments")]
    fn from_board(
        tiles: &Object<'_>,
        figures: Option<&Object<'_>>,
        hand: Option<Core<TileKind>>,
        to_act: Core<Player>,
        scores: Option<&Object<'_>>,
        players: Option<&Object<'_>>,
        rules: Option<&Object<'_>>,
        remaining: Option<&Object<'_>>,
        goods: Option<&Object<'_>>,
        dragon: Option<Core<Cell>>,
        fairy: Option<&Object<'_>>,
        second_turn: bool,
        holdings: Option<&Object<'_>>,
        towers: Option<&Object<'_>>,
        bridges: Option<&Object<'_>>,
        castles: Option<&Object<'_>>,
        count_quarter: Option<Core<Quarter>>,
        big_top: Option<Core<Cell>>,
        animals_shown: Option<&Object<'_>>,
        buried: Core<usize>,
        options: Option<&Keywords<'_>>,
    ) -> PyResult<Core<State>> {
        let rules = rules_from(players, rules, options)?;
        let tiles = board::numbered(tiles, "tile", board::tile)?;
        let mut setup = Setup::new(rules)
            .tiles(tiles.iter().map(|&(tile, placement, _)| (tile, placement)))
            .to_act(to_act.0)
            .second_turn(second_turn);
        (setup.hand, setup.dragon) = (hand.map(|tile| tile.0), dragon.map(|cell| cell.0));
        if let Some(figures) = figures {
            setup.figures = board::numbered(figures, "figure", board::figure)?;
        }
        if let Some(scores) = scores {
            setup.scores = items(scores, |score| checked_int(score, "a score"))?;
        }
        if let Some(remaining) = remaining {
            setup = setup.remaining(deck(remaining)?);
        }
        if let Some(goods) = goods {
            setup = setup.goods(board::goods(goods)?);
        }
        if let Some(fairy) = fairy {
            setup = board::place_fairy(setup, fairy)?;
        }
        if let Some(holdings) = holdings {
            setup.holdings = board::numbered(holdings, "holding", board::holdings)?;
        }
        if let Some(towers) = towers {
            setup.towers = board::by_cell(towers, "{(0, 1): 2}", |it| checked_int(it, "floors"))?;
        }
        setup.bridges = match bridges {
            Some(bridges) => board::by_cell(bridges, "{(0, 1): 'NS'}", Axis::from_py)?,
            None => tiles.iter().filter_map(|&(_, at, axis)| Some((at.cell, axis?))).collect(),
        };
        if let Some(castles) = castles {
            setup.castles = board::numbered(castles, "castle", Location::from_py)?;
        }
        if let Some(animals) = animals_shown {
            setup.animals_shown = items(animals, |animal| checked_int(animal, "an animal"))?;
        }
        (setup.count_quarter, setup.big_top) =
            (count_quarter.map(|it| it.0), big_top.map(|it| it.0));
        setup.buried = buried.0;
        setup.build().or_raise().map(Core)
    }

    /// Read and check what `to_line` wrote.
    #[staticmethod]
    fn from_line(text: &str) -> PyResult<Core<State>> {
        text.parse().or_raise().map(Core)
    }

    /// End the game now, with final scoring.
    fn end_early(slf: &Bound<'_, Self>) -> PyResult<()> {
        Self::change(slf, State::end_early)
    }

    /// End the game with no final scoring. The best of the other players win.
    fn concede(slf: &Bound<'_, Self>, player: Core<Player>) -> PyResult<()> {
        Self::change(slf, |state| state.concede(player.0))
    }

    /// Take a player out, while the others play on to a final scoring.
    fn leave(slf: &Bound<'_, Self>, player: Core<Player>) -> PyResult<()> {
        Self::change(slf, |state| state.leave(player.0))
    }

    /// The position as versioned JSON: the rules, and the tiles and figures on the table.
    fn to_json(slf: &Bound<'_, Self>) -> PyResult<String> {
        serde_json::to_string(&State::from_py(slf)?).or_raise()
    }

    /// Read and check what `to_json` wrote.
    #[classmethod]
    fn from_json(_class: &Bound<'_, PyType>, text: &str) -> PyResult<Core<State>> {
        serde_json::from_str(text).or_raise().map(Core)
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<(Object<'py>, (String,))> {
        Ok((slf.get_type().getattr("from_json")?, (Self::to_json(slf)?,)))
    }

    fn __repr__(slf: &Bound<'_, Self>) -> PyResult<String> {
        Ok(format!("<State: {}>", slf.as_super().get().read()?.summary()))
    }
}

impl ToPy for State {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        Ok(Bound::new(py, PyState::holding(self.clone()))?.into_any())
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyState>()
}
