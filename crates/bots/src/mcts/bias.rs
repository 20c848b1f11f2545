//! Progressive bias: the decision at the root leans to what `greedy` likes, less with each visit.

use carcassonne::{Action, Rng, State};

use crate::budget::Deadline;
use crate::play::{Map, point_size};
use crate::simple::greedy_until;

/// By the action before it, if that is the root's placement, and the action.
pub struct Bias(Map<(Option<Action>, Action), f32>);

impl Bias {
    /// `weight` is the reward for each point of margin.
    pub fn new(root: &State, weight: f32, deadline: &Deadline) -> Self {
        let mut biases = Map::default();
        if weight > 0.0 {
            let ranking = greedy_until(root, deadline, &mut Rng::new(0));
            let weight = weight / point_size(root.rules());
            for ranked in &ranking {
                let (bias, mut before) = (weight * (ranked.value - ranking[0].value) as f32, None);
                for action in ranked.answer.actions() {
                    // The ranking is best first, so a placement gets that of its best choice.
                    biases.entry((before, action)).or_insert(bias);
                    before = Some(action);
                }
            }
        }
        Self(biases)
    }

    pub fn of(&self, before: Option<Action>, action: Action) -> f32 {
        self.0.get(&(before, action)).copied().unwrap_or(0.0)
    }
}
