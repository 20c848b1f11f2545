//! What features are worth, who gets the points, and final scoring.

use super::store::{List, ShortList, Store};
use super::{PlacedFigure, Position, Size};
use crate::event::Log;
use crate::expansion::{
    barn, castles, circus, count, dragon, inns, king, sheep, shrines, traders, wagon,
};
use crate::ids::{Int, SegmentId};
use crate::rules::{CompiledRules, Settings};
use crate::tile::SegmentMarks;
use crate::{Basis, Event, FeatureKind, Occasion, PlayerSet, Score, Side};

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
            Basis::Vineyards { count } => sheep::VINEYARD_POINTS * u32::from(count),
            Basis::JoinedField { cities, farmers, pig } => {
                let rate = barn::JOINED_POINTS + traders::pig_bonus(pig);
                (rate * u32::from(cities)).saturating_mul(farmers.into())
            }
            Basis::Barn { cities } => (table.farm + 1) * u32::from(cities),
            Basis::Herd { cities: each }
            | Basis::FieldCastles { castles: each }
            | Basis::Flock { sheep: each }
            | Basis::King { cities: each }
            | Basis::Robber { roads: each } => each.into(),
            Basis::Castle { points } | Basis::Title { points, .. } => points,
            Basis::BigTop { animal, followers } => u32::from(animal) * u32::from(followers),
            Basis::Acrobats { count } => circus::ACROBAT_POINTS * u32::from(count),
            Basis::Ringmaster { tiles } => circus::RINGMASTER_POINTS * u32::from(tiles),
        }
    }
}

