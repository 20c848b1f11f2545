//! `Feature`.

use std::sync::Arc;

use carcassonne::{
    Cell, Feature, FeatureKind, Goods, Location, Piece, PlayerSet, Side, Spot, State,
};
use carcassonne_render::{View, position_svg};
use pyo3::prelude::*;

use crate::arguments::wrong_type;
use crate::convert::{Core, FromPy, Object, ToPy, dict};
use crate::events::with_counts;

/// A whole road, city, monastery, garden or field, as it was when it was asked for.
///
/// Features are equal if they are the same feature of equal positions.
#[pyclass(module = "carcassonne", name = "Feature", frozen)]
pub struct PyFeature {
    state: Arc<State>,
    location: Location,
}

impl PyFeature {
    /// Features of one state, which share one copy of it.
    pub fn all<'a>(state: &State, features: impl IntoIterator<Item = Feature<'a>>) -> Vec<Self> {
        Self::sharing(&Arc::new(state.clone()), features)
    }

    fn sharing<'a>(state: &Arc<State>, all: impl IntoIterator<Item = Feature<'a>>) -> Vec<Self> {
        all.into_iter().map(|f| Self { state: state.clone(), location: f.location() }).collect()
    }

    fn view(&self) -> Feature<'_> {
        self.state.feature(self.location).expect("the location was taken from this state")
    }
}

#[pymethods]
impl PyFeature {
    /// Tells the features of one game apart. It stays as the feature grows, and when features
    /// merge the oldest id stays.
    #[getter]
    fn id(&self) -> usize {
        self.view().id().index()
    }

    /// What it is.
    #[getter]
    fn kind(&self) -> Core<FeatureKind> {
        Core(self.view().kind())
    }

    /// Its oldest segment.
    #[getter]
    fn location(&self) -> Core<Location> {
        Core(self.location)
    }

    /// Its segments as they lie, each with its cell, in no particular order.
    #[getter]
    fn segments(&self) -> Vec<(Core<Cell>, Core<carcassonne::Segment>)> {
        self.view().segments().map(|(cell, segment)| (Core(cell), Core(segment))).collect()
    }

    /// The cells of the tiles that it lies on, once each, by y and then x.
    #[getter]
    fn cells(&self) -> Core<Vec<Cell>> {
        Core(self.view().cells())
    }

    /// How many tiles it lies on.
    #[getter]
    fn tile_count(&self) -> usize {
        self.view().tile_count()
    }

    /// How many shields it has.
    #[getter]
    fn shields(&self) -> usize {
        self.view().shields()
    }

    /// How many marks of each trade good it has.
    #[getter]
    fn goods<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        dict(py, Goods::ALL.iter().map(|&goods| (goods, self.view().goods(goods))))
    }

    /// Each side of a tile at which it meets an empty cell, in no particular order.
    #[getter]
    fn open_sides(&self) -> Vec<(Core<Cell>, Core<Side>)> {
        self.view().open_sides().map(|(cell, side)| (Core(cell), Core(side))).collect()
    }

    /// How many open sides it has, or for a monastery or garden how many empty cells around it.
    #[getter]
    fn open_edges(&self) -> usize {
        self.view().open_edges()
    }

    /// The empty cells into which it can grow, or that a monastery or garden waits for.
    #[getter]
    fn gaps(&self) -> Core<Vec<Cell>> {
        Core(self.view().gaps())
    }

    /// Whether it is complete. A field never is.
    #[getter]
    fn is_complete(&self) -> bool {
        self.view().is_complete()
    }

    /// Whether it is a city that has become a castle.
    #[getter]
    fn is_castle(&self) -> bool {
        self.view().is_castle()
    }

    /// The players whose barns stand on a field.
    #[getter]
    fn barns(&self) -> Core<PlayerSet> {
        Core(self.view().barns())
    }

    /// Whether any figure but a barn or a shepherd stands on it.
    #[getter]
    fn is_claimed(&self) -> bool {
        self.view().is_claimed()
    }

    /// Those figures, in the order in which they were placed.
    #[getter]
    fn pieces(&self) -> Core<Vec<Piece>> {
        Core(self.view().pieces())
    }

    /// What each player's figures on it count for in the majority.
    #[getter]
    fn strengths(&self) -> Vec<usize> {
        self.state.rules().players().map(|player| self.view().strength(player)).collect()
    }

    /// The players who have or share the majority.
    #[getter]
    fn owners(&self) -> Core<PlayerSet> {
        Core(self.view().owners())
    }

    /// For a field the cities that it borders, complete or not, and for a city the fields.
    #[getter]
    fn bordering(&self) -> Vec<Self> {
        Self::sharing(&self.state, self.view().bordering())
    }

    /// The counts that its worth comes from, under the names that `Scored` gives them.
    #[getter]
    fn basis<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        with_counts(self.view().basis(), |counts| dict(py, counts.iter().copied()))
    }

    /// The points that it gives its owners as it stands: in full if it is complete, and else as
    /// in final scoring. A field is valued with no pig.
    #[getter]
    fn worth(&self) -> u32 {
        self.view().worth()
    }

    /// The points for a road or city of its present size if it were complete, or for a
    /// surrounded monastery or garden. For a field, `worth`.
    #[getter]
    fn worth_if_completed(&self) -> u32 {
        self.view().worth_if_completed()
    }

    fn _repr_svg_(&self) -> String {
        let view = View::default().panel(false).last_move(false).highlight(Some(self.location));
        position_svg(&self.state, &view)
    }

    fn __eq__(&self, other: &Self) -> bool {
        // Which segment is the oldest depends on how the position was reached.
        (Arc::ptr_eq(&self.state, &other.state) || self.state == other.state)
            && self.state.feature(other.location) == Some(self.view())
    }

    fn __hash__(&self) -> u64 {
        let first = self.view().segments().map(|(cell, segment)| (cell, segment.spot())).min();
        crate::values::hash_of(&first)
    }

    fn __repr__(&self) -> String {
        let (feature, location) = (self.view(), self.location);
        let (basis, worth) = (feature.basis(), feature.worth());
        let owners = feature.owners().iter().map(|player| format!(", {player}"));
        format!("<Feature {location}: {basis}, worth {worth}{}>", owners.collect::<String>())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, Core<Location>)> {
        let state = self.state.to_py(py)?;
        Ok((state.getattr("feature_at")?, Core(self.location)))
    }
}

impl FromPy for Location {
    fn from_py(object: &Object<'_>) -> PyResult<Self> {
        if let Ok(feature) = object.cast::<PyFeature>() {
            return Ok(feature.get().location);
        }
        let pair: Result<(Object<'_>, Object<'_>), _> = object.extract();
        let (cell, spot) = pair.map_err(|_| wrong_type(object, "a Feature or (cell, spot)"))?;
        Ok(Self { cell: Cell::from_py(&cell)?, spot: Spot::from_py(&spot)? })
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyFeature>()
}
