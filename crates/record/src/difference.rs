//! Where a source and the rules disagree.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A value that a file records, such as a score, and that its own moves do not give.
///
/// ```
/// use carcassonne_record::Reader;
/// let text = "E 0,-1 180 city:S = 2 0";
/// let record = Reader::new(text.as_bytes()).lenient().only()?;
/// assert_eq!(
///     record.differences()[0].to_string(),
///     "turn 1: the file gives scores 2-0, but the moves give 4-0",
/// );
/// # Ok::<(), carcassonne_record::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Difference {
    /// The turn, from 1, or `None` for the game's result.
    pub turn: Option<usize>,
    /// The line of the file, from 1, if the value has a line of its own.
    pub line: Option<usize>,
    /// Which value: `scores`, `supply`, `final` and so on.
    pub what: String,
    /// What the file says.
    pub recorded: String,
    /// What the moves give.
    pub computed: String,
}

impl Difference {
    pub(crate) fn cause(&self) -> String {
        let Self { what, recorded, computed, .. } = self;
        let hint = if what == "player" { " (seats count from 0): is a turn missing?" } else { "" };
        format!("the file gives {what} {recorded}, but the moves give {computed}{hint}")
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.turn {
            Some(turn) => write!(f, "turn {turn}: {}", self.cause()),
            None => f.write_str(&self.cause()),
        }
    }
}
