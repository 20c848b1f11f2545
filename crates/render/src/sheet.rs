//! A sheet of tiles with their names.

use carcassonne::{Rotation, Tile};

use crate::svg::{Frame, SvgDefs, Type, shorten};
use crate::tile;

/// Tiles in rows, each above its name and its number of copies.
///
/// ```
/// let rules = carcassonne::Rules::default();
/// let svg = carcassonne_render::sheet_svg(rules.tiles().iter().map(|tile| (tile, tile.copies())));
/// assert!(svg.contains(">V ×9<"));
/// ```
pub fn sheet_svg<'a>(tiles: impl IntoIterator<Item = (&'a Tile, usize)>) -> String {
    let tiles: Vec<_> = tiles.into_iter().collect();
    let columns = if tiles.len() > 48 { 12 } else { tiles.len().clamp(1, 8) };
    let corner = |index: usize| ((index % columns) as i32 * 116, (index / columns) as i32 * 140);
    let rows = tiles.len().div_ceil(columns) as i32;
    let frame = Frame::new(-16, -16, columns as i32 * 116 + 16, rows * 140 + 16);
    let (mut defs, mut body) = (SvgDefs::default(), frame.paper());
    for (index, &(tile, copies)) in tiles.iter().enumerate() {
        let (x, y) = corner(index);
        let face = tile::face(&mut defs, tile, Rotation::R0);
        body += &defs.place(&face, (x, y));
        let label = format!("{} ×{copies}", tile.kind());
        let size = if shorten(&label, 11) == label { 16 } else { 10 };
        body += &Type::bold(size).centred().set((x + 50, y + 121), label);
    }
    defs.finish(frame, 100, "Carcassonne tiles", &body)
}
