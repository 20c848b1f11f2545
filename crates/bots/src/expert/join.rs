//! Pairs of features that one tile could join: invasions, and the growth of farms.

use carcassonne::{Cell, FeatureId, FeatureKind, Player, Side, State};

use super::farm::Cities;
use super::net::{Subject, UNIT};
use super::term::{Strengths, Term, flag};
use super::unseen::{Odds, Pattern, Tiles, squash};
use crate::ports::Port;
use crate::unknown;

/// Two features of one kind that reach the same empty cell.
#[derive(Clone, Copy)]
pub struct Join {
    /// The unseen tiles that would join them there.
    pub joining: Tiles,
    /// All that fit there.
    pub fitting: Tiles,
    pub cell: Cell,
    pub ends: [FeatureId; 2],
    pub kind: FeatureKind,
}

/// One end of a join.
#[derive(Clone, Copy, Default)]
pub struct JoinEnd {
    pub strengths: Strengths,
    pub worth: f32,
    /// What it can be expected to be worth in the end.
    pub promise: f32,
    /// The chance that it can be finished.
    pub close: f32,
    /// For a field, the completed cities that it borders.
    pub cities: Cities,
}

impl Join {
    /// Adds the joins that are possible at an empty cell.
    #[inline(always)]
    pub fn find(state: &State, cell: Cell, odds: &Odds, joins: &mut Vec<Self>) {
        let neighbours = state.neighbours(cell);
        let pattern = Pattern::of(neighbours);
        let fitting = odds.fitting(pattern);
        if neighbours.iter().flatten().count() < 2 || fitting == 0 || state.tile_at(cell).is_some()
        {
            return;
        }
        let mut ends: [Option<(Port, FeatureKind, FeatureId)>; Port::COUNT] = [None; Port::COUNT];
        let mut count = 0;
        for &side in Side::ALL {
            let Some(terrain) = neighbours[side.index()] else { continue };
            for (port, spot) in Port::facing(side, terrain) {
                let Some(id) = state.feature_at(cell.neighbour(side), spot).map(|f| f.id()) else {
                    continue;
                };
                for &(other_port, kind, other) in ends[..count].iter().flatten() {
                    if kind == spot.kind() && other != id {
                        let joining = odds.joining(pattern, port, other_port);
                        if joining != 0 {
                            joins.push(Self { joining, fitting, cell, ends: [id, other], kind });
                        }
                    }
                }
                ends[count] = Some((port, spot.kind(), id));
                count += 1;
            }
        }
    }

    /// The join as it looks to one owner of `ours`.
    #[inline(always)]
    pub fn term(&self, seat: usize, ours: &JoinEnd, theirs: &JoinEnd, odds: &Odds) -> Term {
        let merged = ours.strengths.plus(theirs.strengths);
        let (our_share, their_share) = (ours.strengths.share(seat), theirs.strengths.share(seat));
        let (merged_share, (own, rival)) = (merged.share(seat), merged.against_rival(seat));
        // A city beside both fields pays once when they are one.
        let overlap = odds.farm_rate * (ours.cities & theirs.cities).count_ones() as f32;
        // What the join does to the margin, if the two ends are worth `a` and `b`.
        let swing = |a: f32, b: f32| {
            let swing = merged_share * (a + b - overlap) - our_share * a - their_share * b;
            swing.clamp(-50.0, 50.0) / UNIT
        };
        let (now, later) = (swing(ours.worth, theirs.worth), swing(ours.promise, theirs.promise));
        let tiles = self.joining.count_ones();
        let (ever, next) = (odds.ever(tiles), odds.next(tiles));
        // How often filling the cell makes the join, like it or not.
        let forced = tiles as f32 / self.fitting.count_ones() as f32;
        let inputs = [
            now,
            later,
            now * ever,
            later * ever,
            later * next,
            later * forced,
            later * squash(tiles),
            ever,
            next,
            forced,
            squash(tiles),
            flag(theirs.strengths.is_free()),
            our_share,
            their_share,
            merged_share,
            ours.promise.min(40.0) / UNIT,
            theirs.promise.min(40.0) / UNIT,
            ours.close,
            theirs.close,
            odds.time.long,
            odds.time.medium,
            odds.time.short,
            flag(own > rival.saturating_add(1)),
            squash(self.fitting.count_ones()),
        ];
        let subject = match self.kind {
            FeatureKind::City => Subject::CityJoin,
            FeatureKind::Road => Subject::RoadJoin,
            FeatureKind::Field => Subject::FarmJoin,
            FeatureKind::Monastery | FeatureKind::Garden => unreachable!("it has no port"),
            _ => unknown(self.kind),
        };
        Term { subject, owners: Player::new(seat as u8).into(), inputs }
    }
}
