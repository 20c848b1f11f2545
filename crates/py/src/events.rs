//! The engine's events as the data classes of `_events.py`.

use carcassonne::{Basis, Event, Location, Piece, Placement, Score};
use pyo3::basic::CompareOp;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyIterator, PyList, PySequence, PyType};

use crate::convert::{Fields, Object, ToPy, fields, instance};
use crate::errors::unbound;
use crate::values::conceded_by;

/// What an action caused: a read-only sequence of `Event`s that equals the list of them.
///
/// The events become Python objects only when they are looked at, so a loop that ignores them
/// pays nothing for them.
#[pyclass(module = "carcassonne", name = "Events", frozen, sequence)]
pub struct PyEvents {
    events: Vec<Event>,
    objects: PyOnceLock<Py<PyAny>>,
}

impl PyEvents {
    #[inline]
    pub fn new(events: impl Into<Vec<Event>>) -> Self {
        Self { events: events.into(), objects: PyOnceLock::new() }
    }

    fn list<'py>(&self, py: Python<'py>) -> PyResult<&Object<'py>> {
        let list = self.objects.get_or_try_init(py, || self.events.to_py(py).map(Bound::unbind))?;
        Ok(list.bind(py))
    }
}

#[pymethods]
impl PyEvents {
    fn __len__(&self) -> usize {
        self.events.len()
    }

    fn __getitem__<'py>(&self, index: &Object<'py>) -> PyResult<Object<'py>> {
        self.list(index.py())?.get_item(index)
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.list(py)?.try_iter()
    }

    fn __contains__(&self, event: &Object<'_>) -> PyResult<bool> {
        self.list(event.py())?.contains(event)
    }

    /// Where an event first comes, as `list.index` says.
    #[pyo3(signature = (value, start = 0, stop = isize::MAX, /))]
    fn index<'py>(&self, value: &Object<'py>, start: isize, stop: isize) -> PyResult<Object<'py>> {
        self.list(value.py())?.call_method1("index", (value, start, stop))
    }

    /// How often an event comes.
    #[pyo3(signature = (value, /))]
    fn count<'py>(&self, value: &Object<'py>) -> PyResult<Object<'py>> {
        self.list(value.py())?.call_method1("count", (value,))
    }

    fn __eq__<'py>(&self, other: &Object<'py>) -> PyResult<Object<'py>> {
        let py = other.py();
        self.events.to_py(py)?.rich_compare(other, CompareOp::Eq)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(self.list(py)?.repr()?.to_string())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyType>, (Object<'py>,))> {
        Ok((py.get_type::<PyList>(), (self.events.to_py(py)?,)))
    }
}

impl ToPy for Event {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let text = self.to_string();
        let make = |class, own: Fields<'_>| instance(py, class, &[own, fields![text]].concat());
        let with_piece = |class, piece, more: Fields<'_>| {
            let Piece { player, figure, location: Location { cell, spot }, .. } = piece;
            make(class, &[fields![player, figure, cell, spot], more].concat())
        };
        match *self {
            Self::Drew { player, tile } => make("Drew", fields![player, tile]),
            Self::Discarded { player, tile } => make("Discarded", fields![player, tile]),
            Self::Placed { player, tile, placement: Placement { cell, rotation } } => {
                make("Placed", fields![player, tile, cell, rotation])
            }
            Self::Claimed(piece) => with_piece("Claimed", piece, &[]),
            Self::Returned(piece) => with_piece("Returned", piece, &[]),
            Self::Scored(Score { players, points, basis, occasion, location, .. }) => {
                let kind = basis.kind();
                let score = fields![kind, points, players, occasion, location];
                with_counts(basis, |counts| make("Scored", &[score, counts].concat()))
            }
            Self::TookGoods { player, goods, tokens } => {
                make("TookGoods", fields![player, goods, tokens])
            }
            Self::SecondTurn { player } => make("SecondTurn", fields![player]),
            Self::Ended { ending } => {
                make("Ended", fields![ending, conceded_by = conceded_by(ending)])
            }
            Self::NeutralMoved { player, neutral, to } => {
                make("NeutralMoved", fields![player, neutral, to])
            }
            Self::Removed { piece, by } => with_piece("Removed", piece, fields![by]),
            Self::Left { player } => make("Left", fields![player]),
            Self::BuiltBridge { player, cell, axis } => {
                make("BuiltBridge", fields![player, cell, axis])
            }
            Self::BuiltCastle { player, location } => {
                make("BuiltCastle", fields![player, location])
            }
            Self::BuiltFloor { player, cell, floors } => {
                make("BuiltFloor", fields![player, cell, floors])
            }
            Self::Captured { player, piece: Piece { player: owner, figure, location, .. } } => {
                let Location { cell, spot } = location;
                make("Captured", fields![player, owner, figure, cell, spot])
            }
            Self::Released { player, figure, from: captor } => {
                make("Released", fields![player, figure, captor])
            }
            Self::Paid { player, to, points } => make("Paid", fields![player, to, points]),
            Self::Buried { player } => make("Buried", fields![player]),
            Self::DrewSheep { player, sheep } => make("DrewSheep", fields![player, sheep]),
            Self::ShowedAnimal { player, animal } => make("ShowedAnimal", fields![player, animal]),
            Self::TookTitle { player, title, tiles } => {
                make("TookTitle", fields![player, title, tiles])
            }
            Self::MovedCount { player, quarter } => make("MovedCount", fields![player, quarter]),
            Self::Revealed { player, tile } => make("Revealed", fields![player, tile]),
            Self::Auctioned { player, tile } => make("Auctioned", fields![player, tile]),
            Self::Bid { player, points } => make("Bid", fields![player, points]),
            Self::WonTile { player, tile } => make("WonTile", fields![player, tile]),
            other => Err(unbound(other)),
        }
    }
}

/// Hands over the counts of a basis by name.
pub fn with_counts<T>(basis: Basis, then: impl FnOnce(Fields<'_>) -> PyResult<T>) -> PyResult<T> {
    match basis {
        Basis::City { tiles, shields, cathedral, .. } => then(fields![tiles, shields, cathedral]),
        Basis::Road { tiles, inn, .. } => then(fields![tiles, inn]),
        Basis::Monastery { tiles, .. } | Basis::Garden { tiles } => then(fields![tiles]),
        Basis::Field { cities, farmers, pig, .. } => then(fields![cities, farmers, pig]),
        Basis::SuppliedCity { pig } => then(fields![cities = 1_u8, pig]),
        Basis::Goods { goods, tokens } => then(fields![goods, tokens]),
        Basis::Vineyards { count } => then(fields![vineyards = count]),
        Basis::Herd { cities } => then(fields![cities, herd = true]),
        Basis::FieldCastles { castles } => then(fields![castles]),
        Basis::JoinedField { cities, farmers, pig } => {
            then(fields![cities, farmers, pig, joined = true])
        }
        Basis::Barn { cities } | Basis::King { cities } => then(fields![cities]),
        Basis::Flock { sheep } => then(fields![sheep]),
        Basis::Robber { roads } => then(fields![roads]),
        Basis::Castle { points } => then(fields![neighbour = points]),
        Basis::BigTop { animal, followers } => then(fields![animal, followers]),
        Basis::Acrobats { count } => then(fields![acrobats = count]),
        Basis::Ringmaster { tiles } => then(fields![tiles]),
        Basis::FairyTurn | Basis::FairyBonus | Basis::Title { .. } => then(&[]),
        other => Err(unbound(other)),
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyEvents>()?;
    PySequence::register::<PyEvents>(module.py())
}
