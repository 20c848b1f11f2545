//! The search: the best few moves by the evaluation race each other on shared draws.
//!
//! 1. Each candidate meets the next player's best reply to every tile that can come.
//! 2. Those still close are played on for a few turns, all with the same tiles, until one is
//!    clearly ahead or the budget is gone. Near the end, an exact solver takes this step's place.

use carcassonne::{Action, Move, Phase, Rng, State, TileKind};

use super::endgame::Solver;
use super::evaluator::Evaluator;
use super::net::shipped;
use super::unseen::UnseenTiles;
use crate::Budget;
use crate::bot::mover;
use crate::budget::Meter;
use crate::simple::{play_legal, play_move};
use crate::threads::on_threads;

/// How far behind the best a move may be by the evaluation alone, in points, and still race.
const WINDOW: f32 = 5.0;
const MAX_CANDIDATES: usize = 14;
const MAX_FOR_A_PLACEMENT: usize = 3;
/// How much the replies may change two moves' values against each other.
const DOUBT_OF_REPLIES: f32 = 3.5;
/// How much the turns after the replies may.
const DOUBT_OF_LATER_TURNS: f32 = 2.0;
/// Turns of a continuation after the reply.
const DEPTH: usize = 3;
/// So many continuations weigh as much as the value after the reply.
const PRIOR_SAMPLES: f32 = 16.0;

/// A move with the margin that the mover can expect from it.
#[derive(Clone, Copy, Debug)]
pub struct Assessed {
    pub mv: Move,
    pub margin: f32,
    /// The chance of winning, if the move was solved.
    pub win: Option<f32>,
}

struct Candidate {
    /// Its place among the moves.
    index: usize,
    after: State,
    /// Its value before the present step, and the summed corrections of that step.
    base: f32,
    sum: f32,
    /// For each tile that can come, the best reply and the value after it.
    replies: Vec<(Option<Move>, f32)>,
}

struct Search<'a> {
    root: &'a State,
    seat: usize,
    evaluators: Vec<Evaluator<'a>>,
    meter: Meter,
    /// Turns that were simulated.
    spent: u64,
    moves: Vec<Assessed>,
    racing: Vec<Candidate>,
    /// A move that stays in the race however it does.
    kept: Option<Move>,
}

/// Every legal move, best first. `kept` must be spelled as the state's own list spells it.
pub fn assess(
    state: &State,
    budget: Budget,
    threads: usize,
    kept: Option<Move>,
    rng: &mut Rng,
) -> Vec<Assessed> {
    let (meter, unseen) = (Meter::start(budget), UnseenTiles::new(state));
    let weights = shipped(state.rules().player_count());
    let mut evaluators: Vec<Evaluator> =
        (0..threads).map(|_| Evaluator::new(weights, &unseen, state)).collect();
    let first_look = evaluators[0].moves(state).iter();
    let mut moves: Vec<_> =
        first_look.map(|m| Assessed { mv: m.mv, margin: m.value, win: None }).collect();
    rng.shuffle(&mut moves);
    moves.sort_by(|a, b| b.margin.total_cmp(&a.margin));
    let racing = Vec::new();
    let mut search = Search {
        root: state,
        seat: mover(state),
        evaluators,
        meter,
        spent: 2,
        moves,
        racing,
        kept,
    };
    search.run(rng);
    search.moves
}

/// Draws a tile and plays the best move with it. Returns the move and the value for `seat`.
pub fn advance(
    evaluator: &mut Evaluator,
    state: &mut State,
    tile: TileKind,
    seat: usize,
) -> (Option<Move>, f32) {
    play_legal(state, Action::Draw(tile));
    if state.phase() != Phase::Place {
        return (None, evaluator.value(state, seat));
    }
    let (player, best) = (mover(state), evaluator.best(state));
    play_move(state, best.mv);
    let value = match state.rules().player_count() {
        _ if player == seat => best.value,
        2 => -best.value,
        _ => evaluator.value(state, seat),
    };
    (Some(best.mv), value)
}

