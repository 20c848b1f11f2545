//! Moves that are only shown: the hint, and the review's verdicts.

use carcassonne::{Action, Move, Rules, State};
use carcassonne_bots::analysis::{DecisionReview, Review, TurnReview};
use serde::Serialize;

use super::board::{Board, Laid, PieceView};
use super::decision::Effects;
use super::{questions, words};
use crate::language::{Text, text};

/// A move that is shown and not played.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Suggestion {
    /// Its tile, or if it places none, the newest.
    #[serde(flatten)]
    laid: Laid,
    /// The action that follows the placement.
    choice: String,
    text: Text,
    figure: Option<PieceView>,
}

/// Declines what comes between the two halves of a move, as the engine does in playing one.
pub fn skip_to(state: &mut State, action: Action) {
    if state.phase() != action.phase() && state.phase().can_decline() {
        state.play(Action::Decline(state.phase())).ok();
    }
}

impl Suggestion {
    /// Legal actions: a placement and a choice, or any one decision.
    pub fn new(state: &State, actions: &[Action]) -> Option<Self> {
        let (&last, earlier) = actions.split_last()?;
        let mut state = state.clone();
        earlier.iter().try_for_each(|&action| state.play(action)).ok()?;
        skip_to(&mut state, last);
        let (board, newest) = (Board::new(&state), state.last_tile());
        let text = match last.choice() {
            Some(choice) => {
                let (cell, turns) = (newest.cell, newest.rotation.index());
                text!("move", cell, turns, choice = words::choice(&state, choice))
            }
            None => questions::describe(&state, last),
        };
        let piece = Effects::of(&state, last).put_down;
        Some(Self {
            laid: board.laid(newest.tile(), newest.placement()),
            choice: last.to_string(),
            text,
            figure: piece.and_then(|one| board.piece_on(one)),
        })
    }
}

/// What a decision gave away, against the best that was found.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Loss {
    player: usize,
    /// In points of expected margin.
    lost: f64,
    /// In the chance of winning, from 0 to 1.
    win_lost: f64,
    /// Both together. It is 0 for a best move.
    cost: f64,
}

/// A further decision of a turn that was not the best.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Slip {
    #[serde(flatten)]
    loss: Loss,
    better: Text,
}

/// What the review makes of one turn.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Verdict {
    /// The turn's number.
    pub turn: usize,
    #[serde(flatten)]
    loss: Loss,
    played: Suggestion,
    best: Suggestion,
    /// The best move.
    #[serde(skip)]
    pub better: Move,
    slips: Vec<Slip>,
    /// Each player's chance of winning after the turn.
    chances: Vec<f64>,
}

impl Verdict {
    /// The verdict on the turn that was played from this position.
    pub fn new(state: &State, review: &TurnReview) -> Option<Self> {
        let [played, better] = [review.played, review.best]
            .map(|advice| [advice.to_move().placement.into(), advice.to_move().choice.into()]);
        let slip = |one: &DecisionReview| {
            let (player, cost) = (one.player.index(), one.cost());
            let better = questions::describe(state, one.best.answer.actions().next()?);
            let loss = Loss { player, lost: one.loss, win_lost: one.win_loss, cost };
            (cost > 0.0).then_some(Slip { loss, better })
        };
        let (player, cost) = (review.player.index(), review.cost());
        Some(Self {
            turn: state.turn_number(),
            loss: Loss { player, lost: review.loss, win_lost: review.win_loss, cost },
            played: Suggestion::new(state, &played)?,
            best: Suggestion::new(state, &better)?,
            better: review.best.to_move(),
            slips: review.decisions.iter().filter_map(slip).collect(),
            chances: review.chances.clone(),
        })
    }
}

/// How one player did in the turns that have been reviewed.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerReport {
    /// From 0 to 1.
    accuracy: Option<f64>,
    /// The points that their tiles gave them, against average draws.
    luck: f64,
}

/// A review as far as it has come.
#[derive(Clone, Default)]
pub struct Findings {
    pub verdicts: Vec<Verdict>,
    /// It has a turn for each verdict.
    pub whole: Option<Review>,
}

impl Findings {
    pub fn reports(&self, rules: &Rules) -> Vec<PlayerReport> {
        let Some(whole) = &self.whole else { return Vec::new() };
        let report = |one| PlayerReport { accuracy: whole.accuracy(one), luck: whole.luck(one) };
        rules.players().map(report).collect()
    }
}
