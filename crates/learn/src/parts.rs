//! What a set of rules needs of an encoding.

use carcassonne::{Figure, Part, Rotation, Rules, Spot, Tile, TileKind};

use crate::codes::{FIGURES, LATER_FIGURES};

/// The parts that the first blocks have no room for, the dragon's aside.
const LATER: [Part; 16] = [
    Part::King,
    Part::Robber,
    Part::Towers,
    Part::Abbey,
    Part::Mayor,
    Part::Wagon,
    Part::Barn,
    Part::Shepherd,
    Part::Hills,
    Part::BigTop,
    Part::Acrobats,
    Part::Ringmaster,
    Part::Count,
    Part::Bridges,
    Part::Castles,
    Part::Bazaars,
];

/// The other parts that bring blocks or planes of their own.
const SHAPING: [Part; 7] = [
    Part::Dragon,
    Part::Fairy,
    Part::Princess,
    Part::Portals,
    Part::Shrines,
    Part::Herds,
    Part::Vineyards,
];

pub(crate) fn has_later(rules: &Rules) -> bool {
    has_any(rules, &LATER)
}

pub(crate) fn has_any(rules: &Rules, parts: &[Part]) -> bool {
    parts.iter().any(|&part| rules.has(part))
}

/// Whether two sets of rules have the same figures, and the same parts with blocks.
pub(crate) fn are_alike(ours: &Rules, theirs: &Rules) -> bool {
    Figure::ALL.iter().all(|&figure| ours.figure_count(figure) == theirs.figure_count(figure))
        && LATER.iter().chain(&SHAPING).all(|&part| ours.has(part) == theirs.has(part))
}

/// The figures that have action numbers. The follower has them even if nobody has one.
pub(crate) fn figures(rules: &Rules) -> impl Iterator<Item = Figure> + Clone {
    let in_game = |&figure: &Figure| figure == Figure::Follower || rules.figure_count(figure) > 0;
    FIGURES.into_iter().chain(LATER_FIGURES).filter(in_game)
}

pub(crate) fn has_second_inner_fields(rules: &Rules) -> bool {
    rules.tiles().iter().any(|tile| tile.segment(Rotation::R0, Spot::SecondInnerField).is_some())
}

/// Every tile that can come to lie on the table, with its copies.
pub(crate) fn all_tiles(rules: &Rules) -> impl Iterator<Item = (&Tile, usize)> {
    let laid = rules.layout().map(|(kind, _)| kind).chain([rules.start()]);
    let named = rules.deck().chain(laid.map(|kind| (kind, 1)));
    let abbeys = rules.has(Part::Abbey).then_some((TileKind::ABBEY, rules.player_count()));
    named.chain(abbeys).filter_map(|(kind, copies)| Some((rules.tile(kind)?, copies)))
}
