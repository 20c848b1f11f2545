use carcassonne::{
    Action, Cell, Expansion, Location, Neutral, Options, Part, Phase, Player, Preset, Rotation,
    Rules,
};
use carcassonne_bots::BotSpec;
use carcassonne_learn::{Batch, BatchOptions, Encoding, LearnError, SelfPlay};

use crate::{View, official, positions, with_dragon};

fn dragon() -> Rules {
    Options::new(Preset::Official, 2).expansions([Expansion::Dragon]).build().unwrap()
}

fn pointed_at(action: Action) -> Option<(&'static str, Location)> {
    let (Action::Fairy(at) | Action::Princess(at) | Action::Portal { at, .. }) = action else {
        return None;
    };
    let text = action.to_string();
    ["fairy", "princess", "portal"].into_iter().find(|name| text.starts_with(name)).zip(Some(at))
}

#[test]
fn a_part_only_appends_and_an_encoding_without_it_refuses_its_games() {
    let with_fairy = Options::new(Preset::Official, 2).enable([Part::Fairy]).build().unwrap();
    let (plain, longer) = (Encoding::compact(official()), Encoding::compact(with_fairy.clone()));
    assert_eq!(plain.blocks(), &longer.blocks()[..8]);
    assert_eq!(plain.action_blocks(), &longer.action_blocks()[..2]);
    assert_eq!((longer.observation_size(), longer.action_count()), (4658 + 2, 604 + 243));
    assert_eq!(plain.mask(&positions(&with_fairy, 1)[0]), Err(LearnError::OtherRules));
}

#[test]
fn an_action_on_any_tile_has_the_row_or_the_port_and_cell_of_its_segment() {
    let (rules, size, turn) = (with_dragon(3), 33, Rotation::R90);
    let compact = Encoding::compact(rules.clone()).rotated(turn);
    let planes = Encoding::planes(rules.clone(), size).unwrap().rotated(turn);
    let site = |encoding: &Encoding, name, index: usize, sites: usize| {
        let block = encoding.action_blocks().iter().find(|block| block.name == name).unwrap();
        assert!(block.range.contains(&index));
        (index - block.range.start) % sites
    };
    let mut seen = std::collections::BTreeSet::new();
    for state in (1..3).flat_map(|seed| positions(&rules, seed)) {
        let far = state.legal_actions().into_iter().filter_map(|it| Some((it, pointed_at(it)?)));
        for (action, (name, at)) in far.step_by(3).take(3) {
            seen.insert(name);
            let placed = state.tile_at(at.cell).unwrap();
            let spot =
                placed.design.segment(placed.rotation, at.spot).unwrap().rotated(turn).spot();
            let (cell, view) = (at.cell.rotated(turn), View::of(&compact, &state, Player::new(0)));
            let (segments, index) =
                (view.rows("segments"), compact.encode(&state, action).unwrap());
            let segment = segments[site(&compact, name, index, segments.len())];
            assert_eq!(
                view.rows("tiles")[segment[1] as usize][1..3],
                [cell.x as i16, cell.y as i16]
            );
            assert_eq!(compact.choices()[segment[0] as usize].to_string(), spot.to_string());

            let entry =
                site(&planes, name, planes.encode(&state, action).unwrap(), 15 * size * size);
            let corner = planes.corner(&state).unwrap().unwrap();
            let (row, column) = ((cell.y - corner.y) as usize, (cell.x - corner.x) as usize);
            assert_eq!(entry % (size * size), row * size + column);
            let port = &planes.action_blocks()[3].labels[entry / (size * size)];
            assert!(spot.to_string().to_lowercase().ends_with(port), "{spot} is not at {port}");
        }
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn the_planes_show_the_neutral_figures_and_each_of_several_on_a_tile() {
    let (size, mut crowded, mut walks) = (27, 0, 0);
    let encoding = Encoding::planes(dragon(), size).unwrap();
    for state in (0..6).flat_map(|seed| positions(&dragon(), seed)).step_by(23) {
        let (view, corner) = (
            View::of(&encoding, &state, Player::new(1)),
            encoding.corner(&state).unwrap().unwrap(),
        );
        let cells = |label: &str| -> Vec<_> {
            let lit = (0..size * size).filter(|&at| view.plane(label)[at] > 0);
            lit.map(|at| Cell::new(corner.x + (at % size) as i32, corner.y + (at / size) as i32))
                .collect()
        };
        assert_eq!(cells("dragon"), Vec::from_iter(state.neutral(Neutral::Dragon)));
        assert_eq!(cells("fairy"), Vec::from_iter(state.neutral(Neutral::Fairy)));
        assert_eq!(cells("dragon_path").len(), state.dragon_path().len());
        let ports = &encoding.action_blocks()[3].labels;
        let own =
            |port| view.plane(&format!("seat_{port}")).iter().filter(|&&seat| seat == 1).count();
        let expected = state.pieces().filter(|piece| piece.player == Player::new(1)).count();
        assert_eq!(ports.iter().map(own).sum::<usize>(), expected);
        assert_eq!(view.plane("follower").iter().sum::<i16>() as usize, state.pieces().len());
        crowded += usize::from(view.plane("follower").contains(&2));
        walks += usize::from(state.phase() == Phase::Dragon);
    }
    assert!(crowded > 0 && walks > 0);
}

#[test]
fn the_caller_of_a_batch_moves_the_dragon_in_the_opponents_turns_too() {
    let options = BatchOptions::new(1).opponent(BotSpec::RANDOM).threads(1);
    let (mut batch, mut out_of_turn) =
        (Batch::new(Encoding::compact(dragon()), options).unwrap(), 0);
    let seat = batch.steps().next().unwrap().to_act;
    while !batch.steps().next().unwrap().terminated {
        let state = batch.states().next().unwrap();
        assert_eq!(state.to_act(), Some(seat));
        out_of_turn += usize::from(state.on_turn() != Some(seat));
        batch.step(&[batch.masks().iter().rposition(|&legal| legal).unwrap()]).unwrap();
    }
    assert!(out_of_turn > 0);
}

#[test]
fn self_play_has_a_sample_with_a_value_for_each_step_of_the_dragon() {
    let episode = SelfPlay::new(dragon(), BotSpec::GREEDY, 1).play(0).unwrap();
    assert!(episode.game.is_over());
    assert!(episode.game.actions().eq(episode.samples.iter().map(|sample| sample.action)));
    assert!(episode.samples.iter().any(|it| it.state.to_act() != it.state.on_turn()));
    assert!(episode.samples.iter().all(|sample| sample.value.is_finite()));
}
