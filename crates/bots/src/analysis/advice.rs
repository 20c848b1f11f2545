//! The best moves and the chances of winning.

use carcassonne::{Move, Phase, Rng, State};
use serde::Serialize;

use crate::Budget;
use crate::expert::{self, Assessed, StaticEval};

/// A move with what the mover can expect from it.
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
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Advice {
    #[serde(rename = "move")]
    pub(crate) mv: Move,
    /// The expected final lead over the best opponent, in points. Alone, it has no fixed scale.
    pub margin: f64,
    /// The chance of winning, with a shared win counted as its share.
    pub win_chance: f64,
    /// Whether both numbers were solved to the end of the game, for best play on both sides.
    pub exact: bool,
}

impl Advice {
    /// The move.
    pub const fn to_move(&self) -> Move {
        self.mv
    }
}

/// Every legal move with the tile in hand, best first, as the `expert` sees them. The first few
/// are searched; the rest keep the distance from the best at which they left the search. With
/// [`Budget::Playouts`], a seed always gives the same answer.
///
/// Once the tile is placed, these are the moves that keep that placement, by the evaluation
/// alone. Between turns there are none.
pub fn best_moves(state: &State, budget: Budget, seed: u64) -> Vec<Advice> {
    advise(state, budget, None, &mut Rng::new(seed))
}

pub(super) fn advise(
    state: &State,
    budget: Budget,
    kept: Option<Move>,
    rng: &mut Rng,
) -> Vec<Advice> {
    let players = state.rules().player_count();
    let advice = |Assessed { mv, margin, win }| Advice {
        mv,
        margin: margin.into(),
        win_chance: win.map_or_else(|| win_chance(margin, state), f64::from),
        exact: win.is_some() && (players <= 2 || state.tiles_left() == 0),
    };
    let moves = match state.phase() {
        Phase::Place => expert::assess(state, budget, 1, kept, rng),
        _ => StaticEval::with(state, |eval| eval.choices(state)),
    };
    moves.into_iter().map(advice).collect()
}

/// A logistic curve that widens with the tiles left; the `calibrate` example checks it. Each
/// further player takes a share, more so the longer there is to play.
fn win_chance(margin: f32, state: &State) -> f64 {
    let (left, players) = (state.tiles_left() as f64, state.rules().player_count() as f64);
    if players == 1.0 {
        return 1.0;
    }
    let width = 0.3 + 1.35 * left.sqrt();
    let rivals = (players - 1.0).powf((left / 20.0).min(1.0));
    1.0 / (1.0 + rivals * (-f64::from(margin) / width).exp())
}

/// Each player's chance of winning, by the `expert`'s evaluation without a search. A turn that
/// has begun is taken to be played well. The chances add up to 1, unless the only player conceded.
///
/// ```
/// use carcassonne::{Rules, State};
/// let chances = carcassonne_bots::analysis::chances(&State::new(Rules::official(2)?));
/// assert!(chances[0] > 0.45 && chances[0] < 0.65);
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
pub fn chances(state: &State) -> Vec<f64> {
    let (mut state, players) = (state.clone(), state.rules().players());
    let weights: Vec<f64> = StaticEval::with(&state.clone(), |eval| {
        eval.finish_turn(&mut state);
        let weight = |player: carcassonne::Player| match state.is_over() {
            true => f64::from(u8::from(state.winners().contains(player))),
            false => win_chance(eval.margin(&state, player.index()), &state),
        };
        players.map(weight).collect()
    });
    let total = weights.iter().sum::<f64>().max(f64::MIN_POSITIVE);
    weights.iter().map(|weight| weight / total).collect()
}
