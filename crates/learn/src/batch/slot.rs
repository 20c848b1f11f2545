//! One place in a batch: its games, and what its row of the arrays shows of them.

use carcassonne::Action;

use super::series::{Series, Setup};
use crate::LearnError;
use crate::cache::Cache;
use crate::encoding::Row;

pub(super) struct Slot {
    pub series: Series,
    pub cache: Cache,
    /// Which game of the series the cache is of.
    shown: u64,
}

impl Slot {
    pub fn new(place: usize, setup: &Setup) -> Self {
        Self { series: Series::new(place, setup), cache: setup.encoding.cache(), shown: 0 }
    }

    /// Writes the observation and the mask into the row that it last wrote. `legal` is scratch.
    #[inline]
    pub fn show(
        &mut self,
        setup: &Setup,
        row: Row<'_>,
        legal: &mut Vec<Action>,
    ) -> Result<(), LearnError> {
        let Series { state, last_step, begun, .. } = &self.series;
        if std::mem::replace(&mut self.shown, *begun) != *begun {
            self.cache.clear();
            row.observation.fill(0);
            row.mask.fill(false);
        }
        setup.encoding.show(state, last_step.to_act, legal, &mut self.cache, row)
    }
}
