//! The small networks of the evaluation.
//!
//! Sums run in a fixed order with no fused multiply-add, so every processor gets the same bits.

pub const HIDDEN: usize = 32;
pub const CHANNELS: usize = 16;
/// Points for one unit of an input or output.
pub const UNIT: f32 = 10.0;

/// What one term adds to its owners' prospects. The channels without a name mean whatever the head
/// learned.
pub type Channels = [f32; CHANNELS];

/// The channel that counts as points directly.
pub const POINTS: usize = 0;
/// A site's chance to be completed, a pair's to be joined, and a third of the cities that a field
/// has yet to gain.
pub const FATE: usize = 1;
/// The same chances, each turn of waiting counting against them. For a field, whether its owners
/// keep it, or whether a free one is claimed.
pub const SOON: usize = 2;

/// The sums of the hidden layer: each unit's gate, and then each unit's value.
pub type Sums = [f32; 2 * HIDDEN];

/// `N` inputs, one hidden layer, and [`CHANNELS`] outputs. A hidden unit is a gate from 0 to 1
/// times a value, since most of what is to be learned is a chance times some points.
#[derive(Clone)]
#[repr(align(32))]
pub struct Net<const N: usize> {
    pub first: [Sums; N],
    pub first_bias: Sums,
    pub second: [Channels; HIDDEN],
    pub second_bias: Channels,
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], scale: f32) {
    for (sum, &value) in sum.iter_mut().zip(row) {
        *sum += value * scale;
    }
}

/// `x`, kept from 0 to 1.
#[inline(always)]
pub fn unit(x: f32) -> f32 {
    let x = if x > 0.0 { x } else { 0.0 };
    if x < 1.0 { x } else { 1.0 }
}

#[inline(always)]
pub fn hidden(sums: &Sums) -> [f32; HIDDEN] {
    std::array::from_fn(|index| unit(sums[index]) * sums[HIDDEN + index])
}

impl<const N: usize> Net<N> {
    pub const ZERO: Self = Self {
        first: [[0.0; 2 * HIDDEN]; N],
        first_bias: [0.0; 2 * HIDDEN],
        second: [[0.0; CHANNELS]; HIDDEN],
        second_bias: [0.0; CHANNELS],
    };

    #[inline(always)]
    pub fn sums(&self, inputs: &[f32; N]) -> Sums {
        let mut sums = self.first_bias;
        for (row, &input) in self.first.iter().zip(inputs) {
            add_scaled(&mut sums, row, input);
        }
        sums
    }

    #[inline(always)]
    pub fn output(&self, sums: &Sums) -> Channels {
        // Four running totals, so that the additions need not wait for each other.
        let mut totals = [self.second_bias, [0.0; CHANNELS], [0.0; CHANNELS], [0.0; CHANNELS]];
        for (rows, values) in self.second.chunks_exact(4).zip(hidden(sums).chunks_exact(4)) {
            for lane in 0..4 {
                add_scaled(&mut totals[lane], &rows[lane], values[lane]);
            }
        }
        std::array::from_fn(|i| (totals[0][i] + totals[1][i]) + (totals[2][i] + totals[3][i]))
    }

    /// The two layers, each followed by its bias.
    pub fn blocks(&mut self) -> [&mut [f32]; 4] {
        let (first, second) = (self.first.as_flattened_mut(), self.second.as_flattened_mut());
        [first, &mut self.first_bias, second, &mut self.second_bias]
    }
}

#[multiversion::multiversion(targets("x86_64+avx2"))]
pub fn forward<const N: usize>(net: &Net<N>, inputs: &[f32; N]) -> Channels {
    net.output(&net.sums(inputs))
}
