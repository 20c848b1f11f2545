//! `carcassonne render`.

use std::num::NonZeroUsize;

use anyhow::{Context, Result, bail, ensure};
use carcassonne::{Location, State};
use carcassonne_render::View;

use super::Run;
use crate::files::Files;
use crate::input::{self, GameArgs};
use crate::picture::{Format, Output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    output: Output,
    /// Draw the position in which this turn is to be played, from 1 [default: the game as it stands]
    #[arg(long, value_name = "N", value_parser = crate::from_one::<NonZeroUsize>)]
    turn: Option<NonZeroUsize>,
    /// Mark the cells where the tile in hand fits
    #[arg(long)]
    legal_cells: bool,
    /// Light up the feature at a cell and spot, as in "2,-1 city:N"
    #[arg(long, value_name = "PLACE", value_parser = location, allow_hyphen_values = true)]
    highlight: Option<Location>,
    /// The side of a cell in pixels
    #[arg(long, value_name = "PIXELS", default_value_t = View::default().cell_size)]
    #[arg(value_parser = clap::value_parser!(u16).range(8..=1000))]
    cell_size: u16,
    /// Leave out the scores
    #[arg(long)]
    no_panel: bool,
    /// Leave out the numbers of the columns and rows
    #[arg(long)]
    no_coordinates: bool,
    /// Leave out the frame round the newest tile
    #[arg(long)]
    no_last_move: bool,
    /// Leave the background transparent
    #[arg(long)]
    no_background: bool,
}

fn location(text: &str) -> Result<Location> {
    let start = text.find(char::is_alphabetic).filter(|&start| start > 0);
    let (cell, spot) = text.split_at(start.context("expected a cell and a spot: \"2,-1 city:N\"")?);
    Ok(Location { cell: cell.trim_end_matches([' ', ':', ',']).parse()?, spot: spot.parse()? })
}

impl Run for Args {
    fn files(&self) -> Files<'_> {
        self.output.add_to(Files::default().reads([&self.game.file]))
    }

    fn run(self) -> Result<()> {
        let format = self.output.format(Format::Svg)?;
        let record = self.game.load()?;
        let view = View::default()
            .legal_cells(self.legal_cells)
            .highlight(self.highlight)
            .cell_size(self.cell_size)
            .panel(!self.no_panel)
            .coordinates(!self.no_coordinates)
            .last_move(!self.no_last_move)
            .background(!self.no_background);
        ensure!(
            format != Format::Html || (self.turn.is_none() && view == View::default()),
            "an HTML replay shows the whole game, and takes neither --turn nor the picture's options"
        );
        let state = input::position(&record.game, self.turn)?;
        if let Some(location) = self.highlight {
            ensure!(format != Format::Text, "--highlight needs an SVG or PNG picture");
            check(&state, location)?;
        }
        self.output.draw(format, &record, &state, view)
    }
}

fn check(state: &State, location: Location) -> Result<()> {
    let Location { cell, spot } = location;
    let Some(placed) = state.tile_at(cell) else {
        bail!("there is no tile at {cell} after turn {}", state.turn_count());
    };
    let spots: Vec<_> = placed.segments().iter().map(|s| s.spot().to_string()).collect();
    let spots = spots.join(", ");
    ensure!(state.feature(location).is_some(), "the tile at {cell} has no {spot}, only {spots}");
    Ok(())
}
