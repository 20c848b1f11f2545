//! The ways to play a tile that no [`Move`](carcassonne::Move) can say.

use carcassonne::{Action, Part, Phase, State};

use crate::play::play_legal;

/// With a tile in hand: its discard, and each placement after which a bridge is on offer.
pub fn unusual_starts(state: &State) -> Vec<Action> {
    if state.phase() != Phase::Place || !state.rules().has(Part::Bridges) {
        return Vec::new();
    }
    let (mut actions, mut after) = (state.legal_actions(), state.clone());
    actions.retain(|&action| {
        after.clone_from(state);
        play_legal(&mut after, action);
        action == Action::Discard || after.phase() == Phase::Bridge
    });
    actions
}
