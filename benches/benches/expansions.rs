//! What each expansion costs: `cargo bench -p carcassonne-benches --bench expansions`.
//!
//! Its games and the base game's take turns in short slices, so that a machine's changing speed
//! touches both alike. Each figure is the median over the rounds.

use carcassonne::{Expansion, State};
use carcassonne_benches::{
    base_rules, checked_games, decisions_a_game, median, playouts, rules_with, time,
};

const ROUNDS: usize = 21;

fn main() {
    let (mut base, mut base_games) = (playouts(base_rules()), checked_games(base_rules()));
    let base_decisions = decisions_a_game(&base_rules());
    println!("a decision, to a base decision (goal for each: at most 3)");
    println!(
        "{:<10}{:>11}{:>11}{:>16}{:>14}",
        "", "playout", "Game", "games a second", "State, bytes"
    );
    let each = Expansion::ALL.iter().map(|one| (one.name(), std::slice::from_ref(one)));
    for (name, expansions) in each.chain([("all", Expansion::ALL)]) {
        let rules = rules_with(expansions);
        let more_decisions = decisions_a_game(&rules) / base_decisions;
        let (mut playout, mut game) = (playouts(rules.clone()), checked_games(rules.clone()));
        let round = |_| {
            let own = time(2, &mut playout);
            [own / time(8, &mut base), time(1, &mut game) / time(4, &mut base_games), own]
        };
        let rounds: Vec<[f64; 3]> = (0..ROUNDS).map(round).collect();
        let [playout, game, nanoseconds] = [0, 1, 2].map(|i| median(rounds.iter().map(|r| r[i])));
        println!(
            "{name:<10}{:>11.2}{:>11.2}{:>16.0}{:>14}",
            playout / more_decisions,
            game / more_decisions,
            1e9 / nanoseconds,
            State::new(rules).memory_size(),
        );
    }
    println!("goal for all: at least 1000 games a second");
}
