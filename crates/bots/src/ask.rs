//! Asking a bot for whatever decision is due.

use carcassonne::{Choice, Move, Part, Phase, Rng, State};

use crate::bot::require_decision;
use crate::play::decline;
use crate::{Answer, Bot, BotError};

/// Asks a bot for the decision of [`State::to_act`]: [`Bot::choose`] with a tile in hand, and
/// [`Bot::decide`] at any other point of a turn. A move that passes where the rules force a choice
/// gets the default choice. Whether the answer is legal shows when it is played.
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
        return bot.choose(state, rng).map(|mv| with_forced_choice(state, mv).into());
    }
    bot.decide(state, rng).map(Answer::Action)
}

/// A bot that does not know the princess may pass where she must act. It then gets the default.
pub(crate) fn with_forced_choice(state: &State, mv: Move) -> Move {
    if mv.choice != Choice::Pass || !state.rules().has(Part::Princess) {
        return mv;
    }
    let mut placed = state.clone();
    let default = placed.play(mv.placement.into()).ok().and_then(|()| {
        decline(&mut placed, Phase::Bridge);
        placed.default_action()
    });
    Move::new(mv.placement, default.and_then(|action| action.choice()).unwrap_or(mv.choice))
}
