//! Under the Big Top. BT10 and BT14 are circuses with city caps, and BT01 a field with acrobats.

use carcassonne::{Cell, Expansion, Game, Neutral, Phase, Rng};

use crate::random::walk;
use crate::support::*;

#[test]
fn the_next_circus_pays_the_followers_around_the_big_top() {
    let turns = ["BT10 0,1 180 field:NNW", "U 1,0 90 road:E", "B 1,1 0 monastery", "BT14 2,1 0"];
    let mut game = game(with(Expansion::Circus), &turns);
    assert!(game.chances().map(|(_, tokens)| tokens).eq([1, 4, 5, 3, 2, 1]));
    act(&mut game, "animal 7");
    assert_eq!((game.scores(), game.supply()), (&[14, 7][..], &[5, 6][..]));
    assert_eq!(
        (game.neutral(Neutral::BigTop), game.animals_shown()),
        (Some(Cell::new(2, 1)), vec![7])
    );
}

#[test]
fn the_big_top_is_scored_once_more_at_the_end() {
    let mut game = game(with_deck("BT10"), &["BT10 0,1 180 field:NNW"]);
    assert_eq!((game.phase(), game.is_closing()), (Phase::Animal, true));
    act(&mut game, "animal 5");
    assert_eq!((game.is_over(), game.scores()), (true, &[5, 0][..]));
}

#[test]
fn used_up_animals_are_all_put_back() {
    let rules = official().deck([(parse("BT10"), 20)]).build().unwrap();
    let mut bags = Vec::new();
    let end = walk(Game::manual(rules), 1, |game| {
        if game.phase() == Phase::Animal {
            bags.push(game.chances().map(|(_, tokens)| tokens).sum::<usize>());
        }
    });
    assert_eq!(bags, Vec::from_iter((1..=16).rev().chain((13..=16).rev())));
    assert_eq!(end.random_chance(&mut Rng::new(1)), None);
}

#[test]
fn three_acrobats_make_a_pyramid_that_anyone_may_score() {
    let turns = ["BT01 0,1 0 acrobats", "U 1,0 90 mount 0,1 acrobats", "U 2,0 90 ?"];
    let mut game = game(with(Expansion::Circus), &turns);
    assert!(!allows(&game, "mount 0,1 acrobats"), "too far away");
    assert!(!allows(&game, "pyramid 0,1"), "not full");
    act(&mut game, "pass");
    play(&mut game, &["B 1,1 0 mount 0,1 acrobats"]);
    assert_eq!(game.projected_scores(), [5, 10]);
    let mut beside = game.clone();
    play(&mut beside, &["B -1,1 0 ?"]);
    assert!(!allows(&beside, "mount 0,1 acrobats"), "full");
    play(&mut game, &["U 3,0 90 pyramid 0,1"]);
    assert_eq!((game.scores(), game.supply()), (&[5, 10][..], &[7, 7][..]));
}

#[test]
fn the_ringmaster_gets_two_for_each_circus_tile_near_him() {
    let turns = ["BT01 0,1 0", "BT10 1,1 180", "U 1,0 90 ringmaster road:E"];
    assert_eq!(final_scores(with(Expansion::Circus), &turns), [2 + 4, 0]);
}
