//! The `expert`: an evaluation learned by self-play, under a search.
//!
//! A position is valued as a sum of terms, one for each city, road, monastery, field and possible
//! join. Each kind of term has a small network whose inputs are the feature's worth and the odds
//! of the tiles that it needs. A last network weighs the sums against the followers in supply.
//!
//! | from the bottom up | modules |
//! |---|---|
//! | the odds of the draws | `unseen` |
//! | what is read off the board | `site`, `farm`, `join`, gathered in `features` |
//! | the networks | `net`, `term`, `term_nets`, `head`; learned in `train` |
//! | the expansions' fixed values | `extras`, `dragon`, `holdings`, `posts` |
//! | one turn | `moves`, `evaluator`, `bazaar`, `forecast` |
//! | several turns | `race`, `solver`, run by `search` |

mod bazaar;
mod dragon;
mod evaluator;
mod extras;
mod farm;
mod features;
mod forecast;
mod head;
mod holdings;
mod join;
mod moves;
mod net;
mod posts;
mod race;
mod search;
mod site;
mod solver;
mod term;
mod term_nets;
mod train;
mod unseen;

pub(crate) use evaluator::Evaluator;
pub(crate) use forecast::win_chances;
pub(crate) use search::{Assessed, Expert, Wanted};
pub(crate) use solver::{is_solvable, solver};
pub use train::Trainer;
