//! Why a match cannot be played.

use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::Arena;
use crate::stored::{io_error, lossy_path};

/// A match that cannot be set up, go on or be merged. A bot's failure during a game is no error
/// but a [`Forfeit`](crate::Forfeit).
///
/// ```
/// use carcassonne_arena::Arena;
/// let error = Arena::new(Default::default(), [carcassonne_bots::BotSpec::RANDOM]).unwrap_err();
/// assert_eq!(error.to_string(), "an arena takes 2 to 32 bots, not 1");
/// assert_eq!(error.code(), "bots");
/// ```
#[derive(Debug, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ArenaError {
    /// Too few or too many bots.
    #[error("an arena takes 2 to {} bots, not {bots}", Arena::MAX_BOTS)]
    Bots {
        /// How many were given.
        bots: usize,
    },
    /// The rules are for one player.
    #[error("a match needs rules for two players or more")]
    Solitaire,
    /// Too many games.
    #[error("an arena plays at most {} games in all, not {games}", Arena::MAX_GAMES)]
    Games {
        /// How many were asked for.
        games: u64,
    },
    /// Too many threads.
    #[error("an arena uses at most {} threads, not {threads}", carcassonne_bots::MAX_THREADS)]
    Threads {
        /// How many were asked for.
        threads: usize,
    },
    /// The text names no built-in bot.
    #[error("{0}; for a program of your own write exec:COMMAND")]
    Spec(carcassonne_bots::SpecError),
    /// The text after `exec:` is no command.
    #[error("{text:?} is not a bot: {reason}")]
    Command {
        /// The text.
        text: String,
        /// What is wrong with it.
        reason: String,
    },
    /// A bot's program cannot be started.
    #[error("{name:?} cannot be started: {cause}")]
    Start {
        /// The bot.
        name: String,
        /// Why.
        #[serde(with = "io_error")]
        cause: io::Error,
    },
    /// The system has no thread to spare.
    #[error("a thread cannot be started: {0}")]
    Thread(#[serde(with = "io_error")] io::Error),
    /// The file of saved games cannot be read or written.
    #[error("{}: {cause}", .path.display())]
    File {
        /// The file.
        #[serde(serialize_with = "lossy_path")]
        path: PathBuf,
        /// Why.
        #[serde(with = "io_error")]
        cause: io::Error,
    },
    /// The file to save in holds something other than games of this match. It is left as it was.
    #[error("{}, line {line}: {reason}; save this match in another file", .path.display())]
    ForeignFile {
        /// The file.
        #[serde(serialize_with = "lossy_path")]
        path: PathBuf,
        /// The first line that does not belong, from 1.
        line: usize,
        /// What is wrong with it.
        reason: String,
    },
    /// A game is to be saved, but its outcome came without it.
    #[error("game {number} cannot be saved: it was played without keep_games")]
    GameNotKept {
        /// The game's number.
        number: u64,
    },
    /// Results of different matches cannot be merged.
    #[error("these are the results of another match: {difference}")]
    OtherMatch {
        /// A setting that differs.
        difference: String,
    },
    /// The settings of an SPRT are out of range, or do not suit the match.
    #[error("an SPRT needs {reason}")]
    Sprt {
        /// What it needs, and what was given.
        reason: String,
    },
    /// A game of the match cannot start from one of the given positions.
    #[error("a match cannot start from position {number}: {reason}")]
    Position {
        /// Which of them, from 1.
        number: usize,
        /// What is wrong with it.
        reason: String,
    },
}

impl ArenaError {
    /// A word for the kind of error that never changes, by which an app can translate it. With
    /// serde it is the error's tag.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Bots { .. } => "bots",
            Self::Solitaire => "solitaire",
            Self::Games { .. } => "games",
            Self::Threads { .. } => "threads",
            Self::Spec(_) => "spec",
            Self::Command { .. } => "command",
            Self::Start { .. } => "start",
            Self::Thread(_) => "thread",
            Self::File { .. } => "file",
            Self::ForeignFile { .. } => "foreign-file",
            Self::GameNotKept { .. } => "game-not-kept",
            Self::OtherMatch { .. } => "other-match",
            Self::Sprt { .. } => "sprt",
            Self::Position { .. } => "position",
        }
    }
}
