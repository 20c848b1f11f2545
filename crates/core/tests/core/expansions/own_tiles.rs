//! The expansions' shapes and marks on tiles of one's own, with no expansion switched on.

use carcassonne::{Expansion, Options, Phase, State, Tile};

use crate::agreement::assert_agreement;
use crate::random::shortened;
use crate::support::*;

const MEADOW: &str = "field NNW NNE ENE ESE SSE SSW WSW WNW";

fn own(list: &str) -> Options {
    official().tiles(Tile::parse_list(list).unwrap())
}

#[test]
fn cities_that_cross_stay_apart() {
    let over = own("over: city N S shield shield; city E W; field inner by N E");
    assert_eq!(game(over, &["over 0,-1 0 city:S", "E 0,-2 180"]).scores(), [6 + 4, 0]);
}

#[test]
fn a_road_with_three_ends_is_complete_when_all_three_are() {
    let wye = own("wye: road E S W; field NNW NNE ENE WNW; field ESE SSE; field SSW WSW");
    let mut game = game(wye, &["wye 1,0 0 road:E", "A -1,0 270", "A 2,0 90"]);
    assert_eq!(game.scores(), [0, 0]);
    play(&mut game, &["W 1,1 90"]);
    assert_eq!(game.scores(), [5, 0]);
}

#[test]
fn a_ford_joins_the_fields_on_both_banks() {
    let river = own(&format!("ford: river E W; {MEADOW}")).expansions([Expansion::River]);
    let game = game(river.clone(), &["RI06 1,0 0 field:NNW", "ford 2,0 0 ?"]);
    assert_eq!(offered(&game), "pass");
    assert_eq!(&parse::<State>(&game.to_string()), game.state());
    assert_agreement(river.build().unwrap(), 1);
}

#[test]
fn a_river_can_fork_on_a_tile_of_ones_own() {
    let list = format!("delta: river N E W; {MEADOW}\npond: river W; {MEADOW}");
    let rules = own(&list).expansions([Expansion::River]).build().unwrap();
    for seed in 0..3 {
        assert_eq!(assert_agreement(rules.clone(), seed).turns()[0].tile, parse("delta"));
    }
}

#[test]
fn marks_count_without_their_expansion() {
    let placed = |mark| game(own(&format!("own x2: {MEADOW}; {mark}")), &["own 0,1 0 ?"]);
    assert!(allows(&placed("tower"), "floor 0,1"));
    assert!(allows(&placed("acrobats"), "acrobats"));
    assert_eq!(placed("hill").buried(), 1);
    let mut bazaar = placed("bazaar");
    act(&mut bazaar, "pass");
    assert_eq!(bazaar.phase(), Phase::Bazaar);
}

#[test]
fn the_model_agrees_on_a_deck_full_of_marks() {
    let list = format!(
        "fair x12: {MEADOW} herd; tower hill circus acrobats bazaar vineyard\n\
         altar x8: shrine; city N shield; field ENE ESE SSE SSW WSW WNW; hill vineyard"
    );
    for seed in 0..4 {
        assert_agreement(shortened(&own(&list).build().unwrap(), 60, seed), seed);
    }
}

#[test]
fn a_field_on_either_half_of_a_walled_side_joins_the_field_beyond() {
    // To the east of the one lies only the first half of a side, and to its south only the second.
    for turn in ["B 1,0 0", "B 0,1 0"] {
        let game = game(with_deck("B B").start(parse("CO01")), &[turn]);
        let field = |cell| carcassonne::Location { cell, spot: parse("field:NNW") };
        let beyond = game.feature(field(game.last_tile().cell)).unwrap();
        assert!(beyond.segments().all(|(_, it)| it.kind() == carcassonne::FeatureKind::Field));
        assert_eq!((beyond.tile_count(), game.self_check()), (2, Ok(())));
    }
}
