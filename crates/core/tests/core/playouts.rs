//! A playout takes shortcuts of its own, and must still choose evenly among all that checked play allows.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use carcassonne::{Expansion, Game, Options, Part, Phase, Rng, State, TileKind};

use crate::random::{shortened, walk};
use crate::support::*;

/// Each way to the end of a game, and its chance under uniform choices.
fn ends(state: &State, chance: f64, found: &mut HashMap<State, f64>) {
    let mut ways: Vec<_> = state.chances().collect();
    if ways.is_empty() {
        ways.extend(state.legal_actions().into_iter().map(|action| (action, 1)));
    }
    if ways.is_empty() {
        *found.entry(state.clone()).or_default() += chance;
    }
    let total: usize = ways.iter().map(|&(_, weight)| weight).sum();
    for (action, weight) in ways {
        let mut next = state.clone();
        next.play(action).unwrap();
        ends(&next, chance * weight as f64 / total as f64, found);
    }
}

/// Each end of a game, with how many playouts should reach it and how many do. None ends elsewhere.
#[track_caller]
fn counts(state: &State, playouts: u32) -> Vec<(State, f64, f64)> {
    let mut expected = HashMap::new();
    ends(state, f64::from(playouts), &mut expected);
    let (mut seen, mut rng) = (HashMap::new(), Rng::new(1));
    for _ in 0..playouts {
        let mut end = state.clone();
        end.playout(&mut rng);
        assert!(expected.contains_key(&end), "from {state} to {end}");
        *seen.entry(end).or_insert(0.0) += 1.0;
    }
    let with_seen = |(end, due)| {
        let seen = seen.get(&end).copied().unwrap_or(0.0);
        (end, due, seen)
    };
    expected.into_iter().map(with_seen).collect()
}

/// Playouts reach every end, each as often as they should. Returns how many ends there are.
#[track_caller]
pub fn assert_even(state: &State, playouts: u32) -> usize {
    let counts = counts(state, playouts);
    for (end, due, seen) in &counts {
        let is_even = *seen > 0.0 && (seen - due).abs() < 4.5 * due.sqrt();
        assert!(is_even, "from {state} to {end}: {seen} for {due}");
    }
    counts.len()
}

#[test]
fn a_playout_picks_a_placement_uniformly_and_then_a_choice_uniformly() {
    // The city at the first cell is held, so there are fewer choices there than elsewhere.
    let start = State::from(game(with_deck("G E"), &["G 0,-1 90 city:S", "E"]));
    let (mut rng, mut seen) = (Rng::new(1), BTreeMap::new());
    for _ in 0..20_000 {
        let mut end = start.clone();
        end.playout(&mut rng);
        let piece = end.pieces().find(|piece| piece.player == P1);
        *seen.entry((end.last_tile().placement(), piece)).or_insert(0.0) += 1.0 / 20_000.0;
    }
    let moves = start.legal_moves();
    assert_eq!(seen.len(), moves.len());
    for ((placement, _), share) in seen {
        let choices = moves.iter().filter(|turn| turn.placement == placement).count();
        let expected = 1.0 / (start.legal_placements().len() * choices) as f64;
        assert!((share / expected - 1.0).abs() < 0.15, "{placement}: {share} for {expected}");
    }
    assert_eq!(assert_even(&start, 20_000), moves.len());
}

#[test]
fn a_playout_uses_each_figure_of_each_expansion() {
    let alone = Expansion::ALL.iter().map(|&expansion| with(expansion));
    let all: Vec<Options> = alone.chain([official().expansions(FIRST_FOUR)]).collect();
    for options in all {
        let (rules, mut ends) = (options.build().unwrap(), 0);
        for seed in 0..4 {
            walk(Game::new(shortened(&rules, 12, seed), seed), seed, |game| {
                if game.phase() == Phase::Claim && game.tiles_left() == 0 {
                    // Some ends of these positions are too rare to be sure of reaching.
                    for (end, due, seen) in counts(game, 600) {
                        assert!(
                            (seen - due).abs() < 4.5 * due.sqrt() + 2.0,
                            "{end}: {seen} for {due}"
                        );
                        ends += 1;
                    }
                }
            });
        }
        assert!(ends > 4, "{rules:?}");
    }
}

#[test]
fn a_playout_knows_the_abbot_the_princess_and_a_game_without_the_fairy() {
    let last_turn = |options: Options, turns: &[&str]| {
        let deck = turns.iter().map(|turn| (parse(turn.split(' ').next().unwrap()), 1));
        let game = game(options.deck(deck), turns);
        assert_eq!(assert_even(&game, 2000), game.legal_actions().len());
        offered(&game)
    };
    assert!(last_turn(with(Expansion::Abbot), &["B 0,1 0 ?"]).contains("abbot"));
    let princess = ["G 0,-1 90 city:S", "PD11 0,-2 180 ?"];
    assert!(last_turn(with(Expansion::Dragon), &princess).contains("princess"));
    let no_fairy = with(Expansion::Dragon).disable([Part::Fairy]);
    assert!(
        !last_turn(no_fairy, &["B 0,1 0 monastery", "PD11 0,-1 180", "B 0,2 0 ?"])
            .contains("fairy")
    );
}

#[test]
fn a_playout_reaches_every_cell_of_a_long_frontier() {
    for tiles in [20, 40, 79, 150] {
        let rules = official().start(TileKind::C).deck([(TileKind::C, tiles)]).followers(0);
        let row: Vec<_> = (1..tiles).map(|x| format!("C {x},0 0")).collect();
        let start = game(rules, &row.iter().map(String::as_str).collect::<Vec<_>>());
        let mut rng = Rng::new(1);
        let last_cell = |_| {
            let mut end = start.state().clone();
            end.playout(&mut rng);
            end.last_tile().cell
        };
        let reached: BTreeSet<_> = (0..30 * tiles).map(last_cell).collect();
        assert_eq!(Vec::from_iter(reached), start.open_cells());
    }
}
