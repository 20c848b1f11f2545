//! What can be played: a new game, or one that was saved.

use carcassonne::{Expansion, Game, Options, Preset};
use carcassonne_record::Record;
use serde::Serialize;

use super::active::ActiveGame;
use super::autosave::{Autosave, Saved};
use super::files::Listed;
use super::protocol::{MAX_FILE_BYTES, Setup};
use super::{Refusal, Tournament, random_seed};
use crate::language::{Text, text};
use crate::view::settings::{self, Setting};

/// How many of the saved games are offered at first.
const OFFERED: usize = 12;
/// How many of the latest games are searched for one that is unfinished.
const SEARCHED: usize = 200;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Lobby {
    /// The latest first.
    saved: Vec<SavedGame>,
    /// Whether there are older ones.
    older: bool,
    /// The latest game that is not over.
    unfinished: Option<SavedGame>,
    /// The most seats without an expansion.
    seats: usize,
    expansions: Vec<ExpansionView>,
    settings: Vec<Setting>,
    max_file_bytes: usize,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SavedGame {
    id: String,
    #[serde(flatten)]
    listed: Listed,
    /// In milliseconds since 1970.
    time: u64,
    over: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ExpansionView {
    id: &'static str,
    title: Text,
    /// The most seats with it.
    seats: usize,
}

impl SavedGame {
    fn new(saved: Saved) -> Self {
        let mut listed = Listed::new(&saved.record);
        if let Some(turn) = saved.branched() {
            listed.detail = text!("listed-branch", detail = listed.detail, turn);
        }
        Self { listed, time: saved.time, over: saved.record.game.is_over(), id: saved.name }
    }
}

impl Lobby {
    pub fn new(autosave: Option<&Autosave>, offered: Option<usize>) -> Self {
        let mut games =
            autosave.into_iter().flat_map(Autosave::games).map(SavedGame::new).peekable();
        let saved: Vec<_> = games.by_ref().take(offered.unwrap_or(OFFERED)).collect();
        let older = games.peek().is_some();
        let unfinished = saved.iter().cloned().chain(games.take(SEARCHED)).find(|game| !game.over);
        let expansions = Expansion::ALL.iter().map(|&one| ExpansionView {
            id: one.name(),
            title: one.into(),
            seats: most_seats(Some(one)),
        });
        Self {
            saved,
            older,
            unfinished,
            seats: most_seats(None),
            expansions: expansions.collect(),
            settings: settings::usual(),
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

pub fn set_up(
    Setup { options, seats, seed, referee, terms }: Setup,
) -> Result<ActiveGame, Refusal> {
    let rules = options.build().map_err(|error| settings::explain(&error))?;
    if seats.len() != rules.player_count() {
        let players = rules.player_count();
        return Err(text!("bad-seats", players).into());
    }
    let seed = match seed.trim() {
        "" => random_seed(),
        typed => typed.parse().map_err(|_| text!("bad-seed", most = Text::plain(u64::MAX)))?,
    };
    let game = if referee { Game::manual(rules) } else { Game::new(rules, seed) };
    let (tournament, mut record) = (Tournament::new(terms, &game)?, Record::new(game));
    tournament.write(&mut record);
    let mut active = ActiveGame::new(record, seats);
    active.start_clocks();
    Ok(active)
}
