//! How a game ended.

use carcassonne::{Ending, Event, Game, Occasion, Player, ScoreKind};
use serde::Serialize;

use super::board::Board;
use super::frame::seats;
use super::log::ScoreLine;
use super::words;
use crate::language::{Text, text};

/// Each player's points of one kind.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SheetRow {
    title: Text,
    points: Vec<i32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Outcome {
    winners: Vec<usize>,
    notes: Vec<Text>,
    rows: Vec<SheetRow>,
    /// The final scoring.
    scores: Vec<ScoreLine>,
}

impl Outcome {
    pub fn new(game: &Game, board: &Board, names: &[Text], out_of_time: &[Player]) -> Option<Self> {
        let name = |player: Player| names[player.index()].clone().apart();
        let mut notes = match game.ending()? {
            Ending::Finished => Vec::new(),
            Ending::Early => vec![text!("ended-early")],
            Ending::Conceded(player) if out_of_time.contains(&player) => {
                vec![text!("lost-on-time", name = name(player))]
            }
            Ending::Conceded(player) => {
                vec![text!("conceded", name = name(player))]
            }
            other => unreachable!("the table has no words for {other:?}"),
        };
        let gone = game.rules().players().filter(|&player| !game.playing().contains(player));
        notes.extend(gone.map(|player| {
            text!("left-and-cannot-win", name = name(player), late = out_of_time.contains(&player))
        }));
        let best = game.winners().iter().map(|player| game.signed_score(player)).max();
        let rivals =
            game.playing().iter().filter(|&player| game.ending() != Some(Ending::Conceded(player)));
        if rivals.filter(|&player| Some(game.signed_score(player)) == best).count()
            > game.winners().len()
        {
            notes.push(words::tie(game.rules().options().tie));
        }
        let rows = ScoreKind::ALL.iter().map(|&kind| SheetRow {
            title: Text::named("column", kind.name()),
            points: game
                .points()
                .iter()
                .map(|points| kind.sign() * points.of(kind) as i32)
                .collect(),
        });
        let scores = game.events().iter().filter_map(|event| {
            let Event::Scored(score) = *event else { return None };
            (score.occasion == Occasion::Final).then(|| ScoreLine::new(board, score))
        });
        Some(Self {
            winners: seats(game.winners()),
            notes,
            rows: rows.filter(|row| row.points.iter().any(|&points| points != 0)).collect(),
            scores: scores.collect(),
        })
    }
}
