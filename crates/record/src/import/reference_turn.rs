//! A turn or a discard in the reference format.

use carcassonne::{
    Action, Cell, Choice, Figure, Location, Placement, Rotation, TileKind, WrittenTurn,
};
use serde::{Deserialize, Serialize};

use crate::facts::{Facts, Further, spelled};
use crate::script::{Act, Step};
use crate::words::quoted;
use crate::{RecordError, RecordErrorKind};

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Entry {
    #[serde(skip_serializing_if = "Option::is_none")]
    tile: Option<TileKind>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    discarded: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    x: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    y: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rot: Option<Rotation>,
    /// `Some(None)` writes `null`.
    #[serde(skip_serializing_if = "Option::is_none")]
    follower: Option<Option<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    figure: Option<Figure>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    recall: bool,
    /// The tile is placed, but the player has not decided on a figure.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pending: bool,
    /// The whole turn in our words, where the other keys cannot tell it. It then overrules them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub written: Option<WrittenTurn>,
    #[serde(flatten)]
    facts: Facts,
}

impl Entry {
    pub fn new(turn: WrittenTurn, facts: Facts) -> Self {
        let mut entry = Self { tile: turn.tile, discarded: turn.discarded, ..Self::default() };
        for action in turn.actions() {
            if let Action::Place(placement) = action {
                (entry.x, entry.y) = (Some(placement.cell.x), Some(placement.cell.y));
                (entry.rot, entry.follower) = (Some(placement.rotation), Some(None));
            } else if let Action::Claim { figure, spot } = action {
                entry.follower = Some(Some(spelled(spot)));
                entry.figure = Some(figure).filter(|&figure| figure != Figure::Follower);
            }
            entry.recall |= action == Action::Recall;
            entry.pending = matches!(action, Action::Place(_));
        }
        // What would not read back as the same decisions goes in words.
        entry.facts = facts;
        let is_told = |acts: Vec<Act>| acts.len() == turn.decisions.len();
        let has_portal = turn.actions().any(|action| matches!(action, Action::Portal { .. }));
        let lacks_portal = has_portal && entry.facts.steps.iter().all(|step| step.kind != "place");
        if lacks_portal || !entry.acts().is_ok_and(is_told) {
            entry.written = Some(turn);
        }
        entry
    }

    pub fn into_step(self) -> Result<Step, RecordError> {
        let step = match &self.written {
            Some(turn) => turn.clone().into(),
            None => Step {
                tile: self.tile,
                discarded: self.discarded,
                acts: self.acts()?,
                ..Step::default()
            },
        };
        Ok(Step { recorded: self.facts, ..step })
    }

    fn acts(&self) -> Result<Vec<Act>, RecordError> {
        let further = self.facts.steps.iter().map(act).collect::<Result<Vec<_>, _>>()?;
        let placement = match (self.tile, self.discarded, self.x.zip(self.y).zip(self.rot)) {
            (None, ..) => return Err(RecordError::syntax("a turn needs a `tile`")),
            (_, true, _) => return Ok(further),
            (_, false, Some((cell, rotation))) => Placement::new(cell, rotation),
            (_, false, None) => {
                return Err(RecordError::syntax(
                    "a turn needs `x`, `y` and `rot`, or else `discarded`",
                ));
            }
        };
        let chosen_in_a_step = self.facts.steps.first().is_some_and(|step| step.kind != "dragon");
        let choice =
            match (self.follower.as_ref().and_then(Option::as_ref), self.figure, self.recall) {
                (Some(spot), figure, false) => Some(Choice::Claim {
                    figure: figure.unwrap_or(Figure::Follower),
                    spot: spot.parse()?,
                }),
                (None, None, true) => Some(Choice::Recall),
                (None, None, false) => (!self.pending && !chosen_in_a_step).then_some(Choice::Pass),
                (.., true) => {
                    return Err(RecordError::syntax("a turn with `recall` places no figure"));
                }
                (None, ..) => {
                    return Err(RecordError::syntax("a `figure` needs its spot in `follower`"));
                }
            };
        Ok([placement.into()].into_iter().chain(choice.map(Act::from)).chain(further).collect())
    }
}

fn act(step: &Further) -> Result<Act, RecordError> {
    let lacks = |keys| RecordError::syntax(format!("the step {} needs {keys}", quoted(&step.kind)));
    let cell = || step.x.zip(step.y).map(Cell::from).ok_or_else(|| lacks("`x` and `y`"));
    let location = || -> Result<Location, RecordError> {
        Ok(Location {
            cell: cell()?,
            spot: step.spot.as_ref().ok_or_else(|| lacks("a `spot`"))?.parse()?,
        })
    };
    Ok(match &*step.kind {
        "place" => {
            Action::Portal { figure: step.figure.unwrap_or(Figure::Follower), at: location()? }
                .into()
        }
        "fairy" if step.spot.is_none() => Act::FairyTo(cell()?),
        "fairy" => Action::Fairy(location()?).into(),
        "princess" => Action::Princess(location()?).into(),
        "dragon" => Act::DragonTo(cell()?),
        other => {
            return Err(
                RecordErrorKind::Unsupported(vec![format!("the step {}", quoted(other))]).into()
            );
        }
    })
}
