//! Where cells and figures lie in the picture of a position.

use carcassonne::{Cell, Location, Neutral, Piece, PlacedTile, State};
use serde::{Deserialize, Serialize};

use crate::CELL;
use crate::layout::Layout;
use crate::plane::{CENTRE, Point, least, point};

/// How far apart the middles of two figures on one segment are.
const ELBOW_ROOM: f64 = 15.0;

pub(crate) fn corner(cell: Cell) -> (i32, i32) {
    (cell.x * CELL, cell.y * CELL)
}

/// Where a point of a cell's square lies.
pub(crate) fn within(cell: Cell, at: Point) -> Point {
    let (x, y) = corner(cell);
    at + point(x.into(), y.into())
}

/// Where a point of a tile's layout lies.
pub(crate) fn on_tile(placed: PlacedTile, at: Point) -> Point {
    within(placed.cell, at.turned(placed.rotation.index()))
}

/// A segment's tile, and its number in that tile's layout.
pub(crate) fn segment(state: &State, at: Location) -> Option<(PlacedTile<'_>, usize)> {
    let placed = state.tile_at(at.cell)?;
    Some((placed, Layout::segment(placed.design, placed.rotation, at.spot)?))
}

pub(crate) fn anchor(state: &State, location: Location) -> Option<Point> {
    let (placed, index) = segment(state, location)?;
    Some(on_tile(placed, Layout::of(placed.design).anchors[index]))
}

/// The points of a position's picture on which its figures are centred, in the order of drawing.
///
/// ```
/// let rules = carcassonne::Rules::official(2)?;
/// let mut game = carcassonne::Game::with_draws(rules, ["E".parse()?])?;
/// game.play_turn("0,1 180 city:S".parse()?)?;
/// let (_, (x, y)) = carcassonne_render::figure_places(&game).pieces[0];
/// assert!((0..100).contains(&x) && (170..200).contains(&y));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FigurePlaces {
    /// The players' figures. Those that share a segment stand side by side.
    pub pieces: Vec<(Piece, (i32, i32))>,
    /// The dragon in the middle of its tile, and the fairy beside her follower.
    pub neutrals: Vec<(Neutral, (i32, i32))>,
}

/// Where each figure of a position is drawn.
pub fn figure_places(state: &State) -> FigurePlaces {
    let anchored = state.pieces().filter_map(|piece| Some((piece, anchor(state, piece.location)?)));
    let anchored: Vec<_> = anchored.collect();
    let spread = anchored.iter().enumerate().map(|(index, &(piece, anchor))| {
        let sharing = |some: &[(Piece, Point)]| some.iter().filter(|one| one.1 == anchor).count();
        let (before, all) = (sharing(&anchored[..index]) as f64, sharing(&anchored) as f64);
        // They line up along the nearest side, and close ranks so as to stay on the tile.
        let inward = within(piece.location.cell, CENTRE) - anchor;
        let along = if inward.x.abs() > inward.y.abs() { point(0.2, 1.0) } else { point(1.0, 0.2) };
        (piece, anchor + along * (ELBOW_ROOM.min(60.0 / all) * (before - (all - 1.0) / 2.0)))
    });
    let pieces: Vec<_> = spread.collect();
    let neutral = |&which: &Neutral| {
        let cell = state.neutral(which)?;
        let at = match which {
            Neutral::Dragon => within(cell, CENTRE),
            Neutral::Fairy => fairy_place(state, cell, &pieces),
            other => unreachable!("{other:?} has no place"),
        };
        Some((which, at.rounded()))
    };
    FigurePlaces {
        neutrals: Neutral::ALL.iter().filter_map(neutral).collect(),
        pieces: pieces.iter().map(|&(piece, at)| (piece, at.rounded())).collect(),
    }
}

/// At her follower's shoulder, or if she has none, away from everyone.
fn fairy_place(state: &State, cell: Cell, pieces: &[(Piece, Point)]) -> Point {
    let hers = pieces.iter().position(|&(piece, _)| Some(piece) == state.fairy_follower());
    let (middle, reach) = hers.map_or((within(cell, CENTRE), 28.0), |at| (pieces[at].1, 24.0));
    let others = pieces.iter().enumerate().filter(|&(index, _)| Some(index) != hers);
    let steps = [(1.0, -0.2), (-1.0, -0.2), (0.7, -0.7), (-0.7, -0.7), (0.7, 0.7), (-0.7, 0.7)];
    let cost = |&at: &Point| {
        let room = others.clone().fold(32.0_f64, |room, (_, other)| room.min(other.1.distance(at)));
        -room - 2.0 * (at - within(cell, point(0.0, 0.0))).margin().min(12.0)
    };
    least(steps.map(|(x, y)| middle + point(x, y) * reach), cost).unwrap_or(middle)
}
