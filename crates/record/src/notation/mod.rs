//! The text notation: a header, then one turn a line.

mod header;
mod read;
mod tokens;
mod turn;
mod write;

pub(crate) use read::{Line, next_game, read};
pub(crate) use write::write;

/// The key of the line with which a game may start, and every game of a file after the first.
const OPENING: &str = "notation";

/// The entries of a record's metadata that are written on header lines of their own.
const LABELS: [&str; 9] =
    ["title", "event", "round", "site", "place", "date", "id", "source", "note"];

/// The word that joins the names in "Ann and Bob", if there is one.
fn conjunction(text: &str) -> Option<&'static str> {
    [" and ", " & ", " vs. ", " vs ", " v "].into_iter().find(|word| text.contains(word))
}
