//! The one parser of decisions and turns.

use std::str::FromStr;

use super::{CONTINUED, DISCARD, ReadTurn, UNDECIDED, WrittenTurn};
use crate::text::{ParseError, same_word};
use crate::{
    Action, Cell, Choice, Decision, FeatureKind, Figure, Location, Move, Placement, Player, Spot,
    TileKind,
};

const PASSES: &[&str] = &["pass", "none", "-"];
/// The spots that are no kind of feature: those that need a place, and those that do not.
const PLACED_SPOTS: &[&str] = &["castle", "quarter"];
const BARE_SPOTS: &[&str] = &["tower", "acrobats", "corner"];

/// So many words are split off without the heap. A turn of the base game has at most nine.
const FEW_WORDS: usize = 12;

/// Splits text at blanks. Each comma and colon is a word of its own, and brackets are dropped.
#[inline]
fn split<'a>(text: &'a str, mut add: impl FnMut(&'a str)) {
    let mut start = 0;
    for (at, byte) in text.bytes().enumerate() {
        let (is_mark, length) = match byte {
            b',' | b':' | b'?' => (true, 1),
            b' ' | b'\t'..=b'\r' | b'(' | b')' => (false, 1),
            // The first byte of a longer character.
            0xc0.. => match text[at..].chars().next() {
                Some(c) if c.is_whitespace() => (false, c.len_utf8()),
                _ => continue,
            },
            _ => continue,
        };
        if start < at {
            add(&text[start..at]);
        }
        start = at + length;
        if is_mark {
            add(&text[at..start]);
        }
    }
    if start < text.len() {
        add(&text[start..]);
    }
}

fn begins_spot(word: &str) -> bool {
    word.parse::<FeatureKind>().is_ok()
        || PLACED_SPOTS.iter().chain(BARE_SPOTS).any(|spot| same_word(spot, word))
}

pub(super) struct Parser<'a> {
    words: &'a [&'a str],
    /// The next word. After an error, the word at fault.
    pub(super) at: usize,
    /// Whether the commas and colons are among the words, and so must be there.
    punctuated: bool,
}

impl<'a> Parser<'a> {
    /// Reads the whole of a text as one thing.
    fn whole<T>(
        text: &str,
        (what, otherwise): (&'static str, &str),
        read: impl FnOnce(&mut Parser) -> Result<T, ParseError>,
    ) -> Result<T, ParseError> {
        let (mut few, mut count, mut many) = ([""; FEW_WORDS], 0, Vec::new());
        split(text, |word| {
            few[count % FEW_WORDS] = word;
            count += 1;
        });
        let words = few.get(..count).unwrap_or_else(|| {
            split(text, |word| many.push(word));
            &many
        });
        let mut parser = Parser { words, at: 0, punctuated: true };
        let value = read(&mut parser)?;
        parser.peek().map_or(Ok(value), |_| Err(ParseError::new(text, what, otherwise)))
    }

    pub(super) fn peek(&self) -> Option<&'a str> {
        self.words.get(self.at).copied()
    }

    fn sees(&self, keywords: &[&str]) -> bool {
        self.peek().is_some_and(|word| keywords.iter().any(|keyword| same_word(word, keyword)))
    }

    fn sees_number(&self) -> bool {
        self.sees_number_at(0)
    }

    /// Whether a number comes so many words ahead.
    pub(super) fn sees_number_at(&self, ahead: usize) -> bool {
        let digits = self
            .words
            .get(self.at + ahead)
            .map(|word| word.strip_prefix(['-', '+']).unwrap_or(word));
        digits.is_some_and(|digits| digits.starts_with(|c: char| c.is_ascii_digit()))
    }

    fn skip(&mut self, keywords: &[&str]) -> bool {
        let found = self.sees(keywords);
        self.at += usize::from(found);
        found
    }

    /// Reads the next word. Past the last, it is the empty one.
    pub(super) fn word<T>(
        &mut self,
        read: impl FnOnce(&str) -> Result<T, ParseError>,
    ) -> Result<T, ParseError> {
        read(self.peek().unwrap_or_default()).inspect(|_| self.at += 1)
    }

    /// The next word and, if a mark joins it to another, that one too, with how many words that is.
    fn pair(&self, mark: &str) -> (&'a str, Option<&'a str>, usize) {
        match self.words[self.at.min(self.words.len())..] {
            [first, between, second, ..] if self.punctuated && between == mark => {
                (first, Some(second), 3)
            }
            [first, second, ..] if !self.punctuated => (first, Some(second), 2),
            [first, ..] => (first, None, 1),
            [] => ("", None, 0),
        }
    }

