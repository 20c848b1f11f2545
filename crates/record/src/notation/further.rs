//! The decisions of the expansions as people type them, in the words of the core's grammar.

use carcassonne::{Figure, Phase, Quarter, Side};

use super::clean::{choice_words, kind};
use super::header::Header;
use super::terms::Term;
use super::tokens::Token;
use super::turn::{is_tile, starts_with_turn};

/// What follows a keyword.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// A cell, or nothing for the new tile's.
    Cell,
    /// Likewise, and then a direction.
    Bridge,
    /// Likewise, and then a spot.
    Castle,
    /// A cell, perhaps a figure, and a spot.
    Location,
    /// The same, and then the figure's owner.
    Capture,
    /// A figure, and who holds it.
    Ransom,
    Figure,
    /// Perhaps a figure, and a quarter.
    Quarter,
    Word,
    Sides,
    Tiles,
}

/// In the order of a turn.
const KEYWORDS: [(&str, Shape); 22] = [
    ("ransom", Shape::Ransom),
    ("bridge", Shape::Bridge),
    ("fairy", Shape::Location),
    ("princess", Shape::Location),
    ("portal", Shape::Location),
    ("mount", Shape::Location),
    ("barn", Shape::Cell),
    ("floor", Shape::Cell),
    ("pyramid", Shape::Cell),
    ("capture", Shape::Capture),
    ("exchange", Shape::Figure),
    ("flock", Shape::Word),
    ("sheep", Shape::Word),
    ("dragon", Shape::Sides),
    ("castle", Shape::Castle),
    ("exit", Shape::Location),
    ("wagon", Shape::Location),
    ("animal", Shape::Word),
    ("enter", Shape::Quarter),
    ("count", Shape::Quarter),
    ("bazaar", Shape::Tiles),
    ("auction", Shape::Word),
];

/// The keyword of this spelling, and its place in the order of a turn.
pub(super) fn keyword(text: &str) -> Option<(usize, &'static str)> {
    KEYWORDS
        .iter()
        .map(|&(word, _)| word)
        .enumerate()
        .find(|(_, word)| word.eq_ignore_ascii_case(text))
}

fn is(token: &Token, words: &[&str]) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(token.text.trim_end_matches('.')))
}

/// The words of one decision, as they are taken from the tokens.
pub(super) struct Taken<'a> {
    pub words: Vec<Token>,
    pub rest: &'a [Token],
}

/// Takes the decision that the tokens start with, if it is one of these. `before` are the words of
/// the turn so far, and `cell` is where its tile lies.
pub(super) fn take<'a>(
    tokens: &'a [Token],
    before: &[Token],
    cell: Option<&[Token]>,
    header: &Header,
) -> Option<Taken<'a>> {
    let (first, rest) = tokens.split_first()?;
    let said = |words: &[&str], used: usize| {
        let words = words.iter().map(|word| first.reading(word)).collect();
        Some(Taken { words, rest: &tokens[used..] })
    };
    let can_decline =
        |word: &Token| word.text.trim_end_matches('.').parse().is_ok_and(Phase::can_decline);
    match rest {
        [what, ..] if is(first, &["no"]) && can_decline(what) => {
            return said(&["no", what.text.trim_end_matches('.')], 2);
        }
        [_, ..] if is(first, &["bid"]) => {
            return Some(Taken { words: tokens[..2].into(), rest: &rest[1..] });
        }
        [what, ..] if is(first, &["grow", "score"]) && is(what, &["flock"]) => {
            return said(&[&format!("{}-flock", first.text)], 2);
        }
        [what, ..] if is(first, &["flock"]) && is(what, &["grow", "score"]) => {
            return said(&[&format!("{}-flock", what.text)], 2);
        }
        [what, ..] if is(first, &["sheep"]) && is(what, &["wolf"]) => return said(&["wolf"], 2),
        _ if is(first, &["pass"]) && before.iter().any(|word| is(word, &["bid"])) => {
            return said(&["no", "bid"], 1);
        }
        _ => {}
    }
    let (index, word) = keyword(first.text.trim_end_matches('.'))?;
    let mut taken = Taken { words: vec![first.reading(word)], rest };
    let shape = KEYWORDS[index].1;
    match shape {
        Shape::Cell | Shape::Bridge | Shape::Castle => {
            if !taken.cell() {
                // No cell says by itself which corner of the new tile a barn takes.
                let cell = cell.filter(|_| word != "barn")?;
                taken.words.extend(cell.iter().map(|number| first.reading(&number.text)));
            }
            if shape == Shape::Bridge {
                taken.word();
            } else if shape == Shape::Castle {
                taken.spot();
            }
        }
        Shape::Location | Shape::Capture => {
            taken.figure();
            // Before a spot, the wagon is the figure of a claim.
            taken.cell().then_some(())?;
            taken.figure();
            taken.spot();
            if shape == Shape::Capture {
                taken.player();
            }
        }
        Shape::Ransom => {
            if !taken.figure() {
                taken.words.push(first.reading("follower"));
            }
            taken.player();
        }
        Shape::Figure => drop(taken.figure()),
        Shape::Quarter => {
            taken.figure();
            taken.skip(|word| word.is(Term::Link) || is(word, &["the", "quarter"]));
            taken.word();
        }
        Shape::Word => taken.word(),
        Shape::Sides => taken.sides(),
        Shape::Tiles => taken.tiles(header),
    }
    Some(taken)
}

