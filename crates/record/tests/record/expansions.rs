//! The later expansions in the notation, in sheets and boards, and on the score sheet.

use carcassonne::{Action, Edition, Expansion, Game, Options, Phase, Player, Preset, ScoreKind};
use carcassonne_record::{Reader, Record, WarningKind};
use carcassonne_testkit::assert_round_trips;

use crate::{assert_says, lines, played, read, refusal, warned};

const NAMES: [&str; 3] = ["Ann", "Bob", "Cy"];

/// A whole game with every expansion, which has no seed to draw by.
fn whole(seed: u64) -> Record {
    let rules = Options::new(Preset::Official, 3).expansions(Expansion::ALL.to_vec());
    let game = played(Game::new(rules.build().unwrap(), seed), usize::MAX, seed);
    Record::new(game.without_hidden_tiles()).with_names(NAMES)
}

/// An action as someone might type it.
fn typed(action: Action, previous: Option<Action>) -> String {
    let text = action.to_string();
    let named = |player: Player| format!("{} {}", &text[..text.len() - 2], NAMES[player.index()]);
    if let Action::Capture { player, .. } | Action::Ransom { from: player, .. } = action {
        named(player)
    } else if let (Action::Reveal(tile), Some(Action::Reveal(_))) = (action, previous) {
        tile.to_string()
    } else if action == Action::Decline(Phase::Bid) {
        "pass".into()
    } else {
        text.replace("-flock", " flock").replace("road:", "Road ").replace("wagon", "Wagon")
    }
}

#[test]
fn every_decision_is_read_as_people_type_it() {
    let mut phases = Vec::new();
    for record in (0..3).map(whole) {
        let mut text = format!("Players: {}\nwith {}\n", NAMES.join(", "), all_boxes());
        for turn in record.game.written_turns() {
            text +=
                &format!("{}{}", turn.tile.unwrap(), if turn.discarded { " discard" } else { "" });
            let mut previous = None;
            for action in turn.actions() {
                text += &format!(", {}", typed(action, previous.replace(action)));
                phases.push(action.phase());
            }
            text += "\n";
        }
        let loaded = read(text);
        assert_eq!((lines(&loaded.game), warned(&loaded)), (lines(&record.game), vec![]));
        assert_eq!(loaded.game.signed_scores(), record.game.signed_scores());
    }
    let unseen =
        Phase::ALL.iter().filter(|phase| !phases.contains(phase)).map(|phase| phase.name());
    assert_eq!(unseen.collect::<Vec<_>>(), ["draw", "over", "abbey", "exchange"]);
}

fn all_boxes() -> &'static str {
    "Inns & Cathedrals, Traders & Builders, the River, the Abbot, The Princess & the Dragon, \
     King & Robber, the Cult, River II, The Tower, Abbey & Mayor, Hills & Sheep, Under the Big Top, \
     the Count of Carcassonne, Bridges, Castles & Bazaars"
}

const TOWER: &str = "players: Ann, Bob\nexpansions: tower, bridges, sheep\nU 1,0 90 road:E\n\
    TO02 1,1 0 floor 1,1 capture 1,0 road:E 0\nB 0,1 0 shepherd field:NNW sheep 3\n\
    U 2,0 90\nE 0,-1 180 city:S no castle\nU 3,0 90\nE ransom follower 1 3,1 180 bridge 3,1 EW road:E\n";

#[test]
fn the_new_tiles_cell_goes_without_saying_and_a_ransom_or_a_bridge_may_come_late() {
    let game = read(TOWER).game;
    assert_eq!(game.scores(), [1, 3]);
    for (clean, loose) in [
        ("floor 1,1", "floor"),
        ("road:E 0", "thief E of Ann"),
        (" no castle", ""),
        (
            "ransom follower 1 3,1 180 bridge 3,1 EW road:E",
            "3,1 180 road:E, bridge EW, ransom from Bob",
        ),
    ] {
        assert_eq!(read(TOWER.replace(clean, loose)).game, game, "{loose}");
    }
}

