//! Learns the evaluation by TD(λ) on games that it plays against itself, with no search.
//!
//! A round plays some games on all threads, and then learns from them and from some earlier ones, as
//! it is far quicker to read a game again than to play one. Each game has its own random numbers and
//! all arithmetic is exact, so a seed gives the same weights on every machine, on any number of threads,
//! and however often the training is resumed.

mod gradient;
mod muon;
mod self_play;
mod trail;

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering};

use carcassonne::Rng;
use serde::{Deserialize, Serialize};

use super::net::{HIDDEN, Net};
use super::weights::{Course, Weights};
use crate::threads::on_threads;
use self_play::Played;

const GAMES_A_ROUND: u32 = 24;
/// The earlier games that a round learns from again, for each new one.
const REREAD: usize = 3;
/// They come from so many of the latest.
const MEMORY: usize = 12_000;
const BATCH: usize = 256;
/// Long returns first, so that the end of the game is felt early.
const LAMBDA: Schedule = Schedule { start: 0.8, end: 0.6 };
const LEARNING_RATE: Schedule = Schedule { start: 9e-3, end: 5e-5 };
/// A course that starts from another's weights begins at this point of the schedules.
const HEAD_START: f32 = 0.25;

/// A setting that moves from one value to another over the training, quickly at first.
struct Schedule {
    start: f32,
    end: f32,
}

impl Schedule {
    fn at(&self, progress: f32) -> f32 {
        let left = 1.0 - progress;
        self.end + (self.start - self.end) * left * left
    }
}

/// Self-play training of one of the `expert`'s sets of weights.
pub struct Trainer {
    course: Course,
    seed: u64,
    games: u32,
    played: u32,
    /// Where on the schedules it began.
    head_start: f32,
    initial: Weights,
    weights: Weights,
    /// The optimiser's.
    means: Weights,
    memory: VecDeque<Played>,
}

/// All that a training has done so far.
#[derive(Serialize, Deserialize)]
struct Checkpoint<M> {
    training: String,
    played: u32,
    /// The bits of the weights, and of the optimiser's means.
    numbers: Vec<u32>,
    memory: M,
}

/// Runs jobs on several threads, and gives their results in their order.
fn in_parallel<R: Send>(jobs: usize, threads: usize, run: impl Fn(usize) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let shares = on_threads(0..threads.max(1), |_| {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        taken.take_while(|&job| job < jobs).map(|job| (job, run(job))).collect::<Vec<_>>()
    });
    let mut results: Vec<(usize, R)> = shares.into_iter().flatten().collect();
    results.sort_by_key(|&(job, _)| job);
    results.into_iter().map(|(_, result)| result).collect()
}

impl Trainer {
    /// Learns from so many games, starting from a weights file if one is given. `None` if that is
    /// no such file.
    pub fn new(course: Course, seed: u64, games: u32, start: Option<&[u8]>) -> Option<Self> {
        let mut initial = start.map_or(Some(Weights::zero()), Weights::from_bytes)?;
        let mut rng = Rng::stream(seed, course as u64);
        initial.terms.iter_mut().for_each(|net| fill_if_blank(net, &mut rng));
        fill_if_blank(&mut initial.head, &mut rng);
        Some(Self {
            course,
            seed,
            games,
            played: 0,
            head_start: if start.is_some() { HEAD_START } else { 0.0 },
            weights: initial.clone(),
            initial,
            means: Weights::zero(),
            memory: VecDeque::new(),
        })
    }

    /// The games that it has learned from.
    pub fn played(&self) -> u32 {
        self.played
    }

