//! Two of a figure for each player.

use carcassonne::{Expansion, Figure, RulesError, State};

use crate::support::*;

#[test]
fn only_figures_that_the_game_has_are_doubled() {
    let rules = with(Expansion::Traders).doubled([Figure::Pig, Figure::Wagon]).build().unwrap();
    let counts = [Figure::Pig, Figure::Builder, Figure::Wagon].map(|it| rules.figure_count(it));
    assert_eq!((counts, rules.format_version()), ([2, 1, 0], 2));
    for figure in [Figure::Follower, Figure::Abbot, Figure::Shepherd] {
        assert_eq!(official().doubled([figure]).build(), Err(RulesError::NotDoubled { figure }));
    }
}

#[test]
fn a_second_pig_on_a_field_adds_nothing() {
    let options = || with(Expansion::Traders).doubled([Figure::Pig]);
    let turns =
        |last| ["E 0,-1 180 field:NNW", "U 1,0 90", "B 0,-2 0 pig field:NNW", "U 2,0 90", last];
    assert_eq!(final_scores(options(), &turns("B 0,-3 0")), [4, 0]);
    assert_eq!(final_scores(options(), &turns("B 0,-3 0 pig field:NNW")), [4, 0]);
}

#[test]
fn two_wagons_move_on_one_after_the_other() {
    let turns = ["X 1,0 0 wagon road:E", "V 2,0 0", "V 1,1 180 wagon road:N", "W 2,1 90"];
    let mut game = game(with(Expansion::Abbey).doubled([Figure::Wagon]), &turns);
    let waiting = |state: &State| texts(state.pending().wagons.into_iter().map(|(_, at)| at.cell));
    assert_eq!(waiting(&game), ["(1, 0)", "(1, 1)"]);
    assert_eq!(&parse::<State>(&game.to_string()), game.state());
    act(&mut game, "no wagon");
    assert_eq!(waiting(&game), ["(1, 1)"]);
    act(&mut game, "wagon 1,0 road:N");
    assert_eq!(game.supply_of(Figure::Wagon), [1, 2]);
}

#[test]
fn the_wagon_whose_location_sorts_first_moves_first_though_it_came_last() {
    let turns = ["X 1,0 0 wagon road:E", "V 2,0 90", "V 1,-1 270 wagon road:S", "W 2,-1 90"];
    let game = game(with(Expansion::Abbey).doubled([Figure::Wagon]), &turns);
    let waiting = game.pending().wagons.into_iter().map(|(_, at)| at.cell);
    assert_eq!(texts(waiting), ["(1, -1)", "(1, 0)"]);
}
