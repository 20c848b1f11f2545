//! One answer in the race, and what its futures have shown.

use std::ops::Range;

use carcassonne::{Action, Rng, State};

use super::evaluator::{Evaluator, Reply};
use super::forecast::{Aims, Forecast};
use super::track::{TURNS, Track};
use crate::play::{play_legal, play_move};

/// By turn, the summed changes that a runner's utility has met.
type Changes = [f32; TURNS];

/// How much the difference between two runners' margins usually varies with the next tile, as a
/// variance in points.
const USUAL_CONTRAST: f32 = 2.0;
/// So many replies tell as much of that as was known before them.
const PRIOR_REPLIES: f32 = 10.0;

pub struct Runner {
    /// The end of its turn.
    after: State,
    /// What that position lacks of the answer's margin, where it had the likeliest tokens.
    offset: f32,
    /// Its utility by the first look.
    pub first: f32,
    /// For each of the draws that it has met.
    replies: Vec<Reply>,
    /// At the start, and after each leg that it has run.
    history: Vec<Changes>,
    /// So far, and how many jobs of the next leg are in that.
    changes: Changes,
    done: usize,
}

/// The outcome of one job.
pub struct Outcome {
    reply: Option<Reply>,
    changes: Changes,
}

impl Runner {
    pub fn new(after: State, offset: f32, first: f32) -> Self {
        let changes = Changes::default();
        Self { after, offset, first, replies: Vec::new(), history: vec![changes], changes, done: 0 }
    }

    /// How many legs it has run.
    pub fn legs(&self) -> usize {
        self.history.len() - 1
    }

    /// What it has left of its next leg.
    pub fn jobs(&self, track: &Track) -> Range<usize> {
        let jobs = &track.after(self.legs() + 1).jobs;
        jobs.start + self.done..jobs.end
    }

    /// Does one of those jobs.
    pub fn run(&self, job: usize, track: &Track, aims: Aims, evaluator: &mut Evaluator) -> Outcome {
        let (mut state, mut changes) = (self.after.clone(), Changes::default());
        let utility = |forecast: Forecast| aims.utility(forecast.at(forecast.margin + self.offset));
        let depth = track.after(self.legs() + 1).depth;
        if depth == 0 {
            let (tile, odds) = track.draws[job];
            let reply = evaluator.play_draw(&mut state, Action::Draw(tile), track.seat);
            changes[0] = odds * (utility(reply.forecast) - self.first);
            return Outcome { reply: Some(reply), changes };
        }
        let tile = track.tile(&state, job, 0);
        let place = track.draws.iter().position(|draw| Some(draw.0) == tile);
        let place = place.expect("every runner leaves the same tiles");
        let Reply { mv, forecast } = self.replies[place];
        play_legal(&mut state, Action::Draw(track.draws[place].0));
        if let Some(mv) = mv {
            play_move(&mut state, mv);
        }
        let (mut before, mut rng) = (utility(forecast), Rng::stream(track.seed, job as u64));
        for (turn, changed) in changes.iter_mut().enumerate().take(depth + 1).skip(1) {
            evaluator.finish_turn(&mut state, &mut rng);
            let Some(tile) = track.tile(&state, job, turn) else { break };
            let reply = evaluator.play_draw(&mut state, Action::Draw(tile), track.seat);
            let now = utility(reply.forecast);
            (*changed, before) = (now - before, now);
        }
        Outcome { reply: None, changes }
    }

    /// Takes the outcome of its next job.
    pub fn add(&mut self, outcome: Outcome, track: &Track) {
        self.replies.extend(outcome.reply);
        self.changes.iter_mut().zip(outcome.changes).for_each(|(sum, change)| *sum += change);
        self.done += 1;
        if self.jobs(track).is_empty() {
            self.history.push(self.changes);
            self.done = 0;
        }
    }

    /// What the replies do to its utility. Until all are met, that is mostly luck, and counts nothing.
    pub fn after_replies(&self, track: &Track) -> f32 {
        if track.after(self.legs()).has_met_all_replies() { self.changes[0] } else { 0.0 }
    }

    /// What it has gained on a runner that has run at least as far.
    pub fn gain_on(&self, other: &Self, track: &Track) -> f32 {
        let (own, others) = (&self.history[self.legs()], &other.history[self.legs()]);
        track.after(self.legs()).difference(|turn| own[turn] - others[turn], track.players)
    }

    /// How unlike another runner it is, where 1 is usual. Two that the next tile treats alike mostly
    /// differ little in the end.
    pub fn contrast(&self, other: &Self, point_size: f32) -> f32 {
        let pairs = self.replies.iter().zip(&other.replies);
        let gaps =
            pairs.map(|(own, other)| (own.forecast.margin - other.forecast.margin) / point_size);
        let count = gaps.len() as f32;
        let mean = gaps.clone().sum::<f32>() / count.max(1.0);
        let squares: f32 = gaps.map(|gap| (gap - mean) * (gap - mean)).sum();
        ((squares / USUAL_CONTRAST + PRIOR_REPLIES) / (count + PRIOR_REPLIES)).sqrt()
    }
}
