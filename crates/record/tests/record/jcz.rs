//! JCloisterZone saves, in the shapes that no real sample shows.

use carcassonne::{Ending, Figure, Part, Phase, TileKind, TitleScoring};
use carcassonne_record::RecordErrorKind;
use serde_json::{Value, json};

use crate::{assert_says, game_with_a_discard, lines, read, refusal};

fn save(sets: Value, elements: &[&str], replay: &[Vec<Value>]) -> Value {
    let mut save = json!({
        "appVersion": "6.2.0",
        "setup": {"sets": sets, "elements": {"small-follower": 7, "farmers": true}, "rules": {}},
        "players": [{"name": "Ann"}, {"name": "Bob"}],
        "replay": replay.concat(),
    });
    elements.iter().for_each(|&name| save["setup"]["elements"][name] = json!(1));
    save
}

fn message(kind: &str, payload: Value) -> Value {
    json!({"type": kind, "payload": payload})
}

/// A whole turn. `figure` is a piece's id, a location and a kind of feature, or is empty.
fn turn(id: &str, position: [i32; 2], degrees: u16, figure: &str) -> Vec<Value> {
    let place = json!({"tileId": id, "position": position, "rotation": format!("R{degrees}")});
    let mut words = figure.split(' ');
    let (piece, location, feature) = (words.next(), words.next(), words.next());
    let pointer = json!({"position": position, "location": location, "feature": feature});
    let deploy =
        location.map(|_| message("DEPLOY_MEEPLE", json!({"meepleId": piece, "pointer": pointer})));
    let messages = [Some(message("PLACE_TILE", place)), deploy, Some(message("COMMIT", json!({})))];
    messages.into_iter().flatten().collect()
}

#[test]
fn a_finished_game_gets_back_the_discard_that_the_save_leaves_out() {
    let ids = "LR L Cccc+ RCr C CFc+ CFc.1 CFC.2 CC.2 CRr RrC CRRR Cc+ Cc.1 CcRr+ CcRr Ccc+ Ccc \
               CccR+ CccR RFr Rr RRR RRRR";
    let game = game_with_a_discard();
    let turns: Vec<_> = (game.tiles().skip(1))
        .map(|placed| {
            let letter = placed.tile().as_str().as_bytes()[0];
            let id = ids.split_whitespace().nth(usize::from(letter - b'A')).unwrap();
            let back = if b"HU".contains(&letter) { 270 } else { 90 * u16::from(letter == b'I') };
            let degrees = (placed.rotation.degrees() + back) % 360;
            turn(&format!("BA/{id}"), [placed.cell.x, placed.cell.y], degrees, "")
        })
        .collect();
    let loaded = read(save(json!({"basic:1": 1}), &[], &turns));
    assert_eq!(loaded.game.ending(), Some(Ending::Finished));
    assert!(loaded.game.tiles().eq(game.tiles()) && loaded.game.discards() == game.discards());
    assert_says(&loaded.meta["note"], "discards");
    assert_eq!(read(save(json!({"basic:1": 1}), &[], &turns[..60])).game.ending(), None);
}

#[test]
fn a_save_may_stop_before_the_first_turn_or_within_one() {
    let mut setup = save(json!({"basic:1": 1}), &[], &[]);
    setup.as_object_mut().unwrap().remove("replay");
    assert_eq!(read(setup).game.turn_count(), 0);
    let messages = turn("BA/C", [0, -1], 180, "0.small.1 S City");
    let stopped =
        |count: usize| read(save(json!({"basic:1": 1}), &[], &[messages[..count].into()]));
    assert_eq!(stopped(1).game.phase(), Phase::Claim);
    assert_eq!(stopped(2).game.scores(), [4, 0]);
}

#[test]
fn the_builder_the_big_follower_and_an_inner_field_are_read() {
    let sets = json!({"basic:1": 1, "inns-and-cathedrals:1": 1});
    let turns = [
        turn("BA/RFr", [1, 0], 0, "0.big.1 WE Road"),
        turn("IC/CCCC", [0, -1], 0, "1.small.1 I Field"),
        turn("BA/RFr", [2, 0], 0, "0.builder.1 WE Road"),
        turn("BA/Ccc", [0, 1], 180, "1.small.2 _N City"),
        turn("BA/RFr", [3, 0], 0, ""),
        turn("BA/L", [3, 1], 0, "0.small.1 I Monastery"),
    ];
    let game = read(save(sets, &["big-follower", "builder", "pig-herd"], &turns)).game;
    assert_eq!(lines(&game)[..2], ["U 1,0 90 big road:W", "IC03 0,-1 0 field:inner"]);
    assert!(game.turns()[5].second_turn && !game.rules().has(Part::Inns));
}

