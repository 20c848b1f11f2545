//! The rivers. Their tiles are drawn before all others, by their [stages](crate::rules::Stages),
//! and each must continue an open end without turning it round. River II forks, and has a pig herd.

use crate::engine::{Position, Size};
use crate::ids::CellId;
use crate::rules::{CompiledRules, Kind};
use crate::tile::Face;
use crate::{Mark, Part, Placement, PlayError, Refusal, Segment, Side, Terrain};

type Edges = [Terrain; 4];

/// An open end of the river.
struct Mouth {
    cell: CellId,
    /// A bit for each side on which its last tile joins the river round a bend: one, or after a
    /// fork perhaps two. Leaving the next tile on such a side would turn the river round.
    backward: u8,
}

fn ends(edges: Edges) -> impl Iterator<Item = Side> + Clone {
    Side::ALL.iter().copied().filter(move |side| edges[side.index()] == Terrain::River)
}

/// Newest first. A river without a fork has only the first, which is on the newest tile unless the
/// position was set up in another order.
fn mouths<S: Size>(position: &Position<S>, rules: &CompiledRules) -> impl Iterator<Item = Mouth> {
    let beside = move |id| {
        let (ends, bare) =
            (ends(position.tile_on(rules, id).face.edges), position.board.bare_sides(id));
        let is_bare = move |side: &Side| bare >> side.index() & 1 == 1;
        let joined = ends.clone().fold(0, |sides, side| sides | 1 << side.index()) & !bare;
        ends.filter(is_bare).map(move |outlet| Mouth {
            cell: position.board.neighbour(id, outlet),
            backward: joined & !(1 << outlet.opposite().index()),
        })
    };
    let count = if rules.deck.has_fork { usize::MAX } else { 1 };
    position.board.filled_cells().rev().flat_map(beside).take(count)
}

impl Mouth {
    fn turns_round(&self, edges: Edges) -> bool {
        ends(edges).any(|side| self.backward >> side.index() & 1 == 1)
    }

    /// Whether each end that the tile leaves open has two empty cells ahead, and empty cells to
    /// the left and right of both.
    fn has_room<S: Size>(&self, position: &Position<S>, edges: Edges) -> bool {
        let board = &position.board;
        let is_empty = |dx, dy| !board.is_filled(board.nearby(self.cell, dx, dy));
        let is_clear = |(dx, dy): (i32, i32)| {
            let row = |ahead: i32| {
                (-1..=1).all(|aside| is_empty(ahead * dx + aside * dy, ahead * dy + aside * dx))
            };
            !is_empty(dx, dy) || (row(1) && row(2))
        };
        ends(edges).map(Side::step).all(is_clear)
    }

    fn takes<S: Size>(&self, position: &Position<S>, rules: &CompiledRules, edges: Edges) -> bool {
        if rules.settings.river_room {
            self.has_room(position, edges)
        } else {
            !self.turns_round(edges)
        }
    }
}

/// Whether more river tiles can come: besides Carcassonne and abbeys only river tiles lie on the
/// table, and they have a loose end, or with a fork several. An abbey may have blocked it.
pub(crate) fn can_go_on<S: Size>(position: &Position<S>, rules: &CompiledRules) -> bool {
    let is_abbey = |cell| position.shows(rules, cell, Mark::Abbey);
    let mut loose_ends = 0;
    for cell in position.board.filled_cells().filter(|&cell| !is_abbey(cell)) {
        let edges = position.tile_on(rules, cell).face.edges;
        if !edges.contains(&Terrain::River) && !position.shows(rules, cell, Mark::Carcassonne) {
            return false;
        }
        let beyond = |side| position.board.neighbour(cell, side);
        let is_loose = |&cell: &CellId| !position.board.is_filled(cell) || is_abbey(cell);
        loose_ends += ends(edges).map(beyond).filter(is_loose).count();
    }
    loose_ends == 1 || rules.deck.has_fork
}

/// A river tile must continue the river, and may not turn it round.
pub(crate) fn check_placement<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    id: CellId,
    placement: Placement,
    edges: Edges,
) -> Result<(), PlayError> {
    let cell = placement.cell;
    // Two branches can flow into one cell, and then each must take the tile.
    let here = mouths(position, rules).filter(|mouth| mouth.cell == id);
    let strictest = here.min_by_key(|mouth| mouth.takes(position, rules, edges));
    match (strictest, mouths(position, rules).next()) {
        (Some(mouth), _) if mouth.takes(position, rules, edges) => Ok(()),
        (Some(mouth), _) if mouth.turns_round(edges) => Err(PlayError::RiverUTurn { cell }),
        (Some(_), _) => Err(Refusal::NoRoomForRiver.of(placement)),
        (None, Some(mouth)) => {
            Err(PlayError::RiverNotContinued { cell, mouth: position.board.cell(mouth.cell) })
        }
        (None, None) => Err(Refusal::RiverEnded.of(placement)),
    }
}

/// For each rotation of a river tile, narrows the cells among 64 ids to those that the river allows.
pub(crate) fn narrow<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    word: usize,
    kind: &Kind,
    allowed: &mut [u64; 4],
) {
    let mut open = [0; 4];
    for mouth in mouths(position, rules) {
        let bit = u64::from(mouth.cell.0 / 64 == word) << (mouth.cell.0 % 64);
        for rotation in 0..4 {
            if allowed[rotation] & bit == 0 {
                continue;
            }
            let edges = std::array::from_fn(|side| kind.edges[(side + 4 - rotation) % 4]);
            open[rotation] |= bit;
            allowed[rotation] &= !(bit * u64::from(!mouth.takes(position, rules, edges)));
        }
    }
    allowed.iter_mut().zip(open).for_each(|(cells, open)| *cells &= open);
}

pub(crate) fn is_volcano_lake(face: &Face) -> bool {
    face.marks.contains(Mark::Volcano) && ends(face.edges).count() == 1
}

/// Whether the newest tile is a lake after which its player does nothing but play again.
#[inline(always)]
pub(crate) fn draws_again<S: Size>(position: &Position<S>, rules: &CompiledRules) -> bool {
    S::LONG_TURNS
        && rules.settings.lake_draws_again
        && is_volcano_lake(position.newest_tile(rules).face)
}

/// A herd gives its field's farmers 1 more for each city.
#[inline(always)]
pub(crate) fn has_herd(rules: &CompiledRules, field: Segment) -> bool {
    field.has_herd() && rules.has(Part::Herds)
}
