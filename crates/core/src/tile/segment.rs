//! The parts that a tile is made of.

use super::SegmentMarks;
use crate::bits::ones;
use crate::text::word_enum;
use crate::{FeatureKind, HalfSide, Rotation, Side, Spot};

word_enum! {
    /// What a side of a tile shows. Tiles fit together where these are equal.
    ///
    /// ```
    /// use carcassonne::{Rotation, Terrain, Tile};
    /// let tile: Tile = "cap: city N; field ENE ESE SSE SSW WSW WNW".parse()?;
    /// assert_eq!(tile.edges(Rotation::R90)[1], Terrain::City);
    /// # Ok::<(), carcassonne::TileError>(())
    /// ```
    #[non_exhaustive]
    pub enum Terrain as "a terrain" {
        /// A field along the whole side.
        Field = "field",
        /// A road between two fields.
        Road = "road",
        /// A city along the whole side.
        City = "city",
        /// A river between two fields.
        River = "river",
    }
}

word_enum! {
    /// A trade good of Traders & Builders.
    ///
    /// ```
    /// assert_eq!("wine".parse(), Ok(carcassonne::Goods::Wine));
    /// ```
    #[non_exhaustive]
    pub enum Goods as "a trade good" {
        /// Wine.
        Wine = "wine",
        /// Grain.
        Grain = "grain",
        /// Cloth.
        Cloth = "cloth",
    }
}

/// The piece of one city, road, field, monastery or garden that lies on one tile.
///
/// ```
/// use carcassonne::{Segment, Side, Spot};
/// let corner = Segment::city([Side::West, Side::North]).with_shield();
/// assert_eq!(corner.spot(), Spot::City(Side::North));
/// assert!(corner.has_shield());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Segment {
    kind: FeatureKind,
    /// A bit for each side of a city or road.
    pub(super) sides: u8,
    /// A bit for each half side of a field.
    pub(super) halves: u8,
    /// A bit for each side whose city the field borders.
    pub(super) borders: u8,
    pub(crate) marks: SegmentMarks,
    goods: Option<Goods>,
    /// A bit for each side of another city that this city reaches too.
    pub(crate) shared: u8,
}

pub(super) fn side_bits(sides: impl IntoIterator<Item = Side>) -> u8 {
    sides.into_iter().fold(0, |bits, side| bits | 1 << side.index())
}

pub(super) fn sides_of(bits: u8) -> impl Iterator<Item = Side> + Clone {
    ones(bits.into()).map(Side::from_index)
}

pub(super) const fn rotate_sides(bits: u8, rotation: Rotation) -> u8 {
    (bits * 0x11).rotate_left(rotation.index() as u32) & 0xf
}

impl Segment {
    const fn bare(kind: FeatureKind) -> Self {
        Self {
            kind,
            sides: 0,
            halves: 0,
            borders: 0,
            marks: SegmentMarks::NONE,
            goods: None,
            shared: 0,
        }
    }

    const fn marked(self, mark: SegmentMarks) -> Self {
        Self { marks: self.marks.with(mark), ..self }
    }

    /// A city that covers these sides.
    pub fn city(sides: impl IntoIterator<Item = Side>) -> Self {
        Self { sides: side_bits(sides), ..Self::bare(FeatureKind::City) }
    }

    /// A road that reaches these sides. With one side it ends on the tile.
    pub fn road(sides: impl IntoIterator<Item = Side>) -> Self {
        Self { sides: side_bits(sides), ..Self::bare(FeatureKind::Road) }
    }

    /// A field along these half sides, or an inner field if there are none. It borders the
    /// cities that it meets at the tile's corners; name any others with [`Self::with_bordered_sides`].
    pub fn field(halves: impl IntoIterator<Item = HalfSide>) -> Self {
        let halves = halves.into_iter().fold(0, |bits, half| bits | 1 << half.index());
        Self { halves, ..Self::bare(FeatureKind::Field) }
    }

    /// A monastery.
    pub const fn monastery() -> Self {
        Self::bare(FeatureKind::Monastery)
    }

    /// A shrine, which is a kind of monastery.
    pub const fn shrine() -> Self {
        Self::monastery().with_shrine()
    }

