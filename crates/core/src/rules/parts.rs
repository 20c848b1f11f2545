//! Which parts of the expansions a game has.

use super::{Options, Part, RulesError};
use crate::{Mark, Rotation, Segment, Tile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PartSet(u64);

impl PartSet {
    fn of(parts: impl IntoIterator<Item = Part>) -> Self {
        Self(parts.into_iter().fold(0, |set, part| set | 1 << part as u64))
    }

    pub fn has_long_turns(self) -> bool {
        Part::ALL.iter().any(|&part| self.contains(part) && part.lengthens_turns())
    }

    #[inline(always)]
    pub const fn contains(self, part: Part) -> bool {
        self.0 >> part as u64 & 1 == 1
    }
}

impl Part {
    /// Whether a turn can then have more to it than a tile and a figure on that tile.
    const fn lengthens_turns(self) -> bool {
        match self {
            Self::Dragon | Self::Fairy | Self::Princess | Self::Portals => true,
            Self::InnsTiles
            | Self::TradersTiles
            | Self::RiverTiles
            | Self::GardenTiles
            | Self::DragonTiles
            | Self::Big
            | Self::Builder
            | Self::Pig
            | Self::Abbot
            | Self::Inns
            | Self::Cathedrals
            | Self::Goods => false,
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
    let is_wanted =
        |part: &Part| !options.disable.contains(part) && (options.farmers || *part != Part::Pig);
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
        Part::Dragon => on_a_tile(Mark::Volcano) || on_a_tile(Mark::Dragon),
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
        | Part::Fairy => asked.contains(*part),
    };
    let allowed = Part::ALL.iter().copied().filter(|part| !options.disable.contains(part));
    PartSet::of(allowed.filter(is_there))
}