#[test]
fn a_sheet_has_a_column_for_each_keyword() {
    let sheet = "players: Ann, Bob\nexpansions: tower, bridges, sheep\n\
        tile;x;y;rotation;sheep;ransom;capture;follower;floor;bridge\n\
        U;1;0;90;;;;road:E;;\nTO02;1;1;0;;;1,0 road:E Ann;;yes;\nB;0;1;0;3;;;shepherd field:NNW;;\n\
        U;2;0;90;;;;;;\nE;0;-1;180;;;;city:S;;\nU;3;0;90;;;;;;\nE;3;1;180;;Bob;;road:E;;EW\n";
    assert_eq!(read(sheet).game, read(TOWER).game);
}

#[test]
fn what_is_missing_or_not_on_offer_is_named() {
    let with = |clean: &str, wrong: &str| refusal(TOWER.replace(clean, wrong));
    assert_says(with(" sheep 3", ""), "turn 3: only the last turn can be unfinished: expected ");
    assert_says(with("road:E 0", "road:E 1"), "line 4, column 22, turn 2: ");
    assert_says(with("road:E 0", "road:E 1"), "no capture and capture 1,0 road:E 0");
    assert_says(with("U 2,0", "U ransom follower 0 2,0"), "none is on offer");
    assert_says(with("road:E 0", "road:E Zed"), "Zed");
    let cut = &TOWER[..TOWER.find(" sheep 3").unwrap()];
    assert_says(refusal(format!("{cut}\nend")), "the game cannot be scored: expected ");
}

const BAZAAR: &str = "players: Ann, Bob\nexpansions: bridges\n\
    BB06 0,1 0 bazaar K U auction K bid 1 bid 4 sell = -4 4\n";

