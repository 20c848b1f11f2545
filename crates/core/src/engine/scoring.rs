//! What features are worth, who gets the points, and final scoring.

use super::store::{List, Store};
use super::{PlacedFigure, Position, Size, Strengths};
use crate::event::Log;
use crate::expansion::{dragon, inns, traders};
use crate::ids::{Int, SegmentId};
use crate::rules::{CompiledRules, Settings};
use crate::tile::SegmentMarks;
use crate::{Basis, Event, FarmScoring, FeatureKind, Occasion, PlayerSet, Score};

/// A monastery's own tile and the eight around it.
pub(crate) const SURROUNDED: u16 = 9;

/// A [`Score`] in the engine's terms.
#[derive(Clone, Copy)]
pub(crate) struct Award {
    pub players: PlayerSet,
    pub points: u32,
    pub basis: Basis,
    pub occasion: Occasion,
    pub segment: Option<SegmentId>,
}

impl Award {
    #[inline(always)]
    pub fn new(
        rules: &CompiledRules,
        players: PlayerSet,
        basis: Basis,
        occasion: Occasion,
        segment: Option<SegmentId>,
    ) -> Self {
        let points = rules.settings.points(basis, occasion == Occasion::Completed);
        Self { players, points, basis, occasion, segment }
    }
}

impl Settings {
    /// What something is worth, when it is complete or at the end.
    #[inline(always)]
    pub fn points(&self, basis: Basis, complete: bool) -> u32 {
        let table = &self.table;
        match basis {
            Basis::City { tiles, shields, cathedral } => {
                let in_full = complete && (cathedral || !(self.tiny_city && tiles == 2));
                let rates = [table.city, table.shield];
                let unfinished = [table.unfinished_city, table.unfinished_shield];
                let [tile, shield] = if in_full { rates } else { unfinished };
                let rate = |plain| inns::rate(self, plain, cathedral, complete);
                rate(tile) * u32::from(tiles) + rate(shield) * u32::from(shields)
            }
            Basis::Road { tiles, inn } => {
                let plain = if complete { table.road } else { table.unfinished_road };
                inns::rate(self, plain, inn, complete) * u32::from(tiles)
            }
            Basis::Monastery { tiles: SURROUNDED } | Basis::Garden { tiles: SURROUNDED } => {
                table.monastery
            }
            Basis::Monastery { tiles } | Basis::Garden { tiles } => {
                table.unfinished_monastery * u32::from(tiles)
            }
            Basis::Field { cities, farmers, pig } => {
                let rate = table.farm + traders::pig_bonus(pig);
                (rate * u32::from(cities)).saturating_mul(farmers.into())
            }
            Basis::SuppliedCity { pig } => table.farm + 1 + traders::pig_bonus(pig),
            Basis::Goods { .. } => traders::GOODS_POINTS,
            Basis::FairyTurn => dragon::FAIRY_TURN_POINTS,
            Basis::FairyBonus => dragon::FAIRY_BONUS_POINTS,
        }
    }
}

/// Takes the players who score at the end, what for, and a segment of the feature.
pub(crate) trait Payee: FnMut(PlayerSet, Basis, Option<SegmentId>) {}

impl<F: FnMut(PlayerSet, Basis, Option<SegmentId>)> Payee for F {}

impl<S: Size> Position<S> {
    /// Counts what a road, city, monastery or garden scores for. A field has its cities counted
    /// elsewhere, and gives `None`.
    #[inline(always)]
    pub fn measure(&self, rules: &CompiledRules, root: SegmentId) -> Option<Basis> {
        let kind = self.segment(rules, root).kind();
        let around = || SURROUNDED - self.board.empty_around(self.tracker.cell(root)) as u16;
        match kind {
            FeatureKind::Field => return None,
            FeatureKind::Monastery => return Some(Basis::Monastery { tiles: around() }),
            FeatureKind::Garden => return Some(Basis::Garden { tiles: around() }),
            FeatureKind::City | FeatureKind::Road => {}
        }
        // A tile counts once, however many of its segments belong.
        let mut counted: S::PerWord<u64> = Store::filled(0);
        let (mut tiles, mut shields, mut marks) = (0, 0, SegmentMarks::NONE);
        for member in self.tracker.members(root) {
            let (cell, segment) = (self.tracker.cell(member).0, self.segment(rules, member));
            tiles += u16::from(counted[cell / 64] >> (cell % 64) & 1 == 0);
            counted[cell / 64] |= 1 << (cell % 64);
            shields += u16::from(segment.has_shield());
            marks = marks.with(segment.marks);
        }
        Some(if kind == FeatureKind::City {
            Basis::City { tiles, shields, cathedral: inns::has_cathedral(&rules.settings, marks) }
        } else {
            Basis::Road { tiles, inn: inns::has_inn(&rules.settings, marks) }
        })
    }

