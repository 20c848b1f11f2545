//! What the evaluation knows of one field.

use carcassonne::{Basis, FeatureId, State};

use super::area::{Area, Frontier};
use super::net::add_scaled;
use super::site::Site;
use super::term::{Majority, Strengths, Stretch, Subject, Term, flag};
use super::unseen::{Odds, squash};
use crate::play::{SEATS, seats};

/// A free field is left out unless it can expect about one completed city.
const FEWEST_CITIES: f32 = 0.7;

/// Cities, each as the bit of its number. They serve only to tell which are beside both of two
/// fields, so past 64 they share bits.
pub type Cities = u64;

/// The chances of some unfinished cities to be completed, summed in several ways: by holder, and
/// then as the constants say.
#[derive(Clone, Copy, Default)]
pub struct OpenCities([f32; SEATS + 4]);

impl OpenCities {
    const ALL: usize = SEATS;
    const FREE: usize = SEATS + 1;
    const SOON: usize = SEATS + 2;
    const NEXT: usize = SEATS + 3;

    /// What an unfinished city adds to each field beside it.
    #[inline(always)]
    pub fn of(city: &Site) -> Self {
        let (mut sums, chance, owners) =
            (Self::default().0, city.chance(), city.strengths.owners());
        seats(owners).for_each(|seat| sums[seat] = chance);
        (sums[Self::ALL], sums[Self::FREE]) = (chance, chance * flag(owners.is_empty()));
        (sums[Self::SOON], sums[Self::NEXT]) = (city.soon(), city.outlook.close_next);
        Self(sums)
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Self, sign: f32) {
        add_scaled(&mut self.0, &other.0, sign);
    }

    /// How many of them can be expected to be completed.
    #[inline(always)]
    pub fn expected(&self) -> f32 {
        self.0[Self::ALL]
    }
}

#[derive(Clone, Copy)]
pub struct Farm {
    /// The open cells that it reaches, and that some tile fits.
    pub gaps: Area,
    pub open: OpenCities,
    pub id: FeatureId,
    pub strengths: Strengths,
    /// A bit for each player whose pig is on it.
    pub pigs: u8,
    pub has_barn: bool,
    /// How many completed cities it borders.
    pub cities: u16,
    pub completed: Cities,
    pub unfinished: Cities,
    /// The city that was counted last.
    last_city: Option<FeatureId>,
}

impl Farm {
    #[inline(always)]
    pub fn new(id: FeatureId) -> Self {
        Self {
            gaps: Area::default(),
            open: OpenCities::default(),
            id,
            strengths: Strengths::default(),
            pigs: 0,
            has_barn: false,
            cities: 0,
            completed: 0,
            unfinished: 0,
            last_city: None,
        }
    }

    /// Counts the city with this number, unless it has just been counted.
    #[inline(always)]
    pub fn border(&mut self, city: &Site, number: u32, open: &OpenCities) {
        if self.last_city.replace(city.id) == Some(city.id) {
            return;
        }
        let bit = Cities::wrapping_shl(1, number);
        if city.is_complete() {
            (self.cities, self.completed) = (self.cities + 1, self.completed | bit);
        } else {
            self.unfinished |= bit;
            self.open.add(open, 1.0);
        }
    }

    /// What it would pay one of its owners now.
    #[inline(always)]
    pub fn worth(&self, state: &State, odds: &Odds, seat: usize) -> f32 {
        let points = |pig| state.rules().points(Basis::field(self.cities, pig), false);
        let field = odds.rules.has_field_bonuses.then(|| state.feature_by_id(self.id)).flatten();
        let bonus = field.map_or(0, |field| field.worth().saturating_sub(points(false)));
        odds.usual(points(self.pigs >> seat & 1 == 1) + bonus)
    }

    /// What its cities can be expected to pay in the end, if it grows no more.
    #[inline(always)]
    pub fn promise(&self, odds: &Odds) -> f32 {
        odds.rules.farm_rate * (f32::from(self.cities) + self.open.expected())
    }

    #[inline(always)]
    pub fn borders_city(&self) -> bool {
        self.completed | self.unfinished != 0
    }

    /// Whether it is held, or worth a farmer's thought.
    #[inline(always)]
    pub fn matters(&self) -> bool {
        let is_rich = f32::from(self.cities) + self.open.expected() >= FEWEST_CITIES;
        !self.strengths.is_free() || (is_rich && !self.has_barn)
    }

    /// The open cells on which a rival could start a field that one more tile joins to this.
    #[inline(always)]
    fn approaches(&self, frontier: &Frontier) -> Area {
        (self.gaps.grown() & frontier.live) - self.gaps
    }

    /// The field's term, if it matters.
    #[inline(always)]
    pub fn term(&self, frontier: &Frontier, odds: &Odds) -> Option<Term> {
        if !self.matters() {
            return None;
        }
        let Majority { owners, spare, rival, tied } = self.strengths.majority();
        let stretch = Stretch::for_stake(self.promise(odds));
        let (city, open) = (odds.rules.farm_rate * stretch.point(), &self.open.0);
        let (worth, promise) =
            (city * f32::from(self.cities), self.promise(odds) * stretch.point());
        let own = seats(owners).map(|seat| open[seat]).fold(0.0, f32::max);
        let (gaps, easy) = (self.gaps.count(), (self.gaps & frontier.easy).count());
        let approaches = self.approaches(frontier);
        let easy_approaches = (approaches & frontier.easy).count();
        let room = (self.gaps.grown() - frontier.reached).count();
        let wide = |count: u32| count as f32 / (count + 12) as f32 * 2.0;
        let [barns, pigs, carcassonne] = odds.rules.for_fields;
        let inputs = [
            worth,
            city * open[OpenCities::ALL],
            city * open[OpenCities::FREE],
            city * open[OpenCities::SOON],
            city * open[OpenCities::NEXT],
            city * own,
            squash(self.unfinished.count_ones()),
            flag(self.cities >= 1),
            flag(self.cities >= 2),
            flag(self.cities >= 3),
            flag(gaps == 0),
            flag(gaps == 1),
            squash(gaps),
            wide(gaps),
            flag(easy == 0),
            squash(easy),
            flag(approaches == Area::default()),
            squash(approaches.count()),
            squash(easy_approaches),
            squash(room),
            wide(room),
            spare,
            rival,
            tied,
            flag(spare > rival),
            tied * promise,
            flag(spare > rival) * promise,
            wide(gaps) * odds.time.long,
            squash(gaps) * promise * odds.time.medium,
            squash(easy_approaches) * promise * odds.time.medium,
            barns,
            pigs,
            carcassonne,
        ];
        let subject = if owners.is_empty() { Subject::FreeFarm } else { Subject::HeldFarm };
        Some(Term::new(subject, owners, inputs, stretch, odds).about([self.id; 2]))
    }
}
