//! `carcassonne analyze`.

mod position;
mod review;

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use carcassonne::{Player, State, TileKind};
use carcassonne_bots::Budget;
use carcassonne_bots::analysis::{Review, Reviewer};
use carcassonne_record::{Record, printable};

use super::Run;
use crate::files::Files;
use crate::input::{self, GameArgs};
use crate::progress;
use position::Position;
use review::Plot;

#[derive(clap::Args)]
#[command(after_help = "\
A finished game is reviewed as a whole. With --turn, or for a game in progress, one position is
analyzed. Tile counts are exact. Margins and chances are estimates, unless marked as exact.")]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Analyze the position in which this turn is to be played, from 1
    #[arg(long, value_name = "N", value_parser = crate::from_one::<NonZeroUsize>)]
    turn: Option<NonZeroUsize>,
    /// The tile in hand, where the file does not say which was drawn
    #[arg(long, value_name = "TILE")]
    tile: Option<TileKind>,
    /// Review the moves so far, even of a game in progress
    #[arg(long, conflicts_with_all = ["turn", "tile"])]
    review: bool,
    /// Review the game, and plot each player's chance of winning into this .svg, .png or .html file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["turn", "tile"])]
    plot: Option<PathBuf>,
    /// Turns to simulate for each move [default: 500 in a review, 5000 for a position]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=Budget::MAX_PLAYOUTS))]
    playouts: Option<u64>,
    /// Think for so many milliseconds about each move instead
    #[arg(long, value_name = "N", conflicts_with = "playouts", value_parser = clap::value_parser!(u64).range(1..=Budget::MAX_MILLISECONDS))]
    ms: Option<u64>,
    /// How many of the best moves, or of the costliest, to list
    #[arg(long, value_name = "N", default_value_t = 5)]
    top: usize,
    /// List every open cell, not only those that few tiles fit
    #[arg(long)]
    all: bool,
    /// The same seed gives the same analysis, unless --ms is given
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Print one JSON object, with every move
    #[arg(long)]
    json: bool,
}

impl Run for Args {
    fn files(&self) -> Files<'_> {
        Files::default().reads([&self.game.file]).writes("--plot", self.plot.as_deref()).prints()
    }

    fn run(self) -> Result<()> {
        let plot = self.plot.as_deref().map(Plot::to).transpose()?;
        let record = self.game.load()?;
        let names: Vec<String> = record.game.rules().players().map(|p| name(&record, p)).collect();
        let one_position = self.turn.is_some() || self.tile.is_some();
        let out = &mut std::io::stdout().lock();
        if self.review || self.plot.is_some() || (record.game.is_over() && !one_position) {
            let review = self.review(&record);
            plot.map(|plot| plot.draw(&review, &names)).transpose()?;
            return match self.json {
                true => Ok(writeln!(out, "{}", crate::json(&review)?)?),
                false => Ok(review::print(out, &review, &names, self.top)?),
            };
        }
        let position = Position::analyze(&self.position(record)?, self.budget(5000), self.seed);
        match self.json {
            true => Ok(writeln!(out, "{}", crate::json(&position)?)?),
            false => Ok(position.print(out, &names, self.top, self.all)?),
        }
    }
}

impl Args {
    fn budget(&self, default_playouts: u64) -> Budget {
        self.ms.map_or(
            Budget::Playouts(self.playouts.unwrap_or(default_playouts)),
            Budget::Milliseconds,
        )
    }

    fn review(&self, record: &Record) -> Review {
        let mut reviewer = Reviewer::new(&record.game, self.budget(500), self.seed);
        let bar = progress::bar(reviewer.len() as u64, "turns");
        let turns = bar.wrap_iter(reviewer.by_ref()).collect();
        reviewer.into_review(turns)
    }

    /// The position asked for, with its tile in hand if that is known.
    fn position(&self, record: Record) -> Result<State> {
        let mut state = input::position(&record.game, self.turn)?;
        match (self.tile, state.hand()) {
            (Some(tile), Some(hand)) if tile != hand => {
                bail!("the tile in hand is {hand}, not {tile}")
            }
            (Some(tile), None) => {
                state.play(carcassonne::Action::Draw(tile))?;
                ensure!(state.hand().is_some(), "{tile} fits nowhere");
            }
            _ => {}
        }
        Ok(state)
    }
}

fn name(record: &Record, player: Player) -> String {
    printable(&record.name(player)).into_owned()
}

fn percent(chance: f64) -> String {
    format!("{:.0}%", 100.0 * chance)
}
