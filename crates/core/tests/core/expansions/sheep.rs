//! Hills & Sheep. HS13 is a hill between two roads, and HS05 a vineyard with a city's corner.

use carcassonne::{Expansion, Figure, Game, Phase};

use crate::support::*;

/// Player 0 has four sheep, and has just extended their field.
fn flock() -> Game {
    game(with(Expansion::Sheep), &["B 0,1 0 shepherd field:NNW sheep 4", "U 1,0 90", "B 0,2 0"])
}

#[test]
fn a_flock_grows_from_what_is_left_in_the_bag_and_is_scored_when_its_owner_likes() {
    let mut game = flock();
    act(&mut game, "grow-flock");
    assert_eq!(offered(&game), "wolf; sheep 1; sheep 2; sheep 3; sheep 4");
    assert!(game.chances().map(|(_, tokens)| tokens).eq([2, 4, 5, 5, 1]));
    act(&mut game, "sheep 2");
    assert_eq!(game.projected_scores(), [0, 0], "a flock gives nothing at the end");
    play(&mut game, &["U -1,0 90", "B 0,3 0 score-flock"]);
    assert_eq!((game.scores(), game.supply_of(Figure::Shepherd)), (&[6, 0][..], &[1, 1][..]));
}

#[test]
fn a_wolf_sends_the_flock_home_with_nothing() {
    let mut game = flock();
    act(&mut game, "grow-flock; wolf");
    assert_eq!((game.scores(), game.pieces().len()), (&[0, 0][..], 0));
    assert!(game.holdings(P0).sheep.is_empty());
}

#[test]
fn a_flock_is_scored_when_anyone_closes_its_field() {
    let turns = ["R 0,1 180 shepherd field:NNW sheep 3"];
    let mut game = game(with(Expansion::Sheep).start(parse("Q")), &turns);
    assert_eq!((game.scores(), game.phase()), (&[3, 0][..], Phase::Draw));
    play(&mut game, &["E 0,-1 180"]);
    assert_eq!(game.pieces().len(), 0);
}

#[test]
fn a_hill_buries_a_tile_and_breaks_a_tie() {
    let scores = |tile: &str| {
        let turns = ["B 0,1 0", "U -1,0 90 road:E", "B 1,1 0", "B 2,1 0", tile, "U 1,0 90"];
        let game = game(with(Expansion::Sheep), &turns);
        (game.projected_scores(), game.tiles_left())
    };
    assert_eq!(scores("U 2,0 90 road:W"), (vec![4, 4], 83));
    assert_eq!(scores("HS13 2,0 90 road:W"), (vec![4, 0], 82));
}

#[test]
fn a_vineyard_adds_three_to_a_completed_monastery() {
    let mut game = game(with(Expansion::Sheep), &["B 0,1 0 monastery"]);
    play(
        &mut game,
        &["HS05 1,1 180", "U 1,0 90", "U -1,0 90", "B -1,1 0", "E 0,2 180", "E -1,2 180"],
    );
    assert_eq!(game.projected_scores(), [8, 0]);
    play(&mut game, &["E 1,2 0"]);
    assert_eq!(game.scores(), [9 + 3, 0]);
}
