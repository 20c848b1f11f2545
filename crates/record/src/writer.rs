//! Writes any number of games, one at a time.

use std::fmt;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::str::FromStr;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::atomic::named;
use crate::input::{MAX_BYTES, check_json, too_long};
use crate::words::quoted;
use crate::{AtomicFile, Record, RecordError, stored};

/// Endings that promise a kind of file that games are not written as.
const FOREIGN_ENDINGS: &str = "\
    csv tsv tab xls xlsx xlsm ods numbers parquet arrow feather npy npz pkl pickle db sqlite \
    svg svgz png jpg jpeg gif webp bmp pdf htm html xhtml md doc docx odt rtf \
    jcz pgn sgf tiles xml yaml yml toml zip tar tgz bz2 xz zst 7z";

/// A way to write games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// One indented JSON record, or an array of them if there are several.
    Json,
    /// One JSON record a line.
    JsonLines,
    /// The text notation.
    Notation,
}

impl Format {
    /// The format that a file's name implies: `.jsonl` and `.ndjson` are JSON Lines, `.txt` is
    /// the notation and anything else is JSON. A last `.gz` is looked past.
    ///
    /// ```
    /// use carcassonne_record::Format;
    /// assert_eq!(Format::of_path("games.jsonl.gz"), Format::JsonLines);
    /// ```
    pub fn of_path(path: impl AsRef<Path>) -> Self {
        match &*ending(path.as_ref()) {
            "jsonl" | "ndjson" => Self::JsonLines,
            "txt" => Self::Notation,
            _ => Self::Json,
        }
    }

    /// Like [`Self::of_path`], for a file that is about to be written.
    ///
    /// ```
    /// use carcassonne_record::Format;
    /// assert_eq!(Format::for_writing("game.txt")?, Format::Notation);
    /// assert!(Format::for_writing("game.csv").is_err());
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the name promises another kind of file, such as `.csv`, `.svg` or `.zip`.
    pub fn for_writing(path: impl AsRef<Path>) -> io::Result<Self> {
        let (path, ending) = (path.as_ref(), ending(path.as_ref()));
        if !FOREIGN_ENDINGS.split(' ').any(|foreign| foreign == ending) {
            return Ok(Self::of_path(path));
        }
        let why = format!("games are written as .json, .jsonl or .txt, not as .{ending}");
        Err(named(path, io::Error::new(io::ErrorKind::InvalidInput, why)))
    }
}

/// What follows the last dot of a file's name, in lower case and looking past `.gz`.
fn ending(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    name.trim_end_matches(".gz").rsplit_once('.').map_or("", |(_, ending)| ending).to_owned()
}

impl FromStr for Format {
    type Err = RecordError;

    /// Reads `json`, `jsonl` or `notation`, in any letter case.
    fn from_str(name: &str) -> Result<Self, RecordError> {
        match &*name.trim().to_ascii_lowercase() {
            "json" => Ok(Self::Json),
            "jsonl" => Ok(Self::JsonLines),
            "notation" => Ok(Self::Notation),
            _ => Err(RecordError::syntax(format!(
                "{} is not a format: expected json, jsonl or notation",
                quoted(name)
            ))),
        }
    }
}

/// Writes games to a file or a stream. A file appears only once the writer is finished.
///
/// ```
/// use carcassonne::{Game, Rules};
/// use carcassonne_record::{Reader, Record, Writer};
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("games.jsonl.gz");
/// let mut writer = Writer::create(&path)?;
/// for seed in 0..3 {
///     writer.write(&Record::new(Game::new(Rules::official(2)?, seed)))?;
/// }
/// writer.finish()?;
/// assert_eq!(Reader::open(&path)?.count(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use = "nothing is complete until `finish` is called"]
pub struct Writer<'a> {
    sink: Sink<'a>,
    format: Format,
    games: usize,
    /// The first record of [`Format::Json`], until it is known whether an array is needed.
    held: Option<String>,
}

enum Sink<'a> {
    File(AtomicFile),
    Gzip(Box<GzEncoder<AtomicFile>>),
    Stream(BufWriter<Box<dyn Write + Send + 'a>>),
}

impl Writer<'static> {
    /// Starts a file in the [format](Format::of_path) that its name implies, gzipped if the name
    /// ends in `.gz`.
    ///
    /// # Errors
    /// As [`Format::for_writing`] and [`AtomicFile::create`].
    pub fn create(path: impl AsRef<Path>) -> io::Result<Self> {
        Self::create_as(&path, Format::for_writing(&path)?)
    }

    /// Like [`Self::create`], in a format of your choice.
    ///
    /// # Errors
    /// As [`AtomicFile::create`].
    pub fn create_as(path: impl AsRef<Path>, format: Format) -> io::Result<Self> {
        let file = AtomicFile::create(&path)?;
        let sink = if path.as_ref().extension().is_some_and(|end| end.eq_ignore_ascii_case("gz")) {
            Sink::Gzip(Box::new(GzEncoder::new(file, Compression::default())))
        } else {
            Sink::File(file)
        };
        Ok(Self { sink, format, games: 0, held: None })
    }
}

impl<'a> Writer<'a> {
    /// Writes to a stream. It does its own buffering.
    pub fn new(stream: impl Write + Send + 'a, format: Format) -> Self {
        Self { sink: Sink::Stream(BufWriter::new(Box::new(stream))), format, games: 0, held: None }
    }

    /// Adds a game.
    ///
    /// # Errors
    /// If writing fails, or the names and metadata make the game too long or deep to be read back.
    pub fn write(&mut self, record: &Record) -> io::Result<()> {
        let text = match self.format {
            Format::Json => stored::to_json(record, true),
            Format::JsonLines => record.to_json() + "\n",
            Format::Notation => record.to_notation(),
        };
        let unreadable = |cause| io::Error::new(io::ErrorKind::InvalidInput, cause);
        if text.len() >= MAX_BYTES {
            return Err(unreadable(too_long("the game")));
        }
        if !record.meta.is_empty() {
            check_json(&serde_json::to_string(&record.meta)?, 1).map_err(unreadable)?;
        }
        self.games += 1;
        let before = match (self.format, self.games) {
            (Format::Json, 1) => {
                self.held = Some(text);
                return Ok(());
            }
            (Format::Json, _) => self.held.take().map_or(",\n".into(), |h| format!("[\n{h},\n")),
            (Format::Notation, 2..) => "\n".into(),
            (Format::Notation | Format::JsonLines, _) => String::new(),
        };
        self.put(&before)?;
        self.put(&text)
    }

    /// Writes what is still buffered and puts a file in place.
    ///
    /// # Errors
    /// If writing fails. An earlier file of that name is then unchanged.
    pub fn finish(mut self) -> io::Result<()> {
        match (self.format, self.held.take()) {
            (Format::Json, Some(only)) => self.put(&(only + "\n"))?,
            (Format::Json, None) => self.put(if self.games == 0 { "[]\n" } else { "\n]\n" })?,
            (Format::Notation | Format::JsonLines, _) => {}
        }
        match self.sink {
            Sink::File(file) => file.commit(),
            Sink::Gzip(packer) => packer.finish()?.commit(),
            Sink::Stream(mut stream) => stream.flush(),
        }
    }

    fn put(&mut self, text: &str) -> io::Result<()> {
        let sink: &mut dyn Write = match &mut self.sink {
            Sink::File(file) => file,
            Sink::Gzip(packer) => packer,
            Sink::Stream(stream) => stream,
        };
        sink.write_all(text.as_bytes())
    }
}

impl fmt::Debug for Writer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Writer").field("format", &self.format).finish_non_exhaustive()
    }
}
