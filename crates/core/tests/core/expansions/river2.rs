//! River II. The spring flows east into the fork RV03. RV05 is straight and RV08 a bend.

use carcassonne::{Expansion, Game, Options, PlayError, Refusal, Rotation};

use crate::support::*;

fn short_river(names: &str) -> Options {
    with_deck(names).expansions([Expansion::River2])
}

#[test]
fn the_fork_comes_first_and_the_volcano_lake_last() {
    for (expansions, length) in
        [(&[Expansion::River2][..], 11), (&[Expansion::River, Expansion::River2], 21)]
    {
        let game = Game::new(official().expansions(expansions.to_vec()).build().unwrap(), 1);
        let is_wet = |&tile: &_| game.rules().tile(tile).unwrap().river(Rotation::R0).count() > 0;
        assert_eq!(game.hand(), Some(parse("RV03")));
        assert_eq!(game.upcoming().iter().rposition(is_wet), Some(length - 2));
        assert_eq!(game.upcoming()[length - 2], parse("RV02"));
    }
}

#[test]
fn a_branch_needs_room_unless_only_u_turns_are_banned() {
    let turns = ["RV03 1,0 0", "RV08 1,-1 270", "RV05 2,-1 0", "RV05 3,-1 0", "RV05"];
    let straight = |room| game(short_river("RV03 RV08 RV05 RV05 RV05").river_room(room), &turns);
    assert_eq!([true, false].map(|room| allows(&straight(room), "2,0 0")), [false, true]);
    let (action, reason) = (parse("2,0 0"), Refusal::NoRoomForRiver);
    assert_eq!(straight(true).play(action), Err(PlayError::Refused { action, reason }));
}

#[test]
fn neither_branch_may_turn_back_beside_the_spring() {
    let loose = with(Expansion::River2).river_room(false);
    for turns in [&["RV03 1,0 0", "RV08"][..], &["RV03 1,0 0", "RV05 2,0 0", "RV08"]] {
        assert!(!allows(&game(loose.clone(), turns), "1,-1 0"));
    }
}

#[test]
fn the_volcano_lake_is_a_normal_turn_unless_its_player_draws_again() {
    let lake = |again| game(short_river("RV02 U U").lake_draws_again(again), &["RV02 1,0 0 ?"]);
    for (mut game, choices, next) in
        [(lake(false), "pass; field:NNW", P1), (lake(true), "pass", P0)]
    {
        assert_eq!(offered(&game), choices);
        act(&mut game, "pass");
        assert_eq!(game.to_act(), Some(next));
    }
}

#[test]
fn the_herd_gives_its_farmers_a_point_more_for_each_city() {
    let turns = ["RV10 1,0 0 field:NNE", "E 2,0 90", "E 3,0 270"];
    assert_eq!(final_scores(short_river("RV10 E E E"), &turns), [4, 0]);
}
