use carcassonne::{Phase, TileKind};

use super::*;

fn setup(seats: Value, options: Value, seed: &str) -> Value {
    json!({ "op": "new", "seats": seats, "options": options, "seed": seed })
}

#[test]
fn a_game_against_a_bot_is_played_to_its_end_from_the_views_alone() {
    let mut session = Session::new();
    let options = json!({ "players": 2, "expansions": ["inns", "traders", "river", "abbot"] });
    ask(&mut session, setup(json!([{}, { "bot": "greedy" }]), options, "3"));
    let mut rng = Rng::new(1);
    let game = loop {
        let game = wait(&mut session, "advance", "thinking");
        let list = if game["phase"] == "place" { "placements" } else { "choices" };
        let Some(offered) = rng.choose(game[list].as_array().unwrap()) else { break game };
        play(&mut session, &[offered["action"].as_str().unwrap()]);
    };
    assert_eq!(game["outcome"]["winners"], json!([1]));

    assert_eq!(
        totals(&game),
        session.game().unwrap().signed_scores(),
        "the log and the sheet add up"
    );
}

#[test]
fn a_move_on_a_stale_position_is_refused_with_the_present_view() {
    let mut session = table_with("U U U");
    let click = json!({ "op": "play", "action": "1,0 90", "revision": session.revision() });
    play(&mut session, &["-1,0 90", "pass"]);
    for request in [click, action("1,0 90")] {
        let reply: Value = serde_json::from_str(&session.handle(&request.to_string())).unwrap();
        assert_eq!(reply["error"]["kind"], "stale");
        assert_eq!(reply["view"]["revision"], session.revision());
    }
    assert_eq!(session.game().unwrap().turn_count(), 1);
}

#[test]
fn bad_requests_say_why_and_change_nothing() {
    assert_eq!(refused(&mut Session::new(), op("undo")), "there is no game on the table");
    let mut session = table_with("E V");
    let two = || json!([{}, {}]);
    let cases = [
        (action("0,-1 0"), "its neighbour at (0, 0) shows city"),
        (action("sideways"), "is not a spot"),
        (op("undo"), "nothing to undo"),
        (op("redo"), "nothing to redo"),
        (op("shuffle"), "only when a draw is due"),
        (op("dance"), "unknown variant"),
        (json!({ "op": "frame", "turn": 9 }), "has not reached turn 9"),
        (json!({ "op": "seats", "seats": [] }), "has 2 seats"),
        (setup(two(), json!({}), "-1"), "the seed must be a whole number"),
        (
            setup(two(), json!({ "farmers": false, "farm_scoring": "each-farmer" }), ""),
            "“Farm scoring” is “Every farmer scores”",
        ),
        (setup(two(), json!({ "players": 3 }), ""), "3 players need 3 seats"),
        (setup(json!([{}, {}, {}, {}, {}, {}]), json!({ "players": 6 }), ""), "6"),
        (setup(json!([{}, { "bot": "mcts:threads=200" }]), json!({}), ""), "not one of the"),
    ];
    for (request, why) in cases {
        let message = refused(&mut session, request);
        assert!(message.contains(why), "{message}");
    }
    assert!(session.handle("{").contains("bad request"));
}

#[test]
fn every_seed_can_be_typed() {
    let mut session = Session::new();
    ask(&mut session, setup(json!([{}, {}]), json!({}), " 18446744073709551615 "));
    assert_eq!(session.game().unwrap().deal().seed, Some(u64::MAX));
}

#[test]
fn requests_are_answered_while_a_bot_thinks_and_nobody_moves_for_it() {
    // If any request waited for this bot, it would come back with the bot's move.
    let mut session = against("expert:ms=3000".parse().unwrap(), Game::new(rules(), 1));
    let first = session.game().unwrap().legal_placements()[0].to_string();
    play(&mut session, &[&first, "pass"]);
    assert_eq!(ask(&mut session, op("advance"))["thinking"], true);
    let theirs = session.game().unwrap().legal_placements()[0].to_string();
    assert_eq!(refused(&mut session, action(&theirs)), "it is a computer player's turn");

    assert_eq!(ask(&mut session, op("undo"))["thinking"], false);
    assert_eq!(ask(&mut session, op("advance"))["phase"], "claim", "its thought is dropped");
}

#[test]
fn undo_and_redo_pass_over_the_computers_moves() {
    let mut session = against(BotSpec::GREEDY, Game::new(rules(), 1));
    let first = session.game().unwrap().legal_placements()[0].to_string();
    play(&mut session, &[&first, "pass"]);
    wait(&mut session, "advance", "thinking");
    let played = session.game().cloned();

    assert_eq!(ask(&mut session, op("undo"))["phase"], "claim");
    assert_eq!(ask(&mut session, op("undo"))["canUndo"], false);
    ask(&mut session, op("redo"));
    assert_eq!(ask(&mut session, op("redo"))["canRedo"], false);
    assert_eq!(session.game().cloned(), played);
}

