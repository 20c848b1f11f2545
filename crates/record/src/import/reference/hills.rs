//! The tiles under the hills. The engine only counts them, where the format names each.

use std::collections::BTreeMap;

use carcassonne::{Game, TileKind};

use super::entry::Entry;
use crate::RecordError;

/// The tiles that a file names, in order. Each must be one that the game never draws.
pub(super) fn named(entries: &[Entry], game: &Game) -> Result<Vec<Option<TileKind>>, RecordError> {
    let mut unseen: BTreeMap<_, _> = game.remaining().collect();
    let (mut tiles, mut turn) = (Vec::new(), game.opening().turn_count() + 1);
    for entry in entries {
        for step in entry.facts.steps.iter().filter(|step| step.is(&["hill"])) {
            if let Some(tile) = step.tile {
                let copies = unseen.entry(tile).or_default();
                *copies = copies.checked_sub(1).ok_or_else(|| {
                    let message = format!("no {tile} is left over to lie under the hill");
                    RecordError::inconsistent(message).in_turn(turn)
                })?;
            }
            tiles.push(step.tile);
        }
        turn += usize::from(entry.is_placed());
    }
    Ok(tiles)
}

/// Gives the hills the tiles that the game's file named. Without those they get what is left
/// over once the deck is used up, and before that none, as it would give a hidden tile away.
pub(super) fn name(entries: &mut [Entry], game: &Game, named: &[Option<TileKind>]) {
    let mut unseen: BTreeMap<_, _> = game.remaining().collect();
    let steps = entries.iter_mut().flat_map(|entry| &mut entry.facts.steps);
    let mut hills: Vec<_> = steps.filter(|step| step.is(&["hill"])).collect();
    let mut take = |wanted: &dyn Fn(TileKind) -> bool| {
        let (tile, copies) = unseen.iter_mut().find(|(tile, n)| wanted(**tile) && **n > 0)?;
        *copies -= 1;
        Some(*tile)
    };
    for (hill, &named) in hills.iter_mut().zip(named) {
        hill.tile = take(&|tile| Some(tile) == named);
    }
    for hill in hills.iter_mut().filter(|hill| hill.tile.is_none() && game.tiles_left() == 0) {
        hill.tile = take(&|_| true);
    }
}
