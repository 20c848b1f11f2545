//! `Tile`.

use carcassonne::{Rotation, RulesError, Segment, Spot, Terrain, Tile, TileKind};
use carcassonne_render::{Polygon, Shape};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};

use crate::arguments::{parsed, wrong_type};
use crate::convert::{Core, FromPy, Object, ToPy, fields, instance, tuple};
use crate::errors::OrRaise;
use crate::values::svg;

const UPRIGHT: Core<Rotation> = Core(Rotation::R0);

/// The design of a tile, and how many copies of it come in the box.
///
/// `Tile("D")` is a standard tile, and `Tile("keep x2: city N E S W shield")` defines a new one.
/// `str(tile)` gives the definition.
#[pyclass(module = "carcassonne", name = "Tile", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyTile(Tile);

#[pymethods]
impl PyTile {
    #[new]
    #[pyo3(signature = (text, /))]
    fn new(text: Core<Tile>) -> Self {
        Self(text.0)
    }

    /// Every standard tile, those of the expansions included.
    #[staticmethod]
    fn catalogue() -> Core<Vec<&'static Tile>> {
        Core(Tile::catalogue().collect())
    }

    /// Read definitions, one a line. Blank lines are skipped and `#` starts a comment.
    #[staticmethod]
    fn parse_list(text: &str) -> PyResult<Core<Vec<Tile>>> {
        Tile::parse_list(text).or_raise().map(Core)
    }

    /// The name by which games know the tile.
    #[getter]
    fn name(&self) -> Core<TileKind> {
        Core(self.0.kind())
    }

    /// How many copies come in the box. `Rules.deck` says how many a game uses.
    #[getter]
    fn copies(&self) -> usize {
        self.0.copies()
    }

    /// The marks of the whole tile. A shield or the princess belongs to a `Segment`.
    #[getter]
    fn marks<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        tuple(py, self.0.marks())
    }

    /// The rotations that look different from each other, smallest first.
    #[getter]
    fn rotations<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        tuple(py, self.0.rotations())
    }

    /// The smallest rotation that looks like this one. Legal actions use only these.
    fn usual_rotation(&self, rotation: Core<Rotation>) -> Core<Rotation> {
        Core(self.0.usual_rotation(rotation.0))
    }

    /// The segments as they lie at a rotation, in the order of their spots.
    #[pyo3(signature = (rotation = UPRIGHT), text_signature = "($self, rotation=0)")]
    fn segments(&self, rotation: Core<Rotation>) -> Core<Vec<Segment>> {
        Core(self.0.segments(rotation.0).to_vec())
    }

    /// The segment that a spot names at a rotation, if there is one.
    #[pyo3(signature = (spot, rotation = UPRIGHT), text_signature = "($self, spot, rotation=0)")]
    fn segment(&self, spot: Core<Spot>, rotation: Core<Rotation>) -> Core<Option<Segment>> {
        Core(self.0.segment(rotation.0, spot.0))
    }

    /// What the north, east, south and west sides show at a rotation.
    #[pyo3(signature = (rotation = UPRIGHT), text_signature = "($self, rotation=0)")]
    fn edges<'py>(&self, py: Python<'py>, rotation: Core<Rotation>) -> PyResult<Object<'py>> {
        tuple(py, self.0.edges(rotation.0))
    }

    /// The sides that the river reaches at a rotation.
    #[pyo3(signature = (rotation = UPRIGHT), text_signature = "($self, rotation=0)")]
    fn river<'py>(&self, py: Python<'py>, rotation: Core<Rotation>) -> PyResult<Object<'py>> {
        tuple(py, self.0.river(rotation.0))
    }

    /// Whether the tile, so turned, agrees with what `Position.neighbours` gives for a cell.
    #[pyo3(
        signature = (neighbours, rotation = UPRIGHT),
        text_signature = "($self, neighbours, rotation=0)"
    )]
    fn matches(
        &self,
        neighbours: Core<Vec<Option<Terrain>>>,
        rotation: Core<Rotation>,
    ) -> PyResult<bool> {
        let refusal = |_| PyValueError::new_err("expected a terrain or None for each of 4 sides");
        Ok(self.0.matches(rotation.0, neighbours.0.try_into().map_err(refusal)?))
    }

    /// Draw the tile at a rotation.
    #[pyo3(signature = (rotation = UPRIGHT), text_signature = "($self, rotation=0)")]
    fn to_svg<'py>(&self, py: Python<'py>, rotation: Core<Rotation>) -> PyResult<Object<'py>> {
        svg(py, carcassonne_render::tile_svg(&self.0, rotation.0))
    }

    /// Where each segment lies in the picture of the tile, for art of your own. A tile is 100
    /// units square, and y grows downward.
    #[pyo3(signature = (rotation = UPRIGHT), text_signature = "($self, rotation=0)")]
    fn shapes(&self, rotation: Core<Rotation>) -> Core<Vec<Shape>> {
        Core(carcassonne_render::shapes(&self.0, rotation.0))
    }

    /// The spot that a point `(x, y)` of the picture lies in, in the units of `shapes`. None on
    /// water, a hedge or a village square, and off the tile.
    #[pyo3(signature = (point, rotation = UPRIGHT), text_signature = "($self, point, rotation=0)")]
    fn spot_at(&self, point: [f64; 2], rotation: Core<Rotation>) -> Core<Option<Spot>> {
        Core(carcassonne_render::spot_at(&self.0, rotation.0, point.into()))
    }

    fn _repr_svg_(&self) -> String {
        carcassonne_render::tile_svg(&self.0, Rotation::R0)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        if Tile::standard(self.0.kind()) == Some(&self.0) {
            format!("Tile('{}')", self.0.kind())
        } else {
            format!("Tile('{}')", self.0)
        }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.0.to_string(),))
    }
}

