//! Reading and writing files of games.

use std::path::PathBuf;
use std::sync::Mutex;

use carcassonne::Tile;
use carcassonne_record::{Difference, Format, Reader, Record, Row, Writer};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::convert::{Core, FromPy, Object, ToPy, fields, instance, plain, public, wrong_type};
use crate::errors::{OrRaise, os_error};
use crate::game::PyGame;
use crate::position::Held;

fn as_asked(reader: Reader<'_>, lenient: bool) -> Reader<'_> {
    if lenient { reader.lenient() } else { reader }
}

fn one<'py>(
    py: Python<'py>,
    reader: Reader<'_>,
    game: Option<Core<usize>>,
    lenient: bool,
) -> PyResult<Object<'py>> {
    let mut reader = as_asked(reader, lenient);
    let record = py.detach(|| match game {
        Some(number) => reader.game(number.0),
        None => reader.only(),
    });
    Held::Game(Box::new(record.or_raise()?)).into_object(py)
}

/// Read a game from a file in any format that the engine knows, checking every move.
///
/// If the file holds several, `game` says which, from 1. A game whose recorded scores are not
/// those of its moves is refused, or with `lenient=True` has them in `Game.differences`.
#[pyfunction]
#[pyo3(signature = (path, game = None, *, lenient = false))]
fn load<'py>(
    py: Python<'py>,
    path: PathBuf,
    game: Option<Core<usize>>,
    lenient: bool,
) -> PyResult<Object<'py>> {
    one(py, py.detach(|| Reader::open(path)).or_raise()?, game, lenient)
}

/// Read a game as `load` does, from text or bytes.
#[pyfunction]
#[pyo3(signature = (content, game = None, *, lenient = false))]
fn loads<'py>(
    content: &Object<'py>,
    game: Option<Core<usize>>,
    lenient: bool,
) -> PyResult<Object<'py>> {
    let bytes = match (content.cast::<PyString>(), content.cast::<PyBytes>()) {
        (Ok(text), _) => text.to_str()?.as_bytes(),
        (_, Ok(bytes)) => bytes.as_bytes(),
        _ => return Err(wrong_type(content, "str or bytes")),
    };
    one(content.py(), Reader::new(bytes), game, lenient)
}

/// The games of a file, one at a time. It comes from `read_games`.
///
/// A bad game raises `RecordError`, and the next call of `next` goes on after it.
#[pyclass(module = "carcassonne", name = "GameReader", frozen)]
struct PyReader(Mutex<Reader<'static>>);

#[pymethods]
impl PyReader {
    fn __iter__(slf: PyRef<'_, Self>) -> PyRef<'_, Self> {
        slf
    }

    fn __next__<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        // `list(reader)` runs no bytecode, so Python itself would never look for Ctrl-C.
        py.check_signals()?;
        let next = py.detach(|| self.0.lock().ok().map(|mut reader| reader.next()));
        let next = next.ok_or_else(|| PyRuntimeError::new_err("the reader has broken down"))?;
        next.map(|record| Held::Game(Box::new(record.or_raise()?)).into_object(py)).transpose()
    }
}

/// Go through the games of a file in any format, holding one in memory at a time.
#[pyfunction]
#[pyo3(signature = (path, *, lenient = false))]
fn read_games(py: Python<'_>, path: PathBuf, lenient: bool) -> PyResult<PyReader> {
    let reader = py.detach(|| Reader::open(path)).or_raise()?;
    Ok(PyReader(Mutex::new(as_asked(reader, lenient))))
}

/// Write a game, or any iterable of games, to a file: whole or not at all.
///
/// The `format` is `json`, `jsonl` or `notation`. By default `.jsonl` and `.txt` name the last two and
/// anything else is JSON. A name that ends in `.gz` is gzipped.
#[pyfunction]
#[pyo3(signature = (games, path, *, format = None))]
pub fn save(games: &Object<'_>, path: PathBuf, format: Option<&str>) -> PyResult<()> {
    let py = games.py();
    let format = format.map_or(Ok(Format::of_path(&path)), str::parse).or_raise()?;
    let games = match games.cast::<PyGame>() {
        Ok(game) => (game,).into_pyobject(py)?.try_iter()?,
        Err(_) => {
            games.try_iter().map_err(|_| wrong_type(games, "a Game or an iterable of them"))?
        }
    };
    let failed = |error| os_error(&error, &path);
    let mut writer = py.detach(|| Writer::create_as(&path, format)).map_err(failed)?;
    for game in games {
        let record = Record::from_py(&game?)?;
        py.detach(|| writer.write(&record)).map_err(failed)?;
        py.check_signals()?;
    }
    py.detach(|| writer.finish()).map_err(failed)
}

/// Read a file of tile definitions, one a line, for the `tiles` option.
#[pyfunction]
fn load_tiles(path: PathBuf) -> PyResult<Core<Vec<Tile>>> {
    Tile::parse_list(&carcassonne_record::read_text(path).or_raise()?).or_raise().map(Core)
}

pub fn score_sheet<'py>(py: Python<'py>, record: &Record) -> PyResult<Object<'py>> {
    let sheet = record.score_sheet();
    let rows = sheet.rows();
    let lines = [Row::COLUMNS.join(",")].into_iter().chain(rows.iter().map(Row::to_csv));
    let csv: String = lines.map(|line| line + "\n").collect();
    public(py, "ScoreSheet")?.call1((plain(py, &rows)?, sheet.to_string(), csv))
}

impl ToPy for Difference {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let Self { turn, line, what, recorded, computed, .. } = self;
        instance(py, "Difference", fields![turn, line, what, recorded, computed])
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyReader>()?;
    module.add_function(wrap_pyfunction!(load, module)?)?;
    module.add_function(wrap_pyfunction!(loads, module)?)?;
    module.add_function(wrap_pyfunction!(load_tiles, module)?)?;
    module.add_function(wrap_pyfunction!(read_games, module)?)?;
    module.add_function(wrap_pyfunction!(save, module)?)
}
