//! Remembers what placements gained, so that a search need not try the poor ones again.
//!
//! From one position of a search to the next, most of the board stays as it was. A placement whose
//! surroundings are the same as when it was last tried gains about the same.

use carcassonne::{Placement, TileKind};

use super::area::Area;
use super::features::EvalFeatures;
use crate::play::hash;

const SLOTS: usize = 1 << 15;
/// At most so many of the remembered placements are tried again.
const TRIED_AGAIN: usize = 2;
/// Those are the best, and no further behind than so many points.
const REACH: f32 = 0.5;

#[derive(Clone, Copy, Default)]
struct Slot {
    tag: u32,
    gain: f32,
}

/// A placement to try.
#[derive(Clone, Copy)]
pub struct Trial {
    pub placement: Placement,
    key: u64,
    /// What it gained before. Those that were never tried come first.
    gain: f32,
}

pub struct Recall {
    /// Empty until it is first used.
    slots: Vec<Slot>,
    /// By a cell's place, a hash of what a tile there would bear on.
    surroundings: [u32; Area::CELLS],
    trials: Vec<Trial>,
    /// The best gain of this turn so far, and how many were tried again.
    best: f32,
    again: usize,
}

impl Recall {
    pub fn new() -> Self {
        let surroundings = [0; Area::CELLS];
        Self { slots: Vec::new(), surroundings, trials: Vec::new(), best: 0.0, again: 0 }
    }

    /// Begins a turn. `mover` is a hash of all else that the gains depend on.
    #[inline(always)]
    pub fn begin(
        &mut self,
        features: &EvalFeatures,
        tile: Option<TileKind>,
        mover: u64,
        placements: impl Iterator<Item = Placement>,
    ) {
        self.slots.resize(SLOTS, Slot::default());
        let surroundings = &mut self.surroundings;
        surroundings.fill(0);
        let mut spread = |area: Area, key: u64| {
            area.for_each_place(|at| surroundings[at] = surroundings[at].wrapping_add(key as u32));
        };
        for site in features.sites.iter().filter(|site| !site.is_complete()) {
            let key = (site.strengths, site.full_worth.to_bits(), site.outlook.cells);
            spread(site.watches, hash(key));
        }
        for farm in features.farms.iter().filter(|farm| farm.matters()) {
            spread(farm.gaps, hash((farm.strengths, farm.cities)));
        }
        let (turn, live) = (hash((tile, mover)), features.cells.frontier.live);
        self.trials.clear();
        for placement in placements {
            let (cell, nearby) = (placement.cell, Area::around(placement.cell) & live);
            let key = hash((turn, placement, self.surroundings[Area::place(cell)], nearby));
            let slot = self.slots[key as usize % SLOTS];
            let gain = if slot.tag == tag(key) { slot.gain } else { f32::INFINITY };
            self.trials.push(Trial { placement, key, gain });
        }
        (self.best, self.again) = (f32::MIN, 0);
    }

    /// The next placement that could be the best.
    #[inline(always)]
    pub fn next(&mut self, point_size: f32) -> Option<Trial> {
        let places = 0..self.trials.len();
        let place =
            places.reduce(|a, b| if self.trials[b].gain > self.trials[a].gain { b } else { a })?;
        let trial = self.trials.swap_remove(place);
        self.again += usize::from(trial.gain.is_finite());
        (self.again <= TRIED_AGAIN && trial.gain >= self.best - REACH * point_size).then_some(trial)
    }

    #[inline(always)]
    pub fn note(&mut self, trial: Trial, gain: f32) {
        self.best = self.best.max(gain);
        self.slots[trial.key as usize % SLOTS] = Slot { tag: tag(trial.key), gain };
    }
}

/// Never that of an empty slot.
#[inline(always)]
fn tag(key: u64) -> u32 {
    (key >> 32) as u32 | 1
}
