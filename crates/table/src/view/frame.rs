//! One position, as the page draws it.

use std::collections::HashMap;

use carcassonne::{
    Cell, Feature, FeatureKind, Figure, Goods, Location, Piece, PlacedTile, Placement, Player,
    PlayerSet, Rules, State, TileKind,
};
use serde::Serialize;

use super::{art, words};

/// A segment on the table: its tile's place in the order of play, and its place on that tile.
pub type Part = (usize, usize);

/// Finds the parts of a position's segments.
pub struct Parts<'a>(HashMap<Cell, (usize, PlacedTile<'a>)>);

impl<'a> Parts<'a> {
    pub fn new(state: &'a State) -> Self {
        Self(state.tiles().enumerate().map(|(index, tile)| (tile.cell, (index, tile))).collect())
    }

    fn at(&self, Location { cell, spot }: Location) -> Option<Part> {
        let (index, tile) = self.0.get(&cell)?;
        Some((*index, tile.segments().iter().position(|segment| segment.is_named(spot))?))
    }

    pub fn of(&self, feature: Feature<'_>) -> Vec<Part> {
        let locations = feature.segments().map(|(cell, one)| Location { cell, spot: one.spot() });
        let mut parts: Vec<Part> = locations.filter_map(|location| self.at(location)).collect();
        parts.sort_unstable();
        parts
    }

    /// The completed cities that a field borders.
    pub fn cities_of(&self, feature: Feature<'_>) -> Vec<Part> {
        let borders =
            if feature.kind() == FeatureKind::Field { feature.bordering() } else { Vec::new() };
        borders.into_iter().filter(Feature::is_complete).flat_map(|city| self.of(city)).collect()
    }

    pub fn piece(&self, player: Player, figure: Figure, location: Location) -> Option<PieceView> {
        Some(PieceView { player, pose: art::pose(figure, location.spot), part: self.at(location)? })
    }
}

#[derive(Clone, Copy, Serialize)]
pub struct Laid {
    tile: usize,
    x: i32,
    y: i32,
    r: usize,
}

impl Laid {
    pub fn new(rules: &Rules, tile: TileKind, Placement { cell, rotation }: Placement) -> Self {
        let tile = rules.tile_index(tile).unwrap_or_default();
        Self { tile, x: cell.x, y: cell.y, r: rotation.index() }
    }
}

#[derive(Serialize)]
pub struct PieceView {
    player: Player,
    pose: String,
    part: Part,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct FeatureView {
    title: String,
    parts: Vec<Part>,
    cities: Vec<Part>,
    owners: PlayerSet,
    lines: Vec<String>,
}

#[derive(Serialize)]
struct Stock {
    pose: Figure,
    label: String,
    count: u8,
}

#[derive(Serialize)]
struct Standing {
    score: u32,
    projected: u32,
    supply: Vec<Stock>,
    goods: Vec<(Goods, u16)>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Frame<F = FeatureView> {
    turn: usize,
    to_act: Option<Player>,
    hand: Option<usize>,
    pieces: Vec<PieceView>,
    features: Vec<F>,
    standings: Vec<Standing>,
    left: Vec<usize>,
}

impl Frame {
    pub fn new(state: &State) -> Self {
        let parts = Parts::new(state);
        let piece = |piece: Piece| parts.piece(piece.player, piece.figure, piece.location);
        let feature = |feature: Feature<'_>| FeatureView {
            title: words::feature_title(feature),
            parts: parts.of(feature),
            cities: parts.cities_of(feature),
            owners: feature.owners(),
            lines: words::feature_lines(state.rules(), feature),
        };
        Self {
            turn: state.turn_count(),
            to_act: state.to_act(),
            hand: state.hand().and_then(|tile| state.rules().tile_index(tile)),
            pieces: state.pieces().filter_map(piece).collect(),
            features: state.features().map(feature).collect(),
            standings: standings(state),
            left: state.remaining_counts().collect(),
        }
    }

    pub fn map_features<F>(self, map: impl FnMut(FeatureView) -> F) -> Frame<F> {
        let Self { turn, to_act, hand, pieces, features, standings, left } = self;
        let features = features.into_iter().map(map).collect();
        Frame { turn, to_act, hand, pieces, features, standings, left }
    }
}

fn standings(state: &State) -> Vec<Standing> {
    let standing = |(seat, projected)| {
        let figures = Figure::ALL.iter().filter(|&&figure| state.rules().figure_count(figure) > 0);
        let supply = figures.map(|&pose| Stock {
            pose,
            label: words::capital(words::figure(pose)),
            count: state.supply_of(pose)[seat],
        });
        let goods = Goods::ALL.iter().map(|&goods| (goods, state.goods(goods)[seat]));
        let goods = goods.filter(|&(_, tokens)| tokens > 0).collect();
        Standing { score: state.scores()[seat], projected, supply: supply.collect(), goods }
    };
    state.projected_scores().into_iter().enumerate().map(standing).collect()
}
