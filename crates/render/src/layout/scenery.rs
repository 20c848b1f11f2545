//! The places of figures and of everything that stands upright on a tile.

use carcassonne::{FeatureKind, Goods, Mark, Rng, Segment, Tile};

use super::grid::{Clearances, Land, Site};
use super::{Draft, ENDS_ROADS, SQUARE_RADIUS};
use crate::plane::{CENTRE, Curve, Point, inside, least, point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    /// A house, in one of the styles of [`HOUSES`].
    House(usize),
    /// A tree or bush, in one of the styles of [`PLANTS`].
    Plant(usize),
    Tower,
    Gate,
    Well,
    Boat,
    Monastery,
    Shrine,
    Garden,
    Herd,
    Inn,
    Cathedral,
    Shield,
    Goods(Goods),
    Princess,
    Mark(Mark),
}

const HOUSES: usize = 8;
const PLANTS: usize = 6;

impl Thing {
    /// The radius that its picture fills at full size.
    fn radius(self) -> f64 {
        match self {
            Self::Cathedral => 27.0,
            Self::Mark(Mark::Abbey | Mark::Carcassonne) => 26.0,
            Self::Monastery | Self::Shrine | Self::Mark(Mark::Volcano) => 23.0,
            Self::Mark(Mark::Circus | Mark::Acrobats) => 22.0,
            Self::Mark(Mark::Hill | Mark::Vineyard | Mark::Bazaar) => 17.0,
            Self::Garden | Self::Herd | Self::Mark(Mark::Tower) => 15.0,
            Self::Inn | Self::Mark(_) => 14.0,
            Self::Princess => 11.5,
            Self::Shield | Self::Goods(_) => 10.0,
            Self::Gate | Self::Boat => 8.0,
            Self::House(_) | Self::Plant(_) => 6.0,
            Self::Tower | Self::Well => 4.0,
        }
    }

    /// Whether it is a small sign that the rules look at, which nothing may cover.
    pub fn is_sign(self) -> bool {
        matches!(self, Self::Shield | Self::Goods(_) | Self::Princess | Self::Herd | Self::Mark(_))
    }
}

/// A thing in its place.
#[derive(Clone, Copy, Debug)]
pub struct Prop {
    pub thing: Thing,
    pub at: Point,
    /// Below 1 where room is short.
    pub scale: f64,
}

impl Prop {
    pub fn new(thing: Thing, at: Point) -> Self {
        Self { thing, at, scale: 1.0 }
    }

    fn fitted(thing: Thing, site: Site) -> Self {
        Self { thing, at: site.at, scale: (site.radius / thing.radius()).clamp(0.5, 1.0) }
    }

    fn site(&self) -> Site {
        Site { at: self.at, radius: self.thing.radius() * self.scale }
    }
}

/// The room that a figure would like.
const FIGURE_RADIUS: f64 = 15.0;

