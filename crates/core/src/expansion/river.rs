//! The River. Its tiles are drawn before all others, by their [stages](crate::rules::Stages), and
//! each must continue it without turning it round.

use crate::engine::{Position, Size};
use crate::ids::CellId;
use crate::rules::{CompiledRules, Kind};
use crate::{Cell, PlayError, Side, Terrain};

/// Where the river goes next.
struct Mouth {
    cell: Cell,
    /// The side of that cell on which the river comes in.
    inlet: Side,
    /// The side on which the river entered its last tile. Leaving the next one on the same side
    /// would turn it round, unless the last tile is straight, when that is the inlet itself.
    backward: Option<Side>,
}

impl Mouth {
    /// The river ends on the newest tile, unless the position was set up in another order.
    fn of<S: Size>(position: &Position<S>, rules: &CompiledRules) -> Option<Self> {
        position.board.filled_cells().rev().find_map(|cell| Self::beside(position, rules, cell))
    }

    fn beside<S: Size>(position: &Position<S>, rules: &CompiledRules, id: CellId) -> Option<Self> {
        let (edges, around) =
            (position.tile_on(rules, id).face.edges, position.board.neighbours(id));
        let water = |is_bare: bool| {
            let wanted = |side: &Side| {
                edges[side.index()] == Terrain::River && around[side.index()].is_none() == is_bare
            };
            Side::ALL.iter().copied().find(wanted)
        };
        let outlet = water(true)?;
        let cell = position.board.cell(id).neighbour(outlet);
        Some(Self { cell, inlet: outlet.opposite(), backward: water(false) })
    }

    fn turns_round(&self, edges: [Terrain; 4]) -> bool {
        self.backward
            .is_some_and(|side| side != self.inlet && edges[side.index()] == Terrain::River)
    }
}

/// Whether more river tiles can come: only river tiles lie on the table, and they have one open
/// end between them.
pub(crate) fn can_go_on<S: Size>(position: &Position<S>, rules: &CompiledRules) -> bool {
    let mut open_ends = 0;
    for cell in position.board.filled_cells() {
        let edges = position.tile_on(rules, cell).face.edges;
        if !edges.contains(&Terrain::River) {
            return false;
        }
        let sides = edges.into_iter().zip(position.board.neighbours(cell));
        open_ends += sides.filter(|&side| side == (Terrain::River, None)).count();
    }
    open_ends == 1
}

/// A river tile must continue the river, and may not bend the same way as the tile before it.
pub(crate) fn check_placement<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    cell: Cell,
    edges: [Terrain; 4],
) -> Result<(), PlayError> {
    match Mouth::of(position, rules) {
        Some(mouth) if mouth.cell != cell => {
            Err(PlayError::RiverNotContinued { cell, mouth: mouth.cell })
        }
        Some(mouth) if mouth.turns_round(edges) => Err(PlayError::RiverUTurn { cell }),
        Some(_) | None => Ok(()),
    }
}

/// For each rotation of a river tile, the cells among 64 ids on which it may be placed.
#[cold]
#[inline(never)]
pub(crate) fn fits<S: Size>(
    position: &Position<S>,
    rules: &CompiledRules,
    word: usize,
    kind: &Kind,
) -> [u64; 4] {
    let mut allowed = kind.distinct;
    if let Some(mouth) = Mouth::of(position, rules) {
        let CellId(id) = position.board.id(mouth.cell);
        for (rotation, cells) in allowed.iter_mut().enumerate() {
            let edges = std::array::from_fn(|side| kind.edges[(side + 4 - rotation) % 4]);
            *cells &= u64::from(id / 64 == word && !mouth.turns_round(edges)) << (id % 64);
        }
    }
    position.board.frontier.matching_river(word, &kind.edges, &allowed)
}
