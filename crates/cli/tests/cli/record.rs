//! `replay`, `score` and `convert`.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::process::Stdio;

use carcassonne_testkit::conformance;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{command, fails, json, succeeds};

const TYPED: &str = "players: Ann, =Bob\nE 0,-1 180 city:S = 4 0\nU 1,0 90 field:NNW\n";

/// The keys of a turn that the engine computes.
const COMPUTED: [&str; 10] = [
    "placements",
    "moves",
    "scores",
    "supply",
    "player",
    "second",
    "figures",
    "goods",
    "choices",
    "board",
];

fn file(folder: &TempDir, name: &str, contents: impl AsRef<[u8]>) -> String {
    let path = folder.path().join(name);
    fs::write(&path, contents).unwrap();
    path.to_str().unwrap().to_owned()
}

fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The games of a file, and their traces from a copy with every expected value removed.
pub fn traced(path: &Path) -> Vec<(Value, Value)> {
    let (bytes, mut text) = (fs::read(path).unwrap(), String::new());
    if flate2::read::MultiGzDecoder::new(&bytes[..]).read_to_string(&mut text).is_err() {
        text = String::from_utf8(bytes).unwrap();
    }
    let games = objects(&text);
    let bare = games.iter().cloned().map(|mut game| {
        game.as_object_mut().unwrap().retain(|key, _| !key.starts_with("final"));
        for turn in game["turns"].as_array_mut().unwrap() {
            turn.as_object_mut().unwrap().retain(|key, _| !COMPUTED.contains(&key.as_str()));
            for step in turn.get_mut("steps").and_then(Value::as_array_mut).into_iter().flatten() {
                step.as_object_mut().unwrap().retain(|key, _| key != "player" && key != "options");
            }
        }
        format!("{game}\n")
    });
    let folder = TempDir::new().unwrap();
    let bare = file(&folder, "bare.jsonl", bare.collect::<String>());
    let traces = objects(&succeeds(["replay", &bare, "--trace"]));
    assert!(!games.is_empty() && traces.len() == games.len());
    games.into_iter().zip(traces).collect()
}

macro_rules! reference_games {
    ($($test:ident: $name:literal,)+) => {$(
        #[test]
        fn $test() {
            let path = conformance(concat!($name, ".jsonl.gz"));
            for (game, trace) in traced(&path) {
                for (turn, index) in game["turns"].as_array().unwrap().iter().zip(0..) {
                    assert_eq!(trace["turns"][index], *turn, "{}", game["id"]);
                }
                assert_eq!(trace, game);
            }
        }
    )+};
}

reference_games! {
    the_official_games_agree: "official",
    the_basic_games_agree: "basic",
    the_games_with_small_decks_agree: "small",
    the_games_with_inns_agree: "inns",
    the_games_with_the_river_agree: "river",
    the_games_with_traders_agree: "traders",
    the_games_with_the_abbot_agree: "abbot",
    the_games_with_mixed_expansions_agree: "mixed",
    the_games_with_the_dragon_agree: "dragon",
}

#[test]
fn a_gzipped_file_is_checked_as_it_is() {
    let path = conformance("small.jsonl.gz");
    assert!(succeeds([Path::new("replay"), Path::new("-q"), &path]).starts_with("200 games"));
}

#[test]
fn a_mismatch_fails_the_check_but_not_the_trace() {
    let folder = TempDir::new().unwrap();
    let wrong = file(&folder, "wrong.txt", TYPED.replace("= 4 0", "= 2 0"));
    let message = fails(1, ["replay", &wrong]);
    assert!(message.contains("line 2, turn 1: the file gives scores 2-0"), "{message}");
    let trace = json(["replay", &wrong, "--trace"]);
    assert_eq!((&trace["turns"][0]["scores"], trace.get("final")), (&json!([4, 0]), None));

    let output = command(["score", &wrong]).output().unwrap();
    assert!(output.status.code() == Some(1) && !output.stdout.is_empty());
    assert!(fails(1, ["convert", &wrong]).contains("--lenient"));
    assert_eq!(json(["convert", &wrong, "--lenient"])["scores"], json!([4, 0]));
}

