//! The terms that an evaluation is a sum of.

use carcassonne::{Feature, Rules};

use super::net::{CHANNELS, Channels, INPUTS, Subject, add_scaled};

pub const SEATS: usize = Rules::MAX_PLAYERS;

/// Each player's strength on a feature.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Hold(pub [u8; 8]);

impl Hold {
    #[inline(always)]
    pub fn of(feature: &Feature) -> Self {
        let mut hold = Self::default();
        if feature.is_claimed() {
            hold.0.iter_mut().zip(feature.strengths()).for_each(|(own, n)| *own = n as u8);
        }
        hold
    }

    #[inline(always)]
    pub fn is_free(self) -> bool {
        self == Self::default()
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|seat| self.0[seat].saturating_add(other.0[seat])))
    }

    /// A bit for each player who has or shares the majority.
    #[inline(always)]
    pub fn owners(self) -> u8 {
        if self.is_free() {
            return 0;
        }
        let top = self.0.into_iter().fold(0, u8::max);
        (0..SEATS).map(|seat| u8::from(self.0[seat] == top) << seat).sum()
    }

    /// A player's strength, and that of the strongest other.
    #[inline(always)]
    pub fn duel(mut self, seat: usize) -> (u8, u8) {
        let own = std::mem::take(&mut self.0[seat % 8]);
        (own, self.0.into_iter().fold(0, u8::max))
    }

    /// 1 if the player holds the feature alone, -1 if only others do, and else 0.
    #[inline(always)]
    pub fn share(self, seat: usize) -> f32 {
        let (own, rival) = self.duel(seat);
        f32::from(i8::from(own > rival) - i8::from(own < rival))
    }

    /// The owners, and as inputs their spare strength, their rival's and whether they are tied.
    #[inline(always)]
    pub fn describe(self) -> (u8, [f32; 3]) {
        let owners = self.owners();
        if owners == 0 {
            return (0, [0.0; 3]);
        }
        let (own, rival) = self.duel(owners.trailing_zeros() as usize);
        (
            owners,
            [f32::from(own.min(4) - 1) / 2.0, f32::from(rival.min(4)) / 2.0, flag(own == rival)],
        )
    }
}

#[inline(always)]
pub fn flag(holds: bool) -> f32 {
    f32::from(u8::from(holds))
}

/// The seats in a mask of owners.
#[inline(always)]
pub fn seats(mut owners: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let seat = (owners != 0).then(|| owners.trailing_zeros() as usize % SEATS);
        owners &= owners.wrapping_sub(1);
        seat
    })
}

/// One question for a network.
#[derive(Clone, Copy)]
pub struct Term {
    pub subject: Subject,
    /// Whose standing it adds to. With no owners it is a chance open to all.
    pub owners: u8,
    pub inputs: [f32; INPUTS],
}

/// The terms of a position, summed by owner.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub held: [Channels; SEATS],
    pub free: Channels,
    /// Each player's score with the present worth of what they hold.
    pub points: [f32; SEATS],
    /// Figures in hand that can claim a feature.
    pub supply: [f32; SEATS],
}

impl Tally {
    /// Adds a term's output, or with `sign` -1 takes it out again.
    #[inline(always)]
    pub fn add(&mut self, owners: u8, output: &[f32; CHANNELS], sign: f32) {
        if owners == 0 {
            add_scaled(&mut self.free, output, sign);
        }
        for seat in seats(owners) {
            add_scaled(&mut self.held[seat], output, sign);
        }
    }
}
