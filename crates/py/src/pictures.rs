//! The renderer's pictures, and the keyword options that choose what they show.

use std::num::NonZeroU16;
use std::path::PathBuf;

use carcassonne::Tile;
use carcassonne_bots::Answer;
use carcassonne_render::{Suggestion, View};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyMapping, PyString};

use crate::arguments::{Keywords, Names, checked_int, items, wrong_type};
use crate::convert::{FromPy, Object};
use crate::errors::os_error;
use crate::files::check_holds_no_input;
use crate::rules::PyRules;
use crate::values::svg;

/// A view with the changes of `**options`.
pub fn view_of(mut view: View, options: Option<&Keywords<'_>>) -> PyResult<View> {
    for (name, value) in options.into_iter().flatten() {
        match name.extract()? {
            "names" => view.names = Names::from_py(&value)?.0,
            "panel" => view.panel = bool::from_py(&value)?,
            "coordinates" => view.coordinates = bool::from_py(&value)?,
            "background" => view.background = bool::from_py(&value)?,
            "last_move" => view.last_move = bool::from_py(&value)?,
            "legal_cells" => view.legal_cells = bool::from_py(&value)?,
            "highlight" => view.highlight = FromPy::from_py(&value)?,
            "cell_size" => view.cell_size = checked_int::<NonZeroU16>(&value, "cell_size")?.get(),
            "advice" => view.advice = advice(&value)?,
            other => {
                return Err(PyTypeError::new_err(format!(
                    "there is no option {other:?}: the options are names, panel, coordinates, \
                     background, last_move, legal_cells, highlight, cell_size and advice"
                )));
            }
        }
    }
    Ok(view)
}

/// A list of moves and actions, or a mapping from them to their labels.
fn advice(given: &Object<'_>) -> PyResult<Vec<Suggestion>> {
    if given.is_instance_of::<PyString>() {
        return Err(wrong_type(given, "a list of moves"));
    }
    let has_labels = given.cast::<PyMapping>().is_ok();
    items(given, |answer| {
        let label: String =
            if has_labels { given.get_item(answer)?.extract()? } else { String::new() };
        Ok(Suggestion::new(Answer::from_py(answer)?.actions()).label(label))
    })
}

/// Draw tiles side by side, each with its name and its copies: the deck of some `Rules`, a list
/// of tiles, or a mapping from tiles to copies such as `Position.remaining`.
#[pyfunction]
fn tiles_svg<'py>(tiles: &Object<'py>) -> PyResult<Object<'py>> {
    let counted: Vec<(Tile, usize)> = if let Ok(rules) = tiles.cast::<PyRules>() {
        let rules = &rules.get().0;
        let design = |(kind, copies)| Some((rules.tile(kind)?.clone(), copies));
        rules.deck().filter_map(design).collect()
    } else if tiles.cast::<PyMapping>().is_ok() {
        items(tiles, |tile| Ok((Tile::from_py(tile)?, usize::from_py(&tiles.get_item(tile)?)?)))?
    } else {
        Vec::from_py(tiles)?.into_iter().map(|tile: Tile| (tile.clone(), tile.copies())).collect()
    };
    svg(tiles.py(), carcassonne_render::sheet_svg(counted.iter().map(|(tile, n)| (tile, *n))))
}

/// Rasterise one of the renderer's pictures.
#[pyfunction]
fn png<'py>(py: Python<'py>, svg: &str, scale: f32) -> PyResult<Bound<'py, PyBytes>> {
    let bytes = py.detach(|| carcassonne_render::png(svg, scale));
    Ok(PyBytes::new(py, &bytes.map_err(|error| PyValueError::new_err(error.to_string()))?))
}

/// Write a picture whole or not at all, and never over a file of games or tiles.
#[pyfunction]
fn write(py: Python<'_>, path: PathBuf, content: &[u8]) -> PyResult<()> {
    check_holds_no_input(py, &path)?;
    let written = py.detach(|| carcassonne_record::write_atomic(&path, content));
    written.map_err(|error| os_error(&error, path))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(tiles_svg, module)?)?;
    module.add_function(wrap_pyfunction!(png, module)?)?;
    module.add_function(wrap_pyfunction!(write, module)?)
}
