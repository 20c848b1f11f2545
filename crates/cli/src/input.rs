//! Loading games from the files that commands are given, and showing their score sheets.

use std::io::{self, IsTerminal, Write};
use std::iter::once;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use carcassonne::{Game, Phase, State};
use carcassonne_record::{Reader, Record, RecordError, printable};
use indicatif::ProgressBar;

/// One game of one file.
#[derive(clap::Args)]
pub struct GameArgs {
    /// A saved game, a typed game or sheet, a Board Game Arena log, a JCloisterZone save or
    /// reference games; a CarcassonneLab link; - for standard input
    #[arg(value_name = "FILE")]
    pub file: PathBuf,
    /// Which game of the file, from 1 [default: the first]
    #[arg(long, value_name = "N", value_parser = crate::from_one::<NonZeroUsize>)]
    pub game: Option<NonZeroUsize>,
}

impl GameArgs {
    pub fn load(&self) -> Result<Record> {
        load(&self.file, self.game.map_or(1, NonZeroUsize::get))
    }
}

/// The position in which a turn is to be played, with its tile in hand, or else the last one.
pub fn position(game: &Game, turn: Option<NonZeroUsize>) -> Result<State> {
    let last = game.turn_count() + usize::from(!game.is_over() && game.phase() != Phase::Claim);
    let Some(turn) = turn else { return Ok(game.state().clone()) };
    let found = game.positions().take(last).nth(turn.get() - 1);
    found.with_context(|| format!("--turn can be at most {last}, not {turn}"))
}

/// Loads the game of this number, and shows what is amiss in its file.
pub fn load(file: &Path, number: usize) -> Result<Record> {
    let record = open(file)?.game(number)?;
    show_warnings(file, number, &record);
    show_difference(file, number, &record);
    Ok(record)
}

/// A lenient reader of a file or a link, or of standard input for `-`.
pub fn open(file: &Path) -> Result<Reader<'static>, RecordError> {
    let reader = match is_standard(file) {
        true => Reader::new(io::stdin()).named(name(file)),
        false => Reader::from_argument(file)?,
    };
    Ok(reader.lenient())
}

/// Whether this stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

/// Every game of a file, or the one error of a file that cannot be opened.
pub fn games(file: &Path) -> Box<dyn Iterator<Item = Result<Record, RecordError>>> {
    match open(file) {
        Ok(reader) => Box::new(reader),
        Err(error) => Box::new(once(Err(error))),
    }
}

/// The game of this number, or else every game, each with its number.
pub fn chosen(
    file: &Path,
    game: Option<NonZeroUsize>,
) -> Box<dyn Iterator<Item = (usize, Result<Record, RecordError>)>> {
    match game.map(NonZeroUsize::get) {
        Some(number) => Box::new(once((number, open(file).and_then(|mut all| all.game(number))))),
        None => Box::new((1..).zip(games(file))),
    }
}

/// A count of the games read, on standard error if that is a terminal. It stays hidden where
/// the command's output would run through it, unless the command is `silent`.
pub fn counter(silent: bool) -> ProgressBar {
    let is_shown = silent || !io::stdout().is_terminal();
    if is_shown { crate::progress::count("games") } else { ProgressBar::hidden() }
}

/// Shows on standard error whatever the reader passed over or had to guess.
pub fn show_warnings(file: &Path, game: usize, record: &Record) {
    for warning in record.warnings() {
        let game = if game > 1 { format!("game {game}: ") } else { String::new() };
        writeln!(io::stderr(), "warning: {}: {game}{warning}", name(file)).ok();
    }
}

/// Warns if a game's file records values that its moves do not give, and says whether it does.
pub fn show_difference(file: &Path, game: usize, record: &Record) -> bool {
    let difference = first_difference(file, game, record);
    difference.inspect(|text| drop(writeln!(io::stderr(), "warning: {text}"))).is_some()
}

/// What a message calls an input.
pub fn name(file: &Path) -> String {
    if is_standard(file) {
        return "standard input".to_owned();
    }
    // Only the reader knows whether it is a link. A pipe must not be opened a second time.
    let reader = (!file.exists()).then(|| Reader::from_argument(file).ok()).flatten();
    reader.as_ref().and_then(Reader::name).map_or_else(|| path_name(file), str::to_owned)
}

/// A path in a message.
pub fn path_name(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

/// Says where a game first parts from the values that its file records.
pub fn first_difference(file: &Path, game: usize, record: &Record) -> Option<String> {
    let (first, more) = record.differences().split_first()?;
    let line = first.line.map_or(String::new(), |line| format!(", line {line}"));
    let joint = if first.turn.is_some() { "," } else { ":" };
    let more = match more.len() {
        0 => String::new(),
        1 => " (1 later value differs too)".to_owned(),
        count => format!(" ({count} later values differ too)"),
    };
    Some(format!("{}: game {game}{line}{joint} {first}{more}", name(file)))
}
