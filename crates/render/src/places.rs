//! Where cells and figures lie in the picture of a position.

use carcassonne::{Axis, Cell, Figure, Location, Mark, Neutral, Piece, PlacedTile, Spot, State};
use serde::{Deserialize, Serialize};

use crate::art::{pieces, quarters};
use crate::layout::{Layout, trace};
use crate::plane::{CENTRE, Point, least, point};
use crate::shape::{bridge_at, bridge_ring, spot_point};
use crate::{Building, CELL, bridge_shape, mark_anchor, spot_anchor};

/// How far apart the middles of two figures on one segment are.
const ELBOW_ROOM: f64 = 15.0;
/// How far the middle of a figure is above what it stands on.
const LEGS: i32 = 12;
/// How far from the line of a bridge other figures like to stand.
const BRIDGE_ROOM: f64 = 18.0;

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

/// The outline of a segment, in the units of its tile at rotation 0.
pub(crate) fn outline(placed: PlacedTile, spot: Spot) -> Option<Vec<Vec<Point>>> {
    if let Some(axis) = bridge_at(placed, spot) {
        let unturned = |at: &Point| at.turned(placed.rotation.inverse().index());
        return Some(vec![bridge_ring(axis).iter().map(unturned).collect()]);
    }
    let index = Layout::segment(placed.design, placed.rotation, spot)?;
    Some(Layout::of(placed.design).outlines[index].clone())
}

fn in_cell(cell: Cell, (x, y): (i32, i32)) -> Point {
    within(cell, point(x.into(), y.into()))
}

/// The point of a position's picture on which a lone figure at a location is centred, if the
/// table has that spot. It knows of bridges and of the height of towers.
///
/// ```
/// use carcassonne::{Cell, Location, Spot, State};
/// let corner = Location { cell: Cell::ORIGIN, spot: Spot::Barn };
/// let state = State::new(Default::default());
/// assert_eq!(carcassonne_render::location_anchor(&state, corner), Some((0, 0)));
/// ```
pub fn location_anchor(state: &State, location: Location) -> Option<(i32, i32)> {
    anchor(state, location).map(Point::rounded)
}

pub(crate) fn anchor(state: &State, Location { cell, spot }: Location) -> Option<Point> {
    let placed = state.tile_at(cell)?;
    if let Some(axis) = bridge_at(placed, spot) {
        return Some(in_cell(cell, bridge_shape(axis).anchor));
    }
    let at = spot_point(placed.design, placed.rotation, spot)?;
    let at = within(cell, beside_bridge(placed, spot, at).unwrap_or(at));
    let towers = if spot == Spot::Tower { state.towers() } else { Vec::new() };
    let floors = towers.into_iter().find(|&(at, _)| at == cell).map(|(_, floors)| floors);
    let rise = floors.map_or(0, |floors| pieces::tower_height(floors) + LEGS);
    Some(at - point(0.0, rise.into()))
}

/// The nearest place on a segment for a figure that would otherwise seem to stand on the bridge.
fn beside_bridge(placed: PlacedTile, spot: Spot, at: Point) -> Option<Point> {
    let axis = placed.bridge?;
    let off = |at: Point| (if axis == Axis::EastWest { at.y } else { at.x } - CENTRE.x).abs();
    let rings = outline(placed, spot).filter(|_| off(at) < BRIDGE_ROOM)?;
    let gap = |at: Point| trace::gap(&rings, at.turned(placed.rotation.inverse().index()));
    let steps = || (4..100).step_by(4).map(f64::from);
    let points = steps().flat_map(|y| steps().map(move |x| point(x, y)));
    let clear = points.filter(|&one| off(one) > BRIDGE_ROOM / 2.0).map(|one| (one, gap(one)));
    let cost = |&(one, gap): &(Point, f64)| {
        one.distance(at) + 4.0 * (gap.max(-6.0) - off(one).min(BRIDGE_ROOM))
    };
    least(clear.filter(|&(_, gap)| gap < -1.0), cost).map(|(one, _)| one)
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
    /// The players' figures. Those that share a segment stand side by side, and acrobats in a
    /// pyramid.
    pub pieces: Vec<(Piece, (i32, i32))>,
    /// The dragon in the middle of its tile, the fairy beside her follower, the big top on its
    /// ring and the count in his quarter.
    pub neutrals: Vec<(Neutral, (i32, i32))>,
    /// Bridges, castles, towers and flocks, which are drawn before the figures.
    #[serde(default)]
    pub buildings: Vec<(Building, (i32, i32))>,
}

