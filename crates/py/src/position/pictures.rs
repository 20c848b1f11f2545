//! Pictures of a position.

use carcassonne::{Location, State};
use carcassonne_render::{location_at, position_svg, position_text};
use pyo3::prelude::*;

use super::{PyPosition, Seen};
use crate::arguments::Keywords;
use crate::convert::{FromPy, Object};
use crate::pictures::view_of;
use crate::values::svg;

#[pymethods]
impl PyPosition {
    /// Draw the position. `ViewOptions` lists the options. The same position, reached the same
    /// way, gives the same text.
    #[pyo3(signature = (**options))]
    fn to_svg<'py>(
        slf: &Bound<'py, Self>,
        options: Option<&Keywords<'_>>,
    ) -> PyResult<Object<'py>> {
        let usual = slf.get().read()?.view();
        let view = view_of(usual, options)?;
        svg(slf.py(), position_svg(&State::from_py(slf)?, &view))
    }

    /// Draw the position as `to_svg` does, and return the bytes of a PNG file.
    #[pyo3(signature = (scale = 1.0, **options))]
    fn to_png<'py>(
        slf: &Bound<'py, Self>,
        scale: f64,
        options: Option<&Keywords<'_>>,
    ) -> PyResult<Object<'py>> {
        Self::to_svg(slf, options)?.call_method1("to_png", (scale,))
    }

    /// Draw the position in characters, with a terminal's colours if asked.
    #[pyo3(signature = (*, colour = false, **options))]
    fn to_text(
        slf: &Bound<'_, Self>,
        colour: bool,
        options: Option<&Keywords<'_>>,
    ) -> PyResult<String> {
        let usual = slf.get().read()?.view();
        let view = view_of(usual, options)?;
        Ok(position_text(&State::from_py(slf)?, &view, colour))
    }

    /// The segment that a point `(x, y)` of the table lies in, if any. The cell `(x, y)` reaches
    /// from `(100 * x, 100 * y)` for 100 units each way, as in the picture.
    fn location_at(&self, point: [f64; 2]) -> Seen<Option<Location>> {
        self.look(|state| location_at(state, point.into()))
    }

    fn _repr_svg_(slf: &Bound<'_, Self>) -> PyResult<String> {
        Self::to_svg(slf, None)?.extract()
    }
}
