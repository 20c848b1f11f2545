//! A match: its settings, and running it.

use std::num::NonZeroUsize;
use std::ops::{ControlFlow, Range};
use std::path::PathBuf;
use std::time::Duration;

use carcassonne::{Rules, State};
use carcassonne_bots::MAX_THREADS;

use crate::positions::Positions;
use crate::schedule::Schedule;
use crate::workers::Workers;
use crate::{ArenaError, Entrant, Outcome, Results, Sprt, SprtReport, Tally};

/// The longest wait between two calls of the progress callback.
const TICK: Duration = Duration::from_millis(50);

/// A match between two bots, or a round robin between more.
///
/// Every set of bots that fills the seats of the rules is a *lineup*, and plays
/// [`games`](Self::games) games. With fewer bots than seats, the last bot takes the spare seats.
///
/// ```
/// use carcassonne::Rules;
/// use carcassonne_arena::Arena;
/// use carcassonne_bots::BotSpec;
///
/// let bots = [BotSpec::GREEDY, BotSpec::RANDOM, BotSpec::RANDOM];
/// let arena = Arena::new(Rules::official(2)?, bots)?.games(4).seed(7);
/// assert_eq!(arena.bots(), ["greedy", "random", "random (2)"]);
/// assert_eq!(arena.total_games(), 12);
/// assert_eq!(arena.run()?.report().standings[0].games, 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Arena {
    pub(crate) schedule: Schedule,
    pub(crate) entrants: Vec<Entrant>,
    pub(crate) positions: Positions,
    games: u64,
    threads: usize,
    pub(crate) timeout: Option<Duration>,
    pub(crate) keep_games: bool,
    pub(crate) luck: bool,
    pub(crate) save: Option<PathBuf>,
    pub(crate) sprt: Option<Sprt>,
}

/// How far a run has come, as [`Arena::run_with`] reports it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// How many games are finished, those found in the saved file included.
    pub done: u64,
    /// How many there will be.
    pub total: u64,
    /// The game that has just ended, if that is the reason for the call.
    pub latest: Option<&'a Outcome>,
    /// Where the [test](Arena::sprt) stands, which may end the run before `total`.
    pub sprt: Option<&'a SprtReport>,
}

impl Arena {
    /// The most bots in a round robin.
    pub const MAX_BOTS: usize = 32;
    /// The most games in all.
    pub const MAX_GAMES: u64 = 1_000_000;
    /// The most [positions](Self::positions) to start from.
    pub const MAX_POSITIONS: usize = 100_000;

    /// A match of 100 games for each lineup, with seed 0, on all cores. Bots that share a name
    /// are told apart as `random` and `random (2)`.
    ///
    /// # Errors
    /// If the rules are for one player, or there are not 2 to [`Self::MAX_BOTS`] bots.
    pub fn new(
        rules: Rules,
        bots: impl IntoIterator<Item = impl Into<Entrant>>,
    ) -> Result<Self, ArenaError> {
        let entrants: Vec<Entrant> = bots.into_iter().map(Into::into).collect();
        let bots = entrants.iter().map(|entrant| entrant.name().to_owned()).collect();
        let mut schedule = Schedule { seed: 0, bots, rules, positions: None };
        schedule.check()?;
        for (index, entrant) in entrants.iter().enumerate() {
            let mut copy = 1;
            while schedule.bots[..index].contains(&schedule.bots[index]) {
                copy += 1;
                schedule.bots[index] = format!("{} ({copy})", entrant.name());
            }
        }
        Ok(Self {
            schedule,
            entrants,
            positions: Positions::default(),
            games: 100,
            threads: 0,
            timeout: None,
            keep_games: false,
            luck: false,
            save: None,
            sprt: None,
        })
    }

    /// Sets the number of games for each lineup. A multiple of the seats plays every deck from
    /// every seat.
    #[must_use]
    pub fn games(self, games: u64) -> Self {
        Self { games, ..self }
    }

    /// Sets the seed of the decks and of the bots' generators.
    #[must_use]
    pub fn seed(mut self, seed: u64) -> Self {
        self.schedule.seed = seed;
        self
    }

    /// Starts the games from these positions, one for each deck in turn and then the first again.
    /// So each is played from every seat, with the same order of the tiles that are left.
    ///
    /// ```
    /// use carcassonne::{Game, Rules};
    /// use carcassonne_arena::Arena;
    /// use carcassonne_bots::BotSpec;
    ///
    /// let mut game = Game::new(Rules::official(2)?, 1);
    /// game.play_turn(game.legal_moves()[0])?;
    /// let arena = Arena::new(game.rules().clone(), [BotSpec::RANDOM; 2])?;
    /// assert_eq!(arena.positions([game.state().clone()])?.games(4).run()?.len(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are none or more than [`Self::MAX_POSITIONS`], or one has other rules than the
    /// match, is over, or has lost a player.
    pub fn positions(
        mut self,
        positions: impl IntoIterator<Item = State>,
    ) -> Result<Self, ArenaError> {
        self.positions = Positions::new(&self.schedule.rules, positions)?;
        self.schedule.positions = self.positions.fingerprint();
        Ok(self)
    }

    /// Sets how many games are played at once. 0 means one for each core.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Sets how long any bot may take for an answer before it forfeits. By default programs and
    /// bots of your own have 30 seconds, and built-in bots as long as their budget needs.
    ///
    /// A program that overruns is killed. A [`Bot`](carcassonne_bots::Bot) cannot be: the match
    /// goes on without its thread, which ends when the bot returns.
    #[must_use]
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// Sets whether each [`Outcome`] holds its game.
    #[must_use]
    pub fn keep_games(self, keep_games: bool) -> Self {
        Self { keep_games, ..self }
    }

