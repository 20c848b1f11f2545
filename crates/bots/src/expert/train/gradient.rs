//! Backpropagation through the head and the terms.

use super::trail::Example;
use crate::expert::head::{self, SPREAD, SUMMED_INPUTS};
use crate::expert::net::{
    CHANNELS, Channels, FATE, HIDDEN, Net, POINTS, SOON, Sums, UNIT, add_scaled, hidden, unit,
};
use crate::expert::term::{Tally, flag};
use crate::expert::weights::Weights;
use crate::play::seats;

/// How much an error in a term's fate counts, and one in a lead's spread, against one in a lead.
const WEIGHT_OF_FATE: f32 = 0.1;
const WEIGHT_OF_SPREAD: f32 = 0.3;

/// Adds the slopes of a batch's errors. Gives the sum of the squared errors of its leads, in points.
#[multiversion::multiversion(targets("x86_64+avx2"))]
pub fn add(weights: &Weights, batch: &[Example], slopes: &mut Weights) -> f32 {
    let (mut squares, mut passes) = (0.0, Vec::new());
    for example in batch {
        let mut tally = Tally { points: example.points, ..Tally::default() };
        passes.clear();
        for term in &example.terms {
            let net = &weights.terms[term.subject as usize];
            let sums = net.sums(&term.inputs);
            let output = term.stretch.apply(net.output(&sums));
            tally.add(term.owners, &output, 1.0);
            passes.push((sums, output));
        }
        // The slope at each of the tally's sums.
        let mut at_tally = Tally::default();
        let share = 1.0 / example.leads.len() as f32;
        for target in &example.leads {
            let (mut inputs, [first, second]) = (target.inputs, target.order);
            let summed = head::summed_terms(&tally, target.order);
            inputs[..SUMMED_INPUTS].copy_from_slice(summed.as_flattened());
            let sums = weights.head.sums(&inputs);
            let lead =
                head::combine(&tally, target.order, &weights.head.output(&sums), example.to_play);
            let (error, usual) = (lead.mean - target.mean, head::usual_spread(example.to_play));
            squares += share * error * error;

            let mut slope = [0.0; CHANNELS];
            slope[POINTS] = share.sqrt() * (error / UNIT).clamp(-3.0, 3.0);
            // It is zero on average where the variance is right.
            let excess =
                (lead.spread * lead.spread - target.variance) / (2.0 * usual * lead.spread);
            slope[SPREAD] = share.sqrt() * WEIGHT_OF_SPREAD * excess.max(-4.0);
            let inner = backward(&weights.head, &mut slopes.head, &inputs, &sums, &slope);
            let at_input = |pool: usize| -> Channels {
                std::array::from_fn(|channel| {
                    dot(&weights.head.first[pool * CHANNELS + channel], &inner)
                })
            };
            add_scaled(&mut at_tally.held[first], &at_input(0), 1.0);
            add_scaled(&mut at_tally.held[second], &at_input(1), 1.0);
            add_scaled(&mut at_tally.free, &at_input(2), 1.0);
            at_tally.held[first][POINTS] += slope[POINTS];
            at_tally.held[second][POINTS] -= slope[POINTS];
        }
        for ((term, fate), (sums, output)) in example.terms.iter().zip(&example.fates).zip(&passes)
        {
            let mut slope = if term.owners.is_empty() { at_tally.free } else { [0.0; CHANNELS] };
            seats(term.owners).for_each(|seat| add_scaled(&mut slope, &at_tally.held[seat], 1.0));
            if let Some([fate, soon]) = *fate {
                slope[FATE] += WEIGHT_OF_FATE * (output[FATE] - fate);
                slope[SOON] += WEIGHT_OF_FATE * (output[SOON] - soon);
            }
            let (subject, slope) = (term.subject as usize, term.stretch.apply(slope));
            backward(
                &weights.terms[subject],
                &mut slopes.terms[subject],
                &term.inputs,
                sums,
                &slope,
            );
        }
    }
    squares
}

/// Eight running sums, which the compiler may keep in one vector.
#[inline(always)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        sums = std::array::from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    let halves: [f32; 4] = std::array::from_fn(|lane| sums[lane] + sums[lane + 4]);
    (halves[0] + halves[2]) + (halves[1] + halves[3])
}

/// Adds one net's slopes for a slope at its outputs, and returns the slope at its hidden sums.
#[inline(always)]
fn backward<const N: usize>(
    net: &Net<N>,
    slopes: &mut Net<N>,
    inputs: &[f32; N],
    sums: &Sums,
    slope: &Channels,
) -> Sums {
    for (row, value) in slopes.second.iter_mut().zip(hidden(sums)) {
        add_scaled(row, slope, value);
    }
    add_scaled(&mut slopes.second_bias, slope, 1.0);
    let at_hidden: [f32; HIDDEN] = std::array::from_fn(|index| dot(&net.second[index], slope));
    let mut inner = [0.0; 2 * HIDDEN];
    for index in 0..HIDDEN {
        let (gate, value) = (sums[index], sums[HIDDEN + index]);
        inner[index] = at_hidden[index] * value * flag((gate > 0.0) & (gate < 1.0));
        inner[HIDDEN + index] = at_hidden[index] * unit(gate);
    }
    add_scaled(&mut slopes.first_bias, &inner, 1.0);
    for (row, &input) in slopes.first.iter_mut().zip(inputs) {
        add_scaled(row, &inner, input);
    }
    inner
}
