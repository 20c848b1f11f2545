//! Large decks and far cells.

use carcassonne::{
    Action, Cell, Game, Options, PlayError, Rng, Rotation, Rules, RulesError, Side, State, Tile,
    TileKind,
};

use crate::agreement::assert_agreement;
use crate::support::*;

/// The standard tiles over and over, to a game of so many with the start tile.
fn long_game(tiles: usize) -> Rules {
    let rules = Rules::official(2).unwrap();
    let deck: Vec<_> = rules.deck().flat_map(|(tile, copies)| vec![(tile, 1); copies]).collect();
    official().followers(20).deck(deck.into_iter().cycle().take(tiles - 1)).build().unwrap()
}

/// Lays a deck of one kind of tile along a path that repeats these steps, claiming what it can.
fn trail(tile: TileKind, tiles: usize, steps: &[Side]) -> State {
    let rules = official().start(tile).followers(99).deck([(tile, tiles - 1)]).build().unwrap();
    let (mut state, mut cell) = (State::new(rules), Cell::ORIGIN);
    for &step in steps.iter().cycle().take(tiles - 1) {
        cell = cell.neighbour(step);
        state.play(Action::Draw(tile)).unwrap();
        assert_eq!(
            state.legal_placements().iter().map(|at| at.cell).collect::<Vec<_>>(),
            state.open_cells()
        );
        state.play(Action::place(cell, Rotation::R0)).unwrap();
        let choices = state.legal_actions();
        state.play(*choices.get(1).unwrap_or(&Action::Pass)).unwrap();
    }
    assert_eq!((state.is_over(), state.last_tile().cell, state.self_check()), (true, cell, Ok(())));
    state
}

#[test]
fn games_of_250_and_500_tiles_agree_with_the_model() {
    for tiles in [250, 500] {
        let game = assert_agreement(long_game(tiles), 1);
        assert_eq!(game.tiles().len() + game.discards().len(), tiles);
    }
}

#[test]
fn playouts_use_every_tile_of_any_size_of_deck() {
    for tiles in (1..=500).step_by(7).chain([500]) {
        let mut state = State::new(long_game(tiles));
        state.playout(&mut Rng::new(tiles as u64));
        assert_eq!(
            (state.tiles().len() + state.discards().len(), state.self_check()),
            (tiles, Ok(()))
        );
    }
}

#[test]
fn the_table_has_no_border_in_any_direction() {
    // The engine stores a game in one of three sizes. These lie on both sides of each step.
    for tiles in [80, 81, 160, 161, 250, 500] {
        for &side in Side::ALL {
            let line = trail(TileKind::C, tiles, &[side]);
            assert_eq!(
                (line.bounds().width() * line.bounds().height(), line.open_cells().len()),
                (tiles, 2 * tiles + 2)
            );
            assert_eq!(line.scores(), [2 * tiles as u32, 0]);
            let stairs = trail(TileKind::C, tiles, &[side, side.rotated(Rotation::R90)]);
            assert_eq!(stairs.scores(), line.scores());
        }
    }
}

#[test]
fn cells_on_opposite_sides_of_the_first_tile_are_told_apart() {
    for tiles in [80, 160, 500] {
        let rules = official().start(TileKind::C).deck([(TileKind::C, tiles - 1)]).build().unwrap();
        let mut game = Game::manual(rules);
        for (count, x) in (2..=tiles.min(160)).zip((1..).flat_map(|x| [x, -x])) {
            play(&mut game, &[&format!("C {x},0 0")]);
            assert_eq!((game.open_cells().len(), game.self_check()), (2 * count + 2, Ok(())));
        }
    }
}

#[test]
fn a_line_of_claimed_monasteries_scores_three_for_each_but_the_last() {
    for tiles in [80, 160, 199] {
        let state = trail(TileKind::B, tiles, &[Side::West]);
        assert_eq!(state.scores().iter().sum::<u32>() as usize, 3 * (tiles - 1) - 1);
    }
}

#[test]
fn a_longest_line_survives_being_stored() {
    let line = trail(TileKind::C, 500, &[Side::North]);
    assert_eq!(serde_json::from_value::<State>(serde_json::json!(line)).unwrap(), line);
}

#[test]
fn a_deck_past_the_limits_is_refused() {
    let deck =
        |copies| official().deck([(TileKind::U, copies)]).build().map(|rules| rules.deck_size());
    assert_eq!((deck(499), deck(500)), (Ok(499), Err(RulesError::TooManyTiles { tiles: 501 })));
    assert_eq!(deck(usize::MAX), Err(RulesError::TooManyTiles { tiles: usize::MAX }));
    let crossroads = official().start(TileKind::X).deck([(TileKind::X, 499)]).build().unwrap();
    let mut state = State::new(crossroads);
    state.playout(&mut Rng::new(1));
    assert_eq!((state.tiles().len(), state.self_check()), (500, Ok(())));
    let fields = "field NNW WNW; field NNE ENE; field ESE SSE; field SSW WSW";
    let busy = parse(&format!("busy x420: road N; road E; road S; road W; monastery; {fields}"));
    assert_eq!(
        official().tiles([busy]).build(),
        Err(RulesError::TooManySegments { segments: 4023 })
    );
}

#[test]
fn a_list_of_tiles_past_its_limit_is_refused_before_any_is_read() {
    let list = |count| Tile::parse_list(&format!("# tiles\n{}", "?\n".repeat(count))).unwrap_err();
    assert_eq!(list(Tile::MAX_LISTED).code(), "syntax");
    let too_long = "a list can define at most 100000 tiles";
    assert_eq!(list(Tile::MAX_LISTED + 1).to_string(), format!("line 100002: {too_long}"));
    let stored = |count| {
        let options = serde_json::json!({ "tiles": vec!["?"; count] });
        serde_json::from_value::<Options>(options).unwrap_err().to_string()
    };
    assert_ne!(stored(Tile::MAX_LISTED), too_long);
    assert_eq!(stored(Tile::MAX_LISTED + 1), too_long);
}

#[test]
fn far_cells_are_empty_and_never_mistaken_for_near_ones() {
    let far = [128, 256, 257, 2048, 32_768, 65_536, 65_537, 1 << 24, i32::MAX];
    for size in [10, 150, 400] {
        let game = game(official().deck([(TileKind::U, size)]), &[]);
        for c in far.into_iter().flat_map(|c| [c, -c]).chain([i32::MIN]) {
            for cell in [(c, 0), (0, c), (1, c), (c, 1), (c, -1), (c, c)].map(Cell::from) {
                let error = refusal(&game, &format!("U {},{} 90", cell.x, cell.y));
                assert_eq!(error, PlayError::NotAdjacent { cell });
                assert_eq!((game.tile_at(cell), game.neighbours(cell)), (None, [None; 4]));
                assert_eq!(
                    (game.features_on(cell).len(), game.feature_at(cell, parse("road:E"))),
                    (0, None)
                );
            }
        }
    }
}
