//! What features are worth, who holds the majority, and final scoring.

use super::{Int, Ledger, Size, Standing, Store, Table};
use crate::bits::ones;
use crate::event::Log;
use crate::expansion::{inns, traders};
use crate::player::MAX_PLAYERS;
use crate::rules::{Book, Settings};
use crate::{Basis, Event, FarmScoring, FeatureKind, Figure, Occasion, PlayerSet, Score};

/// A [`Score`] in the engine's terms.
#[derive(Clone, Copy)]
pub(crate) struct Award {
    pub players: PlayerSet,
    pub points: u32,
    pub basis: Basis,
    pub occasion: Occasion,
    pub root: Option<usize>,
}

/// The figures on a feature, summed up by player.
#[derive(Clone, Copy, Default)]
pub(crate) struct Crowd {
    /// A byte for each player.
    strengths: u64,
    /// The same with the big follower counted once.
    heads: u64,
    pigs: u8,
}

impl Crowd {
    #[inline(always)]
    fn add_if<Id>(&mut self, present: bool, piece: &Standing<Id>) {
        let strength = u64::from(piece.figure.strength()) * u64::from(present);
        self.strengths += strength << (8 * piece.player % 64);
        self.heads += strength.min(1) << (8 * piece.player % 64);
        self.pigs |= u8::from(present & (piece.figure == Figure::Pig)) << (piece.player % 8);
    }

    fn absorb(&mut self, other: Self) {
        self.strengths += other.strengths;
        self.heads += other.heads;
        self.pigs |= other.pigs;
    }

    #[inline(always)]
    pub fn strength(self, seat: usize) -> u8 {
        self.strengths.to_le_bytes()[seat]
    }

    /// Everyone who has the most strength, if anyone has any.
    #[inline(always)]
    pub fn majority(self) -> PlayerSet {
        let most = (0..MAX_PLAYERS).fold(1, |most, seat| self.strength(seat).max(most));
        PlayerSet((0..MAX_PLAYERS).map(|seat| u8::from(self.strength(seat) == most) << seat).sum())
    }
}

impl Settings {
    /// The points table.
    #[inline(always)]
    pub fn points(&self, basis: Basis, complete: bool) -> u32 {
        match basis {
            Basis::City { tiles, shields, cathedral } => {
                let each = if cathedral {
                    inns::cathedral_rate(self, complete)
                } else {
                    1 + u32::from(complete && !(self.tiny_city && tiles == 2))
                };
                each * (u32::from(tiles) + u32::from(shields))
            }
            Basis::Road { tiles, inn } => {
                u32::from(tiles) * if inn { inns::inn_rate(self, complete) } else { 1 }
            }
            Basis::Monastery { tiles } | Basis::Garden { tiles } => tiles.into(),
            Basis::Field { cities, farmers, pig } => {
                ((3 + traders::pig_bonus(pig)) * u32::from(cities)).saturating_mul(farmers.into())
            }
            Basis::SuppliedCity { pig } => 4 + traders::pig_bonus(pig),
            Basis::Goods { .. } => traders::GOODS_POINTS,
        }
    }
}

impl Ledger {
    #[inline(always)]
    pub fn pay(&mut self, award: &Award) {
        for seat in ones(award.players.0.into()) {
            self.scores[seat] += award.points;
            self.points[seat].0[award.basis.kind() as usize] += award.points;
        }
    }
}

