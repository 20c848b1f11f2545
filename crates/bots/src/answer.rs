//! What a bot answers.

use std::fmt;
use std::str::FromStr;

use carcassonne::{Action, Event, Game, Move, ParseError, Phase, PlayError, State};

use crate::play::{play_legal, play_move, player_decides};

/// What a bot answered: a [`Move`] for a tile in hand, or else one [`Action`].
///
/// ```
/// use carcassonne::{Action, Rules, State, TileKind};
/// use carcassonne_bots::Answer;
/// let mut state = State::new(Rules::official(2)?);
/// state.play(Action::Draw(TileKind::E))?;
/// let answer = Answer::Move("0,-1 180 city:S".parse()?);
/// answer.play_on_state(&mut state)?;
/// assert_eq!((answer.actions().count(), state.scores()), (2, &[4, 0][..]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum Answer {
    /// A placement and a choice, from [`Bot::choose`](crate::Bot::choose).
    Move(Move),
    /// Any other decision, from [`Bot::decide`](crate::Bot::decide).
    Action(Action),
}

impl Answer {
    /// Every legal answer to the decision that is due.
    pub(crate) fn all(state: &State) -> Vec<Self> {
        if state.phase() == Phase::Place {
            return state.legal_moves().into_iter().map(Self::Move).collect();
        }
        let actions = state.legal_actions().into_iter().filter(|_| player_decides(state));
        actions.map(Self::Action).collect()
    }

    /// The move, if it is one.
    pub const fn to_move(self) -> Option<Move> {
        match self {
            Self::Move(mv) => Some(mv),
            Self::Action(_) => None,
        }
    }

    /// A legal answer as the state's own lists spell it.
    pub(crate) fn canonical(self, state: &State) -> Self {
        let canonical = match self {
            Self::Move(mv) => state.canonical_move(mv).map(Self::Move),
            Self::Action(action) => state.canonical_action(action).map(Self::Action),
        };
        canonical.expect("the answer is legal")
    }

    /// The first of its actions.
    pub(crate) fn first(self) -> Action {
        match self {
            Self::Move(mv) => mv.placement.into(),
            Self::Action(action) => action,
        }
    }

    /// The position after an answer that came from the state's own lists.
    pub(crate) fn after(self, state: &State) -> State {
        let mut after = state.clone();
        match self {
            Self::Move(mv) => play_move(&mut after, mv),
            Self::Action(action) => play_legal(&mut after, action),
        }
        after
    }

    /// The actions that it stands for, in order. Between the two of a move, a bridge that is on
    /// offer must be declined, as [`Self::play_on_game`] does.
    pub fn actions(self) -> impl Iterator<Item = Action> + Clone {
        let (first, second) = match self {
            Self::Move(mv) => (mv.placement.into(), Some(mv.choice.into())),
            Self::Action(action) => (action, None),
        };
        std::iter::once(first).chain(second)
    }

    /// Plays it and gives its events. Any further decision of the turn stays due.
    ///
    /// # Errors
    /// If it is illegal. The game is then unchanged.
    pub fn play_on_game(self, game: &mut Game) -> Result<&[Event], PlayError> {
        match self {
            Self::Move(mv) => game.play_move(mv),
            Self::Action(action) => game.play(action),
        }
    }

    /// Plays it. Any further decision of the turn stays due.
    ///
    /// # Errors
    /// If it is illegal. The state is then unchanged.
    pub fn play_on_state(self, state: &mut State) -> Result<(), PlayError> {
        match self {
            Self::Move(mv) => state.play_move(mv),
            Self::Action(action) => state.play(action),
        }
    }
}

impl From<Move> for Answer {
    fn from(mv: Move) -> Self {
        Self::Move(mv)
    }
}

impl From<Action> for Answer {
    fn from(action: Action) -> Self {
        Self::Action(action)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(mv) => mv.fmt(f),
            Self::Action(action) => action.fmt(f),
        }
    }
}

impl FromStr for Answer {
    type Err = ParseError;

    /// A placement with nothing after it is the move that passes.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        // Only a placement begins with a number.
        if text.trim_start().starts_with(char::is_alphabetic) {
            text.parse().map(Self::Action)
        } else {
            text.parse().map(Self::Move)
        }
    }
}

impl TryFrom<String> for Answer {
    type Error = ParseError;

    fn try_from(text: String) -> Result<Self, ParseError> {
        text.parse()
    }
}

impl From<Answer> for String {
    fn from(answer: Answer) -> Self {
        answer.to_string()
    }
}
