//! The pictures, through the public API.

mod dragon;
mod expansions;
mod pictures;
mod shapes;
mod terminal;

use carcassonne::{Expansion, Game, Options, Preset, Rng, Rules};

fn everything() -> Rules {
    Options::new(Preset::Official, 6).expansions(Expansion::ALL.to_vec()).build().unwrap()
}

/// A game after so many random turns, or at its end.
fn played(rules: Rules, seed: u64, turns: usize) -> Game {
    let (mut game, mut rng) = (Game::new(rules, seed), Rng::new(seed));
    while !game.is_over() && game.turn_count() < turns {
        game.play_turn(*rng.choose(&game.legal_moves()).unwrap()).unwrap();
    }
    game
}
