//! The finished games of a match.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::schedule::Schedule;
use crate::{ArenaError, Outcome, Report};

/// The version of stored results and of the `arena` key in saved games.
pub(crate) const VERSION: u64 = 1;

/// Some or all of the games of one match. They can be stored with serde, sent elsewhere and merged.
///
/// ```
/// use carcassonne_arena::{Arena, Results};
/// use carcassonne_bots::BotSpec;
///
/// let arena = Arena::new(Default::default(), [BotSpec::RANDOM; 2])?.games(10);
/// let from_afar = serde_json::to_string(&arena.run_range(3..10)?)?;
/// let mut results = arena.run_range(0..3)?;
/// results.merge(serde_json::from_str::<Results>(&from_afar)?)?;
/// assert_eq!(results.report().mean_margin, arena.run()?.report().mean_margin);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Results {
    schedule: Schedule,
    outcomes: BTreeMap<u64, Outcome>,
}

impl Results {
    pub(crate) fn new(schedule: Schedule) -> Self {
        Self { schedule, outcomes: BTreeMap::new() }
    }

    pub(crate) fn add(&mut self, outcome: Outcome) {
        self.outcomes.entry(outcome.number).or_insert(outcome);
    }

    /// The names of the bots.
    pub fn bots(&self) -> &[String] {
        &self.schedule.bots
    }

    /// How many games there are.
    pub fn len(&self) -> usize {
        self.outcomes.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.outcomes.is_empty()
    }

    /// The game of this number.
    pub fn get(&self, number: u64) -> Option<&Outcome> {
        self.outcomes.get(&number)
    }

    /// The games in the order of their numbers.
    pub fn outcomes(&self) -> impl ExactSizeIterator<Item = &Outcome> + Clone {
        self.outcomes.values()
    }

    /// Adds other games of the same match. Of a game that both hold, this one's is kept.
    ///
    /// # Errors
    /// If the seed, the bots' names or the rules differ. Nothing is added then.
    pub fn merge(&mut self, other: Self) -> Result<(), ArenaError> {
        self.same_match(other)?.for_each(|outcome| self.add(outcome));
        Ok(())
    }

    /// The games of `other`, if they are of this match.
    pub(crate) fn same_match(
        &self,
        other: Self,
    ) -> Result<impl Iterator<Item = Outcome> + use<>, ArenaError> {
        match self.schedule.difference(&other.schedule) {
            Some(difference) => Err(ArenaError::OtherMatch { difference }),
            None => Ok(other.outcomes.into_values()),
        }
    }

    /// The statistics.
    pub fn report(&self) -> Report {
        Report::new(&self.schedule, self.outcomes())
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    #[serde(flatten)]
    schedule: Schedule,
    outcomes: Vec<Outcome>,
}

pub(crate) fn check_version(version: u64) -> Result<(), String> {
    match version {
        VERSION => Ok(()),
        _ => Err(format!("this release reads arena format {VERSION}, not {version}")),
    }
}

impl From<Results> for Stored {
    fn from(Results { schedule, outcomes }: Results) -> Self {
        Self { version: VERSION, schedule, outcomes: outcomes.into_values().collect() }
    }
}

impl TryFrom<Stored> for Results {
    type Error = String;

    fn try_from(Stored { version, schedule, outcomes }: Stored) -> Result<Self, String> {
        check_version(version)?;
        schedule.check().map_err(|error| error.to_string())?;
        let mut results = Self::new(schedule);
        for outcome in outcomes {
            results.schedule.admit(&outcome)?;
            results.add(outcome);
        }
        Ok(results)
    }
}