#[test]
fn the_abbot_is_taken_back() {
    let mut recall = turn("BA/RFr", [2, 0], 0, "");
    recall.insert(1, message("RETURN_MEEPLE", json!({"source": "ABBOT_RETURN"})));
    let turns =
        [turn("BA/RFrG", [1, 0], 0, "0.abbot.1 I Garden"), turn("BA/L", [0, 1], 0, ""), recall];
    let game = read(save(json!({"basic:2": 1}), &["abbot", "garden"], &turns)).game;
    assert_eq!(game.scores(), [4, 0]);
    let plain = read(save(json!({"basic:2": 1}), &["abbot"], &[turn("BA/RFrG", [1, 0], 0, "")]));
    assert_eq!(
        plain.game.last_tile().tile(),
        TileKind::U,
        "without the element there is no garden"
    );
}

#[test]
fn second_editions_of_the_expansions_have_their_gardens() {
    let sets = json!({"basic:2": 1, "inns-and-cathedrals:2": 1, "traders-and-builders:2": 1});
    let turns = [
        turn("IC/RFr.iG", [1, 0], 0, "0.abbot.1 I Garden"),
        turn("TB/CcRR.wG", [0, -1], 180, "1.small.1 SE City"),
    ];
    let record = read(save(sets.clone(), &["abbot", "garden", "inn"], &turns));
    assert_eq!(lines(&record.game), ["IC15g 1,0 0 abbot garden", "TB08g 0,-1 180 city:S"]);
    let rules = record.game.rules();
    let gardens = rules.deck().filter(|(tile, _)| tile.as_str().ends_with('g'));
    assert_eq!((rules.deck_size(), gardens.count()), (71 + 18 + 24, 8 + 2 + 2));
    assert_eq!(lines(&read(record.to_json()).game), lines(&record.game));

    let plain = read(save(sets, &[], &[turn("IC/RFr.iG", [1, 0], 0, "")])).game;
    assert_eq!(lines(&plain), ["IC15 1,0 0"]);
    assert!(plain.rules().options().tiles.is_empty() && plain.rules().options().deck.is_none());
}

#[test]
fn the_second_edition_of_the_river_has_a_garden_on_one_bend() {
    let turns =
        [turn("RI.1/IIG", [1, 0], 0, "0.abbot.1 I Garden"), turn("RI.1/II", [1, 1], 180, "")];
    let game = read(save(json!({"basic:2": 1, "river/1:2": 1}), &["abbot", "garden"], &turns)).game;
    assert_eq!(lines(&game), ["RI09g 1,0 0 abbot garden", "RI09 1,1 180"]);
    assert_eq!(game.rules().deck_size(), 72 + 11);
}

#[test]
fn early_saves_of_version_5_keep_undone_moves_and_call_a_garden_a_monastery() {
    for location in ["CLOISTER", "MONASTERY"] {
        let mut undone = turn("BA/RFrG", [1, 0], 0, "0.small.1 WE");
        undone[2] = message("UNDO", json!({}));
        let redone = turn("BA/RFrG", [1, 0], 0, &format!("0.abbot.1 {location}"))[1..].into();
        let game = read(save(json!({"basic:2": 1}), &["abbot", "garden"], &[undone, redone])).game;
        assert_eq!(lines(&game), ["Ug 1,0 90 abbot garden"]);
    }
}

#[test]
fn version_4_without_capabilities_plays_its_expansions_whole() {
    let save = json!({
        "slots": [{"serial": 1, "nickname": "Ann"}],
        "setup": {"expansions": ["BASIC", "INNS_AND_CATHEDRALS"]},
        "replay": turn("IC.CCCC", [0, -1], 0, "0.big.1 INNER_FARM"),
    });
    let game = read(save).game;
    assert!(game.rules().has(Part::Inns) && game.rules().has(Part::Cathedrals));
    assert_eq!(lines(&game), ["IC03 0,-1 0 big field:inner"]);
}

