use carcassonne_record::Record;

use super::*;

/// Four turns along the road, as a referee enters them.
fn refereed() -> Session {
    let mut session = table(Game::manual(rules()));
    for (x, choice) in [(1, "pass"), (2, "pass"), (3, "road:E"), (4, "pass")] {
        play(&mut session, &["draw U", &format!("{x},0 90"), choice]);
    }
    session
}

fn turns(session: &Session) -> Vec<String> {
    session.game().unwrap().turns().iter().map(ToString::to_string).collect()
}

fn correct(turn: usize) -> Value {
    json!({ "op": "correct", "turn": turn })
}

#[test]
fn a_corrected_turn_is_followed_by_the_later_ones() {
    let mut session = refereed();
    assert_eq!(ask(&mut session, correct(2))["waitingTurns"], 2);
    assert_eq!(play(&mut session, &["draw D", "2,0 0", "city:N"])["waitingTurns"], 0);
    assert_eq!(turns(&session), ["U 1,0 90", "D 2,0 0 city:N", "U 3,0 90 road:E", "U 4,0 90"]);
}

#[test]
fn a_later_turn_that_is_no_longer_legal_is_asked_for_and_the_rest_still_follow() {
    let mut session = refereed();
    ask(&mut session, correct(1));
    play(&mut session, &["draw U", "1,0 90"]);
    let view = send(&mut session, action("road:E"))["view"].clone();
    assert!(view["notices"][0].as_str().unwrap().starts_with("turn 3 cannot be kept"));
    assert_eq!(
        (&view["game"]["step"], &view["game"]["waitingTurns"]),
        (&json!("choose"), &json!(1))
    );
    play(&mut session, &["pass"]);
    assert_eq!(turns(&session), ["U 1,0 90 road:E", "U 2,0 90", "U 3,0 90", "U 4,0 90"]);
}

#[test]
fn a_wrong_tile_is_corrected_after_reopening_from_notation() {
    let mut session = refereed();
    play(&mut session, &["draw V"]);
    let mut reopened = Session::new();
    reopened.open(session.record().unwrap().to_notation().parse::<Record>().unwrap());
    ask(&mut reopened, correct(5));
    play(&mut reopened, &["draw E"]);
    ask(&mut reopened, correct(4));
    play(&mut reopened, &["draw V", "4,0 0", "pass"]);
    assert_eq!(turns(&reopened)[3..], ["V 4,0 0", "E"]);
    assert!(refused(&mut table(Game::new(rules(), 1)), correct(1)).contains("use Undo"));
}

#[test]
fn shuffling_the_rest_is_undone_like_a_move() {
    let mut session = refereed();
    let before = session.game().cloned();
    ask(&mut session, op("shuffle"));
    let placement = session.game().unwrap().legal_placements()[0].to_string();
    play(&mut session, &[&placement]);
    assert_eq!(ask(&mut session, op("undo"))["step"], "place");
    assert_eq!(ask(&mut session, op("undo"))["step"], "draw");
    assert_eq!(session.game().cloned(), before);
    assert_eq!(ask(&mut session, op("undo"))["step"], "choose");
}
