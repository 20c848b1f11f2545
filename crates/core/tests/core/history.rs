//! Undo, redo, seeking, and changing the hidden tiles.

use carcassonne::{Ending, Game, Phase, Rng, Rules, TileKind};
use proptest::prelude::*;

use crate::random::{any_rules, cases, either_deal, lively_action, shortened, walk};
use crate::support::*;

fn after_turns(rules: Rules, turns: usize) -> Game {
    let mut game = Game::new(rules, 5);
    for _ in 0..turns {
        game.play_turn(game.legal_moves().pop().unwrap()).unwrap();
    }
    game
}

#[test]
fn undo_takes_back_one_decision_with_the_draws_and_discards_after_it() {
    let mut game = Game::with_draws(Rules::official(2).unwrap(), tiles("E C U")).unwrap();
    game.play_turn(parse("0,-1 180 city:S")).unwrap();
    assert!(game.undo());
    assert_eq!(
        (game.phase(), game.scores(), game.upcoming()),
        (Phase::Claim, &[0, 0][..], &tiles("C U")[..])
    );
    assert!(game.undo() && game.hand() == Some(TileKind::E) && !game.undo());
}

#[test]
fn a_new_decision_forgets_what_was_undone_but_a_refused_one_does_not() {
    let mut game = game(official(), &["U 1,0 90 road:E"]);
    assert!(game.undo() && game.undo());
    assert!(game.play_turn(parse("1,0 90 city:N")).is_err() && game.can_redo());
    game.play(parse("-1,0 90")).unwrap();
    assert!(!game.can_redo() && !game.redo());
}

#[test]
fn an_early_end_and_a_concession_can_be_undone_and_redone() {
    let before = game(official(), &["U 1,0 90 road:E", "V"]);
    let (mut ended, mut conceded) = (before.clone(), before.clone());
    ended.end_early().unwrap();
    conceded.concede(P1).unwrap();
    for (mut game, ending) in [(ended, Ending::Early), (conceded, Ending::Conceded(P1))] {
        assert!(game.undo());
        assert_eq!((&game, game.state()), (&before, before.state()));
        assert!(game.redo() && game.ending() == Some(ending));
    }
}

#[test]
fn seek_goes_to_any_turn_in_either_direction_and_stops_at_the_end() {
    let mut game = after_turns(Rules::default(), 30);
    for turns in [12, 0, 30, 29, 3, 17, 17] {
        assert!(game.seek(turns));
        assert_eq!(game, after_turns(Rules::default(), turns));
    }
    assert!(!game.seek(usize::MAX) && game.turn_count() == 30);
}

#[test]
fn reset_keeps_the_deal_and_forgets_the_history() {
    let mut game = after_turns(Rules::basic(4).unwrap(), 9);
    game.reset();
    assert_eq!(game, Game::new(Rules::basic(4).unwrap(), 5));
    assert!(!game.can_undo() && !game.can_redo());
}

#[test]
fn a_reshuffle_depends_on_its_seed_and_not_on_the_old_order() {
    let mut game = after_turns(Rules::default(), 9);
    let mut other = game.clone();
    other.reshuffle(1);
    assert_ne!(other.upcoming(), game.upcoming());
    game.reshuffle(2);
    other.reshuffle(2);
    assert_eq!(other, game);
}

#[test]
fn games_that_differ_only_in_their_hidden_tiles_are_shared_as_the_same_text() {
    let game = after_turns(Rules::basic(3).unwrap(), 9);
    let mut other = game.clone();
    other.reshuffle(1);
    let [game, other] =
        [game, other].map(|game| serde_json::to_string(&game.without_hidden_tiles()).unwrap());
    assert_eq!(game, other);
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn any_mix_of_playing_and_going_back_equals_its_actions_played_straight(rules in any_rules(), seed: u64) {
        let start = either_deal(shortened(&rules, 40, seed), seed);
        let (mut game, mut rng) = (start.clone(), Rng::new(seed));
        for _ in 0..300 {
            match rng.below(20) {
                0 => drop(game.seek(game.turn_count().saturating_sub(rng.below(4)))),
                1 => drop(game.seek(game.turn_count() + rng.below(4))),
                2..=4 => drop(game.undo()),
                5 => drop(game.redo()),
                _ => drop(lively_action(&game, &mut rng).map(|action| game.play(action).unwrap().len())),
            }
            let mut straight = start.clone();
            game.actions().for_each(|action| assert!(straight.play(action).is_ok()));
            prop_assert_eq!((&game, game.state()), (&straight, straight.state()));
        }
    }

    #[test]
    fn a_reshuffle_keeps_the_past_and_can_be_played_out_and_undone(rules in any_rules(), seed: u64) {
        walk(either_deal(shortened(&rules, 20, seed), seed), seed, |game| {
            let mut guess = game.clone();
            guess.reshuffle(seed);
            assert!(guess.events().starts_with(game.events()));
            assert!(game.phase().is_chance() || guess.state() == game.state());
            let upcoming = |tile| guess.upcoming().iter().filter(|&&other| other == tile).count();
            let unlisted = guess.remaining().map(|(tile, copies)| copies - upcoming(tile));
            assert_eq!((guess.upcoming().len(), unlisted.sum()), (guess.tiles_left(), guess.buried()));
            let mut end = walk(guess, seed, |game| assert_ne!(game.phase(), Phase::Draw));
            end.reset();
            assert_eq!(end, Game::with_deal(end.rules().clone(), end.deal().clone()).unwrap());
        });
    }

    #[test]
    fn a_shared_copy_has_the_history_but_no_seed_and_no_future(rules in any_rules(), seed: u64) {
        walk(either_deal(shortened(&rules, 20, seed), seed), seed, |game| {
            let shared = game.without_hidden_tiles();
            assert_eq!((shared.events(), shared.key()), (game.events(), game.key()));
            assert_eq!((shared.deal().seed, shared.upcoming()), (None, &[][..]));
            let loaded: Game = serde_json::from_str(&serde_json::to_string(&shared).unwrap()).unwrap();
            assert_eq!(loaded, shared);
        });
    }
}
