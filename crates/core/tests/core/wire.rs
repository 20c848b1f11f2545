//! Every value in every serde format.

use std::fmt::Debug;

use carcassonne::{
    Action, Deal, Expansion, Game, Options, Part, Player, Rules, Setup, State, Tile, TileKind,
};
use carcassonne_testkit::assert_round_trips;
use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::random::{any_rules, cases, either_deal, shortened, walk};
use crate::support::*;

#[test]
fn a_part_that_is_disabled_does_not_come_back_as_an_expansion() {
    assert_round_trips(&official().disable([Part::Inns]));
    assert_round_trips(&official().followers(3).start(TileKind::U).deck([]));
}

#[test]
fn message_pack_of_version_1_is_read_where_it_can_mean_only_one_thing() {
    let read = |value| rmp_serde::from_slice::<Options>(&rmp_serde::to_vec(&value).unwrap());
    let traders = official().expansions([Expansion::Inns, Expansion::Traders]);
    assert_eq!(read(json!(["official", 2])).unwrap(), official());
    assert_eq!(read(json!(["official", 2, ["inns", "traders"]])).unwrap(), traders);
    assert_eq!(read(json!(traders)).unwrap(), traders);
    for ambiguous in [json!(["official", 2, ["inns"]]), json!(["official", 2, 5])] {
        assert!(read(ambiguous).unwrap_err().to_string().contains("could mean several things"));
    }
}

#[test]
fn only_a_seed_that_javascript_would_round_is_a_string() {
    let stored = |seed| json!(Game::new(Rules::default(), seed));
    let (small, mut large) = (stored(1 << 53), stored((1 << 53) + 1));
    assert_eq!([&small["version"], &small["deal"]["seed"]], [&json!(1), &json!(1u64 << 53)]);
    assert_eq!(
        [&large["version"], &large["deal"]["seed"]],
        [&json!(2), &json!("9007199254740993")]
    );
    // Version 1 wrote it as a number.
    (large["version"], large["deal"]["seed"]) = (json!(1), json!((1u64 << 53) + 1));
    let loaded: Game = serde_json::from_value(large).unwrap();
    assert_eq!(loaded, Game::new(Rules::default(), (1 << 53) + 1));
    assert_round_trips(&loaded);
}

#[test]
fn each_thing_is_written_in_the_lowest_version_that_holds_it() {
    let versions =
        |game: &Game| [json!(game)["version"].clone(), json!(game.state())["version"].clone()];
    let old = game(official().expansions(FIRST_FOUR), &[]);
    assert_eq!(versions(&old), [1, 1]);
    assert_eq!(json!(old.points()[0]).as_object().unwrap().len(), 6);
    let newer = [
        game(official().expansions([Expansion::Dragon]), &[]),
        game(official().tie(parse("later")), &[]),
        game(with_deck("PD01"), &[]),
        game(official(), &["... leave 1"]),
        Game::from_state(old.state().clone(), Deal::default()).unwrap(),
    ];
    newer.iter().for_each(|game| assert_eq!(versions(game), [2, 2]));
}

#[track_caller]
fn assert_error<E: Serialize + DeserializeOwned + PartialEq + Debug>(error: &E, code: &str) {
    assert_round_trips(error);
    let stored = json!(error);
    assert!(stored == json!(code) || stored.get(code).is_some(), "{stored} has no {code}");
}

#[test]
fn errors_are_stored_under_their_codes() {
    let mut game = game(official(), &["E"]);
    for action in ["0,-1 0", "pass", "5,5 0"].map(parse::<Action>) {
        let error = game.play(action).unwrap_err();
        assert_error(&error, error.code());
    }
    let rules = Game::with_draws(Rules::default(), tiles("X X")).unwrap_err();
    assert_error(&rules, rules.code());
    let replay =
        Game::from_turns(Rules::default(), Deal::default(), ["E 0,1 45"], None).unwrap_err();
    assert_error(&replay, replay.code());
    let setup = Setup::new(Rules::default()).build().unwrap_err();
    assert_error(&setup, setup.code());
    let line = "cc1.official_2.0_0_D0B0".parse::<State>().unwrap_err();
    assert_error(&line, line.code());
    let tile = "lane: city N E S W inn".parse::<Tile>().unwrap_err();
    assert_error(&tile.fault, tile.code());
    assert_round_trips(&tile);
}

proptest! {
    #![proptest_config(cases(30))]

    #[test]
    fn every_value_of_a_game_reads_back_in_every_format(rules in any_rules(), seed: u64) {
        assert_round_trips(&rules);
        assert_round_trips(rules.options());
        let end = walk(either_deal(shortened(&rules, 40, seed), seed), seed, |game| {
            if game.decision_count() % 11 == 0 {
                assert_round_trips(game);
                assert_round_trips(&(game.state().clone(), game.to_setup(), game.update_since(1)));
                assert_round_trips(&(game.legal_moves(), game.legal_actions(), game.legal_choices()));
                assert_round_trips(&(game.final_scoring(), game.projected_points(), game.bounds()));
                assert_round_trips(&Game::from_state(game.state().clone(), Deal::default()).unwrap());
            }
        });
        assert_round_trips(&(end.events().to_vec(), end.turns(), end.written_turns(), end.winners()));
        assert_round_trips(&(end.pieces().collect::<Vec<_>>(), Player::new(3), end.deal().clone()));
    }
}
