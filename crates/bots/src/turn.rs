//! The further decisions of a turn: which of them are worth trying, and what they lead to.

use carcassonne::{Action, Phase, State};

use crate::play::{Margins, SEATS, mover, play_legal};
use crate::unknown;

/// The bids that a search tries, from the least that is allowed. A tile is seldom worth more.
const BIDS_TRIED: usize = 4;

/// How a look at the rest of a turn treats a phase.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// The look ends before it: the turn is over, or a lot of its bazaar is sold.
    End,
    /// A sheep or an animal, of which there are few enough to take the mean.
    Token,
    /// A step of the dragon. Every walk is tried.
    Walk,
    /// Each answer is tried, unless those of an earlier decision are being tried.
    Decision,
    /// It gets the default.
    Bargain,
}

fn stage(phase: Phase) -> Stage {
    use Phase::*;
    match phase {
        Draw | Place | Over | Abbey | Ransom | Bazaar | Auction => Stage::End,
        Sheep | Animal => Stage::Token,
        Dragon => Stage::Walk,
        Claim | Bridge | Capture | Exchange | Flock | Castle | Exit | Wagon | Enter | Count => {
            Stage::Decision
        }
        Bid | Trade => Stage::Bargain,
        _ => unknown(phase),
    }
}

/// Whether a player or a token decides something before the next tile comes from the deck.
#[inline]
pub fn goes_on(state: &State) -> bool {
    stage(state.phase()) != Stage::End
}

/// Whether a sheep or an animal is to be drawn.
pub fn token_is_due(state: &State) -> bool {
    stage(state.phase()) == Stage::Token
}

/// Whether the tiles of a bazaar are being sold.
pub fn is_at_auction(state: &State) -> bool {
    state.phase() == Phase::Auction || stage(state.phase()) == Stage::Bargain
}

/// Replaces `actions` with the legal ones that a search should try: no discard, only the lowest
/// bids, and of the many ways onto one feature only the first.
pub fn options(state: &State, actions: &mut Vec<Action>) {
    state.legal_actions_into(actions);
    let phase = state.phase();
    if phase == Phase::Place {
        actions.pop_if(|last| *last == Action::Discard);
    } else if phase == Phase::Bid {
        actions.truncate(BIDS_TRIED + usize::from(actions[0] == Action::Decline(phase)));
    } else if phase == Phase::Exit || phase == Phase::Wagon {
        let mut seen = Vec::new();
        actions.retain(|&action| {
            let way = way_onto_feature(state, action);
            let is_new = way.is_none() || !seen.contains(&way);
            seen.extend(is_new.then_some(way));
            is_new
        });
    }
}

/// The figure and the feature of an exit from Carcassonne, or of a wagon's move.
pub fn way_onto_feature(
    state: &State,
    action: Action,
) -> Option<(carcassonne::Figure, carcassonne::FeatureId)> {
    let (figure, at) = if let Action::Exit { figure, at } = action {
        (figure, at)
    } else if let Action::Wagon(at) = action {
        (carcassonne::Figure::Wagon, at)
    } else {
        return None;
    };
    Some((figure, state.feature(at)?.id()))
}

/// Plays the default of a decision, or the likeliest outcome of chance.
pub fn play_default(state: &mut State) {
    let likeliest = || state.chances().min_by_key(|&(_, weight)| std::cmp::Reverse(weight));
    let action = state.default_action().or_else(|| Some(likeliest()?.0));
    play_legal(state, action.expect("the game is not over"));
}

/// Plays defaults until the turn is over or the dragon is to walk, so that what it completed is
/// scored. Returns whether the turn went on at all.
#[inline]
pub fn skim(state: &mut State) -> bool {
    let went_on = goes_on(state);
    while ![Stage::End, Stage::Walk].contains(&stage(state.phase())) {
        play_default(state);
    }
    went_on
}

/// The way that a turn goes on, and how it ends.
pub struct RestOfTurn {
    /// The last action comes first.
    reversed: Vec<Action>,
    pub margins: Margins,
}

impl RestOfTurn {
    /// Tries each answer to the next decision, and every walk of the dragon, each player deciding
    /// for their own margin at the end of the turn. Tokens count by their odds. Other decisions get
    /// the default, as together they can have millions of outcomes.
    pub fn best(state: &State, at_end: &mut impl FnMut(&State) -> Margins) -> Self {
        Self::look(state, true, at_end)
    }

    fn look(state: &State, may_branch: bool, at_end: &mut impl FnMut(&State) -> Margins) -> Self {
        let unplanned = |margins| Self { reversed: Vec::new(), margins };
        match stage(state.phase()) {
            Stage::End => unplanned(at_end(state)),
            Stage::Token => {
                let total: usize = state.chances().map(|(_, weight)| weight).sum();
                let mut mean = [0.0; SEATS];
                for (token, weight) in state.chances() {
                    let mut after = state.clone();
                    play_legal(&mut after, token);
                    let margins = Self::look(&after, may_branch, at_end).margins;
                    let odds = weight as f32 / total as f32;
                    mean.iter_mut().zip(margins).for_each(|(mean, margin)| *mean += odds * margin);
                }
                unplanned(mean)
            }
            Stage::Walk => Self::branch(state, at_end),
            Stage::Decision if may_branch => Self::branch(state, at_end),
            Stage::Decision | Stage::Bargain => {
                let mut after = state.clone();
                play_default(&mut after);
                unplanned(Self::look(&after, false, at_end).margins)
            }
        }
    }

    fn branch(state: &State, at_end: &mut impl FnMut(&State) -> Margins) -> Self {
        let (seat, mut after, mut actions) = (mover(state), state.clone(), Vec::new());
        options(state, &mut actions);
        let ways = actions.into_iter().enumerate().map(|(index, action)| {
            if index > 0 {
                after.clone_from(state);
            }
            play_legal(&mut after, action);
            (action, Self::look(&after, false, at_end))
        });
        let (action, mut best) = ways
            .reduce(|best, way| if way.1.margins[seat] > best.1.margins[seat] { way } else { best })
            .expect("a decision has a legal action");
        best.reversed.push(action);
        best
    }

    /// The best of the answers that were tried, up to the first token or default.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.reversed.iter().rev().copied()
    }
}

/// Each legal action with its `value`. The ways onto one feature share that of the first.
pub fn value_actions(state: &State, mut value: impl FnMut(State) -> f32) -> Vec<(Action, f32)> {
    let mut known = crate::play::Map::default();
    let valued = |action| {
        let mut value = || {
            let mut after = state.clone();
            play_legal(&mut after, action);
            value(after)
        };
        match way_onto_feature(state, action) {
            Some(way) => (action, *known.entry(way).or_insert_with(value)),
            None => (action, value()),
        }
    };
    state.legal_actions().into_iter().map(valued).collect()
}
