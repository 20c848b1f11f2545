//! Finds the lines of one game in a text, and tells each kind of line from the others.

use carcassonne::{Options, Preset};

use super::header::Field;
use super::tokens::{Token, scores, tokens, without_comment};
use super::{LABELS, OPENING, turn};
use crate::input::{MAX_BYTES, Text, too_long};
use crate::script::{Claim, End, Script};
use crate::words::quoted;
use crate::{RecordError, RecordErrorKind};

/// The most lines of one game, not counting blank lines and comments.
const MAX_LINES: usize = 2000;

/// A line that is neither blank nor a comment.
pub(crate) struct Line {
    pub number: usize,
    /// The column at which `text` starts.
    column: usize,
    pub text: String,
}

impl Line {
    /// The next such line. It gives up [`MAX_BYTES`] after the offset `since`.
    pub fn next(text: &mut Text, since: usize) -> Result<Option<Self>, RecordError> {
        loop {
            text.skip_blanks(b"")?;
            let (number, column) = text.position();
            let Some(line) = text.line()? else { return Ok(None) };
            if text.offset().wrapping_sub(since) > MAX_BYTES {
                return Err(too_long("a game").on_line(number));
            } else if !line.starts_with('#') && !line.starts_with("//") {
                return Ok(Some(Self { number, column, text: line }));
            }
        }
    }

    fn opens_a_game(&self) -> bool {
        Field::of(&self.text).key == OPENING
    }
}

/// The lines up to the next game. `ahead` carries a line that was read too early.
pub(crate) fn next_game(
    text: &mut Text,
    ahead: &mut Option<Line>,
) -> Result<Vec<Line>, RecordError> {
    let (mut lines, since) = (Vec::from_iter(ahead.take()), text.offset());
    while let Some(line) = Line::next(text, since)? {
        // A title above the opening line belongs to the same game.
        let is_game =
            || !read(&lines).is_err_and(|e| matches!(e.kind(), RecordErrorKind::UnknownFormat(_)));
        if line.opens_a_game() && is_game() {
            *ahead = Some(line);
            break;
        } else if lines.len() == MAX_LINES {
            let message = format!("a game has more lines than the limit of {MAX_LINES}");
            let limit = || RecordError::from(RecordErrorKind::Limit(message)).on_line(line.number);
            return Err(read(&lines).err().unwrap_or_else(limit));
        }
        lines.push(line);
    }
    Ok(lines)
}

pub(crate) fn read(lines: &[Line]) -> Result<Script, RecordError> {
    let mut sheet = Sheet::default();
    sheet.script.options = Options::new(Preset::Official, 2);
    for line in lines {
        let words = tokens(&line.text, line.column);
        // What has no letter and no digit is a rule across the page, or a row of empty cells.
        if words.iter().any(|word| word.text.contains(char::is_alphanumeric)) {
            sheet.take(line, &words).map_err(|error| error.at(line.number, line.column))?;
        }
    }
    if sheet.keys.is_empty() && sheet.script.steps.is_empty() {
        return Err(RecordError::foreign(
            "no line of the text is a turn such as `K 2,-1 90 road:E`",
        ));
    }
    Ok(sheet.script)
}

#[derive(Default)]
struct Sheet {
    script: Script,
    /// The keys that have set the game up.
    keys: Vec<String>,
    last_number: i64,
    ended: bool,
}

impl Sheet {
    fn take(&mut self, line: &Line, words: &[Token]) -> Result<(), RecordError> {
        let field = Field::of(&line.text);
        let at_value = |error: RecordError| error.at(line.number, line.column + field.offset);
        let started = !self.script.steps.is_empty();
        if line.text.starts_with("{\"") || line.text.trim_end() == "{" {
            return Err(RecordError::syntax(
                "JSON cannot follow other text: remove the lines above it",
            ));
        } else if self.ending(&field, words, line.number).map_err(at_value)? {
            self.ended = true;
        } else if LABELS.contains(&&*field.key) && field.marked {
            self.script.meta.insert(field.key.clone(), field.text().into());
        } else if field.sets_up() && (field.marked || !is_heading(words)) {
            if started {
                return Err(RecordError::syntax(format!(
                    "`{}` belongs before the first turn; another game starts with `{OPENING}: 1`",
                    field.key
                )));
            }
            self.set_up(&field).map_err(at_value)?;
        } else if started || turn::resembles(words, &self.script) {
            self.turn(words, line.number)?;
        } else {
            self.remark(&field, &line.text, line.number)?;
        }
        Ok(())
    }

