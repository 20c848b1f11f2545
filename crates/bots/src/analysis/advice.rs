//! The best moves.

use carcassonne::{Move, State};
use serde::{Deserialize, Serialize};

use super::position::{Assessment, analyze};
use crate::play::player_decides;
use crate::{Answer, Budget};

/// A move with what the mover can expect from it: an [`Assessment`] whose answer is a move.
///
/// ```
/// use carcassonne::{Game, Rules, TileKind};
/// use carcassonne_bots::{Budget, analysis};
/// let game = Game::with_draws(Rules::official(2)?, [TileKind::E])?;
/// let best = analysis::best_moves(&game, Budget::Playouts(200), 0)[0];
/// assert_eq!(best.to_move().to_string(), "0,-1 180 city:S");
/// assert!(best.margin > 0.0 && best.win_chance > 0.5 && !best.exact);
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    #[serde(rename = "move")]
    mv: Move,
    /// As [`Assessment::margin`].
    pub margin: f64,
    /// As [`Assessment::win_chance`].
    pub win_chance: f64,
    /// As [`Assessment::exact`].
    pub exact: bool,
    /// As [`Assessment::error`].
    #[serde(default)]
    pub error: f64,
}

impl Advice {
    /// The move.
    pub const fn to_move(&self) -> Move {
        self.mv
    }

    /// `None` for an answer in this position that is neither a move nor the choice of one.
    pub(super) fn of(state: &State, assessment: Assessment) -> Option<Self> {
        let Assessment { answer, margin, win_chance, exact, error } = assessment;
        let mv = match answer {
            Answer::Move(mv) => mv,
            Answer::Action(action) => Move::new(state.last_tile().placement(), action.choice()?),
        };
        Some(Self { mv, margin, win_chance, exact, error })
    }
}

/// Every legal move with the tile in hand, best first: the answers of [`analyze`]. The first few
/// are searched; the rest keep the distance from the best at which they left the search.
///
/// Once the tile is placed, these are the moves that keep that placement. After the choice there
/// are none: only [`analyze`] has advice for the further decisions of a turn.
pub fn best_moves(state: &State, budget: Budget, seed: u64) -> Vec<Advice> {
    if !player_decides(state) {
        return Vec::new();
    }
    let answers = analyze(state, budget, seed).answers;
    answers.into_iter().filter_map(|assessment| Advice::of(state, assessment)).collect()
}
