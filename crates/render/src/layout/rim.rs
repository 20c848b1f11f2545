//! Questions about a tile's definition. Sides, half sides and corners are numbered clockwise from
//! the north-west, so corner `k` is where side `k` starts; any number is taken round the tile.

use carcassonne::{FeatureKind, HalfSide, Rotation, Segment, Side, Spot, Tile};

pub struct Rim<'a> {
    pub segments: &'a [Segment],
    pub river: Vec<usize>,
}

impl<'a> Rim<'a> {
    pub fn new(tile: &'a Tile) -> Self {
        let river = tile.river(Rotation::R0).map(Side::index).collect();
        Self { segments: tile.segments(Rotation::R0), river }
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

    /// The city that the monastery stands in: one that leaves it at most one side.
    pub fn city_round_monastery(&self) -> Option<usize> {
        self.named(Spot::Monastery)?;
        self.all(FeatureKind::City)
            .find(|&city| self.sides(city).len() >= 3 && (0..4).all(|side| !self.has_road(side)))
    }

    /// Whether a monastery or garden needs room outside the cities.
    pub fn has_grounds(&self) -> bool {
        let monastery =
            self.named(Spot::Monastery).filter(|_| self.city_round_monastery().is_none());
        monastery.or(self.named(Spot::Garden)).is_some()
    }

    /// Whether the road on a side goes on to another through a tunnel.
    pub fn has_tunnel(&self, side: usize) -> bool {
        let road = self.named(Spot::Road(Side::ALL[side % 4])).map(|road| self.segments[road]);
        road.is_some_and(|road| road.has_tunnel() && road.sides().count() > 1)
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
