//! Games that begin from a position, typed boards, and players who leave.

use carcassonne::{Ending, Neutral, Player, ScoreKind, TileKind};
use carcassonne_record::{Reader, WarningKind};

use crate::{assert_says, lines, read, refusal, warned};

const LINE: &str = "cc1.official_2.0_0_D0U1.f1r0.t1.hB";
const CASE: &str = include_str!("../cases/positions/board-without-order.txt");

#[test]
fn a_positions_line_is_read_as_a_file_and_as_an_argument() {
    let record = Reader::from_argument(LINE).unwrap().only().unwrap();
    assert_eq!(record.game.state().to_string(), LINE);
    assert_eq!(read(format!("{LINE}\n")), record);
    assert_eq!(read(serde_json::to_string(record.game.state()).unwrap()), record);
    assert_eq!(
        Reader::new(format!("{LINE}\n").repeat(3).as_bytes()).map(Result::unwrap).count(),
        3
    );
    let error = Reader::from_argument("cc1.official_2.0_0_D0Z0").unwrap().only().unwrap_err();
    assert_eq!(error.code(), "position");
    assert_says(error, "the position: line 1, column 1: tile 2: this game has no tile called Z");
}

#[test]
fn turns_go_on_from_a_position() {
    let record =
        read(format!("players: Ann, Bob\nposition: {LINE}\n2. B 0,1 0 monastery\n3. V 2,0 0\nend"));
    assert_eq!((record.game.scores(), record.warnings()), (&[3, 3][..], &[][..]));
    assert_says(refusal(format!("{LINE}\nV 2,0 0")), "the deal brings B, not V");
    assert_says(refusal(format!("rules: basic\n{LINE}")), "other rules");
    assert_says(refusal(format!("players: 3\n{LINE}")), "has 2 players, not 3");
}

#[test]
fn the_side_of_a_claim_that_ends_the_positions_turn_is_no_tile() {
    let opening = read("players: 3\nE 0,-1 180 ?").game.to_string();
    for rest in ["leave 1", "= 4 0 0"] {
        assert_eq!(
            read(format!("position: {opening}\n... city:S {rest}")).game.scores(),
            [4, 0, 0]
        );
    }
}

#[test]
fn a_board_without_order_needs_its_mark() {
    assert_says(refusal(CASE), "put a line `board` above them");
    let record = read(format!("board\n{CASE}"));
    assert_eq!((record.game.scores(), record.game.ending()), (&[0, 6][..], Some(Ending::Early)));
    // The start tile, the knight's owner and the completed city are all guesses.
    assert_eq!(warned(&record), [1, 5, 5].map(|line| (WarningKind::GuessedMeaning, Some(line))));
}

#[test]
fn a_board_is_typed_with_its_owners_scores_and_tile_in_hand() {
    let board = "board\nplayers: Ann, Bob\nexpansions: dragon\nscores: 10 7\nto move: Bob\nhand: E\n\
                 left: U=2, V\nG 5,4 90 city:S Bob\nAnn: E 5,3 180 field:NNW\nE 5,3 180 city:S 0\n\
                 PD01 6,3 0\ndragon: 6,3\nfairy: 5,4 city:S\n";
    let record = read(board);
    let game = &record.game;
    assert_eq!((game.tiles().len(), game.pieces().len(), game.tiles_left()), (3, 3, 3));
    assert_eq!((game.hand(), game.to_act()), (Some(TileKind::E), Some(Player::new(1))));
    assert_eq!((game.neutral(Neutral::Dragon), record.warnings()), (Some((6, 3).into()), &[][..]));

    let played = read(format!("{board}moves:\nE 5,5 0"));
    assert_eq!(
        (lines(&played.game), played.game.scores()),
        (vec!["E 5,5 0".into()], &[16, 16][..])
    );
    let sheet = played.score_sheet();
    assert_eq!((sheet.rows()[1].kind, sheet.rows()[1].points), (ScoreKind::Carried, 7));
    assert_says(sheet, "before the position");

    let sheet = read("board\nplayer,tile,y,x,rotation,follower\nAnn,G,4,5,90,city:S\n,E,3,5,180,");
    assert_eq!(sheet.game.projected_scores(), [2, 0]);
}

#[test]
fn the_numbers_of_a_board_may_come_with_names() {
    let board = |line| format!("board\nplayers: Ann, Bob Jr\nexpansions: traders\n{line}\nD 0,0 0");
    for (named, plain) in [
        ("scores: Bob Jr 7, Ann 10", "scores: 10 7"),
        ("Punkte: ann: 10 - bob jr: 7", "scores: 10 7"),
        ("wine: Bob Jr 1, Ann 2", "wine: 2 1"),
    ] {
        let record = read(board(named));
        assert_eq!((&record, record.warnings()), (&read(board(plain)), &[][..]));
    }
    assert_says(refusal(board("scores: Ann 10, Cy 7")), "line 4, column 17");
    for faulty in ["scores: Ann 10, Ann 7", "scores: Ann 7", "scores: ten seven"] {
        assert_says(refusal(board(faulty)), "one number for each player");
    }
    assert_eq!(read(board("points: city=3")).game.rules().options().points.city, 3);
}

#[test]
fn an_impossible_board_is_refused_at_its_line() {
    for (tiles, says) in [
        ("C 5,5 0\nB 5,6 0", "line 3: tile 2:"),
        ("B 5,5 0\nB 7,7 0", "line 3: tile 2: (7, 7) shares no side"),
        ("scores: 0 0\nE 5,5 0 city:N 0\nE 5,4 180", "line 3: figure 1 stands on a completed"),
        ("B 5,5 0 monastery 2", "line 2, column 1: the game has no player 2"),
        ("B 5,5 0 recall", "a line of a board is"),
    ] {
        assert_says(refusal(format!("board\n{tiles}")), says);
    }
}

#[test]
fn a_player_leaves_and_the_others_play_on() {
    let game = |line: &str| {
        read(format!(
            "players: Ann, Bob, Cy\nE 0,-1 180 city:S\nB 0,1 0\nU 1,0 90\n{line}\nU 2,0 90 road:E\nend"
        ))
    };
    let record = game("Ann leaves");
    assert_eq!(lines(&record.game)[3], "U leave 0 2,0 90 road:E");
    assert_eq!(game("left: 0"), record);
    assert_says(record.score_sheet(), "Ann left. The game was ended after 4 turns. Winner: Bob");
}

#[test]
fn the_header_sets_the_rule_for_ties_and_the_points() {
    let record = read("tie: later player\npoints: city=3, unfinished road 0\nU 1,0 90 road:E\nend");
    assert_says(record.score_sheet(), "Winner: player 1, with 0, by the rule for ties.");
    assert_eq!(read("points: city 3\nE 0,-1 180 city:S").game.scores(), [6, 0]);
    assert_says(refusal("points: castle=3"), "among city, shield, road");
}
