//! The order in which the parts of a deck come.

use crate::{Mark, PlayError, Rotation, Tile, TileKind};

/// The parts of the deck, in the order in which they are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    /// The river's forks, its other tiles, and the lake that ends it.
    Fork,
    Course,
    Lake,
    Land,
    /// Tiles that are held back until something releases them among the land tiles. If nothing
    /// does, they come last.
    Held,
}

impl Stage {
    /// Where one of several lakes has a volcano, that one ends the river, and the others come at
    /// any time.
    pub fn of(tile: &Tile, dragon_tiles_wait: bool, has_volcano_lake: bool) -> Self {
        let waits = tile.has_mark(Mark::Dragon) && !tile.has_mark(Mark::Volcano);
        match tile.river(Rotation::R0).count() {
            0 if waits && dragon_tiles_wait => Self::Held,
            0 => Self::Land,
            1 if tile.has_mark(Mark::Volcano) || !has_volcano_lake => Self::Lake,
            1 | 2 => Self::Course,
            _ => Self::Fork,
        }
    }

    pub fn is_river(self) -> bool {
        self < Self::Land
    }
}

/// The stages that a draw can come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct StageSet(u8);

impl StageSet {
    const LAND_AND_HELD: Self = Self(Self::only(Stage::Land).0 | Self::only(Stage::Held).0);

    const fn only(stage: Stage) -> Self {
        Self(1 << stage as u8)
    }

    #[inline(always)]
    pub const fn contains(self, stage: Stage) -> bool {
        self.0 >> stage as u8 & 1 == 1
    }

    /// Why an unseen tile of another stage cannot be drawn.
    #[cold]
    pub fn refusal(self, tile: TileKind) -> PlayError {
        if self.contains(Stage::Land) {
            PlayError::VolcanoFirst { tile }
        } else {
            PlayError::RiverFirst { tile }
        }
    }
}

/// How many tiles the later stages began with. A stage is untouched until those before it are
/// used up, so the number of tiles left tells which one is open, and no draw has to count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stages {
    course: u16,
    lakes: u16,
    land: u16,
    held: u16,
}

impl Stages {
    /// From the stage and the unseen copies of each kind.
    pub fn count(unseen: impl Iterator<Item = (Stage, usize)> + Clone) -> Self {
        let count = |stage| {
            unseen.clone().filter(|&(its, _)| its == stage).map(|(_, copies)| copies as u16).sum()
        };
        Self {
            course: count(Stage::Course),
            lakes: count(Stage::Lake),
            land: count(Stage::Land),
            held: count(Stage::Held),
        }
    }

    #[inline(always)]
    pub fn release_held(&mut self) {
        self.land += std::mem::take(&mut self.held);
    }

    #[inline(always)]
    pub fn holds_any(self) -> bool {
        self.held > 0
    }

    /// Whether any of so many tiles that are left can come next.
    #[inline(always)]
    pub fn all_open(self, left: usize) -> bool {
        left <= self.land.into() && self.held == 0
    }

    /// Where the next draw comes from, when so many tiles are left.
    #[inline(always)]
    pub fn open(self, left: usize) -> StageSet {
        let [course, lakes, land, held] =
            [self.course, self.lakes, self.land, self.held].map(usize::from);
        if self.all_open(left) {
            StageSet::LAND_AND_HELD
        } else if left > held + land + lakes + course {
            StageSet::only(Stage::Fork)
        } else if left > held + land + lakes {
            StageSet::only(Stage::Course)
        } else if left > held + land {
            StageSet::only(Stage::Lake)
        } else if left > held {
            StageSet::only(Stage::Land)
        } else {
            StageSet::only(Stage::Held)
        }
    }
}
