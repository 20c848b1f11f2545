//! Results, reports and errors through serde, and the files of earlier versions.

use carcassonne::State;
use carcassonne_arena::{Arena, ArenaError, Entrant, Results};
use carcassonne_bots::{BotError, BotSpec};
use carcassonne_testkit::assert_round_trips;
use serde::{Deserialize, Serialize};

use crate::{against_random, duel, games, script, short};

/// A match that has all that version 2 adds.
fn second_version() -> Arena {
    let position: State = "cc1.official_2.0_0_D0U1.f1r0.t1.hB".parse().unwrap();
    let arena = Arena::new(position.rules().clone(), [BotSpec::GREEDY, BotSpec::RANDOM]).unwrap();
    arena.positions([position]).unwrap().games(2).luck(true).sprt("0,9".parse().unwrap()).unwrap()
}

#[test]
fn results_and_reports_survive_every_format() {
    let failing = against_random(script(|_| Err(BotError::Failed("no".into()))), 2);
    for arena in [duel(2), duel(2).keep_games(false), failing, second_version().keep_games(true)] {
        let results = arena.run().unwrap();
        assert_round_trips(&results);
        assert_round_trips(&results.report());
    }
}

#[test]
fn the_lowest_version_that_holds_a_match_is_written_and_later_ones_are_refused() {
    let stored = |arena: Arena| serde_json::to_string(&arena.run().unwrap()).unwrap();
    let (first, second) = (stored(duel(1).keep_games(false)), stored(second_version()));
    assert!(first.starts_with(r#"{"version":1,"#) && !first.contains("null"), "{first}");
    assert!(second.starts_with(r#"{"version":2,"#));
    let error = serde_json::from_str::<Results>(&second.replacen(":2", ":3", 1)).unwrap_err();
    assert!(error.to_string().contains("formats 1 to 2, not 3"), "{error}");
}

#[test]
fn the_frozen_match_of_version_2_still_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("match.jsonl");
    let frozen = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen/match-2.jsonl");
    std::fs::write(&path, std::fs::read(frozen).unwrap()).unwrap();
    let tally = second_version().luck(false).keep_games(true).save(&path).tally().unwrap();
    assert!(
        tally.pending().is_empty()
            && tally.results().report().standings[0].adjusted_margin.is_some()
    );
    assert!(games(tally.results()).iter().all(|game| game.is_over() && game.has_own_opening()));
}

#[derive(Debug, Serialize, Deserialize)]
struct Comparable(ArenaError);

impl PartialEq for Comparable {
    fn eq(&self, other: &Self) -> bool {
        let json = |error| serde_json::to_string(error).unwrap();
        (json(&self.0), self.0.to_string()) == (json(&other.0), other.0.to_string())
    }
}

#[test]
fn errors_survive_every_format_under_their_codes() {
    let folder = tempfile::tempdir().unwrap();
    let foreign = folder.path().join("notes.jsonl");
    std::fs::write(&foreign, "notes\n").unwrap();
    let errors = [
        Arena::new(short(1), [BotSpec::RANDOM; 2]).unwrap_err(),
        "best".parse::<Entrant>().unwrap_err(),
        "exec:".parse::<Entrant>().unwrap_err(),
        against_random("exec:./absent".parse().unwrap(), 1).run().unwrap_err(),
        duel(1).save(folder.path().join("no/match.jsonl")).run().unwrap_err(),
        duel(1).save(foreign).run().unwrap_err(),
        duel(1).positions([]).unwrap_err(),
        duel(1).run().unwrap().merge(duel(1).seed(1).run().unwrap()).unwrap_err(),
    ];
    for error in errors {
        let json = serde_json::to_string(&error).unwrap();
        assert_eq!(json.split('"').nth(1), Some(error.code()));
        assert_round_trips(&Comparable(error));
    }
}
