//! Reads back the fields that are `&'static str`, each of which is one of a few names.
//!
//! Such a field is declared as `primitive::str`. If serde's derive saw a plain `&str`, it would
//! borrow from the input, and could read only input that lives for ever.

use serde::de::{Deserialize, Deserializer, Error};

/// What an error can say has a wrong count.
pub(crate) const COUNTED: &[&str] = &[
    "actions",
    "answers",
    "entries of an observation",
    "the number of figures on the table",
    "the number of games",
    "the number of leaves",
    "the number of megabytes",
    "the number of simulations",
    "the number of threads",
    "the size of the planes",
];

pub(crate) const BLOCKS: &[&str] = &[
    "game",
    "players",
    "remaining",
    "planes",
    "tiles",
    "cells",
    "segments",
    "features",
    "pieces",
    "dragon",
    "fairy",
    "tie",
    "place",
    "choice",
    "princess",
    "portal",
    "turn",
    "holdings",
    "records",
    "prisoners",
    "wagons",
    "animals",
    "count",
    "auction",
    "bazaar",
    "buildings",
    "claim",
    "barn",
    "decline",
    "floor",
    "tower",
    "capture",
    "exchange",
    "ransom",
    "abbey",
    "wagon",
    "flock",
    "acrobat",
    "pyramid",
    "enter",
    "exit",
    "bridge",
    "discard",
    "castle",
    "bid",
    "trade",
];

pub(crate) fn counted<'de, D: Deserializer<'de>>(from: D) -> Result<&'static str, D::Error> {
    one_of(COUNTED, from)
}

pub(crate) fn block<'de, D: Deserializer<'de>>(from: D) -> Result<&'static str, D::Error> {
    one_of(BLOCKS, from)
}

fn one_of<'de, D: Deserializer<'de>>(
    names: &'static [&'static str],
    from: D,
) -> Result<&'static str, D::Error> {
    let given = String::deserialize(from)?;
    names
        .iter()
        .copied()
        .find(|&name| name == given)
        .ok_or_else(|| D::Error::unknown_variant(&given, names))
}
