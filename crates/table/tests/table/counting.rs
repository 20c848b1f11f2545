use carcassonne::{Expansion, Neutral, Options, Preset, State};

use super::*;

/// A position as someone would enter it, with the tiles in an order that no game has.
fn draft_of(state: &State) -> Value {
    let setup = state.to_setup();
    let mut tiles = setup.tiles.clone();
    Rng::new(1).shuffle(&mut tiles);
    let tiles = tiles.iter().map(|(name, at)| {
        json!({ "name": name, "x": at.cell.x, "y": at.cell.y, "r": at.rotation.index() })
    });
    let thing = |what: Value, player: usize, cell: carcassonne::Cell, spot: Value| json!({ "what": what, "player": player, "x": cell.x, "y": cell.y, "spot": spot });
    let mut things: Vec<_> = (setup.figures.iter())
        .map(|one| {
            let at = one.location;
            thing(json!(one.figure), one.player.index(), at.cell, json!(at.spot))
        })
        .collect();
    let beside = json!(setup.fairy_follower.map(|at| at.spot));
    things.extend(setup.dragon.map(|cell| thing(json!(Neutral::Dragon), 0, cell, Value::Null)));
    things.extend(setup.fairy.map(|cell| thing(json!(Neutral::Fairy), 0, cell, beside)));
    let built = |what: &str, cell, spot: &str| thing(json!(what), 0, cell, json!(spot));
    for &(cell, floors) in &setup.towers {
        things.extend(vec![built("floor", cell, "tower"); floors.into()]);
    }
    for &(cell, axis) in &setup.bridges {
        things.push(built("bridge", cell, &format!("road:{}", axis.ends()[0])));
    }
    things.extend(setup.castles.iter().map(|at| built("castle", at.cell, &at.spot.to_string())));
    let tallies = state.rules().players().map(|player| {
        let mut own = json!({ "score": setup.scores[player.index()] });
        for (goods, tokens) in &setup.goods {
            own[goods.name()] = tokens[player.index()].into();
        }
        for title in state.holdings(player).titles {
            own[title.name()] = 1.into();
        }
        own
    });
    json!({
        "options": state.rules().options(),
        "seats": vec![Seat::default(); state.rules().player_count()],
        "tiles": Value::from_iter(tiles),
        "things": things,
        "tallies": Value::from_iter(tallies),
        "next": setup.to_act.index(),
    })
}

fn count(draft: &Value, cell: (i32, i32)) -> Value {
    count_with_art(draft, cell, &"".into())
}

fn count_with_art(draft: &Value, (x, y): (i32, i32), art: &Value) -> Value {
    let request = json!({ "op": "count", "draft": draft, "x": x, "y": y, "art": art });
    let reply = send(&mut Session::new(), request);
    assert_eq!(reply["error"], Value::Null);
    reply["counted"].clone()
}

fn two_caps() -> Value {
    let mut draft = draft_of(&State::new(rules()));
    draft["tiles"] = json!([
        { "name": "E", "x": 0, "y": 0, "r": 0 },
        { "name": "E", "x": 0, "y": -1, "r": 2 },
    ]);
    draft
}

#[test]
fn a_finished_table_in_any_order_comes_to_the_scores_of_its_game() {
    let all = Options::new(Preset::Official, 3).expansions(Expansion::ALL.iter().copied());
    for rules in [rules(), all.build().unwrap()] {
        let game = random_game(rules, usize::MAX);
        let counted = count(&draft_of(&game), (0, 0));
        assert_eq!(counted["problem"], Value::Null);
        let standings = counted["game"]["frame"]["standings"].as_array().unwrap();
        let scores: Vec<_> = standings.iter().map(|one| &one["score"]).collect();
        assert_eq!(json!(scores), json!(game.signed_scores()));
        assert!(!counted["game"]["outcome"]["scores"].as_array().unwrap().is_empty());
    }
}