    pub fn score(&self, rules: &CompiledRules, award: Award) -> Score {
        let Award { players, points, basis, occasion, segment } = award;
        let location = segment.map(|id| self.location(rules, id));
        Score { players, points, basis, occasion, location }
    }

    #[inline(always)]
    pub fn pay(&mut self, rules: &CompiledRules, award: Award, log: &mut impl Log) {
        self.ledger.credit(&award);
        log.note(|| Event::Scored(self.score(rules, award)));
    }

    /// Scores what the newest tile completed. A second call does nothing.
    #[inline(always)]
    pub(super) fn score_completed(&mut self, rules: &CompiledRules, log: &mut impl Log) {
        // Most turns complete nothing, so only this test is part of their code.
        if !self.ledger.just_completed.is_empty() | self.ledger.just_surrounded {
            self.score_each_completed(rules, log);
        }
    }

    #[inline(never)]
    fn score_each_completed(&mut self, rules: &CompiledRules, log: &mut impl Log) {
        let completed = self.newest_tile(rules).ids(self.ledger.just_completed);
        self.record_completed_cities(rules);
        for segment in completed {
            let root = self.tracker.root(segment);
            traders::collect_goods(self, rules, root, log);
            if self.tracker.figures(root) > 0 {
                self.score_and_return(rules, root, Occasion::Completed, log);
            }
        }
        if std::mem::take(&mut self.ledger.just_surrounded) {
            // Scoring one takes it off the list.
            while let Some(monastery) = self.surrounded_monastery() {
                self.score_and_return(rules, monastery, Occasion::Completed, log);
            }
        }
    }

    #[inline(always)]
    fn surrounded_monastery(&self) -> Option<SegmentId> {
        let mut monasteries = self.claimed_monasteries.iter().map(|id| id.get());
        monasteries.find(|&monastery| self.tracker.open_ports(monastery) == 0)
    }

    /// Whether the newest tile is what completed a feature.
    pub fn just_completed(&self, rules: &CompiledRules, root: SegmentId) -> bool {
        let (newest, cell) = (self.newest_cell(), self.tracker.cell(root));
        let reaches = match self.segment(rules, root).kind() {
            FeatureKind::Monastery | FeatureKind::Garden => self.board.touch(newest, cell),
            FeatureKind::City | FeatureKind::Road | FeatureKind::Field => {
                self.tracker.members(root).any(|member| self.tracker.cell(member) == newest)
            }
        };
        reaches && self.is_complete(rules, root)
    }

    /// Notes the cities that the newest tile completed, and forgets what it completed.
    #[inline(always)]
    pub fn record_completed_cities(&mut self, rules: &CompiledRules) {
        let tile = self.newest_tile(rules);
        for city in tile.ids(std::mem::take(&mut self.ledger.just_completed) & tile.face.cities) {
            self.completed_cities.push(self.tracker.root(city).into());
        }
    }

    /// Pays the majority on a feature and sends its figures home.
    pub fn score_and_return(
        &mut self,
        rules: &CompiledRules,
        root: SegmentId,
        occasion: Occasion,
        log: &mut impl Log,
    ) {
        if let Some(basis) = self.measure(rules, root) {
            let owners = self.strengths(root).majority();
            self.pay(rules, Award::new(rules, owners, basis, occasion, Some(root)), log);
        }
        dragon::pay_fairy_bonus(self, rules, root, occasion, log);
        self.return_figures(rules, root, log);
    }

