//! The terms of a tournament game, and its clocks.

use serde::{Deserialize, Serialize};

/// The default is a friendly game.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Terms {
    /// On each person's clock at the start. With 0 there are no clocks.
    pub minutes: u32,
    /// The seconds that each placed tile adds.
    pub increment: u32,
    /// Whether hints, undo and the like can be had before the end.
    pub aids: bool,
}

impl Terms {
    pub const MOST_MINUTES: u32 = 600;
    pub const MOST_SECONDS: u32 = 600;

    pub fn is_valid(self) -> bool {
        self.minutes <= Self::MOST_MINUTES && self.increment <= Self::MOST_SECONDS
    }
}

impl Default for Terms {
    fn default() -> Self {
        Self { minutes: 0, increment: 0, aids: true }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Clocks {
    /// Each seat's milliseconds, when the view was made.
    pub left: Vec<u64>,
    /// The seat whose clock runs.
    pub running: Option<usize>,
    pub paused: bool,
}
