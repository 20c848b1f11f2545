//! What can be played: a new game, or one that was saved.

use carcassonne::{Expansion, Game, Options, Preset};
use carcassonne_record::Record;
use serde::Serialize;
use serde_json::{Value, json};

use super::autosave::Autosave;
use super::protocol::{MAX_FILE_BYTES, Setup};
use super::sitting::Sitting;
use super::{Refusal, files, milliseconds, random_seed};
use crate::view::words;

/// How many of the saved games are offered.
const OFFERED: usize = 12;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Lobby {
    saved: Vec<Value>,
    seats: usize,
    expansions: Vec<Value>,
    max_file_bytes: usize,
}

impl Lobby {
    pub fn new(autosave: Option<&Autosave>) -> Self {
        let games = autosave.into_iter().flat_map(Autosave::games).take(OFFERED);
        let saved = games.map(|(time, id, record)| {
            let (game, title, time) = (&record.game, files::title(&record), milliseconds(time));
            let detail = match game.is_over() {
                true => "Finished".to_owned(),
                false => format!("Turn {}, {} left", game.turn_count() + 1, words::counted(game.tiles_left(), "tile")),
            };
            json!({ "id": id, "title": title, "detail": detail, "time": time, "over": game.is_over() })
        });
        let expansions = Expansion::ALL.iter().map(|&one| {
            json!({ "id": one, "title": words::expansion(one), "seats": most_seats(Some(one)) })
        });
        Self {
            saved: saved.collect(),
            seats: most_seats(None),
            expansions: expansions.collect(),
            max_file_bytes: MAX_FILE_BYTES,
        }
    }
}

fn most_seats(expansion: Option<Expansion>) -> usize {
    let allowed = |&seats: &usize| {
        Options::new(Preset::Official, seats).expansions(expansion).build().is_ok()
    };
    (2..).take_while(allowed).last().unwrap_or(2)
}

pub fn set_up(Setup { options, seats, seed, referee }: Setup) -> Result<Sitting, Refusal> {
    let rules = options.build().map_err(Refusal::because)?;
    if seats.len() != rules.player_count() {
        let players = rules.player_count();
        return Err(Refusal::because(format!("{players} players need {players} seats")));
    }
    let seed = match seed.trim() {
        "" => random_seed(),
        typed => typed.parse().map_err(|_| {
            Refusal::because(format!("the seed must be a whole number from 0 to {}", u64::MAX))
        })?,
    };
    let game = if referee { Game::manual(rules) } else { Game::new(rules, seed) };
    Ok(Sitting::new(Record::new(game), seats))
}
