//! Positions that were set up, and not played.

use carcassonne::{
    Cell, Figure, Location, Options, Phase, Piece, Player, Preset, Rules, Setup, State, Tie,
    TileKind,
};
use carcassonne_learn::{Batch, BatchOptions, Encoding, Reward};

use crate::{View, official, positions, with_dragon};

fn shifted(state: &State, by: Cell) -> State {
    let (mut setup, shift) =
        (state.to_setup(), |cell: &mut Cell| *cell = Cell::new(cell.x + by.x, cell.y + by.y));
    setup.tiles.iter_mut().for_each(|(_, placement)| shift(&mut placement.cell));
    let followed =
        setup.figures.iter_mut().map(|piece| &mut piece.location).chain(&mut setup.fairy_follower);
    followed
        .map(|at| &mut at.cell)
        .chain(&mut setup.dragon)
        .chain(&mut setup.fairy)
        .for_each(shift);
    setup.build().unwrap()
}

#[test]
fn a_position_far_from_the_origin_has_the_numbers_of_the_same_one_near_it() {
    let (rules, by) = (with_dragon(2), Cell::new(9_000, -9_500));
    let mut starts = positions(&rules, 1);
    starts.retain(|state| state.phase() == Phase::Place);
    let [near, far] = [Cell::ORIGIN, by].map(|by| [30, 90].map(|turn| shifted(&starts[turn], by)));
    for (encoding, steps) in
        [(Encoding::compact(rules.clone()), 150), (Encoding::planes(rules, 29).unwrap(), 8)]
    {
        let batch = |starts: &[State]| {
            Batch::new(encoding.clone(), BatchOptions::new(2).threads(1).positions(starts.to_vec()))
        };
        let (mut near, mut far) = (batch(&near).unwrap(), batch(&far).unwrap());
        for _ in 0..steps {
            let states: Vec<State> = far.states().cloned().collect();
            assert!(near.observations() == far.observations() && near.masks() == far.masks());
            assert!(encoding.observe_many(&states, None).unwrap() == far.observations());
            let last = |mask: &[bool]| mask.iter().rposition(|&legal| legal).unwrap();
            let actions: Vec<usize> =
                far.masks().chunks(encoding.action_count()).map(last).collect();
            near.step(&actions).unwrap();
            far.step(&actions).unwrap();
        }
    }
}

/// No start tile, and three figures on the one tile.
fn crowded(rules: Rules) -> Setup {
    let piece = |(player, spot): (u8, &str)| {
        Piece::new(
            Player::new(player),
            Figure::Follower,
            Location { cell: Cell::new(7, 7), spot: spot.parse().unwrap() },
        )
    };
    let figures = [(0, "road:N"), (1, "road:E"), (1, "road:S")].map(piece);
    Setup::new(rules)
        .tiles([(TileKind::X, "7,7 0".parse().unwrap())])
        .figures(figures)
        .hand(TileKind::U)
}

#[test]
fn several_figures_on_a_tile_are_all_shown_or_refused() {
    let state = crowded(official()).build().unwrap();
    let (compact, planes) =
        (Encoding::compact(official()), Encoding::planes(official(), 3).unwrap());
    assert_eq!(View::of(&compact, &state, Player::new(0)).used("pieces").len(), 3);
    let view = View::of(&planes, &state, Player::new(0));
    assert_eq!(["follower", "seat_0", "seat_1"].map(|label| view.plane(label)[4]), [3, 1, 2]);
    assert_eq!(planes.corner(&state), Ok(Some(Cell::new(6, 6))));

    let tiny =
        Options::new(Preset::Basic, 2).deck([(TileKind::X, 1), (TileKind::U, 1)]).build().unwrap();
    let error =
        Encoding::compact(tiny.clone()).observe(&crowded(tiny).build().unwrap(), Player::new(0));
    assert_eq!(
        error.unwrap_err().to_string(),
        "the number of figures on the table must be from 0 to 2, not 3"
    );
}

#[test]
fn a_tie_is_rewarded_and_shown_as_the_rules_break_it() {
    let rules = Options::new(Preset::Basic, 2).tie(Tie::LaterPlayer).build().unwrap();
    let (encoding, mut state) = (Encoding::compact(rules.clone()), State::new(rules));
    assert_eq!(
        [0, 1].map(|seat| View::of(&encoding, &state, Player::new(seat)).block("tie")[0]),
        [1, 0]
    );
    state.end_early().unwrap();
    assert_eq!(Reward::Win.standings(&state), [-1.0, 1.0]);
}
