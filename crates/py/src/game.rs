//! `Game`.

use std::path::{Path, PathBuf};

use carcassonne::{Deal, Game, PlayError, Player, State, TileKind};
use carcassonne_record::{Difference, Record, Row};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyMapping, PyMappingProxy, PyString, PyType};

use crate::arguments::{Keywords, Names, seed_or_random, wrong_type};
use crate::convert::{Core, FromPy, Object, ToPy, package_attr, tuple};
use crate::errors::{OrRaise, Raise};
use crate::events::PyEvents;
use crate::files;
use crate::game_or_state::GameOrState;
use crate::position::PyPosition;
use crate::rules::rules_from;
use crate::values::via_json;

/// A game from its first tile to its last: a position, the hidden deck, and a history with undo.
///
/// `rules` is `"basic"` (the default), `"official"` or a `Rules`, and `RuleOptions` lists the
/// options. The `seed` shuffles the deck, and is picked at random if it is not given. `draws`
/// fixes the first tiles, as in `"E V K"`; when they run out the seed deals the rest, or with no
/// seed the caller names each tile.
///
/// Games are equal if their rules, decks, histories, names and metadata are.
#[pyclass(module = "carcassonne", name = "Game", extends = PyPosition, frozen)]
pub struct PyGame {
    /// The file that it was read from.
    source: Option<PathBuf>,
}

impl PyGame {
    fn holding(record: Record, source: Option<PathBuf>) -> PyClassInitializer<Self> {
        PyPosition::holding(GameOrState::Game(Box::new(record))).add_subclass(Self { source })
    }

    /// A new `Game`, which remembers its file wherever the working directory goes.
    pub fn object<'py>(
        py: Python<'py>,
        record: Record,
        source: Option<&Path>,
    ) -> PyResult<Object<'py>> {
        let source = source.map(std::path::absolute).transpose()?;
        Ok(Bound::new(py, Self::holding(record, source))?.into_any())
    }

    /// Looks at the game with its names and metadata.
    fn read_record<T>(slf: &Bound<'_, Self>, look: impl FnOnce(&Record) -> T) -> PyResult<T> {
        match &*slf.as_super().get().read()? {
            GameOrState::Game(record) => Ok(look(record)),
            GameOrState::State(_) => unreachable!("a Game is only ever made around a record"),
        }
    }

    /// Changes the game, its names or its metadata, and then tells the watchers.
    pub fn change_record<T, E: Raise>(
        slf: &Bound<'_, Self>,
        change: impl FnOnce(&mut Record) -> Result<T, E>,
    ) -> PyResult<T> {
        slf.as_super().get().change(slf.py(), |position| match position {
            GameOrState::Game(record) => change(record),
            GameOrState::State(_) => unreachable!("a Game is only ever made around a record"),
        })
    }

    pub fn read<T>(slf: &Bound<'_, Self>, look: impl FnOnce(&Game) -> T) -> PyResult<T> {
        Self::read_record(slf, |record| look(&record.game))
    }

    pub fn change<T>(
        slf: &Bound<'_, Self>,
        change: impl FnOnce(&mut Game) -> Result<T, PlayError>,
    ) -> PyResult<T> {
        Self::change_record(slf, |record| change(&mut record.game))
    }
}

#[pymethods]
impl PyGame {
    #[new]
    #[pyo3(signature = (players = None, rules = None, seed = None, *, draws = None, names = None, **options))]
    fn new(
        py: Python<'_>,
        players: Option<&Object<'_>>,
        rules: Option<&Object<'_>>,
        seed: Option<&Object<'_>>,
        draws: Option<Core<Vec<TileKind>>>,
        names: Option<Core<Names>>,
        options: Option<&Keywords<'_>>,
    ) -> PyResult<PyClassInitializer<Self>> {
        let rules = rules_from(players, rules, options)?;
        let record =
            named(Game::with_deal(rules, deal(py, seed, draws)?).or_raise()?.into(), names)?;
        Ok(Self::holding(record, None))
    }

    /// A game that starts at a position, or at the line of one. `seed` and `draws` deal the tiles
    /// that are left, as for `Game`; with `draws=[]` and no seed the caller names each of them.
    #[staticmethod]
    #[pyo3(signature = (state, seed = None, *, draws = None, names = None))]
    fn from_state(
        py: Python<'_>,
        state: &Object<'_>,
        seed: Option<&Object<'_>>,
        draws: Option<Core<Vec<TileKind>>>,
        names: Option<Core<Names>>,
    ) -> PyResult<Core<Record>> {
        let state = match state.cast::<PyString>() {
            Ok(line) => line.to_cow()?.parse().or_raise()?,
            Err(_) if state.is_instance_of::<PyPosition>() => State::from_py(state)?,
            Err(_) => {
                return Err(wrong_type(state, "a Game or a State, or the line of a position"));
            }
        };
        named(Game::from_state(state, deal(py, seed, draws)?).or_raise()?.into(), names).map(Core)
    }

