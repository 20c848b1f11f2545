//! The board as the five tables of the compact observation, kept up to date in place.

use carcassonne::{
    Cell, Feature, FeatureKind, Location, Phase, Piece, PlacedTile, Rotation, Segment, Side, Spot,
    State, Terrain,
};

use crate::codes::{self, Seats, entry};
use crate::frame::{Frame, OpenCells};
use crate::layout::{CELL, FEATURE, PIECE, SEGMENT, TILE};

/// Where the columns of the four sides start in a row of `cells`.
const TERRAINS: usize = 3;
const FACING: usize = 7;
/// The columns of a segment's tile and feature.
const ON_TILE: usize = 1;
const IN_FEATURE: usize = 2;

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

    fn describe(&mut self, feature: Feature<'_>) {
        let (kind, worth) = (feature.kind(), entry(feature.worth()));
        let row: [i16; FEATURE.len()] = match kind {
            // A field's tiles and edges would take longer to count than all the rest of a step.
            FeatureKind::Field => [codes::feature(kind), 0, 0, 0, worth, worth],
            FeatureKind::City | FeatureKind::Road => [
                codes::feature(kind),
                entry(feature.tile_count()),
                if kind == FeatureKind::City { entry(feature.shields()) } else { 0 },
                entry(feature.open_edges()),
                worth,
                entry(feature.worth_if_completed()),
            ],
            FeatureKind::Monastery | FeatureKind::Garden => {
                let completed = entry(feature.worth_if_completed());
                [codes::feature(kind), 1, 0, entry(feature.open_edges()), worth, completed]
            }
            other => codes::unknown(other),
        };
        self.feature(feature.id().index())[..row.len()].copy_from_slice(&row);
    }

    #[inline]
    fn strength(&mut self, written: &PieceRow) -> &mut i16 {
        &mut self.feature(written.feature as usize)[FEATURE.len() + written.seat as usize]
    }
}

/// A piece with its rows and its seat as last written. To read them back from the tables would
/// cost two cache misses.
#[derive(Clone)]
struct PieceRow {
    piece: Piece,
    segment: i16,
    feature: i16,
    seat: i16,
}

/// What has been written to one observation's tables. A turn changes little of them, so a batch
/// keeps a cache for each game and lets it catch up.
#[derive(Clone)]
pub(crate) struct ObservationCache {
    pub open: OpenCells,
    /// Each tile's cell as the game has it, and the row of its first segment.
    laid: Vec<(Cell, usize)>,
    segments: usize,
    /// The monasteries and gardens that are not yet surrounded.
    waiting: Vec<Location>,
    pieces: Vec<PieceRow>,
    /// In which phase, and for whom, the pieces were last right. `None` if a merger has moved any
    /// to another feature since.
    pieces_seen: Option<(Phase, Seats)>,
}

impl ObservationCache {
    /// A cache of nothing, for tables that are all 0.
    pub fn new(rotation: Rotation, tiles: usize) -> Self {
        Self {
            open: OpenCells::none(rotation, tiles),
            laid: Vec::with_capacity(tiles),
            segments: 0,
            waiting: Vec::with_capacity(8),
            pieces: Vec::with_capacity(16),
            pieces_seen: None,
        }
    }

    /// Forgets the game, for tables that are all 0 again.
    pub fn clear(&mut self) {
        self.open.clear();
        self.laid.clear();
        self.waiting.clear();
        self.pieces.clear();
        (self.segments, self.pieces_seen) = (0, None);
    }

    /// Writes what has happened in the game since the last look, as an observer sees it.
    pub fn catch_up(&mut self, state: &State, seats: Seats, tables: &mut Tables<'_>) {
        let added = state.tiles().len() - self.laid.len();
        if self.laid.is_empty() {
            self.open.frame = Frame::of(state, self.open.frame.rotation);
            state.tiles().for_each(|placed| self.add(state, placed, tables));
            state.features().for_each(|feature| tables.describe(feature));
        } else if added == 1 {
            self.extend(state, state.last_tile(), tables);
        } else if added > 1 {
            (state.tiles().skip(self.laid.len()))
                .for_each(|placed| self.extend(state, placed, tables));
        }
        // A placement by itself moves no figure. Any other decision may.
        let before = self.pieces_seen.replace((state.phase(), seats));
        if (before, added, state.phase()) == (Some((Phase::Place, seats)), 1, Phase::Claim) {
            return;
        }
        self.pieces.iter().for_each(|written| *tables.strength(written) = 0);
        tables.pieces[..self.pieces.len()].fill([0; PIECE.len()]);
        self.find_pieces(state, tables);
        for (row, written) in self.pieces.iter_mut().enumerate() {
            let Piece { player, figure, .. } = written.piece;
            written.seat = entry(seats.of(player));
            tables.pieces[row] = [entry(codes::figure(figure) + 1), written.seat, written.segment];
            *tables.strength(written) += i16::from(figure.strength());
        }
    }

