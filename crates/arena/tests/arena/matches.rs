use std::collections::BTreeSet;
use std::ops::ControlFlow;

use carcassonne::{Options, Preset, Rules};
use carcassonne_arena::{Arena, ArenaError, Entrant, Results};
use carcassonne_bots::BotSpec;

use crate::{against_random, duel, games, script, short};

fn seatings(results: &Results) -> Vec<Vec<usize>> {
    results.outcomes().map(|game| game.seats.iter().map(|seat| seat.bot).collect()).collect()
}

#[test]
fn each_deck_is_played_twice_with_the_seats_swapped() {
    let results = duel(5).run().unwrap();
    assert_eq!(seatings(&results), [[0, 1], [1, 0], [0, 1], [1, 0], [0, 1]]);
    let deals: Vec<_> = games(&results).iter().map(|game| game.deal().seed).collect();
    assert_eq!((deals[0], deals[2]), (deals[1], deals[3]));
    assert_eq!(deals.iter().collect::<BTreeSet<_>>().len(), 3);
}

#[test]
fn each_bot_starts_once_on_a_deck_when_the_seed_picks_the_first_player() {
    let arena = Arena::new(Rules::basic(2).unwrap(), [BotSpec::RANDOM; 2]).unwrap();
    let results = arena.games(12).keep_games(true).run().unwrap();
    let starters: Vec<_> = (results.outcomes().zip(games(&results)))
        .map(|(outcome, game)| outcome.seats[game.first_player().index()].bot)
        .collect();
    assert!(starters.chunks(2).all(|pair| pair[0] != pair[1]), "{starters:?}");
}

#[test]
fn games_depend_on_the_seed_but_not_on_the_threads() {
    let bots = ["mcts:playouts=20", "random"].map(|bot| bot.parse::<Entrant>().unwrap());
    let arena = Arena::new(short(2), bots).unwrap().games(8).keep_games(true);
    let run = |seed, threads| arena.clone().seed(seed).threads(threads).run().unwrap();
    assert_eq!(games(&run(1, 1)), games(&run(1, 3)));
    assert_ne!(games(&run(1, 1)), games(&run(2, 1)));
}

#[test]
fn ranges_merge_into_the_whole_match_in_any_order_and_with_overlaps() {
    let (arena, whole) = (duel(9), duel(9).run().unwrap());
    let mut merged = arena.run_range(5..9).unwrap();
    for range in [0..2, 1..6, 3..3] {
        let stored = serde_json::to_string(&arena.run_range(range).unwrap()).unwrap();
        merged.merge(serde_json::from_str(&stored).unwrap()).unwrap();
    }
    assert_eq!(games(&merged), games(&whole));
    assert_eq!(merged.report().pairings, whole.report().pairings);
}

