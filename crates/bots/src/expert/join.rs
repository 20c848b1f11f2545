//! Pairs of features that one tile could join: invasions, and the growth of farms.

use carcassonne::{Cell, FeatureId, FeatureKind, Side, Spot, State, Terrain};

use super::net::{Subject, UNIT};
use super::stock::{Odds, Pattern, Tiles, side_port, squash};
use super::term::{Hold, Term, flag};

/// Two features of one kind that reach the same empty cell.
#[derive(Clone, Copy)]
pub struct Join {
    /// The unseen tiles that would join them there, and all that fit there.
    pub joining: Tiles,
    pub fitting: Tiles,
    pub cell: Cell,
    pub ends: [FeatureId; 2],
    pub kind: FeatureKind,
}

/// One end of a join.
#[derive(Clone, Copy, Default)]
pub struct Stake {
    pub hold: Hold,
    pub worth: f32,
    /// What it can be expected to be worth in the end.
    pub promise: f32,
    /// The chance that it can be finished.
    pub close: f32,
    /// For a field, the completed cities that it borders.
    pub cities: u64,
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
        let mut ends: [Option<(usize, FeatureKind, FeatureId)>; 12] = [None; 12];
        let mut count = 0;
        for &side in Side::ALL {
            let Some(terrain) = neighbours[side.index()] else { continue };
            let [first, second] =
                side.halves().map(|half| (half.index(), Spot::Field(half.facing())));
            let spots: &[(usize, Spot)] = match terrain {
                Terrain::City => &[(side_port(side), Spot::City(side.opposite()))],
                Terrain::Road => &[(side_port(side), Spot::Road(side.opposite())), first, second],
                Terrain::Field => &[first],
                _ => &[first, second],
            };
            for &(port, spot) in spots {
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
    pub fn term(&self, seat: usize, ours: &Stake, theirs: &Stake, odds: &Odds) -> Term {
        let merged = ours.hold.plus(theirs.hold);
        let shares = [ours.hold, theirs.hold, merged].map(|hold| hold.share(seat));
        let overlap = 3.0 * (ours.cities & theirs.cities).count_ones() as f32;
        let swing = |a: f32, b: f32| {
            let swing = shares[2] * (a + b - overlap) - shares[0] * a - shares[1] * b;
            swing.clamp(-50.0, 50.0) / UNIT
        };
        let (now, later) = (swing(ours.worth, theirs.worth), swing(ours.promise, theirs.promise));
        let tiles = self.joining.count_ones();
        let (ever, next) = (odds.ever(tiles), odds.next(tiles));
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
            flag(theirs.hold.is_free()),
            shares[0],
            shares[1],
            shares[2],
            ours.promise.min(40.0) / UNIT,
            theirs.promise.min(40.0) / UNIT,
            ours.close,
            theirs.close,
            odds.clock[0],
            odds.clock[1],
            odds.clock[2],
            flag(merged.duel(seat).0 > merged.duel(seat).1.saturating_add(1)),
            squash(self.fitting.count_ones()),
        ];
        let subject = match self.kind {
            FeatureKind::City => Subject::CityJoin,
            FeatureKind::Road => Subject::RoadJoin,
            _ => Subject::FarmJoin,
        };
        Term { subject, owners: 1 << seat, inputs }
    }
}
