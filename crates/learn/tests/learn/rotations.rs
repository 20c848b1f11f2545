use carcassonne::{
    Action, Expansion, Location, Options, Player, Preset, Rng, Rotation, State, TileKind,
};
use carcassonne_learn::Encoding;
use proptest::prelude::*;

use crate::{View, any_rotation, cases};

fn turned(action: Action, turn: Rotation) -> Action {
    let far = |at: Location| Location { cell: at.cell.rotated(turn), spot: at.spot.rotated(turn) };
    match action {
        Action::Place(at) => Action::place(at.cell.rotated(turn), at.rotation.then(turn)),
        Action::Claim { figure, spot } => Action::Claim { figure, spot: spot.rotated(turn) },
        Action::Draw(_) | Action::Pass | Action::Recall => action,
        Action::MoveDragon(side) => Action::MoveDragon(side.rotated(turn)),
        Action::Fairy(at) => Action::Fairy(far(at)),
        Action::Princess(at) => Action::Princess(far(at)),
        Action::Portal { figure, at } => Action::Portal { figure, at: far(at) },
        other => panic!("{other} cannot be turned"),
    }
}

/// Each segment with its tile, its feature's state and its piece, whatever the order of rows.
fn segments(view: &View) -> Vec<Vec<i16>> {
    let (features, pieces) = (view.rows("features"), view.used("pieces"));
    let describe = |(segment, row): (&[i16], i16)| {
        let piece = pieces.iter().find(|piece| piece[2] == row).map_or(&[][..], |p| &p[..2]);
        [&segment[..2], features[segment[2] as usize], piece].concat()
    };
    let mut rows: Vec<_> = view.used("segments").into_iter().zip(0..).map(describe).collect();
    rows.sort();
    rows
}

proptest! {
    #![proptest_config(cases(4))]

    // The crossroads looks the same from every side, so a game on it can really be played turned.
    #[test]
    fn a_rotated_encoding_shows_the_game_as_if_it_were_played_turned(
        seed: u64, turn in any_rotation(),
    ) {
        let options = Options::new(Preset::Official, 3).start(TileKind::X);
        let expansions = [Expansion::Inns, Expansion::Traders, Expansion::Abbot, Expansion::Dragon];
        let rules = options.expansions(expansions).build().unwrap();
        let compact = Encoding::compact(rules.clone());
        let planes = Encoding::planes(rules.clone(), 37).unwrap();
        let (mut state, mut twin) = (State::new(rules.clone()), State::new(rules));
        // A tile's rows in `segments` keep their unturned order, and these numbers go by the rows.
        let by_row = compact.action_blocks()[3].range.start;
        let (mut rng, seat) = (Rng::new(seed), Player::new(1));
        while let Some(&action) = rng.choose(&state.legal_actions()) {
            for (encoding, end) in [(&compact, by_row), (&planes, usize::MAX)] {
                let ours = encoding.rotated(turn).encode(&state, action).ok();
                let theirs = encoding.encode(&twin, turned(action, turn)).ok();
                prop_assert_eq!(ours.map(|n| n.min(end)), theirs.map(|n| n.min(end)));
            }
            state.play(action).unwrap();
            twin.play(turned(action, turn)).unwrap();
            if rng.below(12) > 0 {
                continue;
            }
            prop_assert!(planes.rotated(turn).observe(&state, seat) == planes.observe(&twin, seat));
            let rotated = compact.rotated(turn);
            let (ours, theirs) = (View::of(&rotated, &state, seat), View::of(&compact, &twin, seat));
            prop_assert!(rotated.mask(&state).unwrap()[..by_row] == compact.mask(&twin).unwrap()[..by_row]);
            prop_assert!(planes.rotated(turn).mask(&state) == planes.mask(&twin));
            prop_assert_eq!(ours.block("tiles"), theirs.block("tiles"));
            prop_assert_eq!(segments(&ours), segments(&theirs));
            let cells = |view: &View| -> Vec<Vec<i16>> {
                let spots = view.rows("segments");
                let facing = |row: &[i16]| {
                    let spot = |side: usize| spots[row[7 + side] as usize][0] * row[3 + side].min(1);
                    [&row[..7], &[0, 1, 2, 3].map(spot)].concat()
                };
                view.used("cells").into_iter().map(facing).collect()
            };
            prop_assert_eq!(cells(&ours), cells(&theirs));
        }
    }
}
