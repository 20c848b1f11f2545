//! The courses of roads and rivers.

use super::city::City;
use super::rim::Rim;
use crate::plane::{CENTRE, Curve, Point, inside, least, point};

/// The course of a road or river between two sides. A straight one swings away from a city, and
/// toward the side `lure`.
pub fn through(rim: &Rim, from: usize, to: usize, lure: Option<usize>) -> Curve {
    if (to - from) % 2 == 1 {
        let first = if to - from == 1 { from } else { to };
        let bend =
            [(50., 0.), (50., 14.), (52., 27.), (63., 37.), (73., 48.), (86., 50.), (100., 50.)];
        return Curve::on(first, &bend);
    }
    let push = |side: usize| match (lure == Some(side % 4), rim.city(side)) {
        (true, _) => -13.0,
        (false, Some(_)) => 5.0,
        (false, None) => 0.0,
    };
    let bow = push(from + 3) - push(from + 1);
    let hemmed = [from + 1, from + 3].into_iter().any(|side| !rim.is_plain(side));
    let sway = if bow != 0.0 || hemmed { 1.0 } else { 4.0 };
    let (a, b) = (50.0 + bow + sway, 50.0 + bow - sway);
    let xs = [50.0, 50.0, a, a, a, b, b, b, 50.0, 50.0];
    let ys = [0.0, 13.0, 18.0, 33.0, 46.0, 54.0, 67.0, 82.0, 87.0, 100.0];
    Curve::on(from, &xs.into_iter().zip(ys).collect::<Vec<_>>())
}

/// A course from a side straight into the tile.
pub fn straight(side: usize, depth: f64) -> Curve {
    Curve::new([0.0, 0.3, 0.7, 1.0].map(|t| inside(side, t * depth)))
}

/// A gently winding course from a side to a point.
pub fn spur(side: usize, end: Point) -> Curve {
    let start = inside(side, 0.0);
    let (length, back) = (start.distance(end), end.toward(start));
    let approach = end + back * (length * 0.4) + back.left() * (length * 0.16);
    Curve::new([start, inside(side, length * 0.45), approach, end])
}

/// The course of a road that ends at a city's gate, with that city's segment.
pub fn to_gate(rim: &Rim, cities: &[City], side: usize) -> Option<(Curve, usize)> {
    let walls = cities.iter().flat_map(|city| city.walls.iter().map(|wall| (city.segment, wall)));
    let mut facing = walls.filter(|(_, wall)| wall.faces(side));
    let (city, wall) = facing.clone().find(|&(city, _)| rim.ends_at(side, city)).or_else(|| {
        // A lone road crosses the river to part the fields on the two flanks of a city.
        facing.find(|(city, wall)| {
            let flanks = rim.parted(2 * wall.sides.start, 2 * wall.sides.end - 1);
            flanks.is_some() && rim.junction_ends(*city) == 1 && rim.parts_fields(side)
        })
    })?;
    // Two roads to one wall keep their gates apart.
    let shared = wall.sides.clone().filter(|&faced| rim.has_road(faced)).count() > 1;
    let aim = inside(side, if wall.sides.len() == 1 || shared { 22.0 } else { 38.0 });
    let middle = wall.curve.headings().into_iter().filter(|(at, _)| at.margin() > 15.0);
    let (mut gate, heading) = least(middle, |(at, _)| at.distance(aim))?;
    if wall.sides.len() == 1 {
        gate = inside(side, gate.margin());
    }
    let start = inside(side, 0.0);
    let reach = start.distance(gate) * 0.45;
    Some((Curve::new([start, inside(side, reach), gate + heading.left() * reach, gate]), city))
}

/// The arms of a road or river that forks on the tile.
pub fn fork(sides: &[usize]) -> Vec<Curve> {
    sides.iter().map(|&side| spur(side, CENTRE)).collect()
}

/// The outline of the pool in which a river starts or ends.
pub fn pool(centre: Point, radius: f64) -> Curve {
    let at = |x: f64, y: f64| centre + point(x, y) * radius;
    let north = [at(-1.0, 0.1), at(-1.0, -0.5), at(-0.6, -0.8), at(-0.1, -0.95)];
    let east = [at(0.5, -1.1), at(1.05, -0.6), at(1.0, 0.0), at(0.95, 0.5), at(0.7, 1.0)];
    let south = [at(0.1, 1.0), at(-0.5, 1.0), at(-1.0, 0.7), at(-1.0, 0.1)];
    Curve::new(north.into_iter().chain(east).chain(south))
}

/// Where a road passes over another course, and its direction there.
pub fn crossing(road: &Curve, below: &Curve) -> Option<(Point, Point)> {
    let below = below.points();
    let gap = |at: Point| below.iter().map(|p| p.distance(at)).fold(f64::MAX, f64::min);
    least(road.headings(), |&(at, _)| gap(at)).filter(|&(at, _)| gap(at) < 2.0)
}
