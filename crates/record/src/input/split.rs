//! Cuts a stream of text into lines or JSON values, and knows where in the file it is.

use std::io::{self, Read};

use super::decode::{Decoded, Unpacked, read_error};
use super::{MAX_BYTES, MAX_CONTAINERS, MAX_NESTING, past_the_limit, too_long};
use crate::{RecordError, RecordErrorKind};

const BLOCK: usize = 1 << 16;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub(crate) struct Text<'a> {
    source: Decoded<'a>,
    buffer: Vec<u8>,
    /// How much of the buffer has been handed out.
    used: usize,
    /// The line and column of the next byte.
    position: (usize, usize),
    /// How many bytes came before it.
    offset: usize,
    /// The most bytes of the whole stream.
    limit: usize,
    after_return: bool,
    /// How many tabs have been skipped on this line. In a sheet each is an empty cell.
    tabs: usize,
}

/// The text of one JSON value, and the line and column at which it starts.
pub(crate) struct Chunk {
    pub text: String,
    pub start: (usize, usize),
}

impl Chunk {
    pub fn parse<'a, T: serde::Deserialize<'a>>(&'a self) -> Result<T, RecordError> {
        serde_json::from_str(&self.text).map_err(|e| RecordError::json(&e, &self.text, self.start))
    }
}

impl<'a> Text<'a> {
    pub fn new(source: Unpacked<'a>, limit: usize) -> Result<Self, RecordError> {
        let source = source.decoded()?;
        Ok(Self {
            source,
            buffer: Vec::new(),
            used: 0,
            position: (1, 1),
            offset: 0,
            limit,
            after_return: false,
            tabs: 0,
        })
    }

    pub fn position(&self) -> (usize, usize) {
        self.position
    }

    pub fn offset(&self) -> usize {
        self.offset
    }

    pub fn tabs(&self) -> usize {
        self.tabs
    }

    /// The name of the code page that the text seems to be in, if it is not Unicode.
    pub fn code_page(&self) -> Option<&'static str> {
        self.source.guess.map(|encoding| encoding.name())
    }

    /// The bytes ahead: at least `count` of them, unless the stream ends first.
    pub fn peek(&mut self, count: usize) -> Result<&[u8], RecordError> {
        if self.offset > self.limit {
            return Err(past_the_limit(self.limit));
        }
        while self.buffer.len() - self.used < count {
            self.buffer.drain(..std::mem::take(&mut self.used));
            let filled = self.buffer.len();
            self.buffer.resize(filled + BLOCK, 0);
            let read = self.source.read(&mut self.buffer[filled..]);
            self.buffer.truncate(filled + read.as_ref().map_or(0, |&count| count));
            match read {
                Ok(0) => break,
                Err(error) if error.kind() != io::ErrorKind::Interrupted => {
                    return Err(read_error(error));
                }
                _ => {}
            }
        }
        Ok(&self.buffer[self.used..])
    }

    pub fn advance(&mut self, count: usize) {
        let (mut line, mut column) = self.position;
        let bytes = &self.buffer[self.used..][..count];
        let (within, rest) = bytes.split_at(end_of_line(bytes).unwrap_or(count));
        if rest.is_empty() {
            column += if within.is_ascii() {
                count
            } else {
                within.iter().filter(|&byte| byte & 0xc0 != 0x80).count()
            };
        }
        self.after_return &= within.is_empty();
        for &byte in rest {
            if byte == b'\r' || byte == b'\n' {
                (line, column) = (line + usize::from(byte == b'\r' || !self.after_return), 1);
            } else {
                column += usize::from(byte & 0xc0 != 0x80);
            }
            self.after_return = byte == b'\r';
        }
        self.position = (line, column);
        self.used += count;
        self.offset = self.offset.wrapping_add(count);
    }

    /// Skips white space and these other bytes, and returns the byte that follows.
    pub fn skip_blanks(&mut self, others: &[u8]) -> Result<Option<u8>, RecordError> {
        let (line, mut skipped) = (self.position.0, 0);
        while skipped <= MAX_BYTES {
            let ahead = self.peek(BYTE_ORDER_MARK.len())?;
            let blank = |byte: &&u8| byte.is_ascii_whitespace() || others.contains(byte);
            let count = match ahead.iter().take_while(blank).count() {
                // Files that were joined end to end bring their marks along.
                0 if ahead.starts_with(BYTE_ORDER_MARK) => BYTE_ORDER_MARK.len(),
                0 => return Ok(ahead.first().copied()),
                count => count,
            };
            for &byte in &self.buffer[self.used..][..count] {
                let ends_line = byte == b'\r' || byte == b'\n';
                self.tabs = if ends_line { 0 } else { self.tabs + usize::from(byte == b'\t') };
            }
            self.advance(count);
            skipped += count;
        }
        Err(too_long("a run of blanks").on_line(line))
    }

    /// The rest of the line, without its ending.
    pub fn line(&mut self) -> Result<Option<String>, RecordError> {
        if self.after_return && self.peek(1)?.starts_with(b"\n") {
            self.advance(1);
        }
        if self.peek(1)?.is_empty() {
            return Ok(None);
        }
        let mut line = self.take("a line", |bytes| Ok(end_of_line(bytes).map(|end| end + 1)))?;
        line.truncate(line.trim_end_matches(['\r', '\n']).len());
        self.tabs = 0;
        Ok(Some(line))
    }

    /// All that is left, with `\n` after every line.
    pub fn rest(&mut self, what: &str) -> Result<String, RecordError> {
        let mut text = String::new();
        while let Some(line) = self.line()? {
            if text.len() + line.len() > MAX_BYTES {
                return Err(too_long(what));
            }
            text.extend([line.as_str(), "\n"]);
        }
        Ok(text)
    }

    /// The JSON object that starts here. A broken one ends where the next line plainly starts
    /// another, so that one bad line does not spoil the rest of a file.
    pub fn object(&mut self) -> Result<Chunk, RecordError> {
        let (start, mut scanner) = (self.position, Scanner::default());
        Ok(Chunk { text: self.take("a game", |bytes| scanner.find_end(bytes))?, start })
    }

    /// The text up to the end that `find_end` sees in one of the blocks that it is shown.
    fn take(
        &mut self,
        what: &str,
        mut find_end: impl FnMut(&[u8]) -> Result<Option<usize>, RecordError>,
    ) -> Result<String, RecordError> {
        let (line, mut bytes) = (self.position.0, Vec::new());
        loop {
            let ahead = self.peek(1)?;
            let end = find_end(ahead).map_err(|error| error.on_line(line))?;
            let count = end.unwrap_or(ahead.len());
            if bytes.len() + count > MAX_BYTES {
                return Err(too_long(what).on_line(line));
            }
            // Most lines lie in one block, and a copy of that costs less than growing an empty list.
            match bytes.is_empty() {
                true => bytes = ahead[..count].to_vec(),
                false => bytes.extend_from_slice(&ahead[..count]),
            }
            self.advance(count);
            if end.is_some() || count == 0 {
                break;
            }
        }
        String::from_utf8(bytes).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = line + valid.iter().filter(|&&byte| byte == b'\n').count();
            let message = "the text is UTF-8 but for this line, which is damaged or in a code page";
            RecordError::from(RecordErrorKind::Encoding(message.into())).on_line(line)
        })
    }
}

