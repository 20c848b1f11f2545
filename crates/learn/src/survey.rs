//! The board as tables of numbers, kept up to date one tile at a time.

use carcassonne::{
    Cell, Feature, FeatureKind, Location, Piece, PlacedTile, Rotation, Segment, Side, Spot, State,
    Terrain,
};

use crate::codes::{self, Seats, entry};
use crate::layout::{CELL, FEATURE, PIECE, SEGMENT, TILE};

/// Where the columns of the four sides start in a row of `cells`.
const TERRAINS: usize = 3;
const FACING: usize = 7;
/// The column of a segment's feature.
const OWNER: usize = 2;

/// The tables of the compact observation, but for what depends on the observer. Only placing a
/// tile changes them, so a batch keeps one survey for each game and lets it catch up.
pub(crate) struct Survey {
    /// How the table is turned. Only `laid` and `spots` are as the game has them.
    turn: Rotation,
    /// The length of a row of `features`.
    width: usize,
    /// Each tile's cell and the row of its first segment.
    laid: Vec<(Cell, usize)>,
    spots: Vec<Spot>,
    tiles: Vec<[i16; TILE.len()]>,
    /// The open cells in order, and a row for each.
    open: Vec<Cell>,
    cells: Vec<[i16; CELL.len()]>,
    segments: Vec<[i16; SEGMENT.len()]>,
    /// A feature has the row of its oldest segment. The other rows, and the strengths, are 0.
    features: Vec<i16>,
}

impl Survey {
    pub fn new(state: &State, turn: Rotation) -> Self {
        let mut survey = Self {
            turn,
            width: FEATURE.len() + state.rules().player_count(),
            laid: Vec::new(),
            spots: Vec::new(),
            tiles: Vec::new(),
            open: Vec::new(),
            cells: Vec::new(),
            segments: Vec::new(),
            features: Vec::new(),
        };
        survey.restart(state);
        survey
    }

    /// Surveys another position under the same rules.
    pub fn restart(&mut self, state: &State) {
        self.laid.clear();
        self.spots.clear();
        self.tiles.clear();
        self.open.clear();
        self.cells.clear();
        self.segments.clear();
        self.features.clear();
        state.tiles().for_each(|placed| self.add(state, placed));
        state.features().for_each(|feature| self.describe(feature));
    }

    /// Takes in the tiles that the same game has gained since the last look.
    pub fn catch_up(&mut self, state: &State) {
        let known = self.laid.len();
        match state.turn_count() + 1 - known {
            0 => return,
            1 => self.add(state, state.last_tile()),
            _ => state.tiles().skip(known).for_each(|placed| self.add(state, placed)),
        }
        for row in known..self.laid.len() {
            let (cell, first) = self.laid[row];
            cell.surroundings().into_iter().for_each(|beside| self.revisit(state, beside));
            for (index, feature) in state.features_on(cell).enumerate() {
                let earlier = &self.segments[first..first + index];
                if earlier.iter().any(|segment| segment[OWNER] == entry(feature.id().index())) {
                    continue;
                }
                self.describe(feature);
                if feature.kind() == FeatureKind::City && feature.is_complete() {
                    feature.bordering().into_iter().for_each(|field| self.describe(field));
                }
            }
        }
    }

    fn add(&mut self, state: &State, placed: PlacedTile<'_>) {
        let (row, first, at) =
            (self.laid.len(), self.segments.len(), placed.cell.rotated(self.turn));
        let rotation = placed.tile.usual_rotation(placed.rotation.then(self.turn));
        let kind = codes::tile(state.rules(), Some(placed.kind()));
        self.laid.push((placed.cell, first));
        self.tiles.push([kind, entry(at.x), entry(at.y), entry(rotation.index())]);
        for (segment, feature) in placed.segments().iter().zip(state.features_on(placed.cell)) {
            let spot = codes::spot(segment.rotated(self.turn).spot());
            self.spots.push(segment.spot());
            self.segments.push([entry(spot + 1), entry(row), entry(feature.id().index())]);
        }
        self.features.resize(self.segments.len() * self.width, 0);

        if let Ok(filled) = self.open.binary_search(&at) {
            self.open.remove(filled);
            self.cells.remove(filled);
        }
        for (&side, terrain) in Side::ALL.iter().zip(placed.edges()) {
            let beside = placed.cell.neighbour(side);
            if state.tile_at(beside).is_none() {
                let toward = side.opposite().rotated(self.turn).index();
                let cell = self.open_row(beside.rotated(self.turn));
                cell[TERRAINS + toward] = codes::terrain(terrain);
                cell[FACING + toward] =
                    entry(first + index_of(placed.segments(), on(side, terrain)));
            }
        }
    }

