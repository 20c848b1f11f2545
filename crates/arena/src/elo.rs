//! Elo ratings: a Bradley-Terry fit, with a sandwich estimate of its variance by deck.

use std::collections::BTreeMap;

use crate::Estimate;
use crate::estimate::Sample;

const ELO_PER_LOGIT: f64 = 400.0 / std::f64::consts::LN_10;

type Matrix = Vec<Vec<f64>>;

/// The results of bot `a` against bot `b`: 1, ½ or 0 each.
pub(crate) struct Duels<'a> {
    pub a: usize,
    pub b: usize,
    pub results: &'a Sample,
}

pub(crate) struct Ratings {
    logits: Vec<f64>,
    /// The inverse of the information. The last bot is fixed at 0.
    inverse: Matrix,
    /// The covariance of the likelihood's gradient.
    spread: Matrix,
    decks: usize,
}

impl Ratings {
    /// Fits the ratings. Every pair gets one imagined draw, which keeps a sweep finite.
    pub fn fit(bots: usize, pairs: &[Duels<'_>]) -> Self {
        let zeros = vec![vec![0.0; bots]; bots];
        let totals: Vec<_> =
            pairs.iter().map(|p| (p.results.sum() + 0.5, p.results.count() + 1.0)).collect();
        let (mut logits, mut inverse) = (vec![0.0; bots], zeros.clone());
        for _ in 0..100 {
            let (mut gradient, mut information) = (vec![0.0; bots], zeros.clone());
            for (&Duels { a, b, .. }, &(won, played)) in pairs.iter().zip(&totals) {
                let chance = expected(logits[a] - logits[b]);
                gradient[a] += won - played * chance;
                gradient[b] -= won - played * chance;
                link(&mut information, a, b, played * chance * (1.0 - chance));
            }
            inverse = invert_without_last(information);
            let step: Vec<f64> = inverse.iter().map(|row| dot(row, &gradient)).collect();
            let longest = step.iter().fold(0.0, |longest, part| part.abs().max(longest));
            // Newton's method, in steps short enough not to overshoot.
            logits.iter_mut().zip(step).for_each(|(logit, part)| *logit += part / longest.max(1.0));
            if longest < 1e-10 {
                break;
            }
        }
        let (mut spread, mut by_deck) = (zeros, BTreeMap::new());
        for &Duels { a, b, results } in pairs {
            let chance = expected(logits[a] - logits[b]);
            // The imagined draw varies as half a win and half a loss would.
            link(&mut spread, a, b, 0.5 - chance * (1.0 - chance));
            for (deck, residual) in results.residuals(chance) {
                let gradient = by_deck.entry(deck).or_insert_with(|| vec![0.0; bots]);
                gradient[a] += residual;
                gradient[b] -= residual;
            }
        }
        for gradient in by_deck.values() {
            for (row, &factor) in spread.iter_mut().zip(gradient) {
                add_multiple(row, gradient, factor);
            }
        }
        Self { logits, inverse, spread, decks: by_deck.len() }
    }

    /// How far `a` is rated above `b`.
    pub fn lead(&self, a: usize, b: usize) -> Estimate {
        let mut contrast = self.inverse[a].clone();
        add_multiple(&mut contrast, &self.inverse[b], -1.0);
        let spread: Vec<f64> = self.spread.iter().map(|row| dot(row, &contrast)).collect();
        let variance = dot(&spread, &contrast) * ELO_PER_LOGIT * ELO_PER_LOGIT;
        let value = (self.logits[a] - self.logits[b]) * ELO_PER_LOGIT;
        Estimate::with_variance(value, variance, self.decks)
    }
}

/// The lead that one pair's results give. Its interval is that of their rate on another scale, so
/// the two cannot disagree. Its value has the imagined draw of [`Ratings::fit`].
pub(crate) fn lead_in(results: &Sample) -> Option<Estimate> {
    let interval = results.rate()?.interval.map(|bounds| bounds.map(elo_of));
    Some(Estimate { value: elo_of((results.sum() + 0.5) / (results.count() + 1.0)), interval })
}

/// The win rate that goes with a lead.
pub(crate) fn rate_of(elo: f64) -> f64 {
    expected(elo / ELO_PER_LOGIT)
}

fn elo_of(rate: f64) -> f64 {
    let elo = ELO_PER_LOGIT * (rate / (1.0 - rate)).ln();
    elo.clamp(-Estimate::UNBOUNDED_ELO, Estimate::UNBOUNDED_ELO)
}

fn expected(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead).exp())
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn add_multiple(to: &mut [f64], from: &[f64], factor: f64) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to += factor * from);
}

