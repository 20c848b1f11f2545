//! The shapes of cities. A city covers its sides, and a wall runs from corner to corner across
//! each run of sides that it does not cover.

use std::ops::Range;

use carcassonne::{FeatureKind, Spot};

use super::rim::Rim;
use crate::plane::{Curve, Point, point};

pub struct City {
    pub segment: usize,
    /// In clockwise order, each running clockwise, so that the outside is on its left.
    pub walls: Vec<Wall>,
}

pub struct Wall {
    /// The sides that it shuts out.
    pub sides: Range<usize>,
    pub curve: Curve,
}

impl Wall {
    pub fn faces(&self, side: usize) -> bool {
        self.sides.clone().any(|faced| faced % 4 == side)
    }
}

impl City {
    /// The way round the city: each wall with the corners that lead on to the next.
    fn circuit(&self) -> impl Iterator<Item = (&Curve, impl Iterator<Item = Point>)> {
        let next = self.walls.iter().cycle().skip(1);
        self.walls.iter().zip(next).map(|(wall, next)| {
            let covered = (next.sides.start + 8 - wall.sides.end) % 4;
            (&wall.curve, (1..=covered).map(|step| corner(wall.sides.end + step)))
        })
    }

    pub fn polygon(&self) -> Vec<Point> {
        if self.walls.is_empty() {
            return (0..4).map(corner).collect();
        }
        self.circuit()
            .flat_map(|(wall, corners)| wall.points().into_iter().chain(corners))
            .collect()
    }

    pub fn path(&self) -> String {
        let Some(first) = self.walls.first() else { return "M0 0H100V100H0z".to_owned() };
        let mut path = format!("M{}", first.curve.start());
        for (wall, corners) in self.circuit() {
            path += &wall.links();
            path.extend(corners.map(|corner| format!("L{corner}")));
        }
        path + "z"
    }
}

fn corner(index: usize) -> Point {
    point(0.0, 0.0).turned(index)
}

/// The cities of a tile. At most one reaches out to corners, for two might cross.
pub fn cities(rim: &Rim, mut may_reach_out: bool) -> Vec<City> {
    let cities = rim.all(FeatureKind::City).map(|segment| {
        let whole = gaps(rim, segment);
        let mut runs = whole.clone();
        if may_reach_out {
            runs = whole.iter().flat_map(|gap| split(rim, segment, gap.clone())).collect();
        }
        let spurred = runs.len() > whole.len();
        may_reach_out &= !spurred;
        let plan = Plan { rim, segment, runs: &runs, spurred };
        let walls = runs.iter().map(|run| Wall { sides: run.clone(), curve: plan.wall(run) });
        City { segment, walls: walls.collect() }
    });
    cities.collect()
}

/// The runs of sides that a city does not cover.
fn gaps(rim: &Rim, city: usize) -> Vec<Range<usize>> {
    let sides = rim.sides(city);
    let next = sides.iter().copied().skip(1).chain([sides[0] + 4]);
    sides
        .iter()
        .zip(next)
        .map(|(side, next)| side + 1..next)
        .filter(|gap| !gap.is_empty())
        .collect()
}

/// A city reaches out to a corner to part two fields that meet there and both border it, or to
/// keep a field of its own from another city.
fn split(rim: &Rim, city: usize, gap: Range<usize>) -> Vec<Range<usize>> {
    let reached = (gap.start + 1..gap.end).filter(|&corner| {
        let fields = rim.parted(2 * corner - 1, 2 * corner);
        let shields = |half: usize, side: usize| {
            let both = rim.field(half).zip(rim.city(side));
            both.is_some_and(|(field, other)| {
                rim.borders(field, city) && !rim.borders(field, other)
            })
        };
        (fields.is_some_and(|fields| rim.both_border(fields, city))
            || shields(2 * corner, corner - 1)
            || shields(2 * corner - 1, corner))
            && !rim.links(gap.start..corner, corner..gap.end)
    });
    let corners: Vec<_> = [gap.start].into_iter().chain(reached).chain([gap.end]).collect();
    corners.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

struct Plan<'a> {
    rim: &'a Rim<'a>,
    segment: usize,
    runs: &'a [Range<usize>],
    spurred: bool,
}

