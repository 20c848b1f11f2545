//! A JCloisterZone save of version 4, 5 or 6.

mod chance;
mod replay;
mod setup;
mod table;
mod tiles;

use carcassonne::{Neutral, Player, ScoreKind, TileKind};
use serde_json::Value;

use super::{expected, integer, items};
use crate::script::{Claim, End, Script};
use crate::{RecordError, RecordErrorKind};
use chance::Chance;
use replay::{Replay, Stop};
use setup::Setup;
use table::Table;

pub(super) fn read(save: &Value) -> Result<Script, RecordError> {
    let names = names(save)
        .ok_or_else(|| RecordError::foreign("the JSON is only a `setup`, with no players"))?;
    let setup = Setup::read(&save["setup"])?;
    let table = Table::new(items(&save["setup"]["start"]), setup.usual_start(), setup.gardens)?;
    let (start, options) = (table.start()?, setup.options(names.len()));
    table.check_layout(options.clone().build()?.layout())?;
    let deck = setup.deck(start);
    let options = setup.rules(options, start, &deck)?;
    if !save["replay"].is_null() && !save["replay"].is_array() {
        return Err(expected("replay", "a list", &save["replay"]));
    }

    let (rules, messages) = (options.clone().build()?, not_undone(items(&save["replay"])));
    let mut replay = Replay::new(rules.clone(), table, Chance::new(save, &deck, &rules));
    for at in 0..=messages.len() {
        let places = messages.get(at).is_some_and(|message| message["type"] == "PLACE_TILE");
        let turn = (replay.state.turn_count() + usize::from(places)).max(1);
        match if at < messages.len() { replay.follow(&messages[at..]) } else { replay.finish() } {
            Ok(()) => {}
            Err(Stop::Illegal) => break,
            Err(Stop::Refused(error)) => return Err(error.in_turn(turn)),
        }
    }
    let Replay { state, steps, chance, .. } = replay;
    let omits_discards = !chance.is_known();
    let mut script = Script { options, names, steps, omits_discards, ..Script::default() };

    let drawn = script.steps.iter().filter_map(|step| step.tile.filter(|_| !step.awaits_choice()));
    let drawn = drawn.filter(|&tile| tile != TileKind::ABBEY).count() as i64;
    let is_cut_short = integer(&save["gameAnnotations"]["endTurn"]).is_some_and(|end| drawn >= end);
    if is_cut_short && !state.is_over() && state.neutral(Neutral::BigTop).is_some() {
        return Err(
            RecordErrorKind::Unsupported(vec!["an `endTurn` with the big top".into()]).into()
        );
    } else if is_cut_short || messages.iter().any(|message| message["type"] == "GAME_OVER") {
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

/// "Ann has 8 points" or "Ann scored city for 4 points", as the program's test files put it.
fn claim(assertion: &str, names: &[String]) -> Option<Claim> {
    let (rest, points) = assertion.rsplit_once(" point")?.0.rsplit_once(' ')?;
    let seat = |name| names.iter().position(|own| own == name).map(|seat| Player::new(seat as u8));
    if let Some(name) = rest.strip_suffix(" has") {
        return Some(Claim::Score(seat(name)?, points.parse().ok()?));
    }
    let (name, kind) = rest.strip_suffix(" for")?.rsplit_once(" scored ")?;
    Some(Claim::Scored(seat(name)?, kind.parse::<ScoreKind>().ok()?, points.parse().ok()?))
}
