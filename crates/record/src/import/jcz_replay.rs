//! The messages in which a JCloisterZone save keeps its moves.

use std::collections::HashMap;

use carcassonne::{Action, Cell, Choice, Figure, Location, Placement, Rotation, TileKind};
use serde_json::Value;

use super::{expected, integer, jcz_tiles, string};
use crate::script::{Act, End, Script, Step};
use crate::words::quoted;
use crate::{RecordError, RecordErrorKind};

/// Follows the messages of a save. The table is moved and turned so that the start tile lies
/// unturned at (0, 0).
pub(super) struct Replay {
    origin: Cell,
    back: Rotation,
    /// Whether gardens can be claimed.
    gardens: bool,
    /// Each tile by our cell, with its rotation on the save's table.
    tiles: HashMap<Cell, (TileKind, Rotation)>,
}

impl Replay {
    /// `origin` and `rotation` are those of the start tile on the save's table.
    pub fn new(start: TileKind, origin: Cell, rotation: Rotation, gardens: bool) -> Self {
        let tiles = [(Cell::default(), (start, rotation))].into();
        Self { origin, back: rotation.inverse(), gardens, tiles }
    }

    pub fn follow(&mut self, message: &Value, script: &mut Script) -> Result<(), RecordError> {
        let (kind, payload) = (string(message, "type")?, &message["payload"]);
        let figure_id = payload["figureId"].as_str().unwrap_or_default();
        let choice = match (kind, payload["source"].as_str(), figure_id.split('.').next()) {
            ("PASS" | "COMMIT", ..) => {
                go_on(script);
                return Ok(());
            }
            ("PLACE_TILE", ..) => return self.place(payload, script),
            ("GAME_OVER", ..) => {
                script.end = End::Scored;
                return Ok(());
            }
            ("MOVE_NEUTRAL_FIGURE", _, Some("dragon")) => {
                go_on(script);
                let step = script.steps.last_mut().ok_or_else(out_of_turn)?;
                step.acts.push(Act::DragonTo(self.cell(position(&payload["to"]))?));
                return Ok(());
            }
            ("MOVE_NEUTRAL_FIGURE", _, Some("fairy")) => match feature(&payload["to"]) {
                pointer if pointer["location"].is_null() => {
                    Act::FairyTo(self.cell(position(pointer))?)
                }
                pointer => Action::Fairy(self.location(pointer)?).into(),
            },
            ("DEPLOY_MEEPLE", ..) => self.deploy(payload, script.steps.last_mut())?,
            ("RETURN_MEEPLE", Some("ABBOT_RETURN"), _) => Choice::Recall.into(),
            ("RETURN_MEEPLE", Some("PRINCESS"), _) => {
                Action::Princess(self.location(feature(&payload["pointer"]))?).into()
            }
            _ => return Err(unsupported("move", kind)),
        };
        let step = script.steps.last_mut().filter(|step| step.awaits_choice());
        step.ok_or_else(out_of_turn)?.acts.push(choice);
        Ok(())
    }

    fn place(&mut self, payload: &Value, script: &mut Script) -> Result<(), RecordError> {
        go_on(script);
        let (tile, unturned) = jcz_tiles::tile(string(payload, "tileId")?, self.gardens)?;
        let (cell, rotation) =
            (self.cell(&payload["position"])?, rotation(&payload["rotation"])?.then(unturned));
        self.tiles.entry(cell).or_insert((tile, rotation));
        script.steps.push(Step::placing(tile, Placement::new(cell, rotation.then(self.back))));
        Ok(())
    }

    fn deploy(&self, payload: &Value, last: Option<&mut Step>) -> Result<Act, RecordError> {
        let id = string(payload, "meepleId")?;
        let mut parts = id.split('.');
        let player = parts.next().and_then(|seat| seat.parse().ok());
        let figure = match parts.next() {
            Some("small") => Some(Figure::Follower),
            kind => kind.and_then(|kind| kind.parse().ok()),
        };
        let figure = figure.ok_or_else(|| unsupported("piece", id))?;
        let (step, at) = (last.ok_or_else(out_of_turn)?, self.location(&payload["pointer"])?);
        step.recorded.player = player;
        Ok(match step.placement().is_some_and(|placement| placement.cell == at.cell) {
            true => Action::Claim { figure, spot: at.spot }.into(),
            false => Action::Portal { figure, at }.into(),
        })
    }

    fn cell(&self, position: &Value) -> Result<Cell, RecordError> {
        let (at, from) = (cell(&position[0], &position[1])?, self.origin);
        Ok(Cell::new(at.x.wrapping_sub(from.x), at.y.wrapping_sub(from.y)).rotated(self.back))
    }

    fn location(&self, pointer: &Value) -> Result<Location, RecordError> {
        let cell = self.cell(&pointer["position"])?;
        let empty =
            || RecordError::inconsistent(format!("a move points to {cell}, which has no tile"));
        let &(tile, rotation) = self.tiles.get(&cell).ok_or_else(empty)?;
        let spot = jcz_tiles::spot(
            string(pointer, "location")?,
            pointer["feature"].as_str(),
            tile,
            rotation,
        )
        .ok_or_else(|| expected("location", "a segment of the tile", &pointer["location"]))?;
        Ok(Location { cell, spot: spot.rotated(self.back) })
    }
}

/// The program writes no pass where there was nothing to choose from.
fn go_on(script: &mut Script) {
    if let Some(step) = script.steps.last_mut() {
        step.pass_if_undecided();
    }
}

/// A pointer to a figure holds one to its segment.
fn feature(pointer: &Value) -> &Value {
    pointer.get("featurePointer").unwrap_or(pointer)
}

/// A pointer to a tile is a bare position.
fn position(pointer: &Value) -> &Value {
    pointer.get("position").unwrap_or(pointer)
}

fn out_of_turn() -> RecordError {
    RecordError::inconsistent("a figure is moved although no tile has just been placed")
}

fn unsupported(what: &str, name: &str) -> RecordError {
    RecordErrorKind::Unsupported(vec![format!("the {what} {}", quoted(name))]).into()
}

pub(super) fn cell(x: &Value, y: &Value) -> Result<Cell, RecordError> {
    let coordinate = |value| {
        let number = integer(value).and_then(|number| number.try_into().ok());
        number.ok_or_else(|| expected("position", "two numbers", value))
    };
    Ok(Cell::new(coordinate(x)?, coordinate(y)?))
}

pub(super) fn rotation(value: &Value) -> Result<Rotation, RecordError> {
    let degrees = integer(value).or_else(|| value.as_str()?.strip_prefix('R')?.parse().ok());
    let rotation = degrees.and_then(|degrees| Rotation::from_degrees(degrees).ok());
    rotation.ok_or_else(|| expected("rotation", "R0, R90, R180 or R270", value))
}
