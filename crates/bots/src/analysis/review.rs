//! A whole game, move by move.

use carcassonne::{Action, Choice, Game, Move, Placement, Player, Rng, State, TileKind, Turn};
use serde::Serialize;

use super::advice::{Advice, advise, chances};
use crate::Budget;
use crate::simple::{play_legal, play_move};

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
#[derive(Clone, Debug, PartialEq, Serialize)]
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
    /// Each player's chance of winning after the move.
    pub chances: Vec<f64>,
}

/// Every move of a game, reviewed. See [`TurnReview`] for an example.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// Each player's chance of winning before the first move.
    pub opening_chances: Vec<f64>,
    /// The moves in order.
    pub turns: Vec<TurnReview>,
}

impl Review {
    /// Up to `count` moves that gave something away, the costliest first.
    pub fn costliest(&self, count: usize) -> Vec<&TurnReview> {
        let mut turns: Vec<_> = self.turns.iter().filter(|turn| turn.loss > 0.0).collect();
        turns.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        turns.truncate(count);
        turns
    }

    /// Each player's chance of winning at the start and after each turn.
    pub fn chances(&self) -> Vec<Vec<f64>> {
        let later = self.turns.iter().map(|turn| turn.chances.clone());
        std::iter::once(self.opening_chances.clone()).chain(later).collect()
    }

    /// The points that a player gave away in an average turn, or 0 if they had none.
    pub fn mean_loss(&self, player: Player) -> f64 {
        let own = self.turns.iter().filter(|turn| turn.player == player);
        own.clone().fold(0.0, |sum, turn| sum + turn.loss) / own.count().max(1) as f64
    }
}

/// Reviews every finished turn of a game with so much thought for each. It knows only what the
/// players knew at the time.
pub fn review(game: &Game, budget: Budget, seed: u64) -> Review {
    let mut reviewer = Reviewer::new(game, budget, seed);
    let turns = reviewer.by_ref().collect();
    reviewer.into_review(turns)
}

/// [`review`] one turn at a time, for a caller that shows progress or may want to stop.
///
/// ```
/// use carcassonne::{Game, Rules};
/// use carcassonne_bots::{Budget, analysis::Reviewer};
/// let mut game = Game::new(Rules::official(2)?, 1);
/// game.play_turn(game.legal_moves()[0])?;
/// let mut reviewer = Reviewer::new(&game, Budget::Playouts(10), 0);
/// assert_eq!(reviewer.len(), 1);
/// let turns = reviewer.by_ref().collect();
/// assert_eq!(reviewer.into_review(turns).chances().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reviewer {
    opening: State,
    state: State,
    turns: std::vec::IntoIter<Turn>,
    budget: Budget,
    seed: u64,
}

impl Reviewer {
    /// Prepares the review. The work is done as the turns are asked for.
    pub fn new(game: &Game, budget: Budget, seed: u64) -> Self {
        let opening = game.opening();
        Self { state: opening.clone(), opening, turns: game.turns().into_iter(), budget, seed }
    }

    /// Draws up to the next tile that was placed, and gives its turn and move.
    fn draw(&mut self) -> Option<(Turn, Move)> {
        let turn = self.turns.find(|turn| {
            play_legal(&mut self.state, Action::Draw(turn.tile));
            !turn.discarded
        })?;
        Some((turn, usual_spelling(&self.state, turn.tile, turn.to_move()?)?))
    }

    /// The review made of the turns that this gave.
    pub fn into_review(self, turns: Vec<TurnReview>) -> Review {
        Review { opening_chances: chances(&self.opening), turns }
    }
}

/// A legal move as the state's own list spells it.
fn usual_spelling(state: &State, tile: TileKind, played: Move) -> Option<Move> {
    let (tile, Placement { cell, rotation }) = (state.rules().tile(tile)?, played.placement);
    let choice = match played.choice {
        Choice::Claim { figure, spot } => {
            Choice::Claim { figure, spot: tile.segment(rotation, spot)?.spot() }
        }
        other => other,
    };
    Some(Move::new(Placement::new(cell, tile.usual_rotation(rotation)), choice))
}

impl Iterator for Reviewer {
    type Item = TurnReview;

    fn next(&mut self) -> Option<TurnReview> {
        let (turn, played) = self.draw()?;
        let state = &mut self.state;
        let number = state.turn_count() + 1;
        let advice =
            advise(state, self.budget, Some(played), &mut Rng::stream(self.seed, number as u64));
        play_move(state, played);
        let (best, played) = (advice[0], *advice.iter().find(|advice| advice.mv == played)?);
        let chances = match state.rules().player_count() {
            2 if turn.player.index() == 0 => vec![played.win_chance, 1.0 - played.win_chance],
            2 => vec![1.0 - played.win_chance, played.win_chance],
            _ => chances(state),
        };
        let loss = (best.margin - played.margin).max(0.0);
        Some(TurnReview {
            turn: number,
            player: turn.player,
            tile: turn.tile,
            played,
            best,
            loss,
            chances,
        })
    }

    /// Skips turns without thinking about them.
    fn nth(&mut self, skipped: usize) -> Option<TurnReview> {
        for _ in 0..skipped {
            let (_, played) = self.draw()?;
            play_move(&mut self.state, played);
        }
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.turns.as_slice().iter().filter(|turn| turn.to_move().is_some()).count();
        (count, Some(count))
    }
}

impl ExactSizeIterator for Reviewer {}
