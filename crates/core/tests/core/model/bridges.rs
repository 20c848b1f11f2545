//! Bridges.

use carcassonne::{Action, Axis, Cell, Location, Phase, Side, Spot, Terrain};

use super::Model;
use super::table::ends;

const AXES: [Axis; 2] = [Axis::NorthSouth, Axis::EastWest];

fn has_fields_along(edges: [Terrain; 4], axis: Axis) -> bool {
    ends(axis).iter().all(|side| edges[side.index()] == Terrain::Field)
}

impl Model {
    fn has_bridge(&self) -> bool {
        self.seats[self.player.index()].bridges > 0
    }

    /// Whether a tile on the table can take a bridge whose ends both face empty cells.
    fn can_span(&self, cell: Cell, axis: Axis) -> bool {
        !self.table.is_empty(cell)
            && has_fields_along(self.table.edges(cell), axis)
            && ends(axis).iter().all(|&side| self.table.is_empty(cell.neighbour(side)))
            && !self.table.bridges.contains_key(&cell)
            && self.standing_at(Location { cell, spot: Spot::Acrobats }) == 0
    }

    /// The one bridge that makes a tile with these edges fit an empty cell.
    pub(super) fn mending_bridge(&self, cell: Cell, edges: [Terrain; 4]) -> Option<(Cell, Axis)> {
        let around = self.table.neighbours(cell);
        let agree = |ours: [Terrain; 4], theirs: [Option<Terrain>; 4]| {
            (0..4).all(|side| theirs[side].is_none_or(|shown| shown == ours[side]))
        };
        for axis in AXES.into_iter().filter(|_| self.has_bridge()) {
            let mut bridged = edges;
            ends(axis).iter().for_each(|side| bridged[side.index()] = Terrain::Road);
            if has_fields_along(edges, axis) && agree(bridged, around) {
                return Some((cell, axis));
            }
            for side in ends(axis) {
                let mut shown = around;
                shown[side.index()] = Some(Terrain::Road);
                if agree(edges, shown) && self.can_span(cell.neighbour(side), axis) {
                    return Some((cell.neighbour(side), axis));
                }
            }
        }
        None
    }

    pub(super) fn build_bridge(&mut self, cell: Cell, axis: Axis) {
        self.table.span(cell, axis);
        self.seat(self.player).bridges -= 1;
        self.turn.built_bridge = true;
    }

    pub(super) fn offer_bridge(&mut self) {
        if self.turn.built_bridge || !self.has_bridge() {
            return;
        }
        let mut cells = vec![self.newest];
        if self.rules.options().bridge_beside {
            cells.extend(Side::ALL.iter().map(|&side| self.newest.neighbour(side)));
        }
        let all = cells.into_iter().flat_map(|cell| AXES.map(|axis| (cell, axis)));
        let possible = all.filter(|&(cell, axis)| self.can_span(cell, axis));
        let actions = possible.map(|(cell, axis)| Action::Bridge { cell, axis }).collect();
        if let Some(Action::Bridge { cell, axis }) = self.offer(Phase::Bridge, self.player, actions)
        {
            self.build_bridge(cell, axis);
        }
    }
}
