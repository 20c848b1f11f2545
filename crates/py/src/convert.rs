//! How the engine's values cross into Python and back.

use carcassonne::{Player, PlayerSet, Rotation, Spot, TileKind};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyTuple};

pub type Object<'py> = Bound<'py, PyAny>;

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
    i32: number => number,
    u32: count => count,
    i64: number => number,
    u64: count => count,
    usize: count => count,
    f64: number => number,
    (i32, i32): point => *point,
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
pub fn package_attr<'py>(py: Python<'py>, name: &str) -> PyResult<Object<'py>> {
    static PACKAGE: pyo3::sync::PyOnceLock<Py<PyModule>> = pyo3::sync::PyOnceLock::new();
    let package = PACKAGE.get_or_try_init(py, || py.import("carcassonne").map(Bound::unbind))?;
    name.split('.').try_fold(package.bind(py).clone().into_any(), |it, part| it.getattr(part))
}

/// An instance of one of the package's data classes.
pub fn instance<'py>(py: Python<'py>, class: &str, fields: Fields<'_>) -> PyResult<Object<'py>> {
    package_attr(py, class)?.call((), Some(dict(py, fields.iter().copied())?.cast()?))
}

/// Implements [`ToPy`] for each type as the data class of its name, with these fields. The classes'
/// path in the package comes first.
macro_rules! data_classes {
    (
        in $path:literal;
        $($type:ident($this:ident, $py:pat_param) { $($name:ident $(= $value:expr)?),+ })+
    ) => {$(
        impl ToPy for $type {
            fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
                let ($this, $py) = (self, py);
                let class = concat!($path, stringify!($type));
                $crate::convert::instance(py, class, $crate::convert::fields![
                    $($name = data_classes!(@field $this $name $($value)?)),+
                ])
            }
        }
    )+};
    (@field $this:ident $name:ident) => { $this.$name };
    (@field $this:ident $name:ident $value:expr) => { $value };
}

pub(crate) use data_classes;
