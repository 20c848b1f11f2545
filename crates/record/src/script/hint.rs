//! What would have been legal, for someone who has mistyped a move.

use carcassonne::{Action, Cell, Phase, PlayError, Rotation, State, Tile, TileKind};

use crate::words::listed;

/// The most cells that a hint offers.
const CELLS: usize = 4;
/// The most choices that a hint offers. A portal can give hundreds.
const CHOICES: usize = 24;

/// For a tile that cannot be drawn.
pub(super) fn for_draw(state: &State, cause: PlayError) -> Option<String> {
    if let PlayError::UnknownTile { tile } = cause {
        Tile::standard(tile).map(|_| "its expansion is not among the rules".to_owned())
    } else if let PlayError::TileUsedUp { tile, .. } = cause {
        look_alikes(state, tile)
    } else {
        None
    }
}

/// The position once everything is declined that is on offer before a phase.
pub(super) fn past_the_offers(state: &State, phase: Phase) -> State {
    let mut state = state.clone();
    while state.phase() != phase && state.play(Action::Decline(state.phase())).is_ok() {}
    state
}

/// What has to be written next.
pub(super) fn due(state: &State) -> String {
    if state.phase() == Phase::Dragon {
        let steps = state.dragon_steps_left();
        format!("the dragon has up to {steps} more steps, each written as in dragon N")
    } else if state.phase() == Phase::Claim {
        "expected what the player does after placing the tile".to_owned()
    } else {
        format!("expected {}", choices(state, "or"))
    }
}

fn choices(state: &State, last: &str) -> String {
    let actions = state.legal_actions();
    let most = if state.phase() == Phase::Bid { 4 } else { CHOICES };
    let more = (actions.len() > most).then(|| format!("{} more", actions.len() - most));
    listed(actions.iter().take(most).map(Action::to_string).chain(more), last)
}

/// For an action that was refused in this position.
pub(super) fn for_action(state: &State, action: Action) -> Option<String> {
    if let (Action::Place(placement), Some(tile)) = (action, state.hand()) {
        return Some(where_it_fits(state, tile, Some(placement.cell)));
    } else if [Phase::Abbey, Phase::Ransom].contains(&action.phase())
        && state.phase() != action.phase()
    {
        return Some("none is on offer".to_owned());
    } else if state.is_between_turns() && state.phase() != action.phase() {
        return (action.phase() != Phase::Place)
            .then(|| "the turn was over before this".to_owned());
    }
    Some(match state.legal_actions()[..] {
        [Action::Pass] => "no figure can go on this tile".to_owned(),
        _ => format!("the choices are {}", choices(state, "and")),
    })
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
