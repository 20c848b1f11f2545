//! The seats as the header gives them, and the checks of their names and numbers.

use super::chars::folded;
use super::doubts;
use super::names::Name;
use super::roster::{Mention, is_same, number_in};
use crate::words::{listed, quoted};
use crate::{RecordError, Warning, WarningKind};

/// The most seats whose names are checked. The rules refuse a game with so many.
const MOST: usize = 12;

pub(super) struct Seat {
    pub name: String,
    /// The key of the player's own line, such as `player-1` or `red`.
    pub label: String,
    pub number: Option<usize>,
    pub line: usize,
    is_sure: bool,
}

impl Seat {
    pub fn of(Name { text, is_sure, number }: Name, label: &str, line: usize) -> Self {
        Self { name: text, label: folded(label).into(), number, line, is_sure }
    }
}

/// Puts the seats in the order of their numbers, and gives the first of those: 0 or 1.
pub(super) fn sort(seats: &mut [Seat]) -> Result<usize, RecordError> {
    seats.sort_by_key(|seat| seat.number);
    let in_order = |&first: &usize| seats.iter().zip(first..).all(|(s, n)| s.number == Some(n));
    (0..=1).find(in_order).ok_or_else(|| {
        let numbers =
            seats.iter().take(9).map(|seat| seat.number.map_or("none".into(), |n| n.to_string()));
        RecordError::inconsistent(format!(
            "the players are numbered {}, not 1, 2 and so on",
            listed(numbers, "and")
        ))
    })
}

/// A warning for each name that looks like something else.
pub(super) fn doubted(seats: &[Seat]) -> Vec<Warning> {
    let seats = &seats[..seats.len().min(MOST)];
    let all: Vec<_> = seats.iter().map(|seat| &*seat.name).collect();
    let warning =
        |seat: &Seat| Some(may_be(&seat.name, doubts::of_name(&seat.name, &all)?, seat.line));
    seats.iter().filter(|seat| !seat.is_sure).filter_map(warning).collect()
}

pub(super) fn may_be(name: &str, what: &str, line: usize) -> Warning {
    let message = format!(
        "{} is read as a player's name, but may give {what}: if it is a name, put it in quotes",
        quoted(name)
    );
    WarningKind::GuessedMeaning.warning(line, message)
}

/// Refuses a name that first comes after a whole round, and is one slip from a name in that.
pub(super) fn check_spelling(turns: &[&Mention]) -> Result<(), RecordError> {
    let mut turns: Vec<_> = turns.iter().filter(|who| number_in(&who.text).is_none()).collect();
    // A discard or a builder gives one player two lines in a row.
    turns.dedup_by(|a, b| is_same(&a.text, &b.text));
    let again = (1..turns.len().min(MOST)).find(|&at| is_same(&turns[at].text, &turns[0].text));
    let (round, later) = turns.split_at(again.unwrap_or(turns.len()));
    for who in later.iter().filter(|who| !round.iter().any(|own| is_same(&own.text, &who.text))) {
        let name = folded(&who.text);
        let is_near = |own: &&&&Mention| strsim::osa_distance(&folded(&own.text), &name) <= 1;
        if let Some(near) = round.iter().find(is_near) {
            let message = format!(
                "{} has no turn in the first round: is it {} of line {}?",
                quoted(&who.text),
                quoted(&near.text),
                near.line
            );
            return Err(RecordError::inconsistent(message).at(who.line, who.column));
        }
    }
    Ok(())
}

pub(super) fn alone(name: &str) -> String {
    format!(
        "{} is read as the only player: put a comma between names, or write `names:` for one",
        quoted(name)
    )
}
