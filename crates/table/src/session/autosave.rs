//! The folder of games that were played here.

use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use carcassonne_record::{Record, write_atomic};

use super::{Refusal, milliseconds, random_seed};

/// Each game has a file of its own, so neither a new game nor a second table overwrites another.
pub struct Autosave {
    folder: PathBuf,
    /// The name of the file that the game on the table goes to.
    current: Option<String>,
    failure: Option<String>,
}

impl Autosave {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, current: None, failure: None }
    }

    /// Leaves the current file as it is.
    pub fn next_file(&mut self) {
        self.current = None;
    }

    /// A failure does not stop the game, but the players are told.
    pub fn save(&mut self, record: &Record) {
        let name = self.current.get_or_insert_with(|| {
            let seconds = milliseconds(SystemTime::now()) / 1000;
            format!("game-{seconds}-{:08x}.json", random_seed() as u32)
        });
        let written = fs::create_dir_all(&self.folder)
            .and_then(|()| write_atomic(self.folder.join(name), record.to_json() + "\n"));
        self.failure = written.err().map(|error| error.to_string());
    }

    pub fn failure(&self) -> Option<String> {
        let (why, folder) = (self.failure.as_ref()?, self.folder.display());
        Some(format!("the game is not being saved in {folder}, so use Save to keep it: {why}"))
    }

    /// The names of the files and when each was written, the latest first.
    fn files(&self) -> Vec<(SystemTime, String)> {
        let describe = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok().filter(|name| name.ends_with(".json"));
            Some((entry.metadata().ok()?.modified().ok()?, name?))
        };
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut files: Vec<_> = entries.filter_map(describe).collect();
        files.sort_unstable_by(|a, b| b.cmp(a));
        files
    }

    /// The games that can be read, the latest first.
    pub fn games(&self) -> impl Iterator<Item = (SystemTime, String, Record)> {
        self.files().into_iter().filter_map(|(time, name)| {
            Record::load(self.folder.join(&name)).ok().map(|record| (time, name, record))
        })
    }

    /// Reads one of the games, and saves to its file from now on.
    pub fn resume(&mut self, name: &str) -> Result<Record, Refusal> {
        if !self.files().iter().any(|(_, known)| known == name) {
            return Err(Refusal::because("that game is not among the saved ones"));
        }
        let record = Record::load(self.folder.join(name)).map_err(Refusal::because)?;
        self.current = Some(name.to_owned());
        Ok(record)
    }
}
