use carcassonne_record::Record;
use carcassonne_table::replay_html;

use super::*;

#[test]
fn a_score_shows_its_arithmetic_and_its_extent() {
    let mut session = table_with("F E V");
    let game = play(&mut session, &["0,-1 90", "city:S"]);
    let city = &game["frame"]["features"][0];
    assert_eq!(city["owners"], json!([0]));
    assert_eq!(city["lines"][0], "Worth now: (2 tiles + 1 shield) × 1 = 3");

    let game = play(&mut session, &["0,-2 180", "pass"]);
    let score = &game["log"][1]["scores"][0];
    assert_eq!(score["arithmetic"], "(3 tiles + 1 shield) × 2 = 8");
    assert_eq!(score["parts"], json!([[0, 0], [1, 0], [2, 0]]));
}

#[test]
fn the_final_sheet_shows_each_farm_with_its_cities() {
    let mut session = table_with("E V");
    play(&mut session, &["0,-1 180", "field:NNW"]);
    let outcome = &ask(&mut session, op("end"))["outcome"];
    assert_eq!(outcome["rows"], json!([{ "title": "Farms", "points": [3, 0] }]));
    assert_eq!(outcome["scores"][0]["arithmetic"], "1 completed city × 3 = 3");
    assert_eq!(outcome["scores"][0]["cities"], json!([[0, 0], [1, 0]]));
}

#[test]
fn an_earlier_frame_is_what_was_shown_at_the_time() {
    let then = ask(&mut table(random_game(rules(), 20)), op("view"))["frame"].clone();
    let mut session = table(random_game(rules(), 99));
    assert_eq!(send(&mut session, json!({ "op": "frame", "turn": 20 }))["frame"], then);
    assert!(session.game().unwrap().is_over());
}

#[test]
fn an_unchanged_view_is_not_sent_again() {
    let mut session = table_with("U V");
    let poll = json!({ "op": "view", "serial": send(&mut session, op("view"))["view"]["serial"] });
    assert_eq!(send(&mut session, poll.clone()), json!({}));
    play(&mut session, &["1,0 90"]);
    assert_eq!(ask(&mut session, poll)["phase"], "claim");
}

#[test]
fn no_reply_and_no_replay_depends_on_the_seed_or_the_order_of_the_deck() {
    let game = random_game(rules(), 10);
    let mut other = game.without_hidden_tiles();
    other.reshuffle(99);
    assert_ne!((game.upcoming(), game.deal().seed), (other.upcoming(), other.deal().seed));

    let told = |game: Game| {
        let html = replay_html(&Record::new(game.clone()));
        let mut session = table(game);
        let exports =
            ["record", "notation", "replay"].map(|as_| json!({ "op": "export", "format": as_ }));
        let looks = [op("art"), op("lobby"), json!({ "op": "frame", "turn": 4 })];
        let replies: Vec<_> =
            exports.into_iter().chain(looks).map(|one| send(&mut session, one)).collect();
        assert!(replies.iter().all(|reply| reply["error"].is_null()));
        (html, replies, ask(&mut session, op("view")))
    };
    assert!(told(game) == told(other));
}

#[test]
fn a_name_cannot_break_out_of_a_replay() {
    let name = "</script></title><img src=x onerror=alert(1)><!--";
    let html = replay_html(&Record::new(random_game(rules(), 3)).with_names([name]));
    assert!(!html.contains("<img") && !html.contains("<!--"));
    assert_eq!((html.matches("</script>").count(), html.matches("</title>").count()), (2, 1));
}

#[test]
fn control_and_direction_characters_of_a_name_are_escaped_in_a_replay() {
    let odd = ['\u{1b}', '\u{7f}', '\u{9b}', '\u{200f}', '\u{2028}', '\u{202e}', '\u{2067}'];
    let name = format!("a{}b", String::from_iter(odd));
    let html = replay_html(&Record::new(random_game(rules(), 3)).with_names([&name]));
    assert!(!html.contains(odd));
    let data = html.split("application/json\">").nth(1).unwrap().split("</script>").next().unwrap();
    assert_eq!(
        serde_json::from_str::<Value>(data).unwrap()["view"]["game"]["seats"][0]["name"],
        name
    );
}

#[test]
fn a_replay_saved_in_mid_turn_has_the_tile_that_was_just_placed() {
    let mut session = table_with("E V");
    play(&mut session, &["0,-1 180"]);
    assert!(replay_html(session.record().unwrap()).contains(r#""text":"places a tile""#));
}

#[test]
fn open_cells_come_on_request_with_the_tiles_that_fit() {
    let mut session = table(random_game(rules(), 60));
    let cells = send(&mut session, op("cells"))["cells"].as_array().unwrap().clone();
    assert_eq!(cells.len(), session.game().unwrap().open_cells().len());
    assert!(cells.iter().any(|cell| cell["count"] == 0 && cell["tiles"] == json!([])));
    let first = send(&mut session, json!({ "op": "cells", "turn": 0 }));
    assert_eq!(first["cells"].as_array().unwrap().len(), 4);
}

#[test]
fn the_rules_panel_follows_the_options() {
    let guide =
        |rules| send(&mut table(Game::new(rules, 1)), op("art"))["art"]["guide"].to_string();
    let usual = guide(rules());
    assert!(usual.contains("two tiles make 4") && usual.contains("farmer"));
    let changed = guide(rules().options().clone().tiny_city(true).farmers(false).build().unwrap());
    assert!(changed.contains("two tiles make 2") && !changed.contains("farmer"));
}