#[test]
fn copies_seats_rules_and_the_start_tile_are_followed() {
    let mut save =
        save(json!({"basic:1": 2}), &[], &[turn("BA/C", [6, 5], 270, "0.small.1 W City")]);
    save["players"] = json!(vec![json!({"name": "x"}); 6]);
    save["setup"]["elements"] = json!({"small-follower": 5, "fairy": 0});
    save["setup"]["rules"] =
        json!({"inn-and-cathedral-final-scoring": "ignore", "wagon-move": "C1"});
    save["setup"]["start"] = json!([{"tile": "BA/RCr", "x": 5, "y": 5, "rotation": 90}]);
    let game = read(save).game;
    let (rules, options) = (game.rules(), game.rules().options());
    assert_eq!((rules.deck_size(), rules.player_count()), (143, 6));
    assert_eq!([Figure::Follower, Figure::Big].map(|figure| rules.figure_count(figure)), [5, 0]);
    assert!(!options.farmers && !options.unfinished_penalty);
    assert_eq!(lines(&game), ["E 0,-1 180 city:S"]);
}

#[test]
fn version_4_has_its_own_names() {
    let save = json!({
        "slots": [{"serial": 2, "nickname": "Bob"}, {"serial": 1, "nickname": "Ann"}],
        "setup": {
            "expansions": {"BASIC": 1, "RIVER": 1},
            "capabilities": ["StandardGame", "River", "BigFollower", "Pig", "PigHerd"],
            "rules": {"TINY_CITY_2_POINTS": true, "FARMERS": false, "PIG_HERD_ON_GQ_FARM": true},
        },
        "replay": turn("R1.CIRI", [1, 0], 0, "0.big.1 S"),
    });
    let record = read(save);
    let options = record.game.rules().options();
    assert!(options.tiny_city && !options.farmers && options.deck.is_none());
    assert_eq!(record.names, ["Ann", "Bob"]);
    assert_eq!(lines(&record.game), ["RI03 1,0 0 big road:S"]);
}

#[test]
fn whatever_is_unknown_is_refused_by_name() {
    let base = || json!({"basic:1": 1});
    for (save, name) in [
        (save(json!({"basic:1": 1, "flier:1": 1}), &[], &[]), "flier"),
        (save(base(), &["phantom"], &[]), "phantom"),
        (save(base(), &[], &[turn("WR/CFR", [0, 1], 0, "")]), "WR/CFR"),
        (save(base(), &[], &[turn("BA/L", [0, 1], 0, "0.phantom.1 I")]), "phantom"),
        (save(base(), &[], &[vec![message("PLACE_TOKEN", json!({}))]]), "PLACE_TOKEN"),
    ] {
        let error = refusal(save);
        assert!(matches!(error.kind(), RecordErrorKind::Unsupported(_)), "{error}");
        assert_says(error, name);
    }
}

/// A turn with these messages in place of a figure.
fn turn_with(id: &str, position: [i32; 2], degrees: u16, messages: &[Value]) -> Vec<Value> {
    let mut turn = turn(id, position, degrees, "");
    turn.splice(1..1, messages.iter().cloned());
    turn
}

fn neutral(figure: &str, to: Value) -> Value {
    message("MOVE_NEUTRAL_FIGURE", json!({"figureId": figure, "to": to}))
}

