//! The numbers that stand for things in version 1. In a column that can be empty, 0 is "none".

use carcassonne::{
    Ending, FeatureKind, Figure, HalfSide, Phase, Player, Rules, Side, Spot, Terrain, TileKind,
};

/// The figures that version 1 knows, in the order of their codes.
pub(crate) const FIGURES: [Figure; 5] =
    [Figure::Follower, Figure::Big, Figure::Builder, Figure::Pig, Figure::Abbot];

/// How many spots there are.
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

/// Every spot, in the order of [`spot`].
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
        other => unknown(other),
    }
}

/// The port that a spot names, from 0. No two segments of a tile share one.
#[inline]
pub(crate) fn port(spot: Spot) -> usize {
    match spot {
        Spot::City(side) | Spot::Road(side) => side.index(),
        Spot::Field(half) => 4 + half.index(),
        Spot::Monastery => 12,
        Spot::Garden => 13,
        Spot::InnerField => 14,
        other => unknown(other),
    }
}

/// The name of each port.
pub(crate) fn ports() -> Vec<String> {
    let edges = Side::ALL
        .iter()
        .map(|side| side.name())
        .chain(HalfSide::ALL.iter().map(|half| half.name()));
    edges.chain(["monastery", "garden", "inner"]).map(str::to_lowercase).collect()
}

/// From 0.
#[inline]
pub(crate) fn figure(figure: Figure) -> usize {
    FIGURES.iter().position(|&known| known == figure).unwrap_or_else(|| unknown(figure))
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
