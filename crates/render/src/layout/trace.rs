//! Outlines of areas of the grid.

use std::collections::BTreeMap;

use super::grid::SIZE;
use crate::plane::{Point, least, point};

/// How far an outline may stray from the squares' edges.
const TOLERANCE: f64 = 0.95;

/// The rings round the marked squares, clockwise, and anticlockwise those round holes. Each ends
/// where it starts. Specks are left out.
pub fn rings(mask: &[bool]) -> Vec<Vec<Point>> {
    let size = SIZE as i32;
    let marked = |x: i32, y: i32| {
        (0..size).contains(&x) && (0..size).contains(&y) && mask[(y * size + x) as usize]
    };
    let mut edges: BTreeMap<(i32, i32), Vec<(i32, i32)>> = BTreeMap::new();
    for square in (0..size * size).filter(|&square| mask[square as usize]) {
        let (x, y) = (square % size, square / size);
        let corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)];
        for (side, (dx, dy)) in [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().enumerate() {
            if !marked(x + dx, y + dy) {
                edges.entry(corners[side]).or_default().push(corners[side + 1]);
            }
        }
    }
    let mut rings = Vec::new();
    for start in edges.keys().copied().collect::<Vec<_>>() {
        let walk = std::iter::successors(Some(start), |at| edges.get_mut(at)?.pop());
        let ring: Vec<_> = walk.map(|(x, y)| point(x.into(), y.into())).collect();
        if ring.len() > 20 {
            let mut kept = vec![ring[0]];
            simplify(&ring, &mut kept);
            rings.extend((kept.len() > 3).then_some(kept));
        }
    }
    rings
}

/// Adds the points after the first that a line cannot do without (Ramer, Douglas and Peucker).
fn simplify(line: &[Point], kept: &mut Vec<Point>) {
    let (first, last) = (line[0], line[line.len() - 1]);
    let across = first.toward(last).left();
    let stray = |&index: &usize| match line[index] - first {
        _ if first == last => first.distance(line[index]),
        off => (off.x * across.x + off.y * across.y).abs(),
    };
    match least(1..line.len() - 1, |index| -stray(index)).filter(|index| stray(index) > TOLERANCE) {
        Some(index) => {
            simplify(&line[..=index], kept);
            simplify(&line[index..], kept);
        }
        None => kept.push(last),
    }
}

/// Path data for rings, each of which ends where it starts.
pub fn path(rings: &[Vec<Point>], place: impl Fn(Point) -> Point) -> String {
    let ring = |ring: &Vec<Point>| {
        let points: Vec<_> = ring[1..].iter().map(|&at| place(at).to_string()).collect();
        format!("M{}z", points.join(" "))
    };
    rings.iter().map(ring).collect()
}

/// The area within a ring, which is negative for a ring round a hole.
pub fn area(ring: &[Point]) -> f64 {
    ring.windows(2).map(|pair| pair[0].x * pair[1].y - pair[1].x * pair[0].y).sum::<f64>() / 2.0
}

/// Whether a point lies within a ring: a ray from it then crosses an odd number of sides.
pub fn encloses(ring: &[Point], at: Point) -> bool {
    let crosses = |pair: &&[Point]| {
        let (a, b) = (pair[0], pair[1]);
        (a.y > at.y) != (b.y > at.y) && at.x < a.x + (b.x - a.x) * (at.y - a.y) / (b.y - a.y)
    };
    ring.windows(2).filter(crosses).count() % 2 == 1
}

/// How far a point is from the area that some rings bound. It is negative inside.
pub fn gap(rings: &[Vec<Point>], at: Point) -> f64 {
    let to_side = |pair: &[Point]| {
        let (along, off) = (pair[0].toward(pair[1]), at - pair[0]);
        let reach = (off.x * along.x + off.y * along.y).clamp(0.0, pair[0].distance(pair[1]));
        at.distance(pair[0] + along * reach)
    };
    let gap = rings.iter().flat_map(|ring| ring.windows(2)).map(to_side).fold(f64::MAX, f64::min);
    if rings.iter().filter(|ring| encloses(ring, at)).count() % 2 == 1 { -gap } else { gap }
}
