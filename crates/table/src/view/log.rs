//! The story of a game: its turns, and how it ended.

use carcassonne::{
    Ending, Event, Game, Occasion, Phase, Player, PlayerSet, Score, ScoreKind, State, TileKind,
};
use serde::Serialize;

use super::frame::{Part, Parts};
use super::words;

#[derive(Serialize)]
struct ScoreLine {
    players: PlayerSet,
    points: u32,
    title: String,
    arithmetic: String,
    farm: bool,
    parts: Vec<Part>,
    cities: Vec<Part>,
}

impl ScoreLine {
    /// A feature that has scored grows no further, so any later position shows its extent.
    fn new(state: &State, parts: &Parts<'_>, score: Score) -> Self {
        let feature = score.location.and_then(|location| state.feature(location));
        Self {
            players: score.players,
            points: score.points,
            title: words::score_title(score),
            arithmetic: words::arithmetic(score.basis, score.points),
            farm: score.kind() == ScoreKind::Field,
            parts: feature.map(|feature| parts.of(feature)).unwrap_or_default(),
            cities: feature.map(|feature| parts.cities_of(feature)).unwrap_or_default(),
        }
    }
}

#[derive(Serialize)]
pub struct Entry {
    /// How many tiles had been placed afterwards.
    turn: usize,
    player: Player,
    tile: usize,
    discarded: bool,
    text: String,
    notes: Vec<String>,
    scores: Vec<ScoreLine>,
}

/// An entry for each finished turn and each discard.
pub fn entries(game: &Game, parts: &Parts<'_>) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    let entry = |turn, player, tile: TileKind, discarded| Entry {
        turn,
        player,
        tile: game.rules().tile_index(tile).unwrap_or_default(),
        discarded,
        text: if discarded { "discards a tile that fits nowhere" } else { "places a tile" }.into(),
        notes: Vec::new(),
        scores: Vec::new(),
    };
    for &event in game.events() {
        let placed = entries.last().map_or(0, |last| last.turn);
        match (event, entries.last_mut()) {
            (Event::Discarded { player, tile }, _) => {
                entries.push(entry(placed, player, tile, true))
            }
            (Event::Placed { player, tile, .. }, _) => {
                entries.push(entry(placed + 1, player, tile, false))
            }
            (Event::Claimed(piece), Some(last)) => {
                last.text = format!("puts {}", words::claim(piece.figure, piece.location.spot));
            }
            (Event::Scored(score), Some(last)) if score.occasion != Occasion::Final => {
                if score.occasion == Occasion::Recalled {
                    last.text = "takes back the abbot".into();
                }
                last.scores.push(ScoreLine::new(game, parts, score));
            }
            (Event::TookGoods { goods, tokens, .. }, Some(last)) => {
                last.notes.push(format!("takes {tokens} {goods}"))
            }
            (Event::SecondTurn { .. }, Some(last)) => {
                last.notes.push("gets a second turn from the builder".into())
            }
            _ => {}
        }
    }
    if game.phase() == Phase::Claim {
        entries.pop();
    }
    entries
}

#[derive(Serialize)]
struct Row {
    title: &'static str,
    points: Vec<u32>,
}

#[derive(Serialize)]
pub struct Outcome {
    winners: PlayerSet,
    note: Option<String>,
    rows: Vec<Row>,
    scores: Vec<ScoreLine>,
}

impl Outcome {
    pub fn new(game: &Game, parts: &Parts<'_>, names: &[String]) -> Option<Self> {
        let note = match game.ending()? {
            Ending::Early => Some("The game was ended before its last tile.".to_owned()),
            Ending::Conceded(player) => {
                Some(format!("{} conceded, so there is no final scoring.", names[player.index()]))
            }
            _ => None,
        };
        let rows = ScoreKind::ALL.iter().map(|&kind| Row {
            title: words::column(kind),
            points: game.points().iter().map(|points| points.of(kind)).collect(),
        });
        let scores = game.events().iter().filter_map(|event| match *event {
            Event::Scored(score) if score.occasion == Occasion::Final => {
                Some(ScoreLine::new(game, parts, score))
            }
            _ => None,
        });
        Some(Self {
            winners: game.winners(),
            note,
            rows: rows.filter(|row| row.points.iter().any(|&points| points > 0)).collect(),
            scores: scores.collect(),
        })
    }
}