    /// Adds a tile, and brings up to date each feature that it has changed.
    fn extend(&mut self, state: &State, placed: PlacedTile<'_>, tables: &mut Tables<'_>) {
        let first = self.segments;
        if let Ok(row) = self.open.find(self.open.frame.show(placed.cell)) {
            let cell = tables.cells[row];
            for side in (0..4).filter(|side| cell[TERRAINS + side] != 0) {
                let beside = tables.segments[cell[FACING + side] as usize][ON_TILE];
                self.relabel(state, beside as usize, tables);
            }
        }
        self.add(state, placed, tables);
        for (segment, feature) in placed.segments().iter().zip(state.features_on(placed.cell)) {
            // An old field is worth no more for a segment that borders no city.
            let joined = feature.id().index() < first;
            let (kind, plain) = (segment.kind(), segment.bordered_sides().next().is_none());
            if !(kind == FeatureKind::Field && plain && joined) {
                tables.describe(feature);
            }
            if kind == FeatureKind::City && feature.is_complete() {
                feature.bordering().into_iter().for_each(|field| tables.describe(field));
            }
        }
        self.waiting.retain(|&location| {
            let Cell { x, y } = location.cell;
            let near = x.abs_diff(placed.cell.x).max(y.abs_diff(placed.cell.y)) == 1;
            let feature = near.then(|| state.feature(location)).flatten();
            feature.inspect(|&feature| tables.describe(feature)).is_none_or(|f| !f.is_complete())
        });
    }

    /// Merges the features on a tile into those that have absorbed them.
    fn relabel(&mut self, state: &State, tile: usize, tables: &mut Tables<'_>) {
        let (cell, first) = self.laid[tile];
        for (row, feature) in (first..).zip(state.features_on(cell)) {
            let (was, now) = (tables.segments[row][IN_FEATURE], entry(feature.id().index()));
            if was != now {
                tables.feature(was as usize).fill(0);
                for [_, _, id] in &mut tables.segments[was as usize..self.segments] {
                    *id = if *id == was { now } else { *id };
                }
                for written in self.pieces.iter_mut().filter(|written| written.feature == was) {
                    (written.feature, self.pieces_seen) = (now, None);
                }
                tables.describe(feature);
            }
        }
    }

    /// Writes the rows of a tile and its segments, and moves the open cells out around it.
    fn add(&mut self, state: &State, placed: PlacedTile<'_>, tables: &mut Tables<'_>) {
        let frame = self.open.frame;
        let (row, first, at) = (self.laid.len(), self.segments, frame.show(placed.cell));
        let rotation = placed.design.usual_rotation(placed.rotation.then(frame.rotation));
        let kind = codes::tile(state.rules(), Some(placed.tile()));
        self.laid.push((placed.cell, first));
        tables.tiles[row] = [kind, entry(at.x), entry(at.y), entry(rotation.index())];
        for (segment, feature) in placed.segments().iter().zip(state.features_on(placed.cell)) {
            let spot = segment.rotated(frame.rotation).spot();
            tables.segments[self.segments] =
                [codes::spot(spot) + 1, row, feature.id().index()].map(entry);
            self.segments += 1;
            if matches!(spot, Spot::Monastery | Spot::Garden) {
                self.waiting.push(Location { cell: placed.cell, spot });
            }
        }

        if let Ok(filled) = self.open.find(at) {
            self.open.remove(filled);
            tables.cells.copy_within(filled + 1..=self.open.len(), filled);
            tables.cells[self.open.len()] = [0; CELL.len()];
        }
        let beside = state.neighbours(placed.cell);
        for (&side, terrain) in Side::ALL.iter().zip(placed.edges()) {
            if beside[side.index()].is_some() {
                continue;
            }
            let cell = frame.show(placed.cell.neighbour(side));
            let row = self.open.find(cell).unwrap_or_else(|row| {
                tables.cells.copy_within(row..self.open.len(), row + 1);
                tables.cells[row] = [1, entry(cell.x), entry(cell.y), 0, 0, 0, 0, 0, 0, 0, 0];
                self.open.insert(row, cell);
                row
            });
            let toward = side.opposite().rotated(frame.rotation).index();
            let facing = first + index_of(placed.segments(), on(side, terrain));
            tables.cells[row][TERRAINS + toward] = codes::terrain(terrain);
            tables.cells[row][FACING + toward] = entry(facing);
        }
    }

    /// Pieces keep their order, so only those that are new have to be looked for.
    fn find_pieces(&mut self, state: &State, tables: &Tables<'_>) {
        for (row, piece) in state.pieces().enumerate() {
            while self.pieces.get(row).is_some_and(|known| known.piece != piece) {
                self.pieces.remove(row);
            }
            if row == self.pieces.len() {
                let Location { cell, spot } = piece.location;
                let first = self.laid.iter().rfind(|laid| laid.0 == cell).map_or(0, |laid| laid.1);
                let index = state.tile_at(cell).map_or(0, |tile| index_of(tile.segments(), spot));
                let (segment, feature) =
                    (first + index, tables.segments[first + index][IN_FEATURE]);
                self.pieces.push(PieceRow { piece, segment: entry(segment), feature, seat: 0 });
            }
        }
        self.pieces.truncate(state.pieces().len());
    }
}

/// The name of the segment that shows on a side. On a river it is the first bank, clockwise.
fn on(side: Side, terrain: Terrain) -> Spot {
    match terrain {
        Terrain::City => Spot::City(side),
        Terrain::Road => Spot::Road(side),
        Terrain::Field | Terrain::River => Spot::Field(side.halves()[0]),
        other => codes::unknown(other),
    }
}

pub(crate) fn index_of(segments: &[Segment], spot: Spot) -> usize {
    segments.iter().position(|segment| segment.is_named(spot)).unwrap_or_default()
}
