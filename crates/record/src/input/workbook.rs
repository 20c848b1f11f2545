//! The sheets of an `.xlsx` or `.ods` file, as rows of text.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{Cursor, Read};

use calamine::{Data, DataType, ExcelDateTime, Ods, Reader, Xlsx};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::decode::{Unpacked, read_error};
use super::{MAX_BYTES, Worksheet, too_long};
use crate::{RecordError, RecordErrorKind};

/// The most cells of a workbook, counting in each sheet all rows and columns up to the last in use.
const MAX_CELLS: usize = 200_000;
/// The most files in the archive.
const MAX_PARTS: usize = 1000;

/// Reads a workbook that unpacks to no more than `limit` bytes and [`MAX_BYTES`].
pub(crate) fn worksheets(source: Unpacked, limit: usize) -> Result<Vec<Worksheet>, RecordError> {
    let mut bytes = Vec::new();
    source.into_bytes().take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(read_error)?;
    if bytes.len() > MAX_BYTES {
        return Err(too_long("the workbook"));
    }
    let (parts, mut filler) = (unpack(&bytes, limit)?, Filler::default());
    let is_ods = |kind: &Vec<u8>| kind.starts_with(b"application/vnd.oasis.opendocument.spread");
    if parts.keys().any(|name| name.ends_with("workbook.xml")) {
        read_xlsx(&bytes, &mut filler)?;
    } else if let Some(content) = parts.get("content.xml")
        && parts.get("mimetype").is_some_and(is_ods)
    {
        check_repeats(content)?;
        read_ods(&bytes, &mut filler)?;
    } else {
        let what = "this is a zip archive or an office document, but no .xlsx or .ods workbook";
        return Err(RecordError::foreign(what));
    }
    Ok(filler.sheets)
}

/// Every file of the archive. The sizes that it declares may be lies, so the bytes are counted.
fn unpack(bytes: &[u8], limit: usize) -> Result<BTreeMap<String, Vec<u8>>, RecordError> {
    let broken = |_| RecordError::foreign("this is a zip archive that is damaged or cut short");
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
    if archive.len() > MAX_PARTS {
        let message = format!("the archive has more files than the limit of {MAX_PARTS}");
        return Err(RecordError::limit(message));
    }
    let (mut parts, mut total) = (BTreeMap::new(), 0);
    for index in 0..archive.len() {
        let (part, mut content) = (archive.by_index(index).map_err(damaged)?, Vec::new());
        let name = String::from_utf8_lossy(part.name_raw()).into_owned();
        let room = (MAX_BYTES - total) as u64 + 1;
        total += part.take(room).read_to_end(&mut content).map_err(damaged)?;
        if total > MAX_BYTES {
            return Err(too_long("the unpacked workbook"));
        } else if total > limit {
            return Err(super::past_the_limit(limit));
        }
        parts.insert(name, content);
    }
    Ok(parts)
}

fn damaged(error: impl Display) -> RecordError {
    let cause: String = error.to_string().chars().take(200).collect();
    RecordErrorKind::Encoding(format!("the workbook cannot be read: {cause}")).into()
}

fn too_many_cells() -> RecordError {
    RecordError::limit(format!(
        "the workbook's sheets reach over more cells than the limit of {MAX_CELLS}"
    ))
}

/// Cell by cell, since a whole range would allocate every empty cell before a far one.
fn read_xlsx(bytes: &[u8], filler: &mut Filler) -> Result<(), RecordError> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    // Many names can stand for one part, which would be parsed for each.
    let mut visited = 0;
    for sheet in book.sheets_metadata().to_vec() {
        if sheet.typ != calamine::SheetType::WorkSheet {
            continue;
        }
        filler.start(sheet.name.clone())?;
        let mut cells = book.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            let (row, column) = (cell.pos.0 as usize, cell.pos.1 as usize);
            // A formula that gives no text has an empty string for its value.
            let is_uncomputed = cell.formula.is_some() && cell.value.is_empty();
            if let Some(sheet) = filler.sheets.last_mut().filter(|_| is_uncomputed) {
                sheet.uncomputed.push((row + 1, column + 1));
            }
            filler.put(row, column, &cell.value.into())?;
            visited += 1;
            if visited > MAX_BYTES / 8 {
                return Err(too_many_cells());
            }
        }
    }
    Ok(())
}

fn read_ods(bytes: &[u8], filler: &mut Filler) -> Result<(), RecordError> {
    let mut book = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    for name in book.sheet_names() {
        let range = book.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        filler.start(name)?;
        for (row, column, value) in range.used_cells() {
            filler.put(top as usize + row, left as usize + column, value)?;
        }
    }
    Ok(())
}

