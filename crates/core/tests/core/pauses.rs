//! What holds at every kind of decision. The checks run on a sample of positions from random games,
//! in which the rare phases are as many as the common ones. The soak runs them on many more.

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use carcassonne::{Deal, Expansion, Game, Options, Phase, Preset, Rng, Rules, State};
use carcassonne_testkit::assert_round_trips;

use crate::actions::{conceivable_actions, usual};
use crate::random::{either_deal, lively_action, random_rules, shortened, walk};
use crate::support::*;

pub const CHECKS: [fn(&Game, u64); 8] = [
    check_position_is_stored,
    check_game_is_stored,
    check_actions,
    check_game_from_it,
    check_history,
    check_leaving,
    check_endings,
    check_whole_turns,
];

/// A few games stopped at each phase: in a plain turn, a second one and the closing steps.
pub static SAMPLE: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let mut kept: BTreeMap<_, Vec<Game>> = BTreeMap::new();
    for seed in 0..120 {
        let (mut rng, mut latest) = (Rng::new(seed), BTreeMap::new());
        walk(either_deal(sample_rules(seed), seed), seed, |game| {
            let kind = (game.phase(), game.is_second_turn(), game.is_closing());
            let is_wanted = kept.get(&kind).is_none_or(|games| games.len() < 5);
            if is_wanted && (!latest.contains_key(&kind) || rng.below(8) == 0) {
                latest.insert(kind, game.clone());
            }
        });
        latest.into_iter().for_each(|(kind, game)| kept.entry(kind).or_default().push(game));
    }
    kept.into_values().flatten().chain([exchange()]).collect()
});

/// Random games seldom have two kinds of prisoner to choose from.
fn exchange() -> Game {
    let turns = [
        "B 0,1 0 monastery",
        "TO02 1,1 0 floor 1,1 capture 0,1 monastery 0",
        "U 1,0 90 big road:E",
        "U -1,0 90 floor 1,1 capture 1,0 big road:E 0",
        "U 2,0 90",
        "B 2,1 0 monastery",
        "U 3,0 90 floor 1,1 capture 2,1 monastery 1",
    ];
    game(official().expansions([Expansion::Tower, Expansion::Inns]), &turns)
}

fn sample_rules(seed: u64) -> Rules {
    let all =
        Options::new(Preset::Official, 2 + seed as usize % 3).expansions(Expansion::ALL.to_vec());
    let rules = if seed.is_multiple_of(3) { random_rules(seed) } else { all.build().unwrap() };
    shortened(&rules, 60, seed)
}

fn on_the_sample(check: fn(&Game, u64)) {
    let fails = |&(game, seed): &(&Game, u64)| {
        let run = || {
            let _on_failure = Witness(game);
            check(game, seed);
        };
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(run)).is_err()
    };
    assert_eq!(SAMPLE.iter().zip(0..).filter(fails).take(8).count(), 0, "so many positions fail");
}

/// Both must offer the same and stay equal for the next few decisions, and through a playout.
#[track_caller]
fn assert_same_future(copy: &State, state: &State, seed: u64) {
    let (mut both, mut rng) = ([copy.clone(), state.clone()], Rng::new(seed));
    for _ in 0..12 {
        let [copy, state] = &both;
        assert_eq!((copy, copy.key(), copy.self_check()), (state, state.key(), Ok(())));
        assert_eq!((copy.to_act(), copy.legal_actions()), (state.to_act(), state.legal_actions()));
        assert!(copy.chances().eq(state.chances()));
        assert_eq!(copy.projected_signed_scores(), state.projected_signed_scores());
        let Some(action) = lively_action(state, &mut rng) else { return };
        both.iter_mut().for_each(|state| state.play(action).unwrap());
    }
}

fn check_position_is_stored(game: &Game, seed: u64) {
    assert_stored(game.state(), seed);
    // Only a state ever waits for the draw of an abbey or a won tile.
    let mut next = game.state().clone();
    if game.legal_actions().pop().is_some_and(|last| next.play(last).is_ok())
        && next.due_tile().is_some()
    {
        assert_stored(&next, seed);
    }
}

