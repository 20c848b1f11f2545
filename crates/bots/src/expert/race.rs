//! The best few answers by the evaluation race each other on shared draws.
//!
//! 1. Each candidate meets the next player's best reply to every tile that can come.
//! 2. Those still close are played on for a few turns, all with the same tiles, until one is
//!    clearly ahead or the budget is gone.

use carcassonne::{Action, Phase, Rng, State};

use super::evaluator::{Evaluator, Reply};
use crate::Answer;
use crate::budget::Meter;
use crate::play::{decline, has_full_turns, mover, play_legal, play_move, point_size};
use crate::threads::on_threads;
use crate::turn::{is_at_auction, play_default, token_is_due};

/// How far behind the best an answer may be by the evaluation alone, in points, and still race.
const WINDOW: f32 = 5.0;
const MAX_CANDIDATES: usize = 14;
const MAX_FOR_A_PLACEMENT: usize = 3;
/// How much the replies may change two answers' values against each other.
const DOUBT_OF_REPLIES: f32 = 3.5;
/// How much the turns after the replies may.
const DOUBT_OF_LATER_TURNS: f32 = 2.0;
/// A difference so small is not worth more search.
const NEGLIGIBLE: f32 = 0.25;
/// Turns of a continuation after the reply.
const DEPTH: usize = 3;
/// So many continuations weigh as much as the value after the reply.
const PRIOR_SAMPLES: f32 = 16.0;
/// What the first look at all the answers counts, in playouts.
const FIRST_LOOK: u64 = 2;

/// An answer with the margin that its player can expect.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub answer: Answer,
    pub margin: f32,
    /// How much more search might still change it against the others.
    pub doubt: f32,
}

struct Candidate {
    /// Its place among the estimates.
    place: usize,
    /// The end of its turn.
    after: State,
    /// What that position lacks of the answer's value, where it had the likeliest tokens.
    offset: f32,
    /// Its value before the present stage.
    base: f32,
    /// The summed corrections of that stage.
    sum: f32,
    /// For each of the race's draws.
    replies: Vec<Reply>,
}

/// A tile that can come next.
#[derive(Clone, Copy)]
struct Draw {
    action: Action,
    copies: usize,
}

pub struct Race {
    seat: usize,
    /// What the constants above are stretched by.
    point_size: f32,
    /// One for each thread.
    evaluators: Vec<Evaluator<'static>>,
    /// Turns that were simulated.
    pub spent: u64,
    /// Every legal answer, in the order of the first look.
    estimates: Vec<Estimate>,
    racing: Vec<Candidate>,
    /// An answer that stays in the race however it does.
    kept: Option<Answer>,
    /// The commonest first. Every candidate leaves these tiles to be drawn.
    draws: Vec<Draw>,
    /// How many of the draws were met, and their share of the odds.
    met: usize,
    covered: f32,
    /// A shuffled deck of places among the draws, which spreads the continuations evenly.
    first_draws: Vec<usize>,
    samples: usize,
}

/// The position in which the next tile is drawn after an answer, and the candidate's offset. `None`
/// if a bazaar or the end of the game comes first.
fn before_next_draw(
    evaluator: &mut Evaluator,
    root: &State,
    entry: &Estimate,
) -> Option<(State, f32)> {
    let (mut after, mut had_token) = (evaluator.turn_after(root, entry.answer), false);
    while token_is_due(&after) {
        had_token = true;
        play_default(&mut after);
        evaluator.decide_turn(&mut after);
    }
    decline(&mut after, Phase::Abbey);
    let is_next = after.phase() == Phase::Draw && !is_at_auction(root);
    let offset = if had_token { entry.margin - evaluator.value(&after, mover(root)) } else { 0.0 };
    is_next.then_some((after, offset))
}

/// Full turns differ so much in length that a round which seemed to fit may have to be given up.
fn is_out_of_time(meter: &Meter, state: &State) -> bool {
    meter.reads_clock() && has_full_turns(state.rules()) && meter.used(0) >= 1.0
}

impl Race {
    /// Takes the first look at every answer. `kept` must be spelled as the state's lists spell it.
    pub fn new(
        root: &State,
        threads: usize,
        kept: Option<Answer>,
        meter: &Meter,
        rng: &mut Rng,
    ) -> Self {
        let mut evaluator = Evaluator::shipped(root);
        let point_size = point_size(root.rules());
        let doubt = (DOUBT_OF_REPLIES + DOUBT_OF_LATER_TURNS) * point_size;
        let estimate = |(answer, margin)| Estimate { answer, margin, doubt };
        let mut estimates: Vec<Estimate> =
            evaluator.first_look(root, meter).into_iter().map(estimate).collect();
        rng.shuffle(&mut estimates);
        estimates.sort_by(|a, b| b.margin.total_cmp(&a.margin));
        let mut evaluators: Vec<_> = (1..threads).map(|_| evaluator.fork(root)).collect();
        evaluators.insert(0, evaluator);
        Self {
            seat: mover(root),
            point_size,
            evaluators,
            spent: FIRST_LOOK,
            estimates,
            racing: Vec::new(),
            kept,
            draws: Vec::new(),
            met: 0,
            covered: 0.0,
            first_draws: Vec::new(),
            samples: 0,
        }
    }

