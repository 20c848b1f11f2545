use carcassonne::{Action, Cell, Game, Phase, Player, State, TileKind};
use carcassonne_bots::Budget;
use carcassonne_bots::analysis::{Reviewer, best_moves, chances, gaps, prospects, review};

use crate::{official, play_until, position};

/// Player 0's chance of winning and margin with best play, by trying everything.
fn expectimax(state: &State) -> (f64, f64) {
    let after = |action: Action| {
        let mut next = state.clone();
        next.play(action).unwrap();
        expectimax(&next)
    };
    match state.phase() {
        Phase::Over => {
            let margin = f64::from(state.scores()[0]) - f64::from(state.scores()[1]);
            (0.5 + margin.clamp(-0.5, 0.5), margin)
        }
        Phase::Draw => state.drawable().fold((0.0, 0.0), |sum, (tile, _)| {
            let (outcome, odds) = (after(Action::Draw(tile)), state.odds(tile));
            (sum.0 + odds * outcome.0, sum.1 + odds * outcome.1)
        }),
        _ => {
            let outcomes = state.legal_actions().into_iter().map(after);
            let order = |a: &(f64, f64), b: &(f64, f64)| a.partial_cmp(b).unwrap();
            let first = state.to_act() == Some(Player::new(0));
            if first { outcomes.max_by(order) } else { outcomes.min_by(order) }.unwrap()
        }
    }
}

#[test]
fn the_last_three_turns_are_solved_exactly() {
    let deck =
        [TileKind::E, TileKind::N, TileKind::V, TileKind::A, TileKind::K].map(|kind| (kind, 1));
    let rules = official().options().clone().deck(deck).build().unwrap();
    for seed in 0..4 {
        let mut game = Game::new(rules.clone(), seed);
        play_until(&mut game, &["random"], Some(2), seed);
        let best = best_moves(&game, Budget::Playouts(1_000_000), 0)[0];
        assert!(best.exact && game.to_act() == Some(Player::new(0)));
        assert_eq!((best.win_chance, best.margin), expectimax(&game));
    }
}

#[test]
fn best_moves_lists_each_legal_move_once_and_in_order() {
    let game = position(4, 35);
    let advice = best_moves(&game, Budget::Playouts(200), 0);
    let mut moves: Vec<_> = advice.iter().map(|advice| advice.to_move()).collect();
    moves.sort();
    assert_eq!(moves, game.legal_moves());
    assert!(advice.is_sorted_by(|a, b| a.margin >= b.margin && a.win_chance >= b.win_chance));
    assert!(advice.iter().all(|advice| !advice.exact));
}

#[test]
fn once_the_tile_is_placed_the_choices_are_ranked() {
    let mut game = Game::with_draws(official(), [TileKind::E]).unwrap();
    game.play("0,-1 180".parse().unwrap()).unwrap();
    let advice = best_moves(&game, Budget::Playouts(1), 0);
    assert_eq!((advice.len(), advice[0].to_move().to_string().as_str()), (3, "0,-1 180 city:S"));
}

#[test]
fn a_gap_lists_exactly_the_tiles_that_can_be_placed_there() {
    let game = position(5, 12);
    let gaps = gaps(&game);
    assert!(gaps.iter().any(|gap| gap.is_dead()));
    for gap in gaps {
        let unplaced = game.remaining().chain(game.hand().map(|tile| (tile, 1)));
        let fit = |&(tile, _): &(TileKind, usize)| {
            game.placements_of(tile).iter().any(|p| p.cell == gap.cell)
        };
        assert_eq!(gap.count, unplaced.filter(fit).map(|(_, copies)| copies).sum::<usize>());
    }
}

#[test]
fn a_city_that_no_tile_can_close_is_impossible() {
    let deck = [(TileKind::G, 1), (TileKind::U, 5)];
    let rules = official().options().clone().deck(deck).build().unwrap();
    let mut game = Game::with_draws(rules, [TileKind::G]).unwrap();
    game.play_turn("0,-1 90 city:S".parse().unwrap()).unwrap();
    let city = prospects(&game, 5, 0)[0];
    assert_eq!((city.location.cell, city.chance, city.impossible), (Cell::new(0, -1), 0.0, true));
}

#[test]
fn chances_follow_the_result_and_add_up_to_one() {
    let mut game = position(6, 20);
    assert!((chances(&game).iter().sum::<f64>() - 1.0).abs() < 1e-9);
    game.concede(Player::new(0)).unwrap();
    assert_eq!(chances(&game), [0.0, 1.0]);
}

#[test]
fn a_review_finds_the_weaker_player_and_ends_on_the_result() {
    let mut game = Game::new(official(), 7);
    play_until(&mut game, &["expert:playouts=1", "random"], None, 7);
    let review = review(&game, Budget::Playouts(60), 0);
    assert_eq!(review.turns.len(), game.turn_count());
    assert!(review.mean_loss(Player::new(1)) > review.mean_loss(Player::new(0)) + 2.0);
    assert!(review.costliest(5).iter().all(|turn| turn.player == Player::new(1)));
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
