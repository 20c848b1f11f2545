//! Chance within a turn, and scores below 0.

use carcassonne::{Expansion, Options, Preset};
use carcassonne_arena::Arena;
use carcassonne_bots::BotSpec;
use carcassonne_testkit::assert_round_trips;

use crate::games;

#[test]
fn a_match_with_every_expansion_ranks_by_signed_scores_and_resumes() {
    let rules = Options::new(Preset::Official, 2).expansions(Expansion::ALL.to_vec());
    let folder = tempfile::tempdir().unwrap();
    let arena = Arena::new(rules.build().unwrap(), [BotSpec::RANDOM; 2]).unwrap();
    let arena = arena.games(8).keep_games(true).save(folder.path().join("match.jsonl"));
    let (played, read) = (arena.run().unwrap(), arena.run().unwrap());
    assert_eq!((played.report().forfeits, games(&played)), (vec![], games(&read)));
    for (outcome, game) in read.outcomes().zip(games(&read)) {
        let scores: Vec<_> = outcome.seats.iter().map(|seat| seat.signed_score).collect();
        assert_eq!(scores, game.signed_scores());
    }
    let mut seats = read.outcomes().flat_map(|outcome| &outcome.seats);
    let in_debt = seats.find(|seat| seat.signed_score < 0).expect("random bids are high");
    assert_eq!(in_debt.score, 0);
    assert_round_trips(in_debt);
}
