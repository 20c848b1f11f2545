//! Tells each kind of line from the others.

use carcassonne::{Options, Preset};

use super::board::Board;
use super::chars::plain;
use super::columns::Columns;
use super::ending::Ending;
use super::field::Field;
use super::header::Header;
use super::keys::{Key, LABELS, OPENING};
use super::lines::{Line, MAX_LINES, Page, is_position, too_many_lines};
use super::listing::Listing;
use super::names::in_quotes;
use super::roster::{Mention, number_in};
use super::terms::Term;
use super::tokens::{Token, tokens};
use super::turn::{self, Typed};
use super::{remark, seats};
use crate::script::Script;
use crate::{RecordError, WarningKind};

/// The most different rows of headings in one game. Each has the rows below it looked through.
const MAX_HEADINGS: usize = 4;
/// The most warnings for one game. A text with more is hardly a game.
const MAX_WARNINGS: usize = 200;

pub(super) fn no_turn() -> RecordError {
    RecordError::foreign("no line of the text is a turn such as `K 2,-1 90 road:E`")
}

/// Whether a line starts with `#1`, or with `# 1` and no full stop as in our own numbers.
pub(super) fn is_hash_numbered(line: &Line) -> bool {
    let is_digit = |c| plain(c).is_ascii_digit();
    let text =
        line.comment().filter(|_| !line.text.trim_start().starts_with('/')).unwrap_or_default();
    let spaced = text.strip_prefix(' ').filter(|text| text.starts_with(is_digit));
    text.starts_with(is_digit)
        || spaced.is_some_and(|text| !text.trim_start_matches(is_digit).starts_with('.'))
}

/// Whether the header is laid out as we write it: the opening line first, and `rules` or
/// `position` right after the players.
fn is_as_written(lines: &[Line]) -> bool {
    let mut lines = lines.iter().filter(|line| line.comment().is_none()).map(|line| &line.text);
    let names_players =
        |text: &&String| text.starts_with("players: ") || text.starts_with("names: ");
    lines.next().is_some_and(|first| first.starts_with("notation: "))
        && lines
            .find(names_players)
            .and(lines.next())
            .is_some_and(|next| next.starts_with("rules: ") || next.starts_with("position: "))
}

/// A game as far as its lines have been read.
#[derive(Default)]
pub(super) struct Reading<'a> {
    pub header: Header,
    pub columns: Option<Columns>,
    /// How often new headings have been met.
    headings: usize,
    pub turns: Vec<Typed>,
    pub board: Option<Board>,
    /// Whether the tiles that are read lie on that board, as they do until a line `moves`.
    on_board: bool,
    /// Who leaves between two turns.
    pub leavers: Vec<Mention>,
    pub endings: Vec<Ending>,
    /// The comments that look like turns.
    pub commented: Vec<&'a Line>,
    pub title: Option<Line>,
    /// How many lines have been taken, but for the opening one.
    taken: usize,
    /// The list under `players:`, while each line has been one name.
    listing: Option<Listing>,
}

impl<'a> Reading<'a> {
    pub fn of(page: &'a Page, hash_numbers: bool) -> Result<Self, RecordError> {
        let (options, warnings) = (Options::new(Preset::Official, 2), page.warnings.clone());
        let script = Script { options, warnings, ..Script::default() };
        let header = Header::new(script, is_as_written(&page.lines));
        let board = page.lines.iter().find_map(Board::marked_by);
        let mut reading = Self { header, on_board: board.is_some(), board, ..Self::default() };
        reading.turns.reserve(page.lines.len());
        let mut rest = &page.lines[..];
        while let [line, below @ ..] = rest {
            let taken = match line.comment() {
                Some(text) if !(hash_numbers && is_hash_numbered(line)) => {
                    reading.comment(line, text, below).map(|()| 0)
                }
                _ if line.is_decoration() => Ok(0),
                _ => reading.take_with_open_cell(line, below),
            };
            let indent = line.text.chars().take_while(|&c| c == '\t').count();
            rest = &below[taken.map_err(|error| error.at(line.number, line.column + indent))?..];
            if reading.header.script.warnings.len() > MAX_WARNINGS {
                return Err(reading.too_many_warnings());
            }
        }
        Ok(reading)
    }

    fn too_many_warnings(&self) -> RecordError {
        if self.is_empty() {
            return no_turn();
        }
        let first = &self.header.script.warnings[0];
        RecordError::limit(format!(
            "more lines than the limit of {MAX_WARNINGS} are not understood; the first is {first}"
        ))
    }

    pub fn is_empty(&self) -> bool {
        self.header.is_empty() && self.turns.is_empty() && self.board.is_none()
    }

