//! Many games that step together.

mod slot;

use carcassonne::{Game, Player, Rng};
use carcassonne_bots::BotSpec;
use rayon::prelude::*;

use crate::error::{check_length, check_range};
use crate::{Encoding, LearnError, Reward};
use slot::{Setup, Slot};

/// Games that one thread takes at a time.
const CHUNK: usize = 16;

/// The settings of a [`Batch`]. Each has a method of the same name for chaining.
///
/// ```
/// use carcassonne_bots::BotSpec;
/// use carcassonne_learn::{BatchOptions, Reward};
/// let options = BatchOptions::new(1024).seed(7).reward(Reward::Score).opponent(BotSpec::GREEDY);
/// assert_eq!(options.threads, None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BatchOptions {
    /// How many games run side by side, up to [`Batch::MAX_GAMES`].
    pub games: usize,
    /// Decides every deal, and the opponent's chance.
    pub seed: u64,
    /// What the steps pay.
    pub reward: Reward,
    /// The bot that plays every seat but one, picked anew for each game. With none, the caller
    /// plays every seat.
    pub opponent: Option<BotSpec>,
    /// Up to 1024. With `None`, one for each core.
    pub threads: Option<usize>,
}

impl BatchOptions {
    /// So many games from seed 0, rewarded by win, with no opponent, on all cores.
    pub const fn new(games: usize) -> Self {
        Self { games, seed: 0, reward: Reward::Win, opponent: None, threads: None }
    }

    /// Sets [`seed`](#structfield.seed).
    #[must_use]
    pub const fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets [`reward`](#structfield.reward).
    #[must_use]
    pub const fn reward(self, reward: Reward) -> Self {
        Self { reward, ..self }
    }

    /// Sets [`opponent`](#structfield.opponent).
    #[must_use]
    pub const fn opponent(self, opponent: BotSpec) -> Self {
        Self { opponent: Some(opponent), ..self }
    }

    /// Sets [`threads`](#structfield.threads).
    #[must_use]
    pub const fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }
}

/// What the last step did to one game of a [`Batch`]. The lists count seats from the player who
/// made that step, so `rewards[0]` is the reward for the action.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// Each seat's reward.
    pub rewards: Vec<f32>,
    /// Each seat's score. If the game ended, its last one.
    pub scores: Vec<u32>,
    /// Whether the game came to its end. The next one has begun.
    pub terminated: bool,
    /// Whether the game was given up because it outgrew the planes. The next one has begun.
    pub truncated: bool,
    /// Whose decision is due now, and so whose the observation is.
    pub to_act: Player,
}

/// Many games that step together, each by one decision. A game that ends is replaced at once, so
/// every observation has a decision due. The results do not depend on the number of threads.
///
/// ```
/// use carcassonne::Rules;
/// use carcassonne_learn::{Batch, BatchOptions, Encoding};
/// let encoding = Encoding::compact(Rules::official(2)?);
/// let mut observations = vec![0; 8 * encoding.observation_size()];
/// let mut masks = vec![false; 8 * encoding.action_count()];
/// let mut batch = Batch::new(encoding, BatchOptions::new(8).seed(1))?;
/// batch.observe(&mut observations, &mut masks)?;
///
/// let mut finished = 0;
/// for _ in 0..142 {
///     let first_legal = |mask: &[bool]| mask.iter().position(|&legal| legal).unwrap();
///     let actions: Vec<usize> = masks.chunks(masks.len() / 8).map(first_legal).collect();
///     batch.step(&actions, &mut observations, &mut masks)?;
///     finished += batch.outcomes().filter(|outcome| outcome.terminated).count();
/// }
/// assert_eq!(finished, 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Batch {
    setup: Setup,
    slots: Vec<Slot>,
    /// `None` if the caller's thread does all the work.
    pool: Option<rayon::ThreadPool>,
}

impl Batch {
    /// The most games in a batch.
    pub const MAX_GAMES: usize = 1 << 18;

