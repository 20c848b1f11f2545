//! Who plays and who starts, from the header or else from the turns.

use carcassonne::Player;
use unicode_normalization::UnicodeNormalization;

use super::chars::{folded, plain, plain_text};
use super::doubts;
use super::field::Field;
use super::keys::seat_number;
use super::names::{self, Name, marked_as_starter, without_label};
use super::seats::{self, Seat};
use super::terms::{Term, small_number};
use super::tokens::Token;
use crate::words::{listed, quoted};
use crate::{RecordError, Warning, WarningKind};

/// A player as a line refers to them, and where.
#[derive(Clone)]
pub(super) struct Mention {
    pub text: String,
    pub line: usize,
    pub column: usize,
}

impl Mention {
    /// From some words of a text that stands on a line, as they were typed.
    pub fn of(text: &str, line: usize, words: &[Token]) -> Option<Self> {
        let (first, last) = words.first().zip(words.last())?;
        let text = text[first.span.start..last.span.end].to_owned();
        Some(Self { text, line, column: first.column })
    }
}

#[derive(Default)]
pub(super) struct Roster {
    count: Option<usize>,
    seats: Vec<Seat>,
    /// Whether one line has named all the players.
    listed: bool,
    /// The one name after `players`, which may be meant as several.
    lone: Option<Mention>,
    /// The names in a title such as "Ann vs Bob", for want of any others.
    rivals: Vec<String>,
    /// With whether a bare number counts from 0, as after our own key.
    starter: Option<(Mention, bool)>,
    /// Whether the file calls its first player 0 or 1, where it shows that.
    first_number: Option<usize>,
    pub warnings: Vec<Warning>,
}

impl Roster {
    /// Takes `players: 3`, `players: Ann, Bob` or `players: 2 (Ann, Bob)`.
    pub fn take_players(
        &mut self,
        field: &Field,
        at: Mention,
        written: bool,
    ) -> Result<(), RecordError> {
        let word = field.word();
        let (first, rest) = word.split_once([' ', ':', '(']).unwrap_or((&word, ""));
        let count = word.parse().ok().or_else(|| small_number(first.trim_end_matches(".0")));
        match count.filter(|_| !field.value.starts_with('"') || field.count::<usize>().is_ok()) {
            Some(count) if rest.is_empty() && word.split([',', ';', '\t']).count() == 1 => {
                self.set_count(count)
            }
            Some(count) if Term::Players.is(rest) => self.set_count(count),
            Some(count)
                if !written
                    && first.len() == 1
                    && word.contains(['(', ':'])
                    && !rest.contains(':') =>
            {
                self.set_count(count)?;
                let start = field.value.char_indices().find(|&(_, c)| "(:".contains(plain(c)));
                let list = start.map_or("", |(at, c)| &field.value[at + c.len_utf8()..]);
                self.take_names(list.trim_end_matches(|c| plain(c) == ')'), field, at.line, false)
            }
            _ => {
                // We never write one name after this key.
                let written =
                    written && names::as_written(&field.value).is_some_and(|n| n.len() > 1);
                self.take_names(&field.value, field, at.line, written)?;
                if let [only] = &self.seats[..] {
                    self.lone = Some(Mention { text: only.name.clone(), ..at });
                }
                Ok(())
            }
        }
    }

    pub fn take_names(
        &mut self,
        list: &str,
        field: &Field,
        line: usize,
        written: bool,
    ) -> Result<(), RecordError> {
        let names = match written {
            true => names::as_written(list).map(|all| all.into_iter().map(Name::sure).collect()),
            false => names::typed_list(list),
        };
        let mut names: Vec<Name> = names.ok_or_else(|| {
            field.refusal(&format!(
                "a list of names of up to {} bytes, with each quote closed",
                names::LONGEST_TYPED
            ))
        })?;
        let doubt = (!written).then(|| doubts::of_list(list, &names)).flatten();
        names.retain(|name| !name.is_vacant());
        if let Some(doubt) = doubt {
            let message =
                format!("{} is read as {} players, but {doubt}", quoted(list), names.len());
            self.warnings.push(WarningKind::GuessedMeaning.warning(line, message));
        }
        // A second list of the same players gives their order.
        let is_listed = |seat: &Seat| names.iter().any(|name| is_same(&name.text, &seat.name));
        if !self.seats.is_empty()
            && (names.len() != self.seats.len() || !self.seats.iter().all(is_listed))
        {
            return Err(RecordError::syntax("the players are named twice, and not alike"));
        }
        self.listed = !names.is_empty();
        self.seats = names.into_iter().map(|name| Seat::of(name, "", line)).collect();
        if self.seats.iter().any(|seat| seat.number.is_some()) {
            for (seat, place) in self.seats.iter_mut().zip(1..) {
                seat.number.get_or_insert(place);
            }
            seats::sort(&mut self.seats)?;
        }
        Ok(())
    }

