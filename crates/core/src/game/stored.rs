//! A game as it is stored: its rules, its deal and its turns, replayed when it is loaded.

use serde::{Deserialize, Serialize};

use super::{Deal, Game, Outcome};
use crate::state::with_position;
use crate::version::{Later, Version};
use crate::{Action, Ending, Event, Phase, PlayError, Rules, State, TileKind, WrittenTurn};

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
    /// The line of a position of the game's own to begin from.
    #[serde(default, skip_serializing_if = "Later::is_omitted")]
    opening: Later<String>,
}

impl Game {
    /// The lowest version of the stored format that can hold this game.
    pub fn format_version(&self) -> u32 {
        self.version().0
    }

    fn version(&self) -> Version {
        let has_left = self.events.iter().any(|event| matches!(event, Event::Left { .. }));
        let own = Version::SECOND.when(has_left || self.has_own_opening());
        own.max(self.rules().version()).max(self.deal.version())
    }
}

impl Serialize for Game {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = Stored {
            version: self.version(),
            rules: self.rules().clone(),
            deal: self.deal.clone(),
            turns: self.written_turns().iter().map(ToString::to_string).collect(),
            ending: self.ending(),
            opening: Later::new(self.own_opening.as_deref().map(State::to_string), &serializer),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        use serde::de::Error;
        let Stored { version: _, rules, deal, turns, ending, opening } = Stored::deserialize(from)?;
        let opening = opening.value.map(|line| line.parse::<State>().map_err(D::Error::custom));
        let game = match opening.transpose()? {
            Some(opening) if !opening.rules().plays_like(&rules) => {
                return Err(D::Error::custom("the opening has other rules than the game"));
            }
            Some(opening) => Self::from_state(opening, deal),
            None => Self::with_deal(rules, deal),
        };
        game.map_err(D::Error::custom)?.with_turns(turns, ending).map_err(D::Error::custom)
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
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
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
    /// A turn names no tile although it is not the first, or is not the one that is due.
    #[error("turn {turn} does not follow the turns before it")]
    OutOfOrder {
        /// Which entry of the list, from 1.
        turn: usize,
    },
}

impl Game {
    /// Replays turns, written as [`WrittenTurn`] writes them, and then an ending.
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
        Self::with_deal(rules, deal)?.with_turns(turns, ending)
    }

    /// The same on a game that has just begun, as one [from a position](Self::from_state).
    ///
    /// # Errors
    /// At the first turn that cannot be right.
    pub fn with_turns(
        mut self,
        turns: impl IntoIterator<Item = impl AsRef<str>>,
        ending: Option<Ending>,
    ) -> Result<Self, ReplayError> {
        let mut entry = 0;
        for (text, turn) in turns.into_iter().zip(1..) {
            let written: WrittenTurn =
                text.as_ref().parse().map_err(|cause| ReplayError::Syntax { turn, cause })?;
            self.replay(entry, &written, turn)?;
            entry += usize::from(written.tile.is_some());
        }
        let agrees = match ending {
            None => true,
            // A game that began at its end has nothing to replay.
            Some(_) if self.steps.is_empty() && self.is_over() => self.ending() == ending,
            Some(Ending::Finished) => self.ending() == ending,
            Some(Ending::Early) => self.end_early().is_ok(),
            Some(Ending::Conceded(player)) => self.concede(player).is_ok(),
        };
        if agrees { Ok(self) } else { Err(ReplayError::WrongEnding) }
    }

    /// Plays a written turn as the next one. `entry` is the index that it is to have in
    /// [`Self::turns`], which is how many tiles were drawn before its own: the game may have drawn
    /// that tile by itself already, and after a discard even the next ones. A decision that may be
    /// declined is, if what is written passes over it.
    ///
    /// ```
    /// use carcassonne::{Game, Rules};
    /// let mut game = Game::manual(Rules::official(2)?);
    /// game.play_written(0, &"E 0,-1 180 city:S".parse()?)?;
    /// assert_eq!(game.scores(), [4, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the turn cannot be right. The game is then unchanged.
    pub fn play_written(&mut self, entry: usize, turn: &WrittenTurn) -> Result<(), ReplayError> {
        let (steps, undone) = (self.steps.len(), std::mem::take(&mut self.undone));
        self.replay(entry, turn, entry.saturating_add(1)).inspect_err(|_| {
            if self.steps.len() > steps {
                self.rewind(steps);
            }
            self.undone = undone;
            self.draw_automatically();
        })
    }

    /// Errors name it as `turn`.
    fn replay(
        &mut self,
        entry: usize,
        written: &WrittenTurn,
        turn: usize,
    ) -> Result<(), ReplayError> {
        let illegal = |cause| ReplayError::Illegal { turn, cause };
        // How many steps come before the written decisions.
        let mut kept =
            self.steps.iter().rposition(|step| !step.automatic).map_or(0, |last| last + 1);
        let mut decisions = written.decisions.as_slice();
        let with_discard;
        if let Some(tile) = written.tile {
            self.draw_for(entry, tile).map_err(illegal)?;
            let later_draws = self.entries.checked_sub(entry.saturating_add(1));
            // Its draw must have nothing but chance after it.
            let latest = self
                .steps
                .iter()
                .enumerate()
                .rev()
                .take_while(|(_, step)| step.automatic || step.drawn().is_some());
            let found = later_draws.and_then(|later| {
                latest.filter_map(|(index, step)| Some((index, step.drawn()?, step))).nth(later)
            });
            let (index, dealt, draw) = found.ok_or(ReplayError::OutOfOrder { turn })?;
            let fits = draw.outcome != Outcome::Discarded;
            let may_discard =
                || with_position!(&self.state.position, p => p.may_discard(self.compiled()));
            if dealt != tile {
                return Err(ReplayError::WrongTile { turn, dealt, named: tile });
            } else if fits && written.discarded && may_discard() {
                with_discard = [&[Action::Discard.into()], decisions].concat();
                decisions = &with_discard;
            } else if fits == written.discarded {
                return Err(ReplayError::WrongDiscard { turn, tile, fits });
            }
            kept = index + 1;
        } else if entry > 0
            || (!decisions.is_empty()
                && self.steps[..kept].iter().any(|step| step.drawn().is_some()))
        {
            return Err(ReplayError::OutOfOrder { turn });
        }
        // What is written after a discard, or before the first tile, came before what the game has
        // since done by itself.
        if kept < self.steps.len() && !decisions.is_empty() {
            if !self.steps[kept..].iter().all(|step| step.automatic) {
                return Err(ReplayError::OutOfOrder { turn });
            }
            self.rewind(kept);
        }
        self.decide(decisions, |_| true).map(drop).map_err(illegal)
    }

    /// Makes the draw of an entry, unless the game has. Whatever is on offer before it is declined,
    /// but for the abbey if that is the tile.
    fn draw_for(&mut self, entry: usize, tile: TileKind) -> Result<(), PlayError> {
        while self.entries == entry {
            let phase = self.phase();
            self.play(if phase == Phase::Abbey && tile == TileKind::ABBEY {
                Action::TakeAbbey
            } else if phase.can_decline() {
                Action::Decline(phase)
            } else {
                Action::Draw(tile)
            })?;
        }
        Ok(())
    }
}
