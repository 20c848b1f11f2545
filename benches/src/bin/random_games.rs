//! Plays so many random games, for `scripts/instructions` to count.

use carcassonne::Expansion;
use carcassonne_benches::{base_rules, checked_states, expanded_rules, playouts, rules_with};

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let usage = "usage: random_games base|checked|expansions|all|EXPANSION GAMES";
    let [rules, games] = &arguments[..] else { panic!("{usage}") };
    let mut play: Box<dyn FnMut()> = match rules.as_str() {
        "base" => Box::new(playouts(base_rules())),
        "checked" => Box::new(checked_states(base_rules())),
        "expansions" => Box::new(playouts(expanded_rules())),
        "all" => Box::new(playouts(rules_with(Expansion::ALL))),
        name => Box::new(playouts(rules_with(&[name.parse().expect(usage)]))),
    };
    (0..games.parse::<u64>().expect(usage)).for_each(|_| play());
}
