//! The referee's account of a game.

mod rows;
mod table;
mod wire;

use carcassonne::{
    Basis, Ending, Event, Feature, Location, Occasion, PlayerSet, Points, Score, ScoreKind, State,
};

pub use rows::Row;

use crate::Record;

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
    /// Each player's score.
    pub scores: Vec<u32>,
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
    pub cities: Vec<Location>,
    /// Each player's score afterwards.
    pub totals: Vec<u32>,
}

impl ScoreSheet {
    pub(crate) fn new(record: &Record) -> Self {
        let game = &record.game;
        let mut totals = carried(game.points());
        let placed = game.events().iter().filter(|event| matches!(event, Event::Placed { .. }));
        let (mut entries, mut turn) = (Vec::new(), game.turn_count() - placed.count());
        for event in game.events() {
            turn += usize::from(matches!(event, Event::Placed { .. }));
            if let Event::Scored(score) = *event {
                // A turn starts before its tile is placed.
                let turn = turn + usize::from(score.occasion == Occasion::TurnStart);
                entries.push(Entry::new(game, turn, score, &mut totals));
            }
        }
        let projected = game.final_scoring().into_iter();
        Self {
            names: game.rules().players().map(|player| record.name(player).into()).collect(),
            turns: game.turn_count(),
            ending: game.ending(),
            entries,
            projected: projected.map(|score| Entry::new(game, turn, score, &mut totals)).collect(),
            points: game.points().to_vec(),
            scores: game.scores().to_vec(),
            winners: game.winners(),
            left: game
                .rules()
                .players()
                .filter(|&player| !game.playing().contains(player))
                .collect(),
        }
    }
}

/// Each player's points from before the position that the game began from.
fn carried(points: &[Points]) -> Vec<u32> {
    points.iter().map(|points| points.of(ScoreKind::Carried)).collect()
}

impl Entry {
    /// Adds the score to the totals. `table` is the game's last position.
    fn new(table: &State, turn: usize, mut score: Score, totals: &mut [u32]) -> Self {
        for player in score.players.iter() {
            totals[player.index()] += score.points;
        }
        let is_final = score.occasion == Occasion::Final;
        // The fairy's points are located at her follower already.
        let feature = score
            .location
            .filter(|_| is_final && score.kind() != ScoreKind::Fairy)
            .and_then(|at| table.feature(at));
        let mut cities = Vec::new();
        if let Some(feature) = feature {
            let fed = match score.basis {
                Basis::Field { .. } => feature.bordering(),
                Basis::SuppliedCity { .. } => vec![feature],
                Basis::City { .. }
                | Basis::Road { .. }
                | Basis::Monastery { .. }
                | Basis::Garden { .. }
                | Basis::Goods { .. }
                | Basis::FairyTurn
                | Basis::FairyBonus
                | _ => Vec::new(),
            };
            cities.extend(fed.iter().filter(|city| city.is_complete()).map(Feature::location));
            let piece = feature.pieces().into_iter().find(|p| score.players.contains(p.player));
            score.location = piece.map(|piece| piece.location).or(score.location);
        }
        Self { turn: (!is_final).then_some(turn), score, cities, totals: totals.to_vec() }
    }
}
