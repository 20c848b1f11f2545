//! The arguments of `State.from_board`.

use carcassonne::{
    Axis, Cell, Figure, Goods, Holdings, Location, Piece, Placement, Player, Rotation, Setup, Spot,
    TileKind,
};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyMapping, PyString};

use crate::arguments::{checked_int, items, wrong_type};
use crate::convert::{FromPy, Object, package_attr};

/// Reads each item of a list. An error's message gets the item's number, from 1, as the engine's
/// own errors have it.
pub fn numbered<T>(
    list: &Object<'_>,
    noun: &str,
    read: fn(&Object<'_>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    if list.is_instance_of::<PyString>() {
        return Err(wrong_type(list, &format!("a list of {noun}s")));
    }
    let number = std::cell::Cell::new(0);
    items(list, |item| {
        number.set(number.get() + 1);
        read(item).or_else(|error| {
            let exception = error.value(list.py());
            exception.setattr("args", (format!("{noun} {}: {exception}", number.get()),))?;
            Err(error)
        })
    })
}

fn parts<'py>(object: &Object<'py>, expected: &str) -> PyResult<Vec<Object<'py>>> {
    object.extract().map_err(|_| wrong_type(object, expected))
}

fn wrong_length(parts: &[Object<'_>], expected: &str) -> PyErr {
    PyValueError::new_err(format!("expected {expected}, not {} items", parts.len()))
}

fn cell(x: &Object<'_>, y: &Object<'_>) -> PyResult<Cell> {
    Ok(Cell::new(checked_int(x, "a coordinate")?, checked_int(y, "a coordinate")?))
}

fn attribute<T: FromPy>(object: &Object<'_>, name: &str) -> PyResult<T> {
    T::from_py(&object.getattr(name)?)
}

/// A tuple, or a `PlacedTile` with any bridge that it has.
pub fn tile(object: &Object<'_>) -> PyResult<(TileKind, Placement, Option<Axis>)> {
    const EXPECTED: &str = "(tile, x, y, rotation)";
    if object.is_instance(&package_attr(object.py(), "PlacedTile")?)? {
        let placement =
            Placement::new(attribute::<Cell>(object, "cell")?, attribute(object, "rotation")?);
        return Ok((attribute(object, "tile")?, placement, attribute(object, "bridge")?));
    }
    match &parts(object, EXPECTED)?[..] {
        [tile, x, y, rotation] => Ok((
            TileKind::from_py(tile)?,
            Placement::new(cell(x, y)?, Rotation::from_py(rotation)?),
            None,
        )),
        other => Err(wrong_length(other, EXPECTED)),
    }
}

/// A tuple or a `Piece`.
pub fn figure(object: &Object<'_>) -> PyResult<Piece> {
    const EXPECTED: &str = "(player, x, y, spot) or (player, x, y, spot, figure)";
    if object.is_instance(&package_attr(object.py(), "Piece")?)? {
        let location =
            Location { cell: attribute(object, "cell")?, spot: attribute(object, "spot")? };
        return Ok(Piece::new(
            attribute(object, "player")?,
            attribute(object, "figure")?,
            location,
        ));
    }
    match &parts(object, EXPECTED)?[..] {
        [player, x, y, spot, figure @ ..] if figure.len() <= 1 => {
            let figure = figure.first().map_or(Ok(Figure::Follower), Figure::from_py)?;
            let location = Location { cell: cell(x, y)?, spot: Spot::from_py(spot)? };
            Ok(Piece::new(Player::from_py(player)?, figure, location))
        }
        other => Err(wrong_length(other, EXPECTED)),
    }
}

pub fn goods(object: &Object<'_>) -> PyResult<Vec<(Goods, Vec<u16>)>> {
    let given = object
        .cast::<PyMapping>()
        .map_err(|_| wrong_type(object, "a dict such as {'wine': [1, 0]}"))?;
    let mut all = items(given, |goods| {
        let tokens = items(&given.get_item(goods)?, |count| checked_int(count, "tokens"))?;
        Ok((Goods::from_py(goods)?, tokens))
    })?;
    // `Position.goods` lists them all, also in a game that has none.
    all.retain(|(_, tokens): &(_, Vec<u16>)| tokens.iter().any(|&count| count > 0));
    Ok(all)
}

/// The entries of a dict like the example.
pub fn by_cell<T>(
    object: &Object<'_>,
    example: &str,
    read: impl Fn(&Object<'_>) -> PyResult<T>,
) -> PyResult<Vec<(Cell, T)>> {
    let refusal = |_| wrong_type(object, &format!("a dict such as {example}"));
    let given = object.cast::<PyMapping>().map_err(refusal)?;
    items(given, |cell| Ok((Cell::from_py(cell)?, read(&given.get_item(cell)?)?)))
}

pub fn holdings(object: &Object<'_>) -> PyResult<Holdings> {
    if !object.is_instance(&package_attr(object.py(), "Holdings")?)? {
        return Err(wrong_type(object, "Holdings"));
    }
    let count = |name| checked_int(&object.getattr(name)?, name);
    let prisoner = |pair: &Object<'_>| match &parts(pair, "(owner, figure)")?[..] {
        [owner, figure] => Ok((Player::from_py(owner)?, Figure::from_py(figure)?)),
        other => Err(wrong_length(other, "(owner, figure)")),
    };
    let mut holdings = Holdings::default()
        .abbey(attribute(object, "abbey")?)
        .floors(count("floors")?)
        .bridges(count("bridges")?)
        .castles(count("castles")?)
        .prisoners(items(&object.getattr("prisoners")?, prisoner)?)
        .sheep(items(&object.getattr("sheep")?, |token| checked_int(token, "sheep"))?);
    (holdings.titles, holdings.tile) = (attribute(object, "titles")?, attribute(object, "tile")?);
    Ok(holdings)
}

/// Her cell, or the follower that she is beside as `figure` reads it.
pub fn place_fairy(setup: Setup, object: &Object<'_>) -> PyResult<Setup> {
    Ok(match object.len() {
        Ok(2) => setup.fairy(Cell::from_py(object)?),
        _ => setup.fairy_follower(figure(object)?.location),
    })
}
