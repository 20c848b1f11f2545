use carcassonne::{
    Event, Expansion, FarmScoring, FeatureKind, Figure, Game, Goods, Options, Part, PlayError,
};

use crate::support::*;

fn traders() -> Options {
    official().expansions([Expansion::Traders])
}

fn is_second_turn_of_player_0(game: &Game) -> bool {
    assert_eq!(game.is_second_turn(), game.to_act() == Some(P0));
    game.is_second_turn()
}

#[test]
fn there_are_24_more_tiles_and_a_builder_and_a_pig_each() {
    let game = game(traders(), &[]);
    let figures = [Figure::Builder, Figure::Pig].map(|figure| game.supply_of(figure));
    assert_eq!((game.tiles_left(), figures), (95, [&[1, 1][..]; 2]));
}

#[test]
fn whoever_completes_a_city_takes_its_goods_and_they_are_no_shields() {
    let game =
        game(traders(), &["TB15 0,-1 90 city:S", "TB02 0,-2 180", "TB01 1,-2 0", "E 1,-3 180"]);
    assert_eq!(
        Goods::ALL.iter().map(|&g| game.goods(g)).collect::<Vec<_>>(),
        [[0, 2], [0, 1], [0, 0]]
    );
    assert_eq!(sheet(&game), ["player 0 scores city: 5 tiles = 10"]);
    assert!(texts(game.events()).contains(&"player 1 takes 2 wine".to_owned()));
    assert_eq!(game.projected_scores(), [10, 20], "nobody scores for cloth");
}

#[test]
fn goods_need_no_knight_and_all_who_tie_for_the_most_score_10() {
    let turns = ["TB15 0,-1 90", "E 0,-2 180", "E 0,1 180", "TB02 0,2 0", "E -1,2 90"];
    assert_eq!(final_scores(traders(), &turns[..4]), [0, 10]);
    assert_eq!(final_scores(traders(), &turns), [10, 10]);
    assert_eq!(final_scores(traders().disable([Part::Goods]), &turns), [0, 0]);
}

/// Player 0 has a follower and the builder on the road, and is to play. No city is open.
const BUILDER_OUT: [&str; 4] =
    ["U 1,0 90 road:E", "E 0,-1 180", "U 2,0 90 builder road:E", "B 0,1 0"];

#[test]
fn extending_the_builders_feature_gives_a_second_turn_but_never_a_third() {
    let mut game = game(traders(), &BUILDER_OUT);
    play(&mut game, &["U 3,0 90"]);
    assert!(is_second_turn_of_player_0(&game));
    assert_eq!(game.events().last(), Some(&Event::SecondTurn { player: P0 }));
    play(&mut game, &["U 4,0 90"]);
    assert!(!is_second_turn_of_player_0(&game));
}

#[test]
fn placing_the_builder_building_elsewhere_or_a_rivals_tile_gives_no_second_turn() {
    let mut game = game(traders(), &BUILDER_OUT[..3]);
    assert_eq!(game.to_act(), Some(P1));
    play(&mut game, &["U 3,0 90"]);
    assert_eq!((game.to_act(), game.is_second_turn()), (Some(P0), false));
    play(&mut game, &["B 2,1 0"]);
    assert_eq!(game.to_act(), Some(P1));
}

#[test]
fn a_discard_does_not_use_up_the_second_turn() {
    let mut game = game(traders(), &BUILDER_OUT);
    play(&mut game, &["U 3,0 90", "C discard"]);
    assert!(is_second_turn_of_player_0(&game));
    play(&mut game, &["U 4,0 90", "U 5,0 90"]);
    let turns: Vec<_> =
        game.turns()[4..].iter().map(|turn| (turn.player, turn.second_turn)).collect();
    assert_eq!(turns, [(P0, false), (P0, true), (P0, true), (P1, false)]);
}

#[test]
fn with_the_deck_empty_the_game_ends_without_the_second_turn() {
    let mut game = game(with_deck("U U U B E").enable([Part::Builder]), &BUILDER_OUT);
    play(&mut game, &["U 3,0 90"]);
    assert!(game.is_over() && !game.events().contains(&Event::SecondTurn { player: P0 }));
}

