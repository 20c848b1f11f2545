//! Finds the lines of one game in a text, and tells each kind of line from the others.

use carcassonne::{Options, Preset};

use super::board::Board;
use super::chars::plain;
use super::columns::Columns;
use super::ending::Ending;
use super::field::Field;
use super::header::Header;
use super::keys::{Key, LABELS, OPENING};
use super::lines::{Line, MAX_LINES, Page, is_position, too_many_lines};
use super::names::without_label;
use super::roster::{Mention, number_in};
use super::terms::Term;
use super::tokens::{Token, tokens};
use super::turn::{self, Typed};
use super::{remark, steps};
use crate::input::Text;
use crate::script::Script;
use crate::words::quoted;
use crate::{RecordError, RecordErrorKind, WarningKind};

/// In bytes. A longer comment is no turn and no row of headings, and is not kept.
const LONGEST_COMMENT: usize = 400;

/// The lines up to the next game. `ahead` carries a line that was read too early.
pub(crate) fn next_game(
    text: &mut Text,
    ahead: &mut Option<Line>,
) -> Result<Option<Page>, RecordError> {
    let mut page = Page { lines: Vec::from_iter(ahead.take()), ..Page::default() };
    let (since, mut comments) = (text.offset(), 0);
    while let Some(line) = Line::next(text, since)? {
        if line.comment().is_some() {
            if comments < MAX_LINES && line.text.len() <= LONGEST_COMMENT {
                comments += 1;
                page.lines.push(line);
            }
            continue;
        }
        // A title above the opening line belongs to the same game.
        let is_another_position =
            is_position(&line.text) && page.lines.iter().any(|above| is_position(&above.text));
        if is_another_position || (opens_a_game(&line) && is_game(&page)) {
            *ahead = Some(line);
            break;
        } else if page.lines.len() - comments == MAX_LINES {
            let foreign = read(&page).err().filter(is_foreign);
            return Err(foreign.unwrap_or_else(|| too_many_lines().on_line(line.number)));
        }
        page.lines.push(line);
    }
    Ok((!page.lines.is_empty()).then_some(page))
}

fn opens_a_game(line: &Line) -> bool {
    let start = line.text.char_indices().nth(100).map_or(&*line.text, |(end, _)| &line.text[..end]);
    start.to_ascii_lowercase().contains(OPENING) && Field::of(start).name == OPENING
}

fn is_foreign(error: &RecordError) -> bool {
    matches!(error.kind(), RecordErrorKind::UnknownFormat(_))
}

fn is_game(page: &Page) -> bool {
    page.lines.iter().any(opens_a_game) || !read(page).is_err_and(|error| is_foreign(&error))
}

pub(crate) fn read(page: &Page) -> Result<Script, RecordError> {
    let mut reading = Reading::of(page, false)?;
    // `#1 E 0,-1 180` is a comment among other turns, and a turn where there are none.
    if !reading.has_placement() && reading.commented.iter().any(|line| is_hash_numbered(line)) {
        reading = Reading::of(page, true)?;
    }
    reading.finish()
}

/// Whether a page has a turn, right or wrong.
pub(super) fn has_turns(page: &Page) -> bool {
    Reading::of(page, true).ok().is_none_or(|reading| {
        !reading.turns.is_empty()
            || reading.board.is_some()
            || reading.header.script.opening.is_some()
    })
}

/// Whether a page sets a game up, and does nothing that cannot go above the turns.
pub(super) fn is_header(page: &Page) -> bool {
    let fits = |reading: Reading| !reading.header.is_empty() && reading.endings.is_empty();
    Reading::of(page, false).is_ok_and(fits)
}

/// Whether a line starts with `#1`, or with `# 1` and no full stop as in our own numbers.
fn is_hash_numbered(line: &Line) -> bool {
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
struct Reading<'a> {
    header: Header,
    columns: Option<Columns>,
    turns: Vec<Typed>,
    board: Option<Board>,
    /// Whether the tiles that are read lie on that board, as they do until a line `moves`.
    on_board: bool,
    /// Who leaves between two turns.
    leavers: Vec<Mention>,
    endings: Vec<Ending>,
    /// The comments that look like turns.
    commented: Vec<&'a Line>,
    title: Option<Line>,
    /// How many lines have been taken, but for the opening one.
    taken: usize,
    /// Whether the lines since `players:` have each been one name.
    listing_names: bool,
}

