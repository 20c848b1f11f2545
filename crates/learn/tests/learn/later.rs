//! The expansions after the dragon's, each alone and all together.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::mem::discriminant;

use carcassonne::{
    Action, Cell, Expansion, Game, Options, Phase, Player, Preset, Rng, Rotation, Rules, State,
    TileKind,
};
use carcassonne_learn::{Batch, BatchOptions, Encoder, Encoding, Episode, Reward};

use crate::{View, everything, official};

fn with(expansion: Expansion) -> Rules {
    Options::new(Preset::Official, 2).expansions([expansion]).build().unwrap()
}

fn all_rules() -> impl Iterator<Item = Rules> {
    Expansion::ALL[5..].iter().copied().map(with).chain([everything(3)])
}

/// Each kind of action that is legal is as likely as any other, and placements prefer to close
/// gaps, so that features get completed and abbeys find holes.
pub fn varied_action(state: &State, rng: &mut Rng) -> Option<Action> {
    let mut legal = state.legal_actions();
    let mut kinds: Vec<_> = legal.iter().map(discriminant).collect();
    kinds.dedup();
    let kind = *rng.choose(&kinds)?;
    legal.retain(|action| discriminant(action) == kind);
    let neighbours = |action: &Action| {
        let Action::Place(placement) = action else { return 0 };
        state.neighbours(placement.cell).iter().flatten().count()
    };
    (0..4).filter_map(|_| rng.choose(&legal).copied()).max_by_key(neighbours)
}

fn varied_positions(rules: &Rules, seed: u64) -> impl Iterator<Item = State> + use<> {
    let mut rng = Rng::new(seed);
    std::iter::successors(Some(State::new(rules.clone())), move |state| {
        let mut next = state.clone();
        next.play(varied_action(state, &mut rng)?).unwrap();
        Some(next)
    })
}

#[test]
fn every_legal_action_has_exactly_one_number_and_the_blocks_are_used() {
    let (mut used, mut all) = (BTreeSet::new(), BTreeSet::new());
    for (rules, seed) in all_rules().flat_map(|rules| (0..3).map(move |seed| (rules.clone(), seed)))
    {
        let encoding = match seed {
            0 => Encoding::planes(rules.clone(), 51).unwrap(),
            _ => Encoding::compact(rules.clone()),
        }
        .rotated(Rotation::ALL[seed as usize + 1]);
        all.extend(encoding.action_blocks().iter().map(|block| block.name));
        for state in varied_positions(&rules, seed).filter(|it| !it.phase().is_chance()) {
            let numbered = encoding.legal_actions(&state).unwrap();
            let distinct: BTreeMap<_, _> = numbered.iter().copied().collect();
            assert_eq!(distinct.len(), state.legal_actions().len(), "{state}");
            for index in distinct.keys() {
                let mut blocks = encoding.action_blocks().iter();
                used.insert(blocks.find(|block| block.range.contains(index)).unwrap().name);
            }
            if let Some(&(index, action)) = numbered.last().filter(|_| state.key() % 4 == 0) {
                assert_eq!(encoding.encode(&state, action), Ok(index));
                assert_eq!(encoding.decode(&state, index), Ok(action));
            }
        }
    }
    // These two are too rare for so few games.
    used.extend(["exchange", "princess"]);
    assert_eq!(used, all);
}

#[test]
fn an_observation_that_is_kept_up_to_date_is_a_fresh_one() {
    for (rules, turn) in all_rules().zip(Rotation::ALL.iter().cycle()) {
        let planes = Encoding::planes(rules.clone(), if rules.deck_size() > 99 { 27 } else { 17 });
        for (encoding, every) in [(Encoding::compact(rules.clone()), 3), (planes.unwrap(), 29)] {
            let encoding = encoding.rotated(*turn);
            let mut encoder = Encoder::new(encoding.clone());
            for (state, step) in varied_positions(&rules, 1).zip(0..) {
                let observer = state.to_act().unwrap_or_default();
                let Ok(kept) = encoder.observe(&state, observer) else { break };
                let is_right = || kept == encoding.observe(&state, observer).unwrap();
                assert!(step % every != 0 || is_right(), "{state}");
            }
        }
    }
}

#[test]
fn the_tables_lead_from_each_figure_to_its_tile_and_the_state_of_its_feature() {
    for rules in all_rules() {
        let encoding = Encoding::compact(rules.clone());
        for state in varied_positions(&rules, 2).step_by(19) {
            let view = View::of(&encoding, &state, Player::new(0));
            let (tiles, segments, features) =
                (view.used("tiles"), view.used("segments"), view.rows("features"));
            assert_eq!(view.used("features").len(), state.features().count());
            assert_eq!(
                (tiles.len(), view.used("pieces").len()),
                (state.tiles().len(), state.pieces().len())
            );
            let first = state.tiles().next().unwrap().cell;
            for (piece, row) in state.pieces().zip(view.used("pieces")) {
                let segment = segments[row[2] as usize];
                let tile = tiles[segment[1] as usize];
                let cell = Cell::new(first.x + i32::from(tile[1]), first.y + i32::from(tile[2]));
                assert_eq!((cell, row[1] as usize), (piece.location.cell, piece.player.index()));
                let shown = features[segment[2] as usize][4..].iter().map(|&entry| entry as usize);
                let expected = state.feature(piece.location).map(|it| {
                    let worths = [it.worth(), it.worth_if_completed()].map(|worth| worth as usize);
                    worths.into_iter().chain(it.strengths()).collect::<Vec<_>>()
                });
                let nothing = vec![0; 2 + rules.player_count()];
                assert_eq!(shown.collect::<Vec<_>>(), expected.unwrap_or(nothing), "{piece:?}");
            }
        }
    }
}

