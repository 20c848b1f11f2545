//! The built-in players and the analysis, through the public API.

mod analysis;
mod asking;
mod baselines;
mod dragon;
mod endgames;
mod expansions;
mod expert;
mod house_rules;
mod players;
mod reviews;
mod searches;
mod solver;
mod specs;
mod training;

use carcassonne::{Expansion, Game, Options, Preset, Rng, Rules};
use carcassonne_bots::{BotSpec, ask};

fn spec(text: &str) -> BotSpec {
    text.parse().unwrap()
}

fn official() -> Rules {
    Rules::official(2).unwrap()
}

/// Every bot, on a budget that keeps a test quick.
const BOTS: [&str; 8] = [
    "random",
    "greedy",
    "mcts:playouts=40",
    "mcts:playouts=40,threads=3",
    "mcts:playouts=12,rave=50,rollouts=2,reward=win",
    "expectimax:playouts=5",
    "expert:playouts=90",
    "expert:playouts=90,threads=3",
];

fn with_dragon(players: usize) -> Options {
    Options::new(Preset::Official, players).expansions([Expansion::Dragon])
}

/// The summed lead of the first bot over pairs of games on the same decks.
fn lead(rules: &Rules, bots: [&str; 2], pairs: u64) -> i64 {
    let margin = |seed: u64, seat: usize| {
        let mut game = Game::new(rules.clone(), seed);
        play_until(&mut game, &[bots[seat], bots[1 - seat]], None, seed);
        i64::from(game.signed_scores()[seat]) - i64::from(game.signed_scores()[1 - seat])
    };
    (0..pairs).map(|seed| margin(seed, 0) + margin(seed, 1)).sum()
}

/// Plays on until `left` tiles are unseen, or to the end, the seats taking the bots in turn.
fn play_until(game: &mut Game, bots: &[&str], left: Option<usize>, seed: u64) {
    let mut bots: Vec<_> = bots.iter().map(|name| spec(name).build()).collect();
    let (mut rng, count) = (Rng::new(seed), bots.len());
    while let Some(player) = game.to_act().filter(|_| Some(game.tiles_left()) > left) {
        ask(&mut bots[player.index() % count], game, &mut rng).unwrap().play_on_game(game).unwrap();
    }
}

/// A well-played game with `left` tiles unseen.
fn position(seed: u64, left: usize) -> Game {
    let mut game = Game::new(official(), seed);
    play_until(&mut game, &["expert:playouts=1"], Some(left), seed);
    game
}
