//! King & Robber.

use carcassonne::{Expansion, Title, TitleScoring};

use crate::support::*;

#[test]
fn the_king_goes_to_whoever_completes_a_larger_city_than_any_before() {
    let mut game = game(with(Expansion::King), &["E 0,-1 180"]);
    assert_eq!((game.holder(Title::King), game.title_tiles(Title::King)), (Some(P0), 2));
    play(&mut game, &["E 0,1 180", "U 1,0 90", "E 0,2 0"]);
    assert_eq!(game.holder(Title::King), Some(P0), "an equal city is not enough");
    play(&mut game, &["E 1,1 180", "G 1,2 90", "U -1,0 90", "E 1,3 0"]);
    assert_eq!((game.holder(Title::King), game.title_tiles(Title::King)), (Some(P1), 3));
    assert_eq!((game.scores(), game.projected_scores()), (&[0, 0][..], vec![0, 3]));
}

#[test]
fn the_robber_gives_a_point_for_each_completed_road() {
    let turns = ["W 1,0 0", "A -1,0 270", "A 2,0 90"];
    assert_eq!(final_scores(with(Expansion::King), &turns), [0, 2]);
}

#[test]
fn house_rules_fix_what_the_titles_are_worth() {
    let scores =
        |scoring, turns: &[&str]| final_scores(with(Expansion::King).title_scoring(scoring), turns);
    let apart = ["E 0,-1 180", "W 1,0 0", "U 0,1 90", "A -1,0 270"];
    let together = ["E 0,-1 180", "W 1,0 0", "A -1,0 270"];
    assert_eq!(scores(TitleScoring::Fixed, &apart), [10, 10]);
    assert_eq!(scores(TitleScoring::Fixed, &together), [20, 0]);
    assert_eq!(scores(TitleScoring::Paired, &apart), [15, 15]);
    assert_eq!(scores(TitleScoring::Paired, &together), [40, 0]);
}

#[test]
fn a_running_title_pays_whoever_held_it_before_the_tile() {
    let options = with(Expansion::King).title_scoring(TitleScoring::Running);
    let mut game = game(options, &["E 0,-1 180"]);
    assert_eq!(game.scores(), [0, 0], "nobody was king yet");
    play(&mut game, &["B 0,-2 0", "B 0,-3 0"]);
    assert_eq!(sheet(&game), [""; 0], "no city was completed");
    play(&mut game, &["E 0,1 180", "U 1,0 90", "E 0,2 0"]);
    play(&mut game, &["E 1,1 180", "G 1,2 90", "U -1,0 90", "E 1,3 0"]);
    assert_eq!(game.holder(Title::King), Some(P1));
    assert_eq!((game.scores(), game.projected_scores()), (&[2, 0][..], vec![2, 0]));
}
