//! `carcassonne position`.

use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result};
use carcassonne::State;

use super::Run;
use crate::files::Files;
use crate::input;

#[derive(clap::Args)]
#[command(after_help = "\
A line holds the rules and all that the players can see, and nothing of the order of the deck. It
can be given wherever a command takes a file of games.

Examples:
  carcassonne analyze $(carcassonne position game.json --turn 30)
  carcassonne position games.jsonl --turn 9 > openings.txt")]
pub struct Args {
    /// Games or boards in any format that is read; a link; - for standard input
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// Only this game of the file, from 1 [default: every game]
    #[arg(long, value_name = "N", value_parser = crate::from_one::<NonZeroUsize>)]
    game: Option<NonZeroUsize>,
    /// The position in which this turn is to be played, from 1 [default: the game as it stands]
    #[arg(long, value_name = "N", value_parser = crate::from_one::<NonZeroUsize>)]
    turn: Option<NonZeroUsize>,
    /// The position before each turn, and then the last one
    #[arg(long, conflicts_with = "turn")]
    every_turn: bool,
    /// Print one JSON object for each position, with its game, turn and line
    #[arg(long)]
    json: bool,
}

impl Run for Args {
    fn files(&self) -> Files<'_> {
        Files::default().reads([&self.file]).prints()
    }

    fn run(self) -> Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        for loaded in input::load_each(&self.file, self.game) {
            let (number, record) = loaded?;
            let mut print = |state: State| {
                let (turn, line) = (state.turn_number(), state.to_string());
                if self.json {
                    writeln!(
                        out,
                        "{}",
                        serde_json::json!({"game": number, "turn": turn, "line": line})
                    )
                } else {
                    writeln!(out, "{line}")
                }
            };
            if self.every_turn {
                record.game.positions().try_for_each(print)?;
            } else {
                let state = input::position(&record.game, self.turn);
                print(
                    state.with_context(|| format!("{}: game {number}", input::name(&self.file)))?,
                )?;
            }
        }
        Ok(out.flush()?)
    }
}
