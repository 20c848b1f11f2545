//! Reading and writing files of games.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use carcassonne::Tile;
use carcassonne_record::{Difference, Reader, Record, printable};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::arguments::wrong_type;
use crate::convert::{Core, FromPy, Object, ToPy, fields, instance};
use crate::errors::{OrRaise, exception};
use crate::files;
use crate::game::PyGame;

fn as_asked(reader: Reader<'_>, lenient: bool) -> Reader<'_> {
    if lenient { reader.lenient() } else { reader }
}

fn one<'py>(
    py: Python<'py>,
    reader: Reader<'_>,
    source: Option<&Path>,
    game: Option<Core<usize>>,
    lenient: bool,
) -> PyResult<Object<'py>> {
    let mut reader = as_asked(reader, lenient);
    let record = py.detach(|| match game {
        Some(number) => reader.game(number.0),
        None => reader.only(),
    });
    let record = record.or_raise()?;
    warn_of(py, &record, source)?;
    PyGame::object(py, record, source)
}

/// Tells of all that the reader passed over or had to guess.
fn warn_of(py: Python<'_>, record: &Record, source: Option<&Path>) -> PyResult<()> {
    let file = source.map(|path| path.display().to_string());
    for warning in record.warnings() {
        let message = match &file {
            Some(file) => format!("{}: {warning}", printable(file)),
            None => warning.to_string(),
        };
        let facts = fields![reason = warning.kind.code(), file, line = warning.line];
        let warning = exception("RecordWarning", &message, facts).into_value(py);
        py.import("warnings")?.call_method1("warn", (warning,))?;
    }
    Ok(())
}

/// The reader of a file, or of a link that is given in its place, and the file if it is one.
fn open(py: Python<'_>, path: PathBuf) -> PyResult<(Reader<'static>, Option<PathBuf>)> {
    let reader = py.detach(|| Reader::from_argument(&path)).or_raise()?;
    Ok((reader, Some(path).filter(|path| path.exists())))
}

/// Read a game from a file in any format that the engine knows, or from a CarcassonneLab link or a
/// position's line, checking every move.
///
/// Whatever is passed over or guessed gives a `RecordWarning`.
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
    let (reader, source) = open(py, path)?;
    one(py, reader, source.as_deref(), game, lenient)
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
    one(content.py(), Reader::new(bytes), None, game, lenient)
}

/// The games of a file, one at a time. It comes from `read_games`.
///
/// A bad game raises `RecordError`, and the next call of `next` goes on after it.
#[pyclass(module = "carcassonne", name = "GameReader", frozen)]
struct PyReader {
    reader: Mutex<Reader<'static>>,
    source: Option<PathBuf>,
}

#[pymethods]
impl PyReader {
    fn __iter__(slf: PyRef<'_, Self>) -> PyRef<'_, Self> {
        slf
    }

    fn __next__<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        // `list(reader)` runs no bytecode, so Python itself would never look for Ctrl-C.
        py.check_signals()?;
        let next = py.detach(|| self.reader.lock().ok().map(|mut reader| reader.next()));
        let next = next.ok_or_else(|| PyRuntimeError::new_err("the reader has broken down"))?;
        let Some(record) = next.transpose().or_raise()? else { return Ok(None) };
        warn_of(py, &record, self.source.as_deref())?;
        PyGame::object(py, record, self.source.as_deref()).map(Some)
    }
}

/// Go through the games of a file in any format, holding one in memory at a time.
#[pyfunction]
#[pyo3(signature = (path, *, lenient = false))]
fn read_games(py: Python<'_>, path: PathBuf, lenient: bool) -> PyResult<PyReader> {
    let (reader, source) = open(py, path)?;
    Ok(PyReader { reader: Mutex::new(as_asked(reader, lenient)), source })
}

/// Write a game, or any iterable of games, to a file: whole or not at all.
///
/// The `format` is `json`, `jsonl` or `notation`. By default `.jsonl` and `.txt` name the last two and
/// anything else is JSON, but the name of another kind of file, such as `.csv`, is refused. A name that ends in `.gz` is gzipped.
#[pyfunction]
#[pyo3(signature = (games, path, *, format = None))]
fn save(games: &Object<'_>, path: PathBuf, format: Option<&str>) -> PyResult<()> {
    if let Ok(game) = games.cast::<PyGame>() {
        return PyGame::save(game, path, format);
    }
    let each = games.try_iter().map_err(|_| wrong_type(games, "a Game or an iterable of them"))?;
    files::write_games(games.py(), each.map(|game| Record::from_py(&game?)), &path, format)
}

/// Read a file of tile definitions, one a line, for the `tiles` option.
#[pyfunction]
fn load_tiles(path: PathBuf) -> PyResult<Core<Vec<Tile>>> {
    Tile::parse_list(&carcassonne_record::read_text(path).or_raise()?).or_raise().map(Core)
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
