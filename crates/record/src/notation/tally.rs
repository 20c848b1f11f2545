//! A number for each player: `81 77` in the order of the seats, or `Bob 77, Ann 81`.

use super::roster::{Mention, Roster};
use super::tokens::{Token, scores, without};
use crate::RecordError;

pub(super) struct Tally(Vec<(Option<Mention>, i64)>);

impl Tally {
    /// From the words of a text that stands on a line. It has at least one number.
    pub fn of(text: &str, line: usize, words: &[Token]) -> Option<Self> {
        let plain = scores(words).map(|scores| scores.into_iter().map(|n| (None, n)).collect());
        let pairs = words.split_inclusive(|word| word.number().is_some()).map(|pair| {
            let (number, name) = pair.split_last()?;
            Some((Some(Mention::of(text, line, without(name, "-"))?), number.number()?))
        });
        plain.or_else(|| pairs.collect()).map(Self).filter(|tally| !tally.0.is_empty())
    }

    pub fn is_of_several(&self) -> bool {
        self.0.len() > 1
    }

    /// In the order of the seats, if each player has one number.
    pub fn by_seat(&self, roster: &Roster) -> Result<Option<Vec<i64>>, RecordError> {
        let mut numbers = vec![None; self.0.len()];
        for (index, (who, number)) in self.0.iter().enumerate() {
            let seat = who.as_ref().map(|who| roster.player(who, false)).transpose()?;
            if let Some(slot) = numbers.get_mut(seat.map_or(index, |seat| seat.index())) {
                *slot = Some(*number);
            }
        }
        Ok(numbers
            .into_iter()
            .collect::<Option<Vec<_>>>()
            .filter(|all| all.len() == roster.count()))
    }
}
