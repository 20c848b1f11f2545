//! Games as people type them.

use carcassonne::{Ending, Phase, Player};
use carcassonne_record::RecordErrorKind;

use crate::{assert_says, lines, read, refusal};

const PLAIN: &str = "E 0,-1 180 city:S\nC discard\nU 1,0 90 road:E\nB 0,1 0 monastery\n";

#[test]
fn the_example_in_the_manual_is_read() {
    let manual = include_str!("../../../../docs/formats.md");
    let example = manual.split("```text sunday.txt\n").nth(1).unwrap().split("```").next().unwrap();
    let record = read(example);
    assert_eq!((record.game.scores(), &*record.names[1]), (&[10, 3][..], "Bob"));
}

#[test]
fn sloppy_typing_gives_the_same_game() {
    for text in [
        "e 0,-1 180 CITY:s\nc DISCARD\nu 1,0 90 Road:east\nb 0,1 0 cloister",
        "1.E (0, −1) 180° city S\r2) C discarded\r2: U (1, 0) R90 road: E\rturn 3 B 0 1 0 monastery",
        "E\t0\t–1\t180\tcity:S\t4\t0\n\n\nC\tdiscard\nU;1;0;90;road:E;;\n;;;\nB,0,1,0,monastery,4-0",
        "A 2 player game on 25.12.2026\n===\nturn,tile,x,y,rotation,follower\n1,E,0,-1,180,city:S\n\
         2,C,discard\n2.0,U,\"1.0,0.0\",90.0,road:E\n3,B,0,1,0,monastery # the abbey",
        "Ｅ　０，－１　１８０　ｃｉｔｙ：Ｓ\nC discard\nU 1,0 90 meeple road:E\nB 0,1 0 monastery [4:0]",
        "Players: Ann Lee and Бob\nAnn Lee: E 0,-1 180 city:S\nC discard\nбob U 1,0 90 road:E\n\
         B 0,1 0 monastery",
        "Final: the big one\nnotation: 1\n| 1 | E | 0,-1 | 180 | city:S |\n|---|\nC discard // x\n\
         U 1,0 90 road:E\nB 0,1 0 monastery",
    ] {
        assert_eq!(read(text).game, read(PLAIN).game, "{text}");
    }
}

#[test]
fn a_header_is_read_with_any_separator() {
    for header in [
        "players: Ann, 太郎\nTiny City: yes",
        "players;Ann;太郎;;\ntiny_city;true;;",
        "PLAYERS = Ann vs 太郎\ntiny-city on",
        "\"players: Ann, 太郎\",,\ntiny-city:,1",
        "players：Ann、太郎\nTINY-CITY\tYES",
        "players 2\nnames Ann, \"太郎\" # us\ntiny-city: yes",
    ] {
        let record = read(format!("{header}\n{PLAIN}"));
        assert_eq!(record.names, ["Ann", "太郎"], "{header}");
        assert_eq!(record.game.scores(), [2, 0], "{header}");
    }
}

#[test]
fn a_title_and_remarks_are_kept() {
    let record = read(format!("Sunday game: round 2\nDate: 1 May\nweather: wet\n{PLAIN}"));
    let meta =
        serde_json::json!({"title": "Sunday game: round 2", "date": "1 May", "weather": "wet"});
    assert_eq!(serde_json::json!(record.meta), meta);
}

#[test]
fn a_game_ends_as_its_last_lines_say() {
    let ending = |last: &str| read(format!("players: Ann, Bob\n{PLAIN}{last}")).game.ending();
    let conceded = |seat| Some(Ending::Conceded(Player::new(seat)));
    assert_eq!(ending(""), None);
    assert_eq!(["END", "ended: early", "Final score: 7-2"].map(ending), [Some(Ending::Early); 3]);
    assert_eq!(["conceded: ann", "Ann concedes", "concede player 0"].map(ending), [conceded(0); 3]);
    assert_eq!(ending("concede"), conceded(1), "the player whose turn it is");
}

