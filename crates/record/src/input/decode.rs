//! Undoes gzip, UTF-16 and Windows code pages as a stream is read.

use std::io::{self, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};
use flate2::read::MultiGzDecoder;

use super::Bytes;
use crate::{RecordError, RecordErrorKind};

/// How many bytes tell a file's packing, and UTF-16 that has no byte order mark.
const HEAD: u64 = 256;
/// How many bytes tell a code page, from the first that is not ASCII.
const SAMPLE: u64 = 1 << 16;

/// A stream that is not gzipped, with its first bytes in sight.
pub(crate) struct Unpacked<'a> {
    head: Vec<u8>,
    rest: Bytes<'a>,
}

impl<'a> Unpacked<'a> {
    pub fn new(source: Bytes<'a>) -> Result<Self, RecordError> {
        let outer = Self::peeking(source)?;
        if !outer.head.starts_with(&[0x1f, 0x8b]) {
            return Ok(outer);
        }
        Self::peeking(Box::new(Gzip(MultiGzDecoder::new(outer.into_bytes()))))
    }

    fn peeking(mut rest: Bytes<'a>) -> Result<Self, RecordError> {
        let mut head = Vec::new();
        rest.by_ref().take(HEAD).read_to_end(&mut head).map_err(read_error)?;
        Ok(Self { head, rest })
    }

    pub fn is_zip(&self) -> bool {
        self.head.starts_with(b"PK\x03\x04")
    }

    pub(super) fn into_bytes(self) -> Bytes<'a> {
        Box::new(Cursor::new(self.head).chain(self.rest))
    }

    pub(super) fn decoded(mut self) -> Result<Decoded<'a>, RecordError> {
        let foreign = |what: &str| Err(RecordError::foreign(format!("this is {what}")));
        let (encoding, mark) = match self.head[..] {
            [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
                let message = "the text is UTF-32: save it as UTF-8";
                return Err(RecordErrorKind::Encoding(message.into()).into());
            }
            [b'P', b'K', 3, 4, ..] => return foreign("a zip archive or an office document"),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                return foreign("an old or locked office document (save a sheet as .xlsx or CSV)");
            }
            [0x1f, 0x8b, ..] => return foreign("gzipped twice"),
            [b'%', b'P', b'D', b'F', b'-', ..] => return foreign("a PDF document"),
            [b'{', b'\\', b'r', b't', b'f', ..] => return foreign("rich text (save plain text)"),
            _ => match Encoding::for_bom(&self.head) {
                Some((encoding, mark)) => (Some(encoding), mark),
                None => (unmarked_utf16(&self.head), 0),
            },
        };
        let is_wide = encoding.is_some_and(|encoding| encoding != UTF_8);
        if !is_wide && self.head.iter().any(|&byte| byte < b'\t') {
            return Err(RecordError::foreign("this is not a text file"));
        }
        self.head.drain(..mark);
        let stage = encoding.map_or(Stage::Ascii, Stage::of);
        Ok(Decoded { source: self.into_bytes(), stage, ready: Cursor::default(), guess: None })
    }
}

/// Every game has digits, blanks or line ends, whose upper byte in UTF-16 is zero.
fn unmarked_utf16(head: &[u8]) -> Option<&'static Encoding> {
    let pairs = head.as_chunks::<2>().0;
    let count = |low: usize| {
        pairs
            .iter()
            .filter(|pair| pair[1 - low] == 0 && (b'\t'..=b'~').contains(&pair[low]))
            .count()
    };
    let (little, big) = (count(0), count(1));
    let (encoding, most, other) =
        if little > big { (UTF_16LE, little, big) } else { (UTF_16BE, big, little) };
    (most > 4 * other && 8 * most > pairs.len() && !pairs.contains(&[0, 0])).then_some(encoding)
}

/// A stream as UTF-8, not yet validated, without a byte order mark.
pub(super) struct Decoded<'a> {
    source: Bytes<'a>,
    stage: Stage,
    ready: Cursor<Vec<u8>>,
    /// The code page, once the text has turned out to be in one.
    pub guess: Option<&'static Encoding>,
}

enum Stage {
    /// So far the text reads the same in UTF-8 and in every code page.
    Ascii,
    Utf8,
    Other(Decoder),
    Done,
}

impl Stage {
    fn of(encoding: &'static Encoding) -> Self {
        match encoding == UTF_8 {
            true => Self::Utf8,
            false => Self::Other(encoding.new_decoder_without_bom_handling()),
        }
    }
}

impl Decoded<'_> {
    /// Settles the encoding, and puts back the bytes that were read.
    fn settle(&mut self, mut sample: Vec<u8>) -> io::Result<()> {
        self.source.by_ref().take(SAMPLE).read_to_end(&mut sample)?;
        let (mut good, mut bad) = (0, 0);
        for chunk in sample.utf8_chunks() {
            good += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
            bad += usize::from(!chunk.invalid().is_empty());
        }
        // A few bad bytes among good ones are damage, which is reported at its line.
        self.guess = (bad >= good).then(|| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&sample, false);
            detector.guess(None, Utf8Detection::Deny)
        });
        self.stage = Stage::of(self.guess.unwrap_or(UTF_8));
        let rest = std::mem::replace(&mut self.source, Box::new(io::empty()));
        self.source = Box::new(Cursor::new(sample).chain(rest));
        Ok(())
    }
}

impl Read for Decoded<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.ready.position() == self.ready.get_ref().len() as u64 {
            match &mut self.stage {
                Stage::Done => return Ok(0),
                Stage::Utf8 => return self.source.read(buffer),
                Stage::Ascii => {
                    let count = self.source.read(buffer)?;
                    if buffer[..count].is_ascii() {
                        return Ok(count);
                    }
                    self.settle(buffer[..count].to_vec())?;
                }
                Stage::Other(decoder) => {
                    let mut block = [0; 8192];
                    let count = self.source.read(&mut block)?;
                    self.ready = Cursor::new(decode(decoder, &block[..count])?.into());
                    if count == 0 {
                        self.stage = Stage::Done;
                    }
                }
            }
        }
        self.ready.read(buffer)
    }
}

/// An empty block is the end of the stream.
fn decode(decoder: &mut Decoder, block: &[u8]) -> io::Result<String> {
    let room = decoder.max_utf8_buffer_length_without_replacement(block.len());
    let mut text = String::with_capacity(room.unwrap_or_default());
    match decoder.decode_to_string_without_replacement(block, &mut text, block.is_empty()).0 {
        DecoderResult::InputEmpty => Ok(text),
        DecoderResult::OutputFull | DecoderResult::Malformed(..) => {
            Err(invalid(format!("the {} text is damaged or cut short", decoder.encoding().name())))
        }
    }
}

/// Tells bad data, which the decoders here report as `InvalidData`, from a failure to read.
pub(super) fn read_error(error: io::Error) -> RecordError {
    if error.kind() == io::ErrorKind::InvalidData {
        return RecordErrorKind::Encoding(error.to_string()).into();
    }
    error.into()
}

fn invalid(message: impl Into<String>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, message.into())
}

struct Gzip<R>(MultiGzDecoder<R>);

impl<R: Read> Read for Gzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| {
            if error.kind() == io::ErrorKind::UnexpectedEof {
                invalid("the gzipped data is cut short")
            } else if error.kind() == io::ErrorKind::InvalidInput {
                invalid(format!("the gzipped data is damaged: {error}"))
            } else {
                error
            }
        })
    }
}
