use std::collections::{BTreeSet, HashSet};
use std::mem::discriminant;

use carcassonne::{Action, Expansion, Options, Phase, Preset, TitleScoring};

use super::*;

fn with(expansions: &[Expansion]) -> Rules {
    Options::new(Preset::Official, 3).expansions(expansions.to_vec()).build().unwrap()
}

/// Any outcome of chance, or else any action, with each kind of action as likely as any other.
fn any_action(game: &Game, rng: &mut Rng) -> Action {
    game.random_chance(rng).unwrap_or_else(|| {
        let mut actions = game.legal_actions();
        let mut kinds: Vec<_> = actions.iter().map(discriminant).collect();
        kinds.dedup();
        let kind = *rng.choose(&kinds).unwrap();
        actions.retain(|action| discriminant(action) == kind);
        *rng.choose(&actions).unwrap()
    })
}

fn list<'a>(value: &'a Value, key: &str) -> impl Iterator<Item = &'a Value> {
    value[key].as_array().unwrap().iter()
}

/// The keys of the drawings that a view needs.
fn drawings(game: &Value) -> Vec<String> {
    let (frame, choices) = (&game["frame"], || list(game, "choices"));
    let sprites = list(frame, "neutrals").chain(list(frame, "buildings"));
    let sprites = sprites.chain(choices().flat_map(|choice| list(choice, "builds")));
    let owned = list(frame, "standings").flat_map(|panel| list(panel, "possessions"));
    let pictures = owned.chain(choices()).map(|one| &one["picture"]);
    let groups = list(game, "groups").flat_map(|group| list(group, "pictures"));
    let names = sprites.map(|sprite| &sprite["name"]).chain(pictures).chain(groups);
    let pieces = list(frame, "pieces").chain(choices().map(|choice| &choice["piece"]));
    let poses = pieces.filter_map(|it| Some(format!("{}-{}", it["player"], it["pose"].as_str()?)));
    names.filter_map(Value::as_str).map(str::to_owned).chain(poses).collect()
}

#[test]
fn each_kind_of_decision_is_offered_whole_in_each_language_and_the_log_adds_up() {
    let rules = with(Expansion::ALL);
    let art = send(&mut table(Game::new(rules.clone(), 1)), op("art"))["art"].clone();
    for name in list(&art, "guide").filter_map(|paragraph| paragraph["figure"].as_str()) {
        assert!(art["figures"][name].is_object(), "{name}");
    }
    let (mut rng, mut seen, mut phases) = (Rng::new(3), HashSet::new(), BTreeSet::new());
    let mut game = Game::manual(rules.clone());
    while phases.len() < Phase::ALL.len() {
        if game.is_over() {
            game = Game::manual(rules.clone());
        }
        let action = any_action(&game, &mut rng);
        let is_new = seen.insert(discriminant(&action)) | phases.insert(game.phase().name());
        for language in ["en", "de", "fa"].into_iter().filter(|_| is_new) {
            let view = ask(&mut table(game.clone()), json!({ "op": "view", "language": language }));
            let actions = list(&view, "placements").chain(list(&view, "choices"));
            let offered = actions.map(|one| &one["action"]).chain(list(&view, "drawActions"));
            let offered: Vec<Action> =
                offered.map(|it| it.as_str().unwrap().parse().unwrap()).collect();
            assert_eq!(offered, game.legal_actions());
            assert!(list(&view, "choices").filter(|one| one["group"].is_null()).count() <= 1);
            let labels: HashSet<_> = list(&view, "groups").map(|group| &group["label"]).collect();
            assert_eq!(labels.len(), list(&view, "groups").count(), "{labels:?}");
            assert_eq!(list(&view["frame"], "pieces").count(), game.pieces().count());
            for name in drawings(&view) {
                assert!(art["figures"][&name].is_object(), "{name}");
            }
        }
        game.play(action).unwrap();
        if game.is_over() {
            let language = if phases.insert("over") { "fa" } else { "de" };
            let view = ask(&mut table(game.clone()), json!({ "op": "view", "language": language }));
            assert_eq!(totals(&view), game.signed_scores());
        }
    }
}