    pub(super) fn cell(&mut self) -> Result<Cell, ParseError> {
        let (x, y, words) = self.pair(",");
        let cell = match (x.parse(), y.map(str::parse)) {
            (Ok(x), Some(Ok(y))) => Cell::new(x, y),
            _ => y.map_or(x.to_owned(), |y| format!("{x},{y}")).parse()?,
        };
        self.at += words;
        Ok(cell)
    }

    fn placement(&mut self) -> Result<Placement, ParseError> {
        let (_, y, words) = self.pair(",");
        if y.is_none() || self.at + words == self.words.len() {
            let text = self.words[self.at..].join(" ").replace(" , ", ",");
            return Err(ParseError::new(&text, "a placement", "x,y and a rotation, as in 2,-1 90"));
        }
        let cell = self.cell()?;
        let rotation = self.word(|word| word.strip_prefix(['R', 'r']).unwrap_or(word).parse())?;
        Ok(Placement { cell, rotation })
    }

    pub(super) fn spot(&mut self) -> Result<Spot, ParseError> {
        let (kind, place, words) = self.pair(":");
        // Without colons, the word after a spot that needs no place belongs to something else.
        let is_central = matches!(kind.parse(), Ok(FeatureKind::Monastery | FeatureKind::Garden));
        let has_place = self.punctuated
            || (kind.parse::<FeatureKind>().is_ok() && !is_central)
            || self.sees(PLACED_SPOTS);
        let place = place.filter(|_| has_place);
        let spot = Spot::from_words(kind, place)?;
        self.at += if place.is_some() { words } else { 1 };
        Ok(spot)
    }

    pub(super) fn location(&mut self) -> Result<Location, ParseError> {
        Ok(Location { cell: self.cell()?, spot: self.spot()? })
    }

    pub(super) fn claim(&mut self) -> Result<(Figure, Spot), ParseError> {
        // A word is meant as a figure if it is one, or if a spot follows it.
        let is_kind = |word: &&str| begins_spot(word);
        let has_figure = !self.peek().is_some_and(|word| is_kind(&word))
            && (self.peek().is_some_and(|word| word.parse::<Figure>().is_ok())
                || self.words.get(self.at + 1).is_some_and(is_kind));
        let figure = if has_figure { self.figure()? } else { Figure::Follower };
        Ok((figure, self.spot()?))
    }

    pub(super) fn figure(&mut self) -> Result<Figure, ParseError> {
        let figure = self.word(str::parse)?;
        // As in "big follower".
        self.skip(&["follower", "meeple"]);
        Ok(figure)
    }

    fn choice(&mut self) -> Result<Choice, ParseError> {
        Ok(if self.skip(PASSES) {
            Choice::Pass
        } else if self.skip(&["recall"]) {
            Choice::Recall
        } else if self.skip(&["fairy"]) {
            Choice::Fairy(self.location()?)
        } else if self.skip(&["princess"]) {
            Choice::Princess(self.location()?)
        } else if self.skip(&["portal"]) {
            let (figure, at) = self.figure_at()?;
            Choice::Portal { figure, at }
        } else if self.skip(&["mount"]) {
            let (figure, at) = self.figure_at()?;
            Choice::Mount { figure, at }
        } else if self.sees_number_at(1) && self.skip(&["barn"]) {
            Choice::Barn(self.cell()?)
        } else if self.skip(&["floor"]) {
            Choice::Floor(self.cell()?)
        } else if self.skip(&["pyramid"]) {
            Choice::Pyramid(self.cell()?)
        } else {
            let is_plain = |word: &str| begins_spot(word) || word.parse::<Figure>().is_ok();
            let is_unknown = !self.peek().is_some_and(is_plain);
            let (figure, spot) = self.claim().map_err(|mut error| {
                if is_unknown {
                    error.expected +=
                        "; or another decision: pass, recall, fairy, princess, portal, dragon, or \
                         one of a later expansion, such as floor, barn or bid";
                }
                error
            })?;
            Choice::Claim { figure, spot }
        })
    }

    fn action(&mut self) -> Result<Action, ParseError> {
        Ok(if self.skip(&["draw"]) {
            Action::Draw(self.word(str::parse)?)
        } else if let Some(action) = self.further() {
            action?
        } else if self.sees_number() || self.words.get(self.at + 1) == Some(&",") {
            Action::Place(self.placement()?)
        } else {
            self.choice()?.into()
        })
    }