/// Where each figure of a position is drawn.
pub fn figure_places(state: &State) -> FigurePlaces {
    let anchored = state.pieces().filter_map(|piece| Some((piece, anchor(state, piece.location)?)));
    let anchored: Vec<_> = anchored.collect();
    let spread = anchored.iter().enumerate().map(|(index, &(piece, anchor))| {
        let sharing = |some: &[(Piece, Point)]| some.iter().filter(|one| one.1 == anchor).count();
        (
            piece,
            anchor + aside(piece.location, anchor, sharing(&anchored[..index]), sharing(&anchored)),
        )
    });
    let pieces: Vec<_> = spread.collect();
    let neutral = |&which: &Neutral| {
        let cell = state.neutral(which)?;
        let at = match which {
            Neutral::Dragon => within(cell, CENTRE),
            Neutral::Fairy => fairy_place(state, cell, &pieces),
            Neutral::BigTop => {
                let placed = state.tile_at(cell)?;
                in_cell(cell, mark_anchor(placed.design, placed.rotation, Mark::Circus)?)
            }
            Neutral::Count => within(cell, quarters::count_place(state.count_quarter()?)),
            other => unreachable!("{other:?} has no place"),
        };
        Some((which, at.rounded()))
    };
    FigurePlaces {
        buildings: buildings(state, &pieces),
        neutrals: Neutral::ALL.iter().filter_map(neutral).collect(),
        pieces: pieces.iter().map(|&(piece, at)| (piece, at.rounded())).collect(),
    }
}

/// The step from an anchor to a figure that shares it with others, so many of which come before.
fn aside(location: Location, anchor: Point, before: usize, all: usize) -> Point {
    let centred = |index: usize, count: usize| index as f64 - (count as f64 - 1.0) / 2.0;
    if location.spot == Spot::Acrobats {
        return [point(-13.0, 9.0), point(13.0, 9.0), point(0.0, -15.0)][before % 3];
    }
    if let Spot::Quarter(_) = location.spot {
        let columns = (all - 1).isqrt() + 1;
        let step = (50.0 / (columns as f64 - 0.5)).min(28.0);
        let row = centred(before / columns, all.div_ceil(columns));
        return point(centred(before % columns, columns), row * 1.1) * step;
    }
    // They line up along the nearest side, and close ranks so as to stay on the tile.
    let inward = within(location.cell, CENTRE) - anchor;
    let along = if inward.x.abs() > inward.y.abs() { point(0.2, 1.0) } else { point(1.0, 0.2) };
    along * (ELBOW_ROOM.min(60.0 / all as f64) * centred(before, all))
}

fn buildings(state: &State, pieces: &[(Piece, Point)]) -> Vec<(Building, (i32, i32))> {
    let on_ground = |cell: Cell, spot: Spot| {
        let placed = state.tile_at(cell)?;
        Some(in_cell(cell, spot_anchor(placed.design, placed.rotation, spot)?))
    };
    let bridge = |(cell, axis)| Some((Building::Bridge(axis), within(cell, CENTRE)));
    let castle = |cap: Location| {
        let Spot::City(side) = cap.spot else { unreachable!("a castle is a city, not {cap}") };
        Some((Building::Castle, on_ground(cap.cell, Spot::Castle(side))?))
    };
    let tower = |(cell, floors)| Some((Building::Tower(floors), on_ground(cell, Spot::Tower)?));
    let flock = |&(piece, at): &(Piece, Point)| {
        let sheep = state.holdings(piece.player).sheep.iter().sum();
        let is_east = at.x > within(piece.location.cell, CENTRE).x;
        let beside = at + point(if is_east { -34.0 } else { 30.0 }, 6.0);
        (sheep > 0).then_some((Building::Flock(sheep), beside))
    };
    let shepherds = pieces.iter().filter(|(piece, _)| piece.figure == Figure::Shepherd);
    (state.bridges().into_iter().filter_map(bridge))
        .chain(state.castles().into_iter().filter_map(castle))
        .chain(state.towers().into_iter().filter_map(tower))
        .chain(shepherds.filter_map(flock))
        .map(|(building, at)| (building, at.rounded()))
        .collect()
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
