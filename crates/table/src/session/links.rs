//! Games and positions as the end of the static site's address, after its `#`.

use std::borrow::Cow;
use std::io::Write;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use carcassonne::State;
use carcassonne_record::Record;
use flate2::write::GzEncoder;
use serde::Serialize;

use super::Refusal;
use crate::language::text;

/// Before a gzipped record in Base64.
const GAME: &str = "game=";
/// How a position's line begins.
const POSITION: &str = "cc1.";

/// Neither says anything about the order of the deck.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Links {
    game: String,
    position: String,
}

impl Links {
    pub fn new(record: &Record, position: &State) -> Self {
        let mut packer = GzEncoder::new(Vec::new(), flate2::Compression::best());
        let written = packer.write_all(record.without_hidden_tiles().to_json().as_bytes());
        let packed = written.and_then(|()| packer.finish()).expect("it is packed in memory");
        Self {
            game: format!("{GAME}{}", BASE64_URL_SAFE_NO_PAD.encode(packed)),
            position: position.to_string(),
        }
    }
}

/// The file that one of these links holds. Any other file is given back as it is.
pub fn unpack(file: &[u8]) -> Result<Cow<'_, [u8]>, Refusal> {
    let link = str::from_utf8(file).map(str::trim).unwrap_or_default();
    let is_address = link.starts_with("http") && !link.contains(char::is_whitespace);
    let end = link.split_once('#').filter(|_| is_address).map_or("", |(_, end)| end);
    if let Some(packed) = end.strip_prefix(GAME) {
        let packed = BASE64_URL_SAFE_NO_PAD.decode(packed).map_err(|_| text!("broken-link"))?;
        Ok(packed.into())
    } else if end.starts_with(POSITION) {
        // Some programs escape this one character of a line.
        Ok(end.replace("%7E", "~").replace("%7e", "~").into_bytes().into())
    } else {
        Ok(file.into())
    }
}
