//! `carcassonne convert`.

use std::io;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use carcassonne_record::{Format, Writer};

use crate::input;

#[derive(clap::Args)]
pub struct Args {
    /// Files of games in any format that is read; - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The file to write, whole or not at all, gzipped if its name ends in .gz [default: standard
    /// output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// json (indented), jsonl (a record a line) or notation (a turn a line) [default: by the
    /// output's name: .jsonl, .txt or else json; jsonl on standard output]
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

impl Args {
    pub fn run(self) -> Result<()> {
        let output = self.output.as_deref().filter(|&path| path != Path::new("-"));
        if let [_, .., last] = &self.files[..] {
            let hint = "give a file to write with --output";
            ensure!(
                last.exists() || last == Path::new("-"),
                "there is no {}: {hint}",
                input::name(last)
            );
        }
        let mut writer = match output {
            Some(path) => Writer::create_as(path, self.format.unwrap_or(Format::of_path(path)))?,
            None => Writer::new(io::stdout(), self.format.unwrap_or(Format::JsonLines)),
        };
        let counter = input::counter(output.is_some());
        for file in &self.files {
            for (number, record) in input::chosen(file, self.game) {
                let record = record?;
                if self.lenient {
                    counter.suspend(|| input::warn(file, number, &record));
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
