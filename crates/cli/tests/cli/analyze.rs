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

/// A game of five turns, with two tiles unseen at the third.
fn endgame(folder: &tempfile::TempDir) -> String {
    let file = folder.path().join("end.json").to_str().unwrap().to_owned();
    let demo = "demo --bot random --seed 2 --rules official --deck E=2,N=1,V=1,B=1 --save";
    succeeds(demo.split(' ').chain([&*file]));
    file
}

#[test]
fn the_solver_the_analysis_and_the_review_give_one_answer() {
    let folder = tempfile::tempdir().unwrap();
    let file = endgame(&folder);
    let [solved, analyzed] =
        ["solve", "analyze"].map(|it| json([it, &file, "--turn", "3", "--json"]));
    let reviewed = &json(["analyze", &file, "--json"])["turns"][2]["best"];
    assert!(solved["complete"] == true && analyzed["exact"] == true && reviewed["exact"] == true);
    let chance = solved["win_chance"]["lower"].as_f64().unwrap();
    for other in
        [&analyzed["chances"][0], &analyzed["moves"][0]["win_chance"], &reviewed["win_chance"]]
    {
        assert!((other.as_f64().unwrap() - chance).abs() < 1e-6, "{other} against {chance}");
    }
    assert_eq!(analyzed["moves"][0]["line"].as_array().unwrap().len(), 3);
    assert!(succeeds(["analyze", &file, "--turn", "3"]).contains("(exact)"));
}

#[test]
fn the_solver_says_what_it_could_not_do() {
    let folder = tempfile::tempdir().unwrap();
    let text = succeeds(["solve", &endgame(&folder), "--turn", "1", "--playouts", "1"]);
    assert!(text.contains("only bounds") && text.contains("% to "), "{text}");
    assert!(fails(1, ["solve", &saved(&folder)]).contains("69 tiles are unseen"));
}

#[test]
fn every_game_of_a_file_is_reviewed_alike_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    let (file, both) = (saved(&folder), folder.path().join("both.jsonl"));
    let both = both.to_str().unwrap();
    succeeds(["convert", &file, &file, "-o", both]);
    let review = |more: &[&str]| succeeds([&["analyze", both, "--playouts", "20"], more].concat());
    let lines = review(&["--every-game", "--json", "--threads", "3"]);
    let second = review(&["--game", "2", "--review", "--json", "--threads", "1"]);
    assert_eq!(lines.lines().nth(1), Some(second.trim_end()));
    let second: serde_json::Value = serde_json::from_str(&second).unwrap();
    assert!(
        second["players"][0]["accuracy"].as_f64().unwrap() < 0.6
            && second["players"][0]["luck"].is_f64()
    );
    let text = review(&["--every-game"]);
    assert!(text.matches("<Bo>").count() == 3 && !text.contains('\u{1b}'), "{text}");
}

#[test]
fn the_dragons_steps_get_advice() {
    let options = carcassonne::Options::default().expansions([carcassonne::Expansion::Dragon]);
    let mut game = Game::new(options.build().unwrap(), 1);
    while game.phase() != carcassonne::Phase::Dragon {
        game.play(game.default_action().unwrap()).unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.json");
    Record::new(game).save(&file).unwrap();
    let text = succeeds(["analyze", file.to_str().unwrap(), "--playouts", "5"]);
    assert!(text.contains("to move the dragon") && text.contains("\ndragon "), "{text}");
}

#[test]
fn the_best_moves_are_drawn_on_the_board() {
    let folder = tempfile::tempdir().unwrap();
    let (file, picture) = (saved(&folder), folder.path().join("advice.svg"));
    let flags = ["--turn", "1", "--playouts", "5", "--top", "2", "--picture"];
    succeeds(["analyze", &file].into_iter().chain(flags).chain(picture.to_str()));
    assert_eq!(std::fs::read_to_string(picture).unwrap().matches(", wins ").count(), 2);
}
