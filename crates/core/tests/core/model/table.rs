//! The model's tiles, and the flood fill.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use carcassonne::{
    Axis, Cell, FeatureKind, HalfSide, Location, Placement, Segment, Side, Spot, Terrain, Tile,
};

struct Laid {
    tile: Tile,
    /// These two include a bridge.
    segments: Vec<Segment>,
    edges: [Terrain; 4],
}

#[derive(Default)]
pub struct Table {
    tiles: BTreeMap<Cell, Laid>,
    pub bridges: BTreeMap<Cell, Axis>,
    /// Found from scratch after each change.
    pub regions: Vec<Rc<Region>>,
    region_of: BTreeMap<Location, Rc<Region>>,
}

/// A road, city, monastery, garden or field.
pub struct Region {
    pub kind: FeatureKind,
    pub segments: BTreeSet<(Cell, Segment)>,
    /// The usual name of each segment.
    pub places: BTreeSet<Location>,
    pub cells: BTreeSet<Cell>,
    /// The empty cells that it reaches or waits for.
    pub gaps: BTreeSet<Cell>,
}

impl Region {
    /// Its first place, which stays the same once it is complete.
    pub fn name(&self) -> Location {
        *self.places.first().unwrap()
    }

    pub fn is_complete(&self) -> bool {
        self.kind != FeatureKind::Field && self.gaps.is_empty()
    }

    pub fn has(&self, mark: fn(Segment) -> bool) -> bool {
        self.segments.iter().any(|&(_, segment)| mark(segment))
    }

    pub fn shields(&self) -> u32 {
        self.segments.iter().map(|(_, segment)| segment.shields() as u32).sum()
    }
}

/// The sides that a bridge joins.
pub fn ends(axis: Axis) -> [Side; 2] {
    if axis == Axis::NorthSouth { [Side::North, Side::South] } else { [Side::East, Side::West] }
}

/// Each side by which a segment leaves its tile, with the half side if it is a field.
fn exits(segment: Segment) -> impl Iterator<Item = (Side, Option<HalfSide>)> {
    let middles = segment.sides().chain(segment.shared_sides()).map(|side| (side, None));
    middles.chain(segment.half_sides().map(|half| (half.side(), Some(half))))
}

fn facing((side, half): (Side, Option<HalfSide>)) -> (Side, Option<HalfSide>) {
    use HalfSide::{Ene, Ese, Nne, Nnw, Sse, Ssw, Wnw, Wsw};
    (side.opposite(), half.map(|half| [Ssw, Sse, Wnw, Wsw, Nne, Nnw, Ese, Ene][half.index()]))
}

impl Table {
    pub fn lay(&mut self, tile: &Tile, Placement { cell, rotation }: Placement) {
        let (segments, edges) = (tile.segments(rotation).to_vec(), tile.edges(rotation));
        self.tiles.insert(cell, Laid { tile: tile.clone(), segments, edges });
        self.survey();
    }

    pub fn span(&mut self, cell: Cell, axis: Axis) {
        let laid = self.tiles.get_mut(&cell).unwrap();
        laid.segments.push(Segment::road(ends(axis)));
        ends(axis).iter().for_each(|side| laid.edges[side.index()] = Terrain::Road);
        self.bridges.insert(cell, axis);
        self.survey();
    }

    fn survey(&mut self) {
        let (mut regions, mut region_of) = (Vec::new(), BTreeMap::new());
        for (&cell, laid) in &self.tiles {
            for &segment in &laid.segments {
                if !region_of.contains_key(&Location { cell, spot: segment.spot() }) {
                    let region = Rc::new(self.flood(cell, segment));
                    region_of.extend(region.places.iter().map(|&place| (place, region.clone())));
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
            gaps.extend(square.filter(|&cell| self.is_empty(cell)));
        }
        let mut stack = vec![(cell, segment)];
        while let Some((cell, segment)) = stack.pop() {
            if !segments.insert((cell, segment)) {
                continue;
            }
            for exit in exits(segment) {
                let beyond = cell.neighbour(exit.0);
                // An abbey has nothing to meet, and a shared side has two cities.
                let meets = |other: &&Segment| exits(**other).any(|its| its == facing(exit));
                stack.extend(self.segments(beyond).iter().filter(meets).map(|&s| (beyond, s)));
                gaps.extend(self.is_empty(beyond).then_some(beyond));
            }
        }
        let places = segments.iter().map(|&(cell, s)| Location { cell, spot: s.spot() }).collect();
        let cells = segments.iter().map(|&(cell, _)| cell).collect();
        Region { kind, segments, places, cells, gaps }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.tiles.keys().copied()
    }

    pub fn is_empty(&self, cell: Cell) -> bool {
        !self.tiles.contains_key(&cell)
    }

    pub fn tile(&self, cell: Cell) -> Option<&Tile> {
        self.tiles.get(&cell).map(|laid| &laid.tile)
    }

    pub fn edges(&self, cell: Cell) -> [Terrain; 4] {
        self.tiles[&cell].edges
    }

    pub fn segments(&self, cell: Cell) -> &[Segment] {
        self.tiles.get(&cell).map_or(&[], |laid| &laid.segments)
    }

    /// The usual name of each segment of a tile.
    pub fn places(&self, cell: Cell) -> impl Iterator<Item = Location> {
        self.segments(cell).iter().map(move |segment| Location { cell, spot: segment.spot() })
    }

    /// By any name of one of its segments.
    pub fn region(&self, Location { cell, spot }: Location) -> Rc<Region> {
        let usual = self.segments(cell).iter().find(|segment| segment.is_named(spot)).unwrap();
        self.region_of[&Location { cell, spot: usual.spot() }].clone()
    }

    /// The names of the cities that a field borders.
    pub fn cities_beside(&self, field: &Region) -> BTreeSet<Location> {
        let walls = field.segments.iter().flat_map(|&(cell, segment)| {
            segment.bordered_sides().map(move |side| Location { cell, spot: Spot::City(side) })
        });
        walls.map(|wall| self.region(wall).name()).collect()
    }

    pub fn open_cells(&self) -> BTreeSet<Cell> {
        let beside =
            self.tiles.keys().flat_map(|cell| Side::ALL.iter().map(|&side| cell.neighbour(side)));
        beside.filter(|&cell| self.is_empty(cell)).collect()
    }

    pub fn neighbours(&self, cell: Cell) -> [Option<Terrain>; 4] {
        std::array::from_fn(|side| {
            Some(self.tiles.get(&cell.neighbour(Side::ALL[side]))?.edges[(side + 2) % 4])
        })
    }
}