impl<'a> Reading<'a> {
    fn of(page: &'a Page, hash_numbers: bool) -> Result<Self, RecordError> {
        let (options, warnings) = (Options::new(Preset::Official, 2), page.warnings.clone());
        let script = Script { options, warnings, ..Script::default() };
        let header = Header::new(script, is_as_written(&page.lines));
        let board = page.lines.iter().find_map(Board::marked_by);
        let mut reading = Self { header, on_board: board.is_some(), board, ..Self::default() };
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
        }
        Ok(reading)
    }

    fn has_placement(&self) -> bool {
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
        let (field, words) = (Field::of(&line.text), tokens(&line.text, line.column));
        let (started, is_first) = (!self.turns.is_empty() || self.has_placement(), self.taken == 0);
        let listing_names = std::mem::take(&mut self.listing_names);
        self.taken += usize::from(field.name != OPENING);
        let is_own = field.marked && Key::own(&field.name).is_some();
        let is_turn = turn::is_turn(&words, &self.header);

        if line.text.trim_start().starts_with("{\"") || line.text.trim() == "{" {
            return Err(RecordError::syntax(
                "JSON cannot follow other text: remove the lines above it",
            ));
        } else if is_position(&field.line) && !started {
            self.header.set_position(&field.line)?;
        } else if self.on_board && Term::Moves.is(&field.line) && started {
            self.on_board = false;
        } else if let Some(board) = self.board.as_mut().filter(|_| self.on_board)
            && board.take(line)?
        {
            // It is kept until the players are known.
        } else if field.marked && LABELS.contains(&&*field.name) {
            remark::label(&mut self.header, &field, line);
        } else if let Some(typed) = self.row(line, true).filter(|_| !is_own) {
            self.add_turns(vec![typed])?;
        } else if is_turn && !is_own && !(field.marked && Term::Remark.is(&field.name)) {
            self.add_line_of_turns(line, &words)?;
        } else if let Some(ending) = Ending::of(line, &field, &words, started)? {
            self.endings.push(ending);
        } else if let Some(who) = Ending::leaver(line, &words).filter(|who| self.is_player(who)) {
            self.leavers.push(who);
        } else if let Some(columns) = Columns::of(&line.text).filter(|_| !is_own) {
            self.take_headings(columns, line, below)?;
        } else if self.columns.as_ref().is_some_and(|columns| columns.is_unfilled(line)) {
            // An empty row of a form.
        } else if self.set_up(&field, line)? {
            self.listing_names =
                field.value.is_empty() && self.header.key(&field) == Some(Key::Players);
        } else if let Some(typed) = self.row(line, false) {
            self.add_turns(vec![typed])?;
        } else if self.resembles_turn(line, &words) {
            self.add_line_of_turns(line, &words)?;
        } else if listing_names && !field.marked {
            self.header.roster.take_seat("", None, without_label(&field.line))?;
            self.listing_names = true;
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

    fn add_turns(&mut self, turns: Vec<Typed>) -> Result<(), RecordError> {
        // A result may also stand in the header.
        if self.endings.iter().any(|ending| !matches!(ending, Ending::Final { line, .. } if self.turns.first().is_none_or(|first| *line < first.line))) {
            let message = format!("the game has ended above this line; another game starts with `{OPENING}: 1`");
            return Err(RecordError::syntax(message));
        }
        let list = match self.board.as_mut().filter(|_| self.on_board) {
            Some(board) => &mut board.tiles,
            None => &mut self.turns,
        };
        list.extend(turns);
        if list.len() > MAX_LINES { Err(too_many_lines()) } else { Ok(()) }
    }

    fn finish(mut self) -> Result<Script, RecordError> {
        if self.header.is_empty() && self.turns.is_empty() && self.board.is_none() {
            return Err(RecordError::foreign(
                "no line of the text is a turn such as `K 2,-1 90 road:E`",
            ));
        }
        let (has_turns, header) = (self.has_placement(), &mut self.header);
        for line in self.commented.iter().filter(|line| !has_turns || is_hash_numbered(line)) {
            let message =
                format!("{} looks like a turn, but is read as a comment", quoted(line.text.trim()));
            header.script.warnings.push(WarningKind::UnplayedTurn.warning(line.number, message));
        }
        // A sheet may have been sorted by another column.
        let mut numbers: Vec<_> = self.turns.iter().map(|typed| typed.number).collect();
        numbers.sort_unstable();
        if self.columns.is_some()
            && numbers.first() != Some(&None)
            && numbers.is_sorted_by(|a, b| a < b)
        {
            self.turns.sort_by_key(|typed| typed.number);
        }
        let named: Vec<_> = self.turns.iter().filter_map(|typed| typed.who.as_ref()).collect();
        let placed = self.turns.iter().filter(|typed| typed.rotation.is_some()).count();
        if let Some(who) = named.first().filter(|_| {
            !header.roster.has_names() && named.len() < placed.saturating_sub(1).max(placed.min(2))
        }) {
            let message = format!(
                "found {}, but expected a tile: name the players in a line `players: Ann, Bob`",
                quoted(&who.text)
            );
            return Err(RecordError::syntax(message).at(who.line, who.column));
        }
        let on_board = self.board.iter().flat_map(|board| &board.tiles);
        let named: Vec<_> =
            named.into_iter().chain(on_board.filter_map(|typed| typed.who.as_ref())).collect();
        if let Some(opening) = header.script.opening.as_ref().filter(|_| !header.roster.is_given())
        {
            header.roster.set_count(opening.rules().player_count())?;
        }
        let players_given = header.roster.is_given() || !named.is_empty();
        header.roster.settle(&named, header.written, self.board.is_none())?;
        header.script.options.players = header.roster.count();
        header.script.options.first_player = header.roster.starter()?;
        header.script.names = header.roster.names();
        if let Some(title) = &self.title {
            remark::check_title(header, title, players_given);
        }
        header.check_position()?;
        if let Some(board) = self.board {
            if header.script.opening.is_some() {
                return Err(RecordError::inconsistent(
                    "a game begins from a `board` or a `position`, not from both",
                ));
            }
            header.script.opening = Some(board.build(header)?);
        }
        steps::add(header, self.turns)?;
        let Header { mut script, roster, .. } = self.header;
        self.leavers.iter().try_for_each(|who| steps::add_leaver(&mut script, &roster, who))?;
        self.endings.into_iter().try_for_each(|ending| ending.apply(&mut script, &roster))?;
        script.warnings.extend(roster.warnings);
        script.warnings.sort_by_key(|warning| warning.line);
        Ok(script)
    }
}
