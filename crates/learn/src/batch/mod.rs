//! Many games that step together.

mod slot;

use carcassonne::{Player, Rng, State};
use carcassonne_bots::{BotSpec, MAX_THREADS};
use rayon::prelude::*;

use crate::error::{check_length, check_range};
use crate::{Encoding, LearnError, Reward};
use slot::{Output, Setup, Slot};

/// Games that one thread takes at a time.
const CHUNK: usize = 8;
/// Bytes for a game's short lists and the allocator's own needs.
const SLACK: usize = 1024;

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
    /// Decides every draw, and the opponent's chance.
    pub seed: u64,
    /// What the steps pay.
    pub reward: Reward,
    /// The bot that plays every seat but one, picked anew for each game. With none, the caller
    /// plays every seat.
    pub opponent: Option<BotSpec>,
    /// Up to [`MAX_THREADS`]. With `None`, one for each core.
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
pub struct Step {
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
/// let mut batch = Batch::new(Encoding::compact(Rules::official(2)?), BatchOptions::new(8).seed(1))?;
/// assert_eq!((batch.observations().len(), batch.masks().len()), (8 * 4658, 8 * 604));
///
/// let mut finished = 0;
/// for _ in 0..142 {
///     let first_legal = |mask: &[bool]| mask.iter().position(|&legal| legal).unwrap();
///     let actions: Vec<usize> = batch.masks().chunks(604).map(first_legal).collect();
///     batch.step(&actions)?;
///     finished += batch.steps().filter(|step| step.terminated).count();
/// }
/// assert_eq!(finished, 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Batch {
    setup: Setup,
    slots: Vec<Slot>,
    observations: Vec<i16>,
    masks: Vec<bool>,
    /// `None` if the caller's thread does all the work.
    pool: Option<rayon::ThreadPool>,
}

impl Batch {
    /// The most games in a batch.
    pub const MAX_GAMES: usize = 1 << 18;
    /// The most bytes that a batch takes.
    pub const MAX_BYTES: u64 = 1 << 35;

    /// Deals the first games.
    ///
    /// # Errors
    /// If a setting is out of range or makes no sense under the encoding's rules.
    pub fn new(encoding: Encoding, options: BatchOptions) -> Result<Self, LearnError> {
        let BatchOptions { games, seed, reward, opponent, threads } = options;
        check_range("the number of games", games, 1, Self::MAX_GAMES)?;
        check_range("the number of threads", threads.unwrap_or(1), 1, MAX_THREADS)?;
        reward.check(encoding.rules())?;
        let pool = (threads != Some(1))
            .then(|| rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build())
            .transpose()
            .map_err(|error| LearnError::Threads { cause: error.to_string() })?;
        let setup =
            Setup { start: State::new(encoding.rules().clone()), encoding, reward, opponent };
        let (size, count) = (setup.encoding.observation_size(), setup.encoding.action_count());
        let each = size_of::<i16>() * size + count + size_of::<Slot>() + setup.start.memory_size();
        check_memory(games.saturating_mul(each + SLACK))?;
        let (observations, masks) = (vec![0; games * size], vec![false; games * count]);
        let slots = (0..games).map(|_| Slot::new(&setup)).collect();
        let mut batch = Self { setup, slots, observations, masks, pool };
        batch.reset(seed)?;
        Ok(batch)
    }

    /// Drops every game and starts as a new batch with this seed would.
    ///
    /// # Errors
    /// If the games leave nothing to decide.
    pub fn reset(&mut self, seed: u64) -> Result<(), LearnError> {
        self.for_each(|game, slot, setup, out| {
            slot.reset(Rng::stream(seed, game as u64), setup, out)
        })
    }

    /// Plays one action in each game.
    ///
    /// # Errors
    /// Unless there is an action for each game, and each is in its mask. No game is then stepped.
    pub fn step(&mut self, actions: &[usize]) -> Result<(), LearnError> {
        check_length("actions", self.slots.len(), actions.len())?;
        let masks = self.masks.chunks(self.encoding().action_count());
        let legal = |(mask, &index): (&[bool], &usize)| mask.get(index) == Some(&true);
        if let Some(game) = masks.zip(actions).position(|pair| !legal(pair)) {
            let (index, phase) = (actions[game], self.slots[game].state.phase());
            return Err(LearnError::NotInMask { index, phase }.in_game(game));
        }
        self.for_each(|game, slot, setup, out| slot.step(actions[game], setup, out))
    }

    /// Each game's observation for the player to act, one after another. The memory stays where
    /// it is for the life of the batch.
    pub fn observations(&self) -> &[i16] {
        &self.observations
    }

    /// Each game's mask, one after another. The memory stays where it is for the life of the batch.
    pub fn masks(&self) -> &[bool] {
        &self.masks
    }

    /// What the last step did to each game.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = &Step> + Clone {
        self.slots.iter().map(|slot| &slot.last_step)
    }

    /// The position of each game that is under way.
    pub fn states(&self) -> impl ExactSizeIterator<Item = &State> + Clone {
        self.slots.iter().map(|slot| &slot.state)
    }

    /// The encoding of its observations and actions.
    pub fn encoding(&self) -> &Encoding {
        &self.setup.encoding
    }

    /// Every game runs even after a failure, and the first failure is the one reported.
    fn for_each(
        &mut self,
        work: impl Fn(usize, &mut Slot, &Setup, &mut Output<'_>) -> Result<(), LearnError> + Sync,
    ) -> Result<(), LearnError> {
        let Self { setup, slots, observations, masks, pool } = self;
        let (size, count) = (setup.encoding.observation_size(), setup.encoding.action_count());
        let run =
            |chunk: usize, slots: &mut [Slot], observations: &mut [i16], masks: &mut [bool]| {
                let (mut scratch, mut failure) = (Vec::new(), None);
                let rows = observations.chunks_mut(size).zip(masks.chunks_mut(count));
                for ((slot, (observation, mask)), game) in
                    slots.iter_mut().zip(rows).zip(chunk * CHUNK..)
                {
                    let mut out = Output { observation, mask, scratch: &mut scratch };
                    if let Err(error) = work(game, slot, setup, &mut out) {
                        out.mask.fill(false);
                        failure.get_or_insert(error.in_game(game));
                    }
                }
                failure
            };
        let failure = match pool {
            None => run(0, slots, observations, masks),
            Some(pool) => pool.install(|| {
                (slots.par_chunks_mut(CHUNK).zip(observations.par_chunks_mut(CHUNK * size)))
                    .zip(masks.par_chunks_mut(CHUNK * count))
                    .enumerate()
                    .map(|(chunk, ((slots, rows), masks))| run(chunk, slots, rows, masks))
                    .reduce(|| None, Option::or)
            }),
        };
        failure.map_or(Ok(()), Err)
    }
}

/// Asks for all the memory at once, since a small allocation that fails ends the process.
fn check_memory(bytes: usize) -> Result<(), LearnError> {
    let mut probe = Vec::<u8>::new();
    if bytes as u64 > Batch::MAX_BYTES || probe.try_reserve_exact(bytes).is_err() {
        return Err(LearnError::OutOfMemory { megabytes: bytes / 1_000_000 });
    }
    // Or else the compiler may leave the allocation out.
    std::hint::black_box(probe);
    Ok(())
}

impl std::fmt::Debug for Batch {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Batch").field("games", &self.slots.len()).finish_non_exhaustive()
    }
}
