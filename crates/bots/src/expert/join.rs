//! What meets at the open cells: the features that one tile could join, and the fields' reach.

use carcassonne::{Cell, FeatureId, FeatureKind, Side, State};

use super::area::{Area, Frontier};
use super::unseen::{Odds, Pattern, Tiles};
use crate::ports::Port;

/// Two features of one kind that reach the same empty cell.
#[derive(Clone, Copy)]
pub struct Join {
    /// The unseen tiles that would join them there.
    pub joining: Tiles,
    /// All that fit there.
    pub fitting: Tiles,
    cell: Cell,
    pub ends: [FeatureId; 2],
}

/// The feature that an id of this position, or of an earlier one, belongs to by now.
#[inline(always)]
pub fn current(state: &State, id: FeatureId) -> carcassonne::Feature<'_> {
    state.feature_by_id(id).expect("the id comes from this game")
}

#[derive(Default)]
pub struct OpenCells {
    pub frontier: Frontier,
    /// One for each cell and pair of ports.
    pub joins: Vec<Join>,
    /// Fields with cells that they reach or have reached. A field may have merged since, and so
    /// come more than once.
    pub reaches: Vec<(FeatureId, Area)>,
}

impl OpenCells {
    #[inline(always)]
    pub fn read(&mut self, state: &State, odds: &Odds) {
        self.frontier = Frontier::default();
        self.joins.clear();
        self.reaches.clear();
        state.tiles().for_each(|tile| self.frontier.reached |= Area::of(tile.cell));
        for cell in state.open_cells() {
            self.add(state, cell, odds);
        }
    }

    /// Reads the position that follows `before` when a tile goes on `cell`.
    #[inline(always)]
    pub fn follow(&mut self, before: &Self, state: &State, cell: Cell, odds: &Odds) {
        self.frontier = before.frontier;
        self.frontier.note(cell, 0.0);
        self.reaches.clone_from(&before.reaches);
        self.joins.clear();
        for join in &before.joins {
            let ends = [current(state, join.ends[0]).id(), current(state, join.ends[1]).id()];
            let distance = (join.cell.x - cell.x).abs() + (join.cell.y - cell.y).abs();
            // Those beside the new tile are found anew below.
            if distance > 1 && ends[0] != ends[1] {
                self.joins.push(Join { ends, ..*join });
            }
        }
        for cell in Side::ALL.iter().map(|&side| cell.neighbour(side)) {
            if state.tile_at(cell).is_none() {
                self.add(state, cell, odds);
            }
        }
    }

    #[inline(always)]
    fn add(&mut self, state: &State, cell: Cell, odds: &Odds) {
        let neighbours = state.neighbours(cell);
        let pattern = Pattern::of(neighbours);
        let fitting = odds.fitting(pattern);
        self.frontier.note(cell, odds.next(fitting.count_ones()));
        if fitting == 0 {
            return;
        }
        let mut ends: [Option<(Port, FeatureKind, FeatureId)>; Port::COUNT] = [None; Port::COUNT];
        let mut count = 0;
        for &side in Side::ALL {
            let Some(terrain) = neighbours[side.index()] else { continue };
            for (port, spot) in Port::facing(side, terrain) {
                let Some(id) = state.feature_at(cell.neighbour(side), spot).map(|f| f.id()) else {
                    continue;
                };
                for &(other_port, kind, other) in ends[..count].iter().flatten() {
                    if kind == spot.kind() && other != id {
                        let joining = odds.joining(pattern, port, other_port);
                        if joining != 0 {
                            let ends = [id, other];
                            self.joins.push(Join { joining, fitting, cell, ends });
                        }
                    }
                }
                ends[count] = Some((port, spot.kind(), id));
                count += 1;
                if spot.kind() == FeatureKind::Field {
                    match self.reaches.iter_mut().find(|(field, _)| *field == id) {
                        Some((_, reach)) => *reach |= Area::of(cell),
                        None => self.reaches.push((id, Area::of(cell))),
                    }
                }
            }
        }
    }
}
