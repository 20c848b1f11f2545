//! Values all the moves of a turn at once.
//!
//! Each placement is played with a pass, and read by what changed. The choices that go with it are
//! then worked out from that tally where they can be, without playing them.

use carcassonne::{Action, Choice, FeatureId, Figure, Location, Move, Placement, State};

use super::features::EvalFeatures;
use super::head;
use super::net::Weights;
use super::term::{Tally, Term};
use super::term_nets::{Claim, TermNets};
use super::unseen::Odds;
use crate::play::{has_full_turns, hash, mover, place, play_legal};
use crate::turn::{options, skim};
use crate::unknown;

/// A move with the margin that the mover can expect after it.
#[derive(Clone, Copy, Debug)]
pub struct Valued {
    pub mv: Move,
    pub value: f32,
}

impl Valued {
    pub fn places_figure(&self) -> bool {
        match self.mv.choice {
            Choice::Claim { .. } | Choice::Portal { .. } | Choice::Mount { .. } => true,
            // No dragon eats a barn.
            Choice::Barn(_) | Choice::Floor(_) | Choice::Pyramid(_) => false,
            Choice::Pass | Choice::Recall | Choice::Fairy(_) | Choice::Princess(_) => false,
            choice => unknown(choice),
        }
    }
}

/// What is left to do for a list of moves.
#[derive(Default)]
pub struct ToPlay {
    /// The places of the moves that have no value yet, and must be played to get one.
    pub places: Vec<usize>,
    /// In full turns there are too many of those. Each is here instead, with the value of a pass
    /// so far, and a key that it shares with the moves whose choice does much the same.
    pub detached: Vec<(usize, u64)>,
    /// Whether some move was valued before its turn had ended.
    pub turn_goes_on: bool,
}

/// The choices that go with one placement, by how they are valued.
#[derive(Default)]
struct Choices {
    may_pass: bool,
    claims: Vec<(Choice, Claim)>,
    /// The features of those claims.
    claimable: Vec<FeatureId>,
    /// Those that only a portal leads to.
    distant: Vec<FeatureId>,
    fairies: Vec<Location>,
    to_play: Vec<Choice>,
    detached: Vec<(Choice, u64)>,
    has_full_turns: bool,
}

impl Choices {
    #[inline(always)]
    fn read(&mut self, placed: &State, placement: Placement, actions: &[Action]) {
        self.claims.clear();
        self.claimable.clear();
        self.distant.clear();
        self.fairies.clear();
        self.to_play.clear();
        self.detached.clear();
        // After the last tile the engine's own final scoring is the value.
        self.may_pass = actions.contains(&Action::Pass) && placed.tiles_left() > 0;
        for action in actions {
            let choice = action.choice().expect("a placed tile is followed by a choice");
            match choice {
                _ if !self.may_pass => self.to_play.push(choice),
                Choice::Pass => {}
                Choice::Claim { figure, spot } => {
                    self.add_claim(placed, choice, figure, Location { cell: placement.cell, spot });
                }
                Choice::Portal { figure, at } => {
                    let feature = self.add_claim(placed, choice, figure, at);
                    self.distant.extend(feature.filter(|id| !self.distant.contains(id)));
                }
                Choice::Fairy(at) => self.fairies.push(at),
                Choice::Recall
                | Choice::Princess(_)
                | Choice::Barn(_)
                | Choice::Mount { .. }
                | Choice::Floor(_)
                | Choice::Pyramid(_) => self.defer(choice, choice),
                _ => unknown(choice),
            }
        }
    }

    /// Leaves a choice to be played. Those with an equal `effect` may share a value.
    #[inline(always)]
    fn defer(&mut self, choice: Choice, effect: impl std::hash::Hash) {
        if self.has_full_turns {
            self.detached.push((choice, hash(effect)));
        } else {
            self.to_play.push(choice);
        }
    }

    #[inline(always)]
    fn add_claim(
        &mut self,
        placed: &State,
        choice: Choice,
        figure: Figure,
        at: Location,
    ) -> Option<FeatureId> {
        // A builder or pig goes on a feature that is held already, and a mayor, a shepherd or an
        // acrobat does not hold one as a follower does.
        // In full turns a portal leads too far to try each of its ways with each placement.
        let is_far = self.has_full_turns && matches!(choice, Choice::Portal { .. });
        let Some(feature) = placed.feature(at).filter(|_| figure.strength() > 0 && !is_far) else {
            // It does much the same wherever it joins one feature, unless that is complete.
            let feature = placed.feature(at).map(|feature| (feature.id(), feature.is_complete()));
            self.defer(choice, (figure, feature.ok_or(at)));
            return None;
        };
        let (seat, feature) = (mover(placed), feature.id());
        self.claims.push((choice, Claim { seat, figure, feature, at }));
        if !self.claimable.contains(&feature) {
            self.claimable.push(feature);
        }
        Some(feature)
    }
}

