//! The points of fields, with pigs, herds, barns, castles and the City of Carcassonne.

use std::collections::{BTreeMap, BTreeSet};

use carcassonne::{FarmScoring, FeatureKind, Figure, Location, Part, Player, Segment};

use super::scoring::Payments;
use super::{Model, Region};

/// A completed city by its name, or `None` for Carcassonne.
type Market = Option<Location>;

impl Model {
    fn markets(&self, field: &Region) -> BTreeSet<Market> {
        let cities = self.table.cities_beside(field).into_iter();
        let completed = cities.filter(|&city| self.table.region(city).is_complete()).map(Some);
        completed.chain(field.has(Segment::borders_carcassonne).then_some(None)).collect()
    }

    fn castle_bonus(&self, market: Market) -> u32 {
        market.is_some_and(|city| self.castles.contains(&city)).into()
    }

    /// What one city pays for these fields together, at a rate before any bonus.
    fn pay_farmers(&self, market: Market, fields: &[&Region], rate: u32) -> Payments {
        let on_them = || self.pieces.iter().filter(|p| fields.iter().any(|field| p.is_on(field)));
        let pig = |player: Player| on_them().any(|p| (p.player, p.figure) == (player, Figure::Pig));
        let segments = fields.iter().flat_map(|field| &field.segments);
        let herds = segments.filter(|(_, s)| self.rules.has(Part::Herds) && s.has_herd()).count();
        let rate = rate + self.castle_bonus(market) + herds as u32;
        let paid = if self.rules.options().farm_scoring == FarmScoring::EachFarmer {
            on_them().filter(|piece| piece.is_follower()).map(|farmer| farmer.player).collect()
        } else {
            self.owners(fields)
        };
        paid.into_iter().map(|player| (player, rate + u32::from(pig(player)))).collect()
    }

    fn pay_field(&self, field: &Region, rate: u32) -> Payments {
        let markets = self.markets(field).into_iter();
        markets.flat_map(|market| self.pay_farmers(market, &[field], rate)).collect()
    }

    /// For farmers who make way for a barn.
    pub(super) fn payments_by_barn(&self, field: &Region) -> Payments {
        self.pay_field(
            field,
            if self.has_new_barn(field) { self.rules.options().points.farm } else { 1 },
        )
    }

    pub(super) fn final_field_payments(&self) -> Payments {
        let options = self.rules.options();
        let mut payments = Vec::new();
        let mut suppliers: BTreeMap<Market, Vec<&Region>> = BTreeMap::new();
        for field in self.table.regions.iter().filter(|region| region.kind == FeatureKind::Field) {
            let barns = self.barns_on(field);
            if !barns.is_empty() {
                payments.extend(self.pay_field(field, 1));
                for market in self.markets(field) {
                    let points = options.points.farm + 1 + self.castle_bonus(market);
                    payments.extend(barns.iter().map(|&owner| (owner, points)));
                }
            } else if self.followers_on(field).is_empty() {
                continue;
            } else if options.farm_scoring == FarmScoring::FirstEdition {
                self.markets(field).into_iter().for_each(|market| {
                    suppliers.entry(market).or_default().push(field);
                });
            } else {
                payments.extend(self.pay_field(field, options.points.farm));
            }
        }
        for (market, fields) in suppliers {
            payments.extend(self.pay_farmers(market, &fields, options.points.farm + 1));
        }
        payments
    }
}
