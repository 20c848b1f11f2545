//! Lines that have no bearing on the game: a title, metadata and comments. Whatever could have
//! been meant as more than that gets a warning.

use serde_json::Value;

use super::chars::{folded, is_filler, plain};
use super::doubts;
use super::field::Field;
use super::header::Header;
use super::keys::Key;
use super::lines::Line;
use super::names::as_typed;
use super::phrases;
use super::terms::Term;
use super::tokens::tokens;
use super::turn::hints_at_turn;
use crate::import::lab;
use crate::words::quoted;
use crate::{RecordError, WarningKind};

/// Keeps a line such as `date: 1 May`. A second line with its key is added to it.
pub(super) fn label(header: &mut Header, field: &Field, line: &Line) {
    let text = field.text();
    let is_quoted = field.marked && text != field.value;
    // `title:` is the way to say that a line about the rules is only a title.
    let says_more = if field.name == "title" { doubts::holds_a_key } else { doubts::sets_up };
    // One word with a capital is a proper name, as in `place: Rio`.
    let is_name = text.starts_with(char::is_uppercase) && text.chars().all(char::is_alphabetic);
    if !header.written && !is_quoted && !is_name && says_more(&text) {
        let message = format!(
            "{} is only kept as metadata: give what sets the game up a line of its own, or put \
             the text in quotes",
            quoted(&text)
        );
        header.script.warnings.push(WarningKind::UnreadLine.warning(line.number, message));
    }
    keep(header, field, line);
}

fn keep(header: &mut Header, field: &Field, line: &Line) {
    let text = field.text();
    if !header.written && looks_like_turn(&text, header) {
        let message = format!("{} looks like a turn, but is kept as metadata", quoted(&text));
        header.script.warnings.push(WarningKind::UnplayedTurn.warning(line.number, message));
    }
    match header.script.meta.get_mut(&field.name) {
        Some(Value::String(earlier)) => earlier.extend(["\n", &text]),
        _ => drop(header.script.meta.insert(field.name.clone(), text.into())),
    }
}

/// Takes a line that is nothing else. `may_be_title` is whether it is the first of its game.
/// Gives back a title, to be [checked](check_title) once the players are known.
pub(super) fn other(
    header: &mut Header,
    field: &Field,
    line: &Line,
    may_be_title: bool,
) -> Result<Option<Line>, RecordError> {
    let is_word = !field.name.is_empty() && field.name.chars().all(char::is_alphabetic);
    let is_unknown_key = field.marked && Key::of(&field.name).is_none() && field.name != "name";
    let shown = quoted(line.text.trim_matches(is_filler));
    let (kind, message) = if line.text.split_whitespace().take(20).any(lab::is_link) {
        return Err(RecordError::syntax(
            "a link cannot follow other text: remove what stands before it",
        ));
    } else if Term::Moves.is(&field.line) {
        return Ok(None);
    } else if Term::Remark.is(&field.name)
        && !field.value.is_empty()
        && !field.value.contains(['\t', ';'])
    {
        label(header, field, line);
        return Ok(None);
    } else if let Some(key) = is_unknown_key.then(|| Key::intended(&field.name)).flatten() {
        return Err(RecordError::syntax(format!(
            "{} is no key: is it `{key}`?",
            quoted(&field.name)
        )));
    } else if looks_like_turn(&line.text, header) {
        (WarningKind::UnplayedTurn, format!("{shown} looks like a turn, but cannot be read as one"))
    } else if field.marked
        && (is_word || !may_be_title)
        && field.name.starts_with(char::is_alphabetic)
    {
        keep(header, field, line);
        let cause = match Term::Score.is(&field.name) {
            true => {
                "is not read as scores (a board takes `scores: 10 7` by seat, and a result is `final: 10 7`)"
            }
            false => "has no known key",
        };
        (WarningKind::UnknownKey, format!("{shown} {cause}, so it is only kept as metadata"))
    } else if may_be_title {
        header.script.meta.entry("title".into()).or_insert(field.line.as_str().into());
        return Ok(Some(line.clone()));
    } else {
        (WarningKind::UnreadLine, format!("{shown} is not understood, and is left out"))
    };
    header.script.warnings.push(kind.warning(line.number, message));
    Ok(None)
}

/// Warns of a title that speaks of players or rules, or is a row of a table.
pub(super) fn check_title(header: &mut Header, line: &Line, players_given: bool) {
    let field = Field::of(&line.text);
    let text = &field.line;
    let terms = [
        Term::Players,
        Term::Player,
        Term::FirstPlayer,
        Term::Starts,
        Term::Rules,
        Term::Options,
        Term::Expansions,
        Term::Followers,
        Term::Without,
        Term::Farmers,
        Term::Tile,
        Term::Rotation,
        Term::Score,
        Term::Tie,
    ];
    let words: Vec<_> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).take(100).collect();
    let is_rule = |word: &&str| phrases::set(&mut Default::default(), word, true);
    // As in "three-handed game" and "3er Partie".
    let counts_players = |word: &&str| {
        ["handed", "solo", "3er", "4er", "5er", "6er", "3p", "4p", "5p", "6p"]
            .contains(&&*folded(word))
    };
    let whole = folded(text);
    let is_named = |name: &String| {
        let name = folded(name);
        words.iter().any(|word| folded(word) == name) || (name.len() > 3 && whole.contains(&*name))
    };
    let joints = text.chars().filter(|&c| ",;\t|&/".contains(plain(c))).count()
        + words.iter().filter(|word| Term::And.is(word) || Term::Versus.is(word)).count();
    let is_pair = !players_given
        && words.len() <= 3
        && !text.contains(char::is_numeric)
        && as_typed(text).is_some_and(|names| names.len() > 1);
    if !text.contains(char::is_alphabetic)
        && !looks_like_turn(text, header)
        && words.iter().any(|word| word.len() == 4)
    {
        // A date.
    } else if field.marked
        || is_pair
        || terms.iter().any(|term| term.occurs_in(text))
        || words.iter().any(is_rule)
        || doubts::sets_up(text)
        || words.iter().any(counts_players)
        || words.iter().skip(1).any(|word| Term::Versus.is(word) && *word != "V")
        || header.roster.names().iter().any(is_named)
        || joints >= if players_given { 3 } else { 2 }
    {
        let message = format!(
            "{} is only kept as the title: if it is one, write `title:` before it",
            quoted(text)
        );
        header.script.warnings.push(WarningKind::UnreadLine.warning(line.number, message));
    }
}

/// Whether a text, or the comment in it, has the look of a turn.
pub(super) fn looks_like_turn(text: &str, header: &Header) -> bool {
    text.split(['#', '＃']).take(3).any(|part| hints_at_turn(&tokens(part, 1), header))
}
