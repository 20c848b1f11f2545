//! Encodings, limits, damaged files and atomic writing.

use std::fs;
use std::io::{Read, Write, repeat};

use carcassonne_record::{
    AtomicFile, MAX_BYTES, Reader, Record, RecordError, RecordErrorKind, write_atomic,
};
use flate2::{Compression, write::GzEncoder};

use crate::{assert_says, refusal, whole_game};

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

fn first_error(source: impl Read + Send) -> RecordError {
    Reader::new(source).find_map(Result::err).unwrap()
}

/// Hands out one byte at a time, as a slow pipe may.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let room = buffer.len().min(1);
        self.0.read(&mut buffer[..room])
    }
}

#[test]
fn every_encoding_and_line_ending_gives_the_same_game() {
    let record = Record::new(crate::played(carcassonne::Game::new(Default::default(), 1), 6, 1))
        .with_names(["Zoë", "𠮷田"]);
    for text in [serde_json::to_string_pretty(&record).unwrap(), record.to_notation()] {
        for text in [text.replace('\n', "\r\n"), format!("\u{feff}{}", text.replace('\n', "\r"))] {
            let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [gzip(&little), little, big, gzip(text.as_bytes()), text.into()] {
                assert_eq!(Reader::new(Trickle(&bytes)).only().unwrap(), record);
            }
        }
    }
}

#[test]
fn json_may_be_pasted_with_a_comment_or_a_markdown_fence() {
    let record = Record::new(whole_game(1));
    assert_eq!(crate::read(format!("// mine\n\n```json\n{}\n```\n", record.to_json())), record);
}

#[test]
fn gzipped_files_joined_end_to_end_are_one_file() {
    let line = format!("\u{feff}{}\n", Record::new(whole_game(1)).to_json());
    let joined = gzip(line.as_bytes()).repeat(3);
    assert_eq!(Reader::new(&joined[..]).map(Result::unwrap).count(), 3);
}

#[test]
fn an_empty_or_foreign_file_is_told_what_was_expected() {
    let long = "some, other, table\n".repeat(3000);
    let files: [&[u8]; 9] = [
        b"",
        b"\xef\xbb\xbf \r\n",
        b"[]",
        b"{\"a\": 1}",
        b"{\"data\": [1]}",
        b"Dear Ann,\nhow are you?",
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"PK\x03\x04",
        long.as_bytes(),
    ];
    for bytes in files {
        let error = first_error(bytes);
        assert!(matches!(error.kind(), RecordErrorKind::UnknownFormat(_)), "{error}");
        assert_says(error, "expected a game record");
    }
    assert_says(
        first_error(&b"# \xc3\xab\xc3\xab\n\nplayers: Zo\xeb"[..]),
        "line 3: the text is UTF-8 but for this line",
    );
}

#[test]
fn endless_input_is_refused_at_a_limit() {
    let endless = |start: &'static str, byte| first_error(start.as_bytes().chain(repeat(byte)));
    let comments = format!("#{}\n", "-".repeat(999)).repeat(MAX_BYTES / 1000 + 1);
    for (error, says) in [
        (endless("", b' '), "a run of blanks"),
        (endless("", b'x'), "a line is longer"),
        (endless("{\"a\":\"", b'x'), "a game is longer"),
        (endless("{\"a\":", b'['), "nests deeper"),
        (refusal(format!("{{\"a\":[{}0]}}", "{},".repeat(200_000))), "more objects and lists"),
        (refusal(format!("meta: {{\"a\":{}0{}}}", "[".repeat(63), "]".repeat(63))), "nests deeper"),
        (first_error(comments.as_bytes()), "a game is longer"),
        (refusal("E 0,-1 180\n".repeat(2001)), "more lines"),
    ] {
        assert!(matches!(error.kind(), RecordErrorKind::Limit(_)), "{error}");
        assert_says(error, says);
    }
}

#[test]
fn one_bad_line_does_not_spoil_the_others() {
    let line = Record::new(whole_game(1)).to_json();
    let (in_a_string, in_a_value) = (&line[..15], &line[..line.len() - 2]);
    let file = format!("{line}\n{in_a_string}\n{line}\n{in_a_value}\n{line}\n");
    let lines: Vec<_> = Reader::new(file.as_bytes()).map(|read| read.err()?.game()).collect();
    assert_eq!(lines, [None, Some(2), None, Some(4), None]);
    assert!(Reader::new(file.as_bytes()).game(5).is_ok());
    assert_says(Reader::new(file.as_bytes()).game(6).unwrap_err(), "the file ends after game 5");
    assert_says(refusal(format!("{line}\n{line}")), "several games");
}

#[test]
fn a_file_that_is_cut_short_is_refused() {
    let line = Record::new(whole_game(1)).to_json();
    let packed = gzip(line.as_bytes());
    assert_says(first_error(&packed[..packed.len() - 9]), "cut short");
    assert_says(refusal(format!("[{line},")), "breaks off");
    assert!((0..line.len()).step_by(7).all(|end| line[..end].parse::<Record>().is_err()));
}

#[test]
fn a_json_error_has_its_line_and_column_in_the_file() {
    let error = refusal("\n\n{\"players\": 2,\n \"é\": 1, \"turns\": [}]}");
    assert_eq!((error.line(), error.column()), (Some(4), Some(20)), "{error}");
}

#[test]
fn a_file_that_is_not_committed_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    write_atomic(&path, "old").unwrap();
    let mut file = AtomicFile::create(&path).unwrap();
    file.write_all(&vec![b'x'; 1 << 20]).unwrap();
    drop(file);
    let too_long = Record::new(whole_game(1)).with_meta("note", "x".repeat(MAX_BYTES));
    assert_says(too_long.save(&path).unwrap_err(), "longer than the limit");
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_says(write_atomic(folder.path().join("no/such.json"), "").unwrap_err(), "such.json");
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_permissions_and_its_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let (path, link) = (folder.path().join("game.json"), folder.path().join("link.json"));
    fs::write(&path, "old").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&path, &link).unwrap();
    write_atomic(&link, "new").unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "new");
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn metadata_that_could_not_be_read_back_is_not_written() {
    let nested = |levels| (0..levels).fold(serde_json::json!(0), |inner, _| [inner].into());
    let folder = tempfile::tempdir().unwrap();
    for path in ["game.json", "game.txt"].map(|name| folder.path().join(name)) {
        let [deepest, deeper] =
            [62, 63].map(|n| Record::new(whole_game(1)).with_meta("a", nested(n)));
        deepest.save(&path).unwrap();
        assert_says(deeper.save(&path).unwrap_err(), "nests deeper");
        assert_eq!(Record::load(&path).unwrap(), deepest);
    }
}
