//! The presets and each option.

use std::collections::BTreeSet;

use carcassonne::{
    Basis, Expansion, FarmScoring, Figure, Game, Options, Part, PlayError, Player, Preset, Rules,
    RulesError, State, TileKind,
};

use crate::support::*;

fn followers(options: Options) -> usize {
    let rules = options.build().unwrap();
    assert_eq!(
        usize::from(State::new(rules.clone()).supply()[0]),
        rules.figure_count(Figure::Follower)
    );
    rules.figure_count(Figure::Follower)
}

fn starters(options: Options) -> BTreeSet<usize> {
    let rules = options.build().unwrap();
    (0..40).map(|seed| Game::new(rules.clone(), seed).to_act().unwrap().index()).collect()
}

#[test]
fn the_default_is_basic_for_two() {
    assert_eq!(Rules::default(), Rules::basic(2).unwrap());
    assert_ne!(Rules::default(), Rules::official(2).unwrap());
}

#[test]
fn basic_starts_with_u_and_official_with_d() {
    let start = |preset| State::new(Options::new(preset, 2).build().unwrap()).last_tile().tile();
    assert_eq!([Preset::Basic, Preset::Official].map(start), [TileKind::U, TileKind::D]);
}

#[test]
fn basic_gives_eight_followers_to_more_than_two_players_and_official_always_seven() {
    let by_players =
        |preset| [1, 2, 3, 4, 5].map(|players| followers(Options::new(preset, players)));
    assert_eq!([Preset::Basic, Preset::Official].map(by_players), [[7, 7, 8, 8, 8], [7; 5]]);
}

#[test]
fn the_seed_picks_who_starts_in_basic_and_player_0_starts_otherwise() {
    assert_eq!(starters(Options::new(Preset::Basic, 4)), [0, 1, 2, 3].into());
    assert_eq!(starters(Options::new(Preset::Official, 4)), [0].into());
    assert_eq!(Game::manual(Rules::basic(4).unwrap()).to_act(), Some(P0));
}

#[test]
fn first_player_overrides_either_preset_and_play_goes_on_clockwise() {
    for &preset in Preset::ALL {
        assert_eq!(starters(Options::new(preset, 3).first_player(P1)), [1].into());
    }
    assert_eq!(game(official().first_player(P1), &["U 1,0 90"]).to_act(), Some(P0));
}

#[test]
fn followers_sets_the_supply_and_the_score_marker_takes_one_out() {
    assert_eq!([0, 3, 99].map(|count| followers(official().followers(count))), [0, 3, 99]);
    assert_eq!(followers(Options::new(Preset::Basic, 3).score_marker(true)), 7);
    assert_eq!(followers(official().followers(3).score_marker(true)), 2);
}

#[test]
fn another_start_tile_comes_out_of_the_deck() {
    let state = State::new(official().start(TileKind::C).build().unwrap());
    assert_eq!((state.last_tile().tile(), state.tiles_left()), (TileKind::C, 71));
    assert_eq!([TileKind::C, TileKind::D].map(|tile| state.odds(tile)), [0.0, 4.0 / 71.0]);
}

#[test]
fn without_farmers_no_field_is_offered_or_accepted() {
    let game = game(official().farmers(false), &[]);
    assert_eq!(refusal(&game, "B 0,1 0 field:NNW"), PlayError::NoFarmers);
    let drawn = crate::support::game(official().farmers(false), &["B"]);
    assert_eq!(texts(drawn.legal_moves()), ["0,1 0", "0,1 0 monastery"]);
}

#[test]
fn tiny_city_scores_2_for_two_tiles_and_leaves_larger_cities_alone() {
    assert_eq!(game(official().tiny_city(true), &["E 0,-1 180 city:S"]).scores(), [2, 0]);
    assert_eq!(
        game(official().tiny_city(true), &["G 0,-1 90 city:S", "E 0,-2 180"]).scores(),
        [6, 0]
    );
}

/// Two farmers of player 0 on one field and one of player 1 on another, beside one city.
const TWO_FIELDS: [&str; 4] =
    ["U 1,0 90 field:NNW", "E 0,-1 180 field:NNW", "B 0,1 0 field:NNW", "A -1,0 270"];

fn farm_scores(scoring: FarmScoring) -> [Vec<u32>; 2] {
    let joined = [&TWO_FIELDS[..], &["B 1,-1 0"]].concat();
    [&TWO_FIELDS[..], &joined].map(|turns| final_scores(official().farm_scoring(scoring), turns))
}

#[test]
fn by_default_each_field_pays_its_majority() {
    assert_eq!(farm_scores(official().farm_scoring), [[3, 3], [3, 0]]);
}

#[test]
fn each_farmer_pays_every_farmer() {
    assert_eq!(farm_scores(FarmScoring::EachFarmer), [[6, 3], [6, 3]]);
}

#[test]
fn first_edition_pays_4_once_to_the_most_farmers_on_all_fields_of_a_city() {
    assert_eq!(farm_scores(FarmScoring::FirstEdition), [[4, 0], [4, 0]]);
    let tied = final_scores(official().farm_scoring(FarmScoring::FirstEdition), &TWO_FIELDS[..2]);
    assert_eq!(tied, [4, 4]);
}

#[test]
fn a_custom_deck_holds_just_its_tiles_and_repeats_add_up() {
    let deck = [(TileKind::V, 20), (parse("IC01"), 1), (TileKind::V, 2), (TileKind::A, 0)];
    let rules = official().deck(deck).build().unwrap();
    assert_eq!(rules.deck().collect::<Vec<_>>(), [(parse("IC01"), 1), (TileKind::V, 22)]);
    assert_eq!(rules.start(), TileKind::D);
}

