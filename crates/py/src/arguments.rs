//! Python's arguments as the engine's values, with errors that say what was expected.

use std::str::FromStr;

use carcassonne::{Cell, ParseError, Player, Rotation, Spot};
use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::convert::{FromPy, Object};
use crate::errors::OrRaise;

pub type Keywords<'py> = Bound<'py, PyDict>;

/// No list that the engine takes is longer, so an endless iterator is refused too.
const MAX_ITEMS: usize = 100_000;

/// The `TypeError` for an object that is not what was `expected`, such as "a cell (x, y)".
pub fn wrong_type(object: &Object<'_>, expected: &str) -> PyErr {
    match object.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("expected {expected}, not {name}")),
        Err(error) => error,
    }
}

/// Reads a string with the engine's own parser.
pub fn parsed<T: FromStr<Err = ParseError>>(object: &Object<'_>, expected: &str) -> PyResult<T> {
    let text = object.cast::<PyString>().map_err(|_| wrong_type(object, expected))?;
    text.to_cow()?.parse().or_raise()
}

/// An integer that fits `T`. A larger one is a `ValueError` that says `what` it was meant to be.
pub fn checked_int<'py, T>(object: &Object<'py>, what: &str) -> PyResult<T>
where
    T: for<'a> FromPyObject<'a, 'py, Error = PyErr>,
{
    object.extract().map_err(|error: PyErr| {
        let py = object.py();
        if error.is_instance_of::<PyOverflowError>(py) || error.is_instance_of::<PyValueError>(py) {
            let number = object.extract::<i128>().map_or("that number".into(), |n| n.to_string());
            PyValueError::new_err(format!("{number} is out of range for {what}"))
        } else if error.is_instance_of::<PyTypeError>(py) {
            wrong_type(object, &format!("an integer for {what}"))
        } else {
            error
        }
    })
}

/// The seed that was given, or one from Python's `random`, which is safe across a fork and obeys
/// `random.seed`.
pub fn seed_or_random(py: Python<'_>, seed: Option<&Object<'_>>) -> PyResult<u64> {
    match seed {
        Some(seed) => checked_int(seed, "a seed (0 to 2**64 - 1)"),
        None => py.import("random")?.call_method1("getrandbits", (64,))?.extract(),
    }
}

/// The items of any iterable.
pub fn items<T>(
    object: &Object<'_>,
    read: impl Fn(&Object<'_>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    let mut items = Vec::new();
    for item in object.try_iter()? {
        if items.len() == MAX_ITEMS {
            return Err(PyValueError::new_err(format!("expected at most {MAX_ITEMS} items")));
        }
        items.push(read(&item?)?);
    }
    Ok(items)
}

/// A list of words: an iterable, or one string with commas or spaces between them, or None.
impl<T: FromPy> FromPy for Vec<T> {
    fn from_py(object: &Object<'_>) -> PyResult<Self> {
        if object.is_none() {
            return Ok(Self::new());
        }
        if object.is_instance_of::<PyString>() {
            let words = object.call_method1("replace", (",", " "))?.call_method0("split")?;
            return items(&words, T::from_py);
        }
        items(object, T::from_py)
    }
}

/// Players' names by seat.
pub struct Names(pub Vec<String>);

impl FromPy for Names {
    fn from_py(object: &Object<'_>) -> PyResult<Self> {
        if object.is_instance_of::<PyString>() {
            return Err(wrong_type(object, "a list of names"));
        }
        items(object, |name| name.extract()).map(Self)
    }
}

impl<T: FromPy> FromPy for Option<T> {
    fn from_py(object: &Object<'_>) -> PyResult<Self> {
        if object.is_none() { Ok(None) } else { T::from_py(object).map(Some) }
    }
}

impl FromPy for usize {
    fn from_py(object: &Object<'_>) -> PyResult<Self> {
        checked_int(object, "a count")
    }
}

impl FromPy for bool {
    fn from_py(object: &Object<'_>) -> PyResult<Self> {
        object.extract().map_err(|_| wrong_type(object, "True or False"))
    }
}

impl FromPy for Player {
    fn from_py(object: &Object<'_>) -> PyResult<Self> {
        checked_int(object, "a player").map(Self::new)
    }
}

impl FromPy for Rotation {
    fn from_py(object: &Object<'_>) -> PyResult<Self> {
        Self::from_degrees(checked_int(object, "a rotation")?).or_raise()
    }
}

impl FromPy for Spot {
    fn from_py(object: &Object<'_>) -> PyResult<Self> {
        parsed(object, "a spot such as 'city:N'")
    }
}

impl FromPy for Cell {
    fn from_py(object: &Object<'_>) -> PyResult<Self> {
        const EXPECTED: &str = "a cell (x, y)";
        if object.is_instance_of::<PyString>() {
            return parsed(object, EXPECTED);
        }
        match object.len() {
            Ok(2) => {
                let item = |index| object.get_item(index).map_err(|_| wrong_type(object, EXPECTED));
                let coordinate = |index| checked_int(&item(index)?, "a coordinate");
                Ok(Self::new(coordinate(0)?, coordinate(1)?))
            }
            Ok(length) => {
                Err(PyValueError::new_err(format!("expected {EXPECTED}, not {length} items")))
            }
            Err(_) => Err(wrong_type(object, EXPECTED)),
        }
    }
}
