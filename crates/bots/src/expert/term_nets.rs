//! From a position's features to its tally, and from there to the tally after a choice.

use carcassonne::{FeatureId, Figure, Location, Piece, Player, State};

use super::farm::OpenCities;
use super::features::{EvalFeatures, Place};
use super::follower::Followers;
use super::memo::Memo;
use super::net::Channels;
use super::posts;
use super::reserve::{Reserves, is_supply};
use super::site::Site;
use super::term::{Strengths, Tally, Term, flag};
use super::unseen::Odds;
use super::weights::Weights;
use crate::play::{is_base_game, score, seats};

const HUGE_SCORE: i32 = 4096;

/// Runs terms through their networks.
pub struct TermNets<'a> {
    pub memo: Memo<'a>,
    /// These three are of the position that was tallied last.
    reserves: Option<Reserves>,
    followers: Followers,
    posts: Vec<Term>,
    has_expansions: bool,
    farms: Vec<usize>,
}

/// A follower that goes on a free feature.
#[derive(Clone, Copy)]
pub struct Claim {
    pub seat: usize,
    pub figure: Figure,
    pub feature: FeatureId,
    pub at: Location,
}

impl<'a> TermNets<'a> {
    pub fn new(weights: &'a Weights, state: &State) -> Self {
        Self {
            memo: Memo::new(weights),
            reserves: Reserves::new(state.rules()),
            followers: Followers::new(state.rules()),
            posts: Vec::new(),
            has_expansions: !is_base_game(state.rules()),
            farms: Vec::new(),
        }
    }

    /// The features must have just been read.
    #[inline(always)]
    pub fn tally(&mut self, features: &mut EvalFeatures, state: &State, odds: &Odds) -> Tally {
        let memo = &mut self.memo;
        for site in &mut features.sites[features.fresh..] {
            site.output = output_of(memo, site, odds);
        }
        features.gather(state, odds);
        let mut tally = Tally::default();
        // Rivals' huge scores, as a position can be given, would leave `f32` no fractions.
        let scores = (0..state.rules().player_count()).map(|seat| score(state, seat));
        let least = scores.clone().min().filter(|_| scores.len() > 1).unwrap_or(0);
        let common = least / HUGE_SCORE * HUGE_SCORE;
        for (seat, (score, &supply)) in scores.zip(state.supply()).enumerate() {
            tally.points[seat] = score.saturating_sub(common) as f32 / odds.rules.point_size;
            tally.supply[seat] = supply.into();
        }
        for site in &features.sites {
            let owners = site.strengths.owners();
            tally.add(owners, &site.output, 1.0);
            seats(owners).for_each(|seat| tally.points[seat] += site.worth);
        }
        for farm in &features.farms {
            if let Some(term) = farm.term(&features.cells.frontier, odds) {
                weigh(memo, &mut tally, &term, 1.0);
                seats(term.owners)
                    .for_each(|seat| tally.points[seat] += farm.worth(state, odds, seat));
            }
        }
        features.pair_terms(
            odds,
            None,
            #[inline(always)]
            |term| weigh(memo, &mut tally, term, 1.0),
        );
        if self.has_expansions {
            self.add_expansions(&mut tally, features, state, odds);
        }
        tally
    }

    fn add_expansions(
        &mut self,
        tally: &mut Tally,
        features: &EvalFeatures,
        state: &State,
        odds: &Odds,
    ) {
        for &figure in Figure::ALL.iter().filter(|&&f| f != Figure::Follower && is_supply(f)) {
            let supplies = tally.supply.iter_mut().zip(state.supply_of(figure));
            supplies.for_each(|(supply, &count)| *supply += f32::from(count));
        }
        if let Some(reserves) = &mut self.reserves {
            reserves.read(state, odds);
        }
        self.followers.read(state, odds);
        self.posts.clear();
        for piece in state.pieces() {
            let is_ordinary = piece.figure.is_follower() && piece.location.spot.is_segment();
            let post = if is_ordinary { None } else { posts::read(state, piece, features, odds) };
            if self.followers.concerns(piece) {
                let feature = state.feature(piece.location).filter(|_| is_ordinary);
                let place = feature.and_then(|feature| features.place(feature.id()));
                let end = place.map(|place| features.end(place, odds));
                self.followers.terms.push((piece, self.followers.term(state, piece, end, odds)));
            }
            if let Some(post) = post {
                tally.points[piece.player.index()] += post.points;
                self.posts.push(post.term);
            }
        }
        for term in expansion_terms(&self.reserves, &self.followers, &self.posts) {
            weigh(&mut self.memo, tally, term, 1.0);
        }
    }

