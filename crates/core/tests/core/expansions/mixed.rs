use carcassonne::{Expansion, Figure, Goods, Options, Part, PlayError, Preset, State, TileKind};

use crate::support::*;

fn figures() -> Options {
    official().enable([Part::Big, Part::Builder, Part::Pig, Part::Abbot])
}

#[test]
fn all_four_together_have_126_tiles_and_one_of_each_figure() {
    let rules = official().expansions(FIRST_FOUR).build().unwrap();
    assert_eq!(rules.deck_size(), 125);
    let counts: Vec<_> = Figure::ALL.iter().map(|&figure| rules.figure_count(figure)).collect();
    assert_eq!(counts, [7, 1, 1, 1, 1, 0, 0, 0, 0, 0]);
    assert!(FIRST_FOUR.iter().flat_map(|one| one.parts()).all(|&part| rules.has(part)));
}

#[test]
fn figures_and_tile_sets_can_be_switched_one_by_one() {
    let size = |options: Options| options.build().unwrap().deck_size();
    let sets =
        [Part::InnsTiles, Part::TradersTiles, Part::RiverTiles, Part::GardenTiles, Part::Pig];
    assert_eq!(sets.map(|part| size(official().enable([part]))), [89, 95, 83, 71, 71]);
    let tiles_only = official().enable([Part::TradersTiles]).build().unwrap();
    assert!(tiles_only.has(Part::Goods) && !tiles_only.has(Part::Builder));
    let no_tiles = official().expansions([Expansion::Inns]).disable([Part::InnsTiles]);
    assert_eq!(no_tiles.build(), official().enable([Part::Big]).build());
}

#[test]
fn expansions_on_basic_keep_its_start_tile_followers_and_first_player() {
    let basic = |expansions: &[Expansion]| {
        let rules = Options::new(Preset::Basic, 6).expansions(expansions.to_vec()).build().unwrap();
        (
            rules.start(),
            rules.figure_count(Figure::Follower),
            rules.first_player(),
            rules.deck_size(),
        )
    };
    assert_eq!(basic(&[Expansion::Inns, Expansion::Abbot]), (TileKind::U, 8, None, 89));
    assert_eq!(basic(&FIRST_FOUR), (parse("RI01"), 8, None, 125));
}

#[test]
fn choices_come_by_figure_then_spot_with_the_recall_last() {
    let mut game = game(figures(), &["A 1,0 90 abbot monastery", "B 0,1 0", "U -1,0 90 road:E"]);
    play(&mut game, &["B 0,2 0", "D"]);
    game.play(parse("-2,0 0")).unwrap();
    let choices = [
        "pass",
        "city:N",
        "field:ENE",
        "field:ESE",
        "big city:N",
        "big field:ENE",
        "big field:ESE",
        "builder road:E",
        "recall",
    ];
    assert_eq!(texts(game.legal_choices()), choices);
}

#[test]
fn the_big_follower_escorts_the_builder_and_the_pig() {
    let road = game(figures(), &["U 1,0 90 big road:E", "B 0,1 0", "U 2,0 90 builder road:E"]);
    let farm = ["E 0,-1 180 big field:NNW", "B 0,1 0", "B 0,-2 0 pig field:NNW"];
    assert_eq!((road.pieces().len(), final_scores(figures(), &farm)), (2, vec![4, 0]));
}

#[test]
fn a_recall_does_not_cost_the_builders_second_turn_and_the_abbot_can_go_out_in_it() {
    let turns = ["U 1,0 90 road:E", "E 0,-1 180", "U 2,0 90 builder road:E", "B 0,-2 0"];
    let mut game = game(figures(), &turns);
    play(&mut game, &["B 2,1 0 abbot monastery", "B 0,-3 0", "U 3,0 90 recall"]);
    assert_eq!((game.scores(), game.is_second_turn()), (&[4, 0][..], true));
    play(&mut game, &["B 3,1 0 abbot monastery"]);
    assert_eq!(game.to_act(), Some(P1));
}

#[test]
fn the_abbot_goes_on_the_expansions_monasteries_but_the_big_follower_on_no_garden() {
    let all = official().expansions(FIRST_FOUR);
    assert_eq!(final_scores(all, &["RI04 1,0 0 abbot monastery"]), [2, 0]);
    let gardens = game(official().expansions([Expansion::Inns, Expansion::Abbot]), &[]);
    assert!(matches!(refusal(&gardens, "Ug 1,0 90 big garden"), PlayError::WrongFeature { .. }));
}

#[test]
fn an_abbey_can_block_the_river_whose_other_tiles_are_then_discarded() {
    let deck = [(parse("RV08"), 7), (parse("RV05"), 4), (parse("U"), 1)];
    let options = official().expansions([Expansion::River, Expansion::Abbey]).deck(deck);
    let spiral = "RV08 1,0 0; RV05 1,1 90; RV08 1,2 90; RV08 0,2 270; RV08 0,3 90; RV05 -1,3 0; \
                  RV08 -2,3 180; RV05 -2,2 90; RV08 -2,1 270; RV05 -1,1 0; ABBEY 0,1 0";
    let mut game = game(options, &spiral.split("; ").collect::<Vec<_>>());
    assert_eq!(&parse::<State>(&game.to_string()), game.state());
    play(&mut game, &["RV08 discard"]);
    assert_eq!(game.tiles_left(), 1);
}

#[test]
fn a_river_tile_from_a_bazaar_is_stored_in_hand_after_a_land_tile() {
    let mart = "mart: river E W; field NNW NNE ENE WNW; field ESE SSE SSW WSW; bazaar";
    let options = with_deck("mart RI10 B B").expansions([Expansion::River]).tiles([parse(mart)]);
    let auction = "mart 1,0 0 bazaar RI10 bazaar B auction B bid 0 no bid";
    let mut game = game(options, &[auction]);
    act(&mut game, "0,1 0; pass");
    assert_eq!(game.hand(), Some(parse("RI10")));
    assert_eq!(&parse::<State>(&game.to_string()), game.state());
}

#[test]
fn a_mark_does_nothing_where_its_part_is_switched_off() {
    let without = |part, mark: &str, turns: &[&str]| {
        let cap = parse(&format!("cap: city N {mark}; field ENE ESE SSE SSW WSW WNW"));
        let options = with(Expansion::Dragon).tiles([cap]);
        [options.clone().enable([part]), options.disable([part])]
            .map(|options| game(options, turns))
    };
    let wine = without(Part::Goods, "wine", &["cap 0,-1 180"]);
    assert_eq!(wine.map(|game| game.goods(Goods::Wine)[0]), [1, 0]);
    let princess = without(Part::Princess, "princess", &["G 0,-1 90 city:S", "cap 0,-2 180 ?"]);
    assert_eq!(princess.map(|game| offered(&game).contains("princess")), [true, false]);
    let tie =
        ["B 0,1 0", "U -1,0 90 road:E", "B 1,1 0", "B 2,1 0", "HS13 2,0 90 road:W", "U 1,0 90"];
    assert_eq!(final_scores(with(Expansion::Sheep).disable([Part::Hills]), &tie), [4, 4]);
}

#[test]
fn a_recalled_abbot_gets_no_bonus_from_the_fairy() {
    let options = official().expansions([Expansion::Abbot, Expansion::Dragon]);
    let turns = ["B 0,1 0 abbot monastery", "U 1,0 90", "U 2,0 90 fairy 0,1 monastery", "U 3,0 90"];
    let mut game = game(options, &turns);
    play(&mut game, &["U 4,0 90 recall"]);
    assert_eq!(game.scores(), [1 + 3, 0], "her point for the turn, and three tiles");
}