impl Draft<'_> {
    pub(super) fn furnish(&mut self, tile: &Tile) {
        let (clearances, monastery, garden) = (self.grid.clearances(), self.monastery, self.garden);
        let house = match self.rim.segments.iter().any(|segment| segment.is_shrine()) {
            true => Thing::Shrine,
            false if self.layout.abbey => Thing::Mark(Mark::Abbey),
            false => Thing::Monastery,
        };
        self.layout.props.extend(monastery.map(|site| Prop::fitted(house, site)));
        self.layout
            .props
            .extend(self.ring.map(|(mark, site)| Prop::fitted(Thing::Mark(mark), site)));
        self.layout.props.extend(garden.map(|site| Prop::fitted(Thing::Garden, site)));
        for (index, &segment) in self.rim.segments.iter().enumerate() {
            self.mark(&clearances, index, segment);
        }
        for mark in tile.marks() {
            let is_walled = mark == Mark::Carcassonne && !self.layout.precincts.is_empty();
            if !is_walled && self.layout.mark(mark).is_none() {
                self.mark_tile(&clearances, mark);
            }
        }
        // A figure stands to one side of a monastery or garden, so as not to hide it.
        let aside = |site: Site| site.at + point(0.5, 0.45) * site.radius;
        for (index, segment) in self.rim.segments.iter().enumerate() {
            let anchor = match segment.kind() {
                FeatureKind::Monastery => monastery.map(aside),
                FeatureKind::Garden => garden.map(aside),
                FeatureKind::Road => self.roadside(index),
                FeatureKind::City | FeatureKind::Field => {
                    let wanted = Site { at: self.heart(index), radius: FIGURE_RADIUS + 4.0 };
                    clearances.find(Land::of(index), wanted, &self.taken()).map(|site| site.at)
                }
                other => unreachable!("{other:?} has no place for a figure"),
            };
            self.layout.anchors.push(anchor.unwrap_or(CENTRE));
        }
        let seed = tile
            .kind()
            .as_str()
            .bytes()
            .fold(0_u64, |seed, byte| seed.rotate_left(7) ^ u64::from(byte));
        let mut rng = Rng::new(seed);
        self.raise_towers();
        self.build_village(&clearances, &mut rng);
        self.build_houses(&clearances, &mut rng);
        self.plant(&clearances, &mut rng);
    }

    fn taken(&self) -> Vec<Site> {
        // The dotted line of a tunnel stays in view.
        let course = self.layout.mouths.iter().flat_map(|&(side, _)| {
            [30.0, 40.0, 50.0].map(|depth| Site { at: inside(side, depth), radius: 1.0 })
        });
        let fords = self.layout.fords.iter().map(|&(at, _)| Site { at, radius: 10.0 });
        self.layout.props.iter().map(Prop::site).chain(course).chain(fords).collect()
    }

    /// A point between the middle of the tile and the sides that a segment reaches.
    fn heart(&self, index: usize) -> Point {
        let segment = self.rim.segments[index];
        let halves = segment.half_sides().chain(segment.sides().flat_map(|side| side.halves()));
        let ends = halves.map(|half| half.index());
        let points = ends.map(|half| point(25.0 + 50.0 * (half % 2) as f64, 0.0).turned(half / 2));
        let (sum, count) = points.fold((CENTRE, 1.0), |(sum, count), at| (sum + at, count + 1.0));
        sum * (1.0 / count)
    }

    /// A point on a road, clear of the tile's sides, of bridges and of whatever it ends at.
    fn roadside(&self, road: usize) -> Option<Point> {
        let mut shunned: Vec<_> = self.layout.bridges.iter().map(|&(at, _)| at).collect();
        let courses = self.layout.roads.iter().filter(|(segment, _)| *segment == road);
        shunned.extend(courses.clone().map(|(_, course)| course.end()));
        let points = courses.flat_map(|(_, course)| course.points());
        let clear = |at| self.is_clear_of_grounds(at);
        least(points.filter(|&at| self.grid.at(at) == Land::of(road) && clear(at)), |at| {
            -shunned.iter().fold(at.margin() * 1.2, |room, other| room.min(other.distance(*at)))
        })
    }

    /// Places a segment's shields, goods, princess, cathedral, herd or inn.
    fn mark(&mut self, clearances: &Clearances, index: usize, segment: Segment) {
        let marks = [
            segment.has_cathedral().then_some(Thing::Cathedral),
            segment.has_shield().then_some(Thing::Shield),
            (segment.shields() > 1).then_some(Thing::Shield),
            segment.goods().map(Thing::Goods),
            segment.has_princess().then_some(Thing::Princess),
        ];
        for thing in marks.into_iter().flatten() {
            // A small mark keeps to a corner and leaves the middle to a figure.
            let side = self.rim.sides(index)[0];
            let aside = point(if self.rim.city(side + 3) == Some(index) { 0.0 } else { 35.0 }, 0.0);
            let at = if thing == Thing::Cathedral { CENTRE } else { aside.turned(side) };
            let wanted = Site { at, radius: thing.radius() + 3.0 };
            let site = clearances.find(Land::of(index), wanted, &self.taken()).unwrap_or(wanted);
            self.layout.props.push(Prop::fitted(thing, site));
        }
        if segment.has_herd() {
            let wanted = Site { at: CENTRE, radius: Thing::Herd.radius() + 2.0 };
            let site = clearances.find(Land::of(index), wanted, &self.taken()).unwrap_or(wanted);
            self.layout.props.push(Prop::fitted(Thing::Herd, site));
        }
        if segment.has_inn() {
            let at = self.roadside(index).unwrap_or(CENTRE);
            let wanted = Site { at, radius: Thing::Inn.radius() };
            let fields = self.rim.all(FeatureKind::Field);
            let sites = fields.filter_map(|field| {
                let roomy =
                    clearances.find(Land::of(field), Site { at, radius: 50.0 }, &[])?.radius;
                Some((clearances.find(Land::of(field), wanted, &self.taken())?, roomy))
            });
            let best =
                least(sites, |(site, roomy)| site.at.distance(at) - 2.0 * site.radius - roomy);
            self.layout.props.push(Prop::fitted(Thing::Inn, best.map_or(wanted, |(site, _)| site)));
        }
    }

    /// Places a mark of the whole tile where it has most room: in a field if it can, else in a city.
    fn mark_tile(&mut self, clearances: &Clearances, mark: Mark) {
        let thing = Thing::Mark(mark);
        if let Some(square) = self.vacant_square().filter(|_| ENDS_ROADS.contains(&mark)) {
            return self.layout.props.push(Prop::new(thing, square));
        }
        // A small mark keeps to a corner and leaves the middle to a figure.
        let at = if mark == Mark::Volcano { CENTRE } else { point(100.0, 0.0) };
        let wanted = Site { at, radius: thing.radius() + 2.0 };
        let lands = [(FeatureKind::Field, 0.0), (FeatureKind::City, 4.0)];
        let lands = lands
            .into_iter()
            .flat_map(|(kind, cost)| self.rim.all(kind).map(move |one| (one, cost)));
        let sites = lands.filter_map(|(segment, cost)| {
            let site = clearances.find(Land::of(segment), wanted, &self.taken())?;
            // What it would leave there for a figure.
            let taken = [self.taken(), vec![site]].concat();
            let figure = Site { at: CENTRE, radius: FIGURE_RADIUS };
            let left = clearances.find(Land::of(segment), figure, &taken).map_or(0.0, |s| s.radius);
            Some((site, cost - site.radius - 0.5 * left))
        });
        let site = least(sites, |&(_, cost)| cost).map(|(site, _)| site);
        let prop = Prop::fitted(thing, site.unwrap_or(Site { at: CENTRE, ..wanted }));
        // However little room there is, it stays large enough to be seen, and on the tile.
        let scale = prop.scale.max(0.75);
        let reach = thing.radius() * scale * 1.1;
        let [x, y] = [prop.at.x, prop.at.y].map(|along| along.clamp(reach, 100.0 - reach));
        self.layout.props.push(Prop { thing, at: point(x, y), scale });
    }

    /// The village square, unless a mark stands on it.
    fn vacant_square(&self) -> Option<Point> {
        let is_mark_at = |at| self.layout.props.iter().any(|p| p.at == at && p.thing.is_sign());
        self.layout.square.filter(|&at| !is_mark_at(at))
    }

    fn raise_towers(&mut self) {
        if self.layout.cities.iter().any(|city| city.raised) {
            return;
        }
        let walls = self.layout.cities.iter().flat_map(|city| &city.walls).map(|wall| &wall.curve);
        let ramparts = self.layout.precincts.iter().flat_map(|precinct| &precinct.wall);
        for points in walls.chain(ramparts).map(Curve::points).collect::<Vec<_>>() {
            for at in [points[points.len() * 31 / 100], points[points.len() * 69 / 100]] {
                let clear = |prop: &Prop| prop.at.distance(at) > prop.site().radius + 8.0;
                if at.margin() > 12.0 && self.layout.props.iter().all(clear) {
                    self.layout.props.push(Prop::new(Thing::Tower, at));
                }
            }
        }
    }

    fn is(&self, at: Point, kind: FeatureKind) -> bool {
        matches!(self.grid.at(at), Land::Segment(s) if self.rim.segments[usize::from(s)].kind() == kind)
    }

    fn build_village(&mut self, clearances: &Clearances, rng: &mut Rng) {
        let Some(square) = self.vacant_square() else { return };
        self.layout.props.push(Prop::new(Thing::Well, square));
        for quarter in 0..4 {
            let at = (CENTRE + point(1.0, 1.0) * (SQUARE_RADIUS + 3.0)).turned(quarter);
            if self.is(at, FeatureKind::Field) && clearances.room(at, &self.taken()) > 3.0 {
                self.layout.props.push(Prop::new(Thing::House(rng.below(HOUSES - 2)), at));
            }
        }
    }

    /// Fills the cities with houses, as close together as they will go.
    fn build_houses(&mut self, clearances: &Clearances, rng: &mut Rng) {
        let mut taken = self.taken();
        for row in 0..29 {
            for column in 0..29 {
                let jitter = point(rng.below(3) as f64, rng.below(3) as f64);
                let at = point(7.0, 7.0) + point(column.into(), row.into()) * 3.0 + jitter;
                let fits = at.margin() > 8.0 && clearances.room(at, &taken) > 5.5;
                if fits && self.is(at, FeatureKind::City) {
                    self.layout.props.push(Prop::new(Thing::House(rng.below(HOUSES)), at));
                    taken.push(Site { at, radius: 9.5 + rng.below(5) as f64 });
                }
            }
        }
    }

    /// Scatters a few small groves over the fields, away from where farmers lie.
    fn plant(&mut self, clearances: &Clearances, rng: &mut Rng) {
        let mut taken = self.taken();
        taken.extend(self.layout.anchors.iter().map(|&at| Site { at, radius: 8.0 }));
        for _ in 0..7 {
            let grove = point(rng.below(84) as f64 + 8.0, rng.below(84) as f64 + 8.0);
            for _ in 0..3 {
                let at = grove + point(rng.below(19) as f64 - 9.0, rng.below(19) as f64 - 9.0);
                if self.is(at, FeatureKind::Field) && clearances.room(at, &taken) > 7.5 {
                    self.layout.props.push(Prop::new(Thing::Plant(rng.below(PLANTS)), at));
                    taken.push(Site { at, radius: 0.0 });
                }
            }
        }
    }
}
