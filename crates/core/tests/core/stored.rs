//! States and games through serde.

use carcassonne::{Expansion, Game, Rng, Rules, State};
use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::random::{any_rules, cases, either_deal, shortened, walk};
use crate::support::*;

fn reloaded<T: Serialize + DeserializeOwned>(value: &T) -> T {
    let text = serde_json::to_string(value).unwrap();
    let loaded = serde_json::from_str(&text).unwrap_or_else(|error| panic!("{error}: {text}"));
    assert_eq!(serde_json::to_string(&loaded).unwrap(), text);
    loaded
}

/// A knight in a closed city that is home again, a discard, a robber, and a tile in hand.
fn sample() -> Game {
    game(official(), &["E 0,-1 180 city:S", "C discard", "U 1,0 90 road:E", "V"])
}

/// Changes one value of a stored sample, and checks the refusal.
#[track_caller]
fn assert_refused<T: DeserializeOwned>(
    mut stored: Value,
    (pointer, value, words): (&str, Value, &str),
) {
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    match stored.pointer_mut(pointer) {
        Some(old) => *old = value,
        None => stored.pointer_mut(parent).unwrap()[key] = value,
    }
    let error = serde_json::from_value::<T>(stored).err().expect(pointer).to_string();
    assert!(error.contains(words), "{pointer}: {error}");
}

#[test]
fn version_1_of_a_state_stays_readable() {
    let stored = json!({
        "version": 1, "rules": {"preset": "official", "players": 2},
        "phase": "place", "player": 0, "second_turn": false, "hand": "V", "ending": null,
        "tiles": [
            {"tile": "D", "x": 0, "y": 0, "rotation": 0},
            {"tile": "E", "x": 0, "y": -1, "rotation": 180},
            {"tile": "U", "x": 1, "y": 0, "rotation": 90},
        ],
        "figures": [{"player": 1, "figure": "follower", "x": 1, "y": 0, "spot": "road:E"}],
        "discards": ["C"], "points": [{"city": 4}, {}], "goods": {},
    });
    assert_eq!(&serde_json::from_value::<State>(stored).unwrap(), sample().state());
}

#[test]
fn version_1_of_a_game_stays_readable() {
    let stored = json!({
        "version": 1, "rules": {"preset": "official", "players": 2},
        "deal": {"seed": null, "draws": []}, "ending": null,
        "turns": ["E 0,-1 180 city:S", "C discard", "U 1,0 90 road:E", "V"],
    });
    assert_eq!(json!(sample()), stored);
    assert_eq!(serde_json::from_value::<Game>(stored).unwrap(), sample());
}

#[test]
fn a_stored_state_says_nothing_of_the_order_of_the_deck() {
    let game = Game::new(Rules::official(2).unwrap(), 1);
    let mut other = game.clone();
    other.reshuffle(2);
    assert_eq!(json!(game.state()), json!(other.state()));
}

#[test]
fn a_corrupt_state_is_refused_with_the_cause() {
    let figure =
        |name, x, y, spot| json!({"player": 0, "figure": name, "x": x, "y": y, "spot": spot});
    let robber = figure("follower", 1, 0, "road:E");
    let cases = [
        ("/version", json!(3), "newer release"),
        ("/deck", json!([]), "unknown field `deck`"),
        ("/rules/players", json!(9), "not 9"),
        ("/rules/dragon", json!(true), "unknown field `dragon`"),
        ("/tiles", json!([]), "start tile"),
        ("/tiles/0/rotation", json!(90), "start tile"),
        ("/tiles/1/rotation", json!(0), "tile 2: at (0, -1)"),
        ("/tiles/1/rotation", json!(45), "not a rotation"),
        ("/tiles/2/x", json!(i32::MIN), "tile 3: (-2147483648, 0) shares no side"),
        ("/tiles/2/x", json!(0), "already a tile"),
        ("/tiles/2/tile", json!("IC15"), "no tile called IC15"),
        ("/discards", json!(["C", "C"]), "not in the deck"),
        ("/hand", json!("C"), "hand: no C is left"),
        ("/hand", json!(null), "the phase does not agree"),
        ("/phase", json!("over"), "the phase does not agree"),
        ("/ending", json!("early"), "the phase does not agree"),
        ("/player", json!(2), "no seat"),
        ("/second_turn", json!(true), "needs the builder"),
        ("/figures/0/player", json!(200), "no player 200"),
        ("/figures/0/spot", json!("city:N"), "at (1, 0), U has no city:N"),
        ("/figures/0/figure", json!("pig"), "without the pig"),
        ("/figures/0", figure("follower", 0, -1, "city:S"), "completed feature"),
        ("/figures/0", figure("follower", 0, 0, "road:E"), "cannot take another figure"),
        ("/figures", json!([robber, robber]), "figure 2: that tile cannot take another"),
        ("/rules/followers", json!(0), "no follower in hand"),
        ("/points", json!([{}]), "points for each player"),
        ("/points/0", json!({"city": u32::MAX, "road": u32::MAX}), "larger than any game"),
        ("/goods", json!({"wine": [1, 0]}), "goods tokens"),
    ];
    cases.into_iter().for_each(|case| assert_refused::<State>(json!(sample().state()), case));
    let traders = game(official().expansions([Expansion::Traders]), &["U 1,0 90 road:E"]);
    assert_refused::<State>(
        json!(traders.state()),
        ("/figures/0/figure", json!("builder"), "has no follower"),
    );
}

