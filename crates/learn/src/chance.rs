//! Chance in a game that has no deck.

use carcassonne::{Action, Phase, PlayError, Rng, State};

use crate::codes;

/// What chance does next, by its odds. `None` if a player decides or the game is over.
#[inline]
pub(crate) fn next_chance(state: &State, rng: &mut Rng) -> Option<Action> {
    match state.phase() {
        Phase::Draw => state.random_draw(rng).map(Action::Draw),
        Phase::Place | Phase::Claim | Phase::Dragon | Phase::Over => None,
        other => codes::unknown(other),
    }
}

/// Lets chance play until a player decides or the game is over.
#[inline]
pub(crate) fn resolve_chance(state: &mut State, rng: &mut Rng) -> Result<(), PlayError> {
    while let Some(action) = next_chance(state, rng) {
        state.play(action)?;
    }
    Ok(())
}