impl Taken<'_> {
    fn skip(&mut self, is_filler: impl Fn(&Token) -> bool) {
        self.rest = &self.rest[self.rest.iter().take_while(|word| is_filler(word)).count()..];
    }

    fn word(&mut self) {
        if let Some((word, rest)) = self.rest.split_first() {
            self.words.push(word.reading(word.text.trim_end_matches('.')));
            self.rest = rest;
        }
    }

    fn cell(&mut self) -> bool {
        let links = self.rest.iter().take_while(|word| word.is(Term::Link)).count();
        let [x, y, rest @ ..] = &self.rest[links..] else { return false };
        let is_cell = x.number().is_some() && y.number().is_some();
        if is_cell {
            self.words.extend([x.clone(), y.clone()]);
            self.rest = rest;
        }
        is_cell
    }

    fn figure(&mut self) -> bool {
        let is_figure = self.rest.first().is_some_and(|word| word.text.parse::<Figure>().is_ok());
        if is_figure {
            self.word();
            self.skip(|word| word.is(Term::Meeple));
        }
        is_figure
    }

    fn spot(&mut self) {
        let count = self.words.len();
        while let ([word, after @ ..], true) = (self.rest, self.words.len() == count) {
            if is(word, &["castle", "quarter"])
                || word.text.parse::<Quarter>().is_ok() && kind(word).is_none()
            {
                let is_named = is(word, &["castle", "quarter"]);
                self.words.extend((!is_named).then(|| word.reading("quarter")));
                (0..=usize::from(is_named)).for_each(|_| self.word());
            } else {
                self.rest = &self.rest[choice_words(word, after, &mut self.words)..];
            }
        }
    }

    /// A seat or a name, which is looked up once the players are known.
    fn player(&mut self) {
        self.skip(|word| is(word, &["from", "of", "owner", "seat"]));
        self.word();
        self.words.last_mut().into_iter().for_each(|word| word.is_player = true);
    }

    /// Spells out `dragon N E` or `dragon NE` as one `dragon` for each step.
    fn sides(&mut self) {
        let is_run = |word: &Token| word.text.chars().all(|c| "NESWnesw".contains(c));
        let is_side = |word: &&Token| is_run(word) || word.text.parse::<Side>().is_ok();
        let (sides, rest) = self.rest.split_at(self.rest.iter().take_while(is_side).count());
        self.words.truncate(usize::from(sides.is_empty()));
        for word in sides {
            let width = if is_run(word) { 1 } else { word.text.len() };
            for at in (0..word.text.len()).step_by(width) {
                self.words
                    .extend([word.reading("dragon"), word.reading(&word.text[at..at + width])]);
            }
        }
        self.rest = rest;
    }

    /// Likewise `bazaar K U`.
    fn tiles(&mut self, header: &Header) {
        self.word();
        while let [tile, ..] = self.rest
            && is_tile(tile, header)
            && !starts_with_turn(self.rest, header)
        {
            self.words.push(tile.reading("bazaar"));
            self.word();
        }
    }
}
