use base64::prelude::{BASE64_STANDARD, Engine};
use carcassonne_record::Record;

use super::*;

fn upload(bytes: impl AsRef<[u8]>) -> Value {
    json!({ "op": "open", "name": "mine.txt", "data": BASE64_STANDARD.encode(bytes) })
}

fn saved(session: &mut Session) -> Vec<Value> {
    send(session, op("lobby"))["lobby"]["saved"].as_array().unwrap().clone()
}

#[test]
fn the_next_session_offers_the_game_with_its_deck_and_seats_even_in_mid_turn() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = Session::new().saving_in(folder.path().join("new/games"));
    let seats = [Seat::new("Ann", None), Seat::new("Robot", Some(BotSpec::GREEDY))];
    first.start(random_game(rules(), 10), seats.clone());
    let placement = first.game().unwrap().legal_placements()[0].to_string();
    play(&mut first, &[&placement]);
    std::fs::write(folder.path().join("new/games/broken.json"), "{").unwrap();

    let mut next = Session::new().saving_in(folder.path().join("new/games"));
    let offers = saved(&mut next);
    assert_eq!(offers.len(), 1);
    ask(&mut next, json!({ "op": "resume", "id": offers[0]["id"] }));
    assert_eq!((next.game(), next.seats()), (first.game(), &seats[..]));
    assert_eq!(saved(&mut next).len(), 1, "it goes on in the same file");
    assert!(refused(&mut next, json!({ "op": "resume", "id": "../x.json" })).contains("not among"));
}

#[test]
fn neither_a_new_game_nor_playing_on_overwrites_a_saved_one() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = Session::new().saving_in(folder.path());
    session.start(random_game(rules(), 99), []);
    ask(&mut session, json!({ "op": "seats", "seats": [{}, {}], "turn": 5 }));
    session.start(Game::new(rules(), 1), []);
    let mut details: Vec<_> =
        saved(&mut session).iter().map(|one| one["detail"].to_string()).collect();
    details.sort();
    assert_eq!(
        details,
        [r#""Finished""#, r#""Turn 1, 70 tiles left""#, r#""Turn 6, 65 tiles left""#]
    );
}

#[test]
fn a_folder_that_cannot_be_written_gives_a_warning_and_the_game_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut session = table_with("U V").saving_in(file.path());
    let view = &send(&mut session, action("1,0 90"))["view"];
    assert!(view["warning"].as_str().unwrap().contains("is not being saved"));
    assert_eq!(view["game"]["phase"], "claim");
}

#[test]
fn what_is_saved_opens_again_also_from_windows() {
    let mut session = against(BotSpec::GREEDY, random_game(rules(), 10));
    for format in ["record", "notation"] {
        let file = &send(&mut session, json!({ "op": "export", "format": format }))["file"];
        let text = format!("\u{feff}{}", file["text"].as_str().unwrap().replace('\n', "\r\n"));
        let mut other = Session::new();
        ask(&mut other, upload(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()));
        assert_eq!(other.game().unwrap().state(), session.game().unwrap().state());
        assert_eq!(other.seats(), session.seats());
    }
}

#[test]
fn a_file_of_several_games_asks_which() {
    let games = [3, 8].map(|turns| Record::new(random_game(rules(), turns)).to_json());
    let (mut session, mut request) = (Session::new(), upload(games.join("\n")));
    assert_eq!(send(&mut session, request.clone())["games"].as_array().unwrap().len(), 2);
    assert!(session.game().is_none());
    request["index"] = 1.into();
    assert_eq!(ask(&mut session, request)["frame"]["turn"], 8);
}

#[test]
fn a_bad_file_is_refused_by_name_and_the_game_stays() {
    let mut session = table_with("U V");
    for bytes in [&b""[..], b"\x89PNG\0\xff", b"{\"version\": "] {
        assert!(refused(&mut session, upload(bytes)).contains("mine.txt"));
    }
}

#[test]
fn a_file_cannot_ask_for_an_hour_of_thought() {
    let bots = json!([null, "expert:ms=3600000,threads=256"]);
    let mut session = Session::new();
    session.open(Record::new(Game::new(rules(), 1)).with_meta("bots", bots));
    assert_eq!(session.seats()[1].bot, Some(BotSpec::EXPERT));
}
