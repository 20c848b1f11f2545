//! Positions that are built from what lies on the table, and games that start from them.

use carcassonne::{
    Cell, Deal, Event, Expansion, Figure, Game, Location, Options, Phase, Piece, Placement, Player,
    Rng, Rotation, ScoreKind, Setup, State, TileKind,
};
use proptest::prelude::*;

use crate::actions::{turned_axis, turned_place};
use crate::random::{any_rules, cases, shortened, walk};
use crate::support::*;

/// Tiles as `E 0,-1 180`, and figures as `1 0,-1 city:S` or `1 0,-1 big city:S`.
fn board(options: Options, tiles: &[&str], figures: &[&str]) -> Setup {
    let tile =
        |text: &&str| text.split_once(' ').map(|(tile, at)| (parse(tile), parse(at))).unwrap();
    let figure = |text: &&str| {
        let words: Vec<_> = text.split(' ').collect();
        let figure = if words.len() == 4 { parse(words[2]) } else { Figure::Follower };
        let location = Location { cell: parse(words[1]), spot: parse(words[words.len() - 1]) };
        Piece::new(Player::new(parse(words[0])), figure, location)
    };
    Setup::new(options.build().unwrap())
        .tiles(tiles.iter().map(tile))
        .figures(figures.iter().map(figure))
}

#[test]
fn tiles_come_in_any_order_and_from_any_origin_with_no_start_tile() {
    let tiles = ["E 900,-702 180", "E 900,-700 0", "G 900,-701 90"];
    let state = board(official(), &tiles, &["0 900,-701 field:ENE", "1 900,-701 field:WSW"])
        .build()
        .unwrap();
    assert_eq!((state.projected_scores(), state.tiles_left()), (vec![3, 3], 69));
    assert_eq!(state.remaining().find(|&(tile, _)| tile == TileKind::D), Some((TileKind::D, 4)));
    assert_eq!((state.bounds().min, state.tile_at(Cell::ORIGIN)), (Cell::new(900, -702), None));
    assert_eq!(state.placements_of(TileKind::B)[0], Placement::new((900, -703), Rotation::R0));
    assert_eq!((state.discards(), state.self_check()), (vec![], Ok(())));
}

#[test]
fn several_figures_share_a_tile_or_even_a_spot() {
    let figures = ["0 0,0 monastery", "0 0,0 monastery", "1 0,0 monastery", "1 0,0 road:S"];
    let mut state = board(official(), &["A 0,0 0"], &figures).scores([20, 5]).build().unwrap();
    assert_eq!((state.supply(), state.projected_scores()), (&[5, 5][..], vec![21, 6]));
    assert_eq!(state.points()[0].of(ScoreKind::Carried), 20);
    state.playout(&mut Rng::new(1));
    assert_eq!(state.self_check(), Ok(()));
}

#[test]
fn more_figures_than_tiles_fit() {
    let options = Options::new(carcassonne::Preset::Official, 5).followers(99);
    let figures: Vec<String> = (0..495).map(|n| format!("{} 0,0 field:NNW", n % 5)).collect();
    let figures: Vec<&str> = figures.iter().map(String::as_str).collect();
    let mut state = board(options, &["B 0,0 0"], &figures).build().unwrap();
    state.playout(&mut Rng::new(1));
    assert_eq!((state.pieces().len(), state.self_check()), (495, Ok(())));
}

