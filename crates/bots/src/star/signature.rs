//! A hash of all that a tile on an empty cell would touch.
//!
//! The positions of a search differ from its root by a few tiles. What those leave alone is read
//! once, at the root, and found again by the root's feature ids.

use carcassonne::{Cell, Feature, FeatureId, FeatureKind, Rules, Side, State, Terrain};

use crate::play::{Map, hash, hash_all};
use crate::ports::Port;
use crate::unknown;

/// A hash for each feature id, which can be emptied at once.
struct ByFeature {
    entries: Vec<Entry>,
    generation: u64,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    generation: u64,
    hash: u64,
}

impl ByFeature {
    fn new(rules: &Rules) -> Self {
        Self { entries: vec![Entry::default(); rules.feature_id_limit()], generation: 1 }
    }

    fn clear(&mut self) {
        self.generation += 1;
    }

    #[inline]
    fn get(&self, feature: &Feature) -> Option<u64> {
        let entry = self.entries[feature.id().index()];
        (entry.generation == self.generation).then_some(entry.hash)
    }

    #[inline]
    fn add(&mut self, feature: &Feature, hash: u64) {
        self.set(feature, hash.wrapping_add(self.get(feature).unwrap_or(0)));
    }

    #[inline]
    fn set(&mut self, feature: &Feature, hash: u64) {
        self.entries[feature.id().index()] = Entry { generation: self.generation, hash };
    }
}

/// What lies around an empty cell.
struct Surroundings {
    neighbours: [Option<Terrain>; 4],
    /// The feature at each port, side by side.
    features: Vec<FeatureId>,
    /// A hash of the ports that those are at.
    ports: u64,
}

impl Surroundings {
    fn read(&mut self, state: &State, cell: Cell) {
        (self.neighbours, self.ports) = (state.neighbours(cell), 0);
        self.features.clear();
        for (&side, terrain) in Side::ALL.iter().zip(self.neighbours) {
            for (port, spot) in terrain.into_iter().flat_map(|terrain| Port::facing(side, terrain))
            {
                if let Some(feature) = state.feature_at(cell.neighbour(side), spot) {
                    self.features.push(feature.id());
                    self.ports = hash((self.ports, port));
                }
            }
        }
    }
}

/// A road or city without its figures.
#[derive(Clone, Default)]
struct Shape {
    hash: u64,
    fields: Vec<FeatureId>,
}

/// Cells count, since a tile that two joined features share is counted once.
#[inline]
fn shape_hash(feature: &Feature) -> u64 {
    hash((hash_all(feature.segments()), feature.open_edges()))
}

/// Sums up the features of one position.
struct Summaries {
    /// By the root's feature ids.
    shapes: Vec<Shape>,
    /// The cities that are complete at the root.
    complete_cities: Vec<FeatureId>,
    /// The features that lie on a tile which the root does not have.
    changed: ByFeature,
    /// Who stands on each feature.
    figures: ByFeature,
    /// The complete cities beside each field.
    cities: ByFeature,
    known: ByFeature,
}

#[inline]
fn current(state: &State, id: FeatureId) -> Feature<'_> {
    state.feature_by_id(id).expect("the position follows the root")
}

impl Summaries {
    /// All that a feature brings to a join. Ids tell which features are one, and which cities two
    /// fields have in common. An open city matters only to a tile that touches it, so it is the
    /// city's summary that names the field, and not the field's that names the city.
    #[inline]
    fn of(&mut self, state: &State, id: FeatureId) -> u64 {
        let feature = current(state, id);
        if let Some(known) = self.known.get(&feature) {
            return known;
        }
        let held = |field: Feature| (field.id(), self.figures.get(&field));
        let contents = if feature.kind() == FeatureKind::Field {
            self.cities.get(&feature).unwrap_or(0)
        } else if self.changed.get(&feature).is_some() {
            shape_hash(&feature) ^ hash_all(feature.bordering_iter().map(held))
        } else {
            let shape = &self.shapes[feature.id().index()];
            shape.hash ^ hash_all(shape.fields.iter().map(|&field| held(current(state, field))))
        };
        let summary = hash((held(feature), contents));
        self.known.set(&feature, summary);
        summary
    }
}

