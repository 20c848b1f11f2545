//! The one place where the engine's errors become the exceptions of `_errors.py`.

use std::fmt::{Debug, Display};
use std::io;
use std::path::Path;

use carcassonne::{
    LineError, MirrorError, ParseError, PlayError, Refusal, RulesError, SetupError, TileError,
};
use carcassonne_arena::ArenaError;
use carcassonne_bots::{BotError, SpecError};
use carcassonne_record::{RecordError, RecordErrorKind};
use pyo3::exceptions::{PyNotImplementedError, PyOSError, PyValueError};
use pyo3::prelude::*;

use crate::convert::{Fields, Object, ToPy, fields, package_attr};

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
                // Whatever names a segment names its cell.
                if *name == "location" {
                    exception.setattr("cell", exception.getattr("location")?.get_item(0)?)?;
                }
            }
            Ok(PyErr::from_value(exception))
        };
        build().unwrap_or_else(|error| error)
    })
}

/// A field of an error, under the last of these names.
macro_rules! fact {
    ($name:ident) => {
        (stringify!($name), $name)
    };
    ($field:ident $name:ident) => {
        fact!($name)
    };
}

/// Raises each variant with its code as `reason`, and the listed fields as attributes.
macro_rules! raise_with_reason {
    ($type:ty as $class:literal { $($variant:ident { $($field:ident $(: $fact:ident)?),* },)+ }) => {
        impl Raise for $type {
            #[cold]
            fn raise(self) -> PyErr {
                match &self {
                    $(Self::$variant { $($field $(: $fact)?,)* .. } => {
                        exception($class, &self, &[("reason", &self.code()) $(, fact!($field $($fact)?))*])
                    })+
                    other => unbound(other),
                }
            }
        }
    };
}

raise_with_reason!(PlayError as "IllegalActionError" {
    GameOver {},
    WrongPhase { action, phase },
    UnknownTile { tile },
    TileUsedUp { tile, copies },
    RiverFirst { tile },
    CellTaken { cell },
    NotAdjacent { cell },
    EdgeMismatch { cell, side, ours, theirs },
    RiverNotContinued { cell, mouth },
    RiverUTurn { cell },
    NoSuchSpot { tile, cell, spot },
    FigureNotInGame { figure },
    NoneInSupply { player, figure },
    NoFarmers {},
    WrongFeature { figure, kind },
    Occupied { kind, holder },
    NeedsFollower { player, figure, kind },
    AlreadyComplete { kind },
    AbbotNotPlaced { player },
    AbbotSurrounded { cell },
    NoSuchPlayer { player },
    VolcanoFirst { tile },
    PartNotInGame { part },
    NoTileAt { cell },
    DragonOnTile { cell },
    DragonHasBeen { cell },
    FairyBarsDragon { cell },
    FairyNeedsFollower { player, at: location },
    FairyAlreadyThere { at: location },
    NoPrincess { cell },
    NotPrincessCity { at: location },
    NoKnight { at: location },
    PrincessForced { cell },
    NoPortal { cell },
    PortalNeedsFollower { figure },
    PortalToCompleted { at: location },
    AlreadyLeft { player },
    LastPlayer { player },
    Refused { action, reason },
});

raise_with_reason!(RulesError as "RulesError" {
    Players {},
    FirstPlayer {},
    Followers {},
    NoScoreMarker {},
    EnabledAndDisabled { part },
    PigWithoutFarmers {},
    ScoringWithoutFarmers {},
    UnknownTile { tile },
    DuplicateTile { tile },
    TooManyTiles {},
    TooManySegments {},
    RiverWithoutSpring {},
    SeveralLakes {},
    Draws { number },
    Points {},
    StartWithCount { start: tile },
    NotForDeck { tile },
    NotDoubled { figure },
});

raise_with_reason!(SetupError as "SetupError" {
    NoTiles {},
    TooFarOut { number, cell },
    UnknownTile { number, cell, tile },
    TooManyCopies { number, cell, tile },
    Misfit { number, cell, cause },
    Island { number, cell },
    Figure { number, location, cause },
    OnCompletedFeature { number, location },
    Unescorted { number, location },
    Neutral { cell, cause },
    NoFairyFollower { location },
    Hand { cause },
    HandFitsNowhere { tile },
    TooManyLeft { tile },
    NotDiscarded { tile },
    RiverOver { tile },
    NoSuchPlayer { player },
    ScoreCount {},
    ScoreTooLarge { player },
    Goods {},
    Turn {},
    Holdings { player },
    Building { cell },
});

raise_with_reason!(MirrorError as "MirrorError" {
    Gap { has, needs },
    Illegal { number, cause },
    OutOfStep {},
});

/// It takes the place of the `reason` that all refusals share.
impl ToPy for Refusal {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.name().to_py(py)
    }
}

/// As the cause of another error.
impl ToPy for PlayError {
    fn to_py<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        Ok(self.raise().into_value(py).into_bound(py).into_any())
    }
}

impl Raise for LineError {
    fn raise(self) -> PyErr {
        match self.clone() {
            Self::Syntax { column, cause: ParseError { text, expected, .. }, .. } => {
                exception("ParseError", &self, fields![text, expected, column])
            }
            Self::Version { .. } => {
                exception("RecordError", &self, fields![reason = "newer-version"])
            }
            Self::TooLong { .. } => exception("RecordError", &self, fields![reason = "limit"]),
            Self::Rules(error) => error.raise(),
            Self::Setup(error) => error.raise(),
            other => unbound(other),
        }
    }
}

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

impl Raise for RecordError {
    fn raise(self) -> PyErr {
        if let RecordErrorKind::Io(error) = self.kind() {
            return os_error(error, self.file().unwrap_or_default());
        }
        let reason = self.code();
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
