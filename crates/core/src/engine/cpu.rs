//! Chooses at run time between portable code and code for x86-64 with AVX2 and BMI2.

use super::Store;

/// The bit tricks of one kind of processor.
pub(crate) trait Cpu: Copy {
    /// The position of the `n`-th set bit, from 0.
    fn nth_one(self, bits: u64, n: usize) -> usize;

    /// Sorts the first `count` keys, which are distinct. The others must be `i32::MAX`.
    #[inline(always)]
    fn sort<K: Store<i32>>(self, keys: &K, count: usize, sorted: &mut K) {
        sort_plainly(keys, count, sorted);
    }
}

fn sort_plainly<K: Store<i32>>(keys: &K, count: usize, sorted: &mut K) {
    sorted.copy_prefix(keys, count);
    sorted.items_mut()[..count].sort_unstable();
}

/// Work that is compiled once for each kind of processor. `run` must be `#[inline(always)]`, and
/// so must its hot callees, or they are compiled only in the portable way.
pub(crate) trait Job {
    type Output;
    fn run(self, cpu: impl Cpu) -> Self::Output;
}

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Cpu for Portable {
    #[inline(always)]
    fn nth_one(self, bits: u64, n: usize) -> usize {
        (0..n).fold(bits, |bits, _| bits & bits.wrapping_sub(1)).trailing_zeros() as usize
    }
}

/// Runs a job in the fastest way that this processor allows.
#[inline]
pub(crate) fn dispatch<J: Job>(job: J) -> J::Output {
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = x86::Bmi2::detect() {
        return cpu.run(job);
    }
    run_portably(job)
}

/// Out of line, so that its stack frame is not the caller's.
#[inline(never)]
fn run_portably<J: Job>(job: J) -> J::Output {
    job.run(Portable)
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86 {
    use std::arch::x86_64::{
        __m256i, _mm256_cmpgt_epi32, _mm256_set1_epi32, _mm256_setzero_si256, _mm256_sub_epi32,
    };

    use super::{Cpu, Job, Store};

    /// Keys that are ranked at once, and the most that are sorted by rank.
    const BLOCK: usize = 32;
    const MAX_RANKED: usize = 4 * BLOCK;

    /// For each key of a block, how many of `keys` are smaller.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn ranks(block: [i32; BLOCK], keys: &[[i32; 4]]) -> [u32; BLOCK] {
        // SAFETY: both types are 128 bytes of plain integers, and every bit pattern is valid.
        let block: [__m256i; 4] = unsafe { std::mem::transmute(block) };
        let mut ranks = [_mm256_setzero_si256(); 4];
        for four in keys {
            for key in four.map(|key| _mm256_set1_epi32(key)) {
                for (ranks, part) in ranks.iter_mut().zip(block) {
                    *ranks = _mm256_sub_epi32(*ranks, _mm256_cmpgt_epi32(part, key));
                }
            }
        }
        // SAFETY: as above.
        unsafe { std::mem::transmute(ranks) }
    }

    /// Proof that the processor has every feature that `with_features` enables.
    #[derive(Clone, Copy)]
    pub struct Bmi2(());

    impl Bmi2 {
        #[inline]
        pub fn detect() -> Option<Self> {
            let present = is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt");
            present.then_some(Self(()))
        }

        #[inline]
        pub fn run<J: Job>(self, job: J) -> J::Output {
            // SAFETY: only `detect` makes a `Bmi2`, after finding all the features enabled below.
            unsafe { self.with_features(job) }
        }

        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_features<J: Job>(self, job: J) -> J::Output {
            job.run(self)
        }
    }

    impl Cpu for Bmi2 {
        #[inline(always)]
        fn nth_one(self, bits: u64, n: usize) -> usize {
            // SAFETY: only `detect` makes a `Bmi2`, after finding BMI2, which is all `pdep` needs.
            unsafe { std::arch::x86_64::_pdep_u64(1 << (n % 64), bits) }.trailing_zeros() as usize
        }

        /// Counting the smaller keys of each is quadratic, but it has no branch to mispredict.
        #[inline(always)]
        fn sort<K: Store<i32>>(self, keys: &K, count: usize, sorted: &mut K) {
            if count > MAX_RANKED {
                return super::sort_plainly(keys, count, sorted);
            }
            let fours = &keys.items().as_chunks().0[..count.div_ceil(4)];
            for &block in keys.items().as_chunks().0.iter().take(count.div_ceil(BLOCK)) {
                // SAFETY: only `detect` makes a `Bmi2`, after finding AVX2.
                for (rank, key) in unsafe { ranks(block, fours) }.into_iter().zip(block) {
                    // The padding all lands just past the real keys.
                    sorted[rank as usize] = key;
                }
            }
        }
    }
}
