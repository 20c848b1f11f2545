//! What a reader passed over or had to guess.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::printable;

/// Something in a file that was not read, or that was read by a guess. The game may not be the
/// one that its author meant, so show every warning to whoever brought the file.
///
/// ```
/// use carcassonne_record::{Record, WarningKind};
/// let record: Record = "players: Ann, Bob\nhandicap: 5\nE 0,-1 180".parse()?;
/// let warning = &record.warnings()[0];
/// assert_eq!((warning.kind, warning.line), (WarningKind::UnknownKey, Some(2)));
/// # Ok::<(), carcassonne_record::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Warning {
    /// What sort of thing it is.
    pub kind: WarningKind,
    /// The line of the file or the row of the sheet, from 1, if it is about one.
    pub line: Option<usize>,
    /// What happened and what to do about it, without the line. It is safe to print.
    pub message: String,
}

/// The sort of a [`Warning`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum WarningKind {
    /// A line is not understood, and has no bearing on the game.
    UnreadLine,
    /// The key of a line `key: value` is not understood. It is kept as metadata.
    UnknownKey,
    /// What looks like a turn stands in a comment, a title or metadata, and is not played.
    UnplayedTurn,
    /// A column of a sheet, or a sheet of a workbook, is not read.
    UnreadCells,
    /// The text is not Unicode, and its code page is a guess.
    GuessedEncoding,
    /// Something could be meant in several ways, and is read in the likeliest.
    GuessedMeaning,
}

impl WarningKind {
    /// A word that never changes, such as `unread-line`. In JSON the kind is this word.
    pub const fn code(self) -> &'static str {
        match self {
            Self::UnreadLine => "unread-line",
            Self::UnknownKey => "unknown-key",
            Self::UnplayedTurn => "unplayed-turn",
            Self::UnreadCells => "unread-cells",
            Self::GuessedEncoding => "guessed-encoding",
            Self::GuessedMeaning => "guessed-meaning",
        }
    }

    pub(crate) fn warning(
        self,
        line: impl Into<Option<usize>>,
        message: impl AsRef<str>,
    ) -> Warning {
        Warning { kind: self, line: line.into(), message: printable(message.as_ref()).into_owned() }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}
