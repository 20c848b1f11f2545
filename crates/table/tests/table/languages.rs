use super::files::upload;
use super::*;

fn speaking(language: &str, mut request: Value) -> Value {
    request["language"] = language.into();
    request
}

#[test]
fn each_request_is_answered_in_its_own_language() {
    let mut session = table_with("F E V");
    play(&mut session, &["0,-1 90", "city:S", "0,-2 180", "pass"]);
    for (language, sum) in [
        ("de", "(3 Plättchen + 1 Wappen) × 2 = 8"),
        ("fa", "(۳ کاشی + ۱ سپر) × ۲ = ۸"),
        ("tlh", "(3 tiles + 1 shield) × 2 = 8"),
    ] {
        let game = ask(&mut session, speaking(language, op("view")));
        assert_eq!(game["log"][1]["scores"][0]["arithmetic"], sum);
        assert_eq!(send(&mut session, speaking(language, op("art")))["art"]["key"], game["art"]);
    }
}

#[test]
fn refusals_of_the_table_the_engine_and_the_reader_are_translated() {
    let mut session = table_with("E V");
    let mut why = |request| refused(&mut session, speaking("de", request));
    assert_eq!(why(op("undo")), "es gibt nichts zurückzunehmen");
    assert_eq!(why(action("0,-1 0")), "eine Seite passt nicht zum Nachbarplättchen");
    assert!(why(upload([0, 1, 2])).contains("Datei"));
}

#[test]
fn a_replay_speaks_the_language_that_it_was_saved_in() {
    let export = speaking("de", json!({ "op": "export", "format": "replay" }));
    let reply = send(&mut table(random_game(rules(), 3)), export);
    let html = reply["file"]["text"].as_str().unwrap();
    assert!(html.contains("Voriger Zug") && html.contains("Dein Zug"));
    assert!(!html.contains("Previous turn"));
}
