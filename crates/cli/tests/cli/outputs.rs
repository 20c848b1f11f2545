//! No output destroys anything, and each is what its name promises.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

const GAME: &str = "E 0,-1 180 city:S\nU 1,0 90\n";

/// A folder with a game, a file of two games and a file of tiles.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        fs::write(folder.path("g.txt"), GAME).unwrap();
        fs::write(folder.path("t.txt"), "keep: city N E S W\n").unwrap();
        fs::create_dir(folder.path("sub")).unwrap();
        folder.succeeds(folder.command("convert g.txt g.txt -o two.jsonl"));
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, line: &str) -> Command {
        let mut command = crate::command(line.split(' '));
        command.current_dir(&self.0);
        command
    }

    fn contents(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        let paths = fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap().path());
        paths.map(|path| (path.clone(), fs::read(path).ok())).collect()
    }

    fn succeeds(&self, mut command: Command) -> String {
        let output = command.output().unwrap();
        assert!(output.status.success(), "{command:?}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    fn refuses(&self, mut command: Command, why: &str) {
        let (before, output) = (self.contents(), command.output().unwrap());
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && message.contains(why), "{command:?}: {message}");
        assert_eq!(self.contents(), before, "{command:?}");
    }
}

#[test]
fn no_output_replaces_an_input_by_any_spelling_or_link() {
    let folder = Folder::new();
    let mut spellings = vec!["", "./", "sub/../", "hard-"];
    for name in ["g.txt", "t.txt", "two.jsonl"] {
        fs::hard_link(folder.path(name), folder.path(&format!("hard-{name}"))).unwrap();
        #[cfg(unix)]
        std::os::unix::fs::symlink(name, folder.path(&format!("soft-{name}"))).unwrap();
    }
    spellings.extend(cfg!(unix).then_some("soft-"));
    for line in [
        "analyze g.txt --plot *g.txt",
        "analyze g.txt --picture *g.txt",
        "render *g.txt -o g.txt",
        "convert two.jsonl --game 2 -o *two.jsonl",
        "convert g.txt *two.jsonl --game 1 -o two.jsonl",
        "tiles --tiles t.txt -o *t.txt",
        "tiles --tiles t.txt --list -o *t.txt",
        "demo --tiles t.txt --save *t.txt",
        "demo --tiles *t.txt --picture t.txt",
        "arena random random --tiles t.txt --save *t.txt",
    ] {
        for spelling in &spellings {
            folder
                .refuses(folder.command(&line.replace('*', spelling)), "would overwrite an input");
        }
    }
}

#[test]
fn two_outputs_cannot_be_one_file_even_if_it_is_yet_to_be_made() {
    let folder = Folder::new();
    folder.refuses(folder.command("demo --save b.txt --picture sub/../b.txt"), "the same file");
    folder.refuses(folder.command("demo --save b.txt --picture no/b.txt"), "cannot write no/b.txt");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("b.txt", folder.path("link.txt")).unwrap();
        folder.refuses(folder.command("demo --save link.txt --picture b.txt"), "the same file");
    }
}

#[test]
fn files_behind_standard_input_and_output_count_too() {
    let folder = Folder::new();
    let mut command = folder.command("render - -o g.txt");
    command.stdin(File::open(folder.path("g.txt")).unwrap());
    folder.refuses(command, "an input (standard input)");
    for line in ["convert g.txt", "score g.txt", "demo --save g.txt"] {
        let mut command = folder.command(line);
        command.stdout(File::options().append(true).open(folder.path("g.txt")).unwrap());
        folder.refuses(command, "standard output");
    }
}

#[test]
fn a_whole_file_is_converted_in_place() {
    let folder = Folder::new();
    folder.succeeds(folder.command("convert g.txt --game 1 -o ./g.txt"));
    folder.succeeds(folder.command("convert two.jsonl g.txt -o two.jsonl"));
    assert!(folder.succeeds(folder.command("replay -q two.jsonl")).starts_with("3 games"));
}

#[test]
fn a_file_with_an_unread_line_is_not_converted_in_place() {
    let (folder, text) = (Folder::new(), format!("wether: fine\n{GAME}"));
    fs::write(folder.path("w.txt"), &text).unwrap();
    let output = folder.command("convert w.txt -o w.txt").output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("would lose what was not read"));
    assert_eq!(fs::read_to_string(folder.path("w.txt")).unwrap(), text);
    folder.succeeds(folder.command("convert w.txt -o other.txt"));
}

#[test]
fn a_file_gets_what_its_name_promises_or_nothing() {
    let folder = Folder::new();
    for line in [
        "convert g.txt -o out.csv",
        "convert g.txt -o out.xlsx",
        "demo --save out.svg",
        "demo --picture out.json",
        "arena random random --save out.csv",
        "analyze g.txt --plot out.json",
        "analyze g.txt --plot out.pdf",
        "tiles -o out.csv",
    ] {
        folder.refuses(folder.command(line), "out.");
    }
    folder.succeeds(folder.command("analyze g.txt --playouts 1 --plot out.png"));
    assert!(fs::read(folder.path("out.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn names_cannot_steer_a_terminal_through_json() {
    let folder = Folder::new();
    let mut record: carcassonne_record::Record = GAME.parse().unwrap();
    record = record.with_names(["A\u{202e}nn", "B\u{9b}o"]).with_meta("id", "\u{2066}");
    record.save(folder.path("g.json")).unwrap();
    for line in
        ["score g.json --json", "replay g.json --json", "replay g.json --trace", "convert g.json"]
    {
        assert!(folder.succeeds(folder.command(line)).is_ascii(), "{line}");
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_conversion_leaves_nothing_behind() {
    use std::io::Write;
    let folder = Folder::new();
    let (before, games) = (folder.contents(), fs::read(folder.path("two.jsonl")).unwrap());
    let mut command = folder.command("convert - -o two.jsonl");
    let mut child = command.stdin(std::process::Stdio::piped()).spawn().unwrap();
    // More than a pipe holds, so the command is at work once this is written.
    child.stdin.as_mut().unwrap().write_all(&games.repeat(1000)).unwrap();
    crate::signal(&child, "TERM");
    assert!(!child.wait().unwrap().success());
    assert_eq!(folder.contents(), before);
}