#[test]
fn any_turn_of_a_refereed_game_is_entered_again_and_the_rest_follow() {
    let rules = with(&[Expansion::Abbey, Expansion::Tower, Expansion::Sheep, Expansion::Bridges]);
    let (mut game, mut rng, mut actions) = (Game::manual(rules), Rng::new(8), Vec::new());
    while game.turn_count() < 45 || game.phase() != Phase::Draw {
        actions.push((game.turn_number(), any_action(&game, &mut rng)));
        game.play(actions.last().unwrap().1).unwrap();
    }
    let turn_of = |phase| actions.iter().find(|(_, action)| action.phase() == phase).unwrap().0;
    let bazaar = turn_of(Phase::Auction);
    for turn in [turn_of(Phase::Ransom), turn_of(Phase::Sheep), bazaar, bazaar + 1] {
        let mut session = table(game.clone());
        ask(&mut session, json!({ "op": "correct", "turn": turn }));
        for (_, again) in actions.iter().filter(|(number, _)| *number == turn) {
            // The table passes for a player who can do nothing else.
            if *again != Action::Pass || session.game().unwrap().phase() == Phase::Claim {
                ask(&mut session, action(&again.to_string()));
            }
        }
        assert_eq!(session.game().unwrap().written_turns(), game.written_turns(), "turn {turn}");
    }
}

#[test]
fn a_hinted_move_goes_past_a_bridge_that_is_offered() {
    let game =
        Game::with_draws(with(&[Expansion::Bridges]), ["E", "V"].map(|it| it.parse().unwrap()));
    let mut session = table(game.unwrap());
    ask(&mut session, op("hint"));
    assert_eq!(wait(&mut session, "view", "hinting")["hint"]["choice"], "city:S");
    assert_eq!(play(&mut session, &["0,-1 180"])["phase"], "bridge");
}

#[test]
fn a_review_covers_further_decisions_and_its_better_move_is_tried() {
    let draws = ["E", "BB06", "U", "V", "U"].map(|tile| tile.parse().unwrap());
    let rules = Options::new(Preset::Official, 2).expansions([Expansion::Bridges]).build().unwrap();
    let mut session = table(Game::with_draws(rules, draws).unwrap());
    play(&mut session, &["0,-1 180", "no bridge", "pass", "0,1 0", "no bridge", "pass"]);
    play(&mut session, &["auction U", "bid 40", "no bid"]);
    ask(&mut session, op("review"));
    let review = wait(&mut session, "view", "reviewing")["review"].clone();
    assert!(list(&review[1], "slips").any(|slip| slip["lost"].as_f64() > Some(20.0)), "{review}");
    ask(&mut session, json!({ "op": "try", "turn": 1 }));
    // The better move takes the city, past the bridge on offer, and could make a castle of it.
    assert_eq!(session.game().unwrap().phase(), Phase::Castle);
}

fn drawing(options: Options, draws: &str) -> Session {
    let draws = draws.split(' ').map(|tile| tile.parse().unwrap());
    table(Game::with_draws(options.build().unwrap(), draws).unwrap())
}

fn two_with(expansions: &[Expansion]) -> Options {
    Options::new(Preset::Official, 2).expansions(expansions.to_vec())
}

#[test]
fn the_log_puts_a_barn_on_its_field_and_through_no_portal() {
    let mut session = drawing(two_with(&[Expansion::Abbey]), "E U B V");
    // The barn goes by the cell of an earlier tile.
    let view = play(&mut session, &["0,1 180", "pass", "-1,0 90", "pass", "-1,1 0", "barn 0,1"]);
    let log = view["log"].to_string();
    assert!(log.contains("puts the barn") && !log.contains("portal"), "{log}");
}

#[test]
fn the_buttons_for_a_tower_name_their_figures_and_passing_names_no_follower() {
    let mut session = drawing(two_with(&[Expansion::Tower, Expansion::Inns]), "U TO02 U");
    let pass = |view: &Value| {
        list(view, "choices").find(|one| one["action"] == "pass").unwrap()["label"].clone()
    };
    assert_eq!(pass(&play(&mut session, &["1,0 90"])), "No follower");
    let view = play(&mut session, &["pass", "1,1 0", "floor 1,1", "2,0 90"]);
    let labels: Vec<_> = list(&view, "groups").map(|it| it["label"].as_str().unwrap()).collect();
    assert!(
        labels.contains(&"On a tower") && labels.contains(&"On a tower: big follower"),
        "{labels:?}"
    );
    assert_eq!(pass(&view), "Do nothing");
}

#[test]
fn the_rules_and_the_result_tell_each_scoring_of_the_titles() {
    let told = ["for each completed city", "together 20", "together 40", "newly completed city"];
    for (&scoring, words) in TitleScoring::ALL.iter().zip(told) {
        let mut session = drawing(two_with(&[Expansion::King]).title_scoring(scoring), "E E U E U");
        assert!(send(&mut session, op("art"))["art"]["guide"].to_string().contains(words));
        play(
            &mut session,
            &["0,-1 180", "pass", "0,1 180", "pass", "1,0 90", "pass", "0,2 0", "pass"],
        );
        let view = ask(&mut session, op("end"));
        assert_eq!(totals(&view), [[2, 10, 15, 1][scoring as usize], 0]);
    }
}
