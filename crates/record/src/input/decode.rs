//! Undoes gzip and UTF-16 as a stream is read.

use std::io::{self, Cursor, Read};

use flate2::read::MultiGzDecoder;

use super::Bytes;
use crate::{RecordError, RecordErrorKind};

/// The stream as UTF-8, not yet validated, without a byte order mark.
pub(super) fn decoded(source: Bytes<'_>) -> Result<Bytes<'_>, RecordError> {
    let (mut head, mut rest) = split_head(source)?;
    if head.starts_with(&[0x1f, 0x8b]) {
        let packed = MultiGzDecoder::new(Cursor::new(head).chain(rest));
        (head, rest) = split_head(Box::new(Gzip(packed)))?;
    }
    let foreign =
        |what: &str| Err(RecordErrorKind::UnknownFormat(format!("this is {what}")).into());
    let (mark, unit): (usize, Option<Unit>) = match head[..] {
        [0xff, 0xfe, 0, 0] | [0, 0, 0xfe, 0xff] => {
            return Err(
                RecordErrorKind::Encoding("the text is UTF-32: save it as UTF-8".into()).into()
            );
        }
        [b'P', b'K', 3, 4] => return foreign("a zip archive or an office document"),
        [0x1f, 0x8b, ..] => return foreign("gzipped twice"),
        [0xef, 0xbb, 0xbf, ..] => (3, None),
        [0xff, 0xfe, ..] => (2, Some(u16::from_le_bytes)),
        [0xfe, 0xff, ..] => (2, Some(u16::from_be_bytes)),
        [1..=127, 0, ..] => (0, Some(u16::from_le_bytes)),
        [0, 1..=127, ..] => (0, Some(u16::from_be_bytes)),
        _ => (0, None),
    };
    let source = Box::new(Cursor::new(head.split_off(mark)).chain(rest));
    Ok(match unit {
        Some(unit) => Box::new(Utf16 { source, unit, raw: Vec::new(), ready: Cursor::default() }),
        None => source,
    })
}

fn split_head(mut source: Bytes<'_>) -> Result<(Vec<u8>, Bytes<'_>), RecordError> {
    let mut head = Vec::new();
    source.by_ref().take(4).read_to_end(&mut head).map_err(read_error)?;
    Ok((head, source))
}

/// Tells bad data, which the decoders here report as `InvalidData`, from a failure to read.
pub(super) fn read_error(error: io::Error) -> RecordError {
    match error.kind() {
        io::ErrorKind::InvalidData => RecordErrorKind::Encoding(error.to_string()).into(),
        _ => error.into(),
    }
}

fn invalid(message: impl Into<String>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, message.into())
}

struct Gzip<R>(MultiGzDecoder<R>);

impl<R: Read> Read for Gzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => invalid("the gzipped data is cut short"),
            io::ErrorKind::InvalidInput => invalid(format!("the gzipped data is damaged: {error}")),
            _ => error,
        })
    }
}

type Unit = fn([u8; 2]) -> u16;

struct Utf16<'a> {
    source: Bytes<'a>,
    unit: Unit,
    /// Bytes that do not make a whole character yet.
    raw: Vec<u8>,
    ready: Cursor<Vec<u8>>,
}

impl Read for Utf16<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let damaged = || invalid("the UTF-16 text is damaged or cut short");
        while self.ready.position() == self.ready.get_ref().len() as u64 {
            let mut block = [0; 8192];
            match self.source.read(&mut block)? {
                0 if self.raw.is_empty() => return Ok(0),
                0 => return Err(damaged()),
                count => self.raw.extend(&block[..count]),
            }
            let mut units: Vec<u16> =
                self.raw.as_chunks().0.iter().map(|&pair| (self.unit)(pair)).collect();
            units.pop_if(|last| (0xd800..0xdc00).contains(last));
            self.raw.drain(..2 * units.len());
            self.ready = Cursor::new(String::from_utf16(&units).map_err(|_| damaged())?.into());
        }
        self.ready.read(buffer)
    }
}
