//! What the evaluation knows of one city, road, monastery or garden.

use std::ops::Range;

use carcassonne::{Feature, FeatureId, FeatureKind, State};

use super::area::Area;
use super::net::{CHANNELS, Channels, FATE, SOON, unit};
use super::outlook::{Gap, Outlook, Threats};
use super::term::{Majority, Strengths, Stretch, Subject, Term, flag};
use super::unseen::{Odds, squash};
use crate::unknown;

/// A feature that can be completed: any but a field.
#[derive(Clone, Copy)]
pub struct Site {
    /// The output of the site's term.
    pub output: Channels,
    /// The cells whose neighbours the outlook depends on.
    pub watches: Area,
    pub outlook: Outlook,
    threats: Threats,
    pub id: FeatureId,
    pub kind: FeatureKind,
    pub strengths: Strengths,
    /// Its points as it stands.
    pub worth: f32,
    /// Its points if it were completed at its present size.
    pub full_worth: f32,
    open_edges: u32,
    goods: u32,
    /// 1 if it would take the king or the robber, and less the further it is from that.
    near_title: f32,
    /// Where the fields that a city borders begin and end in the position's list of them.
    fields: [u32; 2],
}

/// Lists that the sites of one position share.
#[derive(Default)]
pub struct Lists {
    /// The fields that each city borders, as they were when it was read.
    pub fields: Vec<FeatureId>,
    gaps: Vec<Gap>,
}

impl Site {
    /// Reads a feature that is no field. What rivals could do to it is worked out only if it is
    /// claimed, or `claimable` in this turn.
    #[inline(always)]
    pub fn read(
        state: &State,
        feature: &Feature,
        odds: &Odds,
        claimable: bool,
        Lists { fields, gaps }: &mut Lists,
    ) -> Self {
        let (kind, strengths) = (feature.kind(), Strengths::of(feature));
        let (open_edges, basis, rules) = (feature.open_edges(), feature.basis(), state.rules());
        gaps.clear();
        let (full_worth, record) = match kind {
            FeatureKind::City | FeatureKind::Road => {
                if open_edges > 0 {
                    feature.open_sides().for_each(|(cell, side)| {
                        gaps.push(Gap { cell: cell.neighbour(side), entry: Some(side.opposite()) });
                    });
                }
                // As `worth_if_completed`, without measuring the feature again.
                (rules.points(basis, true), odds.records[usize::from(kind == FeatureKind::Road)])
            }
            FeatureKind::Monastery | FeatureKind::Garden => {
                let around = feature.location().cell.surroundings().into_iter();
                let empty = around.filter(|&cell| state.tile_at(cell).is_none());
                gaps.extend(empty.map(|cell| Gap { cell, entry: None }));
                (feature.worth_if_completed(), None)
            }
            FeatureKind::Field => unreachable!("a field is no site"),
            _ => unknown(kind),
        };
        let (outlook, threats, watches) =
            Outlook::read(state, gaps, odds, claimable || !strengths.is_free());
        let (first, is_city) = (fields.len(), kind == FeatureKind::City);
        if is_city {
            feature.bordering_iter().for_each(|field| {
                if !fields[first..].contains(&field.id()) {
                    fields.push(field.id());
                }
            });
        }
        let goods = || feature.segments().filter(|(_, segment)| segment.goods().is_some()).count();
        let near_title = |record: usize| {
            let tiles = feature.tile_count() + outlook.gaps as usize;
            1.0 / (1 + (record + 1).saturating_sub(tiles)) as f32
        };
        Self {
            output: [0.0; CHANNELS],
            watches,
            outlook,
            threats,
            id: feature.id(),
            kind,
            strengths,
            worth: match (open_edges, kind) {
                // A castle is not scored as a city, and vineyards add to a complete monastery.
                (0, FeatureKind::City) if !strengths.is_free() && feature.is_castle() => 0.0,
                (0, FeatureKind::Monastery) => odds.usual(feature.worth()),
                _ => odds.usual(rules.points(basis, open_edges == 0)),
            },
            full_worth: odds.usual(full_worth),
            open_edges: open_edges as u32,
            goods: if is_city && odds.rules.has_goods { goods() as u32 } else { 0 },
            near_title: record.map_or(0.0, near_title),
            fields: [first as u32, fields.len() as u32],
        }
    }

