use std::ops::ControlFlow;

use carcassonne::{Game, Player, TileKind};
use carcassonne_bots::Budget;
use carcassonne_bots::analysis::{Reviewer, net_luck, review, review_all};

use crate::{official, play_until, position};

#[test]
fn a_review_finds_the_weaker_player_and_ends_on_the_result() {
    let mut game = Game::new(official(), 7);
    play_until(&mut game, &["expert:playouts=1", "random"], None, 7);
    let review = review(&game, Budget::Playouts(60), 0);
    assert_eq!(review.turns.len(), game.turn_count());
    assert!(review.mean_loss(Player::new(1)) > review.mean_loss(Player::new(0)) + 2.0);
    assert!(review.costliest(5).iter().all(|turn| turn.player == Player::new(1)));
    assert!(review.accuracy(Player::new(0)).unwrap() > 0.9);
    assert!(review.accuracy(Player::new(1)).unwrap() < 0.7);
    assert_eq!(review.chances().last().unwrap(), &[1.0, 0.0]);
    let skipped = Reviewer::new(&game, Budget::Playouts(60), 0).nth(40);
    assert_eq!(skipped.as_ref(), review.turns.get(40));
}

#[test]
fn a_review_takes_moves_in_any_spelling() {
    let mut game = Game::with_draws(official(), [TileKind::U, TileKind::B]).unwrap();
    game.play_turn("1,0 270 road:W".parse().unwrap()).unwrap();
    let review = review(&game, Budget::Playouts(1), 0);
    assert_eq!(review.turns[0].played.to_move().to_string(), "1,0 90 road:E");
}

#[test]
fn the_players_luck_adds_up_to_the_net_luck() {
    let game = position(1, 55);
    let mut finished = game.clone();
    finished.play_turn(game.legal_moves()[0]).unwrap();
    let review = review(&finished, Budget::Playouts(1), 0);
    // The net luck of `game` counts the tile in hand, whose turn `finished` has played.
    let net = review.luck(Player::new(0)) - review.luck(Player::new(1));
    assert!(net != 0.0 && (net - net_luck(&game)[0]).abs() < 1e-6);
}

#[test]
fn many_games_are_reviewed_alike_on_any_number_of_threads() {
    let games = [position(1, 66), Game::new(official(), 2), position(4, 62)];
    let budget = Budget::Playouts(20);
    let one_by_one: Vec<_> = games.iter().map(|game| review(game, budget, 5)).collect();
    for threads in [1, 3] {
        let (caller, mut last) = (std::thread::current().id(), (0, 0));
        let reviews = review_all(&games, budget, 5, threads, |done, all| {
            assert!(std::thread::current().id() == caller && done >= last.0);
            last = (done, all);
            ControlFlow::Continue(())
        });
        assert_eq!((reviews.as_ref(), last), (Some(&one_by_one), (12, 12)));
    }
    assert_eq!(review_all(&games, budget, 5, 2, |_, _| ControlFlow::Break(())), None);
}
