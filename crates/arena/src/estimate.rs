//! Means with confidence intervals, from games that are independent only from deck to deck.

use serde::{Deserialize, Serialize};

/// The 97.5% point of the normal distribution.
const Z: f64 = 1.959_963_984_540_054;

/// A measured value with its 95% confidence interval.
///
/// ```
/// use carcassonne_arena::Arena;
/// use carcassonne_bots::BotSpec;
/// let report = Arena::new(Default::default(), [BotSpec::RANDOM; 2])?.run()?.report();
/// let rate = report.standings[0].win_rate.unwrap();
/// let [low, high] = rate.interval.unwrap();
/// assert!(low < rate.value && rate.value < high);
/// # Ok::<(), carcassonne_arena::ArenaError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Estimate {
    /// The value.
    pub value: f64,
    /// The lower and upper bound, if there were games enough to give them.
    pub interval: Option<[f64; 2]>,
}

impl Estimate {
    /// Stands for infinity, which JSON lacks, as a bound on Elo: the win rate's is 0 or 1.
    pub const UNBOUNDED_ELO: f64 = 9999.0;

    /// A value whose variance was estimated from so many decks.
    pub(crate) fn with_variance(value: f64, variance: f64, decks: usize) -> Self {
        let reach = |decks: usize| student(decks - 1) * variance.max(0.0).sqrt();
        Self { value, interval: (decks > 1).then(|| [value - reach(decks), value + reach(decks)]) }
    }
}

/// The 97.5% point of Student's t. From 5 degrees on, a Cornish-Fisher series is within 0.002.
fn student(degrees: usize) -> f64 {
    if let Some(&exact) = [12.706, 4.303, 3.182, 2.776].get(degrees - 1) {
        return exact;
    }
    let n = degrees as f64;
    Z + (2.372_27 + (2.822_50 + 2.555_85 / n + 1.589_53 / (n * n)) / n) / n
}

/// Observations, added up by deck.
#[derive(Clone, Default)]
pub(crate) struct Sample(Vec<Deck>);

#[derive(Clone, Copy)]
struct Deck {
    number: u64,
    sum: f64,
    count: f64,
}

impl Sample {
    /// Adds an observation. Those of one deck must come together.
    pub fn add(&mut self, number: u64, value: f64) {
        match self.0.last_mut() {
            Some(deck) if deck.number == number => {
                (deck.sum, deck.count) = (deck.sum + value, deck.count + 1.0);
            }
            _ => self.0.push(Deck { number, sum: value, count: 1.0 }),
        }
    }

    pub fn sum(&self) -> f64 {
        self.0.iter().fold(0.0, |sum, deck| sum + deck.sum)
    }

    pub fn count(&self) -> f64 {
        self.0.iter().fold(0.0, |count, deck| count + deck.count)
    }

    /// Each deck's number, and by how much its observations exceed `expected` in all.
    pub fn residuals(&self, expected: f64) -> impl Iterator<Item = (u64, f64)> {
        self.0.iter().map(move |deck| (deck.number, deck.sum - expected * deck.count))
    }

    /// The mean, and its variance with decks as the independent units.
    fn moments(&self) -> Option<(f64, f64)> {
        let (count, decks) = (self.count(), self.0.len() as f64);
        let mean = self.sum() / count;
        let squares: f64 = self.residuals(mean).map(|(_, residual)| residual * residual).sum();
        (count > 0.0).then(|| (mean, squares / (count * count) * decks / (decks - 1.0).max(1.0)))
    }

    /// The mean, with Student's interval.
    pub fn mean(&self) -> Option<Estimate> {
        let (mean, variance) = self.moments()?;
        Some(Estimate::with_variance(mean, variance, self.0.len()))
    }

    /// The mean of values from 0 to 1, with Wilson's interval for as many independent games as
    /// would vary like these decks. That variance is taken with one imagined deck that is all won
    /// and one all lost, so that neither a clean sweep nor a run of split decks looks certain.
    pub fn rate(&self) -> Option<Estimate> {
        let (value, _) = self.moments()?;
        let count = self.count() / self.0.len() as f64;
        let mut padded = self.clone();
        padded.0.extend([0.0, count].map(|sum| Deck { number: 0, sum, count }));
        let (mean, variance) = padded.moments()?;
        let weight = student(padded.0.len() - 1).powi(2) * variance / (mean * (1.0 - mean));
        let centre = (value + weight / 2.0) / (1.0 + weight);
        let reach = (weight * (value * (1.0 - value) + weight / 4.0)).sqrt() / (1.0 + weight);
        // At 0 and 1 rounding must not move the bound off the value.
        let low = if value > 0.0 { (centre - reach).clamp(0.0, value) } else { 0.0 };
        let high = if value < 1.0 { (centre + reach).clamp(value, 1.0) } else { 1.0 };
        Some(Estimate { value, interval: Some([low, high]) })
    }
}

#[cfg(test)]
mod tests {
    use carcassonne::Rng;

    use super::*;

    fn pairs(decks: impl IntoIterator<Item = [f64; 2]>) -> Sample {
        let mut sample = Sample::default();
        for (games, deck) in decks.into_iter().zip(0..) {
            games.into_iter().for_each(|value| sample.add(deck, value));
        }
        sample
    }

    #[test]
    fn students_points_agree_with_the_tables() {
        for (degrees, point) in [(1, 12.706), (5, 2.571), (10, 2.228), (30, 2.042), (999, 1.962)] {
            assert!((student(degrees) - point).abs() < 0.002, "{degrees}");
        }
    }

    #[test]
    fn the_luck_of_the_deck_cancels_within_a_pair() {
        // The pairs' means are 1, 2 and 3: a standard error of 1/√3.
        let margin = pairs([[51.0, -49.0], [-28.0, 32.0], [3.0, 3.0]]).mean().unwrap();
        assert_eq!(margin.value, 2.0);
        assert!((margin.interval.unwrap()[1] - (2.0 + 4.303 / 3f64.sqrt())).abs() < 1e-9);
    }

    #[test]
    fn one_deck_gives_no_interval_for_a_mean_and_none_gives_no_mean() {
        assert_eq!(pairs([[1.0, 3.0]]).mean(), Some(Estimate { value: 2.0, interval: None }));
        assert_eq!((pairs([]).mean(), pairs([]).rate()), (None, None));
    }

    #[test]
    fn neither_a_sweep_nor_split_decks_look_certain() {
        let [low, high] = pairs([[1.0, 1.0]; 50]).rate().unwrap().interval.unwrap();
        assert!((0.91..0.94).contains(&low) && high == 1.0, "{low}");
        let [low, high] = pairs([[1.0, 0.0]; 50]).rate().unwrap().interval.unwrap();
        assert!((0.46..0.48).contains(&low) && (low + high - 1.0).abs() < 1e-9, "{low}");
    }

    #[test]
    fn intervals_of_rates_hold_the_truth_nineteen_times_in_twenty() {
        let mut rng = Rng::new(1);
        // How often a deck is won twice, and how often once.
        for (twice, once) in [(0.25, 0.5), (0.5, 0.0), (0.1, 0.8), (0.6, 0.3), (0.9, 0.08)] {
            let holds = |_: &u32| {
                let rolls = (0..50).map(|_| rng.unit());
                let sample = pairs(rolls.map(|r| [r < twice, r < twice + once].map(f64::from)));
                let [low, high] = sample.rate().unwrap().interval.unwrap();
                (low..=high).contains(&(twice + once / 2.0))
            };
            let held = (0..2000).filter(holds).count();
            assert!((1860..1995).contains(&held), "{twice}, {once}: {held} of 2000");
        }
    }
}