impl<S: Size> Table<S> {
    /// Counts what a road, city, monastery or garden scores for. A field has its cities counted
    /// elsewhere, and gives `None`.
    #[inline(always)]
    pub fn measure(&self, book: &Book, root: usize) -> Option<Basis> {
        let kind = self.segment(book, root).kind();
        let around = || 9 - self.board.empty_around(self.tracker.cell(root)) as u16;
        match kind {
            FeatureKind::Field => return None,
            FeatureKind::Monastery => return Some(Basis::Monastery { tiles: around() }),
            FeatureKind::Garden => return Some(Basis::Garden { tiles: around() }),
            FeatureKind::City | FeatureKind::Road => {}
        }
        let mut seen: S::PerWord<u64> = Store::filled(0);
        let (mut tiles, mut shields, mut inn, mut cathedral) = (0, 0, false, false);
        for member in self.tracker.members(root) {
            let (cell, segment) = (self.tracker.cell(member), self.segment(book, member));
            tiles += u16::from(seen[cell / 64] >> (cell % 64) & 1 == 0);
            seen[cell / 64] |= 1 << (cell % 64);
            shields += u16::from(segment.has_shield());
            inn |= segment.has_inn();
            cathedral |= segment.has_cathedral();
        }
        Some(if kind == FeatureKind::City {
            Basis::City { tiles, shields, cathedral: cathedral && book.settings.cathedrals }
        } else {
            Basis::Road { tiles, inn: inn && book.settings.inns }
        })
    }

    #[inline(always)]
    pub fn crowd(&self, root: usize) -> Crowd {
        let mut crowd = Crowd::default();
        for piece in self.pieces.items() {
            crowd.add_if(self.tracker.root(piece.segment.get()) == root, piece);
        }
        crowd
    }

    pub fn score(&self, book: &Book, award: Award) -> Score {
        let Award { players, points, basis, occasion, root } = award;
        Score { players, points, basis, occasion, location: root.map(|id| self.location(book, id)) }
    }

    /// Scores what the newest tile completed.
    #[inline(never)]
    pub(super) fn score_completed(&mut self, book: &Book, log: &mut impl Log) {
        let (closed, base) = (self.ledger.closed, self.newest(book).1);
        self.record_finished_cities(book);
        for index in ones(closed.into()) {
            let root = self.tracker.root(base + index);
            if book.settings.goods {
                traders::collect_goods(self, book, root, log);
            }
            if self.tracker.figures(root) > 0 {
                self.cash_in(book, root, Occasion::Completed, log);
            }
        }
        if std::mem::take(&mut self.ledger.surrounded) {
            let is_full = |table: &Self, id: &S::Id| table.tracker.open_edges(id.get()) == 0;
            while let Some(&id) = self.watched.items().iter().find(|id| is_full(self, id)) {
                self.cash_in(book, id.get(), Occasion::Completed, log);
            }
        }
    }

    /// Notes the cities that the newest tile completed, and forgets that they are new.
    #[inline(always)]
    pub fn record_finished_cities(&mut self, book: &Book) {
        let (face, base) = self.newest(book);
        for index in ones((std::mem::take(&mut self.ledger.closed) & face.cities).into()) {
            self.finished_cities.push(Int::of(self.tracker.root(base + index)));
        }
    }

    /// Pays the majority on a feature and sends its figures home.
    pub fn cash_in(&mut self, book: &Book, root: usize, occasion: Occasion, log: &mut impl Log) {
        if let Some(basis) = self.measure(book, root) {
            let (players, points) =
                (self.crowd(root).majority(), book.settings.points(basis, true));
            let award = Award { players, points, basis, occasion, root: Some(root) };
            self.ledger.pay(&award);
            log.note(|| Event::Scored(self.score(book, award)));
        }
        for piece in self.pieces_on(root) {
            log.note(|| Event::Returned(self.piece(book, piece)));
        }
        let (tracker, supply) = (&mut self.tracker, &mut self.ledger.supply);
        self.pieces.retain(|piece: Standing<S::Id>| {
            let leaves = tracker.root(piece.segment.get()) == root;
            supply[piece.figure as usize][usize::from(piece.player)] += u8::from(leaves);
            !leaves
        });
        self.watched.retain(|segment: S::Id| segment.get() != root);
        tracker.set(root, 0, tracker.open_edges(root));
    }

