//! Pictures of Carcassonne tiles and positions.
//!
//! Cell (x, y) is the square from (100x, 100y) to (100x + 100, 100y + 100) in every picture of a
//! position, and a tile by itself is the square from (0, 0) to (100, 100).
#![allow(unused, missing_docs)]

mod colour;
mod view;

use carcassonne::{Figure, Player, Rotation, Spot, State, Tile};
pub use colour::{Colour, colour};
pub use view::View;

pub const CELL: i32 = 100;
const EMPTY: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><path d="M0 0H100V100H0z" fill="#8b5"/></svg>"##;

pub fn position_svg(state: &State, view: &View) -> String { EMPTY.into() }
pub fn tile_svg(tile: &Tile, rotation: Rotation) -> String { EMPTY.into() }
pub fn figure_svg(figure: Figure, player: Player, spot: Option<Spot>) -> String { EMPTY.into() }
pub fn sheet_svg<'a>(tiles: impl IntoIterator<Item = (&'a Tile, usize)>) -> String { EMPTY.into() }
pub fn chances_svg(chances: &[Vec<f64>], names: &[String]) -> String { EMPTY.into() }
pub fn position_text(state: &State, view: &View, coloured: bool) -> String { String::new() }
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shape { pub spot: Spot, pub anchor: (i32, i32), pub outline: String }
pub fn shapes(tile: &Tile, rotation: Rotation) -> Vec<Shape> {
    tile.segments(rotation).iter().map(|s| Shape { spot: s.spot(), anchor: (50, 50), outline: "M0 0H100V100H0z".into() }).collect()
}
