//! Chooses at run time between portable code and code for x86-64 with AVX2 and BMI2.

const EVERY_FOURTH: u64 = 0x1111_1111_1111_1111;

/// The bit tricks of one kind of processor.
pub(crate) trait Cpu: Copy {
    /// The position of the `n`-th set bit, from 0.
    fn nth_one(self, bits: u64, n: usize) -> usize;
    /// Moves each bit to four times its position.
    fn spread(self, bits: u16) -> u64;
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

    #[inline(always)]
    fn spread(self, bits: u16) -> u64 {
        let steps = [
            (24, 0x0000_00ff_0000_00ff),
            (12, 0x000f_000f_000f_000f),
            (6, 0x0303_0303_0303_0303),
            (3, EVERY_FOURTH),
        ];
        steps.iter().fold(bits.into(), |bits, (shift, mask)| (bits | bits << shift) & mask)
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
    use super::{Cpu, Job};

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

        /// Puts the low bits of a number at the set bits of a mask.
        #[inline(always)]
        fn deposit(self, bits: u64, mask: u64) -> u64 {
            // SAFETY: only `detect` makes a `Bmi2`, after finding BMI2, which is all `pdep` needs.
            unsafe { std::arch::x86_64::_pdep_u64(bits, mask) }
        }

        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_features<J: Job>(self, job: J) -> J::Output {
            job.run(self)
        }
    }

    impl Cpu for Bmi2 {
        #[inline(always)]
        fn nth_one(self, bits: u64, n: usize) -> usize {
            self.deposit(1 << (n % 64), bits).trailing_zeros() as usize
        }

        #[inline(always)]
        fn spread(self, bits: u16) -> u64 {
            self.deposit(bits.into(), super::EVERY_FOURTH)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Cpu, Portable};

    #[test]
    fn spreading_moves_each_bit_to_four_times_its_position() {
        for bits in 0..=u16::MAX {
            let expected: u64 = (0..16).map(|bit| u64::from(bits >> bit & 1) << (4 * bit)).sum();
            assert_eq!(Portable.spread(bits), expected);
        }
    }
}
