//! What the evaluation knows of one field.

use carcassonne::{Basis, FeatureId, Rules};

use super::net::{INPUTS, Subject, UNIT};
use super::site::Site;
use super::stock::Odds;
use super::term::{Hold, Term, flag};

#[derive(Clone, Copy)]
pub struct Farm {
    pub id: FeatureId,
    pub hold: Hold,
    /// A bit for each player whose pig is on it.
    pub pigs: u8,
    open_edges: u16,
    /// A bit for each city that it borders, by the city's place among the sites.
    cities: u64,
    pub completed: u64,
    /// Its unfinished cities, summed in several ways by how likely they are to be finished.
    hopes: [f32; 8],
}

impl Farm {
    #[inline(always)]
    pub fn new(id: FeatureId, open_edges: usize) -> Self {
        let (hold, open_edges) = (Hold::default(), open_edges as u16);
        Self { id, hold, pigs: 0, open_edges, cities: 0, completed: 0, hopes: [0.0; 8] }
    }

    /// What one unfinished city adds to the hopes of the fields beside it.
    #[inline(always)]
    pub fn hopes_from(city: &Site) -> [f32; 8] {
        let (o, held) = (&city.outlook, flag(!city.hold.is_free()));
        let (free, last_gap) = (1.0 - held, flag(o.gaps == 1));
        let hopes = [
            held * last_gap * o.close,
            held * (1.0 - last_gap) * o.close,
            held * o.fill / f32::from(o.gaps.max(1)),
            free * last_gap * o.close,
            free * (1.0 - last_gap) * o.close / f32::from(o.gaps.max(2) - 1),
            o.close_next,
            // A rough count of the cities that will be finished.
            o.close * (0.55 + 0.25 * held) / f32::from(o.gaps.max(1)),
            0.0,
        ];
        if city.is_complete() { [0.0; 8] } else { hopes }
    }

    /// Counts a city, unless it is counted already.
    #[inline(always)]
    pub fn border(&mut self, place: usize, complete: bool, hopes: &[f32; 8]) {
        let bit = 1 << (place % 64);
        super::net::add_scaled(&mut self.hopes, hopes, flag(self.cities & bit == 0));
        self.cities |= bit;
        self.completed |= bit * u64::from(complete);
    }

    /// How many more cities it can expect to see finished.
    #[inline(always)]
    pub fn expected(&self) -> f32 {
        self.hopes[6]
    }

    /// What it would pay one of its owners now.
    #[inline(always)]
    pub fn worth(&self, rules: &Rules, seat: usize) -> f32 {
        let (cities, pig) = (self.completed.count_ones() as u16, self.pigs >> seat & 1 == 1);
        rules.points(Basis::field(cities, pig), false) as f32
    }

    /// The field's term, unless it is free and poor.
    #[inline(always)]
    pub fn term(&self, odds: &Odds) -> Option<Term> {
        let cities = self.completed.count_ones() as f32;
        if self.hold.is_free() && cities + self.expected() < 0.9 {
            return None;
        }
        let (owners, [spare, rival, tied]) = self.hold.describe();
        let worth = 3.0 * cities.min(12.0) / UNIT;
        let open = f32::from(self.open_edges) / f32::from(self.open_edges + 6);
        let mut inputs = [0.0; INPUTS];
        for (input, hope) in inputs.iter_mut().zip(self.hopes) {
            *input = hope / 2.0;
        }
        inputs[7..].copy_from_slice(&[
            worth,
            open,
            flag(self.open_edges == 0),
            spare,
            rival,
            tied,
            odds.clock[0],
            odds.clock[1],
            odds.clock[2],
            open * odds.clock[0],
            open * worth * odds.clock[1],
            open * worth * odds.clock[0],
            tied * worth,
            flag(spare > rival) * worth,
            tied * self.expected() / 2.0,
            flag(cities >= 2.0),
            flag(cities >= 3.0),
        ]);
        let subject = if owners == 0 { Subject::FreeFarm } else { Subject::HeldFarm };
        Some(Term { subject, owners, inputs })
    }
}
