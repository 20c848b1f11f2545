//! How one game went.

use std::fmt;

use carcassonne::{Game, Player};
use serde::{Deserialize, Serialize};

use crate::stored::serialize_sparsely;

/// One finished game of a match.
///
/// ```
/// use carcassonne_arena::Arena;
/// use carcassonne_bots::BotSpec;
/// let results = Arena::new(Default::default(), [BotSpec::RANDOM; 2])?.games(2).run()?;
/// let starters: Vec<_> = results.outcomes().map(|game| game.seats[0].bot).collect();
/// assert_eq!(starters, [0, 1]);
/// # Ok::<(), carcassonne_arena::ArenaError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// Its number in the match, from 0.
    pub number: u64,
    /// What happened in each seat.
    pub seats: Vec<Seat>,
    /// Who lost by a fault, if anyone did.
    pub forfeit: Option<Forfeit>,
    /// The game itself, if [`Arena::keep_games`](crate::Arena::keep_games) is on.
    pub game: Option<Box<Game>>,
}

serialize_sparsely!(Outcome { number, seats } optional { forfeit, game });

/// One seat's part in an [`Outcome`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredSeat", into = "StoredSeat")]
#[non_exhaustive]
pub struct Seat {
    /// Which of the match's bots sat there, from 0.
    pub bot: usize,
    /// Its final score, or 0 if it is below that. After a forfeit there is no final scoring.
    pub score: u32,
    /// The same with its sign, as a bazaar can leave it. This is what JSON has as `score`.
    pub signed_score: i32,
    /// Whether it won, alone or with others.
    pub won: bool,
    /// How many answers it gave: moves, and further decisions such as the dragon's steps.
    pub moves: u32,
    /// How long it took for them, by the wall clock.
    pub seconds: f64,
    /// The points of margin that the draws gave it, if [`Arena::luck`](crate::Arena::luck) is on.
    pub luck: Option<f64>,
}

#[derive(Deserialize)]
struct StoredSeat {
    bot: usize,
    score: i32,
    won: bool,
    moves: u32,
    seconds: f64,
    luck: Option<f64>,
}

serialize_sparsely!(StoredSeat { bot, score, won, moves, seconds } optional { luck });

impl From<Seat> for StoredSeat {
    fn from(Seat { bot, signed_score, won, moves, seconds, luck, .. }: Seat) -> Self {
        Self { bot, score: signed_score, won, moves, seconds, luck }
    }
}

impl From<StoredSeat> for Seat {
    fn from(StoredSeat { bot, score, won, moves, seconds, luck }: StoredSeat) -> Self {
        let (score, signed_score) = (score.max(0).unsigned_abs(), score);
        Self { bot, score, signed_score, won, moves, seconds, luck }
    }
}

/// A game lost by a fault. The game itself records it as conceded.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Forfeit {
    /// The seat at fault.
    pub player: Player,
    /// The turn in which it failed, from 1.
    pub turn: usize,
    /// What kind of fault it was.
    pub fault: Fault,
    /// The particulars, such as the rule that the move broke.
    pub note: String,
}

/// How a bot can forfeit.
///
/// ```
/// assert_eq!(carcassonne_arena::Fault::IllegalMove.to_string(), "illegal move");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Fault {
    /// It panicked, returned an error, exited, or answered something that is no move.
    Failure,
    /// It took too long.
    Timeout,
    /// Its move broke a rule.
    IllegalMove,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Failure => "failure",
            Self::Timeout => "timeout",
            Self::IllegalMove => "illegal move",
        })
    }
}

impl Outcome {
    /// A seat's share of the win.
    pub(crate) fn share(&self, seat: usize) -> f64 {
        let winners = self.seats.iter().filter(|seat| seat.won).count();
        if self.seats[seat].won { 1.0 / winners as f64 } else { 0.0 }
    }

    /// 1, ½ or 0 as seat `a` finished ahead of, level with or behind seat `b`.
    pub(crate) fn duel(&self, a: usize, b: usize) -> f64 {
        let rank = |seat: usize| {
            let forfeited = self.forfeit.as_ref().is_some_and(|f| f.player.index() == seat);
            // The rules may give the win to one of those with the best score.
            (!forfeited, self.seats[seat].signed_score, self.seats[seat].won)
        };
        0.5 + 0.5 * f64::from(rank(a).cmp(&rank(b)) as i8)
    }

    /// A seat's lead over the best of some others, if the game was played to its end.
    pub(crate) fn lead(&self, seat: usize, others: impl Iterator<Item = usize>) -> Option<f64> {
        let best = others.map(|other| self.seats[other].signed_score).max()?;
        self.forfeit.is_none().then(|| f64::from(self.seats[seat].signed_score) - f64::from(best))
    }
}
