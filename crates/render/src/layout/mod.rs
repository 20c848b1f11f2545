//! Where everything lies on a tile at rotation 0, worked out from its definition alone.
//!
//! Cities come first, then the river and the roads, then the grounds of a monastery or garden.
//! The fields spread from their half sides over what is left, and a hedge grows wherever two of
//! them would meet. If that cuts a field in two, the tile is laid out again with more restraint.
//! Last come the places for figures, marks and scenery.

mod city;
mod fields;
mod grid;
mod rim;
mod scenery;
pub mod trace;
mod ways;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use carcassonne::{FeatureKind, Rotation, Spot, Tile};
pub use city::City;
pub use grid::Site;
use grid::{Grid, Land};
use rim::Rim;
pub use scenery::{Prop, Thing};

use crate::plane::{CENTRE, Curve, Point, inside, least};

pub const WALL_WIDTH: f64 = 6.0;
pub const ROAD_WIDTH: f64 = 9.0;
pub const RIVER_WIDTH: f64 = 16.0;
pub const HEDGE_WIDTH: f64 = 6.0;
pub const SQUARE_RADIUS: f64 = 9.0;

/// Layouts that are remembered before all are forgotten. The catalogue has far fewer tiles.
const REMEMBERED: usize = 1024;

#[derive(Default)]
pub struct Layout {
    pub cities: Vec<City>,
    pub river: Option<Curve>,
    pub pool: Option<Curve>,
    /// Each road's course with its segment. A road that forks has several.
    pub roads: Vec<(usize, Curve)>,
    /// The middle of each bridge and the direction of its road.
    pub bridges: Vec<(Point, Point)>,
    /// The mouths of tunnels, each as its side and how far it is from it.
    pub mouths: Vec<(usize, f64)>,
    /// The village square in which roads meet.
    pub square: Option<Point>,
    /// An inner field that had to be cut out of a city.
    pub yard: Option<Site>,
    pub hedges: Vec<Point>,
    /// The outline of land that belongs to no segment.
    pub thickets: Vec<Vec<Point>>,
    pub props: Vec<Prop>,
    /// For each segment, where a figure stands.
    pub anchors: Vec<Point>,
    /// For each segment, its outline.
    pub outlines: Vec<Vec<Vec<Point>>>,
}

impl Layout {
    pub fn of(tile: &Tile) -> Arc<Self> {
        static KNOWN: Mutex<Option<HashMap<Tile, Arc<Layout>>>> = Mutex::new(None);
        // Nobody waits for the lock: after a fork, the thread that held it may not exist.
        let known = || KNOWN.try_lock().ok();
        if let Some(layout) = known().and_then(|known| known.as_ref()?.get(tile).cloned()) {
            return layout;
        }
        let layout = Arc::new(Self::new(tile));
        if let Some(mut known) = known() {
            let known = known.get_or_insert_default();
            if known.len() >= REMEMBERED {
                known.clear();
            }
            known.insert(tile.clone(), Arc::clone(&layout));
        }
        layout
    }

    fn new(tile: &Tile) -> Self {
        let mut tries =
            [Restraint::None, Restraint::SmallGrounds].into_iter().map(|r| Draft::new(tile, r));
        let found = tries.find(|draft| draft.fields_are_whole() && draft.roads_have_room());
        let mut draft = found.unwrap_or_else(|| Draft::new(tile, Restraint::Sparse));
        draft.furnish(tile);
        draft.trace_outlines();
        draft.layout
    }

    /// The number at rotation 0 of the segment that a spot names at some rotation.
    pub fn segment(tile: &Tile, rotation: Rotation, spot: Spot) -> Option<usize> {
        Rim::new(tile).named(spot.rotated(rotation.inverse()))
    }
}

/// What a layout gives up so that no field is cut in two.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Restraint {
    None,
    /// A monastery or garden leaves a way round it.
    SmallGrounds,
    /// Roads also end near their sides and cities keep to theirs, leaving the rest to hedges.
    Sparse,
}

struct Draft<'a> {
    rim: Rim<'a>,
    restraint: Restraint,
    grid: Grid,
    monastery: Option<Site>,
    garden: Option<Site>,
    layout: Layout,
}

impl<'a> Draft<'a> {
    fn new(tile: &'a Tile, restraint: Restraint) -> Self {
        let (rim, grid, layout) = (Rim::new(tile), Grid::new(), Layout::default());
        let mut draft = Self { rim, restraint, grid, monastery: None, garden: None, layout };
        draft.raise_cities();
        draft.run_river();
        let loose = draft.run_roads();
        if restraint == Restraint::Sparse {
            draft.end_roads(&loose);
            draft.monastery = draft.found(Spot::Monastery, &loose);
        } else {
            draft.monastery = draft.found(Spot::Monastery, &loose);
            draft.end_roads(&loose);
        }
        draft.build_bridges();
        draft.garden = draft.found(Spot::Garden, &[]);
        draft.spread_fields();
        draft
    }

