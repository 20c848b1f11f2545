//! Computer players and position analysis for Carcassonne.
//!
//! ```
//! use carcassonne::{Game, Rng, Rules};
//! use carcassonne_bots::BotSpec;
//!
//! let mut bots = [BotSpec::GREEDY.build(), BotSpec::RANDOM.build()];
//! let (mut game, mut rng) = (Game::new(Rules::official(2)?, 1), Rng::new(1));
//! while let Some(player) = game.to_act() {
//!     game.play_turn(bots[player.index()].choose(&game, &mut rng)?)?;
//! }
//! assert!(game.scores()[0] > game.scores()[1]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod analysis;
mod ask;
mod bot;
mod budget;
mod expert;
mod external;
mod mcts;
mod simple;
mod spec;
mod threads;

pub use ask::{Answer, ask};
pub use bot::{Bot, BotError, Ranked};
pub use budget::Budget;
#[doc(hidden)]
pub use expert::Trainer;
pub use external::ExternalBot;
pub use spec::{BotSpec, SpecError};
pub use threads::MAX_THREADS;
#[doc(hidden)]
pub use threads::on_threads;

/// The last arm of a match on one of the core's enums. The lint on wildcard arms makes each match
/// name every variant, so only a core newer than this crate gets here.
#[cold]
#[track_caller]
fn unknown(variant: impl std::fmt::Debug) -> ! {
    unreachable!("the bots do not know {variant:?}")
}
