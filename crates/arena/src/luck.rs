//! What the draws gave each seat.
//!
//! A draw's luck is the value of the position after it, less the mean value over all the tiles that
//! could have come. Its mean is 0 whatever the values are worth and whoever plays, since no bot sees
//! the deck. So taking it from a margin adds no bias, and a poor value only removes less noise.

use carcassonne_bots::analysis::net_luck;

use crate::Outcome;

impl Outcome {
    pub(crate) fn has_luck(&self) -> bool {
        self.seats.iter().any(|seat| seat.luck.is_some())
    }

    /// Fills in each seat's luck from the game, if that is at hand.
    pub(crate) fn measure_luck(&mut self) {
        let Some(game) = &self.game else { return };
        for (seat, luck) in self.seats.iter_mut().zip(net_luck(game)) {
            seat.luck = Some(luck);
        }
    }
}