    fn raise_cities(&mut self) {
        self.layout.cities = city::cities(&self.rim, self.restraint < Restraint::Sparse);
        for city in &self.layout.cities {
            self.grid.polygon(&city.polygon(), Land::of(city.segment));
        }
        for wall in self.layout.cities.iter().flat_map(|city| &city.walls) {
            self.grid.line(&wall.curve.points(), WALL_WIDTH, Land::Barrier);
        }
    }

    fn run_river(&mut self) {
        let course = match self.rim.river[..] {
            [from, to] => {
                // The river bends toward a road that crosses it to a monastery.
                let road = self.rim.road_ends().next().filter(|_| self.rim.has_grounds());
                ways::through(&self.rim, from, to, road.map(|(_, side)| side))
            }
            [side] => {
                let crowded = self.rim.segments.iter().any(|s| s.kind() != FeatureKind::Field);
                let (depth, radius) = if crowded { (11.0, 10.0) } else { (48.0, 22.0) };
                let pool = ways::pool(inside(side, depth), radius);
                self.grid.polygon(&pool.points(), Land::Barrier);
                self.layout.pool = Some(pool);
                self.layout.props.extend((!crowded).then(|| Prop::new(Thing::Boat, CENTRE)));
                ways::spur(side, inside(side, depth))
            }
            _ => return,
        };
        self.grid.line(&course.points(), RIVER_WIDTH, Land::Barrier);
        self.layout.river = Some(course);
    }

    fn pave(&mut self, road: usize, course: Curve) {
        self.grid.line(&course.points(), ROAD_WIDTH, Land::of(road));
        self.layout.roads.push((road, course));
    }

    /// Whether a course runs into a segment of this kind, other than the one that is allowed.
    fn meets(&self, course: &Curve, kind: FeatureKind, allowed: Option<usize>) -> bool {
        let others: Vec<_> = self.rim.all(kind).filter(|&s| Some(s) != allowed).collect();
        course.points().iter().any(|&at| others.iter().any(|&s| self.grid.at(at) == Land::of(s)))
    }

    /// Lays the roads that cross the tile or end at a gate, and returns the other ends.
    fn run_roads(&mut self) -> Vec<(usize, usize)> {
        let mut loose = Vec::new();
        for road in self.rim.all(FeatureKind::Road).collect::<Vec<_>>() {
            match self.rim.sides(road)[..] {
                [side] => match ways::to_gate(&self.rim, &self.layout.cities, side) {
                    Some((course, city))
                        if self.restraint < Restraint::Sparse
                            && !self.meets(&course, FeatureKind::City, Some(city)) =>
                    {
                        self.layout.props.push(Prop::new(Thing::Gate, course.end()));
                        self.pave(road, course);
                    }
                    _ => loose.push((road, side)),
                },
                [from, ..] if self.rim.has_tunnel(from) => self.dig_tunnel(road),
                [from, to] => self.pave(road, ways::through(&self.rim, from, to, None)),
                ref sides => ways::fork(sides).into_iter().for_each(|arm| self.pave(road, arm)),
            }
        }
        loose
    }

    /// A mouth is in a city's wall if the road parts two fields. Otherwise the field runs round it.
    fn dig_tunnel(&mut self, road: usize) {
        for side in self.rim.sides(road) {
            let walled =
                self.rim.city(side + 1).is_some_and(|city| self.rim.city(side + 3) == Some(city));
            let depth = if walled && self.rim.parts_fields(side) { 31.0 } else { 17.0 };
            self.grid.disc(inside(side, depth), 7.5, Land::Barrier);
            self.pave(road, Curve::new([0.0, 0.3, 0.7, 1.0].map(|t| inside(side, t * depth))));
            self.layout.mouths.push((side, depth));
        }
    }

