//! Where segments lie, for clients that draw or listen for clicks by themselves.

use carcassonne::{Axis, Cell, Location, Mark, PlacedTile, Rotation, Spot, State, Tile};
use serde::{Deserialize, Serialize};

use crate::CELL;
use crate::art::quarters;
use crate::layout::{Layout, trace};
use crate::plane::{Point, inside, least, point};

/// Outlines are simplified one by one, which can leave a crack this wide between two of them.
const CRACK: f64 = 1.0;

/// Where one segment lies in the picture of its tile, the square from (0, 0) to (100, 100).
///
/// The shapes of a tile overlap by less than a unit. Water, hedges, village squares, circus rings
/// and the inside of Carcassonne are in none.
///
/// ```
/// use carcassonne::{Rotation, Side, Spot, Tile, TileKind};
/// let start = Tile::standard(TileKind::D).unwrap();
/// let cap = &carcassonne_render::shapes(start, Rotation::R90)[0];
/// assert_eq!(cap.spot, Spot::City(Side::East));
/// assert!(cap.anchor.0 > 75 && cap.polygons[0].outer.contains(&(100, 0)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Shape {
    /// The segment's usual name.
    pub spot: Spot,
    /// The point on which a figure is centred.
    pub anchor: (i32, i32),
    /// The closed outline as SVG path data, to be filled by the `evenodd` rule.
    pub outline: String,
    /// The same outline as polygons. A road that passes under something has several.
    pub polygons: Vec<Polygon>,
}

/// An area with straight sides. A ring does not repeat its first corner.
///
/// ```
/// use carcassonne::{Rotation, Spot, Tile, TileKind};
/// let shapes = carcassonne_render::shapes(Tile::standard(TileKind::B).unwrap(), Rotation::R0);
/// let field = shapes.iter().find(|shape| shape.spot != Spot::Monastery).unwrap();
/// assert_eq!(field.polygons[0].holes.len(), 1); // the monastery
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Polygon {
    /// The corners, clockwise as the picture is seen.
    pub outer: Vec<(i32, i32)>,
    /// The corners of each hole, anticlockwise.
    pub holes: Vec<Vec<(i32, i32)>>,
}

/// The shape of each segment of a tile, in the order of [`Tile::segments`].
pub fn shapes(tile: &Tile, rotation: Rotation) -> Vec<Shape> {
    let layout = Layout::of(tile);
    let turned = |at: Point| at.turned(rotation.index());
    let shape = |spot| {
        let index = Layout::segment(tile, rotation, spot)?;
        let rings = &layout.outlines[index];
        Some(Shape {
            spot,
            anchor: turned(layout.anchors[index]).rounded(),
            outline: trace::path(rings, turned),
            polygons: polygons(rings, turned),
        })
    };
    tile.segments(rotation).iter().filter_map(|segment| shape(segment.spot())).collect()
}

/// The point of a tile's picture on which a figure at a spot is centred, if the tile has that
/// spot. For a tower it is the foot, and for a quarter it may lie on the next tile.
///
/// ```
/// use carcassonne::{Rotation, Spot, Tile};
/// let crossroads = Tile::standard("TO07".parse()?).unwrap();
/// let anchor = |spot| carcassonne_render::spot_anchor(crossroads, Rotation::R0, spot);
/// assert_eq!([Spot::Tower, Spot::Acrobats].map(anchor), [Some((50, 50)), None]);
/// # Ok::<(), carcassonne::ParseError>(())
/// ```
pub fn spot_anchor(tile: &Tile, rotation: Rotation, spot: Spot) -> Option<(i32, i32)> {
    spot_point(tile, rotation, spot).map(Point::rounded)
}

pub(crate) fn spot_point(tile: &Tile, rotation: Rotation, spot: Spot) -> Option<Point> {
    let on_mark = |mark| Some(Layout::of(tile).mark(mark)?.turned(rotation.index()));
    let at = match spot {
        Spot::City(_)
        | Spot::Road(_)
        | Spot::Field(_)
        | Spot::InnerField
        | Spot::SecondInnerField
        | Spot::Monastery
        | Spot::Garden => Layout::of(tile).anchors[Layout::segment(tile, rotation, spot)?]
            .turned(rotation.index()),
        Spot::Tower => on_mark(Mark::Tower)?,
        Spot::Acrobats => on_mark(Mark::Acrobats)?,
        Spot::Castle(side) => {
            tile.segment(rotation, Spot::City(side)).map(|_| inside(side.index(), 0.0))?
        }
        Spot::Barn => point(0.0, 0.0),
        Spot::Quarter(quarter) => quarters::square(quarter) - quarters::corner(tile)?,
        other => unreachable!("{other:?} has no place"),
    };
    Some(at)
}