/// Adds the weight of something that depends on the difference of two ratings.
fn link(matrix: &mut Matrix, a: usize, b: usize, weight: f64) {
    for (row, column, sign) in [(a, a, 1.0), (b, b, 1.0), (a, b, -1.0), (b, a, -1.0)] {
        matrix[row][column] += sign * weight;
    }
}

/// Gauss-Jordan on all but the last row and column, which come back as zeros. The rest is
/// positive definite, so it needs no pivoting.
fn invert_without_last(mut matrix: Matrix) -> Matrix {
    let free = matrix.len() - 1;
    matrix[free].fill(0.0);
    matrix.iter_mut().for_each(|row| row[free] = 0.0);
    for index in 0..free {
        let pivot = std::mem::replace(&mut matrix[index][index], 1.0);
        let scaled: Vec<f64> = matrix[index].iter().map(|value| value / pivot).collect();
        for row in &mut matrix {
            let factor = std::mem::take(&mut row[index]);
            add_multiple(row, &scaled, -factor);
        }
        matrix[index] = scaled;
    }
    matrix
}

#[cfg(test)]
mod tests {
    use carcassonne::Rng;

    use super::*;

    fn sample(results: impl IntoIterator<Item = bool>) -> Sample {
        let mut sample = Sample::default();
        results.into_iter().zip(0..).for_each(|(won, game)| sample.add(game / 2, won.into()));
        sample
    }

    #[test]
    fn three_wins_in_four_are_191_points_and_a_sweep_is_finite() {
        let lead = |results| Ratings::fit(2, &[Duels { a: 0, b: 1, results: &results }]).lead(0, 1);
        assert!((lead(sample((0..4000).map(|game| game % 4 > 0))).value - 190.8).abs() < 0.1);
        assert!((lead(sample([true; 100])).value - 400.0 * 201f64.log10()).abs() < 1e-6);
    }

    #[test]
    fn a_pairs_interval_is_its_win_rates_and_holds_its_value() {
        for (games, won) in (1..=40).flat_map(|games| (0..=games).map(move |won| (games, won))) {
            let results = sample((0..games).map(|game| game < won));
            let (rate, lead) = (results.rate().unwrap(), lead_in(&results).unwrap());
            let [low, high] = lead.interval.unwrap();
            assert!(low < lead.value && lead.value < high, "{won} of {games}");
            for (elo, rate) in [low, high].into_iter().zip(rate.interval.unwrap()) {
                assert!((rate_of(elo) - rate).abs() < 1e-12, "{won} of {games}");
            }
            assert_eq!(high == Estimate::UNBOUNDED_ELO, won == games);
        }
    }

    #[test]
    fn intervals_in_a_round_robin_hold_the_truth_nineteen_times_in_twenty() {
        let (truth, mut rng) = ([300.0, -50.0, 120.0, 0.0], Rng::new(1));
        let pairs = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)];
        let holds = |_: &u32| {
            let samples = pairs.map(|(a, b): (usize, usize)| {
                let chance = expected((truth[a] - truth[b]) / ELO_PER_LOGIT);
                sample((0..100).map(|_| rng.unit() < chance))
            });
            let duels =
                pairs.iter().zip(&samples).map(|(&(a, b), results)| Duels { a, b, results });
            let ratings = Ratings::fit(4, &duels.collect::<Vec<_>>());
            let [low, high] = ratings.lead(0, 1).interval.unwrap();
            (low..=high).contains(&350.0)
        };
        let held = (0..400).filter(holds).count();
        assert!((368..395).contains(&held), "{held} of 400");
    }
}
