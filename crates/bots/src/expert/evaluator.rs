//! Values positions, and every move of a turn.

use carcassonne::{Action, Cell, Choice, FeatureId, FeatureKind, Figure, Move, State};

use super::features::EvalFeatures;
use super::net::{CHANNELS, Memo, Weights};
use super::term::{Strengths, Tally, Term, seats};
use super::unseen::{Odds, UnseenTiles};
use super::{extras, head};
use crate::bot::{margin, mover};
use crate::simple::{play_legal, play_move};

/// A move with the margin that the mover can expect after it.
#[derive(Clone, Copy, Debug)]
pub struct Valued {
    pub mv: Move,
    pub value: f32,
}

/// The evaluation with its working memory. One serves a whole search.
pub struct Evaluator<'a> {
    unseen: &'a UnseenTiles,
    nets: TermNets<'a>,
    before: EvalFeatures,
    after: EvalFeatures,
    scratch: State,
    placements: Vec<Action>,
    choices: Vec<Action>,
    moves: Vec<Valued>,
}

/// Runs terms through their networks.
struct TermNets<'a> {
    weights: &'a Weights,
    memo: Memo,
    has_extras: bool,
}

impl TermNets<'_> {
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
    fn tally(&mut self, features: &mut EvalFeatures, state: &State, odds: &Odds) -> Tally {
        self.weigh_fresh_sites(features, odds);
        let mut tally = Tally::default();
        for (seat, (&score, &supply)) in state.scores().iter().zip(state.supply()).enumerate() {
            (tally.points[seat], tally.supply[seat]) = (score as f32, supply.into());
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
                    .for_each(|seat| tally.points[seat] += farm.worth(state.rules(), seat));
            }
        }
        features.join_terms(odds, None, |term| self.weigh(&mut tally, term, 1.0));
        if self.has_extras {
            extras::add(&mut tally, state, odds);
        }
        tally
    }

    /// The tally if the player had put a figure on a free feature instead of passing.
    #[inline(always)]
    fn with_claim(
        &mut self,
        mut tally: Tally,
        features: &mut EvalFeatures,
        state: &State,
        odds: &Odds,
        claim: Claim,
    ) -> Tally {
        let Claim { seat, figure, feature, kind } = claim;
        let strengths = Strengths::default().with(seat, figure.strength());
        let place = match features.site(feature) {
            Some(place) if features.sites[place].is_complete() => {
                tally.points[seat] += features.sites[place].worth;
                return tally;
            }
            Some(place) => place,
            None => features.ensure_farm(state, feature),
        };
        tally.supply[seat] -= extras::versatility(figure);
        tally.points[seat] -= extras::reserve(figure, odds);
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
            features.farms[place].worth(state.rules(), seat)
        } else {
            features.sites[place].worth
        };
        tally
    }
}

#[derive(Clone, Copy)]
struct Claim {
    seat: usize,
    figure: Figure,
    feature: FeatureId,
    kind: FeatureKind,
}

pub fn final_margin(state: &State, seat: usize) -> f32 {
    margin(state.scores().iter().map(|&score| score as f32), seat)
}

impl<'a> Evaluator<'a> {
    /// For the position that `unseen` was made from and those that follow it.
    pub fn new(weights: &'a Weights, unseen: &'a UnseenTiles, state: &State) -> Self {
        Self {
            unseen,
            nets: TermNets { weights, memo: Memo::new(), has_extras: extras::apply(state) },
            before: EvalFeatures::new(),
            after: EvalFeatures::new(),
            scratch: state.clone(),
            placements: Vec::new(),
            choices: Vec::new(),
            moves: Vec::new(),
        }
    }

    /// The margin that a player can expect from a position between two turns.
    pub fn value(&mut self, state: &State, seat: usize) -> f32 {
        if state.is_over() {
            return final_margin(state, seat);
        }
        let odds = self.unseen.odds(state);
        let tally = read(self, state, &odds);
        head::margin(self.nets.weights, &tally, state, &odds, seat)
    }

