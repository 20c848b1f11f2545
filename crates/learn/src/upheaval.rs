//! The rare changes that reach further than the features of a new tile. A cache starts over after
//! one, which is simpler than to follow it.

use carcassonne::{Axis, Cell, Location, Mark, Part, Rotation, Rules, State, Tile};

use crate::parts;

/// What had been built on the tiles when a cache last looked.
#[derive(Clone, Default)]
pub(crate) struct Built {
    bridges: Vec<(Cell, Axis)>,
    castles: Vec<Location>,
}

impl Built {
    /// Takes note of a position of which a cache knows so many tiles, and says whether it must
    /// start over.
    pub fn is_upset_by(&mut self, state: &State, known: usize) -> bool {
        let (bridges, castles) = (state.bridges(), state.castles());
        let is_changed = (&bridges, &castles) != (&self.bridges, &self.castles);
        *self = Self { bridges, castles };
        known > 0 && (is_changed || state.tiles().skip(known).any(|it| upsets(it.design)))
    }
}

pub(crate) fn can_happen(rules: &Rules) -> bool {
    parts::has_any(rules, &[Part::Bridges, Part::Castles]) || rules.tiles().iter().any(upsets)
}

/// An abbey ends features that it is no part of. The others give a field worth without a city.
fn upsets(tile: &Tile) -> bool {
    tile.has_mark(Mark::Abbey)
        || tile.has_mark(Mark::Carcassonne)
        || tile.segments(Rotation::R0).iter().any(|it| it.has_herd() || it.borders_carcassonne())
}
