//! Finds the turns in a line, and the number and the player before each.

use carcassonne::{Side, Tile};

use super::chars::{folded, plain};
use super::clean::{clean, kind};
use super::header::Header;
use super::keys::seat_number;
use super::lines::Line;
use super::roster::Mention;
use super::terms::Term;
use super::tokens::{MAX_CHARS, MAX_TOKENS, Token, scores};
use crate::RecordError;
use crate::words::quoted;

/// The most words before a turn's tile: a bullet, a number and a player's name.
const LEAD: usize = 12;
/// The most words of one turn. The last may have every follower's way out of Carcassonne.
pub(super) const LONGEST: usize = 1024;
/// The most words that are looked at to guess whether a text is a turn.
const GLANCE: usize = 64;

/// A turn as it was typed, not yet parsed.
pub(super) struct Typed {
    pub line: usize,
    pub column: usize,
    pub number: Option<i64>,
    pub who: Option<Mention>,
    /// As the core's grammar has them: the tile, x, y, the rotation and so on.
    pub words: Vec<Token>,
    /// The index of the rotation among them, if the tile is placed.
    pub rotation: Option<usize>,
    /// What follows them, which should be the scores.
    pub rest: Vec<Token>,
    /// The numbers in a sheet's columns that may be scores, under their headings.
    pub tallies: Vec<(String, Option<i64>)>,
}

impl Typed {
    /// From the tokens that start with the tile.
    pub fn new(line: &Line, tokens: &[Token], header: &Header) -> Self {
        let (words, rotation, rest) = clean(tokens, header);
        let indent = line.text.chars().take_while(|&c| c == '\t').count();
        let (line, column, rest) = (line.number, line.column + indent, rest.to_vec());
        Self { line, column, number: None, who: None, words, rotation, rest, tallies: Vec::new() }
    }

    /// Takes the words of a line such as `3. K 2,-1 90 road:E = 4 0`, which need no cleaning.
    /// Most lines are such, and [`read`] would make the same of them in three times the time.
    pub fn plain(line: &Line, words: &mut Vec<Token>) -> Option<Self> {
        let is_number = |word: &Token| word.number().is_some() && !word.text.starts_with('+');
        let number = words.first()?.number();
        let start = usize::from(number.is_some());
        let (tile, after) = words[start..].split_first()?;
        let (placement, after) = after.split_at_checked(3)?;
        let choice = match after {
            [kind, side, ..] if matches!(&*kind.text, "city" | "road" | "field") => {
                side.text.bytes().all(|letter| b"NESW".contains(&letter)).then_some(2)?
            }
            [kind, ..] if kind.text == "monastery" => 1,
            _ => 0,
        };
        let is_plain = placement.iter().chain(&after[choice..]).all(is_number)
            && after.len() < LEAD
            && line.text.len() <= MAX_CHARS
            && Tile::standard(tile.tile()?).is_some();
        is_plain.then(|| {
            let rest = words.split_off(start + 4 + choice);
            words.drain(..start);
            let (words, rotation, tallies) = (std::mem::take(words), Some(3), Vec::new());
            let (line, column) = (line.number, line.column);
            Self { line, column, number, who: None, words, rotation, rest, tallies }
        })
    }
}

/// Whether a word stands for the tile of a turn that began before the game did.
fn is_continuation(token: &Token) -> bool {
    ["...", "…"].contains(&&*token.text)
}

pub(super) fn is_tile(token: &Token, header: &Header) -> bool {
    token.tile().is_some_and(|kind| header.has_tile(kind))
}

fn is_placement(three: &[Token]) -> bool {
    let near = |token: &Token| token.number().is_some_and(|n| n.unsigned_abs() < 500);
    matches!(three, [x, y, turn, ..] if near(x) && near(y) && ["0", "90", "180", "270"].contains(&&*turn.text))
}

/// Whether the words plainly start with a tile and what is done with it.
pub(super) fn starts_with_turn(words: &[Token], header: &Header) -> bool {
    let [tile, rest @ ..] = words else { return false };
    if is_continuation(tile) {
        let decides =
            |word: &Token| word.text.contains(char::is_alphabetic) && !is_tile(word, header);
        return rest.first().is_some_and(decides)
            && (header.script.opening.is_some() || rest[0].text == "leave");
    } else if !is_tile(tile, header) {
        return is_placement(rest)
            && tile.tile().is_some()
            && !tile.is(Term::Link)
            && !tile.is(Term::Turn)
            && !tile.is(Term::Player);
    }
    let is_label = |word: &&Token| {
        !word.has_digit()
            && !is_tile(word, header)
            && [Term::Link, Term::Cell, Term::Rotation].iter().any(|&term| word.is(term))
            || ["x", "X", "y", "Y", "-"].contains(&&*word.text)
    };
    let mut values = rest.iter().take(LEAD).filter(|word| !is_label(word));
    rest.first().is_some_and(|word| word.is(Term::Discard) || word.text == "leave")
        || rest.iter().take(2).any(|word| word.text.eq_ignore_ascii_case("ransom"))
        || (0..3).all(|_| values.next().is_some_and(Token::has_digit))
}

