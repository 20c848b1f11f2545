use carcassonne::{Game, Rotation};
use carcassonne_bots::BotSpec;
use carcassonne_learn::{Encoding, SelfPlay};

use crate::{official, with_dragon};

#[test]
fn the_samples_replay_the_game_and_each_policy_is_a_distribution_over_its_mask() {
    let encoding = Encoding::compact(with_dragon(3)).rotated(Rotation::R90);
    let series = SelfPlay::new(with_dragon(3), "mcts:playouts=8".parse().unwrap(), 1).explore(10);
    let episode = series.play(0).unwrap();
    let mut game = Game::with_deal(with_dragon(3), episode.game.deal().clone()).unwrap();
    for sample in &episode.samples {
        assert_eq!(&sample.state, game.state());
        let (policy, mask) = (sample.policy(&encoding).unwrap(), encoding.mask(&game).unwrap());
        assert!(policy.iter().map(|&(index, _)| index).eq((0..mask.len()).filter(|&i| mask[i])));
        assert!((policy.iter().map(|&(_, weight)| weight).sum::<f32>() - 1.0).abs() < 1e-4);
        game.play(sample.action).unwrap();
    }
    assert!(game.is_over() && game == episode.game);
}

#[test]
fn a_game_depends_on_its_seed_its_number_and_the_exploring() {
    let series = |seed| SelfPlay::new(official(), BotSpec::RANDOM, seed);
    let game = series(1).play(3).unwrap().game;
    assert_eq!(series(1).play(3).unwrap().game, game);
    assert_ne!(series(1).play(4).unwrap().game.deal(), game.deal());
    assert_ne!(series(2).play(3).unwrap().game.deal(), game.deal());
    let explored = series(1).explore(10).play(3).unwrap().game;
    assert!(explored.deal() == game.deal() && explored != game);
}

#[test]
fn the_targets_of_the_random_bot_are_uniform_in_both_halves_of_a_turn() {
    let encoding = Encoding::compact(official());
    for sample in SelfPlay::new(official(), BotSpec::RANDOM, 1).play(0).unwrap().samples {
        let policy = sample.policy(&encoding).unwrap();
        assert!(policy.iter().all(|&(_, p)| (p * policy.len() as f32 - 1.0).abs() < 1e-4));
    }
}
