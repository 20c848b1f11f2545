//! Cases that are easy to get wrong.

use carcassonne::{FeatureKind, Game, PlayError, Rotation};

use crate::support::*;

#[test]
fn a_road_that_leaves_a_junction_and_comes_back_counts_that_tile_once() {
    let game = game(official(), &["W 0,1 0 road:E", "V 1,1 0", "V 1,2 90", "V 0,2 180"]);
    assert_eq!(sheet(&game), ["player 0 scores road: 4 tiles = 4"]);
}

#[test]
fn two_caps_of_one_tile_joined_around_the_outside_count_it_once() {
    let game = game(official(), &["I 0,1 90 city:E", "N 1,1 270", "N 1,2 0", "N 0,2 90"]);
    assert_eq!(sheet(&game), ["player 0 scores city: 4 tiles = 8"]);
}

#[test]
fn whether_a_segment_is_free_is_judged_after_all_joins() {
    // The U's northern field touches only A's empty one, which its southern field joins to
    // the farmer's.
    //   D
    //   A U
    //   E E
    let game = game(official(), &["A 0,1 270", "E 0,2 90", "E 1,2 270 field:NNW"]);
    let occupied = PlayError::Occupied { kind: FeatureKind::Field, holder: parse("1,2") };
    assert_eq!(refusal(&game, "U 1,1 90 field:NNW"), occupied);
    assert_eq!(refusal(&game, "U 1,1 90 field:SSW"), occupied);
}

#[test]
fn one_tile_can_join_four_features() {
    let mut game = four_caps(official(), [""; 3]);
    let cities = |game: &Game| game.features().filter(|f| f.kind() == FeatureKind::City).count();
    let oldest = game.feature_at((0, 0), parse("city:N")).unwrap().id();
    let newest = game.feature_at((0, -2), parse("city:S")).unwrap().id();
    assert_eq!(cities(&game), 4);
    play(&mut game, &["C 0,-1 0"]);
    assert_eq!((cities(&game), game.feature_by_id(newest).unwrap().id()), (1, oldest));
}

#[test]
fn one_tile_can_complete_several_features() {
    let deck = with_deck("U U B E E E IC03 V");
    let mut game = four_caps(deck, ["city:W", "city:E", "city:S"]);
    play(&mut game, &["IC03 0,-1 0 city:S"]);
    assert_eq!((game.scores(), sheet(&game).len()), (&[8, 8][..], 4));
}

#[test]
fn a_field_counts_a_city_once_however_often_it_borders_it() {
    let turns = ["N 0,-1 180 field:NNW", "E 1,-1 270", "B 0,-2 0", "B 1,-2 0"];
    assert_eq!(final_scores(official(), &turns), [3, 0]);
}

#[test]
fn one_city_pays_each_field_that_borders_it() {
    assert_eq!(final_scores(official(), &["U 1,0 90 field:NNW", "E 0,-1 180 field:NNW"]), [3, 3]);
}

#[test]
fn a_field_does_not_border_a_city_across_a_road() {
    assert_eq!(final_scores(official(), &["U 1,0 90 field:SSE", "E 0,-1 180"]), [0, 0]);
}

#[test]
fn a_field_does_not_border_a_city_across_a_corner() {
    assert_eq!(
        final_scores(official(), &["E 0,-1 180", "E 1,-1 0", "G 1,-2 90 field:WSW"]),
        [0, 0]
    );
}

#[test]
fn the_field_on_a_runs_around_the_monastery_and_the_end_of_the_road() {
    assert_eq!(final_scores(official(), &["U 1,0 90 field:SSE", "E 0,-1 180", "A 2,0 90"]), [3, 0]);
}

#[test]
fn a_monastery_waits_for_its_diagonal_neighbours() {
    let mut game = game(official(), &["B 0,1 0 monastery"]);
    play(&mut game, &AROUND_MONASTERY[..6]);
    assert_eq!((game.scores(), game.projected_scores()), (&[0, 0][..], vec![8, 0]));
    play(&mut game, &AROUND_MONASTERY[6..]);
    assert_eq!(game.scores(), [9, 0]);
}

#[test]
fn a_monastery_may_be_complete_on_the_turn_it_is_placed() {
    let mut game = game(official(), &AROUND_MONASTERY);
    play(&mut game, &["B 0,1 0 monastery"]);
    assert_eq!((game.scores(), game.supply()), (&[0, 9][..], &[7, 7][..]));
}

#[test]
fn the_start_tiles_city_and_road_are_features_like_any_others() {
    let game = game(official(), &["E 0,-1 180 city:S", "A 1,0 90 road:W", "A -1,0 270"]);
    assert_eq!(game.scores(), [4, 3]);
}

#[test]
fn rotations_that_look_alike_are_one_placement_yet_each_is_accepted() {
    let drawn = game(official(), &["B"]);
    assert_eq!(texts(drawn.legal_actions()), ["0,1 0"]);
    let states =
        Rotation::ALL.iter().map(|rotation| game(official(), &[&format!("B 0,1 {rotation}")]));
    assert!(
        states.into_iter().all(|other| other.state() == game(official(), &["B 0,1 0"]).state())
    );
}

#[test]
fn any_side_that_a_segment_touches_names_it() {
    let [east, west] = ["U 1,0 90 road:E", "U 1,0 90 road:W"].map(|turn| game(official(), &[turn]));
    assert_eq!(east.state(), west.state());
}

#[test]
fn a_copy_shares_nothing_with_the_original() {
    let turns = ["F 0,-1 90 city:S"];
    let original = game(official(), &turns);
    let mut copy = original.clone();
    play(&mut copy, &["E 0,-2 180"]);
    copy.reshuffle(1);
    assert_eq!(copy.scores(), [8, 0]);
    let untouched = game(official(), &turns);
    assert_eq!((&original, original.state()), (&untouched, untouched.state()));
}

#[test]
fn a_reset_keeps_the_rules() {
    let mut options = official().followers(3).tiny_city(true);
    options.players = 4;
    let mut played = game(options.clone(), &["E 0,-1 180 city:S"]);
    played.reset();
    assert_eq!((played.rules().options(), played.supply()), (&options, &[3; 4][..]));
    assert_eq!(played, game(options, &[]));
}

#[test]
fn one_tile_can_complete_a_city_and_a_monastery_at_once() {
    let mut game = game(official(), &["B 0,1 0 monastery"]);
    play(&mut game, &AROUND_MONASTERY[..6]);
    play(&mut game, &["H 0,3 90", "E -1,3 0 city:N"]);
    assert_eq!(game.scores(), [0, 0]);
    play(&mut game, &["E -1,2 180"]);
    assert_eq!(game.scores(), [13, 0]);
}
