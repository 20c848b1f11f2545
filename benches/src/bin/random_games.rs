//! Plays so many random games, for `scripts/instructions` to count.

use carcassonne_benches::{base_rules, dragon_rules, expanded_rules, playouts};

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let usage = "usage: random_games base|expansions|dragon GAMES";
    let [rules, games] = &arguments[..] else { panic!("{usage}") };
    let mut play = playouts(match rules.as_str() {
        "base" => base_rules(),
        "expansions" => expanded_rules(),
        "dragon" => dragon_rules(),
        _ => panic!("{usage}"),
    });
    (0..games.parse::<u64>().expect(usage)).for_each(|_| play());
}
