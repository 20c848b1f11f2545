use base64::prelude::{BASE64_STANDARD, Engine};
use carcassonne_record::Record;

use super::*;

pub fn upload(bytes: impl AsRef<[u8]>) -> Value {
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
        [
            r#""Finished""#,
            r#""Turn 1, 70 tiles left""#,
            r#""Turn 6, 65 tiles left, a branch from turn 5""#
        ]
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

fn details(session: &mut Session) -> Vec<String> {
    let mut details: Vec<_> =
        saved(session).iter().map(|one| one["detail"].as_str().unwrap().to_owned()).collect();
    details.sort();
    details
}

fn play_turns(session: &mut Session, count: usize) {
    for _ in 0..count {
        let placement = session.game().unwrap().legal_placements()[0].to_string();
        play(session, &[&placement, "pass"]);
    }
}

#[test]
fn two_tables_that_resume_one_game_both_keep_their_line() {
    let folder = tempfile::tempdir().unwrap();
    let [mut one, mut other] = [(); 2].map(|()| Session::new().saving_in(folder.path()));
    one.start(random_game(rules(), 4), []);
    let id = saved(&mut other)[0]["id"].clone();
    ask(&mut other, json!({ "op": "resume", "id": id }));
    play_turns(&mut one, 5);
    play_turns(&mut other, 1);
    play_turns(&mut one, 1);
    assert_eq!(
        details(&mut one),
        ["Turn 11, 60 tiles left", "Turn 6, 65 tiles left, a branch from turn 4"]
    );
}

#[test]
fn an_opened_file_is_saved_only_once_it_changes_and_a_finished_game_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = Session::new().saving_in(folder.path());
    let finished = random_game(rules(), 99);
    for _ in 0..2 {
        ask(&mut session, upload(Record::new(finished.clone()).to_json()));
    }
    assert_eq!(saved(&mut session).len(), 0);
    session.start(finished, []);
    ask(&mut session, op("undo"));
    let details = details(&mut session);
    assert!(details[0] == "Finished" && details[1].contains("a branch"), "{details:?}");
}

#[test]
fn an_unfinished_game_is_offered_however_many_finished_ones_are_newer() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = Session::new().saving_in(folder.path());
    session.start(random_game(rules(), 3), []);
    let file = std::fs::read_dir(folder.path()).unwrap().next().unwrap().unwrap().path();
    std::fs::File::options()
        .write(true)
        .open(file)
        .unwrap()
        .set_modified(std::time::UNIX_EPOCH)
        .unwrap();
    for number in 0..14 {
        Record::new(random_game(rules(), 99))
            .save(folder.path().join(format!("{number}.json")))
            .unwrap();
    }
    let lobby = send(&mut session, op("lobby"))["lobby"].clone();
    assert_eq!(
        (&lobby["unfinished"]["detail"], &lobby["older"]),
        (&json!("Turn 4, 67 tiles left"), &json!(true))
    );
    let all = send(&mut session, json!({ "op": "lobby", "saved": 62 }));
    assert_eq!(all["lobby"]["saved"][14], lobby["unfinished"]);
}

#[test]
fn a_game_saved_at_any_version_is_offered_and_goes_on() {
    let (folder, mut count) = (tempfile::tempdir().unwrap(), 0);
    let frozen =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../record/tests/frozen")).unwrap();
    for path in frozen
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|e| e == "jsonl"))
    {
        for line in std::fs::read_to_string(path).unwrap().lines() {
            std::fs::write(folder.path().join(format!("game-{count}.json")), line).unwrap();
            count += 1;
        }
    }
    let mut session = Session::new().saving_in(folder.path());
    let offers =
        send(&mut session, json!({ "op": "lobby", "saved": 999 }))["lobby"]["saved"].clone();
    assert!(count > 0 && offers.as_array().unwrap().len() == count);
    for id in offers.as_array().unwrap().iter().map(|offer| offer["id"].as_str().unwrap()) {
        ask(&mut session, json!({ "op": "resume", "id": id }));
        assert_eq!(session.game(), Some(&Record::load(folder.path().join(id)).unwrap().game));
    }
}

#[test]
fn a_readers_warning_stays_through_moves_until_it_is_dismissed() {
    let mut session = Session::new();
    let text = "players: Ann, Bob\nrules: official\nU 1,0 90\nwe stopped for tea\n";
    let notices = send(&mut session, upload(text))["view"]["notices"].clone();
    assert!(notices[0].as_str().unwrap().starts_with("mine.txt: line 4"), "{notices}");
    assert_eq!(send(&mut session, action("draw V"))["view"]["notices"], notices);
    assert_eq!(send(&mut session, op("dismiss"))["view"]["notices"], json!([]));
}