impl FromPy for TileKind {
    fn from_py(object: &Object<'_>) -> PyResult<Self> {
        match object.cast::<PyTile>() {
            Ok(tile) => Ok(tile.get().0.kind()),
            Err(_) => parsed(object, "a Tile or its name"),
        }
    }
}

impl FromPy for Tile {
    fn from_py(object: &Object<'_>) -> PyResult<Self> {
        if let Ok(tile) = object.cast::<PyTile>() {
            return Ok(tile.get().0.clone());
        }
        let text = object.cast::<PyString>();
        let text = text.map_err(|_| wrong_type(object, "a tile's name or definition"))?.to_cow()?;
        match text.parse() {
            Ok(tile) => {
                Self::standard(tile).cloned().ok_or(RulesError::UnknownTile { tile }).or_raise()
            }
            Err(_) => text.parse().or_raise(),
        }
    }
}

/// Tiles of the user's own: the text of a file of them, one tile, or an iterable.
pub fn tile_list(object: &Object<'_>) -> PyResult<Vec<Tile>> {
    if let Ok(text) = object.cast::<PyString>() {
        Tile::parse_list(&text.to_cow()?).or_raise()
    } else if object.is_instance_of::<PyTile>() {
        Ok(vec![Tile::from_py(object)?])
    } else {
        Vec::from_py(object)
    }
}

impl ToPy for Tile {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        Ok(Bound::new(py, PyTile(self.clone()))?.into_any())
    }
}

impl ToPy for Shape {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let Self { spot, anchor, outline, polygons, .. } = self;
        instance(py, "Shape", fields![spot, anchor, outline, polygons = tuple(py, polygons)?])
    }
}

impl ToPy for Polygon {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let holes: Vec<_> =
            self.holes.iter().map(|hole| tuple(py, hole)).collect::<PyResult<_>>()?;
        instance(py, "Polygon", fields![outer = tuple(py, &self.outer)?, holes = tuple(py, holes)?])
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyTile>()
}