    /// Plays a round and learns from it. Gives the root mean square of the errors in points, or
    /// `None` if the training is complete.
    pub fn step(&mut self, threads: usize) -> Option<f32> {
        let count =
            Some(GAMES_A_ROUND.min(self.games - self.played) as usize).filter(|&n| n > 0)?;
        let done = self.played as f32 / self.games as f32;
        let progress = self.head_start + (1.0 - self.head_start) * done;
        let mut rng =
            Rng::stream(self.seed, (u64::from(self.played) + 1) << 8 | self.course as u64);

        let seeds: Vec<u64> = (0..count).map(|_| rng.next_u64()).collect();
        let play = |game: usize| Played::new(self.course, &self.weights, seeds[game]);
        self.memory.extend(in_parallel(count, threads, play));
        self.memory.drain(..self.memory.len().saturating_sub(MEMORY));
        self.played += count as u32;

        let kept = self.memory.len();
        let earlier = (0..REREAD * count).map(|_| rng.below(kept));
        let games: Vec<usize> = earlier.chain(kept - count..kept).collect();
        let read = |place: usize| {
            self.memory[games[place]]
                .trail(self.course, &self.weights)
                .examples(LAMBDA.at(progress))
        };
        let mut examples: Vec<_> =
            in_parallel(games.len(), threads, read).into_iter().flatten().collect();
        rng.shuffle(&mut examples);
        let (mut slopes, mut squares) = (Weights::zero(), 0.0);
        for batch in examples.chunks(examples.len().div_ceil(examples.len() / BATCH + 1).max(1)) {
            squares += gradient::add(&self.weights, batch, &mut slopes);
            muon::step(&mut self.weights, &mut slopes, &mut self.means, LEARNING_RATE.at(progress));
        }
        Some((squares / examples.len().max(1) as f32).sqrt())
    }

    /// The contents of the weights file. What no game has touched is left blank, so that an input
    /// which first occurs in a later course starts with no effect.
    pub fn weights(&self) -> Vec<u8> {
        let mut weights = self.weights.clone();
        for (net, initial) in weights.terms.iter_mut().zip(&self.initial.terms) {
            blank_untouched(net, initial);
        }
        blank_untouched(&mut weights.head, &self.initial.head);
        weights.to_bytes()
    }

    /// All that [`Self::resume`] needs.
    pub fn checkpoint(&mut self) -> Vec<u8> {
        let numbers = self.numbers().map(|number| number.to_bits()).collect();
        let (training, played, memory) = (self.name(), self.played, &self.memory);
        serde_json::to_vec(&Checkpoint { training, played, numbers, memory })
            .expect("it is plain data")
    }

    /// Goes on from a checkpoint. Returns whether it was one of this same training.
    #[must_use]
    pub fn resume(&mut self, checkpoint: &[u8]) -> bool {
        let Ok(Checkpoint { training, played, numbers, memory }) =
            serde_json::from_slice(checkpoint)
        else {
            return false;
        };
        let fits = training == self.name()
            && played <= self.games
            && numbers.len() == self.numbers().count();
        if fits {
            (self.played, self.memory) = (played, memory);
            self.numbers().zip(numbers).for_each(|(number, bits)| *number = f32::from_bits(bits));
        }
        fits
    }

    fn name(&self) -> String {
        format!("{} from seed {} and {} games", self.course.file(), self.seed, self.games)
    }

    fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        self.weights.blocks().chain(self.means.blocks()).flatten()
    }
}

fn fill_if_blank<const N: usize>(net: &mut Net<N>, rng: &mut Rng) {
    if net.second.as_flattened().iter().any(|&number| number != 0.0) {
        return;
    }
    for (block, spread) in net.blocks().into_iter().zip([0.3, 0.2, 0.04, 0.0]) {
        block.fill_with(|| spread * (2.0 * rng.unit() as f32 - 1.0));
    }
    // The gates start half open.
    net.first_bias[..HIDDEN].iter_mut().for_each(|bias| *bias += 0.5);
}

fn blank_untouched<const N: usize>(net: &mut Net<N>, initial: &Net<N>) {
    if net.second == initial.second {
        *net = Net::ZERO;
    }
    let rows = net.first.iter_mut().zip(&initial.first);
    rows.filter(|(row, initial)| row == initial).for_each(|(row, _)| row.fill(0.0));
}
