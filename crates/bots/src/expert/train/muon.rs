//! The optimiser, which is Muon: a layer moves by the running mean of its slopes, with all the
//! singular values of that matrix made about 1. The inputs are much alike, and it learns what sets
//! them apart far sooner than Adam does.

use crate::expert::net::{CHANNELS, HIDDEN, Net, add_scaled};
use crate::expert::weights::Weights;

const MOMENTUM: f32 = 0.9;
/// The second layer's weights are smaller than the first's, and move by this share of the rate.
const SECOND_LAYER: f32 = 0.3;
/// The odd polynomial that, applied again and again, takes each number from 0 to 1 to about 1.
const POLYNOMIAL: [f32; 3] = [3.4445, -4.775, 2.0315];
/// A layer's slopes count in full from this size, so one that a batch hardly used hardly moves.
const FULL_SLOPE: f32 = 0.02;

/// Moves the weights against the slopes, and sets those to zero. `means` are the running means.
pub fn step(weights: &mut Weights, slopes: &mut Weights, means: &mut Weights, rate: f32) {
    for ((net, slopes), means) in
        weights.terms.iter_mut().zip(&mut slopes.terms).zip(&mut means.terms)
    {
        step_net(net, slopes, means, rate);
    }
    step_net(&mut weights.head, &mut slopes.head, &mut means.head, rate);
}

#[multiversion::multiversion(targets("x86_64+avx2"))]
fn step_net<const N: usize>(net: &mut Net<N>, slopes: &mut Net<N>, means: &mut Net<N>, rate: f32) {
    if slopes.second_bias == [0.0; CHANNELS] {
        return;
    }
    for (means, slopes) in means.blocks().into_iter().zip(slopes.blocks()) {
        for (mean, slope) in means.iter_mut().zip(slopes) {
            // The constant keeps the means of unused weights clear of slow subnormal numbers.
            *mean = (MOMENTUM * *mean + (1.0 - MOMENTUM) * std::mem::take(slope) + 1e-10) - 1e-10;
        }
    }
    let first = orthogonal::<{ 2 * HIDDEN }>(&means.first, &means.first_bias);
    for (row, step) in net.first.iter_mut().chain([&mut net.first_bias]).zip(&first) {
        add_scaled(row, step, -rate);
    }
    let second = orthogonal(&means.second, &means.second_bias);
    for (row, step) in net.second.iter_mut().chain([&mut net.second_bias]).zip(&second) {
        add_scaled(row, step, -rate * SECOND_LAYER);
    }
}

/// A layer with its bias as the last row, by the iteration of Newton and Schulz.
#[inline(always)]
fn orthogonal<const WIDTH: usize>(rows: &[[f32; WIDTH]], bias: &[f32; WIDTH]) -> Vec<[f32; WIDTH]> {
    let mut matrix: Vec<[f32; WIDTH]> = rows.iter().chain([bias]).copied().collect();
    let size = matrix.as_flattened().iter().map(|number| number * number).sum::<f32>().sqrt();
    matrix.as_flattened_mut().iter_mut().for_each(|number| *number /= size + 1e-9);
    let [linear, cubic, quintic] = POLYNOMIAL;
    for _ in 0..4 {
        let gram: [[f32; WIDTH]; WIDTH] = std::array::from_fn(
            #[inline(always)]
            |column| {
                let mut sum = [0.0; WIDTH];
                for row in &matrix {
                    add_scaled(&mut sum, row, row[column]);
                }
                sum
            },
        );
        for row in &mut matrix {
            let once = times(row, &gram);
            let twice = times(&once, &gram);
            *row = std::array::from_fn(|i| linear * row[i] + cubic * once[i] + quintic * twice[i]);
        }
    }
    matrix.as_flattened_mut().iter_mut().for_each(|number| *number *= size / (size + FULL_SLOPE));
    matrix
}

#[inline(always)]
fn times<const WIDTH: usize>(row: &[f32; WIDTH], matrix: &[[f32; WIDTH]; WIDTH]) -> [f32; WIDTH] {
    let mut sum = [0.0; WIDTH];
    for (other, &scale) in matrix.iter().zip(row) {
        add_scaled(&mut sum, other, scale);
    }
    sum
}
