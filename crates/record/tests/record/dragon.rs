//! The Princess & the Dragon in the notation, the reference format and on the score sheet.

use carcassonne::{Neutral, Phase, ScoreKind};
use serde_json::{Value, json};

use crate::{assert_says, lines, read, refusal};

/// Ann's robber gets the fairy, and the dragon eats Bob's monk.
const GAME: &str = "expansions: dragon\nU 1,0 90 road:E\nB 0,1 0 monastery\n\
                    PD01 1,1 0 fairy 1,0 road:E\nPD04 0,-1 180 dragon W dragon N dragon N\n\
                    PD02 2,0 0 portal 0,1 monastery\n";

#[test]
fn the_dragons_steps_may_be_run_together() {
    let game = read(GAME).game;
    assert_eq!(game.neutral(Neutral::Dragon), Some((0, -1).into()));
    assert_eq!(lines(&game)[3], "PD04 0,-1 180 dragon W dragon N dragon N");
    for steps in
        ["dragon W N N", "Dragon: west, north, north", "dragon WNN", "- dragon W N N = 0 0"]
    {
        let text = GAME.replace("dragon W dragon N dragon N", steps);
        assert_eq!(read(text).game, game, "{steps}");
    }
}

#[test]
fn a_wrong_walk_is_refused_at_its_step() {
    let walk = |steps: &str| refusal(GAME.replace("dragon W dragon N dragon N", steps));
    assert_says(walk("dragon N"), "line 5, column 22, turn 4: the dragon cannot enter (1, 0)");
    assert_says(walk("dragon N"), "the choices are dragon W");
    assert_says(walk("dragon W"), "only the last turn can be unfinished: the dragon has up to 5");
    assert_says(walk("dragon W N N S"), "the turn was over before this");
    let last = read(&GAME[..GAME.find(" dragon N").unwrap()]);
    assert_eq!(last.game.phase(), Phase::Dragon);
}

#[test]
fn the_fairys_point_belongs_to_the_turn_that_it_starts() {
    let record = read(format!("{GAME}end"));
    let rows = record.score_sheet().rows().into_iter().filter(|row| row.kind == ScoreKind::Fairy);
    let rows: Vec<_> = rows.map(|row| (row.turn, row.points, row.x)).collect();
    assert_eq!(rows, [(Some(5), 1, Some(1)), (None, 3, Some(1))]);
    assert_says(record.to_notation(), "portal 0,1 monastery = 1 0");
}

fn trace(text: &str) -> Value {
    serde_json::from_str(&read(text).to_reference()).unwrap()
}

#[test]
fn a_trace_has_the_steps_and_the_board() {
    let turns = &trace(GAME)["turns"];
    let step = json!({"do": "dragon", "x": 0, "y": 1, "player": 1, "options": 1});
    assert_eq!((&turns[3]["steps"][0], &turns[3]["steps"][1]["player"]), (&step, &json!(0)));
    assert_eq!(turns[3]["scores"], json!([0, 0]), "without the next turn's fairy point");
    let board =
        ["0,-1 dragon", "0,1 cloister follower 0", "1,0 fairy", "1,0 road:E follower 0 fairy"];
    assert_eq!(turns[4]["board"], json!(board));
    assert!(turns[4].get("moves").is_none());
}

#[test]
fn each_expected_value_of_a_step_is_checked() {
    for (pointer, wrong, says) in [
        ("/turns/2/choices", json!(9), "turn 3: the file gives choices 9"),
        ("/turns/2/steps/0/figure", json!("big"), "step 1 the figure big"),
        ("/turns/3/steps/1/player", json!(1), "step 2 the player 1"),
        ("/turns/3/steps/2/options", json!(4), "step 3 the options 4"),
        ("/turns/3/steps/2/x", json!(5), "the dragon cannot step to (5, -1)"),
        ("/turns/3/steps/2/do", json!("mage"), "the step \"mage\", which this engine does not"),
        ("/turns/4/board/0", json!("0,0 dragon"), "board with \"0,0 dragon\""),
    ] {
        let mut game = trace(GAME);
        *game.pointer_mut(pointer).unwrap() = wrong;
        assert_says(refusal(game), says);
    }
}
