//! Logs, links and pages in the shapes in which people keep them.

use carcassonne::{Ending, Player};
use carcassonne_record::Reader;
use serde_json::{Map, Value, json};

use crate::{assert_says, case, read, refusal};

const LIST: &str = include_str!("../cases/logs/log-bare-list.json");
const LINK: &str = "https://www.carcassonnelab.com/#/0/0/Fa/12b1?players=Ann,Bob";

#[test]
fn the_cases_give_their_values() {
    for file in
        ["log-bare-list.json", "log-list-under-data.json", "log-numbered.json", "log-page-line.txt"]
    {
        let game = case(&format!("logs/{file}")).unwrap().game;
        assert_eq!((game.turn_count(), game.scores()), (2, &[4, 0][..]), "{file}");
    }
    assert_eq!(case("logs/log-tie.json").unwrap().game.winners(), Player::new(1).into());
    assert_eq!(case("logs/link.txt").unwrap().game.scores(), [4, 0]);
    let game = case("logs/link-without-its-discard.txt").unwrap().game;
    assert_eq!((game.ending(), game.scores()), (Some(Ending::Finished), &[20, 13][..]));
}

#[test]
fn a_log_is_found_in_any_container() {
    let packets: Vec<Value> = serde_json::from_str(LIST).unwrap();
    let events: Vec<_> =
        packets.iter().flat_map(|p| p["data"].as_array().unwrap().clone()).collect();
    let numbered: Map<_, _> = (9..).map(|n| n.to_string()).zip(packets.clone()).collect();
    let lines: Vec<_> = packets.iter().map(Value::to_string).collect();
    for text in [
        serde_json::to_string_pretty(&packets).unwrap(),
        lines.join("\n"),
        json!(events).to_string(),
        json!(numbered).to_string(),
        json!({"table": 1, "data": {"packets": packets, "logs": packets}}).to_string(),
        json!([&packets[..], &packets[2..]].concat()).to_string(),
        format!("var a = 1;\nglobalThis.g_gamelogs = {LIST}\n;"),
        format!("<!DOCTYPE html>\n<script>g_gamelogs = {{}};\n\tg_gamelogs={LIST};f();</script>"),
    ] {
        assert_eq!(read(&text), read(LIST), "{text}");
    }
    assert_eq!(Reader::new(LIST.repeat(2).as_bytes()).map(Result::unwrap).count(), 2);
}

#[test]
fn what_is_no_log_is_told_for_what_it_is() {
    let replay = "<!doctype html>\n<html>\n<title>Ann, Bob · Carcassonne</title>\nE 0,-1 180";
    for (text, says) in [
        (replay, "this is an HTML replay"),
        ("<html><p>Please log in</p>", "a web page or XML without a game"),
        ("<?xml version=\"1.0\"?>\n<svg/>", "an SVG picture"),
        (r#"{"status": "0", "error": "Invalid session"}"#, "the site sent the error"),
        (&LIST.replacen("/table/t1", "/table/t2", 1), "several tables"),
        (&LIST[..300], "breaks off"),
        (&format!("Look at this\n{LINK}"), "a link cannot follow other text"),
    ] {
        assert_says(refusal(text), says);
    }
}

#[test]
fn a_link_is_read_as_it_is_pasted_and_as_an_argument() {
    for text in [
        format!("<{LINK}>"),
        format!("# mine\n{LINK}\n"),
        LINK.replace('#', "%23").replace(',', "%2C"),
    ] {
        assert_eq!(read(&text), read(LINK), "{text}");
    }
    assert_eq!(Reader::from_argument(LINK).unwrap().only().unwrap(), read(LINK));
    assert_says(Reader::from_argument("no/such.txt").unwrap_err(), "no/such.txt");
}

#[test]
fn a_limit_on_the_whole_source_ends_the_reader() {
    let links = format!("{LINK}\n").repeat(100);
    let games: Vec<_> = Reader::new(links.as_bytes()).with_limit(1000).collect();
    assert!(games.len() < 20);
    assert_says(games.last().unwrap().as_ref().unwrap_err(), "limit of 1000 bytes");
}

#[test]
fn a_tie_goes_as_the_site_ranks_it() {
    let winners = |first: &str, second: &str| {
        let log = include_str!("../cases/logs/log-tie.json");
        let log = log.replace(r#"2, "player": 1"#, &format!(r#"{first}, "player": 1"#));
        let log = log.replace(r#"1, "player": 2"#, &format!(r#"{second}, "player": 2"#));
        read(read(log).to_json()).game.winners().iter().map(Player::index).collect::<Vec<_>>()
    };
    assert_eq!([winners("1", "2"), winners("1", "1")], [vec![0], vec![0, 1]]);
}
