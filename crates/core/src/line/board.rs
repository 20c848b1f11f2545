//! The tiles of a line: the north-west corner's `x` and `y`, and then the rows from the north.
//! In a row a tile is its name and its quarter turns, and a number passes over empty cells.

use std::fmt::{self, Write};

use super::LineError;
use super::cursor::Cursor;
use crate::{Cell, Placement, Rotation, Rules, TileKind};

/// A name that is a letter, or two letters and two digits, stands as it is. Any other stands
/// between two `~`.
pub(super) fn write_name(tile: TileKind, out: &mut impl Write) -> fmt::Result {
    match tile.as_str().as_bytes() {
        [b'A'..=b'Z'] => write!(out, "{tile}"),
        // In lower case, to tell it from two tiles of one letter.
        [b'A'..=b'Z', b'A'..=b'Z', b'0'..=b'9', b'0'..=b'9'] => {
            out.write_str(&tile.as_str().to_ascii_lowercase())
        }
        _ => write!(out, "~{tile}~"),
    }
}

pub(super) fn read_name(line: &mut Cursor) -> Result<TileKind, LineError> {
    if line.skip("~") {
        let tile = line.run(|c| c != '~' && c != '.', str::parse)?;
        return line.expect("~", "a ~ after the tile's name").map(|()| tile);
    }
    let mut length = match line.peek() {
        Some('A'..='Z') => 1,
        Some('a'..='z') => 4,
        _ => return Err(line.refusal("a tile's name")),
    };
    let is_part = |c: char| {
        length -= 1;
        length >= 0 && c.is_ascii_alphanumeric()
    };
    line.run(is_part, |name| name.to_ascii_uppercase().parse())
}

/// The tiles must be sorted by their cells.
pub(super) fn write(tiles: &[(TileKind, Placement)], out: &mut impl Write) -> fmt::Result {
    let cells = tiles.iter().map(|(_, placement)| placement.cell);
    let west = cells.clone().map(|cell| cell.x).min().unwrap_or_default();
    let mut next = Cell::new(west, cells.map(|cell| cell.y).min().unwrap_or_default());
    write!(out, "{}_{}_", next.x, next.y)?;
    for &(tile, Placement { cell, rotation }) in tiles {
        // The tiles hang together, so no row is empty.
        if cell.y > next.y {
            out.write_char('_')?;
            next.x = west;
        }
        if cell.x > next.x {
            write!(out, "{}", cell.x - next.x)?;
        }
        write_name(tile, out)?;
        write!(out, "{}", rotation.index())?;
        next = Cell::new(cell.x + 1, cell.y);
    }
    Ok(())
}

pub(super) fn read(line: &mut Cursor) -> Result<Vec<(TileKind, Placement)>, LineError> {
    let west: i32 = line.number("the x of the board's west edge")?;
    line.expect("_", "_ and the y of the board's north edge")?;
    let mut next = Cell::new(west, line.number("the y of the board's north edge")?);
    line.expect("_", "_ and the first row of tiles")?;
    let mut tiles = Vec::new();
    while !line.is_at_end_of_field() {
        if line.skip("_") {
            next = Cell::new(west, next.y.saturating_add(1));
        }
        if line.peek().is_some_and(|c| c.is_ascii_digit()) {
            next.x = next.x.saturating_add(line.number("a number of empty cells")?);
        }
        if tiles.len() == Rules::MAX_TILES {
            return Err(line.refusal("the end of the board: no game has more tiles"));
        }
        let tile = read_name(line)?;
        let rotation = Rotation::from_index(line.one_of("0123", "its quarter turns, 0 to 3")?);
        tiles.push((tile, Placement::new(next, rotation)));
        next.x = next.x.saturating_add(1);
    }
    Ok(tiles)
}
