//! Games that people played.

use std::path::Path;

use carcassonne_testkit::real;

use crate::record::traced;
use crate::{json, succeeds};

#[test]
#[ignore = "needs the real games"]
fn the_games_that_people_played_arrive_at_their_recorded_scores() {
    let path = real("human.jsonl");
    for (game, trace) in traced(&path) {
        assert!(game.get("final").is_none_or(|scores| *scores == trace["final"]));
        for (turn, ours) in game["turns"].as_array().unwrap().iter().zip(0..) {
            for (key, value) in
                turn.as_object().unwrap().iter().filter(|(key, _)| *key != "offered")
            {
                assert_eq!(*value, trace["turns"][ours][key], "{} {turn}", game["id"]);
            }
        }
    }
    assert!(succeeds([Path::new("replay"), &path]).contains("8 games replayed"));
}

#[test]
#[ignore = "needs the real games"]
fn a_game_that_people_played_is_reviewed_to_its_result() {
    let path = real("human.jsonl");
    let review =
        json(["analyze", path.to_str().unwrap(), "--game", "2", "--playouts", "20", "--json"]);
    let turns = review["turns"].as_array().unwrap();
    assert_eq!((turns.len(), &turns[70]["chances"]), (71, &serde_json::json!([0.0, 1.0])));
}