/// The point of a tile's picture at which a mark is drawn, if it is.
///
/// ```
/// use carcassonne::{Mark, Rotation, Tile};
/// let ring = Tile::standard("BT09".parse()?).unwrap();
/// assert_eq!(carcassonne_render::mark_anchor(ring, Rotation::R0, Mark::Circus), Some((50, 50)));
/// # Ok::<(), carcassonne::ParseError>(())
/// ```
pub fn mark_anchor(tile: &Tile, rotation: Rotation, mark: Mark) -> Option<(i32, i32)> {
    Some(Layout::of(tile).mark(mark)?.turned(rotation.index()).rounded())
}

/// The shape of the road on a bridge, which lies over those of its tile.
///
/// ```
/// let road = carcassonne_render::bridge_shape(carcassonne::Axis::EastWest);
/// assert_eq!((road.spot.to_string().as_str(), road.anchor.1), ("road:E", 50));
/// ```
pub fn bridge_shape(axis: Axis) -> Shape {
    let ([side, _], rings) = (axis.ends(), [bridge_ring(axis)]);
    Shape {
        spot: Spot::Road(side),
        // The middle is left to a monk.
        anchor: inside(side.index() + 2, 24.0).rounded(),
        outline: trace::path(&rings, |at| at),
        polygons: polygons(&rings, |at| at),
    }
}

pub(crate) fn bridge_ring(axis: Axis) -> Vec<Point> {
    let ring = [(42.0, 0.0), (58.0, 0.0), (58.0, 100.0), (42.0, 100.0), (42.0, 0.0)];
    ring.map(|(x, y)| point(x, y).turned(axis.ends()[0].index())).to_vec()
}

/// The bridge of a tile, if a spot names its road.
pub(crate) fn bridge_at(placed: PlacedTile, spot: Spot) -> Option<Axis> {
    placed.bridge.filter(|axis| axis.ends().map(Spot::Road).contains(&spot))
}

fn polygons(rings: &[Vec<Point>], place: impl Fn(Point) -> Point) -> Vec<Polygon> {
    let corners = |ring: &[Point]| ring[1..].iter().map(|&at| place(at).rounded()).collect();
    let (outers, holes): (Vec<_>, Vec<_>) = rings.iter().partition(|ring| trace::area(ring) > 0.0);
    let mut polygons: Vec<_> =
        outers.iter().map(|ring| Polygon { outer: corners(ring), holes: Vec::new() }).collect();
    for hole in holes {
        let holds = |&outer: &usize| hole.iter().any(|&at| trace::encloses(outers[outer], at));
        let around = (0..outers.len()).filter(holds);
        if let Some(outer) = least(around, |&outer| trace::area(outers[outer])) {
            polygons[outer].holes.push(corners(hole));
        }
    }
    polygons
}

/// The segment under a point of a tile's picture, by its usual name. There is none outside the
/// square from (0, 0) to (100, 100), or on water, a hedge or a village square.
///
/// ```
/// use carcassonne::{Rotation, Side, Spot, Tile, TileKind};
/// let start = Tile::standard(TileKind::D).unwrap();
/// let spot = carcassonne_render::spot_at(start, Rotation::R0, (50.0, 10.0));
/// assert_eq!(spot, Some(Spot::City(Side::North)));
/// ```
pub fn spot_at(tile: &Tile, rotation: Rotation, (x, y): (f64, f64)) -> Option<Spot> {
    let side = 0.0..=f64::from(CELL);
    if !side.contains(&x) || !side.contains(&y) {
        return None;
    }
    let (layout, at) = (Layout::of(tile), point(x, y).turned(rotation.inverse().index()));
    let gaps = tile.segments(rotation).iter().filter_map(|segment| {
        let rings = &layout.outlines[Layout::segment(tile, rotation, segment.spot())?];
        Some((segment.spot(), trace::gap(rings, at)))
    });
    least(gaps, |&(_, gap)| gap).filter(|&(_, gap)| gap <= CRACK).map(|(spot, _)| spot)
}

/// The segment under a point of a position's picture, in which cell (x, y) is the square from
/// (100x, 100y) to (100x + 100, 100y + 100).
///
/// ```
/// let state = carcassonne::State::new(carcassonne::Rules::official(2)?);
/// let location = carcassonne_render::location_at(&state, (50.0, 10.0)).unwrap();
/// assert_eq!(location.to_string(), "city:N at (0, 0)");
/// assert_eq!(carcassonne_render::location_at(&state, (-1.0, 10.0)), None);
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
pub fn location_at(state: &State, (x, y): (f64, f64)) -> Option<Location> {
    let side = f64::from(CELL);
    let cell = Cell::new(x.div_euclid(side) as i32, y.div_euclid(side) as i32);
    let placed = state.tile_at(cell)?;
    let (x, y) = (x.rem_euclid(side), y.rem_euclid(side));
    let bridge = placed.bridge.filter(|&axis| trace::encloses(&bridge_ring(axis), point(x, y)));
    let on_bridge = bridge.map(|axis| Spot::Road(axis.ends()[0]));
    let spot = on_bridge.or_else(|| spot_at(placed.design, placed.rotation, (x, y)))?;
    Some(Location { cell, spot })
}
