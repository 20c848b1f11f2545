//! `analyze`.

use carcassonne::{Game, Rules};
use carcassonne_record::Record;

use crate::{fails, json, succeeds};

/// A file with a game in which the first move closes a city and forgets the follower.
fn saved(folder: &tempfile::TempDir) -> String {
    let turns = ["E 0,-1 180", "U 1,0 90 road:E"];
    let game =
        Game::from_turns(Rules::official(2).unwrap(), Default::default(), turns, None).unwrap();
    let path = folder.path().join("game.json");
    Record::new(game).with_names(["Ann\u{1b}[31m", "<Bo>"]).save(&path).unwrap();
    path.to_str().unwrap().to_owned()
}

#[test]
fn a_position_gets_its_best_moves_prospects_and_gaps() {
    let folder = tempfile::tempdir().unwrap();
    let file = saved(&folder);
    let first = json(["analyze", &file, "--turn", "1", "--playouts", "50", "--json"]);
    assert_eq!(
        (&first["tile"], &first["moves"][0]["move"]),
        (&"E".into(), &"0,-1 180 city:S".into())
    );
    assert_eq!(first["gaps"].as_array().unwrap().len(), 4);
    let now = succeeds(["analyze", &file, "--tile", "w", "--playouts", "50"]);
    assert!(
        now.contains("Turn 3") && now.contains("to place W") && now.contains("road:E at (1, 0)"),
        "{now}"
    );
    assert!(!now.contains('\u{1b}'));
}

#[test]
fn a_review_lists_the_costliest_move_and_plots_the_chances() {
    let folder = tempfile::tempdir().unwrap();
    let plot = folder.path().join("chances.svg");
    let text = succeeds([
        "analyze",
        &saved(&folder),
        "--playouts",
        "50",
        "--plot",
        plot.to_str().unwrap(),
    ]);
    assert!(text.lines().nth(2).unwrap().contains("0,-1 180 city:S"), "{text}");
    assert!(std::fs::read_to_string(plot).unwrap().contains("&lt;Bo"));
}

#[test]
fn a_turn_or_tile_that_the_game_lacks_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let file = saved(&folder);
    assert!(fails(1, ["analyze", &file, "--turn", "9"]).contains("at most 3"));
    assert!(fails(1, ["analyze", &file, "--turn", "1", "--tile", "U"]).contains("in hand is E"));
    assert!(fails(1, ["analyze", &file, "--tile", "C"]).contains("fits nowhere"));
}

#[test]
fn a_game_that_people_played_is_reviewed_to_its_result() {
    let Some(path) = carcassonne_testkit::shared("real/human.jsonl") else { return };
    let review =
        json(["analyze", path.to_str().unwrap(), "--game", "2", "--playouts", "20", "--json"]);
    let turns = review["turns"].as_array().unwrap();
    assert_eq!((turns.len(), &turns[70]["chances"]), (71, &serde_json::json!([0.0, 1.0])));
}
