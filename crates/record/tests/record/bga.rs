//! Board Game Arena logs and CarcassonneLab links, in the shapes that no real sample shows.

use carcassonne::{Ending, Phase, Player};
use carcassonne_record::{Reader, RecordErrorKind};
use serde_json::{Value, json};

use crate::{assert_says, lines, read, refusal};

fn event(kind: &str, args: Value) -> Value {
    json!({"type": kind, "args": args})
}

fn state(id: u8, args: Value) -> Value {
    event("gameStateChange", json!({"id": id, "args": args}))
}

/// Ann closes the start tile's city, and Bob draws the one tile that then fits nowhere.
fn opening() -> Vec<Value> {
    vec![
        event(
            "playTile",
            json!({"player_id": "9", "player_name": "Ann", "type": "11", "id": "22",
                                 "x": "0", "y": "-1", "ori": "3"}),
        ),
        event("somethingNew", json!([])),
        event("playPartisan", json!([{"id": 22, "pos": "1", "ptype": "normal"}])),
        event("cantPlay", json!({"player_id": 5, "tile_id": "68"})),
        event("winPoints", json!({"player_id": 9, "points": 4, "score": "4"})),
        state(5, Value::Null),
        event(
            "playTile",
            json!({"player_id": 5, "player_name": "Bob", "type": 16, "id": 40,
                                 "x": 1, "y": 0, "ori": 2}),
        ),
        event("playPartisan", json!({"id": 40, "pos": 1, "ptype": "normal"})),
        state(5, Value::Null),
    ]
}

fn log(events: &[Value]) -> Value {
    json!({"data": {"data": [{"data": events}]}})
}

fn result(scores: [u8; 2], conceder: u8) -> Value {
    let rank =
        |id, score| json!({"player": id, "score": score, "concede": u8::from(id == conceder)});
    let table = json!({"concede": conceder > 0});
    state(99, json!({"table": table, "result": [rank(5, scores[1]), rank(9, scores[0])]}))
}

#[test]
fn the_packets_are_found_in_each_of_their_places() {
    let packets = json!([{"data": opening()}]);
    for log in [log(&opening()), json!({"data": {"logs": packets}}), json!({"logs": packets})] {
        let record = read(log);
        assert_eq!(lines(&record.game), ["E 0,-1 180 city:S", "C discard", "U 1,0 90 road:E"]);
        assert_eq!((record.names, record.game.ending()), (vec!["Ann".into(), "Bob".into()], None));
    }
}

#[test]
fn a_concession_has_no_final_scoring() {
    let said = event("playerConcedeGame", json!({"player_name": "Bob"}));
    for end in [vec![said.clone()], vec![said, result([4, 0], 5)], vec![result([1, 0], 5)]] {
        let game = read(log(&[opening(), end].concat())).game;
        assert_eq!(game.ending(), Some(Ending::Conceded(Player::new(1))));
        assert_eq!(game.scores(), [4, 0]);
    }
}

#[test]
fn the_player_who_concedes_is_not_overruled_by_the_flags_in_the_result() {
    let mut end = result([1, 0], 5);
    end["args"]["args"]["result"][1]["concede"] = json!(1);
    let said = event("playerConcedeGame", json!({"player_name": "Bob"}));
    let game = read(log(&[opening(), vec![said, end]].concat())).game;
    assert_eq!(game.ending(), Some(Ending::Conceded(Player::new(1))));
}

#[test]
fn a_player_who_never_placed_a_tile_has_a_seat() {
    let game = read(log(&[&opening()[..1], &[result([0, 0], 5)]].concat())).game;
    assert_eq!((game.rules().player_count(), game.winners().contains(Player::new(0))), (2, true));
}

#[test]
fn a_log_may_stop_in_the_middle_of_a_turn_or_be_abandoned() {
    assert_eq!(read(log(&opening()[..7])).game.phase(), Phase::Claim);
    let abandoned = read(log(&[opening(), vec![result([0, 0], 0)]].concat()));
    assert_eq!((abandoned.game.ending(), abandoned.meta.contains_key("note")), (None, true));
}

#[test]
fn other_scoring_on_the_site_is_reported() {
    let mut events = [opening(), vec![state(6, Value::Null), result([2, 2], 0)]].concat();
    events[4]["args"]["score"] = json!(2);
    let text = log(&events).to_string();
    assert_says(refusal(&text), "turn 1: the file gives scores 2-0, but the moves give 4-0");
    let record = Reader::new(text.as_bytes()).lenient().only().unwrap();
    assert_eq!(record.game.scores(), [4, 2]);
    assert_says(record.differences().last().unwrap(), "final 2-2");
}

#[test]
fn an_expansion_is_refused() {
    for (index, key, value, says) in [(6, "type", "25", "type 25"), (7, "ptype", "big", "big")] {
        let mut events = opening();
        events[index]["args"][key] = json!(value);
        let error = refusal(log(&events));
        assert!(matches!(error.kind(), RecordErrorKind::Unsupported(_)));
        assert_says(error, says);
    }
}

#[test]
fn a_link_is_decoded_with_its_discard() {
    // The types less one are 14, 10, 21 and 15: in base 24 that is 199,815, or 48 50 7 in base 64.
    let link =
        "https://www.carcassonnelab.com/#/0/0.1/wyH/12b12121?players=Lee%2C%20Ann,Bob&colors=";
    let record = read(link);
    assert_eq!(lines(&record.game), ["E 0,-1 180 city:S", "C discard", "U 1,0 90 road:E"]);
    assert_eq!(record.names, ["Lee, Ann", "Bob"]);
    assert_eq!(Reader::new(format!("{link}\n\n{link}\n").as_bytes()).flatten().count(), 2);
    assert_says(refusal(link.replace("2121", "212")), "cut short");
    assert_says(refusal("https://example.org/#/0/0/Fg/34L2"), "(-2, 3) shares no side");
}
