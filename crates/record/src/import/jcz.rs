//! A JCloisterZone save of version 4, 5 or 6.

use carcassonne::{Cell, Player, Rotation};
use serde_json::Value;

use super::jcz_replay::{Replay, cell, rotation};
use super::jcz_setup::Setup;
use super::{expected, integer, items, jcz_tiles, string};
use crate::script::{Claim, End, Script};
use crate::{RecordError, RecordErrorKind};

pub(super) fn read(save: &Value) -> Result<Script, RecordError> {
    let names = names(save)
        .ok_or_else(|| RecordError::foreign("the JSON is only a `setup`, with no players"))?;
    let setup = Setup::read(&save["setup"])?;
    let (start, origin, turned) = match items(&save["setup"]["start"]) {
        [] => (jcz_tiles::tile(setup.usual_start(), false)?.0, Cell::default(), Rotation::R0),
        [start] => {
            let (tile, unturned) = jcz_tiles::tile(string(start, "tile")?, setup.gardens)?;
            (tile, cell(&start["x"], &start["y"])?, rotation(&start["rotation"])?.then(unturned))
        }
        _ => return Err(RecordErrorKind::Unsupported(vec!["several start tiles".into()]).into()),
    };
    let options = setup.options(names.len(), start)?;
    let mut script = Script { options, names, omits_discards: true, ..Script::default() };
    if !save["replay"].is_null() && !save["replay"].is_array() {
        return Err(expected("replay", "a list", &save["replay"]));
    }
    let mut replay = Replay::new(start, origin, turned, setup.gardens);
    for message in not_undone(items(&save["replay"])) {
        let turn = script.steps.len() + usize::from(message["type"] == "PLACE_TILE");
        replay.follow(message, &mut script).map_err(|error| error.in_turn(turn.max(1)))?;
    }

    let played = script.steps.iter().filter(|step| !step.awaits_choice());
    if integer(&save["gameAnnotations"]["endTurn"]).is_some_and(|end| played.count() as i64 >= end)
    {
        script.end = End::Scored;
    }
    let assertions = items(&save["test"]["assertions"]).iter().filter_map(Value::as_str);
    script.claims = assertions.filter_map(|text| claim(text, &script.names)).collect();
    let version = save["appVersion"].as_str().unwrap_or_default();
    script.meta.insert("source".into(), format!("JCloisterZone {version}").trim_end().into());
    if let Some(title) = save["name"].as_str().filter(|title| !title.is_empty()) {
        script.meta.insert("title".into(), title.into());
    }
    Ok(script)
}

/// Early saves of version 5 keep a message that was taken back, followed by an `UNDO`.
fn not_undone(replay: &[Value]) -> Vec<&Value> {
    let mut kept = Vec::new();
    for message in replay {
        if message["type"] == "UNDO" {
            kept.pop();
        } else {
            kept.push(message);
        }
    }
    kept
}

/// The players in playing order.
fn names(save: &Value) -> Option<Vec<String>> {
    let (key, players): (_, Vec<_>) = match save["slots"].as_array() {
        Some(slots) => {
            let mut taken: Vec<_> = slots.iter().filter(|slot| !slot["serial"].is_null()).collect();
            taken.sort_by_key(|slot| integer(&slot["serial"]));
            ("nickname", taken)
        }
        None => ("name", save["players"].as_array()?.iter().collect()),
    };
    Some(players.iter().map(|player| player[key].as_str().unwrap_or_default().into()).collect())
}

/// The score in "Ann has 8 points", which is how the program's test files record one.
fn claim(assertion: &str, names: &[String]) -> Option<Claim> {
    let (name, rest) = assertion.rsplit_once(" has ")?;
    let (points, _) = rest.split_once(" point")?;
    let seat = names.iter().position(|own| own == name)?;
    Some(Claim::Score(Player::new(seat as u8), points.parse().ok()?))
}
