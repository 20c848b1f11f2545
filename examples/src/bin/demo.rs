//! Two simple players play a whole game, which is then shown: `cargo demo`, or `cargo demo SEED`.

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::io::{IsTerminal, Write, stdout};

use carcassonne::{Event, Game, Move, Player, Rng, Rules, State};
use carcassonne_render::{LEGEND, View, position_text};

/// The move that would bring the player the most points if the game ended after it.
fn greedy(state: &State, player: Player, rng: &mut Rng) -> Move {
    let worth = |&mv: &Move| {
        let mut next = state.clone();
        next.play_turn(mv).expect("a listed move is legal");
        // A follower in hand is worth some points too, and chance breaks ties.
        let points = next.projected_scores()[player.index()];
        (points + 2 * u32::from(next.supply()[player.index()]), rng.next_u64())
    };
    state.legal_moves().into_iter().max_by_key(worth).expect("a tile in hand fits somewhere")
}

fn main() -> Result<(), Box<dyn Error>> {
    let seed = match std::env::args().nth(1) {
        Some(text) => text.parse().map_err(|_| format!("a seed is a whole number, not {text}"))?,
        None => RandomState::new().hash_one(0) % 1_000_000,
    };
    let (mut game, mut rng) = (Game::new(Rules::official(2)?, seed), Rng::stream(seed, 1));
    let mut out = stdout();
    while let Some(player) = game.to_act() {
        let mv = greedy(&game, player, &mut rng);
        for event in game.play_turn(mv)? {
            if matches!(event, Event::Scored(_)) {
                writeln!(out, "{event}")?;
            }
        }
    }
    let coloured = out.is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|it| it.is_empty());
    writeln!(out, "\n{}", position_text(&game, &View::default().last_move(false), coloured))?;
    writeln!(out, "{}  ◊ shield", LEGEND[0])?;
    writeln!(out, "Seed {seed}. A letter is a player's figure, and a small one a farmer.")?;
    Ok(())
}
