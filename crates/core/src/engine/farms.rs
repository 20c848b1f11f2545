//! What farmers score.

use super::store::Store;
use super::{Payee, PlacedFigure, Position, Size, Strengths};
use crate::expansion::{barn, castles, river, sheep, traders};
use crate::ids::{Int, SegmentId};
use crate::rules::CompiledRules;
use crate::{Basis, FarmScoring, PlayerSet};

/// What a field has around it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Harvest {
    /// The completed cities, castles and Carcassonne among them.
    pub cities: u16,
    pub castles: u16,
    pub herds: u16,
}

impl Harvest {
    /// The lines that herds and castles add for so many farmers.
    pub fn bonuses(self, farmers: u16) -> impl Iterator<Item = Basis> {
        let cities = self.cities.saturating_mul(self.herds).saturating_mul(farmers);
        let castles = self.castles * farmers;
        let herd = (cities > 0).then_some(Basis::Herd { cities });
        herd.into_iter().chain((castles > 0).then_some(Basis::FieldCastles { castles }))
    }
}

/// The fields around one completed city, under first-edition scoring.
#[derive(Default)]
struct Suppliers {
    strengths: Strengths,
    pigs: PlayerSet,
    on_hills: PlayerSet,
    herds: u16,
}

impl<S: Size> Position<S> {
    /// Pays the fields at the end, each given by one of its figures.
    #[inline(always)]
    pub(super) fn pay_farms(
        &self,
        rules: &CompiledRules,
        farmers: impl Iterator<Item = PlacedFigure<S>>,
        give: &mut impl Payee,
    ) {
        let by_city = rules.settings.farm_scoring == FarmScoring::FirstEdition;
        if self.is_full() {
            for root in farmers.map(|farmer| self.feature_of(farmer)) {
                let is_joined = barn::is_on(self, root);
                if is_joined || !by_city {
                    self.pay_field(rules, root, self.harvest(rules, root), is_joined, give);
                }
            }
        } else if !by_city {
            self.pay_by_field(rules, farmers, give);
        }
        if by_city {
            self.pay_by_city(rules, give);
        }
    }

    /// Counts around one field.
    #[inline(never)]
    pub fn harvest(&self, rules: &CompiledRules, field: SegmentId) -> Harvest {
        let mut met = [0u64; crate::Rules::MAX_SEGMENTS.div_ceil(64)];
        let (mut harvest, mut has_carcassonne) = (Harvest::default(), false);
        for member in self.tracker.members(field) {
            let segment = self.segment(rules, member);
            has_carcassonne |= segment.borders_carcassonne();
            harvest.herds += u16::from(river::has_herd(rules, segment));
            for city in self.bordering(rules, member).map(|id| self.tracker.root(id)) {
                let (word, bit) = (&mut met[city.0 / 64], 1 << (city.0 % 64));
                if *word & bit == 0 && self.tracker.open_ports(city) == 0 {
                    *word |= bit;
                    harvest.cities += 1;
                    harvest.castles += u16::from(castles::is_castle(self, city));
                }
            }
        }
        Harvest { cities: harvest.cities + u16::from(has_carcassonne), ..harvest }
    }

    /// Pays the farmers of one field, at the lower rate if they have `joined` a barn.
    #[inline(never)]
    pub fn pay_field(
        &self,
        rules: &CompiledRules,
        field: SegmentId,
        harvest: Harvest,
        joined: bool,
        give: &mut dyn Payee,
    ) {
        let (cities, pigs) = (harvest.cities, traders::pig_owners(self, rules, field));
        let mut pay = |players, farmers| {
            for (players, pig) in traders::by_pig(players, pigs) {
                let basis = if joined {
                    Basis::JoinedField { cities, farmers, pig }
                } else {
                    Basis::Field { cities, farmers, pig }
                };
                give(players, basis, Some(field));
            }
            harvest.bonuses(farmers).for_each(|bonus| give(players, bonus, Some(field)));
        };
        if rules.settings.farm_scoring != FarmScoring::EachFarmer {
            return pay(self.owners(rules, field), 1);
        }
        for player in rules.settings.seats() {
            let farmers = Self::count_followers(player, self.figures_on(field));
            if farmers > 0 {
                pay(PlayerSet::only(player), farmers);
            }
        }
    }