/// Where the tile of a line that is plainly a turn stands. A known tile comes before a guess.
pub(super) fn tile_index(words: &[Token], header: &Header) -> Option<usize> {
    let starts = (0..words.len().min(LEAD)).filter(|&at| starts_with_turn(&words[at..], header));
    starts.clone().find(|&at| opens_turn(&words[at], header)).or_else(|| starts.min())
}

/// Whether a word is a known tile, or stands for one. The side in `... city:N leave 0` is none.
fn opens_turn(word: &Token, header: &Header) -> bool {
    is_tile(word, header) || is_continuation(word)
}

/// Whether a line is a turn beyond doubt.
pub(super) fn is_turn(words: &[Token], header: &Header) -> bool {
    tile_index(words, header).is_some_and(|at| opens_turn(&words[at], header))
}

/// Whether a line is meant as a turn, even if wrongly. Among turns it takes less to seem so.
pub(super) fn resembles(line: &str, words: &[Token], header: &Header, among_turns: bool) -> bool {
    let words = &words[..words.len().min(GLANCE)];
    let has_spot = |two: &[Token]| kind(&two[0]).is_some() && two[1].text.parse::<Side>().is_ok();
    let (number, rest) = numbered(line, words);
    let opens_with_tile = match rest {
        [tile, rest @ ..] if is_tile(tile, header) => {
            let is_numeral = |word: &&Token| {
                word.text.contains(char::is_numeric) || is_other_numeral(line, word)
            };
            let digits = rest.iter().take(3).filter(is_numeral).count();
            digits >= rest.len().min(if among_turns { 1 } else { 2 })
                || rest.windows(2).any(has_spot)
        }
        _ => false,
    };
    let digits = rest.iter().filter(|word| word.has_digit()).count();
    let has_angle = rest.iter().any(|word| ["90", "180", "270"].contains(&&*word.text));
    let has_tile = rest.iter().any(|word| is_tile(word, header));
    opens_with_tile
        || (digits >= 2 && words.windows(2).any(has_spot))
        || (digits + usize::from(number.is_some()) >= 3
            && (has_angle || (has_tile && digits + 2 > rest.len())))
        || words.windows(3).any(is_placement)
        || (among_turns && number.is_some() && digits >= 2)
}

/// Whether a text that is not played has the look of a turn, even of a garbled one.
pub(super) fn hints_at_turn(words: &[Token], header: &Header) -> bool {
    let small = |word: &Token| word.number().is_some_and(|n| n.unsigned_abs() < 100);
    let words = &words[..words.len().min(GLANCE)];
    tile_index(words, header).is_some()
        || words
            .windows(3)
            .any(|w| is_placement(w) || (is_tile(&w[0], header) && small(&w[1]) && small(&w[2])))
}

/// The turns of a line, each `[number] [player] tile … [scores]`.
pub(super) fn read(
    line: &Line,
    mut words: &[Token],
    header: &Header,
) -> Result<Vec<Typed>, RecordError> {
    if words.len() == MAX_TOKENS
        || (line.text.len() > MAX_CHARS && line.text.chars().nth(MAX_CHARS).is_some())
    {
        return Err(RecordError::limit(format!(
            "a line of turns is longer than the limit of {MAX_TOKENS} words or {MAX_CHARS} characters"
        )));
    }
    let mention = |name: &[Token]| Mention::of(&line.text, line.number, name);
    let is_known = |name: &[Token]| {
        mention(name)
            .is_some_and(|who| header.roster.knows(&who.text) || seat_number(&who.text).is_some())
    };
    let mut turns = Vec::new();
    while !words.is_empty() {
        let (number, rest) = numbered(&line.text, words);
        let after_name = || (1..rest.len().min(LEAD)).find(|&at| is_known(&rest[..at]));
        let (mut name, mut rest) =
            rest.split_at(tile_index(rest, header).or_else(after_name).unwrap_or(0));
        while let [before @ .., last] = name
            && !is_known(name)
            && (last.is(Term::Link) && last.text.len() > 1
                || !last.text.contains(char::is_alphanumeric))
        {
            name = before;
        }
        // A name may also close the line, unless it could be part of the turn.
        let closes = |&at: &usize| {
            kind(&rest[at - 1]).is_none_or(|kind| kind == "monastery")
                && rest[at].text.len() > 1
                && kind(&rest[at]).is_none()
                && !rest[at].has_digit()
                && is_known(&rest[at..])
        };
        if let Some(at) = (rest.len().saturating_sub(3).max(2)..rest.len())
            .find(closes)
            .filter(|_| name.is_empty() && turns.is_empty())
            .filter(|&at| !ends_with_owner(&rest[..at], header))
        {
            (rest, name) = rest.split_at(at);
        }
        let mut typed = Typed::new(line, &rest[..rest.len().min(LONGEST)], header);
        let after = &rest[rest.len().min(LONGEST) - typed.rest.len()..];
        (typed.number, typed.who) = (number, mention(name));
        words = &[];
        if scores(after).is_none()
            && after.len() < rest.len()
            && tile_index(after, header).is_some()
        {
            (typed.rest, words) = (Vec::new(), after);
        } else if rest.len() > LONGEST {
            let message =
                format!("found {}, but the turn is long over", quoted(&rest[LONGEST].text));
            return Err(RecordError::syntax(message).at(line.number, rest[LONGEST].column));
        }
        turns.push(typed);
    }
    Ok(turns)
}

