//! Why a file cannot be read.

mod wire;

use std::fmt;
use std::io;

use carcassonne::{LineError, ParseError, PlayError, ReplayError, RulesError, SetupError};
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use crate::words::{listed, printable};
use crate::{Difference, VERSION};

/// What is wrong with a file, and where. Its message is safe to print on a terminal. With serde it
/// is its `code`, its `message`, its place and its `kind`.
///
/// ```
/// use carcassonne_record::{RecordErrorKind, Record};
/// let error = "E 0,-1 180\nU 5,5 0".parse::<Record>().unwrap_err();
/// assert!(matches!(error.kind(), RecordErrorKind::Illegal { .. }));
/// assert_eq!((error.line(), error.column(), error.turn()), (Some(2), Some(3), Some(2)));
/// ```
#[derive(Debug)]
pub struct RecordError(Box<Located>);

#[derive(Debug)]
struct Located {
    kind: RecordErrorKind,
    file: Option<String>,
    game: Option<usize>,
    line: Option<usize>,
    column: Option<usize>,
    turn: Option<usize>,
}

/// The cause of an [`RecordError`].
#[derive(Debug, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RecordErrorKind {
    /// The file cannot be opened or read.
    #[error("{0}")]
    Io(#[serde(with = "wire::io_error")] io::Error),
    /// The bytes are not text in any encoding, or their compression is damaged.
    #[error("{0}")]
    Encoding(String),
    /// The file is empty, or in none of the formats.
    #[error(
        "{0}: expected a game record (JSON or JSON Lines), a game in the text notation, a Board \
         Game Arena log, a JCloisterZone save, a CarcassonneLab link or games in the reference \
         format"
    )]
    UnknownFormat(String),
    /// Something is larger or deeper than the limits allow.
    #[error("{0}")]
    Limit(String),
    /// The file was written by a later release.
    #[error(
        "format version {0} comes from a newer release; this one reads up to version {VERSION}"
    )]
    NewerVersion(u64),
    /// The file does not follow its format.
    #[error("{0}")]
    Syntax(String),
    /// The game uses these expansions, pieces or options, which the engine lacks.
    #[error("the game uses {}, which this engine does not play", listed(.0, "and"))]
    Unsupported(Vec<String>),
    /// The set-up is impossible.
    #[error("{0}")]
    Rules(RulesError),
    /// A move breaks a rule.
    #[error("{cause}{}", .hint.as_ref().map_or(String::new(), |hint| format!("; {hint}")))]
    #[non_exhaustive]
    Illegal {
        /// The rule.
        cause: PlayError,
        /// What would have been legal.
        hint: Option<String>,
    },
    /// The file's draws, discards or ending do not go with its moves.
    #[error("{0}")]
    Inconsistent(String),
    /// The file records a value that its moves do not give.
    #[error(
        "{}{}", .difference.cause(),
        .later.as_ref().map_or(String::new(), |later| format!(" (and later, {later})"))
    )]
    #[non_exhaustive]
    Mismatch {
        /// The first such value.
        difference: Difference,
        /// What stopped the replay further on, if anything did.
        #[serde(deserialize_with = "wire::later")]
        later: Option<RecordError>,
    },
    /// The file has no game of the number asked for, or several where one was expected.
    #[error("{0}")]
    GameCount(String),
    /// A position cannot be read, or is impossible.
    #[error("{0}")]
    Position(LineError),
}

impl RecordErrorKind {
    /// A word for the kind of error that stays the same in every release, such as `syntax`. The
    /// causes of `rules`, `illegal` and `position` have finer codes of their own.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Io(_) => "io",
            Self::Encoding(_) => "encoding",
            Self::UnknownFormat(_) => "unknown-format",
            Self::Limit(_) => "limit",
            Self::NewerVersion(_) => "newer-version",
            Self::Syntax(_) => "syntax",
            Self::Unsupported(_) => "unsupported",
            Self::Rules(_) => "rules",
            Self::Illegal { .. } => "illegal",
            Self::Inconsistent(_) => "inconsistent",
            Self::Mismatch { .. } => "mismatch",
            Self::GameCount(_) => "game-count",
            Self::Position(_) => "position",
        }
    }
}

impl RecordError {
    /// The cause.
    pub fn kind(&self) -> &RecordErrorKind {
        &self.0.kind
    }