/// Takes the players who score, what for, and a segment of the feature.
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
            shields += segment.shields() as u16;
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

    /// Pays what a function lists, which only looks at the position.
    #[inline(always)]
    pub fn pay_all(
        &mut self,
        rules: &CompiledRules,
        occasion: Occasion,
        log: &mut impl Log,
        list: impl FnOnce(&Self, &mut dyn Payee),
    ) {
        // No feature gives more than four lines to each player.
        let mut lines = ShortList::<_, 32>::new((PlayerSet::default(), Basis::FairyTurn, None));
        list(self, &mut |players, basis, segment| lines.push((players, basis, segment)));
        for (players, basis, segment) in lines.iter().filter(|(players, ..)| !players.is_empty()) {
            self.pay(rules, Award::new(rules, players, basis, occasion, segment), log);
        }
    }

    /// The scoring of a turn under any rules. A second call does nothing.
    #[inline(always)]
    pub(super) fn score_turn(&mut self, rules: &CompiledRules, log: &mut impl Log) {
        if !self.is_full() {
            return self.score_completed(rules, log);
        }
        if std::mem::take(&mut self.extras_mut().is_unscored) {
            let before = count::feature_points(self, rules);
            // By reference, as most turns would only copy an empty list.
            let sieges =
                if castles::any_held(self) { Some(&castles::worths(self, rules)) } else { None };
            let titles = self.extras().titles;
            if self.extras().walled_in.is_empty() {
                self.score_completed(rules, log);
            } else {
                self.score_each_completed(rules, log);
            }
            king::pay_running(self, rules, titles, log);
            barn::score_farmers(self, rules, log);
            if let Some(worths) = sieges {
                castles::score(self, rules, worths, log);
            }
            count::note_entry(self, before);
        }
    }

    /// Until they are scored, the roads and cities that the newest tile completed.
    #[inline(always)]
    pub fn completed_roots(
        &self,
        rules: &CompiledRules,
    ) -> impl Iterator<Item = SegmentId> + Clone {
        let own = self.newest_tile(rules).ids(self.ledger.just_completed);
        let walled_in = self.any_extras().map_or(&[][..], |extras| extras.walled_in.items());
        own.chain(walled_in.iter().map(|id| id.get())).map(|id| self.tracker.root(id))
    }

    /// The monasteries and gardens that the newest tile completed, claimed or not.
    pub fn surrounded_roots(
        &self,
        rules: &CompiledRules,
    ) -> impl Iterator<Item = SegmentId> + Clone {
        let central = move |cell| {
            let tile = self.tile_on(rules, cell);
            tile.ids(tile.face.monasteries | tile.face.gardens)
        };
        let is_surrounded = |&id: &SegmentId| self.board.empty_around(self.tracker.cell(id)) == 0;
        // Wherever it lies in a full block, a tile has two neighbours.
        let has_two = self.board.bare_sides(self.newest_cell()).count_ones() <= 2;
        let cells = self.board.filled_block(self.newest_cell()).take(if has_two { 9 } else { 0 });
        cells.flat_map(central).filter(is_surrounded)
    }

    /// Scores the features that the newest tile completed. A second call does nothing.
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
        let walled_in = self.any_extras().map(|extras| extras.walled_in);
        self.record_completed_cities(rules);
        let mut score = |segment| {
            let root = self.tracker.root(segment);
            traders::collect_goods(self, rules, root, log);
            king::note_completed(self, rules, root, log);
            if self.tracker.figures(root) > 0 {
                self.score_and_return(rules, root, Occasion::Completed, log);
            }
        };
        if let Some(walled_in) = walled_in {
            completed.chain(walled_in.iter().map(|id| id.get())).for_each(score);
        } else {
            completed.for_each(&mut score);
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
                self.tracker.members(root).any(|member| {
                    let (cell, segment) = (self.tracker.cell(member), self.segment(rules, member));
                    // It may end at a wall of the newest tile.
                    let faces = |side: Side| self.board.neighbour(cell, side) == newest;
                    cell == newest || segment.sides().chain(segment.shared_sides()).any(faces)
                })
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
        if self.is_full() && !self.extras().walled_in.is_empty() {
            let walled_in = self.extras().walled_in;
            self.extras_mut().walled_in.clear();
            for root in walled_in.iter().map(|id| id.get()) {
                if self.segment(rules, root).kind() == FeatureKind::City {
                    self.completed_cities.push(root.into());
                }
            }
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
            let owners = self.owners(rules, root);
            // A mayor without a shield wins nothing.
            if !(S::LONG_TURNS && owners.is_empty()) {
                self.pay(rules, Award::new(rules, owners, basis, occasion, Some(root)), log);
                sheep::pay_vineyards(self, rules, root, owners, occasion, log);
            }
        }
        self.pay_bonuses_and_return(rules, root, occasion, log);
        shrines::win_challenge(self, rules, root, occasion, log);
    }

    /// Pays what the figures on a scored feature earn with or without the majority, and sends
    /// them home.
    #[inline(always)]
    pub fn pay_bonuses_and_return(
        &mut self,
        rules: &CompiledRules,
        root: SegmentId,
        occasion: Occasion,
        log: &mut impl Log,
    ) {
        circus::pay_ringmasters(self, rules, root, occasion, log);
        dragon::pay_fairy_bonus(self, rules, root, occasion, log);
        wagon::note_going_home(self, rules, root);
        self.return_figures(rules, root, log);
    }

    /// What final scoring would give, between turns: unfinished features, farms, and then what the
    /// expansions add. Features come in the order in which they were first claimed.
    #[inline(never)]
    pub fn final_awards(&self, rules: &CompiledRules, give: &mut dyn FnMut(Award)) {
        let mut give = |players: PlayerSet, basis, segment| {
            if !(S::LONG_TURNS && players.is_empty()) {
                give(Award::new(rules, players, basis, Occasion::Final, segment));
            }
        };
        // The first farmer of each field, by its index among the figures.
        let mut farms = List::<S::PerTile<S::Int>>::new(Int::of(0));
        let mut met: S::PerSegment<bool> = Store::filled(false);
        for (index, placed) in self.figures.iter().enumerate() {
            let root = self.feature_of(placed);
            if std::mem::replace(&mut met[root], true) || !self.is_scored_at_end(rules, placed) {
                continue;
            }
            match self.measure(rules, root) {
                Some(basis) => give(self.majority_with(rules, placed), basis, Some(root)),
                None => farms.push(Int::of(index)),
            }
        }
        let farmers = farms.iter().map(|index| self.figures.get(index.get()));
        self.pay_farms(rules, farmers, &mut give);
        traders::pay_goods(self, rules, &mut give);
        dragon::pay_final_fairy_bonus(self, rules, &mut give);
        if self.is_full() {
            barn::pay_barns(self, rules, &mut give);
            king::pay_titles(self, rules, &mut give);
            circus::pay_at_end(self, rules, &mut give);
        }
    }

    /// Whether a figure stands on a feature that final scoring counts: no perch and no castle.
    #[inline(always)]
    pub fn is_scored_at_end(&self, rules: &CompiledRules, placed: PlacedFigure<S>) -> bool {
        self.is_segment(rules, placed.segment())
            && !castles::is_castle(self, self.feature_of(placed))
    }

    /// The majority on a figure's feature, without a search if the figure is alone. One that is
    /// alone is a follower: see [`traders::stranded`]. A mayor may have no weight.
    #[inline(always)]
    pub(super) fn majority_with(
        &self,
        rules: &CompiledRules,
        placed: PlacedFigure<S>,
    ) -> PlayerSet {
        let root = self.feature_of(placed);
        if self.tracker.figures(root) == 1 && !(self.is_full() && placed.figure.strength() == 0) {
            debug_assert!(placed.figure.is_follower());
            return PlayerSet::only(placed.player);
        }
        self.owners(rules, root)
    }
}
