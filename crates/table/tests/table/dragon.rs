use carcassonne::{Expansion, Options, Preset};

use super::*;

fn dragon_rules(players: usize) -> Options {
    Options::new(Preset::Official, players).expansions([Expansion::Dragon])
}

fn dragon_table(options: Options, draws: &str) -> Session {
    let draws = draws.split(' ').map(|tile| tile.parse().unwrap());
    table(Game::with_draws(options.build().unwrap(), draws).unwrap())
}

fn each<'a>(list: &'a Value, key: &str) -> Vec<&'a Value> {
    list.as_array().unwrap().iter().map(|one| &one[key]).collect()
}

/// Ann has a follower on the road east of the start, the dragon is south of the start, and Ann has
/// just placed a dragon tile to its west.
fn before_the_hunt() -> Session {
    let mut session = dragon_table(dragon_rules(2), "U PD01 PD16 V");
    play(&mut session, &["1,0 90", "road:E", "0,1 0", "-1,0 0", "pass"]);
    session
}

#[test]
fn each_player_in_turn_is_asked_for_a_step_and_told_what_it_eats() {
    let mut session = before_the_hunt();
    let game = play(&mut session, &["dragon N"]);
    assert_eq!((&game["step"], &game["frame"]["toAct"]), (&json!("choose"), &json!(1)));
    assert_eq!(game["groups"][0]["question"], "move the dragon");
    assert_eq!(each(&game["choices"], "label"), ["East", "West"]);
    assert_eq!(game["choices"][0]["cell"], json!({ "x": 1, "y": 0 }));
    assert_eq!(each(&game["choices"][0]["removes"], "player"), [0]);
    assert_eq!(game["frame"]["path"], json!([{ "x": 0, "y": 1 }, { "x": 0, "y": 0 }]));

    let game = play(&mut session, &["dragon E"]);
    assert_eq!(game["log"][1]["notes"], json!([["The dragon flies to the volcano"]]));
    assert_eq!(game["log"][2]["notes"][1], json!(["The dragon eats ", 0, "'s follower"]));
    assert_eq!(game["frame"]["neutrals"], json!([{ "name": "dragon", "x": 150, "y": 50 }]));
    assert_eq!(ask(&mut session, op("undo"))["frame"]["toAct"], 1);
}

#[test]
fn a_hint_and_a_bot_that_takes_a_seat_both_move_the_dragon_onto_the_opponent() {
    let mut session = before_the_hunt();
    play(&mut session, &["dragon N"]);
    ask(&mut session, op("hint"));
    assert_eq!(wait(&mut session, "view", "hinting")["hint"]["choice"], "dragon E");
    ask(&mut session, json!({ "op": "seats", "seats": [{}, { "bot": "greedy" }] }));
    wait(&mut session, "advance", "thinking");
    assert!(session.game().unwrap().pieces().all(|piece| piece.player.index() == 1));
}

#[test]
fn a_forced_princess_is_asked_for_even_with_one_follower_to_send() {
    let mut session = dragon_table(dragon_rules(2).forced_princess(true), "G PD20 V");
    let cap = session.game().unwrap().legal_placements()[0].to_string();
    let game = play(&mut session, &[&cap, "city:S", "0,-2 180"]);
    assert_eq!(each(&game["choices"], "group"), ["princess"]);
    assert_eq!(game["groups"][0]["question"], "send a follower home");
}

#[test]
fn a_game_with_the_dragon_is_played_from_the_views_and_its_log_adds_up() {
    let options = dragon_rules(3);
    let mut session = Session::new();
    let seats = json!([{}, { "bot": "random" }, {}]);
    ask(&mut session, json!({ "op": "new", "seats": seats, "options": options, "seed": "4" }));
    let art = send(&mut session, op("art"))["art"]["figures"].clone();
    let (mut rng, mut asked) = (Rng::new(2), std::collections::BTreeSet::new());
    let game = loop {
        let game = wait(&mut session, "advance", "thinking");
        for group in game["groups"].as_array().unwrap() {
            asked.insert(group["label"].as_str().unwrap().to_owned());
            let pictures = group["pictures"].as_array().unwrap();
            assert!(pictures.iter().all(|name| art[name.as_str().unwrap()].is_object()), "{group}");
        }
        let list = if game["step"] == "place" { "placements" } else { "choices" };
        assert_eq!(
            game[list].as_array().unwrap().len(),
            session.game().unwrap().legal_actions().len()
        );
        let Some(offered) = rng.choose(game[list].as_array().unwrap()) else { break game };
        assert!(offered["group"].is_null() || offered["cell"].is_object(), "{offered}");
        play(&mut session, &[offered["action"].as_str().unwrap()]);
    };
    assert!(["Dragon", "Fairy", "Portal"].iter().all(|&label| asked.contains(label)), "{asked:?}");
    assert_eq!(totals(&game), session.game().unwrap().signed_scores());
}

#[test]
fn the_rules_panel_tells_of_the_edition_that_is_played() {
    let guide =
        |options| send(&mut dragon_table(options, "V"), op("art"))["art"]["guide"].to_string();
    assert!(guide(dragon_rules(2)).contains("hunting before"));
    let other = guide(dragon_rules(2).dragon_after_scoring(true).forced_princess(true));
    assert!(other.contains("hunting after") && other.contains("you must send"));
}
