//! Our JSON record.

use carcassonne::{Ending, Game, Player, Rules};
use carcassonne_record::{Format, Reader, Record, RecordError, RecordErrorKind, Writer};
use carcassonne_testkit::assert_round_trips;
use serde_json::{Value, json};

use crate::{assert_says, assorted_records, played, read, refusal, whole_game};

fn stored(game: Game) -> Value {
    serde_json::to_value(Record::new(game)).unwrap()
}

#[test]
fn every_kind_of_game_comes_back_the_same_from_every_format() {
    let records = assorted_records();
    for format in [Format::Json, Format::JsonLines, Format::Notation] {
        let mut bytes = Vec::new();
        let mut writer = Writer::new(&mut bytes, format);
        records.iter().for_each(|record| writer.write(record).unwrap());
        writer.finish().unwrap();
        let loaded: Vec<_> = Reader::new(&bytes[..]).collect();
        assert_eq!(loaded.len(), records.len());
        for (loaded, record) in loaded.into_iter().zip(&records) {
            let loaded = loaded.unwrap_or_else(|e| panic!("{e}\n{}", record.to_notation()));
            assert_eq!(loaded.to_json(), record.to_json());
            assert_eq!((&loaded, loaded.warnings()), (record, &[][..]));
        }
        assert!(format != Format::Json || serde_json::from_slice::<Value>(&bytes).is_ok());
    }
}

#[test]
fn a_game_in_progress_goes_on_with_the_same_hidden_deck() {
    let game = played(Game::new(Rules::basic(3).unwrap(), u64::MAX), 21, 1);
    let json = stored(game.clone());
    assert_eq!(json["seed"], "18446744073709551615", "a string survives any JSON tool");
    let loaded: Record = serde_json::from_value(json).unwrap();
    assert_eq!(played(loaded.game, 999, 2), played(game, 999, 2));
}

#[test]
fn a_public_copy_says_nothing_of_the_unseen_tiles() {
    let record = Record::new(played(Game::new(Rules::official(2).unwrap(), 123_456_789), 10, 1));
    let text = record.without_hidden_tiles().to_json();
    assert!(!text.contains("123456789") && read(&text).game.upcoming().is_empty());
    assert_eq!(read(text).game.state(), record.game.state());
}

#[test]
fn a_newer_version_is_refused_whatever_else_it_holds() {
    let mut json = stored(whole_game(1));
    (json["version"], json["turns"], json["added"]) = (json!(3), json!({}), json!(1));
    for error in [refusal(json), refusal("notation: 3\nE 0,-1 180")] {
        assert!(matches!(error.kind(), RecordErrorKind::NewerVersion(3)));
        assert_says(error, "newer release");
    }
}

#[test]
fn an_altered_record_is_refused() {
    let altered = |key: &str, value: Value| {
        let mut json = stored(whole_game(1));
        json[key] = value;
        refusal(json)
    };
    assert!(matches!(altered("scores", json!([1, 2])).kind(), RecordErrorKind::Mismatch { .. }));
    assert_says(altered("seed", json!(2)), "turn 1: the deal brings");
    assert_says(altered("seed", json!(-1)), "is not a seed");
    assert_says(altered("ending", json!("early")), "do not agree with the ending");
    assert_says(altered("names", json!(["Ann"])), "2 players, but names 1");
    assert_says(altered("sede", json!(2)), "unknown field `sede`");
}

#[test]
fn a_bare_game_from_serde_is_read_too() {
    let game = whole_game(3);
    assert_eq!(read(serde_json::to_string(&game).unwrap()).game, game);
}