    /// Visits each completed city with each field segment along its walls, and says whether the
    /// two features meet for the first time. Cities come one after the other, so a field has to
    /// remember only the last that it met.
    #[inline(always)]
    fn for_each_city_field_pair(
        &self,
        rules: &CompiledRules,
        mut visit: impl FnMut(SegmentId, SegmentId, bool),
    ) {
        let mut last_met: S::PerSegment<S::Int> = Store::filled(Int::of(0));
        for (city, number) in self.completed_cities.iter().map(|id| id.get()).zip(1..) {
            for member in self.tracker.members(city) {
                for field in self.bordering(rules, member).map(|id| self.tracker.root(id)) {
                    let before = std::mem::replace(&mut last_met[field], Int::of(number));
                    visit(city, field, before.get() != number);
                }
            }
        }
    }

    /// Counts around all fields at once, which is quicker, for rules with nothing but cities there.
    #[inline(always)]
    fn pay_by_field(
        &self,
        rules: &CompiledRules,
        farmers: impl Iterator<Item = PlacedFigure<S>>,
        give: &mut impl Payee,
    ) {
        let mut cities_beside: S::PerSegment<S::Int> = Store::filled(Int::of(0));
        self.for_each_city_field_pair(rules, |_, field, first_time| {
            cities_beside[field] = Int::of(cities_beside[field].get() + usize::from(first_time));
        });
        for farmer in farmers {
            let root = self.feature_of(farmer);
            let cities = cities_beside[root].get() as u16;
            if rules.settings.farm_scoring == FarmScoring::Majority {
                let pigs = traders::pig_owners(self, rules, root);
                for (players, pig) in traders::by_pig(self.majority_with(rules, farmer), pigs) {
                    give(players, Basis::Field { cities, farmers: 1, pig }, Some(root));
                }
            } else {
                self.pay_field(rules, root, Harvest { cities, ..Harvest::default() }, false, give);
            }
        }
    }

    /// Pays each completed city once, to the majority over all the fields around it.
    #[cold]
    fn pay_by_city(&self, rules: &CompiledRules, give: &mut dyn Payee) {
        let add = |suppliers: &mut Suppliers, field| {
            if self.tracker.figures(field) > 0 && !barn::is_on(self, field) {
                suppliers.strengths.merge(self.strengths(rules, field));
                suppliers.pigs.0 |= traders::pig_owners(self, rules, field).0;
                suppliers.on_hills.0 |= sheep::on_hills(self, rules, self.figures_on(field)).0;
                suppliers.herds +=
                    if self.is_full() { self.harvest(rules, field).herds } else { 0 };
            }
        };
        let mut pay = |city: Option<SegmentId>, Suppliers { strengths, pigs, on_hills, herds }| {
            let owners = sheep::favour(strengths.majority(), on_hills);
            for (players, pig) in traders::by_pig(owners, pigs) {
                give(players, Basis::SuppliedCity { pig }, city);
            }
            let castles = city.is_some_and(|city| castles::is_castle(self, city)).into();
            Harvest { cities: 1, castles, herds }
                .bonuses(1)
                .for_each(|bonus| give(owners, bonus, city));
        };
        let (mut current, mut suppliers) = (None, Suppliers::default());
        self.for_each_city_field_pair(rules, |city, field, first_time| {
            if current != Some(city) {
                pay(current.replace(city), std::mem::take(&mut suppliers));
            }
            if first_time {
                add(&mut suppliers, field);
            }
        });
        pay(current, std::mem::take(&mut suppliers));
        if self.is_full() {
            let by_carcassonne = |&root: &SegmentId| {
                self.tracker.members(root).any(|id| self.segment(rules, id).borders_carcassonne())
            };
            self.roots(rules).filter(by_carcassonne).for_each(|field| add(&mut suppliers, field));
            pay(None, suppliers);
        }
    }
}
