//! Files that come from the page or go to it.

use base64::prelude::{BASE64_STANDARD, Engine};
use carcassonne_record::{Reader, Record};
use serde::{Deserialize, Serialize};

use super::Refusal;
use super::sitting::Sitting;
use crate::{Seat, replay, seat};

/// How many games of one file are offered.
const MOST_GAMES: usize = 500;

#[derive(Serialize)]
pub struct File {
    pub name: String,
    pub text: String,
}

impl File {
    fn new(record: &Record, extension: &str, text: String) -> Self {
        let plain =
            |name: &String| name.chars().filter(char::is_ascii_alphanumeric).take(16).collect();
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
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Record,
    Notation,
    Replay,
}

impl Format {
    /// The game without its hidden tiles.
    pub fn export(self, sitting: &Sitting) -> File {
        let record = sitting.record().without_hidden_tiles();
        match self {
            Self::Record => File::record(&record),
            Self::Notation => File::new(&record, "txt", record.to_notation()),
            Self::Replay => {
                File::new(&record, "html", replay::with_review(&record, sitting.verdicts()))
            }
        }
    }
}

pub enum Opened {
    One(Box<Record>),
    /// The titles of the games to choose from.
    Several(Vec<String>),
}

pub fn open(name: &str, data: &str, index: Option<usize>) -> Result<Opened, Refusal> {
    let bytes = BASE64_STANDARD.decode(data).map_err(Refusal::because)?;
    let mut reader = Reader::new(&bytes[..]).named(name).lenient();
    let first = reader.game(index.unwrap_or(0).saturating_add(1));
    let mut others = reader.take(if index.is_some() { 0 } else { MOST_GAMES - 1 }).peekable();
    if others.peek().is_none() {
        return Ok(Opened::One(Box::new(first.map_err(Refusal::because)?)));
    }
    let games = std::iter::once(first).chain(others);
    Ok(Opened::Several(
        games
            .map(|game| game.map_or_else(|error| error.to_string(), |game| title(&game)))
            .collect(),
    ))
}

/// The players with their scores.
pub fn title(record: &Record) -> String {
    let names = seat::titles(&Seat::of(record));
    let scores =
        names.iter().zip(record.game.scores()).map(|(name, score)| format!("{name} {score}"));
    scores.collect::<Vec<_>>().join(" · ")
}

/// What to tell the players if a file records other values than its moves give.
pub fn caveat(record: &Record) -> Option<String> {
    let first = record.differences().first()?;
    Some(format!("the scores shown are those of the moves, and the file disagrees: {first}"))
}
