//! The rules of the base game, one at a time.

use carcassonne::{
    Action, Ending, Options, Phase, PlayError, Player, Preset, Rng, Rules, ScoreKind, State,
    TileKind,
};

use crate::support::*;

#[test]
fn a_city_of_three_tiles_with_a_shield_scores_8() {
    let game = game(official(), &["F 0,-1 90 city:S", "E 0,-2 180"]);
    assert_eq!(sheet(&game), ["player 0 scores city: 3 tiles, 1 shield = 8"]);
    assert_eq!((game.scores(), game.supply()), (&[8, 0][..], &[7, 7][..]));
}

#[test]
fn a_road_of_four_tiles_between_a_junction_and_a_monastery_scores_4() {
    let game = game(official(), &["W 1,0 0 road:W", "U -1,0 90", "A -2,0 270"]);
    assert_eq!(sheet(&game), ["player 0 scores road: 4 tiles = 4"]);
}

#[test]
fn a_surrounded_monastery_scores_9() {
    let mut game = game(official(), &["B 0,1 0 monastery"]);
    play(&mut game, &AROUND_MONASTERY);
    assert_eq!(sheet(&game), ["player 0 scores monastery: 9 tiles = 9"]);
    assert_eq!(game.supply(), [7, 7]);
}

#[test]
fn a_field_bordering_three_completed_cities_scores_9_at_the_end() {
    let turns = ["E 0,-1 180 field:NNW", "E 1,-1 0", "E 1,-2 180", "E -1,-1 0", "E -1,-2 180"];
    let mut game = game(official(), &turns);
    assert_eq!((game.scores(), game.supply()), (&[0, 0][..], &[6, 7][..]));
    game.end_early().unwrap();
    assert_eq!(sheet(&game), ["player 0 scores field: 3 cities = 9"]);
}

#[test]
fn the_game_has_72_tiles_of_24_kinds_with_the_start_tile() {
    for rules in [Rules::basic(2).unwrap(), Rules::official(2).unwrap()] {
        assert_eq!((rules.deck_size(), rules.tiles().len()), (71, 24));
        for (tile, copies) in rules.deck() {
            let boxed = rules.tile(tile).unwrap().copies();
            assert_eq!(copies + usize::from(tile == rules.start()), boxed);
        }
    }
}

#[test]
fn turns_go_round_the_table_for_one_to_five_players() {
    for players in 1..=5 {
        let mut game = game(Options::new(Preset::Official, players), &[]);
        for x in 1..=7 {
            assert_eq!(game.to_act(), Some(Player::new(((x - 1) % players) as u8)));
            play(&mut game, &[&format!("U {x},0 90")]);
        }
    }
}

#[test]
fn a_turn_is_a_draw_a_placement_and_a_choice_and_is_scored_after_the_choice() {
    let mut game = game(official(), &[]);
    let mut seen = Vec::new();
    for action in ["draw E", "0,-1 180", "city:S"] {
        game.play(parse(action)).unwrap();
        seen.push((game.phase(), game.to_act().unwrap(), game.scores()[0]));
    }
    assert_eq!(seen, [(Phase::Place, P0, 0), (Phase::Claim, P0, 0), (Phase::Draw, P1, 4)]);
    let events = [
        "player 0 draws E",
        "player 0 places E at 0,-1 180",
        "player 0 puts their follower on city:S at (0, -1)",
        "player 0 scores city: 2 tiles = 4",
        "player 0 takes back their follower from city:S at (0, -1)",
    ];
    assert_eq!(texts(game.events()), events);
}

#[test]
fn legal_actions_come_in_the_documented_order() {
    let mut game = game(official(), &["V"]);
    let placements = ["-1,0 180", "-1,0 270", "1,0 0", "1,0 90", "0,1 0", "0,1 270"];
    assert_eq!(texts(game.legal_actions()), placements);
    game.play(parse("1,0 0")).unwrap();
    assert_eq!(texts(game.legal_actions()), ["pass", "road:S", "field:NNW", "field:SSW"]);
    game.play(Action::Pass).unwrap();
    assert_eq!(texts(&game.legal_actions()[..3]), ["draw A", "draw B", "draw C"]);
}