    /// Its places in [`Lists::fields`].
    #[inline(always)]
    pub fn fields(&self) -> Range<usize> {
        self.fields[0] as usize..self.fields[1] as usize
    }

    #[inline(always)]
    pub fn is_complete(&self) -> bool {
        self.open_edges == 0
    }

    /// The chance that it is completed, by its output.
    #[inline(always)]
    pub fn chance(&self) -> f32 {
        if self.is_complete() { 1.0 } else { unit(self.output[FATE]) }
    }

    /// The same, each turn of waiting counting against it.
    #[inline(always)]
    pub fn soon(&self) -> f32 {
        if self.is_complete() { 1.0 } else { unit(self.output[SOON]) }
    }

    /// What it can be expected to be worth in the end, if it grows no more.
    #[inline(always)]
    pub fn promise(&self) -> f32 {
        self.worth + (self.full_worth - self.worth) * self.chance()
    }

    /// The site's term, unless it is complete or too slight to matter.
    #[inline(always)]
    pub fn term(&self, odds: &Odds) -> Option<Term> {
        let Majority { owners, spare, rival, tied } = self.strengths.majority();
        let subject = match (self.kind, !owners.is_empty()) {
            _ if self.is_complete() => return None,
            (FeatureKind::City, true) => Subject::HeldCity,
            (FeatureKind::City, false) => Subject::FreeCity,
            (FeatureKind::Road, true) => Subject::HeldRoad,
            (FeatureKind::Road, false) => Subject::FreeRoad,
            (FeatureKind::Monastery | FeatureKind::Garden, true) => Subject::Monastery,
            (FeatureKind::Monastery | FeatureKind::Garden, false) => return None,
            (FeatureKind::Field, _) => unreachable!("a field is no site"),
            _ => unknown(self.kind),
        };
        let (outlook, stretch) = (&self.outlook, Stretch::for_stake(self.full_worth));
        let (worth, full) = (self.worth * stretch.point(), self.full_worth * stretch.point());
        // A held feature stands to gain only what completion adds; a free one is all to be had.
        let (gain, threats) = if owners.is_empty() {
            (full, Threats::default())
        } else {
            (full - worth, self.threats)
        };
        let [hardest, next] = outlook.fewest_fitting.map(u32::from);
        let has_abbey = outlook.has_hole && owners.iter().any(|owner| odds.abbeys.contains(owner));
        let inputs = [
            worth,
            gain,
            2.0 * squash(self.open_edges),
            flag(outlook.gaps == 1),
            flag(outlook.gaps == 2),
            flag(outlook.gaps == 3),
            2.0 * squash(outlook.gaps),
            outlook.fill,
            outlook.close,
            outlook.fill_soon,
            outlook.close_soon,
            outlook.close_next,
            outlook.grow_next,
            squash(hardest),
            squash(next),
            squash(outlook.fewest_closing.into()),
            squash(outlook.fitting_each),
            flag(hardest == 0),
            flag(hardest == 1),
            squash(threats.exposed),
            threats.fill_if_hindered,
            threats.kill_next,
            threats.choke_next[0],
            threats.choke_next[1],
            threats.invade_next,
            spare,
            rival,
            tied,
            gain * outlook.close,
            gain * outlook.fill,
            gain * outlook.close_next,
            2.0 * squash(self.goods),
            flag(has_abbey),
            flag(outlook.has_hole && !odds.abbeys.is_empty()),
            self.near_title,
        ];
        Some(Term::new(subject, owners, inputs, stretch, odds).about([self.id; 2]))
    }
}
