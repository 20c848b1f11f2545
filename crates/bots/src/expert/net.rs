//! The small networks of the evaluation, and their weights file.
//!
//! Sums run in a fixed order with no fused multiply-add, so every processor gets the same bits.

use std::sync::LazyLock;

pub const INPUTS: usize = 24;
pub const HEAD_INPUTS: usize = 40;
pub const HIDDEN: usize = 32;
pub const CHANNELS: usize = 8;
/// The channel that counts as points directly. The others mean whatever the head learned.
pub const POINTS: usize = 0;
/// Points for one unit of an input or output.
pub const UNIT: f32 = 10.0;

/// What one feature, or one possible join, adds to its owners' prospects.
pub type Channels = [f32; CHANNELS];

/// Which network weighs a term.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    HeldCity,
    FreeCity,
    HeldRoad,
    FreeRoad,
    Monastery,
    HeldFarm,
    FreeFarm,
    CityJoin,
    RoadJoin,
    FarmJoin,
}

pub const SUBJECTS: usize = Subject::FarmJoin as usize + 1;

/// `N` inputs, one hidden layer with ReLU, and [`CHANNELS`] outputs.
#[derive(Clone)]
#[repr(align(32))]
pub struct Net<const N: usize> {
    pub first: [[f32; HIDDEN]; N],
    pub first_bias: [f32; HIDDEN],
    pub second: [Channels; HIDDEN],
    pub second_bias: Channels,
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], scale: f32) {
    for (sum, &value) in sum.iter_mut().zip(row) {
        *sum += value * scale;
    }
}

impl<const N: usize> Net<N> {
    const ZERO: Self = Self {
        first: [[0.0; HIDDEN]; N],
        first_bias: [0.0; HIDDEN],
        second: [[0.0; CHANNELS]; HIDDEN],
        second_bias: [0.0; CHANNELS],
    };

    #[inline(always)]
    pub fn hidden(&self, inputs: &[f32; N]) -> [f32; HIDDEN] {
        let mut sums = self.first_bias;
        for (row, &input) in self.first.iter().zip(inputs) {
            add_scaled(&mut sums, row, input);
        }
        for sum in &mut sums {
            *sum = if *sum > 0.0 { *sum } else { 0.0 };
        }
        sums
    }

    #[inline(always)]
    pub fn output(&self, hidden: &[f32; HIDDEN]) -> Channels {
        // Four running sums, so that the additions need not wait for each other.
        let mut sums = [self.second_bias, [0.0; CHANNELS], [0.0; CHANNELS], [0.0; CHANNELS]];
        for (rows, values) in self.second.chunks_exact(4).zip(hidden.chunks_exact(4)) {
            for lane in 0..4 {
                add_scaled(&mut sums[lane], &rows[lane], values[lane]);
            }
        }
        std::array::from_fn(|i| (sums[0][i] + sums[1][i]) + (sums[2][i] + sums[3][i]))
    }

    fn numbers(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let (first, second) = (self.first.as_flattened_mut(), self.second.as_flattened_mut());
        [first, &mut self.first_bias, second, &mut self.second_bias].into_iter()
    }
}

#[multiversion::multiversion(targets("x86_64+avx2"))]
pub fn forward<const N: usize>(net: &Net<N>, inputs: &[f32; N]) -> Channels {
    net.output(&net.hidden(inputs))
}

/// Everything that is learned.
#[derive(Clone)]
pub struct Weights {
    pub terms: [Net<INPUTS>; SUBJECTS],
    /// Turns the summed terms and the supplies into a margin: its [`POINTS`] output.
    pub head: Net<HEAD_INPUTS>,
}

/// What the trainer wrote for so many players.
pub fn shipped(players: usize) -> &'static Weights {
    fn read(bytes: &[u8]) -> Weights {
        Weights::from_bytes(bytes).expect("the weights fit the networks")
    }
    static DUEL: LazyLock<Weights> = LazyLock::new(|| read(include_bytes!("duel.bin")));
    static CROWD: LazyLock<Weights> = LazyLock::new(|| read(include_bytes!("crowd.bin")));
    if players <= 2 { &DUEL } else { &CROWD }
}

impl Weights {
    pub const ZERO: Self = Self { terms: [Net::ZERO; SUBJECTS], head: Net::ZERO };

    /// All the numbers, in the order of the file.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.terms.iter_mut().flat_map(Net::numbers).chain(self.head.numbers())
    }

    /// Reads a weights file: little-endian `f32`s with no header, which is the only version there
    /// is. Its length is all that identifies it, so a later version needs a header and another
    /// length. `None` if there are too few numbers or too many.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (mut weights, (words, rest)) = (Self::ZERO, bytes.as_chunks());
        let mut words = words.iter();
        for number in weights.numbers().flatten() {
            *number = f32::from_le_bytes(*words.next()?);
        }
        (words.len() == 0 && rest.is_empty()).then_some(weights)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.clone().numbers().flatten().flat_map(|number| number.to_le_bytes()).collect()
    }
}

/// Remembers recent outputs. Most terms are the same after each of a turn's many moves.
pub struct Memo(Vec<Slot>);

#[derive(Clone, Copy, Default)]
struct Slot {
    /// A hash of the subject and the inputs. It is trusted not to collide.
    key: u64,
    output: Channels,
}

impl Memo {
    const SLOTS: usize = 1 << 10;

    pub fn new() -> Self {
        Self(vec![Slot::default(); Self::SLOTS])
    }

    #[inline(always)]
    pub fn forward(
        &mut self,
        weights: &Weights,
        subject: Subject,
        inputs: &[f32; INPUTS],
    ) -> Channels {
        let word =
            |i: usize| u64::from(inputs[i].to_bits()) << 32 | u64::from(inputs[i + 1].to_bits());
        let mut key = subject as u64 + 1;
        for (index, start) in (0..INPUTS).step_by(4).enumerate() {
            let salt = 0x9e37_79b9_7f4a_7c15_u64.wrapping_mul(2 * index as u64 + 1);
            let product =
                u128::from(word(start) ^ salt) * u128::from(word(start + 2) ^ salt.swap_bytes());
            key = key.wrapping_add((product >> 64) as u64 ^ product as u64);
        }
        let slot = &mut self.0[key as usize % Self::SLOTS];
        if slot.key != key {
            *slot = Slot { key, output: forward(&weights.terms[subject as usize], inputs) };
        }
        slot.output
    }
}