    pub fn evaluator(&self) -> &Evaluator<'static> {
        &self.evaluators[0]
    }

    /// About how many turns the whole budget can simulate.
    pub fn capacity(&self, meter: &Meter) -> f64 {
        meter.capacity(self.spent, self.evaluators.len())
    }

    /// Whether so many more turns fit, if they take a fifth longer than those so far.
    fn can_afford(&self, meter: &Meter, turns: usize) -> bool {
        meter.used(self.spent) * (1.0 + 1.2 * turns as f64 / self.spent as f64) <= 1.0
    }

    /// Picks the candidates: as many as can meet every reply on a part of the budget.
    pub fn enter(&mut self, root: &State, meter: &Meter) {
        let Some((leader, _)) = before_next_draw(&mut self.evaluators[0], root, &self.estimates[0])
        else {
            return;
        };
        self.draws = leader.chances().map(|(action, copies)| Draw { action, copies }).collect();
        self.draws.sort_by_key(|draw| std::cmp::Reverse(draw.copies));
        let room = (self.capacity(meter) / self.draws.len() as f64) as usize;
        let room = room.clamp(3, MAX_CANDIDATES);
        for (place, entry) in self.estimates.iter().enumerate() {
            if is_out_of_time(meter, root) {
                return self.racing.clear();
            }
            let rivals = self.racing.iter().map(|candidate| &self.estimates[candidate.place]);
            let siblings = rivals.filter(|other| other.answer.first() == entry.answer.first());
            // Choices of equal value mostly lead to the same feature.
            let novel = siblings.clone().count() < MAX_FOR_A_PLACEMENT
                && siblings.clone().all(|other| other.margin != entry.margin);
            let close = entry.margin >= self.estimates[0].margin - WINDOW * self.point_size;
            if (novel && close && self.racing.len() < room) || self.kept == Some(entry.answer) {
                let end = before_next_draw(&mut self.evaluators[0], root, entry);
                let Some((after, offset)) = end.filter(|end| end.0.chances().eq(leader.chances()))
                else {
                    // The race could not tell its value against the others'.
                    return self.racing.clear();
                };
                let (base, replies) = (entry.margin, Vec::new());
                self.racing.push(Candidate { place, after, offset, base, sum: 0.0, replies });
            }
        }
    }

    /// Runs a job for each pair of a sample and a candidate, shared out over the threads. `None`
    /// if one gives up.
    fn for_each_pair<S: Sync, R: Send>(
        evaluators: &mut [Evaluator<'static>],
        racing: &[Candidate],
        samples: &[S],
        job: impl Fn(&mut Evaluator, &Candidate, &S) -> Option<R> + Sync,
    ) -> Option<Vec<R>> {
        let pairs: Vec<_> =
            samples.iter().flat_map(|s| racing.iter().map(move |c| (c, s))).collect();
        let shares = pairs.chunks(pairs.len().div_ceil(evaluators.len()));
        let results = on_threads(evaluators.iter_mut().zip(shares), |(evaluator, share)| {
            let results = share.iter().map(|(candidate, sample)| job(evaluator, candidate, sample));
            results.collect::<Option<Vec<R>>>()
        });
        let shares: Vec<Vec<R>> = results.into_iter().collect::<Option<_>>()?;
        Some(shares.into_iter().flatten().collect())
    }

    pub fn has_met_all_replies(&self) -> bool {
        self.met == self.draws.len()
    }

    /// Meets the replies to one more tile for each thread. Returns whether it did.
    pub fn meet_replies(&mut self, meter: &Meter) -> bool {
        let (seat, count, unmet) = (self.seat, self.racing.len(), &self.draws[self.met..]);
        let round = &unmet[..unmet.len().min(self.evaluators.len())];
        if round.is_empty() || count < 2 || !self.can_afford(meter, count * round.len()) {
            return false;
        }
        let reply = |evaluator: &mut Evaluator, candidate: &Candidate, draw: &Draw| {
            (!is_out_of_time(meter, &candidate.after))
                .then(|| evaluator.play_draw(&mut candidate.after.clone(), draw.action, seat))
        };
        let replies = Self::for_each_pair(&mut self.evaluators, &self.racing, round, reply);
        let Some(replies) = replies else { return false };
        self.spent += replies.len() as u64;
        let total = self.draws.iter().map(|draw| draw.copies).sum::<usize>() as f32;
        for (draw, replies) in round.iter().zip(replies.chunks(count)) {
            let odds = draw.copies as f32 / total;
            self.covered += odds;
            for (candidate, &reply) in self.racing.iter_mut().zip(replies) {
                candidate.sum += odds * (reply.value + candidate.offset - candidate.base);
                candidate.replies.push(reply);
            }
        }
        self.met += round.len();
        let doubt = DOUBT_OF_LATER_TURNS + DOUBT_OF_REPLIES * (1.0 - self.covered).max(0.0);
        self.update(1.0, doubt, 0.0);
        true
    }

    /// Goes on to the second stage. Every reply must have been met.
    pub fn prepare_to_play_on(&mut self, rng: &mut Rng) {
        for candidate in &mut self.racing {
            (candidate.base, candidate.sum) = (self.estimates[candidate.place].margin, 0.0);
        }
        let copies = |(place, draw): (usize, &Draw)| std::iter::repeat_n(place, draw.copies);
        self.first_draws = self.draws.iter().enumerate().flat_map(copies).collect();
        rng.shuffle(&mut self.first_draws);
    }

    /// Plays one more continuation for each thread. Returns whether it did.
    pub fn play_on(&mut self, meter: &Meter, rng: &mut Rng) -> bool {
        let (seat, count, threads) = (self.seat, self.racing.len(), self.evaluators.len());
        if count < 2 || !self.can_afford(meter, count * threads * DEPTH) {
            return false;
        }
        let firsts = self.first_draws.iter().cycle().skip(self.samples % self.first_draws.len());
        let round: Vec<_> = firsts.take(threads).map(|&first| (first, rng.next_u64())).collect();
        let draws = &self.draws;
        let change = |evaluator: &mut Evaluator, candidate: &Candidate, sample: &(usize, u64)| {
            let &(first, seed) = sample;
            let (mut state, mut rng) = (candidate.after.clone(), Rng::new(seed));
            let reply = candidate.replies[first];
            play_legal(&mut state, draws[first].action);
            if let Some(mv) = reply.mv {
                play_move(&mut state, mv);
            }
            let mut value = reply.value;
            for _ in 0..DEPTH {
                if is_out_of_time(meter, &state) {
                    return None;
                }
                evaluator.finish_turn(&mut state, &mut rng);
                let Some(tile) = state.random_draw(&mut rng) else { break };
                value = evaluator.play_draw(&mut state, Action::Draw(tile), seat).value;
            }
            Some(value - reply.value)
        };
        let changes = Self::for_each_pair(&mut self.evaluators, &self.racing, &round, change);
        let Some(changes) = changes else { return false };
        self.spent += (changes.len() * DEPTH) as u64;
        for changes in changes.chunks(count) {
            // What all candidates gain alike is the luck of the draw.
            let luck = changes.iter().sum::<f32>() / changes.len() as f32;
            self.racing.iter_mut().zip(changes).for_each(|(c, change)| c.sum += change - luck);
            self.samples += 1;
        }
        let trust = 1.0 / (self.samples as f32 + PRIOR_SAMPLES);
        self.update(trust, DOUBT_OF_LATER_TURNS * (PRIOR_SAMPLES * trust).sqrt(), NEGLIGIBLE);
        true
    }

    /// Sets the candidates' values, and drops those that cannot catch up by more than `slack`.
    /// The other answers keep their distance from the leader.
    fn update(&mut self, trust: f32, doubt: f32, slack: f32) {
        let (doubt, slack) = (doubt * self.point_size, slack * self.point_size);
        let value = |candidate: &Candidate| candidate.base + trust * candidate.sum;
        let margins = self.racing.iter().map(|candidate| self.estimates[candidate.place].margin);
        let before = margins.fold(f32::MIN, f32::max);
        let best = self.racing.iter().map(value).fold(f32::MIN, f32::max);
        self.estimates.iter_mut().for_each(|entry| entry.margin += best - before);
        for candidate in &self.racing {
            let entry = &mut self.estimates[candidate.place];
            (entry.margin, entry.doubt) = (value(candidate), doubt);
        }
        let (estimates, kept, reach) = (&self.estimates, self.kept, (doubt - slack).max(0.0));
        self.racing.retain(|c| value(c) >= best - reach || kept == Some(estimates[c.place].answer));
    }

    /// Every legal answer as things stand, best first.
    pub fn estimates(&self) -> Vec<Estimate> {
        let racing = self.racing.iter().map(|candidate| self.estimates[candidate.place]);
        let leader = racing.max_by(|a, b| a.margin.total_cmp(&b.margin));
        // An answer that left the race must not pass the leader by a rounding error.
        let most = leader.map_or(f32::MAX, |leader| leader.margin);
        let capped = |entry: &Estimate| Estimate { margin: entry.margin.min(most), ..*entry };
        let leads = |entry: &Estimate| leader.is_some_and(|leader| leader.answer == entry.answer);
        let mut estimates: Vec<Estimate> = self.estimates.iter().map(capped).collect();
        estimates.sort_by(|a, b| b.margin.total_cmp(&a.margin).then(leads(b).cmp(&leads(a))));
        estimates
    }
}
