//! The games in the sheets of a workbook.

use super::lines::{Line, MAX_LINES, Page, too_many_lines};
use super::read::{has_turns, is_header};
use crate::input::Worksheet;
use crate::words::{joined, quoted};
use crate::{RecordError, Warning, WarningKind};

/// Each sheet with turns is a game. A sheet that only sets a game up goes above each of them.
pub(crate) fn pages(sheets: Vec<Worksheet>) -> Result<Vec<Page>, RecordError> {
    let (mut games, mut common) = (Vec::new(), Page::default());
    for sheet in sheets.into_iter().filter(|sheet| !sheet.rows.is_empty()) {
        let is_long = sheet.rows.len() > MAX_LINES;
        let lines = sheet.rows.iter().take(MAX_LINES).map(|(&number, cells)| line(number, cells));
        let page = Page { lines: lines.collect(), warnings: Vec::from_iter(uncomputed(&sheet)) };
        if has_turns(&page) {
            if is_long {
                return Err(too_many_lines());
            }
            games.push(page);
        } else if !is_long
            && common.lines.is_empty()
            && !is_about_the_club(&sheet.name)
            && is_header(&page)
        {
            common.lines = page.lines;
            common.warnings.extend(page.warnings);
        } else {
            let message =
                format!("the sheet {} has no turns, and is not read", quoted(&sheet.name));
            common.warnings.push(WarningKind::UnreadCells.warning(None, message));
        }
    }
    if games.is_empty() {
        return Err(RecordError::foreign(
            "no sheet of the workbook has a turn such as `K 2,-1 90 road:E`",
        ));
    } else if games.len() > 1
        && common.lines.iter().map(|line| line.text.len()).sum::<usize>() > 1 << 16
    {
        return Err(RecordError::limit(
            "the sheet above several games is longer than the limit of 64 KiB",
        ));
    }
    let complete = |page: Page| Page {
        lines: [common.lines.clone(), page.lines].concat(),
        warnings: [common.warnings.clone(), page.warnings].concat(),
    };
    Ok(games.into_iter().map(complete).collect())
}

/// Whether a sheet's name says that the players on it are not those of one game.
fn is_about_the_club(name: &str) -> bool {
    let words = ["standing", "member", "ranking", "leaderboard", "rangliste", "mitglieder"];
    words.iter().any(|word| name.to_lowercase().contains(word))
}

fn uncomputed(sheet: &Worksheet) -> Option<Warning> {
    let &(row, column) = sheet.uncomputed.first()?;
    let message = format!(
        "formulas without a saved value are read as empty: the sheet {} has {}, the first in \
         column {column}; open the file in a spreadsheet program and save it",
        quoted(&sheet.name),
        sheet.uncomputed.len()
    );
    Some(WarningKind::UnreadCells.warning(row, message))
}

/// The row as a line with tabs between its cells.
fn line(number: usize, cells: &[String]) -> Line {
    let written = |cell: &String| {
        let text = cell.replace(['\t', '\r', '\n'], " ");
        if text.trim_start().starts_with('"') {
            format!("\"{}\"", text.replace('"', "\"\""))
        } else {
            text
        }
    };
    Line { number, column: 1, text: joined(cells.iter().map(written), "\t") }
}
