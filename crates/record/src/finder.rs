//! Finds where each game of a file starts and ends, without replaying it.

use crate::RecordError;
use crate::import::lab;
use crate::input::{Bytes, Chunk, Text};
use crate::notation::{self, Line};

/// How many bytes decide what kind of file it is.
const SAMPLE: usize = 256;
/// How many bytes of comments are sure to be seen through, above JSON.
const PREAMBLE: usize = 4096;

pub(crate) enum Found {
    Json(Chunk),
    Notation(Vec<Line>),
    Link(Line),
}

impl Found {
    /// The line of a game that takes up only one.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Json(chunk) => (!chunk.text.trim_end().contains('\n')).then_some(chunk.start.0),
            Self::Notation(_) => None,
            Self::Link(line) => Some(line.number),
        }
    }
}

/// How the games of a file are set apart.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// JSON objects one after another.
    Objects,
    /// JSON objects in an array that is still open.
    Array,
    Notation,
    /// One link a line.
    Links,
}

pub(crate) struct Finder<'a> {
    text: Text<'a>,
    layout: Layout,
    /// A line that has been read and belongs to the next game.
    ahead: Option<Line>,
}

impl<'a> Finder<'a> {
    pub fn new(bytes: Bytes<'a>, limit: usize) -> Result<Self, RecordError> {
        let (mut text, mut ahead) = (Text::new(bytes, limit)?, None);
        skip_preamble(&mut text)?;
        let layout = match text.skip_blanks(b"")? {
            Some(b'{') => Layout::Objects,
            Some(b'[') if opens_an_array(text.peek(SAMPLE)?) => {
                text.advance(1);
                Layout::Array
            }
            _ if text.peek(SAMPLE)?.iter().take(SAMPLE).any(|&byte| byte < b'\t') => {
                return Err(RecordError::foreign("this is not a text file"));
            }
            _ => {
                ahead = Line::next(&mut text, 0)?;
                let is_link = ahead.as_ref().is_some_and(|line| lab::is_link(&line.text));
                if is_link { Layout::Links } else { Layout::Notation }
            }
        };
        Ok(Self { text, layout, ahead })
    }

    pub fn next(&mut self) -> Result<Option<Found>, RecordError> {
        match self.layout {
            Layout::Objects | Layout::Array => Ok(self.object()?.map(Found::Json)),
            Layout::Notation => {
                let lines = notation::next_game(&mut self.text, &mut self.ahead)?;
                Ok((!lines.is_empty()).then_some(Found::Notation(lines)))
            }
            Layout::Links if self.ahead.is_some() => Ok(self.ahead.take().map(Found::Link)),
            Layout::Links => {
                let since = self.text.offset();
                Ok(Line::next(&mut self.text, since)?.map(Found::Link))
            }
        }
    }

    fn object(&mut self) -> Result<Option<Chunk>, RecordError> {
        let next = self.text.skip_blanks(b",`")?;
        let (line, column) = self.text.position();
        let fault = match (next, self.layout) {
            (Some(b'{'), _) => return self.text.object().map(Some),
            (None, Layout::Objects) => return Ok(None),
            (Some(b']'), Layout::Array) => {
                self.text.advance(1);
                self.layout = Layout::Objects;
                return self.object();
            }
            (None, _) => "the JSON breaks off unfinished",
            (Some(_), _) => {
                "invalid JSON: expected the `{` of another game, or the end of the file"
            }
        };
        Err(RecordError::syntax(fault).at(line, column))
    }
}

/// Skips the comments, or the opening of a Markdown block, that came along with pasted JSON.
fn skip_preamble(text: &mut Text) -> Result<(), RecordError> {
    let is_remark = |line: &[u8]| ["#", "//", "```"].iter().any(|s| line.starts_with(s.as_bytes()));
    if text.skip_blanks(b"")?.is_some_and(|byte| b"#/`".contains(&byte)) {
        let ahead = text.peek(PREAMBLE)?;
        let lines = ahead.split_inclusive(|&byte| byte == b'\n');
        let remarks = lines.take_while(|line| is_remark(line) || line.trim_ascii().is_empty());
        let length = remarks.map(<[u8]>::len).sum();
        if matches!(ahead.get(length), Some(b'{' | b'[')) {
            text.advance(length);
        }
    }
    Ok(())
}

/// Tells `[{…` and `[]` from a title in brackets.
fn opens_an_array(bytes: &[u8]) -> bool {
    matches!(bytes[1..].trim_ascii_start().first(), None | Some(b'{' | b']'))
}
