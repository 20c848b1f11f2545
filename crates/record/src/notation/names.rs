//! A list of names, however it is set apart and quoted.

use super::cells::quoted as csv_quoted;
use super::chars::{is_filler, is_invisible, plain};
use super::keys::seat_number;
use super::terms::{Term, small_number};

/// More names than any game has seats, which is enough for the rules to refuse them.
const MOST: usize = 99;
/// In bytes. Nobody types a longer list.
pub(super) const LONGEST_TYPED: usize = 4096;

/// One name of a list.
pub(super) struct Name {
    pub text: String,
    /// Whether it is beyond doubt a name: it stood in quotes, or we wrote it.
    pub is_sure: bool,
    /// The number in "2. Bob" or "Player 2: Bob".
    pub number: Option<usize>,
}

impl Name {
    pub fn sure(text: String) -> Self {
        Self { text, is_sure: true, number: None }
    }

    /// One name, which may have a label before it and quotes round it.
    pub fn typed(item: &str) -> Self {
        let (label, name) = labelled(item);
        let number = label.and_then(|label| small_number(label).or_else(|| seat_number(label)));
        match in_quotes(name).filter(|(_, after)| after.chars().all(is_filler)) {
            Some((text, _)) => Self { text, is_sure: true, number },
            None => Self { text: name.into(), is_sure: false, number },
        }
    }

    /// Whether it says that nobody has the seat. A form may have more than the game has players.
    pub fn is_vacant(&self) -> bool {
        let words = ["n/a", "n.a.", "none", "nobody", "no one", "nothing", "empty"];
        !self.is_sure
            && (self.text.chars().all(|c| "-_/".contains(plain(c)))
                || words.iter().any(|word| word.eq_ignore_ascii_case(&self.text)))
    }
}

/// Names as we write them: set apart by commas, each bare or a JSON string. Whatever else could
/// join two names is part of one here.
pub(super) fn as_written(list: &str) -> Option<Vec<String>> {
    let (mut names, mut rest) = (Vec::new(), list);
    while !rest.is_empty() && names.len() < MOST {
        let (name, after) = match rest.starts_with('"') {
            true => json_string(rest)?,
            false => rest.split_once(", ").map_or((rest.into(), ""), |(a, b)| (a.into(), b)),
        };
        names.push(name);
        rest = after.strip_prefix(", ").unwrap_or(after);
    }
    Some(names)
}

fn json_string(text: &str) -> Option<(String, &str)> {
    let mut strings = serde_json::Deserializer::from_str(text).into_iter::<String>();
    Some((strings.next()?.ok()?, &text[strings.byte_offset()..]))
}

/// Names as people type them. `None` if a quote is not closed, or the list is too long.
pub(super) fn as_typed(list: &str) -> Option<Vec<String>> {
    Some(typed_list(list)?.into_iter().map(|name| name.text).collect())
}

/// The same, with how each was typed.
pub(super) fn typed_list(list: &str) -> Option<Vec<Name>> {
    if list.len() > LONGEST_TYPED {
        return None;
    }
    // In "Lee, Ann; Ray, Bob", and in the cells of a sheet, commas are part of the names.
    let by_cells = split(list, ";\t|")?;
    let is_clean = |(name, _): &(String, bool)| !name.ends_with(|c| plain(c) == ',');
    let commas = |(name, _): &(String, bool)| name.matches(|c| plain(c) == ',').count();
    let surnames = by_cells.len() > 1 && by_cells.iter().all(|n| is_clean(n) && commas(n) <= 1);
    let items = if surnames { by_cells } else { split(list, ",;\t|")? };

    let (count, mut names) = (items.len(), Vec::new());
    for (index, (item, was_quoted)) in items.into_iter().enumerate() {
        if was_quoted {
            names.push(Name::sure(item));
            continue;
        }
        let mut parts = joined_names(&item, index + 1 == count);
        if count == 1 && parts.len() == 1 {
            parts = between_signs(&item);
        }
        names.extend(parts.iter().map(|part| Name::typed(part)));
    }
    names.truncate(MOST);
    Some(names)
}

