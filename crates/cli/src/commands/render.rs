//! `carcassonne render`, and the output of pictures for the other commands that draw.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use carcassonne::{Location, State};
use carcassonne_record::{Record, printable, write_atomic};
use carcassonne_render::{View, png, position_svg, position_text};
use clap::ValueEnum;

use crate::input::{self, GameArgs};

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

impl Args {
    pub fn run(self) -> Result<()> {
        let format = self.output.format(Format::Svg)?;
        ensure!(!self.output.is(&self.game.file), "the picture would overwrite the game's file");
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

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    Svg,
    Png,
    Html,
    #[value(alias = "txt")]
    Text,
}

/// Where a picture goes, and in which format.
#[derive(clap::Args)]
pub(super) struct Output {
    /// Write the picture to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The picture's format [default: by the file's extension]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
}

impl Output {
    /// The terminal, or whatever stands in for it.
    pub(super) const STANDARD: Self = Self { output: None, format: None };

    pub(super) fn file(path: PathBuf) -> Self {
        Self { output: Some(path), format: None }
    }

    fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != Path::new("-"))
    }

    fn is(&self, file: &Path) -> bool {
        let ours = self.path().and_then(|path| path.canonicalize().ok());
        ours.is_some() && ours == file.canonicalize().ok()
    }

    fn is_terminal(&self) -> bool {
        self.path().is_none() && io::stdout().is_terminal()
    }

    /// The format asked for, or else text for a terminal and `piped` for a pipe.
    pub(super) fn format(&self, piped: Format) -> Result<Format> {
        let format = match (self.format, self.path()) {
            (Some(format), _) => format,
            (None, None) if self.is_terminal() => Format::Text,
            (None, None) => piped,
            (None, Some(path)) => {
                let extension = path.extension().unwrap_or_default().to_string_lossy();
                Format::from_str(&extension, true).ok().with_context(|| {
                    let name = printable(&path.to_string_lossy()).into_owned();
                    format!("{name}: a picture's name must end in .svg, .png, .html or .txt")
                })?
            }
        };
        ensure!(format != Format::Png || !self.is_terminal(), "a PNG needs a file: add --output");
        Ok(format)
    }

    pub(super) fn is_coloured(&self) -> bool {
        let variable = |name| std::env::var_os(name).unwrap_or_default();
        self.is_terminal() && variable("NO_COLOR").is_empty() && variable("TERM") != "dumb"
    }

    /// Draws a position of a game, or as HTML the whole game.
    pub(super) fn draw(
        &self,
        format: Format,
        record: &Record,
        state: &State,
        view: View,
    ) -> Result<()> {
        let view = view.names(record.names.iter().map(|name| printable(name)));
        match format {
            Format::Html => self.write(carcassonne_table::replay_html(record)),
            Format::Text => self.write(position_text(state, &view, self.is_coloured())),
            Format::Svg | Format::Png => self.write_svg(format, position_svg(state, &view)),
        }
    }

    /// Writes an SVG picture, as a PNG if that is the format.
    pub(super) fn write_svg(&self, format: Format, svg: String) -> Result<()> {
        if format == Format::Png { self.write(png(&svg, 1.0)?) } else { self.write(svg + "\n") }
    }

    pub(super) fn write(&self, contents: impl AsRef<[u8]>) -> Result<()> {
        let Some(path) = self.path() else {
            let mut out = io::stdout().lock();
            out.write_all(contents.as_ref())?;
            return Ok(out.flush()?);
        };
        Ok(write_atomic(path, contents)?)
    }
}
