//! What holds in every game, under any rules.

use std::collections::{BTreeMap, HashSet};

use carcassonne::{
    Action, Cell, Choice, Event, Expansion, Figure, Game, HalfSide, Location, Mark, Part, Phase,
    Placement, Rng, Rotation, Rules, Segment, Side, Spot, State, Tile, TileKind,
};
use proptest::prelude::*;

use crate::random::{any_rules, cases, either_deal, shortened, walk};
use crate::support::parse;

/// Every action that could be meant, legal or not.
fn conceivable_actions(state: &State) -> Vec<Action> {
    let (min, max) = (state.bounds().min, state.bounds().max);
    let cells = (min.x - 2..=max.x + 2).flat_map(|x| (min.y - 2..=max.y + 2).map(move |y| (x, y)));
    let mut actions = vec![Action::Pass, Action::Recall];
    actions
        .extend(cells.flat_map(|cell| Rotation::ALL.iter().map(move |&r| Action::place(cell, r))));
    let kinds =
        Tile::catalogue().map(Tile::kind).chain(state.rules().tiles().iter().map(Tile::kind));
    actions.extend(kinds.map(Action::Draw));
    let mut spots = vec![Spot::Monastery, Spot::Garden, Spot::InnerField];
    spots.extend(Side::ALL.iter().flat_map(|&side| [Spot::City(side), Spot::Road(side)]));
    spots.extend(HalfSide::ALL.iter().map(|&half| Spot::Field(half)));
    for &figure in Figure::ALL {
        actions.extend(spots.iter().map(|&spot| Action::Claim { figure, spot }));
    }
    actions.extend(Side::ALL.iter().map(|&side| Action::MoveDragon(side)));
    // Every name of every segment on the table, and some that name nothing.
    let mut places = vec![Location { cell: Cell::new(max.x + 1, max.y), spot: Spot::Monastery }];
    for placed in state.tiles().filter(|_| state.phase() == Phase::Claim) {
        let is_there = |spot: &&Spot| {
            **spot == Spot::Garden || placed.design.segment(placed.rotation, **spot).is_some()
        };
        places.extend(
            spots.iter().filter(is_there).map(|&spot| Location { cell: placed.cell, spot }),
        );
    }
    for at in places {
        actions.extend([Action::Fairy(at), Action::Princess(at)]);
        actions.extend(Figure::ALL.iter().map(|&figure| Action::Portal { figure, at }));
    }
    actions
}

/// The spelling of an action that the list of legal ones uses.
fn usual(state: &State, action: Action) -> Action {
    let usual_place = |Location { cell, spot }| {
        let segment = state.tile_at(cell).and_then(|at| at.design.segment(at.rotation, spot));
        Location { cell, spot: segment.map_or(spot, |segment| segment.spot()) }
    };
    let newest = state.last_tile();
    let has_portal = newest.design.has_mark(Mark::Portal) && state.rules().has(Part::Portals);
    match action {
        Action::Place(at) => {
            let tile = state.hand().and_then(|tile| state.rules().tile(tile));
            Action::place(
                at.cell,
                tile.map_or(at.rotation, |tile| tile.usual_rotation(at.rotation)),
            )
        }
        Action::Claim { figure, spot } => {
            Action::Claim { figure, spot: usual_place(Location { cell: newest.cell, spot }).spot }
        }
        Action::Portal { figure, at }
            if at.cell == newest.cell && has_portal && figure.is_follower() =>
        {
            Action::Claim { figure, spot: usual_place(at).spot }
        }
        Action::Portal { figure, at } => Action::Portal { figure, at: usual_place(at) },
        Action::Fairy(at) => Action::Fairy(usual_place(at)),
        Action::Princess(at) => Action::Princess(usual_place(at)),
        Action::Draw(_) | Action::Pass | Action::Recall | Action::MoveDragon(_) => action,
        _ => unimplemented!("{action}"),
    }
}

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

