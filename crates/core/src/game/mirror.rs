//! Keeping a client's copy of a game in step with a server's.

use serde::{Deserialize, Serialize};

use super::{Deal, Game};
use crate::{Decision, Event, PlayError};

/// What a server sends after each decision. It holds nothing but what everyone at the table has
/// seen, and so says nothing of the tiles to come.
///
/// ```
/// use carcassonne::{Game, Rules};
/// let mut server = Game::new(Rules::official(2)?, 1);
/// let mut client = server.without_hidden_tiles();
///
/// let seen = server.decision_count();
/// server.play_turn(server.legal_moves()[0])?;
/// client.follow(&server.update_since(seen))?;
/// assert!(client.state() == server.state() && client.events() == server.events());
/// assert!(client.upcoming().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Update {
    /// How many decisions come before these.
    pub from: usize,
    /// The decisions, draws among them.
    pub decisions: Vec<Decision>,
    /// The low bits of the [key](crate::State::key) of the position after them.
    pub check: u32,
    /// Whether these take the place of whatever else the client has, as after an undo.
    #[serde(default)]
    pub replaces: bool,
}

/// Why a client cannot follow an update. Its game is unchanged, and the server's
/// [full update](Game::full_update) brings it back in step.
///
/// ```
/// use carcassonne::{Game, MirrorError, Rules};
/// let mut server = Game::new(Rules::official(2)?, 1);
/// let mut client = server.without_hidden_tiles();
/// server.play_turn(server.legal_moves()[0])?;
/// assert_eq!(client.follow(&server.update_since(3)), Err(MirrorError::Gap { has: 1, needs: 3 }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MirrorError {
    /// An earlier update was missed.
    #[error("the update follows {needs} decisions, but this game has only {has}")]
    Gap {
        /// How many decisions the client has.
        has: usize,
        /// How many come before the update.
        needs: usize,
    },
    /// A decision is not legal in the client's game.
    #[error("decision {number} of the game cannot be followed: {cause}")]
    Illegal {
        /// Which decision of the whole game, from 1.
        number: usize,
        /// Why.
        cause: PlayError,
    },
    /// The client has other decisions than the update, or comes to another position.
    #[error("the update leads to another position here than where it came from")]
    OutOfStep,
}

impl Game {
    /// How many decisions the history has, all draws among them.
    pub fn decision_count(&self) -> usize {
        self.steps.len()
    }

    /// What has happened since the game had so many decisions. It only ever adds to a client's
    /// game. If this game now has fewer, it is the [full update](Self::full_update).
    pub fn update_since(&self, decisions: usize) -> Update {
        let Some(steps) = self.steps.get(decisions..) else { return self.full_update() };
        let news = steps.iter().map(|step| step.decision).collect();
        Update { from: decisions, decisions: news, check: self.key() as u32, replaces: false }
    }

    /// The whole history, to take the place of a client's. Send it after an undo, and to a client
    /// that has gone astray. It must not overtake another update, or be overtaken by one.
    pub fn full_update(&self) -> Update {
        Update { replaces: true, ..self.update_since(0) }
    }

    /// Brings a client's game up to date, and returns the events that are new to it. Decisions
    /// that it has had already change nothing. From then on the game has no deal of its own.
    ///
    /// # Errors
    /// If the update does not belong to this game as it stands. The game is then unchanged.
    pub fn follow(&mut self, update: &Update) -> Result<&[Event], MirrorError> {
        let (has, needs) = (self.steps.len(), update.from);
        let ours = self.steps.get(needs..).ok_or(MirrorError::Gap { has, needs })?;
        let is_same = |(step, decision): &(&super::Step, &Decision)| step.decision == **decision;
        let known = ours.iter().zip(&update.decisions).take_while(is_same).count();
        let (kept, news) = (needs + known, &update.decisions[known..]);
        if kept < has && !update.replaces {
            // It either comes late, or contradicts what the client has.
            return if news.is_empty() { Ok(&[]) } else { Err(MirrorError::OutOfStep) };
        }
        let mut next = self.without_hidden_tiles();
        next.redeal(Deal::default());
        if kept < has {
            next.rewind(kept);
        }
        let first_event = next.events.len();
        for (&decision, number) in news.iter().zip(kept + 1..) {
            next.step(decision, false).map_err(|cause| MirrorError::Illegal { number, cause })?;
        }
        if next.key() as u32 != update.check {
            return Err(MirrorError::OutOfStep);
        }
        // The copy has just doubled the room that it was made with.
        next.steps.shrink_to_fit();
        next.events.shrink_to_fit();
        *self = next;
        Ok(&self.events[first_event..])
    }
}
