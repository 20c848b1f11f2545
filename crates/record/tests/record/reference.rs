//! What the reference format can say beyond the reference games.

use carcassonne::{Ending, Player};
use serde_json::{Value, json};

use crate::{assert_says, assorted_records, lines, read, refusal};

fn game(extra: Value) -> Value {
    let mut game = json!({"players": 2, "start": "D", "followers": 7, "turns": [
        {"tile": "E", "x": 0, "y": -1, "rot": 180, "follower": "city:S"},
        {"tile": "C", "discarded": true},
        {"tile": "B", "x": 0, "y": 1, "rot": 0, "follower": "cloister"},
    ]});
    game.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    game
}

#[test]
fn any_game_can_be_traced_and_the_trace_read_back() {
    for record in assorted_records() {
        let trace = record.to_reference();
        let (loaded, game) = (read(&trace), &record.game);
        assert_eq!(lines(&loaded.game), lines(game));
        assert_eq!((loaded.game.scores(), loaded.game.ending()), (game.scores(), game.ending()));
        assert_eq!(loaded.to_reference(), trace);
    }
}

#[test]
fn options_and_endings_are_followed() {
    let early = read(game(json!({"options": {"tiny_city": true}, "ended": "early"}))).game;
    assert_eq!(early.scores(), [2, 2]);
    let conceded = read(game(json!({"ended": "conceded", "final": [4, 0]}))).game;
    assert_eq!(conceded.ending(), Some(Ending::Conceded(Player::new(0))));
    assert_says(refusal(game(json!({"options": {"tiny": true}}))), "unknown field `tiny`");
    assert_says(refusal(game(json!({"expansions": ["tower"]}))), "uses tower");
    assert_says(refusal(game(json!({"final": [4, 2]}))), "68 tiles still to be drawn");
}

#[test]
fn player_0_starts_whatever_the_preset() {
    let record = read(game(json!({"options": {"preset": "basic"}})));
    assert_eq!(record.game.rules().first_player(), Some(Player::new(0)));
}

#[test]
fn each_expected_value_is_checked() {
    let traced = read(game(json!({"expansions": ["traders"]}))).to_reference();
    for (key, wrong) in [
        ("player", json!(0)),
        ("second", json!(true)),
        ("placements", json!(99)),
        ("moves", json!(99)),
        ("scores", json!([4, 1])),
        ("supply", json!([7, 7])),
        ("figures", json!({"builder": [1, 1], "pig": [1, 0]})),
        ("goods", json!({"wine": [1, 0], "grain": [0, 0], "cloth": [0, 0]})),
    ] {
        let mut game: Value = serde_json::from_str(&traced).unwrap();
        game["turns"][2][key] = wrong;
        assert_says(refusal(game), &format!("turn 2: the file gives {key} "));
    }
}
