//! Putting a tile on the table: the heart of the engine.
//!
//! Joining knows no terrain and no expansion. A side is a set of ports, and laying a tile joins
//! the segments at each port where it meets a neighbour. That is one segment of each tile, unless
//! a side is irregular: then it is any number, or none.

use super::board::NOWHERE;
use super::{LaidTile, Position, Size};
use crate::ids::{CellId, FaceId};
use crate::rules::CompiledRules;
use crate::tile::{MAX_SEGMENTS, Ports, SegmentMask, facing_port, side_of_port};

impl<S: Size> Position<S> {
    /// Puts a tile on an open cell where it fits, and notes what it completes. It scores nothing.
    #[inline(always)]
    pub fn lay(&mut self, rules: &CompiledRules, empty_cell: CellId, face_id: FaceId) {
        let face = rules.deck.face(face_id);
        // Filling the cell gives it a new id, and frees the old one with what is known of it.
        let (cell, ports) = (self.board.next_filled(), self.board.ports(empty_cell));
        debug_assert!(self.ledger.just_completed.is_empty(), "the last tile must be scored");

        let tile = LaidTile { face, first: self.tracker.add(face, cell) };
        let mut neighbours = [NOWHERE; 4];
        self.board.fill(empty_cell, face, face_id, tile.first, &mut neighbours);
        let closed = if S::LONG_TURNS && (face.is_irregular | ports.has_irregular()) {
            self.join_sets(rules, tile, &neighbours)
        } else {
            debug_assert!(face.clash(ports).is_none(), "the tile must fit");
            self.join_neighbours(tile, ports, &neighbours)
        };
        // A field can be shut in, but is never complete.
        self.ledger.just_completed = closed & !face.fields;
        self.ledger.newest_cell = cell.into();
        self.count_down_monasteries(cell);
        // Every site is a perch or a monastery.
        if self.is_full() && (face.room > face.count || !face.monasteries.is_empty()) {
            self.note_sites(tile, cell);
        }
    }

    /// The same outside of any turn, for a tile after the first.
    #[inline(never)]
    pub fn lay_another(&mut self, rules: &CompiledRules, empty_cell: CellId, face_id: FaceId) {
        self.record_completed_cities(rules);
        self.lay(rules, empty_cell, face_id);
        self.ledger.placed += 1;
    }

    /// Like [`Self::join_neighbours`], for any number of segments at a port. Those that meet none
    /// meet a wall, which closes their port.
    #[inline(never)]
    fn join_sets(
        &mut self,
        rules: &CompiledRules,
        tile: LaidTile,
        neighbours: &[CellId; 4],
    ) -> SegmentMask {
        let mut closed = SegmentMask::NONE;
        for (side, &cell) in neighbours.iter().enumerate() {
            if !self.board.is_filled(cell) {
                continue;
            }
            let other = self.tile_on(rules, cell);
            let ports = (4 * side..4 * side + 3).map(|port| (port, facing_port(port)));
            for (port, facing) in ports.clone() {
                let (ours, theirs) = (tile.face.on_port[port], other.face.on_port[facing]);
                let ids = tile
                    .ids(ours.keep_if(!theirs.is_empty()))
                    .chain(other.ids(theirs.keep_if(!ours.is_empty())));
                ids.reduce(|root, id| self.tracker.unite(root, id));
            }
            // Only the last port of a feature can bring its count to zero, and ours come last.
            for (port, facing) in ports {
                for id in other.ids(other.face.counted[facing]) {
                    let root = self.tracker.root(id);
                    if self.tracker.close_ports(root, 1) == 0
                        && !other.face.fields.contains(other.index(id))
                    {
                        self.extras_mut().walled_in.push(root.into());
                    }
                }
                for index in tile.face.counted[port].indices() {
                    let open_ports = self.tracker.close_ports(self.tracker.root(tile.id(index)), 1);
                    closed |= SegmentMask::only(index).keep_if(open_ports == 0);
                }
            }
        }
        closed
    }

    /// Joins the new tile's segments to those that they meet. Returns one segment of each feature
    /// that has no open port left: only a feature's very last join can bring its count to zero.
    #[inline(always)]
    fn join_neighbours(
        &mut self,
        tile: LaidTile,
        ports: Ports,
        neighbours: &[CellId; 4],
    ) -> SegmentMask {
        let (mut joined, mut closed) = (SegmentMask::NONE, SegmentMask::NONE);
        for port in ports.iter() {
            let index = usize::from(tile.face.at_port[port]);
            let ours = tile.id(index);
            let theirs = self.board.across(neighbours[side_of_port(port)], port);
            let open_ports = if joined.contains(index) {
                self.tracker.join(ours, theirs)
            } else {
                // A segment stands alone until its first port is joined, which is the cheap case.
                let its_ports = tile.face.port_counts[index % MAX_SEGMENTS];
                self.tracker.attach(ours, its_ports.into(), theirs)
            };
            joined |= SegmentMask::only(index);
            closed |= SegmentMask::only(index).keep_if(open_ports == 0);
        }
        closed
    }

    /// Each claimed monastery or garden around the new tile has one empty cell fewer to wait for.
    #[inline(always)]
    fn count_down_monasteries(&mut self, new_cell: CellId) {
        for monastery in self.claimed_monasteries.iter().map(|id| id.get()) {
            if self.board.touch(new_cell, self.tracker.cell(monastery)) {
                self.ledger.just_surrounded |= self.tracker.close_ports(monastery, 1) == 0;
            }
        }
    }
}