#[test]
fn with_no_follower_to_place_the_tile_is_the_whole_turn() {
    let rules = rules().options().clone().followers(0).build().unwrap();
    let mut session = table(Game::with_draws(rules, [TileKind::U, TileKind::V]).unwrap());
    assert_eq!(play(&mut session, &["1,0 90"])["frame"]["toAct"], 1);
    assert_eq!(ask(&mut session, op("undo"))["frame"]["turn"], 0);
}

#[test]
fn a_bot_that_takes_a_seat_in_mid_turn_leaves_the_tile_where_it_is() {
    let mut session = table_with("E V");
    play(&mut session, &["0,-1 180"]);
    ask(&mut session, json!({ "op": "seats", "seats": [{ "bot": "greedy" }, {}] }));
    wait(&mut session, "advance", "thinking");
    assert_eq!(session.game().unwrap().scores(), [4, 0]);
}

#[test]
fn a_hint_takes_the_free_city_and_lasts_while_it_is_followed() {
    let mut session = table_with("E V");
    ask(&mut session, op("hint"));
    let hint = wait(&mut session, "view", "hinting")["hint"].clone();
    assert_eq!(hint["text"], "at (0, -1) turned round, with a follower in the city");
    assert_eq!(play(&mut session, &["0,-1 180"])["hint"], hint);
    assert_eq!(play(&mut session, &["city:S"])["hint"], Value::Null);

    ask(&mut session, op("undo"));
    ask(&mut session, op("hint"));
    assert_eq!(wait(&mut session, "view", "hinting")["hint"], hint, "also once the tile lies");
}

#[test]
fn the_review_finds_a_forgotten_follower_and_forgets_turns_that_are_undone() {
    let mut session = table_with("E U V");
    play(&mut session, &["0,-1 180", "pass", "1,0 90", "road:E"]);
    ask(&mut session, op("review"));
    let review = wait(&mut session, "view", "reviewing")["review"].clone();
    assert_eq!(review.as_array().unwrap().len(), 2);
    assert_eq!(review[0]["best"]["choice"], "city:S");
    assert!(review[0]["lost"].as_f64().unwrap() > 2.0);

    assert_eq!(ask(&mut session, op("undo"))["review"], json!([review[0]]));
    play(&mut session, &["pass"]);
    ask(&mut session, op("review"));
    assert_eq!(wait(&mut session, "view", "reviewing")["review"][1]["played"]["choice"], "pass");
}

#[test]
fn a_referee_names_each_tile_also_for_a_bot_until_the_rest_is_shuffled() {
    let mut session = against(BotSpec::GREEDY, Game::manual(rules()));
    let game = play(&mut session, &["draw E", "0,-1 180", "city:S"]);
    assert_eq!((&game["phase"], &game["thinking"]), (&json!("draw"), &json!(false)));
    let game = play(&mut session, &["draw C"]);
    assert_eq!(game["log"][1]["text"], "discards a tile that fits nowhere");
    assert!(refused(&mut session, action("draw C")).contains("no C is left"));

    assert_eq!(ask(&mut session, op("shuffle"))["thinking"], true);
    assert_eq!(session.game().unwrap().phase(), Phase::Place);
}

#[test]
fn playing_on_from_a_turn_brings_the_same_tiles() {
    let mut game = random_game(rules(), 99);
    let mut session = table(game.clone());
    ask(&mut session, json!({ "op": "seats", "seats": [{}, {}], "turn": 30 }));
    game.seek(30);
    assert_eq!(session.game(), Some(&game));
}

#[test]
fn the_better_move_is_tried_against_the_computer_and_the_review_is_there_to_come_back_to() {
    let mut session = table_with("E U V");
    play(&mut session, &["0,-1 180", "pass", "1,0 90", "road:E"]);
    ask(&mut session, op("review"));
    let (reviewed, original) = (wait(&mut session, "view", "reviewing"), session.record().cloned());
    assert!(reviewed["reports"][0]["accuracy"].as_f64().unwrap() < 0.7);

    let tried = ask(&mut session, json!({ "op": "try", "turn": 1 }));
    assert_eq!(
        (&tried["frame"]["standings"][0]["score"], &tried["thinking"]),
        (&json!(4), &json!(true))
    );
    assert_eq!(ask(&mut session, op("back"))["review"], reviewed["review"]);
    assert_eq!(session.record().cloned(), original);
    assert!(refused(&mut session, op("back")).contains("no game to go back to"));
}
