//! The positions that a match's games start from.

use std::fmt;
use std::sync::Arc;

use carcassonne::{Deal, Game, Options, Rules, State};
use serde::{Deserialize, Serialize};

use crate::{Arena, ArenaError};

/// Kept as their lines, which take a twentieth of the room of states. There may be none.
#[derive(Clone, Debug, Default)]
pub(crate) struct Positions(Arc<[String]>);

/// What a saved match knows its positions by. Each saved game holds the one that it began with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fingerprint {
    count: usize,
    /// The 64-bit FNV-1a hash of the lines, each with a line feed, in hexadecimal.
    digest: String,
}

impl Positions {
    pub fn new(rules: &Rules, states: impl IntoIterator<Item = State>) -> Result<Self, ArenaError> {
        let line = |(state, number): (State, usize)| match fault(rules, &state, number) {
            Some(reason) => Err(ArenaError::Position { number, reason }),
            None => Ok(state.to_string()),
        };
        let lines: Arc<[String]> =
            states.into_iter().zip(1..).map(line).collect::<Result<_, _>>()?;
        if lines.is_empty() {
            return Err(ArenaError::Position { number: 1, reason: "none was given".to_owned() });
        }
        Ok(Self(lines))
    }

    pub fn fingerprint(&self) -> Option<Fingerprint> {
        let bytes = self.0.iter().flat_map(|line| line.bytes().chain(*b"\n"));
        let hash = bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
        let count = self.0.len();
        (count > 0).then(|| Fingerprint { count, digest: format!("{hash:016x}") })
    }

    /// The start of a game with the deck of this number, which `seed` shuffles.
    pub fn game(&self, rules: &Rules, deck: u64, seed: u64) -> Game {
        let Some(index) = deck.checked_rem(self.0.len() as u64) else {
            return Game::new(rules.clone(), seed);
        };
        let state = self.0[index as usize].parse().expect("a position can be read from its line");
        Game::from_state(state, Deal::new(Some(seed), [])).expect("no order of tiles is demanded")
    }
}

/// Why no game of the match can start from this position.
fn fault(rules: &Rules, state: &State, number: usize) -> Option<String> {
    // A position says for itself who moves.
    let mut options: Options = state.rules().options().clone();
    options.first_player = rules.options().first_player;
    if number > Arena::MAX_POSITIONS {
        Some(format!("a match takes at most {}", Arena::MAX_POSITIONS))
    } else if state.rules() != rules && options.build().ok().as_ref() != Some(rules) {
        Some(crate::schedule::other_rules(state.rules(), rules))
    } else if state.is_over() {
        Some("its game is over".to_owned())
    } else if state.playing().len() < rules.player_count() {
        Some("a player has left it".to_owned())
    } else {
        None
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} given positions ({})", self.count, self.digest)
    }
}