#[test]
fn a_table_that_no_game_can_have_is_shown_with_the_tile_at_fault() {
    let knight = json!([{ "what": "follower", "player": 0, "x": 0, "y": -1, "spot": "city:S" }]);
    let faults = [
        ("/tiles/1/r", json!(0), "does not fit a neighbour", -1),
        ("/tiles/1/y", json!(-3), "not joined to the others yet", -3),
        ("/tiles/1/name", json!("IC01"), "an expansion that is not chosen", -1),
        ("/things", knight, "stands on something complete", -1),
    ];
    for (path, value, words, y) in faults {
        let mut draft = two_caps();
        *draft.pointer_mut(path).unwrap() = value;
        let counted = count(&draft, (0, -1));
        assert!(counted["problem"]["text"].as_str().unwrap().contains(words), "{path}");
        assert_eq!(counted["problem"]["cell"], json!({ "x": 0, "y": y }));
        let going_on = json!({ "op": "play-on", "draft": draft, "referee": false });
        assert!(refused(&mut table_with("E"), going_on).contains(words));
    }
}

#[test]
fn a_cell_is_offered_the_tiles_that_fit_and_the_places_that_the_rules_allow() {
    let mut draft = two_caps();
    let cap = rules().tile_index("E".parse().unwrap()).unwrap();
    let fit = json!({ "rotations": [0, 1, 2, 3], "fitting": [2], "left": 4 });
    let counted = count(&draft, (0, -1));
    assert_eq!(counted["fits"][cap], fit);
    assert_eq!(counted["offers"][0].as_array().unwrap().len(), 2);
    draft["options"]["farmers"] = false.into();
    assert_eq!(count(&draft, (0, -1))["offers"][0].as_array().unwrap().len(), 1);
}

#[test]
fn every_figure_of_a_game_with_all_expansions_is_offered_where_it_stands() {
    let all = Options::new(Preset::Official, 3).expansions(Expansion::ALL.iter().copied());
    let draft = draft_of(&random_game(all.build().unwrap(), 70));
    let art = count(&draft, (0, 0))["art"]["key"].clone();
    // A castle or a bridge is not offered a second time.
    let is_again = |one: &&Value| one["what"] != "castle" && one["what"] != "bridge";
    for thing in draft["things"].as_array().unwrap().iter().filter(is_again) {
        let cell = ["x", "y"].map(|axis| thing[axis].as_i64().unwrap() as i32);
        let mut wanted = thing.clone();
        wanted["player"] = 0.into();
        let counted = count_with_art(&draft, cell.into(), &art);
        let kinds = counted["offers"].as_array().unwrap().iter();
        let mut offers = kinds.flat_map(|one| one.as_array().unwrap());
        assert!(offers.any(|offer| offer["thing"] == wanted), "{thing}");
    }
}

#[test]
fn a_game_goes_on_from_a_counted_table() {
    let game = random_game(rules(), 20);
    for (referee, step) in [(true, "draw"), (false, "place")] {
        let mut session = Session::new();
        let request = json!({ "op": "play-on", "draft": draft_of(&game), "referee": referee });
        assert_eq!(ask(&mut session, request)["step"], step);
        let going_on = session.game().unwrap();
        assert_eq!(going_on.projected_scores(), game.projected_scores());
        assert_eq!(going_on.to_act(), game.to_act());
    }
}

#[test]
fn the_last_animal_is_counted_once_it_is_entered() {
    let rules = Options::new(Preset::Official, 2).expansions([Expansion::Circus, Expansion::Count]);
    let mut game = Game::new(rules.build().unwrap(), 5);
    let mut rng = Rng::new(5);
    while !(game.neutral(Neutral::BigTop).is_some() && game.phase() == carcassonne::Phase::Place) {
        game.play(*rng.choose(&game.legal_actions()).unwrap()).unwrap();
    }
    let (mut draft, top) = (draft_of(&game), game.neutral(Neutral::BigTop).unwrap());
    let tent = json!({ "what": "big-top", "player": 0, "x": top.x, "y": top.y, "spot": null });
    draft["things"].as_array_mut().unwrap().push(tent);
    let before = count(&draft, (0, 0));
    assert_eq!(before["animals"], json!([1, 3, 4, 5, 6, 7]));
    draft["animal"] = 7.into();
    let sum = |counted: &Value| totals(&counted["game"]).iter().sum::<i32>();
    let is_near = |cell: carcassonne::Cell| (cell.x - top.x).abs().max((cell.y - top.y).abs()) < 2;
    let audience = game.pieces().filter(|piece| is_near(piece.location.cell)).count() as i32;
    assert!(audience > 0);
    assert_eq!(sum(&count(&draft, (0, 0))) - sum(&before), 7 * audience);
    draft["animal"] = 2.into();
    assert!(count(&draft, (0, 0))["problem"].is_object());
}
