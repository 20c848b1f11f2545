//! A sequential probability ratio test on paired decks.
//!
//! A deck's two games give the first bot 0, ½, 1, 1½ or 2 points. Each hypothesis fixes only the
//! mean of that distribution, so each gets the likeliest distribution with its mean: the test is a
//! generalised SPRT, and needs no model of draws or of how the two games depend on each other.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::elo::rate_of;
use crate::{ArenaError, Results};

/// Stands in for the count of a result that has not come up, so that every mean stays possible.
const UNSEEN: f64 = 1e-3;

/// A rule for stopping a match between two bots as soon as it is clear whether the first leads by
/// `elo0` (the hypothesis H0) or by `elo1` (H1). As text it is the two numbers: `0,20`.
///
/// ```
/// use carcassonne_arena::{Arena, Sprt, Verdict};
/// use carcassonne_bots::BotSpec;
///
/// let arena = Arena::new(Default::default(), [BotSpec::GREEDY, BotSpec::RANDOM])?;
/// let report = arena.games(1000).sprt(Sprt::new(0.0, 100.0)?)?.run()?.report();
/// assert_eq!(report.sprt.unwrap().verdict, Some(Verdict::H1));
/// assert!(report.games < 50);
/// # Ok::<(), carcassonne_arena::ArenaError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sprt {
    /// The first bot's lead under H0.
    pub elo0: f64,
    /// Its lead under H1, which is the greater.
    pub elo1: f64,
    /// The chance of accepting H1 if H0 is true.
    pub alpha: f64,
    /// The chance of accepting H0 if H1 is true.
    pub beta: f64,
}

/// The hypothesis that an [`Sprt`] accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The lead is `elo0` or less, rather than `elo1` or more.
    H0,
    /// The lead is `elo1` or more, rather than `elo0` or less.
    H1,
}

/// Where an [`Sprt`] stands. It reads whole decks in their order and stops at its verdict, so it
/// does not depend on which games ended first.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SprtReport {
    /// The test's settings.
    pub test: Sprt,
    /// In how many decks the first bot got 0, ½, 1, 1½ and 2 points.
    pub pairs: [u64; 5],
    /// The logarithm of how much likelier those are under H1 than under H0.
    pub llr: f64,
    /// The values of `llr` at which H0 and H1 are accepted.
    pub bounds: [f64; 2],
    /// `None` until a bound is reached.
    pub verdict: Option<Verdict>,
}

impl Sprt {
    /// The greatest lead, or deficit, that a hypothesis can name.
    pub const MAX_ELO: f64 = 1000.0;

    /// A test with both rates of error at 5%.
    ///
    /// # Errors
    /// Unless `elo0` is below `elo1`, and both are within [`Self::MAX_ELO`] of 0.
    pub fn new(elo0: f64, elo1: f64) -> Result<Self, ArenaError> {
        Self { elo0, elo1, alpha: 0.05, beta: 0.05 }.checked()
    }

    /// Sets [`alpha`](#structfield.alpha) and [`beta`](#structfield.beta).
    ///
    /// # Errors
    /// Unless both are above 0 and below ½.
    pub fn error_rates(self, alpha: f64, beta: f64) -> Result<Self, ArenaError> {
        Self { alpha, beta, ..self }.checked()
    }

    pub(crate) fn checked(self) -> Result<Self, ArenaError> {
        let Self { elo0, elo1, alpha, beta } = self;
        let most = Self::MAX_ELO;
        let reason = if !(-most <= elo0 && elo0 < elo1 && elo1 <= most) {
            format!("two rising leads from -{most} to {most} Elo, not {elo0} and {elo1}")
        } else if ![alpha, beta].iter().all(|&rate| 0.0 < rate && rate < 0.5) {
            format!("alpha and beta above 0 and below 0.5, not {alpha} and {beta}")
        } else {
            return Ok(self);
        };
        Err(ArenaError::Sprt { reason })
    }
}

impl FromStr for Sprt {
    type Err = ArenaError;

    fn from_str(text: &str) -> Result<Self, ArenaError> {
        let leads = text
            .split_once(',')
            .and_then(|(elo0, elo1)| Some((elo0.trim().parse().ok()?, elo1.trim().parse().ok()?)));
        let reason = || format!("two leads in Elo, as in 0,20, not {text:?}");
        let (elo0, elo1) = leads.ok_or_else(|| ArenaError::Sprt { reason: reason() })?;
        Self::new(elo0, elo1)
    }
}

impl SprtReport {
    /// Before any game. The bounds are Wald's.
    pub(crate) fn new(test: Sprt) -> Self {
        let Sprt { alpha, beta, .. } = test;
        let bounds = [beta.ln() - (1.0 - alpha).ln(), (1.0 - beta).ln() - alpha.ln()];
        Self { test, pairs: [0; 5], llr: 0.0, bounds, verdict: None }
    }

    /// How many games it has read. They are the first of the match.
    pub fn games(&self) -> u64 {
        self.pairs.iter().fold(0, |games, &decks| games.saturating_add(decks.saturating_mul(2)))
    }

    /// Reads on, up to the verdict or the first deck that is not yet whole.
    pub(crate) fn catch_up(&mut self, results: &Results) {
        let points = |number| {
            let outcome = results.get(number)?;
            let seat = outcome.seats.iter().position(|seat| seat.bot == 0)?;
            Some(outcome.share(seat))
        };
        while self.verdict.is_none() {
            let Some((one, other)) = points(self.games()).zip(points(self.games() + 1)) else {
                break;
            };
            self.add((2.0 * (one + other)) as usize);
        }
    }

