//! A sheet, whose headings say what each column holds.

use super::cells::{Cell, MAX_CELLS, SEPARATORS, cells};
use super::doubts;
use super::header::Header;
use super::lines::Line;
use super::roles::{self, Role, is_nothing};
use super::row::Row;
use super::tokens::{Token, tokens};
use super::turn::{self, Typed};
use crate::words::quoted;
use crate::{RecordError, Warning, WarningKind};

/// How many rows are looked at to learn what a column holds.
const SAMPLE: usize = 600;
/// The most rows that are named for a spot in the wrong column.
const MOST_STRAYS: usize = 20;
/// In bytes. A longer line is prose.
const LONGEST_HEADING: usize = 4096;

pub(super) struct Columns {
    separator: char,
    headings: Vec<String>,
    roles: Vec<Role>,
}

impl Columns {
    /// The columns of a line that is a row of headings.
    pub fn of(line: &str) -> Option<Self> {
        let split = |separator| {
            let headings: Vec<_> =
                cells(line, separator, MAX_CELLS)?.into_iter().map(|cell| cell.text).collect();
            let roles: Vec<_> = headings.iter().map(|heading| Role::of(heading)).collect();
            let columns = Self { separator, headings, roles };
            let placing = columns.roles.iter().filter(|role| role.places_the_tile()).count();
            let all_known = columns
                .roles
                .iter()
                .zip(&columns.headings)
                .all(|(&role, heading)| role != Role::Unknown || heading.is_empty());
            let is_heading = match separator {
                ' ' => placing >= 3 || (placing == 2 && all_known),
                _ => {
                    placing >= 2 || (all_known && columns.has(Role::Number) && columns.known() >= 2)
                }
            };
            // In "E x=0 y=-1 rotation=180" the words label values.
            let has_values = columns.headings.iter().any(|text| {
                text.contains('=')
                    || matches!(&tokens(text, 1)[..], [only] if only.number().is_some())
            });
            (is_heading && !has_values).then_some(columns)
        };
        let candidates =
            SEPARATORS.into_iter().filter(|_| line.len() <= LONGEST_HEADING).filter_map(split);
        // Blanks also cut up the headings that have another separator, so they are the last resort.
        candidates.min_by_key(|columns| {
            (!columns.has_cell(), columns.separator == ' ', usize::MAX - columns.known())
        })
    }

    pub fn has_headings_of(&self, other: &Self) -> bool {
        self.headings == other.headings
    }

    fn known(&self) -> usize {
        self.roles.iter().filter(|&&role| role != Role::Unknown).count()
    }

    fn has(&self, role: Role) -> bool {
        self.roles.contains(&role)
    }

    fn has_cell(&self) -> bool {
        (self.has(Role::X) && self.has(Role::Y))
            || self.has(Role::Cell)
            || self.has(Role::SwappedCell)
    }

    /// Whether a row can be read as a line of the notation just as well.
    pub fn is_in_usual_order(&self) -> bool {
        let roles =
            self.roles.iter().zip(&self.headings).filter(|(_, heading)| !heading.is_empty());
        roles.clone().all(|(&role, _)| role <= Role::Choice)
            && roles.map(|(role, _)| role).is_sorted()
    }

    /// Whether a line that does not fit the columns can be taken for one of the notation.
    pub fn has_x_first(&self) -> bool {
        let at = |role| self.roles.iter().position(|&own| own == role);
        !self.has(Role::SwappedCell) && at(Role::X) <= at(Role::Y)
    }

    /// Learns from the rows what the headings leave open. `None` means that the rows are to be
    /// read as lines of the notation.
    pub fn settle(
        mut self,
        line: usize,
        rows: &[Line],
        header: &Header,
        warnings: &mut Vec<Warning>,
    ) -> Result<Option<Self>, RecordError> {
        if self.separator == ' ' && self.is_in_usual_order() {
            return Ok(None);
        } else if !self.has_cell() {
            let message = "no headings `x` and `y` are found, so each row is read as tile, x, y, rotation and figure";
            warnings.extend(
                self.roles
                    .iter()
                    .any(|role| role.places_the_tile())
                    .then(|| WarningKind::GuessedMeaning.warning(line, message)),
            );
            return Ok(None);
        }
        let mut rest = &rows[..rows.len().min(SAMPLE)];
        let rows = std::iter::from_fn(|| {
            let (first, below) = rest.split_first()?;
            let (row, count) = self.whole_row(first, below, header)?;
            rest = &below[count..];
            Some(row)
        });
        let rows = rows.filter(|row| row.text.len() <= LONGEST_HEADING);
        let rows =
            rows.filter_map(|row| Some((row.number, self.cells(&row.text, self.separator)?)));
        let is_turn = |(_, row): &(usize, Vec<Cell>)| {
            row.iter().filter(|cell| cell.text.contains(char::is_numeric)).count() >= 2
            && row.iter().any(|cell| matches!(&tokens(&cell.text, 1)[..], [word] if turn::is_tile(word, header)))
        };
        let rows: Vec<_> = rows.filter(is_turn).collect();
        let values = |column: usize| -> Vec<Vec<Token>> {
            let cells = rows.iter().filter_map(|(_, row)| row.get(column));
            cells.map(|cell| tokens(&cell.text, 1)).filter(|words| !words.is_empty()).collect()
        };
        for column in 0..self.roles.len() {
            self.roles[column] = roles::checked(&self.roles, column, &values(column), header);
        }
        for (column, heading) in self.headings.iter().enumerate() {
            if self.roles[column] == Role::Unknown {
                let (role, what) =
                    roles::guessed(&self.roles, column, heading, &values(column), header);
                let said = what
                    .map(|what| format!("the column {} is read as the {what}", quoted(heading)));
                warnings
                    .extend(said.map(|message| WarningKind::GuessedMeaning.warning(line, message)));
                self.roles[column] = role;
            }
        }
        for (column, heading) in self.headings.iter().enumerate() {
            let values = values(column);
            if self.roles[column] == Role::Game
                && values.iter().any(|value| value[0].text != values[0][0].text)
            {
                return Err(RecordError::syntax(format!(
                    "the column {} holds several games: give each a sheet of its own",
                    quoted(heading)
                )));
            } else if self.roles[column] == Role::Unknown && !values.is_empty() {
                warnings.push(unread(line, heading));
            }
        }
        warnings.extend(
            rows.iter().filter_map(|(line, row)| self.stray_spot(*line, row)).take(MOST_STRAYS),
        );
        for (role, name) in [
            (Role::Tile, "tile"),
            (Role::X, "x"),
            (Role::Y, "y"),
            (Role::Rotation, "rotation"),
            (Role::Cell, "cell"),
        ] {
            match self.roles.iter().filter(|&&own| own == role).count() {
                0 if role == Role::Tile || role == Role::Rotation => {
                    return Err(RecordError::syntax(format!("the sheet has no column `{name}`")));
                }
                0 | 1 => {}
                _ => {
                    return Err(RecordError::syntax(format!(
                        "several columns could be the `{name}`"
                    )));
                }
            }
        }
        Ok(Some(self))
    }