impl Search<'_> {
    fn run(&mut self, rng: &mut Rng) {
        let left = self.root.tiles_left();
        let mut draws: Vec<(TileKind, usize)> = self.root.drawable().collect();
        draws.sort_by_key(|&(_, copies)| std::cmp::Reverse(copies));
        if left > 1 {
            self.enter(draws.len());
            let replied = self.meet_replies(&draws);
            let solvable = left == 2 || (left == 3 && self.capacity() > 2000.0);
            if replied && !solvable {
                self.play_on(&draws, rng);
            }
            self.sort();
            if !solvable {
                return;
            }
        }
        self.solve();
    }

    /// About how many turns the whole budget can simulate.
    fn capacity(&self) -> f64 {
        self.meter.capacity(self.spent, self.evaluators.len())
    }

    fn can_afford(&self, turns: usize) -> bool {
        self.meter.used(self.spent) * (1.0 + 1.2 * turns as f64 / self.spent as f64) <= 1.0
    }

    /// Picks the candidates: as many as can meet every reply on a part of the budget.
    fn enter(&mut self, kinds: usize) {
        let room = ((self.capacity() / kinds as f64) as usize).clamp(3, MAX_CANDIDATES);
        for (index, entry) in self.moves.iter().enumerate() {
            let siblings = (self.racing.iter().map(|candidate| &self.moves[candidate.index]))
                .filter(|other| other.mv.placement == entry.mv.placement);
            let novel = siblings.clone().count() < MAX_FOR_A_PLACEMENT
                && siblings.clone().all(|other| other.margin != entry.margin);
            let close = entry.margin >= self.moves[0].margin - WINDOW;
            if (novel && close && self.racing.len() < room) || self.kept == Some(entry.mv) {
                let mut after = self.root.clone();
                play_move(&mut after, entry.mv);
                self.racing.push(Candidate {
                    index,
                    after,
                    base: entry.margin,
                    sum: 0.0,
                    replies: Vec::new(),
                });
            }
        }
    }

    /// Runs a job for each pair of a sample and a candidate, shared out over the evaluators.
    fn for_each_pair<S: Sync, R: Send>(
        &mut self,
        samples: &[S],
        job: impl Fn(&mut Evaluator, &Candidate, &S) -> R + Sync,
    ) -> Vec<R> {
        let pairs: Vec<_> =
            samples.iter().flat_map(|s| self.racing.iter().map(move |c| (c, s))).collect();
        let shares = pairs.chunks(pairs.len().div_ceil(self.evaluators.len()));
        let results = on_threads(self.evaluators.iter_mut().zip(shares), |(evaluator, share)| {
            share
                .iter()
                .map(|(candidate, sample)| job(evaluator, candidate, sample))
                .collect::<Vec<R>>()
        });
        results.into_iter().flatten().collect()
    }

    /// Returns whether every tile was tried.
    fn meet_replies(&mut self, draws: &[(TileKind, usize)]) -> bool {
        let (seat, total) =
            (self.seat, draws.iter().map(|&(_, copies)| copies).sum::<usize>() as f32);
        let mut covered = 0.0;
        for round in draws.chunks(self.evaluators.len()) {
            let count = self.racing.len();
            if count < 2 || !self.can_afford(count * round.len()) {
                return false;
            }
            let replies = self.for_each_pair(round, |evaluator, candidate, &(tile, _)| {
                advance(evaluator, &mut candidate.after.clone(), tile, seat)
            });
            self.spent += replies.len() as u64;
            for (&(_, copies), replies) in round.iter().zip(replies.chunks(count)) {
                covered += copies as f32 / total;
                for (candidate, &reply) in self.racing.iter_mut().zip(replies) {
                    candidate.sum += copies as f32 / total * (reply.1 - candidate.base);
                    candidate.replies.push(reply);
                }
            }
            self.update(1.0, DOUBT_OF_LATER_TURNS + DOUBT_OF_REPLIES * (1.0 - covered).max(0.0));
        }
        true
    }

    fn play_on(&mut self, draws: &[(TileKind, usize)], rng: &mut Rng) {
        let seat = self.seat;
        for candidate in &mut self.racing {
            (candidate.base, candidate.sum) = (self.moves[candidate.index].margin, 0.0);
        }
        // Going through a shuffled deck for the first tile spreads the samples evenly.
        let mut firsts: Vec<usize> =
            draws.iter().enumerate().flat_map(|(i, draw)| std::iter::repeat_n(i, draw.1)).collect();
        rng.shuffle(&mut firsts);
        let (mut firsts, mut samples) = (firsts.into_iter().cycle(), 0.0);
        while self.racing.len() > 1
            && self.can_afford(self.racing.len() * self.evaluators.len() * DEPTH)
        {
            let round: Vec<_> = firsts
                .by_ref()
                .take(self.evaluators.len())
                .map(|first| (first, rng.next_u64()))
                .collect();
            let changes = self.for_each_pair(&round, |evaluator, candidate, &(first, seed)| {
                let (mut state, mut rng) = (candidate.after.clone(), Rng::new(seed));
                let (reply, start) = candidate.replies[first];
                play_legal(&mut state, Action::Draw(draws[first].0));
                if let Some(reply) = reply {
                    play_move(&mut state, reply);
                }
                let mut value = start;
                for _ in 0..DEPTH {
                    let Some(tile) = state.random_draw(&mut rng) else { break };
                    value = advance(evaluator, &mut state, tile, seat).1;
                }
                value - start
            });
            self.spent += (changes.len() * DEPTH) as u64;
            for changes in changes.chunks(self.racing.len()) {
                // What all candidates gain alike is the luck of the draw.
                let luck = changes.iter().sum::<f32>() / changes.len() as f32;
                self.racing.iter_mut().zip(changes).for_each(|(c, change)| c.sum += change - luck);
                samples += 1.0;
            }
            let trust = 1.0 / (samples + PRIOR_SAMPLES);
            self.update(trust, DOUBT_OF_LATER_TURNS * (PRIOR_SAMPLES * trust).sqrt() - 0.25);
        }
    }

    /// Sets the candidates' values, and drops those that are more than `doubt` behind. The other
    /// moves keep their distance from the leader.
    fn update(&mut self, trust: f32, doubt: f32) {
        let value = |candidate: &Candidate| candidate.base + trust * candidate.sum;
        let before =
            self.racing.iter().map(|c| self.moves[c.index].margin).fold(f32::MIN, f32::max);
        let best = self.racing.iter().map(value).fold(f32::MIN, f32::max);
        self.moves.iter_mut().for_each(|entry| entry.margin += best - before);
        for candidate in &self.racing {
            self.moves[candidate.index].margin = value(candidate);
        }
        let (moves, kept) = (&self.moves, self.kept);
        self.racing
            .retain(|c| value(c) >= best - doubt.max(0.0) || kept == Some(moves[c.index].mv));
    }

    fn sort(&mut self) {
        // A move that left the race must not pass the leader by a rounding error.
        let best = self
            .racing
            .iter()
            .map(|c| self.moves[c.index])
            .max_by(|a, b| a.margin.total_cmp(&b.margin));
        self.moves
            .iter_mut()
            .for_each(|m| m.margin = m.margin.min(best.map_or(f32::MAX, |best| best.margin)));
        let leads = |entry: &Assessed| best.is_some_and(|best| best.mv == entry.mv);
        self.moves.sort_by(|a, b| b.margin.total_cmp(&a.margin).then(leads(b).cmp(&leads(a))));
    }

    /// Solves the moves in their present order for as long as the budget lasts, and brings the
    /// solved ones to the front.
    fn solve(&mut self) {
        let mut solver = Solver::new(self.root, self.meter, self.spent);
        let mut order: Vec<usize> = (0..self.moves.len()).collect();
        order.sort_by_key(|&index| (index > 0, self.kept != Some(self.moves[index].mv)));
        for index in order {
            let Some(outcome) = solver.solve(self.root, self.moves[index].mv) else { break };
            (self.moves[index].margin, self.moves[index].win) = (outcome.margin, Some(outcome.win));
        }
        let utility = |entry: &Assessed| match entry.win {
            Some(win) => super::endgame::Outcome { win, margin: entry.margin }.utility(),
            None => f32::MIN,
        };
        self.moves.sort_by(|a, b| utility(b).total_cmp(&utility(a)));
    }
}
