use carcassonne::{Deal, Options, PointsTable, Preset, Setup, State, Tie};
use carcassonne_table::replay_html;

use super::*;
use crate::files::upload;

/// Two straight roads far from the origin, with no start tile.
fn far_away() -> State {
    let tiles =
        ["9000,-9000 90", "9001,-9000 90"].map(|at| ("U".parse().unwrap(), at.parse().unwrap()));
    Setup::new(rules()).tiles(tiles).scores([12, 7]).hand("V".parse().unwrap()).build().unwrap()
}

#[test]
fn a_pasted_position_is_played_on_looked_back_on_and_scored() {
    let mut session = Session::new();
    let opened = ask(&mut session, upload(format!(" {}\n", far_away())));
    assert_eq!((&opened["firstTurn"], &opened["frame"]["laid"]), (&json!(1), &json!(2)));
    let game = play(&mut session, &["9002,-9000 0", "road:W"]);
    assert_eq!((&game["log"][0]["turn"], &game["log"][0]["laid"]), (&json!(2), &json!(2)));
    assert_eq!(send(&mut session, json!({ "op": "frame", "turn": 1 }))["frame"], opened["frame"]);

    let rows = ask(&mut session, op("end"))["outcome"]["rows"].clone();
    assert_eq!(
        rows,
        json!([{ "title": "Roads", "points": [3, 0] }, { "title": "Earlier", "points": [12, 7] }])
    );
    assert!(replay_html(session.record().unwrap()).contains(r#""frames":[{"turn":1,"laid":2,"#));
}

#[test]
fn a_game_that_opens_in_mid_turn_tells_of_that_turn_and_is_reviewed() {
    let mut state = far_away();
    state.play("9002,-9000 0".parse().unwrap()).unwrap();
    let deal = Deal::new(None, ["U", "E"].map(|tile| tile.parse().unwrap()));
    let mut session = table(Game::from_state(state, deal).unwrap());
    let after = play(&mut session, &["road:W"]);
    assert_eq!(after["log"][0]["text"], "puts a follower on the road");
    play(&mut session, &["8999,-9000 90", "pass"]);
    assert_eq!(send(&mut session, json!({ "op": "frame", "turn": 2 }))["frame"], after["frame"]);
    ask(&mut session, op("review"));
    let review = wait(&mut session, "view", "reviewing")["review"].clone();
    assert_eq!((review.as_array().unwrap().len(), &review[0]["turn"]), (1, &json!(3)));
}

#[test]
fn a_player_leaves_and_the_others_play_on_to_a_result_that_says_so() {
    let mut session = table(random_game(Rules::official(3).unwrap(), 6));
    let game = ask(&mut session, json!({ "op": "leave", "player": 0 }));
    assert_eq!(
        (&game["frame"]["standings"][0]["gone"], &game["frame"]["toAct"]),
        (&json!(true), &json!(1))
    );
    assert_eq!(game["log"][6]["text"], "leaves the game");
    refused(&mut session, json!({ "op": "leave", "player": 200 }));
    let outcome = ask(&mut session, op("end"))["outcome"].clone();
    assert!(outcome["notes"][1].as_str().unwrap().contains("left the game"));
}

#[test]
fn the_tie_and_the_points_show_in_the_rules_the_sums_and_the_result() {
    let options = Options::new(Preset::Official, 2)
        .tie(Tie::LaterPlayer)
        .points(PointsTable::default().shield(6));
    let game = Game::with_draws(
        options.build().unwrap(),
        ["F", "E", "V"].map(|tile| tile.parse().unwrap()),
    )
    .unwrap();
    let mut session = table(game.clone());
    let guide = send(&mut session, op("art"))["art"]["guide"].to_string();
    assert!(guide.contains("6 for each shield") && guide.contains("who started later"));
    let shown = play(&mut session, &["0,-1 90", "city:S", "0,-2 180", "pass"]);
    assert_eq!(shown["log"][1]["scores"][0]["arithmetic"], "3 tiles × 2 + 1 shield × 6 = 12");
    assert_eq!(shown["chosen"]["values"]["points.shield"], "6");

    let outcome = ask(&mut table(game), op("end"))["outcome"].clone();
    assert_eq!(
        (&outcome["winners"], &outcome["notes"][1]),
        (&json!([1]), &json!("A tie goes to the player who started later."))
    );
}

#[test]
fn the_forms_usual_values_are_options_that_the_engine_takes() {
    let mut session = Session::new();
    let mut options = json!({ "players": 2, "expansions": ["inns", "dragon"] });
    for setting in send(&mut session, op("lobby"))["lobby"]["settings"].as_array().unwrap() {
        let usual = &setting["usual"];
        let value = match setting["control"]["kind"].as_str() {
            Some("count") => json!(usual.as_str().unwrap().parse::<u32>().ok()),
            Some(_) | None => usual.clone(),
        };
        *setting["id"].as_str().unwrap().split('.').fold(&mut options, |at, key| &mut at[key]) =
            value;
    }
    ask(&mut session, json!({ "op": "new", "seats": [{}, {}], "options": options }));
    let expected = Options::new(Preset::Official, 2)
        .expansions(["inns", "dragon"].map(|one| one.parse().unwrap()));
    assert_eq!(session.game().unwrap().rules().options(), &expected);
}
