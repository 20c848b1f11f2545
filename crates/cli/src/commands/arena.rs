//! `carcassonne arena`.

use std::io::Write;
use std::num::{NonZeroU64, NonZeroUsize};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use carcassonne_arena::{Arena, Entrant, Results};

use crate::progress;
use crate::rules::RulesArgs;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  carcassonne arena expert:ms=10 greedy --games 200 --rules official
  carcassonne arena mcts:playouts=500 greedy random --save league.jsonl
  carcassonne arena 'exec:python3 my_bot.py' greedy")]
pub struct Args {
    /// Two bots, or more for a round robin: random, greedy, mcts or expert (with :ms=50 or
    /// :playouts=1000 a turn), or exec:COMMAND for a program that speaks the line protocol
    #[arg(value_name = "BOT", required = true, num_args = 2..)]
    bots: Vec<Entrant>,
    /// How many games to play; in a round robin, for each set of bots that meets
    #[arg(long, value_name = "N", default_value = "100", value_parser = crate::from_one::<NonZeroU64>)]
    games: NonZeroU64,
    /// The same seed gives the same decks, and the same games unless a bot plays by the clock
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = crate::from_one::<NonZeroUsize>)]
    threads: Option<NonZeroUsize>,
    /// Add each game to this .jsonl file as it ends, and resume from the games already in it
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// A bot that takes longer for a turn forfeits the game [default: 30, for programs]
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

impl Args {
    pub fn run(self) -> Result<()> {
        let mut arena = Arena::new(self.rules.build()?, self.bots)?
            .games(self.games.get())
            .seed(self.seed)
            .threads(self.threads.map_or(0, NonZeroUsize::get));
        if let Some(timeout) = self.timeout {
            arena = arena.timeout(timeout);
        }
        if let Some(path) = &self.save {
            arena = arena.save(path);
        }
        let report = play(&arena)?.report();
        let text = if self.json { serde_json::to_string(&report)? } else { report.to_string() };
        writeln!(std::io::stdout(), "{text}")?;
        if report.games < arena.total_games() {
            let advice = match self.save {
                Some(_) => "run the same command to resume",
                None => "a run with --save FILE can be resumed",
            };
            bail!("interrupted after {} of {} games; {advice}", report.games, arena.total_games());
        }
        Ok(())
    }
}

/// Plays with a progress bar until the end or Ctrl-C.
fn play(arena: &Arena) -> Result<Results> {
    let interrupted = Arc::new(AtomicBool::new(false));
    let handler = signal_hook::flag::register(signal_hook::consts::SIGINT, interrupted.clone())?;
    let (bar, mut forfeits, mut started) = (progress::bar(arena.total_games(), "games"), 0, false);
    let results = arena.run_with(0..arena.total_games(), |progress| {
        bar.set_position(progress.done);
        if !std::mem::replace(&mut started, true) && progress.done > 0 {
            bar.reset_eta();
            let note = format!("{} of {} games are already saved", progress.done, progress.total);
            bar.suspend(|| writeln!(std::io::stderr(), "{note}").ok());
        }
        if progress.latest.is_some_and(|outcome| outcome.forfeit.is_some()) {
            forfeits += 1;
            bar.set_message(format!("({forfeits} forfeited)"));
        }
        match interrupted.load(Ordering::Relaxed) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    });
    signal_hook::low_level::unregister(handler);
    Ok(results?)
}
