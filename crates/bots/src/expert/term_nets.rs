//! From a position's features to its tally, and from there to the tally after a choice.

use carcassonne::{FeatureId, FeatureKind, Figure, Location, Piece, Player, State};

use super::dragon::Exposure;
use super::features::EvalFeatures;
use super::net::{CHANNELS, Memo, Weights};
use super::posts::{self, Posts};
use super::term::{Strengths, Tally, Term};
use super::unseen::Odds;
use super::{extras, holdings};
use crate::play::{score, seats};

const HUGE_SCORE: i32 = 4096;

/// Runs terms through their networks.
pub struct TermNets<'a> {
    pub weights: &'a Weights,
    memo: Memo,
    has_extras: bool,
    has_holdings: bool,
    /// Of the position that was tallied last, under rules where it matters.
    posts: Option<Posts>,
    /// Of the position that was tallied last, under rules with the dragon or the fairy.
    pub exposure: Option<Exposure>,
}

impl<'a> TermNets<'a> {
    pub fn new(weights: &'a Weights, state: &State) -> Self {
        Self {
            weights,
            memo: Memo::new(),
            has_extras: extras::apply(state),
            has_holdings: holdings::apply(state.rules()),
            posts: posts::apply(state.rules()).then(Posts::default),
            exposure: Exposure::new(state.rules()),
        }
    }
    #[inline(always)]
    fn weigh(&mut self, tally: &mut Tally, term: &Term, sign: f32) {
        tally.add(term.owners, &self.memo.forward(self.weights, term.subject, &term.inputs), sign);
    }

    #[inline(always)]
    fn weigh_fresh_sites(&mut self, features: &mut EvalFeatures, odds: &Odds) {
        for site in &mut features.sites[features.fresh..] {
            site.output = match site.term(odds) {
                Some(term) => self.memo.forward(self.weights, term.subject, &term.inputs),
                None => [0.0; CHANNELS],
            };
        }
    }

    #[inline(always)]
    pub fn tally(&mut self, features: &mut EvalFeatures, state: &State, odds: &Odds) -> Tally {
        self.weigh_fresh_sites(features, odds);
        let mut tally = Tally::default();
        // Rivals' huge scores, as a position can be given, would leave `f32` no fractions.
        let scores = (0..state.rules().player_count()).map(|seat| score(state, seat));
        let least = scores.clone().min().filter(|_| scores.len() > 1).unwrap_or(0);
        let common = least / HUGE_SCORE * HUGE_SCORE;
        for (seat, (score, &supply)) in scores.zip(state.supply()).enumerate() {
            tally.points[seat] = score.saturating_sub(common) as f32 / odds.point_size;
            tally.supply[seat] = supply.into();
        }
        for site in &features.sites {
            let owners = site.strengths.owners();
            tally.add(owners, &site.output, 1.0);
            seats(owners).for_each(|seat| tally.points[seat] += site.worth);
        }
        for farm in &features.farms {
            if let Some(term) = farm.term(odds) {
                self.weigh(&mut tally, &term, 1.0);
                seats(term.owners)
                    .for_each(|seat| tally.points[seat] += farm.worth(state, odds, seat));
            }
        }
        features.join_terms(odds, None, |term| self.weigh(&mut tally, term, 1.0));
        if self.has_extras {
            extras::add(&mut tally, state, odds);
        }
        if self.has_holdings {
            holdings::add(&mut tally, state, odds);
        }
        if let Some(posts) = &mut self.posts {
            posts.add(&mut tally, state, features, odds);
        }
        if let Some(exposure) = &mut self.exposure {
            exposure.read(state, features, odds);
            exposure.add(&mut tally);
        }
        tally
    }

    /// The tally if the player had put a figure on a free feature instead of passing.
    #[inline(always)]
    pub fn with_claim(
        &mut self,
        mut tally: Tally,
        features: &mut EvalFeatures,
        state: &State,
        odds: &Odds,
        claim: Claim,
    ) -> Tally {
        let Claim { seat, figure, feature, at } = claim;
        let (kind, cell) = (at.spot.kind(), at.cell);
        let strengths = Strengths::default().with(seat, figure.strength());
        let place = match features.site(feature) {
            Some(place) if features.sites[place].is_complete() => {
                tally.points[seat] += features.sites[place].worth;
                return tally;
            }
            Some(place) => place,
            None => features.ensure_farm(state, feature),
        };
        extras::add_to_supply(&mut tally, seat, figure, -1.0, odds);
        // The free feature's terms go out and the held one's come in; then it is free again.
        for (sign, next_strengths) in [(-1.0, strengths), (1.0, Strengths::default())] {
            features.join_terms(odds, Some(feature), |term| self.weigh(&mut tally, term, sign));
            let term = if kind == FeatureKind::Field {
                let term = features.farms[place].term(odds);
                features.farms[place].strengths = next_strengths;
                term
            } else {
                let term = features.sites[place].term(odds);
                features.sites[place].strengths = next_strengths;
                term
            };
            if let Some(term) = term {
                self.weigh(&mut tally, &term, sign);
            }
        }
        tally.points[seat] += if kind == FeatureKind::Field {
            features.farms[place].worth(state, odds, seat)
        } else {
            features.sites[place].worth
        };
        if let Some(posts) = &self.posts {
            let piece = Piece::new(Player::new(seat as u8), figure, at);
            let promise = features.join_end(kind, feature, odds).promise;
            tally.points[seat] += posts.of_follower(state, piece, promise, odds);
        }
        if let Some(exposure) = &self.exposure {
            let promise = features.join_end(kind, feature, odds).promise;
            tally.points[seat] -= exposure.risk_of_claim(cell, kind, promise);
        }
        tally
    }
}

/// A follower that goes on a free feature.
#[derive(Clone, Copy)]
pub struct Claim {
    pub seat: usize,
    pub figure: Figure,
    pub feature: FeatureId,
    pub at: Location,
}
