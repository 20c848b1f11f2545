//! The decision that is due, as the page offers it.
//!
//! Apart from drawing and placing a tile, every decision is a list of the engine's legal actions.
//! The page knows none of them: a new kind needs only its words, in [`questions`].

use carcassonne::{
    Action, Cell, Event, Location, Part, Phase, Piece, Side, State, Target, TileKind,
};
use carcassonne_render::{Building, CELL, figure_places, location_anchor};
use serde::Serialize;

use super::board::{Board, Laid, PieceView, SegmentRef, Sprite, Square};
use super::questions::{self, Face, Group};
use crate::language::{Text, text};

/// Which of the page's ways of asking is due.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    /// One of `draws`.
    Draw,
    /// One of `placements`, or of any `choices`.
    Place,
    /// One of `choices`.
    Choose,
    Over,
}

impl Step {
    pub fn of(state: &State) -> Self {
        use Phase::*;
        match state.phase() {
            Draw | Bazaar => Self::Draw,
            Place => Self::Place,
            Over => Self::Over,
            Claim | Dragon | Abbey | Ransom | Bridge | Capture | Exchange | Flock | Sheep
            | Castle | Exit | Wagon | Animal | Enter | Count | Auction | Bid | Trade => {
                Self::Choose
            }
            other => unreachable!("the table cannot ask about {other:?}"),
        }
    }
}

/// The tiles that a referee can name, as places in `Art.tiles`, and the action for each.
pub fn draws(state: &State) -> (Vec<usize>, Vec<String>) {
    let named = state.chances().filter_map(|(action, _)| {
        let (Action::Draw(tile) | Action::Reveal(tile)) = action else { return None };
        Some((state.rules().tile_index(tile)?, action.to_string()))
    });
    named.unzip()
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlacementView {
    #[serde(flatten)]
    laid: Laid,
    action: String,
    /// The bridge without which it would not fit.
    needs: Option<Sprite>,
}

pub fn placements(board: &Board) -> Vec<PlacementView> {
    let state = board.state;
    let Some(tile) = state.hand().filter(|_| Step::of(state) == Step::Place) else {
        return Vec::new();
    };
    let bridge = |event| {
        let Event::BuiltBridge { cell, axis, .. } = event else { return None };
        Some(Sprite::building(Building::Bridge(axis), middle(cell)))
    };
    let view = |one: carcassonne::Placement| {
        let events = state.rules().has(Part::Bridges).then(|| outcome(state, one.into()).1);
        let needs = events.into_iter().flatten().find_map(bridge);
        PlacementView { laid: board.laid(tile, one), action: one.to_string(), needs }
    };
    state.legal_placements().into_iter().map(view).collect()
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChoiceView {
    action: String,
    /// The id of its group. The choice to do nothing has none.
    group: Option<String>,
    #[serde(flatten)]
    face: Face,
    /// All that it does, in a sentence.
    title: Text,
    /// The cell that it points at, and the segment if it means one.
    cell: Option<Square>,
    part: Option<SegmentRef>,
    /// The point of the board that it means, unless it means the whole cell.
    point: Option<(i32, i32)>,
    /// The figure that it puts down.
    piece: Option<PieceView>,
    /// What it builds.
    builds: Vec<Sprite>,
    /// The cells where the tile that it brings could go.
    opens: Vec<Square>,
    /// The figures that it takes off the board.
    removes: Vec<PieceView>,
    /// The direction of the arrow key that plays it.
    arrow: Option<(i32, i32)>,
}

/// Each legal action that is no draw and no placement, and their groups.
pub fn choices(board: &Board, names: &[Text]) -> (Vec<ChoiceView>, Vec<Group>) {
    let (state, mut groups) = (board.state, Vec::new());
    let mut actions = match Step::of(state) {
        Step::Choose | Step::Place => state.legal_actions(),
        Step::Draw | Step::Over => Vec::new(),
    };
    actions.retain(|action| !matches!(action, Action::Place(_)));
    let choice = |action: Action| {
        let group = questions::group(state, action);
        groups.extend(group.clone().filter(|group| !groups.contains(group)));
        let Effects { put_down, removed, builds } = Effects::of(state, action);
        let mut title = questions::describe(state, action);
        for &Piece { player, figure, .. } in &removed {
            let name = names[player.index()].clone().apart();
            title = text!("goes-home", action = title, name, figure);
        }
        let (cell, location) = target(state, action);
        let point = if let Action::Bridge { cell, axis } = action {
            // Two bridges can be offered on one tile, so each is marked at one of its ends.
            let ((x, y), (dx, dy)) = (middle(cell), arrow(axis.ends()[0]));
            Some((x + dx * CELL / 3, y + dy * CELL / 3))
        } else {
            location.and_then(|location| location_anchor(state, location))
        };
        ChoiceView {
            action: action.to_string(),
            group: group.map(|group| group.id),
            face: questions::face(state, action),
            title,
            cell: cell.map(Square::from),
            part: location.and_then(|location| board.segment(location)),
            point,
            piece: put_down.and_then(|piece| board.piece_on(piece)),
            builds,
            opens: opens(state, action),
            removes: removed.into_iter().filter_map(|piece| board.piece_on(piece)).collect(),
            arrow: if let Action::MoveDragon(side) = action { Some(arrow(side)) } else { None },
        }
    };
    (actions.into_iter().map(choice).collect(), groups)
}

pub fn target(state: &State, action: Action) -> (Option<Cell>, Option<Location>) {
    match state.target(action) {
        None => (None, None),
        Some(Target::Cell(cell)) => (Some(cell), None),
        Some(Target::Segment(location)) => (Some(location.cell), Some(location)),
        Some(other) => unreachable!("the table cannot mark {other:?}"),
    }
}

fn middle(Cell { x, y }: Cell) -> (i32, i32) {
    (x * CELL + CELL / 2, y * CELL + CELL / 2)
}

fn arrow(side: Side) -> (i32, i32) {
    [(0, -1), (1, 0), (0, 1), (-1, 0)][side.index()]
}

fn outcome(state: &State, action: Action) -> (State, Vec<Event>) {
    let (mut after, mut events) = (state.clone(), Vec::new());
    after.play_logged(action, &mut events).ok();
    (after, events)
}

fn opens(state: &State, action: Action) -> Vec<Square> {
    if action != Action::TakeAbbey {
        return Vec::new();
    }
    let (drawn, _) = outcome(&outcome(state, action).0, Action::Draw(TileKind::ABBEY));
    drawn.legal_placements().into_iter().map(|one| one.cell.into()).collect()
}

/// What can be seen of an action beforehand.
#[derive(Default)]
pub struct Effects {
    pub put_down: Option<Piece>,
    /// The figures that leave with no points.
    removed: Vec<Piece>,
    builds: Vec<Sprite>,
}

impl Effects {
    pub fn of(state: &State, action: Action) -> Self {
        let ((after, events), mut effects) = (outcome(state, action), Self::default());
        for event in events {
            if let Event::Claimed(piece) = event {
                effects.put_down = Some(piece);
            } else if let Event::Removed { piece, .. } | Event::Captured { piece, .. } = event {
                effects.removed.push(piece);
            } else if let Event::BuiltBridge { .. }
            | Event::BuiltCastle { .. }
            | Event::BuiltFloor { .. } = event
            {
                let (before, after) = (figure_places(state), figure_places(&after));
                let new = after.buildings.into_iter().filter(|one| !before.buildings.contains(one));
                effects.builds = new.map(|(one, at)| Sprite::building(one, at)).collect();
            }
        }
        effects
    }
}
