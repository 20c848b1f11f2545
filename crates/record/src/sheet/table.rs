//! A score sheet as a table for people.

use std::fmt;
use std::iter::once;

use carcassonne::{Ending, Player, PlayerSet, Points, ScoreKind};

use super::{Entry, Line, Payment, ScoreSheet};
use crate::Align::{Left, Right};
use crate::totals::numbers;
use crate::words::{joined, listed};
use crate::{TextTable, printable};

/// The most characters of a name that the table shows.
const NAME_LENGTH: usize = 32;
/// The most cities of a farm on one line.
const CITIES_A_LINE: usize = 3;
/// The kinds of score that have a line among the totals even if nobody made one.
const USUAL_KINDS: [ScoreKind; 4] =
    [ScoreKind::City, ScoreKind::Road, ScoreKind::Monastery, ScoreKind::Field];

impl fmt::Display for ScoreSheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.lines().is_empty() || !self.projected.is_empty() {
            writeln!(f, "{}", self.story())?;
        }
        write!(f, "{}\n{}", self.totals(), self.verdict())
    }
}

impl ScoreSheet {
    fn shown(&self, seat: usize) -> String {
        let name = printable(self.names.get(seat).map_or("", String::as_str));
        match name.char_indices().nth(NAME_LENGTH) {
            Some((end, _)) => format!("{}…", &name[..end]),
            None => name.into(),
        }
    }

    fn everyone(&self) -> impl Iterator<Item = String> {
        (0..self.names.len()).map(|seat| self.shown(seat))
    }

    fn these(&self, players: PlayerSet) -> impl Iterator<Item = String> {
        players.iter().map(|player: Player| self.shown(player.index()))
    }

    fn story(&self) -> TextTable {
        let heads = ["turn", "who", "score", "at"].map(String::from);
        let mut table = TextTable::new([Right, Left, Left, Left, Right]).min_width(3);
        table.row(heads.into_iter().chain(self.everyone()));
        let carried = self.carried();
        if carried.iter().any(|&points| points != 0) {
            let lead = ["", "", "before the position", ""].map(String::from);
            table.row(lead.into_iter().chain(carried.iter().map(i64::to_string)));
        }
        let mut final_scoring = Some("Final scoring");
        for line in self.lines() {
            match line {
                Line::Payment(payment) => self.tell_payment(payment, &mut table),
                Line::Score(entry) => {
                    if let Some(heading) = final_scoring.take_if(|_| entry.turn.is_none()) {
                        table.across("").across(heading);
                    }
                    self.tell(entry, &mut table);
                }
            }
        }
        if !self.projected.is_empty() {
            table.across("").across("If it ended now");
        }
        self.projected.iter().for_each(|entry| self.tell(entry, &mut table));
        table
    }

    fn tell_payment(&self, payment: &Payment, table: &mut TextTable) {
        let to = payment.to.map(|to| format!(" to {}", self.shown(to.index())));
        let what = format!("pays {}{}: {}", payment.points, joined(to, ""), payment.detail());
        let lead =
            [payment.turn.to_string(), self.shown(payment.player.index()), what, String::new()];
        table.row(lead.into_iter().chain(payment.totals.iter().map(i32::to_string)));
    }

    fn tell(&self, entry: &Entry, table: &mut TextTable) {
        let mut cells = vec![
            joined(entry.turn, ""),
            joined(self.these(entry.score.players), ", "),
            entry.score.to_string(),
            joined(entry.score.location.map(|at| at.cell), ""),
        ];
        cells.extend(entry.signed_totals.iter().map(i32::to_string));
        table.row(cells);
        for (index, cities) in entry.cities.chunks(CITIES_A_LINE).enumerate() {
            let lead = if index == 0 { "feeds" } else { "and" };
            table.across(&format!("{lead:>13} {}", joined(cities, ", ")));
        }
    }

    fn totals(&self) -> TextTable {
        let mut table = TextTable::new([Left, Right]).min_width(3);
        table.row(once(String::new()).chain(self.everyone()));
        let mut row = |label: &str, values: &[i64]| {
            table.row(once(label.to_owned()).chain(values.iter().map(i64::to_string)));
        };
        for &kind in ScoreKind::ALL {
            let signed = |points: &Points| i64::from(kind.sign()) * i64::from(points.of(kind));
            let points: Vec<_> = self.points.iter().map(signed).collect();
            if USUAL_KINDS.contains(&kind) || points.iter().any(|&points| points != 0) {
                row(kind.name(), &points);
            }
        }
        row("total", &numbers(&self.signed_scores));
        if let Some(last) = self.projected.last() {
            row("if it ended now", &numbers(&last.signed_totals));
        }
        table
    }

    fn verdict(&self) -> String {
        let turns = format!("{} turn{}", self.turns, if self.turns == 1 { "" } else { "s" });
        let left = match self.left.is_empty() {
            true => String::new(),
            false => format!("{} left. ", listed(self.these(self.left), "and")),
        };
        let Some(ending) = self.ending else {
            return format!("{left}The game is not over after {turns}.");
        };
        let lead = match ending {
            Ending::Finished => String::new(),
            Ending::Early => format!("The game was ended after {turns}. "),
            Ending::Conceded(player) => {
                format!("{} conceded after {turns}. ", self.shown(player.index()))
            }
            unknown => format!("The game ended after {turns}: {unknown:?}. "),
        };
        let lead = left + &lead;
        let best = self.winners.iter().find_map(|player| self.signed_scores.get(player.index()));
        let is_rival =
            |player: Player| !self.left.contains(player) && ending != Ending::Conceded(player);
        let seats = (0..=u8::MAX).map(Player::new).zip(&self.signed_scores);
        let is_tied =
            seats.filter(|&(player, score)| is_rival(player) && Some(score) == best).count() > 1;
        let (names, best) = (listed(self.these(self.winners), "and"), joined(best, ""));
        match self.winners.len() {
            0 => lead.trim_end().to_owned(),
            1 if is_tied => format!("{lead}Winner: {names}, with {best}, by the rule for ties."),
            1 => format!("{lead}Winner: {names}, with {best}."),
            _ => format!("{lead}Winners: {names}, with {best} each."),
        }
    }
}
