//! What can be set about `mcts`.

use carcassonne::{Part, Rules, State};

use crate::play::{contenders, has_full_turns, margin, point_size, share_among};

/// The margin, in points, whose reward is three quarters.
const MARGIN_SCALE: f64 = 30.0;
/// The score whose reward is a half for a player who is alone.
const SOLO_SCALE: f64 = 50.0;

/// What the end of a playout is worth to a player, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reward {
    /// Their share of all points.
    Share,
    /// Their lead over the best rival, squashed.
    Margin,
    /// Their share of the win.
    Win,
}

impl Reward {
    pub const NAMES: &[(&str, Self)] =
        &[("share", Self::Share), ("margin", Self::Margin), ("win", Self::Win)];

    /// `scores` are those that count, by seat.
    pub fn of(self, ended: &State, scores: &[i32], seat: usize) -> f64 {
        let (points, players) =
            (|seat: usize| f64::from(scores[seat].max(0)), contenders(ended).count());
        let total: f64 = contenders(ended).map(points).sum();
        let stretched = |points: f64| points * f64::from(point_size(ended.rules()));
        match self {
            // Alone, neither a share nor a win says anything: the reward rises with the score.
            Self::Share | Self::Margin | Self::Win if players == 1 => {
                total / (total + stretched(SOLO_SCALE))
            }
            Self::Share if total == 0.0 => 1.0 / players as f64,
            Self::Share => points(seat) / total,
            Self::Margin => {
                let margin = margin(ended, |seat| scores[seat], seat) as f64;
                0.5 + 0.5 * margin / (margin.abs() + stretched(MARGIN_SCALE))
            }
            Self::Win => share_among(ended.winners_with_signed(scores), seat),
        }
    }
}

/// Who plays the games that value a new node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Policy {
    Random,
    Greedy,
}

impl Policy {
    pub const NAMES: &[(&str, Self)] = &[("random", Self::Random), ("greedy", Self::Greedy)];
}

/// A number that is kept as its bits, so that settings can be compared and hashed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Weight(u32);

impl Weight {
    pub const MAX: f32 = 1000.0;

    pub const fn new(value: f32) -> Self {
        Self(value.to_bits())
    }

    pub const fn get(self) -> f32 {
        f32::from_bits(self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Settings {
    /// The weight of exploration. `None` unless it was given.
    pub constant: Option<Weight>,
    /// The weight of progressive bias. `None` unless it was given.
    pub bias: Option<Weight>,
    pub reward: Reward,
    /// The visits at which a node's own mean and its all-moves-as-first mean weigh the same.
    /// With 0 there is no RAVE.
    pub rave: u32,
    /// The games that value each new node.
    pub rollouts: u32,
    pub policy: Policy,
    /// After so many tiles such a game is ended, with final scoring. `None` unless it was given.
    pub turns: Option<u32>,
}

impl Settings {
    pub const DEFAULT: Self = Self {
        constant: None,
        bias: None,
        reward: Reward::Share,
        rave: 0,
        rollouts: 1,
        policy: Policy::Random,
        turns: None,
    };
    pub const MAX_RAVE: u32 = 1_000_000;
    pub const MAX_TURNS: u32 = 1000;
    pub const MAX_ROLLOUTS: u32 = 1000;
    /// For [`Reward::Share`], whose values lie close together.
    pub const TUNED_CONSTANT: f32 = 0.05;

    /// The weights of exploration and of progressive bias. The fairy and the later expansions give
    /// a turn so many choices that the plain search finds no good one in time, so those rules have
    /// other defaults.
    pub fn weights(&self, rules: &Rules) -> (f32, f32) {
        let (constant, bias) = if rules.has(Part::Fairy) || has_full_turns(rules) {
            (Self::TUNED_CONSTANT, 0.5)
        } else {
            (0.5, 0.0)
        };
        (self.constant.map_or(constant, Weight::get), self.bias.map_or(bias, Weight::get))
    }
}
