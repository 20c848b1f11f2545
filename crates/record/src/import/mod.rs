//! Other programs' files, and telling the JSON formats apart.

pub(crate) mod bga;
pub(crate) mod bga_events;
mod bga_tiles;
mod jcz;
pub(crate) mod lab;
pub(crate) mod page;
pub(crate) mod reference;

use carcassonne::Game;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use crate::input::Chunk;
use crate::script::Script;
use crate::stored::{self, RulesCache, Stored};
use crate::words::{quoted, unquoted};
use crate::{Record, RecordError};

/// The keys by which a format is known.
#[derive(Deserialize)]
struct Probe {
    #[serde(default)]
    format: Value,
    #[serde(default)]
    version: Value,
    deal: Option<IgnoredAny>,
    turns: Option<IgnoredAny>,
    setup: Option<IgnoredAny>,
    phase: Option<IgnoredAny>,
    tiles: Option<IgnoredAny>,
}

/// Reads a JSON object in any of the formats.
pub(crate) fn from_json(chunk: &Chunk, cache: &mut RulesCache) -> Result<Record, RecordError> {
    // Our own record comes first and is parsed once. Anything else fails on its first key.
    let refusal = match chunk.parse::<Stored>() {
        Ok(stored) if stored.is_record() => return stored.replay(cache),
        Ok(_) => RecordError::foreign("the JSON names another format"),
        Err(error) => error,
    };
    let probe: Probe = chunk.parse()?;
    let script = if probe.format == stored::NAME {
        probe.version.as_u64().map(stored::check_version).transpose()?;
        return Err(refusal);
    } else if probe.turns.is_some() && probe.deal.is_some() {
        // A `Game` that went through serde without a record around it.
        return chunk.parse::<Game>().map(Record::new);
    } else if probe.turns.is_some() {
        return reference::read(chunk, cache);
    } else if probe.phase.is_some() && probe.tiles.is_some() {
        // Likewise a `State`.
        Script { opening: Some(chunk.parse()?), ..Script::default() }
    } else if probe.setup.is_some() {
        jcz::read(&chunk.parse()?)?
    } else {
        bga::read(&chunk.parse()?)?
    };
    script.replay(cache)
}

/// A whole number, which these programs may also write as a string or as `1.0`.
fn integer(value: &Value) -> Option<i64> {
    let whole = || value.as_f64().filter(|n| n.fract() == 0.0 && n.abs() < 1e15).map(|n| n as i64);
    value.as_i64().or_else(whole).or_else(|| value.as_str()?.trim().parse().ok())
}

/// The number under a key, which must fit the type asked for.
fn number<T: TryFrom<i64>>(object: &Value, key: &str) -> Result<T, RecordError> {
    let value = &object[key];
    integer(value).and_then(|n| n.try_into().ok()).ok_or_else(|| expected(key, "a number", value))
}

/// The string under a key.
fn string<'a>(object: &'a Value, key: &str) -> Result<&'a str, RecordError> {
    object[key].as_str().ok_or_else(|| expected(key, "a string", &object[key]))
}

fn expected(key: &str, what: &str, found: &Value) -> RecordError {
    if found.is_null() {
        return RecordError::syntax(format!("`{key}` is missing"));
    }
    RecordError::syntax(format!("`{key}` should be {what}, not {}", quoted(&unquoted(found))))
}

/// Whether a switch is on, be it `true`, a count or either as a string.
fn is_on(value: &Value) -> bool {
    match integer(value) {
        Some(count) => count != 0,
        None => !(value.is_null() || *value == false || *value == "false" || *value == ""),
    }
}

/// The items of a list. Anything else has none.
fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
