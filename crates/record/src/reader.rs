//! Reads the games of a file one at a time, whatever their format.

use std::fmt;
use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;

use crate::finder::{Finder, Found};
use crate::input::Bytes;
use crate::stored::RulesCache;
use crate::{Record, RecordError, RecordErrorKind, import, notation};

/// The games of a file or stream, in any format. It holds one game in memory at a time.
///
/// A bad game gives an error and the reader goes on to the next. After an error that leaves no
/// way to find the next game, it ends. It never ends without giving a game or an error.
///
/// ```
/// use carcassonne::{Game, Rules};
/// use carcassonne_record::{Reader, Record};
/// let line = Record::new(Game::new(Rules::official(2)?, 1)).to_json();
/// let file = format!("{line}\n{line}\n");
/// let games: Vec<Record> = Reader::new(file.as_bytes()).collect::<Result<_, _>>()?;
/// assert_eq!(games.len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reader<'a> {
    stage: Stage<'a>,
    name: Option<String>,
    lenient: bool,
    limit: usize,
    /// How many games have been met.
    games: usize,
    rules: RulesCache,
}

enum Stage<'a> {
    Unopened(Bytes<'a>),
    Open(Finder<'a>),
    Done,
}

impl Reader<'static> {
    /// Opens a file.
    ///
    /// # Errors
    /// If it cannot be opened.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, RecordError> {
        let name = path.as_ref().to_string_lossy();
        let file =
            File::open(&path).map_err(|error| RecordError::from(error).in_file(Some(&name)))?;
        Ok(Self::new(file).named(name))
    }

    /// Reads what a user gave in place of a file: a path, or else the game itself, as a
    /// CarcassonneLab link or a position's one-line text. A file of that name comes first.
    ///
    /// ```
    /// use carcassonne_record::Reader;
    /// let link = "https://www.carcassonnelab.com/#/0/0/Fa/12b1?players=Ann,Bob";
    /// assert_eq!(Reader::from_argument(link)?.only()?.game.scores(), [4, 0]);
    /// # Ok::<(), carcassonne_record::RecordError>(())
    /// ```
    ///
    /// # Errors
    /// If it is a path, and the file cannot be opened.
    pub fn from_argument(argument: impl AsRef<Path>) -> Result<Self, RecordError> {
        let path = argument.as_ref();
        let text = path.to_string_lossy();
        let name = match &*text {
            _ if path.exists() => return Self::open(path),
            text if import::lab::is_link(text) => "the link",
            text if notation::is_position(text) => "the position",
            _ => return Self::open(path),
        };
        Ok(Self::new(Cursor::new(text.into_owned())).named(name))
    }
}

impl<'a> Reader<'a> {
    /// Reads from bytes in memory (`&[u8]`) or any other source. It does its own buffering.
    pub fn new(source: impl Read + Send + 'a) -> Self {
        let stage = Stage::Unopened(Box::new(source));
        Self {
            stage,
            name: None,
            lenient: false,
            limit: usize::MAX,
            games: 0,
            rules: RulesCache::default(),
        }
    }

    /// Gives the source a name for error messages.
    #[must_use]
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// The name that error messages give the source.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Gives up with a [`Limit`](RecordErrorKind::Limit) error after this many bytes of the whole
    /// source, counted after decompression. Without it only each game is limited, so a server
    /// should set it: a small gzipped file can hold gigabytes.
    #[must_use]
    pub fn with_limit(self, bytes: usize) -> Self {
        Self { limit: bytes, ..self }
    }

    /// Lets through a game whose moves are legal but do not give the scores or other values
    /// that the file records. The caller then has to report its [`Record::differences`].
    #[must_use]
    pub fn lenient(self) -> Self {
        Self { lenient: true, ..self }
    }

    /// The file's one game.
    ///
    /// # Errors
    /// If it cannot be read, or the file holds more than one.
    pub fn only(mut self) -> Result<Record, RecordError> {
        let record = self.game(1)?;
        let more = RecordErrorKind::GameCount("the file holds several games, not just one".into());
        match self.find() {
            None => Ok(record),
            Some(next) => Err(next.err().unwrap_or(more.into()).in_file(self.name.as_deref())),
        }
    }

    /// Goes forward to the game of this number, from 1. The games before it are not replayed.
    ///
    /// # Errors
    /// If it cannot be read, or is not among the games ahead.
    pub fn game(&mut self, number: usize) -> Result<Record, RecordError> {
        let why = if number <= self.games {
            format!("the next one is game {}", self.games + 1)
        } else {
            while self.games + 1 < number {
                let Some(found) = self.find() else { break };
                found?;
            }
            if let Some(record) = self.next() {
                return record;
            }
            format!("the file ends after game {}", self.games)
        };
        let kind = RecordErrorKind::GameCount(format!("there is no game {number}: {why}"));
        Err(RecordError::from(kind).in_file(self.name.as_deref()))
    }

    fn find(&mut self) -> Option<Result<Found, RecordError>> {
        let found = match self.cut() {
            Ok(None) if self.games == 0 => Err(RecordError::foreign("the file is empty")),
            found => found.transpose()?,
        };
        self.games += 1;
        Some(found.map_err(|error| error.in_file(self.name.as_deref())))
    }

    /// Leaves the stage at `Done` unless it finds a game.
    fn cut(&mut self) -> Result<Option<Found>, RecordError> {
        let mut finder = match std::mem::replace(&mut self.stage, Stage::Done) {
            Stage::Done => return Ok(None),
            Stage::Open(finder) => finder,
            Stage::Unopened(bytes) => Finder::new(bytes, self.limit)?,
        };
        Ok(finder.next()?.inspect(|_| self.stage = Stage::Open(finder)))
    }

    fn replay(&mut self, found: &Found) -> Result<Record, RecordError> {
        let mut record = match found {
            Found::Json(chunk) => import::from_json(chunk, &mut self.rules)?,
            Found::Log(chunk) => import::bga::read(&chunk.parse()?)?.replay(&mut self.rules)?,
            Found::Notation(page) => notation::read(page)?.replay(&mut self.rules)?,
            Found::Link(line) => import::lab::read(&line.text)?.replay(&mut self.rules)?,
        };
        if let Stage::Open(finder) = &self.stage {
            record.warnings.splice(..0, finder.encoding_warning());
        }
        match record.differences.first() {
            Some(first) if !self.lenient => Err(RecordError::mismatch(first.clone(), None)),
            _ => Ok(record),
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.find()?.and_then(|found| {
            self.replay(&found).map_err(|error| {
                if self.games == 1 && matches!(error.kind(), RecordErrorKind::UnknownFormat(_)) {
                    self.stage = Stage::Done;
                }
                let error = found.line().into_iter().fold(error, RecordError::on_line);
                error.in_game(self.games).in_file(self.name.as_deref())
            })
        }))
    }
}

impl std::iter::FusedIterator for Reader<'_> {}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("name", &self.name).finish_non_exhaustive()
    }
}
