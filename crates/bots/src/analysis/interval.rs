//! A number that may be known only by its bounds.

use serde::{Deserialize, Serialize};

/// A number lies between these two, both included. An open side is infinite, and is stored as
/// `null`.
///
/// ```
/// use carcassonne::{Game, Rules};
/// use carcassonne_bots::Budget;
/// use carcassonne_bots::analysis::{Goal, Scope, solve};
/// let game = Game::new(Rules::official(2)?, 1);
/// let chance = solve(&game, Goal::Win, Scope::Best, Budget::Playouts(1)).win_chance;
/// assert_eq!((chance.lower, chance.upper, chance.exact()), (0.0, 1.0, None));
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
#[non_exhaustive]
pub struct Interval {
    /// The least that it can be.
    pub lower: f64,
    /// The most that it can be.
    pub upper: f64,
}

impl Interval {
    pub(super) const ANY_CHANCE: Self = Self { lower: 0.0, upper: 1.0 };
    pub(super) const ANY_MARGIN: Self = Self { lower: f64::NEG_INFINITY, upper: f64::INFINITY };

    /// The number, if the bounds meet.
    pub fn exact(self) -> Option<f64> {
        (self.lower == self.upper).then_some(self.lower)
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    lower: Option<f64>,
    upper: Option<f64>,
}

impl From<Interval> for Stored {
    fn from(Interval { lower, upper }: Interval) -> Self {
        Self {
            lower: lower.is_finite().then_some(lower),
            upper: upper.is_finite().then_some(upper),
        }
    }
}

impl From<Stored> for Interval {
    fn from(Stored { lower, upper }: Stored) -> Self {
        Self { lower: lower.unwrap_or(f64::NEG_INFINITY), upper: upper.unwrap_or(f64::INFINITY) }
    }
}
