//! Loading games from the files that commands are given, and showing their score sheets.

use std::io::{self, IsTerminal, Write};
use std::iter::once;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use carcassonne::{Game, Phase, State};
use carcassonne_record::{Reader, Record, RecordError, printable};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// One game of one file.
#[derive(clap::Args)]
pub struct GameArgs {
    /// A saved game, a game in the notation, a Board Game Arena log, a JCloisterZone save or
    /// reference games; - for standard input
    #[arg(value_name = "FILE")]
    pub file: PathBuf,
    /// Which game of the file, from 1 [default: the first]
    #[arg(long, value_name = "N", value_parser = crate::from_one::<NonZeroUsize>)]
    pub game: Option<NonZeroUsize>,
}

impl GameArgs {
    pub fn load(&self) -> Result<Record> {
        load(&self.file, self.game)
    }
}

/// The position in which a turn is to be played, with its tile in hand, or else the last one.
pub fn position(game: &Game, turn: Option<NonZeroUsize>) -> Result<State> {
    let last = game.turn_count() + usize::from(!game.is_over() && game.phase() != Phase::Claim);
    let Some(turn) = turn else { return Ok(game.state().clone()) };
    let found = game.positions().take(last).nth(turn.get() - 1);
    found.with_context(|| format!("--turn can be at most {last}, not {turn}"))
}

/// Loads one game, and warns if its file records values that its moves do not give.
pub fn load(file: &Path, game: Option<NonZeroUsize>) -> Result<Record> {
    let number = game.map_or(1, NonZeroUsize::get);
    let record = open(file)?.game(number)?;
    warn(file, number, &record);
    Ok(record)
}

/// A lenient reader of a file, or of standard input for `-`.
pub fn open(file: &Path) -> Result<Reader<'static>, RecordError> {
    let reader =
        if file == Path::new("-") { Reader::new(io::stdin()) } else { Reader::open(file)? };
    Ok(reader.named(name(file)).lenient())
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
    let style = ProgressStyle::with_template("{spinner} {human_pos} games, {elapsed}");
    match style {
        Ok(style) if silent || !io::stdout().is_terminal() => {
            ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear)
        }
        _ => ProgressBar::hidden(),
    }
}

/// Warns if a game's file records values that its moves do not give, and says whether it does.
pub fn warn(file: &Path, game: usize, record: &Record) -> bool {
    let difference = first_difference(file, game, record);
    difference.inspect(|text| drop(writeln!(io::stderr(), "warning: {text}"))).is_some()
}

/// The name of a file in a message.
pub fn name(file: &Path) -> String {
    if file == Path::new("-") {
        return "standard input".to_owned();
    }
    printable(&file.to_string_lossy()).into_owned()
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
