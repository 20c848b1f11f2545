//! Each refusal of the base game names the broken rule. The expansions' are tested with them.

use carcassonne::{Action, Expansion, Phase, PlayError, Player, TileKind};

use crate::support::*;

#[test]
fn illegal_turns_name_the_rule_and_the_place() {
    let game = game(official(), &["U 1,0 90 road:E"]);
    let cases = [
        ("U 1,0 90", "there is already a tile at (1, 0)"),
        ("U 2,1 0", "(2, 1) shares no side with a tile on the table"),
        (
            "U 2,0 0",
            "at (2, 0) the tile's west side is field, but its neighbour at (1, 0) shows road",
        ),
        (
            "U 0,-1 0",
            "at (0, -1) the tile's south side is road, but its neighbour at (0, 0) shows city",
        ),
        (
            "E 0,1 0",
            "at (0, 1) the tile's north side is city, but its neighbour at (0, 0) shows field",
        ),
        ("U 2,0 90 road:N", "as it lies at (2, 0), U has no road:N"),
        ("U 2,0 90 monastery", "as it lies at (2, 0), U has no monastery"),
        ("U 2,0 90 road:W", "that road is already held by the follower at (1, 0)"),
        ("U 2,0 90 big field:NNW", "this game is played without the big follower"),
        ("U 2,0 90 recall", "this game is played without the abbot"),
    ];
    for (turn, message) in cases {
        assert_eq!(refusal(&game, turn).to_string(), message);
    }
}

#[test]
fn a_player_with_no_follower_is_told_so() {
    let error = refusal(&game(official().followers(0), &[]), "B 0,1 0 monastery");
    assert_eq!(error.to_string(), "player 0 has no follower in hand");
    let game = game(with(Expansion::Inns), &["B 0,1 0 big monastery", "U 1,0 90"]);
    let error = refusal(&game, "B 0,2 0 big monastery");
    assert_eq!(error.to_string(), "player 0 has no big follower in hand");
}

#[test]
fn an_action_out_of_its_phase_is_told_what_is_due() {
    let mut game = game(official(), &[]);
    let actions: [Action; 3] = ["draw U", "1,0 90", "pass"].map(parse);
    for (due, words) in actions.into_iter().zip(["must be drawn", "must be placed", "or pass"]) {
        for action in actions.into_iter().filter(|&action| action != due) {
            let error = game.play(action).unwrap_err();
            assert_eq!(error, PlayError::WrongPhase { action, phase: due.phase() });
            assert!(error.to_string().contains(words), "{error}");
        }
        game.play(due).unwrap();
    }
}

#[test]
fn only_a_tile_that_is_left_can_be_drawn() {
    let mut game = game(official(), &["C 0,-1 0"]);
    let used_up = PlayError::TileUsedUp { tile: TileKind::C, copies: 1 };
    assert_eq!(game.play(parse("draw C")), Err(used_up));
    assert_eq!(game.play(parse("draw IC01")), Err(PlayError::UnknownTile { tile: parse("IC01") }));
    assert_eq!(game.tiles_left(), 70);
}

#[test]
fn nothing_can_be_done_after_the_end() {
    let mut game = game(official(), &["U"]);
    game.end_early().unwrap();
    assert_eq!(game.phase(), Phase::Over);
    assert_eq!(game.play(parse("1,0 90")), Err(PlayError::GameOver));
    assert_eq!(game.play_turn(parse("1,0 90")), Err(PlayError::GameOver));
    assert_eq!(game.end_early(), Err(PlayError::GameOver));
    assert_eq!(game.concede(P0), Err(PlayError::GameOver));
}

#[test]
fn only_a_player_with_a_seat_can_concede() {
    for player in [2, 6, 255].map(Player::new) {
        assert_eq!(game(official(), &[]).concede(player), Err(PlayError::NoSuchPlayer { player }));
    }
}
