//! The cells of a line of CSV, or of a table that is laid out with bars or blanks.

use super::chars::plain;

/// What can stand between cells, the least ambiguous first. A blank stands for any run of
/// blanks and commas.
pub(super) const SEPARATORS: [char; 5] = ['\t', ';', '|', ',', ' '];

/// The most cells of a line. The last one takes the rest.
pub(super) const MAX_CELLS: usize = 64;

pub(super) struct Cell {
    /// Without its quotes and the blanks round it.
    pub text: String,
    /// How many characters of the line come before that text.
    pub offset: usize,
}

/// At most `most` cells, of which the last takes the rest of the line. `None` if a quote is
/// still open at its end.
pub(super) fn cells(line: &str, separator: char, most: usize) -> Option<Vec<Cell>> {
    let ends = |c: char| plain(c) == separator || (separator == ' ' && ",\t".contains(plain(c)));
    let pads = |c: char| if separator == ' ' { ends(c) } else { c.is_whitespace() && !ends(c) };
    let (mut cells, mut rest, mut offset) = (Vec::new(), line, 0);
    loop {
        let start = rest.trim_start_matches(pads);
        offset += rest[..rest.len() - start.len()].chars().count();
        let (mut text, after) =
            if start.starts_with('"') { quoted(start)? } else { ("".into(), start) };
        let end = after.char_indices().find(|&(_, c)| ends(c)).filter(|_| cells.len() + 1 < most);
        text.push_str(&after[..end.map_or(after.len(), |(at, _)| at)]);
        let text = text.trim_matches(char::is_whitespace).to_owned();
        cells.push(Cell { text, offset: offset + usize::from(start.starts_with('"')) });
        let Some((at, mark)) = end else { return Some(cells) };
        rest = &after[at + mark.len_utf8()..];
        offset += start[..start.len() - rest.len()].chars().count();
    }
}

/// The text between the quote that it starts with and its partner, and what follows. Two quotes
/// in a row stand for one.
pub(super) fn quoted(text: &str) -> Option<(String, &str)> {
    let (mut inside, mut rest) = (String::new(), text.strip_prefix('"')?);
    loop {
        let (part, after) = rest.split_once('"')?;
        inside.push_str(part);
        let Some(more) = after.strip_prefix('"') else { return Some((inside, after)) };
        inside.push('"');
        rest = more;
    }
}
