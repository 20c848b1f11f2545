//! A game with what is known about it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::str::FromStr;

use carcassonne::{Game, Player, TileKind};
use serde_json::Value;

use crate::{
    Difference, Reader, RecordError, ScoreSheet, Warning, Writer, import, notation, stored,
};

/// A game, finished or not, with its players' names and anything else worth keeping.
///
/// Parsing a string reads one game in any format. With serde it is the JSON record.
///
/// ```
/// use carcassonne::{Game, Player, Rules};
/// use carcassonne_record::Record;
/// let record = Record::new(Game::new(Rules::official(2)?, 7))
///     .with_names(["Ann", "Bob"])
///     .with_meta("date", "2026-03-01");
///
/// let folder = tempfile::tempdir()?;
/// record.save(folder.path().join("game.json"))?;
/// let loaded = Record::load(folder.path().join("game.json"))?;
/// assert_eq!(loaded, record);
/// assert_eq!(loaded.name(Player::new(1)), "Bob");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    /// The game, with its hidden deck.
    pub game: Game,
    /// The players' names by seat. A name that is missing or empty is unknown, and names beyond
    /// the last seat are not saved.
    pub names: Vec<String>,
    /// Anything else, such as `title`, `date` or `source`. It has no bearing on the game.
    pub meta: BTreeMap<String, Value>,
    pub(crate) differences: Vec<Difference>,
    pub(crate) warnings: Vec<Warning>,
    /// The tile under each hill, where the source names it.
    pub(crate) buried: Vec<Option<TileKind>>,
}

impl Record {
    /// The game, with no names.
    pub fn new(game: Game) -> Self {
        let (differences, warnings, buried) = Default::default();
        Self { game, names: Vec::new(), meta: BTreeMap::new(), differences, warnings, buried }
    }

    /// Sets [`names`](#structfield.names).
    #[must_use]
    pub fn with_names(self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { names: names.into_iter().map(Into::into).collect(), ..self }
    }

    /// Sets one entry of [`meta`](#structfield.meta).
    #[must_use]
    pub fn with_meta(mut self, key: impl Into<String>, value: impl Into<Value>) -> Self {
        self.meta.insert(key.into(), value.into());
        self
    }

    /// A player's name, or "player 0" and so on if it is unknown. Pass it through
    /// [`printable`](crate::printable) on its way to a terminal.
    pub fn name(&self, player: Player) -> Cow<'_, str> {
        match self.names.get(player.index()) {
            Some(name) if !name.is_empty() => name.into(),
            _ => player.to_string().into(),
        }
    }

    /// The values in the game's source that its moves do not give, in order. Only a
    /// [lenient](Reader::lenient) reader lets such a game through. They are not saved.
    pub fn differences(&self) -> &[Difference] {
        &self.differences
    }

    /// What the reader passed over in the game's source, or had to guess. They are not saved.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Reads the one game of a file in any format.
    ///
    /// # Errors
    /// As [`Reader::only`].
    pub fn load(path: impl AsRef<Path>) -> Result<Self, RecordError> {
        Reader::open(path)?.only()
    }

    /// Writes the game whole or not at all, in the [format](crate::Format::of_path) that the
    /// file's name implies.
    ///
    /// # Errors
    /// If the file cannot be written. An earlier file is then unchanged.
    pub fn save(&self, path: impl AsRef<Path>) -> io::Result<()> {
        let mut writer = Writer::create(path)?;
        writer.write(self)?;
        writer.finish()
    }

    /// The JSON record, on one line.
    pub fn to_json(&self) -> String {
        stored::to_json(self, false)
    }

    /// The game in the text notation, one turn a line.
    pub fn to_notation(&self) -> String {
        notation::write(self)
    }

    /// The game as one line of the reference format, with the values of every turn as the engine
    /// computes them. It leaves out the unseen tiles, one in hand and all metadata but `id`.
    pub fn to_reference(&self) -> String {
        import::reference::write(self)
    }

    /// A copy to share, which says nothing about the tiles that are still unseen.
    #[must_use]
    pub fn without_hidden_tiles(&self) -> Self {
        Self { game: self.game.without_hidden_tiles(), buried: Vec::new(), ..self.clone() }
    }

    /// Every score of the game, explained.
    pub fn score_sheet(&self) -> ScoreSheet {
        ScoreSheet::new(self)
    }

    /// One name for each seat, empty where it is unknown, or none if all are.
    pub(crate) fn seat_names(&self) -> Vec<String> {
        let mut names = self.names.clone();
        names.resize(self.game.rules().player_count(), String::new());
        if names.iter().all(String::is_empty) { Vec::new() } else { names }
    }
}

impl PartialEq for Record {
    /// Whether these hold the same game, names and metadata.
    fn eq(&self, other: &Self) -> bool {
        (&self.game, self.seat_names(), &self.meta)
            == (&other.game, other.seat_names(), &other.meta)
    }
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self::new(game)
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        Reader::new(text.as_bytes()).only()
    }
}
