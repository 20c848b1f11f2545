//! Stopping a match by a test.

use carcassonne_arena::{Arena, ArenaError, Results, Sprt, Verdict};
use carcassonne_bots::BotSpec;

use crate::{duel, games, short};

fn tested(arena: Arena) -> Arena {
    arena.sprt("0,100".parse().unwrap()).unwrap()
}

#[test]
fn the_verdict_and_the_games_do_not_depend_on_the_threads() {
    let [one, many] = [1, 4].map(|threads| tested(duel(1000)).threads(threads).run().unwrap());
    let sprt = one.report().sprt.unwrap();
    assert_eq!((sprt.verdict, sprt.games()), (Some(Verdict::H1), one.len() as u64));
    assert_eq!((games(&one), one.sprt()), (games(&many), many.sprt()));
    assert!(one.report().to_string().contains("H1 accepted"));
}

#[test]
fn the_weaker_bot_fails_and_too_few_games_give_no_verdict() {
    let arena = tested(Arena::new(short(2), [BotSpec::RANDOM, BotSpec::GREEDY]).unwrap());
    assert_eq!(arena.run().unwrap().sprt().unwrap().verdict, Some(Verdict::H0));
    let report = arena.games(5).run().unwrap().report();
    assert_eq!((report.games, report.sprt.map(|s| (s.games(), s.verdict))), (5, Some((4, None))));
}

#[test]
fn games_that_come_in_any_order_or_from_a_file_give_the_same_verdict() {
    let folder = tempfile::tempdir().unwrap();
    let arena = tested(duel(60)).save(folder.path().join("match.jsonl"));
    let expected = tested(duel(60)).run().unwrap();
    let mut tally = arena.tally().unwrap();
    for numbers in [31..60, 1..31, 0..1] {
        assert_eq!(tally.results().sprt().unwrap().games(), 0);
        tally.record(duel(60).run_range(numbers).unwrap()).unwrap();
    }
    assert_eq!(games(&tally.into_results()), games(&expected));
    let longer = arena.games(1000);
    assert!(longer.tally().unwrap().pending().is_empty());
    let stored = serde_json::to_string(&longer.run().unwrap()).unwrap();
    assert_eq!(serde_json::from_str::<Results>(&stored).unwrap().sprt(), expected.sprt());
}

#[test]
fn tests_that_mean_nothing_are_refused() {
    for text in ["5,5", "10,0", "nan,5", "0,inf", "0", "0,5,10"] {
        assert!(matches!(text.parse::<Sprt>(), Err(ArenaError::Sprt { .. })), "{text}");
    }
    let test = Sprt::new(0.0, 5.0).unwrap();
    assert!(test.error_rates(0.0, 0.1).is_err() && test.error_rates(0.1, 0.5).is_err());
    let error = Arena::new(short(3), [BotSpec::RANDOM; 2]).unwrap().sprt(test).unwrap_err();
    assert_eq!(error.to_string(), "an SPRT needs two bots and two seats, not 2 and 3");
}