    /// Takes `Player 2: Bob`, `red: Ann` or, without a label, a line of a list. A line may hold
    /// more of them.
    pub fn take_seat(
        &mut self,
        label: &str,
        number: Option<usize>,
        value: &str,
        line: usize,
    ) -> Result<(), RecordError> {
        if let Some((own, next, rest)) = names::around_label(value).filter(|_| value.len() < 400) {
            self.take_seat(label, number, own, line)?;
            return self.take_seat(next, seat_number(next), rest, line);
        }
        let labelled = value
            .split([',', ';', '\t'])
            .skip(1)
            .any(|item| without_label(item.trim()) != item.trim());
        let several = names::typed_list(value).filter(|_| labelled || Term::Player.is(label));
        for (index, name) in
            several.unwrap_or_else(|| vec![Name::typed(value)]).into_iter().enumerate()
        {
            if name.text.is_empty() || name.is_vacant() {
                continue;
            }
            let mut new = Seat::of(name, if index == 0 { label } else { "" }, line);
            new.number = new.number.or(number.map(|n| n + index));
            match self.seats.iter_mut().find(|seat| self.listed && seat.name == new.name) {
                Some(seat) => (seat.label, seat.number) = (new.label, new.number),
                None if self.listed => {
                    return Err(RecordError::inconsistent(format!(
                        "{} is not among the players above",
                        quoted(&new.name)
                    )));
                }
                None => self.seats.push(new),
            }
        }
        Ok(())
    }

    pub fn set_count(&mut self, count: usize) -> Result<(), RecordError> {
        match self.count.replace(count) {
            Some(earlier) if earlier != count => {
                Err(RecordError::syntax("`players` is given twice"))
            }
            _ => Ok(()),
        }
    }

    pub fn set_starter(&mut self, who: Mention, from_zero: bool) -> Result<(), RecordError> {
        match self.starter.replace((who, from_zero)) {
            Some(_) => Err(RecordError::syntax("the player who starts is given twice")),
            None => Ok(()),
        }
    }

    pub fn set_rivals(&mut self, names: Vec<String>) {
        self.rivals = names;
    }

    pub fn has_names(&self) -> bool {
        self.seats.iter().any(|seat| !seat.name.is_empty())
    }

    pub fn is_given(&self) -> bool {
        self.count.is_some() || !self.seats.is_empty()
    }

    pub fn knows(&self, who: &str) -> bool {
        who.len() < 200 && self.seats.iter().any(|seat| is_same(&seat.name, who))
    }

    /// One for each seat, or none.
    pub fn names(&self) -> Vec<String> {
        self.seats.iter().map(|seat| seat.name.clone()).filter(|_| self.has_names()).collect()
    }

    pub fn count(&self) -> usize {
        self.seats.len().max(self.count.unwrap_or_default())
    }

