//! `Rules`, and the keyword options that every constructor shares.

use std::sync::Mutex;

use carcassonne::{
    Expansion, Figure, Holdings, Options, Part, Placement, Player, PointsTable, Preset, Rotation,
    Rules, RulesError, Tile, TileKind,
};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping, PyTuple};

use crate::arguments::{Keywords, checked_int, items, parsed, wrong_type};
use crate::convert::{Core, FromPy, Object, ToPy, dict};
use crate::errors::OrRaise;
use crate::tiles::tile_list;
use crate::values::{hash_of, via_json};

/// The rules of one game: a preset, `basic` or `official`, and the options that change it.
///
/// `RuleOptions` lists the options. Rules are immutable, and equal if they play the same.
#[pyclass(module = "carcassonne", name = "Rules", frozen, eq)]
#[derive(PartialEq)]
pub struct PyRules(pub Rules);

#[pymethods]
impl PyRules {
    /// The highest bid at a bazaar.
    #[classattr]
    const MAX_BID: u16 = Rules::MAX_BID;

    #[new]
    #[pyo3(signature = (preset = None, players = None, **options))]
    fn new(
        preset: Option<&Object<'_>>,
        players: Option<&Object<'_>>,
        options: Option<&Keywords<'_>>,
    ) -> PyResult<Self> {
        rules_from(players, preset, options).map(Self)
    }

    /// These rules with some options, the preset or the number of players changed.
    #[pyo3(signature = (*, preset = None, players = None, **options))]
    fn replace(
        &self,
        preset: Option<Core<Preset>>,
        players: Option<&Object<'_>>,
        options: Option<&Keywords<'_>>,
    ) -> PyResult<Self> {
        let mut base = self.0.options().clone();
        base.preset = preset.map_or(base.preset, |preset| preset.0);
        build(base, players, options).map(Self)
    }

    /// The rule book.
    #[getter]
    fn preset(&self) -> Core<Preset> {
        Core(self.0.options().preset)
    }

    /// How many players there are.
    #[getter]
    fn players(&self) -> usize {
        self.0.player_count()
    }

    /// The expansions in use.
    #[getter]
    fn expansions<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.0.options().expansions.to_py(py)
    }

    /// The preset, the players and each option that was changed, as plain data.
    /// `Rules(**rules.options)` gives the same rules.
    #[getter]
    fn options<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        via_json(py, self.0.options())
    }

    /// Who starts, or None if the seed decides.
    #[getter]
    fn first_player(&self) -> Core<Option<Player>> {
        Core(self.0.first_player())
    }

    /// Whether a part of an expansion is in play.
    fn has(&self, part: Core<Part>) -> bool {
        self.0.has(part.0)
    }

    /// How many of each figure in the game a player has to play with.
    #[getter]
    fn figures<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let counts = Figure::ALL.iter().map(|&figure| (figure, self.0.figure_count(figure)));
        dict(py, counts.filter(|&(_, count)| count > 0))
    }

    /// What features are worth, under the names of the `points` option.
    #[getter]
    fn points<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        dict(py, self.0.options().points.entries())
    }

    /// The lowest version of the stored formats that knows these rules.
    #[getter]
    fn _format_version(&self) -> u32 {
        self.0.format_version()
    }

    /// The start tile.
    #[getter]
    fn start(&self) -> Core<TileKind> {
        Core(self.0.start())
    }

    /// The tiles that lie on the table at the start besides that one, as `(tile, x, y, rotation)`:
    /// with the count, the rest of Carcassonne and any spring.
    #[getter]
    fn layout(&self) -> Vec<(Core<TileKind>, i32, i32, Core<Rotation>)> {
        let row =
            |(tile, at): (_, Placement)| (Core(tile), at.cell.x, at.cell.y, Core(at.rotation));
        self.0.layout().map(row).collect()
    }

    /// What each player has at the start, besides figures.
    #[getter]
    fn holdings(&self) -> Core<Holdings> {
        Core(self.0.holdings())
    }

    /// Each kind of tile in the game, in the order of their names. The start tile, the `layout`
    /// and the abbey are among them.
    #[getter]
    fn tiles<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.0.tiles().to_py(py)
    }

    /// The game's tile of this name.
    fn tile(&self, name: Core<TileKind>) -> PyResult<Core<Tile>> {
        let found = self.0.tile(name.0).cloned();
        found.map(Core).ok_or(RulesError::UnknownTile { tile: name.0 }).or_raise()
    }

    /// The tiles to be drawn and the copies of each.
    #[getter]
    fn deck<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        dict(py, self.0.deck())
    }

    /// How many tiles there are to be drawn.
    #[getter]
    fn deck_size(&self) -> usize {
        self.0.deck_size()
    }

    fn __hash__(&self) -> u64 {
        hash_of(&(self.0.player_count(), self.0.start(), self.0.deck().collect::<Vec<_>>()))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let mut arguments = Vec::new();
        for (name, value) in self.options(py)?.cast::<PyDict>()? {
            let value = value.repr()?;
            let keyword = if name.eq("preset")? { String::new() } else { format!("{name}=") };
            arguments.push(format!("{keyword}{value}"));
        }
        Ok(format!("Rules({})", arguments.join(", ")))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, Bound<'py, PyTuple>)> {
        let with_keywords = py.import("copyreg")?.getattr("__newobj_ex__")?;
        let arguments = (py.get_type::<Self>(), PyTuple::empty(py), self.options(py)?);
        Ok((with_keywords, arguments.into_pyobject(py)?))
    }
}

