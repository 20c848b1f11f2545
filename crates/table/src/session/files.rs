//! Files that come from the page or go to it.

use base64::prelude::{BASE64_STANDARD, Engine};
use carcassonne_record::{Reader, Record, RecordError, RecordErrorKind, Warning, printable};
use serde::{Deserialize, Serialize};

use super::active::ActiveGame;
use super::protocol::{MAX_FILE_BYTES, Upload};
use super::{Refusal, links};
use crate::language::{Language, Text, text};
use crate::{Seat, host, replay, seat};

/// How many games of one file are offered.
const MOST_GAMES: usize = 500;
/// The list ends early if its games take longer than this many milliseconds to replay.
const LISTING_TIME: u64 = 3000;
/// The most characters of a file's name that are shown.
const NAME_CHARS: usize = 255;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Download {
    pub name: String,
    pub text: String,
}

impl Download {
    fn new(record: &Record, extension: &str, text: String) -> Self {
        let plain = |name: &Text| {
            name.to_string().chars().filter(char::is_ascii_alphanumeric).take(16).collect()
        };
        let mut words: Vec<String> = seat::titles(&Seat::of(record)).iter().map(plain).collect();
        words.retain(|word| !word.is_empty());
        words.push(format!("turn-{}", record.game.turn_count()));
        Self { name: format!("carcassonne-{}.{extension}", words.join("-")), text }
    }

    pub fn record(record: &Record) -> Self {
        Self::new(record, "json", record.to_json() + "\n")
    }
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Record,
    Notation,
    Replay,
}

impl Format {
    /// The game without its hidden tiles.
    pub fn export(self, active: &ActiveGame, language: Language) -> Download {
        let record = active.record().without_hidden_tiles();
        match self {
            Self::Record => Download::record(&record),
            Self::Notation => Download::new(&record, "txt", record.to_notation()),
            Self::Replay => Download::new(
                &record,
                "html",
                replay::with_review(&record, active.findings(), language),
            ),
        }
    }
}

/// A game in a list.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Listed {
    /// Each player's name and score.
    players: Vec<(Text, i32)>,
    pub detail: Text,
}

impl Listed {
    pub fn new(record: &Record) -> Self {
        let (game, names) = (&record.game, seat::titles(&Seat::of(record)));
        let detail = match game.is_over() {
            true => text!("listed-finished"),
            false => text!("listed-turn", turn = game.turn_number(), left = game.tiles_left()),
        };
        Self { players: names.into_iter().zip(game.signed_scores()).collect(), detail }
    }
}

pub enum Opened {
    /// A game, and what the players should know about its file.
    One(Box<ActiveGame>, Vec<Text>),
    /// The games to choose from, and whether the file goes on after them.
    Several(Vec<Listed>, bool),
}

pub fn open(Upload { name, data, index }: &Upload) -> Result<Opened, Refusal> {
    let name: String = name.chars().take(NAME_CHARS).collect();
    let bytes = BASE64_STANDARD.decode(data).map_err(Refusal::because)?;
    let bytes = links::unpack(&bytes)?;
    let mut reader = Reader::new(&bytes[..]).named(&name).lenient().with_limit(MAX_FILE_BYTES);
    let first = reader.game(index.unwrap_or(0).saturating_add(1));
    let mut others = reader.take(if index.is_some() { 0 } else { usize::MAX }).peekable();
    if others.peek().is_none() {
        let record = first.map_err(|error| unreadable(&error))?;
        let about =
            |notice: Text| text!("about-file", name = Text::plain(printable(&name)), notice);
        let notices = caveats(&record).into_iter().map(about).collect();
        return Ok(Opened::One(Box::new(ActiveGame::from_record(record)), notices));
    }
    let (started, mut listed) = (host::now(), Vec::new());
    for game in std::iter::once(first).chain(others) {
        let is_cut = |error: &RecordError| matches!(error.kind(), RecordErrorKind::Limit(_));
        if listed.len() == MOST_GAMES || host::now() > started + LISTING_TIME {
            return Ok(Opened::Several(listed, true));
        }
        let cut = game.as_ref().is_err_and(is_cut);
        let refused = |error| Listed { players: Vec::new(), detail: unreadable(&error) };
        listed.push(game.map_or_else(refused, |game| Listed::new(&game)));
        if cut {
            return Ok(Opened::Several(listed, true));
        }
    }
    Ok(Opened::Several(listed, false))
}

pub fn unreadable(error: &RecordError) -> Text {
    text!("unreadable", code = error.code(), english = Text::plain(error))
}

/// What the reader passed over or guessed, and whether the file records other values than its
/// moves give.
pub fn caveats(record: &Record) -> Vec<Text> {
    let difference = record
        .differences()
        .first()
        .map(|first| text!("file-disagrees", english = Text::plain(first)));
    let warning =
        |one: &Warning| text!("reader-warning", code = one.kind.code(), english = Text::plain(one));
    record.warnings().iter().map(warning).chain(difference).collect()
}
