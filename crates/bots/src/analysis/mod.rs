//! What a position holds and how well a game was played.
//!
//! | function | tells | exact? |
//! |---|---|---|
//! | [`gaps`] | the tiles left that fit each open cell | yes |
//! | [`best_moves`] | each move's expected margin and chance of winning | in the last turns |
//! | [`chances`] | each player's chance of winning | once the game is over |
//! | [`prospects`] | each claimed feature's chance of completion | when it is impossible |
//! | [`review`] | what each move of a game cost | in the last turns |
//!
//! The estimates assume good play by everyone, and are calibrated for two players of the base game.

mod advice;
mod board;
mod review;

pub use advice::{Advice, best_moves, chances};
pub use board::{Gap, Prospect, gaps, prospects};
pub use review::{Review, Reviewer, TurnReview, review};
