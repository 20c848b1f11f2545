//! Asking a bot for whatever decision is due.

use std::fmt;

use carcassonne::{Action, Event, Game, Move, Phase, PlayError, Rng, State};

use crate::{Bot, BotError};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Answer {
    /// A placement and a choice, from [`Bot::choose`].
    Move(Move),
    /// Any other decision, from [`Bot::decide`].
    Action(Action),
}

impl Answer {
    /// The actions that it stands for, in order.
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
            Self::Move(mv) => game.play_turn(mv),
            Self::Action(action) => game.play(action),
        }
    }

    /// Plays it. Any further decision of the turn stays due.
    ///
    /// # Errors
    /// If it is illegal. The state is then unchanged.
    pub fn play_on_state(self, state: &mut State) -> Result<(), PlayError> {
        match self {
            Self::Move(mv) => state.play_turn(mv),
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

/// Asks a bot for the decision of [`State::to_act`]: [`Bot::choose`] with a tile in hand, and
/// [`Bot::decide`] at any other point of a turn. Whether the answer is legal shows when it is
/// played.
///
/// ```
/// use carcassonne::{Game, Rng, Rules};
/// use carcassonne_bots::{BotSpec, ask};
///
/// let mut bots = [BotSpec::GREEDY, BotSpec::RANDOM];
/// let (mut game, mut rng) = (Game::new(Rules::official(2)?, 1), Rng::new(1));
/// while let Some(player) = game.to_act() {
///     ask(&mut bots[player.index()], &game, &mut rng)?.play_on_game(&mut game)?;
/// }
/// assert!(game.scores()[0] > game.scores()[1]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If chance decides or the game is over, or the bot cannot answer.
pub fn ask(
    bot: &mut (impl Bot + ?Sized),
    state: &State,
    rng: &mut Rng,
) -> Result<Answer, BotError> {
    require_decision(state)?;
    if state.phase() == Phase::Place {
        return bot.choose(state, rng).map(Answer::Move);
    }
    bot.decide(state, rng).map(Answer::Action)
}

/// Whether a player must decide, rather than chance or nobody.
pub(crate) fn player_decides(state: &State) -> bool {
    !state.is_over() && state.phase() != Phase::Draw
}

pub(crate) fn require_decision(state: &State) -> Result<(), BotError> {
    player_decides(state).then_some(()).ok_or(BotError::NothingToDecide { phase: state.phase() })
}
