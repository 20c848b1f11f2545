//! The games that were played here.

use std::io;

use carcassonne_record::{Reader, Record};

use super::Refusal;
use super::shelf::Shelf;
use crate::host::{now, random_seed};
use crate::language::{Text, text};

/// The entry of a saved game's metadata that says after which turn it left another game.
const BRANCHED: &str = "branched_after_turn";

/// Each game has a file of its own, so neither a new game nor a second table overwrites another.
pub struct Autosave {
    shelf: Shelf,
    pub slot: Slot,
    failure: Option<String>,
}

/// Where the game on the table goes.
#[derive(Default)]
pub struct Slot {
    /// The file's name, and its bytes when this table last read or wrote it.
    file: Option<(String, Vec<u8>)>,
    branched: Option<usize>,
    /// Whether the game had ended when it was last seen. Such a game is kept as it is.
    finished: bool,
    /// How many turns it had then.
    turns: usize,
}

impl Slot {
    /// For a game that is kept elsewhere, and gets a file only once it changes.
    pub fn opened(record: &Record) -> Self {
        Self { finished: record.game.is_over(), turns: record.game.turn_count(), ..Self::default() }
    }

    /// For a game that has left another after a turn.
    pub fn branch(turn: usize) -> Self {
        Self { branched: Some(turn), ..Self::default() }
    }
}

/// A game on the shelf.
pub struct Saved {
    /// In milliseconds since 1970.
    pub time: u64,
    pub name: String,
    pub record: Record,
}

impl Saved {
    pub fn branched(&self) -> Option<usize> {
        self.record.meta.get(BRANCHED)?.as_u64()?.try_into().ok()
    }
}

impl Autosave {
    pub fn new(shelf: Shelf) -> Self {
        Self { shelf, slot: Slot::default(), failure: None }
    }

    /// A failure does not stop the game, but the players are told.
    pub fn save(&mut self, record: &Record) {
        let (finished, turns) = (record.game.is_over(), record.game.turn_count());
        let unsaved_and_shorter = self.slot.file.is_none() && turns < self.slot.turns;
        if (self.slot.finished && !finished) || unsaved_and_shorter {
            self.slot = Slot::branch(turns);
        }
        self.failure = self.write(record).err().map(|error| error.to_string());
        (self.slot.finished, self.slot.turns) = (finished, turns);
    }

    fn write(&mut self, record: &Record) -> io::Result<()> {
        // No other table writes between the look and the write.
        let _lock = self.shelf.lock()?;
        let is_ours = |(name, bytes): &(String, Vec<u8>)| {
            self.shelf.read(name).map_or(true, |now| now == *bytes)
        };
        if self.slot.file.as_ref().is_some_and(|file| !is_ours(file)) {
            // Another table has played on from the same game, and keeps the file.
            self.slot = Slot::branch(self.slot.turns);
        }
        let name = self.slot.file.as_ref().map_or_else(fresh_name, |(name, _)| name.clone());
        let mut record = record.clone();
        record.meta.extend(self.slot.branched.map(|turn| (BRANCHED.to_owned(), turn.into())));
        let text = record.to_json() + "\n";
        self.shelf.write(&name, &text)?;
        self.slot.file = Some((name, text.into_bytes()));
        Ok(())
    }

    pub fn failure(&self) -> Option<Text> {
        let (why, folder) = (self.failure.as_ref()?, self.shelf.place());
        Some(text!("not-saving", folder = Text::plain(folder), why = Text::plain(why)))
    }

    /// The name of the file that the game on the table goes to, once it has one.
    pub fn name(&self) -> Option<&str> {
        self.slot.file.as_ref().map(|(name, _)| name.as_str())
    }

    /// The games that can be read, the latest first.
    pub fn games(&self) -> impl Iterator<Item = Saved> {
        self.shelf.list().into_iter().filter_map(|(time, name)| {
            let record = Reader::new(&self.shelf.read(&name).ok()?[..]).only().ok()?;
            Some(Saved { time, name, record })
        })
    }

    /// Reads one of the games, with the slot that saves to its file.
    pub fn resume(&self, name: &str) -> Result<(Record, Slot), Refusal> {
        let (time, name) = (self.shelf.list().into_iter().find(|(_, known)| known == name))
            .ok_or(text!("not-among-saved"))?;
        let bytes = self.shelf.read(&name).map_err(Refusal::because)?;
        let reader = Reader::new(&bytes[..]).named(&name);
        let saved = Saved { time, record: reader.only().map_err(Refusal::because)?, name };
        let (branched, Saved { name, mut record, .. }) = (saved.branched(), saved);
        record.meta.remove(BRANCHED);
        let slot = Slot { file: Some((name, bytes)), branched, ..Slot::opened(&record) };
        Ok((record, slot))
    }
}

fn fresh_name() -> String {
    let seconds = now() / 1000;
    format!("game-{seconds}-{:08x}.json", random_seed() as u32)
}
