//! Tables that are kept up to date in place.

use carcassonne::{
    Cell, Feature, FeatureKind, Location, Part, Phase, Piece, PlacedTile, Rotation, Rules, Side,
    Spot, State, Terrain,
};

use super::{Tables, field};
use crate::codes::{self, Seats, entry};
use crate::frame::{Frame, OpenCells};
use crate::layout::{CELL, FEATURE, PIECE};
use crate::upheaval::Built;
use crate::{parts, sites};

/// Where the columns of the four sides start in a row of `cells`.
const TERRAINS: usize = 3;
const FACING: usize = 7;
/// The columns of a segment's tile and feature.
const ON_TILE: usize = 1;
const IN_FEATURE: usize = 2;
/// Columns of `features`.
const OPEN_EDGES: usize = 3;
const WORTH: usize = 4;

/// A piece with its entries as last written. To read them back from the tables would cost two
/// cache misses.
#[derive(Clone)]
struct PieceRow {
    piece: Piece,
    figure: i16,
    segment: i16,
    feature: i16,
    /// What it adds to its seat's strength on the feature.
    strength: i16,
    /// Where that strength was written in `features`.
    entry: usize,
}

/// What has been written to one observation's tables.
#[derive(Clone)]
pub(crate) struct TableCache {
    pub open: OpenCells,
    /// Each tile's cell as the game has it, and the row of its first segment.
    laid: Vec<(Cell, usize)>,
    segments: usize,
    /// The monasteries and gardens that are not yet surrounded.
    waiting: Vec<Location>,
    pieces: Vec<PieceRow>,
    /// In which phase, and for whom, the pieces were last written.
    pieces_seen: Option<(Phase, Seats)>,
    /// Whether a merger has moved any of them to another feature since.
    has_merged: bool,
    /// Whether the newest tile may have completed a feature.
    has_completed: bool,
    /// Whether figures move only by a claim, a recall or scoring.
    has_short_turns: bool,
    /// Whether the rules have a later part. Without one there are no stands, a feature's id is its
    /// row, and a figure's strength is its own.
    is_later: bool,
    /// With one, the row of each feature by its id.
    rows: Vec<Option<u16>>,
    built: Built,
}

impl TableCache {
    /// A cache of nothing, for tables that are all 0.
    pub fn new(rotation: Rotation, rules: &Rules) -> Self {
        let (tiles, is_later) = (rules.deck_size() + 1, parts::has_later(rules));
        Self {
            open: OpenCells::none(rotation, tiles),
            laid: Vec::with_capacity(tiles),
            segments: 0,
            waiting: Vec::with_capacity(8),
            pieces: Vec::with_capacity(16),
            pieces_seen: None,
            has_merged: false,
            has_completed: true,
            has_short_turns: !is_later && !parts::has_any(rules, &[Part::Dragon, Part::Shrines]),
            is_later,
            rows: vec![None; if is_later { rules.feature_id_limit() } else { 0 }],
            built: Built::default(),
        }
    }

    /// Forgets the game, for tables that are all 0 again.
    pub fn clear(&mut self) {
        self.open.clear();
        self.laid.clear();
        self.waiting.clear();
        self.pieces.clear();
        self.rows.fill(None);
        (self.segments, self.pieces_seen, self.has_completed) = (0, None, true);
    }

    pub fn start_over_if_upset(&mut self, state: &State) -> bool {
        let is_upset = self.built.is_upset_by(state, self.laid.len());
        if is_upset {
            self.clear();
        }
        is_upset
    }

    /// A feature has the row of its oldest segment. One whose tiles are still to be added has a
    /// row past all that are.
    #[inline]
    fn row(&self, feature: Feature<'_>) -> usize {
        let id = feature.id().index();
        self.rows.get(id).map_or(id, |row| row.map_or(usize::MAX, usize::from))
    }

    #[inline]
    fn describe(&self, state: &State, tables: &mut Tables<'_>, feature: Feature<'_>) {
        if self.row(feature) < self.segments {
            tables.describe(state.rules(), self.row(feature), feature);
        }
    }

    /// Makes the next look go over the pieces, as it must if it is not at the very same game.
    pub fn doubt_pieces(&mut self) {
        self.pieces_seen = None;
    }

    /// Writes what has happened in the game since the last look, as an observer sees it.
    pub fn catch_up(&mut self, state: &State, seats: Seats, tables: &mut Tables<'_>) {
        let added = state.tiles().len() - self.laid.len();
        if self.laid.is_empty() {
            self.open.frame = Frame::of(state, self.open.frame.rotation);
            state.tiles().for_each(|placed| self.add(state, placed, tables));
            state.features().for_each(|feature| self.describe(state, tables, feature));
        } else if added == 1 && self.open.has(state.last_tile().cell) {
            // Much quicker than to skip the others, but in a set-up position it may be any tile.
            self.extend(state, state.last_tile(), tables);
        } else if added > 0 {
            (state.tiles().skip(self.laid.len()))
                .for_each(|placed| self.extend(state, placed, tables));
        }
        self.write_pieces(state, seats, added, tables);
    }