    /// A game in which the caller names every tile, as when following one on a real table.
    #[staticmethod]
    #[pyo3(signature = (players = None, rules = None, *, names = None, **options))]
    fn manual(
        players: Option<&Object<'_>>,
        rules: Option<&Object<'_>>,
        names: Option<Core<Names>>,
        options: Option<&Keywords<'_>>,
    ) -> PyResult<Core<Record>> {
        named(Game::manual(rules_from(players, rules, options)?).into(), names).map(Core)
    }

    /// The players' names by seat, empty where unknown. Assign to change them.
    #[getter]
    fn names<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        let (mut names, players) =
            Self::read_record(slf, |it| (it.names.clone(), it.game.rules().player_count()))?;
        names.resize(players, String::new());
        tuple(slf.py(), names)
    }

    #[setter]
    fn set_names(slf: &Bound<'_, Self>, names: Core<Names>) -> PyResult<()> {
        Self::change_record(slf, |record| named(record.clone(), Some(names)).map(|it| *record = it))
    }

    /// Anything else that is saved with the game, such as a title or a date. It is read-only:
    /// assign a dict of JSON values to change it.
    #[getter]
    fn meta<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        let meta = via_json(slf.py(), &Self::read_record(slf, |record| record.meta.clone())?)?;
        Ok(PyMappingProxy::new(slf.py(), meta.cast()?).into_any())
    }

    #[setter]
    fn set_meta(slf: &Bound<'_, Self>, meta: &Bound<'_, PyMapping>) -> PyResult<()> {
        let (py, entries) = (slf.py(), PyDict::new(slf.py()));
        entries.update(meta)?;
        let strict = [("allow_nan", false)].into_py_dict(py)?;
        let json = py.import("json")?.call_method("dumps", (entries,), Some(&strict))?;
        let mut changed = Record::from_py(slf)?;
        changed.meta = serde_json::from_str(json.extract()?).or_raise()?;
        Self::change_record(slf, |record| readable(changed).map(|it| *record = it))
    }

    /// The values in the game's file that its moves do not give, if it was read with
    /// `lenient=True`.
    #[getter]
    fn differences(slf: &Bound<'_, Self>) -> PyResult<Core<Vec<Difference>>> {
        Self::read_record(slf, |record| Core(record.differences().to_vec()))
    }

    /// A copy of the position, which says nothing of the order of the deck.
    #[getter]
    fn state<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        Self::read(slf, |game| game.state().to_py(slf.py()))?
    }

    /// The seed that shuffled the deck, if one did. It gives away the hidden tiles.
    #[getter]
    fn seed(slf: &Bound<'_, Self>) -> PyResult<Option<u64>> {
        Self::read(slf, |game| game.deal().seed)
    }

    /// The tiles that will be drawn next, in order. This gives away the hidden tiles.
    #[getter]
    fn upcoming(slf: &Bound<'_, Self>) -> PyResult<Core<Vec<TileKind>>> {
        Self::read(slf, |game| Core(game.upcoming().to_vec()))
    }

    /// Who started.
    #[getter]
    fn first_player(slf: &Bound<'_, Self>) -> PyResult<Core<Player>> {
        Self::read(slf, |game| Core(game.first_player()))
    }

    /// End the game now, with final scoring, and return what that caused. It can be undone.
    fn end_early(slf: &Bound<'_, Self>) -> PyResult<PyEvents> {
        Self::change(slf, |game| game.end_early().map(PyEvents::new))
    }

    /// End the game with no final scoring: the best of the other players win. It can be undone.
    fn concede(slf: &Bound<'_, Self>, player: Core<Player>) -> PyResult<PyEvents> {
        Self::change(slf, |game| game.concede(player.0).map(PyEvents::new))
    }

    /// Take a player out, while the others play on to a final scoring. It can be undone.
    fn leave(slf: &Bound<'_, Self>, player: Core<Player>) -> PyResult<PyEvents> {
        Self::change(slf, |game| game.leave(player.0).map(PyEvents::new))
    }

    /// Shuffle the unseen tiles anew, so that a copy can be played on without knowing the future.
    /// The tile in hand stays. A game whose caller named the tiles now draws by itself.
    #[pyo3(signature = (seed = None))]
    fn reshuffle(slf: &Bound<'_, Self>, seed: Option<&Object<'_>>) -> PyResult<()> {
        let seed = seed_or_random(slf.py(), seed)?;
        Self::change(slf, |game| {
            game.reshuffle(seed);
            Ok(())
        })
    }

    /// A copy to share: the same history, but nothing about the tiles that are still unseen.
    fn without_hidden_tiles(slf: &Bound<'_, Self>) -> PyResult<Core<Record>> {
        Self::read_record(slf, |record| Core(record.without_hidden_tiles()))
    }

    /// Every score of the game with its arithmetic, as rows that also print as a table.
    fn score_sheet<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        let (py, sheet) = (slf.py(), Self::read_record(slf, Record::score_sheet)?);
        let rows = sheet.rows();
        let lines = [Row::COLUMNS.join(",")].into_iter().chain(rows.iter().map(Row::to_csv));
        let csv: String = lines.map(|line| line + "\n").collect();
        package_attr(py, "ScoreSheet")?.call1((Core(rows), sheet.to_string(), csv))
    }

    /// Write the game to a file, as `carcassonne.save` does.
    #[pyo3(signature = (path, *, format = None))]
    pub fn save(slf: &Bound<'_, Self>, path: PathBuf, format: Option<&str>) -> PyResult<()> {
        if let Some(source) = &slf.get().source {
            files::check_spares_other_games(slf.py(), source, &path)?;
        }
        files::write_games(slf.py(), [Record::from_py(slf)], &path, format)
    }

    /// The game in the text notation, one turn a line.
    fn to_notation(slf: &Bound<'_, Self>) -> PyResult<String> {
        Self::read_record(slf, Record::to_notation)
    }

    /// The versioned JSON record of the game, hidden deck included. Pickles hold the same.
    fn to_json(slf: &Bound<'_, Self>) -> PyResult<String> {
        Self::read_record(slf, Record::to_json)
    }

    /// Read what `to_json` wrote, checking every move.
    #[classmethod]
    fn from_json(_class: &Bound<'_, PyType>, text: &str) -> PyResult<Core<Record>> {
        text.parse().or_raise().map(Core)
    }

    /// An independent copy.
    fn copy<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        Self::object(slf.py(), Record::from_py(slf)?, slf.get().source.as_deref())
    }

    /// Call a bound method after each change, for as long as its object lives.
    fn _watch(slf: &Bound<'_, Self>, method: &Object<'_>) -> PyResult<()> {
        slf.as_super().get().watch(method)
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<(Object<'py>, (String,))> {
        Ok((slf.get_type().getattr("from_json")?, (Self::to_json(slf)?,)))
    }

    fn __repr__(slf: &Bound<'_, Self>) -> PyResult<String> {
        Ok(format!("<Game: {}>", slf.as_super().get().read()?.summary()))
    }
}