    pub fn has_placement(&self) -> bool {
        let on_board = self.board.iter().flat_map(|board| &board.tiles);
        self.turns.iter().chain(on_board).any(|typed| typed.rotation.is_some())
    }

    fn comment(&mut self, line: &'a Line, text: &str, below: &[Line]) -> Result<(), RecordError> {
        if remark::looks_like_turn(text, &self.header) {
            self.commented.push(line);
        } else if self.turns.is_empty() && self.columns.is_none() {
            // `#` heads a column of numbers, or numpy has put it before all the headings.
            let own_column = text.trim_start_matches(['"', ' ']).starts_with([',', ';', '\t', '|']);
            let columns = Columns::of(if own_column { &line.text } else { text.trim_start() });
            if let Some(columns) = columns.filter(|columns| own_column || !columns.has_x_first()) {
                self.take_headings(columns, line, below)?;
            }
        }
        Ok(())
    }

    /// Takes a line with those below it into which one of its cells runs on, and says how many.
    fn take_with_open_cell(&mut self, line: &Line, below: &[Line]) -> Result<usize, RecordError> {
        let Some(columns) = &self.columns else { return self.take(line, below).map(|()| 0) };
        let whole = columns.whole_row(line, below, &self.header);
        let (whole, count) =
            whole.ok_or_else(|| RecordError::syntax("a quote is opened here and not closed"))?;
        self.take(&whole, &below[count..]).map(|()| count)
    }

    fn take(&mut self, line: &Line, below: &[Line]) -> Result<(), RecordError> {
        let (mut words, listing) = (tokens(&line.text, line.column), self.listing.take());
        // Nothing further down would take such a line for anything but turns.
        let is_bare = line.opens_with_a_number() && self.columns.is_none() && !self.on_board;
        if is_bare && let Some(typed) = Typed::plain(line, &mut words) {
            self.taken += 1;
            return self.add_turns([typed]);
        }
        let is_turn = turn::is_turn(&words, &self.header);
        if is_bare && is_turn {
            self.taken += 1;
            return self.add_line_of_turns(line, &words);
        }
        let field = Field::of(&line.text);
        let (started, is_first) = (!self.turns.is_empty() || self.has_placement(), self.taken == 0);
        self.taken += usize::from(field.name != OPENING);
        let is_own = field.marked && Key::own(&field.name).is_some();

        if line.text.trim_start().starts_with("{\"") || line.text.trim() == "{" {
            return Err(RecordError::syntax(
                "JSON cannot follow other text: remove the lines above it",
            ));
        } else if is_position(&field.line) && !started {
            self.header.set_position(&field.line)?;
        } else if self.on_board && Term::Moves.is(&field.line) && started {
            self.on_board = false;
        } else if let Some(board) = self.board.as_mut().filter(|_| self.on_board)
            && board.take(line, &self.header)?
        {
            // It is kept until the players are known.
        } else if field.marked && LABELS.contains(&&*field.name) {
            remark::label(&mut self.header, &field, line);
        } else if let Some(typed) = self.row(line, true).filter(|_| !is_own) {
            self.add_turns([typed])?;
        } else if is_turn && !is_own && !(field.marked && Term::Remark.is(&field.name)) {
            self.add_line_of_turns(line, &words)?;
        } else if !is_own && let Some(ending) = Ending::of(line, &field, &words, started)? {
            self.endings.push(ending);
        } else if !is_own
            && let Some(who) = Ending::leaver(line, &words).filter(|who| self.is_player(who))
        {
            self.leavers.push(who);
        } else if !is_own && let Some(columns) = Columns::of(&line.text) {
            self.take_headings(columns, line, below)?;
        } else if self.columns.as_ref().is_some_and(|columns| columns.is_unfilled(line)) {
            // An empty row of a form.
        } else if self.set_up(&field, line)? {
            let opens_list =
                field.value.is_empty() && self.header.key(&field) == Some(Key::Players);
            self.listing = opens_list.then(|| Listing::under(line));
        } else if let Some(typed) = self.row(line, false) {
            self.add_turns([typed])?;
        } else if self.resembles_turn(line, &words) {
            self.add_line_of_turns(line, &words)?;
        } else if let Some(above) = listing
            && let Some(list) = above.with(line, &field)
        {
            // `Field` takes the quotes off a line, as those of a sheet's cell.
            let typed =
                line.text.trim_start_matches(|c: char| c.is_whitespace() || "-*•".contains(c));
            let is_quoted = in_quotes(typed).is_some_and(|(_, after)| after.trim().is_empty());
            let roster = &mut self.header.roster;
            roster.take_seat("", None, if is_quoted { typed } else { &field.line }, line.number)?;
            if list.stands_out_from(above) && !is_quoted {
                roster.warnings.push(seats::may_be(&field.line, "a title", line.number));
            }
            self.listing = Some(list);
        } else if started && turn::numbered(&line.text, &words).1.is_empty() && words.len() == 1 {
            // A number that no turn was written after.
        } else if started || !self.header.sentence(&field.line, line)? {
            let title = remark::other(&mut self.header, &field, line, is_first)?;
            self.title = self.title.take().or(title);
        }
        Ok(())
    }

