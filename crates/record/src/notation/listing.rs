//! Where a list of names under `players:` ends.

use super::chars::{is_filler, plain};
use super::doubts;
use super::field::Field;
use super::lines::Line;
use super::names::{marked_as_starter, without_label};
use super::terms::Term;

/// Such a list so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Listing {
    names: usize,
    /// The number of its last line, and how far that is below the one before.
    line: usize,
    step: usize,
    /// Whether its names have bullets or numbers.
    bulleted: bool,
    /// The most words in one of them.
    words: usize,
}

impl Listing {
    pub fn under(line: &Line) -> Self {
        Self { line: line.number, ..Self::default() }
    }

    /// The list with one more line, unless that is set apart from it or says something else.
    pub fn with(self, line: &Line, field: &Field) -> Option<Self> {
        let (name, step) = (without_label(&field.line), line.number.saturating_sub(self.line));
        let start = line.text.trim_start_matches(is_filler);
        let bulleted = start.starts_with(|c: char| c.is_numeric() || "-*•·>".contains(plain(c)));
        let is_apart =
            (self.names > 0 && self.bulleted && !bulleted) || (self.names > 1 && step > self.step);
        let says_more = !start.contains(|c| plain(c) == '"')
            && (Term::Moves.is(name) || doubts::sets_up(marked_as_starter(name).unwrap_or(name)));
        let name = name.split('(').next().unwrap_or(name);
        let words = self.words.max(name.split_whitespace().count());
        let longer = Self { names: self.names + 1, line: line.number, step, bulleted, words };
        (!field.marked && !is_apart && !says_more).then_some(longer)
    }

    /// Whether only its place makes the last line a name: it has no bullet, and more words than
    /// any of the two or more above it.
    pub fn stands_out_from(self, above: Self) -> bool {
        !self.bulleted && above.names > 1 && self.words > above.words
    }
}
