//! The shrines. SH01 is one in a field.

use carcassonne::Expansion;

use crate::support::*;

const RIVALS: [&str; 2] = ["B 0,1 0 monastery", "SH01 1,1 0 monastery"];

#[test]
fn a_shrine_and_a_monastery_have_at_most_one_of_the_other_sort_around_them() {
    let with_tile = |tile| game(with(Expansion::Shrines), &[RIVALS[0], RIVALS[1], tile]);
    assert!(!allows(&with_tile("B"), "2,1 0"), "the shrine has its monastery");
    assert!(allows(&with_tile("B"), "-1,1 0"));
    assert!(!allows(&with_tile("SH02"), "-1,1 0"), "the monastery has its shrine");
    assert!(allows(&with_tile("SH02"), "2,1 0"));
}

#[test]
fn the_first_of_the_two_to_be_completed_sends_the_other_home_with_nothing() {
    let mut game = game(with(Expansion::Shrines), &RIVALS);
    play(&mut game, &["U 1,0 90", "U -1,0 90", "E -1,1 270", "E 0,2 180", "E 1,2 180"]);
    assert_eq!(game.projected_scores(), [8, 6]);
    play(&mut game, &["E -1,2 180"]);
    assert_eq!((game.projected_scores(), game.supply()), (vec![9, 0], &[7, 7][..]));
}
