//! The `expert`: an evaluation learned by self-play, under a search.
//!
//! A position is valued as a sum of terms, one for each city, road, monastery, field and possible
//! join. Each kind of term has a small network whose inputs are the feature's worth and the odds
//! of the tiles that it needs. A last network weighs the sums against the followers in hand.

mod endgame;
mod evaluator;
mod extras;
mod farm;
mod features;
mod head;
mod join;
mod net;
mod search;
mod site;
mod term;
mod train;
mod unseen;

use carcassonne::{Move, Phase, Rng, State};

pub(crate) use search::{Assessed, assess};
pub use train::Trainer;

use crate::bot::mover;
use crate::simple::{play_legal, play_move};
use crate::{Budget, Ranked};
use evaluator::Evaluator;
use net::shipped;
use unseen::UnseenTiles;

/// The difference in points at which a move's weight falls to 1/e of the best move's.
const TEMPERATURE: f64 = 0.5;

pub(crate) fn rank(state: &State, budget: Budget, threads: usize, rng: &mut Rng) -> Vec<Ranked> {
    let moves = assess(state, budget, threads, None, rng);
    let weight =
        |entry: &Assessed| (-f64::from(entry.margin - moves[0].margin).abs() / TEMPERATURE).exp();
    let total: f64 = moves.iter().map(weight).sum();
    let ranked = |entry: &Assessed| Ranked {
        mv: entry.mv,
        value: entry.margin.into(),
        weight: weight(entry) / total,
    };
    moves.iter().map(ranked).collect()
}

/// The evaluation without the search, for one position and those that follow it.
pub(crate) struct StaticEval<'a>(Evaluator<'a>);

impl StaticEval<'_> {
    pub fn with<R>(state: &State, work: impl FnOnce(&mut StaticEval) -> R) -> R {
        work(&mut StaticEval(Evaluator::new(
            shipped(state.rules().player_count()),
            &UnseenTiles::new(state),
            state,
        )))
    }

    /// The margin that a player can expect from a position between two turns.
    pub fn margin(&mut self, state: &State, seat: usize) -> f32 {
        self.0.value(state, seat)
    }

    /// The ways to finish a turn whose tile is placed, best first.
    pub fn choices(&mut self, state: &State) -> Vec<Assessed> {
        let (seat, placement) = (mover(state), state.last_tile().placement());
        let assess = |choice| {
            let mut after = state.clone();
            play_legal(&mut after, choice);
            let win = after.is_over().then(|| endgame::Outcome::of(&after, seat).win);
            Assessed { mv: Move::new(placement, choice), margin: self.margin(&after, seat), win }
        };
        let mut moves: Vec<Assessed> = state.legal_choices().into_iter().map(assess).collect();
        moves.sort_by(|a, b| b.margin.total_cmp(&a.margin));
        moves
    }

    /// Plays the rest of a turn that has begun in the way that looks best.
    pub fn finish_turn(&mut self, state: &mut State) {
        if state.phase() == Phase::Place {
            let best = self.0.best(state).mv;
            play_move(state, best);
        } else if let Some(best) = self.choices(state).first() {
            play_legal(state, best.mv.choice);
        }
    }
}
