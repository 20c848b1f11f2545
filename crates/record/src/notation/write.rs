//! Writes a game in the notation.

use carcassonne::{Game, Player};
use serde_json::Value;

use super::keys::{LABELS, OPENING};
use super::names::as_typed;
use crate::script::{End, tiles_seen};
use crate::stored::version_of;
use crate::totals::Totals;
use crate::words::{joined, steers, unquoted};
use crate::{Record, printable, printable_json};

pub(crate) fn write(record: &Record) -> String {
    let game = &record.game;
    let mut lines = vec![format!("{OPENING}: {}", version_of(game))];
    describe(record, &mut lines);
    set_up(record, &mut lines);
    lines.push(String::new());

    let (totals, summaries) = (Totals::of(game), game.turns());
    let placed = summaries.iter().filter(|summary| summary.placement.is_some()).count();
    let (mut number, mut scores) = (game.turn_count() - placed + 1, totals.after(0));
    let mut summaries = summaries.iter().zip(1..);
    for turn in game.written_turns() {
        let text = turn.to_string();
        let Some((summary, drawn)) = turn.tile.and_then(|_| summaries.next()) else {
            lines.push(format!("     {text}"));
            continue;
        };
        let mut check = String::new();
        if summary.choice.is_some() && totals.after(drawn) != scores {
            scores = totals.after(drawn);
            check = format!("= {}", joined(scores, " "));
        }
        lines.push(format!(
            "{number:>3}. {text:<26} {check:<9} # {}",
            remark(record, summary.player)
        ));
        number += usize::from(!turn.discarded);
    }
    match End::of(game) {
        End::Unsaid | End::Conceded(None) => {}
        End::Early | End::Scored => lines.push("ended: early".into()),
        End::Conceded(Some(player)) => {
            lines.push(format!("conceded: {} # {}", player.index(), remark(record, player)));
        }
    }
    if game.is_over() {
        lines.push(format!("final: {}", joined(game.signed_scores(), " ")));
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

fn set_up(record: &Record, lines: &mut Vec<String>) {
    let (game, deal) = (&record.game, record.game.deal());
    let names: Vec<_> = record.seat_names().iter().map(|name| word(name, &[',', ';'])).collect();
    lines.push(match names.len() {
        0 => format!("players: {}", game.rules().player_count()),
        // After `players`, one name that is a number would be their count.
        1 => format!("names: {}", names[0]),
        _ => format!("players: {}", names.join(", ")),
    });
    if game.has_own_opening() {
        lines.push(format!("position: {}", game.opening()));
    } else {
        rules(game, lines);
    }
    lines.extend(deal.seed.map(|seed| format!("seed: {seed}")));
    let implied = match deal.seed {
        Some(_) => deal.draws.is_empty(),
        None => deal.draws == tiles_seen(game),
    };
    if !implied {
        let draws = if deal.draws.is_empty() { "-".into() } else { joined(&deal.draws, " ") };
        lines.push(format!("draws: {draws}"));
    }
}

fn rules(game: &Game, lines: &mut Vec<String>) {
    let options = game.rules().options();
    lines.push(format!("rules: {}", options.preset));
    let changes = serde_json::to_value(options).expect("every key of the options is a string");
    for (key, value) in changes.as_object().into_iter().flatten() {
        let text = match (key.as_str(), value) {
            ("players" | "preset" | "tiles", _) => continue,
            (_, Value::Bool(on)) => if *on { "yes" } else { "no" }.to_owned(),
            (_, Value::Array(items)) => joined(items.iter().map(unquoted), ", "),
            (_, Value::Object(counts)) => {
                joined(counts.iter().map(|(k, n)| format!("{k}={n}")), ", ")
            }
            _ => unquoted(value),
        };
        lines.push(format!("{}: {text}", key.replace('_', "-")));
    }
    lines.extend(options.tiles.iter().map(|tile| format!("tile: {tile}")));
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

fn json(value: &Value) -> String {
    printable_json(value.to_string())
}