    /// The [code](RecordErrorKind::code) of its cause.
    pub fn code(&self) -> &'static str {
        self.0.kind.code()
    }

    /// The file's name, if it has one.
    pub fn file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    /// Which game of the file, from 1.
    pub fn game(&self) -> Option<usize> {
        self.0.game
    }

    /// The line, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// The column, in characters from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.column
    }

    /// The turn, from 1. A discard belongs to the turn of the next tile that is placed.
    pub fn turn(&self) -> Option<usize> {
        self.0.turn
    }

    pub(crate) fn syntax(message: impl fmt::Display) -> Self {
        RecordErrorKind::Syntax(message.to_string()).into()
    }

    pub(crate) fn foreign(what: impl fmt::Display) -> Self {
        RecordErrorKind::UnknownFormat(what.to_string()).into()
    }

    pub(crate) fn limit(message: impl fmt::Display) -> Self {
        RecordErrorKind::Limit(message.to_string()).into()
    }

    pub(crate) fn inconsistent(message: impl fmt::Display) -> Self {
        RecordErrorKind::Inconsistent(message.to_string()).into()
    }

    pub(crate) fn mismatch(difference: Difference, later: Option<Self>) -> Self {
        let (line, turn) = (difference.line, difference.turn);
        let mut error = Self::from(RecordErrorKind::Mismatch { difference, later });
        (error.0.line, error.0.turn) = (line, turn);
        error
    }

    /// The core's error without its own count of turns, and the entry at fault, from 1.
    pub(crate) fn replay(error: ReplayError) -> (Self, Option<usize>) {
        let inconsistent = Self::inconsistent;
        match error {
            ReplayError::Deal(cause) => (cause.into(), None),
            ReplayError::Syntax { turn, cause } => (cause.into(), Some(turn)),
            ReplayError::Illegal { turn, cause } => (cause.into(), Some(turn)),
            ReplayError::WrongTile { turn, .. } | ReplayError::WrongDiscard { turn, .. } => {
                let message = error.to_string();
                let cause = message.split_once(": ").map_or(&*message, |(_, cause)| cause);
                (inconsistent(cause.to_owned()), Some(turn))
            }
            ReplayError::OutOfOrder { turn } => {
                (inconsistent("this turn does not follow from those before it".into()), Some(turn))
            }
            ReplayError::WrongEnding | _ => (inconsistent(error.to_string()), None),
        }
    }

    /// The rule that a move broke, if that is the cause.
    pub(crate) fn illegal_cause(&self) -> Option<PlayError> {
        let RecordErrorKind::Illegal { cause, .. } = self.0.kind else { return None };
        Some(cause)
    }

    /// Adds to the hint of an illegal move.
    pub(crate) fn with_hint(mut self, more: &str) -> Self {
        if let RecordErrorKind::Illegal { hint, .. } = &mut self.0.kind {
            *hint = Some(hint.take().map_or(more.to_owned(), |hint| format!("{hint}; {more}")));
        }
        self
    }

    /// An error of the JSON parser in a text that starts at this line and column of its file.
    pub(crate) fn json(error: &serde_json::Error, text: &str, start: (usize, usize)) -> Self {
        let message = error.to_string();
        let suffix = format!(" at line {} column {}", error.line(), error.column());
        let message: String =
            message.strip_suffix(&suffix).unwrap_or(&message).chars().take(400).collect();
        let located = match error.classify() {
            Category::Data => Self::syntax(message),
            Category::Eof => Self::syntax("the JSON breaks off unfinished"),
            Category::Io | Category::Syntax => Self::syntax(format!("invalid JSON: {message}")),
        };
        let Some(row) = error.line().checked_sub(1) else { return located };
        let line = text.split('\n').nth(row).unwrap_or_default();
        let column = line.char_indices().take_while(|&(at, _)| at < error.column()).count().max(1);
        located.at(start.0 + row, if row == 0 { start.1 + column - 1 } else { column })
    }

    // Each of these keeps what a more exact caller has already said.

    pub(crate) fn in_file(mut self, name: Option<&str>) -> Self {
        self.0.file = self.0.file.take().or_else(|| name.map(str::to_owned));
        self
    }

    pub(crate) fn in_game(mut self, game: usize) -> Self {
        self.0.game.get_or_insert(game);
        self
    }

    pub(crate) fn on_line(mut self, line: usize) -> Self {
        self.0.line.get_or_insert(line);
        self
    }

    pub(crate) fn at(mut self, line: usize, column: usize) -> Self {
        self.0.column.get_or_insert(column);
        self.on_line(line)
    }

    pub(crate) fn in_turn(mut self, turn: usize) -> Self {
        self.0.turn.get_or_insert(turn);
        self
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Located { kind, file, game, line, column, turn } = &*self.0;
        let game = game.filter(|&game| game > 1);
        let places = [("game", game), ("line", *line), ("column", *column), ("turn", *turn)];
        let places: Vec<String> =
            places.iter().filter_map(|&(name, at)| Some(format!("{name} {}", at?))).collect();
        let parts = [file.clone().unwrap_or_default(), places.join(", "), kind.to_string()];
        let parts: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        f.write_str(&printable(&parts.join(": ")))
    }
}

impl std::error::Error for RecordError {}

impl From<RecordErrorKind> for RecordError {
    fn from(kind: RecordErrorKind) -> Self {
        let (file, game, line, column, turn) = (None, None, None, None, None);
        Self(Box::new(Located { kind, file, game, line, column, turn }))
    }
}

impl From<io::Error> for RecordError {
    fn from(error: io::Error) -> Self {
        RecordErrorKind::Io(error).into()
    }
}

impl From<RulesError> for RecordError {
    fn from(error: RulesError) -> Self {
        RecordErrorKind::Rules(error).into()
    }
}

impl From<PlayError> for RecordError {
    fn from(cause: PlayError) -> Self {
        RecordErrorKind::Illegal { cause, hint: None }.into()
    }
}

impl From<SetupError> for RecordError {
    fn from(error: SetupError) -> Self {
        RecordErrorKind::Position(error.into()).into()
    }
}

impl From<ParseError> for RecordError {
    fn from(error: ParseError) -> Self {
        Self::syntax(error)
    }
}
