//! Writing files, and the checks that keep an output from destroying an input.

use std::path::Path;

use carcassonne::Tile;
use carcassonne_record::{Format, Reader, Record, Writer, printable, read_text};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::convert::fields;
use crate::errors::{OrRaise, exception, os_error};

/// Writes games to a file, whole or not at all.
pub fn write_games(
    py: Python<'_>,
    games: impl IntoIterator<Item = PyResult<Record>>,
    path: &Path,
    format: Option<&str>,
) -> PyResult<()> {
    let format = match format {
        Some(name) => name.parse().or_raise()?,
        None => Format::for_writing(path).map_err(|e| PyValueError::new_err(e.to_string()))?,
    };
    let failed = |error| os_error(&error, path);
    let mut writer = py.detach(|| Writer::create_as(path, format)).map_err(failed)?;
    for record in games {
        let record = record?;
        py.detach(|| writer.write(&record)).map_err(failed)?;
        py.check_signals()?;
    }
    py.detach(|| writer.finish()).map_err(failed)
}

/// Refuses to put one game in the place of the file of several that it was read from.
pub fn check_spares_other_games(py: Python<'_>, source: &Path, path: &Path) -> PyResult<()> {
    let same_file = py.import("os.path")?.call_method1("samefile", (source, path));
    // That raises if either file is not there. A pipe must not be read twice.
    let same_file = same_file.and_then(|same| same.is_truthy()).unwrap_or(false) && path.is_file();
    if same_file && py.detach(|| Reader::open(path).is_ok_and(|mut games| games.nth(1).is_some())) {
        return Err(refusal(path, "this game came from it, and its other games would be lost"));
    }
    Ok(())
}

/// Refuses a picture the place of a file from which games or tiles can be read.
pub fn check_holds_no_input(py: Python<'_>, path: &Path) -> PyResult<()> {
    let played = |record: Record| !record.game.turns().is_empty();
    let games = || Reader::open(path).ok().and_then(|games| games.lenient().next()?.ok());
    let tiles = || Tile::parse_list(&read_text(path).ok()?).ok().filter(|tiles| !tiles.is_empty());
    if py.detach(|| path.is_file() && (games().is_some_and(played) || tiles().is_some())) {
        return Err(refusal(path, "it holds games or tiles, which a picture would destroy"));
    }
    Ok(())
}

fn refusal(path: &Path, why: &str) -> PyErr {
    let file = path.display().to_string();
    let message = format!("cannot write {}: {why}; use another name", printable(&file));
    exception("RecordError", &message, fields![reason = "would-destroy-input", file])
}
