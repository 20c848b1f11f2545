//! Outcomes as whole numbers, so that equal moves compare equal.

use carcassonne::State;

use super::unit::unit;
use crate::play::{present_margin, projected_margin, seats};

/// More than the last tiles can move a margin under any rules.
const ENDLESS_SWING: i64 = 1 << 24;

/// The number that matters most times 2^64, plus the one that breaks its ties. Sums and means of
/// values are thus those of both numbers.
pub type Value = i128;

/// A value lies in `low..=high`. As a window, only values strictly inside it are of interest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub low: Value,
    pub high: Value,
}

impl Bounds {
    pub fn exactly(value: Value) -> Self {
        Self { low: value, high: value }
    }

    pub fn is_exact(self) -> bool {
        self.low == self.high
    }

    /// Whether these bounds tell all that a search with this window asks.
    pub fn settles(self, window: Self) -> bool {
        self.is_exact() || self.high <= window.low || self.low >= window.high
    }

    pub fn within(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }
}

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The chance of winning, then the final margin.
    Win,
    /// The final margin, then the chance of winning.
    Margin,
    /// The margin if the game ended at the horizon, taken to move by at most so many points.
    Projection { swing: i64 },
}

/// A value in plain numbers.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    /// A shared win counts for its share. It is 0 for [`Aim::Projection`].
    pub win: f64,
    pub margin: f64,
}

/// Turns positions into values for one player, and values into plain numbers.
#[derive(Clone, Copy)]
pub struct Scale {
    pub seat: usize,
    aim: Aim,
    /// Margins are counted from this one, so that the size of the scores does not matter.
    origin: i64,
    swing: i64,
    /// What a point, or a whole win, counts.
    unit: i128,
    /// The worst value and the best.
    pub all: Bounds,
}

impl Scale {
    pub fn new(root: &State, seat: usize, aim: Aim) -> Self {
        let swing = match aim {
            Aim::Win | Aim::Margin => ENDLESS_SWING,
            Aim::Projection { swing } => swing,
        };
        let origin = projected_margin(root, seat);
        let unit = unit(root, aim);
        let scale = Self { seat, aim, origin, swing, unit, all: Bounds::exactly(0) };
        Self { all: Bounds { low: scale.pack(0, -swing), high: scale.pack(unit, swing) }, ..scale }
    }

    fn pack(&self, win: i128, gain: i64) -> Value {
        let gain = i128::from(gain) * self.unit;
        match self.aim {
            Aim::Win => (win << 64) + gain,
            Aim::Margin => (gain << 64) + win,
            Aim::Projection { .. } => gain,
        }
    }

    /// The value of a game that is over, or of a position at the horizon.
    pub fn value(&self, state: &State) -> Value {
        let margin = if state.is_over() {
            present_margin(state, self.seat)
        } else {
            projected_margin(state, self.seat)
        };
        let winners = state.winners();
        let won = seats(winners).any(|winner| winner == self.seat);
        let win = if won { self.unit as i64 / winners.len() as i64 } else { 0 };
        self.pack(win.into(), (margin - self.origin).clamp(-self.swing, self.swing))
    }

    pub fn outcome(&self, value: Value) -> Outcome {
        let first = (value + (1 << 63)) >> 64;
        let second = value - (first << 64);
        let (win, gain) = match self.aim {
            Aim::Win => (first, second),
            Aim::Margin => (second, first),
            Aim::Projection { .. } => (0, value),
        };
        let margin = gain + i128::from(self.origin) * self.unit;
        Outcome { win: win as f64 / self.unit as f64, margin: margin as f64 / self.unit as f64 }
    }

    /// Whether the search goes to the end of the game.
    pub fn is_final(&self) -> bool {
        match self.aim {
            Aim::Win | Aim::Margin => true,
            Aim::Projection { .. } => false,
        }
    }

    /// Whether both numbers of a sum over so many draws have a whole mean.
    pub fn divides(&self, sum: Value, draws: Value) -> bool {
        sum % draws == 0 && ((sum + (1 << 63)) >> 64) % draws == 0
    }

    /// Whether one draw of unknown value leaves the mean over all draws unbounded.
    pub fn is_endless(&self) -> bool {
        self.aim == Aim::Margin
    }
}