#[test]
fn scores_below_zero_keep_their_sign_everywhere() {
    let record = read(BAZAAR);
    assert_says(record.to_notation(), "= -4 4");
    assert_says(record.to_json(), r#""scores":[-4,4]"#);
    assert_says(refusal(BAZAAR.replace("-4", "4")), "scores 4-4, but the moves give -4 to 4");
    let dash = "E 0,-1 180 city:S = 4 - 0\nE 0,1 180\nE 0,2 0\nE 0,3 180\nE 0,4 0\nU 1,0 90 = 4 -0";
    assert_eq!(read(dash).game.scores(), [4, 0]);
    assert_eq!(read("U 1,0 90\nE 0,-1 180 city:S = 0 -4").game.scores(), [0, 4], "without bazaars");

    let sheet = record.score_sheet();
    let csv: Vec<_> = sheet.rows().iter().map(|row| row.to_csv()).collect();
    assert_eq!(csv[0], "1,0,Ann,paid,in-play,K at the bazaar,-4,-4,,,,,false");
    assert_eq!(csv[1], "1,1,Bob,received,in-play,K at the bazaar,4,4,,,,,false");
    assert_says(&sheet, "pays 4 to Bob: K at the bazaar");
    assert_eq!((&sheet.scores[..], &sheet.signed_scores[..]), (&[0, 4][..], &[-4, 4][..]));
    let later = read(record.game.to_string()).score_sheet().rows();
    assert_eq!((later[0].kind, later[0].signed_total), (ScoreKind::Paid, -4));
}

#[test]
fn the_rows_of_a_sheet_add_up_to_the_scores() {
    let record = whole(1);
    let (sheet, mut totals) = (record.score_sheet(), [0; 3]);
    for row in sheet.rows() {
        totals[row.player.index()] += row.signed_points();
        assert_eq!(totals[row.player.index()], i64::from(row.signed_total));
    }
    assert_eq!(record.game.signed_scores(), totals.map(|total| total as i32));
    assert!(sheet.payments.iter().any(|payment| payment.tile.is_none()), "a ransom");
    assert_round_trips(&sheet);
    assert_round_trips(&sheet.rows());
}

#[test]
fn the_header_takes_the_edition_and_leaves_everyday_words_alone() {
    for line in ["edition: second", "Edition: 2nd", "rules: official, second edition"] {
        assert_eq!(read(line).game.rules().options().edition, Edition::Second, "{line}");
    }
    for line in ["edition: big box", "count: 3", "king: Ann"] {
        let record = read(format!("players: 2\n{line}\nU 1,0 90"));
        assert_eq!(warned(&record), [(WarningKind::UnknownKey, Some(2))], "{line}");
    }
    assert_eq!(read("king: yes").game.rules().options().expansions, [Expansion::King]);
}

#[test]
fn a_board_has_buildings_titles_and_debts() {
    let board = "board\nplayers: Ann, Bob\nexpansions: bridges, king, tower, abbey\nscores: -2 5\n\
        robber: Bob\nD 0,0 0\nE 0,-1 180 castle city:S\nB 0,1 0 bridge EW road:E Ann\n\
        TO02 0,2 0 floor floor\nend";
    let game = read(board).game;
    assert_eq!((game.towers(), game.castles().len()), (vec![((0, 2).into(), 2)], 1));
    assert_eq!(game.signed_scores(), [-1, 5]);
    assert_eq!(game.holder(carcassonne::Title::Robber), Some(Player::new(1)));
}

/// These files must load for ever. Never edit them.
#[test]
fn the_frozen_files_with_every_expansion_still_load() {
    let texts: [&[u8]; 3] = [
        include_bytes!("../frozen/v2-expansions.jsonl"),
        include_bytes!("../frozen/v2-expansions.txt"),
        include_bytes!("../frozen/v2-expansions-reference.jsonl.gz"),
    ];
    for (text, has_seed) in texts.into_iter().zip([true, true, false]) {
        let records: Vec<_> = Reader::new(text).map(Result::unwrap).collect();
        assert!(records.iter().all(|record| record.warnings().is_empty()));
        let [whole, bidding] = &records[..] else { panic!("{records:?}") };
        assert_eq!(whole.game.signed_scores(), [82, 70, 90]);
        assert_eq!(bidding.game.phase(), Phase::Bid);
        assert_eq!(bidding.game.upcoming().is_empty(), !has_seed);
    }
}

#[test]
fn a_bridge_keeps_its_place_after_players_who_left_before_it() {
    let turn = "U 1,0 90 ? leave 2 leave 3 bridge 1,0 NS road:E";
    let record: Record = format!("players: 4\nexpansions: bridges\n{turn}").parse().unwrap();
    assert_eq!(record.game.written_turns()[0].to_string(), turn);
}

/// Six turns around the empty cell (1, 1), after which the first player is offered their abbey.
const HOLE: &str = "players: 4\nexpansions: abbey\nfirst-player: 2\n\
                    U 1,0 90\nB 0,1 0\nU 2,0 90\nB 2,1 0\nB 0,2 0\nB 1,2 0";

#[test]
fn the_scores_of_each_turn_stay_in_step_after_an_abbey_has_left_with_its_player() {
    let turns = "ABBEY leave 0\nU -1,0 90 = 0 0 0 0\nE 0,-1 180 city:S = 0 0 4 0";
    let record = read(format!("{HOLE}\n{turns}"));
    assert_says(record.to_notation(), "city:S          = 0 0 4 0");
}

#[test]
fn the_next_players_decisions_may_follow_an_abbey_that_has_left() {
    let turn = "ABBEY leave 0 no abbey leave 1";
    assert_eq!(read(format!("{HOLE}\n{turn}")).game.written_turns()[6].to_string(), turn);
}

#[test]
fn an_abbey_that_was_kept_before_the_last_tile_in_hand_is_told_once() {
    let record = read(format!("{HOLE}\nV leave 2\nended: early"));
    assert_eq!(read(record.to_reference()).game.written_turns(), record.game.written_turns());
}

#[test]
fn a_tile_that_is_given_up_beside_a_leave_is_discarded_once() {
    for turn in ["X leave 2 discard", "X discard leave 2"] {
        let header = "players: 3\nenable: bridges\nstart: B\ndeck: X=1, U=2";
        let record = read(format!("{header}\n{turn}"));
        assert_eq!(read(record.to_reference()).game.written_turns(), record.game.written_turns());
    }
}
