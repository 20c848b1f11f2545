//! Where the draws come from.

use std::collections::BTreeMap;

use carcassonne::{
    Deal, Expansion, Game, Phase, PlayError, Rng, Rules, RulesError, State, TileKind,
};

use crate::support::*;

fn order(game: &Game) -> Vec<TileKind> {
    game.turns().iter().map(|turn| turn.tile).chain(game.upcoming().iter().copied()).collect()
}

/// Saved games name only their seed, so these may never change.
#[test]
fn fixed_seeds_deal_the_same_tiles_in_every_release() {
    let all = official().expansions(FIRST_FOUR).build();
    let cases = [
        (Rules::official(2), 1, "player 0: E V P E P E F B V V A K E S N O"),
        (Rules::basic(5), u64::MAX, "player 4: R W U H J P S L R V N Q B R J P"),
        (
            all,
            42,
            "player 0: RI02 RI06 RI07 RI06 RI05 RI03 RI04 RI09 RI09 RI08 RI10 V TB03 IC12 IC07 J",
        ),
    ];
    for (rules, seed, expected) in cases {
        let game = Game::new(rules.unwrap(), seed);
        let dealt = format!("{}: {}", game.first_player(), texts(&order(&game)[..16]).join(" "));
        assert_eq!(dealt, expected);
    }
}

/// The same for whole decks, by FNV-1a over the deals of a hundred seeds.
#[test]
fn the_whole_deals_of_fixed_seeds_never_change() {
    let all = official().expansions(FIRST_FOUR).build();
    let checksums = [Rules::official(2), Rules::basic(5), all].map(|rules| {
        let games = (0..100).map(|seed| Game::new(rules.clone().unwrap(), seed));
        let deal = |game: Game| format!("{} {:?}", game.first_player(), texts(order(&game)));
        games.flat_map(|game| deal(game).into_bytes()).fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        })
    });
    assert_eq!(
        checksums,
        [11_334_685_554_398_151_913, 7_141_172_097_642_459_388, 17_221_989_646_888_678_087]
    );
}

#[test]
fn a_seed_deals_as_documented() {
    let (rules, mut rng) = (Rules::basic(3).unwrap(), Rng::new(7));
    let mut deck: Vec<_> = rules.deck().flat_map(|(tile, copies)| vec![tile; copies]).collect();
    let first = rng.below(3);
    for i in (1..deck.len()).rev() {
        deck.swap(i, rng.below(i + 1));
    }
    let game = Game::new(rules, 7);
    assert_eq!((game.first_player().index(), order(&game)), (first, deck));
}

#[test]
fn the_generator_is_splitmix64() {
    let mut rng = Rng::new(1_234_567);
    let numbers = [6_457_827_717_110_365_317, 3_203_168_211_198_807_973, 9_817_491_932_198_370_423];
    assert_eq!(numbers.map(|_| rng.next_u64()), numbers);
}

#[test]
fn listed_tiles_come_in_order_and_then_the_caller_names_them() {
    let mut game = Game::with_draws(Rules::official(2).unwrap(), tiles("E C U")).unwrap();
    game.play_turn(parse("0,-1 180")).unwrap();
    assert_eq!((game.discards(), game.hand()), (tiles("C"), Some(TileKind::U)));
    game.play_turn(parse("1,0 90")).unwrap();
    assert_eq!((game.phase(), game.upcoming()), (Phase::Draw, &[][..]));
}

#[test]
fn with_a_seed_the_rest_of_the_deck_follows_the_listed_tiles() {
    let deal = Deal::new(Some(3), tiles("X C"));
    let order = order(&Game::with_deal(Rules::official(2).unwrap(), deal).unwrap());
    assert_eq!((&order[..2], order.len()), (&tiles("X C")[..], 71));
    assert!(!order[2..].contains(&TileKind::X));
}

#[test]
fn a_list_that_the_deck_cannot_give_is_refused_at_its_first_fault() {
    let refused = |rules: Rules, names| Game::with_draws(rules, tiles(names)).unwrap_err();
    let cause = PlayError::TileUsedUp { tile: TileKind::X, copies: 1 };
    assert_eq!(refused(Rules::default(), "X U X"), RulesError::Draws { number: 3, cause });
    let river = official().expansions([Expansion::River]).build().unwrap();
    assert!(refused(river, "RI06 U").to_string().starts_with("draw 2 is impossible: U cannot"));
    assert!(Game::with_draws(Rules::default(), std::iter::repeat(TileKind::U)).is_err());
}

#[test]
fn the_odds_follow_the_tiles_left_and_random_draws_follow_the_odds() {
    let state = State::from(game(with_deck("U U U U V B"), &["U 1,0 90"]));
    assert_eq!(
        tiles("U V B X").into_iter().map(|t| state.odds(t)).collect::<Vec<_>>(),
        [0.6, 0.2, 0.2, 0.0]
    );
    let (mut rng, mut drawn) = (Rng::new(1), BTreeMap::new());
    for _ in 0..5000 {
        *drawn.entry(state.random_draw(&mut rng).unwrap()).or_insert(0.0) += 1.0 / 5000.0;
    }
    assert!(
        drawn.iter().all(|(&tile, share)| (share - state.odds(tile)).abs() < 0.025),
        "{drawn:?}"
    );
    assert_eq!(State::new(with_deck("").build().unwrap()).random_draw(&mut rng), None);
}

#[test]
fn reshuffling_a_game_that_ended_before_a_draw_leaves_that_draw_to_the_caller() {
    let mut game = Game::manual(Rules::default());
    game.end_early().unwrap();
    game.reshuffle(1);
    game.undo();
    assert_eq!((game.phase(), game.upcoming()), (Phase::Draw, &[][..]));
}
