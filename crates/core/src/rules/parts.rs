//! Which parts of the expansions a game has.

use super::{Options, Part, RulesError};
use crate::{Mark, Rotation, Segment, Tile, TileKind};

const VOLCANO_LAKE: TileKind = TileKind::spelled("RV02");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PartSet(u64);

impl PartSet {
    fn of(parts: impl IntoIterator<Item = Part>) -> Self {
        Self(parts.into_iter().fold(0, |set, part| set | 1 << part as u64))
    }

    pub fn turns(self) -> Turns {
        let parts = Part::ALL.iter().filter(|&&part| self.contains(part));
        parts.map(|part| part.turns()).fold(Turns::Plain, Turns::max)
    }

    /// Without the parts that only say which tiles there are.
    pub fn without_tiles(self) -> Self {
        let parts = Part::ALL.iter().copied();
        Self::of(parts.filter(|&part| self.contains(part) && part.turns() > Turns::Plain))
    }

    #[inline(always)]
    pub const fn contains(self, part: Part) -> bool {
        self.0 >> part as u64 & 1 == 1
    }
}

/// How much of the engine a game needs. Each level lets it skip the tests of those above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Turns {
    /// A tile, and a figure on that tile.
    Plain,
    WithDragon,
    /// Any step, figure or score.
    Full,
}

impl Part {
    const fn turns(self) -> Turns {
        use Part::*;
        match self {
            InnsTiles | TradersTiles | RiverTiles | GardenTiles | DragonTiles | Big | Builder
            | Pig | Abbot | Inns | Cathedrals | Goods => Turns::Plain,
            KingTiles | ShrineTiles | River2Tiles | TowerTiles | AbbeyTiles | SheepTiles
            | CircusTiles | BridgeTiles => Turns::Plain,
            Dragon | Fairy | Princess | Portals => Turns::WithDragon,
            King | Robber | Shrines | Herds | Towers | Abbey | Mayor | Wagon | Barn | Shepherd
            | Hills | Vineyards | BigTop | Acrobats | Ringmaster | Count | Bridges | Castles
            | Bazaars => Turns::Full,
        }
    }
}

/// The parts that the options switch on.
pub(super) fn asked(options: &Options) -> Result<PartSet, RulesError> {
    if let Some(&part) = options.enable.iter().find(|part| options.disable.contains(part)) {
        return Err(RulesError::EnabledAndDisabled { part });
    }
    if !options.farmers && options.enable.contains(&Part::Pig) {
        return Err(RulesError::PigWithoutFarmers);
    }
    let boxed = options.expansions.iter().flat_map(|expansion| expansion.parts());
    let needs_farmers = |part: &Part| [Part::Pig, Part::Barn].contains(part);
    let is_wanted =
        |part: &Part| !options.disable.contains(part) && (options.farmers || !needs_farmers(part));
    Ok(PartSet::of(boxed.chain(&options.enable).copied().filter(is_wanted)))
}

/// The parts of a game with these tiles. A mark is in play if a tile shows it, asked for or not.
pub(super) fn in_play(options: &Options, asked: PartSet, tiles: &[Tile]) -> PartSet {
    let on_a_tile = |mark| tiles.iter().any(|tile| tile.has_mark(mark));
    let on_a_segment = |has: fn(Segment) -> bool| {
        tiles.iter().flat_map(|tile| tile.segments(Rotation::R0)).copied().any(has)
    };
    let is_there = |part: &Part| match part {
        Part::Inns => on_a_segment(Segment::has_inn),
        Part::Cathedrals => on_a_segment(Segment::has_cathedral),
        Part::Goods => on_a_segment(|segment| segment.goods().is_some()),
        Part::Dragon => {
            // River II's volcano brings no dragon by itself.
            let counts = |tile: &&Tile| asked.contains(Part::Dragon) || tile.kind() != VOLCANO_LAKE;
            tiles.iter().filter(counts).any(|tile| tile.has_mark(Mark::Volcano))
                || on_a_tile(Mark::Dragon)
        }
        Part::Shrines => on_a_segment(Segment::is_shrine),
        Part::Herds => on_a_segment(Segment::has_herd),
        Part::Towers => on_a_tile(Mark::Tower),
        Part::Hills => on_a_tile(Mark::Hill),
        Part::Vineyards => on_a_tile(Mark::Vineyard),
        Part::BigTop => on_a_tile(Mark::Circus),
        Part::Acrobats => on_a_tile(Mark::Acrobats),
        Part::Bazaars => on_a_tile(Mark::Bazaar),
        Part::Princess => on_a_segment(Segment::has_princess),
        Part::Portals => on_a_tile(Mark::Portal),
        Part::InnsTiles
        | Part::TradersTiles
        | Part::RiverTiles
        | Part::GardenTiles
        | Part::DragonTiles
        | Part::Big
        | Part::Builder
        | Part::Pig
        | Part::Abbot
        | Part::Fairy
        | Part::KingTiles
        | Part::King
        | Part::Robber
        | Part::ShrineTiles
        | Part::River2Tiles
        | Part::TowerTiles
        | Part::AbbeyTiles
        | Part::Abbey
        | Part::Mayor
        | Part::Wagon
        | Part::Barn
        | Part::SheepTiles
        | Part::Shepherd
        | Part::CircusTiles
        | Part::Ringmaster
        | Part::Count
        | Part::BridgeTiles
        | Part::Bridges
        | Part::Castles => asked.contains(*part),
    };
    let allowed = Part::ALL.iter().copied().filter(|part| !options.disable.contains(part));
    PartSet::of(allowed.filter(is_there))
}
