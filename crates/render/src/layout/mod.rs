//! Where everything lies on a tile at rotation 0, worked out from its definition alone.
//!
//! Cities come first, then the river and the roads, then the grounds of a monastery or garden.
//! The fields spread from their half sides over what is left, and a hedge grows wherever two of
//! them would meet. If that cuts a field in two, the tile is laid out again with more restraint.
//! Last come the places for figures, marks and scenery.

mod city;
mod fields;
mod grid;
mod precinct;
mod rim;
mod scenery;
pub mod trace;
mod water;
mod ways;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use carcassonne::{FeatureKind, Mark, Rotation, Spot, Tile};
pub use city::City;
pub use grid::Site;
use grid::{Grid, Land};
pub use precinct::Precinct;
use rim::Rim;
pub use scenery::{Prop, Thing};

use crate::plane::{CENTRE, Curve, Point, inside, least};

pub const WALL_WIDTH: f64 = 6.0;
pub const ROAD_WIDTH: f64 = 9.0;
pub const RIVER_WIDTH: f64 = 16.0;
pub const FORD_WIDTH: f64 = 12.0;
pub const HEDGE_WIDTH: f64 = 6.0;
pub const SQUARE_RADIUS: f64 = 9.0;

/// The marks that stand in the place of a village square.
const ENDS_ROADS: [Mark; 3] = [Mark::Tower, Mark::Hill, Mark::Bazaar];

/// Layouts that are remembered before all are forgotten. The catalogue has far fewer tiles.
const REMEMBERED: usize = 1024;

#[derive(Default)]
pub struct Layout {
    pub cities: Vec<City>,
    pub precincts: Vec<Precinct>,
    /// Whether an abbey fills the tile.
    pub abbey: bool,
    /// A river that forks has several courses.
    pub river: Vec<Curve>,
    /// The middle of each ford and the direction of the river there.
    pub fords: Vec<(Point, Point)>,
    pub pool: Option<Curve>,
    /// Each road's course with its segment. A road that forks has several.
    pub roads: Vec<(usize, Curve)>,
    /// The road that passes over a city, and the side from which it comes.
    pub viaduct: Option<(usize, usize)>,
    /// The middle of each bridge and the direction of its road.
    pub bridges: Vec<(Point, Point)>,
    /// The mouths of tunnels, each as its side and how far it is from it.
    pub mouths: Vec<(usize, f64)>,
    /// The village square in which roads meet.
    pub square: Option<Point>,
    /// The inner fields that had to be cut out of a city.
    pub yards: Vec<Site>,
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

    /// Where a mark of the whole tile is drawn.
    pub fn mark(&self, mark: Mark) -> Option<Point> {
        self.props.iter().find(|prop| prop.thing == Thing::Mark(mark)).map(|prop| prop.at)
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
    /// A circus or a space for acrobats at which the roads end.
    ring: Option<(Mark, Site)>,
    layout: Layout,
}

impl<'a> Draft<'a> {
    fn new(tile: &'a Tile, restraint: Restraint) -> Self {
        let (rim, grid, layout) = (Rim::new(tile), Grid::new(), Layout::default());
        let mut draft =
            Self { rim, restraint, grid, monastery: None, garden: None, ring: None, layout };
        draft.layout.abbey = draft.rim.is_abbey();
        if draft.layout.abbey {
            draft.grid.disc(CENTRE, 100.0, Land::of(0));
            draft.monastery = Some(Site { at: CENTRE, radius: 36.0 });
            return draft;
        }
        draft.wall_in();
        draft.layout.cities = city::cities(&draft.rim, restraint < Restraint::Sparse);
        draft.raise_cities(false);
        draft.run_river();
        draft.raise_cities(true);
        draft.ring = draft.pitch_ring();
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

    fn wall_in(&mut self) {
        self.layout.precincts = precinct::precincts(&self.rim);
        for precinct in &self.layout.precincts {
            self.grid.polygon(&precinct.polygon(), Land::Barrier);
            let wall: Vec<_> = precinct.wall.iter().flat_map(Curve::points).collect();
            self.grid.line(&wall, WALL_WIDTH, Land::Barrier);
        }
    }

    /// Puts down the cities that are bridges, or the others.
    fn raise_cities(&mut self, raised: bool) {
        let cities = self.layout.cities.iter().filter(|city| city.raised == raised);
        for city in cities.clone() {
            self.grid.polygon(&city.polygon(), Land::of(city.segment));
        }
        for wall in cities.flat_map(|city| &city.walls) {
            self.grid.line(&wall.curve.points(), WALL_WIDTH, Land::Barrier);
        }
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
                [side] if self.ring.is_some() => loose.push((road, side)),
                [side] if !self.layout.precincts.is_empty() => self.enter_precinct(road, side),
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
                [from, to] if to == from + 2 && self.rim.is_spanned(from) => {
                    self.layout.viaduct = Some((road, from));
                    self.pave(road, ways::straight(from, 100.0));
                }
                [from, to] => self.pave(road, ways::through(&self.rim, from, to, None)),
                ref sides => ways::fork(sides).into_iter().for_each(|arm| self.pave(road, arm)),
            }
        }
        loose
    }

