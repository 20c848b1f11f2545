use carcassonne::{Action, Expansion, Options, Player, Preset, Rng, Rotation, State, TileKind};
use carcassonne_learn::Encoding;
use proptest::prelude::*;

use crate::{View, any_rotation, cases};

fn turned(action: Action, turn: Rotation) -> Action {
    match action {
        Action::Place(at) => Action::place(at.cell.rotated(turn), at.rotation.then(turn)),
        Action::Claim { figure, spot } => Action::Claim { figure, spot: spot.rotated(turn) },
        Action::Draw(_) | Action::Pass | Action::Recall => action,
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
    #![proptest_config(cases(8))]

    // The crossroads looks the same from every side, so a game on it can really be played turned.
    #[test]
    fn a_rotated_encoding_shows_the_game_as_if_it_were_played_turned(
        seed: u64, turn in any_rotation(),
    ) {
        let options = Options::new(Preset::Official, 3).start(TileKind::X);
        let expansions = [Expansion::Inns, Expansion::Traders, Expansion::Abbot];
        let rules = options.expansions(expansions).build().unwrap();
        let compact = Encoding::compact(rules.clone());
        let planes = Encoding::planes(rules.clone(), 37).unwrap();
        let (mut state, mut twin) = (State::new(rules.clone()), State::new(rules));
        let (mut rng, seat) = (Rng::new(seed), Player::new(1));
        while let Some(&action) = rng.choose(&state.legal_actions()) {
            for encoding in [&compact, &planes] {
                let number = encoding.rotated(turn).encode(&state, action).ok();
                prop_assert_eq!(number, encoding.encode(&twin, turned(action, turn)).ok());
            }
            state.play(action).unwrap();
            twin.play(turned(action, turn)).unwrap();
            if rng.below(12) > 0 {
                continue;
            }
            prop_assert!(planes.rotated(turn).observe(&state, seat) == planes.observe(&twin, seat));
            let rotated = compact.rotated(turn);
            let (ours, theirs) = (View::of(&rotated, &state, seat), View::of(&compact, &twin, seat));
            prop_assert_eq!(rotated.mask(&state), compact.mask(&twin));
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
