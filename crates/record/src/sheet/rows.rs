//! A score sheet as flat rows, for data frames and spreadsheets.

use carcassonne::{Occasion, Player, ScoreKind, Spot};
use serde::{Deserialize, Serialize};

use super::{Line, ScoreSheet};
use crate::words::{csv_text, joined};

/// One player's share of one score or payment. Every field is a plain value. In JSON and CSV,
/// `points` and `total` have their sign.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Signed", into = "Signed")]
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
    /// How many points. Those of the kind `Paid` count against the player.
    pub points: u32,
    /// The player's score afterwards, or 0 if it is below that.
    pub total: u32,
    /// The same with its sign.
    pub signed_total: i32,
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

/// A row as it is stored.
#[derive(Serialize, Deserialize)]
struct Signed {
    turn: Option<usize>,
    player: Player,
    name: String,
    kind: ScoreKind,
    occasion: Occasion,
    detail: String,
    points: i64,
    total: i32,
    x: Option<i32>,
    y: Option<i32>,
    spot: Option<Spot>,
    cities: String,
    won: bool,
}

impl From<Row> for Signed {
    fn from(row: Row) -> Self {
        let (points, total) = (row.signed_points(), row.signed_total);
        let Row { turn, player, name, kind, occasion, detail, x, y, spot, cities, won, .. } = row;
        Self { turn, player, name, kind, occasion, detail, points, total, x, y, spot, cities, won }
    }
}

impl From<Signed> for Row {
    fn from(row: Signed) -> Self {
        let points = row.points.unsigned_abs().try_into().unwrap_or(u32::MAX);
        let (total, signed_total) = (row.total.max(0).unsigned_abs(), row.total);
        let Signed { turn, player, name, kind, occasion, detail, x, y, spot, cities, won, .. } =
            row;
        Self {
            turn,
            player,
            name,
            kind,
            occasion,
            detail,
            points,
            total,
            signed_total,
            x,
            y,
            spot,
            cities,
            won,
        }
    }
}

impl Row {
    /// What the row adds to the player's score.
    pub fn signed_points(&self) -> i64 {
        i64::from(self.kind.sign()) * i64::from(self.points)
    }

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
            self.signed_points().to_string(),
            self.signed_total.to_string(),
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
    /// One row for each player in each of the [`entries`](#structfield.entries) and
    /// [`payments`](#structfield.payments), after one for each who had points in the position that
    /// the game began from.
    pub fn rows(&self) -> Vec<Row> {
        let row = |player: Player, kind, points, totals: &[i32]| {
            let signed_total = totals.get(player.index()).copied().unwrap_or_default();
            Row {
                turn: Some(0),
                player,
                name: self.names.get(player.index()).cloned().unwrap_or_default(),
                kind,
                occasion: Occasion::TurnStart,
                detail: "before the position".into(),
                points,
                total: signed_total.max(0).unsigned_abs(),
                signed_total,
                x: None,
                y: None,
                spot: None,
                cities: String::new(),
                won: self.winners.contains(player),
            }
        };
        let carried: Vec<_> = self.carried().into_iter().map(|points| points as i32).collect();
        let mut rows = Vec::new();
        for (player, &points) in (0..=u8::MAX).map(Player::new).zip(&carried) {
            let kind = if points < 0 { ScoreKind::Paid } else { ScoreKind::Carried };
            rows.extend((points != 0).then(|| row(player, kind, points.unsigned_abs(), &carried)));
        }
        for line in self.lines() {
            match line {
                Line::Score(entry @ &super::Entry { score, .. }) => {
                    rows.extend(score.players.iter().map(|player| Row {
                        turn: entry.turn,
                        occasion: score.occasion,
                        detail: score.basis.to_string(),
                        x: score.location.map(|at| at.cell.x),
                        y: score.location.map(|at| at.cell.y),
                        spot: score.location.map(|at| at.spot),
                        cities: joined(&entry.cities, "; "),
                        ..row(player, score.kind(), score.points, &entry.signed_totals)
                    }));
                }
                Line::Payment(payment) => {
                    let payee = payment.to.map(|to| (to, ScoreKind::Received));
                    let both = [(payment.player, ScoreKind::Paid)].into_iter().chain(payee);
                    rows.extend(both.map(|(player, kind)| Row {
                        turn: Some(payment.turn),
                        occasion: Occasion::InPlay,
                        detail: payment.detail(),
                        ..row(player, kind, payment.points, &payment.totals)
                    }));
                }
            }
        }
        rows
    }
}
