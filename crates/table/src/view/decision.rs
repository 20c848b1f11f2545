//! The decision that is due, as the page offers it.
//!
//! Apart from drawing and placing a tile, every decision is a list of the engine's legal actions.
//! The page knows none of them: a new kind needs only its words, in [`group`] and [`label`].

use carcassonne::{Action, Cell, Event, Figure, Location, Phase, Piece, Side, Spot, State, Target};
use serde::Serialize;

use super::board::{Board, Laid, PieceView, SegmentRef, Square};
use super::words;
use crate::language::{Text, text};

/// Which of the page's ways of asking is due.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    /// One of `draws`.
    Draw,
    /// One of `placements`.
    Place,
    /// One of `choices`.
    Choose,
    Over,
}

impl Step {
    pub fn of(state: &State) -> Self {
        match state.phase() {
            Phase::Draw => Self::Draw,
            Phase::Place => Self::Place,
            Phase::Over => Self::Over,
            Phase::Claim | Phase::Dragon => Self::Choose,
            other => unreachable!("the table cannot ask about {other:?}"),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlacementView {
    #[serde(flatten)]
    laid: Laid,
    action: String,
}

pub fn placements(board: &Board) -> Vec<PlacementView> {
    let Some(tile) = board.state.hand() else { return Vec::new() };
    let views = board
        .state
        .legal_placements()
        .into_iter()
        .map(|one| PlacementView { laid: board.laid(tile, one), action: one.to_string() });
    views.collect()
}

/// Choices of one kind, which are offered together.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Group {
    id: String,
    /// The name on its button.
    label: Text,
    /// Its keys in `Art.figures`.
    pictures: Vec<String>,
    /// What is asked, to follow the player's name.
    question: Text,
    /// How to answer.
    text: Text,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChoiceView {
    action: String,
    /// The id of its group. The choice to do nothing has none.
    group: Option<String>,
    /// A word or two for its button.
    label: Text,
    /// All that it does, in a sentence.
    title: Text,
    /// The cell that it points at, and the segment if it means one.
    cell: Option<Square>,
    part: Option<SegmentRef>,
    /// The figure that it puts down.
    piece: Option<PieceView>,
    /// The figures that it sends home.
    removes: Vec<PieceView>,
    /// The direction of the arrow key that plays it.
    arrow: Option<(i32, i32)>,
}

/// Each legal action of a [`Step::Choose`], and their groups.
pub fn choices(board: &Board, names: &[Text]) -> (Vec<ChoiceView>, Vec<Group>) {
    let (state, mut groups) = (board.state, Vec::new());
    let actions = if Step::of(state) == Step::Choose { state.legal_actions() } else { Vec::new() };
    let choice = |action: Action| {
        let group = group(state, action);
        groups.extend(group.clone().filter(|group| !groups.contains(group)));
        let (put_down, removed) = effects(state, action);
        let mut title = describe(state, action);
        for &Piece { player, figure, .. } in &removed {
            title = text!(
                "goes-home",
                action = title,
                name = names[player.index()].clone().apart(),
                figure
            );
        }
        let (cell, location) = target(state, action);
        let view = |piece: Piece| board.piece_on(piece.player, piece.figure, piece.location);
        ChoiceView {
            action: action.to_string(),
            group: group.map(|group| group.id),
            label: label(action, location),
            title,
            cell: cell.map(Square::from),
            part: location.and_then(|location| board.segment(location)),
            piece: put_down.and_then(view),
            removes: removed.into_iter().filter_map(view).collect(),
            arrow: if let Action::MoveDragon(side) = action { Some(arrow(side)) } else { None },
        }
    };
    (actions.into_iter().map(choice).collect(), groups)
}

fn target(state: &State, action: Action) -> (Option<Cell>, Option<Location>) {
    match state.target(action) {
        None => (None, None),
        Some(Target::Cell(cell)) => (Some(cell), None),
        Some(Target::Segment(location)) => (Some(location.cell), Some(location)),
        Some(other) => unreachable!("the table cannot mark {other:?}"),
    }
}

/// A legal action in a sentence, which in English is the engine's.
pub fn describe(state: &State, action: Action) -> Text {
    let ((cell, location), english) = (target(state, action), Text::plain(state.describe(action)));
    let label = label(action, location);
    let Some(group) = group(state, action) else { return text!("action-alone", english, label) };
    let place = match (location.map(|at| at.spot), cell) {
        (Some(Spot::City(side) | Spot::Road(side)), _) if cell == Some(state.last_tile().cell) => {
            text!("action-side", side)
        }
        (_, Some(cell)) => text!("action-cell", cell),
        (_, None) => "".into(),
    };
    text!("action", english, kind = group.label, label, place)
}

fn arrow(side: Side) -> (i32, i32) {
    [(0, -1), (1, 0), (0, 1), (-1, 0)][side.index()]
}

/// The figure that an action puts down, and those that it sends home with no points.
pub fn effects(state: &State, action: Action) -> (Option<Piece>, Vec<Piece>) {
    let (mut events, mut put_down, mut removed) = (Vec::new(), None, Vec::new());
    state.clone().play_logged(action, &mut events).ok();
    for event in events {
        if let Event::Claimed(piece) = event {
            put_down = Some(piece);
        } else if let Event::Removed { piece, .. } = event {
            removed.push(piece);
        }
    }
    (put_down, removed)
}

fn group(state: &State, action: Action) -> Option<Group> {
    let player = state.to_act()?.index();
    let own = |figure: Figure| format!("{player}-{figure}");
    let group = |id: &str, pictures: &[&str], question: Text| {
        let (label, text) = (question.attribute("label"), question.attribute("how"));
        let pictures = pictures.iter().map(ToString::to_string).collect();
        Some(Group { id: id.to_owned(), label, pictures, question, text })
    };
    match action {
        Action::Pass | Action::Draw(_) | Action::Place(_) => None,
        Action::Claim { figure, .. } => {
            let label = Text::from(figure).capital();
            let question = text!("ask-claim", figure = words::a_figure(figure), label);
            group(figure.name(), &[&own(figure)], question)
        }
        Action::Recall => group("take-back", &[&own(Figure::Abbot)], text!("ask-recall")),
        Action::Portal { figure, .. } => {
            let question = text!("ask-portal", figure = words::a_figure(figure));
            group(&format!("portal-{figure}"), &["mark-portal", &own(figure)], question)
        }
        Action::Fairy(_) => group("fairy", &["fairy"], text!("ask-fairy")),
        Action::Princess(_) => {
            let forced = state.rules().options().forced_princess;
            group("princess", &["princess"], text!("ask-princess", forced))
        }
        Action::MoveDragon(_) => {
            group("dragon", &["dragon"], text!("ask-dragon", steps = state.dragon_steps_left()))
        }
        other => unreachable!("the table has no words for {other:?}"),
    }
}

fn label(action: Action, location: Option<Location>) -> Text {
    match action {
        Action::Pass => text!("label-pass"),
        Action::Recall => text!("ask-recall").attribute("label"),
        Action::Princess(_) => text!("label-send-home"),
        Action::MoveDragon(side) => Text::from(side).capital(),
        Action::Claim { .. } | Action::Portal { .. } | Action::Fairy(_) => {
            location.map_or("".into(), |location| Text::from(location.spot.kind()).capital())
        }
        Action::Draw(_) | Action::Place(_) => Text::plain(action),
        other => unreachable!("the table has no words for {other:?}"),
    }
}
