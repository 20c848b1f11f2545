use carcassonne::{Action, Cell, Game, Player, Rules, State, TileKind};
use carcassonne_bots::Budget;
use carcassonne_bots::analysis::{
    Analysis, analyze, before_draw, best_moves, chances, expected_line, gaps, prospects,
    prospects_within,
};

use crate::{official, play_until, position};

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
fn the_chance_of_the_player_to_act_is_that_of_the_best_answer() {
    for players in [1, 2, 4] {
        let mut game = Game::new(Rules::official(players).unwrap(), 1);
        for left in [40, 1, 0] {
            play_until(&mut game, &["greedy"], Some(left), 1);
            let analysis = analyze(&game, Budget::Playouts(100), 0);
            let seat = game.to_act().unwrap().index();
            assert_eq!(analysis.chances[seat], analysis.answers[0].win_chance);
            assert!((analysis.chances.iter().sum::<f64>() - 1.0).abs() < 1e-9);
            // Against three who each play for themselves, only the very last move is solved.
            assert_eq!(analysis.exact, left == 0 || (left == 1 && players <= 2));
        }
    }
}

#[test]
fn the_error_of_the_best_move_shrinks_with_the_search() {
    let game = position(4, 35);
    let error = |playouts| analyze(&game, Budget::Playouts(playouts), 0).answers[0].error;
    assert!(error(1) > error(3000) && error(3000) > 0.0);
}

#[test]
fn an_analysis_reads_back_from_json() {
    let analysis = analyze(&position(4, 1), Budget::Playouts(100), 0);
    let back: Analysis = serde_json::from_str(&serde_json::to_string(&analysis).unwrap()).unwrap();
    assert_eq!(back, analysis);
}

#[test]
fn an_expected_line_is_legal_and_stops_at_the_end_of_the_game() {
    let game = position(2, 3);
    let best = analyze(&game, Budget::Playouts(1), 0).answers[0].answer;
    let mut state = game.state().clone();
    for (number, turn) in expected_line(&game, best, 10).unwrap().into_iter().enumerate() {
        if number > 0 {
            state.play(Action::Draw(turn.tile.unwrap())).unwrap();
        }
        turn.decisions.into_iter().for_each(|decision| state.apply(decision).unwrap());
    }
    assert!(state.is_over());
    assert!(expected_line(&game, "99,99 0".parse().unwrap(), 1).is_err());
}

#[test]
fn the_luck_of_a_draw_averages_nothing() {
    let value = before_draw(&State::new(Rules::official(3).unwrap())).unwrap();
    for seat in 0..3 {
        let weighted =
            value.draws.iter().map(|draw| draw.odds * value.luck(draw.tile).unwrap()[seat]);
        assert!(weighted.sum::<f64>().abs() < 1e-9);
    }
    assert_eq!(before_draw(&position(1, 60)), None, "the tile is drawn already");
}

#[test]
fn prospects_out_of_budget_say_that_no_game_was_played() {
    let game = position(5, 50);
    let guesses = prospects_within(&game, 100, Budget::Playouts(1), 0);
    assert!(guesses.iter().all(|guess| guess.games == 0 && (0.0..=1.0).contains(&guess.chance)));
    assert!(guesses.iter().any(|guess| guess.chance > 0.5));
    assert_eq!(prospects_within(&game, 3, Budget::Playouts(10_000), 0), prospects(&game, 3, 0));
}
