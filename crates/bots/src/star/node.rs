//! What the search knows of one decision, or of one draw.

use carcassonne::{Move, State};

use super::value::{Bounds, Value};

/// The bounds of a decision, as its options come in.
pub struct Options {
    pub maximises: bool,
    pub window: Bounds,
    /// Of the best of the options so far.
    pub bounds: Bounds,
    pub best: Option<Move>,
}

impl Options {
    pub fn add(&mut self, option: Bounds, mv: Option<Move>) {
        let Bounds { low, high } = self.bounds;
        if self.maximises {
            self.bounds = Bounds { low: low.max(option.low), high: high.max(option.high) };
            if option.low > self.window.low {
                (self.window.low, self.best) = (option.low, mv);
            }
        } else {
            self.bounds = Bounds { low: low.min(option.low), high: high.min(option.high) };
            if option.high < self.window.high {
                (self.window.high, self.best) = (option.high, mv);
            }
        }
    }

    pub fn is_cut_off(&self) -> bool {
        self.window.low >= self.window.high
    }
}

/// One outcome of chance.
pub struct Branch {
    pub state: State,
    pub weight: Value,
    pub bounds: Bounds,
}

/// The bounds of the branches, each times its weight, added up.
pub fn weighted_sum(branches: &[Branch]) -> Bounds {
    branches.iter().fold(Bounds::exactly(0), |sum, branch| Bounds {
        low: sum.low + branch.weight * branch.bounds.low,
        high: sum.high + branch.weight * branch.bounds.high,
    })
}
