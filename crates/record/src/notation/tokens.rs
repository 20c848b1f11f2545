//! The words of a line, however they were typed and set apart.

use std::ops::Range;

use super::chars::{is_invisible, plain};
use super::terms::Term;

/// The most words of a line that are looked at. A whole game on one line has fewer.
pub(super) const MAX_TOKENS: usize = 4096;
/// The most characters of a line that are looked at.
pub(super) const MAX_CHARS: usize = 32_768;

#[derive(Clone)]
pub(super) struct Token {
    /// In plain ASCII where the typed character has a plain twin.
    pub text: String,
    pub column: usize,
    /// Its bytes in the text that it was cut from.
    pub span: Range<usize>,
}

impl Token {
    pub fn number(&self) -> Option<i64> {
        (self.text.len() <= 20).then(|| self.text.parse().ok())?
    }

    pub fn has_digit(&self) -> bool {
        self.text.contains(|c: char| c.is_ascii_digit())
    }

    pub fn is(&self, term: Term) -> bool {
        // A sheet's `#N/A` is not the "n/a" that its letters spell.
        !self.text.starts_with('#') && term.is(&self.text)
    }

    /// Other text in the same place.
    pub fn reading(&self, text: impl Into<String>) -> Self {
        Self { text: text.into(), column: self.column, span: self.span.clone() }
    }
}

/// The words of a text that starts at a column, up to its comment.
pub(super) fn tokens(text: &str, column: usize) -> Vec<Token> {
    let (mut tokens, mut inside): (Vec<Token>, _) = (Vec::new(), false);
    let visible =
        text.char_indices().take(MAX_CHARS).zip(column..).filter(|&((_, c), _)| !is_invisible(c));
    let mut chars = visible.map(|((at, c), column)| (plain(c), at..at + c.len_utf8(), column));
    while let Some((c, span, column)) = chars.next() {
        let mut ahead = chars.clone().map(|(c, ..)| c);
        if (c == '#' && !is_number_sign(text, span.clone()))
            || (c == '/' && ahead.clone().next() == Some('/'))
        {
            break;
        }
        let separates = c.is_whitespace() || ",;:|=()[]{}\"'°/#*@`".contains(c);
        let full = tokens.len() == MAX_TOKENS;
        match tokens.last_mut() {
            _ if separates => inside = false,
            // The full stop of a turn's number needs no space after it, and 90.00 is 90.
            Some(token) if inside && c == '.' && token.number().is_some() => {
                let zeros = ahead.clone().take_while(|&c| c == '0').count();
                if zeros > 0 && !ahead.nth(zeros).is_some_and(|c| c.is_ascii_digit()) {
                    chars.nth(zeros - 1);
                }
                inside = false;
            }
            // Nor does its dash.
            Some(token)
                if inside
                    && c == '-'
                    && token.number().is_some()
                    && ahead.next().is_some_and(char::is_alphabetic) =>
            {
                inside = false;
            }
            Some(token) if inside => {
                token.text.push(c);
                token.span.end = span.end;
            }
            _ if full => break,
            _ => {
                tokens.push(Token { text: c.into(), column, span });
                inside = true;
            }
        }
    }
    tokens
}

/// Whether the `#` at this place is that of "turn #3" or "player #1", and starts no comment.
fn is_number_sign(text: &str, sign: Range<usize>) -> bool {
    let (before, after) = (&text[..sign.start], &text[sign.end..]);
    let is_bare = || before.len() < 80 && !before.contains(char::is_alphanumeric);
    after.strip_prefix(' ').unwrap_or(after).starts_with(|c| plain(c).is_ascii_digit())
        && (Term::Turn.is(before) || Term::Player.is(before) || is_bare())
}

/// Scores, written `4 0` or `4-0`.
pub(super) fn scores(tokens: &[Token]) -> Option<Vec<i64>> {
    let parts = tokens.iter().flat_map(|token| token.text.split('-'));
    parts.filter(|part| !part.is_empty()).map(|part| part.parse().ok()).collect()
}

/// The text up to a comment that follows a blank and is outside quotes.
pub(super) fn without_comment(text: &str) -> &str {
    let (mut quoted, mut escaped, mut after_blank) = (false, false, true);
    for (at, c) in text.char_indices() {
        let opens = || c == '#' && !is_number_sign(text, at..at + 1);
        if !quoted && after_blank && (opens() || text[at..].starts_with("//")) {
            return text[..at].trim_end();
        }
        quoted ^= c == '"' && !escaped;
        escaped = quoted && c == '\\' && !escaped;
        after_blank = c.is_whitespace();
    }
    text.trim_end()
}