/// The rules for the arguments `players`, `rules` (a preset or a `Rules`) and `**options`.
pub fn rules_from(
    players: Option<&Object<'_>>,
    rules: Option<&Object<'_>>,
    options: Option<&Keywords<'_>>,
) -> PyResult<Rules> {
    let base = match rules.map(|rules| (rules, rules.cast::<PyRules>())) {
        None => Options::default(),
        Some((_, Ok(given))) if players.is_none() && options.is_none() => {
            return Ok(given.get().0.clone());
        }
        Some((_, Ok(given))) => given.get().0.options().clone(),
        Some((preset, Err(_))) => Options::new(parsed(preset, "Rules, 'basic' or 'official'")?, 2),
    };
    build(base, players, options)
}

fn build(
    mut options: Options,
    players: Option<&Object<'_>>,
    keywords: Option<&Keywords<'_>>,
) -> PyResult<Rules> {
    if let Some(players) = players {
        if players.is_instance_of::<PyRules>() {
            return Err(PyTypeError::new_err("the number of players comes first: write rules=..."));
        }
        options.players = checked_int(players, "the number of players")?;
    }
    for (name, value) in keywords.into_iter().flatten() {
        let name: String = name.extract()?;
        set(&mut options, &name, &value)?;
    }
    // Preparing the tile tables takes as long as a whole game, and loops repeat their options.
    static LAST: Mutex<Option<Rules>> = Mutex::new(None);
    let last = LAST.lock().ok().and_then(|last| last.clone());
    if let Some(rules) = last.filter(|rules| *rules.options() == options) {
        return Ok(rules);
    }
    let rules = options.build().or_raise()?;
    if let Ok(mut last) = LAST.lock() {
        *last = Some(rules.clone());
    }
    Ok(rules)
}

fn set(options: &mut Options, name: &str, value: &Object<'_>) -> PyResult<()> {
    macro_rules! set {
        ($($field:ident),+) => {
            match name {
                $(stringify!($field) => FromPy::from_py(value).map(|it| options.$field = it),)+
                "expansions" => expansions(value).map(|list| options.expansions = list),
                "tiles" => tile_list(value).map(|tiles| options.tiles = tiles),
                "deck" if value.is_none() => Ok(options.deck = None),
                "deck" => deck(value).map(|deck| *options = options.clone().deck(deck)),
                _ => {
                    let known = concat!("expansions, ", $(stringify!($field), ", ",)+ "tiles and deck");
                    let message = format!("there is no option {name:?}: the options are {known}");
                    return Err(PyTypeError::new_err(message));
                }
            }
        };
    }
    let done = set!(
        enable,
        disable,
        first_player,
        followers,
        score_marker,
        start,
        farmers,
        farm_scoring,
        tiny_city,
        unfinished_penalty,
        forced_princess,
        dragon_after_scoring,
        dragon_tiles_wait,
        fairy_on_tile,
        fairy_at_end,
        edition,
        river_room,
        lake_draws_again,
        wagon_connected,
        last_abbeys,
        abbot_enters,
        all_quarters_open,
        bridge_beside,
        bazaar_bidding,
        title_scoring,
        doubled,
        tie,
        points
    );
    let py = value.py();
    done.map_err(|error| match error.is_instance_of::<PyTypeError>(py) {
        true => PyTypeError::new_err(format!("{name}: {}", error.value(py))),
        false => error,
    })
}

/// The word `all` stands for every expansion.
fn expansions(object: &Object<'_>) -> PyResult<Vec<Expansion>> {
    struct Named(Vec<Expansion>);
    impl FromPy for Named {
        fn from_py(word: &Object<'_>) -> PyResult<Self> {
            if word.extract::<String>().is_ok_and(|word| word.trim().eq_ignore_ascii_case("all")) {
                return Ok(Self(Expansion::ALL.to_vec()));
            }
            Ok(Self(vec![Expansion::from_py(word)?]))
        }
    }
    Ok(Vec::<Named>::from_py(object)?.into_iter().flat_map(|named| named.0).collect())
}

/// A mapping of tiles to copies, or the tiles one by one.
pub fn deck(object: &Object<'_>) -> PyResult<Vec<(TileKind, usize)>> {
    if object.cast::<PyMapping>().is_ok() {
        items(object, |tile| {
            Ok((TileKind::from_py(tile)?, usize::from_py(&object.get_item(tile)?)?))
        })
    } else {
        Ok(Vec::from_py(object)?.into_iter().map(|tile| (tile, 1)).collect())
    }
}

/// The boxed game's table with the entries of a mapping.
impl FromPy for PointsTable {
    fn from_py(object: &Object<'_>) -> PyResult<Self> {
        let given = object
            .cast::<PyMapping>()
            .map_err(|_| wrong_type(object, "a dict such as {'city': 3}"))?;
        let mut table = Self::default();
        for name in items(given, |name| name.extract::<String>())? {
            let Some(entry) = table.entry_mut(&name) else {
                let known: Vec<_> = table.entries().map(|(name, _)| name).collect();
                let message = format!(
                    "there are no points for {name:?}: the entries are {}",
                    known.join(", ")
                );
                return Err(PyValueError::new_err(message));
            };
            *entry = checked_int(&given.get_item(&name)?, "points")?;
        }
        Ok(table)
    }
}

impl FromPy for Rules {
    fn from_py(object: &Object<'_>) -> PyResult<Self> {
        rules_from(None, Some(object), None)
    }
}

impl ToPy for Rules {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        Ok(Bound::new(py, PyRules(self.clone()))?.into_any())
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyRules>()
}
