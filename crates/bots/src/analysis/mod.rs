//! What a position holds and how well a game was played.
//!
//! | function | tells | exact? |
//! |---|---|---|
//! | [`analyze`] | each player's chance, and each answer's margin and chance | in the last turns |
//! | [`best_moves`] | the same answers, as moves | in the last turns |
//! | [`chances`] | each player's chance of winning, quickly | in the last turns |
//! | [`solve`] | the value of an endgame and of its moves | yes, or bounds |
//! | [`expected_line`] | how the game may go on after an answer | no |
//! | [`before_draw`] | what the next draw is worth, and each tile that it can bring | no |
//! | [`gaps`] | the tiles left that fit each open cell | yes |
//! | [`prospects`] | each claimed feature's chance of completion | when it is impossible |
//! | [`review`], [`review_all`] | what each move of a game cost; accuracy and luck | in the last turns |
//! | [`net_luck`] | what all the draws of a game did to each margin | no, but unbiased |
//!
//! The estimates assume good play by everyone, and are calibrated for two players of the base game.

mod advice;
mod board;
mod ending;
mod interval;
mod line;
mod luck;
mod position;
mod replay;
mod review;
mod reviewer;
mod solution;

pub use advice::{Advice, best_moves};
pub use board::{Gap, Prospect, gaps, prospects, prospects_within};
pub use ending::solving_budget;
pub use interval::Interval;
pub use line::expected_line;
pub use luck::{BeforeDraw, DrawValue, before_draw, net_luck};
pub use position::{Analysis, Assessment, analyze, chances};
pub use review::{DecisionReview, Review, TurnReview};
pub use reviewer::{Reviewer, review, review_all};
pub use solution::{Goal, Scope, Solution, SolvedAnswer, solve};
