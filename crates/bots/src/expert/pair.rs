//! Two features that one tile could join: invasions, and the growth of farms.

use carcassonne::{FeatureId, FeatureKind, Player};

use super::area::Area;
use super::farm::{Cities, Farm};
use super::site::Site;
use super::term::{Strengths, Stretch, Subject, Term, flag};
use super::unseen::{Odds, Tiles, squash};
use crate::unknown;

#[derive(Clone, Copy)]
pub struct Pair {
    /// The unseen tiles that would join them.
    pub joining: Tiles,
    /// All that fit where those do.
    pub fitting: Tiles,
    /// The lower first.
    pub ids: [FeatureId; 2],
}

/// A feature as one of a pair.
#[derive(Clone, Copy)]
pub struct End {
    gaps: Area,
    id: FeatureId,
    pub kind: FeatureKind,
    pub strengths: Strengths,
    pub worth: f32,
    /// What it can be expected to be worth in the end.
    pub promise: f32,
    /// A site's chance to be completed.
    pub chance: f32,
    /// The same, each turn of waiting counting against it.
    pub soon: f32,
    /// For a field, the completed and the unfinished cities that it borders.
    cities: [Cities; 2],
}

impl End {
    #[inline(always)]
    pub fn of_site(site: &Site) -> Self {
        let Site { id, kind, strengths, worth, .. } = *site;
        let (promise, chance, soon) = (site.promise(), site.chance(), site.soon());
        let gaps = site.outlook.cells;
        Self { gaps, id, kind, strengths, worth, promise, chance, soon, cities: [0; 2] }
    }

    #[inline(always)]
    pub fn of_farm(farm: &Farm, odds: &Odds) -> Self {
        Self {
            gaps: farm.gaps,
            id: farm.id,
            kind: FeatureKind::Field,
            strengths: farm.strengths,
            worth: odds.rules.farm_rate * f32::from(farm.cities),
            promise: farm.promise(odds),
            chance: 0.0,
            soon: 0.0,
            cities: [farm.completed, farm.unfinished],
        }
    }
}

impl Pair {
    /// The pair as it looks to one owner of `ours`.
    #[inline(always)]
    pub fn term(&self, seat: usize, ours: &End, theirs: &End, easy: Area, odds: &Odds) -> Term {
        let merged = ours.strengths.plus(theirs.strengths);
        let (our_share, their_share) = (ours.strengths.share(seat), theirs.strengths.share(seat));
        let (merged_share, (own, rival)) = (merged.share(seat), merged.against_rival(seat));
        let stretch = Stretch::for_stake(ours.promise + theirs.promise);
        // A city beside both fields pays once when they are one. About half are completed.
        let both = |which: usize| (ours.cities[which] & theirs.cities[which]).count_ones() as f32;
        let (completed, unfinished) =
            (odds.rules.farm_rate * both(0), odds.rules.farm_rate * both(1));
        // What a join does to the margin, if the two ends are worth `a` and `b`.
        let swing = |a: f32, b: f32, overlap: f32| {
            (merged_share * (a + b - overlap) - our_share * a - their_share * b) * stretch.point()
        };
        let now = swing(ours.worth, theirs.worth, completed);
        let later = swing(ours.promise, theirs.promise, completed + unfinished / 2.0);
        let (tiles, fitting) = (self.joining.count_ones(), self.fitting.count_ones());
        let (ever, next) = (odds.ever(tiles), odds.next(tiles));
        // How often filling the cell makes the join, like it or not.
        let forced = tiles as f32 / fitting as f32;
        let shared = ours.gaps & theirs.gaps;
        let beside = (ours.gaps - shared).grown() & theirs.gaps;
        let inputs = [
            now,
            later,
            ever,
            next,
            now * ever,
            later * ever,
            later * next,
            later * forced,
            later * squash(tiles),
            forced,
            squash(tiles),
            squash(fitting),
            2.0 * squash(shared.count()),
            2.0 * squash((shared & easy).count()),
            2.0 * squash(beside.count()),
            2.0 * squash((beside & easy).count()),
            flag(theirs.strengths.is_free()),
            our_share,
            their_share,
            merged_share,
            flag(own > rival.saturating_add(1)),
            f32::from(own.min(4)) / 2.0,
            f32::from(rival.min(4)) / 2.0,
            ours.promise * stretch.point(),
            theirs.promise * stretch.point(),
            ours.worth * stretch.point(),
            theirs.worth * stretch.point(),
            ours.chance,
            theirs.chance,
            ours.soon,
            theirs.soon,
            squash(ours.gaps.count()),
            squash(theirs.gaps.count()),
            flag(ours.gaps == shared),
        ];
        let owner = Player::new(seat as u8).into();
        let subject = match ours.kind {
            FeatureKind::City => Subject::CityJoin,
            FeatureKind::Road => Subject::RoadJoin,
            FeatureKind::Field => Subject::FarmJoin,
            FeatureKind::Monastery | FeatureKind::Garden => unreachable!("it has no port"),
            _ => unknown(ours.kind),
        };
        Term::new(subject, owner, inputs, stretch, odds).about([ours.id, theirs.id])
    }
}
