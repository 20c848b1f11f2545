//! The river, its pools and its fords.

use carcassonne::{FeatureKind, Mark};

use super::grid::Land;
use super::{Draft, FORD_WIDTH, Prop, RIVER_WIDTH, Thing, ways};
use crate::plane::{CENTRE, Curve, inside, least};

impl Draft<'_> {
    pub(super) fn run_river(&mut self) {
        self.layout.river = match self.rim.river[..] {
            [] => return,
            [side] => vec![self.fill_pool(side)],
            [from, to] => {
                // The river bends toward a road that crosses it to a monastery, and away from a
                // monastery that has none.
                let road = self.rim.road_ends().next().filter(|_| self.rim.has_grounds());
                let away = self.rim.has_grounds()
                    && [from + 1, to + 1].iter().all(|&side| self.rim.is_plain(side));
                let lure = road.map(|(_, side)| side).or(away.then_some((from + 1) % 4));
                vec![ways::through(&self.rim, from, to, lure)]
            }
            ref sides => ways::fork(sides),
        };
        for course in &self.layout.river {
            self.grid.line(&course.points(), RIVER_WIDTH, Land::Barrier);
        }
        self.lay_fords();
    }

    /// The spring or lake, and the course that leads to it.
    fn fill_pool(&mut self, side: usize) -> Curve {
        let others = self.rim.segments.iter().filter(|s| s.kind() != FeatureKind::Field).count();
        let at_a_wall = self.rim.city(side + 2).is_some_and(|city| self.rim.ends_at(side, city));
        let (depth, radius) = match others {
            0 if self.rim.tile.has_mark(Mark::Volcano) => (30.0, 19.0),
            0 => (48.0, 22.0),
            1 if at_a_wall => (51.0, 22.0),
            _ => (11.0, 10.0),
        };
        let pool = ways::pool(inside(side, depth), radius);
        self.grid.polygon(&pool.points(), Land::Barrier);
        self.layout.pool = Some(pool);
        self.layout.props.extend((radius > 20.0).then(|| Prop::new(Thing::Boat, CENTRE)));
        ways::spur(side, inside(side, depth))
    }

    /// A ford near each side where one field has both banks. A river that runs through needs
    /// only one.
    fn lay_fords(&mut self) {
        let sides = self.rim.river.iter().filter(|&&side| !self.rim.parts_fields(side));
        for &side in sides.take(self.rim.river.len() - 1) {
            let headings = self.layout.river.iter().flat_map(Curve::headings);
            let Some((at, heading)) = least(headings, |(at, _)| at.distance(inside(side, 24.0)))
            else {
                continue;
            };
            let across = (-6..=6).map(|step| at + heading.left() * f64::from(step));
            self.grid.line(&across.collect::<Vec<_>>(), FORD_WIDTH, Land::Open);
            self.layout.fords.push((at, heading));
        }
    }
}