    /// The tally of a position between two turns, and each term that went into it.
    pub fn explain(&mut self, state: &State) -> (Tally, Vec<Term>) {
        let odds = self.unseen.odds(state);
        let tally = read(self, state, &odds);
        let sites = self.after.sites.iter().filter_map(|site| site.term(&odds));
        let mut terms: Vec<Term> =
            sites.chain(self.after.farms.iter().filter_map(|f| f.term(&odds))).collect();
        self.after.join_terms(&odds, None, |term| terms.push(*term));
        (tally, terms)
    }

    /// Every legal move with the tile in hand, in the state's order.
    pub fn moves(&mut self, state: &State) -> &[Valued] {
        value_moves(self, state);
        &self.moves
    }

    /// The first of the best moves with the tile in hand.
    pub fn best(&mut self, state: &State) -> Valued {
        let best = self
            .moves(state)
            .iter()
            .reduce(|best, next| if next.value > best.value { next } else { best });
        *best.expect("a tile in hand has a move")
    }

    /// Values a move by playing it and reading the whole position.
    #[inline(never)]
    fn value_slowly(&mut self, state: &State, mv: Move) -> Valued {
        let mut after = state.clone();
        play_move(&mut after, mv);
        Valued { mv, value: self.value(&after, mover(state)) }
    }

    /// The feature that a choice claims, if its effect can be worked out without playing it.
    #[inline(always)]
    fn plain_claim(&self, cell: Cell, choice: Action, seat: usize) -> Option<Claim> {
        let Action::Claim { figure, spot } = choice else { return None };
        let feature = self.scratch.feature_at(cell, spot).filter(|_| figure.strength() > 0)?.id();
        Some(Claim { seat, figure, feature, kind: spot.kind() })
    }
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn read(evaluator: &mut Evaluator, state: &State, odds: &Odds) -> Tally {
    evaluator.after.read(state, odds);
    evaluator.nets.tally(&mut evaluator.after, state, odds)
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn value_moves(evaluator: &mut Evaluator, state: &State) {
    let (seat, odds, weights) =
        (mover(state), evaluator.unseen.odds(state), evaluator.nets.weights);
    evaluator.moves.clear();
    read(evaluator, state, &odds);
    std::mem::swap(&mut evaluator.before, &mut evaluator.after);
    state.legal_actions_into(&mut evaluator.placements);
    let (mut claims, mut claimable, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for index in 0..evaluator.placements.len() {
        let Action::Place(placement) = evaluator.placements[index] else { continue };
        evaluator.scratch.clone_from(state);
        play_legal(&mut evaluator.scratch, placement);
        evaluator.scratch.legal_actions_into(&mut evaluator.choices);
        claims.clear();
        claimable.clear();
        for &action in &evaluator.choices {
            let mv = Move::new(placement, action.choice().unwrap_or_default());
            match evaluator.plain_claim(placement.cell, action, seat) {
                _ if state.tiles_left() == 0 => others.push(mv),
                Some(claim) => {
                    claims.push((mv, claim));
                    claimable.push(claim.feature);
                }
                None if action != Action::Pass => others.push(mv),
                None => {}
            }
        }
        if state.tiles_left() > 0 {
            let Evaluator { nets, before, after, scratch, moves, .. } = evaluator;
            play_legal(scratch, Action::Pass);
            after.follow(before, scratch, placement.cell, &odds, &claimable);
            let passed = nets.tally(after, scratch, &odds);
            let value = head::margin(weights, &passed, scratch, &odds, seat);
            moves.push(Valued { mv: Move::new(placement, Choice::Pass), value });
            for &(mv, claim) in &claims {
                let tally = nets.with_claim(passed, after, scratch, &odds, claim);
                moves.push(Valued {
                    mv,
                    value: head::margin(weights, &tally, scratch, &odds, seat),
                });
            }
        }
        for mv in others.drain(..) {
            let valued = evaluator.value_slowly(state, mv);
            evaluator.moves.push(valued);
        }
    }
}
