//! Questions about a tile's definition. Sides, half sides and corners are numbered clockwise from
//! the north-west, so corner `k` is where side `k` starts; any number is taken round the tile.

use carcassonne::{FeatureKind, HalfSide, Mark, Rotation, Segment, Side, Spot, Tile};

pub struct Rim<'a> {
    pub tile: &'a Tile,
    pub segments: &'a [Segment],
    pub river: Vec<usize>,
}

impl<'a> Rim<'a> {
    pub fn new(tile: &'a Tile) -> Self {
        let river = tile.river(Rotation::R0).map(Side::index).collect();
        Self { tile, segments: tile.segments(Rotation::R0), river }
    }

    /// The numbers of the segments of one kind.
    pub fn all(&self, kind: FeatureKind) -> impl Iterator<Item = usize> + Clone {
        (0..self.segments.len()).filter(move |&index| self.segments[index].kind() == kind)
    }

    pub fn sides(&self, segment: usize) -> Vec<usize> {
        self.segments[segment].sides().map(Side::index).collect()
    }

    pub fn named(&self, spot: Spot) -> Option<usize> {
        self.segments.iter().position(|segment| segment.is_named(spot))
    }

    pub fn city(&self, side: usize) -> Option<usize> {
        self.named(Spot::City(Side::ALL[side % 4]))
    }

    pub fn has_road(&self, side: usize) -> bool {
        self.named(Spot::Road(Side::ALL[side % 4])).is_some()
    }

    /// Whether a side shows nothing but field.
    pub fn is_plain(&self, side: usize) -> bool {
        self.city(side).is_none() && !self.has_road(side) && !self.river.contains(&(side % 4))
    }

    pub fn field(&self, half: usize) -> Option<usize> {
        self.named(Spot::Field(HalfSide::ALL[half % 8]))
    }

    /// The fields on these half sides, if they are two different ones.
    pub fn parted(&self, first: usize, second: usize) -> Option<[usize; 2]> {
        Some([self.field(first)?, self.field(second)?]).filter(|[a, b]| a != b)
    }

    pub fn both_border(&self, fields: [usize; 2], city: usize) -> bool {
        fields.iter().all(|&field| self.borders(field, city))
    }

    pub fn borders(&self, field: usize, city: usize) -> bool {
        self.segments[field].bordered_sides().any(|side| self.city(side.index()) == Some(city))
    }

    /// The city that the monastery stands in: one that spans a tile without roads or a river.
    pub fn city_round_monastery(&self) -> Option<usize> {
        self.named(Spot::Monastery)?;
        let is_broad =
            |&city: &usize| self.sides(city).iter().any(|side| self.city(side + 2) == Some(city));
        let is_quiet = self.river.len() < 2 && (0..4).all(|side| !self.has_road(side));
        self.all(FeatureKind::City).find(is_broad).filter(|_| is_quiet)
    }

    /// Whether a monastery or garden needs room outside the cities.
    pub fn has_grounds(&self) -> bool {
        let monastery =
            self.named(Spot::Monastery).filter(|_| self.city_round_monastery().is_none());
        monastery.or(self.named(Spot::Garden)).is_some()
    }

    /// Whether a city runs across the tile between the two sides next to this one.
    pub fn is_spanned(&self, side: usize) -> bool {
        self.city(side + 1).is_some_and(|city| self.city(side + 3) == Some(city))
    }

    /// Whether the road on a side goes on to another through a tunnel. One that crosses a city
    /// without parting the fields is drawn so too.
    pub fn has_tunnel(&self, side: usize) -> bool {
        let road = self.named(Spot::Road(Side::ALL[side % 4])).map(|road| self.segments[road]);
        let passes_a_field = !self.parts_fields(side) || !self.parts_fields(side + 2);
        let is_covered =
            |road: Segment| road.has_tunnel() || self.is_spanned(side) && passes_a_field;
        road.is_some_and(|road| is_covered(road) && road.sides().count() > 1)
    }

    /// Whether the city on a side passes under one that spans the tile: to the opposite side, or
    /// to a field there that borders it.
    pub fn passes_under(&self, side: usize) -> bool {
        let Some(city) = self.city(side) else { return false };
        let beyond = self.field(2 * side + 4).is_some_and(|field| self.borders(field, city));
        let crosses = self.city(side + 2) == Some(city) && side.is_multiple_of(2);
        self.is_spanned(side) && self.city(side + 1) != Some(city) && (beyond || crosses)
    }

    /// Whether a city is a bridge over the river or another city.
    pub fn is_raised(&self, city: usize) -> bool {
        let flows = |side: usize| self.river.contains(&(side % 4));
        let below = |side: usize| self.passes_under(side) || flows(side) && flows(side + 2);
        matches!(self.sides(city)[..], [a, b] if b == a + 2 && (below(a + 1) || below(a + 3)))
    }

    pub fn inner_fields(&self) -> impl Iterator<Item = usize> + Clone {
        [Spot::InnerField, Spot::SecondInnerField].into_iter().filter_map(|spot| self.named(spot))
    }

    /// Whether a half side belongs to no segment, being inside the walls of Carcassonne.
    pub fn is_walled_in(&self, half: usize) -> bool {
        self.field(half).is_none() && self.city(half / 2).is_none()
    }

    /// Whether the tile is an abbey and nothing else.
    pub fn is_abbey(&self) -> bool {
        self.tile.has_mark(Mark::Abbey) && self.segments == [Segment::monastery()]
    }

    /// Whether nothing but cities and fields is on the tile.
    pub fn is_bare(&self) -> bool {
        self.river.is_empty() && self.all(FeatureKind::Road).next().is_none() && !self.has_grounds()
    }

    /// The roads that end on the tile, each with its side.
    pub fn road_ends(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        self.all(FeatureKind::Road).filter_map(|road| match self.sides(road)[..] {
            [side] => Some((road, side)),
            _ => None,
        })
    }

    /// Whether the road on a side has a different field on either hand.
    pub fn parts_fields(&self, side: usize) -> bool {
        self.parted(2 * side, 2 * side + 1).is_some()
    }

    /// Whether the fields on both hands of a road border a city, so that it must end at its gate.
    pub fn ends_at(&self, side: usize, city: usize) -> bool {
        self.parted(2 * side, 2 * side + 1).is_some_and(|fields| self.both_border(fields, city))
    }

    /// How many roads meet in a junction, or 0 if any road ends at this city.
    pub fn junction_ends(&self, city: usize) -> usize {
        if self.road_ends().any(|(_, side)| self.ends_at(side, city)) {
            return 0;
        }
        self.road_ends().filter(|&(_, side)| self.parts_fields(side)).count()
    }

    /// Whether any segment, or the river, reaches both of two runs of sides.
    pub fn links(&self, one: std::ops::Range<usize>, other: std::ops::Range<usize>) -> bool {
        let reaches = self.segments.iter().map(|segment| {
            let sides = segment.sides().chain(segment.half_sides().map(HalfSide::side));
            sides.map(Side::index).collect()
        });
        reaches.chain([self.river.clone()]).any(|sides: Vec<usize>| {
            [one.clone(), other.clone()].iter_mut().all(|run| run.any(|s| sides.contains(&(s % 4))))
        })
    }
}
