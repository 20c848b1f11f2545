//! Moves that are shown on a position and not played.

use carcassonne::{Action, Cell, Event, Move, Phase, State, Target};
use serde::{Deserialize, Serialize};

use crate::places::{anchor, corner, within};
use crate::plane::CENTRE;
use crate::svg::{CARD, Frame, INK, RULE, SvgDefs, Type, put, shorten};
use crate::view::one_line;
use crate::{Building, CELL, position, tile};

/// More would bury the board.
const MOST_SHOWN: usize = 12;
const GOLD: &str = "#f7c948";
const CARD_WIDTH: i32 = 400;
const CARD_HEIGHT: i32 = 116;

/// A move or any other decision for [`View::advice`](crate::View::advice) to show.
///
/// ```
/// use carcassonne::{Game, Rules};
/// use carcassonne_render::{Suggestion, View, position_svg};
/// let game = Game::new(Rules::official(2)?, 1);
/// let best = Suggestion::from(game.legal_moves()[0]).label("wins 61%");
/// assert!(position_svg(&game, &View::default().advice([best])).contains(">wins 61%<"));
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Suggestion {
    /// What would be played, in order.
    pub actions: Vec<Action>,
    /// A few words to go with it, such as its value.
    pub label: String,
}

impl Suggestion {
    /// These actions, with no label.
    pub fn new(actions: impl IntoIterator<Item = Action>) -> Self {
        Self { actions: actions.into_iter().collect(), label: String::new() }
    }

    /// Sets [`label`](#structfield.label).
    #[must_use]
    pub fn label(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }
}

impl From<Move> for Suggestion {
    fn from(mv: Move) -> Self {
        Self::new([mv.placement.into(), mv.choice.into()])
    }
}

impl From<Action> for Suggestion {
    fn from(action: Action) -> Self {
        Self::new([action])
    }
}

/// A suggestion that is legal, as it is drawn.
pub(crate) struct Shown {
    /// Its place in the caller's list, from 1.
    pub number: usize,
    /// The cell of its tile, or else the one that it points at.
    pub cell: Cell,
    pub text: String,
    pub label: String,
    /// The position in which its last action is due, which has its tile on the table.
    before_last: State,
    last: Action,
}

pub(crate) fn shown(state: &State, advice: &[Suggestion]) -> Vec<Shown> {
    let show = |(suggestion, number): (&Suggestion, usize)| {
        let (&last, earlier) = suggestion.actions.split_last()?;
        let mut before_last = state.clone();
        for &action in earlier {
            skip_offer(&mut before_last, action);
            before_last.play(action).ok()?;
        }
        skip_offer(&mut before_last, last);
        let mut after = before_last.clone();
        after.play(last).ok()?;
        let pointed = state.target(suggestion.actions[0]).map(cell_of);
        let cell = pointed.unwrap_or(after.last_tile().cell);
        let words: Vec<_> = suggestion.actions.iter().map(ToString::to_string).collect();
        let (text, label) = (words.join(" "), one_line(&suggestion.label));
        let before_last = if before_last.tile_at(cell).is_some() { before_last } else { after };
        Some(Shown { number, cell, text, label, before_last, last })
    };
    advice.iter().zip(1..).take(MOST_SHOWN).filter_map(show).collect()
}

/// Declines a ransom or a bridge that is offered before an action, as a move does.
fn skip_offer(state: &mut State, next: Action) {
    let phase = state.phase();
    if [Phase::Ransom, Phase::Bridge].contains(&phase) && next.phase() != phase {
        state.play(Action::Decline(phase)).ok();
    }
}

fn cell_of(target: Target) -> Cell {
    match target {
        Target::Cell(cell) => cell,
        Target::Segment(location) => location.cell,
        other => unreachable!("{other:?} has no cell"),
    }
}