#[test]
fn the_dragon_the_fairy_the_princess_and_the_portal_are_read() {
    let pointer =
        |position: [i32; 2], location| json!({"position": position, "location": location});
    let follower = |at: Value| json!({"featurePointer": at, "meepleId": "0.small.1"});
    let princess = json!({"source": "PRINCESS", "pointer": follower(pointer([0, -1], "NS"))});
    let portal = json!({"meepleId": "1.small.1", "pointer": pointer([0, 0], "WE")});
    let game = |fairy: Value| {
        [
            turn("DG/F.v", [0, 1], 0, ""),
            turn_with("DG/RrRr.g", [1, 0], 0, &[message("DEPLOY_MEEPLE", portal.clone())]),
            turn("BA/CFc.1", [0, -1], 90, "0.small.1 NS"),
            turn_with("BA/L", [0, 2], 0, &[neutral("fairy.1", fairy)]),
            turn_with("DG/Cc.p", [0, -2], 180, &[message("RETURN_MEEPLE", princess.clone())]),
            turn_with("DG/RFr.d", [-1, 0], 0, &[neutral("dragon.1", json!([0, 2]))]),
        ]
    };
    let (sets, elements) = (
        json!({"basic:1": 1, "princess-and-dragon:1": 1}),
        ["dragon", "fairy", "princess", "portal"],
    );
    let fifth = save(sets.clone(), &elements, &game(follower(pointer([0, 0], "WE"))));
    let played = lines(&read(&fifth).game);
    assert_eq!(played[1], "PD02 1,0 0 portal 0,0 road:W");
    let last =
        ["B 0,2 0 fairy 0,0 road:W", "PD20 0,-2 180 princess 0,-1 city:N", "PD16 -1,0 0 dragon S"];
    assert_eq!(played[3..], last);

    let mut variant = save(sets, &elements, &game(json!([0, 0])));
    variant["setup"]["rules"] = json!({"princess-action": "must", "dragon-move": "after-scoring", "fairy-placement": "on-tile"});
    let fourth = json!({
        "slots": [{"serial": 1}, {"serial": 2}],
        "setup": {
            "expansions": {"BASIC": 1, "PRINCESS_AND_DRAGON": 1},
            "capabilities": ["StandardGame", "Dragon", "Fairy", "Princess", "Portal"],
            "rules": {"PRINCESS_MUST_REMOVE_KNIGHT": true, "DRAGON_MOVE_AFTER_SCORING": true, "FAIRY_ON_TILE": true},
        },
        "replay": variant["replay"],
    });
    let game = read(&variant).game;
    let options = game.rules().options();
    assert!(options.forced_princess && options.dragon_after_scoring && options.fairy_on_tile);
    assert_eq!(read(fourth.to_string().replace("DG/", "DG.").replace("BA/", "BA.")).game, game);

    variant["setup"] = json!({"sets": {"basic:1": 1}, "rules": variant["setup"]["rules"], "elements": {"small-follower": 7}});
    variant["replay"] = json!([]);
    assert_eq!(read(variant).game.rules().format_version(), 1, "the rules of absent parts");
}

#[test]
fn the_second_edition_of_the_dragon_keeps_its_marks_beside_the_gardens() {
    let sets = json!({"basic:2": 1, "princess-and-dragon:2": 1});
    let game = read(save(sets, &["abbot", "garden", "dragon", "princess"], &[])).game;
    let tile = game.rules().tile("PD04g".parse().unwrap()).unwrap();
    assert!(tile.has_mark(carcassonne::Mark::Dragon) && game.rules().deck_size() == 71 + 30);
}

/// Random games that were played in JCloisterZone's engine (commit 29a15615), with its final scores
/// as assertions. They have ransoms, sheep, animals and bazaars, which only the random numbers tell.
#[test]
fn whole_games_are_drawn_again_from_their_random_numbers() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/jcz/whole-games.jcz.gz");
    let text = carcassonne_record::read_text(path).unwrap();
    let mut phases = Vec::new();
    for line in text.lines() {
        let game = read(line).game;
        assert_eq!(game.ending(), Some(Ending::Finished));
        let turns = game.written_turns();
        phases.extend(turns.iter().flat_map(|turn| turn.actions()).map(|action| action.phase()));
        assert_says(line, &format!("P0 has {} points", game.signed_scores()[0]));
    }
    for phase in [Phase::Ransom, Phase::Sheep, Phase::Animal, Phase::Bazaar] {
        assert!(phases.contains(&phase), "{phase}");
    }
    let early = text.lines().last().unwrap().replace("initialRandom", "initialSeed");
    assert_says(refusal(early), "without the random numbers that saves hold from version 5.7 on");
}

#[test]
fn other_scorings_and_second_figures_are_played_or_refused_by_name() {
    let mut save = save(json!({"basic:1": 1}), &["king"], &[]);
    save["setup"]["rules"] = json!({"king-and-robber-scoring": "15/40", "count-move": "clockwise"});
    save["setup"]["elements"]["big-follower"] = json!(2);
    let rules = read(&save).game.rules().clone();
    assert_eq!(
        (rules.options().title_scoring, rules.figure_count(Figure::Big)),
        (TitleScoring::Paired, 2)
    );
    save["setup"]["rules"]["king-and-robber-scoring"] = json!("5/9");
    save["setup"]["elements"]["shepherd"] = json!(2);
    save["setup"]["elements"]["wagon"] = json!(3);
    let error = refusal(save);
    for name in ["2 of shepherd for each", "3 of wagon for each", "scoring \"5/9\""] {
        assert_says(&error, name);
    }
}
