//! Which rules let the search merge what cannot differ.

use carcassonne::{Cell, FarmScoring, Goods, Part, Rotation, Rules, Segment, State};

use crate::play::{hash, hash_all, mover};
use crate::unknown;

/// Whether this part of the rules acts only on the features that a tile touches, and cares only
/// which feature a figure is on, not where.
fn is_local(part: Part) -> bool {
    match part {
        Part::InnsTiles
        | Part::TradersTiles
        | Part::RiverTiles
        | Part::GardenTiles
        | Part::DragonTiles
        | Part::KingTiles
        | Part::ShrineTiles
        | Part::TowerTiles
        | Part::AbbeyTiles
        | Part::SheepTiles
        | Part::CircusTiles
        | Part::BridgeTiles
        | Part::Big
        | Part::Builder
        | Part::Pig
        | Part::Abbot
        | Part::Inns
        | Part::Cathedrals
        | Part::Goods => true,
        Part::Dragon
        | Part::Fairy
        | Part::Princess
        | Part::Portals
        | Part::King
        | Part::Robber
        | Part::Shrines
        | Part::River2Tiles
        | Part::Herds
        | Part::Towers
        | Part::Abbey
        | Part::Mayor
        | Part::Wagon
        | Part::Barn
        | Part::Shepherd
        | Part::Hills
        | Part::Vineyards
        | Part::BigTop
        | Part::Acrobats
        | Part::Ringmaster
        | Part::Count
        | Part::Bridges
        | Part::Castles
        | Part::Bazaars => false,
        _ => unknown(part),
    }
}

fn parts_are_local(rules: &Rules) -> bool {
    Part::ALL.iter().all(|&part| !rules.has(part) || is_local(part))
}

/// Whether what a tile adds to the final scores depends only on what it touches.
pub fn gains_are_local(rules: &Rules) -> bool {
    let farms_are_local = match rules.options().farm_scoring {
        FarmScoring::Majority | FarmScoring::EachFarmer => true,
        FarmScoring::FirstEdition => false,
        scoring => unknown(scoring),
    };
    // A signature knows one feature at each port, and one field along a plain side.
    let mut segments = rules.tiles().iter().flat_map(|tile| tile.segments(Rotation::R0));
    let is_irregular = |s: &Segment| {
        s.has_split_side() || s.shared_sides().next().is_some() || s.borders_carcassonne()
    };
    farms_are_local && parts_are_local(rules) && !segments.any(is_irregular)
}

/// Gives the same key to positions between two turns that must end alike.
pub struct Keys {
    /// Whether figures count by their feature. If not, only equal positions are merged.
    merges: bool,
}

impl Keys {
    pub fn new(root: &State) -> Self {
        // Where the river may turn depends on the order in which it was laid.
        let merges = parts_are_local(root.rules()) && !root.rules().has(Part::RiverTiles);
        Self { merges }
    }

    /// `laid` are the cells that were filled since the root.
    pub fn of(&self, state: &State, laid: &[Cell]) -> u64 {
        if !self.merges {
            return state.key();
        }
        let tiles = laid
            .iter()
            .filter_map(|&cell| state.tile_at(cell))
            .map(|placed| (placed.tile(), placed.placement()));
        let figures = state.pieces().map(|piece| {
            (piece.player, piece.figure, state.feature(piece.location).map(|f| f.location()))
        });
        // The unseen tiles tell which were discarded.
        let unseen =
            hash_all(state.remaining_counts().enumerate().filter(|&(_, copies)| copies > 0));
        let tokens = hash_all(Goods::ALL.iter().map(|&goods| (goods, state.goods(goods))));
        let turn = (mover(state), state.is_second_turn());
        hash((hash_all(tiles), hash_all(figures), unseen, state.scores(), tokens, turn))
    }
}
