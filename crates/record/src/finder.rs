//! Finds where each game of a file starts and ends, without replaying it.

use serde::de::IgnoredAny;

use crate::import::{bga_events, lab, page};
use crate::input::{Bytes, Chunk, MAX_BYTES, Text, Unpacked, check_json, too_long, worksheets};
use crate::notation::{self, Line, Page};
use crate::{RecordError, Warning, WarningKind};

/// How many bytes tell a JSON array from a title in brackets.
const SAMPLE: usize = 256;
/// How many bytes of comments are sure to be seen through, above JSON or links.
const PREAMBLE: usize = 4096;

pub(crate) enum Found {
    Json(Chunk),
    /// A Board Game Arena log that came in pieces, or inside a page.
    Log(Chunk),
    Notation(Page),
    Link(Line),
}

impl Found {
    /// The line of a game that takes up only one.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Json(chunk) => (!chunk.text.trim_end().contains('\n')).then_some(chunk.start.0),
            Self::Log(_) | Self::Notation(_) => None,
            Self::Link(line) => Some(line.number),
        }
    }
}

pub(crate) enum Finder<'a> {
    /// Games that are cut out of a text as they are asked for.
    Stream(Box<Stream<'a>>),
    /// The games of a file that has to be read whole.
    Whole(std::vec::IntoIter<Found>),
}

impl<'a> Finder<'a> {
    /// `limit` is the most bytes of the whole source, after unpacking.
    pub fn new(bytes: Bytes<'a>, limit: usize) -> Result<Self, RecordError> {
        let source = Unpacked::new(bytes)?;
        if source.is_zip() {
            let pages = notation::pages(worksheets(source, limit)?)?;
            return Ok(Self::Whole(
                Vec::from_iter(pages.into_iter().map(Found::Notation)).into_iter(),
            ));
        }
        let mut text = Text::new(source, limit)?;
        skip_preamble(&mut text)?;
        let layout = match text.skip_blanks(b"")? {
            Some(b'{') => Layout::Objects,
            Some(b'[') if opens_an_array(text.peek(SAMPLE)?) => Layout::Objects,
            _ => {
                let start = String::from_utf8_lossy(text.peek(page::SAMPLE)?).into_owned();
                if page::is_page(&start) {
                    page::refuse_our_own(&start)?;
                    let line = text.position().0;
                    let log = page::log(&text.rest("the page")?, line)?;
                    return Ok(Self::Whole(vec![Found::Log(log)].into_iter()));
                }
                let first = start.split(['\r', '\n']).next().unwrap_or_default();
                if lab::is_link(first) { Layout::Links } else { Layout::Notation }
            }
        };
        Ok(Self::Stream(Box::new(Stream { text, layout, at_start: true, ahead: None })))
    }

    pub fn next(&mut self) -> Result<Option<Found>, RecordError> {
        match self {
            Self::Stream(stream) => stream.next(),
            Self::Whole(games) => Ok(games.next()),
        }
    }

    /// Says so if the text is in a code page, which can only be guessed.
    pub fn encoding_warning(&self) -> Option<Warning> {
        let Self::Stream(stream) = self else { return None };
        let message = format!(
            "the text is not Unicode, and is read as {}: if a name looks wrong, save it as UTF-8",
            stream.text.code_page()?
        );
        Some(WarningKind::GuessedEncoding.warning(None, message))
    }
}

/// How the games of a file are set apart.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// JSON objects, or arrays of them, one after another.
    Objects,
    /// JSON objects in an array that is still open.
    Array,
    Notation,
    /// One link a line.
    Links,
}

pub(crate) struct Stream<'a> {
    text: Text<'a>,
    layout: Layout,
    /// Whether the next object is the first of the file or of an array.
    at_start: bool,
    /// A line that has been read and belongs to the next game.
    ahead: Option<Line>,
}

