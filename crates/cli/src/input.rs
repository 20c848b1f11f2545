//! Loading games from the files that commands are given, and showing their score sheets.

use std::io::{self, IsTerminal, Write};
use std::iter::once;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use carcassonne::{Action, Game, Phase, State, TileKind};
use carcassonne_record::{Reader, Record, RecordError, printable};
use indicatif::ProgressBar;

/// One game of one file.
#[derive(clap::Args)]
pub struct GameArgs {
    /// A saved game, a typed game, board or sheet, a Board Game Arena log, a JCloisterZone save or
    /// reference games; a position's line or a CarcassonneLab link; - for standard input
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
    let Some(turn) = turn.map(NonZeroUsize::get) else { return Ok(game.state().clone()) };
    let opening = game.opening();
    let (first, last) = (opening.turn_number().min(game.turn_number()), game.turn_number());
    ensure!(turn >= first, "the game begins at turn {first}, so --turn cannot be {turn}");
    // Of a turn that was under way at the opening, that is the earliest position.
    let mut positions =
        (!opening.is_between_turns()).then_some(opening).into_iter().chain(game.positions());
    let found = positions.find(|state| state.turn_number() == turn);
    found.with_context(|| format!("--turn can be at most {last}, not {turn}"))
}

/// One position of a game.
#[derive(clap::Args)]
pub struct PositionArgs {
    /// Take the position in which this turn is to be played, from 1 [default: the game as it stands]
    #[arg(long, value_name = "N", value_parser = crate::from_one::<NonZeroUsize>)]
    turn: Option<NonZeroUsize>,
    /// The tile in hand, where the file does not say which was drawn
    #[arg(long, value_name = "TILE")]
    tile: Option<TileKind>,
}

impl PositionArgs {
    pub fn is_given(&self) -> bool {
        self.turn.is_some() || self.tile.is_some()
    }

    pub fn of(&self, game: &Game) -> Result<State> {
        let mut state = position(game, self.turn)?;
        match (self.tile, state.hand()) {
            (Some(tile), Some(hand)) => {
                ensure!(tile == hand, "the tile in hand is {hand}, not {tile}")
            }
            (Some(tile), None) => {
                // To have drawn it, the player has passed over whatever was on offer.
                while state.phase().can_decline() {
                    let takes = state.phase() == Phase::Abbey && tile == TileKind::ABBEY;
                    state.play(if takes {
                        Action::TakeAbbey
                    } else {
                        Action::Decline(state.phase())
                    })?;
                }
                state.play(Action::Draw(tile))?;
                ensure!(state.hand().is_some(), "{tile} fits nowhere");
            }
            (None, _) => {}
        }
        Ok(state)
    }
}

/// The players' names, safe to print.
pub fn names(record: &Record) -> Vec<String> {
    record.game.rules().players().map(|p| printable(&record.name(p)).into_owned()).collect()
}

/// Like [`chosen`], and shows what is amiss in each game's file.
pub fn load_each(
    file: &Path,
    game: Option<NonZeroUsize>,
) -> impl Iterator<Item = Result<(usize, Record)>> {
    chosen(file, game).map(move |(number, record)| Ok((number, shown(file, number, record?))))
}

fn shown(file: &Path, number: usize, record: Record) -> Record {
    show_warnings(file, number, &record);
    show_difference(file, number, &record);
    record
}

/// Loads the game of this number, and shows what is amiss in its file.
pub fn load(file: &Path, number: usize) -> Result<Record> {
    Ok(shown(file, number, open(file)?.game(number)?))
}

/// A lenient reader of a file, a link or a position's line, or of standard input for `-`.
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
    // Only the reader knows whether it is a link or a line. A pipe must not be opened a second time.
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