    /// A warning if a row has no figure, but a spot in a column that is passed over.
    fn stray_spot(&self, line: usize, row: &[Cell]) -> Option<Warning> {
        let cells = || row.iter().zip(&self.roles).zip(&self.headings);
        let says_something = |word: &Token| !is_nothing(word) && word.text != "0";
        let has_figure = cells().any(|((cell, &role), _)| {
            role == Role::Choice && tokens(&cell.text, 1).iter().any(says_something)
        });
        let ((cell, _), heading) = cells().filter(|_| !has_figure).find(|((cell, role), _)| {
            [Role::Remark, Role::Game, Role::Tally].contains(role)
                && doubts::holds_a_spot(&tokens(&cell.text, 1))
        })?;
        let message = format!(
            "{} in the column {} is not read: a figure goes in a column `follower`",
            quoted(&cell.text),
            quoted(heading)
        );
        Some(WarningKind::UnreadCells.warning(line, message))
    }

    /// One cell for each column, or fewer. `None` if a quote is still open.
    fn cells(&self, text: &str, separator: char) -> Option<Vec<Cell>> {
        let found = cells(text, separator, self.roles.len())?;
        // A cell `2,-1` that nobody has put in quotes has become two.
        let pair =
            self.roles.iter().position(|&role| role == Role::Cell || role == Role::SwappedCell);
        let is_half = |&at: &usize| {
            found.get(at).is_some_and(
                |cell| matches!(&tokens(&cell.text, 1)[..], [only] if only.number().is_some()),
            )
        };
        let Some(at) = pair.filter(is_half) else { return Some(found) };
        let mut found = cells(text, separator, self.roles.len() + 1)?;
        if at + 1 < found.len() {
            let second = found.remove(at + 1).text;
            found[at].text.extend([",", &second]);
        }
        Some(found)
    }

    /// Whether a row has at most its number and player, as in a form that is not filled to its end.
    pub fn is_unfilled(&self, line: &Line) -> bool {
        self.cut(line, self.separator).is_some_and(|row| row.is_unfilled())
    }

    /// The turn in a row. If `sure`, only where the tile is a known one.
    pub fn turn(&self, line: &Line, header: &Header, sure: bool) -> Option<Typed> {
        let row = self.cut(line, self.separator);
        let row = row.filter(|row| row.has_tile(header) || (!sure && row.has_placement()));
        // Under such headings, a row that is typed with blanks still has to go by them.
        let by_blanks =
            || self.cut(line, ' ').filter(|row| !self.has_x_first() && row.has_tile(header));
        row.or_else(by_blanks).map(|row| row.turn(&self.headings, header))
    }

    fn cut<'a>(&'a self, line: &'a Line, separator: char) -> Option<Row<'a>> {
        let cells = self.cells(&line.text, separator)?;
        Some(Row { line, cells, roles: &self.roles, has_decimal_comma: separator != ',' })
    }

    /// A line joined to those below it into which a quoted cell runs on, and how many those
    /// are. `None` if the quote is not closed before the next turn.
    pub fn whole_row(&self, line: &Line, below: &[Line], header: &Header) -> Option<(Line, usize)> {
        let (mut whole, mut count) = (line.clone(), 0);
        while cells(&whole.text, self.separator, MAX_CELLS).is_none() {
            let next = below.get(count).filter(|_| count < 50 && whole.text.len() < 1 << 16)?;
            let unquoted = Line { text: next.text.replace('"', ""), ..*next };
            if self.turn(&unquoted, header, true).is_some() {
                return None;
            }
            whole.text.extend([" ", &next.text]);
            count += 1;
        }
        Some((whole, count))
    }
}

pub(super) fn unread(line: impl Into<Option<usize>>, heading: &str) -> Warning {
    let column = match heading {
        "" => "a column without a heading".to_owned(),
        _ => format!("the column {}", quoted(heading)),
    };
    WarningKind::UnreadCells.warning(line, format!("{column} is not read"))
}
