//! The marks, figures and buildings of the expansions after the dragon.

use std::collections::HashSet;

use carcassonne::{
    Expansion, Figure, Game, Location, Mark, Neutral, Options, Phase, Preset, Rng, Rotation, Spot,
    State, Tile,
};
use carcassonne_render::{
    Building, LEGEND, Token, View, building_svg, figure_places, location_anchor, location_at,
    mark_anchor, mark_svg, position_svg, position_text, sheet_text, spot_anchor, tile_svg,
    token_svg,
};
use roxmltree::Document;

use crate::dragon::drawing;
use crate::everything;

/// Calls `look` at every decision of a random game.
fn watch(mut game: Game, mut look: impl FnMut(&State)) {
    let mut rng = Rng::new(7);
    while !game.is_over() {
        look(&game);
        let actions = game.legal_actions();
        // High bids would leave nobody a point for a ransom.
        let actions =
            if game.phase() == Phase::Bid { &actions[..actions.len().min(3)] } else { &actions };
        game.play(*rng.choose(actions).unwrap()).unwrap();
    }
    look(&game);
}

#[test]
fn every_mark_shows_in_svg_and_in_the_terminal_and_has_a_point_on_its_tile() {
    let marks = [
        (Mark::Tower, 'T'),
        (Mark::Hill, '∩'),
        (Mark::Vineyard, 'v'),
        (Mark::Bazaar, '$'),
        (Mark::Circus, 'O'),
        (Mark::Acrobats, '∴'),
        (Mark::Abbey, '#'),
    ];
    for tile in Tile::catalogue() {
        let svg = tile_svg(tile, Rotation::R270);
        let text: String = sheet_text([(tile, 1)], 80, false).lines().take(3).collect();
        for (mark, sign) in marks {
            let on_tile = |(x, y)| (10..=90).contains(&x) && (10..=90).contains(&y);
            let shown = [
                svg.contains(drawing(&mark_svg(mark))),
                text.contains(sign),
                mark_anchor(tile, Rotation::R270, mark).is_some_and(on_tile),
            ];
            assert_eq!(shown, [tile.has_mark(mark); 3], "{mark} on {tile}");
        }
        let segments = tile.segments(Rotation::R0);
        let shields: usize = segments.iter().map(|segment| segment.shields()).sum();
        assert_eq!(text.matches('◊').count(), shields, "{tile}");
        assert_eq!(text.contains('Π'), segments.iter().any(|one| one.is_shrine()), "{tile}");
        let has_herd = segments.iter().any(|one| one.has_herd());
        assert_eq!(
            [text.contains('h'), svg.contains(drawing(&token_svg(Token::Herd)))],
            [has_herd; 2]
        );
    }
    assert!(marks.iter().all(|&(_, sign)| LEGEND.concat().contains(sign)));
}

#[test]
fn the_two_inner_fields_of_crossing_cities_lie_on_either_side() {
    let tile = Tile::standard("KR05".parse().unwrap()).unwrap();
    let [first, second] = [Spot::InnerField, Spot::SecondInnerField]
        .map(|spot| spot_anchor(tile, Rotation::R0, spot).unwrap());
    assert!(first.0 < 40 && second.0 > 60);
}

#[test]
fn everything_on_the_table_has_a_place_of_its_own_and_every_decision_can_be_drawn() {
    let (mut seen, mut phases) = (HashSet::new(), HashSet::new());
    watch(Game::new(everything(), 1), |state| {
        let places = figure_places(state);
        let points: HashSet<_> = places.pieces.iter().map(|&(_, at)| at).collect();
        assert_eq!(points.len(), state.pieces().len());
        let neutrals = Neutral::ALL.iter().filter(|&&one| state.neutral(one).is_some());
        assert_eq!(places.neutrals.len(), neutrals.count());
        let built = places.buildings.iter().filter(|(one, _)| !matches!(one, Building::Flock(_)));
        assert_eq!(
            built.count(),
            state.towers().len() + state.bridges().len() + state.castles().len()
        );
        seen.extend(places.buildings.iter().map(|(one, _)| std::mem::discriminant(one)));
        if phases.insert(state.phase()) {
            let view = View::default().advice(state.legal_actions());
            let svg = position_svg(state, &view);
            Document::parse(&svg).unwrap();
            assert!(
                places.buildings.iter().all(|&(one, _)| svg.contains(drawing(&building_svg(one))))
            );
            assert!(state.is_over() || position_text(state, &view, false).contains("\n  1. "));
        }
    });
    assert!(seen.len() >= 3 && phases.len() >= 12, "{seen:?} {phases:?}");
}

#[test]
fn a_bridge_is_a_road_that_can_be_clicked_and_lit_and_debts_are_shown() {
    let rules = Options::new(Preset::Official, 2).expansions([Expansion::Bridges]).build().unwrap();
    let (mut bridges, mut debts) = (HashSet::new(), HashSet::new());
    watch(Game::new(rules, 1), |state| {
        for (cell, axis) in state.bridges().into_iter().filter(|&one| bridges.insert(one)) {
            let road = Location { cell, spot: Spot::Road(axis.ends()[0]) };
            let (x, y) = location_anchor(state, road).unwrap();
            assert_eq!(location_at(state, (x.into(), y.into())), Some(road));
            let lit = position_svg(state, &View::bare().highlight(Some(road)));
            let (x, y) = (cell.x * 100, cell.y * 100);
            assert!(
                [(x + 42, y), (x, y + 42)].iter().any(|(x, y)| lit.contains(&format!("{x} {y}")))
            );
            assert!(position_text(state, &View::bare(), false).contains(['=', '‖']));
        }
        for debt in state.signed_scores().into_iter().filter(|&one| one < 0 && debts.insert(one)) {
            let view = View::bare().panel(true);
            assert!(position_svg(state, &view).contains(&format!(">{debt}<")));
            assert!(position_text(state, &view, false).contains(&format!("{debt:>4}  ")));
        }
    });
    assert!(!bridges.is_empty() && !debts.is_empty());
}

#[test]
fn a_follower_in_the_market_stands_and_every_token_has_its_own_drawing() {
    let drawn =
        |spot| carcassonne_render::figure_svg(Figure::Follower, carcassonne::Player::new(0), spot);
    assert_eq!(drawn("quarter:market".parse().ok()), drawn(None));
    assert_ne!(drawn(Some(Spot::SecondInnerField)), drawn(None));
    let tokens: HashSet<_> =
        Token::ALL.iter().map(|&one| drawing(&token_svg(one)).to_owned()).collect();
    assert_eq!(tokens.len(), Token::ALL.len());
}
