//! Everything that the expert has learned, and the files that hold it.

use std::sync::LazyLock;

use carcassonne::State;

use super::head::HEAD_INPUTS;
use super::net::Net;
use super::term::{INPUTS, SUBJECTS};
use crate::play::{contenders, is_base_game};

/// The steps of a weight in a file. Finer ones play no better, and the static site must be small.
const STEPS: f32 = 512.0;

#[derive(Clone)]
pub struct Weights {
    /// By subject.
    pub terms: Box<[Net<INPUTS>]>,
    pub head: Box<Net<HEAD_INPUTS>>,
}

/// The games that one set of weights is learned from, and used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// Two players, in the base game.
    Duel,
    /// Two players, with any expansions or without farmers.
    Expansions,
    /// More players, under any rules.
    Crowd,
}

impl Course {
    /// In the order of training: each starts from the weights of the one before it.
    pub const ALL: [Self; 3] = [Self::Duel, Self::Expansions, Self::Crowd];

    /// The name of its weights file.
    pub fn file(self) -> &'static str {
        match self {
            Self::Duel => "duel.bin",
            Self::Expansions => "expansions.bin",
            Self::Crowd => "crowd.bin",
        }
    }

    fn of(state: &State) -> Self {
        if contenders(state).count() > 2 {
            Self::Crowd
        } else if is_base_game(state.rules()) {
            Self::Duel
        } else {
            Self::Expansions
        }
    }
}

/// What the trainer wrote for such a game.
pub fn shipped(state: &State) -> &'static Weights {
    fn read(bytes: &[u8]) -> Weights {
        Weights::from_bytes(bytes).expect("the weights fit the networks")
    }
    static DUEL: LazyLock<Weights> = LazyLock::new(|| read(include_bytes!("weights/duel.bin")));
    static EXPANSIONS: LazyLock<Weights> =
        LazyLock::new(|| read(include_bytes!("weights/expansions.bin")));
    static CROWD: LazyLock<Weights> = LazyLock::new(|| read(include_bytes!("weights/crowd.bin")));
    match Course::of(state) {
        Course::Duel => &DUEL,
        Course::Expansions => &EXPANSIONS,
        Course::Crowd => &CROWD,
    }
}

impl Weights {
    pub fn zero() -> Self {
        Self { terms: vec![Net::ZERO; SUBJECTS].into(), head: Box::new(Net::ZERO) }
    }

    /// All the numbers, in the order of the file.
    pub fn blocks(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.terms.iter_mut().flat_map(Net::blocks).chain(self.head.blocks())
    }

    /// Reads a weights file, which belongs to this build and has no version. Each number is an
    /// `i16` of [`STEPS`]. All the low bytes come first and then all the high ones, which compresses
    /// better. `None` if there are too few numbers or too many.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut weights = Self::zero();
        let count = weights.blocks().map(|block| block.len()).sum();
        let (low, high) = bytes.split_at_checked(count).filter(|(_, high)| high.len() == count)?;
        for (number, (&low, &high)) in weights.blocks().flatten().zip(low.iter().zip(high)) {
            *number = f32::from(i16::from_le_bytes([low, high]).wrapping_sub(128)) / STEPS;
        }
        Some(weights)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        // With the offset, the small numbers of both signs have the same high byte.
        let word = |number: &mut f32| ((*number * STEPS).round() as i16).wrapping_add(128);
        let words: Vec<i16> = self.clone().blocks().flatten().map(word).collect();
        let plane = |byte: usize| words.iter().map(move |word| word.to_le_bytes()[byte]);
        plane(0).chain(plane(1)).collect()
    }
}
