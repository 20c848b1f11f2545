//! From an expected margin to a chance of winning, and what the two are worth together.
//!
//! Each player's final score is taken to scatter so that a lead is logistic. Whatever the number of
//! players, the chance is then a logistic curve of the expected margin over the best rival. The
//! `calibrate` example checks it.

use carcassonne::State;

use super::head::Lead;
use crate::play::{
    Margins, SEATS, contenders, point_size, present_margin, rivals, seats, share_of_win,
};

/// The width of the logistic curve that is most like a normal one with a standard deviation of 1.
const WIDTH_OF_SPREAD: f32 = 0.58;
/// The width of a result that is known: a margin of one point is as good as a win.
const NO_WIDTH: f32 = 0.05;
/// The points of margin that the expert gives for the whole chance of winning.
const WORTH_OF_WIN: f32 = 100.0;
/// Among more than two the curve is too sure. This share of its distance from an even chance, in
/// the logarithm of the odds, comes true.
const TRUST_IN_CROWD: f64 = 0.83;

/// What one player can expect.
#[derive(Clone, Copy, Debug)]
pub struct Forecast {
    /// The final margin over the best rival.
    pub margin: f32,
    /// The points of margin that multiply the odds of winning by e.
    pub width: f32,
}

impl Forecast {
    /// From the leads over each rival, of which there must be one, and their spread.
    #[inline(always)]
    pub fn of_leads(leads: &[Lead], spread: f32, point_size: f32) -> Self {
        let (width, mut margin) = (WIDTH_OF_SPREAD * spread, leads[0].mean);
        if leads.len() > 1 {
            let least = leads.iter().map(|lead| lead.mean).fold(margin, f32::min);
            let odds = leads.iter().map(|lead| libm::expf((least - lead.mean) / width));
            margin = least - width * libm::logf(odds.sum());
        }
        Self { margin: margin * point_size, width: width * point_size }
    }

    /// Of a game that is over.
    pub fn known(state: &State, seat: usize) -> Self {
        Self { margin: present_margin(state, seat) as f32, width: NO_WIDTH }
    }

    /// The other player's, in a duel.
    pub fn turned(self) -> Self {
        self.at(-self.margin)
    }

    /// With another margin.
    pub fn at(self, margin: f32) -> Self {
        Self { margin, ..self }
    }
}

/// How one player of a game weighs forecasts: by the chance of winning most of all, and by the margin
/// where that hardly changes. So a risk is welcome when behind, and not when ahead.
#[derive(Clone, Copy)]
pub struct Aims {
    /// What the rule for ties adds to a margin.
    ties: f32,
    worth_of_win: f32,
    /// The chance of a player who is alone, or has left.
    settled: Option<f64>,
    rivals: usize,
}

impl Aims {
    pub fn new(state: &State, seat: usize) -> Self {
        let settled = match contenders(state).any(|contender| contender == seat) {
            true => (contenders(state).count() == 1).then_some(1.0),
            false => Some(0.0),
        };
        let rivals = rivals(state, seat).count();
        let worth_of_win = WORTH_OF_WIN * point_size(state.rules());
        Self { ties: worth_of_ties(state, seat), worth_of_win, settled, rivals }
    }

    /// The chance that is told to users.
    pub fn win_chance(&self, forecast: Forecast) -> f64 {
        let (chance, rivals) = (self.curve(forecast), self.rivals as f64);
        if self.rivals < 2 {
            return chance;
        }
        1.0 / (1.0 + rivals * libm::pow((1.0 / chance - 1.0) / rivals, TRUST_IN_CROWD))
    }

    /// The chance that is played for.
    fn curve(&self, Forecast { margin, width }: Forecast) -> f64 {
        let odds_against = || libm::exp(-f64::from(margin + self.ties) / f64::from(width));
        self.settled.unwrap_or_else(|| 1.0 / (1.0 + odds_against()))
    }

    /// What is played for, in points.
    pub fn utility(&self, forecast: Forecast) -> f32 {
        forecast.margin + self.worth_of_win * (self.curve(forecast) - 0.5) as f32
    }

    /// The utility of one more point of margin.
    pub fn slope(&self, forecast: Forecast) -> f32 {
        let chance = self.curve(forecast) as f32;
        1.0 + self.worth_of_win * chance * (1.0 - chance) / forecast.width.max(1.0)
    }

    /// The margin that has this utility at this width.
    pub fn margin_for(&self, utility: f32, width: f32) -> f32 {
        let (mut margin, mut step) = (utility, self.worth_of_win);
        for _ in 0..22 {
            let is_short = self.utility(Forecast { margin, width }) < utility;
            step /= 2.0;
            margin += if is_short { step } else { -step };
        }
        margin
    }
}

/// Margins are whole, so winning the ties is half a point better than sharing them.
fn worth_of_ties(state: &State, seat: usize) -> f32 {
    let winners = state.winners_with(&[0; SEATS]);
    match (winners.len(), seats(winners).any(|winner| winner == seat)) {
        (2.., _) => 0.0,
        (_, true) => 0.5,
        // Among more than two it depends on who the tie is with.
        (_, false) => -0.5 / contenders(state).count().saturating_sub(1).max(1) as f32,
    }
}

/// Each player's chance in a position between two turns. They add up to 1, unless nobody can win.
pub fn win_chances(state: &State, margins: &Margins, width: f32) -> Vec<f64> {
    let weight = |seat: usize| match state.is_over() {
        true => share_of_win(state, seat),
        false => Aims::new(state, seat).win_chance(Forecast { margin: margins[seat], width }),
    };
    let weights: Vec<f64> = (0..state.rules().player_count()).map(weight).collect();
    let total = weights.iter().sum::<f64>().max(f64::MIN_POSITIVE);
    weights.iter().map(|weight| weight / total).collect()
}
