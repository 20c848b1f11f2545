//! The arena, through its public API.

mod dragon;
mod expansions;
mod forfeits;
mod luck;
mod matches;
mod positions;
#[cfg(unix)]
mod programs;
mod saving;
mod sprt;
mod stored;

use carcassonne::{Game, Move, Options, Preset, Rng, Rules, State, TileKind};
use carcassonne_arena::{Arena, Entrant, Results};
use carcassonne_bots::{Bot, BotError, BotSpec};

/// Rules for games of twelve turns.
fn short(players: usize) -> Rules {
    let deck = [TileKind::E, TileKind::U, TileKind::V, TileKind::N].map(|tile| (tile, 3));
    Options::new(Preset::Official, players).deck(deck).build().unwrap()
}

/// Greedy against random.
fn duel(games: u64) -> Arena {
    Arena::new(short(2), [BotSpec::GREEDY, BotSpec::RANDOM]).unwrap().games(games).keep_games(true)
}

fn against_random(entrant: Entrant, games: u64) -> Arena {
    Arena::new(short(2), [entrant, BotSpec::RANDOM.into()]).unwrap().games(games).keep_games(true)
}

fn games(results: &Results) -> Vec<&Game> {
    results.outcomes().map(|outcome| outcome.game.as_deref().unwrap()).collect()
}

#[derive(Clone)]
struct Script<F>(F);

impl<F: FnMut(&State) -> Result<Move, BotError> + Send> Bot for Script<F> {
    fn choose(&mut self, state: &State, _: &mut Rng) -> Result<Move, BotError> {
        self.0(state)
    }
}

/// A bot called `script`.
fn script(
    choose: impl FnMut(&State) -> Result<Move, BotError> + Clone + Send + Sync + 'static,
) -> Entrant {
    Entrant::new("script", move || Script(choose.clone()))
}
