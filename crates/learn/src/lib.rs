//! Carcassonne for machine learning: positions and actions as numbers, batches of games, and
//! self-play with search targets. All of it is the whole game, under any rules.
//!
//! ```
//! use carcassonne::{Game, Rng, Rules};
//! use carcassonne_learn::{Encoding, Reward};
//!
//! let mut game = Game::new(Rules::official(2)?, 42);
//! let (encoding, mut rng) = (Encoding::compact(game.rules().clone()), Rng::new(7));
//! while let Some(player) = game.to_act() {
//!     let (observation, mask) = (encoding.observe(&game, player)?, encoding.mask(&game)?);
//!     assert_eq!((observation.len(), mask.len()), (4658, 604));
//!     let legal: Vec<usize> = (0..mask.len()).filter(|&index| mask[index]).collect();
//!     game.play(encoding.decode(&game, legal[rng.below(legal.len())])?)?;
//! }
//! assert_eq!(Reward::Win.standings(&game).iter().sum::<f64>(), 0.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | turn a position into numbers, and a number into an action | [`Encoding`], [`Block`], [`Encoder`] |
//! | step thousands of games in one call | [`Batch`], [`Reward`] |
//! | search with an evaluator of your own | [`Search`], [`Encoding::afterstates`] |
//! | record what a search thinks of its own games | [`SelfPlay`] |

mod actions;
mod batch;
mod cache;
mod chance;
mod codes;
mod encoder;
mod encoding;
mod error;
mod extras;
mod frame;
mod layout;
mod ledger;
mod many;
mod names;
mod parts;
mod planes;
mod reward;
mod search;
mod selfplay;
mod sites;
mod tables;
mod upheaval;
mod window;

pub use batch::{Batch, BatchOptions, Opponent, Question, Step};
pub use encoder::Encoder;
pub use encoding::Encoding;
pub use error::LearnError;
pub use layout::Block;
pub use reward::Reward;
pub use search::{Leaves, Root, Search, SearchOptions, Searched, Tried};
pub use selfplay::{Episode, Sample, SelfPlay};
