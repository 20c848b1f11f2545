//! Computer players and position analysis for Carcassonne.
//!
//! ```
//! use carcassonne::{Game, Rng, Rules};
//! use carcassonne_bots::{BotSpec, ask};
//!
//! let mut bots = [BotSpec::GREEDY.build(), BotSpec::RANDOM.build()];
//! let (mut game, mut rng) = (Game::new(Rules::official(2)?, 1), Rng::new(1));
//! while let Some(player) = game.to_act() {
//!     ask(&mut bots[player.index()], &game, &mut rng)?.play_on_game(&mut game)?;
//! }
//! assert!(game.scores()[0] > game.scores()[1]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod analysis;
mod answer;
mod ask;
mod bot;
mod budget;
mod clock;
mod expectimax;
mod expert;
mod external;
mod mcts;
mod play;
mod ports;
mod search;
mod simple;
mod spec;
mod star;
mod threads;
mod turn;

pub use answer::Answer;
pub use ask::ask;
pub use bot::{Bot, BotError, Ranked, RankedAnswer};
pub use budget::{Budget, Canceller};
pub use clock::set_clock;
#[doc(hidden)]
pub use expert::{Course, Trainer};
pub use external::ExternalBot;
pub use search::{Progress, Search};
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