/// Without `draws` there is always a seed.
fn deal(
    py: Python<'_>,
    seed: Option<&Object<'_>>,
    draws: Option<Core<Vec<TileKind>>>,
) -> PyResult<Deal> {
    let seed = (seed.is_some() || draws.is_none()).then(|| seed_or_random(py, seed));
    Ok(Deal::new(seed.transpose()?, draws.into_iter().flat_map(|draws| draws.0)))
}

fn named(record: Record, names: Option<Core<Names>>) -> PyResult<Record> {
    let Some(Core(Names(names))) = names else { return Ok(record) };
    let (given, players) = (names.len(), record.game.rules().player_count());
    if given > players {
        return Err(PyValueError::new_err(format!("{given} names for {players} players")));
    }
    readable(record.with_names(names))
}

/// Refuses names and metadata that are too long or deep for a pickle of the game to be read back.
fn readable(record: Record) -> PyResult<Record> {
    record.to_json().parse::<Record>().or_raise().map(|_| record)
}

/// A copy of the game.
impl FromPy for Game {
    fn from_py(object: &Object<'_>) -> PyResult<Self> {
        Ok(Record::from_py(object)?.game)
    }
}

impl ToPy for Game {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        PyGame::object(py, self.clone().into(), None)
    }
}

/// A copy of the game with its names and metadata.
impl FromPy for Record {
    fn from_py(object: &Object<'_>) -> PyResult<Self> {
        PyGame::read_record(object.cast().map_err(|_| wrong_type(object, "a Game"))?, Self::clone)
    }
}

impl ToPy for Record {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        PyGame::object(py, self.clone(), None)
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyGame>()
}