    /// Finds room for a monastery or garden: on open land, or else within a city.
    fn found(&mut self, spot: Spot, loose: &[(usize, usize)]) -> Option<Site> {
        let segment = self.rim.named(spot)?;
        let radius = if spot == Spot::Monastery { 23.0 } else { 15.0 };
        let wanted = Site { at: CENTRE, radius: radius + 2.0 };
        let entries = loose.iter().map(|&(_, side)| Site { at: inside(side, 8.0), radius: 14.0 });
        let (clearances, taken) = (self.grid.clearances(), entries.collect::<Vec<_>>());
        let home = self.rim.city_round_monastery().filter(|_| spot == Spot::Monastery);
        let liking = |city| if Some(city) == home { 9.0 } else { 0.5 };
        let lands = self.rim.all(FeatureKind::City).map(|city| (Land::of(city), liking(city)));
        let sites = lands.chain([(Land::Open, 1.0)]).filter_map(|(land, liking)| {
            clearances.find(land, wanted, &taken).map(|site| (site, site.radius * liking))
        });
        let site = least(sites, |(_, worth)| -worth).map_or(wanted, |(site, _)| site);
        let radius = match self.restraint {
            Restraint::None => site.radius - 2.0,
            Restraint::SmallGrounds => site.radius - 7.0,
            Restraint::Sparse => site.radius * 0.45,
        };
        let site = Site { radius: radius.max(5.0), ..site };
        self.grid.disc(site.at, site.radius, Land::of(segment));
        Some(site)
    }

    /// Leads each loose road to the monastery or a junction, or ends it at a cottage.
    fn end_roads(&mut self, loose: &[(usize, usize)]) {
        let monastery = self.monastery;
        let goal = monastery.map_or(CENTRE, |site| site.at);
        let wet = monastery.is_none() && self.layout.river.is_some();
        let course = |&(_, side): &(usize, usize)| {
            let course = ways::spur(side, goal);
            let blocked = [FeatureKind::City, FeatureKind::Road]
                .into_iter()
                .any(|kind| self.meets(&course, kind, None));
            let alone = loose.len() == 1 && monastery.is_some();
            let wanted = alone || self.rim.parts_fields(side);
            (wanted && !blocked && !wet && self.restraint < Restraint::Sparse).then_some(course)
        };
        let courses: Vec<_> = loose.iter().map(course).collect();
        let arrivals = courses.iter().flatten().count();
        for (&(road, side), course) in loose.iter().zip(courses) {
            let arrives = course.is_some() && (monastery.is_some() || arrivals > 1);
            let course = course.unwrap_or_else(|| ways::spur(side, inside(side, 19.0)));
            if !arrives {
                self.layout.props.push(Prop::new(Thing::House(1), course.end()));
            }
            self.pave(road, course);
        }
        if let Some((site, segment)) = monastery.zip(self.rim.named(Spot::Monastery)) {
            self.grid.disc(site.at, site.radius, Land::of(segment));
        } else if arrivals > 1 {
            self.grid.disc(CENTRE, SQUARE_RADIUS, Land::Barrier);
            self.layout.square = Some(CENTRE);
        }
    }

    /// Whether each road that ends on the tile is long enough to stand on.
    fn roads_have_room(&self) -> bool {
        self.rim.road_ends().all(|(_, side)| self.is_clear_of_monastery(inside(side, 12.0)))
    }

    /// The monastery's spire stands out beyond its grounds.
    fn is_clear_of_monastery(&self, at: Point) -> bool {
        self.monastery.is_none_or(|site| site.at.distance(at) > site.radius * 1.3)
    }

    fn build_bridges(&mut self) {
        let Layout { roads, river, bridges, .. } = &mut self.layout;
        for (index, (segment, road)) in roads.iter().enumerate() {
            let earlier =
                roads[..index].iter().filter(|(s, r)| s != segment && r.end() != road.end());
            let below = earlier.map(|(_, road)| road).chain(river.as_ref());
            bridges.extend(below.filter_map(|below| ways::crossing(road, below)));
        }
    }

    /// Gives each square to one segment. Roads get a verge to be clicked on, and cities their walls.
    fn trace_outlines(&mut self) {
        let mut owners = self.grid.clone();
        for (road, course) in &self.layout.roads {
            let points =
                course.points().into_iter().filter(|&at| self.grid.at(at) == Land::of(*road));
            owners.line(&points.collect::<Vec<_>>(), ROAD_WIDTH + 3.0, Land::of(*road));
        }
        for city in &self.layout.cities {
            let land = Land::of(city.segment);
            owners.polygon(&city.polygon(), land);
            city.walls.iter().for_each(|wall| owners.line(&wall.curve.points(), WALL_WIDTH, land));
        }
        // These can lie within a city, or across the end of a road.
        for spot in [Spot::Monastery, Spot::Garden, Spot::InnerField] {
            self.rim.named(spot).into_iter().for_each(|one| owners.copy(&self.grid, Land::of(one)));
        }
        let outline = |segment| trace::rings(&owners.mask(Land::of(segment)));
        self.layout.outlines = (0..self.rim.segments.len()).map(outline).collect();
    }
}
