use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use carcassonne_arena::{Arena, ArenaError};
use carcassonne_bots::{BotError, BotSpec};
use carcassonne_record::Reader;
use tempfile::TempDir;

use crate::{against_random, duel, games, script, short};

fn new_file() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("match.jsonl");
    (folder, path)
}

/// Resumes a duel, checks it against one played in one go, and returns how many games were played.
fn resume(path: &Path, total: u64) -> usize {
    let mut played = 0;
    let resumed = duel(total).save(path).run_with(0..total, |progress| {
        played += usize::from(progress.latest.is_some());
        ControlFlow::Continue(())
    });
    assert_eq!(games(&resumed.unwrap()), games(&duel(total).run().unwrap()));
    played
}

fn saved_games(path: &Path) -> usize {
    Reader::open(path).unwrap().map(Result::unwrap).count()
}

#[test]
fn saved_games_are_records_with_the_bots_names_and_forfeits_as_concessions() {
    let (_folder, path) = new_file();
    let bot = script(|state| match state.turn_count() {
        4 => Err(BotError::Failed("no".into())),
        _ => Ok(state.legal_moves()[0]),
    });
    let arena = against_random(bot, 2).threads(1).save(&path);
    let results = arena.run().unwrap();
    let records: Vec<_> = Reader::open(&path).unwrap().map(Result::unwrap).collect();
    assert_eq!(records.iter().map(|record| &record.game).collect::<Vec<_>>(), games(&results));
    assert_eq!(records[1].names, ["random", "script"]);
    assert_eq!(results.report().forfeits.len(), 1);
    assert_eq!(arena.run().unwrap().report().forfeits, results.report().forfeits);
}

#[test]
fn a_cancelled_run_resumes_and_can_be_made_longer_or_shorter() {
    let (_folder, path) = new_file();
    let cut = duel(8).save(&path).run_with(0..8, |progress| match progress.done {
        3 => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    });
    assert_eq!((cut.unwrap().len(), saved_games(&path)), (3, 3));
    assert_eq!([8, 8, 11, 4].map(|total| resume(&path, total)), [5, 0, 3, 0]);
    assert_eq!(saved_games(&path), 11);
}

#[test]
fn a_run_that_was_killed_while_writing_loses_only_that_game() {
    let (_folder, path) = new_file();
    duel(2).save(&path).run().unwrap();
    let bytes = fs::read(&path).unwrap();
    let first = bytes.iter().position(|&byte| byte == b'\n').unwrap();
    let cuts = [(0, 2), (5, 2), (first - 1, 2), (first, 1), (first + 1, 1), (first + 90, 1)];
    for (length, missing) in cuts {
        fs::write(&path, &bytes[..length]).unwrap();
        assert_eq!((resume(&path, 2), saved_games(&path)), (missing, 2), "cut at {length}");
    }
}

#[test]
fn a_file_that_went_through_an_editor_or_was_joined_to_itself_still_resumes() {
    let (_folder, path) = new_file();
    duel(2).save(&path).run().unwrap();
    let text = fs::read_to_string(&path).unwrap().replace('\n', "\r\n\r\n");
    fs::write(&path, format!("\u{feff}{text}{text}")).unwrap();
    assert_eq!(resume(&path, 3), 1);
}

#[test]
fn games_that_have_lost_their_line_ends_are_not_mistaken_for_one_cut_short() {
    let (_folder, path) = new_file();
    duel(2).save(&path).run().unwrap();
    let saved = fs::read_to_string(&path).unwrap();
    for text in [saved.replace('\n', "\r"), saved.replace('\n', "")] {
        fs::write(&path, &text).unwrap();
        assert!(matches!(duel(2).save(&path).run(), Err(ArenaError::ForeignFile { line: 1, .. })));
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_file_of_other_settings_is_refused_and_left_alone() {
    let (_folder, path) = new_file();
    duel(2).save(&path).run().unwrap();
    let before = fs::read(&path).unwrap();
    let others = [
        (duel(2).seed(1), "its seed is 0, not 1"),
        (Arena::new(short(2), [BotSpec::RANDOM, BotSpec::GREEDY]).unwrap(), "its bots are"),
        (Arena::new(short(3), [BotSpec::GREEDY, BotSpec::RANDOM]).unwrap(), "its rules are"),
    ];
    for (arena, reason) in others {
        let error = arena.save(&path).run().unwrap_err().to_string();
        assert!(error.contains("line 1") && error.contains(reason), "{error}");
        assert_eq!(fs::read(&path).unwrap(), before);
    }
}

#[test]
fn a_file_that_no_arena_wrote_is_refused_and_left_alone() {
    let (_folder, path) = new_file();
    let record = carcassonne_record::Record::new(carcassonne::Game::new(short(2), 1)).to_json();
    let newer = r#"{"meta":{"arena":{"version":2}}}"#;
    for text in ["my notes", "my notes\n", "{\"a\":", "{\0\"\0", &record, newer] {
        fs::write(&path, text).unwrap();
        let error = duel(2).save(&path).run().unwrap_err();
        assert!(matches!(error, ArenaError::ForeignFile { line: 1, .. }), "{error}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn two_runs_cannot_save_in_one_file_at_once() {
    let (_folder, path) = new_file();
    let _first = duel(2).save(&path).tally().unwrap();
    let error = duel(2).save(&path).run().unwrap_err();
    assert!(error.to_string().ends_with("another run is saving here"), "{error}");
}

#[test]
fn a_tally_saves_games_from_elsewhere_once_each() {
    let (_folder, path) = new_file();
    let mut tally = duel(5).save(&path).tally().unwrap();
    for range in [3..7, 0..1, 3..4] {
        tally.record(duel(5).run_range(range).unwrap()).unwrap();
    }
    let bare = duel(5).keep_games(false).run_range(1..2).unwrap();
    assert!(matches!(tally.record(bare), Err(ArenaError::GameNotKept { number: 1 })));
    assert_eq!((tally.pending(), saved_games(&path)), (vec![1, 2], 3));
    drop(tally);
    assert_eq!(resume(&path, 5), 2);
}