    /// Sets whether the luck of the draws is measured, for each bot's
    /// [`adjusted_margin`](crate::Standing::adjusted_margin). That takes a look by the `expert` at
    /// every tile that could have come, off the bots' clocks. Saved games that lack it are
    /// measured too.
    #[must_use]
    pub fn luck(self, luck: bool) -> Self {
        Self { luck, ..self }
    }

    /// Appends each game to this file as it ends, as one line of JSON that `carcassonne-record`
    /// reads. Games that the file already holds are not played again, so a run that was cut
    /// short resumes, and a finished one can be made longer.
    #[must_use]
    pub fn save(self, path: impl Into<PathBuf>) -> Self {
        Self { save: Some(path.into()), ..self }
    }

    /// Stops the match as soon as this test has a verdict, or else after [`games`](Self::games).
    /// The results then hold the games up to the verdict, the same on any number of threads.
    ///
    /// # Errors
    /// Unless two bots play with two seats, and the test's settings are in range.
    pub fn sprt(self, test: Sprt) -> Result<Self, ArenaError> {
        Ok(Self { sprt: Some(self.schedule.admit_test(test)?), ..self })
    }

    /// The names of the bots.
    pub fn bots(&self) -> &[String] {
        &self.schedule.bots
    }

    /// The games of all lineups together. They are numbered from 0.
    pub fn total_games(&self) -> u64 {
        self.games.saturating_mul(self.schedule.lineups())
    }

    /// Plays the whole match.
    ///
    /// # Errors
    /// As [`Self::run_with`].
    pub fn run(&self) -> Result<Results, ArenaError> {
        self.run_range(0..self.total_games())
    }

    /// Plays the games of these numbers, whatever [`Self::games`] says. See [`Results::merge`].
    ///
    /// # Errors
    /// As [`Self::run_with`].
    pub fn run_range(&self, numbers: Range<u64>) -> Result<Results, ArenaError> {
        self.run_with(numbers, |_| ControlFlow::Continue(()))
    }

    /// Plays the games of these numbers, and calls `watch` on this thread: at the start, after
    /// each game, and every 50 ms in between. If it breaks, the games finished so far are returned.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use carcassonne_arena::Arena;
    /// use carcassonne_bots::BotSpec;
    ///
    /// let arena = Arena::new(Default::default(), [BotSpec::RANDOM; 2])?;
    /// let results = arena.run_with(0..arena.total_games(), |progress| match progress.done {
    ///     ..5 => ControlFlow::Continue(()),
    ///     _ => ControlFlow::Break(()),
    /// })?;
    /// assert_eq!(results.len(), 5);
    /// # Ok::<(), carcassonne_arena::ArenaError>(())
    /// ```
    ///
    /// # Errors
    /// If a limit is passed, a program cannot be started, or the file to save in cannot be
    /// written or belongs to another match.
    pub fn run_with(
        &self,
        numbers: Range<u64>,
        mut watch: impl FnMut(Progress<'_>) -> ControlFlow<()>,
    ) -> Result<Results, ArenaError> {
        let threads = self.thread_count()?;
        let mut tally = self.tally_of(numbers)?;
        let (pending, mut done) = (tally.pending(), tally.results().len() as u64);
        let total = done + pending.len() as u64;
        let mut flow = watch(Progress { done, total, latest: None, sprt: tally.results().sprt() });
        if self.luck && flow.is_continue() {
            let sprt = tally.results().sprt().copied();
            let progress = Progress { done, total, latest: None, sprt: sprt.as_ref() };
            flow = tally.measure_luck(threads, || watch(progress));
        }
        let pending = if flow.is_continue() { pending } else { Vec::new() };
        let mut workers = Workers::start(self.clone(), pending, threads)?;
        while done < total && flow.is_continue() && !tally.results().is_settled() {
            let mut latest = None;
            if let Some(outcome) = workers.next(TICK)? {
                let number = outcome.number;
                tally.add(outcome)?;
                (done, latest) = (done + 1, tally.results().get(number));
            }
            flow = watch(Progress { done, total, latest, sprt: tally.results().sprt() });
        }
        Ok(tally.into_results())
    }

    /// Starts collecting the match's games from elsewhere, with those that are already saved.
    ///
    /// # Errors
    /// If there are too many games, or the file to save in cannot be used.
    pub fn tally(&self) -> Result<Tally, ArenaError> {
        let mut tally = self.tally_of(0..self.total_games())?;
        if self.luck {
            let _ = tally.measure_luck(self.thread_count()?, || ControlFlow::Continue(()));
        }
        Ok(tally)
    }

    fn thread_count(&self) -> Result<usize, ArenaError> {
        match self.threads {
            0 => Ok(std::thread::available_parallelism().map_or(1, NonZeroUsize::get)),
            threads @ ..=MAX_THREADS => Ok(threads),
            threads => Err(ArenaError::Threads { threads }),
        }
    }

    fn tally_of(&self, numbers: Range<u64>) -> Result<Tally, ArenaError> {
        if numbers.end > Self::MAX_GAMES {
            return Err(ArenaError::Games { games: numbers.end });
        }
        Tally::open(self, numbers)
    }
}
