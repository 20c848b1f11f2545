use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use super::*;
use crate::files::upload;

#[test]
fn only_a_file_may_be_a_large_request() {
    let mut session = table_with("U V");
    let seats = format!(r#"{{"op": "seats", "seats": [{}{{}}]}}"#, "{},".repeat(30_000));
    let hidden = format!(r#"{{"op": "open", "name": [{}0], "data": ""}}"#, "0,".repeat(40_000));
    for request in [seats, hidden] {
        let reply: Value = serde_json::from_str(&session.handle(&request)).unwrap();
        assert_eq!(reply["error"]["kind"], "too-large");
    }
    let padded = session.record().unwrap().to_json() + &" ".repeat(100_000);
    ask(&mut session, upload(padded));
}

#[test]
fn a_small_gzip_is_unpacked_only_up_to_the_limit() {
    let mut member = GzEncoder::new(Vec::new(), Compression::fast());
    let game =
        carcassonne_record::Record::new(Game::new(rules(), 1)).with_meta("x", "x".repeat(1 << 20));
    member.write_all((game.to_json() + "\n").as_bytes()).unwrap();
    let (mut session, mut request) = (Session::new(), upload(member.finish().unwrap().repeat(400)));
    let reply = send(&mut session, request.clone());
    assert!(reply["games"].as_array().unwrap().len() <= 17 && reply["moreGames"] == true);
    request["index"] = 399.into();
    assert!(refused(&mut session, request).contains("16 MiB"));
}

#[test]
fn a_long_file_says_that_it_goes_on_and_any_of_its_games_opens() {
    let line = carcassonne_record::Record::new(random_game(rules(), 1)).to_json() + "\n";
    let (mut session, mut request) = (Session::new(), upload(line.repeat(640)));
    assert_eq!(send(&mut session, request.clone())["moreGames"], true);
    request["index"] = 639.into();
    assert_eq!(ask(&mut session, request)["frame"]["turn"], 1);
}
