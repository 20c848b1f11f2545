//! The version number inside stored states and games.

use serde::{Deserialize, Serialize};

/// Written as the current number; on reading, a later number is refused.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub(crate) struct Version;

const CURRENT: u64 = 1;

impl From<Version> for u64 {
    fn from(_: Version) -> Self {
        CURRENT
    }
}

impl TryFrom<u64> for Version {
    type Error = String;

    fn try_from(number: u64) -> Result<Self, String> {
        match number {
            CURRENT => Ok(Self),
            0 => Err("there is no format version 0".to_owned()),
            _ => Err(format!(
                "format version {number} comes from a newer release; this one reads up to {CURRENT}"
            )),
        }
    }
}
