//! Values positions, and every move of a turn.

use carcassonne::{Action, Cell, Choice, FeatureId, FeatureKind, Figure, Move, State};

use super::net::{CHANNELS, Memo, Weights};
use super::stock::{Odds, Stock};
use super::survey::Survey;
use super::term::{Hold, Tally, Term, seats};
use super::{extras, head};
use crate::bot::{margin, mover};
use crate::simple::{play_legal, play_move};

/// A move with the margin that the mover can expect after it.
#[derive(Clone, Copy, Debug)]
pub struct Valued {
    pub turn: Move,
    pub value: f32,
}

/// The evaluation with its working memory. One serves a whole search.
pub struct Judge<'a> {
    stock: &'a Stock,
    scale: Scale<'a>,
    before: Survey,
    after: Survey,
    scratch: State,
    placements: Vec<Action>,
    choices: Vec<Action>,
    moves: Vec<Valued>,
}

/// Runs terms through their networks.
struct Scale<'a> {
    weights: &'a Weights,
    memo: Memo,
    extras: bool,
}

impl Scale<'_> {
    #[inline(always)]
    fn weigh(&mut self, tally: &mut Tally, term: &Term, sign: f32) {
        tally.add(term.owners, &self.memo.forward(self.weights, term.subject, &term.inputs), sign);
    }

    #[inline(always)]
    fn weigh_fresh_sites(&mut self, survey: &mut Survey, odds: &Odds) {
        for site in &mut survey.sites[survey.fresh..] {
            site.output = match site.term(odds) {
                Some(term) => self.memo.forward(self.weights, term.subject, &term.inputs),
                None => [0.0; CHANNELS],
            };
        }
    }

    #[inline(always)]
    fn tally(&mut self, survey: &mut Survey, state: &State, odds: &Odds) -> Tally {
        self.weigh_fresh_sites(survey, odds);
        let mut tally = Tally::default();
        for (seat, (&score, &supply)) in state.scores().iter().zip(state.supply()).enumerate() {
            (tally.points[seat], tally.supply[seat]) = (score as f32, supply.into());
        }
        for site in &survey.sites {
            let owners = site.hold.owners();
            tally.add(owners, &site.output, 1.0);
            seats(owners).for_each(|seat| tally.points[seat] += site.worth);
        }
        for farm in &survey.farms {
            if let Some(term) = farm.term(odds) {
                self.weigh(&mut tally, &term, 1.0);
                seats(term.owners)
                    .for_each(|seat| tally.points[seat] += farm.worth(state.rules(), seat));
            }
        }
        survey.join_terms(odds, None, |term| self.weigh(&mut tally, term, 1.0));
        if self.extras {
            extras::add(&mut tally, state, odds);
        }
        tally
    }

    /// The tally if the player had put a figure on a free feature instead of passing.
    #[inline(always)]
    fn with_claim(
        &mut self,
        mut tally: Tally,
        survey: &mut Survey,
        state: &State,
        odds: &Odds,
        claim: Claim,
    ) -> Tally {
        let Claim { seat, figure, feature, kind } = claim;
        let mut hold = Hold::default();
        hold.0[seat] = figure.strength();
        let place = match survey.site(feature) {
            Some(place) if survey.sites[place].is_complete() => {
                tally.points[seat] += survey.sites[place].worth;
                return tally;
            }
            Some(place) => place,
            None => survey.ensure_farm(state, feature),
        };
        tally.supply[seat] -= extras::versatility(figure);
        tally.points[seat] -= extras::reserve(figure, odds);
        // The free feature's terms go out and the held one's come in; then it is free again.
        for (sign, next_hold) in [(-1.0, hold), (1.0, Hold::default())] {
            survey.join_terms(odds, Some(feature), |term| self.weigh(&mut tally, term, sign));
            let term = if kind == FeatureKind::Field {
                let term = survey.farms[place].term(odds);
                survey.farms[place].hold = next_hold;
                term
            } else {
                let term = survey.sites[place].term(odds);
                survey.sites[place].hold = next_hold;
                term
            };
            if let Some(term) = term {
                self.weigh(&mut tally, &term, sign);
            }
        }
        tally.points[seat] += match kind {
            FeatureKind::Field => survey.farms[place].worth(state.rules(), seat),
            _ => survey.sites[place].worth,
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

impl<'a> Judge<'a> {
    /// For the position that the stock was made from and those that follow it.
    pub fn new(weights: &'a Weights, stock: &'a Stock, state: &State) -> Self {
        Self {
            stock,
            scale: Scale { weights, memo: Memo::new(), extras: extras::apply(state) },
            before: Survey::new(),
            after: Survey::new(),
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
        let odds = self.stock.odds(state);
        let tally = read(self, state, &odds);
        head::margin(self.scale.weights, &tally, state, &odds, seat)
    }

    /// The tally of a position between two turns, and each term that went into it.
    pub fn explain(&mut self, state: &State) -> (Tally, Vec<Term>) {
        let odds = self.stock.odds(state);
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
    fn value_slowly(&mut self, state: &State, turn: Move) -> Valued {
        let mut after = state.clone();
        play_move(&mut after, turn);
        Valued { turn, value: self.value(&after, mover(state)) }
    }

    /// The feature that a choice claims, if its effect can be worked out from the survey.
    #[inline(always)]
    fn plain_claim(&self, cell: Cell, choice: Action, seat: usize) -> Option<Claim> {
        let Action::Claim { figure, spot } = choice else { return None };
        let feature = self.scratch.feature_at(cell, spot).filter(|_| figure.strength() > 0)?.id();
        Some(Claim { seat, figure, feature, kind: spot.kind() })
    }
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn read(judge: &mut Judge, state: &State, odds: &Odds) -> Tally {
    judge.after.read(state, odds);
    judge.scale.tally(&mut judge.after, state, odds)
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn value_moves(judge: &mut Judge, state: &State) {
    let (seat, odds, weights) = (mover(state), judge.stock.odds(state), judge.scale.weights);
    judge.moves.clear();
    read(judge, state, &odds);
    std::mem::swap(&mut judge.before, &mut judge.after);
    state.legal_actions_into(&mut judge.placements);
    let (mut claims, mut claimable, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for index in 0..judge.placements.len() {
        let Action::Place(placement) = judge.placements[index] else { continue };
        judge.scratch.clone_from(state);
        play_legal(&mut judge.scratch, placement);
        judge.scratch.legal_actions_into(&mut judge.choices);
        claims.clear();
        claimable.clear();
        for &action in &judge.choices {
            let turn = Move::new(placement, action.choice().unwrap_or_default());
            match judge.plain_claim(placement.cell, action, seat) {
                _ if state.tiles_left() == 0 => others.push(turn),
                Some(claim) => {
                    claims.push((turn, claim));
                    claimable.push(claim.feature);
                }
                None if action != Action::Pass => others.push(turn),
                None => {}
            }
        }
        if state.tiles_left() > 0 {
            let Judge { scale, before, after, scratch, moves, .. } = judge;
            play_legal(scratch, Action::Pass);
            after.follow(before, scratch, placement.cell, &odds, &claimable);
            let passed = scale.tally(after, scratch, &odds);
            let value = head::margin(weights, &passed, scratch, &odds, seat);
            moves.push(Valued { turn: Move::new(placement, Choice::Pass), value });
            for &(turn, claim) in &claims {
                let tally = scale.with_claim(passed, after, scratch, &odds, claim);
                moves.push(Valued {
                    turn,
                    value: head::margin(weights, &tally, scratch, &odds, seat),
                });
            }
        }
        for turn in others.drain(..) {
            let valued = judge.value_slowly(state, turn);
            judge.moves.push(valued);
        }
    }
}
