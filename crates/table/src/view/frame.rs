//! One position, as the page draws it.

use carcassonne::{Feature, Player, PlayerSet, State};
use carcassonne_bots::analysis::gaps;
use carcassonne_render::figure_places;
use serde::Serialize;

use super::board::{Board, PieceView, SegmentRef, Sprite, Square};
use super::holdings::{PlayerPanel, panels};
use super::words;
use crate::language::Text;

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FeatureView {
    title: Text,
    parts: Vec<SegmentRef>,
    /// The completed cities that a field borders.
    cities: Vec<SegmentRef>,
    owners: Vec<usize>,
    lines: Vec<Text>,
}

/// The bazaar that is under way. Its tiles are places in `Art.tiles`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Market {
    /// The tile that is bid for.
    lot: Option<usize>,
    /// The others that are still for sale.
    others: Vec<usize>,
}

impl Market {
    fn new(state: &State) -> Option<Self> {
        let (mut auction, index) = (state.auction()?, |tile| state.rules().tile_index(tile));
        if let Some(lot) = auction.tiles.iter().position(|&tile| Some(tile) == auction.lot) {
            auction.tiles.remove(lot);
        }
        let others = auction.tiles.into_iter().filter_map(index).collect();
        Some(Self { lot: auction.lot.and_then(index), others })
    }
}

/// A position. A replay stores numbers in the place of its features.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Frame<F = FeatureView> {
    /// How many turns have placed their tile.
    turn: usize,
    /// Its tiles are this many of `GameView.tiles`, from the first.
    laid: usize,
    to_act: Option<usize>,
    hand: Option<usize>,
    pieces: Vec<PieceView>,
    neutrals: Vec<Sprite>,
    /// Towers and the like, which are drawn under the figures.
    buildings: Vec<Sprite>,
    market: Option<Market>,
    /// The cells of the dragon's walk, while one is under way.
    path: Vec<Square>,
    features: Vec<F>,
    standings: Vec<PlayerPanel>,
    /// The unseen copies of each of `Art.tiles`.
    left: Vec<usize>,
    /// How many of them can still be drawn. The rest lie under hills.
    tiles_left: usize,
}

impl Frame {
    pub fn new(state: &State) -> Self {
        let (board, places) = (Board::new(state), figure_places(state));
        let feature = |feature: Feature<'_>| FeatureView {
            title: words::feature_title(state, feature),
            parts: board.segments_of(feature),
            cities: board.cities_of(feature),
            owners: seats(feature.owners()),
            lines: words::feature_lines(state.rules(), feature),
        };
        let pieces = places.pieces.into_iter().map(|(one, at)| board.piece_at(one, at));
        let neutrals = places.neutrals.into_iter();
        Self {
            turn: state.turn_count(),
            laid: state.tiles().len(),
            to_act: state.to_act().map(Player::index),
            hand: state.hand().and_then(|tile| state.rules().tile_index(tile)),
            pieces: pieces.collect(),
            neutrals: neutrals.map(|(one, at)| Sprite::new(one.name(), at)).collect(),
            buildings: places
                .buildings
                .into_iter()
                .map(|(one, at)| Sprite::building(one, at))
                .collect(),
            market: Market::new(state),
            path: state.dragon_path().into_iter().map(Square::from).collect(),
            features: state.features().map(feature).collect(),
            standings: panels(state),
            left: state.remaining_counts().collect(),
            tiles_left: state.tiles_left(),
        }
    }

    pub fn map_features<F>(self, map: impl FnMut(FeatureView) -> F) -> Frame<F> {
        Frame {
            features: self.features.into_iter().map(map).collect(),
            turn: self.turn,
            laid: self.laid,
            to_act: self.to_act,
            hand: self.hand,
            pieces: self.pieces,
            neutrals: self.neutrals,
            buildings: self.buildings,
            market: self.market,
            path: self.path,
            standings: self.standings,
            left: self.left,
            tiles_left: self.tiles_left,
        }
    }
}

pub fn seats(players: PlayerSet) -> Vec<usize> {
    players.iter().map(Player::index).collect()
}

/// An empty cell beside the tiles, and what could still fill it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpenCell {
    cell: Square,
    /// The unseen tiles that fit, as places in `Art.tiles`.
    tiles: Vec<usize>,
    /// Their copies, which are 0 for a dead cell.
    count: usize,
}

pub fn open_cells(state: &State) -> Vec<OpenCell> {
    let cells = gaps(state).into_iter().map(|gap| OpenCell {
        cell: gap.cell.into(),
        tiles: gap.tiles.keys().filter_map(|&tile| state.rules().tile_index(tile)).collect(),
        count: gap.count,
    });
    cells.collect()
}