pub struct MoveValues<'a> {
    nets: TermNets<'a>,
    /// The position with the tile in hand.
    before: EvalFeatures,
    /// The position that was read last.
    after: EvalFeatures,
    scratch: State,
    placements: Vec<Action>,
    actions: Vec<Action>,
    choices: Choices,
}

impl<'a> MoveValues<'a> {
    pub fn new(weights: &'a Weights, state: &State) -> Self {
        Self {
            nets: TermNets::new(weights, state),
            before: EvalFeatures::new(state.rules()),
            after: EvalFeatures::new(state.rules()),
            scratch: state.clone(),
            placements: Vec::new(),
            actions: Vec::new(),
            choices: Choices {
                has_full_turns: has_full_turns(state.rules()),
                ..Choices::default()
            },
        }
    }

    /// Reads a whole position.
    pub fn read(&mut self, state: &State, odds: &Odds) -> Tally {
        read(self, state, odds)
    }

    /// The terms of the position that was read last.
    pub fn terms(&self, odds: &Odds) -> Vec<Term> {
        let sites = self.after.sites.iter().filter_map(|site| site.term(odds));
        let farms = self.after.farms.iter().filter_map(|farm| farm.term(odds));
        let mut terms: Vec<Term> = sites.chain(farms).collect();
        self.after.join_terms(odds, None, |term| terms.push(*term));
        terms
    }

    /// Replaces `moves` with every legal move with the tile in hand.
    pub fn all(&mut self, state: &State, odds: &Odds, moves: &mut Vec<Valued>) -> ToPlay {
        value_all(self, state, odds, moves)
    }
}

// These two are compiled once more for wider vectors, with all that is inlined into them.

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn read(values: &mut MoveValues, state: &State, odds: &Odds) -> Tally {
    values.after.read(state, odds);
    values.nets.tally(&mut values.after, state, odds)
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn value_all(
    values: &mut MoveValues,
    state: &State,
    odds: &Odds,
    moves: &mut Vec<Valued>,
) -> ToPlay {
    read(values, state, odds);
    let MoveValues { nets, before, after, scratch, placements, actions, choices } = values;
    std::mem::swap(before, after);
    let (seat, weights, mut to_play) = (mover(state), nets.weights, ToPlay::default());
    moves.clear();
    options(state, placements);
    for &action in placements.iter() {
        let Action::Place(placement) = action else { unreachable!("a tile is in hand") };
        let valued = |choice, value| Valued { mv: Move::new(placement, choice), value };
        scratch.clone_from(state);
        place(scratch, placement);
        scratch.legal_actions_into(actions);
        choices.read(scratch, placement, actions);
        if choices.may_pass {
            play_legal(scratch, Action::Pass);
            to_play.turn_goes_on |= skim(scratch);
            after.follow(
                before,
                scratch,
                placement.cell,
                odds,
                &choices.claimable,
                &choices.distant,
            );
            let passed = nets.tally(after, scratch, odds);
            let value = head::margin(weights, &passed, scratch, odds, seat);
            moves.push(valued(Choice::Pass, value));
            for &(choice, claim) in &choices.claims {
                let tally = nets.with_claim(passed, after, scratch, odds, claim);
                moves.push(valued(choice, head::margin(weights, &tally, scratch, odds, seat)));
            }
            // Where followers went home, the fairy may have changed what they scored.
            let undisturbed = scratch.pieces().len() == state.pieces().len();
            for &at in &choices.fairies {
                let Some(exposure) = nets.exposure.as_ref().filter(|_| undisturbed) else {
                    if choices.has_full_turns {
                        choices.detached.push((Choice::Fairy(at), hash((at, scratch.scores()))));
                    } else {
                        choices.to_play.push(Choice::Fairy(at));
                    }
                    continue;
                };
                let value =
                    head::margin(weights, &exposure.with_fairy(passed, at), scratch, odds, seat);
                moves.push(valued(Choice::Fairy(at), value));
            }
            for &(choice, key) in &choices.detached {
                to_play.detached.push((moves.len(), key));
                moves.push(valued(choice, value));
            }
        }
        for &choice in &choices.to_play {
            to_play.places.push(moves.len());
            moves.push(valued(choice, 0.0));
        }
    }
    to_play
}
