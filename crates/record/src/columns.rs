//! Text laid out in columns.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::printable;

/// The side of its column that a cell keeps to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// For words.
    Left,
    /// For numbers.
    Right,
}

/// A table for a terminal. Columns line up by the width at which their text is displayed, and
/// every cell is made [`printable`]. Each line ends with a line break, and none with a blank.
///
/// ```
/// use carcassonne_record::{Align, TextTable};
/// let mut table = TextTable::new([Align::Left, Align::Right]);
/// table.row(["name", "points"]).row(["小明", "7"]);
/// assert_eq!(table.to_string(), "name  points\n小明       7\n");
/// ```
#[derive(Clone, Debug)]
pub struct TextTable {
    aligns: Vec<Align>,
    min_width: usize,
    lines: Vec<Line>,
}

#[derive(Clone, Debug)]
enum Line {
    Cells(Vec<String>),
    Across(String),
}

impl TextTable {
    /// An empty table. The last alignment also holds for any further columns.
    pub fn new(aligns: impl IntoIterator<Item = Align>) -> Self {
        Self { aligns: aligns.into_iter().collect(), min_width: 0, lines: Vec::new() }
    }

    /// Makes every column at least this wide.
    #[must_use]
    pub fn min_width(self, min_width: usize) -> Self {
        Self { min_width, ..self }
    }

    /// Adds a row. It may have fewer cells than the others.
    pub fn row(&mut self, cells: impl IntoIterator<Item = impl ToString>) -> &mut Self {
        let cells = cells.into_iter().map(|cell| printable(&cell.to_string()).into_owned());
        self.lines.push(Line::Cells(cells.collect()));
        self
    }

    /// Adds a line that runs across the columns and has no bearing on their widths.
    pub fn across(&mut self, text: &str) -> &mut Self {
        self.lines.push(Line::Across(printable(text).into_owned()));
        self
    }

    fn widths(&self) -> Vec<usize> {
        let mut widths = Vec::new();
        for line in &self.lines {
            let Line::Cells(cells) = line else { continue };
            widths.resize(widths.len().max(cells.len()), self.min_width);
            for (width, cell) in widths.iter_mut().zip(cells) {
                *width = cell.width().max(*width);
            }
        }
        widths
    }
}

impl fmt::Display for TextTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let widths = self.widths();
        let pad = |(column, cell): (usize, &String)| {
            let gap = " ".repeat(widths[column] - cell.width());
            match self.aligns.get(column).or(self.aligns.last()) {
                Some(Align::Right) => gap + cell,
                Some(Align::Left) | None => format!("{cell}{gap}"),
            }
        };
        self.lines.iter().try_for_each(|line| match line {
            Line::Across(text) => writeln!(f, "{text}"),
            Line::Cells(cells) => {
                let cells: Vec<String> = cells.iter().enumerate().map(pad).collect();
                writeln!(f, "{}", cells.join("  ").trim_end())
            }
        })
    }
}
