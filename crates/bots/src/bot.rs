//! What a computer player is.

use std::time::Duration;

use carcassonne::{Action, Move, Phase, Rng, State};

use crate::Answer;
use crate::play::player_decides;

/// A computer player. It sees a [`State`], which holds no order of the deck.
///
/// ```
/// use carcassonne::{Game, Move, Rng, Rules, State};
/// use carcassonne_bots::{Bot, BotError};
///
/// struct Last;
///
/// impl Bot for Last {
///     fn choose(&mut self, state: &State, _: &mut Rng) -> Result<Move, BotError> {
///         state.legal_moves().pop().ok_or(BotError::NoTileInHand { phase: state.phase() })
///     }
/// }
///
/// let mut game = Game::new(Rules::official(2)?, 1);
/// game.play_turn(Last.choose(&game, &mut Rng::new(0))?)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Bot: Send {
    /// Picks the placement and the choice for the tile in hand. A bot that takes all its chance from `rng` plays
    /// the same game again from the same seed.
    ///
    /// # Errors
    /// If no tile is in hand, or the bot cannot answer.
    fn choose(&mut self, state: &State, rng: &mut Rng) -> Result<Move, BotError>;

    /// Makes one decision that [`Self::choose`] did not: a step of the dragon, say, or the choice
    /// of figure for a tile that someone else placed. It may fall in another player's turn.
    ///
    /// By default the bot declines if it may, and otherwise takes the first legal action.
    ///
    /// # Errors
    /// If no player's decision is due, or the bot cannot answer.
    fn decide(&mut self, state: &State, rng: &mut Rng) -> Result<Action, BotError> {
        let _ = rng;
        require_decision(state)?;
        state.default_action().ok_or(BotError::NothingToDecide { phase: state.phase() })
    }
}

impl<B: Bot + ?Sized> Bot for Box<B> {
    fn choose(&mut self, state: &State, rng: &mut Rng) -> Result<Move, BotError> {
        (**self).choose(state, rng)
    }

    fn decide(&mut self, state: &State, rng: &mut Rng) -> Result<Action, BotError> {
        (**self).decide(state, rng)
    }
}

impl<B: Bot + ?Sized> Bot for &mut B {
    fn choose(&mut self, state: &State, rng: &mut Rng) -> Result<Move, BotError> {
        (**self).choose(state, rng)
    }

    fn decide(&mut self, state: &State, rng: &mut Rng) -> Result<Action, BotError> {
        (**self).decide(state, rng)
    }
}

/// Why a bot gave no move.
///
/// ```
/// use carcassonne::{Phase, Rng, Rules, State};
/// use carcassonne_bots::{BotError, BotSpec};
/// let before_the_draw = State::new(Rules::default());
/// let error = BotSpec::GREEDY.build().choose(&before_the_draw, &mut Rng::new(0));
/// assert_eq!(error, Err(BotError::NoTileInHand { phase: Phase::Draw }));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum BotError {
    /// The position is not one in which a tile must be placed.
    #[error("there is no tile to place: the phase is {phase}")]
    NoTileInHand {
        /// The position's phase.
        phase: Phase,
    },
    /// The bot took too long.
    #[error("no answer within {limit:?}")]
    Timeout {
        /// How long it had.
        limit: Duration,
    },
    /// The bot broke down in some other way.
    #[error("{0}")]
    Failed(String),
    /// Chance decides next, or the game is over.
    #[error("no player has anything to decide: the phase is {phase}")]
    NothingToDecide {
        /// The position's phase.
        phase: Phase,
    },
}

/// A move with what a bot thinks of it.
///
/// ```
/// use carcassonne::{Game, Rng, Rules, TileKind};
/// use carcassonne_bots::BotSpec;
/// let game = Game::with_draws(Rules::official(2)?, [TileKind::E])?;
/// let best = BotSpec::GREEDY.rank(&game, &mut Rng::new(0))[0];
/// assert_eq!((best.to_move().to_string().as_str(), best.value), ("0,-1 180 city:S", 4.0));
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ranked {
    pub(crate) mv: Move,
    /// Its worth to the mover. For `greedy`, `expectimax` and `expert` this is a margin in points
    /// over the best opponent; for `mcts` the mean reward; for `random` 0. `expectimax` gives an
    /// upper bound for all but its best move.
    pub value: f64,
    /// The bot's preference for it. The weights of a position's moves add up to 1.
    pub weight: f64,
}

impl Ranked {
    /// The move.
    pub const fn to_move(&self) -> Move {
        self.mv
    }
}

/// An answer to any decision, with what a bot thinks of it.
///
/// ```
/// use carcassonne::{Game, Rng, Rules, TileKind};
/// use carcassonne_bots::BotSpec;
/// let mut game = Game::with_draws(Rules::official(2)?, [TileKind::E])?;
/// game.play("0,-1 180".parse()?)?;
/// let best = BotSpec::GREEDY.rank_answers(&game, &mut Rng::new(0))[0];
/// assert_eq!((best.answer.to_string().as_str(), best.value), ("city:S", 4.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct RankedAnswer {
    /// The answer.
    pub answer: Answer,
    /// As [`Ranked::value`].
    pub value: f64,
    /// As [`Ranked::weight`].
    pub weight: f64,
}

pub(crate) fn require_decision(state: &State) -> Result<(), BotError> {
    player_decides(state).then_some(()).ok_or(BotError::NothingToDecide { phase: state.phase() })
}
