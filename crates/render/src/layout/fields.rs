//! Fields, which share out the land that is left.

use carcassonne::FeatureKind;

use super::grid::{Land, Site};
use super::{Draft, HEDGE_WIDTH};
use crate::plane::{CENTRE, Point, least, point};

/// The point that lies so far along a half side, from 0 to 50.
fn on_rim(half: usize, along: f64) -> Point {
    point((half % 2 * 50) as f64 + along, 0.5).turned(half / 2)
}

impl Draft<'_> {
    pub(super) fn spread_fields(&mut self) {
        let halves = (0..8).filter_map(|half| Some((half, Land::of(self.rim.field(half)?))));
        let mut seeds: Vec<_> = halves
            .flat_map(|(half, land)| (0..50).map(move |x| (on_rim(half, f64::from(x) + 0.5), land)))
            .collect();
        if !self.grid.clone().flood(seeds.clone()).is_empty() {
            seeds.extend(self.lanes());
        }
        for at in self.grid.flood(seeds) {
            if self.layout.hedges.iter().all(|bush| bush.distance(at) > 2.0) {
                self.layout.hedges.push(at);
            }
        }
        self.grid.line(&self.layout.hedges, HEDGE_WIDTH, Land::Barrier);
        let inner: Vec<_> = self.rim.inner_fields().collect();
        if let (Some(&west), Some(&east), true) = (inner.first(), inner.last(), self.has_bridge()) {
            // Each passes under the raised city, from one corner between the cities to the next.
            let corners = [west, east, east, west].into_iter().zip(0..);
            self.grid
                .flood(corners.map(|(field, k)| (point(23.0, 23.0).turned(k), Land::of(field))));
        }
        for field in inner {
            if !self.grid.mask(Land::of(field)).contains(&true) {
                self.enclose(field);
            }
        }
        self.layout.thickets = super::trace::rings(&self.grid.mask(Land::Open));
    }

    fn has_bridge(&self) -> bool {
        self.layout.cities.iter().any(|city| city.raised)
    }

    /// Whether each field can be walked from any of its half sides to the others. One that may
    /// pass under a city is taken on trust.
    pub(super) fn fields_are_whole(&self) -> bool {
        if self.has_bridge() {
            return true;
        }
        let clearances = self.grid.clearances();
        self.rim.all(FeatureKind::Field).all(|field| {
            let halves = self.rim.segments[field].half_sides().map(|half| half.index());
            let entry = |half: usize| point([28.0, 72.0][half % 2], 3.0).turned(half / 2);
            let (land, mut walk) = (Land::of(field), clearances.broad(Land::of(field)));
            walk.flood(halves.clone().take(1).map(|half| (entry(half), land)));
            halves.map(entry).all(|at| walk.at(at) == land)
        })
    }

    /// Where fields compete for land, each first gets lanes between its half sides, so that no
    /// other can cut it in two.
    fn lanes(&self) -> Vec<(Point, Land)> {
        let (mut grid, mut lanes) = (self.grid.clone(), Vec::new());
        for field in self.rim.all(FeatureKind::Field) {
            let halves = self.rim.segments[field].half_sides();
            let ends: Vec<_> = halves.map(|half| on_rim(half.index(), 25.0)).collect();
            let own: Vec<_> =
                ends.windows(2).flat_map(|pair| grid.lane(pair[0], pair[1])).collect();
            grid.line(&own, 3.0, Land::Barrier);
            lanes.extend(own.into_iter().map(|at| (at, Land::of(field))));
        }
        lanes
    }

    /// Gives an inner field the land that no other field reached, or else a yard in its city.
    fn enclose(&mut self, field: usize) {
        let (clearances, wanted) = (self.grid.clearances(), Site { at: CENTRE, radius: 26.0 });
        if let Some(site) =
            clearances.find(Land::Open, wanted, &[]).filter(|site| site.radius > 4.0)
        {
            self.grid.flood([(site.at, Land::of(field))]);
            return;
        }
        let cities = self.rim.all(FeatureKind::City).filter(|&city| self.rim.borders(field, city));
        let sites = cities.filter_map(|city| clearances.find(Land::of(city), wanted, &[]));
        if let Some(site) = least(sites, |site| -site.radius) {
            let yard = Site { radius: (site.radius - 4.0).max(5.0), ..site };
            self.grid.disc(yard.at, yard.radius + 1.0, Land::Barrier);
            self.grid.disc(yard.at, yard.radius - 1.0, Land::of(field));
            self.layout.yards.push(yard);
        }
    }
}
