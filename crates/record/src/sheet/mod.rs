//! The referee's account of a game.

mod rows;
mod table;
mod wire;

use carcassonne::{
    Basis, Ending, Event, Feature, Location, Neutral, Occasion, Player, PlayerSet, Points, Quarter,
    Score, ScoreKind, Spot, State, TileKind,
};
use serde::{Deserialize, Serialize};

pub use rows::Row;

use crate::Record;
use crate::totals::{add, at_the_opening};

/// Every score of a game with its arithmetic, the totals by kind and the winners.
///
/// `Display` writes it as a table that is safe to print on a terminal.
///
/// ```
/// use carcassonne::{Game, Rules, TileKind};
/// use carcassonne_record::Record;
/// let mut game = Game::with_draws(Rules::official(2)?, [TileKind::E])?;
/// game.play_turn("0,-1 180 city:S".parse()?)?;
/// let sheet = Record::new(game).with_names(["Ann", "Bob"]).score_sheet();
/// assert_eq!(sheet.entries[0].score.to_string(), "city: 2 tiles = 4");
/// assert_eq!((sheet.rows()[0].name.as_str(), &sheet.scores[..]), ("Ann", &[4, 0][..]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScoreSheet {
    /// Each player's name, or "player 0" and so on.
    pub names: Vec<String>,
    /// How many tiles were placed.
    pub turns: usize,
    /// How the game ended, if it has.
    pub ending: Option<Ending>,
    /// The scores that were made, in order.
    pub entries: Vec<Entry>,
    /// For a game in progress, what ending it now would add.
    pub projected: Vec<Entry>,
    /// Each player's points by kind.
    pub points: Vec<Points>,
    /// Each player's score, or 0 if it is below that.
    pub scores: Vec<u32>,
    /// Each player's score, which a bazaar can take below 0. This is what JSON has as `scores`.
    pub signed_scores: Vec<i32>,
    /// What was paid at bazaars and as ransom, in order. JSON has it only if anything was.
    pub payments: Vec<Payment>,
    /// Who won. Empty until the game is over.
    pub winners: PlayerSet,
    /// Who left while the others played on. JSON has it only if anyone did.
    pub left: PlayerSet,
}

/// One score on a [`ScoreSheet`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The turn, from 1, or `None` in final scoring.
    pub turn: Option<usize>,
    /// Who scored what, and why. In final scoring its location is that of a scoring figure.
    pub score: Score,
    /// For a farm, the completed cities that it feeds, each named by its oldest segment.
    /// Carcassonne is named by its castle quarter.
    pub cities: Vec<Location>,
    /// Each player's score afterwards, or 0 if it is below that.
    pub totals: Vec<u32>,
    /// The same with its sign. This is what JSON has as `totals`.
    pub signed_totals: Vec<i32>,
}

/// Points that a player pays, on a [`ScoreSheet`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Payment {
    /// The turn, from 1.
    pub turn: usize,
    /// How many of the sheet's entries come before it.
    pub after_entries: usize,
    /// Who pays.
    pub player: Player,
    /// Who gets the points. A bid that nobody has topped goes to nobody.
    pub to: Option<Player>,
    /// How many.
    pub points: u32,
    /// The tile that they buy at a bazaar, or `None` for a ransom.
    pub tile: Option<TileKind>,
    /// Each player's score afterwards.
    pub totals: Vec<i32>,
}

impl Payment {
    /// What it is for.
    fn detail(&self) -> String {
        self.tile.map_or("ransom".into(), |tile| format!("{tile} at the bazaar"))
    }
}

