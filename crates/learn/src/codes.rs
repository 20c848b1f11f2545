//! The numbers that stand for things in version 1. In a column that can be empty, 0 is "none".

use carcassonne::{
    Axis, Ending, FeatureKind, Figure, HalfSide, Part, Phase, Player, Quarter, Rotation, Rules,
    Segment, Side, Spot, Terrain, TileKind,
};

use crate::parts;

/// The figures that every observation counts, in the order of their codes.
pub(crate) const FIGURES: [Figure; 5] =
    [Figure::Follower, Figure::Big, Figure::Builder, Figure::Pig, Figure::Abbot];

/// The figures whose codes follow theirs.
pub(crate) const LATER_FIGURES: [Figure; 5] =
    [Figure::Mayor, Figure::Wagon, Figure::Barn, Figure::Shepherd, Figure::Ringmaster];

/// How many spots every set of rules has.
pub(crate) const SPOTS: usize = 19;

/// Where a segment can be on a tile: four sides, eight half sides, the monastery, the garden and
/// the inner field.
pub(crate) const PORTS: usize = 15;

/// For the arms that the core's open enums demand. The tests walk every variant.
pub(crate) fn unknown(what: impl std::fmt::Debug) -> ! {
    unreachable!("{what:?} needs a new version of the encodings")
}

/// A count or an index as an entry of an observation.
#[inline]
pub(crate) fn entry(value: impl TryInto<i16>) -> i16 {
    value.try_into().unwrap_or(i16::MAX)
}

/// Each of those spots, in the order of [`spot`].
pub(crate) fn spots() -> impl Iterator<Item = Spot> {
    let sides = || Side::ALL.iter().copied();
    (sides().map(Spot::City).chain(sides().map(Spot::Road)))
        .chain([Spot::Monastery, Spot::Garden])
        .chain(HalfSide::ALL.iter().copied().map(Spot::Field))
        .chain([Spot::InnerField])
}

/// From 0.
#[inline]
pub(crate) fn spot(spot: Spot) -> usize {
    match spot {
        Spot::City(side) => side.index(),
        Spot::Road(side) => 4 + side.index(),
        Spot::Monastery => 8,
        Spot::Garden => 9,
        Spot::Field(half) => 10 + half.index(),
        Spot::InnerField => 18,
        Spot::SecondInnerField => 19,
        Spot::Tower => 20,
        Spot::Acrobats => 21,
        Spot::Quarter(it) => 22 + quarter(it),
        Spot::Castle(_) | Spot::Barn => unreachable!("{spot} goes by its segment"),
        other => unknown(other),
    }
}

/// The port that a spot names, from 0. No two sites of a tile share one.
#[inline]
pub(crate) fn port(spot: Spot) -> usize {
    match spot {
        Spot::City(side) | Spot::Road(side) => side.index(),
        Spot::Field(half) => 4 + half.index(),
        Spot::Monastery => 12,
        Spot::Garden => 13,
        Spot::InnerField => 14,
        Spot::SecondInnerField => 15,
        Spot::Tower => 16,
        Spot::Acrobats => 17,
        // Their tile has no segments.
        Spot::Quarter(it) => quarter(it),
        Spot::Castle(_) | Spot::Barn => unreachable!("{spot} goes by its segment"),
        other => unknown(other),
    }
}

/// A bit for each of the first [`PORTS`] that a segment reaches.
#[inline]
pub(crate) fn ports_of(segment: Segment) -> u16 {
    let ports = segment.sides().map(Side::index);
    let ports = ports.chain(segment.half_sides().map(|half| 4 + half.index()));
    ports.fold(1 << port(segment.spot()), |bits, port| bits | 1 << port) & ((1 << PORTS) - 1)
}

/// The positions of the bits that are set.
#[inline]
pub(crate) fn ones(bits: u16) -> impl Iterator<Item = usize> {
    let rest = |&bits: &u16| Some(bits & (bits - 1)).filter(|&rest| rest != 0);
    let all = std::iter::successors(Some(bits).filter(|&bits| bits != 0), rest);
    all.map(|bits| bits.trailing_zeros() as usize)
}

/// The name of each port.
pub(crate) fn ports() -> Vec<String> {
    let edges = Side::ALL
        .iter()
        .map(|side| side.name())
        .chain(HalfSide::ALL.iter().map(|half| half.name()));
    edges.chain(["monastery", "garden", "inner"]).map(str::to_lowercase).collect()
}