    fn open_row(&mut self, cell: Cell) -> &mut [i16; CELL.len()] {
        let row = self.open.binary_search(&cell).unwrap_or_else(|row| {
            self.open.insert(row, cell);
            self.cells.insert(row, [1, entry(cell.x), entry(cell.y), 0, 0, 0, 0, 0, 0, 0, 0]);
            row
        });
        &mut self.cells[row]
    }

    /// Notes what a new tile has done to one beside it: merged its features into older ones, or
    /// come to stand by its monastery.
    fn revisit(&mut self, state: &State, cell: Cell) {
        let features = state.features_on(cell);
        if features.len() == 0 {
            return;
        }
        let Some(&(_, first)) = self.laid.iter().rfind(|laid| laid.0 == cell) else { return };
        for (row, feature) in (first..).zip(features) {
            let (was, now) = (self.segments[row][OWNER], entry(feature.id().index()));
            if was != now {
                self.features[was as usize * self.width..][..self.width].fill(0);
                for segment in &mut self.segments[was as usize..] {
                    segment[OWNER] = if segment[OWNER] == was { now } else { segment[OWNER] };
                }
            }
            if matches!(self.spots[row], Spot::Monastery | Spot::Garden) {
                self.describe(feature);
            }
        }
    }

    fn describe(&mut self, feature: Feature<'_>) {
        let (kind, worth) = (feature.kind(), feature.worth());
        // Fields are large, so they are spared the questions whose answers are known.
        let shields = if kind == FeatureKind::City { feature.shields() } else { 0 };
        let completed =
            if kind == FeatureKind::Field { worth } else { feature.worth_if_completed() };
        let row: [i16; FEATURE.len()] = [
            codes::feature(kind),
            entry(feature.tile_count()),
            entry(shields),
            entry(feature.open_edges()),
            entry(worth),
            entry(completed),
        ];
        self.features[feature.id().index() * self.width..][..row.len()].copy_from_slice(&row);
    }

    /// The open cells, turned, in the order of their rows.
    pub fn open_cells(&self) -> &[Cell] {
        &self.open
    }

    /// The open edges and the worth of the feature that has this row.
    pub fn edges_and_worth(&self, feature: usize) -> [i16; 2] {
        [3, 4].map(|column| self.features[feature * self.width + column])
    }

    fn segment_under(&self, piece: Piece) -> usize {
        let Location { cell, spot } = piece.location;
        let first = self.laid.iter().find(|laid| laid.0 == cell).map_or(0, |laid| laid.1);
        first + self.spots[first..].iter().position(|&named| named == spot).unwrap_or_default()
    }

    /// Writes the five tables as an observer sees them.
    pub fn write(&self, state: &State, seats: Seats, tables: [&mut [i16]; 5]) {
        let [tiles, cells, segments, features, pieces] = tables;
        pad(tiles, self.tiles.as_flattened());
        pad(cells, self.cells.as_flattened());
        pad(segments, self.segments.as_flattened());
        pad(features, &self.features);
        pieces.fill(0);
        for (piece, row) in state.pieces().zip(pieces.as_chunks_mut::<{ PIECE.len() }>().0) {
            let (seat, segment) = (seats.of(piece.player), self.segment_under(piece));
            *row = [entry(codes::figure(piece.figure) + 1), entry(seat), entry(segment)];
            let feature = self.segments[segment][OWNER] as usize;
            features[feature * self.width + FEATURE.len() + seat] +=
                i16::from(piece.figure.strength());
        }
    }
}

/// The name of the segment that shows on a side. On a river it is the first bank, clockwise.
fn on(side: Side, terrain: Terrain) -> Spot {
    match terrain {
        Terrain::City => Spot::City(side),
        Terrain::Road => Spot::Road(side),
        _ => Spot::Field(side.halves()[0]),
    }
}

fn index_of(segments: &[Segment], spot: Spot) -> usize {
    segments.iter().position(|segment| segment.is_named(spot)).unwrap_or_default()
}

fn pad(table: &mut [i16], rows: &[i16]) {
    let (used, rest) = table.split_at_mut(rows.len());
    used.copy_from_slice(rows);
    rest.fill(0);
}
