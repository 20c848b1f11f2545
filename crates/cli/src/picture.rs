//! The output of pictures, for every command that draws.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use carcassonne::State;
use carcassonne_record::{Record, printable, write_atomic};
use carcassonne_render::{View, png, position_svg, position_text};
use clap::ValueEnum;

use crate::files::Files;
use crate::input;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Svg,
    Png,
    Html,
    #[value(alias = "txt")]
    Text,
}

/// Where a picture goes, and in which format.
#[derive(clap::Args)]
pub struct Output {
    /// Write the picture to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The picture's format [default: by the file's extension]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
}

impl Output {
    /// The terminal, or whatever stands in for it.
    pub const STANDARD: Self = Self { output: None, format: None };

    pub fn file(path: PathBuf) -> Self {
        Self { output: Some(path), format: None }
    }

    fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| !input::is_standard(path))
    }

    pub fn add_to<'a>(&'a self, files: Files<'a>) -> Files<'a> {
        files.writes_or_prints("--output", self.path())
    }

    fn is_terminal(&self) -> bool {
        self.path().is_none() && io::stdout().is_terminal()
    }

    /// The format asked for, or else text for a terminal and `piped` for a pipe.
    pub fn format(&self, piped: Format) -> Result<Format> {
        let format = match (self.format, self.path()) {
            (Some(format), _) => format,
            (None, None) if self.is_terminal() => Format::Text,
            (None, None) => piped,
            (None, Some(path)) => {
                let extension = path.extension().unwrap_or_default().to_string_lossy();
                Format::from_str(&extension, true).ok().with_context(|| {
                    let name = input::path_name(path);
                    format!("{name}: a picture's name must end in .svg, .png, .html or .txt")
                })?
            }
        };
        ensure!(format != Format::Png || !self.is_terminal(), "a PNG needs a file: add --output");
        Ok(format)
    }

    pub fn is_coloured(&self) -> bool {
        let variable = |name| std::env::var_os(name).unwrap_or_default();
        self.is_terminal() && variable("NO_COLOR").is_empty() && variable("TERM") != "dumb"
    }

    /// Draws a position of a game, or as HTML the whole game.
    pub fn draw(&self, format: Format, record: &Record, state: &State, view: View) -> Result<()> {
        // The tiles of a board that was set up have no order, so none of them is the newest.
        let is_as_set_up = record.game.has_own_opening()
            && state.is_between_turns()
            && state.turn_count() == record.game.opening().turn_count();
        let last_move = view.last_move && !is_as_set_up;
        let view = view.last_move(last_move).names(record.names.iter().map(|name| printable(name)));
        match format {
            Format::Html => self.write(carcassonne_table::replay_html(record)),
            Format::Text => self.write(position_text(state, &view, self.is_coloured())),
            Format::Svg | Format::Png => self.write_svg(format, position_svg(state, &view)),
        }
    }

    /// Writes an SVG picture, as a PNG if that is the format.
    pub fn write_svg(&self, format: Format, svg: String) -> Result<()> {
        if format == Format::Png { self.write(png(&svg, 1.0)?) } else { self.write(svg + "\n") }
    }

    pub fn write(&self, contents: impl AsRef<[u8]>) -> Result<()> {
        let Some(path) = self.path() else {
            let mut out = io::stdout().lock();
            out.write_all(contents.as_ref())?;
            return Ok(out.flush()?);
        };
        Ok(write_atomic(path, contents)?)
    }
}
