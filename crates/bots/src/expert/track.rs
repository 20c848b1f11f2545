//! The futures that the answers of a race are played into, and how much each part of them tells.
//!
//! All runners go through the same legs with the same tiles, so the difference between two of them
//! after a leg is mostly their own doing. The first legs meet the next player's reply to each tile
//! that can come. The later ones play on from those replies, ever more often and ever further.

use std::ops::Range;

use carcassonne::{Rng, State, TileKind};

/// The most turns of a future, the reply included.
pub const TURNS: usize = 12;

// By turn, how far it moves two close answers' margins against each other, as a standard deviation
// in points: in the mean of all futures, and in a single one. Both are smoothed from measurements
// in base games.
const SIGNAL: [f32; TURNS] = [0.7, 0.6, 0.42, 0.35, 0.32, 0.27, 0.25, 0.2, 0.14, 0.12, 0.1, 0.1];
const NOISE: [f32; TURNS] = [0.0, 1.35, 1.7, 1.85, 2.1, 2.2, 2.35, 2.35, 2.4, 2.45, 2.45, 2.45];
/// The share of a turn's signal that comes again a round later, as what the evaluation misjudges stays.
const PERSISTENCE: f32 = 0.3;

/// The tiles whose replies make a leg.
const REPLIES_A_LEG: usize = 8;
/// The futures of a leg, at least. A leg also adds an eighth to those before it.
const LEAST_FUTURES: usize = 8;
/// So many futures end with the mover's next turn. With each three times as many they go a round
/// further: a later turn tells less and varies more, so it pays only among many.
const SHORT_FUTURES: usize = 16;
/// Each turn's draws step round the deck by the fraction of one of these numbers' square roots.
const PRIMES: [u32; TURNS] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 41];

/// A part of the work that every runner does alike.
#[derive(Clone, Default)]
pub struct Leg {
    /// Places among the draws, or the numbers of futures.
    pub jobs: Range<usize>,
    /// The turns that a future is played on after the reply. 0 for the legs of the replies.
    pub depth: usize,
    /// The turns of this leg and all before it.
    work: usize,
    /// Likewise by turn: the share of the draws that were met, and then the futures that got there.
    counts: [f32; TURNS],
}

/// So many futures tell as much of a turn as was known before them.
fn prior_futures(turn: usize) -> f32 {
    let ratio = NOISE[turn] / SIGNAL[turn];
    ratio * ratio
}

impl Leg {
    pub fn has_met_all_replies(&self) -> bool {
        self.counts[0] > 0.9999
    }

    /// The variance of what a runner has yet to learn after this leg.
    pub fn unknown(&self) -> f32 {
        let share = |turn: usize| match turn {
            0 => (1.0 - self.counts[0]).max(0.0),
            _ => prior_futures(turn) / (self.counts[turn] + prior_futures(turn)),
        };
        (0..TURNS).map(|turn| SIGNAL[turn] * SIGNAL[turn] * share(turn)).sum()
    }

    /// What two runners differ by in truth, from the sums of their differences up to this leg.
    pub fn difference(&self, sum: impl Fn(usize) -> f32, players: usize) -> f32 {
        let mut means = [sum(0); TURNS];
        for turn in 1..TURNS {
            let earlier = turn.checked_sub(players).map_or(0.0, |earlier| means[earlier]);
            let (expected, prior) = (PERSISTENCE * earlier, prior_futures(turn));
            means[turn] = (sum(turn) + prior * expected) / (self.counts[turn] + prior);
        }
        means.iter().sum()
    }
}

/// What doubling a runner's work would bring.
#[derive(Clone, Copy)]
pub struct Promise {
    /// The standard deviation of the change in its margin.
    pub change: f32,
    pub turns: f32,
}

