use carcassonne::{Action, Game, Player, Rotation, TileKind};
use carcassonne_learn::{Encoding, LearnError};
use proptest::prelude::*;

use crate::{View, any_rotation, any_rules, cases, line, official, positions, straight_roads};

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn placements_line_up_with_the_planes(rules in any_rules(), seed: u64, turn in any_rotation()) {
        let size = 41;
        let encoding = Encoding::planes(rules.clone(), size).unwrap().rotated(turn);
        for state in positions(&rules, seed).iter().step_by(13) {
            let view = View::of(&encoding, state, Player::new(0));
            let count = |label| view.plane(label).iter().sum::<i16>() as usize;
            prop_assert_eq!(count("tile"), state.tiles().len());
            prop_assert_eq!(count("open"), state.open_cells().len());
            let shown = ["legal_0", "legal_90", "legal_180", "legal_270"].map(|l| view.plane(l));
            let shown: Vec<bool> = shown.concat().iter().map(|&entry| entry == 1).collect();
            prop_assert_eq!(&shown[..], &encoding.mask(state).unwrap()[..4 * size * size]);

            let corner = encoding.corner(state).unwrap().unwrap();
            for (index, action) in encoding.legal_actions(state).unwrap() {
                let Action::Place(placement) = action else { continue };
                let cell = placement.cell.rotated(turn);
                let (row, column) = ((cell.y - corner.y) as usize, (cell.x - corner.x) as usize);
                prop_assert_eq!((index / size % size, index % size), (row, column));
                prop_assert_eq!(view.plane("open")[row * size + column], 1);
            }
        }
    }
}

#[test]
fn the_planes_show_a_city_from_each_seat() {
    // . o .
    // o F o   a shield, and player 0's follower
    // o D o
    // . o .
    let mut game = Game::with_draws(official(), [TileKind::F]).unwrap();
    game.play_turn("0,-1 90 city:S".parse().unwrap()).unwrap();
    let encoding = Encoding::planes(official(), 4).unwrap();
    let [mine, theirs] = [0, 1].map(|seat| View::of(&encoding, &game, Player::new(seat)));
    let on_tiles = |view: &View, label| [5, 9].map(|index| view.plane(label)[index]);
    assert_eq!(mine.plane("open"), [0, 1, 0, 0, 1, 0, 1, 0, 1, 0, 1, 0, 0, 1, 0, 0]);
    for (label, expected) in [
        ("newest", [1, 0]),
        ("city_n", [1, 1]),
        ("city_s", [1, 0]),
        ("road_e", [0, 1]),
        ("link_ns", [1, 0]),
        ("link_ew", [0, 1]),
        ("shield", [1, 0]),
        ("worth_n", [3, 3]),
        ("open_edges_n", [1, 1]),
        ("open_edges_e", [0, 2]),
        ("own_n", [1, 1]),
        ("rival_n", [0, 0]),
        ("follower", [1, 0]),
        ("seat_0", [1, 0]),
    ] {
        assert_eq!(on_tiles(&mine, label), expected, "{label}");
    }
    assert_eq!([on_tiles(&theirs, "own_n"), on_tiles(&theirs, "rival_n")], [[0, 0], [1, 1]]);
    assert_eq!(on_tiles(&theirs, "seat_1"), [1, 0]);
}

#[test]
fn a_board_that_outgrows_the_planes_is_an_error_and_never_a_cut() {
    let encoding = Encoding::planes(straight_roads(20), 9).unwrap();
    assert!(encoding.observe(&line(straight_roads(20), 6), Player::new(0)).is_ok());
    let (game, error) =
        (line(straight_roads(20), 7), LearnError::BoardTooLarge { needed: 10, size: 9 });
    assert_eq!(encoding.observe(&game, Player::new(0)), Err(error.clone()));
    assert_eq!(encoding.mask(&game), Err(error.clone()));
    assert_eq!(encoding.encode(&game, Action::place((1, 0), Rotation::R0)), Err(error));
}

#[test]
fn planes_of_an_absurd_size_are_refused() {
    let error = Encoding::planes(official(), usize::MAX).unwrap_err();
    assert!(error.to_string().starts_with("the size of the planes must be from 3 to 502"));
    assert!(Encoding::planes(official(), 2).is_err());
}
