//! Abbey & Mayor.

use carcassonne::{Expansion, Figure, Phase};

use crate::support::*;

#[test]
fn the_abbey_fills_any_hole_and_ends_what_it_touches() {
    let mut game = four_caps(with(Expansion::Abbey), ["city:W", "city:E", ""]);
    assert_eq!(offered(&game), "no abbey; abbey");
    let tiles_left = game.tiles_left();
    play(&mut game, &["ABBEY 0,-1 0 monastery"]);
    assert_eq!(game.scores(), [2, 2], "each cap is a city of one tile");
    assert_eq!((game.projected_scores(), game.tiles_left()), (vec![2 + 8, 2], tiles_left));
    assert_eq!([P0, P1].map(|player| game.holdings(player).abbey), [false, true]);
}

#[test]
fn a_stored_position_keeps_the_abbey_in_its_place_among_the_tiles() {
    let mut game = four_caps(with(Expansion::Abbey), [""; 3]);
    play(&mut game, &["ABBEY 0,-1 0", "U 2,0 90"]);
    assert!(game.to_setup().build().unwrap().tiles().eq(game.tiles()));
}

#[test]
fn the_last_abbeys_are_offered_once_unless_the_option_is_off() {
    let options = || with_deck("U U B E E E").expansions([Expansion::Abbey]);
    let mut game = four_caps(options(), [""; 3]);
    assert_eq!((game.phase(), game.to_act(), game.is_closing()), (Phase::Abbey, Some(P0), true));
    act(&mut game, "no abbey; no abbey");
    assert!(game.is_over() && four_caps(options().last_abbeys(false), [""; 3]).is_over());
}

#[test]
fn the_mayor_weighs_as_much_as_his_city_has_shields() {
    let scores = |tile| final_scores(with(Expansion::Abbey), &[tile, "E 0,-2 180"]);
    assert_eq!(scores("G 0,-1 90 mayor city:N"), [0, 0]);
    assert_eq!(scores("F 0,-1 90 mayor city:N"), [8, 0]);
}

#[test]
fn the_wagon_moves_on_to_a_near_feature_or_in_the_first_edition_to_a_connected_one() {
    let scored = |connected| {
        let turns = ["W 1,0 0 wagon road:W", "A -1,0 270"];
        game(with(Expansion::Abbey).wagon_connected(connected), &turns)
    };
    let mut game = scored(false);
    assert_eq!((game.scores(), game.on_turn(), game.to_act()), (&[3, 0][..], Some(P1), Some(P0)));
    assert_eq!(offered(&game), "no wagon; wagon 0,0 city:N; wagon 1,0 road:E; wagon 1,0 road:S");
    assert_eq!(
        offered(&scored(true)),
        "no wagon; wagon -1,0 monastery; wagon 1,0 road:E; wagon 1,0 road:S"
    );
    act(&mut game, "wagon 0,0 city:N");
    assert_eq!(game.supply_of(Figure::Wagon), [0, 1]);
}

#[test]
fn a_road_leads_a_connected_wagon_into_a_city_only_where_it_ends_alone() {
    let goals =
        |end| offered(&game(with(Expansion::Abbey).wagon_connected(true), &[end, "A -1,0 270"]));
    let monastery = "no wagon; wagon -1,0 monastery";
    assert_eq!(goals("T 1,0 90 wagon road:W"), format!("{monastery}; wagon 1,0 city:N"));
    assert_eq!(
        goals("L 1,0 0 wagon road:W"),
        format!("{monastery}; wagon 1,0 road:E; wagon 1,0 road:S")
    );
}

#[test]
fn an_abbey_is_connected_to_what_ends_at_it() {
    let after = |west: &str, road: &str, last: &[&str]| {
        let hole = [road, "G 1,-1 0", "U -1,0 90", "B 1,-2 0", west, "E 0,-2 180"];
        offered(&game(with(Expansion::Abbey).wagon_connected(true), &[&hole, last].concat()))
    };
    let (west, road, abbey) = ("E -1,-1 90", "U 1,0 90", "ABBEY 0,-1 0");
    assert_eq!(after("E -1,-1 90 wagon city:E", road, &[abbey]), "no wagon; wagon 0,-1 monastery");
    assert_eq!(
        after(west, road, &["ABBEY 0,-1 0 wagon monastery", "B -1,-2 0"]),
        "no wagon; wagon 1,-1 city:E"
    );
    assert_eq!(
        after(west, "U 1,0 90 wagon road:E", &[abbey, "A 2,0 90", "A -2,0 270"]),
        "no wagon; wagon -2,0 monastery; wagon 2,0 monastery",
        "a road that runs past the abbey does not lead to it"
    );
}

#[test]
fn a_barn_pays_off_the_farmers_and_scores_four_a_city_at_the_end() {
    let turns = ["E 0,1 180 field:NNW", "E 0,2 0", "U 1,0 90", "B 1,1 0 barn 1,1"];
    let mut game = game(with(Expansion::Abbey), &turns);
    assert_eq!((game.scores(), game.supply()), (&[3, 0][..], &[7, 7][..]));
    play(&mut game, &["B 0,3 0 field:NNW", "B 1,2 0"]);
    assert_eq!((game.scores(), game.projected_scores()), (&[3 + 1, 0][..], vec![4, 4]));
    play(&mut game, &["B 2,1 0 ?"]);
    assert!(!allows(&game, "field:NNW"));
}

#[test]
fn a_pig_adds_a_point_for_each_city_when_its_field_joins_a_barn() {
    let options = official().expansions([Expansion::Abbey, Expansion::Traders]);
    let barn = ["E 0,1 180", "E 0,2 0", "U 1,0 90", "B 1,1 0 barn 1,1"];
    let farmer = ["B 0,3 0 field:NNW", "U 2,0 90", "B 0,4 0 pig field:NNW", "B 1,2 0"];
    assert_eq!(game(options, &[barn, farmer].concat()).scores(), [1 + 1, 0]);
}