    fn set_up(&mut self, field: &Field) -> Result<(), RecordError> {
        if field.key != "tile" && self.keys.contains(&field.key) {
            return Err(RecordError::syntax(format!("`{}` is given twice", field.key)));
        }
        let players = self.script.options.players;
        field.apply(&mut self.script)?;
        let counted = self.keys.iter().any(|key| key == "players" || key == "names");
        if counted && players != self.script.options.players {
            return Err(RecordError::inconsistent("`players` and `names` differ in number"));
        }
        self.keys.push(field.key.clone());
        Ok(())
    }

    fn turn(&mut self, words: &[Token], line: usize) -> Result<(), RecordError> {
        if self.ended {
            return Err(RecordError::syntax(format!(
                "the game has ended above this line; another game starts with `{OPENING}: 1`"
            )));
        }
        let (step, number) = turn::read(words, line, &self.script)?;
        let (number, last) = (number.unwrap_or(self.last_number), self.last_number);
        if number < last {
            return Err(RecordError::syntax(format!("turn {number} comes after turn {last}")));
        } else if number > self.script.steps.len() as i64 + 1 {
            let above = self.script.steps.len();
            let message =
                format!("a turn is missing: this is number {number}, with {above} above it");
            return Err(RecordError::syntax(message));
        }
        self.last_number = number;
        self.script.steps.push(step);
        Ok(())
    }

    /// Takes `end`, `ended: early`, `conceded: Bob` or `final: 81 77`, and says if it was one.
    fn ending(&mut self, field: &Field, words: &[Token], line: usize) -> Result<bool, RecordError> {
        let (script, first, rest) = (&mut self.script, &words[0], &words[1..]);
        let conceding = ["concede", "concedes", "conceded"];
        let seat_named = |name: &str| {
            let field = Field { key: "conceded".into(), value: name.trim(), ..*field };
            field.player(&script.names).map(|player| End::Conceded(Some(player)))
        };
        let totals = rest.iter().position(|word| !word.is(&["score", "scores"]));
        match (rest, totals.and_then(|at| scores(&rest[at..]))) {
            ([], _) if first.is(&["end", "ended"]) => {
                (script.end, script.omits_discards) = (End::Scored, true);
            }
            ([how], _) if first.is(&["end", "ended"]) && how.is(&["early"]) => {
                script.end = End::Scored
            }
            ([], _) if first.is(&conceding) => script.end = End::Conceded(None),
            (_, Some(scores)) if first.is(&["final"]) && scores.len() == script.options.players => {
                if script.end == End::Unsaid {
                    (script.end, script.omits_discards) = (End::Scored, true);
                }
                (script.claims, script.claims_line) = (vec![Claim::Final(scores)], Some(line));
            }
            _ if first.is(&["final"]) && !script.steps.is_empty() => {
                let players = script.options.players;
                return Err(RecordError::syntax(format!(
                    "expected the scores of the {players} players"
                )));
            }
            _ if first.is(&conceding) && conceding.contains(&&*field.key) => {
                script.end = seat_named(field.value)?;
            }
            ([.., last], _) if first.is(&conceding) || (last.is(&conceding) && !field.marked) => {
                let name = words.iter().filter(|word| !word.is(&conceding)).map(|word| &word.text);
                script.end = seat_named(&crate::words::joined(name, " "))?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Free text above the turns: `key: value` is kept, and so is the first other line.
    fn remark(&mut self, field: &Field, line: &str, number: usize) -> Result<(), RecordError> {
        if let Some(key) = field.intended().filter(|_| field.marked) {
            return Err(RecordError::syntax(format!(
                "{} is no key: is it `{key}`?",
                quoted(&field.key)
            )));
        }
        if field.marked && field.key.chars().all(char::is_alphabetic) && !field.key.is_empty() {
            self.script.meta.insert(field.key.clone(), field.text().into());
            let message = format!("{} is no key, and is only kept as metadata", quoted(&field.key));
            self.script.warnings.push(crate::WarningKind::UnknownKey.warning(number, message));
        } else if !is_heading(&tokens(line, 1)) {
            let title = without_comment(line).trim_end_matches([',', ';', '\t']);
            self.script.meta.entry("title".into()).or_insert(title.into());
        }
        Ok(())
    }
}

/// Whether these are the headings of a table's columns, as in "turn, tile, x, y, rotation".
fn is_heading(words: &[Token]) -> bool {
    words.iter().any(|word| word.is(&["tile"])) && words.iter().any(|w| w.is(&["rot", "rotation"]))
}