#[test]
fn replay_goes_on_after_a_bad_game_and_counts_the_failures() {
    let folder = TempDir::new().unwrap();
    let games = file(&folder, "games.txt", format!("U 9,9 0\nnotation: 1\n{TYPED}"));
    let output = command(["replay", &games, "missing.json", "--json"]).output().unwrap();
    let reports = objects(&String::from_utf8(output.stdout).unwrap());
    assert_eq!(
        reports.iter().map(|report| &report["ok"]).collect::<Vec<_>>(),
        [false, true, false]
    );
    assert!(String::from_utf8(output.stderr).unwrap().ends_with("2 of 3 games failed\n"));
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn standard_input_is_read_and_a_closed_pipe_is_no_error() {
    for name in ["replay", "score", "convert"] {
        let mut run = command([name, "-"]);
        let mut child = run
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(TYPED.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{name}: {output:?}");
    }
}

#[test]
fn score_prints_a_table_json_or_csv() {
    let folder = TempDir::new().unwrap();
    let game = file(&folder, "game.txt", TYPED);
    assert!(succeeds(["score", &game]).contains("If it ended now"));
    let sheet = json(["score", &game, "--end", "--json"]);
    assert_eq!((&sheet["scores"], &sheet["winners"]), (&json!([4, 3]), &json!([0])));
    assert_eq!(sheet["entries"][1]["cities"].as_array().unwrap().len(), 1);
    let csv = succeeds(["score", &game, "--end", "--csv"]);
    assert!(csv.starts_with("game,turn,player,name,") && csv.contains("\n1,,1,'=Bob,field,final,"));
    assert!(fails(1, ["score", &game, "--game", "2"]).contains("there is no game 2"));
}

#[test]
fn convert_goes_through_every_format_and_writes_whole_files_only() {
    let folder = TempDir::new().unwrap();
    let first = file(&folder, "first.txt", TYPED);
    let mut from = first.clone();
    for name in ["game.json", "games.jsonl.gz", "game.txt"] {
        let to = file(&folder, name, "");
        succeeds(["convert", &from, "-o", &to]);
        from = to;
    }
    assert_eq!(json(["convert", &from]), json(["convert", &first]));
    let (before, bad) = (fs::read(&from).unwrap(), file(&folder, "bad.txt", "U 9,9 0"));
    fails(1, ["convert", &first, &bad, "-o", &from]);
    assert_eq!(fs::read(&from).unwrap(), before);
    assert!(fails(1, ["convert", &first, "new.json"]).contains("--output"));
}

#[test]
fn convert_can_leave_out_the_hidden_deck() {
    let folder = TempDir::new().unwrap();
    let game = file(&folder, "game.txt", "seed: 5");
    assert_eq!(json(["convert", &game])["seed"], "5");
    assert_eq!(json(["convert", &game, "--without-hidden-tiles"]).get("seed"), None);
}

#[test]
fn a_file_of_tiles_may_be_saved_as_utf_16() {
    let folder = TempDir::new().unwrap();
    let text = "\u{feff}keep: city N E S W\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    let tiles = file(&folder, "own.tiles", text.collect::<Vec<_>>());
    let report = json(["simulate", "--games", "1", "--tiles", &tiles, "--deck", "keep", "--json"]);
    assert_eq!(report["games"], 1);
}

#[test]
fn a_link_can_stand_in_place_of_a_file() {
    let link = "https://www.carcassonnelab.com/#/0/0/Fa/12b1?players=Ann,Bob";
    for name in ["score", "replay"] {
        assert_eq!(json([name, link, "--json"])["scores"], json!([4, 0]));
    }
    assert_eq!(succeeds(["convert", link, link]).lines().count(), 2);
    assert!(succeeds(["render", link]).contains("Ann"));
    assert_eq!(json(["analyze", link, "--playouts", "1", "--json"])["turn"], 2);
}

#[test]
fn every_command_shows_the_lines_that_were_passed_over() {
    let folder = TempDir::new().unwrap();
    let game = file(&folder, "game.txt", "players: Ann, Bob\nwether: fine\nE 0,-1 180 city:S\n");
    for args in [
        "score",
        "replay",
        "replay --trace",
        "convert",
        "position",
        "render",
        "analyze --playouts 1",
    ] {
        let output = command(args.split(' ').chain([&*game])).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.success() && message.contains("game.txt: line 2: "),
            "{args}: {message}"
        );
    }
    assert_eq!(json(["score", &game, "--json"])["warnings"][0]["line"], 2);
}
