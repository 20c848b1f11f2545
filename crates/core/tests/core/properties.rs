//! What holds in every game, under any rules.

use std::collections::{BTreeMap, HashSet};

use carcassonne::{
    Action, Cell, Choice, Event, Expansion, Figure, Game, Location, Part, Phase, Placement, Rng,
    Rotation, Rules, Segment, State, Tile, TileKind,
};
use proptest::prelude::*;

use crate::actions::turned_action;
use crate::random::{any_rules, cases, either_deal, shortened, walk};
use crate::support::{FIRST_FOUR, parse, play_as_a_game};

/// The rules with a start tile that is printed a quarter turn round.
fn turned_rules(rules: &Rules) -> Rules {
    let start = rules.tile(rules.start()).unwrap();
    let segments: Vec<Segment> = start.segments(Rotation::R90).to_vec();
    let turned = Tile::with_river(parse("turned"), start.river(Rotation::R90), segments).unwrap();
    let turned = start.marks().fold(turned, Tile::with_mark);
    let mut options = rules.options().clone().start(turned.kind()).deck(rules.deck());
    options.tiles.push(turned);
    options.build().unwrap()
}

fn without(rules: &Rules, parts: &[Part]) -> Rules {
    let mut options = rules.options().clone();
    options.enable.retain(|part| !parts.contains(part));
    options.disable.extend(parts);
    options.build().unwrap()
}

/// Without the parts that make a turn more than a tile and a figure on it. All tiles stay.
fn with_short_turns(rules: &Rules) -> Rules {
    let later = Expansion::ALL.iter().filter(|expansion| !FIRST_FOUR.contains(expansion));
    let parts = later.flat_map(|expansion| expansion.parts()).copied();
    let rules =
        without(rules, &Vec::from_iter(parts.filter(|part| !part.name().ends_with("-tiles"))));
    rules.options().clone().lake_draws_again(false).build().unwrap()
}

/// Every state that checked play can reach by laying the tiles of `end` in their order, leaving
/// out choices that would show in `end` but do not.
fn reconstructions(start: &State, end: &State) -> HashSet<State> {
    let mut states = HashSet::from([start.clone()]);
    for placed in end.tiles().skip(start.tiles().len()) {
        let standing = end.pieces().find(|piece| piece.location.cell == placed.cell);
        let plausible = |choice: &Choice| match (*choice, standing) {
            (choice, Some(p)) => {
                choice == Choice::Claim { figure: p.figure, spot: p.location.spot }
            }
            (Choice::Claim { figure, spot }, None) => {
                let feature = end.feature(Location { cell: placed.cell, spot }).unwrap();
                figure == Figure::Abbot || feature.is_complete()
            }
            _ => true,
        };
        for mut state in std::mem::take(&mut states) {
            state.play(Action::Draw(placed.tile())).unwrap();
            state.play(placed.placement().into()).unwrap();
            for choice in state.legal_choices().into_iter().filter(plausible) {
                let mut next = state.clone();
                next.play(choice.into()).unwrap();
                states.insert(next);
            }
        }
    }
    states
}

fn assert_tiles_conserved(game: &Game) {
    let mut discards = Vec::new();
    for event in game.events() {
        if let Event::Discarded { tile, .. } = *event {
            discards.push(tile);
        }
    }
    discards.sort();
    assert_eq!(game.discards(), discards);
    let rules = game.rules();
    let laid = game.tiles().skip(1 + rules.layout().count()).map(|placed| placed.tile());
    let won = rules.players().filter_map(|player| game.holdings(player).tile);
    let for_sale = game.auction().into_iter().flat_map(|auction| auction.tiles);
    let mut tiles: BTreeMap<TileKind, usize> = game.remaining().collect();
    for tile in laid.chain(game.hand()).chain(discards).chain(won).chain(for_sale) {
        *tiles.entry(tile).or_default() += 1;
    }
    tiles.remove(&TileKind::ABBEY);
    assert!(rules.deck().eq(tiles));
}

/// The events explain every point.
fn assert_points_conserved(game: &Game) {
    let mut points = vec![0; game.rules().player_count()];
    for event in game.events() {
        if let Event::Scored(score) = *event {
            score.players.iter().for_each(|p| points[p.index()] += score.points as i32);
        } else if let Event::Paid { player, to, points: paid } = *event {
            points[player.index()] -= paid as i32;
            to.into_iter().for_each(|to| points[to.index()] += paid as i32);
        }
    }
    assert_eq!(game.signed_scores(), points);
    assert!(game.scores().iter().map(|&score| score as i32).eq(points.iter().map(|&p| p.max(0))));
    assert!(game.points().iter().map(|points| points.signed_total()).eq(points));
}

