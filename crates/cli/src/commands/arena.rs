//! `carcassonne arena`.

use std::io::Write;
use std::num::{NonZeroU64, NonZeroUsize};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use carcassonne_arena::{Arena, Entrant, Results, Sprt, SprtReport};

use super::Run;
use crate::files::Files;
use crate::rules::RulesArgs;
use crate::{input, progress};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  carcassonne arena expert:ms=10 greedy --games 200 --rules official
  carcassonne arena mcts:playouts=500 greedy random --save league.jsonl
  carcassonne arena expert:playouts=300 expert:playouts=1 --sprt 0,30
  carcassonne arena mcts:c=0.05,rave=100 expectimax:depth=2 --from openings.txt --luck
  carcassonne arena 'exec:python3 my_bot.py' greedy")]
pub struct Args {
    /// Two bots, or more for a round robin: random, greedy, mcts, expectimax or expert (with :ms=50 or
    /// :playouts=1000 a turn), a level (beginner, novice, easy, medium, advanced, hard or master), or
    /// exec:COMMAND for a program that speaks the line protocol
    #[arg(value_name = "BOT", required = true, num_args = 2..)]
    bots: Vec<Entrant>,
    /// How many games to play; in a round robin, for each set of bots that meets [default: 100,
    /// or with --sprt as many as it needs]
    #[arg(long, value_name = "N", value_parser = crate::from_one::<NonZeroU64>)]
    games: Option<NonZeroU64>,
    /// Stop as soon as it is clear whether the first bot leads by ELO0 or by ELO1
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// The SPRT's chance of accepting ELO1 if ELO0 is true
    #[arg(long, value_name = "CHANCE", default_value_t = 0.05, requires = "sprt")]
    alpha: f64,
    /// The SPRT's chance of accepting ELO0 if ELO1 is true
    #[arg(long, value_name = "CHANCE", default_value_t = 0.05, requires = "sprt")]
    beta: f64,
    /// Also give each margin with the luck of the draws taken out, which needs fewer games
    #[arg(long)]
    luck: bool,
    /// The same seed gives the same decks, and the same games unless a bot plays by the clock
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Start the games from these positions in turn, under their rules: a position's line, or a
    /// file of lines, boards or unfinished games. It can be given several times
    #[arg(long, value_name = "FILE", conflicts_with = "RulesArgs")]
    from: Vec<PathBuf>,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = crate::from_one::<NonZeroUsize>)]
    threads: Option<NonZeroUsize>,
    /// Add each game to this .jsonl file as it ends, and resume from the games already in it
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// A bot that takes longer for an answer forfeits the game [default: 30, for programs]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesArgs,
}

fn seconds(text: &str) -> Result<Duration> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).context("expected seconds above 0, as in 2.5")
}

impl Run for Args {
    fn files(&self) -> Files<'_> {
        self.rules.files().reads(&self.from).writes("--save", self.save.as_deref()).prints()
    }

    fn run(self) -> Result<()> {
        let mut arena = self
            .set_up()?
            .seed(self.seed)
            .luck(self.luck)
            .threads(self.threads.map_or(0, NonZeroUsize::get));
        if let Some(test) = self.sprt {
            arena = arena.games(Arena::MAX_GAMES).sprt(test.error_rates(self.alpha, self.beta)?)?;
        }
        if let Some(games) = self.games {
            arena = arena.games(games.get());
        }
        if let Some(timeout) = self.timeout {
            arena = arena.timeout(timeout);
        }
        if let Some(path) = &self.save {
            arena = arena.save(path);
        }
        let is_open_ended = self.sprt.is_some() && self.games.is_none();
        let total = Some(arena.total_games()).filter(|_| !is_open_ended);
        let report = play(&arena, total)?.report();
        let text = if self.json { crate::json(&report)? } else { report.to_string() };
        writeln!(std::io::stdout(), "{text}")?;
        let is_settled = report.sprt.is_some_and(|sprt| sprt.verdict.is_some());
        if report.games < arena.total_games() && !is_settled {
            let advice = match self.save {
                Some(_) => "run the same command to resume",
                None => "a run with --save FILE can be resumed",
            };
            bail!("interrupted after {}; {advice}", so_many(report.games, total));
        }
        Ok(())
    }
}

impl Args {
    /// The bots, with the rules or else the positions.
    fn set_up(&self) -> Result<Arena> {
        let games = self.from.iter().flat_map(|file| input::load_each(file, None));
        let mut positions = games.map(|read| read.map(|(_, record)| record.game.state().clone()));
        let Some(first) = positions.next().transpose()? else {
            return Ok(Arena::new(self.rules.build()?, self.bots.clone())?);
        };
        let (arena, mut unread) = (Arena::new(first.rules().clone(), self.bots.clone())?, None);
        let others = positions.map_while(|read| read.map_err(|error| unread = Some(error)).ok());
        let arena = arena.positions(std::iter::once(first).chain(others));
        unread.map_or_else(|| Ok(arena?), Err)
    }
}

fn so_many(games: u64, total: Option<u64>) -> String {
    total.map_or_else(|| format!("{games} games"), |total| format!("{games} of {total} games"))
}

/// Plays with a progress bar until the end or Ctrl-C.
fn play(arena: &Arena, total: Option<u64>) -> Result<Results> {
    let interrupted = Arc::new(AtomicBool::new(false));
    let handler = signal_hook::flag::register(signal_hook::consts::SIGINT, interrupted.clone())?;
    let bar = total.map_or_else(|| progress::count("games"), |total| progress::bar(total, "games"));
    let (mut forfeits, mut started) = (0, false);
    let results = arena.run_with(0..arena.total_games(), |progress| {
        bar.set_position(progress.done);
        if !std::mem::replace(&mut started, true) && progress.done > 0 {
            bar.reset_eta();
            let note = format!("{} are already saved", so_many(progress.done, total));
            bar.suspend(|| writeln!(std::io::stderr(), "{note}").ok());
        }
        forfeits += u64::from(progress.latest.is_some_and(|outcome| outcome.forfeit.is_some()));
        let test = progress.sprt.map(|&SprtReport { llr, bounds: [low, high], .. }| {
            format!("(LLR {llr:+.2} between {low:+.2} and {high:+.2}) ")
        });
        let forfeited = (forfeits > 0).then(|| format!("({forfeits} forfeited)"));
        bar.set_message(test.into_iter().chain(forfeited).collect::<String>());
        match interrupted.load(Ordering::Relaxed) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    });
    signal_hook::low_level::unregister(handler);
    Ok(results?)
}
