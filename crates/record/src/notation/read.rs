//! Finds the lines of one game in a text, and makes a script of them.

use super::field::Field;
use super::header::Header;
use super::keys::OPENING;
use super::lines::{Line, MAX_LINES, Page, is_position, too_many_lines};
use super::reading::{Reading, is_hash_numbered, no_turn};
use super::roster::Mention;
use super::turn::Typed;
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
        let is_another_position = !line.opens_with_a_number()
            && is_position(&line.text)
            && page.lines.iter().any(|above| is_position(&above.text));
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
    if line.opens_with_a_number() {
        return false;
    }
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
    finish(reading)
}

/// Whether a page has a turn, right or wrong.
pub(super) fn has_turns(page: &Page) -> bool {
    match Reading::of(page, true) {
        Ok(Reading { turns, board, header, .. }) => {
            !turns.is_empty() || board.is_some() || header.script.opening.is_some()
        }
        Err(error) => !is_foreign(&error),
    }
}

/// Whether a page sets a game up, and does nothing that cannot go above the turns.
pub(super) fn is_header(page: &Page) -> bool {
    let fits = |reading: Reading| !reading.header.is_empty() && reading.endings.is_empty();
    Reading::of(page, false).is_ok_and(fits)
}

/// Puts together what the lines have said.
fn finish(reading: Reading) -> Result<Script, RecordError> {
    if reading.is_empty() {
        return Err(no_turn());
    }
    let (has_turns, is_sheet) = (reading.has_placement(), reading.columns.is_some());
    let Reading { mut header, mut turns, board, leavers, endings, commented, title, .. } = reading;
    for line in commented.iter().filter(|line| !has_turns || is_hash_numbered(line)) {
        let message =
            format!("{} looks like a turn, but is read as a comment", quoted(line.text.trim()));
        header.script.warnings.push(WarningKind::UnplayedTurn.warning(line.number, message));
    }
    if is_sheet {
        sort_by_number(&mut turns);
    }
    let players_given =
        seat_players(&mut header, &turns, board.as_ref().map(|board| &board.tiles[..]))?;
    if let Some(title) = &title {
        remark::check_title(&mut header, title, players_given);
    }
    header.check_position()?;
    if let Some(board) = board {
        if header.script.opening.is_some() {
            let message = "a game begins from a `board` or a `position`, not from both";
            return Err(RecordError::inconsistent(message));
        }
        header.script.opening = Some(board.build(&mut header)?);
    }
    steps::add(&mut header, turns)?;
    let Header { mut script, roster, .. } = header;
    leavers.iter().try_for_each(|who| steps::add_leaver(&mut script, &roster, who))?;
    endings.into_iter().try_for_each(|ending| ending.apply(&mut script, &roster))?;
    steps::drop_dashes(&mut script);
    script.warnings.extend(roster.warnings);
    script.warnings.sort_by_key(|warning| warning.line);
    Ok(script)
}

/// A sheet may have been sorted by another column. That can be undone if no two rows share a number.
fn sort_by_number(turns: &mut [Typed]) {
    let mut numbers: Vec<_> = turns.iter().map(|typed| typed.number).collect();
    numbers.sort_unstable();
    if numbers.first() != Some(&None) && numbers.is_sorted_by(|a, b| a < b) {
        turns.sort_by_key(|typed| typed.number);
    }
}

/// Settles who plays and who starts, and says whether the text has told who plays.
fn seat_players(
    header: &mut Header,
    turns: &[Typed],
    board: Option<&[Typed]>,
) -> Result<bool, RecordError> {
    let Header { script, roster, written, .. } = header;
    let mut named: Vec<&Mention> = turns.iter().filter_map(|typed| typed.who.as_ref()).collect();
    // Words before a tile are taken for names only if nearly every turn has some.
    let placed = turns.iter().filter(|typed| typed.rotation.is_some()).count();
    let are_names =
        roster.has_names() || named.len() >= placed.saturating_sub(1).max(placed.min(2));
    if let Some(who) = named.first().filter(|_| !are_names) {
        let message = format!(
            "found {}, but expected a tile: name the players in a line `players: Ann, Bob`",
            quoted(&who.text)
        );
        return Err(RecordError::syntax(message).at(who.line, who.column));
    }
    named.extend(board.into_iter().flatten().filter_map(|typed| typed.who.as_ref()));
    if let Some(opening) = script.opening.as_ref().filter(|_| !roster.is_given()) {
        roster.set_count(opening.rules().player_count())?;
    }
    let is_given = roster.is_given() || !named.is_empty();
    roster.settle(&named, *written, board.is_none() && script.opening.is_none())?;
    script.options.players = roster.count();
    script.options.first_player = roster.starter()?;
    script.names = roster.names();
    Ok(is_given)
}
