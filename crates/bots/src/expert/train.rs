//! Learns the evaluation by TD(λ) on self-play with one ply of search.
//!
//! It runs on one thread and uses only exact arithmetic, so a seed gives the same weights on
//! every machine.

use std::collections::VecDeque;

use carcassonne::{Phase, Rng, Rules, State};

use super::head;
use super::judge::Judge;
use super::net::{
    CHANNELS, Channels, HEAD_INPUTS, HIDDEN, Net, UNIT, Weights, add_scaled, shipped,
};
use super::stock::Stock;
use super::term::{SEATS, Tally, Term, seats};
use crate::bot::mover;
use crate::simple::{play_legal, play_move};

/// λ at the start and at the end: long returns first, so that the end of the game is felt early.
const LAMBDAS: [f32; 2] = [0.92, 0.6];
/// How often a move is picked with noise on the values, and how many points of noise.
const EXPLORATION: (f64, f32) = (0.06, 6.0);
/// How many recent positions are kept to learn from.
const MEMORY: usize = 14_000;
const BATCH: usize = 128;
const LEARNING_RATES: [f32; 2] = [1.5e-3, 4e-5];

/// A position between two turns, and two players whose final margin is to be foreseen.
struct Example {
    terms: Vec<Term>,
    order: [usize; 2],
    /// The head's inputs, of which the summed terms are worked out anew each time.
    inputs: [f32; HEAD_INPUTS],
    points: Tally,
    target: f32,
}

/// Each player's margin over player 0.
type Standings = [f32; SEATS];

/// Self-play training of the `expert`'s evaluation.
pub struct Trainer {
    weights: Weights,
    /// Adam's running means of the gradient and of its square.
    moments: [Weights; 2],
    /// How much of those means is still their starting zero.
    cold: [f32; 2],
    examples: VecDeque<Example>,
    /// The games are played under each of these in turn.
    rules: Vec<Rules>,
    rng: Rng,
}

impl Trainer {
    /// Learns for two players, from random weights.
    pub fn new(seed: u64) -> Self {
        let (mut weights, mut rng) = (Weights::ZERO, Rng::new(seed));
        for (index, numbers) in weights.numbers().enumerate() {
            let spread = [0.3, 0.1, 0.03, 0.0][index % 4];
            numbers.fill_with(|| spread * (2.0 * rng.unit() as f32 - 1.0));
        }
        let rules = vec![Rules::official(2).expect("two can play")];
        let (moments, examples) = ([Weights::ZERO; 2], VecDeque::new());
        Self { weights, moments, cold: [1.0; 2], examples, rules, rng }
    }

    /// Learns for three to five players, from the weights that are shipped for two.
    pub fn for_crowds(seed: u64) -> Self {
        let presets = (3..=5).flat_map(|players| [Rules::official(players), Rules::basic(players)]);
        let rules = presets.map(|rules| rules.expect("up to five can play")).collect();
        Self { weights: shipped(2).clone(), rules, ..Self::new(seed) }
    }

    /// The contents of the weights file.
    pub fn weights(&self) -> Vec<u8> {
        self.weights.to_bytes()
    }

    /// Plays one game and learns from recent ones. `progress` runs from 0 to 1 over the whole
    /// training. Returns the mean score and the root mean square of the errors, in points.
    pub fn step(&mut self, progress: f32) -> (f32, f32) {
        let left = 1.0 - progress;
        let score = self.play(LAMBDAS[1] + (LAMBDAS[0] - LAMBDAS[1]) * left * left);
        let rate = LEARNING_RATES[1] + (LEARNING_RATES[0] - LEARNING_RATES[1]) * left * left;
        (score, self.learn(rate))
    }

    fn play(&mut self, lambda: f32) -> f32 {
        self.rules.rotate_left(1);
        let (mut state, players) =
            (State::new(self.rules[0].clone()), self.rules[0].player_count());
        let stock = Stock::new(&state);
        let mut judge = Judge::new(&self.weights, &stock, &state);
        // Each example with the standings expected after it, and whether the game went on that way.
        let mut trail: Vec<(Example, Standings, bool)> = Vec::new();
        while let Some(tile) = state.random_draw(&mut self.rng) {
            let ((points, terms), seat) = (judge.explain(&state), mover(&state));
            let mut order = [seat, (seat + 1) % players];
            if players > 2 {
                let one = self.rng.below(players);
                order = head::in_order(
                    &state,
                    [one, (one + 1 + self.rng.below(players - 1)) % players],
                );
            }
            let inputs = head::inputs(&points, order, &stock.odds(&state), &state);
            play_legal(&mut state, carcassonne::Action::Draw(tile));
            if state.phase() != Phase::Place {
                continue;
            }
            let noise = if self.rng.unit() < EXPLORATION.0 { EXPLORATION.1 } else { 1e-3 };
            let moves = judge.moves(&state);
            let best = moves.iter().map(|valued| valued.value).fold(f32::MIN, f32::max);
            let noisy =
                moves.iter().map(|valued| (*valued, valued.value + noise * self.rng.unit() as f32));
            let (chosen, _) =
                noisy.max_by(|a, b| a.1.total_cmp(&b.1)).expect("a tile in hand has a move");
            play_move(&mut state, chosen.turn);
            let example = Example { terms, order, inputs, points, target: 0.0 };
            trail.push(if players == 2 {
                // Between two, the best move's value tells both standings, whichever was played.
                let standings = [0.0, if seat == 1 { best } else { -best }, 0.0, 0.0, 0.0, 0.0];
                (example, standings, chosen.value > best - 0.01)
            } else {
                (example, self.standings(&mut judge, &stock, &state), true)
            });
        }
        let mut outcome = self.standings(&mut judge, &stock, &state);
        for (mut example, expected, played) in trail.into_iter().rev() {
            for (outcome, expected) in outcome.iter_mut().zip(expected) {
                *outcome =
                    if played { expected + lambda * (*outcome - expected) } else { expected };
            }
            example.target = outcome[example.order[0]] - outcome[example.order[1]];
            self.examples.push_back(example);
        }
        self.examples.drain(..self.examples.len().saturating_sub(MEMORY));
        state.scores().iter().sum::<u32>() as f32 / players as f32
    }

