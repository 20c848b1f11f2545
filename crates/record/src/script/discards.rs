//! Puts back the discards that a source leaves out.

use std::collections::BTreeMap;

use carcassonne::{Phase, Rules, State};

use super::{Act, Step};

/// If every tile that the steps never draw fitted nowhere at some moment, the game was played to
/// its end. Each is then discarded at its last such moment, and this returns `true`.
pub(super) fn restore(rules: &Rules, steps: &mut Vec<Step>) -> bool {
    let mut unseen: BTreeMap<_, _> = rules.deck().collect();
    for step in steps.iter() {
        unseen.entry(step.tile).and_modify(|copies| *copies = copies.saturating_sub(1));
    }
    unseen.retain(|_, copies| *copies > 0);

    let (mut state, mut moments) = (State::new(rules.clone()), BTreeMap::new());
    for index in 0..=steps.len() {
        if state.phase() != Phase::Draw {
            return false;
        }
        for (tile, _) in state.drawable().filter(|(tile, _)| unseen.contains_key(tile)) {
            if state.placements_of(tile).is_empty() {
                moments.insert(tile, index);
            }
        }
        if steps.get(index).is_some_and(|step| step.play(&mut state).is_err()) {
            return false;
        }
    }
    if moments.len() < unseen.len() {
        return false;
    }
    let mut moments: Vec<_> = moments.into_iter().map(|(tile, index)| (index, tile)).collect();
    moments.sort_unstable();
    for (index, tile) in moments.into_iter().rev() {
        steps.splice(index..index, (0..unseen[&tile]).map(|_| Step::new(tile, Act::Discard)));
    }
    true
}
