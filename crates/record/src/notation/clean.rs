//! Turns what people type for a turn into the words of the core's grammar, which then reads them.

use super::further;
use super::header::Header;
use super::terms::Term;
use super::tokens::Token;
use super::turn::{is_tile, starts_with_turn};

/// The kind of feature that a word names, as the core spells it.
pub(super) fn kind(word: &Token) -> Option<&'static str> {
    let kinds = [
        (Term::City, "city"),
        (Term::Road, "road"),
        (Term::Field, "field"),
        (Term::Monastery, "monastery"),
    ];
    let found = kinds.into_iter().find(|&(term, _)| word.is(term)).map(|(_, kind)| kind);
    found.or(word.text.eq_ignore_ascii_case("garden").then_some("garden"))
}

/// The words of the turn that the tokens start with, the index of its rotation among them, and
/// the tokens after it.
pub(super) fn clean<'a>(
    tokens: &'a [Token],
    header: &Header,
) -> (Vec<Token>, Option<usize>, &'a [Token]) {
    let Some((tile, mut rest)) = tokens.split_first() else { return (Vec::new(), None, tokens) };
    let (mut words, mut rotation) = (Vec::with_capacity(8), None);
    words.push(tile.clone());
    let mut is_in_hand = !tile.text.starts_with(['.', '…']);
    while let [word, after @ ..] = rest {
        let text = word.text.trim_end_matches('.');
        let cell = rotation.map(|at: usize| &words[at - 2..at]);
        let is_ransom = |word: &Token| word.text.eq_ignore_ascii_case("ransom");
        let is_about_ransom = is_ransom(word) || after.first().is_some_and(is_ransom);
        is_in_hand &= is_about_ransom || !is_next_players(&words, text);
        // With the tile in hand, any other word belongs to its placement.
        if (!is_in_hand || is_about_ransom)
            && let Some(taken) = further::take(rest, &words, cell, header)
        {
            // The engine asks for these two at one moment, where people may write them later.
            let at = match rotation {
                Some(at) if is_ransom(word) => {
                    rotation = Some(at + taken.words.len());
                    at - 2
                }
                Some(at) if taken.words[0].text == "bridge" => {
                    at + 1 + early_leavers(&words[at + 1..])
                }
                _ => words.len(),
            };
            words.splice(at..at, taken.words);
            rest = taken.rest;
            continue;
        }
        let used = match after {
            [seat, ..] if text.eq_ignore_ascii_case("leave") => {
                words.extend([word.clone(), seat.clone()]);
                2
            }
            _ if is_in_hand && word.is(Term::Discard) => {
                words.push(word.reading("discard"));
                is_in_hand = false;
                1
            }
            _ if std::mem::take(&mut is_in_hand) => {
                let (placement, used) = placement(rest);
                rotation = (placement.len() == 3).then_some(words.len() + 2);
                words.extend(placement);
                used
            }
            _ if word.number().is_some() || text.starts_with(|c: char| c.is_ascii_digit()) => break,
            _ if is_tile(word, header) && starts_with_turn(rest, header) => break,
            // The abbey and the shrines are monasteries.
            _ if ["abbey", "shrine"].iter().any(|own| text.eq_ignore_ascii_case(own))
                && rotation.is_some() =>
            {
                words.push(word.reading("monastery"));
                1
            }
            _ => choice_words(word, after, &mut words),
        };
        rest = &rest[used..];
    }
    (words, rotation, rest)
}

/// Whether a word begins the next player's decision after one has left, taking their abbey along.
fn is_next_players(before: &[Token], word: &str) -> bool {
    matches!(before, [.., leave, _] if leave.text.eq_ignore_ascii_case("leave"))
        && (word.eq_ignore_ascii_case("no") || further::keyword(word).is_some())
}

/// How many of the words after a placement tell of players who left before anything else was
/// decided, as `? leave 2` does.
fn early_leavers(words: &[Token]) -> usize {
    let [undecided, after @ ..] = words else { return 0 };
    let leaves = |pair: &&[Token]| pair[0].text.eq_ignore_ascii_case("leave");
    let count = after.chunks_exact(2).take_while(leaves).count();
    if undecided.text == "?" && count > 0 { 1 + 2 * count } else { 0 }
}

/// Adds what a word of the choice stands for, and says how many tokens that took.
pub(super) fn choice_words(word: &Token, after: &[Token], words: &mut Vec<Token>) -> usize {
    let bare = |word: &Token| word.reading(word.text.trim_end_matches('.'));
    let glued =
        word.text.split_once(['-', '_']).and_then(|(a, b)| Some((kind(&word.reading(a))?, b)));
    let is_filler =
        word.text == "-" || [Term::Link, Term::Meeple, Term::Score].iter().any(|&t| word.is(t));
    match (kind(word), glued, after) {
        // "farmer on field NNW" says one thing twice.
        (first @ Some(_), ..)
            if after.iter().find(|w| !w.is(Term::Link)).and_then(kind) == first => {}
        (Some(kind @ ("monastery" | "garden")), ..) => words.push(word.reading(kind)),
        // Without a side it is refused, as it was typed.
        (Some(_), _, []) => words.push(bare(word)),
        (Some(kind), _, [side, ..]) => {
            words.extend([word.reading(kind), bare(side)]);
            return 2;
        }
        (None, Some((kind, side)), _) => {
            words.extend([word.reading(kind), bare(&word.reading(side))])
        }
        (None, None, _) if word.is(Term::Pass) => words.push(word.reading("pass")),
        (None, None, _) if is_filler => {}
        (None, None, _) => words.push(bare(word)),
    }
    1
}

/// The words for x, y and the rotation, which labels such as `y=-1` may put in any order, and how
/// many tokens they took.
fn placement(tokens: &[Token]) -> (Vec<Token>, usize) {
    let (mut values, mut rest): ([Option<&Token>; 3], _) = ([None; 3], tokens);
    while let ([word, after @ ..], Some(free)) = (rest, values.iter().position(Option::is_none)) {
        let label = [Term::X, Term::Y, Term::Rotation].iter().position(|&term| word.is(term));
        rest = after;
        match (label, after) {
            (Some(slot), [value, after @ ..]) if values[slot].is_none() => {
                (values[slot], rest) = (Some(value), after)
            }
            _ if word.is(Term::Link) || word.is(Term::Cell) || (word.text == "-" && free == 2) => {}
            _ => values[free] = Some(word),
        }
    }
    let plain = |value: &Token| match value.text.strip_suffix('-') {
        // In a script that runs leftward, the minus sign is typed last.
        Some(digits) => value.reading(&format!("-{digits}")),
        None => value.reading(value.text.trim_start_matches('+').trim_end_matches("deg")),
    };
    let units = ["deg", "degrees", "grad", "cw", "clockwise"];
    let units = rest
        .iter()
        .take_while(|word| units.iter().any(|unit| unit.eq_ignore_ascii_case(&word.text)))
        .count();
    (values.into_iter().flatten().map(plain).collect(), tokens.len() - rest.len() + units)
}
