//! Bit sets held in one integer.

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(crate) fn ones(bits: u64) -> Ones {
    Ones(bits, 0)
}

#[derive(Clone)]
pub(crate) struct Ones(u64, usize);

impl Ones {
    /// Counts the positions from `first` instead of 0.
    #[inline(always)]
    pub fn from(self, first: usize) -> Self {
        Self(self.0, first)
    }
}

impl Iterator for Ones {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let lowest = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(self.1 + lowest as usize)
    }
}
