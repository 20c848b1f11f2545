//! `carcassonne replay`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use carcassonne::{Ending, PlayerSet};
use carcassonne_record::{Difference, Record, RecordError, Warning, printable};

use super::Run;
use crate::files::Files;
use crate::input;

#[derive(clap::Args)]
pub struct Args {
    /// Files of games in any format that is read, gzipped or not; links; - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Check nothing but the moves, and print each game as one line of the reference format
    /// with the values that the engine computes
    #[arg(long, conflicts_with_all = ["json", "quiet"])]
    trace: bool,
    /// Print one JSON object for each game
    #[arg(long, conflicts_with = "quiet")]
    json: bool,
    /// Print only what is wrong, and the count at the end
    #[arg(long, short)]
    quiet: bool,
}

#[derive(serde::Serialize)]
struct Report<'a> {
    file: &'a str,
    game: usize,
    ok: bool,
    #[serde(flatten)]
    outcome: Outcome<'a>,
}

#[derive(serde::Serialize)]
#[serde(untagged)]
enum Outcome<'a> {
    Replayed {
        id: Option<&'a serde_json::Value>,
        turns: usize,
        ending: Option<Ending>,
        scores: Vec<i32>,
        winners: PlayerSet,
        differences: &'a [Difference],
        warnings: &'a [Warning],
    },
    Refused {
        error: String,
        line: Option<usize>,
        turn: Option<usize>,
    },
}

impl Run for Args {
    fn files(&self) -> Files<'_> {
        Files::default().reads(&self.files).prints()
    }

    fn run(self) -> Result<()> {
        let (mut out, counter) = (BufWriter::new(io::stdout().lock()), input::counter(self.quiet));
        let (mut games, mut faulty) = (0u64, 0u64);
        // The latest fault waits, so that a lone one is the command's one error message.
        let mut fault: Option<String> = None;
        for file in &self.files {
            for (read, number) in input::games(file).zip(1..) {
                games += 1;
                counter.inc(1);
                let found = match &read {
                    Ok(_) if self.trace => None,
                    Ok(record) => input::first_difference(file, number, record),
                    Err(error) => Some(error.to_string()),
                };
                faulty += u64::from(found.is_some());
                if let Some(earlier) = std::mem::replace(&mut fault, found) {
                    out.flush()?;
                    counter.suspend(|| writeln!(io::stderr(), "error: {earlier}").ok());
                }
                if let Some(record) = read.as_ref().ok().filter(|it| !it.warnings().is_empty()) {
                    out.flush()?;
                    counter.suspend(|| input::show_warnings(file, number, record));
                }
                self.print(&mut out, file, number, &read)?;
            }
        }
        drop(counter);
        if faulty == 0 && !self.trace && !self.json {
            let noun = if games == 1 { "game" } else { "games" };
            writeln!(
                out,
                "{games} {noun} replayed: every move is legal and every recorded value agrees"
            )?;
        }
        out.flush()?;
        match fault {
            _ if faulty == 0 => Ok(()),
            Some(only) if games == 1 => bail!(only),
            Some(last) => bail!("{last}\nerror: {faulty} of {games} games failed"),
            None => bail!("{faulty} of {games} games failed"),
        }
    }
}

impl Args {
    fn print(
        &self,
        out: &mut impl Write,
        file: &Path,
        game: usize,
        read: &Result<Record, RecordError>,
    ) -> Result<()> {
        if self.json {
            let ok = read.as_ref().is_ok_and(|record| record.differences().is_empty());
            let report = Report { file: &file.to_string_lossy(), game, ok, outcome: outcome(read) };
            return Ok(writeln!(out, "{}", crate::json(&report)?)?);
        }
        match read {
            Ok(record) if self.trace => writeln!(out, "{}", record.to_reference())?,
            Ok(record) if !self.quiet => {
                let file = (self.files.len() > 1).then(|| format!("{}: ", input::name(file)));
                writeln!(out, "{}game {game}{}", file.unwrap_or_default(), summary(record))?;
            }
            Ok(_) | Err(_) => {}
        }
        Ok(())
    }
}

fn outcome(read: &Result<Record, RecordError>) -> Outcome<'_> {
    match read {
        Ok(record) => Outcome::Replayed {
            id: record.meta.get("id"),
            turns: record.game.turn_count(),
            ending: record.game.ending(),
            scores: record.game.signed_scores(),
            winners: record.game.winners(),
            differences: record.differences(),
            warnings: record.warnings(),
        },
        Err(error) => {
            Outcome::Refused { error: error.to_string(), line: error.line(), turn: error.turn() }
        }
    }
}

fn summary(record: &Record) -> String {
    let game = &record.game;
    let id = record.meta.get("id").and_then(|id| id.as_str()).map(|id| format!(" ({id})"));
    let scores: Vec<String> = game.signed_scores().iter().map(i32::to_string).collect();
    let scores =
        scores.join(if scores.iter().any(|it| it.starts_with('-')) { " to " } else { "-" });
    let state = match game.ending() {
        None => ", not over".to_owned(),
        Some(Ending::Early) => ", ended early".to_owned(),
        Some(Ending::Conceded(player)) => format!(", {} conceded", record.name(player)),
        Some(Ending::Finished) => String::new(),
        Some(unknown) => format!(", ended: {unknown:?}"),
    };
    let (id, turns) = (id.unwrap_or_default(), game.turn_count());
    let noun = if turns == 1 { "turn" } else { "turns" };
    printable(&format!("{id}: {scores} after {turns} {noun}{state}")).into_owned()
}
