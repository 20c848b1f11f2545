//! The Abbot, with gardens. A garden scores like a monastery, and only the abbot goes on one.

use crate::engine::{Pick, Position, Size};
use crate::event::Log;
use crate::rules::CompiledRules;
use crate::{Figure, Occasion, PlayError};

/// The abbot may be recalled after any tile, unless that tile completes its feature.
#[inline(always)]
pub(crate) fn check_recall<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
) -> Result<Pick, PlayError> {
    if rules.settings.figures[Figure::Abbot as usize] == 0 {
        return Err(PlayError::FigureNotInGame { figure: Figure::Abbot });
    }
    let player = position.ledger.on_turn;
    match position.segment_of(rules, player, Figure::Abbot) {
        None => Err(PlayError::AbbotNotPlaced { player }),
        Some(segment) if position.tracker.open_ports(segment) == 0 => {
            let cell = position.board.cell(position.tracker.cell(segment));
            Err(PlayError::AbbotSurrounded { cell })
        }
        Some(_) => Ok(Pick::Recall),
    }
}

/// The abbot scores its tile and those around it, and comes home.
#[inline(never)]
pub(crate) fn recall<S: Size>(
    position: &mut Position<S>,
    rules: &CompiledRules,
    log: &mut impl Log,
) {
    // A monastery or garden is one segment, and so its own root.
    if let Some(root) = position.segment_of(rules, position.ledger.on_turn, Figure::Abbot) {
        position.score_and_return(rules, root, Occasion::Recalled, log);
    }
}