    /// Takes a line of the header, and says if it was one.
    fn set_up(&mut self, field: &Field, line: &Line) -> Result<bool, RecordError> {
        let Some(key) = self.header.key(field) else { return Ok(false) };
        // Without a colon, another word for a key may just be how a sentence starts.
        let is_sure = field.marked || Key::own(&field.name).is_some();
        let applied = match self.turns.is_empty() {
            true => self
                .header
                .apply(key, field, line)
                .map_err(|e| e.at(line.number, line.column + field.offset)),
            false => Err(RecordError::syntax(format!(
                "`{}` belongs before the first turn; another game starts with `{OPENING}: 1`",
                field.name
            ))),
        };
        if is_sure { applied.map(|()| true) } else { Ok(applied.is_ok()) }
    }

    fn take_headings(
        &mut self,
        columns: Columns,
        line: &Line,
        below: &[Line],
    ) -> Result<(), RecordError> {
        if self.columns.as_ref().is_none_or(|earlier| !earlier.has_headings_of(&columns)) {
            self.headings += usize::from(self.columns.is_some() || !columns.is_in_usual_order());
            if self.headings > MAX_HEADINGS {
                return Err(RecordError::limit(format!(
                    "a game has more rows of headings than the limit of {MAX_HEADINGS}"
                )));
            }
            let mut warnings = Vec::new();
            self.columns = columns.settle(line.number, below, &self.header, &mut warnings)?;
            self.header.script.warnings.extend(warnings);
        }
        Ok(())
    }

    fn is_player(&self, who: &Mention) -> bool {
        let has_moved = |typed: &Typed| typed.who.as_ref().is_some_and(|own| own.text == who.text);
        self.header.roster.knows(&who.text)
            || number_in(&who.text).is_some()
            || self.turns.iter().any(has_moved)
    }

    fn row(&self, line: &Line, sure: bool) -> Option<Typed> {
        self.columns.as_ref()?.turn(line, &self.header, sure)
    }

    fn resembles_turn(&self, line: &Line, words: &[Token]) -> bool {
        // "Bob V" is a tile in hand, where "Plan B" is none.
        let holds_a_tile = || match turn::numbered(&line.text, words).1 {
            [first, .., last, tile] | [first @ last, tile] if turn::is_tile(tile, &self.header) => {
                self.header.roster.knows(&line.text[first.span.start..last.span.end])
            }
            _ => false,
        };
        turn::resembles(&line.text, words, &self.header, !self.turns.is_empty()) || holds_a_tile()
    }

    fn add_line_of_turns(&mut self, line: &Line, words: &[Token]) -> Result<(), RecordError> {
        if self.columns.as_ref().is_some_and(|columns| !columns.has_x_first()) {
            return Err(RecordError::syntax(
                "the line does not fit the columns that the headings give",
            ));
        }
        let may_be_commented_out = |number: &Token| {
            line.text[..number.span.start].ends_with(' ')
                || line.text[number.span.end..].starts_with('.')
        };
        if is_hash_numbered(line)
            && self.turns.is_empty()
            && words.first().is_some_and(may_be_commented_out)
        {
            let message = "the lines that start with # and a number are read as turns";
            self.header
                .script
                .warnings
                .push(WarningKind::GuessedMeaning.warning(line.number, message));
        }
        self.add_turns(turn::read(line, words, &self.header)?)
    }

    fn add_turns(&mut self, turns: impl IntoIterator<Item = Typed>) -> Result<(), RecordError> {
        // A result may also stand in the header.
        let first_turn = self.turns.first().map_or(usize::MAX, |typed| typed.line);
        let is_above =
            |ending: &Ending| matches!(ending, Ending::Final { line, .. } if *line < first_turn);
        if !self.endings.iter().all(is_above) {
            return Err(RecordError::syntax(format!(
                "the game has ended above this line; another game starts with `{OPENING}: 1`"
            )));
        }
        let list = match self.board.as_mut().filter(|_| self.on_board) {
            Some(board) => &mut board.tiles,
            None => &mut self.turns,
        };
        list.extend(turns);
        if list.len() > MAX_LINES { Err(too_many_lines()) } else { Ok(()) }
    }
}
