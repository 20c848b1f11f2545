use carcassonne::{
    Action, Axis, Cell, Expansion, Location, Options, Part, Player, Preset, Rng, Rotation, State,
    TileKind,
};
use carcassonne_learn::Encoding;
use proptest::prelude::*;

use crate::later::varied_action;
use crate::{View, any_rotation, cases};

fn turned(action: Action, turn: Rotation) -> Action {
    let far = |at: Location| Location { cell: at.cell.rotated(turn), spot: at.spot.rotated(turn) };
    let cell = |cell: Cell| cell.rotated(turn);
    match action {
        Action::Place(at) => Action::place(cell(at.cell), at.rotation.then(turn)),
        Action::Claim { figure, spot } => Action::Claim { figure, spot: spot.rotated(turn) },
        Action::MoveDragon(side) => Action::MoveDragon(side.rotated(turn)),
        Action::Fairy(at) => Action::Fairy(far(at)),
        Action::Princess(at) => Action::Princess(far(at)),
        Action::Portal { figure, at } => Action::Portal { figure, at: far(at) },
        Action::Mount { figure, at } => Action::Mount { figure, at: far(at) },
        Action::Exit { figure, at } => Action::Exit { figure, at: far(at) },
        Action::Capture { player, figure, at } => Action::Capture { player, figure, at: far(at) },
        Action::Castle(at) => Action::Castle(far(at)),
        Action::Wagon(at) => Action::Wagon(far(at)),
        Action::Floor(at) => Action::Floor(cell(at)),
        Action::Pyramid(at) => Action::Pyramid(cell(at)),
        Action::Barn(at) => {
            let [a, b] = [at, Cell::new(at.x - 1, at.y - 1)].map(cell);
            Action::Barn(Cell::new(a.x.max(b.x), a.y.max(b.y)))
        }
        Action::Bridge { cell: at, axis } => {
            Action::Bridge { cell: cell(at), axis: Axis::ALL[(axis as usize + turn.index()) % 2] }
        }
        Action::Draw(_)
        | Action::Pass
        | Action::Recall
        | Action::Decline(_)
        | Action::Discard
        | Action::TakeAbbey
        | Action::Ransom { .. }
        | Action::Exchange(_)
        | Action::ScoreFlock
        | Action::GrowFlock
        | Action::Sheep(_)
        | Action::Animal(_)
        | Action::Enter { .. }
        | Action::MoveCount(_)
        | Action::Reveal(_)
        | Action::Auction(_)
        | Action::Bid(_)
        | Action::Sell
        | Action::Buy => action,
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

#[test]
fn so_do_rotated_planes_show_barns_bridges_castles_and_towers() {
    let expansions = [Expansion::Abbey, Expansion::Bridges, Expansion::Tower, Expansion::Circus];
    // The rules number the two inner fields of these tiles whatever their rotation.
    let options = Options::new(Preset::Official, 2).start(TileKind::X).disable([Part::AbbeyTiles]);
    let rules = options.expansions(expansions).build().unwrap();
    let planes = Encoding::planes(rules.clone(), 25).unwrap();
    for (&turn, seed) in Rotation::ALL[1..].iter().zip(0..) {
        let (mut state, mut twin) = (State::new(rules.clone()), State::new(rules.clone()));
        let (rotated, mut rng, seat) = (planes.rotated(turn), Rng::new(seed), Player::new(1));
        while let Some(action) = varied_action(&state, &mut rng) {
            let theirs = planes.encode(&twin, turned(action, turn)).ok();
            assert_eq!(rotated.encode(&state, action).ok(), theirs, "{action}");
            state.play(action).unwrap();
            twin.play(turned(action, turn)).unwrap();
            assert!(
                rng.below(60) > 0 || rotated.observe(&state, seat) == planes.observe(&twin, seat)
            );
        }
    }
}
