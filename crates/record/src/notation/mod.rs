//! The text notation: a header, then one turn a line.

mod write;

pub(crate) use write::write;

/// The entries of a record's metadata that have header lines of their own.
const LABELS: [&str; 9] =
    ["title", "event", "round", "site", "place", "date", "id", "source", "note"];

/// The word that joins the names in "Ann and Bob", if there is one.
fn conjunction(text: &str) -> Option<&'static str> {
    [" and ", " & ", " vs. ", " vs ", " v "].into_iter().find(|word| text.contains(word))
}
