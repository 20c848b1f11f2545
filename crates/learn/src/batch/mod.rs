//! Many games that step together.

mod opponent;
mod options;
mod pool;
mod series;
mod slot;

use std::sync::{Mutex, PoisonError};

use carcassonne::{Action, Rng, State};
use carcassonne_bots::MAX_THREADS;

use crate::encoding::Row;
use crate::error::{check_length, check_memory, check_range};
use crate::frame::OpenCells;
use crate::{Encoding, LearnError};
pub use opponent::{Opponent, Question};
pub use options::BatchOptions;
use pool::{Pool, share};
pub use series::Step;
use series::{Series, Setup};
use slot::Slot;

/// Games that one thread takes at a time.
const CHUNK: usize = 8;
/// Bytes for a game's short lists and the allocator's own needs.
const SLACK: usize = 1024;

/// Many games that step together, each by one decision. A game that ends is replaced at once, so
/// every observation has a decision due. The results do not depend on the number of threads, and
/// a batch goes on working in the child of a `fork`.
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
    /// The threads that help the caller's, if any do.
    pool: Option<Pool>,
    opponent: Option<Box<dyn Opponent>>,
}

impl Batch {
    /// The most games in a batch.
    pub const MAX_GAMES: usize = 1 << 18;
    /// The most bytes that a batch takes.
    pub const MAX_BYTES: u64 = crate::error::MAX_BYTES;

    /// Deals the first games.
    ///
    /// # Errors
    /// If a setting is out of range or makes no sense under the encoding's rules.
    pub fn new(encoding: Encoding, options: BatchOptions) -> Result<Self, LearnError> {
        Self::build(encoding, options, None)
    }

    /// Like [`Self::new`], with an [`Opponent`] of your own in place of the options' bot.
    ///
    /// # Errors
    /// Also if the opponent fails.
    pub fn with_opponent(
        encoding: Encoding,
        options: BatchOptions,
        opponent: impl Opponent + 'static,
    ) -> Result<Self, LearnError> {
        Self::build(encoding, options, Some(Box::new(opponent)))
    }

    fn build(
        encoding: Encoding,
        options: BatchOptions,
        opponent: Option<Box<dyn Opponent>>,
    ) -> Result<Self, LearnError> {
        let BatchOptions { games, seed, threads, .. } = options;
        check_range("the number of games", games, 1, Self::MAX_GAMES)?;
        check_range("the number of threads", threads.unwrap_or(1), 1, MAX_THREADS)?;
        let setup = Setup::new(encoding, options, opponent.is_some())?;
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let helpers = threads.unwrap_or_else(cores).min(games.div_ceil(CHUNK)) - 1;
        let pool = (helpers > 0).then(|| Pool::new(helpers)).transpose()?;
        let (size, count) = (setup.encoding.observation_size(), setup.encoding.action_count());
        // An opponent is asked about a copy of a copy of each game.
        let states = if opponent.is_some() { 3 } else { 1 } * setup.blank.memory_size();
        let each = size_of::<i16>() * size + count + size_of::<Slot>() + states;
        check_memory(games.saturating_mul(each + SLACK))?;
        let (observations, masks) = (vec![0; games * size], vec![false; games * count]);
        let slots = (0..games).map(|game| Slot::new(game, &setup)).collect();
        let mut batch = Self { setup, slots, observations, masks, pool, opponent };
        batch.reset(seed)?;
        Ok(batch)
    }

    /// Drops every game and starts as a new batch with this seed would.
    ///
    /// # Errors
    /// If the games leave nothing to decide, or an [`Opponent`] fails.
    pub fn reset(&mut self, seed: u64) -> Result<(), LearnError> {
        self.advance(|game, _, series, setup| {
            series.reset(Rng::stream(seed, game as u64), setup);
            Ok(())
        })
    }