/// A few bytes of an `.ods` can repeat a row, a cell or a blank a million times, and calamine
/// spells them all out as it opens the file. This measures them first.
fn check_repeats(content: &[u8]) -> Result<(), RecordError> {
    let count = |tag: &BytesStart, name: &str| match tag.try_get_attribute(name) {
        // What cannot be read here counts as endless, in case calamine can read it.
        Ok(found) => found.map_or(1, |found| found.value.parse().unwrap_or(u32::MAX).max(1)),
        Err(_) => u32::MAX,
    } as usize;
    let mut xml = quick_xml::Reader::from_reader(content);
    let (mut extent, mut text, mut kept, mut run) = (Extent::default(), 0usize, 0usize, 0);
    // How far the current row and cell reach, and how often they are repeated.
    let (mut rows, mut columns, mut row_copies, mut copies) = (0usize, 0usize, 1, 1usize);
    loop {
        let event = xml.read_event().map_err(damaged)?;
        let mut length = event.len();
        if let Event::Start(tag) | Event::Empty(tag) = &event {
            match tag.name().into_inner() {
                "table:table" => (rows, extent) = (0, extent.next_sheet()),
                "table:table-row" => {
                    row_copies = count(tag, "table:number-rows-repeated");
                    (rows, columns, copies, run) = (rows.saturating_add(row_copies), 0, 1, 0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let repeats = count(tag, "table:number-columns-repeated");
                    columns = columns.saturating_add(repeats);
                    let used = tag.attributes_raw().contains("value")
                        || tag.attributes_raw().contains("formula");
                    copies = if used { repeats.saturating_mul(row_copies) } else { 1 };
                    if used {
                        extent.reach(rows, columns)?;
                    }
                    // calamine keeps a run of cells, even empty ones, unless it ends its row.
                    kept = kept.saturating_add(std::mem::replace(&mut run, repeats));
                }
                "text:s" => length = count(tag, "text:c"),
                _ => {}
            }
        } else if event == Event::Eof {
            return Ok(());
        }
        text = text.saturating_add(length.saturating_mul(copies));
        if kept > 5 * MAX_CELLS {
            return Err(too_many_cells());
        } else if text > MAX_BYTES {
            return Err(too_long("the unpacked workbook"));
        }
    }
}

/// The cells in use in the earlier sheets, and the rows and columns in use in this one.
#[derive(Clone, Copy, Default)]
struct Extent {
    earlier: usize,
    rows: usize,
    columns: usize,
}

impl Extent {
    fn cells(self) -> usize {
        self.rows.saturating_mul(self.columns).saturating_add(self.earlier)
    }

    fn next_sheet(self) -> Self {
        Self { earlier: self.cells(), rows: 0, columns: 0 }
    }

    fn reach(&mut self, rows: usize, columns: usize) -> Result<(), RecordError> {
        (self.rows, self.columns) = (self.rows.max(rows), self.columns.max(columns));
        if self.cells() > MAX_CELLS { Err(too_many_cells()) } else { Ok(()) }
    }
}

/// Collects cells within the limits.
#[derive(Default)]
struct Filler {
    sheets: Vec<Worksheet>,
    extent: Extent,
    /// The bytes of text so far. Cells can share one long string.
    text: usize,
}

impl Filler {
    const MAX_SHEETS: usize = 100;

    fn start(&mut self, name: String) -> Result<(), RecordError> {
        if self.sheets.len() == Self::MAX_SHEETS {
            let most = Self::MAX_SHEETS;
            return Err(RecordError::limit(format!(
                "there are more sheets than the limit of {most}"
            )));
        }
        self.extent = self.extent.next_sheet();
        self.sheets.push(Worksheet { name, rows: BTreeMap::new(), uncomputed: Vec::new() });
        Ok(())
    }

    fn put(&mut self, row: usize, column: usize, value: &Data) -> Result<(), RecordError> {
        let is_date =
            |date: &ExcelDateTime| date.is_datetime() && (1.0..3e6).contains(&date.as_f64());
        let text = match value.get_datetime().filter(is_date).map(|date| date.to_ymd_hms_milli()) {
            Some((year, month, day, ..)) => format!("{year}-{month:02}-{day:02}"),
            None => value.to_string(),
        };
        self.text += text.len();
        if self.text > MAX_BYTES {
            return Err(too_long("the unpacked workbook"));
        }
        if let Some(sheet) = self.sheets.last_mut().filter(|_| !text.trim().is_empty()) {
            self.extent.reach(row + 1, column + 1)?;
            let cells = sheet.rows.entry(row + 1).or_default();
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
        Ok(())
    }
}