pub struct Track {
    pub seat: usize,
    pub players: usize,
    /// The tiles that can come next, the commonest first, each with its odds.
    pub draws: Vec<(TileKind, f32)>,
    /// Where in the deck each turn's first future draws, and how far on each further one does.
    spots: [(u64, u64); TURNS],
    /// For the futures' other chances.
    pub seed: u64,
    /// The first is empty, and stands for the start.
    legs: Vec<Leg>,
    promises: Vec<Promise>,
}

impl Track {
    /// `next` is a position in which the next tile is to be drawn.
    pub fn new(next: &State, seat: usize, rng: &mut Rng) -> Self {
        let total: usize = next.drawable().map(|(_, copies)| copies).sum();
        let odds = |(tile, copies)| (tile, copies as f32 / total as f32);
        let mut draws: Vec<(TileKind, f32)> = next.drawable().map(odds).collect();
        draws.sort_by(|a, b| b.1.total_cmp(&a.1));
        let step = |prime: u32| (f64::from(prime).sqrt().fract() * u64::MAX as f64) as u64;
        let mut track = Self {
            seat,
            players: crate::play::contenders(next).count().max(1),
            draws,
            spots: PRIMES.map(|prime| (rng.next_u64(), step(prime))),
            seed: rng.next_u64(),
            legs: vec![Leg::default()],
            promises: Vec::new(),
        };
        track.plan(0);
        track
    }

    /// The last of so many legs.
    pub fn after(&self, legs: usize) -> &Leg {
        &self.legs[legs]
    }

    /// For a runner with so many legs behind it.
    pub fn promise(&self, legs: usize) -> Promise {
        self.promises[legs]
    }

    /// Plans what a runner with so many legs behind it needs to know.
    pub fn plan(&mut self, legs: usize) {
        while self.promises.len() <= legs {
            let from = self.promises.len();
            // The replies are worth little until some futures have followed them.
            let goal = (2 * self.legs[from].work).max(self.draws.len() + LEAST_FUTURES);
            while self.legs[self.legs.len() - 1].work < goal {
                self.add_leg();
            }
            let (now, then) = (&self.legs[from], &self.legs[self.legs.len() - 1]);
            let change = (now.unknown() - then.unknown()).max(1e-6).sqrt();
            self.promises.push(Promise { change, turns: (then.work - now.work) as f32 });
        }
    }

    fn add_leg(&mut self) {
        let Leg { jobs, depth, work, mut counts } = self.legs[self.legs.len() - 1].clone();
        self.legs.push(if depth == 0 && jobs.end < self.draws.len() {
            let jobs = jobs.end..self.draws.len().min(jobs.end + REPLIES_A_LEG);
            counts[0] += self.draws[jobs.clone()].iter().map(|&(_, odds)| odds).sum::<f32>();
            Leg { work: work + jobs.len(), jobs, depth, counts }
        } else {
            let done = if depth == 0 { 0 } else { jobs.end };
            let jobs = done..done + LEAST_FUTURES.max(done / 8);
            let rounds = (done / SHORT_FUTURES).checked_ilog(3).map_or(1, |more| more as usize + 2);
            let depth = (rounds * self.players - 1).clamp(1, TURNS - 1);
            counts[1..=depth].iter_mut().for_each(|count| *count += jobs.len() as f32);
            Leg { work: work + jobs.len() * depth, jobs, depth, counts }
        });
    }

    /// The tile that a future draws in one of its turns. Each has its true odds, and the futures
    /// together go through the deck more evenly than chance would.
    pub fn tile(&self, state: &State, future: usize, turn: usize) -> Option<TileKind> {
        let (first, step) = self.spots[turn];
        let spot = first.wrapping_add(step.wrapping_mul(future as u64));
        let total: usize = state.drawable().map(|(_, copies)| copies).sum();
        let mut place = ((u128::from(spot) * total as u128) >> 64) as usize;
        state.drawable().find_map(|(tile, copies)| {
            let is_it = place < copies;
            place = place.wrapping_sub(copies);
            is_it.then_some(tile)
        })
    }
}