impl Plan<'_> {
    fn holds_city(&self, run: &Range<usize>) -> bool {
        run.clone().any(|side| self.rim.city(side).is_some())
    }

    fn wall(&self, run: &Range<usize>) -> Curve {
        match run.len() {
            1 => arch(run.start, self.bay_depth(run), self.spurred),
            2 => diagonal(run.start, self.sag(run)),
            _ => {
                let (depth, slim) = self.cap(run.end);
                arch(run.end, depth, slim).reversed()
            }
        }
    }

    /// How far the land on one side reaches into the city.
    fn bay_depth(&self, run: &Range<usize>) -> f64 {
        let nested = self.runs.iter().filter(|run| self.holds_city(run)).count();
        let alone = self.runs.len() == 1;
        match (self.holds_city(run), nested) {
            (false, 1..) if self.spurred => 22.0,
            _ if self.spurred => 31.0,
            (true, 1) => 46.0,
            (true, _) => 37.0,
            (false, 1..) => 22.0,
            _ if alone && self.rim.has_grounds() => 50.0,
            _ if alone => 36.0,
            _ if self.rim.has_tunnel(run.start) => 34.0,
            _ if self.rim.has_road(run.start) => 31.0,
            _ => 28.0,
        }
    }

    /// How far a diagonal wall gives way to the land outside.
    fn sag(&self, run: &Range<usize>) -> f64 {
        let bare = !self.holds_city(run);
        let quiet = run.clone().all(|side| self.rim.is_plain(side));
        let inner_field = self.rim.named(Spot::InnerField).is_some();
        match (self.spurred, bare) {
            (true, false) if inner_field => 6.0,
            (true, true) if quiet => -9.0,
            (true, _) => 0.0,
            (false, true) if quiet && !self.rim.has_grounds() => -7.0,
            (false, true) => 5.0,
            (false, false) => 10.0,
        }
    }

    /// The depth of a city on one side, and whether it must keep clear of the diagonals.
    fn cap(&self, side: usize) -> (f64, bool) {
        let rim = self.rim;
        let (before, after) = (rim.city(side + 3), rim.city(side + 1));
        if before.is_some() && before == after {
            return (19.0, true);
        }
        // Two fields that meet nowhere else are parted by the city and the junction at its gate.
        let beside = rim.parted(2 * side + 7, 2 * side + 2).is_some();
        let ends = rim.junction_ends(self.segment);
        if beside && ends > 1 && !rim.has_grounds() {
            return (41.0, true);
        }
        let squeezed = rim.river.len() == 2 && rim.city(side + 2).is_some();
        (if squeezed { 24.0 } else { 29.0 }, before.or(after).is_some())
    }
}

/// A curve from corner to corner of one side.
fn arch(side: usize, depth: f64, slim: bool) -> Curve {
    let (x, y, shoulder) = if slim { (21.0, 8.0, 28.0) } else { (12.0, 11.0, 23.0) };
    let half = [(0.0, 0.0), (x, y), (shoulder, depth)];
    let mirror = half.iter().rev().map(|&(x, y)| (100.0 - x, y));
    let points: Vec<_> = half.into_iter().chain([(50.0, depth)]).chain(mirror).collect();
    Curve::on(side, &points)
}

/// A curve from the start of a side to the opposite corner.
fn diagonal(side: usize, sag: f64) -> Curve {
    let at = |along: f64, off: f64| (along - off, along + off);
    let (near, far) = (at(30.0, sag), at(70.0, sag));
    let start = [at(0.0, 0.0), at(14.0, sag / 3.0), near, at(50.0, sag)];
    Curve::on(side, &[&start[..], &[far, at(86.0, sag / 3.0), at(100.0, 0.0)]].concat())
}
