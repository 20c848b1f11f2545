//! The words of a line, however they were typed and set apart.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::Range;

use carcassonne::TileKind;
use compact_str::CompactString;

use super::chars::{is_invisible, plain, plain_text};
use super::terms::{Meanings, Term};

/// The most words of a line that are looked at. A whole game on one line has fewer.
pub(super) const MAX_TOKENS: usize = 4096;
/// The most characters of a line that are looked at.
pub(super) const MAX_CHARS: usize = 32_768;

#[derive(Clone)]
pub(super) struct Token {
    /// In plain ASCII where the typed character has a plain twin.
    pub text: CompactString,
    pub column: usize,
    /// Its bytes in the text that it was cut from.
    pub span: Range<usize>,
    /// Whether it stands where the grammar wants a seat, and so may be a name.
    pub is_player: bool,
    /// Those of the text, which are asked for many times or not at all.
    meanings: OnceCell<Meanings>,
}

impl Token {
    pub fn new(text: &str, column: usize, span: Range<usize>) -> Self {
        Self { text: text.into(), column, span, is_player: false, meanings: OnceCell::new() }
    }

    pub fn number(&self) -> Option<i64> {
        number(&self.text)
    }

    pub fn has_digit(&self) -> bool {
        self.text.bytes().any(|byte| byte.is_ascii_digit())
    }

    pub fn is(&self, term: Term) -> bool {
        // A sheet's `#N/A` is not the "n/a" that its letters spell.
        self.meanings.get_or_init(|| Meanings::of(&self.text)).has(term)
            && !self.text.starts_with('#')
    }

    /// The tile that it could name, be there one or not.
    pub fn tile(&self) -> Option<TileKind> {
        // A failed parse words its error, which takes long.
        self.text.starts_with(|c: char| c.is_ascii_alphabetic()).then(|| self.text.parse().ok())?
    }

    /// Other text in the same place.
    pub fn reading(&self, text: &str) -> Self {
        if text == self.text {
            self.clone()
        } else {
            Self::new(text, self.column, self.span.clone())
        }
    }
}

fn number(text: &str) -> Option<i64> {
    (text.len() <= 20).then(|| text.parse().ok())?
}

/// The words of a text that starts at a column, up to its comment.
pub(super) fn tokens(text: &str, column: usize) -> Vec<Token> {
    // Most lines are ASCII, in which every character is plain and visible.
    if text.is_ascii() {
        let (bytes, mut at) = (&text.as_bytes()[..text.len().min(MAX_CHARS)], 0);
        // A run of blanks, or of letters, does what its first character does.
        let runs = std::iter::from_fn(move || {
            let (start, (&first, rest)) = (at, bytes[at..].split_first()?);
            at += 1 + match first {
                b' ' => rest.iter().take_while(|&&byte| byte == b' ').count(),
                b'A'..=b'Z' | b'a'..=b'z' => {
                    rest.iter().take_while(|byte| byte.is_ascii_alphabetic()).count()
                }
                _ => 0,
            };
            Some((char::from(first), start..at, column + start))
        });
        return cut(text, runs, |span| text[span].into());
    }
    let visible =
        text.char_indices().take(MAX_CHARS).zip(column..).filter(|&((_, c), _)| !is_invisible(c));
    let chars = visible.map(|((at, c), column)| (plain(c), at..at + c.len_utf8(), column));
    cut(text, chars, |span| plain_text(&text[span]).into())
}

/// `chars` are the plain ones with their bytes and columns, and `word` gives those of a span.
fn cut<'a>(
    text: &str,
    mut chars: impl Iterator<Item = (char, Range<usize>, usize)> + Clone,
    word: impl Fn(Range<usize>) -> Cow<'a, str>,
) -> Vec<Token> {
    let (mut tokens, mut open) = (Vec::with_capacity(10), None::<(Range<usize>, usize)>);
    let token =
        |(span, column): (Range<usize>, usize)| Token::new(&word(span.clone()), column, span);
    while let Some((c, span, column)) = chars.next() {
        let ahead = || chars.clone().map(|(c, ..)| c);
        // No number takes more bytes, in any script.
        let is_number = |(span, _): &(Range<usize>, _)| {
            span.len() < 200 && number(&word(span.clone())).is_some()
        };
        let separates = match c {
            '0'..='9' | 'A'..='Z' | 'a'..='z' => false,
            ' ' => true,
            '#' if !is_number_sign(text, span.clone()) => break,
            '/' if ahead().next() == Some('/') => break,
            // The full stop of a turn's number needs no space after it, and 90.00 is 90.
            '.' if open.as_ref().is_some_and(is_number) => {
                let zeros = ahead().take_while(|&c| c == '0').count();
                if zeros > 0 && !ahead().nth(zeros).is_some_and(|c| c.is_ascii_digit()) {
                    chars.nth(zeros - 1);
                }
                true
            }
            // Nor does its dash.
            '-' => {
                open.as_ref().is_some_and(is_number)
                    && ahead().next().is_some_and(char::is_alphabetic)
            }
            ',' | ';' | ':' | '|' | '=' | '(' | ')' | '[' | ']' | '{' | '}' => true,
            '"' | '\'' | '°' | '/' | '#' | '*' | '@' | '`' => true,
            _ => c.is_whitespace(),
        };
        match &mut open {
            Some(_) if separates => tokens.extend(open.take().map(token)),
            Some((word, _)) => word.end = span.end,
            None if separates => {}
            None if tokens.len() == MAX_TOKENS => break,
            None => open = Some((span, column)),
        }
    }
    tokens.extend(open.map(token));
    tokens
}

/// Whether the `#` at this place is that of "turn #3" or "player #1", and starts no comment.
fn is_number_sign(text: &str, sign: Range<usize>) -> bool {
    let (before, after) = (&text[..sign.start], &text[sign.end..]);
    let is_bare = || before.len() < 80 && !before.contains(char::is_alphanumeric);
    after.strip_prefix(' ').unwrap_or(after).starts_with(|c| plain(c).is_ascii_digit())
        && (Term::Turn.is(before) || Term::Player.is(before) || is_bare())
}

/// Scores, written `4 0` or `4-0`. A minus sign that may be a dash is kept, as in `4 -2`.
pub(super) fn scores(tokens: &[Token]) -> Option<Vec<i64>> {
    let mut scores = Vec::with_capacity(tokens.len());
    for token in tokens {
        let mut sign = 1;
        for part in token.text.split('-') {
            if !part.is_empty() {
                scores.push(sign * part.parse::<i64>().ok()?);
            }
            sign = if part.is_empty() { -1 } else { 1 };
        }
    }
    Some(scores)
}

/// The words after a first one such as "by".
pub(super) fn without<'a>(words: &'a [Token], first: &str) -> &'a [Token] {
    &words[usize::from(words.first().is_some_and(|word| word.text.eq_ignore_ascii_case(first)))..]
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
