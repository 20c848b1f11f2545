//! The decision that is due, as the page offers it.
//!
//! Apart from drawing and placing a tile, every decision is a list of the engine's legal actions.
//! The page knows none of them: a new kind needs only its words, in [`group`] and [`label`].

use carcassonne::{Action, Event, Figure, Location, Phase, Piece, Side, State, Target};
use serde::Serialize;

use super::board::{Board, Laid, PieceView, SegmentRef, Square};
use super::words;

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
    label: String,
    /// Its keys in `Art.figures`.
    pictures: Vec<String>,
    /// What is asked, to follow the player's name.
    question: String,
    /// How to answer.
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChoiceView {
    action: String,
    /// The id of its group. The choice to do nothing has none.
    group: Option<String>,
    /// A word or two for its button.
    label: String,
    /// All that it does, in a sentence.
    title: String,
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
pub fn choices(board: &Board, names: &[String]) -> (Vec<ChoiceView>, Vec<Group>) {
    let (state, mut groups) = (board.state, Vec::new());
    let actions = if Step::of(state) == Step::Choose { state.legal_actions() } else { Vec::new() };
    let choice = |action: Action| {
        let group = group(state, action);
        groups.extend(group.clone().filter(|group| !groups.contains(group)));
        let (put_down, removed) = effects(state, action);
        let mut title = state.describe(action);
        for piece in &removed {
            let (name, figure) = (&names[piece.player.index()], words::figure(piece.figure));
            title += &format!(". \u{2068}{name}\u{2069}'s {figure} goes home");
        }
        let (cell, location) = match state.target(action) {
            None => (None, None),
            Some(Target::Cell(cell)) => (Some(cell), None),
            Some(Target::Segment(location)) => (Some(location.cell), Some(location)),
            Some(other) => unreachable!("the table cannot mark {other:?}"),
        };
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
    let group = |id: &str, label: &str, pictures: &[&str], question: &str, text: &str| {
        let [id, label, question, text] = [id, label, question, text].map(str::to_owned);
        let pictures = pictures.iter().map(ToString::to_string).collect();
        Some(Group { id, label, pictures, question, text })
    };
    match action {
        Action::Pass | Action::Draw(_) | Action::Place(_) => None,
        Action::Claim { figure, .. } => group(
            figure.name(),
            &words::capital(words::figure(figure)),
            &[&own(figure)],
            &format!("add {}?", words::a_figure(figure)),
            "Choose a spot on the new tile, or none.",
        ),
        Action::Recall => group(
            "take-back",
            "Recall",
            &[&own(Figure::Abbot)],
            "take back the abbot?",
            "He scores what he holds so far.",
        ),
        Action::Portal { figure, .. } => group(
            &format!("portal-{figure}"),
            "Portal",
            &["mark-portal", &own(figure)],
            "use the portal?",
            &format!("It takes {} to any open spot.", words::a_figure(figure)),
        ),
        Action::Fairy(_) => group(
            "fairy",
            "Fairy",
            &["fairy"],
            "move the fairy?",
            "She guards a follower and earns points.",
        ),
        Action::Princess(_) if state.legal_actions().contains(&Action::Pass) => group(
            "princess",
            "Princess",
            &["princess"],
            "send a follower home?",
            "The princess can remove one from her city.",
        ),
        Action::Princess(_) => group(
            "princess",
            "Princess",
            &["princess"],
            "send a follower home",
            "The princess must remove one from her city.",
        ),
        Action::MoveDragon(_) => group(
            "dragon",
            "Dragon",
            &["dragon"],
            "move the dragon",
            &format!(
                "{} left. It eats the figures where it goes.",
                words::counted(state.dragon_steps_left(), "step")
            ),
        ),
        other => unreachable!("the table has no words for {other:?}"),
    }
}

fn label(action: Action, location: Option<Location>) -> String {
    match action {
        Action::Pass => "No follower".to_owned(),
        Action::Recall => "Recall".to_owned(),
        Action::Princess(_) => "Send home".to_owned(),
        Action::MoveDragon(side) => words::capital(words::direction(side)),
        Action::Claim { .. } | Action::Portal { .. } | Action::Fairy(_) => {
            words::capital(location.map_or("", |location| location.spot.kind().name()))
        }
        Action::Draw(_) | Action::Place(_) => action.to_string(),
        other => unreachable!("the table has no words for {other:?}"),
    }
}
