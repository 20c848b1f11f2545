use carcassonne::{Options, Part, Preset, Rng, State, TileKind};
use carcassonne_bots::{BotError, BotSpec, ask};
use carcassonne_learn::{Batch, BatchOptions, Encoding, LearnError, Question, Reward, Step};
use proptest::prelude::*;

use crate::{any_rotation, any_rules, cases, official, positions, with_dragon};

/// A batch that is played at random.
struct Driver {
    batch: Batch,
    rng: Rng,
}

impl Driver {
    fn new(encoding: Encoding, options: BatchOptions) -> Self {
        Self { batch: Batch::new(encoding, options).unwrap(), rng: Rng::new(5) }
    }

    fn random_actions(&mut self) -> Vec<usize> {
        let pick = |mask: &[bool]| {
            let legal: Vec<usize> = (0..mask.len()).filter(|&index| mask[index]).collect();
            *self.rng.choose(&legal).unwrap()
        };
        self.batch.masks().chunks(self.batch.encoding().action_count()).map(pick).collect()
    }

    fn try_step(&mut self, actions: &[usize]) -> Result<Vec<Step>, LearnError> {
        self.batch.step(actions)?;
        Ok(self.batch.steps().cloned().collect())
    }

    fn step(&mut self) -> Vec<Step> {
        let actions = self.random_actions();
        self.try_step(&actions).unwrap()
    }

    fn games(&self) -> Vec<State> {
        self.batch.states().cloned().collect()
    }
}

proptest! {
    #![proptest_config(cases(16))]

    #[test]
    fn a_batch_shows_what_a_fresh_encoding_of_its_game_would(
        rules in any_rules(), seed: u64, turn in any_rotation(), opponent: bool,
        planes in prop::bool::weighted(0.2),
    ) {
        let encoding = match planes {
            true => Encoding::planes(rules.clone(), 11).unwrap(),
            false => Encoding::compact(rules.clone()),
        }
        .rotated(turn);
        let mut options = BatchOptions::new(1).seed(seed).reward(Reward::Score).threads(1);
        options.opponent = opponent.then_some(BotSpec::RANDOM);
        let mut driver = Driver::new(encoding.clone(), options);
        for _ in 0..2 * rules.deck_size() + 10 {
            let (mut expected, actions) = (driver.games().remove(0), driver.random_actions());
            expected.play(encoding.decode(&expected, actions[0]).unwrap()).unwrap();
            let Step { to_act, truncated, terminated, .. } = driver.try_step(&actions).unwrap()[0];
            let game = driver.batch.states().next().unwrap();
            prop_assert_eq!(game.to_act(), Some(to_act));
            if !(opponent || truncated || terminated) && encoding.block("turn").is_none() {
                // The fairy's point comes with the draw.
                let mut gains = game.scores().iter().zip(expected.scores()).map(|(now, was)| now - was);
                prop_assert!(game.pieces().eq(expected.pieces()));
                prop_assert!(gains.all(|gain| gain <= u32::from(rules.has(Part::Fairy))));
                prop_assert!(game.hand().is_some() || *game == expected);
            }
            prop_assert!(driver.batch.observations() == encoding.observe(game, to_act).unwrap());
            prop_assert!(driver.batch.masks() == encoding.mask(game).unwrap());
        }
    }
}

#[test]
fn results_do_not_depend_on_the_number_of_threads() {
    let [mut one, mut three] = [1, 3].map(|threads| {
        let options = BatchOptions::new(40).seed(9).opponent(BotSpec::RANDOM).threads(threads);
        Driver::new(Encoding::compact(official()), options)
    });
    for _ in 0..80 {
        assert_eq!(one.step(), three.step());
        assert!(
            one.batch.observations() == three.batch.observations()
                && one.batch.masks() == three.batch.masks()
        );
    }
    assert_eq!(one.games(), three.games());
    assert!(one.games().iter().all(|game| game.turn_count() < 20), "each is a second game");
}

#[test]
fn one_bad_action_steps_nothing() {
    let mut driver = Driver::new(Encoding::compact(official()), BatchOptions::new(5));
    let (games, observations) = (driver.games(), driver.batch.observations().to_vec());
    let good = driver.random_actions();
    for bad in [584, 604, usize::MAX] {
        let error = driver.try_step(&[&good[..3], &[bad, good[4]]].concat()).unwrap_err();
        let said = format!("game 3 of the batch: action {bad} is not in the mask");
        assert!(error.to_string().starts_with(&said), "{error}");
    }
    assert_eq!(driver.try_step(&good[1..]).unwrap_err().to_string(), "expected 5 actions, not 4");
    assert!(driver.games() == games && driver.batch.observations() == observations);
    assert!(driver.try_step(&good).is_ok());
}