/// The names in what was given as the only one. Signs that may also stand within a name count here.
pub(super) fn within_one(name: &str) -> Vec<String> {
    let parts = name.splitn(MOST, ['・', '和', '与', 'と']).map(|part| part.trim().to_owned());
    let parts: Vec<_> = parts.collect();
    let typed = as_typed(name).filter(|names| names.len() > 1);
    typed.unwrap_or(if parts.iter().all(|part| part.chars().count() > 1) {
        parts
    } else {
        vec![name.into()]
    })
}

/// The items between separators that stand outside quotes and brackets, and which were quoted.
fn split(list: &str, separators: &str) -> Option<Vec<(String, bool)>> {
    let (mut items, mut rest) = (Vec::new(), list.trim_matches(is_filler));
    if let Some(inner) = rest.strip_prefix(['[', '(']).and_then(|r| r.strip_suffix([']', ')']))
        && !inner.contains(['[', '('])
    {
        rest = inner.trim_matches(is_filler);
    }
    while !rest.is_empty() && items.len() < MOST {
        // The "and" before a last name that is quoted, or follows a comma.
        if let Some((word, after)) = rest.split_once(' ')
            && !items.is_empty()
            && (is_english_joint(word) || after.starts_with(is_quote) && is_joint(word))
        {
            rest = after.trim_start();
        }
        let (item, was_quoted, after) = match in_quotes(rest) {
            Some((name, after)) => (name, true, after),
            None if rest.starts_with(|c| plain(c) == '"') => return None,
            None => {
                let (bare, after) = rest.split_at(end_of_bare(rest, separators));
                (
                    bare.trim_matches(|c: char| c.is_whitespace() || is_invisible(c)).into(),
                    false,
                    after,
                )
            }
        };
        items.push((item, was_quoted));
        rest = after.trim_start_matches(is_filler);
        rest = rest
            .strip_prefix(['と', '和', '与', '対'])
            .filter(|r| r.starts_with(is_quote))
            .unwrap_or(rest);
    }
    Some(items)
}

fn is_quote(c: char) -> bool {
    matches!(plain(c), '"' | '\'')
}

/// The name in the quotes that a text starts with, and what follows them.
pub(super) fn in_quotes(text: &str) -> Option<(String, &str)> {
    let opening = text.chars().next().filter(|&c| is_quote(c))?;
    if opening == '"' {
        // A second quote right after the first is a spreadsheet's way to write one.
        let json = json_string(text).filter(|(_, after)| !after.starts_with('"'));
        if let Some(found) = json.or_else(|| csv_quoted(text)) {
            return Some(found);
        }
    }
    let inside = &text[opening.len_utf8()..];
    let (at, closing) = inside.char_indices().find(|&(at, c)| {
        // The apostrophe in O'Brien closes nothing.
        let in_a_word = || inside[at + c.len_utf8()..].starts_with(char::is_alphanumeric);
        plain(c) == plain(opening) && !(plain(c) == '\'' && in_a_word())
    })?;
    Some((inside[..at].trim().to_owned(), &inside[at + closing.len_utf8()..]))
}

