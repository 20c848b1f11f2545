//! Learns the evaluation by TD(λ) on self-play with one ply of search.
//!
//! It runs on one thread and uses only exact arithmetic, so a seed gives the same weights on
//! every machine.

use std::collections::VecDeque;
use std::sync::Arc;

use carcassonne::{Phase, Rng, Rules, State};

use super::evaluator::Evaluator;
use super::head;
use super::net::{
    CHANNELS, Channels, HEAD_INPUTS, HIDDEN, Net, POINTS, UNIT, Weights, add_scaled, shipped,
};
use super::term::{Tally, Term};
use super::unseen::UnseenTiles;
use crate::play::{SEATS, decline, mover, play_legal, play_move, seats};

/// Long returns first, so that the end of the game is felt early.
const LAMBDA: Schedule = Schedule { start: 0.92, end: 0.6 };
/// How often a move is picked with noise on the values.
const EXPLORATION_RATE: f64 = 0.06;
/// That noise, in points. The other moves get just enough to break ties.
const EXPLORATION_NOISE: f32 = 6.0;
/// How many recent positions are kept to learn from.
const MEMORY: usize = 14_000;
const BATCH: usize = 128;
const LEARNING_RATE: Schedule = Schedule { start: 1.5e-3, end: 4e-5 };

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

/// One of Adam's running means, for each weight.
struct Moment {
    values: Weights,
    decay: f32,
    /// How much of the mean is still its starting zero.
    cold: f32,
}

impl Moment {
    fn new(decay: f32) -> Self {
        Self { values: Weights::ZERO, decay, cold: 1.0 }
    }
}

/// A position between two turns, and two players whose final margin is to be foreseen.
struct Example {
    terms: Vec<Term>,
    order: [usize; 2],
    /// The head's inputs, of which the summed terms are worked out anew each time.
    inputs: [f32; HEAD_INPUTS],
    tally: Tally,
    target: f32,
}

/// Each player's margin over player 0.
type Leads = [f32; SEATS];

/// One turn of a training game.
struct Played {
    example: Example,
    /// What the evaluation expected after the best move.
    expected: Leads,
    /// Whether the game went on with that move, so that what followed says something about it.
    followed: bool,
}

