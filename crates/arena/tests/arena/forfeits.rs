use std::time::Duration;

use carcassonne::Ending;
use carcassonne_arena::{Arena, Entrant, Fault};
use carcassonne_bots::{BotError, BotSpec};

use crate::{against_random, games, script, short};

/// Checks that the first bot forfeits every game in this way.
pub fn assert_forfeits(arena: Arena, fault: Fault, note: &str) {
    let results = arena.threads(1).run().unwrap();
    let report = results.report();
    assert_eq!(report.forfeits.len(), results.len());
    assert_eq!((report.win_rate, report.mean_margin), (Some(0.0), None));
    for (forfeited, game) in report.forfeits.iter().zip(games(&results)) {
        assert_eq!((&forfeited.bot, forfeited.forfeit.fault), (&results.bots()[0], fault));
        assert!(forfeited.forfeit.note.contains(note), "{forfeited}");
        assert_eq!(game.ending(), Some(Ending::Conceded(forfeited.forfeit.player)));
    }
}

#[test]
fn a_bot_that_panics_forfeits() {
    let bot = script(|state| panic!("stuck on turn {}", state.turn_count()));
    assert_forfeits(against_random(bot, 3), Fault::Failure, "panicked: stuck on turn");
}

#[test]
fn a_bot_that_cannot_be_made_forfeits() {
    let bot = Entrant::new("broken", || -> BotSpec { panic!("no weights") });
    assert_forfeits(against_random(bot, 2), Fault::Failure, "panicked: no weights");
}

#[test]
fn an_illegal_move_forfeits_with_the_rule_that_it_broke() {
    let bot = script(|_| Ok("40,0 90".parse().unwrap()));
    let note = "40,0 90: (40, 0) shares no side with a tile on the table";
    assert_forfeits(against_random(bot, 2), Fault::IllegalMove, note);
}

#[test]
fn a_bot_that_hangs_forfeits_and_the_match_goes_on_without_its_thread() {
    let hangs = script(|_| {
        loop {
            std::thread::park();
        }
    });
    let arena = against_random(hangs, 2).timeout(Duration::from_millis(500));
    assert_forfeits(arena, Fault::Timeout, "no answer within 500ms");
}

#[test]
fn a_forfeit_is_a_loss_even_when_ahead_and_spoils_no_other_game() {
    let bot = script(|state| match state.turn_count() {
        10 => Err(BotError::Failed("out of \u{1b}[31mideas".into())),
        _ => Ok(BotSpec::GREEDY.rank(state, &mut carcassonne::Rng::new(0))[0].to_move()),
    });
    let results = against_random(bot, 2).run().unwrap();
    let [lost, whole] = [0, 1].map(|number| results.get(number).unwrap());
    assert!(lost.seats[0].score > lost.seats[1].score && !lost.seats[0].won && lost.seats[1].won);
    let report = results.report();
    let lead = f64::from(whole.seats[1].score) - f64::from(whole.seats[0].score);
    assert_eq!((report.standings[0].forfeits, report.mean_margin), (1, Some(lead)));
    let text = report.to_string();
    assert!(
        text.contains("game 0, turn 11, failure by script: out of") && !text.contains('\u{1b}')
    );
}

#[test]
fn with_three_seats_whoever_forfeits_comes_last() {
    let bots = [
        script(|_| Err(BotError::Failed("no".into()))),
        BotSpec::RANDOM.into(),
        BotSpec::RANDOM.into(),
    ];
    let report = Arena::new(short(3), bots).unwrap().games(3).run().unwrap().report();
    assert_eq!([0, 1].map(|pair| report.pairings[pair].win_rate.value), [0.0, 0.0]);
    assert_eq!(report.standings[0].losses, 3);
}
