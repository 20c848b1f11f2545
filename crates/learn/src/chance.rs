//! Chance in a game that has no deck.

use carcassonne::{Phase, PlayError, Rng, State};

/// One game's chance. The tiles have a stream to themselves, so that how often the players draw
/// sheep or animals does not change them.
#[derive(Clone)]
pub(crate) struct Chance {
    tiles: Rng,
    tokens: Rng,
}

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self { tiles: Rng::new(seed), tokens: Rng::stream(seed, 1) }
    }

    /// Plays until a player decides or the game is over.
    #[inline]
    pub fn play(&mut self, state: &mut State) -> Result<(), PlayError> {
        while state.phase().is_chance() {
            // A tile that is due takes nothing from the deck.
            let from_deck = state.phase() == Phase::Bazaar
                || (state.phase() == Phase::Draw && state.due_tile().is_none());
            let rng = if from_deck { &mut self.tiles } else { &mut self.tokens };
            let Some(action) = state.random_chance(rng) else { break };
            state.play(action)?;
        }
        Ok(())
    }
}