/// Self-play training of the `expert`'s evaluation.
pub struct Trainer {
    weights: Weights,
    /// Of the gradient.
    mean: Moment,
    /// Of its square.
    variance: Moment,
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
            // Each network has four blocks: two layers, each followed by its bias.
            let spread = [0.3, 0.1, 0.03, 0.0][index % 4];
            numbers.fill_with(|| spread * (2.0 * rng.unit() as f32 - 1.0));
        }
        let rules = vec![Rules::official(2).expect("two can play")];
        let (mean, variance) = (Moment::new(0.9), Moment::new(0.999));
        Self { weights, mean, variance, examples: VecDeque::new(), rules, rng }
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
        let score = self.play(LAMBDA.at(progress));
        (score, self.learn(LEARNING_RATE.at(progress)))
    }

    fn play(&mut self, lambda: f32) -> f32 {
        self.rules.rotate_left(1);
        let (mut state, players) =
            (State::new(self.rules[0].clone()), self.rules[0].player_count());
        let unseen = Arc::new(UnseenTiles::new(&state));
        let mut evaluator = Evaluator::new(&self.weights, unseen.clone(), &state);
        let mut trail: Vec<Played> = Vec::new();
        while let Some(tile) = state.random_draw(&mut self.rng) {
            let ((tally, terms), seat) = (evaluator.explain(&state), mover(&state));
            let mut order = [seat, (seat + 1) % players];
            if players > 2 {
                let one = self.rng.below(players);
                order = head::in_order(
                    &state,
                    [one, (one + 1 + self.rng.below(players - 1)) % players],
                );
            }
            let inputs = head::inputs(&tally, order, &unseen.odds(&state), &state);
            play_legal(&mut state, carcassonne::Action::Draw(tile));
            decline(&mut state, Phase::Ransom);
            if state.phase() != Phase::Place {
                evaluator.finish_turn(&mut state, &mut self.rng);
                continue;
            }
            let noise = if self.rng.unit() < EXPLORATION_RATE { EXPLORATION_NOISE } else { 1e-3 };
            let moves = evaluator.moves(&state);
            let best = moves.iter().map(|valued| valued.value).fold(f32::MIN, f32::max);
            let noisy =
                moves.iter().map(|valued| (*valued, valued.value + noise * self.rng.unit() as f32));
            let (chosen, _) =
                noisy.max_by(|a, b| a.1.total_cmp(&b.1)).expect("a tile in hand has a move");
            play_move(&mut state, chosen.mv);
            evaluator.finish_turn(&mut state, &mut self.rng);
            let example = Example { terms, order, inputs, tally, target: 0.0 };
            trail.push(if players == 2 {
                // Between two, the best move's value tells both leads, whichever was played.
                let expected = [0.0, if seat == 1 { best } else { -best }, 0.0, 0.0, 0.0, 0.0];
                Played { example, expected, followed: chosen.value > best - 0.01 }
            } else {
                Played {
                    example,
                    expected: self.leads(&mut evaluator, &unseen, &state),
                    followed: true,
                }
            });
        }
        let mut outcome = self.leads(&mut evaluator, &unseen, &state);
        for Played { mut example, expected, followed } in trail.into_iter().rev() {
            for (outcome, expected) in outcome.iter_mut().zip(expected) {
                *outcome =
                    if followed { expected + lambda * (*outcome - expected) } else { expected };
            }
            example.target = outcome[example.order[0]] - outcome[example.order[1]];
            self.examples.push_back(example);
        }
        self.examples.drain(..self.examples.len().saturating_sub(MEMORY));
        state.signed_scores().iter().sum::<i32>() as f32 / players as f32
    }

    fn leads(&self, evaluator: &mut Evaluator, unseen: &UnseenTiles, state: &State) -> Leads {
        let (mut leads, scores) = ([0.0; SEATS], state.signed_scores());
        let tally = (!state.is_over()).then(|| evaluator.explain(state).0);
        for seat in 1..scores.len() {
            leads[seat] = match &tally {
                Some(tally) => {
                    head::lead(&self.weights, tally, state, &unseen.odds(state), [seat, 0])
                }
                None => scores[seat] as f32 - scores[0] as f32,
            };
        }
        leads
    }

    /// One step of Adam on a batch.
    fn learn(&mut self, rate: f32) -> f32 {
        let (mut gradient, mut squares) = (Weights::ZERO, 0.0);
        for _ in 0..BATCH {
            let example = &self.examples[self.rng.below(self.examples.len())];
            let error = backpropagate(&self.weights, example, &mut gradient);
            squares += error * error;
        }
        self.mean.cold *= self.mean.decay;
        self.variance.cold *= self.variance.decay;
        let Moment { values: ref mut means, decay: mean_decay, cold: mean_cold } = self.mean;
        let Moment { values: ref mut variances, decay, cold } = self.variance;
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
                *mean = mean_decay * *mean + (1.0 - mean_decay) * slope + 1e-20;
                *variance = decay * *variance + (1.0 - decay) * slope * slope + 1e-20;
                let spread = (*variance / (1.0 - cold)).sqrt() + 1e-4;
                *weight -= rate * *mean / (1.0 - mean_cold) / spread;
            }
        }
        (squares / BATCH as f32).sqrt()
    }
}

/// Adds the gradient of half the squared error, and returns the error in points.
#[multiversion::multiversion(targets("x86_64+avx2"))]
fn backpropagate(weights: &Weights, example: &Example, gradient: &mut Weights) -> f32 {
    let mut tally = Tally { points: example.tally.points, ..Tally::default() };
    let mut hiddens = Vec::with_capacity(example.terms.len());
    for term in &example.terms {
        let net = &weights.terms[term.subject as usize];
        let hidden = net.hidden(&term.inputs);
        tally.add(term.owners, &net.output(&hidden), 1.0);
        hiddens.push(hidden);
    }
    let mut inputs = example.inputs;
    inputs[..head::SUMMED_INPUTS]
        .copy_from_slice(head::summed_terms(&tally, example.order).as_flattened());
    let hidden = weights.head.hidden(&inputs);
    let error =
        head::combine(&tally, example.order, weights.head.output(&hidden)[POINTS]) - example.target;

    let mut slope = [0.0; CHANNELS];
    slope[POINTS] = error / UNIT;
    let inner = backward(&weights.head, &mut gradient.head, &inputs, &hidden, &slope);
    // The slopes at the three summed terms. Those of the players also count as points directly.
    let [mut first, mut second, free]: [Channels; 3] = std::array::from_fn(|pool| {
        std::array::from_fn(|channel| dot(&weights.head.first[pool * CHANNELS + channel], &inner))
    });
    first[POINTS] += slope[POINTS];
    second[POINTS] -= slope[POINTS];
    for (term, hidden) in example.terms.iter().zip(&hiddens) {
        let mut slope = if term.owners.is_empty() { free } else { [0.0; CHANNELS] };
        for pool in
            seats(term.owners).filter_map(|seat| example.order.iter().position(|&s| s == seat))
        {
            add_scaled(&mut slope, &[first, second][pool], 1.0);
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