#[test]
fn every_shared_side_must_match_and_holes_can_be_filled() {
    let mut game = four_caps(official(), [""; 3]);
    assert!(matches!(refusal(&game, "R 0,-1 180"), PlayError::EdgeMismatch { .. }));
    play(&mut game, &["C 0,-1 0"]);
    assert_eq!(game.tiles().len(), 8);
}

#[test]
fn a_tile_that_fits_somewhere_must_be_placed() {
    let mut game = game(official(), &["C"]);
    assert_eq!(texts(game.legal_actions()), ["0,-1 0"]);
    assert!(game.play(Action::Pass).is_err() && game.play(parse("draw U")).is_err());
}

#[test]
fn a_tile_that_fits_nowhere_leaves_for_good_and_the_same_player_draws_again() {
    let game = game(official(), &["E 0,-1 180", "C discard"]);
    assert_eq!((game.phase(), game.to_act()), (Phase::Draw, Some(P1)));
    assert_eq!((game.discards(), game.odds(TileKind::C), game.tiles_left()), (tiles("C"), 0.0, 69));
}

#[test]
fn a_turn_places_at_most_one_follower() {
    let mut game = game(official(), &["D 1,0 0 road:E"]);
    assert!(matches!(game.play(parse("city:N")), Err(PlayError::WrongPhase { .. })));
    assert_eq!(game.supply(), [6, 7]);
}

#[test]
fn a_follower_needs_a_feature_with_none_of_any_colour() {
    let mut game = game(official(), &["U 1,0 90 road:E"]);
    assert!(matches!(refusal(&game, "U -1,0 90 road:E"), PlayError::Occupied { .. }));
    play(&mut game, &["U 2,0 90"]);
    assert!(matches!(refusal(&game, "U 3,0 90 road:E"), PlayError::Occupied { .. }));
}

#[test]
fn a_follower_that_comes_back_cannot_be_placed_until_a_later_turn() {
    let mut game = game(official().followers(1), &["U 1,0 90 road:E", "A 2,0 90"]);
    assert!(matches!(refusal(&game, "A -1,0 270 monastery"), PlayError::NoneInSupply { .. }));
    play(&mut game, &["A -1,0 270", "B 0,1 0", "B 1,1 0 monastery"]);
    assert_eq!((game.scores(), game.supply()), (&[4, 0][..], &[0, 1][..]));
}

#[test]
fn a_road_ends_at_a_city() {
    assert_eq!(game(official(), &["S 1,0 90 road:W", "T -1,0 270"]).scores(), [3, 0]);
}

#[test]
fn a_road_that_closes_on_itself_is_complete() {
    let mut game = game(official(), &["V 0,1 270 road:E", "V 1,1 0", "V 1,2 90"]);
    assert_eq!(game.scores(), [0, 0]);
    play(&mut game, &["V 0,2 180"]);
    assert_eq!((game.scores(), game.supply()), (&[4, 0][..], &[7, 7][..]));
}

#[test]
fn a_city_with_a_gap_is_not_complete() {
    let game = game(official(), &["N 0,-1 180 city:S", "N 1,-1 0", "N 1,-2 270"]);
    let city = game.feature_at((0, 0), parse("city:N")).unwrap();
    assert_eq!(
        (city.is_complete(), city.gaps(), game.scores()),
        (false, vec![parse("0,-2")], &[0, 0][..])
    );
}

#[test]
fn a_feature_that_nobody_holds_scores_nothing() {
    assert_eq!(final_scores(official(), &["E 0,-1 180", "A 1,0 90", "A -1,0 270"]), [0, 0]);
}

#[test]
fn the_majority_takes_all_the_points_once_and_every_follower_goes_home() {
    let mut game = four_caps(official(), ["city:W", "city:E", "city:S"]);
    play(&mut game, &["C 0,-1 0"]);
    assert_eq!((game.scores(), game.supply()), (&[0, 12][..], &[7, 7][..]));
}

#[test]
fn players_tied_for_the_majority_each_take_the_full_points() {
    let mut game = four_caps(official(), ["city:W", "city:E", ""]);
    play(&mut game, &["C 0,-1 0"]);
    assert_eq!(sheet(&game), ["player 0 and player 1 each score city: 5 tiles, 1 shield = 12"]);
}

