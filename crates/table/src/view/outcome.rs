//! How a game ended.

use carcassonne::{Ending, Event, Game, Occasion, ScoreKind};
use serde::Serialize;

use super::board::Board;
use super::frame::seats;
use super::log::ScoreLine;
use super::words;

/// Each player's points of one kind.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SheetRow {
    title: &'static str,
    points: Vec<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Outcome {
    winners: Vec<usize>,
    notes: Vec<String>,
    rows: Vec<SheetRow>,
    /// The final scoring.
    scores: Vec<ScoreLine>,
}

impl Outcome {
    pub fn new(game: &Game, board: &Board, names: &[String]) -> Option<Self> {
        let name =
            |player: carcassonne::Player| format!("\u{2068}{}\u{2069}", names[player.index()]);
        let mut notes = match game.ending()? {
            Ending::Finished => Vec::new(),
            Ending::Early => vec!["The game was ended before its last tile.".to_owned()],
            Ending::Conceded(player) => {
                vec![format!("{} conceded, so there is no final scoring.", name(player))]
            }
            other => unreachable!("the table has no words for {other:?}"),
        };
        let gone = game.rules().players().filter(|&player| !game.playing().contains(player));
        notes.extend(
            gone.map(|player| format!("{} left the game, and so cannot win.", name(player))),
        );
        let best = game.winners().iter().map(|player| game.scores()[player.index()]).max();
        let rivals =
            game.playing().iter().filter(|&player| game.ending() != Some(Ending::Conceded(player)));
        if rivals.filter(|player| Some(game.scores()[player.index()]) == best).count()
            > game.winners().len()
        {
            notes.push(words::tie(game.rules().options().tie).to_owned());
        }
        let rows = ScoreKind::ALL.iter().map(|&kind| SheetRow {
            title: words::column(kind),
            points: game.points().iter().map(|points| points.of(kind)).collect(),
        });
        let scores = game.events().iter().filter_map(|event| {
            let Event::Scored(score) = *event else { return None };
            (score.occasion == Occasion::Final).then(|| ScoreLine::new(board, score))
        });
        Some(Self {
            winners: seats(game.winners()),
            notes,
            rows: rows.filter(|row| row.points.iter().any(|&points| points > 0)).collect(),
            scores: scores.collect(),
        })
    }
}
