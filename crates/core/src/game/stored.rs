//! A game as it is stored: its rules, its deal and its turns, replayed when it is loaded.

use serde::{Deserialize, Serialize};

use super::{Deal, Game};
use crate::action::first_word;
use crate::text::same_word;
use crate::version::Version;
use crate::{Action, Ending, Rules, TileKind};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: Version,
    rules: Rules,
    #[serde(default)]
    deal: Deal,
    turns: Vec<String>,
    #[serde(default)]
    ending: Option<Ending>,
}

impl Serialize for Game {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = Stored {
            version: Version,
            rules: self.rules().clone(),
            deal: self.deal.clone(),
            turns: self.turns().iter().map(ToString::to_string).collect(),
            ending: self.ending(),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let Stored { rules, deal, turns, ending, .. } = Stored::deserialize(from)?;
        Self::from_turns(rules, deal, &turns, ending).map_err(serde::de::Error::custom)
    }
}

/// Why a list of turns is not a game.
///
/// ```
/// use carcassonne::{Deal, Game, Rules};
/// let error = Game::from_turns(Rules::official(2)?, Deal::default(), ["U 5,5 0"], None);
/// assert_eq!(error.unwrap_err().to_string(), "turn 1: (5, 5) shares no side with a tile on the table");
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The deal is impossible.
    #[error(transparent)]
    Deal(#[from] crate::RulesError),
    /// A turn cannot be read.
    #[error("turn {turn}: {cause}")]
    Syntax {
        /// Which entry of the list, from 1.
        turn: usize,
        /// Why.
        cause: crate::ParseError,
    },
    /// A turn breaks a rule.
    #[error("turn {turn}: {cause}")]
    Illegal {
        /// Which entry of the list, from 1.
        turn: usize,
        /// Why.
        cause: crate::PlayError,
    },
    /// A turn names another tile than the deal brings.
    #[error("turn {turn}: the deal brings {dealt}, not {named}")]
    WrongTile {
        /// Which entry of the list, from 1.
        turn: usize,
        /// The tile that the deal brings.
        dealt: TileKind,
        /// The tile that the turn names.
        named: TileKind,
    },
    /// A tile that fits is said to be discarded, or one that fits nowhere to be kept.
    #[error("turn {turn}: {tile} {}", if *.fits { "fits, so it must be placed" } else { "fits nowhere" })]
    WrongDiscard {
        /// Which entry of the list, from 1.
        turn: usize,
        /// The tile.
        tile: TileKind,
        /// Whether it really fits.
        fits: bool,
    },
    /// The game cannot have ended in the way that is given.
    #[error("the turns do not agree with the ending that is given")]
    WrongEnding,
}

impl Game {
    /// Replays turns, written as [`Turn`](super::Turn) writes them, and then an ending.
    ///
    /// ```
    /// use carcassonne::{Deal, Ending, Game, Rules};
    /// let turns = ["E 0,-1 180 city:S", "C discard", "U 1,0 90 road:E"];
    /// let game = Game::from_turns(Rules::official(2)?, Deal::default(), turns, Some(Ending::Early))?;
    /// assert_eq!(game.scores(), [4, 2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// At the first turn that cannot be right.
    pub fn from_turns(
        rules: Rules,
        deal: Deal,
        turns: impl IntoIterator<Item = impl AsRef<str>>,
        ending: Option<Ending>,
    ) -> Result<Self, ReplayError> {
        let mut game = Self::with_deal(rules, deal)?;
        for (text, turn) in turns.into_iter().zip(1..) {
            game.replay(text.as_ref(), turn)?;
        }
        let agrees = match ending {
            None => true,
            Some(Ending::Finished) => game.ending() == ending,
            Some(Ending::Early) => game.end_early().is_ok(),
            Some(Ending::Conceded(player)) => game.concede(player).is_ok(),
        };
        if agrees { Ok(game) } else { Err(ReplayError::WrongEnding) }
    }

    fn replay(&mut self, text: &str, turn: usize) -> Result<(), ReplayError> {
        let syntax = |cause| ReplayError::Syntax { turn, cause };
        let illegal = |cause| ReplayError::Illegal { turn, cause };
        let (name, rest) = first_word(text);
        let tile = TileKind::as_written(name).map_err(syntax)?;
        if self.drawn() < turn {
            self.play(Action::Draw(tile)).map_err(illegal)?;
        } else if let Some(&dealt) = self.order.get(turn - 1).filter(|&&dealt| dealt != tile) {
            return Err(ReplayError::WrongTile { turn, dealt, named: tile });
        }
        // The game may have drawn past this tile already, which it does only after a discard.
        let fits = self.drawn() == turn && self.hand().is_some();
        if fits == same_word(rest, "discard") {
            return Err(ReplayError::WrongDiscard { turn, tile, fits });
        }
        let played = match rest.strip_suffix('?') {
            _ if !fits || rest.is_empty() => return Ok(()),
            Some(placement) => self.play(Action::Place(placement.parse().map_err(syntax)?)),
            None => self.play_turn(rest.parse().map_err(syntax)?),
        };
        played.map(drop).map_err(illegal)
    }
}