    fn add(&mut self, half_points: usize) {
        self.pairs[half_points] += 1;
        let counts = self.pairs.map(|count| (count as f64).max(UNSEEN));
        self.llr =
            misfit(counts, rate_of(self.test.elo0)) - misfit(counts, rate_of(self.test.elo1));
        if self.llr <= self.bounds[0] {
            self.verdict = Some(Verdict::H0);
        } else if self.llr >= self.bounds[1] {
            self.verdict = Some(Verdict::H1);
        }
    }
}

/// How much log-likelihood the counts lose if their distribution must have this mean.
///
/// The likeliest such distribution divides each observed share by `1 + θ·gap`, where the gap is
/// that result's distance from the mean, and θ makes the gaps average 0.
fn misfit(counts: [f64; 5], mean: f64) -> f64 {
    let gaps = [0.0, 0.25, 0.5, 0.75, 1.0].map(|rate| rate - mean);
    let terms = || counts.iter().zip(&gaps);
    // Between these every divisor is positive, and the average gap falls from +∞ to -∞.
    let (mut low, mut high) = (-1.0 / gaps[4], -1.0 / gaps[0]);
    for _ in 0..50 {
        let theta = f64::midpoint(low, high);
        let excess: f64 = terms().map(|(count, gap)| count * gap / (1.0 + theta * gap)).sum();
        *(if excess > 0.0 { &mut low } else { &mut high }) = theta;
    }
    terms().map(|(count, gap)| count * (f64::midpoint(low, high) * gap).ln_1p()).sum()
}

impl fmt::Display for SprtReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { test: Sprt { elo0, elo1, alpha, beta }, llr, bounds: [low, high], .. } = *self;
        write!(f, "SPRT of {elo0} against {elo1} Elo (alpha {alpha}, beta {beta}): ")?;
        match self.verdict {
            Some(Verdict::H0) => write!(f, "H0 accepted, a lead of {elo0} or less,")?,
            Some(Verdict::H1) => write!(f, "H1 accepted, a lead of {elo1} or more,")?,
            None => write!(f, "no verdict")?,
        }
        let pairs = self.pairs.map(|count| count.to_string()).join("-");
        write!(f, " after {} games\nLLR {llr:+.2} between {low:+.2} and {high:+.2}", self.games())?;
        write!(f, "; decks with 0, ½, 1, 1½ and 2 points: {pairs}")
    }
}

#[cfg(test)]
mod tests {
    use carcassonne::Rng;

    use super::*;

    /// The chances of a deck's five results with this mean. So many decks are `split` whoever
    /// plays them; in the others the games are independent, and so many of those are `drawn`.
    fn deck(mean: f64, split: f64, drawn: f64) -> [f64; 5] {
        let won = (mean - split / 2.0) / (1.0 - split) - drawn / 2.0;
        let (game, mut chances) = ([1.0 - won - drawn, drawn, won], [0.0, 0.0, split, 0.0, 0.0]);
        for (a, b) in (0..9).map(|both| (both / 3, both % 3)) {
            chances[a + b] += (1.0 - split) * game[a] * game[b];
        }
        chances
    }

    /// How often the wrong hypothesis is accepted, under H0 and under H1.
    fn errors(test: Sprt, split: f64, drawn: f64, runs: u32) -> [f64; 2] {
        let mut rng = Rng::new(1);
        [(test.elo0, Verdict::H1), (test.elo1, Verdict::H0)].map(|(truth, wrong)| {
            let chances = deck(rate_of(truth), split, drawn);
            let errs = |_: &u32| {
                let mut report = SprtReport::new(test);
                while report.verdict.is_none() {
                    let mut roll = rng.unit();
                    let lands = |chance: &f64| {
                        roll -= chance;
                        roll < 0.0
                    };
                    report.add(chances.iter().position(lands).unwrap_or(4));
                }
                report.verdict == Some(wrong)
            };
            (0..runs).filter(errs).count() as f64 / f64::from(runs)
        })
    }

    #[test]
    fn wins_and_losses_alone_give_walds_ratio() {
        let (counts, [p0, p1]) = ([40.0, UNSEEN, UNSEEN, UNSEEN, 60.0], [0.5f64, 0.6]);
        let wald = 60.0 * (p1 / p0).ln() + 40.0 * ((1.0 - p1) / (1.0 - p0)).ln();
        assert!((misfit(counts, p0) - misfit(counts, p1) - wald).abs() < 1e-3);
    }

    #[test]
    fn each_kind_of_error_comes_about_as_often_as_was_asked() {
        let test = Sprt::new(0.0, 80.0).unwrap().error_rates(0.05, 0.15).unwrap();
        for (split, drawn) in [(0.0, 0.02), (0.5, 0.2)] {
            let [alpha, beta] = errors(test, split, drawn, 800);
            assert!((0.02..0.07).contains(&alpha), "{split}: {alpha}");
            assert!((0.08..0.18).contains(&beta), "{split}: {beta}");
        }
    }

    #[test]
    #[ignore = "prints the figures of the manual"]
    fn error_rates() {
        for (elo0, elo1) in [(0.0, 30.0), (-50.0, 0.0), (0.0, 100.0)] {
            for (split, drawn) in [(0.0, 0.02), (0.5, 0.2)] {
                let rates = errors(Sprt::new(elo0, elo1).unwrap(), split, drawn, 4000);
                println!("{elo0},{elo1}; {split} split, {drawn} drawn: {rates:?}");
                assert!(rates.iter().all(|&rate| rate < 0.06));
            }
        }
    }
}