    /// A garden.
    pub const fn garden() -> Self {
        Self::bare(FeatureKind::Garden)
    }

    /// The field, also bordering the cities on these sides.
    #[must_use]
    pub fn with_bordered_sides(self, sides: impl IntoIterator<Item = Side>) -> Self {
        Self { borders: self.borders | side_bits(sides), ..self }
    }

    /// The field, bordering the cities on these sides and no others, even at its corners.
    #[must_use]
    pub fn with_only_bordered_sides(self, sides: impl IntoIterator<Item = Side>) -> Self {
        Self { borders: side_bits(sides), ..self.marked(SegmentMarks::ONLY_NAMED) }
    }

    pub(crate) const fn borders_only_named(self) -> bool {
        self.marks.has(SegmentMarks::ONLY_NAMED)
    }

    /// The city, with a shield.
    #[must_use]
    pub const fn with_shield(self) -> Self {
        self.marked(SegmentMarks::SHIELD)
    }

    /// The city, with two shields.
    #[must_use]
    pub const fn with_two_shields(self) -> Self {
        self.with_shield().marked(SegmentMarks::SECOND_SHIELD)
    }

    /// The city, also reaching these sides, which belong to another city of the tile. Both join
    /// the city that is laid there.
    #[must_use]
    pub fn with_shared_sides(self, sides: impl IntoIterator<Item = Side>) -> Self {
        Self { shared: self.shared | side_bits(sides), ..self }
    }

    /// The city, of a shape that cannot become a castle.
    #[must_use]
    pub const fn with_no_castle(self) -> Self {
        self.marked(SegmentMarks::NO_CASTLE)
    }

    /// The monastery, as a shrine.
    #[must_use]
    pub const fn with_shrine(self) -> Self {
        self.marked(SegmentMarks::SHRINE)
    }

    /// The field, with a pig herd.
    #[must_use]
    pub const fn with_herd(self) -> Self {
        self.marked(SegmentMarks::HERD)
    }

    /// The field, bordering the City of Carcassonne.
    #[must_use]
    pub const fn with_carcassonne(self) -> Self {
        self.marked(SegmentMarks::CARCASSONNE)
    }

    /// The field, meeting another in the middle of a side with no road or river between them.
    #[must_use]
    pub const fn with_split_side(self) -> Self {
        self.marked(SegmentMarks::SPLIT)
    }

    /// The road, with an inn.
    #[must_use]
    pub const fn with_inn(self) -> Self {
        self.marked(SegmentMarks::INN)
    }

    /// The city, with a cathedral.
    #[must_use]
    pub const fn with_cathedral(self) -> Self {
        self.marked(SegmentMarks::CATHEDRAL)
    }

    /// The city, with the princess.
    #[must_use]
    pub const fn with_princess(self) -> Self {
        self.marked(SegmentMarks::PRINCESS)
    }

    /// The road, passing under any city or field in its way. It parts neither.
    #[must_use]
    pub const fn with_tunnel(self) -> Self {
        self.marked(SegmentMarks::TUNNEL)
    }

    /// The city, with a trade good.
    #[must_use]
    pub const fn with_goods(self, goods: Goods) -> Self {
        Self { goods: Some(goods), ..self }
    }

    /// What the segment is.
    pub const fn kind(self) -> FeatureKind {
        self.kind
    }

    /// The sides that a city or road reaches, clockwise from the north.
    #[inline]
    pub fn sides(self) -> impl Iterator<Item = Side> + Clone {
        sides_of(self.sides)
    }

    /// The half sides that a field reaches, clockwise from the north-west corner.
    #[inline]
    pub fn half_sides(self) -> impl Iterator<Item = HalfSide> + Clone {
        ones(self.halves.into()).map(HalfSide::from_index)
    }

    /// For a field of a [`Tile`](super::Tile), every side of every city that it borders.
    pub fn bordered_sides(self) -> impl Iterator<Item = Side> + Clone {
        sides_of(self.borders)
    }

    /// Whether the city has a shield.
    pub const fn has_shield(self) -> bool {
        self.marks.has(SegmentMarks::SHIELD)
    }

    /// How many shields the city has: 0, 1 or 2.
    pub const fn shields(self) -> usize {
        self.has_shield() as usize + self.marks.has(SegmentMarks::SECOND_SHIELD) as usize
    }