/// A line of a sheet.
enum Line<'a> {
    Score(&'a Entry),
    Payment(&'a Payment),
}

impl ScoreSheet {
    pub(crate) fn new(record: &Record) -> Self {
        let game = &record.game;
        let (mut totals, mut payments, mut lot) = (at_the_opening(game), Vec::new(), None);
        let mut is_in_hand = false;
        let placed = game.events().iter().filter(|event| matches!(event, Event::Placed { .. }));
        let (mut entries, mut turn) = (Vec::new(), game.turn_count() - placed.count());
        for event in game.events() {
            turn += usize::from(matches!(event, Event::Placed { .. }));
            add(event, &mut totals);
            if let Event::Drew { .. } | Event::Placed { .. } = event {
                is_in_hand = matches!(event, Event::Drew { .. });
            } else if let Event::Auctioned { tile, .. } = *event {
                (lot, is_in_hand) = (Some(tile), false);
            } else if let Event::Paid { player, to, points } = *event {
                // A ransom is paid before the turn's tile is placed.
                let (turn, totals) = (turn + usize::from(is_in_hand), totals.clone());
                let tile = lot.or_else(|| game.opening().auction()?.lot).filter(|_| !is_in_hand);
                let after_entries = entries.len();
                payments.push(Payment { turn, after_entries, player, to, points, tile, totals });
            } else if let Event::Scored(score) = *event {
                // A turn starts before its tile is placed.
                let turn = turn + usize::from(score.occasion == Occasion::TurnStart);
                entries.push(Entry::new(game, turn, score, &totals));
            }
        }
        let projected = game.final_scoring().into_iter().map(|score| {
            add(&Event::Scored(score), &mut totals);
            Entry::new(game, turn, score, &totals)
        });
        Self {
            names: game.rules().players().map(|player| record.name(player).into()).collect(),
            turns: game.turn_count(),
            ending: game.ending(),
            entries,
            projected: projected.collect(),
            points: game.points().to_vec(),
            scores: game.scores().to_vec(),
            signed_scores: game.signed_scores(),
            payments,
            winners: game.winners(),
            left: game
                .rules()
                .players()
                .filter(|&player| !game.playing().contains(player))
                .collect(),
        }
    }

    /// The entries and the payments, in the order of the game.
    fn lines(&self) -> Vec<Line<'_>> {
        let (mut lines, mut payments) = (Vec::new(), self.payments.iter().peekable());
        for (before, entry) in self.entries.iter().enumerate() {
            while let Some(payment) = payments.next_if(|it| it.after_entries <= before) {
                lines.push(Line::Payment(payment));
            }
            lines.push(Line::Score(entry));
        }
        lines.extend(payments.map(Line::Payment));
        lines
    }

    /// Each player's score in the position that the game began from. A debt is among what they
    /// have paid.
    fn carried(&self) -> Vec<i64> {
        let carried = |(points, player): (&Points, Player)| {
            let own = self.payments.iter().filter(|payment| payment.player == player);
            let since: i64 = own.map(|payment| i64::from(payment.points)).sum();
            i64::from(points.of(ScoreKind::Carried)) - i64::from(points.of(ScoreKind::Paid)) + since
        };
        self.points.iter().zip((0..=u8::MAX).map(Player::new)).map(carried).collect()
    }
}

fn floored(scores: &[i32]) -> Vec<u32> {
    scores.iter().map(|&score| score.max(0).unsigned_abs()).collect()
}

impl Entry {
    /// `table` is the game's last position.
    fn new(table: &State, turn: usize, mut score: Score, totals: &[i32]) -> Self {
        let is_final = score.occasion == Occasion::Final;
        // These are located at their figure already.
        let is_located = [ScoreKind::Fairy, ScoreKind::Ringmaster].contains(&score.kind());
        let feature =
            score.location.filter(|_| is_final && !is_located).and_then(|at| table.feature(at));
        let mut cities = Vec::new();
        if let Some(feature) = feature {
            let fed = match score.basis {
                Basis::Field { .. } | Basis::JoinedField { .. } | Basis::Barn { .. } => {
                    feature.bordering()
                }
                Basis::SuppliedCity { .. } => vec![feature],
                Basis::City { .. }
                | Basis::Road { .. }
                | Basis::Monastery { .. }
                | Basis::Garden { .. }
                | Basis::Goods { .. }
                | Basis::FairyTurn
                | Basis::FairyBonus
                | Basis::Vineyards { .. }
                | Basis::Herd { .. }
                | Basis::FieldCastles { .. }
                | Basis::Flock { .. }
                | Basis::King { .. }
                | Basis::Robber { .. }
                | Basis::Castle { .. }
                | Basis::BigTop { .. }
                | Basis::Acrobats { .. }
                | Basis::Ringmaster { .. }
                | Basis::Title { .. }
                | _ => Vec::new(),
            };
            cities.extend(fed.iter().filter(|city| city.is_complete()).map(Feature::location));
            // Carcassonne is the one city that counts for a field and is no feature.
            if let Basis::Field { cities: counted, .. }
            | Basis::JoinedField { cities: counted, .. }
            | Basis::Barn { cities: counted } = score.basis
                && cities.len() < counted.into()
            {
                let spot = Spot::Quarter(Quarter::Castle);
                cities.extend(table.neutral(Neutral::Count).map(|cell| Location { cell, spot }));
            }
            let piece = feature.pieces().into_iter().find(|p| score.players.contains(p.player));
            score.location = piece.map(|piece| piece.location).or(score.location);
        }
        let (turn, signed_totals) = ((!is_final).then_some(turn), totals.to_vec());
        Self { turn, score, cities, totals: floored(totals), signed_totals }
    }
}
