//! The engine against the flood-fill model, at every decision.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use carcassonne::{
    Basis, Event, Expansion, FarmScoring, Feature, FeatureKind, Figure, Game, Goods, Neutral,
    Options, Part, Phase, Preset, Rng, Rules, Title,
};
use proptest::prelude::*;

use crate::model::{Model, Question};
use crate::random::{any_rules, cases, lively_action, shortened};
use crate::support::*;

/// Plays a whole game on both.
pub fn assert_agreement(rules: Rules, seed: u64) -> Game {
    let shared = Rc::new(RefCell::new((Game::manual(rules.clone()), Rng::new(seed))));
    let for_model = Rc::clone(&shared);
    let mut model = Model::new(&rules, move |model, question| {
        let (game, rng) = &mut *for_model.borrow_mut();
        let _on_failure = Witness(game);
        assert_same_question(game, model, question);
        assert_same_position(game, model);
        if game.is_between_turns() {
            assert_eq!(game.projected_signed_scores(), model.final_scores());
        } else if game.phase() == Phase::Claim {
            assert_same_features(game, model);
        }
        drop(_on_failure);
        let action = lively_action(game, rng).unwrap();
        game.play(action).unwrap();
        action
    });
    model.play();
    let game = &shared.borrow().0;
    let _on_failure = Witness(game);
    assert_eq!(game.phase(), Phase::Over);
    assert_same_position(game, &model);
    for event in game.events() {
        let Event::Scored(score) = event else { continue };
        assert!(rules.score_kinds().any(|kind| kind == score.kind()), "{event}");
    }
    game.clone()
}

fn assert_same_question(game: &Game, model: &Model, question: &Question) {
    assert_eq!(game.phase(), question.phase);
    assert_eq!(game.legal_actions(), question.actions);
    assert_eq!(game.chances().collect::<Vec<_>>(), question.odds);
    assert_eq!((game.hand(), game.is_closing()), (model.hand, model.closing));
    assert_eq!(game.is_second_turn(), model.second_turn);
    if !model.closing || question.odds.is_empty() {
        assert_eq!((game.on_turn(), game.to_act()), (Some(model.player), Some(question.player)));
    }
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort();
    items
}

fn assert_same_position(game: &Game, model: &Model) {
    assert_eq!(game.self_check(), Ok(()));
    assert_eq!(
        sorted(game.pieces().map(|piece| (piece.location, piece.player, piece.figure))),
        sorted(model.pieces.iter().map(|piece| (piece.at, piece.player, piece.figure)))
    );
    assert_eq!(game.signed_scores(), model.scores());
    assert!(game.remaining().eq(model.left.clone()));
    assert_eq!((game.tiles_left(), game.buried()), (model.tiles_left(), model.buried));
    assert_eq!(
        [Neutral::Dragon, Neutral::Fairy, Neutral::BigTop].map(|which| game.neutral(which)),
        [model.dragon, model.fairy, model.big_top]
    );
    assert_eq!(game.dragon_path(), model.dragon_path);
    assert_eq!(
        game.fairy_follower().map(|piece| (piece.location, piece.player)),
        model.pieces.iter().find(|piece| piece.has_fairy).map(|piece| (piece.at, piece.player))
    );
    assert_eq!(game.count_quarter(), model.count);
    assert_eq!(sorted(game.animals_shown()), sorted(model.animals.clone()));
    assert_eq!(sorted(game.towers()), sorted(model.towers.clone()));
    assert_eq!(sorted(game.bridges()), sorted(model.table.bridges.clone()));
    let castles = game.castles().into_iter().map(|cap| model.table.region(cap).name());
    assert_eq!(sorted(castles), sorted(model.castles.clone()));
    for &title in Title::ALL {
        let held = game.holder(title).map(|holder| (holder, game.title_tiles(title)));
        assert_eq!(held, model.titles.get(&title).copied());
    }
    assert_same_holdings(game, model);
}

fn assert_same_holdings(game: &Game, model: &Model) {
    for (player, seat) in game.rules().players().zip(&model.seats) {
        for &figure in Figure::ALL {
            let supply = usize::from(game.supply_of(figure)[player.index()]);
            assert_eq!(supply, model.supply(player, figure), "{figure}");
        }
        for &goods in Goods::ALL {
            assert_eq!(game.goods(goods)[player.index()], *seat.goods.get(&goods).unwrap_or(&0));
        }
        let held = game.holdings(player);
        assert_eq!(
            (held.abbey, held.floors, held.bridges, held.castles, held.tile),
            (seat.abbey, seat.floors, seat.bridges, seat.castles, seat.tile)
        );
        assert_eq!(sorted(held.prisoners), sorted(seat.prisoners.clone()));
        let own = model.pieces.iter().filter(|piece| piece.player == player);
        assert_eq!(sorted(held.sheep), sorted(own.flat_map(|piece| piece.sheep.clone())));
        let titles = model.titles.iter().filter(|(_, held)| held.0 == player);
        assert_eq!(sorted(held.titles), sorted(titles.map(|(&title, _)| title)));
    }
}