impl Shown {
    /// Its tile, and the figure that it puts down or else a ring round what it points at.
    fn drawing(&self, defs: &mut SvgDefs, with_tile: bool) -> String {
        let state = &self.before_last;
        let mut drawing = String::new();
        if let Some(placed) = state.tile_at(self.cell).filter(|_| with_tile) {
            let face = tile::face(defs, placed.design, placed.rotation);
            drawing += &defs.place(&face, corner(self.cell));
            let (middle, bridge) =
                (within(self.cell, CENTRE).rounded(), placed.bridge.map(Building::Bridge));
            drawing.extend(bridge.map(|bridge| defs.place(&bridge.drawing(), middle)));
        }
        let mut events = Vec::new();
        state.clone().play_logged(self.last, &mut events).ok();
        let claimed = |event| if let Event::Claimed(piece) = event { Some(piece) } else { None };
        let put_down = events.into_iter().find_map(claimed);
        let pointed = state.target(self.last).filter(|_| state.hand().is_none());
        let at = pointed.and_then(|target| match target {
            Target::Segment(location) => anchor(state, location),
            Target::Cell(cell) => Some(within(cell, CENTRE)),
            other => unreachable!("{other:?} has no point"),
        });
        if let Some(at) = at {
            let ring = format!(
                r#"<g fill="none"><circle r="23" stroke="{INK}" stroke-width="6"/><circle r="23" stroke="{GOLD}" stroke-width="3.5"/></g>"#
            );
            drawing += &match put_down {
                Some(piece) => position::piece(defs, piece, at.rounded()),
                None => defs.place(&ring, at.rounded()),
            };
        }
        drawing
    }
}

fn badge((x, y): (i32, i32), number: usize) -> String {
    let disc = format!(
        r#"<circle cx="{x}" cy="{y}" r="13" fill="{GOLD}" stroke="{INK}" stroke-width="2"/>"#
    );
    disc + &Type::bold(17).centred().set((x, y + 6), number)
}

/// On each cell the first suggestion that goes there, and the numbers of all that do.
pub(crate) fn on_board(defs: &mut SvgDefs, state: &State, advice: &[Shown]) -> String {
    let (mut tiles, mut badges) = (String::new(), String::new());
    for (index, one) in advice.iter().enumerate() {
        let earlier = advice[..index].iter().filter(|other| other.cell == one.cell).count() as i32;
        let (x, y) = corner(one.cell);
        if earlier == 0 {
            tiles += &one.drawing(defs, state.tile_at(one.cell).is_none());
            for stroke in [format!(r#""{INK}""#), format!(r#""{GOLD}" stroke-dasharray="12 7""#)] {
                let look = format!(r#"rx="4" fill="none" stroke-width="5" stroke={stroke}"#);
                tiles += &Frame::new(x, y, CELL, CELL).rect(look);
            }
        }
        badges += &badge((x + 8 + earlier % 4 * 28, y + 6 + earlier / 4 * 28), one.number);
    }
    tiles + &badges
}

/// A card for each suggestion, below a frame, which grows to hold them.
pub(crate) fn cards(defs: &mut SvgDefs, advice: &[Shown], frame: &mut Frame) -> String {
    if advice.is_empty() {
        return String::new();
    }
    frame.width = frame.width.max(CARD_WIDTH + 24);
    let columns = ((frame.width - 12) / (CARD_WIDTH + 12)) as usize;
    let mut cards = String::new();
    for row in advice.chunks(columns) {
        for (one, column) in row.iter().zip(0..) {
            let (x, y) = (frame.x + 12 + column * (CARD_WIDTH + 12), frame.y + frame.height);
            let look = format!(r#"rx="12" fill="{CARD}" stroke="{RULE}" stroke-width="2""#);
            cards += &Frame::new(x, y, CARD_WIDTH, CARD_HEIGHT).rect(look);
            // The inner picture cuts off whatever the move does on other tiles.
            let (left, top) = corner(one.cell);
            put!(
                cards,
                r#"<svg x="{}" y="{}" width="100" height="100" viewBox="{left} {top} 100 100">{}</svg>"#,
                x + 8,
                y + 8,
                one.drawing(defs, true)
            );
            cards += &badge((x + 135, y + 28), one.number);
            cards += &Type::bold(19).set((x + 156, y + 35), shorten(&one.label, 18));
            let size = if one.text.len() > 24 { 14 } else { 19 };
            cards += &Type::plain(size).set((x + 122, y + 76), shorten(&one.text, 36));
        }
        frame.height += CARD_HEIGHT + 12;
    }
    cards
}
