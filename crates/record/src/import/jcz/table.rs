//! Where a save's positions and pointers lie on our table.

use std::collections::HashMap;

use carcassonne::{Axis, Cell, Location, Placement, Rotation, Side, TileKind};
use serde_json::Value;

use super::tiles;
use crate::import::{expected, integer, string};
use crate::{RecordError, RecordErrorKind};

/// The save's table is moved and turned so that the start tile lies unturned at (0, 0).
pub(super) struct Table {
    origin: Cell,
    back: Rotation,
    /// Whether gardens can be claimed.
    gardens: bool,
    /// Each tile by our cell, with its rotation on the save's table.
    tiles: HashMap<Cell, (TileKind, Rotation)>,
}

impl Table {
    /// From the tiles that a save lists under `start`, or else with the `usual` one.
    pub fn new(start: &[Value], usual: &str, gardens: bool) -> Result<Self, RecordError> {
        let laid = |start: &Value| -> Result<_, RecordError> {
            let (tile, unturned) = tiles::tile(string(start, "tile")?, gardens)?;
            let rotation = rotation(&start["rotation"])?.then(unturned);
            Ok((cell(&start["x"], &start["y"])?, (tile, rotation)))
        };
        let (origin, tile) = match start {
            [] => (Cell::default(), (tiles::tile(usual, false)?.0, Rotation::R0)),
            [only] => laid(only)?,
            _ => {
                let tiles = start.iter().map(laid).collect::<Result<_, _>>()?;
                return Ok(Self { origin: Cell::default(), back: Rotation::R0, gardens, tiles });
            }
        };
        Ok(Self {
            origin,
            back: tile.1.inverse(),
            gardens,
            tiles: [(Cell::default(), tile)].into(),
        })
    }

    pub fn start(&self) -> Result<TileKind, RecordError> {
        self.tiles.get(&Cell::default()).map(|&(tile, _)| tile).ok_or_else(other_layout)
    }

    /// The tiles beside the start tile must be those that the rules lay.
    pub fn check_layout(
        &self,
        layout: impl Iterator<Item = (TileKind, Placement)>,
    ) -> Result<(), RecordError> {
        let mut others = self.tiles.clone();
        others.remove(&Cell::default());
        let ours = layout.map(|(tile, at)| (at.cell, (tile, at.rotation))).collect();
        if others == ours { Ok(()) } else { Err(other_layout()) }
    }

    /// Notes the tile of a `PLACE_TILE`.
    pub fn place(&mut self, payload: &Value) -> Result<(TileKind, Placement), RecordError> {
        let (tile, unturned) = tiles::tile(string(payload, "tileId")?, self.gardens)?;
        let cell = self.cell(&payload["position"])?;
        let rotation = rotation(&payload["rotation"])?.then(unturned);
        self.tiles.entry(cell).or_insert((tile, rotation));
        // An abbey looks the same from every side.
        let ours = if tile == TileKind::ABBEY { Rotation::R0 } else { rotation.then(self.back) };
        Ok((tile, Placement::new(cell, ours)))
    }

    /// Of a bare position, or of a pointer to a segment or a figure.
    pub fn cell(&self, pointer: &Value) -> Result<Cell, RecordError> {
        Ok(self.moved(position(pointer)?))
    }

    fn moved(&self, at: Cell) -> Cell {
        let from = self.origin;
        Cell::new(at.x.wrapping_sub(from.x), at.y.wrapping_sub(from.y)).rotated(self.back)
    }

    /// The cell on whose north-west corner a barn stands, which turning the table changes.
    pub fn corner(&self, pointer: &Value) -> Result<Cell, RecordError> {
        let at = position(pointer)?;
        let across = Cell::new(at.x.wrapping_sub(1), at.y.wrapping_sub(1));
        let (one, other) = (self.moved(at), self.moved(across));
        Ok(Cell::new(one.x.max(other.x), one.y.max(other.y)))
    }

    pub fn axis(&self, pointer: &Value) -> Result<Axis, RecordError> {
        let side = match string(pointer, "location")? {
            "NS" => Side::North,
            "WE" => Side::East,
            _ => return Err(expected("location", "NS or WE", &pointer["location"])),
        };
        let is_upright = [Side::North, Side::South].contains(&side.rotated(self.back));
        Ok(if is_upright { Axis::NorthSouth } else { Axis::EastWest })
    }

    pub fn location(&self, pointer: &Value) -> Result<Location, RecordError> {
        let (cell, pointer) = (self.cell(pointer)?, segment(pointer));
        let empty =
            || RecordError::inconsistent(format!("a move points to {cell}, which has no tile"));
        let &(tile, rotation) = self.tiles.get(&cell).ok_or_else(empty)?;
        let spot =
            tiles::spot(string(pointer, "location")?, pointer["feature"].as_str(), tile, rotation)
                .ok_or_else(|| {
                    expected("location", "a segment of the tile", &pointer["location"])
                })?;
        Ok(Location { cell, spot: spot.rotated(self.back) })
    }
}

fn other_layout() -> RecordError {
    RecordErrorKind::Unsupported(vec!["several start tiles other than the Count's".into()]).into()
}

/// A pointer to a figure holds one to its segment.
pub(super) fn segment(pointer: &Value) -> &Value {
    pointer.get("featurePointer").unwrap_or(pointer)
}

/// A pointer to a tile is a bare position.
fn position(pointer: &Value) -> Result<Cell, RecordError> {
    let position = segment(pointer).get("position").unwrap_or(segment(pointer));
    cell(&position[0], &position[1])
}

fn cell(x: &Value, y: &Value) -> Result<Cell, RecordError> {
    let coordinate = |value| {
        let number = integer(value).and_then(|number| number.try_into().ok());
        number.ok_or_else(|| expected("position", "two numbers", value))
    };
    Ok(Cell::new(coordinate(x)?, coordinate(y)?))
}

fn rotation(value: &Value) -> Result<Rotation, RecordError> {
    let degrees = integer(value).or_else(|| value.as_str()?.strip_prefix('R')?.parse().ok());
    let rotation = degrees.and_then(|degrees| Rotation::from_degrees(degrees).ok());
    rotation.ok_or_else(|| expected("rotation", "R0, R90, R180 or R270", value))
}