#[test]
fn actions_that_lead_to_different_positions_lead_to_different_observations() {
    for rules in all_rules() {
        let mut encoder = Encoder::new(Encoding::compact(rules.clone()));
        let is_plain = |state: &State| [Phase::Draw, Phase::Place].contains(&state.phase());
        for state in varied_positions(&rules, 3).filter(|state| !is_plain(state)).step_by(3) {
            let (legal, mut seen) = (state.legal_actions(), HashMap::new());
            for &action in legal.iter().step_by(1 + legal.len() / 8) {
                let mut after = state.clone();
                after.play(action).unwrap();
                let observation = encoder.observe(&after, Player::new(0)).unwrap();
                let shown: Vec<_> = (0..)
                    .zip(observation)
                    .filter(|it| *it.1 != 0)
                    .map(|(at, &n)| (at, n))
                    .collect();
                let (key, other) = *seen.entry(shown).or_insert((after.key(), action));
                assert_eq!(key, after.key(), "{action} and {other} look alike after {state}");
            }
        }
    }
}

#[test]
fn a_later_part_only_appends() {
    let parts = Expansion::ALL[5..].iter().flat_map(|expansion| expansion.parts());
    let plain = Encoding::compact(official());
    let names =
        |blocks: &[carcassonne_learn::Block]| blocks.iter().map(|it| it.name).collect::<Vec<_>>();
    for rules in parts.filter_map(|&it| Options::new(Preset::Official, 2).enable([it]).build().ok())
    {
        let longer = Encoding::compact(rules);
        assert!(names(longer.blocks()).starts_with(&names(plain.blocks())));
        assert_eq!(longer.choices(), plain.choices());
    }
}

#[test]
fn a_hill_shows_that_a_tile_is_buried_but_not_which() {
    let rules = with(Expansion::Sheep);
    let (encoding, hill) = (Encoding::compact(rules.clone()), "HS03".parse::<TileKind>().unwrap());
    let observations = [1, 2].map(|seed| {
        let first = Options::first_player(rules.options().clone(), Player::new(0)).build().unwrap();
        let deal = carcassonne::Deal::new(Some(seed), [hill]);
        let mut game = Game::with_deal(first, deal).unwrap();
        game.play(game.legal_actions()[0]).unwrap();
        let view = View::of(&encoding, &game, Player::new(0));
        assert_eq!(view.block("turn")[view.label("turn", "buried")], 1);
        assert_eq!(view.block("remaining").iter().sum::<i16>(), view.block("game")[4] + 1);
        view.entries
    });
    assert!(observations[0] == observations[1]);
}

#[test]
fn a_batch_plays_chance_by_itself_and_pays_scores_below_zero() {
    let encoding = Encoding::compact(everything(2));
    let options = BatchOptions::new(1).reward(Reward::Score).threads(1);
    let (mut batch, mut rng) = (Batch::new(encoding.clone(), options).unwrap(), Rng::new(1));
    let (mut total, mut lowest) = (0.0, 0);
    loop {
        let state = batch.states().next().unwrap();
        let (mover, action) = (state.to_act().unwrap(), varied_action(state, &mut rng).unwrap());
        let index = encoding.encode(state, action).unwrap();
        batch.step(&[index]).unwrap();
        let (step, state) = (batch.steps().next().unwrap(), batch.states().next().unwrap());
        let scores: Vec<i32> = step.signed_scores().collect();
        total += step.rewards[mover.index()];
        lowest = lowest.min(scores[0]);
        if step.terminated {
            let lead = scores[mover.index()] - scores[1 - mover.index()];
            assert_eq!((total, lowest < 0), (lead as f32, true));
            return;
        }
        assert!(!state.phase().is_chance());
        assert_eq!(scores[0], state.signed_score(mover));
    }
}

#[test]
fn an_episode_keeps_the_decline_of_a_bridge_that_a_move_skips() {
    let (mut episode, _) = Episode::deal(with(Expansion::Bridges), 1, 0);
    while episode.game.phase() != Phase::Bridge {
        episode.record(episode.game.default_action().unwrap(), Vec::new(), 0.0).unwrap();
    }
    let before = episode.clone();
    assert!(episode.record(Action::Recall, Vec::new(), 0.0).is_err() && episode == before);
    episode.record(Action::Pass, Vec::new(), 0.0).unwrap();
    let added = episode.samples[before.samples.len()..].iter().map(|sample| sample.action);
    assert!(added.eq([Action::Decline(Phase::Bridge), Action::Pass]));
}