    fn standings(&self, judge: &mut Judge, stock: &Stock, state: &State) -> Standings {
        let (mut standings, scores) = ([0.0; SEATS], state.scores());
        let tally = (!state.is_over()).then(|| judge.explain(state).0);
        for seat in 1..scores.len() {
            standings[seat] = match &tally {
                Some(tally) => {
                    head::lead(&self.weights, tally, state, &stock.odds(state), [seat, 0])
                }
                None => scores[seat] as f32 - scores[0] as f32,
            };
        }
        standings
    }

    /// One step of Adam on a batch.
    fn learn(&mut self, rate: f32) -> f32 {
        const DECAY: [f32; 2] = [0.9, 0.999];
        let (mut gradient, mut squares) = (Weights::ZERO, 0.0);
        for _ in 0..BATCH {
            let example = &self.examples[self.rng.below(self.examples.len())];
            let error = backpropagate(&self.weights, example, &mut gradient);
            squares += error * error;
        }
        self.cold = [self.cold[0] * DECAY[0], self.cold[1] * DECAY[1]];
        let [means, variances] = &mut self.moments;
        let layers = self
            .weights
            .numbers()
            .zip(gradient.numbers())
            .zip(means.numbers().zip(variances.numbers()));
        for ((weights, gradient), (means, variances)) in layers {
            for (((weight, &slope), mean), variance) in
                weights.iter_mut().zip(&*gradient).zip(means).zip(variances)
            {
                // The small constants keep dead units clear of slow subnormal numbers.
                *mean = DECAY[0] * *mean + (1.0 - DECAY[0]) * slope + 1e-20;
                *variance = DECAY[1] * *variance + (1.0 - DECAY[1]) * slope * slope + 1e-20;
                let spread = (*variance / (1.0 - self.cold[1])).sqrt() + 1e-4;
                *weight -= rate * *mean / (1.0 - self.cold[0]) / spread;
            }
        }
        (squares / BATCH as f32).sqrt()
    }
}

/// Adds the gradient of half the squared error, and returns the error in points.
#[multiversion::multiversion(targets("x86_64+avx2"))]
fn backpropagate(weights: &Weights, example: &Example, gradient: &mut Weights) -> f32 {
    let mut tally = Tally { points: example.points.points, ..Tally::default() };
    let mut hiddens = Vec::with_capacity(example.terms.len());
    for term in &example.terms {
        let net = &weights.terms[term.subject as usize];
        let hidden = net.hidden(&term.inputs);
        tally.add(term.owners, &net.output(&hidden), 1.0);
        hiddens.push(hidden);
    }
    let [first, second] = example.order;
    let mut inputs = example.inputs;
    inputs[..3 * CHANNELS]
        .copy_from_slice([tally.held[first], tally.held[second], tally.free].as_flattened());
    let hidden = weights.head.hidden(&inputs);
    let error =
        head::combine(&tally, example.order, weights.head.output(&hidden)[0]) - example.target;

    let mut slope = [0.0; CHANNELS];
    slope[0] = error / UNIT;
    let inner = backward(&weights.head, &mut gradient.head, &inputs, &hidden, &slope);
    let mut pools: [Channels; 3] = std::array::from_fn(|pool| {
        std::array::from_fn(|channel| dot(&weights.head.first[pool * CHANNELS + channel], &inner))
    });
    pools[0][0] += slope[0];
    pools[1][0] -= slope[0];
    for (term, hidden) in example.terms.iter().zip(&hiddens) {
        let mut slope = if term.owners == 0 { pools[2] } else { [0.0; CHANNELS] };
        for pool in
            seats(term.owners).filter_map(|seat| example.order.iter().position(|&s| s == seat))
        {
            add_scaled(&mut slope, &pools[pool], 1.0);
        }
        let subject = term.subject as usize;
        backward(
            &weights.terms[subject],
            &mut gradient.terms[subject],
            &term.inputs,
            hidden,
            &slope,
        );
    }
    error
}

#[inline(always)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Adds one net's gradient for a slope at its outputs, and returns the slope at its hidden sums.
#[inline(always)]
fn backward<const N: usize>(
    net: &Net<N>,
    gradient: &mut Net<N>,
    inputs: &[f32; N],
    hidden: &[f32; HIDDEN],
    slope: &Channels,
) -> [f32; HIDDEN] {
    let mut inner = [0.0; HIDDEN];
    for unit in 0..HIDDEN {
        add_scaled(&mut gradient.second[unit], slope, hidden[unit]);
        inner[unit] = dot(&net.second[unit], slope) * super::term::flag(hidden[unit] > 0.0);
    }
    add_scaled(&mut gradient.second_bias, slope, 1.0);
    add_scaled(&mut gradient.first_bias, &inner, 1.0);
    for (row, &input) in gradient.first.iter_mut().zip(inputs) {
        add_scaled(row, &inner, input);
    }
    inner
}
