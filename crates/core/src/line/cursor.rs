//! Reads a line from left to right.

use std::str::FromStr;

use super::LineError;
use crate::ParseError;

pub(crate) struct Cursor<'a> {
    rest: &'a str,
    length: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, length: text.len() }
    }

    pub fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    pub fn is_at_end_of_field(&self) -> bool {
        matches!(self.peek(), None | Some('.'))
    }

    pub fn skip(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    pub fn expect(&mut self, text: &str, expected: &str) -> Result<(), LineError> {
        if self.skip(text) { Ok(()) } else { Err(self.refusal(expected)) }
    }

    /// Names what stands here, and what should.
    pub fn refusal(&self, expected: &str) -> LineError {
        // Up to the end of the field, unless that is what stands here.
        let in_field = |&(index, c): &(usize, char)| index == 0 || c != '.';
        let found: String =
            self.rest.char_indices().take(12).take_while(in_field).map(|(_, c)| c).collect();
        self.fail(ParseError::new(&found, "a part of a position", expected))
    }

    /// All that was read is ASCII, so its bytes count its characters.
    pub fn fail(&self, cause: ParseError) -> LineError {
        LineError::Syntax { column: self.length - self.rest.len() + 1, cause }
    }

    /// Reads the longest run of characters that pass a test. After an error it has not moved.
    pub fn run<T>(
        &mut self,
        mut test: impl FnMut(char) -> bool,
        read: impl FnOnce(&'a str) -> Result<T, ParseError>,
    ) -> Result<T, LineError> {
        let end = self.rest.find(|c: char| !(c.is_ascii() && test(c))).unwrap_or(self.rest.len());
        let (run, rest) = self.rest.split_at(end);
        let value = read(run).map_err(|cause| self.fail(cause))?;
        self.rest = rest;
        Ok(value)
    }

    /// The index in a list of the next character.
    pub fn one_of(&mut self, characters: &str, expected: &str) -> Result<usize, LineError> {
        let index =
            self.peek().and_then(|c| characters.find(c)).ok_or_else(|| self.refusal(expected))?;
        self.rest = &self.rest[1..];
        Ok(index)
    }

    pub fn number<T: FromStr>(&mut self, expected: &str) -> Result<T, LineError> {
        let mut is_first = true;
        let is_part = |c: char| std::mem::take(&mut is_first) && c == '-' || c.is_ascii_digit();
        let refusal = |digits| ParseError::new(digits, "a number here", expected);
        self.run(is_part, |digits| digits.parse().map_err(|_| refusal(digits)))
    }

    /// One item or more, parted by `_`.
    pub fn list<T>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<T, LineError>,
    ) -> Result<Vec<T>, LineError> {
        let mut items = vec![item(self)?];
        while self.skip("_") {
            items.push(item(self)?);
        }
        Ok(items)
    }
}