    /// What final scoring would give, between turns: unfinished features, farms, then goods.
    /// Features come in the order in which they were first claimed.
    #[inline(never)]
    pub fn final_awards(&self, book: &Book, mut give: impl FnMut(Award)) {
        let mut give = |players: PlayerSet, basis, root| {
            let points = book.settings.points(basis, false);
            give(Award { players, points, basis, occasion: Occasion::Final, root });
        };
        // The first farmer of each field, by its place among the pieces.
        let mut farms = super::List::<S::PerTile<S::Id>>::new(Int::of(0));
        let mut seen: S::PerSegment<bool> = Store::filled(false);
        for (index, piece) in self.pieces.items().iter().enumerate() {
            let root = self.tracker.root(piece.segment.get());
            if std::mem::replace(&mut seen[root], true) {
                continue;
            }
            match self.measure(book, root) {
                Some(basis) => give(self.majority_with(root, piece).0, basis, Some(root)),
                None => farms.push(Int::of(index)),
            }
        }
        match book.settings.farm_scoring {
            FarmScoring::FirstEdition => self.pay_by_city(book, &mut give),
            _ => self.pay_by_field(book, farms.items(), &mut give),
        }
        if book.settings.goods {
            traders::pay_goods(&self.ledger, |players, basis| give(players, basis, None));
        }
    }

    /// The majority on a piece's feature and who has a pig there, without a search if the piece is
    /// alone. A builder or pig never is.
    #[inline(always)]
    fn majority_with(&self, root: usize, piece: &Standing<S::Id>) -> (PlayerSet, u8) {
        if self.tracker.figures(root) == 1 {
            return (PlayerSet::only(piece.player.into()), 0);
        }
        let crowd = self.crowd(root);
        (crowd.majority(), crowd.pigs)
    }

    /// Visits each field that borders a completed city, once for each city. Cities come one
    /// after the other, so a field remembers only the last that it met.
    #[inline(always)]
    fn for_each_supply(&self, book: &Book, mut visit: impl FnMut(usize, usize, bool)) {
        let mut last_met: S::PerSegment<S::Id> = Store::filled(Int::of(0));
        for (city, number) in self.finished_cities.items().iter().zip(1..) {
            for member in self.tracker.members(city.get()) {
                for field in self.bordering(book, member).map(|id| self.tracker.root(id)) {
                    let before = std::mem::replace(&mut last_met[field], Int::of(number));
                    visit(city.get(), field, before.get() != number);
                }
            }
        }
    }

    #[inline(always)]
    fn pay_by_field(&self, book: &Book, farms: &[S::Id], give: &mut impl Payee) {
        let mut fed: S::PerSegment<S::Id> = Store::filled(Int::of(0));
        self.for_each_supply(book, |_, field, new| {
            fed[field] = Int::of(fed[field].get() + usize::from(new));
        });
        for farmer in farms.iter().map(|index| &self.pieces.items[index.get()]) {
            let root = self.tracker.root(farmer.segment.get());
            let cities = fed[root].get() as u16;
            if book.settings.farm_scoring == FarmScoring::Majority {
                let (majority, pigs) = self.majority_with(root, farmer);
                for (players, pig) in traders::by_pig(majority, pigs) {
                    give(players, Basis::Field { cities, farmers: 1, pig }, Some(root));
                }
                continue;
            }
            let crowd = self.crowd(root);
            for (seat, heads) in crowd.heads.to_le_bytes().into_iter().enumerate() {
                if heads > 0 {
                    let (farmers, pig) = (heads.into(), crowd.pigs >> seat & 1 == 1);
                    give(PlayerSet::only(seat), Basis::Field { cities, farmers, pig }, Some(root));
                }
            }
        }
    }

    fn pay_by_city(&self, book: &Book, give: &mut impl Payee) {
        let mut pay = |(city, crowd): (usize, Crowd)| {
            for (players, pig) in traders::by_pig(crowd.majority(), crowd.pigs) {
                give(players, Basis::SuppliedCity { pig }, Some(city));
            }
        };
        let mut current = (usize::MAX, Crowd::default());
        self.for_each_supply(book, |city, field, new| {
            if city != current.0 {
                pay(std::mem::replace(&mut current, (city, Crowd::default())));
            }
            if new && self.tracker.figures(field) > 0 {
                current.1.absorb(self.crowd(field));
            }
        });
        pay(current);
    }
}

/// Takes the players who score, what for, and the feature's root.
trait Payee: FnMut(PlayerSet, Basis, Option<usize>) {}

impl<F: FnMut(PlayerSet, Basis, Option<usize>)> Payee for F {}
