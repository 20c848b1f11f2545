//! Our JSON record.

use std::borrow::Cow;
use std::collections::BTreeMap;

use carcassonne::{Deal, Ending, Game, Options, ReplayError, Rules};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::words::{joined, quoted, unquoted};
use crate::{Difference, Record, RecordError, RecordErrorKind};

/// The version of the record and the notation that this release writes. It reads all earlier ones.
pub const VERSION: u64 = 1;

/// The value of the key `format`, by which a record is known.
pub(crate) const NAME: &str = "carcassonne-record";

/// The longest list of parts to enable or disable. There are far fewer, so it has repeats.
const MAX_PARTS: usize = 1000;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stored<'a> {
    #[serde(borrow)]
    format: Cow<'a, str>,
    version: u64,
    rules: Options,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    names: Vec<String>,
    /// Written as a string, since many JSON readers round numbers above 2^53.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    seed: Value,
    #[serde(default, borrow, skip_serializing_if = "str::is_empty")]
    draws: Cow<'a, str>,
    #[serde(borrow)]
    turns: Vec<Line<'a>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ending: Option<Ending>,
    #[serde(default)]
    scores: Option<Vec<u32>>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    meta: BTreeMap<String, Value>,
}

/// A turn's text, borrowed from the file where it has no escapes.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Line<'a>(#[serde(borrow)] Cow<'a, str>);

/// Remembers the last rules, which the next game of a file nearly always shares.
#[derive(Default)]
pub(crate) struct RulesCache(Option<Rules>);

impl RulesCache {
    pub fn build(&mut self, options: Options) -> Result<Rules, RecordError> {
        match &self.0 {
            Some(rules) if *rules.options() == options => Ok(rules.clone()),
            _ if options.enable.len().max(options.disable.len()) > MAX_PARTS => {
                Err(RecordErrorKind::Limit(format!("the rules list more than {MAX_PARTS} parts"))
                    .into())
            }
            _ => Ok(self.0.insert(options.build()?).clone()),
        }
    }
}

pub(crate) fn check_version(version: u64) -> Result<(), RecordError> {
    match version {
        0 => Err(RecordError::syntax("there is no format version 0")),
        1..=VERSION => Ok(()),
        _ => Err(RecordErrorKind::NewerVersion(version).into()),
    }
}

pub(crate) fn parse_seed(text: &str) -> Result<u64, RecordError> {
    text.parse().map_err(|_| {
        let (text, most) = (quoted(text), u64::MAX);
        RecordError::syntax(format!(
            "{text} is not a seed: expected a whole number from 0 to {most}"
        ))
    })
}

pub(crate) fn check_names(names: &[String], rules: &Rules) -> Result<(), RecordError> {
    let (count, players) = (names.len(), rules.player_count());
    if count == 0 || count == players {
        return Ok(());
    }
    Err(RecordError::inconsistent(format!("the game has {players} players, but names {count}")))
}

impl Stored<'_> {
    pub fn is_record(&self) -> bool {
        self.format == NAME
    }

    fn of(record: &Record) -> Self {
        let game = &record.game;
        Self {
            format: NAME.into(),
            version: VERSION,
            rules: game.rules().options().clone(),
            names: record.seat_names(),
            seed: game.deal().seed.map(|seed| seed.to_string()).into(),
            draws: joined(&game.deal().draws, " ").into(),
            turns: game.turns().iter().map(|turn| Line(turn.to_string().into())).collect(),
            ending: game.ending(),
            scores: Some(game.scores().to_vec()),
            meta: record.meta.clone(),
        }
    }

    pub fn replay(self, cache: &mut RulesCache) -> Result<Record, RecordError> {
        check_version(self.version)?;
        let rules = cache.build(self.rules)?;
        check_names(&self.names, &rules)?;
        let seed = (!self.seed.is_null()).then(|| parse_seed(&unquoted(&self.seed))).transpose()?;
        let draws = self.draws.split_whitespace().take(Rules::MAX_TILES).map(str::parse);
        let deal = Deal::new(seed, draws.collect::<Result<Vec<_>, _>>()?);
        let lines = self.turns.iter().map(|line| &*line.0);
        let game = Game::from_turns(rules, deal, lines.clone(), self.ending)
            .map_err(|error| replay_error(error, lines).0)?;
        let differs = self.scores.filter(|scores| scores != game.scores());
        let differences = differs.map(|scores| Difference {
            turn: None,
            line: None,
            what: "scores".into(),
            recorded: joined(scores.iter().take(8), "-"),
            computed: joined(game.scores(), "-"),
        });
        let differences = differences.into_iter().collect();
        Ok(Record { game, names: self.names, meta: self.meta, differences, warnings: Vec::new() })
    }
}

/// The error with its turn counted as everywhere else, and the index of the line at fault.
pub(crate) fn replay_error<'a>(
    error: ReplayError,
    lines: impl Iterator<Item = &'a str>,
) -> (RecordError, Option<usize>) {
    let (entry, error): (usize, RecordError) = match error {
        ReplayError::Deal(cause) => return (cause.into(), None),
        ReplayError::Syntax { turn, cause } => (turn, cause.into()),
        ReplayError::Illegal { turn, cause } => (turn, cause.into()),
        ReplayError::WrongTile { turn, .. } | ReplayError::WrongDiscard { turn, .. } => {
            let message = error.to_string();
            let cause = message.split_once(": ").map_or(&*message, |(_, cause)| cause);
            (turn, RecordError::inconsistent(cause))
        }
        _ => return (RecordError::inconsistent(error), None),
    };
    let placed = lines.take(entry - 1).filter(|line| line.contains(',')).count();
    (error.in_turn(placed + 1), Some(entry - 1))
}

pub(crate) fn to_json(record: &Record, indented: bool) -> String {
    let write = if indented { serde_json::to_string_pretty } else { serde_json::to_string };
    crate::printable_json(write(record).expect("every key of a record is a string"))
}

impl Serialize for Record {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        // Through the reader, so that the version is looked at before the other keys are.
        Value::deserialize(from)?.to_string().parse().map_err(serde::de::Error::custom)
    }
}
