//! Our JSON record.

use std::borrow::Cow;
use std::collections::BTreeMap;

use carcassonne::{Deal, Ending, Game, Options, Rules, State};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::totals::{numbers, shown};
use crate::words::{joined, quoted, unquoted};
use crate::{Difference, Record, RecordError, RecordErrorKind};

/// The latest version of the record and the notation. Every version up to it is read, and a game
/// is written in the lowest that can hold it.
pub const VERSION: u64 = 2;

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
    /// The line of the position that the game begins from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    position: Option<String>,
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
    scores: Option<Vec<i32>>,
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

/// The lowest version that can hold a game. The second has whatever the core's second has, but
/// for large seeds, which these formats have always written as text.
pub(crate) fn version_of(game: &Game) -> u64 {
    let has_left = game.playing().len() < game.rules().player_count();
    let own = if has_left || game.has_own_opening() { 2 } else { 1 };
    u64::from(game.rules().format_version()).max(own)
}

/// A position from its line.
pub(crate) fn opening(line: &str) -> Result<State, RecordError> {
    line.parse().map_err(|error| RecordErrorKind::Position(error).into())
}

/// A position's line has rules of its own, but for who started, which it may not need.
pub(crate) fn check_same_rules(opening: &State, rules: &Rules) -> Result<(), RecordError> {
    let mut options = rules.options().clone();
    options.first_player = opening.rules().first_player();
    match options.build() {
        Ok(rules) if rules == *opening.rules() => Ok(()),
        _ => Err(RecordError::inconsistent("the position has other rules than the game")),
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
            version: version_of(game),
            rules: game.rules().options().clone(),
            names: record.seat_names(),
            position: game.has_own_opening().then(|| game.opening().to_string()),
            seed: game.deal().seed.map(|seed| seed.to_string()).into(),
            draws: joined(&game.deal().draws, " ").into(),
            turns: game.written_turns().iter().map(|turn| Line(turn.to_string().into())).collect(),
            ending: game.ending(),
            scores: Some(game.signed_scores()),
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
        let game = match self.position.as_deref().map(opening).transpose()? {
            Some(opening) => {
                check_same_rules(&opening, &rules)?;
                Game::from_state(opening, deal)?
            }
            None => Game::with_deal(rules, deal)?,
        };
        let before = game.turn_count();
        let game = game.with_turns(lines.clone(), self.ending).map_err(|error| {
            let (error, entry) = RecordError::replay(error);
            let Some(entry) = entry else { return error };
            let places = |line: &&str| line.contains(',') && !line.starts_with("...");
            error.in_turn(before + lines.take(entry.saturating_sub(1)).filter(places).count() + 1)
        })?;
        let differs = self.scores.filter(|scores| *scores != game.signed_scores());
        let differences = differs.map(|scores| Difference {
            turn: None,
            line: None,
            what: "scores".into(),
            recorded: shown(&numbers(&scores)),
            computed: shown(&numbers(&game.signed_scores())),
        });
        let differences = differences.into_iter().collect();
        Ok(Record { names: self.names, meta: self.meta, differences, ..Record::new(game) })
    }
}

pub(crate) fn to_json(record: &Record, indented: bool) -> String {
    let write = if indented { serde_json::to_string_pretty } else { serde_json::to_string };
    crate::printable_json(write(record).expect("every key of a record is a string"))
}

/// Metadata can be any JSON, which only a format that describes itself can hold. So a binary
/// format gets the JSON record as one string.
impl Serialize for Record {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match serializer.is_human_readable() {
            true => Stored::of(self).serialize(serializer),
            false => serializer.serialize_str(&self.to_json()),
        }
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let text = match from.is_human_readable() {
            true => Value::deserialize(from)?.to_string(),
            false => from.deserialize_string(JsonText)?,
        };
        // Through the reader, so that the version is looked at before the other keys are.
        text.parse().map_err(serde::de::Error::custom)
    }
}

/// The string, or else the map that the first release wrote to MessagePack with named fields.
struct JsonText;

impl<'de> serde::de::Visitor<'de> for JsonText {
    type Value = String;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a game record")
    }

    fn visit_str<E>(self, text: &str) -> Result<String, E> {
        Ok(text.to_owned())
    }

    fn visit_map<A: serde::de::MapAccess<'de>>(self, map: A) -> Result<String, A::Error> {
        Ok(Value::deserialize(serde::de::value::MapAccessDeserializer::new(map))?.to_string())
    }
}
