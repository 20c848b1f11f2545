//! How a batch is set up.

use carcassonne::State;
use carcassonne_bots::BotSpec;

use crate::Reward;

/// The settings of a [`Batch`](crate::Batch). Each has a method of the same name for chaining.
///
/// ```
/// use carcassonne_bots::BotSpec;
/// use carcassonne_learn::{BatchOptions, Reward};
/// let options = BatchOptions::new(1024).seed(7).reward(Reward::Score).opponent(BotSpec::GREEDY);
/// assert_eq!(options.threads, None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct BatchOptions {
    /// How many games run side by side, up to [`Batch::MAX_GAMES`](crate::Batch::MAX_GAMES).
    pub games: usize,
    /// Decides every draw, and the opponent's chance.
    pub seed: u64,
    /// What the steps pay.
    pub reward: Reward,
    /// The bot that plays every seat but one, picked anew for each game. With none, the caller
    /// plays every seat.
    pub opponent: Option<BotSpec>,
    /// Up to [`MAX_THREADS`](carcassonne_bots::MAX_THREADS). With `None`, one for each core.
    pub threads: Option<usize>,
    /// The positions that the games start from, taken in turn. Against an opponent the caller has
    /// the seat that is to act in each. With none, games start from the start tile.
    pub positions: Vec<State>,
}

impl BatchOptions {
    /// So many games from seed 0, rewarded by win, with no opponent, on all cores.
    pub const fn new(games: usize) -> Self {
        Self {
            games,
            seed: 0,
            reward: Reward::Win,
            opponent: None,
            threads: None,
            positions: Vec::new(),
        }
    }

    /// Sets [`seed`](#structfield.seed).
    #[must_use]
    pub const fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// Sets [`reward`](#structfield.reward).
    #[must_use]
    pub const fn reward(mut self, reward: Reward) -> Self {
        self.reward = reward;
        self
    }

    /// Sets [`opponent`](#structfield.opponent).
    #[must_use]
    pub const fn opponent(mut self, opponent: BotSpec) -> Self {
        self.opponent = Some(opponent);
        self
    }

    /// Sets [`threads`](#structfield.threads).
    #[must_use]
    pub const fn threads(mut self, threads: usize) -> Self {
        self.threads = Some(threads);
        self
    }

    /// Sets [`positions`](#structfield.positions).
    #[must_use]
    pub fn positions(self, positions: impl IntoIterator<Item = State>) -> Self {
        Self { positions: positions.into_iter().collect(), ..self }
    }
}