    /// Plays one action in each game.
    ///
    /// # Errors
    /// Unless there is an action for each game, and each is in its mask; and if an [`Opponent`]
    /// fails. No game is then stepped.
    pub fn step(&mut self, actions: &[usize]) -> Result<(), LearnError> {
        check_length("actions", self.slots.len(), actions.len())?;
        let masks = self.masks.chunks(self.encoding().action_count());
        let legal = |(mask, &index): (&[bool], &usize)| mask.get(index) == Some(&true);
        if let Some(game) = masks.zip(actions).position(|pair| !legal(pair)) {
            let (index, phase) = (actions[game], self.slots[game].series.state.phase());
            return Err(LearnError::NotInMask { index, phase }.in_game(game));
        }
        self.advance(|game, open, series, setup| {
            let action = setup.encoding.numbering(&series.state, open)?.action(actions[game]);
            series.step(action)
        })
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
        self.slots.iter().map(|slot| &slot.series.last_step)
    }

    /// The position of each game that is under way.
    pub fn states(&self) -> impl ExactSizeIterator<Item = &State> + Clone {
        self.slots.iter().map(|slot| &slot.series.state)
    }

    /// The encoding of its observations and actions.
    pub fn encoding(&self) -> &Encoding {
        &self.setup.encoding
    }

    /// Begins something in each game, plays on to the caller's next decision, and shows it.
    fn advance(
        &mut self,
        begin: impl Fn(usize, &OpenCells, &mut Series, &Setup) -> Result<(), LearnError> + Sync,
    ) -> Result<(), LearnError> {
        if let Some(pool) = &mut self.pool {
            pool.renew_after_fork()?;
        }
        let Some(opponent) = &mut self.opponent else {
            // All of a game's step is done at one go, while its memory is in the cache.
            return self.for_each(|game, slot, setup, row, legal| {
                begin(game, slot.cache.open(), &mut slot.series, setup)?;
                slot.series.play_on_against_bot(setup)?;
                slot.show(setup, row, legal)
            });
        };
        // The opponent may fail at any point, so it plays on copies.
        let mut copies: Vec<Series> = self.slots.iter().map(|slot| slot.series.clone()).collect();
        for (game, (slot, copy)) in self.slots.iter().zip(&mut copies).enumerate() {
            begin(game, slot.cache.open(), copy, &self.setup).map_err(|e| e.in_game(game))?;
        }
        opponent::play_on(&mut copies, &self.setup, opponent.as_mut())?;
        self.slots.iter_mut().zip(copies).for_each(|(slot, copy)| slot.series = copy);
        self.for_each(|_, slot, setup, row, legal| slot.show(setup, row, legal))
    }

    /// Every game runs even after a failure, and the first failure is the one reported.
    fn for_each(
        &mut self,
        work: impl Fn(usize, &mut Slot, &Setup, Row<'_>, &mut Vec<Action>) -> Result<(), LearnError>
        + Sync,
    ) -> Result<(), LearnError> {
        let Self { setup, slots, observations, masks, pool, .. } = self;
        let (size, count) = (setup.encoding.observation_size(), setup.encoding.action_count());
        let chunks = (slots.chunks_mut(CHUNK).zip(observations.chunks_mut(CHUNK * size)))
            .zip(masks.chunks_mut(CHUNK * count))
            .enumerate();
        let failure: Mutex<Option<(usize, LearnError)>> = Mutex::new(None);
        share(pool.as_ref(), chunks, |legal, (chunk, ((slots, observations), masks))| {
            let rows = observations.chunks_mut(size).zip(masks.chunks_mut(count));
            let games = slots.iter_mut().zip(rows).zip(chunk * CHUNK..);
            for ((slot, (observation, mask)), game) in games {
                if let Err(error) = work(game, slot, setup, Row { observation, mask }, legal) {
                    mask.fill(false);
                    let mut first = failure.lock().unwrap_or_else(PoisonError::into_inner);
                    if first.as_ref().is_none_or(|first| game < first.0) {
                        *first = Some((game, error));
                    }
                }
            }
        });
        let failure = failure.into_inner().unwrap_or_else(PoisonError::into_inner);
        failure.map_or(Ok(()), |(game, error)| Err(error.in_game(game)))
    }
}

impl std::fmt::Debug for Batch {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Batch").field("games", &self.slots.len()).finish_non_exhaustive()
    }
}
