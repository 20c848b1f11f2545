//! From the positions of one game to what is to be learned of each.

use carcassonne::{FeatureId, FeatureKind, State};

use crate::expert::evaluator::Evaluator;
use crate::expert::head::{self, HEAD_INPUTS, Lead, Seating};
use crate::expert::join::current;
use crate::expert::term::{Term, flag};
use crate::play::{Map, SEATS, mover, score};

/// What is left of a fate that is "soon" after each round of turns.
const PATIENCE: f32 = 0.8;

/// What is to be foreseen of two players.
pub struct LeadTarget {
    pub order: [usize; 2],
    /// The head's inputs, of which the summed terms are worked out anew when they are needed.
    pub inputs: [f32; HEAD_INPUTS],
    pub mean: f32,
    pub variance: f32,
}

/// A position between two turns.
pub struct Example {
    pub terms: Vec<Term>,
    /// What each term's channels `FATE` and `SOON` should say.
    pub fates: Vec<Option<[f32; 2]>>,
    pub points: [f32; SEATS],
    pub to_play: usize,
    /// One for each pair of players.
    pub leads: Vec<LeadTarget>,
}

struct Turn {
    example: Example,
    mover: usize,
    regret: f32,
    /// For each pair, the lead of the lower seat as the evaluation saw it.
    expected: Vec<Lead>,
}

#[derive(Default)]
pub struct Trail {
    turns: Vec<Turn>,
    /// The position before each turn, and the final one.
    states: Vec<State>,
}

fn pairs(state: &State) -> impl Iterator<Item = [usize; 2]> + use<> {
    (0..state.rules().player_count()).flat_map(|high| (0..high).map(move |low| [low, high]))
}

impl Trail {
    /// Notes the position before a draw, and what that turn's move gave away for the sake of trying it.
    pub fn note(&mut self, evaluator: &mut Evaluator, state: &State, regret: f32) {
        self.states.push(state.clone());
        let (weights, seating) = (evaluator.weights, Seating::of(state));
        let (tally, terms, odds) = evaluator.explain(state);
        let expected = pairs(state).map(|pair| head::lead(weights, &tally, pair, seating, &odds));
        let target = |pair| {
            let order = seating.in_order(pair);
            let inputs = head::inputs(&tally, order, seating, &odds);
            LeadTarget { order, inputs, mean: 0.0, variance: 0.0 }
        };
        let (leads, fates) = (pairs(state).map(target).collect(), Vec::new());
        let example = Example { terms, fates, points: tally.points, to_play: odds.to_play, leads };
        self.turns.push(Turn {
            example,
            mover: mover(state),
            regret,
            expected: expected.collect(),
        });
    }

    pub fn end(&mut self, state: State) {
        self.states.push(state);
    }

    /// The end of the game must have been noted.
    pub fn examples(mut self, lambda: f32) -> Vec<Example> {
        let end = self.states.last().expect("the end was noted");
        for (index, [low, high]) in pairs(end).enumerate() {
            let result = (score(end, low) - score(end, high)) as f32;
            // The next position's own estimate, and its targets.
            let (mut next, mut mean, mut variance) =
                (Lead { mean: result, spread: 0.0 }, result, 0.0);
            for turn in self.turns.iter_mut().rev() {
                let regret = turn.regret * (flag(turn.mover == low) - flag(turn.mover == high));
                let surprise = next.mean + regret - turn.expected[index].mean;
                mean = regret + next.mean + lambda * (mean - next.mean);
                let expected_variance = next.spread * next.spread;
                variance = surprise * surprise
                    + expected_variance
                    + lambda * (variance - expected_variance);
                let target = &mut turn.example.leads[index];
                target.mean = if target.order[0] == low { mean } else { -mean };
                target.variance = variance;
                next = turn.expected[index];
            }
        }
        let mut history = History { states: &self.states, firsts: Map::default() };
        let examples = self.turns.into_iter().enumerate().map(|(now, Turn { mut example, .. })| {
            example.fates = example.terms.iter().map(|term| history.fate(term, now)).collect();
            example
        });
        examples.collect()
    }
}

/// What became of a game's features.
struct History<'a> {
    states: &'a [State],
    /// For one feature the first position in which it is complete, and for two in which they are one.
    firsts: Map<[FeatureId; 2], usize>,
}

impl History<'_> {
    fn fate(&mut self, term: &Term, now: usize) -> Option<[f32; 2]> {
        let [one, other] = term.about?;
        let (states, feature) = (self.states, current(&self.states[now], one));
        if one == other && feature.kind() == FeatureKind::Field {
            // Final scoring may take the farmers off, so their owners are read a turn before.
            let [late, last] = [2, 1].map(|back| current(&states[states.len() - back], one));
            let rate = farm_rate(&states[now]);
            let gained = (last.worth() as f32 - feature.worth() as f32) / rate;
            let owners = late.owners();
            let kept = term.owners.iter().filter(|&owner| owners.contains(owner)).count() as f32;
            let held = match term.owners.len() {
                0 => flag(!owners.is_empty()),
                before => kept / before.max(owners.len()) as f32,
            };
            return Some([gained / 3.0, held]);
        }
        let first = *self.firsts.entry([one, other]).or_insert_with(|| {
            let has_happened = |state: &State| match one == other {
                true => current(state, one).is_complete(),
                false => current(state, one) == current(state, other),
            };
            now + states[now..].partition_point(|state| !has_happened(state))
        });
        let rounds = (first - now) as f32 / states[now].rules().player_count() as f32;
        let happens = flag(first < states.len());
        Some([happens, happens * libm::powf(PATIENCE, rounds)])
    }
}

/// What a farmer gets for a city.
fn farm_rate(state: &State) -> f32 {
    state.rules().points(carcassonne::Basis::field(1, false), false).max(1) as f32
}