    /// Deals the first games.
    ///
    /// # Errors
    /// If a setting is out of range or makes no sense under the encoding's rules.
    pub fn new(encoding: Encoding, options: BatchOptions) -> Result<Self, LearnError> {
        let BatchOptions { games, seed, reward, opponent, threads } = options;
        check_range("the number of games", games, 1, Self::MAX_GAMES)?;
        check_range("the number of threads", threads.unwrap_or(1), 1, 1024)?;
        reward.check(encoding.rules())?;
        let pool = (threads != Some(1))
            .then(|| rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build())
            .transpose()
            .map_err(|error| LearnError::Threads { cause: error.to_string() })?;
        let setup = Setup { encoding, reward, opponent };
        Ok(Self { slots: deal(&setup, games, seed)?, setup, pool })
    }

    /// Drops every game and starts as a new batch with this seed would.
    ///
    /// # Errors
    /// As for [`Self::new`]. The batch is then unchanged.
    pub fn reset(&mut self, seed: u64) -> Result<(), LearnError> {
        self.slots = deal(&self.setup, self.slots.len(), seed)?;
        Ok(())
    }

    /// The encoding of its observations and actions.
    pub fn encoding(&self) -> &Encoding {
        &self.setup.encoding
    }

    /// The games that are under way. They give away their hidden tiles.
    pub fn games(&self) -> impl ExactSizeIterator<Item = &Game> + Clone {
        self.slots.iter().map(|slot| &slot.game)
    }

    /// What the last step did to each game.
    pub fn outcomes(&self) -> impl ExactSizeIterator<Item = &Outcome> + Clone {
        self.slots.iter().map(|slot| &slot.outcome)
    }

    /// Writes each game's observation, for the player to act, and its mask, one after another.
    ///
    /// # Errors
    /// If a slice has the wrong length.
    pub fn observe(
        &mut self,
        observations: &mut [i16],
        masks: &mut [bool],
    ) -> Result<(), LearnError> {
        self.for_each(observations, masks, |_, _| Ok(()))
    }

    /// Plays one action in each game, and then does as [`Self::observe`].
    ///
    /// # Errors
    /// If a slice has the wrong length or any action is not in its mask. No game is then stepped.
    pub fn step(
        &mut self,
        actions: &[usize],
        observations: &mut [i16],
        masks: &mut [bool],
    ) -> Result<(), LearnError> {
        check_length("actions", self.slots.len(), actions.len())?;
        for (game, (slot, &index)) in self.slots.iter_mut().zip(actions).enumerate() {
            slot.choose(index).map_err(|error| error.in_game(game))?;
        }
        self.for_each(observations, masks, Slot::step)
    }

    /// Does some work on each game and writes it out while it is in the cache.
    fn for_each(
        &mut self,
        observations: &mut [i16],
        masks: &mut [bool],
        work: fn(&mut Slot, &Setup) -> Result<(), LearnError>,
    ) -> Result<(), LearnError> {
        let Self { setup, slots, pool } = self;
        let (size, count) = (setup.encoding.observation_size(), setup.encoding.action_count());
        check_length("entries of observations", slots.len() * size, observations.len())?;
        check_length("entries of masks", slots.len() * count, masks.len())?;
        let run = |(game, ((slot, observation), mask)): (usize, ((&mut Slot, _), _))| {
            let done = work(slot, setup).and_then(|()| slot.write(setup, observation, mask));
            done.err().map(|error| error.in_game(game))
        };
        // Every game runs even after a failure, and the first failure is the one reported.
        let failure = match pool {
            None => (slots.iter_mut().zip(observations.chunks_mut(size)))
                .zip(masks.chunks_mut(count))
                .enumerate()
                .map(run)
                .fold(None, Option::or),
            Some(pool) => pool.install(|| {
                (slots.par_iter_mut().zip(observations.par_chunks_mut(size)))
                    .zip(masks.par_chunks_mut(count))
                    .enumerate()
                    .with_min_len(if setup.opponent.is_some() { 1 } else { CHUNK })
                    .map(run)
                    .reduce(|| None, Option::or)
            }),
        };
        failure.map_or(Ok(()), Err)
    }
}

fn deal(setup: &Setup, games: usize, seed: u64) -> Result<Vec<Slot>, LearnError> {
    (0..games).map(|game| Slot::new(setup, Rng::stream(seed, game as u64))).collect()
}

impl std::fmt::Debug for Batch {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Batch").field("games", &self.slots.len()).finish_non_exhaustive()
    }
}
