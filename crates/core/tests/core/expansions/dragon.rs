//! The Princess & the Dragon. PD17 is a volcano and PD16 a dragon tile, each with a straight road.

use carcassonne::{
    Action, Cell, Event, Expansion, Figure, Game, Mark, Neutral, Options, Part, Phase, PlayError,
    ScoreKind, Tile, TileKind,
};

use crate::playouts::assert_even;
use crate::support::*;

fn dragon() -> Options {
    official().expansions([Expansion::Dragon])
}

/// Why an action is refused. The game must stay as it was.
#[track_caller]
fn refused(game: &Game, action: &str) -> &'static str {
    let mut tried = game.clone();
    let error = tried.play(parse(action)).unwrap_err();
    assert_eq!((&tried, tried.state()), (game, game.state()));
    error.code()
}

#[track_caller]
fn walk_dragon(game: &mut Game, sides: &str) {
    for side in sides.split(' ') {
        game.play(Action::MoveDragon(parse(side))).unwrap();
    }
}

/// A row of road from the volcano at (-1, 0), with a robber of player 1 at (1, 0).
const ROW: [&str; 2] = ["PD17 -1,0 0", "U 1,0 90 road:E"];

#[test]
fn a_volcano_takes_the_dragon_at_once_and_no_figure() {
    let game = game(dragon(), &["PD17 -1,0 0 ?"]);
    assert_eq!(game.neutral(Neutral::Dragon), Some(Cell::new(-1, 0)));
    assert_eq!(game.legal_actions(), [Action::Pass]);
    assert_eq!(refused(&game, "road:E"), "dragon-on-tile");
}

#[test]
fn dragon_tiles_wait_for_a_volcano_unless_the_option_lets_them_come() {
    let start = game(dragon(), &[]);
    assert_eq!(start.chances().map(|(_, copies)| copies).sum::<usize>(), 101 - 12);
    assert_eq!((refused(&start, "draw PD16"), start.odds(parse("PD16"))), ("volcano-first", 0.0));
    assert_eq!(game(dragon(), &ROW[..1]).odds(parse("PD16")), 0.01);

    let early = game(dragon().dragon_tiles_wait(false), &["PD16 1,0 0"]);
    assert_eq!((early.phase(), early.neutral(Neutral::Dragon)), (Phase::Draw, None));
}

#[test]
fn the_players_walk_the_dragon_in_turn_and_it_eats_what_it_meets() {
    let mut game = game(dragon(), &[ROW[0], ROW[1], "PD16 2,0 0"]);
    assert_eq!(
        (game.phase(), game.to_act(), game.dragon_steps_left()),
        (Phase::Dragon, Some(P0), 6)
    );
    assert_eq!((refused(&game, "dragon N"), refused(&game, "pass")), ("no-tile-at", "wrong-phase"));
    game.play(parse("dragon E")).unwrap();
    assert_eq!((game.on_turn(), game.to_act()), (Some(P0), Some(P1)));
    assert_eq!(refused(&game, "dragon W"), "dragon-has-been");
    let events = texts(game.play(parse("dragon E")).unwrap());
    assert_eq!(events[1], "the dragon eats the follower of player 1 on road:E at (1, 0)");
    assert_eq!((game.supply(), game.scores()), (&[7, 7][..], &[0, 0][..]));
    game.play(parse("dragon E")).unwrap();
    assert_eq!((game.phase(), game.to_act()), (Phase::Draw, Some(P1)), "it is at a dead end");
    assert_eq!(game.written_turns()[2].to_string(), "PD16 2,0 0 dragon E dragon E dragon E");
    assert_eq!(
        game.actions_of(2).map(|(player, _)| player).collect::<Vec<_>>(),
        [P0, P0, P0, P1, P0]
    );
}

#[test]
fn play_turn_plays_the_whole_turn_and_seek_never_stops_inside_one() {
    let mut game = game(dragon(), &[ROW[0], ROW[1], "PD16"]);
    let (mut state, mut paused) = (game.state().clone(), game.clone());
    game.play_turn(parse("2,0 0")).unwrap();
    state.play_turn(parse("2,0 0")).unwrap();
    paused.play_move(parse("2,0 0")).unwrap();
    assert!(game.is_between_turns() && *game.state() == state && !paused.is_between_turns());
    assert_eq!((game.turn_number(), paused.turn_number()), (4, 3));
    assert!(game.seek(1) && game.seek(3) && *game.state() == state);
    assert!(!paused.seek(3));
}

#[test]
fn the_dragon_walks_before_scoring_unless_the_option_says_after() {
    let turns = ["PD17 -1,0 0", "PD04 0,-1 180 city:S dragon E dragon N"];
    assert_eq!(game(dragon(), &turns).scores(), [0, 0], "the knight is eaten first");
    assert_eq!(game(dragon().dragon_after_scoring(true), &turns).scores(), [0, 4]);
}