#[test]
fn the_rewards_of_a_game_add_up_to_its_result() {
    for reward in [Reward::Win, Reward::Score, Reward::Projected] {
        let options = BatchOptions::new(1).reward(reward).opponent(BotSpec::RANDOM).threads(1);
        let mut driver = Driver::new(Encoding::compact(official()), options);
        let mut seats = Vec::new();
        for _ in 0..6 {
            seats.push(driver.batch.steps().next().unwrap().to_act);
            let mut total = 0.0;
            let last = loop {
                let outcome = driver.step().remove(0);
                total += outcome.rewards[0];
                if outcome.terminated {
                    break outcome;
                }
            };
            let margin = last.scores[0] as f32 - last.scores[1] as f32;
            assert_eq!(total, if reward == Reward::Win { margin.clamp(-1.0, 1.0) } else { margin });
        }
        assert!(seats.iter().any(|&seat| seat != seats[0]), "the caller plays both seats");
    }
}

#[test]
fn a_game_that_outgrows_the_planes_is_truncated_and_replaced() {
    let encoding = Encoding::planes(official(), 6).unwrap();
    let mut driver = Driver::new(encoding.clone(), BatchOptions::new(1).threads(1));
    let outcome = (0..40).map(|_| driver.step().remove(0)).find(|o| o.truncated).unwrap();
    let game = driver.games().remove(0);
    assert!(!outcome.terminated && game.turn_count() == 0);
    assert!(driver.batch.observations() == encoding.observe(&game, outcome.to_act).unwrap());
}

#[test]
fn a_reset_starts_again_from_a_seed() {
    let mut driver = Driver::new(Encoding::compact(official()), BatchOptions::new(3).seed(4));
    let start = driver.games();
    driver.step();
    assert_ne!(driver.games(), start);
    driver.batch.reset(4).unwrap();
    assert_eq!(driver.games(), start);
}

#[test]
fn settings_that_cannot_work_are_refused() {
    let refusal = |rules, options| Batch::new(Encoding::compact(rules), options).unwrap_err();
    for options in [0, usize::MAX].map(BatchOptions::new) {
        assert!(matches!(refusal(official(), options), LearnError::OutOfRange { .. }));
    }
    let error = refusal(official(), BatchOptions::new(1).threads(0));
    assert_eq!(error.to_string(), "the number of threads must be from 1 to 1024, not 0");
    let huge = Batch::new(Encoding::planes(official(), 500).unwrap(), BatchOptions::new(9999));
    assert!(matches!(huge, Err(LearnError::OutOfMemory { .. })));
    let nothing_fits = Options::new(Preset::Basic, 2).deck([(TileKind::C, 2)]).build().unwrap();
    assert!(refusal(nothing_fits, BatchOptions::new(1)).to_string().contains("nothing to decide"));
}

#[test]
fn an_opponent_of_your_own_plays_as_the_same_bot_does_and_its_failure_steps_nothing() {
    let mut calls = 0;
    let flaky = move |questions: &mut [Question]| {
        calls += 1;
        if calls > 20 && calls % 23 == 0 {
            return Err(BotError::Failed("tired".into()).into());
        }
        let mut bot = BotSpec::RANDOM;
        questions.iter_mut().map(|it| Ok(ask(&mut bot, &it.state, &mut it.rng)?)).collect()
    };
    let (encoding, options) = (Encoding::compact(with_dragon(2)), BatchOptions::new(3).threads(1));
    let mut built_in = Driver::new(encoding.clone(), options.clone().opponent(BotSpec::RANDOM));
    let (mut own, mut failures) = (Batch::with_opponent(encoding, options, flaky).unwrap(), 0);
    for _ in 0..250 {
        let actions = built_in.random_actions();
        while own.step(&actions).is_err() {
            assert!(own.states().eq(built_in.batch.states()));
            failures += 1;
        }
        assert!(own.steps().eq(&built_in.try_step(&actions).unwrap()));
        assert!(own.observations() == built_in.batch.observations());
    }
    assert!(failures > 0);
}

#[test]
fn games_start_from_the_given_positions_in_turn() {
    let all = positions(&official(), 2);
    let starts: Vec<State> = [8, 6, 3].map(|back| all[all.len() - back].clone()).into();
    let options = BatchOptions::new(2).positions(starts.clone()).reward(Reward::Score);
    let mut driver = Driver::new(Encoding::compact(official()), options.clone());
    assert_eq!(driver.games(), starts[..2]);
    let mut total = 0.0;
    let last = loop {
        let mover = driver.batch.steps().next().unwrap().to_act.index();
        let step = driver.step().remove(0);
        total += step.rewards[mover];
        if step.terminated {
            break step.scores[mover] as f32 - step.scores[1 - mover] as f32;
        }
    };
    assert_eq!(total, last - Reward::Score.standings(&starts[0])[0] as f32);
    assert_eq!(driver.games()[0], starts[2]);
    let over = options.positions([all[0].clone(), all.last().unwrap().clone()]);
    let error = Batch::new(Encoding::compact(official()), over).unwrap_err();
    assert_eq!(error.to_string(), "position 1: the game is over in this position");
}
