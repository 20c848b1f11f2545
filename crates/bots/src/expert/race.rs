//! The answers race each other through shared futures.
//!
//! The next leg always goes to the answer whose further search promises the most for its cost. So the
//! race narrows to the close answers, and widens again as those become clear. It has no end of its own.

use carcassonne::{Phase, Rng, State};

use super::evaluator::Evaluator;
use super::forecast::{Aims, Forecast};
use super::runner::Runner;
use super::track::{Leg, Track};
use crate::Answer;
use crate::budget::Meter;
use crate::play::{Map, decline, mover, point_size};
use crate::threads::on_threads;
use crate::turn::{is_at_auction, play_default, token_is_due};

/// A race is clear once all of its budget promises less than so many points.
const NEGLIGIBLE: f32 = 0.01;
/// What the search of an answer that is level with the leader gains, in standard deviations of the
/// change. With each of them that it is behind, that falls by e to the power of [`TAIL`]: the changes
/// have longer tails than a normal distribution.
const GAIN_WHEN_LEVEL: f32 = 0.4;
const TAIL: f32 = 1.5;
/// The most answers that run, and the most threads. These bound the memory: each holds positions.
const MAX_RUNNERS: usize = 128;
const MAX_THREADS: usize = 64;
/// What the first look at all the answers counts, in playouts.
const FIRST_LOOK: u64 = 2;
/// With several threads, each does so many jobs at a time, since starting one takes as long as a job.
const JOBS_A_THREAD: usize = 8;

/// An answer with what its player can expect.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub answer: Answer,
    /// The margin that is as good as the answer's prospects, at this position's usual risk.
    pub margin: f32,
    /// The standard deviation of what more search would still do to that, against the others'.
    pub doubt: f32,
}

struct Entry {
    answer: Answer,
    /// By the first look.
    first: Forecast,
    /// As things stand.
    utility: f32,
    /// Against the runner that has run furthest.
    contrast: f32,
    standing: Standing,
}

enum Standing {
    Waiting,
    Running(Box<Runner>),
    /// It does the same as the earlier answer at this place, to all appearances.
    TwinOf(usize),
    /// It cannot be compared with the others, or there is no room.
    Out,
}

impl Entry {
    fn runner(&self) -> Option<&Runner> {
        if let Standing::Running(runner) = &self.standing { Some(runner) } else { None }
    }

    fn legs(&self) -> usize {
        self.runner().map_or(0, |runner| runner.legs())
    }

    fn can_run(&self) -> bool {
        matches!(self.standing, Standing::Waiting | Standing::Running(_))
    }
}

pub struct Race {
    pub aims: Aims,
    /// That of the best answer by the first look.
    pub forecast: Forecast,
    /// What the constants above are stretched by.
    point_size: f32,
    /// One for each thread.
    evaluators: Vec<Evaluator<'static>>,
    /// Turns that were simulated.
    pub spent: u64,
    /// Every legal answer, in the order of the first look.
    entries: Vec<Entry>,
    /// The place of an entry that is searched as if it were close.
    kept: Option<usize>,
    /// With the position in which the first runner's next tile is drawn.
    track: Option<(Track, State)>,
    /// The place of the entry whose leg is under way.
    running: Option<usize>,
    /// The points that a playout promised when a leg last began.
    promise: f32,
}