    /// Writes the pieces and their strengths, after so many tiles were added.
    fn write_pieces(&mut self, state: &State, seats: Seats, added: usize, tables: &mut Tables<'_>) {
        let before = self.pieces_seen.replace((state.phase(), seats));
        let are_the_same = match (before.map(|(phase, _)| phase), added) {
            // A placement by itself moves no figure.
            (Some(Phase::Place), 1) => state.phase() == Phase::Claim,
            // Nor does a choice, if it leaves as many as there were and nothing is scored.
            (Some(Phase::Claim), 0) => {
                !self.has_completed && state.pieces().len() == self.pieces.len()
            }
            _ => false,
        };
        let are_the_same = are_the_same && self.has_short_turns;
        if are_the_same && before.is_some_and(|(_, earlier)| earlier == seats) && !self.has_merged {
            return;
        }
        self.has_merged = false;
        self.pieces.iter().for_each(|written| tables.features[written.entry] = 0);
        if !are_the_same {
            tables.pieces[..self.pieces.len()].fill([0; PIECE.len()]);
            self.find_pieces(state, tables);
        }
        let (features, width) = (&mut *tables.features, tables.width);
        for (row, written) in tables.pieces.iter_mut().zip(&mut self.pieces) {
            let seat = seats.of(written.piece.player);
            *row = [written.figure, seat as i16, written.segment];
            written.entry = written.feature as usize * width + FEATURE.len() + seat;
            features[written.entry] += written.strength;
        }
        if self.is_later {
            for PieceRow { piece, entry: at, .. } in &self.pieces {
                let feature = state.feature(piece.location);
                features[*at] = entry(feature.map_or(0, |it| it.strength(piece.player)));
            }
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
        let features = placed.segments().iter().zip(state.features_on(placed.cell));
        let mut completed_a_city = false;
        self.has_completed = false;
        for (segment, feature) in features {
            // A field is worth nothing at first, and no more for growing.
            if segment.kind() != FeatureKind::Field {
                self.describe(state, tables, feature);
                self.has_completed |= tables.feature(self.row(feature))[OPEN_EDGES] == 0;
            } else if self.row(feature) >= first {
                tables.feature(self.row(feature))[..FEATURE.len()].copy_from_slice(&field(0));
            }
            completed_a_city |= segment.kind() == FeatureKind::City && feature.is_complete();
        }
        if completed_a_city {
            let cities = state.features_on(placed.cell).filter(|it| it.kind() == FeatureKind::City);
            for field in cities.filter(Feature::is_complete).flat_map(|city| city.bordering()) {
                self.describe(state, tables, field);
            }
        }
        let mut waiting = std::mem::take(&mut self.waiting);
        let before = waiting.len();
        waiting.retain(|&location| {
            let Cell { x, y } = location.cell;
            let near = x.abs_diff(placed.cell.x).max(y.abs_diff(placed.cell.y)) == 1;
            let feature = near.then(|| state.feature(location)).flatten();
            feature
                .inspect(|&it| self.describe(state, tables, it))
                .is_none_or(|it| !it.is_complete())
        });
        self.has_completed |= waiting.len() < before;
        self.waiting = waiting;
    }

    /// Merges the features on a tile into those that have absorbed them.
    fn relabel(&mut self, state: &State, tile: usize, tables: &mut Tables<'_>) {
        let (cell, first) = self.laid[tile];
        for (row, feature) in (first..).zip(state.features_on(cell)) {
            let (was, now) = (tables.segments[row][IN_FEATURE], entry(self.row(feature)));
            if was != now {
                // A road or city is described with the new tile. A field gains only by cities.
                let absorbed = tables.feature(was as usize);
                let adds_worth = feature.kind() == FeatureKind::Field && absorbed[WORTH] != 0;
                absorbed.fill(0);
                for [_, _, id] in &mut tables.segments[was as usize..self.segments] {
                    *id = if *id == was { now } else { *id };
                }
                for written in self.pieces.iter_mut().filter(|written| written.feature == was) {
                    (written.feature, self.has_merged) = (now, true);
                }
                if adds_worth {
                    self.describe(state, tables, feature);
                }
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
            if let Some(known) = self.rows.get_mut(feature.id().index()) {
                known.get_or_insert(self.segments as u16);
            }
            tables.segments[self.segments] =
                [codes::spot(spot) + 1, row, self.row(feature)].map(entry);
            self.segments += 1;
            if matches!(spot, Spot::Monastery | Spot::Garden) {
                self.waiting.push(Location { cell: placed.cell, spot });
            }
        }
        if self.is_later {
            // A stand is in no feature, so it names its own row of `features`, which stays 0.
            for stand in sites::stands(state.rules(), placed.design) {
                tables.segments[self.segments] =
                    [codes::spot(stand) + 1, row, self.segments].map(entry);
                self.segments += 1;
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
            let names = on(side, terrain).into_iter();
            let mut found = names.filter_map(|spot| sites::index(state.rules(), placed, spot));
            // Inside the walls of Carcassonne a side can have no segment.
            let facing = found.next().map_or(0, |index| first + index);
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
                let Location { cell, spot } = self.open.frame.site(piece.location);
                let first = self.laid.iter().rfind(|laid| laid.0 == cell).map_or(0, |laid| laid.1);
                let on_tile = |tile| sites::index(state.rules(), tile, spot);
                let index = state.tile_at(cell).and_then(on_tile).unwrap_or(0);
                self.pieces.push(PieceRow {
                    piece,
                    figure: entry(codes::figure(piece.figure) + 1),
                    segment: entry(first + index),
                    feature: tables.segments[first + index][IN_FEATURE],
                    strength: piece.figure.strength().into(),
                    entry: 0,
                });
            }
        }
        self.pieces.truncate(state.pieces().len());
    }
}

/// The names to try for the segment that shows on a side. Of two fields it is the first, clockwise.
#[inline]
fn on(side: Side, terrain: Terrain) -> [Spot; 2] {
    match terrain {
        Terrain::City => [Spot::City(side); 2],
        Terrain::Road => [Spot::Road(side); 2],
        Terrain::Field | Terrain::River => side.halves().map(Spot::Field),
        other => codes::unknown(other),
    }
}
