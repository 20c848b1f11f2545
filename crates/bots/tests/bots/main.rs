//! The built-in players and the analysis, through the public API.

mod analysis;
mod players;
mod specs;

use carcassonne::{Game, Rng, Rules};
use carcassonne_bots::BotSpec;

fn spec(text: &str) -> BotSpec {
    text.parse().unwrap()
}

fn official() -> Rules {
    Rules::official(2).unwrap()
}

/// Plays on until `left` tiles are unseen, or to the end, the seats taking the bots in turn.
fn play_until(game: &mut Game, bots: &[&str], left: Option<usize>, seed: u64) {
    let mut bots: Vec<_> = bots.iter().map(|name| spec(name).build()).collect();
    let (mut rng, count) = (Rng::new(seed), bots.len());
    while let Some(player) = game.to_act().filter(|_| Some(game.tiles_left()) > left) {
        let turn = bots[player.index() % count].choose(game, &mut rng).unwrap();
        game.play_turn(turn).unwrap();
    }
}

/// A well-played game with `left` tiles unseen.
fn position(seed: u64, left: usize) -> Game {
    let mut game = Game::new(official(), seed);
    play_until(&mut game, &["expert:playouts=1"], Some(left), seed);
    game
}
