//! Figures and their spots, as the reference format spells them.

use carcassonne::{Cell, Location, Neutral, Spot, State};

pub(super) fn spelled(spot: Spot) -> String {
    if spot == Spot::Monastery { "cloister".into() } else { spot.to_string() }
}

/// Every figure on the table, sorted.
pub(super) fn board(state: &State) -> Vec<String> {
    let (mut all, mut favoured) = (Vec::new(), state.fairy_follower());
    for piece in state.pieces() {
        let Location { cell: Cell { x, y }, spot } = piece.location;
        let spot = if spot == Spot::Barn { "corner".into() } else { spelled(spot) };
        // Of two equal figures on one spot, she is next to one.
        let fairy = if favoured.take_if(|own| *own == piece).is_some() { " fairy" } else { "" };
        all.push(format!("{x},{y} {spot} {} {}{fairy}", piece.figure, piece.player.index()));
    }
    for &neutral in Neutral::ALL {
        let Some(Cell { x, y }) = state.neutral(neutral) else { continue };
        all.push(match state.count_quarter().filter(|_| neutral == Neutral::Count) {
            Some(quarter) => format!("{x},{y} {} count", Spot::Quarter(quarter)),
            None if neutral == Neutral::BigTop => format!("{x},{y} bigtop"),
            None => format!("{x},{y} {neutral}"),
        });
    }
    all.sort_unstable();
    all
}
