//! What is written: where it goes, under which name, and how users' text stands in it.

use std::fs;
use std::io::Write;

use carcassonne_record::{Align, AtomicFile, Record, TextTable, write_atomic};

use crate::{assert_says, whole_game};

#[cfg(unix)]
#[test]
fn a_file_has_no_name_until_it_is_committed() {
    let folder = tempfile::tempdir().unwrap();
    let mut file = AtomicFile::create(folder.path().join("game.json")).unwrap();
    file.write_all(&vec![b'x'; 1 << 20]).unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    file.commit().unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

    fs::write(folder.path().join("plain"), "").unwrap();
    let permissions = |name| fs::metadata(folder.path().join(name)).unwrap().permissions();
    assert_eq!(permissions("game.json"), permissions("plain"));
}

#[cfg(unix)]
#[test]
fn a_link_to_a_file_that_is_yet_to_be_made_stays_a_link() {
    use std::os::unix::fs::symlink;
    let folder = tempfile::tempdir().unwrap();
    let [link, circle] = ["link.json", "circle"].map(|name| folder.path().join(name));
    symlink("game.json", &link).unwrap();
    write_atomic(&link, "new").unwrap();
    assert!(link.is_symlink() && folder.path().join("game.json").is_file());
    symlink("circle", &circle).unwrap();
    assert_says(write_atomic(&circle, "new").unwrap_err(), "in a circle");
    assert_says(write_atomic(folder.path().join("absent/"), "new").unwrap_err(), "directory");
}

#[test]
fn a_name_that_promises_another_kind_of_file_is_refused() {
    let (folder, record) = (tempfile::tempdir().unwrap(), Record::new(whole_game(1)));
    for name in ["game.csv", "game.CSV.gz", "game.xlsx", "game.svg", "game.jcz", "game.json.zip"] {
        assert_says(record.save(folder.path().join(name)).unwrap_err(), "games are written as");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    for name in ["game", "game.bak", "csv"] {
        record.save(folder.path().join(name)).unwrap();
        assert!(fs::read_to_string(folder.path().join(name)).unwrap().starts_with('{'));
    }
}

#[test]
fn json_escapes_what_would_steer_a_terminal_and_reads_back_the_same() {
    let name = "a\x1b\x7f\u{85}\u{9b}\u{61c}\u{200f}\u{2028}\u{202e}\u{2066}b";
    let record = Record::new(whole_game(1)).with_names([name, "Bo"]).with_meta("id", name);
    for json in [record.to_json(), record.to_reference()] {
        assert!(json.chars().all(|c| (' '..='~').contains(&c)), "{json}");
    }
    assert_eq!(record.to_json().parse::<Record>().unwrap(), record);
}

#[test]
fn columns_line_up_by_displayed_width() {
    let mut table = TextTable::new([Align::Left, Align::Right]);
    table.row(["小明", "1", "x"]).across("between").row(["e\u{301}", "22"]).row(["\n", ""]);
    assert_eq!(table.to_string(), "小明   1  x\nbetween\ne\u{301}     22\n\\n\n");
}
