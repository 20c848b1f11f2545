//! How the engine's values cross into Python and back.

use std::str::FromStr;

use carcassonne::{Cell, ParseError, Player, PlayerSet, Rotation, Spot, TileKind};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString, PyTuple};

use crate::errors::OrRaise;

pub type Object<'py> = Bound<'py, PyAny>;

/// No list that the engine takes is longer, so an endless iterator is refused too.
const MAX_ITEMS: usize = 100_000;

/// A value of the engine as an argument or a result of a Python function.
pub struct Core<T>(pub T);

pub trait FromPy: Sized {
    fn from_py(object: &Object<'_>) -> PyResult<Self>;
}

pub trait ToPy {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>>;
}

impl<'py, T: FromPy> FromPyObject<'_, 'py> for Core<T> {
    type Error = PyErr;

    #[inline]
    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        T::from_py(&object).map(Self)
    }
}

impl<'py, T: ToPy> IntoPyObject<'py> for Core<T> {
    type Target = PyAny;
    type Output = Object<'py>;
    type Error = PyErr;

    #[inline]
    fn into_pyobject(self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.0.to_py(py)
    }
}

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
pub fn whole<'py, T>(object: &Object<'py>, what: &str) -> PyResult<T>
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
        Some(seed) => whole(seed, "a seed (0 to 2**64 - 1)"),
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

/// Dicts, lists, strings and numbers, as the value is written in JSON.
pub fn plain<'py>(py: Python<'py>, value: &impl serde::Serialize) -> PyResult<Object<'py>> {
    py.import("json")?.call_method1("loads", (serde_json::to_string(value).or_raise()?,))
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
        whole(object, "a count")
    }
}

impl FromPy for bool {
    fn from_py(object: &Object<'_>) -> PyResult<Self> {
        object.extract().map_err(|_| wrong_type(object, "True or False"))
    }
}

impl FromPy for Player {
    fn from_py(object: &Object<'_>) -> PyResult<Self> {
        whole(object, "a player").map(Self::new)
    }
}

impl FromPy for Rotation {
    fn from_py(object: &Object<'_>) -> PyResult<Self> {
        Self::from_degrees(whole(object, "a rotation")?).or_raise()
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
                let coordinate = |index| whole(&item(index)?, "a coordinate");
                Ok(Self::new(coordinate(0)?, coordinate(1)?))
            }
            Ok(length) => {
                Err(PyValueError::new_err(format!("expected {EXPECTED}, not {length} items")))
            }
            Err(_) => Err(wrong_type(object, EXPECTED)),
        }
    }
}

/// Implements [`ToPy`] by way of a value that PyO3 converts.
macro_rules! to_py_as {
    ($($type:ty: $this:ident => $value:expr,)+) => {$(
        impl ToPy for $type {
            #[inline]
            fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
                let $this = self;
                $value.into_bound_py_any(py)
            }
        }
    )+};
}

to_py_as! {
    bool: flag => flag,
    u8: count => count,
    u16: count => count,
    u32: count => count,
    u64: count => count,
    usize: count => count,
    f64: number => number,
    str: text => text,
    String: text => text,
    Player: player => player.index(),
    Rotation: rotation => rotation.degrees(),
    Spot: spot => spot.to_string(),
    TileKind: kind => kind.as_str(),
}

impl ToPy for PlayerSet {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        tuple(py, self.iter())
    }
}

impl<T: ToPy + ?Sized> ToPy for &T {
    #[inline]
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        (**self).to_py(py)
    }
}

impl<T: ToPy> ToPy for Option<T> {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.as_ref().map_or_else(|| Ok(py.None().into_bound(py)), |value| value.to_py(py))
    }
}

impl<T: ToPy> ToPy for [T] {
    #[inline]
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        Ok(PyList::new(py, self.iter().map(Core))?.into_any())
    }
}

impl<T: ToPy> ToPy for Vec<T> {
    #[inline]
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.as_slice().to_py(py)
    }
}

pub fn tuple(py: Python<'_>, items: impl IntoIterator<Item: ToPy>) -> PyResult<Object<'_>> {
    let items: Vec<_> = items.into_iter().map(Core).collect();
    Ok(PyTuple::new(py, items)?.into_any())
}

pub fn dict<K: ToPy, V: ToPy>(
    py: Python<'_>,
    entries: impl IntoIterator<Item = (K, V)>,
) -> PyResult<Object<'_>> {
    let dict = PyDict::new(py);
    for (key, value) in entries {
        dict.set_item(Core(key), Core(value))?;
    }
    Ok(dict.into_any())
}

/// Keyword arguments or attributes by name.
pub type Fields<'a> = &'a [(&'a str, &'a dyn ToPy)];

/// `fields![tile, cell = placement.cell]` is the [`Fields`] `tile` and `cell`.
macro_rules! fields {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($($name:ident $(= $value:expr)?),* $(,)?) => {
        &[$((
            stringify!($name),
            &$crate::convert::fields!(@value $name $($value)?) as &dyn $crate::convert::ToPy,
        )),*]
    };
}

pub(crate) use fields;

impl ToPy for Object<'_> {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        Ok(self.clone().unbind().into_bound(py))
    }
}

/// One of the package's public classes or functions.
pub fn public<'py>(py: Python<'py>, name: &str) -> PyResult<Object<'py>> {
    static PACKAGE: pyo3::sync::PyOnceLock<Py<PyModule>> = pyo3::sync::PyOnceLock::new();
    let package = PACKAGE.get_or_try_init(py, || py.import("carcassonne").map(Bound::unbind))?;
    name.split('.').try_fold(package.bind(py).clone().into_any(), |it, part| it.getattr(part))
}

/// An instance of one of the package's data classes.
pub fn instance<'py>(py: Python<'py>, class: &str, fields: Fields<'_>) -> PyResult<Object<'py>> {
    public(py, class)?.call((), Some(dict(py, fields.iter().copied())?.cast()?))
}
