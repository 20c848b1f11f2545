//! Why a position could not be encoded or a batch could not step.

use std::primitive;

use carcassonne::{Action, Phase, PlayError, Player};
use carcassonne_bots::BotError;

use crate::names;

/// Anything that this crate refuses.
///
/// ```
/// use carcassonne::{Game, Rules};
/// use carcassonne_learn::Encoding;
/// let game = Game::new(Rules::official(2)?, 1);
/// let error = Encoding::compact(game.rules().clone()).decode(&game, 584).unwrap_err();
/// assert_eq!(error.to_string(), "action 584 is not in the mask (the phase is place)");
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum LearnError {
    /// The tiles and the open cells around them do not fit on the planes.
    #[error("the board needs planes of {needed} by {needed} cells, and these are {size} by {size}")]
    BoardTooLarge {
        /// The smallest size that would do.
        needed: usize,
        /// The size of the planes.
        size: usize,
    },
    /// The number of an action is not in the mask.
    #[error("action {index} is not in the mask (the phase is {phase})")]
    NotInMask {
        /// The number.
        index: usize,
        /// The position's phase.
        phase: Phase,
    },
    /// The action breaks a rule, so it has no number.
    #[error(transparent)]
    Illegal(#[from] PlayError),
    /// The action is chance, not a player's decision.
    #[error("{action} has no number: only a player's decisions have one")]
    NotADecision {
        /// The action.
        action: Action,
    },
    /// The position has other players, figures, parts or tiles than the encoding was made for, or
    /// only one of the two shares a tie.
    #[error(
        "the game has other players, figures or tiles than the encoding was made for, or differs \
         in its parts or in whether a tie is shared"
    )]
    OtherRules,
    /// The observer has no seat in this game.
    #[error("there is no {player} in this game")]
    NoSuchPlayer {
        /// The observer.
        player: Player,
    },
    /// A setting is too small or too large.
    #[error("{what} must be from {min} to {max}, not {found}")]
    OutOfRange {
        /// The setting.
        #[serde(deserialize_with = "names::counted")]
        what: &'static primitive::str,
        /// Its value.
        found: usize,
        /// The least that is allowed.
        min: usize,
        /// The most that is allowed.
        max: usize,
    },
    /// A slice has the wrong length.
    #[error("expected {expected} {what}, not {found}")]
    WrongLength {
        /// What the slice holds.
        #[serde(deserialize_with = "names::counted")]
        what: &'static primitive::str,
        /// The right length.
        expected: usize,
        /// Its length.
        found: usize,
    },
    /// The text names no reward.
    #[error("{text:?} is not a reward: expected win, score or projected")]
    UnknownReward {
        /// The text, cut to 60 characters.
        text: String,
    },
    /// A game for one player cannot be won or lost.
    #[error("a game for one player has no winner: use the reward \"score\" or \"projected\"")]
    NoRival,
    /// Deal after deal was over, or off the planes, before the caller had anything to decide.
    #[error("these games leave nothing to decide: the deck or the planes are too small")]
    NothingToDecide,
    /// There is not enough memory for a batch's observations.
    #[error("there is no room for a batch of {megabytes} MB: use fewer games or smaller planes")]
    OutOfMemory {
        /// What they would take.
        megabytes: usize,
    },
    /// The threads could not be started.
    #[error("cannot start the threads: {cause}")]
    Threads {
        /// What the system said.
        cause: String,
    },
    /// A bot gave no move.
    #[error(transparent)]
    Bot(#[from] BotError),
    /// Something is wrong with one game of a batch.
    #[error("game {game} of the batch: {cause}")]
    InGame {
        /// Which game, from 0.
        game: usize,
        /// What is wrong.
        cause: Box<LearnError>,
    },
    /// A game cannot start from a position that is over.
    #[error("the game is over in this position")]
    AlreadyOver,
    /// One of a list of positions cannot be used.
    #[error("position {position}: {cause}")]
    #[non_exhaustive]
    InPosition {
        /// Which one, from 0.
        position: usize,
        /// What is wrong.
        cause: Box<LearnError>,
    },
    /// A search was asked about a position in which chance decides, or the game is over.
    #[error("there is nothing to decide: the phase is {phase}")]
    #[non_exhaustive]
    NoDecision {
        /// The position's phase.
        phase: Phase,
    },
    /// A setting that is not a count is out of range.
    #[error("{problem}")]
    #[non_exhaustive]
    Setting {
        /// Which one, and its range.
        problem: String,
    },
    /// The priors or values for a search cannot be used.
    #[error("the evaluator gave {problem}")]
    #[non_exhaustive]
    Evaluation {
        /// What it gave.
        problem: String,
    },
}

impl LearnError {
    /// A word for the kind of error that stays the same in every release.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::BoardTooLarge { .. } => "board-too-large",
            Self::NotInMask { .. } => "not-in-mask",
            Self::Illegal { .. } => "illegal",
            Self::NotADecision { .. } => "not-a-decision",
            Self::OtherRules { .. } => "other-rules",
            Self::NoSuchPlayer { .. } => "no-such-player",
            Self::OutOfRange { .. } => "out-of-range",
            Self::WrongLength { .. } => "wrong-length",
            Self::UnknownReward { .. } => "unknown-reward",
            Self::NoRival { .. } => "no-rival",
            Self::NothingToDecide { .. } => "nothing-to-decide",
            Self::OutOfMemory { .. } => "out-of-memory",
            Self::Threads { .. } => "threads",
            Self::Bot { .. } => "bot",
            Self::InGame { .. } => "in-game",
            Self::AlreadyOver { .. } => "already-over",
            Self::InPosition { .. } => "in-position",
            Self::NoDecision { .. } => "no-decision",
            Self::Setting { .. } => "setting",
            Self::Evaluation { .. } => "evaluation",
        }
    }

    pub(crate) fn in_position(self, position: usize) -> Self {
        Self::InPosition { position, cause: Box::new(self) }
    }

    pub(crate) fn in_game(self, game: usize) -> Self {
        Self::InGame { game, cause: Box::new(self) }
    }
}

pub(crate) fn check_length(
    what: &'static str,
    expected: usize,
    found: usize,
) -> Result<(), LearnError> {
    debug_assert!(names::COUNTED.contains(&what));
    if expected == found { Ok(()) } else { Err(LearnError::WrongLength { what, expected, found }) }
}

pub(crate) fn check_range(
    what: &'static str,
    found: usize,
    min: usize,
    max: usize,
) -> Result<(), LearnError> {
    debug_assert!(names::COUNTED.contains(&what));
    let within = (min..=max).contains(&found);
    if within { Ok(()) } else { Err(LearnError::OutOfRange { what, found, min, max }) }
}

/// The most bytes that the arrays of one batch, search or call take.
pub(crate) const MAX_BYTES: u64 = 1 << 35;

/// Asks for all the memory at once, since a small allocation that fails ends the process.
pub(crate) fn check_memory(bytes: usize) -> Result<(), LearnError> {
    let mut probe = Vec::<u8>::new();
    if bytes as u64 > MAX_BYTES || probe.try_reserve_exact(bytes).is_err() {
        return Err(LearnError::OutOfMemory { megabytes: bytes / 1_000_000 });
    }
    // Or else the compiler may leave the allocation out.
    std::hint::black_box(probe);
    Ok(())
}
