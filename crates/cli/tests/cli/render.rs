//! `render`, `tiles` and `demo`.

use std::fs;

use tempfile::TempDir;

use crate::{fails, json, succeeds};

const QUICK: [&str; 9] =
    ["demo", "--rules", "official", "--bot", "greedy", "--seed", "3", "--deck", "U=3,V=3,E=3,B"];

/// A folder with a short game in it.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        succeeds([&QUICK[..], &["--save", &folder.path("game.json")]].concat());
        folder
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    fn render(&self, flags: &[&str]) -> Vec<String> {
        let flags = flags.iter().map(|&flag| flag.to_owned());
        ["render".to_owned(), self.path("game.json")].into_iter().chain(flags).collect()
    }
}

#[test]
fn the_demo_plays_the_same_whole_game_for_a_seed_and_has_no_colour_in_a_pipe() {
    let args = ["demo", "--seed", "1", "--bot", "greedy", "--bot", "random"];
    let shown = succeeds(args);
    assert_eq!(shown, succeeds(args));
    assert!(["▒", "Seed 1.", "Red (greedy)", "Blue (random)"].iter().all(|s| shown.contains(s)));
    assert!(!shown.contains('\x1b'));
}

#[test]
fn the_demo_reports_the_sheet_of_the_game_that_it_saves() {
    let mut report = json([&QUICK[..], &["--json"]].concat());
    assert_eq!(report.as_object_mut().unwrap().remove("seed").unwrap(), 3);
    let folder = Folder::new();
    let record = carcassonne_record::Record::load(folder.path("game.json")).unwrap();
    assert!(record.game.is_over());
    assert_eq!(report, serde_json::to_value(record.score_sheet()).unwrap());
}

#[test]
fn the_demo_needs_one_bot_or_one_for_each_seat() {
    let message = fails(1, ["demo", "--players", "3", "--bot", "random", "--bot", "random"]);
    assert!(message.contains("3 players need 1 or 3 bots, not 2"), "{message}");
}

#[test]
fn the_extension_chooses_the_format() {
    let folder = Folder::new();
    let starts: [(_, &[u8]); 4] =
        [("a.svg", b"<svg"), ("a.PNG", b"\x89PNG"), ("a.html", b"<!doctype"), ("a.txt", b"    ")];
    for (name, start) in starts {
        succeeds(folder.render(&["-o", &folder.path(name)]));
        let written = fs::read(folder.path(name)).unwrap();
        assert!(written[..start.len()].eq_ignore_ascii_case(start), "{name}");
    }
    assert_eq!(succeeds(folder.render(&[])), fs::read_to_string(folder.path("a.svg")).unwrap());
    assert!(fails(1, folder.render(&["-o", &folder.path("a.jpg")])).contains("must end in .svg"));
}

#[test]
fn any_turn_can_be_drawn_with_its_legal_cells() {
    let folder = Folder::new();
    let text = succeeds(folder.render(&["--turn", "5", "--legal-cells", "--format", "text"]));
    assert!(text.contains("Turn 5, 5 tiles left") && text.contains('?'), "{text}");
    assert!(fails(2, folder.render(&["--turn", "0"])).contains("a whole number from 1 up"));
    let message = fails(1, folder.render(&["--turn", "12"]));
    assert!(message.contains("--turn can be at most 10, not 12"), "{message}");
}

#[test]
fn a_highlight_must_name_a_segment_on_the_table() {
    let folder = Folder::new();
    let lit = succeeds(folder.render(&["--highlight", "0,0 road:E"]));
    assert_eq!(lit, succeeds(folder.render(&["--highlight", "0,0:road:w"])));
    assert_ne!(lit, succeeds(folder.render(&[])));
    assert!(
        fails(1, folder.render(&["--highlight", "-40,0 road:E"])).contains("no tile at (-40, 0)")
    );
    assert!(
        fails(1, folder.render(&["--highlight", "0,0 city:S"])).contains("only city:N, road:E")
    );
    assert!(fails(2, folder.render(&["--highlight", "city:N"])).contains("a cell and a spot"));
}

#[test]
fn a_picture_never_replaces_its_game() {
    let folder = Folder::new();
    let game = folder.path("game.json");
    let before = fs::read(&game).unwrap();
    assert!(fails(1, folder.render(&["-o", &game, "--format", "svg"])).contains("overwrite"));
    assert_eq!(fs::read(&game).unwrap(), before);
}

#[test]
fn the_tiles_follow_the_rules_flags() {
    let base = succeeds(["tiles"]);
    assert!(base.contains("D ×4") && base.contains("72 tiles") && !base.contains("IC01"));
    assert!(succeeds(["tiles", "--expansions", "inns", "--format", "svg"]).contains(">IC01 ×2<"));
    let dragon = succeeds(["tiles", "--expansions", "dragon"]);
    assert!(
        dragon.contains("102 tiles") && dragon.contains("volcano") && !base.contains("volcano")
    );
    assert_eq!(json(["tiles", "--json"])[21]["copies"], 9);
    assert!(succeeds(["tiles", "--list"]).contains("\nC: city N E S W shield\n"));
}

#[test]
fn tiles_of_ones_own_are_on_the_sheet() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("own.tiles");
    fs::write(&file, "keep x2: city N E S W cathedral\n").unwrap();
    assert!(succeeds(["tiles", "--tiles", file.to_str().unwrap()]).contains("keep ×2"));
}

#[test]
fn a_river_tile_is_shown_without_the_rest_of_a_river() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("ford.tiles");
    fs::write(&file, "ford: river E W; field NNW NNE ENE ESE SSE SSW WSW WNW\n").unwrap();
    let sheet = succeeds(["tiles", "--tiles", file.to_str().unwrap()]);
    assert!(sheet.contains("≈≈≈:≈") && sheet.contains(": ford"), "{sheet}");
}
