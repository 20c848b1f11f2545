//! The board as the five tables of the compact observation.

mod cache;

use carcassonne::{Basis, Feature, FeatureKind, Rules};

use crate::codes::{self, entry};
use crate::layout::{CELL, FEATURE, PIECE, SEGMENT, TILE};
pub(crate) use cache::TableCache;

/// The tables inside one observation.
pub(crate) struct Tables<'a> {
    tiles: &'a mut [[i16; TILE.len()]],
    cells: &'a mut [[i16; CELL.len()]],
    segments: &'a mut [[i16; SEGMENT.len()]],
    /// A feature has the row of its oldest segment. The other rows are 0.
    features: &'a mut [i16],
    /// The length of a row of `features`.
    width: usize,
    pieces: &'a mut [[i16; PIECE.len()]],
}

impl<'a> Tables<'a> {
    pub fn new(
        [tiles, cells, segments, features, pieces]: [&'a mut [i16]; 5],
        seats: usize,
    ) -> Self {
        Self {
            tiles: tiles.as_chunks_mut().0,
            cells: cells.as_chunks_mut().0,
            segments: segments.as_chunks_mut().0,
            features,
            width: FEATURE.len() + seats,
            pieces: pieces.as_chunks_mut().0,
        }
    }

    pub fn room_for_pieces(&self) -> usize {
        self.pieces.len()
    }

    fn feature(&mut self, row: usize) -> &mut [i16] {
        &mut self.features[row * self.width..][..self.width]
    }

    fn describe(&mut self, rules: &Rules, at: usize, feature: Feature<'_>) {
        let kind = feature.kind();
        let row: [i16; FEATURE.len()] = match kind {
            FeatureKind::Field => field(entry(feature.worth())),
            FeatureKind::City | FeatureKind::Road => {
                // Each question about its size or worth would walk the feature again.
                let (basis, open_edges) = (feature.basis(), feature.open_edges());
                let (Basis::City { tiles, .. } | Basis::Road { tiles, .. }) = basis else {
                    codes::unknown(basis)
                };
                let shields = if let Basis::City { shields, .. } = basis { shields } else { 0 };
                let [worth, completed] = [open_edges == 0, true].map(|it| rules.points(basis, it));
                let (kind, worth, completed) =
                    (codes::feature(kind), entry(worth), entry(completed));
                [kind, entry(tiles), entry(shields), entry(open_edges), worth, completed]
            }
            FeatureKind::Monastery | FeatureKind::Garden => {
                let [worth, completed] = [feature.worth(), feature.worth_if_completed()].map(entry);
                [codes::feature(kind), 1, 0, entry(feature.open_edges()), worth, completed]
            }
            other => codes::unknown(other),
        };
        self.feature(at)[..row.len()].copy_from_slice(&row);
    }
}

/// A field's tiles and edges would take longer to count than all the rest of a step.
fn field(worth: i16) -> [i16; FEATURE.len()] {
    [codes::feature(FeatureKind::Field), 0, 0, 0, worth, worth]
}
