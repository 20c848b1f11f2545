//! The seeded generator behind deals and playouts.

const GOLDEN_GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

/// A small generator (SplitMix64) that gives the same numbers on every platform and in every
/// release. It is not for secrets.
///
/// ```
/// use carcassonne::Rng;
/// assert_eq!(Rng::new(0).next_u64(), 0xe220_a839_7b1d_cdaf);
/// assert!(Rng::new(7).below(6) < 6);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(u64);

impl Rng {
    /// The generator for a seed.
    pub const fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// One of many unrelated generators of a seed. Giving each job its own stream makes results
    /// independent of the number of threads.
    pub const fn stream(seed: u64, index: u64) -> Self {
        Self(mix(mix(seed.wrapping_add(GOLDEN_GAMMA)) ^ index))
    }

    /// The next 64 bits.
    #[inline]
    pub const fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(GOLDEN_GAMMA);
        mix(self.0)
    }

    /// A number in `0..bound`, or 0 if `bound` is 0.
    #[inline]
    pub const fn below(&mut self, bound: usize) -> usize {
        Dice(self.next_u64()).roll(bound)
    }

    /// A number in `0.0..1.0`.
    #[inline]
    pub const fn unit(&mut self) -> f64 {
        (self.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// One of the items, or `None` if there are none.
    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Shuffles by Fisher-Yates: from the last item down to the second, item `i` changes places
    /// with item `below(i + 1)`.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for i in (1..items.len()).rev() {
            items.swap(i, self.below(i + 1));
        }
    }
}

/// The generator within one playout: wyrand, which takes a third of SplitMix64's instructions.
pub(crate) struct Shaker(pub u64);

impl Shaker {
    #[inline(always)]
    pub const fn next(&mut self) -> Dice {
        self.0 = self.0.wrapping_add(0x2d35_8dcc_aa6c_78a5);
        let product = self.0 as u128 * (self.0 ^ 0x8bb8_4b93_962e_acc9) as u128;
        Dice((product >> 64) as u64 ^ product as u64)
    }
}

/// Several small rolls out of 64 random bits. The bias is at most the product of the bounds
/// over 2^64.
pub(crate) struct Dice(pub u64);

impl Dice {
    #[inline(always)]
    pub const fn roll(&mut self, bound: usize) -> usize {
        let product = self.0 as u128 * bound as u128;
        self.0 = product as u64;
        (product >> 64) as usize
    }
}

/// SplitMix64's finaliser: a bijection in which every input bit affects every output bit.
#[inline(always)]
pub(crate) const fn mix(mut z: u64) -> u64 {
    z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}
