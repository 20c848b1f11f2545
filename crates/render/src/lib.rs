//! Pictures of Carcassonne tiles and positions, drawn from the tiles' definitions alone.
//!
//! ```
//! use carcassonne::{Game, Rules};
//! use carcassonne_render::{View, position_svg};
//!
//! let mut game = Game::new(Rules::official(2)?, 42);
//! game.play_turn(game.legal_moves()[0])?;
//! let svg = position_svg(&game, &View::default().names(["Ada", "Ben"]).legal_cells(true));
//! assert!(svg.contains("Turn 2"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To draw | Use |
//! |---|---|
//! | a position | [`position_svg`], [`position_text`], [`View`] |
//! | advised moves on a position | [`View::advice`], [`Suggestion`] |
//! | tiles | [`tile_svg`], [`sheet_svg`], [`sheet_text`] |
//! | the signs on tiles, for a legend | [`mark_svg`], [`princess_svg`], [`token_svg`] |
//! | a board of your own making | [`tile_svg`], [`shapes`], [`figure_svg`], [`neutral_svg`], [`building_svg`], [`figure_places`], [`colour`] |
//! | the point of any spot or mark | [`spot_anchor`], [`location_anchor`], [`mark_anchor`] |
//! | clicks on a tile or a board | [`spot_at`], [`location_at`] |
//! | the chances in a game review | [`chances_svg`] |
//! | any SVG picture as PNG | `png`, with the Cargo feature `png` |
//! | a position as pixels, frame after frame | `position_rgb`, with the same feature |
//!
//! In the picture of a position, cell (x, y) is the square from (100x, 100y) to
//! (100x + 100, 100y + 100). A tile by itself is the square from (0, 0) to (100, 100).
//!
//! Every picture stands alone, and any number of them can be put on one page.

mod advice;
mod art;
mod building;
mod chart;
mod colour;
mod figure;
mod layout;
#[cfg(feature = "png")]
mod lettering;
mod panel;
mod places;
mod plane;
#[cfg(feature = "png")]
mod png;
mod position;
#[cfg(feature = "png")]
mod raster;
mod shape;
mod sheet;
mod svg;
mod terminal;
mod tile;
mod view;

pub use advice::Suggestion;
pub use art::{mark_svg, princess_svg};
pub use building::{Building, Token, building_svg, token_svg};
pub use chart::chances_svg;
pub use colour::{Colour, colour};
pub use figure::{figure_svg, neutral_svg};
pub use places::{FigurePlaces, figure_places, location_anchor};
#[cfg(feature = "png")]
pub use png::{PngError, png};
pub use position::position_svg;
#[cfg(feature = "png")]
pub use raster::position_rgb;
pub use shape::{
    Polygon, Shape, bridge_shape, location_at, mark_anchor, shapes, spot_anchor, spot_at,
};
pub use sheet::sheet_svg;
pub use terminal::{LEGEND, position_text, sheet_text};
pub use tile::tile_svg;
pub use view::View;

/// The side of a cell in the units of every picture.
pub const CELL: i32 = 100;
