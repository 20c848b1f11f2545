//! What a draw is worth before it is made, and so how lucky it was.

use carcassonne::{Action, Game, Phase, State, TileKind};
use serde::{Deserialize, Serialize};

use super::replay;
use crate::expert::Evaluator;
use crate::play::play_legal;
use crate::turn::token_is_due;

/// One tile that a draw can bring. See [`before_draw`] for an example.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DrawValue {
    /// The tile.
    pub tile: TileKind,
    /// The chance that it comes.
    pub odds: f64,
    /// Each player's expected final margin once it is played well.
    pub margins: Vec<f64>,
    /// Each player's chance of winning then.
    pub chances: Vec<f64>,
}

/// The value of a position before a draw. See [`before_draw`] for an example.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BeforeDraw {
    /// Each player's expected final margin: the mean of the draws', by their odds.
    pub margins: Vec<f64>,
    /// Each player's chance of winning, likewise.
    pub chances: Vec<f64>,
    /// Each tile that can come, in the order of their names.
    pub draws: Vec<DrawValue>,
}

impl BeforeDraw {
    /// The points of margin that this tile gives each player beyond the mean of the draws. `None`
    /// if it cannot come.
    pub fn luck(&self, tile: TileKind) -> Option<Vec<f64>> {
        let drawn = self.draws.iter().find(|draw| draw.tile == tile)?;
        Some(drawn.margins.iter().zip(&self.margins).map(|(after, mean)| after - mean).collect())
    }

    /// Values the tiles in this order for as long as `may_go_on`, and takes the mean of those.
    /// There must be a first one.
    pub(super) fn of(
        state: &State,
        tiles: impl Iterator<Item = (TileKind, usize)>,
        mut may_go_on: impl FnMut() -> bool,
    ) -> Self {
        let (mut evaluator, players) = (Evaluator::shipped(state), state.rules().player_count());
        let total: usize = state.drawable().map(|(_, copies)| copies).sum();
        let mut draws: Vec<DrawValue> = Vec::new();
        for (tile, copies) in tiles {
            if !draws.is_empty() && !may_go_on() {
                break;
            }
            let mut after = state.clone();
            play_legal(&mut after, Action::Draw(tile));
            evaluator.decide_turn(&mut after);
            let margins = evaluator.expected(&after);
            draws.push(DrawValue {
                tile,
                odds: copies as f64 / total as f64,
                margins: margins[..players].iter().map(|&margin| margin.into()).collect(),
                chances: evaluator.win_chances(&after, &margins),
            });
        }
        let covered: f64 = draws.iter().map(|draw| draw.odds).sum();
        let mean = |values: fn(&DrawValue) -> &[f64]| {
            let of_seat =
                |seat: usize| draws.iter().map(move |draw| draw.odds * values(draw)[seat]);
            (0..players).map(|seat| of_seat(seat).sum::<f64>() / covered).collect()
        };
        Self { margins: mean(|draw| &draw.margins), chances: mean(|draw| &draw.chances), draws }
    }
}

/// What the position is worth before the draw, and after each tile that can come, by the
/// `expert`'s evaluation of the best turn with that tile. `None` unless a draw is due.
///
/// ```
/// use carcassonne::{Rules, State, TileKind};
/// let value = carcassonne_bots::analysis::before_draw(&State::new(Rules::official(2)?)).unwrap();
/// assert!(value.luck(TileKind::E).unwrap()[0] > 0.0); // it closes a city at once
/// assert!(value.luck(TileKind::V).unwrap()[0] < 0.0);
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
pub fn before_draw(state: &State) -> Option<BeforeDraw> {
    (state.phase() == Phase::Draw).then(|| BeforeDraw::of(state, state.drawable(), || true))
}

/// For each player, the points of margin that all the draws of a game gave them, the others' draws
/// too: the sum of [`BeforeDraw::luck`], and the like for each sheep and animal. Each term has the
/// mean 0 however the game is played, so a
/// final margin less this has the same mean, and varies much less.
///
/// ```
/// use carcassonne::{Game, Rules, TileKind};
/// let game = Game::with_draws(Rules::official(2)?, [TileKind::E])?;
/// let luck = carcassonne_bots::analysis::net_luck(&game);
/// assert!(luck[0] > 0.0 && luck[1] == -luck[0]);
/// # Ok::<(), carcassonne::RulesError>(())
/// ```
pub fn net_luck(game: &Game) -> Vec<f64> {
    let (mut state, turns) = replay::opening_and_turns(game);
    let mut sums = vec![0.0; game.rules().player_count()];
    for turn in turns {
        let luck = turn.tile.and_then(|tile| before_draw(&state)?.luck(tile));
        sums.iter_mut().zip(luck.unwrap_or_default()).for_each(|(sum, luck)| *sum += luck);
        replay::draw(&mut state, &turn);
        for &decision in &turn.decisions {
            let before =
                (token_is_due(&state) && decision.action().is_some()).then(|| state.clone());
            replay::apply(&mut state, decision);
            if let Some(before) = before {
                let mut evaluator = Evaluator::shipped(&before);
                let (mean, found) = (evaluator.expected(&before), evaluator.expected(&state));
                let luck = found.iter().zip(mean).map(|(found, mean)| f64::from(found - mean));
                sums.iter_mut().zip(luck).for_each(|(sum, luck)| *sum += luck);
            }
        }
    }
    sums
}
