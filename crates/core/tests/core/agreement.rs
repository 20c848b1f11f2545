//! The engine against the flood-fill model, after every decision.

use std::collections::BTreeSet;

use carcassonne::{
    Basis, Event, Expansion, FarmScoring, Feature, FeatureKind, Figure, Game, Goods, Neutral,
    Occasion, Options, Phase, Preset, Removal, Rules,
};
use proptest::prelude::*;

use crate::model::{Model, Piece};
use crate::random::{any_rules, cases, shortened, walk};

/// Plays a whole game on both.
pub fn assert_agreement(rules: Rules, seed: u64) -> Game {
    let mut model = Model::new(&rules, rules.first_player().unwrap_or_default());
    walk(Game::manual(rules), seed, |game| {
        game.actions().last().into_iter().for_each(|action| model.play(action));
        assert_same_turn(game, &model);
        if game.phase() == Phase::Draw {
            assert_eq!(game.projected_scores(), model.final_scores());
        } else if !game.is_between_turns() {
            assert_same_features(game, &model);
        }
        assert_eq!(game.self_check(), Ok(()));
    })
}

fn assert_same_turn(game: &Game, model: &Model) {
    assert_eq!((game.phase(), game.is_second_turn()), (model.phase, model.second_turn));
    assert!(game.on_turn().is_none_or(|player| player == model.player));
    assert!(game.to_act().is_none_or(|player| player == model.to_act()));
    let neutrals = &model.neutrals;
    assert_eq!(game.neutral(Neutral::Dragon), neutrals.dragon);
    assert_eq!(
        (game.neutral(Neutral::Fairy), &game.dragon_path()),
        (neutrals.fairy, &neutrals.path)
    );
    assert_eq!(game.fairy_follower().map(|piece| piece.location), neutrals.beside);
    assert_eq!(game.legal_actions(), model.legal_actions());
    assert_eq!(game.scores(), model.scores);
    assert!(game.remaining().eq(model.left.clone()));
    let pieces =
        game.pieces().map(|p| Piece { player: p.player, figure: p.figure, location: p.location });
    assert_eq!(pieces.collect::<Vec<_>>(), model.pieces);
    for player in game.rules().players() {
        for &figure in Figure::ALL {
            assert_eq!(
                usize::from(game.supply_of(figure)[player.index()]),
                model.supply(player, figure)
            );
        }
        for &goods in Goods::ALL {
            assert_eq!(
                game.goods(goods)[player.index()],
                *model.goods.get(&(goods, player)).unwrap_or(&0)
            );
        }
    }
}

fn assert_same_features(game: &Game, model: &Model) {
    assert_eq!(game.features().count(), model.table.regions.len());
    assert_eq!(game.open_cells(), Vec::from_iter(model.table.open_cells()));
    for feature in game.features() {
        let region = model.table.region(feature.location());
        assert_eq!(feature.segments().collect::<BTreeSet<_>>(), region.segments);
        assert_eq!((feature.kind(), feature.is_complete()), (region.kind, region.is_complete()));
        assert_eq!(feature.tile_count(), region.cells.len());
        assert!(feature.gaps().iter().eq(&region.gaps), "{feature:?}");
        assert_eq!(feature.pieces().len(), model.pieces_on(region).len());
        if feature.is_claimed() {
            assert_eq!(feature.owners().iter().collect::<Vec<_>>(), model.owners(&[region]));
        }
        if region.kind == FeatureKind::Field {
            let cities = model.table.cities_beside(region).into_iter();
            let expected: BTreeSet<_> =
                cities.map(|city| model.table.regions[city].segments.first().copied()).collect();
            let found = feature.bordering().into_iter().map(|city: Feature| city.segments().min());
            assert_eq!(found.collect::<BTreeSet<_>>(), expected);
        } else {
            assert_eq!(feature.worth(), model.worth(region), "{feature:?}");
        }
    }
}

/// Every set of expansions, with the farm scorings and the numbers of seats taken in turn.
fn assert_every_combination(preset: Preset) {
    let mut events = Vec::new();
    for number in 0..1 << Expansion::ALL.len() {
        let expansions =
            Expansion::ALL.iter().enumerate().filter(|(bit, _)| number >> bit & 1 == 1);
        let most = if number % 2 == 1 { 6 } else { 5 };
        let options = Options::new(preset, 1 + number / 2 % most)
            .expansions(expansions.map(|(_, &expansion)| expansion))
            .farm_scoring(FarmScoring::ALL[(number + preset as usize) % 3]);
        let seed = number as u64 + 100 * preset as u64;
        events.extend_from_slice(assert_agreement(options.build().unwrap(), seed).events());
    }
    // The games must have reached the rules that they are meant to compare.
    let met = |test: fn(&Event) -> bool| events.iter().copied().filter(test).count();
    assert!(met(|event| matches!(event, Event::SecondTurn { .. })) > 20);
    assert!(met(|event| matches!(event, Event::Removed { by: Removal::Dragon, .. })) > 20);
    assert!(met(|event| matches!(event, Event::Removed { by: Removal::Princess, .. })) > 5);
    assert!(met(|event| matches!(event, Event::Removed { by: Removal::Alone, .. })) > 2);
    assert!(met(|event| matches!(event, Event::Scored(s) if s.basis == Basis::FairyBonus)) > 5);
    assert!(met(|event| matches!(event, Event::TookGoods { .. })) > 20);
    assert!(met(|event| matches!(event, Event::Scored(score) if score.players.len() > 1)) > 20);
    assert!(
        met(|event| matches!(event, Event::Scored(s) if s.occasion == Occasion::Recalled)) > 20
    );
}

#[test]
fn the_model_agrees_for_every_combination_on_basic() {
    assert_every_combination(Preset::Basic);
}

#[test]
fn the_model_agrees_for_every_combination_on_official() {
    assert_every_combination(Preset::Official);
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn the_model_agrees_under_any_options(rules in any_rules(), size in 0..70usize, seed: u64) {
        assert_agreement(shortened(&rules, size, seed), seed);
    }
}
