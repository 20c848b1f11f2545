//! Whether free text, such as a name, a title or a note, could be meant as more than that.

use carcassonne::{Figure, Side};

use super::chars::{folded, plain_text};
use super::clean::kind;
use super::keys::{Key, LABELS, seat_number};
use super::names::{Name, is_english_joint};
use super::phrases;
use super::terms::{Term, small_number};
use super::tokens::Token;

/// The most words and parts of a text that are looked at.
const MOST: usize = 60;
const CELL_ENDS: [char; 4] = [',', ';', '\t', '|'];

fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).take(MOST).collect()
}

/// The parts of a text between its punctuation marks and wide gaps.
fn parts(text: &str) -> Vec<String> {
    let text: String = text.chars().take(10 * MOST).collect();
    let text = plain_text(&text.replace('\t', ",")).replace("  ", ",").replace(" - ", ",");
    let parts = text.split(|c| ",;|.:=()[]/".contains(c)).map(str::trim);
    parts.filter(|part| !part.is_empty()).take(MOST).map(String::from).collect()
}

/// Whether a text names an option, an expansion or a count of players or followers. One word
/// with a capital among others is taken for a proper name, as in "Ann Farmer".
pub(super) fn names_a_rule(text: &str) -> bool {
    parts(text).iter().any(|part| {
        let words = words(part);
        let is_rule = |run: &[&str]| match run {
            [word] if words.len() > 1 && word.starts_with(char::is_uppercase) => false,
            [count, what] if small_number(count).is_some() => {
                Term::Players.is(what) || Term::Followers.is(what)
            }
            [first, word] if Term::With.is(first) || Term::Without.is(first) => is_switch(word),
            _ => is_switch(&run.join("-")),
        };
        (1..=3).any(|length| words.windows(length).any(is_rule))
    })
}

fn is_switch(name: &str) -> bool {
    phrases::set(&mut Default::default(), &name.to_lowercase(), true)
}

/// Whether a text says who starts, as "Bob starts" does.
fn names_a_starter(text: &str) -> bool {
    parts(text).iter().any(|part| {
        let words = words(part);
        (1..words.len()).any(|at| Term::Starts.is(&words[at..].join(" ")))
    })
}

/// Whether a text has a key of the header, before a colon or in a cell of its own.
pub(super) fn holds_a_key(text: &str) -> bool {
    let key = |words: &[&str]| Key::of(&words.join("-").to_lowercase());
    let text = plain_text(&text.chars().take(10 * MOST).collect::<String>());
    let ends_in_key = |before: &str| {
        let words = words(before);
        (words.len().saturating_sub(4)..words.len()).any(|at| key(&words[at..]).is_some())
    };
    // A colour or a letter alone is too common.
    let is_key = |cell: &str| key(&words(cell)).is_some_and(|key| key != Key::Seat(None));
    text.rsplit([':', '=']).skip(1).any(ends_in_key)
        || (text.contains(CELL_ENDS) && text.split(CELL_ENDS).any(is_key))
}

/// Whether a text has something that would set the game up on a line of its own.
pub(super) fn sets_up(text: &str) -> bool {
    holds_a_key(text) || names_a_rule(text) || names_a_starter(text)
}

/// What a name without quotes looks like, if not like the others of `all`.
pub(super) fn of_name(name: &str, all: &[&str]) -> Option<&'static str> {
    let (own, plain) = (words(name), plain_text(name));
    // "Red, Blue" and "Team 1, Team 2" are names, because all are alike.
    let only_here = |is: &dyn Fn(&str) -> bool| is(name) && !all.iter().all(|other| is(other));
    let stem = |name: &str| folded(name).trim_end_matches(char::is_numeric).to_owned();
    let is_series = !stem(name).is_empty() && all.iter().all(|other| stem(other) == stem(name));
    let is_number =
        |word: &&str| word.chars().all(char::is_numeric) || small_number(word).is_some();
    let is_heading = |word: &str| {
        word.chars().count() > 2
            && (LABELS.contains(&&*word.to_lowercase())
                || [
                    Term::Remark,
                    Term::Final,
                    Term::Game,
                    Term::Moves,
                    Term::Score,
                    Term::Players,
                    Term::Rules,
                ]
                .iter()
                .any(|term| term.is(word)))
    };
    if Term::Starts.occurs_in(name) || Term::FirstPlayer.occurs_in(name) || name.contains('*') {
        Some("who starts")
    } else if names_a_rule(name) {
        Some("a rule")
    } else if plain.chars().all(|c| c.is_ascii_punctuation())
        || (name.len() > 2 && (Term::Pass.is(name) || Term::No.is(name)))
    {
        Some("an empty seat")
    } else if only_here(&|name| Term::Colour.is(name)) {
        Some("a colour")
    } else if ["jr", "sr", "jnr", "snr", "ii", "iii"].contains(&&*folded(name)) {
        Some("the end of another name")
    } else if own.iter().any(is_number) && !is_series && seat_number(name).is_none() {
        Some("a number, a date or a place in the order")
    } else if own.iter().any(|word| is_heading(word))
        || only_here(&|name| Term::Player.occurs_in(name))
        || plain.contains(": ")
        || plain.ends_with(':')
        || holds_a_key(name)
    {
        Some("a key or a heading")
    } else {
        // "Lee, Ann" and "Ann (Rome, Italy)" are one name each.
        let commas = plain.matches(',').count();
        let has_cells = name.contains([';', '\t', '|']) || plain.contains("   ");
        (has_cells || commas > plain.matches(", ").count().min(1)).then_some("several cells")
    }
}

/// Why a list may not be one of as many players as it has names.
pub(super) fn of_list(list: &str, names: &[Name]) -> Option<&'static str> {
    let between =
        names.iter().fold(list.to_owned(), |rest, name| rest.replacen(&name.text, "_", 1));
    let joints = || between.split(' ').filter(|word| is_english_joint(word));
    let sides = joints().filter(|word| Term::Versus.is(word)).count() + 1;
    let before_last_comma = between.rsplit_once(CELL_ENDS).map_or("", |(before, _)| before);
    let mut cells = between.split(CELL_ENDS);
    if (sides > 1 && names.len() > sides) || before_last_comma.split(' ').any(is_english_joint) {
        Some("it may name teams: put each team in quotes")
    } else if cells.position(|cell| cell.trim().is_empty()).is_some_and(|gap| gap > 1) {
        Some("what follows its empty cell may be no name")
    } else {
        None
    }
}

/// Whether the words of a note have the look of a figure's spot.
pub(super) fn holds_a_spot(words: &[Token]) -> bool {
    let words = &words[..words.len().min(MOST)];
    let is_figure = |word: &Token| word.is(Term::Meeple) || word.text.parse::<Figure>().is_ok();
    let is_side = |word: &Token| {
        word.text.parse::<Side>().is_ok()
            || (word.text.len() == 3 && word.text.chars().all(|c| "NESW".contains(c)))
    };
    let has_kind = |word: &Token| {
        kind(&word.reading(word.text.split(['-', '_']).next().unwrap_or_default())).is_some()
    };
    words.first().is_some_and(|first| has_kind(first) || first.text == "recall")
        || (words.iter().any(has_kind) && words.iter().any(|word| is_side(word) || is_figure(word)))
}