#[test]
fn a_corrupt_game_is_refused_at_its_turn() {
    let cases = [
        ("/version", json!(3), "newer release"),
        ("/scores", json!([4, 0]), "unknown field `scores`"),
        ("/deal/sead", json!(1), "unknown field `sead`"),
        ("/deal/draws", json!(["X", "X"]), "draw 2 is impossible"),
        ("/deal/draws", json!(["E", "B"]), "turn 2: the deal brings B, not C"),
        ("/turns/0", json!("E 0,-1 45"), "turn 1: \"45\" is not a rotation"),
        ("/turns/0", json!(""), "turn 1: \"\" is not a tile's name"),
        ("/turns/0", json!("E discard"), "turn 1: E fits, so it must be placed"),
        ("/turns/0", json!("E"), "turn 2: \"draw C\" cannot be played now"),
        ("/turns/1", json!("C 0,1 0"), "turn 2: C fits nowhere"),
        ("/turns/2", json!("U 1,0 90 city:N"), "turn 3: as it lies at (1, 0), U has no city:N"),
        ("/ending", json!("finished"), "do not agree with the ending"),
        ("/ending", json!({"conceded": 2}), "do not agree with the ending"),
    ];
    cases.into_iter().for_each(|case| assert_refused::<Game>(json!(sample()), case));
}

proptest! {
    #![proptest_config(cases(30))]

    #[test]
    fn states_and_games_survive_in_every_phase_and_with_every_ending(rules in any_rules(), seed: u64) {
        walk(either_deal(shortened(&rules, 35, seed), seed), seed, |game| {
            let (mut ended, mut conceded) = (game.clone(), game.clone());
            assert_eq!(ended.end_early().is_ok(), conceded.concede(P0).is_ok());
            for game in [game, &ended, &conceded] {
                assert_eq!(&reloaded(game), game);
                let mut states = [reloaded(game.state()), game.state().clone()];
                assert_eq!((&states[0], states[0].key()), (game.state(), game.key()));
                assert_eq!(states[0].legal_actions(), game.legal_actions());
                states.iter_mut().for_each(|state| state.playout(&mut Rng::new(seed)));
                assert_eq!((&states[0], states[0].points()), (&states[1], states[1].points()));
            }
        });
    }
}

#[test]
fn version_2_of_a_state_and_a_game_stay_readable() {
    let rules = json!({"preset": "official", "players": 3, "expansions": ["dragon"], "tie": "later-player"});
    let stored_game = json!({
        "version": 2, "rules": rules, "ending": null,
        "opening": "cc1.official_3_dragon_tie~later-player.4_7_pd170D0.s5_0_0.d0.p0",
        "deal": {"seed": "18446744073709551615", "draws": ["U", "B", "PD16"]},
        "turns": ["U 6,7 90 road:E leave 1 leave 2", "B 5,8 0 fairy 6,7 road:E", "PD16 7,7 0 dragon E"],
    });
    let stored_state = json!({
        "version": 2, "rules": rules,
        "phase": "dragon", "player": 0, "second_turn": false, "hand": null, "ending": null,
        "tiles": [
            {"tile": "PD17", "x": 4, "y": 7, "rotation": 0},
            {"tile": "D", "x": 5, "y": 7, "rotation": 0},
            {"tile": "U", "x": 6, "y": 7, "rotation": 90},
            {"tile": "B", "x": 5, "y": 8, "rotation": 0},
            {"tile": "PD16", "x": 7, "y": 7, "rotation": 0},
        ],
        "figures": [{"player": 0, "figure": "follower", "x": 6, "y": 7, "spot": "road:E"}],
        "discards": [], "points": [{"carried": 5, "fairy": 1}, {}, {}], "goods": {},
        "extras": {
            "first_player": 0, "gone": [1, 2], "earned_second_turn": false, "had_fairy_point": false,
            "dragon_mover": 0, "dragon": {"x": 5, "y": 7}, "dragon_path": [{"x": 4, "y": 7}, {"x": 5, "y": 7}],
            "fairy": {"x": 6, "y": 7}, "fairy_follower": {"cell": {"x": 6, "y": 7}, "spot": "road:E"},
        },
    });
    let game: Game = serde_json::from_value(stored_game.clone()).unwrap();
    let state: State = serde_json::from_value(stored_state).unwrap();
    assert_eq!((game.state(), game.points(), json!(game)), (&state, state.points(), stored_game));
    assert_eq!(
        (state.scores(), texts(state.legal_actions())),
        (&[6, 0, 0][..], texts(["dragon S"]))
    );
}