    pub(super) fn seat(&mut self) -> Result<Player, ParseError> {
        let refusal = |word: &str| ParseError::new(word, "a player", "a seat's number, from 0");
        self.word(|word| word.parse().map(Player::new).map_err(|_| refusal(word)))
    }

    fn decision(&mut self) -> Result<Decision, ParseError> {
        Ok(if self.skip(&["end"]) {
            Decision::EndEarly
        } else if self.skip(&["concede"]) {
            Decision::Concede(self.seat()?)
        } else if self.skip(&["leave"]) {
            Decision::Leave(self.seat()?)
        } else {
            Decision::Play(self.action()?)
        })
    }

    /// Whether a decision that is no part of a move begins here.
    fn sees_decision(&self) -> bool {
        !self.sees_number() && (self.sees_further() || self.sees(&["leave"]))
    }

    fn sees_bridge(&self) -> bool {
        let word = self.words.get(self.at + usize::from(self.sees(&["no"])));
        word.is_some_and(|word| same_word(word, "bridge"))
    }

    /// Reads up to the last word, or to a number that can be no part of the turn. It tells `starts`
    /// at which word each decision begins.
    fn turn(&mut self, mut starts: impl FnMut(usize)) -> Result<WrittenTurn, ParseError> {
        let decisions = Vec::with_capacity(2);
        let mut turn = WrittenTurn { tile: None, discarded: false, decisions };
        if !self.skip(&[CONTINUED, "…"]) {
            turn.tile = Some(self.word(str::parse::<TileKind>)?);
            turn.discarded = self.skip(&[DISCARD, "discarded"]);
        }
        let mut add = |start, decision| {
            starts(start);
            turn.decisions.push(decision);
        };
        let mut is_in_hand = turn.tile.is_some() && !turn.discarded;
        while self.peek().is_some() {
            let start = self.at;
            if self.sees_decision() {
                let decision = self.decision()?;
                is_in_hand &= decision != Action::Discard.into();
                add(start, decision);
            } else if std::mem::take(&mut is_in_hand) {
                add(start, Action::Place(self.placement()?).into());
                if self.sees_bridge() {
                    add(self.at, self.decision()?);
                }
                let start = self.at;
                if self.peek().is_none() || self.sees_number() || self.sees_decision() {
                    add(start, Action::Pass.into());
                } else if !self.skip(&[UNDECIDED]) {
                    add(start, Action::from(self.choice()?).into());
                }
            } else if self.sees_number() {
                break;
            } else {
                add(start, Action::from(self.choice()?).into());
            }
        }
        Ok(turn)
    }
}

impl WrittenTurn {
    /// Reads a turn from the start of a line that is already split into words, with no commas or
    /// colons among them. This is for readers of files that accept any separator. Numbers after
    /// the turn, such as scores, are left unread.
    ///
    /// # Errors
    /// The index of the word at fault, which may be just past the last, and what is wrong.
    pub fn read(words: &[&str]) -> Result<ReadTurn, (usize, ParseError)> {
        let mut parser = Parser { words, at: 0, punctuated: false };
        let mut starts = Vec::with_capacity(2);
        let turn = parser.turn(|start| starts.push(start)).map_err(|error| (parser.at, error))?;
        Ok(ReadTurn { turn, starts, words: parser.at })
    }
}

macro_rules! from_str {
    ($($type:ty, $what:literal, $otherwise:literal: $read:expr;)+) => {$(
        impl FromStr for $type {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                Parser::whole(text, ($what, $otherwise), $read)
            }
        }
    )+};
}

from_str! {
    Placement, "a placement", "nothing after the rotation": |words| words.placement();
    Choice, "a choice", "one choice, as in road:E or pass": |words| words.choice();
    Action, "an action", "one action, as in 2,-1 90 or road:E": |words| words.action();
    Decision, "a decision", "one decision, as in 2,-1 90 or leave 1": |words| words.decision();
    WrittenTurn, "a turn", "no number after its last decision": |words| words.turn(drop);
    Move, "a move", "a placement and at most one choice, as in 2,-1 90 road:E": |words| {
        let placement = words.placement()?;
        Ok(Move::new(placement, words.peek().map_or(Ok(Choice::Pass), |_| words.choice())?))
    };
}
