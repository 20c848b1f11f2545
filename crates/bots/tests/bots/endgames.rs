//! One position has one answer, whichever function is asked.

use carcassonne::{Action, Cell, Game, Rng, WrittenTurn};
use carcassonne_bots::analysis::{Goal, Reviewer, Scope, analyze, best_moves, chances, solve};
use carcassonne_bots::{Budget, analysis};

use crate::{official, spec};

const PARTLY_SOLVED: &str = include_str!("../positions/endgame-partly-solved.txt");
const THROWN: &str = include_str!("../positions/endgame-thrown.txt");
const AMPLE: Budget = Budget::Playouts(1_000_000);

/// Plays the numbered lines of a game in the notation.
fn game(text: &str) -> Game {
    let mut game = Game::manual(official());
    for (entry, (_, turn)) in text.lines().filter_map(|line| line.split_once(". ")).enumerate() {
        let turn: WrittenTurn = turn.split('=').next().unwrap().parse().unwrap();
        game.play_written(entry, &turn).unwrap();
    }
    game
}

#[test]
fn the_chances_the_advice_the_solver_and_the_expert_agree() {
    let game = game(PARTLY_SOLVED);
    let seat = game.to_act().unwrap().index();
    let best = best_moves(&game, AMPLE, 0)[0];
    assert_eq!((best.to_move().placement.cell, best.exact), (Cell::new(6, 0), true));
    assert!((best.win_chance - 7.0 / 12.0).abs() < 1e-12);
    assert_eq!(chances(&game)[seat], best.win_chance);
    assert_eq!(
        solve(&game, Goal::Win, Scope::Best, AMPLE).win_chance.exact(),
        Some(best.win_chance)
    );
    let played = spec("expert:playouts=5000").rank(&game, &mut Rng::new(0))[0];
    assert_eq!(played.to_move().placement.cell, Cell::new(6, 0));
}

#[test]
fn no_move_is_exact_while_an_unsolved_one_might_be_better() {
    let game = game(PARTLY_SOLVED);
    let truth = analyze(&game, AMPLE, 0).answers;
    for playouts in [100, 200, 400, 800, 1600] {
        let partial = analyze(&game, Budget::Playouts(playouts), 0);
        assert_eq!(partial.exact, partial.answers[0].exact);
        for (found, real) in partial.answers.iter().zip(&truth).filter(|(found, _)| found.exact) {
            assert_eq!((found.win_chance, found.margin), (real.win_chance, real.margin));
        }
    }
    assert!(!analyze(&game, Budget::Playouts(100), 0).exact);
}

#[test]
fn the_chance_before_a_draw_is_the_mean_of_the_chances_after_it() {
    let mut before = game(THROWN);
    before.undo();
    let after = |tile| {
        let mut state = before.state().clone();
        state.play(Action::Draw(tile)).unwrap();
        before.odds(tile) * chances(&state)[0]
    };
    let mean: f64 = before.drawable().map(|(tile, _)| after(tile)).sum();
    let analysis = analyze(&before, AMPLE, 0);
    assert!(analysis.exact && analysis.answers.is_empty());
    assert_eq!((chances(&before)[0], analysis.chances[0]), (mean, mean));
}

#[test]
fn a_move_that_throws_away_the_game_is_among_the_costliest() {
    let game = game(THROWN);
    let turn = Reviewer::new(&game, Budget::Playouts(300), 0).nth(68).unwrap();
    assert_eq!((turn.turn, turn.best.win_chance, turn.played.win_chance), (69, 0.75, 0.5));
    assert_eq!(turn.best.to_move().placement.to_string(), "-3,2 90");
    assert_eq!((turn.win_loss, turn.chances[turn.player.index()]), (0.25, 0.5));
    let review = analysis::review(&game, Budget::Playouts(30), 0);
    assert!(review.costliest(3).iter().any(|turn| turn.turn == 69));
}
