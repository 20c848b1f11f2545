//! Why a match cannot be played.

use std::io;
use std::path::PathBuf;

use crate::Arena;

/// A match that cannot be set up, go on or be merged. A bot's failure during a game is no error
/// but a [`Forfeit`](crate::Forfeit).
///
/// ```
/// use carcassonne_arena::Arena;
/// let error = Arena::new(Default::default(), [carcassonne_bots::BotSpec::RANDOM]).unwrap_err();
/// assert_eq!(error.to_string(), "an arena takes 2 to 32 bots, not 1");
/// ```
#[derive(Debug, thiserror::Error)]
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
        cause: io::Error,
    },
    /// The system has no thread to spare.
    #[error("a thread cannot be started: {0}")]
    Thread(io::Error),
    /// The file of saved games cannot be read or written.
    #[error("{}: {cause}", .path.display())]
    File {
        /// The file.
        path: PathBuf,
        /// Why.
        cause: io::Error,
    },
    /// The file to save in holds something other than games of this match. It is left as it was.
    #[error("{}, line {line}: {reason}; save this match in another file", .path.display())]
    ForeignFile {
        /// The file.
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
}
