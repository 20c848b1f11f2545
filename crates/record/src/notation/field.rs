//! Splits a line of the form `key: value`.

use std::borrow::Cow;
use std::str::FromStr;

use super::cells::{MAX_CELLS, cells, quoted as csv_quoted};
use super::chars::{is_filler, plain, plain_text};
use super::keys::Key;
use super::terms::Term;
use super::tokens::without_comment;
use crate::RecordError;
use crate::words::quoted;

/// A line split at its first separator.
pub(super) struct Field {
    /// In lower case, with `-` between its words.
    pub name: String,
    pub value: String,
    /// Whether a colon or an equals sign ends the key.
    pub marked: bool,
    /// Whether the key is spelled just as we write it.
    pub exact: bool,
    /// How many characters come before the value.
    pub offset: usize,
    /// The whole line, without its comment and a sheet's quotes and padding.
    pub line: String,
}

impl Field {
    pub fn of(line: &str) -> Self {
        let is_bullet = |c| is_filler(c) || "-*•·>".contains(plain(c));
        let bare = line.trim_start_matches(is_bullet);
        let unquoted = out_of_cells(bare);
        let whole = without_comment(&unquoted).trim_matches(is_filler);
        // The form `[White "Ann"]` is known from chess.
        let tag = whole.strip_prefix('[').and_then(|text| text.strip_suffix("\"]"));
        let tagged =
            tag.and_then(|tag| tag.split_once(" \"")).map(|(k, v)| format!("{k}: \"{v}\""));
        let text = tagged.as_deref().unwrap_or(whole);

        let (key, rest) = text.split_at(end_of_key(text));
        let after_mark = rest.trim_start().strip_prefix(|c| matches!(plain(c), ':' | '='));
        let value = after_mark.unwrap_or(rest);
        let value = value.strip_prefix("** ").unwrap_or(value).trim_start_matches(is_filler);
        let value = value.strip_prefix("- ").filter(|_| after_mark.is_none()).unwrap_or(value);
        let before = [&line[..line.len() - bare.len()], &text[..text.len() - value.len()]];
        let name = key_name(key);
        Self {
            exact: key.trim().replace('_', "-") == name,
            name,
            value: value.to_owned(),
            marked: after_mark.is_some(),
            offset: before.iter().map(|part| part.chars().count()).sum(),
            line: whole.to_owned(),
        }
    }

    /// The value as free text.
    pub fn text(&self) -> String {
        serde_json::from_str(&self.value).unwrap_or_else(|_| self.value.clone())
    }

    /// The value in plain characters, without quotes and a last full stop.
    pub fn word(&self) -> String {
        plain_text(&self.value).replace('"', "").trim().trim_end_matches('.').to_owned()
    }

    pub fn refusal(&self, what: &str) -> RecordError {
        RecordError::syntax(format!("{} should be {what}, not {}", self.name, quoted(&self.value)))
    }

    pub fn count<T: FromStr>(&self) -> Result<T, RecordError> {
        self.word().trim_end_matches(".0").parse().map_err(|_| self.refusal("a number"))
    }

    pub fn is_on(&self) -> Result<bool, RecordError> {
        match self.word() {
            word if Term::Yes.is(&word) || Term::With.is(&word) => Ok(true),
            word if Term::No.is(&word) || Term::Without.is(&word) || word == "-" => Ok(false),
            _ => Err(self.refusal("yes or no")),
        }
    }
}

fn key_name(key: &str) -> String {
    let key: String = key.chars().take(60).collect();
    plain_text(&key).trim_matches([' ', '"', '\'', '*']).to_lowercase().replace(['_', ' '], "-")
}

/// A key ends at a mark or a cell's end. Only one that cannot start a title may end at a blank.
fn end_of_key(text: &str) -> usize {
    let mark = text.char_indices().find(|&(_, c)| ":=,;|\t".contains(plain(c)));
    let end = mark.map_or(text.len(), |(at, _)| at);
    if mark.is_some_and(|(_, c)| plain(c) == ':') || Key::of(&key_name(&text[..end])).is_some() {
        return end;
    }
    let is_key = |&at: &usize| {
        let name = key_name(&text[..at]);
        let key = Key::of(&name);
        Key::own(&name).is_some()
            || matches!(key, Some(Key::Seat(Some(_))))
            || (key.is_some() && (name.contains('-') || name.chars().count() > 6))
    };
    let blanks = text[..end].char_indices().filter(|&(_, c)| plain(c) == ' ').map(|(at, _)| at);
    blanks.take(4).filter(is_key).last().unwrap_or(end)
}

/// The line as it was typed, before a spreadsheet cut it into cells and put quotes round them.
fn out_of_cells(line: &str) -> Cow<'_, str> {
    let separator = match csv_quoted(line).map(|(_, after)| after.chars().next()) {
        Some(None) => ',',
        Some(Some(separator @ (',' | ';' | '\t'))) => separator,
        _ => return line.into(),
    };
    let Some(cells) = cells(line, separator, MAX_CELLS) else { return line.into() };
    let mut filled = cells.into_iter().map(|cell| cell.text).filter(|text| !text.is_empty());
    let first = filled.next().unwrap_or_default();
    let kept_whole = |text: String| match text.contains([',', ';']) {
        true => serde_json::Value::from(text).to_string(),
        false => text,
    };
    filled.map(kept_whole).fold(first, |line, text| format!("{line}, {text}")).into()
}
