//! Writes a game in the notation.

use carcassonne::{Ending, Event, Game, Occasion, Player, Turn};
use serde_json::Value;

use super::keys::{LABELS, OPENING};
use super::names::as_typed;
use crate::words::{joined, steers};
use crate::{Record, VERSION, printable};

pub(crate) fn write(record: &Record) -> String {
    let (game, turns) = (&record.game, record.game.turns());
    let mut lines = vec![format!("{OPENING}: {VERSION}")];
    describe(record, &mut lines);
    set_up(record, &turns, &mut lines);
    lines.push(String::new());

    let (scores, mut number) = (changed_scores(game), 1);
    for turn in &turns {
        let changed = turn.choice.and_then(|_| scores.get(number - 1)?.as_ref());
        let check = changed.map_or(String::new(), |scores| format!("= {}", joined(scores, " ")));
        let (text, name) = (turn.to_string(), remark(record, turn.player));
        lines.push(format!("{number:>3}. {text:<26} {check:<9} # {name}"));
        number += usize::from(!turn.discarded);
    }
    match game.ending() {
        Some(Ending::Early) => lines.push("ended: early".into()),
        Some(Ending::Conceded(player)) => {
            lines.push(format!("conceded: {} # {}", player.index(), remark(record, player)));
        }
        _ => {}
    }
    if game.is_over() {
        lines.push(format!("final: {}", joined(game.scores(), " ")));
    }
    lines.join("\n") + "\n"
}

/// A player's name as a comment shows it.
fn remark(record: &Record, player: Player) -> String {
    let name: String = record.name(player).chars().take(40).collect();
    printable(name.trim_end()).into_owned()
}

fn describe(record: &Record, lines: &mut Vec<String>) {
    let mut rest = record.meta.clone();
    for label in LABELS {
        if let Some(Value::String(text)) = record.meta.get(label) {
            lines.push(format!("{label}: {}", word(text, &[])));
            rest.remove(label);
        }
    }
    if !rest.is_empty() {
        lines.push(format!("meta: {}", json(&rest.into_iter().collect())));
    }
}

fn set_up(record: &Record, turns: &[Turn], lines: &mut Vec<String>) {
    let (options, deal) = (record.game.rules().options(), record.game.deal());
    let names: Vec<_> = record.seat_names().iter().map(|name| word(name, &[',', ';'])).collect();
    lines.push(match names.len() {
        0 => format!("players: {}", options.players),
        // After `players`, one name that is a number would be their count.
        1 => format!("names: {}", names[0]),
        _ => format!("players: {}", names.join(", ")),
    });
    lines.push(format!("rules: {}", options.preset));

    let Ok(Value::Object(changes)) = serde_json::to_value(options) else { return };
    let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    for (key, value) in &changes {
        let text = match (key.as_str(), value) {
            ("players" | "preset" | "tiles", _) => continue,
            (_, Value::Bool(on)) => if *on { "yes" } else { "no" }.to_owned(),
            (_, Value::Array(items)) => joined(items.iter().map(plain), ", "),
            (_, Value::Object(deck)) => joined(deck.iter().map(|(k, n)| format!("{k}={n}")), ", "),
            _ => plain(value),
        };
        lines.push(format!("{}: {text}", key.replace('_', "-")));
    }
    lines.extend(options.tiles.iter().map(|tile| format!("tile: {tile}")));

    lines.extend(deal.seed.map(|seed| format!("seed: {seed}")));
    let implied = match deal.seed {
        Some(_) => deal.draws.is_empty(),
        None => deal.draws.iter().eq(turns.iter().map(|turn| &turn.tile)),
    };
    if !implied {
        let draws = if deal.draws.is_empty() { "-".into() } else { joined(&deal.draws, " ") };
        lines.push(format!("draws: {draws}"));
    }
}

/// For each placed tile, the scores after its turn if that turn changed them.
fn changed_scores(game: &Game) -> Vec<Option<Vec<u32>>> {
    let (mut totals, mut turns) = (vec![0; game.rules().player_count()], Vec::new());
    for event in game.events() {
        match (event, turns.last_mut()) {
            (Event::Placed { .. }, _) => turns.push(None),
            (Event::Scored(score), Some(turn)) if score.occasion != Occasion::Final => {
                score.players.iter().for_each(|player| totals[player.index()] += score.points);
                *turn = Some(totals.clone());
            }
            _ => {}
        }
    }
    turns
}

/// The text as it is if that reads back the same, and else as a JSON string.
fn word(text: &str, separators: &[char]) -> String {
    let plain = text.starts_with(char::is_alphanumeric)
        && text.ends_with(|c: char| c.is_alphanumeric() || ".)!?".contains(c))
        && !text
            .contains(|c: char| steers(c) || "#\"、，；".contains(c) || separators.contains(&c))
        && !text.contains("//")
        && (separators.is_empty() || !text.starts_with(char::is_numeric))
        && (separators.is_empty()
            || as_typed(&format!("{text}, {text}")).is_some_and(|names| names == [text; 2]));
    if plain { text.to_owned() } else { json(&text.into()) }
}

/// JSON with nothing in it that could steer a terminal.
fn json(value: &Value) -> String {
    let escaped = |c: char| if steers(c) { format!("\\u{:04x}", c as u32) } else { c.to_string() };
    value.to_string().chars().map(escaped).collect()
}
