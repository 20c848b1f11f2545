//! Moves that can be played, and moves that are only shown.

use carcassonne::{Choice, Figure, Location, Move, Placement, Player, Rules, State, TileKind};
use carcassonne_bots::analysis::TurnReview;
use serde::Serialize;

use super::frame::{Laid, Parts, PieceView};
use super::{art, words};

#[derive(Serialize)]
pub struct PlacementView {
    #[serde(flatten)]
    laid: Laid,
    action: Placement,
}

pub fn placements(state: &State) -> Vec<PlacementView> {
    let Some(tile) = state.hand() else { return Vec::new() };
    let view = |action| PlacementView { laid: Laid::new(state.rules(), tile, action), action };
    state.legal_placements().into_iter().map(view).collect()
}

#[derive(Serialize)]
pub struct ChoiceView {
    action: Choice,
    figure: Option<Figure>,
    label: String,
    piece: Option<PieceView>,
}

pub fn choices(state: &State, parts: &Parts<'_>) -> Vec<ChoiceView> {
    let (player, cell) = (state.to_act().unwrap_or_default(), state.last_tile().cell);
    let view = |action| match action {
        Choice::Claim { figure, spot } => ChoiceView {
            action,
            figure: Some(figure),
            label: words::capital(spot.kind().name()),
            piece: parts.piece(player, figure, Location { cell, spot }),
        },
        Choice::Recall => {
            let abbot =
                state.pieces().find(|one| (one.player, one.figure) == (player, Figure::Abbot));
            let piece = abbot.and_then(|abbot| parts.piece(player, abbot.figure, abbot.location));
            ChoiceView { action, figure: None, label: "Recall".into(), piece }
        }
        _ => ChoiceView { action, figure: None, label: "None".into(), piece: None },
    };
    state.legal_choices().into_iter().map(view).collect()
}

#[derive(Clone, Serialize)]
struct Standing {
    pose: String,
    segment: usize,
}

#[derive(Clone, Serialize)]
pub struct Suggestion {
    #[serde(flatten)]
    laid: Laid,
    choice: Choice,
    text: String,
    figure: Option<Standing>,
}

impl Suggestion {
    pub fn new(rules: &Rules, tile: TileKind, turn: Move) -> Self {
        let Move { placement, choice, .. } = turn;
        let figure = || {
            let Choice::Claim { figure, spot } = choice else { return None };
            let segments = rules.tile(tile)?.segments(placement.rotation);
            let segment = segments.iter().position(|segment| segment.is_named(spot))?;
            Some(Standing { pose: art::pose(figure, spot), segment })
        };
        let text = format!("at {}, {}", placement.cell, words::choice(choice));
        Self { laid: Laid::new(rules, tile, placement), choice, text, figure: figure() }
    }
}

/// What the review makes of one turn.
#[derive(Clone, Serialize)]
pub struct Verdict {
    player: Player,
    played: Suggestion,
    best: Suggestion,
    lost: f64,
    chances: Vec<f64>,
}

impl Verdict {
    pub fn new(rules: &Rules, turn: TurnReview) -> Self {
        let [played, best] = [turn.played, turn.best]
            .map(|advice| Suggestion::new(rules, turn.tile, advice.to_move()));
        let lost = (turn.loss * 10.0).round() / 10.0;
        Self { player: turn.player, played, best, lost, chances: turn.chances }
    }
}
