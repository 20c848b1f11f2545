use carcassonne::{Expansion, FarmScoring, Figure, Options, Part, PlayError, Player, Preset};

use crate::support::*;

fn inns() -> Options {
    official().expansions([Expansion::Inns])
}

#[test]
fn there_are_18_more_tiles_and_a_big_follower_each() {
    let game = game(inns(), &[]);
    assert_eq!((game.tiles_left(), game.supply_of(Figure::Big)), (89, &[1, 1][..]));
}

#[test]
fn the_big_follower_beats_one_follower_ties_with_two_and_comes_home() {
    for (north, scores) in [("", [12, 0]), ("city:S", [12, 12])] {
        let mut game = four_caps(inns(), ["city:W", "big city:E", north]);
        assert_eq!((game.supply()[0], game.supply_of(Figure::Big)), (7, &[0, 1][..]));
        play(&mut game, &["C 0,-1 0"]);
        assert_eq!((game.scores(), game.supply_of(Figure::Big)), (&scores[..], &[1, 1][..]));
    }
}

#[test]
fn the_big_follower_goes_wherever_a_follower_can_and_doubles_no_points() {
    let turns =
        ["U 1,0 90 big road:E", "E 0,-1 180 big city:S", "B 0,1 0", "B 0,-2 0 big field:NNW"];
    assert_eq!(final_scores(inns(), &turns), [2, 7]);
    assert_eq!(final_scores(inns(), &["B 0,1 0 big monastery"]), [2, 0]);
    let held = game(inns(), &["U 1,0 90 road:E"]);
    assert!(matches!(refusal(&held, "U 2,0 90 big road:E"), PlayError::Occupied { .. }));
}

#[test]
fn the_big_follower_is_one_farmer_under_each_farmer() {
    let options = inns().farm_scoring(FarmScoring::EachFarmer);
    assert_eq!(final_scores(options, &["E 0,-1 180 big field:NNW"]), [3, 0]);
}

#[test]
fn a_road_with_any_inns_gives_2_a_tile() {
    let game = game(inns(), &["IC15 1,0 0 road:E", "IC14 -1,0 0", "A 2,0 90"]);
    assert_eq!(sheet(&game), ["player 0 scores road: 4 tiles, inn = 8"]);
}

#[test]
fn an_inn_belongs_to_one_road_of_its_tile() {
    assert_eq!(game(inns(), &["IC14 1,0 0 road:W", "A -1,0 270"]).scores(), [3, 0]);
}

#[test]
fn a_city_with_a_cathedral_gives_3_a_tile_and_3_a_shield() {
    let turns = ["U 1,0 90", "E 1,-1 270", "U -1,0 90", "E -1,-1 90", "IC01 0,-1 0 city:N"];
    let mut game = game(inns(), &turns);
    play(&mut game, &["F 0,-2 90", "E 0,-3 180"]);
    assert_eq!(sheet(&game), ["player 0 scores city: 6 tiles, 1 shield, cathedral = 21"]);
}

const UNFINISHED: [&str; 2] = ["IC15 1,0 0 road:E", "IC01 0,-1 0 city:S"];

#[test]
fn left_unfinished_they_give_nothing_unless_the_penalty_is_off() {
    assert_eq!(final_scores(inns(), &UNFINISHED), [0, 0]);
    assert_eq!(final_scores(inns().unfinished_penalty(false), &UNFINISHED), [2, 2]);
}

#[test]
fn inns_and_cathedrals_can_be_switched_off_one_by_one() {
    assert_eq!(final_scores(inns().disable([Part::Inns]), &UNFINISHED), [2, 0]);
    assert_eq!(final_scores(inns().disable([Part::Cathedrals]), &UNFINISHED), [0, 2]);
}

#[test]
fn a_field_shut_in_by_cities_can_be_farmed() {
    let mut game = four_caps(inns(), [""; 3]);
    play(&mut game, &["IC03 0,-1 0 field:inner"]);
    assert_eq!(game.projected_scores(), [12, 0]);
}

#[test]
fn a_sixth_player_plays_scores_and_wins() {
    let options = Options::new(Preset::Official, 6).expansions([Expansion::Inns]);
    let mut game = game(options, &["U 1,0 90", "U 2,0 90", "U 3,0 90", "U 4,0 90", "U 5,0 90"]);
    play(&mut game, &["E 0,-1 180 big city:S"]);
    assert_eq!((game.scores(), game.to_act()), (&[0, 0, 0, 0, 0, 4][..], Some(P0)));
    game.end_early().unwrap();
    assert_eq!(game.winners().iter().collect::<Vec<_>>(), [Player::new(5)]);
}
