//! A decision as a source spells it.

use carcassonne::{Action, Cell, Decision, Neutral, Placement, Side, State};

use crate::RecordError;

/// A decision. Some sources spell one in a way that only the position makes plain.
#[derive(Clone, Copy)]
pub(crate) enum Act {
    Decide(Decision),
    DragonTo(Cell),
    /// To the follower of the player's on this tile.
    FairyTo(Cell),
}

impl<T: Into<Action>> From<T> for Act {
    fn from(action: T) -> Self {
        Self::Decide(Decision::Play(action.into()))
    }
}

impl Act {
    /// The decision, if it takes no position to tell.
    pub(super) fn plain(self) -> Option<Decision> {
        if let Self::Decide(decision) = self { Some(decision) } else { None }
    }

    pub(super) fn placement(self) -> Option<Placement> {
        let Self::Decide(Decision::Play(Action::Place(placement))) = self else { return None };
        Some(placement)
    }

    pub fn decision(self, state: &State) -> Result<Decision, RecordError> {
        let action = match self {
            Self::Decide(decision) => return Ok(decision),
            Self::DragonTo(to) => {
                let dragon = state.neutral(Neutral::Dragon);
                let side = Side::ALL
                    .iter()
                    .find(|&&side| dragon.is_some_and(|at| at.neighbour(side) == to));
                let message =
                    || format!("the dragon cannot step to {to}: it is not on a tile beside it");
                Action::MoveDragon(*side.ok_or_else(|| RecordError::inconsistent(message()))?)
            }
            Self::FairyTo(to) => {
                let mut own = state.pieces().filter(|piece| Some(piece.player) == state.on_turn());
                let follower =
                    own.find(|piece| piece.figure.is_follower() && piece.location.cell == to);
                let message =
                    || format!("the fairy cannot go to {to}: the player has no follower there");
                Action::Fairy(
                    follower.ok_or_else(|| RecordError::inconsistent(message()))?.location,
                )
            }
        };
        Ok(action.into())
    }
}
