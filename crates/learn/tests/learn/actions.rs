use carcassonne::{Action, Game, Options, PlayError, Player, Preset, TileKind};
use carcassonne_learn::{Encoding, LearnError};
use proptest::prelude::*;

use crate::{
    any_rotation, any_rules, cases, everything, line, official, positions, straight_roads, stride,
    with_dragon,
};

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn the_mask_is_exactly_the_legal_actions_and_decoding_undoes_encoding(
        rules in any_rules(), seed: u64, turn in any_rotation(), planes: bool,
    ) {
        let encoding = match planes {
            true => Encoding::planes(rules.clone(), 49).unwrap(),
            false => Encoding::compact(rules.clone()),
        }
        .rotated(turn);
        for state in positions(&rules, seed).iter().step_by(stride(&rules, 4)) {
            let mask = encoding.mask(state).unwrap();
            let mut legal = state.legal_actions();
            legal.retain(|action| !action.phase().is_chance());
            prop_assert_eq!(mask.iter().filter(|&&legal| legal).count(), legal.len());
            for action in legal {
                let index = encoding.encode(state, action).unwrap();
                prop_assert!(mask[index]);
                prop_assert_eq!(encoding.decode(state, index), Ok(action));
            }
            let index = (state.key() % (mask.len() as u64 + 9)) as usize;
            prop_assert_eq!(encoding.decode(state, index).is_ok(), mask.get(index) == Some(&true));
        }
    }
}

#[test]
fn compact_numbers_ascend_in_the_order_of_the_legal_actions() {
    let encoding = Encoding::compact(with_dragon(3));
    for state in positions(encoding.rules(), 1) {
        // Those that point at any tile go by the order of the tiles.
        let mut legal = encoding.legal_actions(&state).unwrap();
        legal.retain(|&(index, _)| index < encoding.action_blocks()[3].range.start);
        assert!(legal.is_sorted_by(|a, b| a.0 < b.0));
    }
}

#[test]
fn the_longest_possible_board_loses_no_placement() {
    let game = line(straight_roads(499), 498);
    let full = Encoding::full_size(game.rules());
    let planes = Encoding::planes(game.rules().clone(), full).unwrap();
    let compact = Encoding::compact(game.rules().clone());
    for encoding in [&planes, &compact] {
        let mask = encoding.mask(&game).unwrap();
        assert_eq!(mask.iter().filter(|&&legal| legal).count(), 1000);
    }
    let finished = line(straight_roads(499), 499);
    assert!(planes.mask(&finished).is_ok() && compact.observe(&finished, Player::new(0)).is_ok());
}

#[test]
fn other_spellings_of_an_action_have_its_number() {
    let mut game = Game::with_draws(official(), [TileKind::U]).unwrap();
    let encoding = Encoding::compact(official());
    let number = |game: &Game, text: &str| encoding.encode(game, text.parse().unwrap()).unwrap();
    assert_eq!(number(&game, "1,0 270"), number(&game, "1,0 90"));
    game.play("1,0 90".parse().unwrap()).unwrap();
    assert_eq!((number(&game, "road:W"), number(&game, "road:E")), (590, 590));
    assert_eq!(encoding.choices()[590 - 584].to_string(), "road:E");
}

#[test]
fn illegal_actions_and_draws_have_no_number() {
    let (encoding, mut game) = (Encoding::compact(official()), Game::manual(official()));
    let draw = Action::Draw(TileKind::U);
    assert_eq!(encoding.encode(&game, draw), Err(LearnError::NotADecision { action: draw }));
    game.play(draw).unwrap();
    let far = encoding.encode(&game, "9,9 0".parse().unwrap());
    assert!(matches!(far, Err(LearnError::Illegal(PlayError::NotAdjacent { .. }))));
}

#[test]
fn a_game_with_other_tiles_or_players_is_refused_but_another_first_player_is_not() {
    let encoding = Encoding::compact(official());
    let other = Game::new(everything(2), 1);
    assert_eq!(encoding.mask(&other), Err(LearnError::OtherRules));
    assert_eq!(encoding.observe(&other, Player::new(0)), Err(LearnError::OtherRules));
    let rules = Options::new(Preset::Official, 2).first_player(Player::new(1)).build().unwrap();
    assert!(encoding.mask(&Game::new(rules, 1)).is_ok());
    let stranger = encoding.observe(&Game::new(official(), 1), Player::new(2));
    assert_eq!(stranger, Err(LearnError::NoSuchPlayer { player: Player::new(2) }));
}