#[test]
fn an_impossible_board_is_refused_at_its_cell() {
    let traders = || official().expansions([Expansion::Traders]);
    let pair = ["E 3,2 180", "E 3,3 0"];
    let cases = [
        (board(official(), &["E 3,2 180", "B 3,3 0"], &[]), "misfit", (3, 3)),
        (board(official(), &["B 3,3 0", "B 3,3 0"], &[]), "misfit", (3, 3)),
        (board(official(), &["B 0,0 0", "B 3,3 0", "B 3,4 0"], &[]), "island", (3, 3)),
        (board(official(), &["B 0,0 0", "B 1,1 0"], &[]), "island", (1, 1)),
        (board(official(), &["X 3,2 0", "X 3,3 0"], &[]), "too-many-copies", (3, 3)),
        (board(official(), &["IC01 3,3 0"], &[]), "unknown-tile", (3, 3)),
        (board(official(), &["B 2147483647,3 0"], &[]), "too-far-out", (i32::MAX, 3)),
        (board(official(), &pair, &["0 3,3 city:N"]), "on-completed-feature", (3, 3)),
        (board(official(), &pair, &["0 3,3 road:N"]), "figure", (3, 3)),
        (board(official(), &pair, &["0 4,3 field:NNW"]), "figure", (4, 3)),
        (board(official(), &pair, &["2 3,3 field:SSE"]), "figure", (3, 3)),
        (board(official(), &pair, &["0 3,3 big field:SSE"]), "figure", (3, 3)),
        (
            board(official().followers(1), &pair, &["0 3,2 field:NNW", "0 3,3 field:SSE"]),
            "figure",
            (3, 3),
        ),
        (
            board(traders(), &pair, &["0 3,3 pig field:SSE", "1 3,3 field:SSE"]),
            "unescorted",
            (3, 3),
        ),
        (board(official(), &pair, &[]).dragon((3, 3)), "neutral", (3, 3)),
    ];
    for (setup, code, cell) in cases {
        let (error, cell) = (setup.build().unwrap_err(), Cell::from(cell));
        assert_eq!((error.code(), error.cell()), (code, Some(cell)), "{error}");
        assert!(error.to_string().contains(&cell.to_string()), "{error}");
    }
}

#[test]
fn an_impossible_turn_is_refused_with_its_cause() {
    let start = || board(official(), &["C 0,0 0"], &[]);
    let river = || board(official().expansions([Expansion::River]), &["B 0,0 0"], &[]);
    let cases = [
        (board(official(), &[], &[]), "no-tiles"),
        (start().hand(TileKind::C), "hand"),
        (start().hand(TileKind::B), "hand-fits-nowhere"),
        (start().remaining([(TileKind::X, 2)]), "too-many-left"),
        (start().to_act(Player::new(2)), "no-such-player"),
        (start().scores([1]), "score-count"),
        (start().scores([i32::MAX, 0]), "score-too-large"),
        (start().gone(P0.into()), "turn"),
        (start().ending(carcassonne::Ending::Finished), "turn"),
        (river().hand(parse("RI06")), "river-over"),
    ];
    for (setup, code) in cases {
        assert_eq!(setup.build().unwrap_err().code(), code);
    }
    assert_eq!(river().build().unwrap().tiles_left(), 71, "the river's tiles are out");
}

#[test]
fn a_table_with_nothing_left_is_over_and_its_game_has_the_score_sheet() {
    let setup = board(official(), &["E 0,0 180", "E 0,1 0"], &["1 0,1 field:SSE"]);
    let state = setup.scores([2, 0]).remaining([]).build().unwrap();
    assert_eq!((state.scores(), state.winners()), (&[2, 3][..], P1.into()));
    let game = Game::from_state(state, Deal::default()).unwrap();
    assert_eq!(sheet(&game), ["player 1 scores field: 1 city = 3"]);
    assert!(matches!(game.events().last(), Some(Event::Ended { .. })));
}

#[test]
fn a_game_from_a_position_draws_its_hand_and_then_what_is_left() {
    let setup = board(official(), &["B 7,7 0"], &[]).hand(TileKind::U).to_act(P1);
    let state = setup.remaining([(TileKind::V, 2)]).build().unwrap();
    let game = Game::from_state(state.clone(), Deal::new(Some(1), [])).unwrap();
    assert_eq!((game.state(), game.upcoming()), (&state, &[TileKind::V; 2][..]));
    assert_eq!((game.opening().phase(), game.turns()[0].player), (Phase::Draw, P1));
    assert_eq!(
        Game::from_state(state, Deal::new(None, [TileKind::E])).unwrap_err().code(),
        "draws"
    );
}

