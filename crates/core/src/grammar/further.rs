//! Reads the decisions that are no part of a move. Each begins with a word of its own.

use std::str::FromStr;

use super::DISCARD;
use super::read::Parser;
use crate::text::{ParseError, same_word};
use crate::{Action, Figure, Location, Phase};

type Reader = fn(&mut Parser) -> Result<Action, ParseError>;

/// Each such word, and how the rest is read.
const READERS: &[(&str, Reader)] = &[
    ("dragon", |words| words.word(str::parse).map(Action::MoveDragon)),
    ("no", |words| words.word(optional_phase).map(Action::Decline)),
    (DISCARD, |_| Ok(Action::Discard)),
    ("abbey", |_| Ok(Action::TakeAbbey)),
    ("ransom", |words| Ok(Action::Ransom { figure: words.figure()?, from: words.seat()? })),
    ("bridge", |words| Ok(Action::Bridge { cell: words.cell()?, axis: words.word(str::parse)? })),
    ("capture", |words| {
        let (figure, at) = words.figure_at()?;
        Ok(Action::Capture { player: words.seat()?, figure, at })
    }),
    ("exchange", |words| words.figure().map(Action::Exchange)),
    ("score-flock", |_| Ok(Action::ScoreFlock)),
    ("grow-flock", |_| Ok(Action::GrowFlock)),
    ("sheep", |words| words.word(|word| number(word, "a number of sheep")).map(Action::Sheep)),
    ("wolf", |_| Ok(Action::Sheep(0))),
    ("castle", |words| words.location().map(Action::Castle)),
    ("exit", |words| words.figure_at().map(|(figure, at)| Action::Exit { figure, at })),
    ("wagon", |words| words.location().map(Action::Wagon)),
    ("animal", |words| words.word(|word| number(word, "an animal's worth")).map(Action::Animal)),
    ("enter", |words| {
        let figure = words.figure().unwrap_or(Figure::Follower);
        Ok(Action::Enter { figure, quarter: words.word(str::parse)? })
    }),
    ("count", |words| words.word(str::parse).map(Action::MoveCount)),
    ("bazaar", |words| words.word(str::parse).map(Action::Reveal)),
    ("auction", |words| words.word(str::parse).map(Action::Auction)),
    ("bid", |words| words.word(|word| number(word, "a bid")).map(Action::Bid)),
    ("sell", |_| Ok(Action::Sell)),
    ("buy", |_| Ok(Action::Buy)),
];

fn number<T: FromStr>(word: &str, what: &'static str) -> Result<T, ParseError> {
    word.parse().map_err(|_| ParseError::new(word, what, "a small whole number"))
}

/// Any phase is read, so that every action that is written can be read back.
fn optional_phase(word: &str) -> Result<Phase, ParseError> {
    word.parse().map_err(|_| {
        let names: Vec<_> =
            Phase::ALL.iter().filter(|p| p.can_decline()).map(|p| p.name()).collect();
        ParseError::new(word, "something to decline", crate::text::one_of(&names))
    })
}

impl Parser<'_> {
    fn further_reader(&self) -> Option<Reader> {
        let first = self.peek()?;
        let &(word, reader) = READERS.iter().find(|(word, _)| same_word(word, first))?;
        // Before a spot, the wagon is the figure of a claim.
        (word != "wagon" || self.sees_number_at(1)).then_some(reader)
    }

    #[inline]
    pub(super) fn sees_further(&self) -> bool {
        self.further_reader().is_some()
    }

    /// Reads such a decision, if one stands here.
    pub(super) fn further(&mut self) -> Option<Result<Action, ParseError>> {
        let reader = self.further_reader()?;
        self.at += 1;
        Some(reader(self))
    }

    /// A cell, and then a figure and its spot. The figure is understood before the cell too.
    pub(super) fn figure_at(&mut self) -> Result<(Figure, Location), ParseError> {
        let early = self.figure().ok();
        let cell = self.cell()?;
        let (figure, spot) = match early {
            Some(figure) => (figure, self.spot()?),
            None => self.claim()?,
        };
        Ok((figure, Location { cell, spot }))
    }
}