#[test]
fn an_eaten_builder_keeps_its_second_turn_and_one_left_alone_goes_home() {
    let options = dragon().enable([Part::Builder]);
    let turns = ["U 1,0 90 road:E", "PD17 -1,0 0", "U 2,0 90 builder road:E", "B 0,1 0"];
    let mut game = game(options, &turns);
    play(&mut game, &["PD16 3,0 0 dragon E dragon E"]);
    let last = game.events().last().unwrap().to_string();
    assert_eq!(last, "the builder of player 0 is left alone on road:E at (2, 0), and goes home");
    walk_dragon(&mut game, "E E");
    assert_eq!((game.to_act(), game.is_second_turn()), (Some(P0), true));
    assert_eq!(game.supply_of(Figure::Builder), [1, 1]);
}

/// The same row, and then the fairy goes to the robber.
const GUARDED: [&str; 4] = [ROW[0], ROW[1], "B 0,1 0", "B 1,1 0 fairy 1,0 road:W"];

#[test]
fn the_fairy_bars_the_dragon_and_earns_a_point_a_turn() {
    let mut game = game(dragon(), &GUARDED);
    play(&mut game, &["PD16 2,0 0 dragon E"]);
    assert_eq!(refused(&game, "dragon E"), "fairy-bars-dragon");
    walk_dragon(&mut game, "S E");
    assert_eq!((game.to_act(), game.scores()), (Some(P1), &[0, 0][..]));
    play(&mut game, &["U 3,0 90 ?"]);
    assert_eq!(sheet(&game), ["player 1 scores fairy: start of the turn = 1"]);
    assert_eq!(refused(&game, "fairy 1,0 road:E"), "fairy-already-there");
    assert_eq!(refused(&game, "fairy 0,0 road:E"), "fairy-needs-follower");
    assert_eq!(refused(&game, "fairy 9,9 road:E"), "no-tile-at");
}

#[test]
fn the_fairy_gives_three_when_her_follower_scores_and_then_stays_behind() {
    let mut game = game(dragon(), &GUARDED);
    assert_eq!(game.projected_points()[1].of(ScoreKind::Fairy), 3);
    play(&mut game, &["A 2,0 90", "A -2,0 270"]);
    assert_eq!(game.scores(), [0, 1 + 5 + 3]);
    assert_eq!(
        (game.neutral(Neutral::Fairy), game.fairy_follower()),
        (Some(Cell::new(1, 0)), None)
    );
    assert_eq!(final_scores(dragon().fairy_at_end(false), &GUARDED), [0, 3]);
}

#[test]
fn the_princess_sends_a_knight_of_her_city_home() {
    let turns = ["G 0,-1 90 city:S", "PD11 0,-2 180 ?"];
    let mut free = game(dragon(), &turns);
    assert!(free.legal_actions().contains(&Action::Pass));
    assert_eq!(refused(&free, "princess 0,0 road:E"), "not-princess-city");
    assert_eq!(refused(&free, "princess 0,0 city:N"), "no-knight");
    free.play(parse("princess 0,-1 city:S")).unwrap();
    assert_eq!((free.supply(), free.pieces().len()), (&[7, 7][..], 0));

    let forced = game(dragon().forced_princess(true), &turns);
    assert_eq!(texts(forced.legal_actions()), ["princess 0,-1 city:N"]);
    assert_eq!(refused(&forced, "pass"), "princess-forced");
    let error = refusal(&game(dragon().forced_princess(true), &turns[..1]), "PD11 0,-2 180");
    assert_eq!(error, PlayError::PrincessForced { cell: Cell::new(0, -2) });
    assert_eq!(refused(&game(dragon(), &["U 1,0 90 ?"]), "princess 0,0 city:N"), "no-princess");
}

#[test]
fn a_portal_leads_to_any_free_and_unfinished_feature() {
    let options = dragon().enable([Part::Builder]);
    let mut game = game(options, &["E 0,-1 180", "PD17 -1,0 0", "B 0,1 0", "PD08 1,0 0 ?"]);
    assert_eq!(refused(&game, "portal 0,-1 city:S"), "portal-to-completed");
    assert_eq!(refused(&game, "portal -1,0 road:E"), "dragon-on-tile");
    assert_eq!(refused(&game, "portal 0,0 builder road:E"), "portal-needs-follower");
    game.play(parse("portal 0,1 monastery")).unwrap();
    assert_eq!(game.projected_scores(), [0, 4]);
    play(&mut game, &["U -2,0 90 ?"]);
    assert_eq!(refused(&game, "portal 0,0 road:E"), "no-portal");
}

