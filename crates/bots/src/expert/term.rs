//! The terms that an evaluation is a sum of.

use carcassonne::{Feature, FeatureId, Player, PlayerSet};

use super::net::{Channels, POINTS, UNIT, add_scaled};
use super::unseen::{CONTEXT, Odds};
use crate::play::{SEATS, seats};

/// A term's own inputs, which those of its [`Odds::context`] follow.
pub const OWN_INPUTS: usize = 35;
pub const INPUTS: usize = OWN_INPUTS + CONTEXT;

/// The most points at stake that a network is asked about.
const MOST_POINTS: f32 = 40.0;

/// Which network weighs a term.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    HeldCity,
    FreeCity,
    HeldRoad,
    FreeRoad,
    Monastery,
    HeldFarm,
    FreeFarm,
    CityJoin,
    RoadJoin,
    FarmJoin,
    /// What a player holds off the table.
    Reserve,
    /// A figure that earns by other means than a majority.
    Post,
    /// A follower that is special, or stands where something can befall it.
    Follower,
}

pub const SUBJECTS: usize = Subject::Follower as usize + 1;

/// Each player's strength on a feature. It has eight seats so that it fits one machine word.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Strengths([u8; 8]);

/// Who holds a feature and how firmly, as the networks take it.
#[derive(Clone, Copy, Default)]
pub struct Majority {
    pub owners: PlayerSet,
    /// The owners' strength beyond one follower.
    pub spare: f32,
    /// The strength of the next player.
    pub rival: f32,
    /// 1 if the majority is shared.
    pub tied: f32,
}

impl Strengths {
    #[inline(always)]
    pub fn of(feature: &Feature) -> Self {
        let mut strengths = Self::default();
        if feature.is_claimed() {
            strengths.0.iter_mut().zip(feature.strengths()).for_each(|(own, n)| *own = n as u8);
        }
        strengths.with_hills(feature)
    }

    /// Those whom a hill makes the owners of a tied feature count as one follower stronger.
    #[inline(always)]
    pub fn with_hills(self, feature: &Feature) -> Self {
        let tied = self.owners();
        if tied.len() < 2 || feature.owners() == tied {
            return self;
        }
        seats(feature.owners()).fold(self, |strengths, seat| strengths.with(seat, 1))
    }

    #[inline(always)]
    pub fn is_free(self) -> bool {
        self == Self::default()
    }

    #[inline(always)]
    pub fn with(mut self, seat: usize, strength: u8) -> Self {
        self.0[seat] = self.0[seat].saturating_add(strength);
        self
    }

    #[inline(always)]
    pub fn without(mut self, seat: usize, strength: u8) -> Self {
        self.0[seat] = self.0[seat].saturating_sub(strength);
        self
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|seat| self.0[seat].saturating_add(other.0[seat])))
    }

    #[inline(always)]
    pub fn owners(self) -> PlayerSet {
        if self.is_free() { PlayerSet::default() } else { PlayerSet::majority(&self.0[..SEATS]) }
    }

    /// A player's strength, and that of the strongest other.
    #[inline(always)]
    pub fn against_rival(mut self, seat: usize) -> (u8, u8) {
        // The remainder only spares a bounds check.
        let own = std::mem::take(&mut self.0[seat % 8]);
        (own, self.0.into_iter().fold(0, u8::max))
    }

    /// What a point of the feature adds to a player's margin: 1 if it pays them alone, -1 if it
    /// pays only others, and else 0.
    #[inline(always)]
    pub fn share(self, seat: usize) -> f32 {
        let owners = self.owners();
        let paid = owners.contains(Player::new(seat as u8));
        flag(paid) - flag(owners.len() > usize::from(paid))
    }

    #[inline(always)]
    pub fn majority(self) -> Majority {
        let owners = self.owners();
        let Some(owner) = seats(owners).next() else { return Majority::default() };
        let (own, rival) = self.against_rival(owner);
        Majority {
            owners,
            spare: f32::from(own.min(4) - 1) / 2.0,
            rival: f32::from(rival.min(4)) / 2.0,
            tied: flag(owners.len() > 1),
        }
    }
}

#[inline(always)]
pub fn flag(holds: bool) -> f32 {
    f32::from(u8::from(holds))
}

/// Turns points into inputs. A term with more at stake than the networks know is asked about as if
/// it were smaller, and its answer is stretched, so features of any size are valued in proportion.
#[derive(Clone, Copy)]
pub struct Stretch(f32);

impl Stretch {
    pub const NONE: Self = Self(1.0);

    #[inline(always)]
    pub fn for_stake(points: f32) -> Self {
        if points > MOST_POINTS { Self(points / MOST_POINTS) } else { Self::NONE }
    }

    /// The input for one point.
    #[inline(always)]
    pub fn point(self) -> f32 {
        if self.0 > 1.0 { 1.0 / (UNIT * self.0) } else { 1.0 / UNIT }
    }

    /// Stretches a network's output, or the slope at it.
    #[inline(always)]
    pub fn apply(self, mut channels: Channels) -> Channels {
        if self.0 > 1.0 {
            channels[POINTS] *= self.0;
        }
        channels
    }
}

/// One question for a network.
#[derive(Clone, Copy)]
pub struct Term {
    /// Their order and scales are those that the weights were trained on.
    pub inputs: [f32; INPUTS],
    pub subject: Subject,
    /// Whose prospects it adds to. With no owners it is a chance open to all.
    pub owners: PlayerSet,
    pub stretch: Stretch,
    /// The feature twice, or the pair. Training looks up what became of them.
    pub about: Option<[FeatureId; 2]>,
}

impl Term {
    #[inline(always)]
    pub fn new<const N: usize>(
        subject: Subject,
        owners: PlayerSet,
        own: [f32; N],
        stretch: Stretch,
        odds: &Odds,
    ) -> Self {
        const { assert!(N <= OWN_INPUTS) };
        let mut inputs = [0.0; INPUTS];
        inputs[..N].copy_from_slice(&own);
        inputs[OWN_INPUTS..].copy_from_slice(&odds.context);
        Self { inputs, subject, owners, stretch, about: None }
    }

    #[inline(always)]
    pub fn about(self, features: [FeatureId; 2]) -> Self {
        Self { about: Some(features), ..self }
    }
}

/// The terms of a position, summed by owner.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub held: [Channels; SEATS],
    pub free: Channels,
    /// Each player's score with the present worth of their features.
    pub points: [f32; SEATS],
    /// Figures in supply that can claim any feature.
    pub supply: [f32; SEATS],
}

impl Tally {
    /// Adds a term's output, or with `sign` -1 takes it out again.
    #[inline(always)]
    pub fn add(&mut self, owners: PlayerSet, output: &Channels, sign: f32) {
        if owners.is_empty() {
            add_scaled(&mut self.free, output, sign);
        }
        for seat in seats(owners) {
            add_scaled(&mut self.held[seat], output, sign);
        }
    }
}
