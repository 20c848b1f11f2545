//! The shrines.

use std::rc::Rc;

use carcassonne::{Cell, FeatureKind, Location, Part, Rotation, Segment, Spot, Tile};

use super::{Model, Region};

/// Whether the monastery among these segments is a shrine, if there is one.
fn sort_of(segments: &[Segment]) -> Option<bool> {
    segments.iter().find(|s| s.kind() == FeatureKind::Monastery).map(|s| s.is_shrine())
}

impl Model {
    /// The cells around this one with a building of the other sort.
    fn rivals(&self, cell: Cell, is_shrine: bool) -> Vec<Cell> {
        let is_rival = |&other: &Cell| sort_of(self.table.segments(other)) == Some(!is_shrine);
        let around = cell.surroundings().into_iter().filter(|_| self.rules.has(Part::Shrines));
        around.filter(is_rival).collect()
    }

    pub(super) fn shrines_allow(&self, tile: &Tile, cell: Cell) -> bool {
        let Some(is_shrine) = sort_of(tile.segments(Rotation::R0)) else { return true };
        match self.rivals(cell, is_shrine)[..] {
            [] => true,
            [rival] => self.rivals(rival, !is_shrine).is_empty(),
            _ => false,
        }
    }

    /// The buildings that lose a challenge. To be asked before any follower has gone home.
    pub(super) fn challenged_by(&self, completed: &[Rc<Region>]) -> Vec<Rc<Region>> {
        let buildings = completed.iter().filter(|region| region.kind == FeatureKind::Monastery);
        let winners = buildings.filter(|region| !self.followers_on(region).is_empty());
        let rivals = winners.flat_map(|w| self.rivals(w.name().cell, w.has(Segment::is_shrine)));
        let rivals = rivals.map(|cell| self.table.region(Location { cell, spot: Spot::Monastery }));
        rivals.filter(|rival| !rival.is_complete()).collect()
    }
}
