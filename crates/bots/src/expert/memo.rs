//! Remembers the networks' recent outputs. Most terms are the same after each of a turn's moves.

use super::net::{Channels, forward};
use super::term::{INPUTS, Term};
use super::weights::Weights;

const SLOTS: usize = 1 << 10;

pub struct Memo<'a> {
    pub weights: &'a Weights,
    /// A hash of the subject and the inputs, which is trusted not to collide.
    keys: Box<[u64]>,
    outputs: Box<[Channels]>,
}

impl<'a> Memo<'a> {
    pub fn new(weights: &'a Weights) -> Self {
        Self {
            weights,
            keys: vec![0; SLOTS].into(),
            outputs: vec![Channels::default(); SLOTS].into(),
        }
    }

    #[inline(always)]
    pub fn output(&mut self, term: &Term) -> Channels {
        let bits = |input: usize| u64::from(term.inputs[input].to_bits());
        let word = |input: usize| bits(input + 1) << 32 | bits(input);
        let mut key = term.subject as u64 + 1;
        for (index, start) in (0..INPUTS).step_by(4).enumerate() {
            let salt = 0x9e37_79b9_7f4a_7c15_u64.wrapping_mul(2 * index as u64 + 1);
            let product =
                u128::from(word(start) ^ salt) * u128::from(word(start + 2) ^ salt.swap_bytes());
            key = key.wrapping_add((product >> 64) as u64 ^ product as u64);
        }
        let slot = key as usize % SLOTS;
        if self.keys[slot] != key {
            self.keys[slot] = key;
            self.outputs[slot] = forward(&self.weights.terms[term.subject as usize], &term.inputs);
        }
        term.stretch.apply(self.outputs[slot])
    }
}
