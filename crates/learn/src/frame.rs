//! The table as an observation shows it, and its open cells in the order of their rows.

use carcassonne::{Cell, Location, PlacedTile, Rotation, Side, Spot, State};

use crate::codes;

/// Coordinates that count from the first tile and turn with the table. So a position that was set
/// up far from (0, 0) has numbers as small as any other's.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub origin: Cell,
    pub rotation: Rotation,
}

impl Frame {
    pub fn of(state: &State, rotation: Rotation) -> Self {
        Self { origin: state.tiles().next().map_or(Cell::ORIGIN, |first| first.cell), rotation }
    }

    /// From the game's coordinates.
    #[inline]
    pub fn show(self, cell: Cell) -> Cell {
        Cell::new(cell.x - self.origin.x, cell.y - self.origin.y).rotated(self.rotation)
    }

    /// The usual name of one of a tile's sites on the turned table.
    #[inline]
    pub fn name(self, placed: PlacedTile<'_>, spot: Spot) -> Spot {
        let segment = placed.segments().iter().find(|segment| segment.is_named(spot));
        segment.map_or(spot, |segment| segment.rotated(self.rotation).spot())
    }

    /// The port of a site on the turned table.
    pub fn port(self, state: &State, Location { cell, spot }: Location) -> usize {
        state.tile_at(cell).map_or(0, |placed| codes::port(self.name(placed, spot)))
    }

    /// The site that a figure is shown on, as the game names it. A castle is its city. A barn is
    /// on the field of the tile that has its corner to the north-west on the turned table.
    #[inline]
    pub fn site(self, Location { cell, spot }: Location) -> Location {
        if let Spot::Castle(side) = spot {
            Location { cell, spot: Spot::City(side) }
        } else if spot == Spot::Barn {
            let corner = Spot::Field(Side::North.halves()[0]);
            Location { cell: self.corner(cell), spot: corner.rotated(self.rotation.inverse()) }
        } else {
            Location { cell, spot }
        }
    }

    /// Of the four cells at the north-west corner of this one, the one that is shown south-east.
    pub fn corner(self, cell: Cell) -> Cell {
        let (west, north) = [(0, 0), (0, 1), (1, 1), (1, 0)][self.rotation.index()];
        Cell::new(cell.x - west, cell.y - north)
    }

    /// For each rotation of the tile in hand, its usual one on the turned table.
    #[inline]
    pub fn usual_rotations(self, state: &State) -> [Rotation; 4] {
        let hand = state.hand().and_then(|kind| state.rules().tile(kind));
        std::array::from_fn(|index| {
            let turned = Rotation::ALL[index].then(self.rotation);
            hand.map_or(turned, |tile| tile.usual_rotation(turned))
        })
    }

    /// To the game's coordinates.
    #[inline]
    pub fn locate(self, shown: Cell) -> Cell {
        let Cell { x, y } = shown.rotated(self.rotation.inverse());
        Cell::new(x + self.origin.x, y + self.origin.y)
    }
}

/// The open cells as a frame shows them, by `y` and then `x`.
#[derive(Clone)]
pub(crate) struct OpenCells {
    pub frame: Frame,
    /// Each cell packed into a number that sorts so.
    keys: Vec<i32>,
}

const BIAS: i32 = 1 << 15;

#[inline]
fn key(cell: Cell) -> i32 {
    (cell.y << 16) + cell.x + BIAS
}

#[inline]
fn cell(key: i32) -> Cell {
    Cell::new((key & 0xffff) - BIAS, key >> 16)
}

impl OpenCells {
    pub fn none(rotation: Rotation, capacity: usize) -> Self {
        Self { frame: Frame { origin: Cell::ORIGIN, rotation }, keys: Vec::with_capacity(capacity) }
    }

    /// The frame of a position, without its cells.
    pub fn unlisted(state: &State, rotation: Rotation) -> Self {
        Self { frame: Frame::of(state, rotation), keys: Vec::new() }
    }

    pub fn of(state: &State, rotation: Rotation) -> Self {
        let frame = Frame::of(state, rotation);
        let mut keys: Vec<i32> = state.open_cells().iter().map(|&c| key(frame.show(c))).collect();
        keys.sort_unstable();
        Self { frame, keys }
    }

    pub fn len(&self) -> usize {
        self.keys.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        self.keys.iter().copied().map(cell)
    }

    pub fn get(&self, row: usize) -> Cell {
        cell(self.keys[row])
    }

    /// Whether a cell that is given as the game has it is among them.
    #[inline]
    pub fn has(&self, cell: Cell) -> bool {
        self.find(self.frame.show(cell)).is_ok()
    }

    /// The row of a cell, or where it would go.
    #[inline]
    pub fn find(&self, cell: Cell) -> Result<usize, usize> {
        self.keys.binary_search(&key(cell))
    }

    /// Finds the rows of cells that are given as the game has them. It is quickest if the frame is
    /// upright and they come in order, as legal placements do.
    #[inline]
    pub fn rows(&self) -> impl FnMut(Cell) -> Option<usize> {
        // A key is linear in the coordinates, so the frame needs to be applied only here.
        let Frame { origin, rotation } = self.frame;
        let step = |x, y| key(Cell::new(x, y).rotated(rotation)) - BIAS;
        let (east, south, is_upright, mut row) =
            (step(1, 0), step(0, 1), rotation == Rotation::R0, 0);
        move |Cell { x, y }| {
            let wanted = BIAS + (x - origin.x) * east + (y - origin.y) * south;
            while is_upright && self.keys.get(row).is_some_and(|&key| key < wanted) {
                row += 1;
            }
            if self.keys.get(row) == Some(&wanted) {
                Some(row)
            } else {
                self.keys.binary_search(&wanted).ok()
            }
        }
    }

    pub fn insert(&mut self, row: usize, cell: Cell) {
        self.keys.insert(row, key(cell));
    }

    pub fn remove(&mut self, row: usize) {
        self.keys.remove(row);
    }

    pub fn clear(&mut self) {
        self.keys.clear();
    }
}
