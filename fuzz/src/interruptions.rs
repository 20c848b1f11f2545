//! Games that are interrupted at each kind of decision: begun anew there, left, undone or ended.
//! The search of `actions` comes to the rarer decisions only now and then.

use std::ops::Range;

use arbitrary::Unstructured;
use carcassonne::{Deal, Game, Rng, Rules};

use crate::actions::{check_stored, rules};

/// A long game adds no kinds of decision.
const MOST_DECISIONS: usize = 300;

fn random_rules(rng: &mut Rng) -> Rules {
    loop {
        let bytes: [u8; 100] = std::array::from_fn(|_| rng.next_u64() as u8);
        // The default stands in for options that were refused.
        match rules(&mut Unstructured::new(&bytes)) {
            Ok(rules) if rules != Rules::default() => return rules,
            _ => {}
        }
    }
}

fn random_deal(rng: &mut Rng) -> Deal {
    Deal::new(Some(rng.next_u64()).filter(|_| rng.below(2) == 0), [])
}

fn play_any(game: &mut Game, rng: &mut Rng) -> bool {
    rng.choose(&game.legal_actions()).is_some_and(|&action| game.play(action).is_ok())
}

/// A random game, stopped at one random decision of each kind.
fn one_of_each_kind(rng: &mut Rng) -> Vec<Game> {
    let mut game = Game::with_deal(random_rules(rng), random_deal(rng)).unwrap();
    let mut games = vec![game.clone()];
    while games.len() < MOST_DECISIONS && play_any(&mut game, rng) {
        games.push(game.clone());
    }
    rng.shuffle(&mut games);
    let kind = |game: &Game| (game.phase(), game.is_second_turn(), game.is_closing());
    games.sort_by_key(kind);
    games.dedup_by_key(|game| kind(game));
    games
}

fn disturb(game: &mut Game, rng: &mut Rng) {
    let players: Vec<_> = game.playing().iter().collect();
    let anyone = *rng.choose(&players).unwrap();
    match rng.below(20) {
        0..=2 => drop(game.leave(anyone)),
        3..=4 => drop(game.leave(game.to_act().unwrap_or(anyone))),
        5 => drop(game.end_early()),
        6 => drop(game.concede(anyone)),
        7..=8 => drop(game.undo()),
        9 => drop(game.redo()),
        10 => game.reshuffle(rng.next_u64()),
        11 => *game = game.without_hidden_tiles(),
        _ => drop(play_any(game, rng)),
    }
}

fn interrupt(seed: u64) {
    let mut rng = Rng::new(seed);
    for game in one_of_each_kind(&mut rng) {
        for round in 0..4 {
            let mut game = match round {
                0 => game.clone(),
                _ => Game::from_state(game.to_string().parse().unwrap(), random_deal(&mut rng))
                    .unwrap(),
            };
            for _ in 0..=rng.below(7) {
                disturb(&mut game, &mut rng);
                assert_eq!(game.self_check(), Ok(()), "{}", game.state());
            }
            check_stored(&game);
        }
    }
}

/// Goes on after a failure, to show them all.
fn sweep(seeds: Range<u64>) {
    let fails = |&seed: &u64| std::panic::catch_unwind(|| interrupt(seed)).is_err();
    let failed: Vec<u64> = seeds.filter(fails).take(40).collect();
    assert!(failed.is_empty(), "the seeds {failed:?} fail");
}

#[test]
fn some_games_read_back() {
    sweep(0..20);
}

#[test]
#[ignore = "takes long"]
fn many_games_read_back() {
    sweep(20..10_000);
}
