//! A position as one line of text.

use carcassonne::{Game, LineError, Rules, State, Tile};
use proptest::prelude::*;

use crate::random::{any_rules, cases, either_deal, shortened, walk};
use crate::support::*;

fn is_safe_in_a_url(line: &str) -> bool {
    line.chars().all(|c| c.is_ascii_alphanumeric() || "-._~".contains(c)) && !line.ends_with('.')
}

#[test]
fn lines_of_version_1_mean_the_same_in_every_release() {
    let turns = [
        "PD17 -1,0 0",
        "U 1,0 90 big road:E",
        "Eg 0,-1 180 city:S",
        "B 0,1 0 fairy 1,0 road:E",
        "PD16 2,0 0 dragon E",
    ];
    let options = official().expansions(["dragon", "abbot"].map(parse)).enable([parse("big")]);
    let game = game(options.tie(parse("later")).tiny_city(true), &turns);
    let line = "cc1.official_2_dragon_abbot_with~big_tie~later-player_tiny-city\
                .-1_-1_1~Eg~2_pd170D0U1pd160_1B0.f3r1b.s2_0.d2.y3r.p0.w4_1_2";
    assert_eq!((game.to_string().as_str(), &parse::<State>(line)), (line, game.state()));
}

#[test]
fn a_full_base_game_takes_under_400_characters() {
    for seed in 0..40 {
        let game =
            walk(Game::new(Rules::official(2 + seed as usize % 2).unwrap(), seed), seed, |_| {});
        assert!(game.to_string().len() < 400, "{}", game.state());
    }
}

#[test]
fn tiles_of_ones_own_keep_their_names() {
    let own =
        Tile::parse_list("a_b-1 x2: city N E S W shield\nab12: city N E S W\nz: city N E S W wine")
            .unwrap();
    let game = game(official().tiles(own), &["a_b-1 0,-1 0", "ab12 0,-2 0", "z"]);
    let loaded: State = parse(&game.to_string());
    assert_eq!(
        (&loaded, loaded.tile_at((0, -1)).unwrap().tile().as_str()),
        (game.state(), "a_b-1")
    );
}

#[test]
fn a_line_that_is_no_position_is_refused_with_the_place() {
    let cases = [
        ("", "character 1 of the position"),
        ("cc2.official_2.0_0_D0", "version 2 comes from a newer release"),
        ("cc1.official_9.0_0_D0", "not 9"),
        ("cc1.official_2_catapult.0_0_D0", "character 16 of the position"),
        ("cc1.official_2.0_0_D4", "its quarter turns"),
        ("cc1.official_2.0_0_D0U", "character 23"),
        ("cc1.official_2.0_0_D0B0", "tile 2: at (1, 0)"),
        ("cc1.official_2.0_0_D0.f1c0", "the number of a tile"),
        ("cc1.official_2.0_0_D0.t1.t0", "a field that has not come yet"),
        ("cc1.official_2.0_0_D0.xC2", "a discarded C was not in the deck"),
        ("cc1.official_2.0_0_D0.hBé", "character 25"),
    ];
    for (line, words) in cases {
        let message = line.parse::<State>().unwrap_err().to_string();
        assert!(message.contains(words), "{line}: {message}");
    }
    assert!(matches!("c".repeat(1 << 20).parse::<State>(), Err(LineError::TooLong { .. })));
    assert!("\u{feff} cc1.official_2.0_0_D0\r\n".parse::<State>().is_ok());
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn every_position_reads_back_from_its_line(rules in any_rules(), seed: u64) {
        let rules = shortened(&rules, if seed % 3 == 0 { 90 } else { 30 }, seed);
        walk(either_deal(rules, seed), seed, |game| {
            let mut states = [(); 3].map(|()| game.state().clone());
            states[1].end_early().ok();
            states[2].concede(P0).ok();
            for state in &states[..if game.turn_count() % 9 == 0 { 3 } else { 1 }] {
                let line = state.to_string();
                let loaded: State = line.parse().unwrap_or_else(|error| panic!("{error}: {line}"));
                assert_eq!((&loaded, loaded.rules(), loaded.to_string()), (state, state.rules(), line.clone()));
                assert!(is_safe_in_a_url(&line), "{line}");
            }
        });
    }
}