    /// Fixes the seats, now that the header is read and it is known whom the turns name.
    /// `in_order` is whether those are turns, the first of which shows how players are numbered.
    pub fn settle(
        &mut self,
        turns: &[&Mention],
        written: bool,
        in_order: bool,
    ) -> Result<(), RecordError> {
        self.split_lone_name()?;
        self.order_numbered_seats()?;
        for seat in self.seats.iter_mut().filter(|_| !written) {
            if let Some(name) = marked_as_starter(&seat.name).map(String::from) {
                let who = Mention { text: name.clone(), line: 1, column: 1 };
                seat.name = name;
                self.starter.get_or_insert((who, false));
            }
        }
        self.warnings.extend(seats::doubted(&self.seats));
        if let ([only], false, None) = (&self.seats[..], self.listed, self.count) {
            self.warnings
                .push(WarningKind::GuessedMeaning.warning(only.line, seats::alone(&only.name)));
        }
        let numbers: Vec<_> = turns
            .iter()
            .filter(|who| !self.knows(&who.text))
            .filter_map(|who| number_in(&who.text))
            .collect();
        if let (None, Some(&least), Some(&most)) =
            (self.first_number, numbers.iter().min(), numbers.iter().max())
        {
            let from_one = least > 0 && (in_order || most >= self.count().max(2));
            self.first_number = Some(from_one.into());
            if least > 0 && !from_one {
                let message =
                    "the players are taken to be numbered from 0: names would leave no doubt";
                self.warnings.push(WarningKind::GuessedMeaning.warning(turns[0].line, message));
            }
        }
        if self.seats.is_empty() {
            if in_order {
                seats::check_spelling(turns)?;
            }
            self.seat_from_turns(turns, &numbers, in_order);
        } else if self.count.is_some_and(|count| count != self.seats.len()) {
            return Err(RecordError::inconsistent("`players` and `names` differ in number"));
        }
        Ok(())
    }

    fn split_lone_name(&mut self) -> Result<(), RecordError> {
        let Some(lone) = self.lone.take().filter(|_| self.count != Some(1)) else { return Ok(()) };
        let (names, shown) = (names::within_one(&lone.text), quoted(&lone.text));
        let message = if names.len() > 1 {
            let message = format!("{shown} is read as {} players", names.len());
            self.seats =
                names.into_iter().map(|name| Seat::of(Name::typed(&name), "", lone.line)).collect();
            message
        } else if lone.text.contains(char::is_whitespace) {
            return Err(RecordError::syntax(format!(
                "{shown} is ambiguous, as it could be one player or several: put a comma between \
                 names, or write `names:` for a game with one player"
            ))
            .at(lone.line, lone.column));
        } else {
            seats::alone(&lone.text)
        };
        self.warnings.push(WarningKind::GuessedMeaning.warning(lone.line, message));
        Ok(())
    }

    fn order_numbered_seats(&mut self) -> Result<(), RecordError> {
        let least = self.seats.iter().filter_map(|seat| seat.number).min();
        if self.listed || least.is_none() {
            return Ok(());
        }
        // Above "second player", "first player" gives a name.
        if let (Some(2), Some((who, _))) = (least, &self.starter) {
            self.seats.push(Seat::of(
                Name { number: Some(1), ..Name::typed(&who.text) },
                "",
                who.line,
            ));
        }
        self.first_number = Some(seats::sort(&mut self.seats)?);
        Ok(())
    }

    /// Seats the players in the order of their first turn. Those who have had none are nameless.
    fn seat_from_turns(&mut self, turns: &[&Mention], numbers: &[usize], in_order: bool) {
        let mut names: Vec<String> = Vec::new();
        for who in turns.iter().filter(|who| number_in(&who.text).is_none()) {
            if names.len() < 99 && !names.iter().any(|name| is_same(name, &who.text)) {
                names.push(who.text.clone());
            }
        }
        if (names.len() > 2 && names.len() == turns.len() && self.count.is_none())
            || (names.len() == 1 && !in_order)
        {
            let message = format!(
                "the players are taken to be {}",
                listed(names.iter().map(|n| quoted(n)), "and")
            );
            self.warnings.push(WarningKind::GuessedMeaning.warning(turns[0].line, message));
        }
        if names.is_empty() && self.count.is_none_or(|count| count == self.rivals.len()) {
            names = std::mem::take(&mut self.rivals);
        }
        let starter = self.starter.iter().map(|(who, _)| &who.text);
        names.extend(
            starter
                .filter(|who| names.is_empty() && number_in(who).is_none())
                .cloned()
                .collect::<Vec<_>>(),
        );
        let numbered =
            numbers.iter().max().map(|most| most + 1 - self.first_number.unwrap_or(0).min(*most));
        let count = self.count.unwrap_or(names.len().max(numbered.unwrap_or(0)).max(2));
        self.count = Some(count);
        names.resize(count.min(99), String::new());
        self.seats.extend(names.into_iter().map(|name| Seat::of(Name::sure(name), "", 1)));
    }

