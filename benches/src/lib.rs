//! The positions and games that the benchmarks measure.

use std::hint::black_box;
use std::time::{Duration, Instant};

use carcassonne::{Action, Expansion, Game, Options, Phase, Preset, Rng, Rules, State};

/// The rules of a random game: `official`, two players, 72 tiles.
pub fn base_rules() -> Rules {
    Rules::official(2).expect("two can play")
}

/// The same with the standard tiles repeated to a game of 250.
pub fn long_rules() -> Rules {
    let base = base_rules();
    let deck: Vec<_> = base.deck().flat_map(|(tile, copies)| vec![(tile, 1); copies]).collect();
    let options = base.options().clone().deck(deck.into_iter().cycle().take(249));
    options.build().expect("250 tiles are allowed")
}

/// The same with the four expansions that leave a turn a tile and a figure.
pub fn expanded_rules() -> Rules {
    rules_with(&[Expansion::Inns, Expansion::Traders, Expansion::River, Expansion::Abbot])
}

/// The same with any expansions.
pub fn rules_with(expansions: &[Expansion]) -> Rules {
    let options = Options::new(Preset::Official, 2).expansions(expansions.iter().copied());
    options.build().expect("they go together")
}

/// How many decisions the players make in a random game, on average. Those of chance do not count.
pub fn decisions_a_game(rules: &Rules) -> f64 {
    const GAMES: u64 = 500;
    let decisions = |seed| random_game(rules, seed, usize::MAX).actions().count();
    (0..GAMES).map(decisions).sum::<usize>() as f64 / GAMES as f64
}

/// A random game up to its end, or to the tile in hand after so many turns.
pub fn random_game(rules: &Rules, seed: u64, turns: usize) -> Game {
    let (mut game, mut rng) = (Game::new(rules.clone(), seed), Rng::stream(seed, 0));
    while !game.is_over() && (game.turn_count() < turns || game.phase() != Phase::Place) {
        game.play(pick(&game, &mut Vec::new(), &mut rng)).expect("the action is legal");
    }
    game
}

/// Random games stopped after about half of their turns, with a tile in hand.
pub fn midgames(count: u64) -> Vec<Game> {
    let rules = base_rules();
    (0..count).map(|seed| random_game(&rules, seed, 35)).collect()
}

/// Lists the legal actions and picks one.
#[inline]
pub fn pick(state: &State, actions: &mut Vec<Action>, rng: &mut Rng) -> Action {
    state.legal_actions_into(actions);
    actions[rng.below(actions.len())]
}

/// Plays a new random game at each call, by [`State::playout`].
pub fn playouts(rules: Rules) -> impl FnMut() {
    let start = State::new(rules);
    let (mut state, mut rng) = (start.clone(), Rng::new(1));
    move || {
        state.clone_from(&start);
        state.playout(&mut rng);
        black_box(state.scores());
    }
}

/// The same through the checked API of a [`State`]: shuffle a deck, then list the legal actions
/// and play one, to the end. For rules without the river.
pub fn checked_states(rules: Rules) -> impl FnMut() {
    let mut deck: Vec<_> = rules.deck().flat_map(|(tile, copies)| vec![tile; copies]).collect();
    let start = State::new(rules);
    let (mut state, mut rng, mut actions) = (start.clone(), Rng::new(1), Vec::new());
    move || {
        state.clone_from(&start);
        rng.shuffle(&mut deck);
        for &tile in &deck {
            state.play(Action::Draw(tile)).expect("the tile is left");
            while matches!(state.phase(), Phase::Place | Phase::Claim) {
                state.play(pick(&state, &mut actions, &mut rng)).expect("the action is legal");
            }
        }
        black_box(state.scores());
    }
}

/// The same through a [`Game`], which also keeps its events and history.
pub fn checked_games(rules: Rules) -> impl FnMut() {
    let (mut rng, mut actions) = (Rng::new(1), Vec::new());
    move || {
        let mut game = Game::new(rules.clone(), rng.next_u64());
        while !game.is_over() {
            game.play(pick(&game, &mut actions, &mut rng)).expect("the action is legal");
        }
        black_box(game.scores());
    }
}

/// Nanoseconds for one call, over a slice of 20 ms. The clock is read once for `batch` calls.
pub fn time(batch: u32, work: &mut impl FnMut()) -> f64 {
    let (started, mut calls) = (Instant::now(), 0);
    while started.elapsed() < Duration::from_millis(20) {
        (0..batch).for_each(|_| work());
        calls += batch;
    }
    started.elapsed().as_secs_f64() * 1e9 / f64::from(calls)
}

/// The middle one of some figures.
pub fn median(figures: impl IntoIterator<Item = f64>) -> f64 {
    let mut figures: Vec<f64> = figures.into_iter().collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// Copies a mid-game state over another at each call.
pub fn copies() -> impl FnMut() {
    let (source, mut target) = (State::from(midgames(1).remove(0)), State::new(base_rules()));
    target.clone_from(&source);
    move || black_box(&mut target).clone_from(black_box(&source))
}
