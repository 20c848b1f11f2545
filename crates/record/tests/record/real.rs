//! Games that people played, and files that other programs wrote.

use std::collections::BTreeSet;
use std::fs;

use carcassonne::{Choice, Expansion, Part, Phase, ScoreKind, Spot};
use carcassonne_record::{Reader, Record, RecordErrorKind};
use carcassonne_testkit::real;
use serde_json::{Map, Value, json};

use crate::{assert_says, read};

#[test]
#[ignore = "needs the real games"]
fn every_raw_file_gives_its_expected_result_or_names_what_we_lack() {
    let raw = real("raw");
    let expected = fs::read_to_string(raw.join("expected.json")).unwrap();
    let expected: Map<String, Value> = serde_json::from_str(&expected).unwrap();
    let humans: Vec<_> = Reader::open(raw.join("../human.jsonl")).unwrap().flatten().collect();
    assert!(!expected.is_empty());
    for (name, expected) in expected {
        let mut expansions =
            expected["expansions"].as_array().unwrap().iter().flat_map(Value::as_str);
        let is_ours =
            |name: &str| name.parse::<Expansion>().is_ok() || name.parse::<Part>().is_ok();
        let lacking = expansions.find(|name| !is_ours(name) && !is_ours(&name.replace('-', "")));
        let game = match (Record::load(raw.join(&name)), lacking) {
            (Ok(record), None) => record.game,
            (Err(error), Some(lacking))
                if matches!(error.kind(), RecordErrorKind::Unsupported(_)) =>
            {
                assert_says(error.kind(), lacking);
                continue;
            }
            (other, _) => panic!("{name}: {other:?}"),
        };
        let trace: Value = serde_json::from_str(&Record::new(game.clone()).to_reference()).unwrap();
        for (key, ours) in [
            ("players", json!(game.rules().player_count())),
            ("turns", json!(game.turn_count())),
            ("finished", json!(game.is_over())),
            ("final", trace["final"].clone()),
            ("last_scores", trace["turns"].as_array().unwrap().last().unwrap()["scores"].clone()),
        ] {
            assert!(
                expected.get(key).is_none_or(|value| *value == ours),
                "{name}: {key} is {ours}"
            );
        }
        if let Some(id) = expected.get("same_game_as") {
            let human = humans.iter().find(|human| human.meta["id"] == *id).unwrap();
            assert_eq!(game.state(), human.game.state(), "{name}");
        }
    }
}

#[test]
#[ignore = "needs the real games"]
fn the_site_offered_the_same_spots_and_counted_the_same_points_by_kind() {
    let (mut offers, mut kinds) = (0, 0);
    for line in fs::read_to_string(real("human.jsonl")).unwrap().lines() {
        let (source, mut game): (Value, _) = (serde_json::from_str(line).unwrap(), read(line).game);
        for (kind, points) in source["final_by_kind"].as_object().into_iter().flatten() {
            let kind: ScoreKind = kind.parse().unwrap();
            assert_eq!(
                *points,
                json!(game.points().iter().map(|p| p.of(kind)).collect::<Vec<_>>())
            );
            kinds += 1;
        }
        if let Some(margin) = source["reported_margin"].as_u64() {
            assert_eq!(u64::from(game.scores()[0] - game.scores()[1]), margin);
        }
        game.seek(0);
        for turn in source["turns"].as_array().unwrap() {
            assert!(game.redo() && game.phase() == Phase::Claim);
            if let Some(offered) = turn["offered"].as_array() {
                let usual = |name: &Value| {
                    let (placed, spot): (_, Spot) =
                        (game.last_tile(), name.as_str()?.parse().ok()?);
                    Some(Choice::follower(placed.design.segment(placed.rotation, spot)?.spot()))
                };
                let theirs: BTreeSet<_> = offered.iter().map(|name| usual(name).unwrap()).collect();
                assert_eq!(theirs, game.legal_choices().into_iter().skip(1).collect());
                offers += 1;
            }
            game.redo();
        }
    }
    assert!(offers > 0 && kinds > 0);
}

#[test]
#[ignore = "needs the real games"]
fn the_wrongly_copied_game_is_stopped_at_the_first_turn_that_cannot_be_right() {
    let error = Reader::open(real("mismatches.jsonl")).unwrap().lenient().only().unwrap_err();
    assert_eq!(error.turn(), Some(20));
    assert_says(&error, "scores 15-18, but the moves give 19-14");
    assert_says(&error, "turn 56: no P is left");
}