impl Stream<'_> {
    fn next(&mut self) -> Result<Option<Found>, RecordError> {
        let since = self.text.offset();
        match self.layout {
            Layout::Objects | Layout::Array => self.json(since),
            Layout::Notation => {
                Ok(notation::next_game(&mut self.text, &mut self.ahead)?.map(Found::Notation))
            }
            Layout::Links => loop {
                match Line::next(&mut self.text, since)? {
                    Some(line) if line.comment().is_some() || line.is_decoration() => {}
                    line => return Ok(line.map(Found::Link)),
                }
            },
        }
    }

    fn json(&mut self, since: usize) -> Result<Option<Found>, RecordError> {
        let first = loop {
            match self.object()? {
                Some(chunk) => break chunk,
                None if self.text.skip_blanks(b",`")?.is_none() => return Ok(None),
                None if self.text.offset().wrapping_sub(since) > MAX_BYTES => {
                    return Err(too_long("a run of empty lists"));
                }
                None => {}
            }
        };
        if !(std::mem::take(&mut self.at_start) && bga_events::is_fragment(&first)) {
            return Ok(Some(Found::Json(first)));
        }
        let (mut log, start, mut next) = (String::new(), first.start, Some(first));
        while let Some(chunk) = next {
            // Here a fault still has its place in the file.
            chunk.parse::<IgnoredAny>()?;
            log.extend([if log.is_empty() { "[" } else { "," }, &chunk.text]);
            if self.text.offset().wrapping_sub(since) > MAX_BYTES {
                return Err(too_long("a game").on_line(start.0));
            }
            next = self.object()?;
        }
        log.push(']');
        check_json(&log, 0)?;
        Ok(Some(Found::Log(Chunk { text: log, start })))
    }

    /// The next object, or `None` at the end of an array or of the file.
    fn object(&mut self) -> Result<Option<Chunk>, RecordError> {
        let next = self.text.skip_blanks(b",;`")?;
        let (line, column) = self.text.position();
        let fault = match (next, self.layout) {
            (Some(b'{'), _) => return self.text.object().map(Some),
            (None, Layout::Objects) => return Ok(None),
            (Some(b'['), Layout::Objects) => {
                self.text.advance(1);
                (self.layout, self.at_start) = (Layout::Array, true);
                return self.object();
            }
            (Some(b']'), Layout::Array) => {
                self.text.advance(1);
                (self.layout, self.at_start) = (Layout::Objects, true);
                return Ok(None);
            }
            (None, _) => "the JSON breaks off unfinished",
            (Some(_), _) => {
                "invalid JSON: expected the `{` of another game, or the end of the file"
            }
        };
        Err(RecordError::syntax(fault).at(line, column))
    }
}

/// Skips the comments, or the opening of a Markdown block, that came along with JSON or links.
fn skip_preamble(text: &mut Text) -> Result<(), RecordError> {
    let is_remark = |line: &[u8]| ["#", "//", "```"].iter().any(|s| line.starts_with(s.as_bytes()));
    if text.skip_blanks(b"")?.is_some_and(|byte| b"#/`".contains(&byte)) {
        let ahead = text.peek(PREAMBLE)?;
        let lines = ahead.split_inclusive(|byte| b"\r\n".contains(byte));
        let remarks = lines.take_while(|line| is_remark(line) || line.trim_ascii().is_empty());
        let length = remarks.map(<[u8]>::len).sum();
        let after = String::from_utf8_lossy(&ahead[length..]);
        let is_json =
            after.starts_with('{') || (after.starts_with('[') && opens_an_array(after.as_bytes()));
        if is_json || lab::is_link(after.split(['\r', '\n']).next().unwrap_or_default()) {
            text.advance(length);
        }
    }
    Ok(())
}

/// Tells `[{…` and `[]` from a title in brackets.
fn opens_an_array(bytes: &[u8]) -> bool {
    matches!(bytes[1..].trim_ascii_start().first(), None | Some(b'{' | b']'))
}
