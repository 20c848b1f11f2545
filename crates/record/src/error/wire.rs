//! An error as serde has it.

use std::cell::Cell;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Located, RecordError, RecordErrorKind};

/// The code and the message are for whoever reads it. They follow from the rest.
#[derive(Serialize, Deserialize)]
struct Wire<Kind> {
    code: String,
    message: String,
    file: Option<String>,
    game: Option<usize>,
    line: Option<usize>,
    column: Option<usize>,
    turn: Option<usize>,
    kind: Kind,
}

impl Serialize for RecordError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Located { ref kind, ref file, game, line, column, turn } = *self.0;
        let (code, message, file) = (self.code().to_owned(), self.to_string(), file.clone());
        Wire { code, message, file, game, line, column, turn, kind }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for RecordError {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let Wire::<RecordErrorKind> { file, game, line, column, turn, kind, .. } =
            Wire::deserialize(from)?;
        Ok(Self(Box::new(Located { kind, file, game, line, column, turn })))
    }
}

/// The error that followed a mismatch. Ours nest no deeper, and a binary format would follow
/// forged ones until the stack ran out.
pub(super) fn later<'de, D: Deserializer<'de>>(from: D) -> Result<Option<RecordError>, D::Error> {
    thread_local!(static IS_INSIDE: Cell<bool> = const { Cell::new(false) });
    if IS_INSIDE.replace(true) {
        return Err(serde::de::Error::custom("a mismatch cannot follow a mismatch"));
    }
    let later = Option::deserialize(from);
    IS_INSIDE.set(false);
    later
}

/// An error of the system, as its kind and its message.
pub(super) mod io_error {
    use std::io::{Error, ErrorKind};

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    /// The kinds that a caller acts on. Any other comes back as `Other`.
    const KINDS: [(ErrorKind, &str); 3] = [
        (ErrorKind::NotFound, "not-found"),
        (ErrorKind::PermissionDenied, "permission-denied"),
        (ErrorKind::IsADirectory, "is-a-directory"),
    ];

    #[derive(Serialize, Deserialize)]
    struct Wire {
        kind: String,
        message: String,
    }

    pub fn serialize<S: Serializer>(error: &Error, serializer: S) -> Result<S::Ok, S::Error> {
        let kind = KINDS.iter().find(|(kind, _)| *kind == error.kind()).map_or("other", |k| k.1);
        Wire { kind: kind.to_owned(), message: error.to_string() }.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Error, D::Error> {
        let Wire { kind, message } = Wire::deserialize(from)?;
        let kind = KINDS.iter().find(|(_, name)| *name == kind).map_or(ErrorKind::Other, |k| k.0);
        Ok(Error::new(kind, message))
    }
}
