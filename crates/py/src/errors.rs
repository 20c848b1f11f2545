//! The one place where the engine's errors become the exceptions of `_errors.py`.

use std::fmt::{Debug, Display};
use std::io;
use std::path::Path;

use carcassonne::{ParseError, PlayError, RulesError, TileError};
use carcassonne_arena::ArenaError;
use carcassonne_bots::{BotError, SpecError};
use pyo3::exceptions::{PyNotImplementedError, PyOSError, PyValueError};
use pyo3::prelude::*;

use crate::convert::{Fields, fields, package_attr};

/// An error that has an exception in the package's family.
pub trait Raise {
    fn raise(self) -> PyErr;
}

pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T, E: Raise> OrRaise<T> for Result<T, E> {
    #[inline]
    fn or_raise(self) -> PyResult<T> {
        self.map_err(Raise::raise)
    }
}

impl Raise for PyErr {
    fn raise(self) -> PyErr {
        self
    }
}

/// For the arm that the engine's open enums demand. Clippy and `test_mirrors.py` both fail if a
/// variant can reach it.
pub fn unbound(variant: impl Debug) -> PyErr {
    PyNotImplementedError::new_err(format!("{variant:?} has no form in Python: this is a bug"))
}

/// The package's exception of this class, with the facts as its attributes.
pub fn exception(class: &str, message: &dyn Display, facts: Fields<'_>) -> PyErr {
    Python::attach(|py| {
        let build = || {
            let exception = package_attr(py, class)?.call1((message.to_string(),))?;
            for (name, fact) in facts {
                exception.setattr(*name, fact.to_py(py)?)?;
            }
            Ok(PyErr::from_value(exception))
        };
        build().unwrap_or_else(|error| error)
    })
}

/// Raises each variant with its word as `reason` and the listed fields as attributes.
macro_rules! raise_with_reason {
    ($type:ty as $class:literal { $($variant:ident { $($field:ident),* } => $reason:literal,)+ }) => {
        impl Raise for $type {
            #[cold]
            fn raise(self) -> PyErr {
                match &self {
                    $(Self::$variant { $($field,)* .. } => {
                        exception($class, &self, fields![reason = $reason $(, $field)*])
                    })+
                    other => unbound(other),
                }
            }
        }
    };
}

raise_with_reason!(PlayError as "IllegalActionError" {
    GameOver {} => "game-over",
    WrongPhase { action, phase } => "wrong-phase",
    UnknownTile { tile } => "unknown-tile",
    TileUsedUp { tile, copies } => "tile-used-up",
    RiverFirst { tile } => "river-first",
    CellTaken { cell } => "cell-taken",
    NotAdjacent { cell } => "not-adjacent",
    EdgeMismatch { cell, side, ours, theirs } => "edge-mismatch",
    RiverNotContinued { cell, mouth } => "river-not-continued",
    RiverUTurn { cell } => "river-u-turn",
    NoSuchSpot { tile, cell, spot } => "no-such-spot",
    FigureNotInGame { figure } => "figure-not-in-game",
    NoneInSupply { player, figure } => "none-in-supply",
    NoFarmers {} => "no-farmers",
    WrongFeature { figure, kind } => "wrong-feature",
    Occupied { kind, holder } => "occupied",
    NeedsFollower { player, figure, kind } => "needs-follower",
    AlreadyComplete { kind } => "already-complete",
    AbbotNotPlaced { player } => "abbot-not-placed",
    AbbotSurrounded { cell } => "abbot-surrounded",
    NoSuchPlayer { player } => "no-such-player",
});