fn turned_action(action: Action) -> Action {
    let turn = Rotation::R90;
    let turned =
        |at: Location| Location { cell: at.cell.rotated(turn), spot: at.spot.rotated(turn) };
    match action {
        Action::Place(at) => Action::place(at.cell.rotated(turn), at.rotation.then(turn)),
        Action::Claim { figure, spot } => Action::Claim { figure, spot: spot.rotated(turn) },
        Action::MoveDragon(side) => Action::MoveDragon(side.rotated(turn)),
        Action::Fairy(at) => Action::Fairy(turned(at)),
        Action::Princess(at) => Action::Princess(turned(at)),
        Action::Portal { figure, at } => Action::Portal { figure, at: turned(at) },
        Action::Draw(_) | Action::Pass | Action::Recall => action,
        _ => unimplemented!("{action}"),
    }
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

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn tiles_figures_and_points_are_conserved(rules in any_rules(), seed: u64) {
        walk(either_deal(rules.clone(), seed), seed, |game| {
            let mut tiles: BTreeMap<TileKind, usize> = game.remaining().collect();
            let mut points = vec![0; rules.player_count()];
            let mut discards = Vec::new();
            for event in game.events() {
                if let Event::Discarded { tile, .. } = *event {
                    discards.push(tile);
                } else if let Event::Scored(score) = *event {
                    score.players.iter().for_each(|p| points[p.index()] += score.points);
                }
            }
            discards.sort();
            assert_eq!(game.discards(), discards);
            for tile in game.tiles().skip(1).map(|placed| placed.tile()).chain(game.hand()).chain(discards) {
                *tiles.entry(tile).or_default() += 1;
            }
            assert!(rules.deck().eq(tiles));
            assert_eq!(game.scores(), points);
            assert!(game.points().iter().map(|points| points.total()).eq(points));
            for &figure in Figure::ALL {
                let mut owned = game.supply_of(figure).to_vec();
                game.pieces().filter(|p| p.figure == figure).for_each(|p| owned[p.player.index()] += 1);
                assert!(owned.iter().all(|&count| usize::from(count) == rules.figure_count(figure)));
            }
        });
    }

    #[test]
    fn undo_restores_everything_and_redo_repeats_it(rules in any_rules(), seed: u64) {
        let mut history = Vec::new();
        let mut game = walk(either_deal(rules, seed), seed, |game| history.push(game.clone()));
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
    fn play_accepts_exactly_the_legal_actions_and_their_look_alikes_and_a_refusal_changes_nothing(
        rules in any_rules(),
        seed: u64,
    ) {
        walk(either_deal(shortened(&rules, 30, seed), seed), seed, |game| {
            let legal = game.legal_actions();
            assert_eq!(legal.iter().collect::<HashSet<_>>().len(), legal.len());
            let (mut refusing, mut accepted) = (game.clone(), HashSet::new());
            for action in conceivable_actions(game) {
                let usual = usual(game, action);
                if !legal.contains(&usual) {
                    assert!(refusing.play(action).is_err(), "{action}");
                    continue;
                }
                let mut states = [game.state().clone(), game.state().clone()];
                assert_eq!((states[0].play(action), states[1].play(usual)), (Ok(()), Ok(())));
                assert!(action == usual || states[0] == states[1], "{action}");
                assert_eq!(game.canonical_action(action), Ok(usual));
                accepted.insert(usual);
            }
            assert_eq!(accepted.len(), legal.len());
            assert_eq!((&refusing, refusing.state()), (game, game.state()));
        });
    }

    #[test]
    fn whole_moves_are_each_placement_with_each_choice(rules in any_rules(), seed: u64) {
        walk(Game::new(shortened(&rules, 20, seed), seed), seed, |game| {
            let choices = |placement: Placement| {
                let mut state = game.state().clone();
                state.play(placement.into()).unwrap();
                state.legal_choices().into_iter().map(move |choice| (placement, choice))
            };
            let moves = game.legal_moves().into_iter().map(|turn| (turn.placement, turn.choice));
            assert!(moves.eq(game.legal_placements().into_iter().flat_map(choices)));
        });
    }

    #[test]
    fn turning_the_whole_game_by_90_degrees_changes_no_score(rules in any_rules(), seed: u64) {
        let mut turned = State::new(turned_rules(&rules));
        walk(Game::manual(rules), seed, |game| {
            game.actions().last().into_iter().for_each(|action| turned.play(turned_action(action)).unwrap());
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
            assert!(end.tiles().take(game.tiles().len()).eq(game.tiles()));
            assert!(game.hand().is_none_or(|tile| end.tiles().nth(game.tiles().len()).unwrap().tile() == tile));
        });
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn the_checked_path_can_play_whatever_a_playout_plays(rules in any_rules(), left in 1..20usize, seed: u64) {
        // Where figures come and go, the end does not show how. `expansions::dragon` covers that.
        let off = Expansion::Dragon.parts().iter().skip(1).chain(&rules.options().disable).copied();
        let enable = rules.options().enable.iter().copied().filter(|part| !off.clone().any(|other| other == *part));
        let rules = rules.options().clone().enable(enable).disable(off).build().unwrap();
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