    /// The sides of another city that this one reaches too. They are not among its
    /// [sides](Self::sides), and do not name it.
    pub fn shared_sides(self) -> impl Iterator<Item = Side> + Clone {
        sides_of(self.shared)
    }

    /// Whether the city is a plain cap, two of which make a castle. One that runs to a far corner
    /// of its [`Tile`](super::Tile) is not.
    pub const fn can_be_castle(self) -> bool {
        matches!(self.kind, FeatureKind::City)
            && self.sides.count_ones() == 1
            && self.shared == 0
            && !self.marks.has(SegmentMarks::NO_CASTLE.with(SegmentMarks::POINTED))
    }

    /// Whether the monastery is a shrine.
    pub const fn is_shrine(self) -> bool {
        self.marks.has(SegmentMarks::SHRINE)
    }

    /// Whether the field has a pig herd.
    pub const fn has_herd(self) -> bool {
        self.marks.has(SegmentMarks::HERD)
    }

    /// Whether the field borders the City of Carcassonne.
    pub const fn borders_carcassonne(self) -> bool {
        self.marks.has(SegmentMarks::CARCASSONNE)
    }

    /// Whether the field meets another in the middle of a side with no road or river there.
    pub const fn has_split_side(self) -> bool {
        self.marks.has(SegmentMarks::SPLIT)
    }

    /// Whether the road has an inn.
    pub const fn has_inn(self) -> bool {
        self.marks.has(SegmentMarks::INN)
    }

    /// Whether the city has a cathedral.
    pub const fn has_cathedral(self) -> bool {
        self.marks.has(SegmentMarks::CATHEDRAL)
    }

    /// Whether the city has the princess.
    pub const fn has_princess(self) -> bool {
        self.marks.has(SegmentMarks::PRINCESS)
    }

    /// Whether the road runs through a tunnel.
    pub const fn has_tunnel(self) -> bool {
        self.marks.has(SegmentMarks::TUNNEL)
    }

    /// The city's trade good.
    pub const fn goods(self) -> Option<Goods> {
        self.goods
    }

    /// The segment's usual name.
    pub const fn spot(self) -> Spot {
        let side = Side::from_index(self.sides.trailing_zeros() as usize);
        match self.kind {
            FeatureKind::City => Spot::City(side),
            FeatureKind::Road => Spot::Road(side),
            FeatureKind::Monastery => Spot::Monastery,
            FeatureKind::Garden => Spot::Garden,
            FeatureKind::Field if self.marks.has(SegmentMarks::SECOND_INNER) => {
                Spot::SecondInnerField
            }
            FeatureKind::Field if self.halves == 0 => Spot::InnerField,
            FeatureKind::Field => {
                Spot::Field(HalfSide::from_index(self.halves.trailing_zeros() as usize))
            }
        }
    }

    /// Whether the spot is one of this segment's names.
    #[inline]
    pub fn is_named(self, spot: Spot) -> bool {
        self.kind == spot.kind()
            && match spot {
                Spot::City(side) | Spot::Road(side) => self.sides >> side.index() & 1 == 1,
                Spot::Field(half) => self.halves >> half.index() & 1 == 1,
                Spot::InnerField | Spot::SecondInnerField => self.spot() == spot,
                Spot::Monastery | Spot::Garden => true,
                Spot::Tower | Spot::Acrobats | Spot::Castle(_) | Spot::Barn | Spot::Quarter(_) => {
                    false
                }
            }
    }

    /// The segment once its tile has turned.
    #[must_use]
    pub const fn rotated(self, rotation: Rotation) -> Self {
        Self {
            sides: rotate_sides(self.sides, rotation),
            halves: self.halves.rotate_left(2 * rotation.index() as u32),
            borders: rotate_sides(self.borders, rotation),
            shared: rotate_sides(self.shared, rotation),
            ..self
        }
    }

    /// A bit for each side across which the segment can grow.
    #[inline]
    pub(crate) fn reach(self) -> u8 {
        (0..4).fold(self.sides | self.shared, |sides, i| {
            sides | u8::from(self.halves >> (2 * i) & 3 != 0) << i
        })
    }
}
