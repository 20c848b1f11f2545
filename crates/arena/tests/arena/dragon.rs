//! Decisions beyond a move.

use carcassonne::{Action, Expansion, Game, Move, Options, Preset, Rng, Rules, Side, State};
use carcassonne_arena::{Arena, Entrant, Fault};
use carcassonne_bots::{Bot, BotError, BotSpec};

use crate::{games, script};

/// A short game in which the dragon is sure to walk.
pub fn dragon_rules() -> Rules {
    let options = Options::new(Preset::Official, 2).expansions([Expansion::Dragon]);
    let all = options.clone().build().unwrap();
    let deck = all.deck().filter(|(tile, _)| tile.to_string().starts_with("PD"));
    options.deck(deck).forced_princess(true).build().unwrap()
}

pub fn steps(game: &Game) -> usize {
    game.actions().filter(|action| matches!(action, Action::MoveDragon(_))).count()
}

/// Always sends the dragon north.
struct Northward;

impl Bot for Northward {
    fn choose(&mut self, state: &State, rng: &mut Rng) -> Result<Move, BotError> {
        let mut random = BotSpec::RANDOM;
        random.choose(state, rng)
    }

    fn decide(&mut self, _: &State, _: &mut Rng) -> Result<Action, BotError> {
        Ok(Action::MoveDragon(Side::North))
    }
}

#[test]
fn a_bot_that_knows_only_moves_plays_on_and_its_games_are_saved_whole() {
    let folder = tempfile::tempdir().unwrap();
    let bots = [script(|state| Ok(state.legal_moves()[0])), BotSpec::RANDOM.into()];
    let arena = Arena::new(dragon_rules(), bots).unwrap().games(2).keep_games(true);
    let arena = arena.save(folder.path().join("match.jsonl"));
    let (played, read) = (arena.run().unwrap(), arena.run().unwrap());
    assert_eq!(played.report().forfeits, []);
    assert!(games(&played).into_iter().all(|game| steps(game) > 0));
    assert_eq!(games(&played), games(&read));
}

#[test]
fn an_illegal_step_is_the_fault_of_whoever_takes_it() {
    let bots = [Entrant::new("north", || Northward), BotSpec::RANDOM.into()];
    let report = Arena::new(dragon_rules(), bots).unwrap().games(6).run().unwrap().report();
    assert_eq!([0, 1].map(|bot| report.standings[bot].forfeits), [6, 0]);
    for one in &report.forfeits {
        assert!(
            one.forfeit.fault == Fault::IllegalMove && one.forfeit.note.starts_with("dragon N: ")
        );
    }
}
