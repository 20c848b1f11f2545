//! `position`, and its lines in the other commands.

use std::fs;

use serde_json::json;

use crate::{fails, json, succeeds};

const GAME: &str = "E 0,-1 180 city:S\nU 1,0 90 road:E\nV -1,0 270\n";

/// A file with a game of three turns, and the line of the position before the last.
fn game_and_line(folder: &tempfile::TempDir) -> (String, String) {
    let file = folder.path().join("game.txt").to_str().unwrap().to_owned();
    fs::write(&file, GAME).unwrap();
    let line = succeeds(["position", &file, "--turn", "3"]).trim_end().to_owned();
    (file, line)
}

#[test]
fn the_line_of_any_turn_is_printed() {
    let folder = tempfile::tempdir().unwrap();
    let (file, line) = game_and_line(&folder);
    let game = GAME.parse::<carcassonne_record::Record>().unwrap().game;
    let lines: Vec<String> = game.positions().map(|state| state.to_string()).collect();
    assert_eq!(succeeds(["position", &file, "--every-turn"]), lines.join("\n") + "\n");
    assert_eq!(line, lines[2]);
    assert_eq!(
        json(["position", &file, "--json"]),
        json!({"game": 1, "turn": 4, "line": lines[3]})
    );
    assert!(fails(1, ["position", &file, "--turn", "5"]).contains("at most 4"));
}

#[test]
fn a_line_can_stand_in_place_of_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let (file, line) = game_and_line(&folder);
    assert_eq!(json(["score", &line, "--end", "--json"])["scores"], json!([4, 2]));
    assert_eq!(json(["replay", &line, "--json"])["ok"], true);
    let advice = json(["analyze", &line, "--playouts", "1", "--json"]);
    assert_eq!((&advice["turn"], &advice["tile"]), (&json!(3), &json!("V")));
    assert!(succeeds(["render", &line, "--turn", "3", "--format", "text"]).contains("Turn 3"));
    assert!(fails(1, ["render", &line, "--turn", "2"]).contains("begins at turn 3"));
    succeeds(["convert", &line, "-o", &file]);
    assert_eq!(succeeds(["position", &file]).trim_end(), line);
    assert!(fails(1, ["score", &line[..line.len() - 1]]).contains("the position"));
}

#[test]
fn an_arena_starts_from_lines_under_their_rules() {
    let folder = tempfile::tempdir().unwrap();
    let (file, line) = game_and_line(&folder);
    fs::write(&file, succeeds(["position", &file, "--every-turn"])).unwrap();
    let saved = folder.path().join("match.jsonl").to_str().unwrap().to_owned();
    let arena = ["arena", "random", "random", "--games", "10", "--from", &file, "--from", &line];
    succeeds([&arena[..], &["--threads", "1", "--save", &saved]].concat());
    assert_eq!(succeeds(["position", &saved, "--game", "10", "--turn", "3"]).trim_end(), line);
    assert!(fails(2, [&arena[..], &["--players", "3"]].concat()).contains("cannot be used with"));
    assert!(
        fails(1, [&arena[..], &["--from", &saved]].concat())
            .contains("position 6: its game is over")
    );
    assert!(fails(1, [&arena[..], &["--from", "absent.txt"]].concat()).contains("absent.txt"));
}

#[test]
fn a_board_can_be_typed_in_any_order() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("board.txt").to_str().unwrap().to_owned();
    fs::write(&file, "board\nplayers: Ann, Bob\nU 7,5 90 road:E Bob\nU 5,5 90\nU 6,5 90\n")
        .unwrap();
    assert_eq!(json(["score", &file, "--end", "--json"])["scores"], json!([0, 3]));
    assert_eq!(json(["analyze", &file, "--tile", "V", "--playouts", "1", "--json"])["tile"], "V");
    assert!(succeeds(["render", &file]).contains("Bob"));
}
