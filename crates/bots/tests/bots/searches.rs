use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use carcassonne::{Phase, Rng, State};
use carcassonne_bots::analysis::{Analysis, Goal, Scope, Solution, analyze};
use carcassonne_bots::{BotError, Budget};

use crate::{BOTS, official, position, spec};

/// A clock that goes on by a millisecond whenever it is read, with the count of those readings.
fn ticking_clock() -> (impl Fn() -> Duration + Send + Sync, Arc<AtomicU64>) {
    let readings = Arc::new(AtomicU64::new(0));
    let counted = readings.clone();
    (move || Duration::from_millis(counted.fetch_add(1, Ordering::Relaxed)), readings)
}

#[test]
fn steps_of_any_size_end_in_the_same_ranking_and_read_no_clock() {
    for game in [position(1, 40), position(1, 2)] {
        for name in BOTS {
            let whole = spec(name).rank_answers(&game, &mut Rng::new(7));
            for size in [1, 17] {
                let (clock, readings) = ticking_clock();
                let mut search = spec(name).search(&game, 7).unwrap().with_clock(clock);
                let mut before = search.progress();
                while !before.done {
                    search.best().play_on_state(&mut game.state().clone()).unwrap();
                    let progress = search.step(size);
                    assert!(progress.done || progress.playouts >= before.playouts + size, "{name}");
                    assert!(progress.fraction >= before.fraction && progress.fraction <= 1.0);
                    before = progress;
                }
                assert_eq!((search.result(), before.fraction), (whole.clone(), 1.0), "{name}");
                assert_eq!(readings.load(Ordering::Relaxed), 0, "{name}");
            }
        }
    }
}

#[test]
fn a_budget_in_time_ends_by_the_hosts_clock() {
    let game = position(2, 30);
    for name in ["mcts:ms=3600000", "expectimax:ms=3600000,depth=8"] {
        let (clock, readings) = ticking_clock();
        // Each reading is a minute later, so the hour is over after sixty.
        spec(name).search(&game, 0).unwrap().with_clock(move || clock() * 60_000).run();
        assert!((60..130).contains(&readings.load(Ordering::Relaxed)), "{name}");
    }
}

#[test]
fn a_cancelled_search_keeps_its_result_and_does_no_more() {
    let game = position(2, 30);
    let mut search = spec("mcts:playouts=1000000000").search(&game, 0).unwrap();
    search.step(50);
    let so_far = search.result();
    search.cancel();
    assert_eq!((search.run(), search.progress().playouts), (so_far, 51));
}

#[test]
fn a_canceller_stops_the_solver_within_a_move() {
    let game = position(2, 6);
    let search = Solution::search(&game, Goal::Win, Scope::All, Budget::Milliseconds(u64::MAX));
    let (canceller, (clock, readings)) = (search.canceller(), ticking_clock());
    // The clock is read all through the search, so it can cancel from inside of it.
    let mut search = search.with_clock(move || {
        if readings.load(Ordering::Relaxed) == 20 {
            canceller.cancel();
        }
        clock()
    });
    assert!(!search.run().exact && search.progress().playouts < 100);
}

#[test]
fn an_analysis_can_be_stepped_too() {
    let (game, budget) = (position(3, 30), Budget::Playouts(300));
    let mut search = Analysis::search(&game, budget, 1);
    while !search.step(10).done {
        assert_eq!(search.result().answers.len(), game.legal_moves().len());
    }
    assert_eq!(search.result(), analyze(&game, budget, 1));
}

#[test]
fn a_bot_has_no_search_before_the_draw() {
    let error = spec("expert").search(&State::new(official()), 0).unwrap_err();
    assert_eq!(error, BotError::NothingToDecide { phase: Phase::Draw });
}