#[test]
fn a_part_that_is_switched_off_is_refused_by_name() {
    let game = game(
        dragon().disable([Part::Dragon, Part::Fairy]),
        &["PD16 1,0 0 road:E", "PD17 -1,0 0 ?"],
    );
    assert_eq!(game.neutral(Neutral::Dragon), None);
    let error = game.clone().play(parse("fairy 1,0 road:E")).unwrap_err();
    assert_eq!(error.to_string(), "this game is played without the fairy");
}

#[test]
fn a_deal_gives_each_draw_after_the_first_volcano_its_stated_odds() {
    let rules = dragon().build().unwrap();
    let is = |mark, tile: &TileKind| Tile::standard(*tile).unwrap().has_mark(mark);
    let (mut seen, mut expected) = (0.0, 0.0);
    for seed in 0..4000 {
        let game = Game::new(rules.clone(), seed);
        let order: Vec<_> = game.hand().into_iter().chain(game.upcoming().to_vec()).collect();
        let volcano = order.iter().position(|tile| is(Mark::Volcano, tile)).unwrap();
        assert!(!order[..volcano].iter().any(|tile| is(Mark::Dragon, tile)));
        seen += f64::from(is(Mark::Dragon, &order[volcano + 1]));
        expected += 12.0 / (order.len() - volcano - 1) as f64;
    }
    assert!((seen - expected).abs() < 4.0 * expected.sqrt(), "{seen} against {expected}");
}

#[test]
fn a_deal_passes_over_dragon_tiles_when_its_volcano_is_discarded() {
    // Beside a city on all sides, the first volcano fits nowhere.
    let options =
        official().start(TileKind::C).deck(tiles("PD01 PD04 PD05 E").into_iter().map(|t| (t, 1)));
    let mut game = Game::with_draws(options.build().unwrap(), tiles("PD01 PD04 E PD05")).unwrap();
    let start = game.clone();
    while let Some(&mv) = game.legal_moves().first() {
        game.play_turn(mv).unwrap();
    }
    assert_eq!(texts(game.turns().iter().map(|turn| turn.tile)), ["PD01", "E", "PD05", "PD04"]);
    assert!(game.events().iter().any(|event| matches!(event, Event::Ended { .. })));
    assert_eq!(serde_json::from_value::<Game>(serde_json::json!(game)).unwrap(), game);
    game.reset();
    assert_eq!((&game, game.upcoming()), (&start, start.upcoming()));
}

#[test]
fn a_playout_chooses_evenly_among_all_that_checked_play_allows() {
    let options = dragon().deck(tiles("PD17 U G PD08 PD16 B").into_iter().map(|tile| (tile, 1)));
    let before = ["U 1,0 90 road:E", "G 0,-1 90 city:S", "PD17 -1,0 0", "B 0,1 0"];
    for last in
        [["PD16 2,0 0 dragon E dragon N", "PD08 3,0 0 ?"], ["PD08 2,0 0", "PD16 3,0 0 dragon E"]]
    {
        let game = game(options.clone(), &[&before[..], &last].concat());
        assert!(assert_even(&game, 6000) > 2);
    }
}

#[test]
fn a_playout_moves_the_fairy_as_often_as_it_does_anything_else() {
    let options = dragon().deck(tiles("U B B B B B B").into_iter().map(|tile| (tile, 1)));
    let turns = ["U 1,0 90 road:E", "B 0,1 0", "B 1,1 0 monastery", "B 2,1 0"];
    let last = ["B 3,1 0 fairy 1,0 road:E", "B 4,1 0", "B 5,1 0 ?"];
    let game = game(options, &[&turns[..], &last].concat());
    assert_eq!(assert_even(&game, 6000), game.legal_actions().len());
}

#[test]
fn the_fairys_point_names_the_follower_beside_her() {
    let game = game(dragon(), &[&GUARDED[..], &["B 2,1 0", "B"]].concat());
    let paid = game.events().iter().rev().find_map(|event| {
        let Event::Scored(score) = event else { return None };
        score.location
    });
    assert_eq!(paid, game.fairy_follower().map(|piece| piece.location));
    assert!(paid.is_some());
}

#[test]
fn a_volcano_in_a_position_that_is_set_up_releases_the_dragon_tiles() {
    let mut setup = game(dragon(), &["PD17 1,0 0"]).to_setup();
    setup.dragon = None;
    assert!(setup.build().unwrap().legal_actions().contains(&parse("draw PD16")));
}

#[test]
fn a_tile_of_ones_own_keeps_a_name_that_the_expansion_also_uses() {
    let own: Tile = parse("PD01: city N E S W");
    let rules = official().tiles([own.clone()]).build().unwrap();
    assert_eq!((rules.tile(own.kind()), rules.format_version()), (Some(&own), 1));
    assert_eq!(dragon().tiles([own]).build().unwrap_err().code(), "duplicate-tile");
}
