//! The engine's goals that are ratios: `cargo bench -p carcassonne-benches --bench ratios`.
//!
//! The workloads take turns in short slices, so that a machine's changing speed touches all alike.
//! Each figure is the median over the rounds.

use carcassonne::{Rules, State};
use carcassonne_benches::{
    base_rules, checked_games, checked_states, copies, expanded_rules, long_rules, median,
    playouts, time,
};

const ROUNDS: usize = 41;

/// Nanoseconds for one playout when two threads play at once.
fn time_on_two_threads(rules: &Rules) -> f64 {
    let rate = || 1.0 / time(8, &mut playouts(rules.clone()));
    std::thread::scope(|scope| {
        let other = scope.spawn(rate);
        1.0 / (rate() + other.join().expect("the thread ends"))
    })
}

/// One round's times, in nanoseconds.
struct Round {
    playout: f64,
    checked_state: f64,
    checked_game: f64,
    two_threads: f64,
    copy: f64,
    turn: f64,
    long_turn: f64,
    expanded_turn: f64,
}

fn main() {
    let all_rules = [base_rules(), long_rules(), expanded_rules()];
    let turns = all_rules.each_ref().map(|rules| rules.deck_size() as f64);
    let [mut base, mut long, mut expanded] = all_rules.map(playouts);
    let (mut states, mut games) = (checked_states(base_rules()), checked_games(base_rules()));
    let (mut copy, rules) = (copies(), base_rules());
    let round = |_| {
        let (playout, checked_game) = (time(8, &mut base), time(4, &mut games));
        Round {
            playout,
            checked_state: time(4, &mut states),
            checked_game,
            copy: time(1000, &mut copy),
            turn: playout / turns[0],
            long_turn: time(4, &mut long) / turns[1],
            expanded_turn: time(4, &mut expanded) / turns[2],
            two_threads: time_on_two_threads(&rules),
        }
    };
    let rounds: Vec<Round> = (0..ROUNDS).map(round).collect();
    let row = |name: &str, figure: fn(&Round) -> f64, goal: &str| {
        println!("{name:<44}{:>10.2}  {goal}", median(rounds.iter().map(figure)));
    };
    row("playouts a second, in thousands", |r| 1e6 / r.playout, "");
    row("nanoseconds for a playout's turn", |r| r.turn, "");
    row("checked game on a State / playout", |r| r.checked_state / r.playout, "goal: at most 3");
    row("checked game on a Game / playout", |r| r.checked_game / r.playout, "goal: at most 5");
    row("copy of a State / playout's turn", |r| r.copy / r.turn, "goal: at most 1");
    row(
        "turn of 250 tiles / turn of 72",
        |r| r.long_turn / r.turn,
        "goal: flat but for the longer move list",
    );
    row("turn with four expansions / base turn", |r| r.expanded_turn / r.turn, "goal: at most 2");
    row("speed of two threads / one", |r| r.playout / r.two_threads, "goal: at least 1.8");
    println!(
        "{:<44}{:>10}  goal: at most 8000",
        "bytes in a State",
        State::new(rules).memory_size()
    );
}