fn assert_same_features(game: &Game, model: &Model) {
    assert_eq!(game.features().count(), model.table.regions.len());
    assert_eq!(game.open_cells(), Vec::from_iter(model.table.open_cells()));
    for feature in game.features() {
        let region = &*model.table.region(feature.location());
        assert_eq!(feature.segments().collect::<BTreeSet<_>>(), region.segments);
        assert_eq!((feature.kind(), feature.is_complete()), (region.kind, region.is_complete()));
        assert_eq!(feature.tile_count(), region.cells.len());
        assert!(feature.id().index() < game.rules().feature_id_limit());
        assert!(feature.gaps().iter().eq(&region.gaps), "{feature:?}");
        assert_eq!(feature.is_castle(), model.castles.contains(&region.name()));
        if feature.is_castle() {
            continue;
        }
        assert_eq!(feature.pieces().len(), model.pieces.iter().filter(|p| p.is_on(region)).count());
        if feature.is_claimed() {
            assert_eq!(feature.owners().iter().collect::<Vec<_>>(), model.owners(&[region]));
        }
        if region.kind == FeatureKind::Field {
            let name = |city: Feature| model.table.region(city.location()).name();
            let cities: BTreeSet<_> = feature.bordering().into_iter().map(name).collect();
            assert_eq!(cities, model.table.cities_beside(region));
            assert_eq!(sorted(feature.barns().iter()), sorted(model.barns_on(region)));
        } else {
            assert_eq!(feature.worth(), model.worth(region), "{feature:?}");
        }
    }
}

/// The words that stand in the `Debug` form of none of the events.
fn missing<'a>(events: &[Event], words: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let events: Vec<String> = events.iter().map(|event| format!("{event:?}")).collect();
    words.filter(|word| !events.iter().any(|event| event.contains(word))).collect()
}

/// A feature is on the score sheet even if it is worth nothing, but a bonus is not.
fn assert_no_empty_extras(events: &[Event]) {
    for event in events {
        let Event::Scored(score) = event else { continue };
        let is_feature = matches!(
            score.basis,
            Basis::City { .. }
                | Basis::Road { .. }
                | Basis::Field { .. }
                | Basis::JoinedField { .. }
                | Basis::Barn { .. }
                | Basis::Castle { .. }
        );
        assert!(is_feature || score.points > 0, "{event}");
    }
}

/// Compares five games, and more until events with each of these words have happened. The games
/// must reach the rules that they are meant to compare.
#[track_caller]
fn assert_agreement_until(words: &str, rules: impl Fn(usize) -> Rules) {
    let mut words: Vec<&str> = words.split(' ').collect();
    for seed in 0..150 {
        let game = assert_agreement(rules(seed), seed as u64);
        assert_no_empty_extras(game.events());
        words = missing(game.events(), words.into_iter());
        if words.is_empty() && seed >= 4 {
            return;
        }
    }
    panic!("no game had {words:?}");
}

#[test]
fn the_model_agrees_for_every_combination_of_the_first_five() {
    let five = [FIRST_FOUR.as_slice(), &[Expansion::Dragon]].concat();
    let mut events = Vec::new();
    for number in 0..1 << five.len() {
        let expansions = five.iter().enumerate().filter(|(bit, _)| number >> bit & 1 == 1);
        let most = if number % 2 == 1 { 6 } else { 5 };
        let options = Options::new(Preset::ALL[number / 3 % 2], 1 + number / 2 % most)
            .expansions(expansions.map(|(_, &expansion)| expansion))
            .farm_scoring(FarmScoring::ALL[number % 3]);
        events
            .extend_from_slice(assert_agreement(options.build().unwrap(), number as u64).events());
    }
    let words = "SecondTurn Dragon Princess Alone FairyBonus TookGoods Recalled";
    assert_eq!(missing(&events, words.split(' ')), [""; 0]);
}

#[test]
fn the_model_agrees_for_each_later_expansion_alone() {
    let expected = [
        (Expansion::King, "TookTitle King Robber"),
        (Expansion::Shrines, "SH01"),
        (Expansion::River2, "Herd"),
        (Expansion::Tower, "Captured Released Paid"),
        (Expansion::Abbey, "ABBEY Mayor Wagon JoinedField Barn"),
        (Expansion::Sheep, "Buried Wolf Flock Vineyards"),
        (Expansion::Circus, "BigTop Acrobats Ringmaster"),
        (Expansion::Count, "MovedCount Market"),
        (Expansion::Bridges, "BuiltBridge BuiltCastle FieldCastles WonTile"),
    ];
    for (expansion, words) in expected {
        assert_agreement_until(words, |seed| {
            Options::new(Preset::Official, 2 + seed % 4).expansions([expansion]).build().unwrap()
        });
    }
}

#[test]
fn the_model_agrees_on_decks_that_make_rare_things_common() {
    let decks = [
        ("SH01 B U V E", "Challenge"),
        ("E H BB05", "BuiltCastle"),
        ("TO02 TO01 PD17 PD16 BT01", "Released Dragon"),
    ];
    for (names, words) in decks {
        let figures =
            [Part::Big, Part::Mayor, Part::Wagon, Part::Castles, Part::Fairy, Part::Builder];
        let deck = tiles(names).into_iter().cycle().take(40).map(|tile| (tile, 1));
        let rules = official().followers(15).enable(figures).deck(deck).build().unwrap();
        assert_agreement_until(words, |_| rules.clone());
    }
}

#[test]
fn the_model_agrees_with_all_expansions_together() {
    for players in [2, 6] {
        let options = Options::new(Preset::Official, players).expansions(Expansion::ALL.to_vec());
        assert_agreement(options.build().unwrap(), players as u64);
    }
}

proptest! {
    #![proptest_config(cases(120))]

    #[test]
    fn the_model_agrees_under_any_options(rules in any_rules(), size in 0..80usize, seed: u64) {
        assert_agreement(shortened(&rules, size, seed), seed);
    }
}
