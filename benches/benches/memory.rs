//! What a server pays for each live game: `cargo bench -p carcassonne-benches --bench memory`.
//!
//! Each figure is the heap that 10,000 base games hold, divided by their number. They are at their
//! last tile, where a game is largest.

use std::alloc::System;

use carcassonne::{Choice, Game, Move, Spot};
use carcassonne_benches::{base_rules, random_game};
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const GAMES: u64 = 10_000;

fn in_use() -> usize {
    let stats = HEAP.stats();
    stats.bytes_allocated - stats.bytes_deallocated
}

fn report(name: &str, goal: &str, change: impl Fn(Game) -> Game) {
    let before = in_use();
    let games: Vec<Game> =
        (0..GAMES).map(|seed| change(random_game(&base_rules(), seed, 70))).collect();
    let kilobytes = (in_use() - before) as f64 / games.len() as f64 / 1000.0;
    println!("{name:<32}{kilobytes:>6.1} kB  goal: at most {goal}");
}

fn main() {
    report("as played", "30", |game| game);
    report("loaded from JSON", "30", |game| {
        let text = serde_json::to_string(&game).expect("a game can be stored");
        serde_json::from_str(&text).expect("and loaded")
    });
    report("after a refused move", "30", |mut game| {
        // The placement is legal, so it has to be taken back. No base tile has a garden.
        if let Some(&placement) = game.legal_placements().first() {
            assert!(game.play_turn(Move::new(placement, Choice::follower(Spot::Garden))).is_err());
        }
        game
    });
    report("after an undo", "twice the first", |mut game| {
        assert!(game.undo());
        game
    });
    report("undone to the start, and redone", "twice the first", |mut game| {
        while game.undo() {}
        while game.redo() {}
        game
    });
}
