//! `carcassonne analyze`.

mod plot;
mod position;
mod review;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use carcassonne_record::Record;
use carcassonne_render::View;

use super::Run;
use crate::budget::BudgetArgs;
use crate::files::Files;
use crate::input::{self, GameArgs, PositionArgs};
use crate::picture::{Format, Output};
use plot::Plot;
use position::Position;

/// The most games in one review. They are all held in memory.
const MAX_GAMES: usize = 10_000;

#[derive(clap::Args)]
#[command(after_help = "\
A finished game is reviewed as a whole. With --turn, or for a game in progress, one position is
analyzed. Tile counts are exact. Margins and chances are estimates, unless marked as exact.

The budget is for a whole position, or for each decision of a review. By default it is 5000
playouts for a position, 500 in a review, and 10000 in the last four turns, which are solved.")]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    position: PositionArgs,
    /// Review the moves so far, even of a game in progress
    #[arg(long, conflicts_with_all = ["turn", "tile"])]
    review: bool,
    /// Review every game of the file, for each player's accuracy and luck
    #[arg(long, conflicts_with_all = ["turn", "tile", "game", "plot"])]
    every_game: bool,
    /// Review the game, and plot each player's chance of winning into this .svg, .png or .html file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["turn", "tile"])]
    plot: Option<PathBuf>,
    /// Analyze one position, and draw its best moves on the board in this .svg, .png or .txt file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["review", "every_game", "plot"])]
    picture: Option<PathBuf>,
    #[command(flatten)]
    budget: BudgetArgs,
    /// How many threads a review uses [default: one for each core]
    #[arg(long, value_name = "N", value_parser = crate::from_one::<NonZeroUsize>)]
    threads: Option<NonZeroUsize>,
    /// How many of the best moves, or of the costliest, to list
    #[arg(long, value_name = "N", default_value_t = 5)]
    top: usize,
    /// List every open cell, not only those that few tiles fit
    #[arg(long)]
    all: bool,
    /// The same seed gives the same analysis, unless --ms is given
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Print one JSON object for each game, with every move
    #[arg(long)]
    json: bool,
}

impl Run for Args {
    fn files(&self) -> Files<'_> {
        let picture = self.picture.as_deref().filter(|path| !input::is_standard(path));
        let files = Files::default().reads([&self.game.file]).writes("--picture", picture);
        files.writes("--plot", self.plot.as_deref()).prints()
    }

    fn run(self) -> Result<()> {
        let plot = self.plot.as_deref().map(Plot::to).transpose()?;
        let picture = self.picture.clone().map(Output::file);
        let format = picture.as_ref().map(|picture| picture.format(Format::Text)).transpose()?;
        ensure!(
            format != Some(Format::Html),
            "advice is drawn as .svg, .png or .txt, not as .html"
        );
        let out = &mut io::stdout().lock();
        if self.every_game {
            return self.review_every_game(out);
        }
        let record = self.game.load()?;
        let names = input::names(&record);
        let one_position = self.position.is_given() || picture.is_some();
        let is_played_out = record.game.is_over() && record.game.actions().next().is_some();
        if self.review || plot.is_some() || (is_played_out && !one_position) {
            let reviewed = &self.reviews(std::slice::from_ref(&record))?[0];
            plot.map(|plot| plot.draw(&reviewed.review, &names)).transpose()?;
            return match self.json {
                true => Ok(writeln!(out, "{}", crate::json(reviewed)?)?),
                false => Ok(reviewed.print(out, self.top)?),
            };
        }
        let state = self.position.of(&record.game)?;
        let position = Position::analyze(&state, &self.budget, self.seed, self.top);
        if let Some((picture, format)) = picture.zip(format) {
            let view = View::default().advice(position.suggestions().take(self.top));
            picture.draw(format, &record, &state, view)?;
        }
        match self.json {
            true => Ok(writeln!(out, "{}", crate::json(&position)?)?),
            false => Ok(position.print(out, &names, self.top, self.all)?),
        }
    }
}

impl Args {
    fn reviews(&self, records: &[Record]) -> Result<Vec<review::Reviewed>> {
        let first = self.game.game.map_or(1, NonZeroUsize::get);
        review::review(records, first, self.budget.given(), self.seed, self.threads)
    }

    fn review_every_game(&self, out: &mut impl Write) -> Result<()> {
        let games = input::load_each(&self.game.file, None).take(MAX_GAMES + 1);
        let records: Vec<Record> = games.map(|game| Ok(game?.1)).collect::<Result<_>>()?;
        ensure!(records.len() <= MAX_GAMES, "a review takes at most {MAX_GAMES} games");
        let reviews = self.reviews(&records)?;
        if !self.json {
            return Ok(review::print_all(out, &reviews)?);
        }
        reviews.iter().try_for_each(|one| Ok(writeln!(out, "{}", crate::json(one)?)?))
    }
}

fn percent(chance: f64) -> String {
    format!("{:.0}%", 100.0 * chance)
}
