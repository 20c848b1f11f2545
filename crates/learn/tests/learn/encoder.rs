use carcassonne::{Player, Rng};
use carcassonne_learn::{Encoder, Encoding, LearnError};
use proptest::prelude::*;

use crate::{any_rotation, any_rules, cases, everything, official, positions};

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn an_encoder_gives_a_fresh_observation_whatever_it_saw_before(
        rules in any_rules(), seed: u64, turn in any_rotation(), planes: bool,
    ) {
        let encoding = match planes {
            true => Encoding::planes(rules.clone(), 14).unwrap(),
            false => Encoding::compact(rules.clone()),
        }
        .rotated(turn);
        let (mut encoder, mut rng) = (Encoder::new(encoding.clone()), Rng::new(seed));
        let (states, mut at) = (positions(&rules, seed), 0);
        while let Some(state) = states.get(at) {
            // A sibling has the same tiles but other figures, or another newest tile.
            let mut sibling = states[at.saturating_sub(1)].clone();
            sibling.play(*rng.choose(&sibling.legal_actions()).unwrap()).unwrap();
            for state in [state, &sibling].into_iter().take(1 + rng.below(4) / 3) {
                let observer = Player::new(rng.below(rules.player_count()) as u8);
                let found = encoder.observe(state, observer).map(<[i16]>::to_vec);
                prop_assert!(found == encoding.observe(state, observer), "at {}", state);
            }
            at = (at + rng.below(12)).saturating_sub(2);
        }
    }
}

#[test]
fn an_encoder_refuses_what_its_encoding_does() {
    let (mut encoder, state) =
        (Encoder::new(Encoding::compact(official())), positions(&official(), 1));
    encoder.observe(&state[3], Player::new(0)).unwrap();
    let other = &positions(&everything(2), 1)[3];
    assert_eq!(encoder.observe(other, Player::new(0)), Err(LearnError::OtherRules));
    let player = Player::new(2);
    assert_eq!(encoder.observe(&state[3], player), Err(LearnError::NoSuchPlayer { player }));
}
