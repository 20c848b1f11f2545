//! The words of a line, however they were typed and set apart.

/// The most words of a line that are looked at. No turn comes near it.
const MAX_TOKENS: usize = 64;

pub(super) struct Token {
    /// In plain ASCII where the typed character has a plain twin.
    pub text: String,
    pub column: usize,
}

impl Token {
    pub fn number(&self) -> Option<i64> {
        (self.text.len() <= 20).then(|| self.text.parse().ok())?
    }

    pub fn is(&self, words: &[&str]) -> bool {
        words.iter().any(|word| word.eq_ignore_ascii_case(&self.text))
    }
}

/// The ASCII character that a word processor or an input method has replaced.
pub(super) fn plain(c: char) -> char {
    match c {
        '\u{2010}'..='\u{2015}' | '−' | '﹣' => '-',
        '！'..='～' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
        '、' => ',',
        '“' | '”' | '„' => '"',
        '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => ' ',
        _ => c,
    }
}

/// The words of a line that starts at a column, up to its comment.
pub(super) fn tokens(line: &str, column: usize) -> Vec<Token> {
    let (mut tokens, mut inside): (Vec<Token>, _) = (Vec::new(), false);
    let mut chars = line.chars().map(plain).zip(column..).peekable();
    while let Some((c, column)) = chars.next() {
        if c == '#' || (c == '/' && chars.peek().is_some_and(|&(next, _)| next == '/')) {
            break;
        }
        let separates = c.is_whitespace() || ",;:|=()[]\"'°/".contains(c);
        let full = tokens.len() == MAX_TOKENS;
        match tokens.last_mut() {
            _ if separates => inside = false,
            // The full stop of a turn's number needs no space after it, and 90.0 is 90.
            Some(token) if inside && c == '.' && token.number().is_some() => {
                let mut after = chars.clone().map(|(c, _)| c);
                if after.next() == Some('0') && !after.next().is_some_and(|c| c.is_ascii_digit()) {
                    chars.next();
                }
                inside = false;
            }
            Some(token) if inside => token.text.push(c),
            _ if full => break,
            _ => {
                tokens.push(Token { text: c.into(), column });
                inside = true;
            }
        }
    }
    tokens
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
        if !quoted && after_blank && (c == '#' || text[at..].starts_with("//")) {
            return text[..at].trim_end();
        }
        quoted ^= c == '"' && !escaped;
        escaped = quoted && c == '\\' && !escaped;
        after_blank = c.is_whitespace();
    }
    text.trim_end()
}