fn assert_figures_conserved(game: &Game) {
    let jailed = game.rules().players().flat_map(|player| game.holdings(player).prisoners);
    let out: Vec<_> =
        game.pieces().map(|piece| (piece.player, piece.figure)).chain(jailed).collect();
    for &figure in Figure::ALL {
        let mut owned = game.supply_of(figure).to_vec();
        out.iter().filter(|out| out.1 == figure).for_each(|out| owned[out.0.index()] += 1);
        assert!(owned.iter().all(|&count| usize::from(count) == game.rules().figure_count(figure)));
    }
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn tiles_figures_and_points_are_conserved(rules in any_rules(), seed: u64) {
        let rules = shortened(&rules, 90, seed);
        walk(either_deal(rules.clone(), seed), seed, |game| {
            assert_tiles_conserved(game);
            assert_points_conserved(game);
            assert_figures_conserved(game);
        });
    }

    #[test]
    fn undo_restores_everything_and_redo_repeats_it(rules in any_rules(), seed: u64) {
        let mut history = Vec::new();
        let mut game = walk(either_deal(shortened(&rules, 70, seed), seed), seed, |game| history.push(game.clone()));
        let assert_at = |game: &Game, then: &Game| {
            assert_eq!((game, game.state(), game.points()), (then, then.state(), then.points()));
            assert_eq!((game.upcoming(), game.legal_actions()), (then.upcoming(), then.legal_actions()));
        };
        for then in history.iter().rev().skip(1) {
            assert!(game.undo());
            assert_at(&game, then);
        }
        assert!(!game.can_undo() && !game.undo());
        for then in &history[1..] {
            assert!(game.redo());
            assert_at(&game, then);
        }
        assert!(!game.can_redo() && !game.redo());
    }

    #[test]
    fn whole_moves_are_each_placement_with_each_choice(rules in any_rules(), seed: u64) {
        walk(Game::new(shortened(&rules, 20, seed), seed), seed, |game| {
            let choices = |placement: Placement| {
                let mut state = game.state().clone();
                // Both of these are refused where they are not due.
                state.play(Action::Decline(Phase::Ransom)).ok();
                state.play(placement.into()).unwrap();
                state.play(Action::Decline(Phase::Bridge)).ok();
                state.legal_choices().into_iter().map(move |choice| (placement, choice))
            };
            let moves = game.legal_moves().into_iter().map(|turn| (turn.placement, turn.choice));
            assert!(moves.eq(game.legal_placements().into_iter().flat_map(choices)));
        });
    }

    #[test]
    fn the_legal_cells_hold_the_legal_placements(rules in any_rules(), seed: u64) {
        walk(Game::new(rules, seed), seed, |game| {
            let mut placements = Vec::new();
            game.for_each_legal_cell(|cell, fits| {
                assert!(fits.contains(&true));
                let rotations = Rotation::ALL.iter().filter(|rotation| fits[rotation.index()]);
                placements.extend(rotations.map(|&rotation| Placement::new(cell, rotation)));
            });
            placements.sort_unstable();
            assert_eq!(placements, game.legal_placements());
        });
    }

    #[test]
    fn turning_the_whole_game_by_90_degrees_changes_no_score(rules in any_rules(), seed: u64) {
        // Carcassonne and the spring beside it lie in one way only.
        let rules = shortened(&without(&rules, &[Part::Count]), 80, seed);
        let mut turned = State::new(turned_rules(&rules));
        walk(Game::manual(rules), seed, |game| {
            game.actions().last().into_iter().for_each(|action| play_as_a_game(&mut turned, turned_action(action)));
            assert_eq!((turned.points(), turned.projected_points()), (game.points(), game.projected_points()));
            assert_eq!(turned.legal_actions().len(), game.legal_actions().len());
            let cells: HashSet<Cell> = game.open_cells().iter().map(|cell| cell.rotated(Rotation::R90)).collect();
            assert_eq!(cells, turned.open_cells().into_iter().collect());
        });
    }

    #[test]
    fn a_playout_from_any_phase_ends_the_game_and_keeps_the_past(rules in any_rules(), seed: u64) {
        walk(Game::manual(shortened(&rules, 25, seed)), seed, |game| {
            let mut end = game.state().clone();
            end.playout(&mut Rng::new(seed));
            assert_eq!((end.phase(), end.tiles_left(), end.self_check()), (Phase::Over, 0, Ok(())));
            assert!(end.tiles().zip(game.tiles()).all(|(a, b)| (a.tile(), a.placement()) == (b.tile(), b.placement())));
            let next = end.tiles().nth(game.tiles().len()).map(|placed| placed.tile());
            assert!(game.hand().is_none_or(|tile| next == Some(tile) || end.discards().contains(&tile)));
        });
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn the_checked_path_can_play_whatever_a_playout_plays(rules in any_rules(), left in 1..20usize, seed: u64) {
        // Where figures come and go, the end does not show how. The self-check covers those.
        let rules = shortened(&with_short_turns(&rules), 80, seed);
        let mut start = State::new(rules.clone());
        walk(Game::manual(rules), seed, |game| {
            if game.phase() == Phase::Draw && game.tiles_left() >= left {
                start.clone_from(game);
            }
        });
        let mut end = start.clone();
        end.playout(&mut Rng::new(seed));
        // A state does not say when its discards were drawn.
        prop_assume!(end.discards() == start.discards());
        let same = reconstructions(&start, &end).take(&end);
        prop_assert!(same.is_some_and(|state| state.self_check().is_ok()));
    }
}