#[test]
fn results_of_another_match_or_with_wrong_seats_are_refused() {
    let mut results = duel(2).run().unwrap();
    let error = results.merge(duel(4).seed(5).run().unwrap()).unwrap_err();
    assert_eq!(error.to_string(), "these are the results of another match: its seed is 5, not 0");
    assert_eq!(results.len(), 2);
    let stored = serde_json::to_string(&results).unwrap().replacen(r#""bot":0"#, r#""bot":7"#, 1);
    let error = serde_json::from_str::<Results>(&stored).unwrap_err();
    assert_eq!(error.to_string(), "game 0 has the wrong seats");
}

#[test]
fn the_report_agrees_with_the_games() {
    let arena = Arena::new(short(2), [BotSpec::RANDOM; 2]).unwrap();
    let results = arena.games(60).keep_games(true).run().unwrap();
    let leads: Vec<f64> = (games(&results).iter().zip([0, 1].into_iter().cycle()))
        .map(|(game, seat)| f64::from(game.scores()[seat]) - f64::from(game.scores()[1 - seat]))
        .collect();
    let count = |test: fn(&f64) -> bool| leads.iter().copied().filter(test).count() as u64;
    let (wins, draws) = (count(|&lead| lead > 0.0), count(|&lead| lead == 0.0));
    let report = results.report();
    let [first, second] = &report.standings[..] else { panic!() };
    assert!(draws > 0);
    assert_eq!((first.wins, first.draws, second.losses), (wins, draws, wins));
    assert_eq!(report.win_rate, Some((wins as f64 + draws as f64 / 2.0) / 60.0));
    assert_eq!(report.mean_margin, Some(leads.iter().sum::<f64>() / 60.0));
    assert_eq!(Some(report.pairings[0].elo), first.elo);
    assert_eq!(second.elo.unwrap().value, 0.0);
    assert!(first.ms_per_move.is_some());
}

#[test]
fn a_bot_against_its_twin_breaks_exactly_even() {
    let twin = script(|state| Ok(state.legal_moves().pop().unwrap()));
    let report =
        Arena::new(short(2), [twin.clone(), twin]).unwrap().games(20).run().unwrap().report();
    assert_eq!(report.win_rate, Some(0.5));
    assert_eq!(report.standings[0].margin.unwrap().interval, Some([0.0, 0.0]));
}

#[test]
fn a_round_robin_gives_every_pair_its_games_and_rates_the_strong_bot_highest() {
    let bots = [BotSpec::RANDOM, BotSpec::GREEDY, BotSpec::RANDOM, BotSpec::RANDOM];
    let report = Arena::new(short(2), bots).unwrap().games(10).run().unwrap().report();
    assert_eq!((report.games, report.pairings.len()), (60, 6));
    assert!(report.pairings.iter().all(|pairing| pairing.games == 10));
    let elo = |bot: usize| report.standings[bot].elo.unwrap().value;
    assert!([0, 2, 3].iter().all(|&other| elo(1) > elo(other) + 100.0), "{report}");
    assert!(report.to_string().contains("greedy v random (3)"), "{report}");
}

#[test]
fn with_more_seats_every_bot_of_every_lineup_takes_every_seat_on_each_deck() {
    let results = Arena::new(short(3), [BotSpec::RANDOM; 5]).unwrap().games(3).run().unwrap();
    let mut places = BTreeSet::new();
    for seating in seatings(&results) {
        let lineup: BTreeSet<usize> = seating.iter().copied().collect();
        assert_eq!(lineup.len(), 3);
        places.extend(seating.into_iter().enumerate().map(|place| (lineup.clone(), place)));
    }
    assert_eq!((results.len(), places.len()), (30, 10 * 3 * 3));
}

#[test]
fn the_last_bot_takes_the_spare_seats() {
    let results =
        Arena::new(short(3), [BotSpec::GREEDY, BotSpec::RANDOM]).unwrap().games(3).run().unwrap();
    assert_eq!(seatings(&results), [[0, 1, 1], [1, 0, 1], [1, 1, 0]]);
    assert_eq!(results.report().standings[1].games, 6);
}

#[test]
fn a_bot_of_ones_own_is_made_anew_for_each_game() {
    let mut turns = 0;
    let counter = script(move |state| {
        turns += 1;
        assert_eq!(turns, state.turn_count() / 2 + 1);
        Ok(state.legal_moves()[0])
    });
    assert_eq!(against_random(counter, 4).threads(1).run().unwrap().report().forfeits, []);
}

#[test]
fn progress_names_every_game_once() {
    let mut seen = Vec::new();
    let watched = duel(0).run_with(2..8, |progress| {
        seen.extend(progress.latest.map(|outcome| outcome.number));
        assert_eq!((progress.done, progress.total), (seen.len() as u64, 6));
        ControlFlow::Continue(())
    });
    seen.sort_unstable();
    assert_eq!((seen, watched.unwrap().len()), ((2..8).collect(), 6));
}

#[test]
fn a_match_of_no_games_has_a_report_with_no_figures() {
    let report = duel(0).run().unwrap().report();
    assert_eq!((report.games, report.win_rate, report.standings[0].elo), (0, None, None));
    assert!(report.to_string().contains("0-0-0"));
}

#[test]
fn impossible_matches_are_refused() {
    let alone = Options::new(Preset::Basic, 1).build().unwrap();
    assert!(matches!(Arena::new(alone, [BotSpec::RANDOM; 2]), Err(ArenaError::Solitaire)));
    assert!(matches!(
        Arena::new(short(2), [BotSpec::RANDOM; 33]),
        Err(ArenaError::Bots { bots: 33 })
    ));
    assert!(matches!(duel(u64::MAX).run(), Err(ArenaError::Games { .. })));
    assert!(matches!(duel(2).threads(5000).run(), Err(ArenaError::Threads { .. })));
    assert!(matches!("best".parse::<Entrant>(), Err(ArenaError::Spec(_))));
    for text in ["exec:", "exec:python3 'bot.py"] {
        assert!(matches!(text.parse::<Entrant>(), Err(ArenaError::Command { .. })), "{text}");
    }
}

#[test]
fn a_level_keeps_its_name() {
    let bots = ["Easy", "expert:playouts=1"].map(|text| text.parse::<Entrant>().unwrap());
    let results = Arena::new(short(2), bots).unwrap().games(2).run().unwrap();
    assert_eq!(results.bots(), ["easy", "expert:playouts=1"]);
}