raise_with_reason!(RulesError as "RulesError" {
    Players {} => "players",
    FirstPlayer {} => "first-player",
    Followers {} => "followers",
    NoScoreMarker {} => "no-score-marker",
    EnabledAndDisabled { part } => "enabled-and-disabled",
    PigWithoutFarmers {} => "pig-without-farmers",
    ScoringWithoutFarmers {} => "scoring-without-farmers",
    UnknownTile { tile } => "unknown-tile",
    DuplicateTile { tile } => "duplicate-tile",
    TooManyTiles {} => "too-many-tiles",
    TooManySegments {} => "too-many-segments",
    RiverWithoutSpring {} => "river-without-spring",
    SeveralLakes {} => "several-lakes",
    Draws { number } => "draws",
});

impl Raise for ParseError {
    fn raise(self) -> PyErr {
        exception("ParseError", &self, fields![text = self.text, expected = self.expected])
    }
}

impl Raise for TileError {
    fn raise(self) -> PyErr {
        exception("TileError", &self, fields![tile = self.tile, line = self.line])
    }
}

impl Raise for serde_json::Error {
    fn raise(self) -> PyErr {
        let known = |number: usize| (number > 0).then_some(number);
        let (line, column) = (known(self.line()), known(self.column()));
        exception("RecordError", &self, fields![reason = "syntax", line, column])
    }
}

impl Raise for carcassonne_record::RecordError {
    fn raise(self) -> PyErr {
        use carcassonne_record::RecordErrorKind as Kind;
        let reason = match self.kind() {
            Kind::Io(error) => return os_error(error, self.file().unwrap_or_default()),
            Kind::Encoding(_) => "encoding",
            Kind::UnknownFormat(_) => "unknown-format",
            Kind::Limit(_) => "limit",
            Kind::NewerVersion(_) => "newer-version",
            Kind::Unsupported(_) => "unsupported",
            Kind::Rules(_) => "rules",
            Kind::Illegal { .. } => "illegal",
            Kind::Inconsistent(_) => "inconsistent",
            Kind::Mismatch { .. } => "mismatch",
            Kind::GameCount(_) => "game-count",
            Kind::Syntax(_) => "syntax",
            other => return unbound(other),
        };
        let (line, column, turn) = (self.line(), self.column(), self.turn());
        let facts = fields![reason, file = self.file(), game = self.game(), line, column, turn];
        exception("RecordError", &self, facts)
    }
}

/// The `OSError` that Python's own `open` would raise, such as `FileNotFoundError`.
pub fn os_error(error: &io::Error, file: impl AsRef<Path>) -> PyErr {
    let (error, file) = (carcassonne_record::without_path(error), file.as_ref());
    let message = error.to_string();
    match error.raw_os_error().filter(|_| cfg!(unix)) {
        Some(number) => {
            let words = message.split(" (os error").next().unwrap_or_default().to_owned();
            PyOSError::new_err((number, words, file.as_os_str().to_owned()))
        }
        None => io::Error::new(error.kind(), format!("{}: {message}", file.display())).into(),
    }
}

impl Raise for BotError {
    fn raise(self) -> PyErr {
        exception("BotError", &self, &[])
    }
}

impl Raise for SpecError {
    fn raise(self) -> PyErr {
        exception("ParseError", &self, fields![text = self.text, expected = self.reason])
    }
}

impl Raise for ArenaError {
    fn raise(self) -> PyErr {
        match &self {
            Self::Spec(SpecError { text, reason, .. }) | Self::Command { text, reason } => {
                exception("ParseError", &self, fields![text, expected = reason])
            }
            Self::File { path, cause } => os_error(cause, path),
            Self::ForeignFile { path, line, .. } => {
                let file = path.display().to_string();
                exception("RecordError", &self, fields![reason = "other-match", file, line])
            }
            Self::Start { .. } | Self::Thread(_) => exception("BotError", &self, &[]),
            Self::Bots { .. }
            | Self::Solitaire
            | Self::Position { .. }
            | Self::Games { .. }
            | Self::Threads { .. }
            | Self::GameNotKept { .. }
            | Self::OtherMatch { .. }
            | Self::Sprt { .. } => PyValueError::new_err(self.to_string()),
            other => unbound(other),
        }
    }
}
