//! Web pages and scripts, of which only Board Game Arena's hold a game.

use crate::RecordError;
use crate::input::{Chunk, leading_json};

/// The variable in which the site's replay page keeps its log.
const VARIABLE: &str = "g_gamelogs";

/// How many bytes of a file [`is_page`] and [`refuse_our_own`] need.
pub(crate) const SAMPLE: usize = 1 << 16;

/// Whether a text that starts so is markup, or a script that sets the log's variable.
pub(crate) fn is_page(start: &str) -> bool {
    let opening: String = start.chars().take(9).flat_map(char::to_lowercase).collect();
    let tags =
        ["<!doctype", "<html", "<head", "<body", "<meta", "<script", "<!--", "<?xml", "<svg"];
    let sets_the_log = |line: &str| {
        let before = line.split_once(VARIABLE).map(|(before, _)| before.trim());
        before.is_some_and(|before| !before.contains([':', '#', '"'])) && log_start(line).is_some()
    };
    tags.iter().any(|tag| opening.starts_with(tag)) || start.lines().any(sets_the_log)
}

/// Our own pages and pictures show a game, but do not hold its moves.
pub(crate) fn refuse_our_own(start: &str) -> Result<(), RecordError> {
    let first_tag = start.split('<').find(|tag| tag.starts_with(char::is_alphabetic));
    let what = if start.contains("· Carcassonne</title>") && !start.contains(VARIABLE) {
        "this is an HTML replay, which is for watching in a browser and does not hold the game's \
         record (save the game as a record or in the notation)"
    } else if first_tag.is_some_and(|tag| tag.starts_with("svg")) {
        "this is an SVG picture"
    } else {
        return Ok(());
    };
    Err(RecordError::foreign(what))
}

/// The log in a page whose text starts on this line of its file.
pub(crate) fn log(page: &str, first_line: usize) -> Result<Chunk, RecordError> {
    let at = log_start(page).ok_or_else(|| {
        RecordError::foreign(format!(
            "this is a web page or XML without a game (a replay page of Board Game Arena sets \
             `{VARIABLE}`)"
        ))
    })?;
    let above = &page[..at];
    let column = above.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
    let start = (first_line + above.matches('\n').count(), column);
    Ok(Chunk { text: leading_json(&page[at..])?.to_owned(), start })
}

/// Where the JSON starts that is assigned to the variable. An empty value is a placeholder.
fn log_start(text: &str) -> Option<usize> {
    text.match_indices(VARIABLE).find_map(|(at, _)| {
        let value = text[at + VARIABLE.len()..].trim_start().strip_prefix('=')?.trim_start();
        let inside = value.strip_prefix(['{', '['])?.trim_start();
        (!inside.starts_with(['}', ']'])).then_some(text.len() - value.len())
    })
}