fn assert_stored(state: &State, seed: u64) {
    assert_round_trips(&(state.clone(), state.to_setup(), state.legal_actions(), state.auction()));
    let json = serde_json::from_value(serde_json::json!(state)).unwrap();
    for copy in [state.to_setup().build().unwrap(), parse(&state.to_string()), json] {
        assert_same_future(&copy, state, seed);
    }
}

fn check_game_is_stored(game: &Game, _: u64) {
    assert_round_trips(game);
    assert_round_trips(&(game.events().to_vec(), game.written_turns(), game.full_update()));
    let turns = texts(game.written_turns());
    let read = Game::from_turns(game.rules().clone(), game.deal().clone(), &turns, game.ending());
    let read = read.unwrap();
    assert_eq!((&read, read.state(), read.events()), (game, game.state(), game.events()));

    let shared = game.without_hidden_tiles();
    assert_eq!((shared.state(), shared.events()), (game.state(), game.events()));
    let mut client = shared.clone();
    client.reset();
    client.follow(&game.full_update()).unwrap();
    assert_eq!((client.state(), client.events()), (game.state(), game.events()));
}

/// Exactly the legal actions and their look-alikes are accepted, and a refusal changes nothing.
fn check_actions(game: &Game, _: u64) {
    let legal: HashSet<_> = game.legal_actions().into_iter().collect();
    assert_eq!(legal.len(), game.legal_actions().len());
    let (mut refusing, mut accepted) = (game.clone(), HashSet::new());
    for action in conceivable_actions(game) {
        let usual = usual(game, action);
        if !legal.contains(&usual) {
            assert!(refusing.play(action).is_err(), "{action}");
            continue;
        }
        let mut states = [game.state().clone(), game.state().clone()];
        assert_eq!((states[0].play(action), states[1].play(usual)), (Ok(()), Ok(())), "{action}");
        assert!(action == usual || states[0] == states[1], "{action}");
        assert_eq!(game.canonical_action(action), Ok(usual));
        assert_eq!(parse::<carcassonne::Action>(&action.to_string()), action);
        assert!(!game.describe(action).is_empty());
        accepted.insert(usual);
    }
    assert_eq!(accepted, legal);
    assert_eq!((&refusing, refusing.state()), (game, game.state()));
}

fn check_game_from_it(game: &Game, seed: u64) {
    for deal in [Deal::default(), Deal::new(Some(seed), [])] {
        let start = Game::from_state(game.state().clone(), deal).unwrap();
        assert!(game.phase().is_chance() || start.state() == game.state());
        assert_round_trips(&start);
        let mut end = walk(start.clone(), seed, |_| {});
        assert_eq!(serde_json::from_value::<Game>(serde_json::json!(end)).unwrap(), end);
        while end.undo() {}
        assert_eq!((&end, end.state()), (&start, start.state()));
    }
}

fn check_history(game: &Game, seed: u64) {
    let mut other = game.clone();
    if other.undo() {
        assert!(other.redo());
        assert_eq!((&other, other.state()), (game, game.state()));
    }
    if let Some(action) = lively_action(game, &mut Rng::new(seed)) {
        other.play(action).unwrap();
        assert!(other.undo());
        assert_eq!(
            (&other, other.state(), other.upcoming()),
            (game, game.state(), game.upcoming())
        );
    }
    let mut end = walk(other, seed, |_| {});
    let (whole, turns) = (end.clone(), game.turn_count().min(end.turn_count().saturating_sub(1)));
    assert!(end.seek(turns));
    assert!(end.turn_count() == turns && (end.is_between_turns() || end.is_over()));
    while end.redo() {}
    assert_eq!((&end, end.state()), (&whole, whole.state()));
}

