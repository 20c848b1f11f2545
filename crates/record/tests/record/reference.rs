//! The reference games, and what their format can say beyond them.

use std::fs::File;
use std::io::{BufRead, BufReader};

use carcassonne::{Ending, Player};
use flate2::read::GzDecoder;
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
        // The tile in hand is left out, and with it what implied that an abbey was kept.
        // A bazaar's tiles are sorted.
        let told = |game| {
            let sorted = |line: &String| {
                let line = line.replace(" no abbey", "");
                let mut parts: Vec<_> = line
                    .split(" bazaar ")
                    .flat_map(|part| part.split(" auction "))
                    .map(String::from)
                    .collect();
                parts[1..].sort();
                parts
            };
            lines(game).iter().map(sorted).collect::<Vec<_>>()
        };
        assert_eq!(told(&loaded.game), told(game));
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
    assert_says(refusal(game(json!({"expansions": ["mage"]}))), "uses mage");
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

const EXPECTED: [&str; 12] = [
    "player",
    "second",
    "placements",
    "choices",
    "scores",
    "supply",
    "board",
    "goods",
    "prisoners",
    "sheep",
    "king",
    "robber",
];

fn remove(object: &mut Value, keys: &[&str]) {
    object.as_object_mut().unwrap().retain(|key, _| !keys.contains(&key.as_str()));
}

fn inputs_of(game: &Value) -> Value {
    let mut inputs = game.clone();
    let strip = |steps: Option<&mut Value>| {
        let steps = steps.and_then(Value::as_array_mut).into_iter().flatten();
        steps.for_each(|step| remove(step, &["player", "options"]));
    };
    remove(&mut inputs, &["final"]);
    strip(inputs.get_mut("end"));
    for turn in inputs["turns"].as_array_mut().unwrap() {
        remove(turn, &EXPECTED);
        strip(turn.get_mut("steps"));
    }
    inputs
}

/// Each game comes back as it is from its inputs alone, and the first are checked as they stand.
fn trace_from_inputs(set: &str, games: usize) {
    let path = carcassonne_testkit::conformance(&format!("{set}.jsonl.gz"));
    let lines = BufReader::new(GzDecoder::new(File::open(path).unwrap())).lines();
    let lines: Vec<String> = lines.map(Result::unwrap).collect();
    assert_eq!(lines.len(), games);
    for (index, line) in lines.iter().enumerate() {
        let mut expected: Value = serde_json::from_str(line).unwrap();
        let record = read(inputs_of(&expected));
        let mut traced: Value = serde_json::from_str(&record.to_reference()).unwrap();
        let turns = |game: &mut Value| game["turns"].take().as_array().cloned().unwrap();
        let (ours, theirs) = (turns(&mut traced), turns(&mut expected));
        ours.iter().zip(&theirs).for_each(|(a, b)| assert_eq!(a, b, "{}", expected["id"]));
        assert_eq!((ours.len(), traced), (theirs.len(), expected));
        if index < 5 {
            assert_eq!(read(line).game, record.game);
            assert_eq!(read(record.to_notation()), record);
        }
    }
}

macro_rules! sets {
    ($($set:ident: $games:literal),+) => {
        mod every_value_agrees_in {$(
            #[test]
            fn $set() {
                super::trace_from_inputs(stringify!($set), $games);
            }
        )+}
    };
}

sets! {
    dragon: 40, abbey: 40, tower: 40, sheep: 42, king: 30, river2: 20, shrines: 30, count: 40,
    bridges: 50, circus: 40, all: 60
}

#[test]
fn a_ransom_before_a_tile_that_is_given_up_replays_whether_paid_or_declined() {
    // The crossroads fits beside the monasteries' fields only with a bridge.
    let start = "players: 2\nexpansions: tower, bridges\nstart: E\n\
        E 0,-1 180 city:S no castle\nB 1,0 0\nB -1,0 0 monastery\n\
        TO01 -1,1 180 floor -1,1 capture -1,0 monastery 0\n";
    for (ransom, steps) in [("", Value::Null), ("ransom follower 1", json!("ransom"))] {
        let record = read(format!("{start}X {ransom} discard\n"));
        let trace = record.to_reference();
        let game: Value = serde_json::from_str(&trace).unwrap();
        assert_eq!(
            (&game["turns"][4]["discarded"], &game["turns"][4]["steps"][0]["do"]),
            (&json!(true), &steps)
        );
        assert_eq!(read(&trace).game.state(), record.game.state());
    }
}