fn end_of_bare(text: &str, separators: &str) -> usize {
    let closes = text.contains(|c| plain(c) == ')');
    let mut depth = 0usize;
    let end = text.char_indices().find(|&(_, c)| {
        match plain(c) {
            '(' if closes => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && separators.contains(plain(c))
    });
    end.map_or(text.len(), |(at, _)| at)
}

pub(super) fn is_english_joint(word: &str) -> bool {
    ["and", "&", "vs", "vs.", "v", "v."].contains(&word) || word.eq_ignore_ascii_case("versus")
}

/// A capital letter alone is an initial.
fn is_joint(word: &str) -> bool {
    let is_initial = word.trim_end_matches('.').chars().count() == 1 && word != word.to_lowercase();
    is_english_joint(word) || (!is_initial && (Term::And.is(word) || Term::Versus.is(word)))
}

/// The names in "Ann and Bob". The short joints of other languages also stand within names, so
/// they count only at the end of a list.
fn joined_names(item: &str, is_last: bool) -> Vec<String> {
    let words: Vec<&str> = item.splitn(10 * MOST, ' ').collect();
    let joins = |word: &&str| if is_last { is_joint(word) } else { is_english_joint(word) };
    let parts: Vec<_> = words.split(joins).map(|part| part.join(" ").trim().to_owned()).collect();
    if parts.iter().any(String::is_empty) { vec![item.to_owned()] } else { parts }
}

/// The names in "Ann / Bob", which has no other separator.
fn between_signs(item: &str) -> Vec<String> {
    let signs = ["/", "／", "+", "&", " - ", " – ", " — ", " x ", " × ", " · ", " • ", "対", "  "];
    let parts = |sign: &&str| {
        let parts = item.split(*sign).map(str::trim).filter(|part| !part.is_empty());
        Some(parts.take(MOST).map(String::from).collect::<Vec<_>>()).filter(|parts| parts.len() > 1)
    };
    signs.iter().find_map(parts).unwrap_or_else(|| vec![item.to_owned()])
}

/// The label and the name in "1. Ann" or "Player 2: Bob".
fn labelled(item: &str) -> (Option<&str>, &str) {
    let mark = item.char_indices().find(|&(_, c)| ".):=".contains(plain(c)));
    let parts = mark.and_then(|(at, c)| {
        let (label, name) = (&item[..at], item[at + c.len_utf8()..].trim());
        let is_number = label.chars().count() == 1 && small_number(label).is_some();
        let is_label = is_number || seat_number(label).is_some() || Term::Colour.is(label);
        (is_label && name.starts_with(|c: char| !c.is_numeric())).then_some((Some(label), name))
    });
    parts.unwrap_or((None, item))
}

/// The name, the label and the rest in "Ann  Player 2: Bob" or "Ann,Blue,Bob".
pub(super) fn around_label(text: &str) -> Option<(&str, &str, &str)> {
    let ends_cell = |c: char| ",;|\t".contains(plain(c));
    let is_mark = |c: char| ":=".contains(plain(c));
    let past_quotes = in_quotes(text).map_or(0, |(_, after)| text.len() - after.len());
    let mut gaps =
        text.char_indices().take(200).filter(|&(at, c)| at >= past_quotes && is_filler(c));
    gaps.find_map(|(at, gap)| {
        let after = text[at..].trim_start_matches(is_filler);
        let end = after.char_indices().take(40).find(|&(_, c)| ends_cell(c) || is_mark(c));
        let (label, rest) = after.split_at(end.map_or(after.len(), |(at, _)| at));
        let is_label = (rest.starts_with(is_mark) || ends_cell(gap))
            && (seat_number(label).is_some() || (Term::Colour.is(label) && !rest.is_empty()));
        let rest = rest.trim_start_matches(|c| is_filler(c) || is_mark(c));
        is_label.then(|| (text[..at].trim_end_matches(is_filler), label.trim(), rest))
    })
}

/// The name in "1. Ann" or "Player 2: Bob", and without its quotes.
pub(super) fn without_label(item: &str) -> &str {
    let name = labelled(item).1;
    let inner = name.strip_prefix(is_quote).and_then(|name| name.strip_suffix(is_quote));
    inner.filter(|inner| !inner.contains(is_quote)).unwrap_or(name)
}

/// The name in "Bob (starts)".
pub(super) fn marked_as_starter(name: &str) -> Option<&str> {
    let (name, remark) =
        name.strip_suffix(|c| plain(c) == ')')?.rsplit_once(|c| plain(c) == '(')?;
    (Term::Starts.is(remark) || Term::FirstPlayer.is(remark)).then_some(name.trim_end())
}
