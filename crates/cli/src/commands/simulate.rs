//! `carcassonne simulate`.

use std::io::Write;
use std::num::{NonZeroU64, NonZeroUsize};
use std::ops::Range;
use std::time::Instant;

use anyhow::Result;
use carcassonne::{Rng, Rules, State};
use carcassonne_record::{Align, TextTable};
use rayon::prelude::*;

use super::Run;
use crate::files::Files;
use crate::progress;
use crate::rules::RulesArgs;

/// Games between two updates of the progress bar.
const BATCH: u64 = 512;

#[derive(clap::Args)]
pub struct Args {
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "100000", value_parser = crate::from_one::<NonZeroU64>)]
    games: NonZeroU64,
    /// The same seed gives the same results on any number of threads
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = crate::from_one::<NonZeroUsize>)]
    threads: Option<NonZeroUsize>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesArgs,
}

#[derive(serde::Serialize)]
struct Report {
    games: u64,
    games_per_second: f64,
    mean_score: f64,
    mean_scores: Vec<f64>,
    seconds: f64,
    threads: usize,
}

impl Run for Args {
    fn files(&self) -> Files<'_> {
        self.rules.files().prints()
    }

    fn run(self) -> Result<()> {
        let (rules, games) = (self.rules.build()?, self.games.get());
        let (pool, bar) = (progress::pool(self.threads)?, progress::bar(games, "games"));
        let openings = openings(&rules)?;
        let started = Instant::now();
        let totals = pool.install(|| {
            (0..games.div_ceil(BATCH))
                .into_par_iter()
                .map(|batch| {
                    let range = batch * BATCH..games.min((batch * BATCH).saturating_add(BATCH));
                    let totals = play(&openings, self.seed, range.clone());
                    bar.inc(range.end - range.start);
                    totals
                })
                .reduce_with(|a, b| a.iter().zip(b).map(|(a, b)| a + b).collect())
        });
        let seconds = started.elapsed().as_secs_f64();
        drop(bar);
        let mean_scores: Vec<f64> =
            totals.unwrap_or_default().iter().map(|&total| total as f64 / games as f64).collect();
        let report = Report {
            games,
            games_per_second: (games as f64 / seconds).round(),
            mean_score: mean_scores.iter().sum::<f64>() / mean_scores.len() as f64,
            mean_scores,
            seconds,
            threads: pool.current_num_threads(),
        };
        self.print(&report)
    }
}

impl Args {
    fn print(&self, report: &Report) -> Result<()> {
        let mut out = std::io::stdout().lock();
        if self.json {
            return Ok(writeln!(out, "{}", crate::json(report)?)?);
        }
        let by_seat: Vec<_> = report.mean_scores.iter().map(|mean| format!("{mean:.2}")).collect();
        let mean = format!("{:.2} (by seat: {})", report.mean_score, by_seat.join(", "));
        let speed = format!("{} (threads: {})", report.games_per_second, report.threads);
        let mut table = TextTable::new([Align::Left]);
        table.row(["games", &report.games.to_string()]);
        write!(out, "{}", table.row(["mean score", &mean]).row(["games a second", &speed]))?;
        Ok(())
    }
}

/// The start position for each player whom the rules allow to begin.
fn openings(rules: &Rules) -> Result<Vec<State>> {
    let starters = rules.players().filter(|&p| rules.first_player().is_none_or(|first| first == p));
    starters.map(|p| Ok(State::with_first_player(rules.clone(), p)?)).collect()
}

/// Each player's points over some games. A game depends only on the seed and its number.
fn play(openings: &[State], seed: u64, games: Range<u64>) -> Vec<i64> {
    let mut state = openings[0].clone();
    let mut totals = vec![0; state.scores().len()];
    for number in games {
        let mut rng = Rng::stream(seed, number);
        state.clone_from(&openings[rng.below(openings.len())]);
        state.playout(&mut rng);
        for (total, player) in totals.iter_mut().zip(state.rules().players()) {
            *total += i64::from(state.signed_score(player));
        }
    }
    totals
}
