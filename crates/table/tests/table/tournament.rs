use carcassonne::{Ending, Player};
use carcassonne_record::Record;

use super::*;

fn tournament(players: usize, terms: Value, referee: bool) -> Session {
    let (mut session, seats) = (Session::new(), vec![json!({}); players]);
    let options = json!({ "players": players, "preset": "official" });
    let setup = json!({ "op": "new", "seats": seats, "options": options, "seed": "1", "terms": terms, "referee": referee });
    ask(&mut session, setup);
    session
}

/// The game saved and opened again, with a millisecond left to the first player.
fn short_of_time(session: &Session) -> Session {
    let mut record: Record = session.record().unwrap().to_json().parse().unwrap();
    record.meta.get_mut("table_terms").unwrap()["milliseconds_left"][0] = 1.into();
    let mut reopened = Session::new();
    reopened.open(record);
    reopened
}

fn until_the_flag_falls(session: &mut Session) -> Value {
    ask(session, json!({ "op": "pause", "paused": false }));
    let started = Instant::now();
    loop {
        assert!(started.elapsed() < Duration::from_secs(60), "no flag fell");
        let view = send(session, op("view"))["view"].clone();
        if view["game"]["clocks"]["left"][0] == 0 {
            return view;
        }
    }
}

#[test]
fn a_saved_clock_comes_back_paused_and_its_flag_loses_the_game() {
    let mut session = short_of_time(&tournament(2, json!({ "minutes": 15 }), false));
    let clocks = json!({ "left": [1, 900_000], "running": null, "paused": true });
    assert_eq!(ask(&mut session, op("view"))["clocks"], clocks);
    let view = until_the_flag_falls(&mut session);
    assert_eq!(session.game().unwrap().ending(), Some(Ending::Conceded(Player::new(0))));
    assert!(view["game"]["outcome"]["notes"][0].as_str().unwrap().contains("ran out of time"));
}

#[test]
fn of_three_players_the_two_with_time_play_on() {
    let mut session = short_of_time(&tournament(3, json!({ "minutes": 15 }), false));
    let game = &until_the_flag_falls(&mut session)["game"];
    assert_eq!(game["frame"]["standings"][0]["gone"], true);
    assert_eq!(game["clocks"]["running"], 1);
}

#[test]
fn a_move_starts_paused_clocks_and_a_computer_has_none() {
    let mut session = tournament(2, json!({ "minutes": 15 }), false);
    ask(&mut session, json!({ "op": "seats", "seats": [{}, { "bot": "random" }] }));
    ask(&mut session, json!({ "op": "pause", "paused": true }));
    let placement = session.game().unwrap().legal_placements()[0].to_string();
    assert_eq!(play(&mut session, &[&placement])["clocks"]["running"], 0);
    assert_eq!(play(&mut session, &["pass"])["clocks"]["running"], Value::Null);
}

#[test]
fn aids_are_refused_until_the_end_but_a_referee_can_correct() {
    let mut session = tournament(2, json!({ "aids": false }), false);
    let placement = session.game().unwrap().legal_placements()[0].to_string();
    assert_eq!(play(&mut session, &[&placement, "pass"])["canUndo"], false);
    let branch = json!({ "op": "seats", "seats": [{}, {}], "turn": 0 });
    for aid in [op("hint"), op("review"), op("cells"), op("undo"), branch] {
        assert!(refused(&mut session, aid).contains("without aids"));
    }
    ask(&mut session, op("end"));
    assert_eq!(ask(&mut session, op("review"))["aids"], true);

    let mut session = tournament(2, json!({ "aids": false }), true);
    play(&mut session, &["draw U", "1,0 90"]);
    ask(&mut session, op("undo"));
    assert_eq!(ask(&mut session, json!({ "op": "correct", "turn": 1 }))["aids"], false);
}

#[test]
fn a_record_that_is_handed_over_brings_its_clocks() {
    let record = tournament(2, json!({ "minutes": 15 }), false).record().unwrap().clone();
    let mut session = table(record.game.clone());
    session.set_record(record);
    assert_eq!(ask(&mut session, op("view"))["terms"]["minutes"], 15);
}
