//! Matches from given positions, and the rule for ties.

use carcassonne::{Game, Options, Preset, State, Tie, TileKind};
use carcassonne_arena::{Arena, ArenaError, Results};

use crate::{duel, games, script, short};

/// A position after so many of the first legal actions.
fn after(actions: usize) -> State {
    let mut game = Game::new(short(2), 5);
    for _ in 0..actions {
        game.play(game.legal_actions()[0]).unwrap();
    }
    game.state().clone()
}

#[test]
fn each_deck_takes_the_next_position_even_in_the_middle_of_a_turn() {
    let positions = [after(4), after(7)];
    let results = duel(6).positions(positions.clone()).unwrap().run().unwrap();
    assert_eq!(results.report().forfeits, []);
    let mut games: Vec<Game> = games(&results).into_iter().cloned().collect();
    for (game, position) in games.iter_mut().zip([0, 0, 1, 1, 0, 0]) {
        assert!(game.is_over());
        while game.undo() {}
        assert_eq!(*game.state(), positions[position]);
    }
    assert!(
        games[0].upcoming() == games[1].upcoming() && games[0].upcoming() != games[4].upcoming()
    );
}

#[test]
fn a_match_resumes_and_merges_only_with_the_same_positions() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("match.jsonl");
    let from = |games, positions: [usize; 2]| duel(games).positions(positions.map(after)).unwrap();
    from(3, [4, 7]).save(&path).run().unwrap();
    let (resumed, whole) =
        (from(6, [4, 7]).save(&path).run().unwrap(), from(6, [4, 7]).run().unwrap());
    assert_eq!(games(&resumed), games(&whole));
    let mut stored: Results =
        serde_json::from_str(&serde_json::to_string(&whole).unwrap()).unwrap();
    stored.merge(resumed).unwrap();
    for other in [duel(6), from(6, [7, 4])] {
        assert!(stored.merge(other.run().unwrap()).is_err());
        let error = other.save(&path).run().unwrap_err().to_string();
        assert!(error.contains("it starts from 2 given positions"), "{error}");
    }
}

#[test]
fn a_position_that_does_not_suit_the_match_is_named() {
    for (unfit, why) in [(State::new(short(3)), "its rules are"), (after(24), "its game is over")] {
        let error = duel(2).positions([after(2), unfit]).unwrap_err();
        assert!(matches!(error, ArenaError::Position { number: 2, .. }));
        assert!(error.to_string().contains(why), "{error}");
    }
    assert!(duel(2).positions([]).is_err());
}

#[test]
fn a_tie_that_the_rules_break_is_a_win_in_every_figure() {
    let options = Options::new(Preset::Official, 2).deck([(TileKind::U, 2)]).tie(Tie::LaterPlayer);
    let bots = [(); 2].map(|()| script(|state| Ok(state.legal_moves()[0])));
    let report =
        Arena::new(options.build().unwrap(), bots).unwrap().games(1).run().unwrap().report();
    assert_eq!((report.mean_margin, report.win_rate), (Some(0.0), Some(0.0)));
    assert!(report.pairings[0].win_rate.value == 0.0 && report.pairings[0].elo.value < 0.0);
}