    /// The seat of the player whom a turn names, or `None` if several have that name.
    pub fn seat(&self, who: &Mention) -> Result<Option<usize>, RecordError> {
        let these = |fits: &dyn Fn(&Seat) -> bool| -> Vec<usize> {
            (0..self.seats.len()).filter(|&seat| fits(&self.seats[seat])).collect()
        };
        let short = folded(&who.text);
        let by_part = |seat: &Seat| {
            let mut words = seat.name.split(|c: char| !c.is_alphanumeric()).take(9);
            seat.label == short
                || folded(&seat.name).starts_with(&*short)
                || words.any(|word| folded(word) == short)
        };
        let named = these(&|seat| is_same(&seat.name, &who.text));
        let number =
            number_in(&who.text).and_then(|n| n.checked_sub(self.first_number.unwrap_or(0)));
        match (&named[..], number, &these(&by_part)[..]) {
            ([seat], ..) => Ok(Some(*seat)),
            ([_, ..], ..) => Ok(None),
            ([], Some(seat), _) if seat < self.count() => Ok(Some(seat)),
            ([], None, [seat]) if !short.is_empty() => Ok(Some(*seat)),
            _ => {
                let names = self.seats.iter().take(9).filter(|seat| !seat.name.is_empty());
                let them = match self.has_names() {
                    true => format!(
                        "the players, {}",
                        listed(names.map(|seat| quoted(&seat.name)), "and")
                    ),
                    false => format!("the {} players", self.count()),
                };
                let message = format!("{} is not one of {them}", quoted(&who.text));
                Err(RecordError::inconsistent(message).at(who.line, who.column))
            }
        }
    }

    /// The player whom a line of the header or of the ending names. After our own keys a bare
    /// number is a seat from 0, even where the names are numbers.
    pub fn player(&self, who: &Mention, from_zero: bool) -> Result<Player, RecordError> {
        let bare = who.text.parse().ok().filter(|_| from_zero && self.first_number.is_none());
        let seat = match bare {
            Some(seat) => Some(seat),
            None => self.seat(who)?.map(|seat| seat as u8),
        };
        let shared = || {
            RecordError::inconsistent(format!("several players are called {}", quoted(&who.text)))
        };
        seat.map(Player::new).ok_or_else(|| shared().at(who.line, who.column))
    }

    /// Who starts, if the header says so.
    pub fn starter(&mut self) -> Result<Option<Player>, RecordError> {
        let Some((who, from_zero)) = self.starter.take() else { return Ok(None) };
        let number =
            number_in(&who.text).filter(|_| self.first_number.is_none() && !self.knows(&who.text));
        match number {
            Some(number @ 1..) if number == self.count() => Ok(Some(Player::new(number as u8 - 1))),
            Some(number @ 1..) if !from_zero && number < self.count() => {
                let message = format!(
                    "{} is ambiguous, as players are counted from 0 or from 1: give the name, or \
                     write `first-player:` and a seat from 0",
                    quoted(&who.text)
                );
                Err(RecordError::syntax(message).at(who.line, who.column))
            }
            _ => self.player(&who, from_zero).map(Some),
        }
    }
}

pub(super) fn is_same(name: &str, who: &str) -> bool {
    // Unlike folding, this keeps accents, which may be all that tells two players apart.
    let lower = |text: &str| {
        plain_text(text).trim().trim_end_matches('.').nfkc().collect::<String>().to_lowercase()
    };
    !name.is_empty() && name.len().max(who.len()) < 1000 && lower(name) == lower(who)
}

/// The number in "2" or "player 2".
pub(super) fn number_in(who: &str) -> Option<usize> {
    let digits = plain_text(who.get(..20).unwrap_or(who));
    let number = digits.trim_end_matches(".0").parse::<u8>().ok().map(usize::from);
    number.or_else(|| seat_number(who))
}
