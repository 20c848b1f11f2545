//! A score sheet as flat rows, for data frames and spreadsheets.

use carcassonne::{Occasion, Player, ScoreKind, Spot};
use serde::{Deserialize, Serialize};

use super::ScoreSheet;
use crate::words::{csv_text, joined};

/// One player's share of one score. Every field is a plain value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Row {
    /// The turn, from 1, or `None` in final scoring. Points carried into a position have 0.
    pub turn: Option<usize>,
    /// Who scored.
    pub player: Player,
    /// Their name.
    pub name: String,
    /// What for.
    pub kind: ScoreKind,
    /// When.
    pub occasion: Occasion,
    /// The arithmetic, as in "3 tiles, 1 shield".
    pub detail: String,
    /// How many points.
    pub points: u32,
    /// The player's score afterwards.
    pub total: u32,
    /// Where the feature lies. Goods lie nowhere.
    pub x: Option<i32>,
    /// See `x`.
    pub y: Option<i32>,
    /// The feature's segment on that cell.
    pub spot: Option<Spot>,
    /// For a farm, the cities that it feeds, as in "city:N at (0, 0); city:E at (2, 1)".
    pub cities: String,
    /// Whether this player won the game, alone or not.
    pub won: bool,
}

impl Row {
    /// The names of the fields, in order.
    pub const COLUMNS: &'static [&'static str] = &[
        "turn", "player", "name", "kind", "occasion", "detail", "points", "total", "x", "y",
        "spot", "cities", "won",
    ];

    /// The row as a line of CSV under [`Self::COLUMNS`], without a line ending.
    pub fn to_csv(&self) -> String {
        let fields = [
            joined(self.turn, ""),
            self.player.index().to_string(),
            csv_text(&self.name),
            self.kind.to_string(),
            self.occasion.to_string(),
            csv_text(&self.detail),
            self.points.to_string(),
            self.total.to_string(),
            joined(self.x, ""),
            joined(self.y, ""),
            joined(self.spot, ""),
            csv_text(&self.cities),
            self.won.to_string(),
        ];
        fields.join(",")
    }
}

impl ScoreSheet {
    /// One row for each player in each of the [`entries`](#structfield.entries), after one for each
    /// who had points in the position that the game began from.
    pub fn rows(&self) -> Vec<Row> {
        let name = |player: Player| self.names.get(player.index()).cloned().unwrap_or_default();
        let carried = (0..=u8::MAX)
            .map(Player::new)
            .zip(super::carried(&self.points))
            .filter(|&(_, points)| points > 0);
        let mut rows = Vec::from_iter(carried.map(|(player, points)| Row {
            turn: Some(0),
            player,
            name: name(player),
            kind: ScoreKind::Carried,
            occasion: Occasion::TurnStart,
            detail: "before the position".into(),
            points,
            total: points,
            x: None,
            y: None,
            spot: None,
            cities: String::new(),
            won: self.winners.contains(player),
        }));
        for entry in &self.entries {
            let score = entry.score;
            rows.extend(score.players.iter().map(|player| Row {
                turn: entry.turn,
                player,
                name: name(player),
                kind: score.kind(),
                occasion: score.occasion,
                detail: score.basis.to_string(),
                points: score.points,
                total: entry.totals.get(player.index()).copied().unwrap_or_default(),
                x: score.location.map(|at| at.cell.x),
                y: score.location.map(|at| at.cell.y),
                spot: score.location.map(|at| at.spot),
                cities: joined(&entry.cities, "; "),
                won: self.winners.contains(player),
            }));
        }
        rows
    }
}
