//! Long runs over random mixes of the rules, for before a release:
//! `cargo test --release -p carcassonne --test core soak -- --ignored --nocapture`.

use carcassonne::{Game, Rng, Rules, State};

use crate::agreement::assert_agreement;
use crate::damage::check_damage;
use crate::pauses::CHECKS;
use crate::random::{either_deal, random_rules, shortened, walk};
use crate::support::Witness;

fn soak(count: u64, play: fn(Rules, u64)) {
    carcassonne_testkit::soak(count, |seed| play(random_rules(seed), seed));
}

fn check_every_decision(rules: Rules, seed: u64) {
    let (mut state, mut rng, mut actions) = (State::new(rules), Rng::new(seed), Vec::new());
    let mut playout_at = Some(rng.below(state.tiles_left()));
    while !state.is_over() {
        state.legal_actions_into(&mut actions);
        let action = state.random_chance(&mut rng).or_else(|| rng.choose(&actions).copied());
        state.play(action.unwrap()).unwrap();
        assert_eq!(state.self_check(), Ok(()));
        if playout_at.take_if(|left| *left == state.tiles_left()).is_some() {
            let mut copy = state.clone();
            copy.playout(&mut rng);
            assert_eq!((copy.is_over(), copy.self_check()), (true, Ok(())));
        }
    }
}

#[test]
#[ignore = "takes long"]
fn the_tracker_checks_out_after_every_decision() {
    soak(200_000, check_every_decision);
}

fn check_with_the_model(rules: Rules, seed: u64) {
    let size = if seed.is_multiple_of(4) { Rules::MAX_TILES } else { 10 + seed as usize % 90 };
    assert_agreement(shortened(&rules, size, seed), seed);
}

#[test]
#[ignore = "takes long"]
fn the_model_agrees() {
    soak(20_000, check_with_the_model);
}

/// A random position of each phase that a short game goes through.
fn one_of_each_phase(rules: &Rules, seed: u64) -> Vec<Game> {
    let (mut games, mut rng) = (Vec::new(), Rng::new(seed));
    let rules = shortened(rules, 10 + seed as usize % 60, seed);
    walk(either_deal(rules, seed), seed, |game| games.push(game.clone()));
    rng.shuffle(&mut games);
    let kind = |game: &Game| (game.phase(), game.is_second_turn(), game.is_closing());
    games.sort_by_key(kind);
    games.dedup_by_key(|game| kind(game));
    games
}

fn check_every_pause(rules: Rules, seed: u64) {
    for game in one_of_each_phase(&rules, seed) {
        let _on_failure = Witness(&game);
        CHECKS.iter().for_each(|check| check(&game, seed));
    }
}

#[test]
#[ignore = "takes long"]
fn every_pause_checks_out() {
    soak(5_000, check_every_pause);
}

fn check_damaged(rules: Rules, seed: u64) {
    let (games, mut rng) = (one_of_each_phase(&rules, seed), Rng::new(seed));
    for game in games.iter().cycle().take(60) {
        check_damage(game, rng.choose(&games).unwrap(), &mut rng);
    }
}

#[test]
#[ignore = "takes long"]
fn damage_is_refused_or_harmless() {
    soak(5_000, check_damaged);
}

#[test]
fn the_seeds_that_once_showed_a_fault_pass() {
    // The fairy went to a castle on the dragon's tile.
    check_every_decision(random_rules(1250), 1250);
    // Two branches of the river flowed into one cell.
    check_every_pause(random_rules(1131), 1131);
    // One branch would have turned straight back to meet the other, which the model allowed.
    check_with_the_model(random_rules(10_176), 10_176);
    // A tile had both a portal and acrobats, which the check itself mistook.
    check_every_pause(random_rules(20_280), 20_280);
    // A stored position went past a ransom that was due.
    check_damaged(random_rules(1139), 1139);
}
