//! A tile as 100 by 100 squares, each with what lies on it. Fields, which are whatever the
//! cities, roads and river leave, get their shapes here.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::plane::{Point, least, point};

pub const SIZE: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Land {
    /// Not given to anything.
    Open,
    /// A wall, a hedge, water or a village.
    Barrier,
    Segment(u8),
}

impl Land {
    pub fn of(segment: usize) -> Self {
        Self::Segment(segment as u8)
    }
}

#[derive(Clone)]
pub struct Grid(Vec<Land>);

fn middle(index: usize) -> Point {
    point((index % SIZE) as f64 + 0.5, (index / SIZE) as f64 + 0.5)
}

fn index(at: Point) -> usize {
    (at.y as usize).min(SIZE - 1) * SIZE + (at.x as usize).min(SIZE - 1)
}

fn neighbours(index: usize) -> [usize; 4] {
    let (x, y) = (index % SIZE, index / SIZE);
    let step = |allowed: bool, to: usize| if allowed { to } else { index };
    [
        step(y > 0, index.wrapping_sub(SIZE)),
        step(x > 0, index.wrapping_sub(1)),
        step(x < SIZE - 1, index + 1),
        step(y < SIZE - 1, index + SIZE),
    ]
}

impl Grid {
    pub fn new() -> Self {
        Self(vec![Land::Open; SIZE * SIZE])
    }

    pub fn at(&self, at: Point) -> Land {
        self.0[index(at)]
    }

    pub fn mask(&self, land: Land) -> Vec<bool> {
        self.0.iter().map(|&here| here == land).collect()
    }

    /// Takes over one land from another grid.
    pub fn copy(&mut self, other: &Self, land: Land) {
        let squares = self.0.iter_mut().zip(&other.0);
        squares.filter(|(_, theirs)| **theirs == land).for_each(|(ours, _)| *ours = land);
    }

    pub fn disc(&mut self, centre: Point, radius: f64, land: Land) {
        let span = |low: f64, high: f64| (low + 0.5) as usize..((high + 0.5) as usize).min(SIZE);
        for y in span(centre.y - radius, centre.y + radius) {
            let rise = y as f64 + 0.5 - centre.y;
            let half = (radius * radius - rise * rise).max(0.0).sqrt();
            span(centre.x - half, centre.x + half).for_each(|x| self.0[y * SIZE + x] = land);
        }
    }

    pub fn line(&mut self, points: &[Point], width: f64, land: Land) {
        points.iter().for_each(|&at| self.disc(at, width / 2.0, land));
    }

    pub fn polygon(&mut self, corners: &[Point], land: Land) {
        for (row, squares) in self.0.chunks_mut(SIZE).enumerate() {
            let y = row as f64 + 0.5;
            let edges = corners.iter().zip(corners.iter().cycle().skip(1));
            let mut cuts: Vec<usize> = edges
                .filter(|(a, b)| (a.y < y) != (b.y < y))
                .map(|(a, b)| (a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y)).round() as usize)
                .collect();
            cuts.sort_unstable();
            for pair in cuts.chunks_exact(2) {
                squares[pair[0].min(SIZE)..pair[1].min(SIZE)].fill(land);
            }
        }
    }

    /// Spreads each seed's land over the open squares that it reaches first, and returns the
    /// points at which two of them meet.
    pub fn flood(&mut self, seeds: impl IntoIterator<Item = (Point, Land)>) -> Vec<Point> {
        let mut queue: VecDeque<_> = seeds.into_iter().map(|(at, l)| (index(at), l)).collect();
        let (mut flooded, mut meetings) = (vec![false; self.0.len()], Vec::new());
        while let Some((square, land)) = queue.pop_front() {
            if self.0[square] == Land::Open {
                (self.0[square], flooded[square]) = (land, true);
                queue.extend(neighbours(square).map(|next| (next, land)));
            } else if flooded[square] && self.0[square] != land {
                meetings.push(middle(square));
            }
        }
        meetings
    }

    /// A way between two points that keeps to the middle of the open land, if there is one.
    pub fn lane(&self, from: Point, to: Point) -> Vec<Point> {
        let room = self.clearances().room;
        let mut before = vec![None; self.0.len()];
        let mut queue = BinaryHeap::from([Reverse((0_u32, index(from), index(from)))]);
        while let Some(Reverse((cost, square, last))) = queue.pop() {
            if self.0[square] == Land::Open && before[square].is_none() {
                before[square] = Some(last);
                let cost = cost + 1 + 2000 / u32::from(room[square]).pow(2);
                queue.extend(neighbours(square).map(|next| Reverse((cost, next, square))));
            }
        }
        let back = |&square: &usize| before[square].filter(|&last| last != square);
        let end = Some(index(to)).filter(|&end| before[end].is_some());
        std::iter::successors(end, back).map(middle).collect()
    }

    /// Measures how much room there is round each square.
    pub fn clearances(&self) -> Clearances {
        // Distances in thirds of a unit, 3 to a straight step and 4 to a diagonal one.
        let mut room = vec![1_u16; self.0.len()];
        let inner = |&i: &usize| (1..SIZE - 1).contains(&(i % SIZE));
        let squares = (SIZE..SIZE * (SIZE - 1)).filter(inner);
        let steps = [(1, 3), (SIZE - 1, 4), (SIZE, 3), (SIZE + 1, 4)];
        let via = |room: &[u16], square: usize, other: usize, cost: u16| {
            if self.0[other] == self.0[square] { room[other] + cost } else { 1 }
        };
        for i in squares.clone() {
            room[i] =
                steps.iter().fold(u16::MAX, |r, &(by, cost)| r.min(via(&room, i, i - by, cost)));
        }
        for i in squares.rev() {
            room[i] =
                steps.iter().fold(room[i], |r, &(by, cost)| r.min(via(&room, i, i + by, cost)));
        }
        Clearances { land: self.0.clone(), room }
    }
}

/// A round place for something.
#[derive(Clone, Copy, Debug)]
pub struct Site {
    pub at: Point,
    pub radius: f64,
}

/// How far each square is from any other land than its own.
pub struct Clearances {
    land: Vec<Land>,
    room: Vec<u16>,
}

impl Clearances {
    /// A grid that is open only where some land is more than a sliver.
    pub fn broad(&self, land: Land) -> Grid {
        let square =
            |(&here, &room)| if here == land && room > 3_u16 { Land::Open } else { Land::Barrier };
        Grid(self.land.iter().zip(&self.room).map(square).collect())
    }

    /// The radius of the largest disc round a point that keeps to one land and off what is taken.
    pub fn room(&self, at: Point, taken: &[Site]) -> f64 {
        let free = f64::from(self.room[index(at)]) / 3.0;
        taken.iter().fold(free, |room, site| room.min(site.at.distance(at) - site.radius))
    }

    /// The place on some land that comes nearest to the wanted radius, and then to the wanted
    /// point. It has the radius that there is room for.
    pub fn find(&self, land: Land, wanted: Site, taken: &[Site]) -> Option<Site> {
        let even = (2..SIZE).step_by(2);
        let points =
            even.clone().flat_map(|y| even.clone().map(move |x| point(x as f64, y as f64)));
        let sites = points
            .filter(|&at| self.land[index(at)] == land && self.room[index(at)] > 3)
            .map(|at| Site { at, radius: self.room(at, taken).min(wanted.radius) });
        least(sites, |site| site.at.distance(wanted.at) * 0.04 - site.radius)
    }
}
