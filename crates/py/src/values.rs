//! The engine's small values as the enums of `_enums.py` and the data classes of `_values.py`.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use carcassonne::{
    Auction, Axis, Bounds, Cell, Edition, Ending, Expansion, FarmScoring, FeatureKind, Figure,
    Goods, HalfSide, Holdings, Location, Mark, Neutral, Occasion, Part, Pending, Phase, Piece,
    PlacedTile, Preset, Quarter, Removal, ScoreKind, Segment, Side, Target, Terrain, Tie, Title,
    TitleScoring,
};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use crate::arguments::parsed;
use crate::convert::{
    Core, Fields, FromPy, Object, ToPy, dict, fields, instance, package_attr, tuple,
};
use crate::errors::{OrRaise, unbound};

macro_rules! word_enums {
    ($($type:ident),+) => {
        $(
            impl FromPy for $type {
                fn from_py(object: &Object<'_>) -> PyResult<Self> {
                    parsed(object, concat!(stringify!($type), " or str"))
                }
            }

            impl ToPy for $type {
                fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
                    static MEMBERS: PyOnceLock<Vec<Py<PyAny>>> = PyOnceLock::new();
                    let names = Self::ALL.iter().map(|word| word.name());
                    let all = MEMBERS.get_or_try_init(py, || members(py, stringify!($type), names))?;
                    Ok(all[*self as usize].bind(py).clone())
                }
            }
        )+

        /// The usual spelling of a word of one of the engine's enums, or None for another enum.
        #[pyfunction]
        fn usual_word(enum_name: &str, word: &Object<'_>) -> PyResult<Option<&'static str>> {
            Ok(match enum_name {
                $(stringify!($type) => Some($type::from_py(word)?.name()),)+
                _ => None,
            })
        }

        /// The words of each of the engine's enums.
        #[pyfunction]
        fn words(py: Python<'_>) -> PyResult<Object<'_>> {
            dict(py, [$(
                (stringify!($type), $type::ALL.iter().map(|word| word.name()).collect::<Vec<_>>())
            ),+])
        }
    };
}

word_enums!(
    Axis,
    Edition,
    TitleScoring,
    Expansion,
    FarmScoring,
    FeatureKind,
    Figure,
    Goods,
    HalfSide,
    Mark,
    Neutral,
    Occasion,
    Part,
    Phase,
    Preset,
    Quarter,
    Removal,
    ScoreKind,
    Side,
    Terrain,
    Tie,
    Title
);

fn members<'a>(
    py: Python<'_>,
    class: &str,
    names: impl Iterator<Item = &'a str>,
) -> PyResult<Vec<Py<PyAny>>> {
    let class = package_attr(py, class)?;
    names.map(|name| Ok(class.call1((name,))?.unbind())).collect()
}

/// Dicts, lists, strings and numbers, for what is defined as JSON: metadata and options.
pub fn via_json<'py>(py: Python<'py>, value: &impl serde::Serialize) -> PyResult<Object<'py>> {
    py.import("json")?.call_method1("loads", (serde_json::to_string(value).or_raise()?,))
}

/// The text as an `Svg`, which shows itself in a notebook.
pub fn svg(py: Python<'_>, text: String) -> PyResult<Object<'_>> {
    package_attr(py, "Svg")?.call1((text,))
}

pub fn hash_of(value: &impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// The player who gave up, if that is how the game ended.
pub fn conceded_by(ending: Ending) -> Option<carcassonne::Player> {
    if let Ending::Conceded(player) = ending { Some(player) } else { None }
}

impl ToPy for Ending {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let word = match self {
            Self::Finished => "finished",
            Self::Conceded(_) => "conceded",
            Self::Early => "early",
            other => return Err(unbound(other)),
        };
        package_attr(py, "Ending")?.call1((word,))
    }
}

impl ToPy for Cell {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        package_attr(py, "Cell")?.call1((self.x, self.y))
    }
}

impl ToPy for Location {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        instance(py, "Location", fields![cell = self.cell, spot = self.spot])
    }
}

impl ToPy for Piece {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let Self { player, figure, location: Location { cell, spot }, .. } = self;
        instance(py, "Piece", fields![player, figure, cell, spot])
    }
}

impl ToPy for Bounds {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let (width, height) = (self.width(), self.height());
        instance(py, "Bounds", fields![min = self.min, max = self.max, width, height])
    }
}

/// A `Cell` or a `Location`.
impl ToPy for Target {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        match self {
            Self::Cell(cell) => cell.to_py(py),
            Self::Segment(location) => location.to_py(py),
            other => Err(unbound(other)),
        }
    }
}

impl ToPy for PlacedTile<'_> {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let Self { design, cell, rotation, bridge, .. } = self;
        instance(py, "PlacedTile", fields![tile = self.tile(), cell, rotation, design, bridge])
    }
}

impl ToPy for Segment {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let is_cap = self.kind() == FeatureKind::City && self.sides().count() == 1;
        instance(
            py,
            "Segment",
            fields![
                spot = self.spot(),
                kind = self.kind(),
                sides = tuple(py, self.sides())?,
                half_sides = tuple(py, self.half_sides())?,
                bordered_sides = tuple(py, self.bordered_sides())?,
                shield = self.has_shield(),
                inn = self.has_inn(),
                cathedral = self.has_cathedral(),
                goods = self.goods(),
                princess = self.has_princess(),
                second_shield = self.shields() == 2,
                shared_sides = tuple(py, self.shared_sides())?,
                no_castle = is_cap && !self.can_be_castle(),
                shrine = self.is_shrine(),
                herd = self.has_herd(),
                carcassonne = self.borders_carcassonne(),
                split = self.has_split_side(),
            ],
        )
    }
}

impl ToPy for Holdings {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let Self { abbey, floors, bridges, castles, tile, .. } = self;
        let pairs = self.prisoners.iter().map(|(owner, it)| tuple(py, [owner as &dyn ToPy, it]));
        let prisoners = tuple(py, pairs.collect::<PyResult<Vec<_>>>()?)?;
        let (sheep, titles) = (tuple(py, &self.sheep)?, tuple(py, &self.titles)?);
        let all = fields![abbey, floors, bridges, castles, prisoners, sheep, titles, tile];
        instance(py, "Holdings", all)
    }
}

impl ToPy for Auction {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let (Self { lot, auctioneer, .. }, (bidder, bid)) = (self, self.bid.unzip());
        let tiles = tuple(py, &self.tiles)?;
        instance(py, "Auction", fields![tiles, lot, auctioneer, bidder, bid])
    }
}

impl ToPy for Pending {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let Self {
            ransomed, new_barn, may_enter, bazaar_due, bazaar_round, asked, offered, ..
        } = self;
        let pairs = self.wagons.iter().map(|(owner, at)| tuple(py, [owner as &dyn ToPy, at]));
        let wagons = tuple(py, pairs.collect::<PyResult<Vec<_>>>()?)?;
        let flags: Fields<'_> = fields![ransomed, new_barn, may_enter, bazaar_due, bazaar_round];
        instance(py, "Pending", &[flags, fields![asked, offered, wagons]].concat())
    }
}

/// Whether chance decides in a phase.
#[pyfunction]
fn is_chance(phase: Core<Phase>) -> bool {
    phase.0.is_chance()
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(is_chance, module)?)?;
    module.add_function(wrap_pyfunction!(usual_word, module)?)?;
    module.add_function(wrap_pyfunction!(words, module)?)
}
