//! Both rivers.

use carcassonne::{Cell, Mark, Part, Rotation, Side, Terrain, Tile, TileKind};

use super::Model;

fn river_ends(tile: &Tile) -> usize {
    tile.river(Rotation::R0).count()
}

fn is_volcano_lake(tile: &Tile) -> bool {
    river_ends(tile) == 1 && tile.has_mark(Mark::Volcano)
}

impl Model {
    /// The lowest stage is drawn first: the fork, the course, the last lake, the land.
    pub(super) fn river_stage(&self, kind: TileKind) -> u8 {
        let erupts = |kind| is_volcano_lake(self.tile(kind));
        match river_ends(self.tile(kind)) {
            3 => 0,
            2 => 1,
            1 if !erupts(kind) && self.rules.deck().any(|(other, _)| erupts(other)) => 1,
            1 => 2,
            _ => 3,
        }
    }

    pub(super) fn river_allows(&self, cell: Cell, edges: [Terrain; 4]) -> bool {
        let water = Side::ALL.iter().copied().filter(|side| edges[side.index()] == Terrain::River);
        let (outlets, inlets): (Vec<Side>, Vec<Side>) =
            water.clone().partition(|&side| self.table.is_empty(cell.neighbour(side)));
        if inlets.is_empty() {
            outlets.is_empty()
        } else if self.rules.has(Part::River2Tiles) && self.rules.options().river_room {
            outlets.iter().all(|&outlet| self.has_room(cell, outlet))
        } else {
            // Where two branches meet, each leaves the tile by the other's inlet.
            !inlets.iter().any(|&inlet| {
                water.clone().any(|exit| exit != inlet && self.turns_round(cell, inlet, exit))
            })
        }
    }

    fn has_room(&self, cell: Cell, outlet: Side) -> bool {
        let (near, left) = (cell.neighbour(outlet), outlet.rotated(Rotation::R270));
        let far = near.neighbour(outlet);
        let flanks = [near, far].map(|c| [c.neighbour(left), c.neighbour(left.opposite())]);
        flanks.as_flattened().iter().chain([&far]).all(|&cell| self.table.is_empty(cell))
    }

    /// Whether the river would leave on the side by which it entered the tile before.
    fn turns_round(&self, cell: Cell, inlet: Side, outlet: Side) -> bool {
        let before = cell.neighbour(inlet);
        outlet != inlet.opposite()
            && self.table.edges(before)[outlet.index()] == Terrain::River
            && !self.table.is_empty(before.neighbour(outlet))
    }

    /// Whether the newest tile is the lake with the volcano, and gives its player another.
    pub(super) fn draws_again(&self) -> bool {
        let tile = self.table.tile(self.newest).unwrap();
        self.rules.options().lake_draws_again && is_volcano_lake(tile)
    }
}
