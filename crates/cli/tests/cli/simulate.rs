//! `simulate`, and the flags that choose the rules.

use crate::{fails, json};

fn simulate(flags: &str) -> serde_json::Value {
    json(format!("simulate --json {flags}").split(' '))
}

#[test]
fn the_dragons_options_the_tie_and_the_points_are_flags() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.json");
    let flags = "demo --bot random --seed 1 --expansions dragon --forced-princess \
        --dragon-after-scoring --no-dragon-tiles-wait --fairy-on-tile --no-fairy-at-end \
        --tie later --points city=3,Unfinished-Road=0 --save";
    crate::succeeds(flags.split(' ').chain(file.to_str()));
    let game = carcassonne_record::Record::load(file).unwrap().game;
    let expected = carcassonne::Options::default()
        .expansions([carcassonne::Expansion::Dragon])
        .forced_princess(true)
        .dragon_after_scoring(true)
        .dragon_tiles_wait(false)
        .fairy_on_tile(true)
        .fairy_at_end(false)
        .tie(carcassonne::Tie::LaterPlayer)
        .points(carcassonne::PointsTable::default().city(3).unfinished_road(0));
    assert!(game.is_over() && *game.rules().options() == expected);
    assert!(fails(2, ["simulate", "--points", "town=3"]).contains("city=2, shield=2"));
    assert!(fails(1, ["simulate", "--points", "farm=101"]).contains("100"));
}

#[test]
fn the_help_names_every_expansion_part_and_rule() {
    use carcassonne::{Expansion, FarmScoring, Part, Preset, Tie};
    let help = crate::succeeds(["simulate", "--help"]);
    let words: Vec<&str> = help.split([' ', ',', '\n']).collect();
    let names = (Expansion::ALL.iter().map(|it| it.name()))
        .chain(Part::ALL.iter().map(|it| it.name()))
        .chain(Preset::ALL.iter().map(|it| it.name()))
        .chain(FarmScoring::ALL.iter().map(|it| it.name()))
        .chain(Tie::ALL.iter().map(|it| it.name()));
    assert_eq!(names.filter(|name| !words.contains(name)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn random_games_average_about_19_4_points_a_player() {
    let report = simulate("--games 20000 --seed 1 --rules official --players 2 --threads 1");
    assert_eq!(report["games"], 20000);
    assert!(report["games_per_second"].as_f64().unwrap() > 0.0);
    assert!((report["mean_score"].as_f64().unwrap() - 19.4).abs() < 0.2, "{report}");
}

#[test]
fn results_depend_on_the_seed_but_not_on_the_threads() {
    let scores = |flags: &str| simulate(&format!("--games 3000 {flags}"))["mean_scores"].clone();
    assert_eq!(scores("--seed 5 --threads 1"), scores("--seed 5 --threads 3"));
    assert_ne!(scores("--seed 5"), scores("--seed 6"));
}

#[test]
fn the_rules_flags_reach_the_games() {
    assert_eq!(simulate("--games 50 --followers 0")["mean_score"], 0.0);
    let six = simulate("--games 50 --players 6 --expansions inns,traders,river,abbot");
    assert_eq!(six["mean_scores"].as_array().unwrap().len(), 6);
}

#[test]
fn an_impossible_set_up_is_refused_by_name() {
    assert!(
        fails(2, ["simulate", "--expansions", "castles-in-the-air"])
            .contains("\"castles-in-the-air\" is not an expansion")
    );
    assert!(fails(1, ["simulate", "--players", "6"]).contains("6 with Inns & Cathedrals"));
    assert!(fails(1, ["simulate", "--enable", "pig", "--no-farmers"]).contains("needs farmers"));
    assert!(fails(1, ["simulate", "--deck", "U=500"]).contains("at most 500 tiles"));
}

#[test]
fn every_expansion_and_option_has_its_flag() {
    let flags = "--expansions all --edition second --no-river-room --lake-draws-again \
        --wagon-connected --no-last-abbeys --abbot-enters --all-quarters-open --bridge-beside \
        --no-bazaar-bidding";
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    let demo =
        ["demo", "--bot", "random", "--seed", "1", "--json", "--save", path.to_str().unwrap()];
    let sheet = crate::json(demo.into_iter().chain(flags.split_whitespace()));
    let saved: serde_json::Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    assert_eq!((&saved["ending"], &saved["scores"]), (&"finished".into(), &sheet["scores"]));
    assert_eq!(saved["rules"]["expansions"].as_array().unwrap().len(), 14);
    for flag in flags.split(" --").skip(2) {
        let name = flag.trim().trim_start_matches("no-").replace('-', "_");
        assert_eq!(saved["rules"][&name], !flag.starts_with("no-"), "{name}");
    }
}
