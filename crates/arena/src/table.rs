//! A report as text.

use std::fmt;

use carcassonne_record::{Align, TextTable, printable};

use crate::{Estimate, Forfeited, Report};

/// How many forfeits are spelled out.
const FORFEITS_SHOWN: usize = 5;

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (games, noun) = (self.games, if self.games == 1 { "game" } else { "games" });
        write!(f, "{games} {noun} of {} players, seed {}", self.players, self.seed)?;
        write!(f, "; 95% intervals in brackets")?;
        let has_luck = self.standings.iter().any(|line| line.adjusted_margin.is_some());
        let standings = self.standings.iter().map(|line| {
            let mut cells = vec![
                line.bot.clone(),
                format!("{}-{}-{}", line.wins, line.draws, line.losses),
                percent(line.win_rate),
                points(line.margin),
            ];
            cells.extend(has_luck.then(|| points(line.adjusted_margin)));
            cells.push(elo(line.elo));
            cells.push(line.ms_per_move.map_or_else(|| "-".to_owned(), |ms| format!("{ms:.2}")));
            cells
        });
        let header = ["bot", "w-d-l", "win rate %", "margin"].into_iter();
        columns(
            f,
            header.chain(has_luck.then_some("without luck")).chain(["Elo", "ms/move"]),
            standings,
        )?;
        if self.standings.len() > 2 {
            let pairings = self.pairings.iter().map(|pair| {
                [
                    format!("{} v {}", pair.bot, pair.opponent),
                    pair.games.to_string(),
                    percent(Some(pair.win_rate)),
                    points(pair.margin),
                    elo(Some(pair.elo)),
                ]
            });
            columns(f, ["pairing", "games", "ahead %", "margin", "Elo"], pairings)?;
        }
        if let Some(sprt) = &self.sprt {
            write!(f, "\n\n{sprt}")?;
        }
        if !self.forfeits.is_empty() {
            write!(f, "\n\nforfeits: {}", self.forfeits.len())?;
        }
        self.forfeits.iter().take(FORFEITS_SHOWN).try_for_each(|one| write!(f, "\n  {one}"))?;
        match self.forfeits.len().saturating_sub(FORFEITS_SHOWN) {
            0 => Ok(()),
            more => write!(f, "\n  and {more} more"),
        }
    }
}

impl fmt::Display for Forfeited {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { game, bot, forfeit } = self;
        let (bot, note) = (printable(bot), printable(&forfeit.note));
        write!(f, "game {game}, turn {}, {} by {bot}: {note}", forfeit.turn, forfeit.fault)
    }
}

fn percent(rate: Option<Estimate>) -> String {
    bracketed(rate, |value| format!("{:.1}", 100.0 * value))
}

fn points(estimate: Option<Estimate>) -> String {
    bracketed(estimate, |value| match value {
        0.0 => "0".into(),
        _ if value.abs() < 0.05 => "0.0".into(),
        _ => format!("{value:+.1}"),
    })
}

fn elo(estimate: Option<Estimate>) -> String {
    bracketed(estimate, |value| match value {
        -0.5..=0.5 => "0".into(),
        Estimate::UNBOUNDED_ELO.. => "+inf".into(),
        _ if value <= -Estimate::UNBOUNDED_ELO => "-inf".into(),
        _ => format!("{value:+.0}"),
    })
}

fn bracketed(estimate: Option<Estimate>, number: impl Fn(f64) -> String) -> String {
    match estimate {
        None => "-".to_owned(),
        Some(Estimate { value, interval: Some([low, high]) }) if low < high => {
            format!("{} [{}, {}]", number(value), number(low), number(high))
        }
        Some(Estimate { value, .. }) => number(value),
    }
}

/// Writes a blank line and a table.
fn columns(
    f: &mut fmt::Formatter<'_>,
    header: impl IntoIterator<Item = &'static str>,
    rows: impl Iterator<Item = impl IntoIterator<Item = String>>,
) -> fmt::Result {
    let mut table = TextTable::new([Align::Left]);
    rows.fold(table.row(header), |table, row| table.row(row));
    write!(f, "\n\n{}", table.to_string().trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_rounds_to_zero_has_no_sign() {
        let estimate = |value| Some(Estimate { value, interval: None });
        assert_eq!([-0.4, 0.5, -0.6].map(estimate).map(elo), ["0", "0", "-1"]);
        assert_eq!([-0.04, -0.06].map(estimate).map(points), ["0.0", "-0.1"]);
    }
}
