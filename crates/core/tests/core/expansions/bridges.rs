//! Bridges.

use carcassonne::{Axis, Cell, Expansion, Part, Phase, TileKind};

use crate::support::*;

#[test]
fn a_bridge_carries_a_road_over_a_tile_that_would_not_fit() {
    let game = game(with(Expansion::Bridges), &["B 1,0 0 road:E", "A 2,0 90", "A -1,0 270"]);
    assert_eq!(game.bridges(), [(Cell::new(1, 0), Axis::EastWest)]);
    assert_eq!((game.scores(), game.holdings(P0).bridges), (&[4, 0][..], 2));
}

#[test]
fn a_bridge_that_is_needed_may_go_on_the_neighbour() {
    let game = game(with(Expansion::Bridges), &["B 0,1 0 no bridge", "U 1,1 90 road:E"]);
    assert_eq!(game.bridges(), [(Cell::new(0, 1), Axis::EastWest)]);
    assert_eq!(game.projected_scores(), [0, 2]);
}

#[test]
fn a_bridge_that_is_not_needed_goes_on_the_new_tile_or_by_option_beside_it() {
    let second = |beside| {
        let mut game = game(with(Expansion::Bridges).bridge_beside(beside), &["B 0,1 0"]);
        act(&mut game, "draw B; 0,2 0");
        offered(&game)
    };
    assert_eq!(second(false), "no bridge; bridge 0,2 EW");
    assert_eq!(second(true), "no bridge; bridge 0,1 EW; bridge 0,2 EW");
}

#[test]
fn a_tile_that_fits_only_with_a_bridge_may_be_discarded() {
    let mut game = game(official().enable([Part::Bridges]).start(TileKind::X), &["B"]);
    assert_eq!(offered(&game), "0,-1 0; -1,0 0; 1,0 0; 0,1 0; discard");
    act(&mut game, "discard");
    assert_eq!((game.phase(), game.to_act(), game.discards()), (Phase::Draw, Some(P0), tiles("B")));
    act(&mut game, "draw U");
    assert!(!allows(&game, "discard"));
}
