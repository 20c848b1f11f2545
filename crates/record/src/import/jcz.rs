//! A JCloisterZone save of version 4, 5 or 6.

use carcassonne::{Cell, Choice, Figure, Placement, Player, Rotation};
use serde_json::Value;

use super::jcz_setup::Setup;
use super::{expected, integer, items, jcz_tiles, string};
use crate::script::{Act, Claim, End, Script, Step};
use crate::words::quoted;
use crate::{RecordError, RecordErrorKind};

pub(super) fn read(save: &Value) -> Result<Script, RecordError> {
    let names = names(save)
        .ok_or_else(|| RecordError::foreign("the JSON is only a `setup`, with no players"))?;
    let setup = Setup::read(&save["setup"])?;
    let (start, frame) = match items(&save["setup"]["start"]) {
        [] => (jcz_tiles::tile(setup.usual_start(), false)?.0, Frame::default()),
        [start] => {
            let (tile, unturned) = jcz_tiles::tile(string(start, "tile")?, setup.gardens)?;
            let back = rotation(&start["rotation"])?.then(unturned).inverse();
            (tile, Frame { origin: cell(&start["x"], &start["y"])?, back })
        }
        _ => return Err(RecordErrorKind::Unsupported(vec!["several start tiles".into()]).into()),
    };
    let options = setup.options(names.len(), start)?;
    let mut script = Script { options, names, omits_discards: true, ..Script::default() };
    if !save["replay"].is_null() && !save["replay"].is_array() {
        return Err(expected("replay", "a list", &save["replay"]));
    }
    for message in not_undone(items(&save["replay"])) {
        let turn = script.steps.len() + usize::from(message["type"] == "PLACE_TILE");
        follow(message, &mut script, frame, &setup).map_err(|error| error.in_turn(turn.max(1)))?;
    }

    let played = script.steps.iter().filter(|step| matches!(step.act, Act::Place(_, Some(_))));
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

/// How to move and turn a save's table so that the start tile lies unturned at (0, 0).
#[derive(Clone, Copy, Default)]
struct Frame {
    origin: Cell,
    back: Rotation,
}

impl Frame {
    fn cell(self, position: &Value) -> Result<Cell, RecordError> {
        let (at, from) = (cell(&position[0], &position[1])?, self.origin);
        Ok(Cell::new(at.x.wrapping_sub(from.x), at.y.wrapping_sub(from.y)).rotated(self.back))
    }
}

fn cell(x: &Value, y: &Value) -> Result<Cell, RecordError> {
    let coordinate = |value| {
        let number = integer(value).and_then(|number| number.try_into().ok());
        number.ok_or_else(|| expected("position", "two numbers", value))
    };
    Ok(Cell::new(coordinate(x)?, coordinate(y)?))
}

fn rotation(value: &Value) -> Result<Rotation, RecordError> {
    let degrees = integer(value).or_else(|| value.as_str()?.strip_prefix('R')?.parse().ok());
    let rotation = degrees.and_then(|degrees| Rotation::from_degrees(degrees).ok());
    rotation.ok_or_else(|| expected("rotation", "R0, R90, R180 or R270", value))
}

fn follow(
    message: &Value,
    script: &mut Script,
    frame: Frame,
    setup: &Setup,
) -> Result<(), RecordError> {
    let (kind, payload) = (string(message, "type")?, &message["payload"]);
    let last = script.steps.last_mut();
    match kind {
        "PASS" | "COMMIT" | "PLACE_TILE" => {
            if let Some(Step { act: Act::Place(_, choice), .. }) = last {
                choice.get_or_insert(Choice::Pass);
            }
        }
        "DEPLOY_MEEPLE" => deploy(payload, last, frame)?,
        "RETURN_MEEPLE" if payload["source"] == "ABBOT_RETURN" => match last {
            Some(Step { act: Act::Place(_, choice @ None), .. }) => *choice = Some(Choice::Recall),
            _ => return Err(RecordError::inconsistent("the abbot is taken back out of turn")),
        },
        "GAME_OVER" => script.end = End::Scored,
        _ => {
            return Err(
                RecordErrorKind::Unsupported(vec![format!("the move {}", quoted(kind))]).into()
            );
        }
    }
    if kind == "PLACE_TILE" {
        let (tile, unturned) = jcz_tiles::tile(string(payload, "tileId")?, setup.gardens)?;
        let rotation = rotation(&payload["rotation"])?.then(unturned).then(frame.back);
        let placement = Placement::new(frame.cell(&payload["position"])?, rotation);
        script.steps.push(Step::new(tile, Act::Place(placement, None)));
    }
    Ok(())
}

fn deploy(payload: &Value, last: Option<&mut Step>, frame: Frame) -> Result<(), RecordError> {
    let (id, pointer) = (string(payload, "meepleId")?, &payload["pointer"]);
    let mut parts = id.split('.');
    let player = parts.next().and_then(|seat| seat.parse().ok());
    let figure = match parts.next() {
        Some("small") => Some(Figure::Follower),
        kind => kind.and_then(|kind| kind.parse().ok()),
    };
    let figure = figure
        .ok_or_else(|| RecordErrorKind::Unsupported(vec![format!("the piece {}", quoted(id))]))?;
    let cell = frame.cell(&pointer["position"])?;
    let stray = || RecordError::inconsistent("a figure is put on a tile that was not just placed");
    let Some(Step { tile, act: Act::Place(placement, choice @ None), recorded, .. }) = last else {
        return Err(stray());
    };
    if cell != placement.cell {
        return Err(stray());
    }
    let (location, feature) = (string(pointer, "location")?, pointer["feature"].as_str());
    let spot =
        jcz_tiles::spot(location, feature, *tile, placement.rotation.then(frame.back.inverse()))
            .ok_or_else(|| expected("location", "a segment of the tile", &pointer["location"]))?;
    *choice = Some(Choice::Claim { figure, spot: spot.rotated(frame.back) });
    recorded.player = player;
    Ok(())
}

/// The score in "Ann has 8 points", which is how the program's test files record one.
fn claim(assertion: &str, names: &[String]) -> Option<Claim> {
    let (name, rest) = assertion.rsplit_once(" has ")?;
    let (points, _) = rest.split_once(" point")?;
    let seat = names.iter().position(|own| own == name)?;
    Some(Claim::Score(Player::new(seat as u8), points.parse().ok()?))
}
