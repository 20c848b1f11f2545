//! A turn or a discard: an item of `turns`.

use carcassonne::{Action, Choice, Figure, Placement, Rotation, TileKind, WrittenTurn};
use serde::{Deserialize, Serialize};

use super::board::spelled;
use super::facts::Facts;
use super::step::Further;
use crate::RecordError;
use crate::script::{Act, Step};

/// The steps that are taken in place of a figure on the new tile.
const CHOICES: [&str; 6] = ["place", "barn", "fairy", "princess", "floor", "pyramid"];

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Entry {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile: Option<TileKind>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub discarded: bool,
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
    pub facts: Facts,
}

impl Entry {
    pub fn is_placed(&self) -> bool {
        self.rot.is_some()
    }

    /// Notes what the entry's own keys tell of an action.
    pub fn note(&mut self, action: Action) {
        if let Action::Place(placement) = action {
            (self.x, self.y) = (Some(placement.cell.x), Some(placement.cell.y));
            (self.rot, self.follower) = (Some(placement.rotation), Some(None));
            self.pending = true;
        } else if let Action::Claim { figure, spot } = action {
            self.follower = Some(Some(spelled(spot)));
            self.figure = Some(figure).filter(|&figure| figure != Figure::Follower);
        }
        self.recall |= action == Action::Recall;
        self.pending &= action.choice().is_none();
    }

    /// The abbeys that were kept, which were offered before this entry's draw, and its other steps.
    pub fn offers_and_steps(&self) -> (&[Further], &[Further]) {
        let steps = &self.facts.steps;
        steps.split_at(steps.iter().take_while(|step| step.is(&["abbey"])).count())
    }

    pub fn step(&self) -> Result<Step, RecordError> {
        Ok(match &self.written {
            Some(turn) => turn.clone().into(),
            None => {
                let (tile, discarded) = (self.tile, self.discarded);
                Step { tile, discarded, acts: self.acts()?, ..Step::default() }
            }
        })
    }

    fn acts(&self) -> Result<Vec<Act>, RecordError> {
        let steps = self.offers_and_steps().1;
        let placement = match (self.tile, self.discarded, self.x.zip(self.y).zip(self.rot)) {
            (None, ..) => return Err(RecordError::syntax("a turn needs a `tile`")),
            (_, true, _) => return acts(steps),
            (_, false, Some((cell, rotation))) => Placement::new(cell, rotation),
            (_, false, None) => {
                return Err(RecordError::syntax(
                    "a turn needs `x`, `y` and `rot`, or else `discarded`",
                ));
            }
        };
        let leading = |steps: &[Further], kinds| steps.iter().take_while(|s| s.is(kinds)).count();
        let (in_hand, steps) = steps.split_at(leading(steps, &["ransom"][..]));
        let (laid, later) = steps.split_at(leading(steps, &["hill", "bridge"][..]));
        let is_open = !self.pending && !later.first().is_some_and(|step| step.is(&CHOICES));
        let choice =
            match (self.follower.as_ref().and_then(Option::as_ref), self.figure, self.recall) {
                (Some(spot), figure, false) => Some(Choice::Claim {
                    figure: figure.unwrap_or(Figure::Follower),
                    spot: spot.parse()?,
                }),
                (None, None, true) => Some(Choice::Recall),
                (None, None, false) => is_open.then_some(Choice::Pass),
                (.., true) => {
                    return Err(RecordError::syntax("a turn with `recall` places no figure"));
                }
                (None, ..) => {
                    return Err(RecordError::syntax("a `figure` needs its spot in `follower`"));
                }
            };
        let choice = choice.map(Act::from).into_iter().collect();
        Ok([acts(in_hand)?, vec![placement.into()], acts(laid)?, choice, acts(later)?].concat())
    }
}

pub(super) fn acts(steps: &[Further]) -> Result<Vec<Act>, RecordError> {
    Ok(steps.iter().map(Further::acts).collect::<Result<Vec<_>, _>>()?.concat())
}
