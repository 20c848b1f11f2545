//! The model's tiles, and the flood fill.

use std::collections::{BTreeMap, BTreeSet};

use carcassonne::{
    Cell, FeatureKind, HalfSide, Location, Placement, Rotation, Segment, Side, Spot, Terrain, Tile,
};

#[derive(Default)]
pub struct Table {
    tiles: BTreeMap<Cell, (Tile, Rotation)>,
    /// Found from scratch after each tile.
    pub regions: Vec<Region>,
    region_of: BTreeMap<(Cell, Spot), usize>,
}

/// A road, city, monastery, garden or field.
#[derive(Clone)]
pub struct Region {
    pub kind: FeatureKind,
    pub segments: BTreeSet<(Cell, Segment)>,
    pub cells: BTreeSet<Cell>,
    /// The empty cells that it reaches or waits for.
    pub gaps: BTreeSet<Cell>,
}

impl Region {
    pub fn is_complete(&self) -> bool {
        self.kind != FeatureKind::Field && self.gaps.is_empty()
    }

    pub fn holds(&self, Location { cell, spot }: Location) -> bool {
        self.cells.contains(&cell)
            && self.segments.iter().any(|(c, s)| *c == cell && s.is_named(spot))
    }
}

/// Each side by which a segment leaves its tile, and the spot that it meets beyond.
fn exits(segment: Segment) -> Vec<(Side, Spot)> {
    use HalfSide::{Ene, Ese, Nne, Nnw, Sse, Ssw, Wnw, Wsw};
    let middle = if segment.kind() == FeatureKind::City { Spot::City } else { Spot::Road };
    let middles = segment.sides().map(|side| (side, middle(side.opposite())));
    let facing = [Ssw, Sse, Wnw, Wsw, Nne, Nnw, Ese, Ene];
    middles
        .chain(segment.half_sides().map(|half| (half.side(), Spot::Field(facing[half.index()]))))
        .collect()
}

impl Table {
    pub fn lay(&mut self, tile: &Tile, placement: Placement) {
        self.tiles.insert(placement.cell, (tile.clone(), placement.rotation));
        let (mut regions, mut region_of) = (Vec::new(), BTreeMap::new());
        for &cell in self.tiles.keys() {
            for &segment in self.segments(cell) {
                if !region_of.contains_key(&(cell, segment.spot())) {
                    let region = self.flood(cell, segment);
                    region_of.extend(
                        region.segments.iter().map(|&(c, s)| ((c, s.spot()), regions.len())),
                    );
                    regions.push(region);
                }
            }
        }
        (self.regions, self.region_of) = (regions, region_of);
    }

    fn flood(&self, cell: Cell, segment: Segment) -> Region {
        let (kind, mut segments, mut gaps) = (segment.kind(), BTreeSet::new(), BTreeSet::new());
        if matches!(kind, FeatureKind::Monastery | FeatureKind::Garden) {
            let square = (0..9).map(|i| Cell::new(cell.x + i % 3 - 1, cell.y + i / 3 - 1));
            gaps.extend(square.filter(|cell| !self.tiles.contains_key(cell)));
        }
        let mut stack = vec![(cell, segment)];
        while let Some((cell, segment)) = stack.pop() {
            if !segments.insert((cell, segment)) {
                continue;
            }
            for (side, spot) in exits(segment) {
                let beyond = cell.neighbour(side);
                match self.tiles.get(&beyond) {
                    Some((tile, rotation)) => {
                        stack.push((beyond, tile.segment(*rotation, spot).unwrap()))
                    }
                    None => drop(gaps.insert(beyond)),
                }
            }
        }
        Region { kind, cells: segments.iter().map(|&(cell, _)| cell).collect(), segments, gaps }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.tiles.keys().copied()
    }

    pub fn segments(&self, cell: Cell) -> &[Segment] {
        let (tile, rotation) = &self.tiles[&cell];
        tile.segments(*rotation)
    }

    fn index(&self, Location { cell, spot }: Location) -> usize {
        let usual =
            self.segments(cell).iter().find(|segment| segment.is_named(spot)).unwrap().spot();
        self.region_of[&(cell, usual)]
    }

    pub fn region(&self, location: Location) -> &Region {
        &self.regions[self.index(location)]
    }

    /// The indices of the cities that a field borders.
    pub fn cities_beside(&self, field: &Region) -> BTreeSet<usize> {
        let walls = field.segments.iter().flat_map(|&(cell, segment)| {
            segment.bordered_sides().map(move |side| Location { cell, spot: Spot::City(side) })
        });
        walls.map(|wall| self.index(wall)).collect()
    }

    pub fn open_cells(&self) -> BTreeSet<Cell> {
        let beside =
            self.tiles.keys().flat_map(|cell| Side::ALL.iter().map(|&side| cell.neighbour(side)));
        beside.filter(|cell| !self.tiles.contains_key(cell)).collect()
    }

    pub fn neighbours(&self, cell: Cell) -> [Option<Terrain>; 4] {
        std::array::from_fn(|side| {
            let (tile, rotation) = self.tiles.get(&cell.neighbour(Side::ALL[side]))?;
            Some(tile.edges(*rotation)[(side + 2) % 4])
        })
    }
}
