//! Turns what people type for a turn into the words of the core's grammar, which then reads them.

use carcassonne::{Figure, Side};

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
    let (mut words, mut rotation) = (vec![tile.clone()], None);
    let mut is_in_hand = !tile.text.starts_with(['.', '…']);
    while let [word, after @ ..] = rest {
        let text = word.text.trim_end_matches('.');
        let names_a_spot =
            |word: &Token| kind(word).is_some() || word.text.parse::<Figure>().is_ok();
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
            // The cell after `fairy`, `princess` or `portal`. Any other number ends the turn.
            [y, spot, ..]
                if word.number().is_some() && y.number().is_some() && names_a_spot(spot) =>
            {
                words.extend([word.clone(), y.clone()]);
                2
            }
            _ if word.number().is_some() || text.starts_with(|c: char| c.is_ascii_digit()) => break,
            _ if is_tile(word, header) && starts_with_turn(rest, header) => break,
            _ if text.eq_ignore_ascii_case("dragon") => 1 + dragon_steps(word, after, &mut words),
            _ => choice_words(word, after, &mut words),
        };
        rest = &rest[used..];
    }
    (words, rotation, rest)
}

/// Adds what a word of the choice stands for, and says how many tokens that took.
fn choice_words(word: &Token, after: &[Token], words: &mut Vec<Token>) -> usize {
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
        Some(digits) => value.reading(format!("-{digits}")),
        None => value.reading(value.text.trim_start_matches('+').trim_end_matches("deg")),
    };
    let units = ["deg", "degrees", "grad", "cw", "clockwise"];
    let units = rest.iter().take_while(|word| units.contains(&&*word.text.to_lowercase())).count();
    (values.into_iter().flatten().map(plain).collect(), tokens.len() - rest.len() + units)
}

/// Spells out `dragon N E` or `dragon NE` as one `dragon` for each step, and says how many tokens
/// after the first that took.
fn dragon_steps(dragon: &Token, after: &[Token], words: &mut Vec<Token>) -> usize {
    let is_run = |word: &Token| word.text.chars().all(|c| "NESWnesw".contains(c));
    let count =
        after.iter().take_while(|word| is_run(word) || word.text.parse::<Side>().is_ok()).count();
    for word in &after[..count] {
        let sides = match is_run(word) {
            true => word.text.chars().map(String::from).collect(),
            false => vec![word.text.clone()],
        };
        words.extend(
            sides.into_iter().flat_map(|side| [word.reading("dragon"), word.reading(side)]),
        );
    }
    words.extend((count == 0).then(|| dragon.clone()));
    count
}
