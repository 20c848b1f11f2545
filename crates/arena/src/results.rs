//! The finished games of a match.

use std::collections::BTreeMap;

use carcassonne::Rules;
use serde::{Deserialize, Serialize};

use crate::positions::Fingerprint;
use crate::schedule::Schedule;
use crate::stored::{check_version, serialize_sparsely, version};
use crate::{ArenaError, Outcome, Report, Sprt, SprtReport};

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
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Results {
    schedule: Schedule,
    outcomes: BTreeMap<u64, Outcome>,
    sprt: Option<SprtReport>,
}

impl Results {
    pub(crate) fn new(schedule: Schedule, sprt: Option<Sprt>) -> Self {
        Self { schedule, outcomes: BTreeMap::new(), sprt: sprt.map(SprtReport::new) }
    }

    pub(crate) fn add(&mut self, outcome: Outcome) {
        self.outcomes.entry(outcome.number).or_insert(outcome);
        if let Some(mut sprt) = self.sprt {
            sprt.catch_up(self);
            self.sprt = Some(sprt);
        }
    }

    pub(crate) fn outcomes_mut(&mut self) -> impl Iterator<Item = &mut Outcome> {
        self.outcomes.values_mut()
    }

    /// Where the match's [test](crate::Arena::sprt) stands.
    pub fn sprt(&self) -> Option<&SprtReport> {
        self.sprt.as_ref()
    }

    /// Whether the test has its verdict.
    pub(crate) fn is_settled(&self) -> bool {
        self.sprt.is_some_and(|sprt| sprt.verdict.is_some())
    }

    /// Drops the games after the verdict. Which of them ended in time is a matter of chance.
    pub(crate) fn cut_at_verdict(&mut self) {
        if let Some(sprt) = self.sprt.filter(|_| self.is_settled()) {
            self.outcomes.split_off(&sprt.games());
        }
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
    /// If the seed, the bots' names, the rules or the positions differ. Nothing is added then.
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
        Report::new(&self.schedule, self.outcomes(), self.sprt)
    }
}

#[derive(Deserialize)]
struct Stored {
    version: u64,
    seed: u64,
    bots: Vec<String>,
    rules: Rules,
    outcomes: Vec<Outcome>,
    positions: Option<Fingerprint>,
    sprt: Option<Sprt>,
}

serialize_sparsely!(Stored { version, seed, bots, rules, outcomes } optional { positions, sprt });

impl From<Results> for Stored {
    fn from(Results { schedule, outcomes, sprt }: Results) -> Self {
        let Schedule { seed, bots, rules, positions } = schedule;
        let version = version(
            positions.is_some() || sprt.is_some() || outcomes.values().any(Outcome::has_luck),
        );
        let (outcomes, sprt) = (outcomes.into_values().collect(), sprt.map(|sprt| sprt.test));
        Self { version, seed, bots, rules, outcomes, positions, sprt }
    }
}

impl TryFrom<Stored> for Results {
    type Error = String;

    fn try_from(stored: Stored) -> Result<Self, String> {
        let Stored { version, seed, bots, rules, outcomes, positions, sprt } = stored;
        check_version(version)?;
        let schedule = Schedule { seed, bots, rules, positions };
        schedule.check().map_err(|error| error.to_string())?;
        let sprt = sprt.map(|test| schedule.admit_test(test)).transpose();
        let mut results = Self::new(schedule, sprt.map_err(|error| error.to_string())?);
        for outcome in outcomes {
            results.schedule.admit(&outcome)?;
            results.add(outcome);
        }
        Ok(results)
    }
}
