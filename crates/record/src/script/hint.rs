//! What would have been legal, for someone who has mistyped a move.

use carcassonne::{Cell, Phase, PlayError, Rotation, State, Tile, TileKind};

use super::Act;
use crate::words::listed;

/// The most cells that a hint offers.
const CELLS: usize = 4;

/// `state` is the position in which the action was refused.
pub(super) fn alternatives(
    state: &State,
    cause: PlayError,
    tile: TileKind,
    act: Act,
) -> Option<String> {
    match (cause, state.phase(), act) {
        (PlayError::UnknownTile { .. }, ..) => {
            Tile::standard(tile).map(|_| "its expansion is not among the rules".to_owned())
        }
        (PlayError::TileUsedUp { .. }, ..) => look_alikes(state, tile),
        (_, Phase::Place, Act::Place(placement, _)) => {
            Some(where_it_fits(state, tile, Some(placement.cell)))
        }
        (_, Phase::Claim, _) => Some(match &state.legal_choices()[..] {
            [_] => "no figure can go on this tile".to_owned(),
            choices => format!("the choices are {}", listed(choices, "and")),
        }),
        _ => None,
    }
}

/// The rotations in which the tile fits on a cell, or else the nearest cells on which it does.
pub(super) fn where_it_fits(state: &State, tile: TileKind, tried: Option<Cell>) -> String {
    let placements = state.placements_of(tile);
    let plain = |cell: Cell| format!("{},{}", cell.x, cell.y);
    let here: Vec<_> = placements.iter().filter(|p| Some(p.cell) == tried).collect();
    if let Some(first) = here.first() {
        let rotations = listed(here.iter().map(|placement| placement.rotation), "or");
        return format!("{tile} fits at {} turned {rotations}", plain(first.cell));
    }
    let from = tried.unwrap_or_default();
    let mut cells: Vec<Cell> = placements.iter().map(|placement| placement.cell).collect();
    cells.dedup();
    cells.sort_by_key(|to| u64::from(to.x.abs_diff(from.x)) + u64::from(to.y.abs_diff(from.y)));
    let more = (cells.len() > CELLS).then(|| format!("{} more", cells.len() - CELLS));
    let cells = cells.into_iter().take(CELLS).map(|cell| cell.to_string()).chain(more);
    format!("{tile} fits at {}", listed(cells, "or"))
}

/// The tiles still in the deck that have the edges of one that has run out.
fn look_alikes(state: &State, tile: TileKind) -> Option<String> {
    let edges = state.rules().tile(tile)?.edges(Rotation::R0);
    let alike = |kind: &TileKind| {
        let other = state.rules().tile(*kind);
        other.is_some_and(|other| Rotation::ALL.iter().any(|&r| other.edges(r) == edges))
    };
    let left: Vec<_> = state.remaining().map(|(kind, _)| kind).filter(alike).collect();
    (!left.is_empty()).then(|| format!("still left with the same edges: {}", listed(left, "and")))
}
