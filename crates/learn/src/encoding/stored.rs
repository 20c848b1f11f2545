//! An encoding as serde has it.

use carcassonne::{Rotation, Rules};

use super::Encoding;
use crate::LearnError;

/// All that an encoding is made from.
#[derive(serde::Serialize, serde::Deserialize)]
pub(super) struct Stored {
    rules: Rules,
    planes: Option<usize>,
    rotation: Rotation,
}

impl From<Encoding> for Stored {
    fn from(encoding: Encoding) -> Self {
        Self {
            rules: encoding.rules().clone(),
            planes: encoding.size(),
            rotation: encoding.rotation,
        }
    }
}

impl TryFrom<Stored> for Encoding {
    type Error = LearnError;

    fn try_from(Stored { rules, planes, rotation }: Stored) -> Result<Self, LearnError> {
        let upright = match planes {
            Some(size) => Self::planes(rules, size)?,
            None => Self::compact(rules),
        };
        Ok(upright.rotated(rotation))
    }
}
