//! Points and curves on a tile, which is 100 units square.
//!
//! Only the four operations and square roots are used. They round alike on every platform, so a
//! picture's text is the same everywhere.

use std::fmt;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub const CENTRE: Point = point(50.0, 50.0);

pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

/// The point that lies `depth` in from the middle of a side.
pub fn inside(side: usize, depth: f64) -> Point {
    point(50.0, depth).turned(side)
}

impl Point {
    /// Where the point lies after the tile has made some quarter turns clockwise.
    pub fn turned(self, quarters: usize) -> Self {
        (0..quarters % 4).fold(self, |p, _| point(100.0 - p.y, p.x))
    }

    pub fn distance(self, other: Self) -> f64 {
        let (x, y) = (self.x - other.x, self.y - other.y);
        (x * x + y * y).sqrt()
    }

    /// The step of length 1 toward another point.
    pub fn toward(self, other: Self) -> Self {
        (other - self) * (1.0 / self.distance(other).max(1e-9))
    }

    /// This step, turned to the left as the picture is seen.
    pub fn left(self) -> Self {
        point(self.y, -self.x)
    }

    /// How far the nearest side of the tile is.
    pub fn margin(self) -> f64 {
        self.x.min(self.y).min(100.0 - self.x).min(100.0 - self.y)
    }

    pub fn rounded(self) -> (i32, i32) {
        (self.x.round() as i32, self.y.round() as i32)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (x, y) = self.rounded();
        write!(f, "{x} {y}")
    }
}

/// A chain of cubic Bézier curves: a start, then three points for each link.
#[derive(Clone, Debug)]
pub struct Curve(Vec<Point>);

/// Points to a link in [`Curve::points`], which puts them less than two units apart.
const STEPS: usize = 64;

impl Curve {
    pub fn new(points: impl IntoIterator<Item = Point>) -> Self {
        Self(points.into_iter().map(|p| point(p.x.round(), p.y.round())).collect())
    }

    /// A curve that is given for the north side, turned to another.
    pub fn on(side: usize, points: &[(f64, f64)]) -> Self {
        Self::new(points.iter().map(|&(x, y)| point(x, y).turned(side)))
    }

    pub fn reversed(mut self) -> Self {
        self.0.reverse();
        self
    }

    pub fn start(&self) -> Point {
        self.0[0]
    }

    pub fn end(&self) -> Point {
        self.0[self.0.len() - 1]
    }

    pub fn points(&self) -> Vec<Point> {
        let links = self.0.windows(4).step_by(3).flat_map(|link| {
            (0..STEPS).map(|step| {
                let t = step as f64 / STEPS as f64;
                let s = 1.0 - t;
                link[0] * (s * s * s)
                    + link[1] * (3.0 * s * s * t)
                    + link[2] * (3.0 * s * t * t)
                    + link[3] * (t * t * t)
            })
        });
        links.chain([self.end()]).collect()
    }

    /// Points along the curve, each with the direction in which it runs there.
    pub fn headings(&self) -> Vec<(Point, Point)> {
        self.points().windows(2).map(|pair| (pair[0], pair[0].toward(pair[1]))).collect()
    }

    /// Path data that goes on from the curve's start.
    pub fn links(&self) -> String {
        let points: Vec<_> = self.0[1..].iter().map(Point::to_string).collect();
        format!("C{}", points.join(" "))
    }
}

impl fmt::Display for Curve {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "M{}{}", self.start(), self.links())
    }
}

/// The item with the least cost, and the first of them if several tie.
pub fn least<T>(items: impl IntoIterator<Item = T>, cost: impl Fn(&T) -> f64) -> Option<T> {
    let priced = items.into_iter().map(|item| (cost(&item), item));
    priced.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}
