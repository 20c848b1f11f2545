//! The sheep, the animals and the tiles under hills: their odds, and that nobody sees them early.

use std::collections::BTreeMap;

use carcassonne::{Action, Deal, Event, Expansion, Game, Part, Phase, Rng, State, TileKind};

use crate::pauses::SAMPLE;
use crate::random::walk;
use crate::support::*;

/// Each outcome must come within four standard deviations of its odds.
#[track_caller]
fn assert_odds(state: &State, outcome: impl Fn(u64) -> Action) {
    let (tries, mut counts) = (1500, BTreeMap::new());
    (0..tries).for_each(|seed| *counts.entry(outcome(seed)).or_insert(0.0) += 1.0);
    let total: usize = state.chances().map(|(_, weight)| weight).sum();
    for (action, weight) in state.chances() {
        let expected = tries as f64 * weight as f64 / total as f64;
        let count = counts.remove(&action).unwrap_or(0.0);
        assert!(
            (count - expected).abs() < 4.0 * expected.sqrt(),
            "{action}: {count}, not {expected}"
        );
    }
    assert!(counts.is_empty(), "{counts:?}");
}

fn last_token(game: &Game) -> Action {
    let token = |event: &Event| {
        if let Event::DrewSheep { sheep, .. } = *event {
            Some(Action::Sheep(sheep))
        } else if let Event::ShowedAnimal { animal, .. } = *event {
            Some(Action::Animal(animal))
        } else {
            None
        }
    };
    game.events().iter().rev().find_map(token).unwrap()
}

#[test]
fn tokens_and_animals_come_by_their_odds() {
    let flock = ["B 0,1 0 shepherd field:NNW sheep 4", "U 1,0 90", "B 0,2 0 grow-flock"];
    let circus = ["BT10 0,1 180", "BT14 0,2 0 animal 7", "BT11 0,3 0"];
    for game in [game(with(Expansion::Sheep), &flock), game(with(Expansion::Circus), &circus)] {
        assert!(matches!(game.phase(), Phase::Sheep | Phase::Animal));
        assert_odds(&game, |seed| game.random_chance(&mut Rng::new(seed)).unwrap());
        assert_odds(&game, |seed| {
            let mut seeded = game.clone();
            seeded.reshuffle(seed);
            last_token(&seeded)
        });
        assert_odds(&game, |seed| {
            last_token(&Game::from_state(game.state().clone(), Deal::new(Some(seed), [])).unwrap())
        });
    }
}

#[test]
fn any_tile_can_be_the_one_under_a_hill() {
    let options = with_deck("HS13 U V V V B").enable([Part::Hills]);
    let game = game(options, &["HS13 1,0 90"]);
    assert_eq!((game.tiles_left(), game.buried(), game.odds(TileKind::V)), (4, 1, 0.6));
    assert_odds(&game, |seed| {
        let mut seeded = game.clone();
        seeded.reshuffle(seed);
        Action::Draw(walk(seeded, seed, |_| {}).remaining().next().unwrap().0)
    });
}

#[test]
fn a_seed_deals_its_tiles_in_one_order_however_the_game_goes() {
    let expansions = [Expansion::Sheep, Expansion::Circus, Expansion::Bridges, Expansion::Abbey];
    let rules = official().expansions(expansions).build().unwrap();
    for (seed, play) in [(1, 1), (1, 2), (2, 3), (2, 4)] {
        let start = Game::new(rules.clone(), seed);
        let order = [&[start.hand().unwrap()], start.upcoming()].concat();
        let end = walk(start, play, |_| {});
        let (mut dealt, mut won) = (Vec::new(), Vec::new());
        for event in end.events() {
            if let Event::Revealed { tile, .. } = *event {
                dealt.push(tile);
            } else if let Event::WonTile { player, .. } = *event {
                won.push(player);
            } else if let Event::Drew { player, tile } = *event {
                let had_won = won.contains(&player);
                won.retain(|&other| other != player);
                dealt.extend((!had_won && tile != TileKind::ABBEY).then_some(tile));
            }
        }
        assert!(end.buried() > 0);
        assert_eq!(dealt, order[..order.len() - end.buried()]);
    }
}

#[test]
fn nothing_that_is_shared_depends_on_what_is_hidden() {
    for game in SAMPLE.iter().filter(|game| !game.phase().is_chance()) {
        let _on_failure = Witness(game);
        let [one, other] = [1, 2].map(|seed| {
            let mut guess = game.clone();
            guess.reshuffle(seed);
            assert_eq!((guess.state(), guess.events()), (game.state(), game.events()));
            serde_json::json!([guess.without_hidden_tiles(), guess.state(), guess.full_update()])
        });
        assert_eq!(one, other);
    }
}

#[test]
fn a_reshuffled_game_has_nothing_left_of_its_old_future() {
    for game in SAMPLE.iter().step_by(3).filter(|game| !game.phase().is_chance()) {
        let [one, other] = [1, 2].map(|old| {
            let mut guess = game.clone();
            guess.reshuffle(old);
            guess.reshuffle(3);
            walk(guess, 4, |game| assert!(!game.phase().is_chance()))
        });
        assert_eq!(one.events(), other.events());
        assert_eq!(serde_json::from_value::<Game>(serde_json::json!(one)).unwrap(), one);
    }
}

#[test]
fn a_copy_without_the_hidden_tiles_has_to_be_told_each_token() {
    let rules = with(Expansion::Sheep).build().unwrap();
    let mut seeded = Game::with_deal(rules, Deal::new(Some(1), [TileKind::B])).unwrap();
    let mut shared = seeded.without_hidden_tiles();
    for game in [&mut seeded, &mut shared] {
        act(game, "0,1 0; shepherd field:NNW");
    }
    assert_eq!((seeded.phase(), shared.phase()), (Phase::Place, Phase::Sheep));
}