/// These files must load for ever. Never edit them: a new version gets files of its own.
#[test]
fn the_frozen_files_of_version_1_still_load() {
    for text in [include_str!("../frozen/v1.jsonl"), include_str!("../frozen/v1.txt")] {
        let records: Vec<_> = Reader::new(text.as_bytes()).map(Result::unwrap).collect();
        assert!(records.iter().all(|record| record.warnings().is_empty()));
        let [whole, running, conceded] = &records[..] else { panic!("{records:?}") };
        assert_eq!(whole.game.ending(), Some(Ending::Finished));
        assert_eq!((whole.game.scores(), &*whole.names[1]), (&[66, 60, 80][..], "山田"));
        let later: Vec<_> = whole.game.turns()[4..].iter().map(|turn| turn.tile).collect();
        assert_eq!(running.game.upcoming(), later, "the same seed deals the same tiles");
        assert_eq!(conceded.game.ending(), Some(Ending::Conceded(Player::new(1))));
        assert_eq!(conceded.game.scores(), [2, 0]);
    }
}

#[test]
fn a_game_is_written_in_the_lowest_version_that_holds_it() {
    for (text, version) in [
        ("expansions: inns, traders, river, abbot\nseed: 18446744073709551615", 1),
        ("enable: fairy", 2),
        ("tie: later-player", 2),
        ("players: 3\nleft: 1", 2),
        ("cc1.official_2.0_0_D0", 2),
    ] {
        let record = read(text);
        assert_eq!(stored(record.game.clone())["version"], version, "{text}");
        assert!(record.to_notation().starts_with(&format!("notation: {version}\n")));
    }
}

#[test]
fn every_value_comes_back_from_every_serde_format() {
    for record in assorted_records().iter().step_by(9) {
        let sheet = record.score_sheet();
        assert_round_trips(record);
        assert_round_trips(&sheet.rows());
        assert_round_trips(&sheet);
    }
    let text = "handicap: 5\nE 0,-1 180 = 1 1";
    let record = Reader::new(text.as_bytes()).lenient().only().unwrap();
    assert_round_trips(&(record.warnings().to_vec(), record.differences().to_vec()));
}

#[test]
fn an_error_has_a_code_and_comes_back_from_every_serde_format() {
    /// Errors have no equality of their own, as those of the system have none.
    #[derive(Debug, serde::Serialize, serde::Deserialize)]
    struct ByValue(RecordError);

    impl PartialEq for ByValue {
        fn eq(&self, other: &Self) -> bool {
            json!(self.0) == json!(other.0)
        }
    }

    for (error, code) in [
        (Record::load("no/such.json").unwrap_err(), "io"),
        (refusal(""), "unknown-format"),
        (refusal("notation: 9"), "newer-version"),
        (refusal("E 0,-1 45"), "syntax"),
        (refusal("expansions: mage"), "unsupported"),
        (refusal("players: 9"), "rules"),
        (refusal("E 5,5 0"), "illegal"),
        (refusal("E 0,-1 180 = 1 1\nE 5,5 0"), "mismatch"),
        (refusal("cc1.official_2.0_0_D0Z0"), "position"),
    ] {
        let json = json!(error);
        assert_eq!((&json["code"], &json["message"]), (&json!(code), &json!(error.to_string())));
        assert!(json["kind"].get(code).is_some(), "{json}");
        assert_round_trips(&ByValue(error));
    }
}

#[test]
fn the_frozen_files_of_version_2_still_load() {
    for text in [include_str!("../frozen/v2.jsonl"), include_str!("../frozen/v2.txt")] {
        let records: Vec<_> = Reader::new(text.as_bytes()).map(Result::unwrap).collect();
        assert!(records.iter().all(|record| record.warnings().is_empty()));
        let [dragon, walking, position] = &records[..] else { panic!("{records:?}") };
        assert_eq!(
            (dragon.game.ending(), dragon.game.scores()),
            (Some(Ending::Finished), &[58, 63][..])
        );
        assert_eq!((walking.game.dragon_steps_left(), walking.game.upcoming().len()), (5, 97));
        assert!(walking.game.rules().options().fairy_on_tile);
        assert_eq!(position.game.scores(), [16, 16, 30]);
        assert_eq!(position.game.winners(), Player::new(1).into(), "Cy has left, and Bob is later");
    }
}