    /// What final scoring would give, between turns: unfinished features, farms, goods and the
    /// fairy. Features come in the order in which they were first claimed.
    #[inline(never)]
    pub fn final_awards(&self, rules: &CompiledRules, mut give: impl FnMut(Award)) {
        let mut give = |players, basis, segment| {
            give(Award::new(rules, players, basis, Occasion::Final, segment));
        };
        // The first farmer of each field, by its index among the figures.
        let mut farms = List::<S::PerTile<S::Int>>::new(Int::of(0));
        let mut met: S::PerSegment<bool> = Store::filled(false);
        for (index, placed) in self.figures.iter().enumerate() {
            let root = self.feature_of(placed);
            if std::mem::replace(&mut met[root], true) {
                continue;
            }
            match self.measure(rules, root) {
                Some(basis) => give(self.majority_with(placed), basis, Some(root)),
                None => farms.push(Int::of(index)),
            }
        }
        let farmers = farms.iter().map(|index| self.figures.get(index.get()));
        match rules.settings.farm_scoring {
            FarmScoring::Majority | FarmScoring::EachFarmer => {
                self.pay_by_field(rules, farmers, &mut give);
            }
            FarmScoring::FirstEdition => self.pay_by_city(rules, &mut give),
        }
        traders::pay_goods(self, rules, &mut give);
        dragon::pay_final_fairy_bonus(self, rules, &mut give);
    }

    /// The majority on a figure's feature, without a search if the figure is alone. One that is
    /// alone is a follower: see [`traders::stranded`].
    #[inline(always)]
    fn majority_with(&self, placed: PlacedFigure<S>) -> PlayerSet {
        let root = self.feature_of(placed);
        if self.tracker.figures(root) == 1 {
            debug_assert!(placed.figure.is_follower());
            return PlayerSet::only(placed.player);
        }
        self.strengths(root).majority()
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

    /// Pays each field, given by one of its figures, for the completed cities that it borders.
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
            let pigs = traders::pig_owners(self, rules, root);
            if rules.settings.farm_scoring == FarmScoring::Majority {
                for (players, pig) in traders::by_pig(self.majority_with(farmer), pigs) {
                    give(players, Basis::Field { cities, farmers: 1, pig }, Some(root));
                }
            } else {
                self.pay_each_farmer(rules, root, cities, pigs, give);
            }
        }
    }

    #[cold]
    fn pay_each_farmer(
        &self,
        rules: &CompiledRules,
        field: SegmentId,
        cities: u16,
        pigs: PlayerSet,
        give: &mut impl Payee,
    ) {
        let followers = self.figures_on(field).filter(|placed| placed.figure.is_follower());
        for player in rules.settings.seats() {
            let farmers = followers.clone().filter(|placed| placed.player == player).count() as u16;
            if farmers > 0 {
                let basis = Basis::Field { cities, farmers, pig: pigs.contains(player) };
                give(PlayerSet::only(player), basis, Some(field));
            }
        }
    }

    /// Pays each completed city once, to the majority over all the fields around it.
    fn pay_by_city(&self, rules: &CompiledRules, give: &mut impl Payee) {
        #[derive(Default)]
        struct Suppliers {
            city: Option<SegmentId>,
            strengths: Strengths,
            pigs: PlayerSet,
        }
        let mut pay = |Suppliers { city, strengths, pigs }| {
            for (players, pig) in traders::by_pig(strengths.majority(), pigs) {
                give(players, Basis::SuppliedCity { pig }, city);
            }
        };
        let mut current = Suppliers::default();
        self.for_each_city_field_pair(rules, |city, field, first_time| {
            if current.city != Some(city) {
                pay(std::mem::take(&mut current));
                current.city = Some(city);
            }
            if first_time && self.tracker.figures(field) > 0 {
                current.strengths.merge(self.strengths(field));
                current.pigs.0 |= traders::pig_owners(self, rules, field).0;
            }
        });
        pay(current);
    }
}
