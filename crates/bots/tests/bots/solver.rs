//! The solver against brute force.

use carcassonne::{
    Action, Expansion, FarmScoring, Game, Options, Part, Phase, PointsTable, Preset, Rng, Rules,
    State, Tie,
};
use carcassonne_bots::Budget;
use carcassonne_bots::analysis::{Goal, Interval, Scope, Solution, solve};

use crate::expansions::{LATER, short};
use crate::{official, play_until, position, with_dragon};

const AMPLE: Budget = Budget::Playouts(Budget::MAX_PLAYOUTS);
/// Brute force works in floating point, where equal means can differ by this much.
const ROUNDING: f64 = 1e-9;

#[derive(Clone, Copy, Debug)]
struct Outcome {
    win: f64,
    margin: f64,
}

impl Outcome {
    fn utility(self, goal: Goal) -> f64 {
        if goal == Goal::Win { 1e6 * self.win + self.margin } else { 1e6 * self.margin + self.win }
    }

    fn is(self, win: Interval, margin: Interval) -> bool {
        let near =
            |found: Interval, real: f64| found.exact().is_some_and(|n| (n - real).abs() < ROUNDING);
        near(win, self.win) && near(margin, self.margin)
    }
}

fn after(state: &State, actions: impl IntoIterator<Item = Action>) -> State {
    let mut after = state.clone();
    actions.into_iter().for_each(|action| after.play(action).unwrap());
    after
}

/// What a player can be sure of, by trying everything.
fn brute_force(state: &State, seat: usize, goal: Goal) -> Outcome {
    let of = |action| brute_force(&after(state, [action]), seat, goal);
    let Some(player) = state.to_act() else {
        let rivals = state.playing().iter().filter(|rival| rival.index() != seat);
        let best_rival =
            rivals.map(|rival| state.signed_scores()[rival.index()]).max().unwrap_or(0);
        let wins = state.winners().iter().filter(|winner| winner.index() == seat).count();
        let margin = f64::from(state.signed_scores()[seat]) - f64::from(best_rival);
        return Outcome { win: wins as f64 / state.winners().len() as f64, margin };
    };
    if state.phase().is_chance() {
        let total: usize = state.chances().map(|(_, weight)| weight).sum();
        return state.chances().fold(Outcome { win: 0.0, margin: 0.0 }, |sum, (action, weight)| {
            let (outcome, odds) = (of(action), weight as f64 / total as f64);
            Outcome {
                win: sum.win + odds * outcome.win,
                margin: sum.margin + odds * outcome.margin,
            }
        });
    }
    let outcomes = state.legal_actions().into_iter().map(of);
    let order = |a: &Outcome, b: &Outcome| a.utility(goal).total_cmp(&b.utility(goal));
    if player.index() == seat { outcomes.max_by(order) } else { outcomes.min_by(order) }.unwrap()
}

fn assert_solves(state: &State, goal: Goal) {
    let (all, seat) = (solve(state, goal, Scope::All, AMPLE), state.to_act().unwrap().index());
    assert!(all.complete, "{state}");
    let mut best = None::<Outcome>;
    for solved in &all.answers {
        let mut answered = state.clone();
        solved.answer.play_on_state(&mut answered).unwrap();
        let real = brute_force(&answered, seat, goal);
        assert!(real.is(solved.win_chance, solved.margin), "{state}: {solved:?} is {real:?}");
        assert!(real.utility(goal) <= best.get_or_insert(real).utility(goal) + 1e-6, "{state}");
    }
    // No move builds a bridge that it does not need.
    let best = best.filter(|_| !state.rules().has(Part::Bridges));
    let best = best.unwrap_or_else(|| brute_force(state, seat, goal));
    let quick = solve(state, goal, Scope::Best, AMPLE);
    assert!(
        best.is(all.win_chance, all.margin) && best.is(quick.win_chance, quick.margin),
        "{state}"
    );
}

fn rule_sets() -> Vec<Options> {
    let two = || Options::new(Preset::Official, 2);
    let odd_points = PointsTable::default().city(3).monastery(4).farm(7).unfinished_road(2);
    vec![
        two(),
        Options::new(Preset::Basic, 2).tiny_city(true).tie(Tie::LaterPlayer),
        two().expansions([Expansion::Inns, Expansion::Traders, Expansion::Abbot]),
        two().expansions([Expansion::Traders]).farm_scoring(FarmScoring::EachFarmer).followers(20),
        two().farm_scoring(FarmScoring::FirstEdition),
        two().expansions([Expansion::Abbot]).points(odd_points).followers(20),
        Options::new(Preset::Official, 1),
        Options::new(Preset::Official, 3),
    ]
}

/// A game of so many tiles of these rules, picked by the seed, played until `left` are unseen.
fn short_game(options: Options, tiles: usize, left: usize, seed: u64) -> Game {
    let full = options.clone().build().unwrap();
    let mut deck: Vec<_> = full.deck().map(|(kind, _)| (kind, 1)).collect();
    Rng::new(seed).shuffle(&mut deck);
    let mut game = Game::new(options.deck(deck.into_iter().take(tiles)).build().unwrap(), seed);
    play_until(&mut game, &["greedy", "random"], Some(left), seed);
    game
}

