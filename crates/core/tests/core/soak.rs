//! Long runs over every combination of the rules, for before a release:
//! `cargo test --release -p carcassonne --test core soak -- --ignored --nocapture`.

use std::ops::Range;

use carcassonne::{Action, Expansion, FarmScoring, Options, Phase, Preset, Rng, Rules, State};

use crate::agreement::assert_agreement;

/// Each preset, number of players, set of expansions, way to farm and setting of the switches.
fn every_combination() -> Vec<Rules> {
    let mut all = Vec::new();
    for number in 0..2 * 6 * (1 << Expansion::ALL.len()) * 4 * 8 {
        let mut rest = number;
        let mut digit = |base: usize| {
            let digit = rest % base;
            rest /= base;
            digit
        };
        let mut options = Options::new(Preset::ALL[digit(2)], 1 + digit(6))
            .expansions(Expansion::ALL.iter().copied().filter(|_| digit(2) == 1))
            .score_marker(digit(2) == 1)
            .tiny_city(digit(2) == 1)
            .unfinished_penalty(digit(2) == 1);
        match FarmScoring::ALL.get(digit(4)) {
            Some(&scoring) => options.farm_scoring = scoring,
            None => options.farmers = false,
        }
        // Only six players without Inns & Cathedrals are refused.
        all.extend(options.build().ok());
    }
    assert_eq!(all.len(), 11_264);
    Rng::new(0).shuffle(&mut all);
    all
}

/// The seeds in `SOAK`, such as `0..1000`, so that a run can be shared out, or else so many.
fn seeds(count: u64) -> Range<u64> {
    let Ok(range) = std::env::var("SOAK") else { return 0..count };
    let (first, end) = range.split_once("..").expect("SOAK is a range");
    first.parse().unwrap()..end.parse().unwrap()
}

fn soak(count: u64, play: impl Fn(Rules, u64)) {
    let all = every_combination();
    seeds(count).for_each(|seed| play(all[seed as usize % all.len()].clone(), seed));
    println!("played the seeds {:?} over {} sets of rules", seeds(count), all.len());
}

#[test]
#[ignore = "takes ten minutes"]
fn the_tracker_checks_out_after_every_turn_of_a_million_games() {
    soak(1_000_000, |rules, seed| {
        let (mut state, mut rng, mut actions) = (State::new(rules), Rng::new(seed), Vec::new());
        let mut playout_at = Some(rng.below(state.tiles_left()));
        while let Some(tile) = state.random_draw(&mut rng) {
            state.play(Action::Draw(tile)).unwrap();
            while matches!(state.phase(), Phase::Place | Phase::Claim) {
                state.legal_actions_into(&mut actions);
                state.play(*rng.choose(&actions).unwrap()).unwrap();
            }
            assert_eq!(state.self_check(), Ok(()), "seed {seed}");
            if playout_at.take_if(|left| *left == state.tiles_left()).is_some() {
                let mut copy = state.clone();
                copy.playout(&mut rng);
                assert_eq!((copy.is_over(), copy.self_check()), (true, Ok(())), "seed {seed}");
            }
        }
        assert!(state.is_over());
    });
}

#[test]
#[ignore = "takes half an hour"]
fn the_model_agrees_in_fifty_thousand_games() {
    soak(50_000, |rules, seed| drop(assert_agreement(rules, seed)));
}