pub struct Signatures {
    /// Of the root's open cells.
    surroundings: Map<Cell, Surroundings>,
    /// Of the cell at hand, if a later tile lies beside it.
    scratch: Surroundings,
    summaries: Summaries,
    /// The monasteries and gardens with a figure, each with its summary.
    monasteries: Vec<(Cell, u64)>,
}

pub fn is_monastic(kind: FeatureKind) -> bool {
    match kind {
        FeatureKind::Monastery | FeatureKind::Garden => true,
        FeatureKind::City | FeatureKind::Road | FeatureKind::Field => false,
        _ => unknown(kind),
    }
}

fn is_complete_city(feature: &Feature) -> bool {
    feature.kind() == FeatureKind::City && feature.is_complete()
}

impl Signatures {
    pub fn new(root: &State) -> Self {
        let surroundings_of = |cell| {
            let mut around = Surroundings { neighbours: [None; 4], features: Vec::new(), ports: 0 };
            around.read(root, cell);
            around
        };
        let mut shapes = vec![Shape::default(); root.rules().feature_id_limit()];
        for feature in root.features().filter(|feature| feature.kind() != FeatureKind::Field) {
            let fields = feature.bordering().iter().map(Feature::id).collect();
            shapes[feature.id().index()] = Shape { hash: shape_hash(&feature), fields };
        }
        Self {
            surroundings: root.open_cells().into_iter().map(|c| (c, surroundings_of(c))).collect(),
            scratch: surroundings_of(Cell::ORIGIN),
            summaries: Summaries {
                shapes,
                complete_cities: root.features().filter(is_complete_city).map(|f| f.id()).collect(),
                changed: ByFeature::new(root.rules()),
                figures: ByFeature::new(root.rules()),
                cities: ByFeature::new(root.rules()),
                known: ByFeature::new(root.rules()),
            },
            monasteries: Vec::new(),
        }
    }

    /// Turns to a position that follows the root by tiles on the cells `laid`.
    pub fn read(&mut self, state: &State, laid: &[Cell]) {
        let Summaries { shapes, complete_cities, changed, figures, cities, known } =
            &mut self.summaries;
        [&mut *changed, figures, cities, known].into_iter().for_each(ByFeature::clear);
        for &city in complete_cities.iter() {
            for &field in &shapes[city.index()].fields {
                cities.add(&current(state, field), hash(city));
            }
        }
        for feature in laid.iter().flat_map(|&cell| state.features_on(cell)) {
            if changed.get(&feature).is_none() && is_complete_city(&feature) {
                feature.bordering_iter().for_each(|field| cities.add(&field, hash(feature.id())));
            }
            changed.set(&feature, 0);
        }
        self.monasteries.clear();
        for piece in state.pieces() {
            let Some(feature) = state.feature(piece.location) else { continue };
            let (figure, kind) = (hash((piece.player, piece.figure)), piece.location.spot.kind());
            figures.add(&feature, figure);
            if is_monastic(kind) {
                self.monasteries
                    .push((piece.location.cell, hash((figure, kind, feature.open_edges()))));
            }
        }
    }

    /// The signature of a cell in the position that was read last.
    #[inline]
    pub fn of(&mut self, state: &State, cell: Cell) -> u64 {
        let neighbours = state.neighbours(cell);
        let around = match self.surroundings.get(&cell) {
            Some(at_root) if at_root.neighbours == neighbours => at_root,
            Some(_) | None => {
                self.scratch.read(state, cell);
                &self.scratch
            }
        };
        let beside = |other: Cell| other.x.abs_diff(cell.x) <= 1 && other.y.abs_diff(cell.y) <= 1;
        let near = self.monasteries.iter().filter(|(at, _)| beside(*at));
        let start = around.ports ^ hash_all(near.map(|(_, summary)| summary));
        around.features.iter().fold(start, |all, &id| hash((all, self.summaries.of(state, id))))
    }
}
