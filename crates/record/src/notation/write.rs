//! Writes a game in the notation.

use carcassonne::{Event, Game, Occasion, Player, ScoreKind};
use serde_json::Value;

use super::keys::{LABELS, OPENING};
use super::names::as_typed;
use crate::script::End;
use crate::stored::version_of;
use crate::words::{joined, steers, unquoted};
use crate::{Record, printable, printable_json};

pub(crate) fn write(record: &Record) -> String {
    let game = &record.game;
    let mut lines = vec![format!("{OPENING}: {}", version_of(game))];
    describe(record, &mut lines);
    set_up(record, &mut lines);
    lines.push(String::new());

    let (mut scores, mut summaries) = (changed_scores(game).into_iter(), game.turns().into_iter());
    let mut number = game.turn_count() - scores.len() + 1;
    for turn in game.written_turns() {
        let text = turn.to_string();
        let Some(summary) = turn.tile.and_then(|_| summaries.next()) else {
            lines.push(format!("     {text}"));
            continue;
        };
        let changed =
            summary.placement.and_then(|_| scores.next()?).filter(|_| summary.choice.is_some());
        let check = changed.map_or(String::new(), |scores| format!("= {}", joined(scores, " ")));
        lines.push(format!(
            "{number:>3}. {text:<26} {check:<9} # {}",
            remark(record, summary.player)
        ));
        number += usize::from(!turn.discarded);
    }
    match End::of(game) {
        End::Unsaid | End::Conceded(None) => {}
        End::Scored => lines.push("ended: early".into()),
        End::Conceded(Some(player)) => {
            lines.push(format!("conceded: {} # {}", player.index(), remark(record, player)));
        }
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
        None => deal.draws.iter().eq(game.turns().iter().map(|turn| &turn.tile)),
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

/// For each tile that the game has placed, the scores after its turn if that turn changed them.
fn changed_scores(game: &Game) -> Vec<Option<Vec<u32>>> {
    let mut totals: Vec<_> =
        game.points().iter().map(|points| points.of(ScoreKind::Carried)).collect();
    let (mut turns, mut scored_at_start) = (Vec::new(), false);
    for event in game.events() {
        if let Event::Placed { .. } = event {
            turns.push(std::mem::take(&mut scored_at_start).then(|| totals.clone()));
        } else if let Event::Scored(score) = event
            && score.occasion != Occasion::Final
        {
            score.players.iter().for_each(|player| totals[player.index()] += score.points);
            scored_at_start |= score.occasion == Occasion::TurnStart;
            if let Some(turn) = turns.last_mut().filter(|_| !scored_at_start) {
                *turn = Some(totals.clone());
            }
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

fn json(value: &Value) -> String {
    printable_json(value.to_string())
}
