//! A score sheet as a table for people.

use std::fmt;

use carcassonne::{Ending, Player, PlayerSet, ScoreKind};
use unicode_width::UnicodeWidthStr;

use super::{Entry, ScoreSheet};
use crate::printable;
use crate::words::{joined, listed};

/// The most characters of a name that the table shows.
const NAME_LENGTH: usize = 32;
/// The most cities of a farm on one line.
const CITIES_A_LINE: usize = 3;

enum Line {
    Cells(Vec<String>),
    /// Text that runs across the columns.
    Across(String),
}

impl fmt::Display for ScoreSheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.entries.is_empty() || !self.projected.is_empty() {
            columns(f, &self.story(), |column| column == 0 || column > 3)?;
            writeln!(f)?;
        }
        columns(f, &self.totals(), |column| column > 0)?;
        write!(f, "\n{}", self.verdict())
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

    fn story(&self) -> Vec<Line> {
        let heads = ["turn", "who", "score", "at"].map(String::from);
        let mut lines = vec![Line::Cells(heads.into_iter().chain(self.everyone()).collect())];
        let (played, last) =
            self.entries.split_at(self.entries.partition_point(|e| e.turn.is_some()));
        let parts = [("", played), ("Final scoring", last), ("If it ended now", &self.projected)];
        for (heading, entries) in parts {
            if !heading.is_empty() && !entries.is_empty() {
                lines.push(Line::Across(format!("\n{heading}")));
            }
            entries.iter().for_each(|entry| self.tell(entry, &mut lines));
        }
        lines
    }

    fn tell(&self, entry: &Entry, lines: &mut Vec<Line>) {
        let mut cells = vec![
            joined(entry.turn, ""),
            joined(self.these(entry.score.players), ", "),
            entry.score.to_string(),
            joined(entry.score.location.map(|at| at.cell), ""),
        ];
        cells.extend(entry.totals.iter().map(u32::to_string));
        lines.push(Line::Cells(cells));
        for (index, cities) in entry.cities.chunks(CITIES_A_LINE).enumerate() {
            let lead = if index == 0 { "feeds" } else { "and" };
            lines.push(Line::Across(format!("{lead:>13} {}", joined(cities, ", "))));
        }
    }

    fn totals(&self) -> Vec<Line> {
        let row = |label: &str, values: &[u32]| {
            let values = values.iter().map(u32::to_string);
            Line::Cells(std::iter::once(label.to_owned()).chain(values).collect())
        };
        let heads = std::iter::once(String::new()).chain(self.everyone());
        let mut lines = vec![Line::Cells(heads.collect())];
        for &kind in ScoreKind::ALL {
            let points: Vec<u32> = self.points.iter().map(|points| points.of(kind)).collect();
            let rare = matches!(kind, ScoreKind::Garden | ScoreKind::Goods);
            if !rare || points.iter().any(|&points| points > 0) {
                lines.push(row(kind.name(), &points));
            }
        }
        lines.push(row("total", &self.scores));
        lines.extend(self.projected.last().map(|last| row("if it ended now", &last.totals)));
        lines
    }

    fn verdict(&self) -> String {
        let turns = format!("{} turn{}", self.turns, if self.turns == 1 { "" } else { "s" });
        let lead = match self.ending {
            None => return format!("The game is not over after {turns}."),
            Some(Ending::Conceded(player)) => {
                format!("{} conceded after {turns}. ", self.shown(player.index()))
            }
            Some(Ending::Early) => format!("The game was ended after {turns}. "),
            Some(_) => String::new(),
        };
        let best = self.winners.iter().find_map(|player| self.scores.get(player.index()));
        let (names, best) = (listed(self.these(self.winners), "and"), joined(best, ""));
        match self.winners.len() {
            0 => lead.trim_end().to_owned(),
            1 => format!("{lead}Winner: {names}, with {best}."),
            _ => format!("{lead}Winners: {names}, with {best} each."),
        }
    }
}

fn columns(
    f: &mut fmt::Formatter<'_>,
    lines: &[Line],
    flush_right: impl Fn(usize) -> bool,
) -> fmt::Result {
    let mut widths = Vec::new();
    for line in lines {
        let Line::Cells(cells) = line else { continue };
        widths.resize(widths.len().max(cells.len()), 3);
        widths.iter_mut().zip(cells).for_each(|(width, cell)| *width = cell.width().max(*width));
    }
    let pad = |(column, cell): (usize, &String)| {
        let gap = " ".repeat(widths[column] - cell.width());
        if flush_right(column) { gap + cell } else { format!("{cell}{gap}") }
    };
    lines.iter().try_for_each(|line| match line {
        Line::Across(text) => writeln!(f, "{text}"),
        Line::Cells(cells) => writeln!(f, "{}", joined(cells.iter().enumerate().map(pad), "  ")),
    })
}
