//! Collecting a match's games as they come in.

use std::ops::{ControlFlow, Range};

use carcassonne_bots::on_threads;

use crate::journal::Journal;
use crate::{Arena, ArenaError, Outcome, Results};

/// Collects games that are played elsewhere, in any order, and saves them as a run on one
/// machine would. It comes from [`Arena::tally`](crate::Arena::tally).
///
/// ```
/// use carcassonne_arena::Arena;
/// use carcassonne_bots::BotSpec;
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("match.jsonl");
/// let worker = Arena::new(Default::default(), [BotSpec::RANDOM; 2])?.games(4).keep_games(true);
/// let mut tally = worker.clone().save(path).tally()?;
/// for number in tally.pending() {
///     tally.record(worker.run_range(number..number + 1)?)?;
/// }
/// assert_eq!(tally.results().report().games, 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Tally {
    numbers: Range<u64>,
    results: Results,
    journal: Option<Journal>,
    keep_games: bool,
}

impl Tally {
    pub(crate) fn open(arena: &Arena, numbers: Range<u64>) -> Result<Self, ArenaError> {
        let &Arena { ref schedule, keep_games, luck, sprt, .. } = arena;
        let mut results = Results::new(schedule.clone(), sprt);
        let is_wanted = |outcome: &Outcome| numbers.contains(&outcome.number);
        let with_game = |it: &Outcome| is_wanted(it) && (keep_games || (luck && !it.has_luck()));
        let found = |outcome: Outcome| {
            if is_wanted(&outcome) {
                results.add(outcome);
            }
        };
        let journal =
            arena.save.as_ref().map(|path| Journal::open(path, schedule, with_game, found));
        Ok(Self { journal: journal.transpose()?, numbers, results, keep_games })
    }

    /// Measures the games that were saved without their luck, for as long as `watch` lets it.
    pub(crate) fn measure_luck(
        &mut self,
        threads: usize,
        mut watch: impl FnMut() -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut lacking: Vec<_> = self.results.outcomes_mut().filter(|it| !it.has_luck()).collect();
        let flow = lacking.chunks_mut(threads).try_for_each(|some| {
            on_threads(some, |outcome| outcome.measure_luck());
            watch()
        });
        lacking.into_iter().filter(|_| !self.keep_games).for_each(|outcome| outcome.game = None);
        flow
    }

    /// The numbers of the games that are still to be played. There are none once an
    /// [SPRT](crate::Arena::sprt) has its verdict.
    pub fn pending(&self) -> Vec<u64> {
        if self.results.is_settled() {
            return Vec::new();
        }
        self.numbers.clone().filter(|&number| self.results.get(number).is_none()).collect()
    }

    /// Takes those of these games that are pending, and saves them if the arena has a file.
    ///
    /// # Errors
    /// If they are of another match, or the file cannot be written, or they are to be saved but
    /// were played without [`Arena::keep_games`](crate::Arena::keep_games).
    pub fn record(&mut self, results: Results) -> Result<(), ArenaError> {
        self.results.same_match(results)?.try_for_each(|outcome| self.add(outcome))
    }

    pub(crate) fn add(&mut self, mut outcome: Outcome) -> Result<(), ArenaError> {
        let (number, game) = (outcome.number, outcome.game.take());
        if self.numbers.contains(&number) && self.results.get(number).is_none() {
            if let Some(journal) = &mut self.journal {
                journal
                    .append(&outcome, game.as_ref().ok_or(ArenaError::GameNotKept { number })?)?;
            }
            self.results.add(Outcome { game: game.filter(|_| self.keep_games), ..outcome });
        }
        Ok(())
    }

    /// The games so far.
    pub fn results(&self) -> &Results {
        &self.results
    }

    /// The games so far, or those up to an SPRT's verdict. This closes the file.
    pub fn into_results(mut self) -> Results {
        self.results.cut_at_verdict();
        self.results
    }
}
