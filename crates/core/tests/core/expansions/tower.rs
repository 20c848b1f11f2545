//! The Tower. TO02 is a foundation in a field, and TO01 one with a city cap.

use carcassonne::{Expansion, Figure, Game, Options, Phase, PlayError, Preset, Refusal, State};

use crate::support::*;

/// Player 0 has 4 points, and player 1 holds a follower of theirs.
fn jailed(options: Options) -> Game {
    let turns = ["E 0,-1 180 city:S", "U 1,0 90 road:E", "B 0,1 0 monastery"];
    let mut game = game(options, &turns);
    play(&mut game, &["TO02 1,1 0 floor 1,1 capture 0,1 monastery 0"]);
    game
}

#[test]
fn the_floors_depend_on_the_number_of_players() {
    let floors = |players| {
        let options = Options::new(Preset::Official, players);
        options.expansions([Expansion::Tower, Expansion::Inns]).build().unwrap().holdings().floors
    };
    assert_eq!([1, 2, 3, 4, 5, 6].map(floors), [10, 10, 9, 7, 6, 5]);
}

#[test]
fn a_tower_reaches_as_far_as_it_is_high_along_its_row_and_column() {
    let turns =
        ["U 1,0 90 road:E", "B 0,1 0 monastery", "B 0,2 0 monastery", "TO02 1,2 0 floor 1,2"];
    let mut game = game(with(Expansion::Tower), &turns);
    assert_eq!(offered(&game), "no capture; capture 0,2 monastery 0");
    play(&mut game, &["U -1,0 90 floor 1,2"]);
    assert!(allows(&game, "capture 1,0 road:E 0"), "over the gap at (1, 1)");
    assert!(!allows(&game, "capture 0,1 monastery 1"), "never diagonally");
    act(&mut game, "capture 1,0 road:E 0");
    assert_eq!(
        (game.supply(), game.holdings(P0).prisoners),
        (&[6, 6][..], vec![]),
        "one's own goes home"
    );
}

#[test]
fn a_prisoner_is_bought_back_for_three_points() {
    let mut game = jailed(with(Expansion::Tower));
    assert_eq!(
        (game.holdings(P1).prisoners, game.supply()),
        (vec![(P0, Figure::Follower)], &[6, 6][..])
    );
    act(&mut game, "draw U");
    assert_eq!((game.phase(), game.legal_actions().len()), (Phase::Ransom, 2));
    assert!(!allows(&game, "ransom follower 6"));
    act(&mut game, "ransom follower 1");
    assert_eq!((game.scores(), game.supply()), (&[1, 3][..], &[7, 6][..]));
}

#[test]
fn prisoners_are_exchanged_at_once() {
    let mut game = jailed(with(Expansion::Tower));
    play(&mut game, &["U -1,0 90 floor 1,1 capture 1,0 road:E 1"]);
    assert_eq!((game.supply(), game.scores()), (&[7, 7][..], &[4, 0][..]));
}

#[test]
fn a_follower_on_top_stops_the_tower_and_scores_nothing() {
    let mut game = game(with(Expansion::Tower), &["TO02 0,1 0 ?"]);
    assert!(!allows(&game, "tower"), "a foundation is no tower yet");
    act(&mut game, "floor 0,1");
    play(&mut game, &["U 1,0 90 mount 0,1 tower", "U 2,0 90 ?"]);
    assert!(!allows(&game, "floor 0,1") && !allows(&game, "mount 0,1 tower"));
    assert_eq!(game.projected_scores(), [0, 0]);
}

#[test]
fn a_player_with_no_floor_left_builds_none() {
    let mut setup = game(with(Expansion::Tower), &[]).to_setup();
    setup.holdings = vec![setup.rules.holdings(); 2];
    setup.holdings[0].floors = 0;
    let mut state = setup.build().unwrap();
    for action in ["draw TO02", "0,1 0"] {
        state.play(parse(action)).unwrap();
    }
    let (action, reason) = (parse("floor 0,1"), Refusal::NoFloors);
    assert_eq!(state.play(action), Err(PlayError::Refused { action, reason }));
}

#[test]
fn only_one_prisoner_a_turn_is_bought_back_also_in_a_stored_position() {
    let mut setup = jailed(with(Expansion::Tower)).to_setup();
    setup.holdings[1].prisoners.push((P0, Figure::Follower));
    setup.scores[0] = 10;
    for answer in ["ransom follower 1", "no ransom"] {
        let mut state = setup.clone().build().unwrap();
        for action in ["draw U", answer] {
            state.play(parse(action)).expect(action);
        }
        assert_eq!((state.phase(), &parse::<State>(&state.to_string())), (Phase::Place, &state));
    }
}
