//! The move counts and tiles of the reference data.

use std::collections::{BTreeMap, BTreeSet};

use carcassonne::{
    Action, Expansion, Mark, Phase, Rotation, Rules, State, Terrain, Tile, TileKind,
};
use serde_json::{Value, json};

use crate::support::*;

fn read(name: &str) -> Value {
    serde_json::from_slice(&std::fs::read(carcassonne_testkit::conformance(name)).unwrap()).unwrap()
}

/// Adds the number of sequences of one move, two moves and so on to `leaves`.
fn count_sequences(mut state: State, mut draws: &[TileKind], leaves: &mut [usize]) {
    while state.phase() == Phase::Draw {
        state.play(Action::Draw(*draws.split_off_first().unwrap())).unwrap();
    }
    let (moves, (count, deeper)) = (state.legal_moves(), leaves.split_first_mut().unwrap());
    *count += moves.len();
    if deeper.is_empty() {
        return;
    }
    for turn in moves {
        let mut next = state.clone();
        next.play_turn(turn).unwrap();
        count_sequences(next, draws, deeper);
    }
}

#[test]
fn the_numbers_of_move_sequences_agree() {
    let perft = read("perft.json");
    let cases = perft["cases"].as_array().unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let draws: Vec<TileKind> = serde_json::from_value(case["draws"].clone()).unwrap();
        let mut leaves = vec![0; case["leaves"].as_array().unwrap().len()];
        count_sequences(State::new(Rules::official(2).unwrap()), &draws, &mut leaves);
        assert_eq!(json!(leaves), case["leaves"], "{draws:?}");
    }
}

/// A segment as a set of words: its kind, its sides, its marks, and `by` each bordered side.
type Words = BTreeSet<String>;

fn our_segments(tile: &Tile) -> BTreeSet<Words> {
    let described = tile.segments(Rotation::R0).iter().map(|segment| {
        let marks = [
            ("shield", segment.has_shield()),
            ("inn", segment.has_inn()),
            ("cathedral", segment.has_cathedral()),
            ("princess", segment.has_princess()),
            ("2 shields", segment.shields() == 2),
            ("shrine", segment.is_shrine()),
            ("herd", segment.has_herd()),
            ("carcassonne", segment.borders_carcassonne()),
            ("cap", segment.can_be_castle()),
        ];
        let mut words = Words::from([segment.kind().name().replace("monastery", "cloister")]);
        words.extend(
            [texts(segment.sides()), texts(segment.half_sides()), texts(segment.goods())].concat(),
        );
        words.extend(marks.iter().filter(|(_, shown)| *shown).map(|(mark, _)| mark.to_string()));
        words.extend(segment.bordered_sides().map(|side| format!("by {side}")));
        words.extend(segment.shared_sides().map(|side| format!("also {side}")));
        words
    });
    let river = texts(tile.river(Rotation::R0));
    let river =
        (!river.is_empty()).then(|| river.into_iter().chain(["river".to_owned()]).collect());
    described.chain(river).collect()
}

fn their_segments(tile: &Value) -> BTreeSet<Words> {
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let word = |value: &Value| value.as_str().unwrap().to_owned();
    let describe = |segment: &Value| {
        let mut words = Words::new();
        for (key, value) in segment.as_object().unwrap() {
            match key.as_str() {
                "kind" | "goods" => words.extend([word(value)]),
                "sides" => words.extend(list(value).iter().map(word)),
                "cities" => {
                    let sides = |city: Value| {
                        list(&tile["segments"][city.as_u64().unwrap() as usize]["sides"])
                    };
                    words.extend(
                        list(value)
                            .into_iter()
                            .flat_map(sides)
                            .map(|side| format!("by {}", word(&side))),
                    );
                }
                "castle" => {}
                "shields" => words.extend([format!("{value} shields")]),
                "also" => words.extend([format!("also {}", word(value))]),
                mark => words.extend(value.as_bool().unwrap().then(|| mark.to_owned())),
            }
        }
        let is_cap = segment["kind"] == "city" && list(&segment["sides"]).len() == 1;
        let is_plain = segment["castle"] != false && segment.get("also").is_none();
        words.extend((is_cap && is_plain).then(|| "cap".to_owned()));
        words
    };
    list(&tile["segments"]).iter().map(describe).collect()
}

#[test]
fn our_tiles_and_their_counts_equal_the_reference_tiles() {
    use Expansion::{Abbot, Dragon, Inns, River, Traders};
    let sets = [
        ("tiles.json", vec![]),
        ("tiles-inns.json", vec![Inns]),
        ("tiles-traders.json", vec![Traders]),
        ("tiles-river.json", vec![River]),
        ("tiles-abbot.json", vec![Abbot]),
        ("tiles-mixed.json", vec![Inns, Traders, River]),
        ("tiles-dragon.json", vec![Dragon]),
    ];
    for (name, expansions) in sets {
        let file = read(name);
        let rules = official().expansions(expansions).build().unwrap();
        let mut counts: BTreeMap<TileKind, usize> = rules.deck().collect();
        *counts.entry(rules.start()).or_default() += 1;
        // The later expansions' files leave the base tiles out.
        counts.retain(|tile, _| name != "tiles-dragon.json" || tile.as_str().len() > 1);
        assert_eq!(file["tiles"].as_object().unwrap().len(), counts.len(), "{name}");
        for tile in rules.tiles().iter().filter(|tile| counts.contains_key(&tile.kind())) {
            let theirs = &file["tiles"][tile.kind().as_str()];
            let letter = |terrain| match terrain {
                Terrain::River => 'W',
                Terrain::City => 'C',
                Terrain::Road => 'R',
                Terrain::Field => 'F',
                _ => unimplemented!("{terrain}"),
            };
            let edges = String::from_iter(tile.edges(Rotation::R0).map(letter));
            assert_eq!(
                json!([counts[&tile.kind()], edges]),
                json!([theirs["count"], theirs["edges"]]),
                "{tile}"
            );
        }
    }
}

#[test]
fn every_reference_tile_has_our_segments_and_marks() {
    let mut seen = BTreeSet::new();
    for name in ["tiles-all.json", "tiles-abbot.json", "tiles-mixed.json"] {
        let file = read(name);
        for (kind, theirs) in file["tiles"].as_object().unwrap() {
            let tile = Tile::standard(parse(kind)).unwrap();
            if !seen.insert(tile.kind()) {
                continue;
            }
            let mut theirs = theirs.clone();
            if kind == "IC07" {
                theirs["segments"][0]["castle"] = json!(false);
            }
            assert_eq!(our_segments(tile), their_segments(&theirs), "{tile}");
            let count = theirs["segments"].as_array().unwrap().len();
            let river = tile.river(Rotation::R0).count().min(1);
            assert_eq!(tile.segments(Rotation::R0).len() + river, count, "{tile}");
            let marks =
                tile.marks().filter(|mark| ![Mark::Carcassonne, Mark::Abbey].contains(mark));
            let their_marks = theirs.get("marks").cloned().unwrap_or(json!([]));
            assert_eq!(json!(marks.collect::<Vec<_>>()), their_marks, "{tile}");
            if name == "tiles-all.json" && tile.kind() != TileKind::ABBEY {
                assert_eq!(json!(tile.copies()), theirs["count"], "{tile}");
            }
        }
    }
}
