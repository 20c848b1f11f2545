//! The points table, the rule for ties, players who left, and games with their own opening.

use carcassonne::{
    Cell, Deal, Figure, Game, Location, Options, Piece, Placement, Player, PointsTable, Preset,
    Rng, Rotation, Rules, Setup, Side, Spot, Tie, TileKind,
};
use carcassonne_bots::Budget;
use carcassonne_bots::analysis::{analyze, best_moves, chances, gaps, net_luck, prospects, review};

use crate::{BOTS, lead, play_until, position, spec};

fn two() -> Options {
    Options::new(Preset::Official, 2)
}

#[test]
fn the_bots_go_for_what_the_table_pays() {
    let choice = |points: PointsTable, name: &str| {
        let mut game =
            Game::with_draws(two().points(points).build().unwrap(), [TileKind::K]).unwrap();
        game.play("0,-1 180".parse().unwrap()).unwrap();
        spec(name).rank_answers(&game, &mut Rng::new(0))[0].answer.to_string()
    };
    for name in ["greedy", "mcts:playouts=2000", "expectimax", "expert:playouts=50"] {
        assert_eq!(choice(PointsTable::default().city(30), name), "city:S", "{name}");
        assert!(
            choice(PointsTable::default().road(30).unfinished_road(30), name).starts_with("road"),
            "{name}"
        );
        assert!(choice(PointsTable::default().farm(60), name).starts_with("field"), "{name}");
    }
}

#[test]
fn four_times_the_points_change_no_move_and_hardly_a_chance() {
    let fourfold = PointsTable::default().city(8).shield(8).road(4).monastery(36).farm(12);
    let fourfold =
        fourfold.unfinished_city(4).unfinished_shield(4).unfinished_road(4).unfinished_monastery(4);
    let [usual, stretched] = [PointsTable::default(), fourfold].map(|points| {
        let mut game = Game::new(two().points(points).build().unwrap(), 3);
        play_until(&mut game, &["expert:playouts=1"], Some(30), 3);
        best_moves(&game, Budget::Playouts(300), 0)[0]
    });
    assert_eq!((usual.to_move(), 4.0 * usual.margin), (stretched.to_move(), stretched.margin));
    assert!((usual.win_chance - stretched.win_chance).abs() < 0.01);
}

#[test]
fn the_expert_beats_greedy_with_a_lopsided_table() {
    let rules = two().points(PointsTable::default().road(6).farm(0).monastery(30)).build().unwrap();
    assert!(lead(&rules, ["expert:playouts=1", "greedy"], 2) > 4 * 30);
}

#[test]
fn a_tie_counts_for_the_player_who_wins_it() {
    let game = |tie, tiles| {
        // With no followers to place, nobody ever scores.
        let options = two().tie(tie).deck([(TileKind::B, tiles)]).followers(0);
        Game::new(options.build().unwrap(), 0)
    };
    assert_eq!(chances(&game(Tie::Shared, 2)), [0.5, 0.5]);
    assert_eq!(chances(&game(Tie::LaterPlayer, 2)), [0.0, 1.0]);
    assert!(chances(&game(Tie::LaterPlayer, 9))[1] > chances(&game(Tie::Shared, 9))[1]);
}

#[test]
fn a_leader_who_left_cannot_win_and_the_others_play_on() {
    let mut game = Game::new(Rules::official(3).unwrap(), 1);
    play_until(&mut game, &["expert:playouts=1", "random", "random"], Some(12), 1);
    assert!(chances(&game)[0] > 0.9);
    game.leave(Player::new(0)).unwrap();
    for chances in [chances(&game), analyze(&game, Budget::Playouts(50), 0).chances] {
        assert!(chances[0] == 0.0 && (chances[1] + chances[2] - 1.0).abs() < 1e-9);
    }
    for name in BOTS {
        let mut game = game.clone();
        play_until(&mut game, &[name], Some(6), 1);
        game.leave(Player::new(1)).unwrap();
        play_until(&mut game, &[name], None, 1);
        assert_eq!(chances(&game), [0.0, 0.0, 1.0]);
    }
    play_until(&mut game, &["greedy"], None, 1);
    let review = review(&game, Budget::Playouts(1), 0);
    assert_eq!((review.turns.len(), review.chances().last().unwrap()[0]), (game.turn_count(), 0.0));
}

#[test]
fn a_game_with_its_own_opening_is_reviewed_from_there() {
    let opening = position(1, 8).state().clone();
    let mut game = Game::from_state(opening.clone(), Deal::new(Some(1), [])).unwrap();
    assert_eq!(net_luck(&game), [0.0, 0.0], "the tile in hand was not drawn in this game");
    play_until(&mut game, &["greedy"], None, 1);
    let review = review(&game, Budget::Playouts(10), 0);
    assert!((review.opening_chances[0] - chances(&opening)[0]).abs() < 1e-5);
    assert_eq!((review.turns.len(), review.turns[0].turn), (9, opening.turn_number()));
    assert!(review.turns[0].before_draw.is_none() && review.turns[1].before_draw.is_some());
}

#[test]
fn a_board_far_from_the_origin_with_two_figures_on_a_tile_is_played_like_any_other() {
    let [near, far] = [Cell::ORIGIN, Cell::new(-9_999, 9_999)].map(|cell| {
        let piece =
            |seat, spot| Piece::new(Player::new(seat), Figure::Follower, Location { cell, spot });
        let setup = Setup::new(two().build().unwrap())
            .tiles([(TileKind::K, Placement::new(cell, Rotation::R0))])
            .figures([piece(0, Spot::City(Side::North)), piece(1, Spot::Road(Side::West))])
            .hand(TileKind::E);
        setup.build().unwrap()
    });
    let margins = |state| {
        best_moves(state, Budget::Playouts(100), 0)
            .iter()
            .map(|advice| advice.margin)
            .collect::<Vec<_>>()
    };
    assert_eq!(margins(&near), margins(&far));
    assert_eq!((gaps(&far).len(), prospects(&far, 1, 0).len()), (4, 2));
    for name in BOTS {
        let mut game = Game::from_state(far.clone(), Deal::new(Some(1), [])).unwrap();
        play_until(&mut game, &[name], Some(60), 1);
        assert_eq!(game.tiles_left(), 60, "{name}");
    }
}
