//! `carcassonne score`.

use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use carcassonne_record::{Difference, Record, Row, ScoreSheet, Warning, printable};

use super::Run;
use crate::files::Files;
use crate::input;

#[derive(clap::Args)]
pub struct Args {
    /// Games or boards in any format that is read; a position's line or a link; - for standard input
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// Score only this game of the file, from 1 [default: every game]
    #[arg(long, value_name = "N", value_parser = crate::from_one::<NonZeroUsize>)]
    game: Option<NonZeroUsize>,
    /// End a game that is not over where it stands, with final scoring
    #[arg(long)]
    end: bool,
    /// Print one JSON object for each game
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print CSV, with a row for each player's share of each score
    #[arg(long)]
    csv: bool,
}

#[derive(serde::Serialize)]
struct Report<'a> {
    game: usize,
    #[serde(flatten)]
    sheet: ScoreSheet,
    differences: &'a [Difference],
    warnings: &'a [Warning],
}

impl Run for Args {
    fn files(&self) -> Files<'_> {
        Files::default().reads([&self.file]).prints()
    }

    fn run(self) -> Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        let (mut games, mut first, mut differing) =
            (input::chosen(&self.file, self.game).peekable(), true, 0);
        while let Some((number, record)) = games.next() {
            let mut record = record?;
            if self.end && !record.game.is_over() {
                record.game.end_early()?;
            }
            if self.json {
                let (sheet, differences) = (record.score_sheet(), record.differences());
                let report =
                    Report { game: number, sheet, differences, warnings: record.warnings() };
                writeln!(out, "{}", crate::json(&report)?)?;
            } else if self.csv {
                csv(&mut out, number, &record, first)?;
            } else {
                let several = !first || games.peek().is_some();
                out.write_all(if first { b"" } else { b"\n" })?;
                table(&mut out, several.then_some(number), &record)?;
            }
            first = false;
            out.flush()?;
            input::show_warnings(&self.file, number, &record);
            differing += usize::from(input::show_difference(&self.file, number, &record));
        }
        ensure!(differing == 0, "the sheet follows the moves, but the file records other values");
        Ok(())
    }
}

fn csv(out: &mut impl Write, number: usize, record: &Record, first: bool) -> io::Result<()> {
    if first {
        writeln!(out, "game,{}", Row::COLUMNS.join(","))?;
    }
    record
        .score_sheet()
        .rows()
        .iter()
        .try_for_each(|row| writeln!(out, "{number},{}", row.to_csv()))
}

fn table(out: &mut impl Write, number: Option<usize>, record: &Record) -> io::Result<()> {
    let title = ["title", "id"].into_iter().find_map(|key| record.meta.get(key)?.as_str());
    let number = number.map(|number| format!("Game {number}"));
    let heading: Vec<&str> = number.as_deref().into_iter().chain(title).collect();
    if !heading.is_empty() {
        writeln!(out, "{}\n", printable(&heading.join(": ")))?;
    }
    writeln!(out, "{}", record.score_sheet())?;
    let note = record.meta.get("note").and_then(|note| note.as_str());
    note.map_or(Ok(()), |note| writeln!(out, "Note: {}", printable(note)))
}
