//! The engine's steps and whole games: `cargo bench -p carcassonne-benches --bench engine`.

use std::hint::black_box;

use carcassonne::{Action, Event, Game, Phase, Rng, State};
use carcassonne_benches::{
    base_rules, checked_games, checked_states, copies, expanded_rules, long_rules, midgames, pick,
    playouts,
};
use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};

/// So many positions take turns, so that the processor cannot learn their branches by heart.
const POSITIONS: u64 = 512;

/// Times `step` on fresh copies of the cases. Making and dropping the copies is not timed.
fn each<T: Clone, R>(
    c: &mut Criterion,
    name: &str,
    cases: &[T],
    mut step: impl FnMut(&mut T) -> R,
) {
    let mut cases = cases.iter().cycle();
    c.bench_function(name, |b| {
        let copy = || cases.next().expect("there are cases").clone();
        b.iter_batched_ref(copy, &mut step, BatchSize::NumIterations(32));
    });
}

/// The next state of a random game at which a choice scores, with that choice.
fn before_a_score(game: &Game, rng: &mut Rng) -> Option<(State, Action)> {
    let mut game = game.clone();
    while game.tiles_left() > 0 {
        let (before, action) = (game.state().clone(), pick(&game, &mut Vec::new(), rng));
        let events = game.play(action).ok()?;
        if events.iter().any(|event| matches!(event, Event::Scored(_))) && !game.is_over() {
            return Some((before, action));
        }
    }
    None
}

fn steps(c: &mut Criterion) {
    let (games, mut rng, mut actions) = (midgames(POSITIONS), Rng::new(1), Vec::new());
    let states: Vec<State> = games.iter().map(|game| game.state().clone()).collect();
    let placements: Vec<_> =
        states.iter().map(|state| (state.clone(), pick(state, &mut actions, &mut rng))).collect();
    let scores: Vec<_> = games.iter().filter_map(|game| before_a_score(game, &mut rng)).collect();
    assert!(scores.iter().all(|(state, _)| state.phase() == Phase::Claim));

    each(c, "placement", &placements, |(state, action)| state.play(*action));
    each(c, "legal placements", &states, |state| state.legal_actions_into(&mut actions));
    each(c, "legal moves", &states, |state| state.legal_moves());
    each(c, "scoring in play", &scores, |(state, action)| state.play(*action));
    each(c, "final scoring", &states, State::end_early);
    c.bench_function("copy", |b| b.iter(copies()));

    // A game's first undo replays it from the start, and leaves checkpoints for the later ones.
    each(c, "first undo", &games, Game::undo);
    let mut games = games;
    games.truncate(32);
    let mut turn = 0;
    c.bench_function("undo and redo", |b| {
        b.iter(|| {
            turn = (turn + 1) % games.len();
            black_box(games[turn].undo() && games[turn].redo())
        });
    });
}

fn whole_games(c: &mut Criterion) {
    let mut group = c.benchmark_group("whole game");
    group.bench_function("playout", |b| b.iter(playouts(base_rules())));
    group.bench_function("checked, State", |b| b.iter(checked_states(base_rules())));
    group.bench_function("checked, Game", |b| b.iter(checked_games(base_rules())));
}

/// Playouts, with their throughput in turns.
fn turns(c: &mut Criterion) {
    let mut group = c.benchmark_group("turns");
    let sets = [
        ("72 tiles", base_rules()),
        ("250 tiles", long_rules()),
        ("all expansions", expanded_rules()),
    ];
    for (name, rules) in sets {
        group.throughput(Throughput::Elements(rules.deck_size() as u64));
        group.bench_function(name, |b| b.iter(playouts(rules.clone())));
    }
}

criterion_group!(benches, steps, whole_games, turns);
criterion_main!(benches);
