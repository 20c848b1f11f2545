//! The River. Its tiles are drawn before all others, so the newest tile is always its end.

use crate::engine::{Size, Table};
use crate::rules::{Book, Kind};
use crate::{Cell, PlayError, Rotation, RulesError, Side, Terrain, Tile, TileKind};

/// The start tile of a game with the river.
pub(crate) const SPRING: TileKind = TileKind::spelled("RI01");

/// The parts of the deck, in the order in which they are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    Course,
    Lake,
    Land,
}

impl Stage {
    pub fn of(tile: &Tile) -> Self {
        match tile.river(Rotation::R0).count() {
            0 => Self::Land,
            1 => Self::Lake,
            _ => Self::Course,
        }
    }
}

/// How many tiles the river's stages have.
#[derive(Debug)]
pub(crate) struct Stages {
    course: usize,
    lakes: usize,
}

impl Stages {
    pub fn new(start: &Tile, kinds: &[Kind]) -> Result<Self, RulesError> {
        let count =
            |stage| kinds.iter().filter(|k| k.stage == stage).map(|k| k.count as usize).sum();
        let (course, lakes) = (count(Stage::Course), count(Stage::Lake));
        if course + lakes > 0 && Stage::of(start) != Stage::Lake {
            Err(RulesError::RiverWithoutSpring { start: start.kind() })
        } else if lakes > 1 {
            Err(RulesError::SeveralLakes { lakes })
        } else {
            Ok(Self { course, lakes })
        }
    }

    /// The stage of the draw that follows so many others.
    #[inline(always)]
    pub fn at(&self, drawn: usize) -> Stage {
        if drawn >= self.course + self.lakes {
            Stage::Land
        } else if drawn >= self.course {
            Stage::Lake
        } else {
            Stage::Course
        }
    }
}

/// Where the river goes next.
struct Mouth {
    cell: Cell,
    /// The side of that cell on which the river comes in.
    inlet: Side,
    /// The side on which the river entered the newest tile. Leaving the next one on the same side
    /// would turn it round, unless the newest tile is straight, when that is the inlet itself.
    backward: Option<Side>,
}

impl Mouth {
    fn of<S: Size>(table: &Table<S>, book: &Book) -> Option<Self> {
        let (last, edges) = (usize::from(table.ledger.last), table.newest(book).0.edges);
        let bare = table.board.bare_sides(last);
        let water = |is_bare: u8| {
            let wanted =
                |s: &Side| edges[s.index()] == Terrain::River && bare >> s.index() & 1 == is_bare;
            Side::ALL.iter().copied().find(wanted)
        };
        let outlet = water(1)?;
        let cell = table.board.cell(last).neighbour(outlet);
        Some(Self { cell, inlet: outlet.opposite(), backward: water(0) })
    }

    fn turns_round(&self, edges: [Terrain; 4]) -> bool {
        self.backward
            .is_some_and(|side| side != self.inlet && edges[side.index()] == Terrain::River)
    }
}

/// A river tile must continue the river, and may not bend the same way as the tile before it.
pub(crate) fn check_placement<S: Size>(
    table: &Table<S>,
    book: &Book,
    cell: Cell,
    edges: [Terrain; 4],
) -> Result<(), PlayError> {
    match Mouth::of(table, book) {
        Some(mouth) if mouth.cell != cell => {
            Err(PlayError::RiverNotContinued { cell, mouth: mouth.cell })
        }
        Some(mouth) if mouth.turns_round(edges) => Err(PlayError::RiverUTurn { cell }),
        _ => Ok(()),
    }
}

/// For each rotation of a river tile, the cells among 64 ids on which it may be placed.
#[cold]
#[inline(never)]
pub(crate) fn fits<S: Size>(table: &Table<S>, book: &Book, word: usize, kind: &Kind) -> [u64; 4] {
    let mut allowed = kind.distinct;
    if let Some(mouth) = Mouth::of(table, book) {
        let id = table.board.id(mouth.cell);
        for (r, cells) in allowed.iter_mut().enumerate() {
            let edges = std::array::from_fn(|side| kind.edges[(side + 4 - r) % 4]);
            *cells &= u64::from(id / 64 == word && !mouth.turns_round(edges)) << (id % 64);
        }
    }
    table.board.frontier.matching_river(word, &kind.edges, &allowed)
}
