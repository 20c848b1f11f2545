//! The version number inside stored states and games.

use serde::{Deserialize, Serialize};

/// A format version. Everything is written in the lowest that can hold it, so that earlier
/// releases go on reading it, and every version up to the latest is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub(crate) struct Version(pub u32);

impl Version {
    pub const FIRST: Self = Self(1);
    /// Has the expansions from The Princess & the Dragon on, editions, the tie and points options,
    /// positions that were set up, players who have left, and large seeds as strings.
    pub const SECOND: Self = Self(2);
    const LATEST: Self = Self::SECOND;

    /// This version if something that came with it is `used`, and else the first.
    pub fn when(self, used: bool) -> Self {
        if used { self } else { Self::FIRST }
    }
}

impl From<Version> for u64 {
    fn from(version: Version) -> Self {
        version.0.into()
    }
}

impl TryFrom<u64> for Version {
    type Error = String;

    fn try_from(number: u64) -> Result<Self, String> {
        match u32::try_from(number).map(Self) {
            Ok(Self(0)) => Err("there is no format version 0".to_owned()),
            Ok(version) if version <= Self::LATEST => Ok(version),
            Ok(_) | Err(_) => Err(format!(
                "format version {number} comes from a newer release; this one reads up to {}",
                Self::LATEST.0
            )),
        }
    }
}

/// A field that came after the first version, for `#[serde(default, skip_serializing_if =
/// "Later::is_omitted")]`. Formats with named fields leave it out where it is not needed. The
/// others find a field by its place, so they always have it.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Later<T> {
    pub value: Option<T>,
    #[serde(skip)]
    omitted: bool,
}

impl<T> Later<T> {
    pub fn new(value: Option<T>, serializer: &impl serde::Serializer) -> Self {
        Self { omitted: value.is_none() && serializer.is_human_readable(), value }
    }

    pub fn is_omitted(&self) -> bool {
        self.omitted
    }
}

impl<T> Default for Later<T> {
    fn default() -> Self {
        Self { value: None, omitted: false }
    }
}
