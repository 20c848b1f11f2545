//! The games that training plays.

use std::sync::Arc;

use carcassonne::{Action, Expansion, Options, Phase, Preset, Rng, Rules, State, TitleScoring};
use serde::{Deserialize, Serialize};

use super::trail::Trail;
use crate::Answer;
use crate::expert::evaluator::Evaluator;
use crate::expert::unseen::UnseenTiles;
use crate::expert::weights::{Course, Weights};
use crate::play::{decline, play_legal, play_move};

/// How often a move is picked with much noise on the values.
const EXPLORATION_RATE: f64 = 0.08;
/// That noise in points, and the noise on the other moves.
const NOISE: [f32; 2] = [5.0, 0.3];
/// The share of the games with a small deck, in which followers are plentiful to the end.
const SHORT_GAMES: f64 = 0.08;

/// The share without farmers, except in the first course.
const WITHOUT_FARMERS: f64 = 0.07;

/// In a point.
const STEPS_OF_REGRET: f32 = 256.0;

/// The expansions that are most often played together.
const CLASSICS: [Expansion; 4] =
    [Expansion::Inns, Expansion::Traders, Expansion::River, Expansion::Abbot];

fn some_expansions(rng: &mut Rng) -> Vec<Expansion> {
    match rng.below(10) {
        0..=1 => CLASSICS.to_vec(),
        2 => CLASSICS.into_iter().filter(|_| rng.below(2) == 0).collect(),
        3 => Expansion::ALL.iter().copied().filter(|_| rng.below(4) == 0).collect(),
        _ => rng.choose(Expansion::ALL).copied().into_iter().collect(),
    }
}

fn rules(course: Course, rng: &mut Rng) -> Rules {
    // Not every mix goes with every number of players, or with every deck.
    loop {
        let (players, has_expansions) = match course {
            Course::Duel => (2, false),
            Course::Expansions => (2, true),
            Course::Crowd => ([3, 3, 4, 4, 4, 5, 6][rng.below(7)], rng.below(4) == 0),
        };
        let preset = if rng.below(5) == 0 { Preset::Basic } else { Preset::Official };
        let expansions = if has_expansions { some_expansions(rng) } else { Vec::new() };
        let has_titles = expansions.contains(&Expansion::King);
        let mut options = Options::new(preset, players).expansions(expansions);
        if course != Course::Duel && rng.unit() < WITHOUT_FARMERS {
            options.farmers = false;
            options.expansions.retain(|_| rng.below(2) == 0);
        }
        if has_titles && rng.below(3) == 0 {
            options.title_scoring = TitleScoring::ALL[rng.below(TitleScoring::ALL.len())];
        }
        let Ok(rules) = options.clone().build() else { continue };
        if rng.unit() >= SHORT_GAMES {
            return rules;
        }
        let share = 0.15 + 0.5 * rng.unit();
        let kept = |(kind, copies)| (kind, (0..copies).filter(|_| rng.unit() < share).count());
        let deck: Vec<_> = rules.deck().map(kept).filter(|&(_, copies)| copies > 0).collect();
        if let Ok(rules) = options.deck(deck).build() {
            return rules;
        }
    }
}

/// A game as it was played, which can be learned from again with later weights.
#[derive(Serialize, Deserialize)]
pub struct Played {
    /// Its rules follow from this.
    seed: u64,
    turns: Vec<Turn>,
}

#[derive(Serialize, Deserialize)]
struct Turn {
    /// From one draw up to the next.
    actions: Vec<Action>,
    /// How much worse than the best move the one that was played looked, in whole steps so that a
    /// checkpoint holds it exactly.
    regret: u16,
}

fn evaluator<'a>(weights: &'a Weights, state: &State) -> Evaluator<'a> {
    Evaluator::new(weights, Arc::new(UnseenTiles::new(state)), state)
}

impl Played {
    pub fn new(course: Course, weights: &Weights, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let (mut state, mut turns) = (State::new(rules(course, &mut rng)), Vec::new());
        let mut evaluator = evaluator(weights, &state);
        while let Some(tile) = state.random_draw(&mut rng) {
            let (mut actions, mut regret) = (vec![Action::Draw(tile)], 0);
            play_legal(&mut state, actions[0]);
            if state.phase() == Phase::Ransom {
                actions.push(evaluator.best_action(&state));
                play_legal(&mut state, actions[1]);
            }
            if state.phase() == Phase::Place {
                let noise = NOISE[usize::from(rng.unit() >= EXPLORATION_RATE)];
                let moves = evaluator.moves(&state);
                let best = moves.iter().map(|valued| valued.value).fold(f32::MIN, f32::max);
                let noisy = moves.iter().map(|mv| (mv, mv.value + noise * rng.unit() as f32));
                let (chosen, _) =
                    noisy.max_by(|a, b| a.1.total_cmp(&b.1)).expect("a tile has a move");
                regret = ((best - chosen.value) * STEPS_OF_REGRET).round() as u16;
                actions.extend(Answer::Move(chosen.mv).actions());
                play_move(&mut state, chosen.mv);
            }
            actions.extend(evaluator.finish_turn(&mut state, &mut rng));
            turns.push(Turn { actions, regret });
        }
        Self { seed, turns }
    }

    /// Its positions as these weights see them.
    pub fn trail(&self, course: Course, weights: &Weights) -> Trail {
        let mut state = State::new(rules(course, &mut Rng::new(self.seed)));
        let (mut evaluator, mut trail) = (evaluator(weights, &state), Trail::default());
        for Turn { actions, regret } in &self.turns {
            trail.note(&mut evaluator, &state, f32::from(*regret) / STEPS_OF_REGRET);
            for &action in actions {
                // What a move or the evaluation declines is not listed.
                for phase in [Phase::Ransom, Phase::Bridge] {
                    if action.phase() != phase {
                        decline(&mut state, phase);
                    }
                }
                play_legal(&mut state, action);
            }
        }
        trail.end(state);
        trail
    }
}
