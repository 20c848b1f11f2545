//! The lines of a text, and which of them are comments.

use super::chars::{is_filler, plain};
use crate::input::{MAX_BYTES, Text, too_long};
use crate::{RecordError, Warning};

/// The most lines of one game, not counting blank lines and comments.
pub(super) const MAX_LINES: usize = 2000;

/// The text of one game.
#[derive(Default)]
pub(crate) struct Page {
    pub lines: Vec<Line>,
    /// About what was left out before the lines were read.
    pub warnings: Vec<Warning>,
}

/// A line that is not blank.
#[derive(Clone)]
pub(crate) struct Line {
    pub number: usize,
    /// The column at which `text` starts.
    pub column: usize,
    /// Without leading blanks, but for tabs: in a sheet each of those is an empty cell.
    pub text: String,
}

impl Line {
    /// The next such line. It gives up [`MAX_BYTES`] after the offset `since`.
    pub fn next(text: &mut Text, since: usize) -> Result<Option<Self>, RecordError> {
        text.skip_blanks(b"")?;
        let ((number, column), tabs) = (text.position(), text.tabs());
        let Some(mut line) = text.line()? else { return Ok(None) };
        if text.offset().wrapping_sub(since) > MAX_BYTES {
            return Err(too_long("a game").on_line(number));
        }
        if tabs > 0 {
            line.insert_str(0, &"\t".repeat(tabs));
        }
        Ok(Some(Self { number, column: column.saturating_sub(tabs).max(1), text: line }))
    }

    /// What follows the `#` or `//` of a line that is all comment, in a sheet's quotes or not.
    pub fn comment(&self) -> Option<&str> {
        if self.opens_with_a_number() {
            return None;
        }
        let text = self.text.trim_start_matches(is_filler);
        let text = text.strip_prefix('"').unwrap_or(text);
        let comment = text.strip_prefix(|c| plain(c) == '#').or_else(|| text.strip_prefix("//"));
        comment.filter(|_| !is_sheet_error(text))
    }

    /// Whether a digit comes before any second word, as in `3. K` or `K 2,-1`. No key or mark
    /// starts so, which spares most turns the search for one.
    pub fn opens_with_a_number(&self) -> bool {
        matches!(
            self.text.as_bytes(),
            [b'0'..=b'9', ..]
                | [b'A'..=b'Z', b' ' | b'A'..=b'Z', b'0'..=b'9', ..]
                | [b'A'..=b'Z', b' ', b'-', b'0'..=b'9', ..]
        )
    }

    /// Whether it is a rule across the page, a row of empty cells, the fence of a Markdown
    /// block, or the line by which Excel learns a separator.
    pub fn is_decoration(&self) -> bool {
        if self.opens_with_a_number() {
            return false;
        }
        let text = self.text.trim().trim_start_matches('"');
        let wordless = |text: &str| !text.contains(char::is_alphanumeric);
        wordless(text)
            || text.strip_prefix("```").is_some_and(|kind| kind.chars().all(char::is_alphabetic))
            || text.strip_prefix("sep=").is_some_and(wordless)
    }
}

/// Whether a text starts with what a spreadsheet shows for a failed formula, which is no comment.
pub(super) fn is_sheet_error(text: &str) -> bool {
    let Some(name) = text.strip_prefix('#') else { return false };
    let rest = name.trim_start_matches(|c: char| c.is_uppercase() || c == '/' || c == '0');
    name.starts_with("N/A")
        || name.starts_with("NV")
        || (name.len() > rest.len() + 2 && rest.starts_with(['!', '?']))
}

/// Whether a text is the one line of a position, as `cc1.official_2.0_0_D0`, and no file's name.
pub(crate) fn is_position(text: &str) -> bool {
    let after = text
        .trim()
        .strip_prefix("cc")
        .map(|rest| (rest, rest.trim_start_matches(|c: char| c.is_ascii_digit())));
    after.is_some_and(|(rest, after)| {
        after.len() < rest.len()
            && after.strip_prefix('.').is_some_and(|rules| {
                rules.split('.').next().is_some_and(|rules| rules.contains('_'))
            })
            && !after.contains(char::is_whitespace)
    })
}

pub(super) fn too_many_lines() -> RecordError {
    RecordError::limit(format!("a game has more lines than the limit of {MAX_LINES}"))
}
