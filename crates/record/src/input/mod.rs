//! From bytes to text: decompression, encodings, and the limits on size.

mod decode;
mod split;
#[cfg(feature = "workbooks")]
mod workbook;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

pub(crate) use decode::Unpacked;
pub(crate) use split::{Chunk, Text, check_json, leading_json};
#[cfg(feature = "workbooks")]
pub(crate) use workbook::worksheets;

use crate::RecordError;

/// The most bytes, after decompression and as UTF-8, in one game, one line, one run of blanks
/// or one file given to [`read_text`]. A file may hold any number of games.
pub const MAX_BYTES: usize = 8 << 20;

pub(crate) struct Worksheet {
    pub name: String,
    /// The cells of each row that is not empty, by its number from 1.
    pub rows: BTreeMap<usize, Vec<String>>,
    /// The row and the column, from 1, of each formula that was saved without its value.
    pub uncomputed: Vec<(usize, usize)>,
}

#[cfg(not(feature = "workbooks"))]
pub(crate) fn worksheets(_: Unpacked, _: usize) -> Result<Vec<Worksheet>, RecordError> {
    Err(RecordError::foreign(
        "this is a zip archive or a workbook, which is not read here: save its sheet as CSV",
    ))
}

/// How deep JSON may nest.
const MAX_NESTING: usize = 64;

/// The most objects and lists in one game. A few bytes of JSON take hundreds once they are parsed.
const MAX_CONTAINERS: usize = 200_000;

/// Reads a small text file however it was saved: UTF-8 or UTF-16, with or without a byte order
/// mark, or a Windows code page; gzipped or not. Every line ends in `\n`, whatever ended it in the file.
///
/// ```
/// let file = tempfile::NamedTempFile::new()?;
/// std::fs::write(&file, b"\xff\xfeh\0i\0\r\0\n\0")?;
/// assert_eq!(carcassonne_record::read_text(&file)?, "hi\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the file cannot be read, is not text, or is longer than [`MAX_BYTES`].
pub fn read_text(path: impl AsRef<Path>) -> Result<String, RecordError> {
    let path = path.as_ref();
    let read = || {
        let source = Unpacked::new(Box::new(File::open(path)?))?;
        Text::new(source, usize::MAX)?.rest("the file")
    };
    read().map_err(|error| error.in_file(Some(&path.to_string_lossy())))
}

pub(crate) type Bytes<'a> = Box<dyn Read + Send + 'a>;

pub(crate) fn too_long(what: &str) -> RecordError {
    RecordError::limit(format!("{what} is longer than the limit of {} MiB", MAX_BYTES >> 20))
}

/// The source as a whole is longer than its reader allows.
fn past_the_limit(limit: usize) -> RecordError {
    let size = match limit % (1 << 20) {
        0 => format!("{} MiB", limit >> 20),
        _ => format!("{limit} bytes"),
    };
    RecordError::limit(format!("the file holds more than the limit of {size}"))
}
