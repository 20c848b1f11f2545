//! Equality, keys and copies of positions.

use std::collections::HashMap;

use carcassonne::{Expansion, Game, Rules, State, TileKind};

use crate::random::walk;
use crate::support::*;

fn state(turns: &[&str]) -> State {
    game(official(), turns).into()
}

#[test]
fn one_position_reached_in_two_ways_is_one_state_but_two_games() {
    let one = game(official(), &["U 1,0 90 road:E", "B 0,1 0", "E 0,-1 180"]);
    let other = game(official(), &["U 1,0 270 road:W", "E 0,-1 180", "B 0,1 90"]);
    assert_eq!((one.state(), one.key()), (other.state(), other.key()));
    assert_ne!(one, other);
}

#[test]
fn any_visible_difference_makes_another_state_and_another_key() {
    let mut states: Vec<State> = [
        &[][..],
        &["U"],
        &["V"],
        &["U 1,0 90"],
        &["U -1,0 90"],
        &["V 1,0 0"],
        &["V 1,0 90"],
        &["U 1,0 90 road:E"],
        &["U 1,0 90 field:NNW"],
        &["U 1,0 90 road:E", "U -1,0 90"],
        &["U -1,0 90", "U 1,0 90 road:E"],
        &["E 0,-1 180"],
        &["E 0,-1 180 city:S"],
        &["E 0,-1 180", "C discard"],
    ]
    .map(state)
    .into();
    states.push(game(official().first_player(P1), &[]).into());
    let mut variants = [state(&["U"]), state(&[]), state(&[]), state(&[])];
    variants[0].play(parse("1,0 90")).unwrap();
    variants[1].end_early().unwrap();
    variants[2].concede(P0).unwrap();
    variants[3].concede(P1).unwrap();
    states.extend(variants);
    for (index, one) in states.iter().enumerate() {
        assert!(
            states[..index].iter().all(|other| one != other && one.key() != other.key()),
            "{index}"
        );
    }
}

#[test]
fn the_same_table_under_other_rules_is_another_state() {
    assert_ne!(state(&[]), State::from(game(official().tiny_city(true), &[])));
}

#[test]
fn keys_do_not_collide_over_many_games() {
    let mut seen = HashMap::new();
    for seed in 0..60 {
        walk(Game::manual(Rules::official(2).unwrap()), seed, |game| {
            let table = (game.phase(), game.hand(), game.turn_count(), game.open_cells());
            assert_eq!(*seen.entry(game.key()).or_insert_with(|| table.clone()), table);
        });
    }
    assert!(seen.len() > 12_000);
}

/// Users keep keys in opening books and data sets, so these may never change.
#[test]
fn keys_are_the_same_in_every_release() {
    let traders = official().expansions([Expansion::Traders, Expansion::Abbot]);
    let turns = ["TB15 0,-1 90 city:S", "Eg 0,-2 180 abbot garden", "C discard", "U"];
    let mut placed = game(traders, &turns);
    let drawn = placed.key();
    placed.play(parse("1,0 90")).unwrap();
    let mut ended = placed.clone();
    ended.end_early().unwrap();
    let keys =
        [state(&[]).key(), state(&["U 1,0 90 road:E"]).key(), drawn, placed.key(), ended.key()];
    assert_eq!(
        keys.map(|key| format!("{key:016x}")),
        [
            "f69822e41a7d4452",
            "be06f9d21b0afe9a",
            "4af9ebf8a5c8b837",
            "8282ad4bd203ed4b",
            "85a70359c1e32d46"
        ]
    );
}

#[test]
fn clone_from_copies_between_any_rules_and_sizes() {
    let sizes = [10, 150, 400].map(|size| official().deck([(TileKind::U, size)]));
    let states = sizes.map(|options| State::from(game(options, &["U 1,0 90 road:E"])));
    for (mut to, from) in states.iter().flat_map(|to| states.iter().map(|from| (to.clone(), from)))
    {
        to.play(parse("draw U")).unwrap();
        to.clone_from(from);
        assert_eq!((&to, to.tiles_left()), (from, from.tiles_left()));
    }
}

#[test]
fn a_state_of_the_base_game_takes_at_most_8_kb_and_can_cross_threads() {
    let game = Game::new(Rules::official(5).unwrap(), 1);
    let size = std::thread::scope(|scope| scope.spawn(|| game.memory_size()).join().unwrap());
    assert!(size <= 8000, "{size}");
}