fn check_leaving(game: &Game, seed: u64) {
    for leaver in game.playing().iter().filter(|_| !game.is_over() && game.playing().len() > 1) {
        let mut left = game.clone();
        left.leave(leaver).unwrap();
        let _on_failure = Witness(&left);
        assert_same_future(&parse(&left.to_string()), left.state(), seed);
        let end = walk(left.clone(), seed, |game| {
            assert_ne!(game.to_act(), Some(leaver));
        });
        assert_eq!((end.self_check(), end.winners().contains(leaver)), (Ok(()), false));
        for stored in [&left, &end] {
            assert_eq!(&serde_json::from_value::<Game>(serde_json::json!(stored)).unwrap(), stored);
        }
    }
}

fn check_endings(game: &Game, seed: u64) {
    let (mut ended, mut conceded, mut played) = (game.clone(), game.clone(), game.state().clone());
    assert_eq!(ended.end_early().is_err(), game.is_over());
    assert_eq!(conceded.concede(P0).is_err(), game.is_over());
    assert!(!game.is_between_turns() || ended.signed_scores() == game.projected_signed_scores());
    played.playout(&mut Rng::new(seed));
    for state in [ended.state(), conceded.state(), &played] {
        assert_eq!((state.phase(), state.self_check()), (Phase::Over, Ok(())));
        assert_eq!(&parse::<State>(&state.to_string()), state);
        assert_eq!(&serde_json::from_value::<State>(serde_json::json!(state)).unwrap(), state);
    }
    for game in [ended, conceded] {
        assert_eq!(serde_json::from_value::<Game>(serde_json::json!(game)).unwrap(), game);
    }
}

/// A program that knows only draws, `legal_moves` and `play_turn` can finish any game.
fn check_whole_turns(game: &Game, seed: u64) {
    if game.phase() != Phase::Place {
        return;
    }
    let (mut game, mut state, mut rng) = (game.clone(), game.state().clone(), Rng::new(seed));
    game.reshuffle(seed);
    while !game.is_over() {
        game.play_turn(*rng.choose(&game.legal_moves()).unwrap()).unwrap();
    }
    while !state.is_over() {
        match state.random_draw(&mut rng).filter(|_| state.phase() == Phase::Draw) {
            Some(tile) => state.play(carcassonne::Action::Draw(tile)).unwrap(),
            None => state.play_turn(*rng.choose(&state.legal_moves()).unwrap()).unwrap(),
        }
    }
    assert_eq!((game.self_check(), state.self_check()), (Ok(()), Ok(())));
}

#[test]
fn the_sample_has_every_phase() {
    let is_missing = |phase: &&Phase| SAMPLE.iter().all(|game| game.phase() != **phase);
    assert_eq!(Phase::ALL.iter().filter(is_missing).collect::<Vec<_>>(), [&Phase::Over; 0]);
    for phase in [Phase::Abbey, Phase::Exit, Phase::Animal] {
        assert!(SAMPLE.iter().any(|game| game.phase() == phase && game.is_closing()), "{phase}");
    }
}

#[test]
fn a_position_comes_back_from_its_setup_its_line_and_serde() {
    on_the_sample(check_position_is_stored);
}

#[test]
fn a_game_comes_back_from_its_written_turns_serde_and_a_mirror() {
    on_the_sample(check_game_is_stored);
}

#[test]
fn play_accepts_exactly_the_legal_actions_and_a_refusal_changes_nothing() {
    on_the_sample(check_actions);
}

#[test]
fn a_game_can_start_there() {
    on_the_sample(check_game_from_it);
}

#[test]
fn undo_redo_and_seek_find_their_way_back() {
    on_the_sample(check_history);
}

#[test]
fn any_player_can_leave_and_is_never_asked_again() {
    on_the_sample(check_leaving);
}

#[test]
fn the_game_can_be_ended_conceded_or_played_out() {
    on_the_sample(check_endings);
}

#[test]
fn a_loop_of_whole_turns_finishes_the_game() {
    on_the_sample(check_whole_turns);
}

#[test]
fn a_loop_of_whole_turns_can_begin_any_game() {
    (0..60).for_each(|seed| {
        let game = Game::new(shortened(&random_rules(seed), 50, seed), seed);
        assert_eq!(game.phase(), Phase::Place);
        check_whole_turns(&game, seed);
    });
}
