//! What the evaluation knows of one field.

use carcassonne::{Basis, FeatureId, State};

use super::net::{Subject, UNIT};
use super::site::Site;
use super::term::{Majority, Strengths, Term, flag};
use super::unseen::Odds;

/// A free field gets no term unless it can expect about one completed city.
const FEWEST_CITIES: f32 = 0.9;

/// Cities, each as the bit of its number among the position's cities. Past 64 they share bits,
/// which only undercounts.
pub type Cities = u64;

/// Unfinished cities, summed in several ways by how likely they are to be completed.
#[derive(Clone, Copy, Default)]
pub struct OpenCities {
    held_with_one_gap: f32,
    held_with_more_gaps: f32,
    held_and_fillable: f32,
    free_with_one_gap: f32,
    free_with_more_gaps: f32,
    closed_by_next_tile: f32,
    /// A rough count of those that will be completed.
    pub expected_cities: f32,
}

impl OpenCities {
    /// What one city adds to each field beside it.
    #[inline(always)]
    pub fn of(city: &Site) -> Self {
        let (outlook, held) = (&city.outlook, flag(!city.strengths.is_free()));
        let (free, one_gap, close) = (1.0 - held, flag(outlook.gaps == 1), outlook.close);
        let gaps = f32::from(outlook.gaps.max(1));
        let open = Self {
            held_with_one_gap: held * one_gap * close,
            held_with_more_gaps: held * (1.0 - one_gap) * close,
            held_and_fillable: held * outlook.fill / gaps,
            free_with_one_gap: free * one_gap * close,
            free_with_more_gaps: free * (1.0 - one_gap) * close / (gaps.max(2.0) - 1.0),
            closed_by_next_tile: outlook.close_next,
            expected_cities: close * (0.55 + 0.25 * held) / gaps,
        };
        if city.is_complete() { Self::default() } else { open }
    }

    #[inline(always)]
    fn add(&mut self, other: &Self, scale: f32) {
        self.held_with_one_gap += other.held_with_one_gap * scale;
        self.held_with_more_gaps += other.held_with_more_gaps * scale;
        self.held_and_fillable += other.held_and_fillable * scale;
        self.free_with_one_gap += other.free_with_one_gap * scale;
        self.free_with_more_gaps += other.free_with_more_gaps * scale;
        self.closed_by_next_tile += other.closed_by_next_tile * scale;
        self.expected_cities += other.expected_cities * scale;
    }
}

#[derive(Clone, Copy)]
pub struct Farm {
    pub id: FeatureId,
    pub strengths: Strengths,
    /// A bit for each player whose pig is on it.
    pub pigs: u8,
    pub has_barn: bool,
    open_edges: u16,
    bordering: Cities,
    pub completed: Cities,
    pub open: OpenCities,
}

impl Farm {
    #[inline(always)]
    pub fn new(id: FeatureId, open_edges: usize) -> Self {
        Self {
            id,
            strengths: Strengths::default(),
            pigs: 0,
            has_barn: false,
            open_edges: open_edges as u16,
            bordering: 0,
            completed: 0,
            open: OpenCities::default(),
        }
    }

    /// Counts the city with this number, unless it is counted already.
    #[inline(always)]
    pub fn border(&mut self, number: usize, complete: bool, city: &OpenCities) {
        let bit = 1 << (number % Cities::BITS as usize);
        self.open.add(city, flag(self.bordering & bit == 0));
        self.bordering |= bit;
        self.completed |= bit * Cities::from(complete);
    }

    /// What it would pay one of its owners now.
    #[inline(always)]
    pub fn worth(&self, state: &State, odds: &Odds, seat: usize) -> f32 {
        let (cities, pig) = (self.completed.count_ones() as u16, self.pigs >> seat & 1 == 1);
        let points = |pig| state.rules().points(Basis::field(cities, pig), false);
        let field = state.feature_by_id(self.id).filter(|_| odds.has_field_bonuses);
        let bonus = field.map_or(0, |field| field.worth().saturating_sub(points(false)));
        odds.usual(points(pig) + bonus)
    }

    /// The field's term, unless it is free and poor, or a barn keeps farmers out.
    #[inline(always)]
    pub fn term(&self, odds: &Odds) -> Option<Term> {
        let (cities, expected) = (self.completed.count_ones() as f32, self.open.expected_cities);
        if self.strengths.is_free() && (self.has_barn || cities + expected < FEWEST_CITIES) {
            return None;
        }
        let Majority { owners, spare, rival, tied } = self.strengths.majority();
        let worth = odds.farm_rate * cities.min(12.0) / UNIT;
        let openness = f32::from(self.open_edges) / f32::from(self.open_edges + 6);
        let inputs = [
            self.open.held_with_one_gap / 2.0,
            self.open.held_with_more_gaps / 2.0,
            self.open.held_and_fillable / 2.0,
            self.open.free_with_one_gap / 2.0,
            self.open.free_with_more_gaps / 2.0,
            self.open.closed_by_next_tile / 2.0,
            expected / 2.0,
            worth,
            openness,
            flag(self.open_edges == 0),
            spare,
            rival,
            tied,
            odds.time.long,
            odds.time.medium,
            odds.time.short,
            openness * odds.time.long,
            openness * worth * odds.time.medium,
            openness * worth * odds.time.long,
            tied * worth,
            flag(spare > rival) * worth,
            tied * expected / 2.0,
            flag(cities >= 2.0),
            flag(cities >= 3.0),
        ];
        let subject = if owners.is_empty() { Subject::FreeFarm } else { Subject::HeldFarm };
        Some(Term { subject, owners, inputs })
    }
}
