//! Castles.

use carcassonne::{Expansion, Figure, Game, Neutral, Options, Part, State};

use crate::support::*;

fn castles() -> Options {
    official().enable([Part::Castles])
}

/// Player 0's castle on the start tile and the one to its north.
fn castle(options: Options, figure: &str) -> Game {
    game(options, &[&format!("E 0,-1 180 {figure} city:S castle 0,-1 city:S")])
}

#[test]
fn a_castle_takes_the_value_of_the_next_feature_completed_beside_it() {
    let mut game = castle(castles(), "");
    assert_eq!((game.projected_scores(), game.holdings(P0).castles), (vec![0, 0], 2));
    play(&mut game, &["E 0,1 180", "E 0,2 0"]);
    assert_eq!(game.scores(), [0, 0], "that city lies on none of its six cells");
    play(&mut game, &["A 1,0 90 road:W", "A -1,0 270"]);
    assert_eq!((game.scores(), game.supply()), (&[3, 3][..], &[7, 7][..]));
}

#[test]
fn a_declined_castle_is_scored_as_a_city() {
    assert_eq!(game(castles(), &["E 0,-1 180 city:S no castle"]).scores(), [4, 0]);
}

#[test]
fn a_castle_passes_its_value_on_to_the_next() {
    let mut game = castle(castles(), "");
    play(&mut game, &["E 1,-1 0", "B 0,1 0", "E 1,-2 180 city:S castle 1,-2 city:S"]);
    assert_eq!(game.scores(), [0, 0], "building a castle scores no other");
    play(&mut game, &["A 1,0 90", "A -1,0 270"]);
    assert_eq!(game.scores(), [3, 3]);
}

#[test]
fn a_mayor_in_a_castle_gets_nothing() {
    let mut game = castle(castles().enable([Part::Castles, Part::Mayor]), "mayor");
    play(&mut game, &["A 1,0 90", "A -1,0 270"]);
    assert_eq!((game.scores(), game.supply_of(Figure::Mayor)), (&[0, 0][..], &[1, 1][..]));
}

#[test]
fn a_castle_gives_a_field_a_point_more_than_a_city() {
    let mut game = castle(castles(), "");
    play(&mut game, &["B 0,-2 0 field:NNW"]);
    assert_eq!(game.projected_scores(), [0, 4]);
}

#[test]
fn the_fairy_joins_a_follower_whom_the_dragon_has_spared_and_that_position_is_stored() {
    let mut setup = castle(castles().expansions([Expansion::Dragon]), "").to_setup();
    (setup.dragon, setup.fairy) = (Some((0, -1).into()), Some((0, -1).into()));
    let state = setup.clone().build().unwrap();
    assert_eq!((state.self_check(), state.neutral(Neutral::Fairy)), (Ok(()), setup.dragon));
    assert_eq!(parse::<State>(&state.to_string()), state);
    let mut elsewhere = setup.clone();
    elsewhere.tiles.push((parse("B"), parse("0,1 0")));
    (elsewhere.dragon, elsewhere.fairy) = (Some((0, 1).into()), Some((0, 1).into()));
    assert!(elsewhere.build().unwrap_err().to_string().contains("fairy"));
    (setup.castles, setup.figures) = Default::default();
    assert!(setup.build().unwrap_err().to_string().contains("fairy"));
}