#[test]
fn a_game_with_an_empty_deck_is_over_at_once() {
    let game = Game::new(with_deck("").build().unwrap(), 1);
    assert_eq!((game.is_over(), game.winners().len()), (true, 2));
}

#[test]
fn rules_are_equal_if_they_play_the_same() {
    let spelled_out = Options::new(Preset::Basic, 2).start(TileKind::D).first_player(P0);
    assert_eq!(spelled_out.build(), Rules::official(2));
    let by_parts = official().enable(Expansion::Traders.parts().to_vec());
    assert_eq!(by_parts.build(), official().expansions([Expansion::Traders]).build());
}

#[test]
fn impossible_options_are_refused_by_name() {
    let seat = Player::new(2);
    let cases = [
        (Options::new(Preset::Basic, 0), RulesError::Players { players: 0 }, "not 0"),
        (
            Options::new(Preset::Official, 6),
            RulesError::Players { players: 6 },
            "Inns & Cathedrals",
        ),
        (
            Options::new(Preset::Basic, 7).expansions([Expansion::Inns]),
            RulesError::Players { players: 7 },
            "not 7",
        ),
        (
            official().first_player(seat),
            RulesError::FirstPlayer { player: seat, players: 2 },
            "0 to 1",
        ),
        (official().followers(100), RulesError::Followers { followers: 100 }, "at most 99"),
        (official().followers(0).score_marker(true), RulesError::NoScoreMarker, "score_marker"),
        (
            official().enable([Part::Big]).disable([Part::Big]),
            RulesError::EnabledAndDisabled { part: Part::Big },
            "big is both",
        ),
        (official().enable([Part::Pig]).farmers(false), RulesError::PigWithoutFarmers, "pig"),
        (
            official().farmers(false).farm_scoring(FarmScoring::EachFarmer),
            RulesError::ScoringWithoutFarmers { scoring: FarmScoring::EachFarmer },
            "each-farmer",
        ),
        (with_deck("U Z"), RulesError::UnknownTile { tile: parse("Z") }, "called Z"),
        (official().start(parse("Z")), RulesError::UnknownTile { tile: parse("Z") }, "called Z"),
        (with_deck("RI06"), RulesError::RiverWithoutSpring { start: TileKind::D }, "RI01"),
        (
            with_deck("RI10 RI10").start(parse("RI01")),
            RulesError::SeveralLakes { lakes: 2 },
            "one lake",
        ),
    ];
    for (options, error, words) in cases {
        assert!(error.to_string().contains(words), "{error}");
        assert_eq!(options.build(), Err(error));
    }
}

#[test]
fn an_expansion_that_we_lack_is_refused_by_name() {
    let message = "catapult".parse::<Expansion>().unwrap_err().to_string();
    assert!(message.contains("\"catapult\"") && message.ends_with("circus, count or bridges"));
}

fn parts(options: Options) -> Vec<Part> {
    let rules = options.build().unwrap();
    Part::ALL.iter().copied().filter(|&part| rules.has(part)).collect()
}

#[test]
fn naming_an_expansion_or_a_part_twice_is_naming_it_once() {
    let traders = || official().expansions([Expansion::Traders]);
    assert_eq!(parts(traders()), Expansion::Traders.parts());
    assert_eq!(parts(official().expansions([Expansion::Traders; 2])), parts(traders()));
    assert_eq!(parts(traders().enable([Part::Pig])), parts(traders()));
    assert_eq!(parts(official().enable([Part::Pig; 2])), [Part::Pig]);
}

#[test]
fn a_mark_is_in_play_only_if_a_tile_shows_it() {
    let showing = |tile: &str| parts(official().tiles([parse(&format!("own: {tile}"))]));
    assert_eq!(parts(official()), []);
    assert_eq!(showing("city N E S W cathedral"), [Part::Cathedrals]);
    assert_eq!(showing("city N E S W wine"), [Part::Goods]);
    assert_eq!(showing("city N E W; road S inn; field SSE; field SSW"), [Part::Inns]);
}

#[test]
fn the_rules_tell_their_points_and_their_options() {
    let rules = official().expansions([Expansion::Inns]).build().unwrap();
    let points = |basis| [true, false].map(|complete| rules.points(basis, complete));
    assert_eq!([Basis::city(3, 1, false), Basis::city(3, 1, true)].map(points), [[8, 4], [12, 0]]);
    assert_eq!([Basis::road(4, false), Basis::road(4, true)].map(points), [[4, 4], [8, 0]]);
    assert_eq!([Basis::monastery(5), Basis::field(3, true)].map(points), [[5, 5], [12, 12]]);
    assert!(format!("{rules:?}").contains("expansions: [Inns]"));
}

#[test]
fn rules_differ_if_their_tiles_copies_or_start_tiles_do() {
    let own = |tile| official().tiles([parse(tile)]).deck([(parse("own"), 1)]);
    let all = [
        with_deck("U V"),
        with_deck("U V V"),
        with_deck("U W"),
        with_deck("U V").start(TileKind::U),
    ];
    let all = all.into_iter().chain([own("own: city N E S W"), own("own: city N E S W shield")]);
    let all: Vec<Rules> = all.map(|options| options.build().unwrap()).collect();
    for (index, rules) in all.iter().enumerate() {
        assert!(!all[..index].contains(rules), "{rules:?}");
    }
}

#[test]
fn a_score_sheet_has_only_the_columns_that_can_score() {
    let columns = |options: Options| texts(options.build().unwrap().score_kinds());
    assert_eq!(columns(official().farmers(false)), ["city", "road", "monastery"]);
    assert_eq!(columns(with(Expansion::Tower))[3..], ["field", "received", "paid"]);
}