/// The position in which the next tile is drawn after an answer, and its runner's offset. `None` if
/// a bazaar or the end of the game comes first.
fn before_next_draw(
    evaluator: &mut Evaluator,
    root: &State,
    entry: &Entry,
) -> Option<(State, f32)> {
    let (mut after, mut had_token) = (evaluator.turn_after(root, entry.answer), false);
    while token_is_due(&after) {
        had_token = true;
        play_default(&mut after);
        evaluator.decide_turn(&mut after);
    }
    decline(&mut after, Phase::Abbey);
    let is_next = after.phase() == Phase::Draw && !is_at_auction(root);
    let offset =
        if had_token { entry.first.margin - evaluator.value(&after, mover(root)) } else { 0.0 };
    is_next.then_some((after, offset))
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
        let (mut evaluator, aims) = (Evaluator::shipped(root), Aims::new(root, mover(root)));
        let entry = |(answer, first)| Entry {
            answer,
            first,
            utility: aims.utility(first),
            contrast: 1.0,
            standing: Standing::Waiting,
        };
        let mut entries: Vec<Entry> =
            evaluator.first_look(root, meter).into_iter().map(entry).collect();
        rng.shuffle(&mut entries);
        entries.sort_by(|a, b| b.utility.total_cmp(&a.utility));
        // Choices of equal value with one placement mostly lead to the same feature.
        let likeness = |entry: &Entry| (entry.answer.first(), entry.utility.to_bits());
        let mut firsts = Map::default();
        for (place, entry) in entries.iter_mut().enumerate() {
            let first = *firsts.entry(likeness(entry)).or_insert(place);
            if first != place {
                entry.standing = Standing::TwinOf(first);
            }
        }
        let kept = entries.iter().find(|entry| Some(entry.answer) == kept);
        let kept = kept.map(|entry| firsts[&likeness(entry)]);
        let mut evaluators: Vec<_> =
            (1..threads.min(MAX_THREADS)).map(|_| evaluator.fork(root)).collect();
        evaluators.insert(0, evaluator);
        Self {
            aims,
            forecast: entries[0].first,
            point_size: point_size(root.rules()),
            evaluators,
            spent: FIRST_LOOK,
            entries,
            kept,
            track: None,
            running: None,
            promise: f32::INFINITY,
        }
    }

    pub fn evaluator(&self) -> &Evaluator<'static> {
        &self.evaluators[0]
    }

    /// Whether the search has as good as nothing more to gain.
    pub fn is_clear(&self, meter: &Meter) -> bool {
        self.promise * (meter.nominal() as f32) < NEGLIGIBLE
    }

    /// Does a few jobs. Returns whether there were any, and a budget for them.
    pub fn advance(&mut self, root: &State, meter: &Meter, rng: &mut Rng) -> bool {
        if meter.used(self.spent) >= 1.0 {
            return false;
        }
        if self.running.is_none() {
            self.running = self.next_runner();
        }
        let Some(place) = self.running else { return false };
        if let Standing::Waiting = self.entries[place].standing {
            self.enter(root, place, rng);
            self.running = None;
            // If the leader cannot run, nobody's value could be told against it.
            return self.track.is_some();
        }
        let (Some((track, _)), Standing::Running(runner)) =
            (&mut self.track, &mut self.entries[place].standing)
        else {
            unreachable!("whoever runs has entered")
        };
        let (aims, legs, threads) = (self.aims, runner.legs(), self.evaluators.len());
        let turns = track.after(legs + 1).depth.max(1) as u64;
        let most = if threads == 1 { 1 } else { threads * JOBS_A_THREAD };
        let affordable = |&count: &usize| meter.affords(self.spent, count as u64 * turns);
        let Some(count) = (1..=most.min(runner.jobs(track).len())).rev().find(affordable) else {
            return false;
        };
        let jobs: Vec<usize> = runner.jobs(track).take(count).collect();
        let shares = self.evaluators.iter_mut().zip(jobs.chunks(count.div_ceil(threads)));
        let outcomes = on_threads(shares, |(evaluator, jobs)| {
            jobs.iter().map(|&job| runner.run(job, track, aims, evaluator)).collect::<Vec<_>>()
        });
        self.spent += count as u64 * turns;
        outcomes.into_iter().flatten().for_each(|outcome| runner.add(outcome, track));
        if runner.legs() > legs {
            track.plan(runner.legs());
            self.running = None;
            self.update();
        }
        true
    }

    fn enter(&mut self, root: &State, place: usize, rng: &mut Rng) {
        let has_room = self.entries.iter().filter_map(Entry::runner).count() < MAX_RUNNERS;
        let end =
            has_room.then(|| before_next_draw(&mut self.evaluators[0], root, &self.entries[place]));
        let standing = end.flatten().and_then(|(after, offset)| {
            let (_, first) = self.track.get_or_insert_with(|| {
                self.evaluators.iter_mut().for_each(Evaluator::begin_search);
                (Track::new(&after, mover(root), rng), after.clone())
            });
            let runner = || Runner::new(after.clone(), offset, self.entries[place].utility);
            after.chances().eq(first.chances()).then(|| Standing::Running(Box::new(runner())))
        });
        self.entries[place].standing = standing.unwrap_or(Standing::Out);
    }

    /// The leader runs each leg before the answers that are compared with it.
    fn next_runner(&mut self) -> Option<usize> {
        let entries = || self.entries.iter().enumerate().filter(|(_, entry)| entry.can_run());
        let (leader, best) =
            entries().reduce(|a, b| if b.1.utility > a.1.utility { b } else { a })?;
        let mut others = entries().filter(|&(place, _)| place != leader);
        let Some((track, _)) = &self.track else { return others.next().map(|_| leader) };
        let point = self.aims.slope(self.forecast) * self.point_size;
        // The logarithm of the points that a playout can be expected to gain.
        let promise = |place: usize, entry: &Entry| {
            let promise = track.promise(entry.legs().min(best.legs()));
            let change = promise.change * entry.contrast.max(best.contrast);
            let behind = (best.utility - entry.utility) / point;
            let behind = if self.kept == Some(place) { behind.min(change) } else { behind };
            libm::logf(GAIN_WHEN_LEVEL * change / promise.turns) - TAIL * behind / change
        };
        let promises = others.map(|(place, entry)| (place, promise(place, entry)));
        let (challenger, promise) = promises.reduce(|a, b| if b.1 > a.1 { b } else { a })?;
        self.promise = libm::expf(promise);
        Some(if best.legs() <= self.entries[challenger].legs() { leader } else { challenger })
    }

    /// The runner that has run furthest.
    fn anchor(&self) -> Option<(&Runner, &Track)> {
        let runners = self.entries.iter().filter_map(Entry::runner);
        Some((runners.rev().max_by_key(|runner| runner.legs())?, &self.track.as_ref()?.0))
    }

    /// Compares each runner with the anchor, over the legs that both have run. The other answers
    /// keep their distance from it.
    fn update(&mut self) {
        let Some((anchor, track)) = self.anchor() else { return };
        let compare = |entry: &Entry| {
            let runner = self.stand_in(entry).runner()?;
            Some((
                runner.first + runner.gain_on(anchor, track),
                runner.contrast(anchor, self.point_size),
            ))
        };
        let compared: Vec<_> = self.entries.iter().map(compare).collect();
        for (entry, compared) in self.entries.iter_mut().zip(compared) {
            (entry.utility, entry.contrast) = compared.unwrap_or((entry.utility, entry.contrast));
        }
    }

    /// The entry that runs for this one.
    fn stand_in<'a>(&'a self, entry: &'a Entry) -> &'a Entry {
        if let Standing::TwinOf(twin) = entry.standing { &self.entries[twin] } else { entry }
    }

    /// Every legal answer as things stand, best first.
    pub fn estimates(&self) -> Vec<Estimate> {
        let margin = |utility: f32| self.aims.margin_for(utility, self.forecast.width);
        let shift = self.anchor().map_or(0.0, |(anchor, track)| {
            margin(anchor.first + anchor.after_replies(track)) - margin(anchor.first)
        });
        let estimate = |entry: &Entry| {
            let legs = self.stand_in(entry).legs();
            let leg = self.track.as_ref().map(|(track, _)| track.after(legs));
            let doubt = leg.unwrap_or(&Leg::default()).unknown().sqrt() * self.point_size;
            Estimate { answer: entry.answer, margin: margin(entry.utility) + shift, doubt }
        };
        let mut estimates: Vec<Estimate> = self.entries.iter().map(estimate).collect();
        estimates.sort_by(|a, b| b.margin.total_cmp(&a.margin));
        estimates
    }
}
