//! The XML of a sheet, packed as a workbook. A change to a packed file only breaks its checksum.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const BOOK: &str =
    r#"<workbook xmlns:r="r"><sheets><sheet name="A" r:id="1"/></sheets></workbook>"#;
const TO_BOOK: &str = concat!(
    r#"<Relationships><Relationship Id="1" Target="xl/workbook.xml" Type="#,
    r#""http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/>"#,
    "</Relationships>",
);
const TO_SHEET: &str = concat!(
    r#"<Relationships><Relationship Id="1" Target="worksheets/a.xml" Type="#,
    r#""http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/>"#,
    "</Relationships>",
);

pub fn check(input: &[u8]) -> bool {
    let parts: &[(&str, &[u8])] = if input.starts_with(b"<office") {
        &[
            ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
            ("META-INF/manifest.xml", b"<manifest/>"),
            ("content.xml", input),
        ]
    } else {
        &[
            ("_rels/.rels", TO_BOOK.as_bytes()),
            ("xl/workbook.xml", BOOK.as_bytes()),
            ("xl/_rels/workbook.xml.rels", TO_SHEET.as_bytes()),
            ("xl/worksheets/a.xml", input),
        ]
    };
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for &(name, content) in parts {
        archive.start_file(name, stored).unwrap();
        archive.write_all(content).unwrap();
    }
    crate::files::check(archive.finish().unwrap().get_ref())
}
