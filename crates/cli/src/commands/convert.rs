//! `carcassonne convert`.

use std::io;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use carcassonne_record::{Format, Warning, WarningKind, Writer};

use super::Run;
use crate::files::{Files, replaces};
use crate::input;

#[derive(clap::Args)]
pub struct Args {
    /// Files of games or boards in any format that is read; positions' lines or links; - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The file to write, whole or not at all, gzipped if its name ends in .gz [default: standard
    /// output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// json (indented), jsonl (a record a line) or notation (a turn a line) [default: by the
    /// output's name: .json, .jsonl or .txt; jsonl on standard output]
    #[arg(long)]
    format: Option<Format>,
    /// Convert only this game of each file, from 1 [default: every game]
    #[arg(long, value_name = "N", value_parser = crate::from_one::<NonZeroUsize>)]
    game: Option<NonZeroUsize>,
    /// Leave out the seed and the order of the unseen tiles, for sharing a game in progress
    #[arg(long)]
    without_hidden_tiles: bool,
    /// Convert a game even if its file records other scores than its moves give
    #[arg(long)]
    lenient: bool,
}

impl Run for Args {
    fn files(&self) -> Files<'_> {
        // A file that is converted whole loses no game, so it may take its own place.
        let is_kept = |file: &&PathBuf| !self.takes_all_of(file);
        Files::default()
            .reads(self.files.iter().filter(is_kept))
            .writes_or_prints("--output", self.output())
    }

    fn run(self) -> Result<()> {
        let output = self.output();
        if let [_, .., last] = &self.files[..] {
            let hint = "give a file to write with --output";
            ensure!(
                last.exists() || input::open(last).is_ok(),
                "there is no {}: {hint}",
                input::name(last)
            );
        }
        let mut writer = match output {
            Some(path) => match self.format {
                Some(format) => Writer::create_as(path, format)?,
                None => Writer::create(path)?,
            },
            None => Writer::new(io::stdout(), self.format.unwrap_or(Format::JsonLines)),
        };
        let counter = input::counter(output.is_some());
        for file in &self.files {
            let is_replaced = output.is_some_and(|output| replaces(output, file));
            for (number, record) in input::chosen(file, self.game) {
                let record = record?;
                counter.suspend(|| input::show_warnings(file, number, &record));
                if let Some(unread) = record.warnings().iter().find(|w| is_replaced && is_loss(w)) {
                    let name = input::name(file);
                    bail!(
                        "converting {name} in place would lose what was not read ({unread}): mend that, or name another file"
                    );
                }
                if self.lenient {
                    counter.suspend(|| input::show_difference(file, number, &record));
                } else if let Some(difference) = input::first_difference(file, number, &record) {
                    bail!(
                        "{difference}; --lenient converts it with the values that the moves give"
                    );
                }
                let shown = self.without_hidden_tiles.then(|| record.without_hidden_tiles());
                writer.write(&shown.unwrap_or(record))?;
                counter.inc(1);
            }
        }
        Ok(writer.finish()?)
    }
}

/// Whether a warning is about something that a converted file will not have.
fn is_loss(warning: &Warning) -> bool {
    ![WarningKind::GuessedEncoding, WarningKind::GuessedMeaning].contains(&warning.kind)
}

impl Args {
    fn output(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| !input::is_standard(path))
    }

    /// Whether the output is this file, and is to hold every game of it.
    fn takes_all_of(&self, file: &Path) -> bool {
        // Standard input can be read only once.
        let has_one_game = || !input::is_standard(file) && input::games(file).nth(1).is_none();
        self.output().is_some_and(|output| replaces(output, file))
            && (self.game.is_none() || has_one_game())
    }
}