/// The same with the further ports that figures can stand at, under rules that have any of them.
pub(crate) fn site_ports(rules: &Rules) -> Vec<String> {
    let has_more = parts::has_second_inner_fields(rules)
        || parts::has_any(rules, &[Part::Towers, Part::Acrobats]);
    let more = ["inner2", "tower", "acrobats"].into_iter().filter(|_| has_more);
    ports().into_iter().chain(more.map(String::from)).collect()
}

/// From 0.
#[inline]
pub(crate) fn figure(figure: Figure) -> usize {
    match figure {
        Figure::Follower => 0,
        Figure::Big => 1,
        Figure::Builder => 2,
        Figure::Pig => 3,
        Figure::Abbot => 4,
        Figure::Mayor => 5,
        Figure::Wagon => 6,
        Figure::Barn => 7,
        Figure::Shepherd => 8,
        Figure::Ringmaster => 9,
        other => unknown(other),
    }
}

/// From 0.
pub(crate) fn quarter(quarter: Quarter) -> usize {
    match quarter {
        Quarter::Castle => 0,
        Quarter::Blacksmith => 1,
        Quarter::Cathedral => 2,
        Quarter::Market => 3,
        other => unknown(other),
    }
}

pub(crate) fn turned_axis(axis: Axis, rotation: Rotation) -> Axis {
    let is_upright = rotation.index().is_multiple_of(2);
    if (axis == Axis::NorthSouth) == is_upright { Axis::NorthSouth } else { Axis::EastWest }
}

#[inline]
pub(crate) fn terrain(terrain: Terrain) -> i16 {
    match terrain {
        Terrain::Field => 1,
        Terrain::Road => 2,
        Terrain::City => 3,
        Terrain::River => 4,
        other => unknown(other),
    }
}

#[inline]
pub(crate) fn feature(kind: FeatureKind) -> i16 {
    match kind {
        FeatureKind::City => 1,
        FeatureKind::Road => 2,
        FeatureKind::Monastery => 3,
        FeatureKind::Garden => 4,
        FeatureKind::Field => 5,
        other => unknown(other),
    }
}

#[inline]
pub(crate) fn phase(phase: Phase) -> i16 {
    match phase {
        Phase::Draw => 0,
        Phase::Place => 1,
        Phase::Claim => 2,
        Phase::Over => 3,
        Phase::Dragon => 4,
        Phase::Abbey => 5,
        Phase::Ransom => 6,
        Phase::Bridge => 7,
        Phase::Capture => 8,
        Phase::Exchange => 9,
        Phase::Flock => 10,
        Phase::Sheep => 11,
        Phase::Castle => 12,
        Phase::Exit => 13,
        Phase::Wagon => 14,
        Phase::Animal => 15,
        Phase::Enter => 16,
        Phase::Count => 17,
        Phase::Bazaar => 18,
        Phase::Auction => 19,
        Phase::Bid => 20,
        Phase::Trade => 21,
        other => unknown(other),
    }
}

#[inline]
pub(crate) fn ending(ending: Option<Ending>, seats: Seats) -> i16 {
    match ending {
        None => 0,
        Some(Ending::Finished) => 1,
        Some(Ending::Early) => 2,
        Some(Ending::Conceded(player)) => 3 + entry(seats.of(player)),
        Some(other) => unknown(other),
    }
}

#[inline]
pub(crate) fn tile(rules: &Rules, tile: Option<TileKind>) -> i16 {
    tile.and_then(|tile| rules.tile_index(tile)).map_or(0, |index| entry(index + 1))
}

/// The players as an observer counts them: the observer is seat 0, whoever plays next seat 1.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Seats {
    observer: usize,
    count: usize,
}

impl Seats {
    pub fn new(rules: &Rules, observer: Player) -> Self {
        Self { observer: observer.index(), count: rules.player_count() }
    }

    /// The index of the player in seat 0.
    #[inline]
    pub fn observer(self) -> usize {
        self.observer
    }

    #[inline]
    pub fn of(self, player: Player) -> usize {
        let ahead = player.index() + self.count - self.observer;
        if ahead >= self.count { ahead - self.count } else { ahead }
    }

    /// The index of the player in each seat.
    #[inline]
    pub fn players(self) -> impl Iterator<Item = usize> {
        (self.observer..self.count).chain(0..self.observer)
    }
}
