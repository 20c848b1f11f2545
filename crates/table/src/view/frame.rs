//! One position, as the page draws it.

use carcassonne::{Feature, Figure, Goods, Player, PlayerSet, State};
use carcassonne_bots::analysis::gaps;
use carcassonne_render::figure_places;
use serde::Serialize;

use super::board::{Board, PieceView, SegmentRef, Square};
use super::words;
use crate::language::{Text, text};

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

/// A figure that belongs to nobody, centred on a point.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NeutralView {
    /// Its key in `Art.figures`.
    name: &'static str,
    x: i32,
    y: i32,
}

/// A player's figures of one kind that are in hand.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Supply {
    pose: &'static str,
    label: Text,
    count: u8,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PlayerPanel {
    score: u32,
    projected: u32,
    supply: Vec<Supply>,
    /// Whether they have left the game.
    gone: bool,
    /// Whatever else they have, such as goods, in a word or two each.
    holds: Vec<Text>,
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
    neutrals: Vec<NeutralView>,
    /// The cells of the dragon's walk, while one is under way.
    path: Vec<Square>,
    features: Vec<F>,
    standings: Vec<PlayerPanel>,
    /// The unseen copies of each of `Art.tiles`.
    left: Vec<usize>,
}

impl Frame {
    pub fn new(state: &State) -> Self {
        let (board, places) = (Board::new(state), figure_places(state));
        let feature = |feature: Feature<'_>| FeatureView {
            title: words::feature_title(feature),
            parts: board.segments_of(feature),
            cities: board.cities_of(feature),
            owners: seats(feature.owners()),
            lines: words::feature_lines(state.rules(), feature),
        };
        let pieces = places.pieces.into_iter().filter_map(|(one, at)| board.piece_at(one, at));
        let neutrals = places.neutrals.into_iter();
        Self {
            turn: state.turn_count(),
            laid: state.tiles().len(),
            to_act: state.to_act().map(Player::index),
            hand: state.hand().and_then(|tile| state.rules().tile_index(tile)),
            pieces: pieces.collect(),
            neutrals: neutrals
                .map(|(one, (x, y))| NeutralView { name: one.name(), x, y })
                .collect(),
            path: state.dragon_path().into_iter().map(Square::from).collect(),
            features: state.features().map(feature).collect(),
            standings: panels(state),
            left: state.remaining_counts().collect(),
        }
    }

    pub fn map_features<F>(self, map: impl FnMut(FeatureView) -> F) -> Frame<F> {
        let Self { turn, laid, to_act, hand, pieces, neutrals, path, features, standings, left } =
            self;
        let features = features.into_iter().map(map).collect();
        Frame { turn, laid, to_act, hand, pieces, neutrals, path, features, standings, left }
    }
}

pub fn seats(players: PlayerSet) -> Vec<usize> {
    players.iter().map(Player::index).collect()
}

fn panels(state: &State) -> Vec<PlayerPanel> {
    let panel = |(player, projected): (Player, u32)| {
        let seat = player.index();
        let figures = Figure::ALL.iter().filter(|&&figure| state.rules().figure_count(figure) > 0);
        let supply = figures.map(|&figure| Supply {
            pose: figure.name(),
            label: Text::from(figure).capital(),
            count: state.supply_of(figure)[seat],
        });
        let goods = Goods::ALL.iter().map(|&goods| (goods, state.goods(goods)[seat]));
        let goods = goods.filter(|&(_, tokens)| tokens > 0);
        let mut holds: Vec<_> = goods.map(|(goods, tokens)| words::goods(goods, tokens)).collect();
        let fairy = state.fairy_follower().filter(|hers| hers.player == player);
        holds.extend(fairy.map(|_| text!("holds-fairy")));
        let gone = !state.playing().contains(player);
        PlayerPanel {
            score: state.scores()[seat],
            projected,
            supply: supply.collect(),
            gone,
            holds,
        }
    };
    state.rules().players().zip(state.projected_scores()).map(panel).collect()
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
