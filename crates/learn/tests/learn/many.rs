use carcassonne::{Action, Phase, Player};
use carcassonne_learn::Encoding;
use proptest::prelude::*;

use crate::{any_rotation, any_rules, cases, everything, official, positions};

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn afterstates_are_the_observations_after_each_legal_move(
        rules in any_rules(), seed: u64, turn in any_rotation(), planes in prop::bool::weighted(0.3),
    ) {
        let encoding = match planes {
            true => Encoding::planes(rules.clone(), 12).unwrap(),
            false => Encoding::compact(rules.clone()),
        }
        .rotated(turn);
        for state in positions(&rules, seed).iter().step_by(37) {
            let Ok((answers, observations)) = encoding.afterstates(state) else {
                prop_assert!(planes && state.bounds().width().max(state.bounds().height()) >= 10);
                continue;
            };
            let expected = if state.phase() == Phase::Place {
                state.legal_moves().len() + usize::from(state.legal_actions().contains(&Action::Discard))
            } else {
                encoding.legal_actions(state).unwrap().len()
            };
            let rows = observations.chunks(encoding.observation_size());
            prop_assert_eq!((answers.len(), rows.len()), (expected, expected));
            for (answer, row) in answers.iter().zip(rows).step_by(5) {
                let mut after = state.clone();
                answer.play_on_state(&mut after).unwrap();
                prop_assert!(row == encoding.observe(&after, state.to_act().unwrap()).unwrap());
            }
        }
    }
}

#[test]
fn many_positions_give_their_rows_in_order_and_an_error_says_which_is_at_fault() {
    let (encoding, mut states) = (Encoding::compact(official()), positions(&official(), 1));
    states.truncate(12);
    let observe = |state| encoding.observe(state, Player::new(1)).unwrap();
    let observations = encoding.observe_many(&states, Some(Player::new(1))).unwrap();
    assert!(observations == states.iter().flat_map(observe).collect::<Vec<_>>());
    let masks = states.iter().flat_map(|state| encoding.mask(state).unwrap());
    assert!(encoding.mask_many(&states).unwrap() == masks.collect::<Vec<_>>());
    states[7] = positions(&everything(2), 1).remove(0);
    let error = encoding.observe_many(&states, None).unwrap_err();
    assert!(error.to_string().starts_with("position 7: the game has other"), "{error}");
}