    /// Leads a road to a gate in the wall of Carcassonne.
    fn enter_precinct(&mut self, road: usize, side: usize) {
        let walls = self.layout.precincts.iter().filter_map(|precinct| precinct.wall.as_ref());
        let gate = least(walls.flat_map(Curve::points), |at| at.distance(CENTRE)).unwrap_or(CENTRE);
        self.layout.props.push(Prop::new(Thing::Gate, gate));
        self.pave(road, ways::spur(side, gate));
    }

    /// Finds room in the middle for a circus or for acrobats, if nothing has to pass there.
    fn pitch_ring(&self) -> Option<(Mark, Site)> {
        let rim = &self.rim;
        let mark =
            [Mark::Circus, Mark::Acrobats].into_iter().find(|&one| rim.tile.has_mark(one))?;
        let is_free = rim.river.is_empty()
            && rim.named(Spot::Monastery).is_none()
            && rim.road_ends().count() == rim.all(FeatureKind::Road).count();
        let is_squeezed = (0..2).any(|side| rim.city(side).and(rim.city(side + 2)).is_some());
        let radius = match self.restraint {
            Restraint::None if is_squeezed => 17.0,
            Restraint::None => 20.0,
            Restraint::SmallGrounds => 16.0,
            Restraint::Sparse => return None,
        };
        let site = self.grid.clearances().find(Land::Open, Site { at: CENTRE, radius }, &[])?;
        // It runs into the walls that it touches, so that no field slips between.
        (is_free && site.radius > 13.0)
            .then_some((mark, Site { radius: site.radius + 2.0, ..site }))
    }

    /// A mouth is in a city's wall if the road parts two fields. Otherwise the field runs round it.
    fn dig_tunnel(&mut self, road: usize) {
        for side in self.rim.sides(road) {
            let walled = self.rim.is_spanned(side);
            let depth = if walled && self.rim.parts_fields(side) { 31.0 } else { 17.0 };
            self.grid.disc(inside(side, depth), 7.5, Land::Barrier);
            self.pave(road, ways::straight(side, depth));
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

    /// Leads each loose road to the monastery, the ring or a junction, or ends it at a cottage.
    fn end_roads(&mut self, loose: &[(usize, usize)]) {
        let hub = self.monastery.or(self.ring.map(|(_, site)| site));
        let goal = hub.map_or(CENTRE, |site| site.at);
        let wet = hub.is_none() && !self.layout.river.is_empty();
        let course = |&(_, side): &(usize, usize)| {
            let course = ways::spur(side, goal);
            let blocked = [FeatureKind::City, FeatureKind::Road]
                .into_iter()
                .any(|kind| self.meets(&course, kind, None));
            let alone = loose.len() == 1 && hub.is_some();
            let wanted = alone || self.rim.parts_fields(side);
            (wanted && !blocked && !wet && self.restraint < Restraint::Sparse).then_some(course)
        };
        let courses: Vec<_> = loose.iter().map(course).collect();
        let arrivals = courses.iter().flatten().count();
        for (&(road, side), course) in loose.iter().zip(courses) {
            let arrives = course.is_some() && (hub.is_some() || arrivals > 1);
            let course = course.unwrap_or_else(|| ways::spur(side, inside(side, 19.0)));
            if !arrives {
                self.layout.props.push(Prop::new(Thing::House(1), course.end()));
            }
            self.pave(road, course);
        }
        if let Some((site, segment)) = self.monastery.zip(self.rim.named(Spot::Monastery)) {
            self.grid.disc(site.at, site.radius, Land::of(segment));
        } else if let Some((_, site)) = self.ring {
            self.grid.disc(site.at, site.radius, Land::Barrier);
        } else if arrivals > 1 {
            let has_landmark = ENDS_ROADS.iter().any(|&mark| self.rim.tile.has_mark(mark));
            self.grid.disc(CENTRE, if has_landmark { 16.0 } else { SQUARE_RADIUS }, Land::Barrier);
            self.layout.square = Some(CENTRE);
        }
    }

    /// Whether each road that ends on the tile is long enough to stand on.
    fn roads_have_room(&self) -> bool {
        self.rim.road_ends().all(|(_, side)| self.is_clear_of_grounds(inside(side, 12.0)))
    }

    /// The monastery's spire stands out beyond its grounds, and a ring has a rim.
    fn is_clear_of_grounds(&self, at: Point) -> bool {
        self.monastery.is_none_or(|site| site.at.distance(at) > site.radius * 1.3)
            && self.ring.is_none_or(|(_, site)| site.at.distance(at) > site.radius + 4.0)
    }

    fn build_bridges(&mut self) {
        let Layout { roads, river, bridges, .. } = &mut self.layout;
        for (index, (segment, road)) in roads.iter().enumerate() {
            let earlier =
                roads[..index].iter().filter(|(s, r)| s != segment && r.end() != road.end());
            let below = earlier.map(|(_, road)| road).chain(river.iter());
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
        let grounds = [Spot::Monastery, Spot::Garden].map(|spot| self.rim.named(spot));
        let viaduct = self.layout.viaduct.map(|(road, _)| road);
        for segment in grounds.into_iter().flatten().chain(self.rim.inner_fields()).chain(viaduct) {
            owners.copy(&self.grid, Land::of(segment));
        }
        let outline = |segment| trace::rings(&owners.mask(Land::of(segment)));
        self.layout.outlines = (0..self.rim.segments.len()).map(outline).collect();
    }
}
