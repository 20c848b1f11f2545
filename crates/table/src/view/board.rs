//! Places on the board, as the page counts them: cells, and points with 100 units to a cell.

use std::collections::HashMap;

use carcassonne::{Axis, Cell, Feature, FeatureKind, Location, Piece, PlacedTile, State};
use carcassonne_render::{Building, location_anchor};
use serde::Serialize;

use super::art;

/// A segment on the table: its tile's place in `GameView.tiles`, and its place on that tile.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SegmentRef(usize, usize);

/// A cell.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Square {
    x: i32,
    y: i32,
}

impl From<Cell> for Square {
    fn from(Cell { x, y }: Cell) -> Self {
        Self { x, y }
    }
}

/// A tile on a cell. `tile` indexes `Art.tiles`, and `r` counts quarter turns.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Laid {
    pub tile: usize,
    x: i32,
    y: i32,
    r: usize,
    /// The place in `Art.bridges` of the bridge on it, whose road is its last segment.
    bridge: Option<usize>,
}

/// A drawing that belongs to nobody, centred on a point.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sprite {
    /// Its key in `Art.figures`.
    name: String,
    x: i32,
    y: i32,
}

impl Sprite {
    pub fn new(name: impl Into<String>, (x, y): (i32, i32)) -> Self {
        Self { name: name.into(), x, y }
    }

    pub fn building(building: Building, at: (i32, i32)) -> Self {
        Self::new(art::building_name(building), at)
    }
}

/// A player's figure, centred on a point.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PieceView {
    player: usize,
    pose: String,
    /// A figure on a tower, for one, is on no segment.
    part: Option<SegmentRef>,
    x: i32,
    y: i32,
}

/// Finds the cells and segments of one position.
pub struct Board<'a> {
    pub state: &'a State,
    tiles: HashMap<Cell, (usize, PlacedTile<'a>)>,
}

impl<'a> Board<'a> {
    pub fn new(state: &'a State) -> Self {
        let tiles = state.tiles().enumerate().map(|(index, tile)| (tile.cell, (index, tile)));
        Self { state, tiles: tiles.collect() }
    }

    pub fn laid(&self, tile: carcassonne::TileKind, at: carcassonne::Placement) -> Laid {
        let (Cell { x, y }, r) = (at.cell, at.rotation.index());
        let axis = self.tiles.get(&at.cell).and_then(|(_, tile)| tile.bridge);
        let bridge = Axis::ALL.iter().position(|&one| Some(one) == axis);
        Laid { tile: self.state.rules().tile_index(tile).unwrap_or_default(), x, y, r, bridge }
    }

    /// The place in `GameView.tiles` of the tile on a cell.
    pub fn index(&self, cell: Cell) -> Option<usize> {
        self.tiles.get(&cell).map(|&(index, _)| index)
    }

    pub fn segment(&self, Location { cell, spot }: Location) -> Option<SegmentRef> {
        let (index, tile) = self.tiles.get(&cell)?;
        let segment = tile.segments().iter().position(|segment| segment.is_named(spot))?;
        Some(SegmentRef(*index, segment))
    }

    pub fn segments_of(&self, feature: Feature<'_>) -> Vec<SegmentRef> {
        let locations = feature.segments().map(|(cell, one)| Location { cell, spot: one.spot() });
        let mut segments: Vec<_> = locations.filter_map(|one| self.segment(one)).collect();
        segments.sort_unstable();
        segments
    }

    /// The completed cities that a field borders.
    pub fn cities_of(&self, feature: Feature<'_>) -> Vec<SegmentRef> {
        let borders =
            if feature.kind() == FeatureKind::Field { feature.bordering() } else { Vec::new() };
        let completed = borders.into_iter().filter(Feature::is_complete);
        completed.flat_map(|city| self.segments_of(city)).collect()
    }

    /// A figure that stands on the board, at its point.
    pub fn piece_at(&self, piece: Piece, (x, y): (i32, i32)) -> PieceView {
        let (player, pose) = (piece.player.index(), art::pose(piece.figure, piece.location.spot));
        PieceView { player, pose, part: self.segment(piece.location), x, y }
    }

    /// A figure as it would stand alone on its spot.
    pub fn piece_on(&self, piece: Piece) -> Option<PieceView> {
        Some(self.piece_at(piece, location_anchor(self.state, piece.location)?))
    }
}