fn end_of_line(bytes: &[u8]) -> Option<usize> {
    memchr::memchr2(b'\r', b'\n', bytes)
}

/// The JSON object or list with which a text starts, or all of the text if that does not end.
pub(crate) fn leading_json(text: &str) -> Result<&str, RecordError> {
    let end = Scanner::default().find_end(text.as_bytes())?;
    Ok(&text[..end.unwrap_or(text.len())])
}

/// Holds JSON that lies so many levels down in a game to the limits on what is read.
pub(crate) fn check_json(text: &str, depth: usize) -> Result<(), RecordError> {
    Scanner { depth, ..Scanner::default() }.find_end(text.as_bytes()).map(drop)
}

#[derive(Default)]
struct Scanner {
    depth: usize,
    containers: usize,
    in_string: bool,
    escaped: bool,
    /// The last byte outside strings that is not blank.
    last: u8,
    new_line: bool,
}

impl Scanner {
    fn find_end(&mut self, bytes: &[u8]) -> Result<Option<usize>, RecordError> {
        let mut bytes = bytes.iter().enumerate();
        loop {
            // Most bytes are those of strings, and change nothing.
            let next = match self.in_string && !self.escaped {
                true => bytes.find(|(_, byte)| matches!(byte, b'\n' | b'\\' | b'"')),
                false => bytes.next(),
            };
            let Some((at, &byte)) = next else { return Ok(None) };
            if self.in_string {
                match byte {
                    b'\n' => return Ok(Some(at)),
                    _ if self.escaped => self.escaped = false,
                    b'\\' => self.escaped = true,
                    _ => self.in_string = false,
                }
                continue;
            }
            match byte {
                b'"' => self.in_string = true,
                b'{' if self.new_line && !b"[,:".contains(&self.last) => return Ok(Some(at)),
                b'{' | b'[' if self.depth == MAX_NESTING => {
                    let message = format!("the JSON nests deeper than the limit of {MAX_NESTING}");
                    return Err(RecordErrorKind::Limit(message).into());
                }
                b'{' | b'[' if self.containers == MAX_CONTAINERS => {
                    let message = format!(
                        "the JSON has more objects and lists than the limit of {MAX_CONTAINERS}"
                    );
                    return Err(RecordErrorKind::Limit(message).into());
                }
                b'{' | b'[' => {
                    (self.depth, self.containers) = (self.depth + 1, self.containers + 1)
                }
                b'}' | b']' if self.depth <= 1 => return Ok(Some(at + 1)),
                b'}' | b']' => self.depth -= 1,
                _ => {}
            }
            self.new_line = byte == b'\n';
            if !byte.is_ascii_whitespace() {
                self.last = byte;
            }
        }
    }
}
