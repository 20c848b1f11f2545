//! Damaged positions are refused, or else are sound and can be played to the end.

use carcassonne::{Game, Phase, Rng, Setup, State};
use serde_json::{Value, json};

use crate::pauses::SAMPLE;
use crate::random::lively_action;
use crate::support::*;

/// The places of all values inside a value.
fn places(value: &Value, pointer: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Array(items) => {
            items.iter().zip(0..).map(|(item, i)| (format!("{i}"), item)).collect()
        }
        Value::Object(map) => map.iter().map(|(key, item)| (key.clone(), item)).collect(),
        Value::Null | Value::Bool(_) | Value::Number(_) | Value::String(_) => Vec::new(),
    };
    let below = children.into_iter().flat_map(|(key, child)| {
        let own = format!("{pointer}/{key}");
        [places(child, &own), vec![own]].concat()
    });
    below.collect()
}

/// Changes one value, or puts in its place what another position has there. The rules and the
/// tiles are most of a position and have tests of their own, so they are mostly spared.
fn damaged(mut value: Value, other: &Value, rng: &mut Rng) -> Value {
    let mut all = places(&value, "");
    all.retain(|at| !at.starts_with("/rules") && !at.starts_with("/tiles") || rng.below(20) == 0);
    let (to, from) = (rng.choose(&all).unwrap(), rng.choose(&all).unwrap());
    let elsewhere = value.pointer(from).unwrap().clone();
    let target = value.pointer_mut(to).unwrap();
    match (rng.below(3), &mut *target) {
        (0, _) if other.pointer(to).is_some() => *target = other.pointer(to).unwrap().clone(),
        (_, Value::Bool(switch)) => *switch = !*switch,
        (_, Value::Number(number)) => {
            let near = number.as_i64().unwrap_or(0);
            let numbers =
                [near - 1, near + 1, 0, 7, 100, 255, 65_535, i32::MIN.into(), i32::MAX.into()];
            *target = json!(rng.choose(&numbers));
        }
        (1, Value::Array(items)) if !items.is_empty() => drop(items.remove(rng.below(items.len()))),
        (_, Value::Array(items)) if !items.is_empty() => {
            let item = rng.choose(items).unwrap().clone();
            items.extend(vec![item; *rng.choose(&[1, 1, 3, 40]).unwrap()]);
        }
        (1, _) => *target = Value::Null,
        _ => *target = elsewhere,
    }
    value
}

fn damaged_line(line: &str, other: &str, rng: &mut Rng) -> String {
    let mut fields: Vec<String> = line.split('.').map(String::from).collect();
    let (index, others) = (2 + rng.below(fields.len() - 2), other.split('.').collect::<Vec<_>>());
    let field = &mut fields[index];
    let at = rng.below(field.len());
    let sign = char::from(*rng.choose(b"0011223456789_-~abcdefghiklmnpqrstwxyABCJKPSTXY").unwrap());
    match rng.below(6) {
        0 => drop(fields.remove(index)),
        1 => fields.push(rng.choose(&others[2..]).unwrap().to_string()),
        2 => drop(field.remove(at)),
        3 => field.insert(at + 1, sign),
        _ => field.replace_range(at..=at, &sign.to_string()),
    }
    fields.join(".")
}

/// Prints what was read if playing on from it fails.
struct Source(String);

impl Drop for Source {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("read from {}", self.0);
        }
    }
}

/// Returns whether it was accepted.
fn plays_on(source: &impl ToString, read: impl FnOnce() -> Option<State>, rng: &mut Rng) -> bool {
    let _on_failure = Source(source.to_string());
    let Some(mut state) = read() else { return false };
    assert_eq!(state.self_check(), Ok(()));
    // A finished game whose points are fewer than its final scoring gave has no line.
    assert!(state.is_over() || parse::<State>(&state.to_string()) == state);
    for _ in 0..10 {
        lively_action(&state, rng).into_iter().for_each(|action| state.play(action).unwrap());
    }
    state.playout(rng);
    assert_eq!((state.phase(), state.self_check()), (Phase::Over, Ok(())));
    true
}

/// Returns how many of a damaged line, `Setup` and stored state were accepted.
pub fn check_damage(game: &Game, other: &Game, rng: &mut Rng) -> usize {
    let line = damaged_line(&game.to_string(), &other.to_string(), rng);
    let setup = damaged(json!(game.to_setup()), &json!(other.to_setup()), rng);
    let stored = damaged(json!(game.state()), &json!(other.state()), rng);
    let built = || serde_json::from_value::<Setup>(setup.clone()).ok()?.build().ok();
    usize::from(plays_on(&line, || line.parse().ok(), rng))
        + usize::from(plays_on(&setup, built, rng))
        + usize::from(plays_on(&stored, || serde_json::from_value(stored.clone()).ok(), rng))
}

#[test]
fn a_damaged_position_is_refused_or_plays_on_soundly() {
    let (mut rng, mut accepted) = (Rng::new(1), 0);
    for game in SAMPLE.iter().cycle().take(600) {
        accepted += check_damage(game, rng.choose(&SAMPLE).unwrap(), &mut rng);
    }
    assert!((200..1600).contains(&accepted), "{accepted} of 1,800");
}
