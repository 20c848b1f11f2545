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

    /// Whether a monastery or garden needs room.
    pub fn has_grounds(&self) -> bool {
        self.named(Spot::Monastery).or(self.named(Spot::Garden)).is_some()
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
