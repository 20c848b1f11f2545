//! Puts back the discards that a source leaves out.

use std::collections::BTreeMap;

use carcassonne::{Game, Phase, Rules};

use super::Step;

/// If every tile that the steps never draw fitted nowhere at some moment, the game was played to
/// its end. Each is then discarded at its last such moment. Returns whether any was.
pub(super) fn restore(rules: &Rules, steps: &mut Vec<Step>) -> bool {
    let mut unseen: BTreeMap<_, _> = rules.deck().collect();
    for tile in steps.iter().filter_map(|step| step.tile) {
        unseen.entry(tile).and_modify(|copies| *copies = copies.saturating_sub(1));
    }
    unseen.retain(|_, copies| *copies > 0);
    if unseen.is_empty() {
        return false;
    }

    let (mut game, mut moments) = (Game::manual(rules.clone()), BTreeMap::new());
    for index in 0..=steps.len() {
        if game.phase() != Phase::Draw {
            return false;
        }
        for (tile, _) in game.drawable().filter(|(tile, _)| unseen.contains_key(tile)) {
            if game.placements_of(tile).is_empty() {
                moments.insert(tile, index);
            }
        }
        let play = |step: &Step| step.play(&mut game, index);
        if steps.get(index).map(play).is_some_and(|played| played.is_err()) {
            return false;
        }
    }
    if moments.len() < unseen.len() {
        return false;
    }
    let mut moments: Vec<_> = moments.into_iter().map(|(tile, index)| (index, tile)).collect();
    moments.sort_unstable();
    for (index, tile) in moments.into_iter().rev() {
        steps.splice(index..index, (0..unseen[&tile]).map(|_| Step::discard(tile)));
    }
    true
}
