//! Values all the moves of a turn at once.
//!
//! Each placement is played with a pass, and read by what changed. The choices that go with it are
//! then worked out from that tally where they can be, without playing them.

use carcassonne::{Action, Choice, FeatureId, Figure, Location, Move, Placement, State};

use super::features::EvalFeatures;
use super::forecast::Forecast;
use super::head::{self, Seating};
use super::recall::Recall;
use super::term::{Tally, Term};
use super::term_nets::{Claim, TermNets};
use super::unseen::Odds;
use super::weights::Weights;
use crate::play::{has_full_turns, hash, mover, place, play_legal};
use crate::turn::{options, skim};
use crate::unknown;

/// A move with the margin that the mover can expect after it.
#[derive(Clone, Copy, Debug)]
pub struct Valued {
    pub mv: Move,
    pub value: f32,
    /// That of its [`Forecast`].
    pub width: f32,
}

impl Valued {
    pub fn forecast(&self) -> Forecast {
        Forecast { margin: self.value, width: self.width }
    }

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

/// Which of a turn's moves are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breadth {
    All,
    /// Those of the placements that could be the best, going by earlier turns of this search.
    Likely,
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
    /// The [`head::crowd_spread`] of all positions.
    pub crowd_spread: Option<f32>,
    /// The position with the tile in hand.
    before: EvalFeatures,
    /// The position that was read last.
    after: EvalFeatures,
    scratch: State,
    placements: Vec<Action>,
    actions: Vec<Action>,
    choices: Choices,
    recall: Recall,
}

impl<'a> MoveValues<'a> {
    pub fn new(weights: &'a Weights, state: &State) -> Self {
        Self {
            nets: TermNets::new(weights, state),
            crowd_spread: None,
            before: EvalFeatures::new(state.rules()),
            after: EvalFeatures::new(state.rules()),
            scratch: state.clone(),
            placements: Vec::new(),
            actions: Vec::new(),
            recall: Recall::new(),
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

    /// The position that was read last.
    pub fn features(&self) -> &EvalFeatures {
        &self.after
    }

    /// Its terms.
    pub fn terms(&self, odds: &Odds) -> Vec<Term> {
        self.nets.terms(&self.after, odds)
    }

    /// Replaces `moves` with legal moves with the tile in hand.
    pub fn list(
        &mut self,
        state: &State,
        odds: &Odds,
        breadth: Breadth,
        moves: &mut Vec<Valued>,
    ) -> ToPlay {
        list(self, state, odds, breadth, moves)
    }

    /// Adds the moves of one placement, and gives the best value among those that have one.
    #[inline(always)]
    fn add(
        &mut self,
        state: &State,
        odds: &Odds,
        placement: Placement,
        moves: &mut Vec<Valued>,
        to_play: &mut ToPlay,
    ) -> f32 {
        let Self { nets, crowd_spread, before, after, scratch, actions, choices, .. } = self;
        let (seat, weights, first) = (mover(state), nets.memo.weights, moves.len());
        let valued = |choice, Forecast { margin, width }| Valued {
            mv: Move::new(placement, choice),
            value: margin,
            width,
        };
        scratch.clone_from(state);
        place(scratch, placement);
        scratch.legal_actions_into(actions);
        choices.read(scratch, placement, actions);
        if choices.may_pass {
            play_legal(scratch, Action::Pass);
            to_play.turn_goes_on |= skim(scratch);
            let (claimable, distant) = (&choices.claimable, &choices.distant);
            after.follow(before, scratch, placement.cell, odds, claimable, distant);
            let (passed, seating) = (nets.tally(after, scratch, odds), Seating::of(scratch));
            let forecast = std::convert::identity(
                #[inline(always)]
                |tally: &Tally| {
                    head::forecast(weights, *crowd_spread, tally, scratch, seating, odds, seat)
                },
            );
            let pass = forecast(&passed);
            moves.push(valued(Choice::Pass, pass));
            for &(choice, claim) in &choices.claims {
                let tally = nets.with_claim(passed, after, scratch, odds, claim);
                moves.push(valued(choice, forecast(&tally)));
            }
            // Where followers went home, the fairy may have changed what they scored.
            let undisturbed = scratch.pieces().len() == state.pieces().len();
            for &at in &choices.fairies {
                if undisturbed {
                    moves.push(valued(Choice::Fairy(at), forecast(&nets.with_fairy(passed, at))));
                } else if choices.has_full_turns {
                    choices.detached.push((Choice::Fairy(at), hash((at, scratch.scores()))));
                } else {
                    choices.to_play.push(Choice::Fairy(at));
                }
            }
            for &(choice, key) in &choices.detached {
                to_play.detached.push((moves.len(), key));
                moves.push(valued(choice, pass));
            }
        }
        let best = moves[first..].iter().map(|valued| valued.value).fold(f32::MIN, f32::max);
        for &choice in &choices.to_play {
            to_play.places.push(moves.len());
            moves.push(valued(choice, Forecast { margin: 0.0, width: 0.0 }));
        }
        best
    }
}

// These two are compiled once more for wider vectors, with all that is inlined into them.

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn read(values: &mut MoveValues, state: &State, odds: &Odds) -> Tally {
    values.after.read(state, odds);
    values.nets.tally(&mut values.after, state, odds)
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn list(
    values: &mut MoveValues,
    state: &State,
    odds: &Odds,
    breadth: Breadth,
    moves: &mut Vec<Valued>,
) -> ToPlay {
    let (tally, seat, mut to_play) = (read(values, state, odds), mover(state), ToPlay::default());
    std::mem::swap(&mut values.before, &mut values.after);
    moves.clear();
    let mut actions = std::mem::take(&mut values.placements);
    options(state, &mut actions);
    let mut placements = actions.iter().map(|&action| {
        let Action::Place(placement) = action else { unreachable!("a tile is in hand") };
        placement
    });
    // Gains are counted from a turn in which nothing happens.
    let idle = (breadth == Breadth::Likely && state.tiles_left() > 0).then(|| {
        let mover = hash((seat, tally.supply[seat].min(3.0).to_bits()));
        values.recall.begin(&values.before, state.hand(), mover, placements.by_ref());
        let (weights, seating) = (values.nets.memo.weights, Seating::of(state).passed());
        head::forecast(weights, values.crowd_spread, &tally, state, seating, odds, seat).margin
    });
    loop {
        let trial = idle.and_then(|_| values.recall.next(odds.rules.point_size));
        let placement = trial.map(|trial| trial.placement).or_else(|| placements.next());
        let Some(placement) = placement else { break };
        let best = values.add(state, odds, placement, moves, &mut to_play);
        // A placement with no value yet is not remembered, and so is always tried.
        if let Some((trial, idle)) = trial.zip(idle).filter(|_| best > f32::MIN) {
            values.recall.note(trial, best - idle);
        }
    }
    values.placements = actions;
    to_play
}
