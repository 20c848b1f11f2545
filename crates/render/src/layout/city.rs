//! The shapes of cities. A city covers its sides, and a wall runs from corner to corner across
//! each run of sides that it does not cover.

use std::ops::Range;

use carcassonne::{FeatureKind, Side};

use super::rim::Rim;
use crate::plane::{CENTRE, Curve, Point, inside, point};

pub struct City {
    pub segment: usize,
    /// In clockwise order, each running clockwise, so that the outside is on its left.
    pub walls: Vec<Wall>,
    /// Whether it is a bridge over the river or another city.
    pub raised: bool,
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
            // A wall that starts or ends in the middle of a shared side has a corner to go round.
            let first = usize::from(wall.curve.end() == corner(wall.sides.end));
            let corners = (first..=covered).map(|step| corner(wall.sides.end + step));
            let start = Some(next.curve.start()).filter(|&at| at != corner(next.sides.start));
            (&wall.curve, corners.chain(start))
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

/// The cities of a tile. At most one reaches out to corners, for two might cross. A raised one
/// comes last.
pub fn cities(rim: &Rim, roomy: bool) -> Vec<City> {
    let mut may_reach_out = roomy;
    let cities = rim.all(FeatureKind::City).map(|segment| {
        let whole = gaps(rim, segment);
        let mut runs = whole.clone();
        if may_reach_out {
            runs = whole.iter().flat_map(|gap| split(rim, segment, gap.clone())).collect();
        }
        let spurred = runs.len() > whole.len();
        may_reach_out &= !spurred;
        let plan = Plan { rim, segment, runs: &runs, spurred, roomy };
        let walls = runs.iter().map(|run| Wall { sides: run.clone(), curve: plan.wall(run) });
        City { segment, walls: walls.collect(), raised: rim.is_raised(segment) }
    });
    let mut cities: Vec<_> = cities.collect();
    for segment in rim.all(FeatureKind::City).filter(|_| roomy) {
        for side in rim.segments[segment].shared_sides().map(Side::index) {
            share_side(rim, &mut cities, segment, side);
        }
    }
    cities.sort_by_key(|city| city.raised);
    cities
}

/// Gives a city half of a side next to its own: the two walls that met at the corner between them
/// meet in the middle of that side instead.
fn share_side(rim: &Rim, cities: &mut [City], sharer: usize, side: usize) {
    let beside = [(side + 1, side + 1), (side + 3, side)];
    let Some(&(_, at)) = beside.iter().find(|&&(next, _)| rim.city(next) == Some(sharer)) else {
        return;
    };
    let (old, new) = (corner(at), inside(side, 0.0));
    for city in cities {
        let toward = new.toward(old) * if city.segment == sharer { 9.0 } else { -9.0 };
        for Wall { curve, .. } in &mut city.walls {
            let to = |far: Point| {
                Curve::new([new, inside(side, 30.0) + toward, far + (CENTRE - far) * 0.45, far])
            };
            if curve.start() == old {
                *curve = to(curve.end());
            } else if curve.end() == old {
                *curve = to(curve.start()).reversed();
            }
        }
    }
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
    roomy: bool,
}

impl Plan<'_> {
    fn holds_city(&self, run: &Range<usize>) -> bool {
        run.clone().any(|side| self.rim.city(side).is_some())
    }

    fn wall(&self, run: &Range<usize>) -> Curve {
        match run.len() {
            1 if self.is_crossed() => mirrored(run.start, &NECK),
            1 => arch(run.start, self.bay_depth(run), self.spurred),
            2 => diagonal(run.start, self.sag(run)),
            _ => {
                let (depth, slim) = self.cap(run.end);
                let plain = || arch(run.end, depth, slim);
                self.reach(run.end).map_or_else(plain, |tip| tongue(run.end, tip)).reversed()
            }
        }
    }

    /// Whether the city passes over or under something in the middle of the tile.
    fn is_crossed(&self) -> bool {
        let (rim, first) = (self.rim, self.rim.sides(self.segment)[0]);
        rim.is_raised(self.segment) || rim.passes_under(first)
    }

    /// How far a city on one side runs into the tile, if it is no plain cap.
    fn reach(&self, side: usize) -> Option<f64> {
        let (rim, city) = (self.rim, self.rim.segments[self.segment]);
        if rim.passes_under(side) {
            return Some(86.0);
        }
        let alone = rim.city(side + 1).or(rim.city(side + 3)).is_none();
        let pointed = !city.can_be_castle() && alone && self.roomy && rim.is_bare();
        pointed.then_some(if rim.parts_fields(side + 2) { 98.0 } else { 49.0 })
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
            _ if self.rim.city_round_monastery() == Some(self.segment) => 19.0,
            _ if self.rim.has_tunnel(run.start) => 34.0,
            _ if self.rim.has_road(run.start) => 31.0,
            _ => 28.0,
        }
    }

    /// How far a diagonal wall gives way to the land outside.
    fn sag(&self, run: &Range<usize>) -> f64 {
        let bare = !self.holds_city(run);
        let quiet = run.clone().all(|side| self.rim.is_plain(side));
        let inner_field = self.rim.inner_fields().next().is_some();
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
    mirrored(side, &[(0.0, 0.0), (x, y), (shoulder, depth), (50.0, depth)])
}

/// Half of the wall of a city that is narrow where it crosses something.
const NECK: [(f64, f64); 7] =
    [(0.0, 0.0), (5.0, 13.0), (10.0, 20.0), (13.0, 28.0), (16.0, 37.0), (25.0, 38.0), (50.0, 38.0)];

/// A curve from corner to corner of one side that comes to a point at some depth.
fn tongue(side: usize, tip: f64) -> Curve {
    let root = [(0.0, 0.0), (14.0, 7.0), (28.0, 12.0), (33.0, 25.0)];
    mirrored(side, &[&root[..], &[(36.0, 34.0), (37.0, tip * 0.85), (50.0, tip)]].concat())
}

/// A curve along one side, from its first half up to the middle.
fn mirrored(side: usize, half: &[(f64, f64)]) -> Curve {
    let mirror = half.iter().rev().skip(1).map(|&(x, y)| (100.0 - x, y));
    Curve::on(side, &half.iter().copied().chain(mirror).collect::<Vec<_>>())
}

/// A curve from the start of a side to the opposite corner.
fn diagonal(side: usize, sag: f64) -> Curve {
    let at = |along: f64, off: f64| (along - off, along + off);
    let (near, far) = (at(30.0, sag), at(70.0, sag));
    let start = [at(0.0, 0.0), at(14.0, sag / 3.0), near, at(50.0, sag)];
    Curve::on(side, &[&start[..], &[far, at(86.0, sag / 3.0), at(100.0, 0.0)]].concat())
}
