use carcassonne::{Expansion, Game, Options, PlayError, TileKind};

use crate::support::*;

fn river() -> Options {
    official().expansions([Expansion::River])
}

#[test]
fn the_spring_starts_and_all_four_d_are_in_the_deck() {
    let game = game(river(), &[]);
    assert_eq!((game.last_tile().tile(), game.tiles_left()), (parse("RI01"), 83));
    assert!(game.remaining().any(|entry| entry == (TileKind::D, 4)));
}

#[test]
fn a_seed_deals_the_ten_middle_tiles_then_the_lake_then_the_rest() {
    for seed in 0..20 {
        let game = Game::new(river().build().unwrap(), seed);
        let order = texts(game.hand().iter().chain(game.upcoming()));
        let wet: Vec<_> = (0..83).filter(|&index| order[index].starts_with("RI")).collect();
        assert_eq!((wet, order[10].as_str()), ((0..11).collect(), "RI10"));
    }
}

#[test]
fn neither_the_lake_nor_a_land_tile_can_be_drawn_early() {
    let mut game = game(river(), &[]);
    for tile in tiles("RI10 U") {
        assert_eq!(game.play(carcassonne::Action::Draw(tile)), Err(PlayError::RiverFirst { tile }));
        assert_eq!(game.odds(tile), 0.0);
    }
    assert_eq!(game.odds(parse("RI06")), 0.2);
}

#[test]
fn a_river_tile_must_continue_the_river() {
    let error = refusal(&game(river(), &[]), "RI06 0,1 0");
    assert_eq!(error, PlayError::RiverNotContinued { cell: parse("0,1"), mouth: parse("1,0") });
    assert_eq!(texts(game(river(), &["RI06"]).legal_actions()), ["1,0 0"]);
}

#[test]
fn the_river_may_not_bend_the_same_way_twice_in_a_row() {
    for (bend, u_turn, allowed) in [("0", "1,1 90", "1,1 180"), ("90", "1,-1 0", "1,-1 270")] {
        let mut game = game(river(), &[&format!("RI09 1,0 {bend}")]);
        assert!(matches!(refusal(&game, &format!("RI09 {u_turn}")), PlayError::RiverUTurn { .. }));
        play(&mut game, &["RI09"]);
        assert_eq!(texts(game.legal_actions()), [allowed]);
    }
}

#[test]
fn two_such_bends_with_a_straight_between_them_are_allowed() {
    let game = game(river(), &["RI09 1,0 0", "RI06 1,1 90", "RI09"]);
    assert_eq!(texts(game.legal_actions()), ["1,2 90", "1,2 180"]);
}

#[test]
fn the_river_parts_fields_but_one_runs_round_the_spring_and_one_round_the_lake() {
    let mut game = game(with_deck("RI05 RI10 U").start(parse("RI01")), &["RI05 1,0 90"]);
    let joined = |game: &Game, banks: [&str; 2]| {
        let [north, south] = banks.map(|spot| game.feature_at((1, 0), parse(spot)).unwrap());
        north == south
    };
    assert!(
        joined(&game, ["field:WNW", "field:WSW"]) && !joined(&game, ["field:ENE", "field:ESE"])
    );
    play(&mut game, &["RI10 2,0 0 field:NNW"]);
    assert!(joined(&game, ["field:ENE", "field:ESE"]));
    assert_eq!(game.supply(), [7, 6], "the lake's turn is a normal turn");
}

#[test]
fn a_river_tile_that_cannot_continue_the_river_is_discarded() {
    // The river curls back to the cell west of the spring, where no city can face that.
    let deck = with_deck("RI09 RI09 RI09 RI06 RI06 RI06 RI02 RI10 U").start(parse("RI01"));
    let turns = ["RI09 1,0 0", "RI06 1,1 90", "RI09 1,2 90", "RI06 0,2 0"];
    let mut game = game(deck, &turns);
    play(&mut game, &["RI09 -1,2 180", "RI06 -1,1 90", "RI02 discard", "RI10 -1,0 270"]);
    assert_eq!(
        (game.discards(), game.drawable().collect()),
        (tiles("RI02"), vec![(TileKind::U, 1)])
    );
}
