//! The file that a match saves its games in and resumes from.
//!
//! Each line is a game record whose metadata hold, under `arena`, the match's settings and the
//! game's outcome. Lines are only ever appended, so a run that is killed can spoil no more than
//! the line that it was writing.

use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};

use carcassonne::Game;
use carcassonne_record::{Format, Reader, Record};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use crate::schedule::Schedule;
use crate::stored::{check_version, version};
use crate::{ArenaError, Outcome};

/// How every line starts.
const OPENING: &str = r#"{"format":"carcassonne-record","#;
const MAX_LINE: u64 = carcassonne_record::MAX_BYTES as u64;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Deserialize)]
struct Line<T> {
    meta: Meta<T>,
}

#[derive(Deserialize)]
struct Meta<T> {
    arena: T,
}

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Entry<S, O> {
    version: u64,
    #[serde(flatten)]
    schedule: S,
    outcome: O,
}

#[derive(Debug)]
pub(crate) struct Journal {
    path: PathBuf,
    file: File,
    schedule: Schedule,
}

impl Journal {
    /// Opens or creates the file, and hands each outcome in it to `found`. Only those that
    /// `with_game` picks have their games replayed.
    pub fn open(
        path: &Path,
        schedule: &Schedule,
        with_game: impl Fn(&Outcome) -> bool,
        found: impl FnMut(Outcome),
    ) -> Result<Self, ArenaError> {
        let file = lock(path).map_err(|cause| ArenaError::File { path: path.to_owned(), cause })?;
        let journal = Self { path: path.to_owned(), file, schedule: schedule.clone() };
        journal.read(&with_game, found)?;
        Ok(journal)
    }

    fn read(
        &self,
        with_game: &impl Fn(&Outcome) -> bool,
        mut found: impl FnMut(Outcome),
    ) -> Result<(), ArenaError> {
        let (mut reader, mut bytes, mut length) = (BufReader::new(&self.file), Vec::new(), 0);
        for line in 1.. {
            bytes.clear();
            let read = reader.by_ref().take(MAX_LINE).read_until(b'\n', &mut bytes);
            let read = read.map_err(|cause| self.failed(cause))? as u64;
            let text = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&bytes).trim_ascii();
            let last = !bytes.ends_with(b"\n") && read < MAX_LINE;
            if last && is_cut_short(text) {
                return self.file.set_len(length).map_err(|cause| self.failed(cause));
            }
            if !text.is_empty() {
                let foreign =
                    |reason| ArenaError::ForeignFile { path: self.path.clone(), line, reason };
                found(self.parse(text, with_game).map_err(foreign)?);
            }
            if last {
                return self.add(b"\n").map_err(|cause| self.failed(cause));
            }
            length += read;
        }
        Ok(())
    }

    fn parse(&self, text: &[u8], with_game: &impl Fn(&Outcome) -> bool) -> Result<Outcome, String> {
        if text.contains(&0) {
            return Err("this is not UTF-8 text, which an arena writes".to_owned());
        }
        if text.contains(&b'\r') {
            return Err("its lines end in CR alone, where LF or CRLF is needed".to_owned());
        }
        let Versioned { version } =
            arena_key(text).map_err(|_| "this is not a game that an arena saved".to_owned())?;
        check_version(version)?;
        let Entry::<Schedule, Outcome> { schedule, mut outcome, .. } =
            arena_key(text).map_err(|cause| format!("this is damaged: {cause}"))?;
        if let Some(difference) = self.schedule.difference(&schedule) {
            return Err(format!("this game is of another match: {difference}"));
        }
        self.schedule.admit(&outcome)?;
        if with_game(&outcome) {
            let record = Reader::new(text).only().map_err(|cause| cause.to_string())?;
            outcome.game = Some(Box::new(record.game));
        }
        Ok(outcome)
    }

    pub fn append(&mut self, outcome: &Outcome, game: &Game) -> Result<(), ArenaError> {
        let write = || -> io::Result<()> {
            let entry = Entry {
                version: version(self.schedule.positions.is_some() || outcome.has_luck()),
                schedule: &self.schedule,
                outcome,
            };
            let record = Record::new(game.clone())
                .with_names(outcome.seats.iter().map(|seat| &self.schedule.bots[seat.bot]))
                .with_meta("arena", serde_json::to_value(entry)?);
            self.add((record.to_json() + "\n").as_bytes())
        };
        write().map_err(|cause| self.failed(cause))
    }

    /// Writes at the end, which the lock keeps from moving.
    fn add(&self, bytes: &[u8]) -> io::Result<()> {
        let length = (&self.file).seek(io::SeekFrom::End(0))?;
        // A full disk must not leave half a game behind.
        (&self.file).write_all(bytes).inspect_err(|_| drop(self.file.set_len(length)))
    }

    fn failed(&self, cause: io::Error) -> ArenaError {
        ArenaError::File { path: self.path.clone(), cause }
    }
}

impl Drop for Journal {
    /// Closing is not enough: a process that is just being started holds a copy of the handle.
    fn drop(&mut self) {
        self.file.unlock().ok();
    }
}

fn lock(path: &Path) -> io::Result<File> {
    let plain = || io::Error::other("games are saved as plain JSON lines: name a .jsonl file");
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz")) {
        return Err(plain());
    }
    // A match that is already saved under such a name goes on.
    if !path.metadata().is_ok_and(|file| file.len() > 0) && Format::for_writing(path).is_err() {
        return Err(plain());
    }
    // Not for appending: Windows would then deny the right to cut off half a line.
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    if !file.metadata()?.is_file() {
        return Err(io::Error::other("games can be saved only in a regular file"));
    }
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(io::Error::other("another run is saving here")),
        // Some file systems have no locks.
        _ => Ok(file),
    }
}

/// Whether this is nothing, or the start of a line that an arena did not finish writing.
fn is_cut_short(text: &[u8]) -> bool {
    let ours = text.iter().zip(OPENING.as_bytes()).all(|(a, b)| a == b);
    // A whole game with something after it is damage of another kind, and must not be dropped.
    let mut values = serde_json::Deserializer::from_slice(text).into_iter::<IgnoredAny>();
    ours && !matches!(values.next(), Some(Ok(_)))
}

fn arena_key<T: DeserializeOwned>(line: &[u8]) -> serde_json::Result<T> {
    serde_json::from_slice(line).map(|line: Line<T>| line.meta.arena)
}