#[test]
fn unfinished_features_score_one_for_each_tile_shield_and_neighbour() {
    let mut game = game(official(), &["F 0,-1 90 city:S", "U 1,0 90 road:E", "B 0,1 0 monastery"]);
    let lines = [
        "unfinished city: 2 tiles, 1 shield = 3",
        "unfinished road: 2 tiles = 2",
        "unfinished monastery: 3 tiles = 3",
    ];
    assert_eq!(texts(game.final_scoring()), lines);
    let projected = game.projected_points();
    let kinds = [ScoreKind::City, ScoreKind::Monastery, ScoreKind::Road];
    assert_eq!(kinds.map(|kind| projected[0].of(kind)), [3, 3, 0]);
    game.end_early().unwrap();
    assert_eq!((game.scores(), game.points()), (&[6, 2][..], &projected[..]));
}

#[test]
fn an_unfinished_city_pays_no_farmer() {
    assert_eq!(final_scores(official(), &["G 0,-1 90 field:ENE"]), [0, 0]);
}

#[test]
fn roads_and_cities_divide_fields() {
    let game = game(official(), &["G 0,-1 90"]);
    let id = |cell, spot| game.feature_at(cell, parse(spot)).unwrap().id();
    assert_ne!(id((0, 0), "field:ENE"), id((0, 0), "field:ESE"));
    assert_ne!(id((0, -1), "field:ENE"), id((0, -1), "field:WNW"));
}

#[test]
fn the_game_ends_with_final_scoring_when_the_last_tile_is_placed() {
    let game = game(with_deck("U B"), &["U 1,0 90 road:E", "B 0,1 0 monastery"]);
    assert_eq!((game.ending(), game.to_act()), (Some(Ending::Finished), None));
    assert_eq!((game.scores(), game.winners().iter().collect()), (&[2, 3][..], vec![P1]));
    assert_eq!(game.legal_actions(), []);
}

#[test]
fn the_game_ends_when_the_last_tile_is_discarded() {
    let game = game(with_deck("E C"), &["E 0,-1 180 field:NNW", "C discard"]);
    assert_eq!((game.ending(), game.scores()), (Some(Ending::Finished), &[3, 0][..]));
}

#[test]
fn a_tie_is_shared_and_nobody_wins_before_the_end() {
    let mut game = game(official(), &["U 1,0 90 road:E", "G 0,-1 90 city:S"]);
    assert!(game.winners().is_empty());
    game.end_early().unwrap();
    assert_eq!(game.winners().iter().collect::<Vec<_>>(), [P0, P1]);
}

#[test]
fn an_early_end_scores_a_half_played_turn_as_if_its_player_had_passed() {
    let mut game = game(official(), &["F 0,-1 90 city:S", "E"]);
    game.play(parse("0,-2 180")).unwrap();
    assert_eq!(game.projected_scores(), [8, 0]);
    game.end_early().unwrap();
    assert_eq!((game.ending(), game.scores()), (Some(Ending::Early), &[8, 0][..]));
}

#[test]
fn whoever_concedes_loses_with_no_final_scoring() {
    let turns = ["E 0,-1 180 city:S", "U 1,0 90 road:E", "B 0,1 0 monastery"];
    let mut game = game(Options::new(Preset::Official, 3), &turns);
    game.concede(P0).unwrap();
    assert_eq!((game.ending(), game.scores()), (Some(Ending::Conceded(P0)), &[4, 0, 0][..]));
    assert_eq!(game.winners().iter().collect::<Vec<_>>(), [P1, Player::new(2)]);
}

#[test]
fn random_games_average_19_4_points_a_player() {
    let (start, mut rng) = (State::new(Rules::official(2).unwrap()), Rng::new(1));
    let points = (0..10_000).map(|_| {
        let mut state = start.clone();
        state.playout(&mut rng);
        state.scores().iter().sum::<u32>()
    });
    let mean = f64::from(points.sum::<u32>()) / 20_000.0;
    assert!((19.15..19.65).contains(&mean), "{mean}");
}

#[test]
fn a_feature_beside_the_newest_tile_is_not_one_that_it_completed() {
    let mut game = game(official(), &["E 0,-1 180"]);
    assert_eq!(game.completed_features().len(), 1);
    play(&mut game, &["U 1,0 90"]);
    assert_eq!(game.completed_features().len(), 0);
}
