//! What a review says of a game.

use carcassonne::{Player, TileKind};
use serde::{Deserialize, Serialize};

use super::advice::Advice;
use super::position::Assessment;

/// The points that a whole game counts. In the middle of an even game, that is about the rate at
/// which points buy the chance of winning.
const POINTS_A_WIN: f64 = 30.0;
/// The cost that halves a decision's accuracy.
const HALVING_COST: f64 = 3.0;

fn cost(loss: f64, win_loss: f64) -> f64 {
    loss + POINTS_A_WIN * win_loss
}

/// One move of a game beside the best that was found.
///
/// ```
/// use carcassonne::{Game, Rules, TileKind};
/// use carcassonne_bots::{Budget, analysis};
/// let mut game = Game::with_draws(Rules::official(2)?, [TileKind::E])?;
/// game.play_turn("0,-1 180".parse()?)?; // closes a city and forgets the follower
/// let review = analysis::review(&game, Budget::Playouts(100), 0);
/// let slip = review.costliest(1)[0];
/// assert_eq!(slip.best.to_move().to_string(), "0,-1 180 city:S");
/// assert!(slip.loss > 3.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TurnReview {
    /// The turn's number, from 1. Discards are not counted.
    pub turn: usize,
    /// Who moved.
    pub player: Player,
    /// The tile.
    pub tile: TileKind,
    /// The move that was played.
    pub played: Advice,
    /// The best move found.
    pub best: Advice,
    /// How many points of expected margin the move gave away.
    pub loss: f64,
    /// Each player's chance of winning after the turn.
    pub chances: Vec<f64>,
    /// How much of the chance of winning the move gave away.
    #[serde(default)]
    pub win_loss: f64,
    /// The player's expected margin before the draw. `None` if the game began with the tile in
    /// hand.
    #[serde(default)]
    pub before_draw: Option<f64>,
    /// The points of margin that the tile gave the player, against an average draw.
    #[serde(default)]
    pub luck: f64,
    /// The further decisions of the turn in which there was a choice, whoever made them.
    #[serde(default)]
    pub decisions: Vec<DecisionReview>,
}

impl TurnReview {
    /// The loss in points, with the lost chance of winning counted in: a whole game is 30 points.
    pub fn cost(&self) -> f64 {
        cost(self.loss, self.win_loss)
    }
}

/// A further decision of a turn, such as a step of the dragon, beside the best that was found.
/// See [`TurnReview`] for an example of a review.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DecisionReview {
    /// Who decided.
    pub player: Player,
    /// What they did.
    pub played: Assessment,
    /// The best answer found.
    pub best: Assessment,
    /// How many points of expected margin it gave away.
    pub loss: f64,
    /// How much of the chance of winning it gave away.
    pub win_loss: f64,
}

impl DecisionReview {
    /// As [`TurnReview::cost`].
    pub fn cost(&self) -> f64 {
        cost(self.loss, self.win_loss)
    }
}

/// Every move of a game, reviewed. See [`TurnReview`] for an example.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// Each player's chance of winning before the first move.
    pub opening_chances: Vec<f64>,
    /// The moves in order.
    pub turns: Vec<TurnReview>,
}

impl Review {
    /// Up to `count` moves that gave something away, by their [cost](TurnReview::cost), the
    /// costliest first.
    pub fn costliest(&self, count: usize) -> Vec<&TurnReview> {
        let mut turns: Vec<_> = self.turns.iter().filter(|turn| turn.cost() > 0.0).collect();
        turns.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
        turns.truncate(count);
        turns
    }

    /// Each player's chance of winning at the start and after each turn.
    pub fn chances(&self) -> Vec<Vec<f64>> {
        let later = self.turns.iter().map(|turn| turn.chances.clone());
        std::iter::once(self.opening_chances.clone()).chain(later).collect()
    }

    fn turns_of(&self, player: Player) -> impl Iterator<Item = &TurnReview> + Clone {
        self.turns.iter().filter(move |turn| turn.player == player)
    }

    /// The points that a player's average move gave away, or 0 if they had none.
    pub fn mean_loss(&self, player: Player) -> f64 {
        let own = self.turns_of(player);
        own.clone().fold(0.0, |sum, turn| sum + turn.loss) / own.count().max(1) as f64
    }

    /// The mean over a player's moves and further decisions, each of which counts 1 if it cost
    /// nothing and half as much for every 3 points of [cost](TurnReview::cost). `None` if they
    /// made none.
    pub fn accuracy(&self, player: Player) -> Option<f64> {
        let further = self.turns.iter().flat_map(|turn| &turn.decisions);
        let further =
            further.filter(|decision| decision.player == player).map(DecisionReview::cost);
        let costs: Vec<f64> = self.turns_of(player).map(TurnReview::cost).chain(further).collect();
        let sum: f64 = costs.iter().map(|cost| (-cost / HALVING_COST).exp2()).sum();
        (!costs.is_empty()).then(|| sum / costs.len() as f64)
    }

    /// The points of margin that the tiles which a player placed gave them, against average draws.
    pub fn luck(&self, player: Player) -> f64 {
        self.turns_of(player).fold(0.0, |sum, turn| sum + turn.luck)
    }
}
