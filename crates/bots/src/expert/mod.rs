//! The `expert`: an evaluation learned by self-play, under a search.
//!
//! A position is valued as a sum of terms: one for each city, road, monastery and field, for each pair
//! of them that one tile could join, and for the expansions' figures. Each kind of term has a small
//! network whose inputs are the points at stake and the odds of the tiles that are needed. A last
//! network weighs the sums against the followers in supply, and says how sure it is.
//!
//! | from the bottom up | modules |
//! |---|---|
//! | cells, and the odds of the draws | `area`, `unseen` |
//! | what is read off the board | `outlook`, `site`, `farm`, `join`, `pair`, gathered in `features` |
//! | what the expansions add | `reserve`, `posts`, `follower` |
//! | the networks | `net`, `term`, `memo`, `term_nets`, `head`, `weights`; learned in `train` |
//! | one turn | `moves`, `recall`, `evaluator`, `bazaar`, `forecast` |
//! | several turns | `track`, `runner`, `race`, `solver`, run by `search`, which `erring` weakens |

mod area;
mod bazaar;
mod erring;
mod evaluator;
mod farm;
mod features;
mod follower;
mod forecast;
mod head;
mod join;
mod memo;
mod moves;
mod net;
mod outlook;
mod pair;
mod posts;
mod race;
mod recall;
mod reserve;
mod runner;
mod search;
mod site;
mod solver;
mod term;
mod term_nets;
mod track;
mod train;
mod unseen;
mod weights;

pub(crate) use erring::Erring;
pub(crate) use evaluator::Evaluator;
pub(crate) use search::{Assessed, Expert, Wanted};
pub(crate) use solver::{is_solvable, solver};
pub use train::Trainer;
pub use weights::Course;