#[test]
fn completed_features_are_those_of_the_last_tile_claimed_or_not() {
    let mut game = game(official(), &["B 0,1 0"]);
    play(&mut game, &AROUND_MONASTERY[..6]);
    assert_eq!(game.completed_features().len(), 0);
    play(&mut game, &AROUND_MONASTERY[6..]);
    assert_eq!(
        texts(game.completed_features().iter().map(|f| f.location())),
        ["monastery at (0, 1)"]
    );
    play(&mut game, &["E 0,-1 180 ?"]);
    assert_eq!(texts(game.completed_features().iter().map(|f| f.location())), ["city:N at (0, 0)"]);
}

/// The same position, turned a quarter and shifted, with its lists shuffled.
fn moved(state: &State, seed: u64) -> Setup {
    let cell = |cell: Cell| cell.rotated(Rotation::R90).neighbour(carcassonne::Side::East);
    let place = |at| {
        let turned = turned_place(at);
        Location { cell: turned.cell.neighbour(carcassonne::Side::East), ..turned }
    };
    let mut setup = state.to_setup();
    for (_, at) in &mut setup.tiles {
        *at = Placement::new(cell(at.cell), at.rotation.then(Rotation::R90));
    }
    setup.figures.iter_mut().for_each(|piece| piece.location = place(piece.location));
    (setup.dragon, setup.fairy) = (setup.dragon.map(cell), setup.fairy.map(cell));
    setup.fairy_follower = setup.fairy_follower.map(place);
    setup.big_top = setup.big_top.map(cell);
    setup.towers.iter_mut().for_each(|(at, _)| *at = cell(*at));
    setup.bridges.iter_mut().for_each(|(at, axis)| (*at, *axis) = (cell(*at), turned_axis(*axis)));
    setup.castles.iter_mut().for_each(|at| *at = place(*at));
    Rng::new(seed).shuffle(&mut setup.tiles);
    setup
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn any_position_is_set_up_again_from_its_shuffled_parts_and_plays_the_same(rules in any_rules(), seed: u64) {
        let mut copy: Option<State> = None;
        walk(Game::manual(shortened(&rules, 50, seed)), seed, |game| {
            if let Some(mut copy) = copy.take() {
                play_as_a_game(&mut copy, game.actions().last().unwrap());
                assert_eq!((&copy, copy.self_check()), (game.state(), Ok(())));
            }
            let (mut setup, mut rng) = (game.to_setup(), Rng::new(seed));
            rng.shuffle(&mut setup.tiles);
            rng.shuffle(&mut setup.figures);
            let built = setup.build().unwrap();
            assert_eq!((&built, built.key()), (game.state(), game.key()));
            assert_eq!(built.legal_actions(), game.legal_actions());
            assert_eq!(built.projected_scores(), game.projected_scores());
            copy = Some(built);
        });
    }

    #[test]
    fn the_symmetric_key_ignores_a_turn_and_a_shift_and_nothing_else(rules in any_rules(), seed: u64) {
        let mut keys = std::collections::HashSet::new();
        walk(Game::manual(shortened(&rules, 25, seed)), seed, |game| {
            assert!(keys.insert(game.symmetric_key()));
            if game.is_between_turns() {
                let other = moved(game, seed).build().unwrap();
                assert_eq!(other.symmetric_key(), game.symmetric_key());
                assert_ne!(other.key(), game.key());
            }
        });
    }

    #[test]
    fn a_game_from_any_position_is_played_stored_and_undone(rules in any_rules(), seed: u64) {
        let mut states = Vec::new();
        walk(Game::manual(shortened(&rules, 30, seed)), seed, |game| states.push(game.state().clone()));
        for state in states.into_iter().rev().step_by(7) {
            let start = Game::from_state(state.clone(), Deal::new((seed % 2 == 1).then_some(seed), [])).unwrap();
            prop_assert!(state.phase().is_chance() || *start.state() == state);
            let mut game = walk(start.clone(), seed, |_| {});
            prop_assert_eq!(&serde_json::from_value::<Game>(serde_json::json!(game)).unwrap(), &game);
            while game.undo() {}
            prop_assert_eq!((&game, game.state()), (&start, start.state()));
        }
    }
}