#[test]
fn the_last_two_turns_of_whole_games_are_solved_under_any_rules() {
    for options in rule_sets() {
        for seed in 0..4 {
            let mut game = Game::new(options.clone().build().unwrap(), seed);
            // Random play leaves many features open, and the expert keeps figures in supply.
            play_until(
                &mut game,
                &["expert:playouts=1", "random"][seed as usize % 2..],
                Some(1),
                seed,
            );
            assert_solves(&game, Goal::Margin);
        }
    }
}

#[test]
fn the_last_three_turns_of_short_games_are_solved_under_any_rules() {
    for (seed, options) in (0..).zip(rule_sets()) {
        let game = short_game(options.followers(3), 9, 2, seed);
        assert_solves(&game, if seed % 2 == 0 { Goal::Win } else { Goal::Margin });
    }
}

#[test]
fn the_last_two_turns_are_solved_with_each_later_expansion() {
    for (seed, expansion) in (0..).zip(LATER) {
        let mut game = Game::new(short(&[expansion], 2, 7, seed), seed);
        play_until(&mut game, &["greedy", "random"], Some(1), seed);
        // Brute force cannot try every bid.
        while game.auction().is_some() {
            game.play(game.default_action().unwrap()).unwrap();
        }
        assert_solves(&game, if seed % 2 == 0 { Goal::Win } else { Goal::Margin });
    }
}

#[test]
fn four_turns_are_solved_on_a_small_board() {
    for (seed, goal) in [(1, Goal::Win), (2, Goal::Margin)] {
        assert_solves(
            &short_game(Options::new(Preset::Official, 2).followers(1), 5, 3, seed),
            goal,
        );
    }
}

#[test]
fn any_point_of_a_turn_is_solved_with_the_dragon() {
    let deck = ["PD01", "PD04", "PD13", "PD25", "E", "V"].map(|kind| (kind.parse().unwrap(), 1));
    let mut walks = 0;
    for seed in 0..6 {
        let options =
            with_dragon(2).followers(2).enable([Part::Builder]).dragon_after_scoring(seed % 2 == 1);
        let (mut state, mut rng) =
            (State::new(options.deck(deck).build().unwrap()), Rng::new(seed));
        while let Some(&action) = rng.choose(&state.legal_actions()) {
            if state.tiles_left() <= 1 {
                walks += usize::from(state.phase() == Phase::Dragon);
                assert_solves(&state, Goal::Win);
            }
            state.play(action).unwrap();
        }
    }
    assert!(walks > 0);
}

#[test]
fn a_player_who_left_is_no_rival() {
    let mut game = Game::new(Rules::official(3).unwrap(), 4);
    play_until(&mut game, &["expert:playouts=1", "random", "random"], Some(1), 4);
    game.leave(carcassonne::Player::new(0)).unwrap();
    assert_solves(&game, Goal::Win);
}

#[test]
fn out_of_budget_the_bounds_hold_the_value() {
    let game = position(8, 3);
    for goal in [Goal::Win, Goal::Margin] {
        let full = solve(&game, goal, Scope::All, AMPLE);
        for playouts in [1, full.playouts / 30, full.playouts / 3] {
            let part = solve(&game, goal, Scope::All, Budget::Playouts(playouts));
            assert!(!part.complete && part.playouts <= playouts.max(5));
            let holds = |part: Interval, full: Interval| {
                part.lower <= full.lower && full.upper <= part.upper
            };
            assert!(holds(part.win_chance, full.win_chance) && holds(part.margin, full.margin));
            for bounded in &part.answers {
                let real = full.answers.iter().find(|real| real.answer == bounded.answer).unwrap();
                assert!(
                    holds(bounded.win_chance, real.win_chance)
                        && holds(bounded.margin, real.margin)
                );
            }
        }
    }
}

#[test]
fn too_many_tiles_give_the_widest_bounds_at_once_and_those_survive_json() {
    let game = Game::new(official(), 1);
    let solution = solve(&game, Goal::Margin, Scope::All, AMPLE);
    assert_eq!(
        (solution.exact, solution.playouts, solution.margin.upper),
        (false, 0, f64::INFINITY)
    );
    assert_eq!(solution.answers.len(), game.legal_moves().len());
    let json = serde_json::to_string(&solution).unwrap();
    assert_eq!(serde_json::from_str::<Solution>(&json).unwrap(), solution);
}

#[test]
fn a_game_that_is_over_is_its_own_solution() {
    let mut game = position(1, 40);
    game.end_early().unwrap();
    let solution = solve(&game, Goal::Win, Scope::All, Budget::Playouts(1));
    assert!(brute_force(&game, 0, Goal::Win).is(solution.win_chance, solution.margin));
}