#[test]
fn the_last_turn_may_be_unfinished() {
    assert_eq!(read(format!("{PLAIN}V")).game.phase(), Phase::Place);
    assert_eq!(read(format!("{PLAIN}V 2,0 0 ?")).game.phase(), Phase::Claim);
    assert_says(refusal(format!("V\n{PLAIN}")), "line 1, column 1, turn 1: only the last turn");
}

#[test]
fn a_finished_game_needs_no_line_for_a_discard() {
    let game = crate::game_with_a_discard();
    let typed: Vec<_> = lines(&game).into_iter().filter(|line| !line.contains("discard")).collect();
    let record = read(typed.join("\n") + "\nend");
    assert_eq!((record.game.ending(), record.game.scores()), (game.ending(), game.scores()));
}

#[test]
fn an_error_gives_the_place_the_rule_and_the_alternatives() {
    for (text, place, says) in [
        ("B 0,1 0\nV 1,0 180", (2, 3), "V fits at 1,0 turned 0 or 90"),
        ("# far\n\n  C 5,5 0", (3, 5), "no side with a tile on the table; C fits at (0, -1)"),
        ("E 0,-1 180 road:N", (1, 12), "the choices are pass, city:S and field:NNW"),
        ("U 1,0 90 road:E\nU 2,0 90 road:E", (2, 10), "held by the follower at (1, 0)"),
        ("E 0,-1 180\nC 0,-2 0", (2, 3), "C fits nowhere, so it has to be discarded"),
        ("E discard", (1, 3), "only a tile that fits nowhere is discarded"),
        ("X 1,0 0\nX 2,0 0", (2, 1), "no X is left"),
        ("IC15 1,0 0", (1, 1), "its expansion is not among the rules"),
        ("Z 1,0 0", (1, 1), "no tile called Z"),
        ("E 0,-l 180", (1, 3), "\"0,-l\" is not a cell"),
        ("E 0,-1 45", (1, 8), "is not a rotation"),
        ("E 0,-1", (1, 3), "is not a placement"),
        ("E 0,-1 180 city:Q", (1, 12), "is not a spot"),
        ("E 0,-1 180 city:S 4", (1, 19), "the scores of the 2 players"),
        ("1. E 0,-1 180\n2. B 0,1 0\n1. U 1,0 90", (3, 1), "turn 1 comes after turn 2"),
        ("1. E 0,-1 180\n3. U 1,0 90", (2, 1), "a turn is missing"),
        ("My game\n{\"turns\": []}", (2, 1), "JSON cannot follow"),
        ("E 0,-1 180\nend\nU 1,0 90", (3, 1), "the game has ended"),
        ("E 0,-1 180\nrules: basic", (2, 1), "belongs before the first turn"),
        ("folowers: 5\nE 0,-1 180", (1, 1), "is it `followers`?"),
        ("expansions: inns, mage", (1, 13), "\"mage\", which this engine does not play"),
        ("seed: 1\nX 1,0 0", (2, 1), "the deal brings"),
    ] {
        let error = refusal(text);
        assert_says(&error, says);
        assert_eq!(error.line().zip(error.column()), Some(place), "{error}");
    }
}

#[test]
fn a_wrong_score_or_player_is_pointed_out() {
    let error = refusal("E 0,-1 180 city:S = 4 0\nU 1,0 90 = 4 1");
    assert!(matches!(error.kind(), RecordErrorKind::Mismatch { .. }));
    assert_says(error, "line 2, turn 2: the file gives scores 4-1, but the moves give 4-0");
    assert_says(refusal(format!("{PLAIN}final: 7 3")), "line 5: the file gives final 7-3");
    let error = refusal("players: Ann, Bob\nAnn E 0,-1 180\nAnn B 0,1 0");
    assert_says(error, "player 0, but the moves give 1 (seats count from 0): is a turn missing?");
}
