//! The Abbot, with gardens. A garden scores like a monastery, and only the abbot goes on one.

use std::collections::BTreeMap;

use crate::engine::{Size, Table};
use crate::event::Log;
use crate::rules::Book;
use crate::tile::TileSet;
use crate::{Figure, Occasion, PlayError, TileKind};

/// Exchanges one base tile for each garden tile, which is named after it.
pub(crate) fn plant_gardens(counts: &mut BTreeMap<TileKind, usize>) {
    for garden in TileSet::Gardens.tiles() {
        let plain = TileKind::spelled(garden.kind().as_str().trim_end_matches('g'));
        counts.entry(plain).and_modify(|count| *count -= garden.copies());
        counts.insert(garden.kind(), garden.copies());
    }
}

/// The abbot may be recalled after any tile, unless that tile completes its feature.
#[inline(always)]
pub(crate) fn check_recall<S: Size>(table: &Table<S>, book: &Book) -> Result<(), PlayError> {
    if book.settings.figures[Figure::Abbot as usize] == 0 {
        return Err(PlayError::FigureNotInGame { figure: Figure::Abbot });
    }
    match table.whereabouts(book, Figure::Abbot) {
        None => Err(PlayError::AbbotNotPlaced { player: table.player() }),
        Some(segment) if table.tracker.open_edges(segment) == 0 => {
            Err(PlayError::AbbotSurrounded { cell: table.board.cell(table.tracker.cell(segment)) })
        }
        Some(_) => Ok(()),
    }
}

/// The abbot scores its tile and those around it, and comes home.
#[inline(never)]
pub(crate) fn recall<S: Size>(table: &mut Table<S>, book: &Book, log: &mut impl Log) {
    if let Some(segment) = table.whereabouts(book, Figure::Abbot) {
        table.cash_in(book, segment, Occasion::Recalled, log);
    }
}