/// Whether a turn's last decision lacks the player whom it names, as that of a capture may.
fn ends_with_owner(words: &[Token], header: &Header) -> bool {
    let names_one =
        |word: &Token| ["capture", "ransom"].iter().any(|own| word.text.eq_ignore_ascii_case(own));
    let with_name = || [words, &[words[0].reading("name")]].concat();
    words.len() < LONGEST
        && words.iter().any(names_one)
        && clean(&with_name(), header).0.iter().any(|word| word.is_player && word.text == "name")
}

/// The number that a line starts with, if it can be checked, and the words after it.
pub(super) fn numbered<'a>(line: &str, words: &'a [Token]) -> (Option<i64>, &'a [Token]) {
    let is_bullet =
        |word: &&Token| !word.text.contains(char::is_alphanumeric) && !is_continuation(word);
    let skip_bullets = |words: &'a [Token]| &words[words.iter().take_while(is_bullet).count()..];
    // The tiles T, M and N are also short for "turn".
    let is_turn_word = |word: &Token| word.is(Term::Turn) && word.text.len() > 1;
    let words = match skip_bullets(words) {
        [hour, minute, second, rest @ ..]
            if is_time(line, hour, minute) && is_time(line, minute, second) =>
        {
            skip_bullets(rest)
        }
        [hour, minute, rest @ ..] if is_time(line, hour, minute) => skip_bullets(rest),
        words => words,
    };
    let at = words.iter().take(2).take_while(|word| is_turn_word(word)).count();
    let Some((word, rest)) = words[at..].split_first() else { return (None, words) };
    let number = turn_number(&word.text);
    if number.is_none() && !is_other_numeral(line, word) {
        return (None, words);
    }
    let rest = match rest {
        [word, after @ ..] if is_turn_word(word) => after,
        _ => rest,
    };
    (number, skip_bullets(rest))
}

/// Whether two words are the parts of a time of day such as `19:01`.
fn is_time(line: &str, first: &Token, second: &Token) -> bool {
    let is_part = |word: &Token| word.number().is_some_and(|n| (0..60).contains(&n));
    is_part(first)
        && is_part(second)
        && second.text.len() == 2
        && line.get(first.span.end..second.span.start) == Some(":")
}

/// The number in `3`, `3rd`, `T3`, `③` or `第3手`.
pub(super) fn turn_number(text: &str) -> Option<i64> {
    let word = (text.len() < 40).then(|| folded(text.trim_end_matches(".0")))?;
    let (before, rest) = word.split_at(word.find(|c: char| c.is_ascii_digit())?);
    let (digits, after) =
        rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
    let endings =
        ["", "st", "nd", "rd", "th", "er", "re", "e", "eme", "o", "a", "b", "и", "手目", "番"];
    let is_number = (before.is_empty() || Term::Turn.is(before))
        && (endings.contains(&after) || Term::Turn.is(after));
    digits.parse().ok().filter(|_| is_number)
}

/// Whether a word is `a)`, `IV.` or `十二`.
fn is_other_numeral(line: &str, word: &Token) -> bool {
    let letters = word.text.trim_end_matches('.');
    if letters.is_empty() {
        return false;
    }
    let after = line.get(word.span.end..).unwrap_or_default();
    let closed = letters.len() < word.text.len() || after.starts_with(|c| plain(c) == ')');
    let is_roman = letters.chars().all(|c| "IVXLCivxlc".contains(c));
    (closed && (is_roman || letters.chars().count() == 1))
        || letters.chars().all(|c| "〇一二三四五六七八九十百第手目回合".contains(c))
        || letters.chars().all(|c| c.is_numeric() && !c.is_ascii())
}