#[test]
fn a_builder_that_came_home_in_the_first_half_can_go_out_in_the_second() {
    let turns = ["A -1,0 270 road:E", "E 0,-1 180", "U 1,0 90 builder road:E", "B 0,1 0"];
    let mut game = game(traders(), &turns);
    play(&mut game, &["E 0,2 180 city:S", "B 1,1 0", "A 2,0 90"]);
    assert!(is_second_turn_of_player_0(&game));
    assert_eq!((game.scores(), game.supply_of(Figure::Builder)), (&[4, 0][..], &[1, 1][..]));
    play(&mut game, &["G 0,3 90 builder city:N"]);
    assert_eq!((game.to_act(), game.supply_of(Figure::Builder)), (Some(P1), &[0, 1][..]));
}

#[test]
fn the_builder_needs_its_owners_follower_on_an_unfinished_road_or_city() {
    let mut game = game(traders(), &["A -1,0 270 road:E"]);
    let (figure, kind) = (Figure::Builder, FeatureKind::Road);
    let alone = PlayError::NeedsFollower { player: P1, figure, kind };
    assert_eq!(refusal(&game, "U 1,0 90 builder road:E"), alone);
    play(&mut game, &["B 0,1 0"]);
    assert_eq!(refusal(&game, "A 1,0 90 builder road:W"), PlayError::AlreadyComplete { kind });
    let on_a_field = PlayError::WrongFeature { figure, kind: FeatureKind::Field };
    assert_eq!(refusal(&game, "U 1,0 90 builder field:NNW"), on_a_field);
}

#[test]
fn the_builder_has_no_weight_in_a_majority() {
    let mut game = game(traders(), &["U 1,0 90 road:E", "B 1,1 0", "B 0,1 0", "V 2,1 180 road:N"]);
    play(&mut game, &["V 2,0 0 builder road:W"]);
    assert_eq!(game.projected_scores(), [4, 4]);
}

/// Each player has a farmer beside one city, and player 0's pig joins their fields.
const SHARED_FARM: [&str; 3] =
    ["E 0,-1 180 field:NNW", "U 1,0 90 field:NNW", "B 1,-1 0 pig field:NNW"];

#[test]
fn the_pig_has_no_weight_and_raises_only_its_owners_points() {
    let game = game(traders(), &SHARED_FARM);
    assert_eq!(texts(game.final_scoring()), ["field: 1 city = 3", "field: 1 city, pig = 4"]);
    assert_eq!(game.projected_scores(), [4, 3]);
}

#[test]
fn the_pig_gives_nothing_to_a_minority() {
    let turns = [&SHARED_FARM[..], &["B 0,1 0 field:NNW", "A -1,0 270"]].concat();
    assert_eq!(final_scores(traders(), &turns), [0, 3]);
}

#[test]
fn the_pig_adds_one_a_city_under_the_other_farm_scorings() {
    let scores = |scoring| final_scores(traders().farm_scoring(scoring), &SHARED_FARM);
    assert_eq!([FarmScoring::EachFarmer, FarmScoring::FirstEdition].map(scores), [[4, 3], [5, 4]]);
}

#[test]
fn the_pig_needs_its_owners_farmer() {
    let game = game(traders(), &SHARED_FARM[..1]);
    let message = refusal(&game, "B 0,-2 0 pig field:NNW").to_string();
    assert_eq!(message, "the pig needs a follower of player 1 on that field");
    let message = refusal(&game, "B 0,-2 0 pig monastery").to_string();
    assert_eq!(message, "the pig cannot go on a monastery");
}

#[test]
fn without_farmers_the_pig_stays_in_the_box() {
    assert!(!traders().farmers(false).build().unwrap().has(Part::Pig));
}

#[test]
fn a_city_without_goods_brings_no_tokens() {
    let game = game(traders(), &["E 0,-1 180 city:S"]);
    assert!(!game.events().iter().any(|event| matches!(event, Event::TookGoods { .. })));
}
