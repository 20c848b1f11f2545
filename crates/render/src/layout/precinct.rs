//! The part of a tile that lies within the walls of Carcassonne.

use super::rim::Rim;
use crate::plane::{CENTRE, Curve, Point, point};

/// The land behind one run of half sides that belong to no segment.
pub struct Precinct {
    /// There is none if the whole tile is inside.
    pub wall: Option<Curve>,
    /// The way along the tile's sides from where the wall ends to where it starts.
    rim: Vec<Point>,
}

impl Precinct {
    pub fn polygon(&self) -> Vec<Point> {
        self.rim.iter().copied().chain(self.wall.iter().flat_map(Curve::points)).collect()
    }

    pub fn path(&self) -> String {
        let rim: Vec<_> = self.rim.iter().map(Point::to_string).collect();
        format!("M{}{}z", rim.join(" "), self.wall.as_ref().map(Curve::links).unwrap_or_default())
    }
}

/// Where a half side starts.
fn start(half: usize) -> Point {
    point((half % 2 * 50) as f64, 0.0).turned(half / 2)
}

pub fn precincts(rim: &Rim) -> Vec<Precinct> {
    if (0..8).all(|half| rim.is_walled_in(half)) {
        return vec![Precinct { wall: None, rim: (0..8).map(start).collect() }];
    }
    let firsts = (0..8).filter(|&half| rim.is_walled_in(half) && !rim.is_walled_in(half + 7));
    let precinct = |first: usize| {
        let end = (first..).find(|&half| !rim.is_walled_in(half)).unwrap_or(first);
        let [from, to] = [end, first].map(start);
        let inward = |at: Point| at + (CENTRE - at) * 0.8;
        let wall = Curve::new([from, inward(from), inward(to), to]);
        Precinct { wall: Some(wall), rim: (first..=end).map(start).collect() }
    };
    firsts.map(precinct).collect()
}
