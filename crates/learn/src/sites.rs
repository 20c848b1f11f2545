//! The places where figures stand. On each tile they are its segments, and then its stands: the
//! places that belong to no feature.

use carcassonne::{Mark, Part, PlacedTile, Quarter, Rules, Spot, Tile};

const STANDS: [Spot; 6] = [
    Spot::Tower,
    Spot::Acrobats,
    Spot::Quarter(Quarter::Castle),
    Spot::Quarter(Quarter::Blacksmith),
    Spot::Quarter(Quarter::Cathedral),
    Spot::Quarter(Quarter::Market),
];

pub(crate) fn stands(rules: &Rules, tile: &Tile) -> impl Iterator<Item = Spot> + use<> {
    let tower = rules.has(Part::Towers) && tile.has_mark(Mark::Tower);
    let acrobats = rules.has(Part::Acrobats) && tile.has_mark(Mark::Acrobats);
    let quarter = rules.has(Part::Count) && tile.kind() == rules.start();
    let present = [tower, acrobats, quarter, quarter, quarter, quarter];
    STANDS.into_iter().zip(present).filter_map(|(spot, is_present)| is_present.then_some(spot))
}

pub(crate) fn count(rules: &Rules, placed: PlacedTile<'_>) -> usize {
    placed.segments().len() + stands(rules, placed.design).count()
}

/// Which of a tile's sites a spot names.
#[inline]
pub(crate) fn index(rules: &Rules, placed: PlacedTile<'_>, spot: Spot) -> Option<usize> {
    let segments = placed.segments();
    segments.iter().position(|segment| segment.is_named(spot)).or_else(|| {
        Some(segments.len() + stands(rules, placed.design).position(|stand| stand == spot)?)
    })
}