    /// Every term of the position that was tallied last.
    pub fn terms(&self, features: &EvalFeatures, odds: &Odds) -> Vec<Term> {
        let sites = features.sites.iter().filter_map(|site| site.term(odds));
        let farms =
            features.farms.iter().filter_map(|farm| farm.term(&features.cells.frontier, odds));
        let mut terms: Vec<Term> = sites.chain(farms).collect();
        features.pair_terms(odds, None, |term| terms.push(*term));
        terms.extend(expansion_terms(&self.reserves, &self.followers, &self.posts));
        terms
    }

    /// The tally if the player had put a figure on a free feature instead of passing. It leaves out
    /// what that does at two removes, such as to a pair of fields beside a claimed city.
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
        let place = features.place(feature).expect("what is claimable is read");
        if let Place::Site(site) = place
            && features.sites[site].is_complete()
        {
            tally.points[seat] += features.sites[site].worth;
            return tally;
        }
        let (memo, frontier) = (&mut self.memo, features.cells.frontier);
        let (strengths, tally_out) =
            (Strengths::default().with(seat, figure.strength()), &mut tally);
        tally_out.supply[seat] -= flag(is_supply(figure));
        // The free feature's terms go out and the held one's come in; then it is free again.
        features.pair_terms(
            odds,
            Some(place),
            #[inline(always)]
            |term| weigh(memo, tally_out, term, -1.0),
        );
        let end = match place {
            Place::Site(site) => {
                let free = features.sites[site];
                let mut held = free;
                held.strengths = strengths;
                held.output = output_of(memo, &held, odds);
                tally_out.add(free.strengths.owners(), &free.output, -1.0);
                tally_out.add(strengths.owners(), &held.output, 1.0);
                tally_out.points[seat] += held.worth;
                features.farms_beside(state, site, &mut self.farms);
                for mut farm in self.farms.iter().map(|&farm| features.farms[farm]) {
                    let before = farm.term(&frontier, odds);
                    farm.open.add(&OpenCities::of(&free), -1.0);
                    farm.open.add(&OpenCities::of(&held), 1.0);
                    replace(memo, tally_out, before.as_ref(), farm.term(&frontier, odds).as_ref());
                }
                features.sites[site] = held;
                features.pair_terms(
                    odds,
                    Some(place),
                    #[inline(always)]
                    |term| weigh(memo, tally_out, term, 1.0),
                );
                features.sites[site] = free;
                super::pair::End::of_site(&held)
            }
            Place::Farm(farm) => {
                let before = features.farms[farm].term(&frontier, odds);
                features.farms[farm].strengths = strengths;
                let held = features.farms[farm];
                replace(memo, tally_out, before.as_ref(), held.term(&frontier, odds).as_ref());
                tally_out.points[seat] += held.worth(state, odds, seat);
                features.pair_terms(
                    odds,
                    Some(place),
                    #[inline(always)]
                    |term| weigh(memo, tally_out, term, 1.0),
                );
                features.farms[farm].strengths = Strengths::default();
                super::pair::End::of_farm(&held, odds)
            }
        };
        let piece = Piece::new(Player::new(seat as u8), figure, at);
        if self.followers.concerns(piece) {
            weigh(memo, tally_out, &self.followers.term(state, piece, Some(end), odds), 1.0);
        }
        if let Some(reserves) = &self.reserves
            && let Some(without) = reserves.without(seat, figure)
        {
            replace(memo, tally_out, Some(&reserves.terms[seat]), Some(&without));
        }
        tally
    }

    /// The tally if the player had moved the fairy to their follower at `to` instead of passing.
    pub fn with_fairy(&mut self, mut tally: Tally, to: Location) -> Tally {
        for (before, after) in self.followers.with_fairy(to) {
            replace(&mut self.memo, &mut tally, Some(before), Some(&after));
        }
        tally
    }
}

fn expansion_terms<'t>(
    reserves: &'t Option<Reserves>,
    followers: &'t Followers,
    posts: &'t [Term],
) -> impl Iterator<Item = &'t Term> {
    let reserves = reserves.iter().flat_map(|reserves| &reserves.terms);
    reserves.chain(followers.terms.iter().map(|(_, term)| term)).chain(posts)
}

#[inline(always)]
fn output_of(memo: &mut Memo, site: &Site, odds: &Odds) -> Channels {
    match site.term(odds) {
        Some(term) => memo.output(&term),
        None => Channels::default(),
    }
}

#[inline(always)]
fn weigh(memo: &mut Memo, tally: &mut Tally, term: &Term, sign: f32) {
    tally.add(term.owners, &memo.output(term), sign);
}

#[inline(always)]
fn replace(memo: &mut Memo, tally: &mut Tally, before: Option<&Term>, after: Option<&Term>) {
    for (term, sign) in [(before, -1.0), (after, 1.0)] {
        if let Some(term) = term {
            weigh(memo, tally, term, sign);
        }
    }
}
