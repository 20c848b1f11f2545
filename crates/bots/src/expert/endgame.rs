//! Solves the last turns exactly, by expectimax with alpha-beta where only one tile can come.
//!
//! With more than two players it takes all the others to play against the mover.

use carcassonne::{Action, Move, Phase, Player, State};

use super::evaluator::final_margin;
use crate::bot::mover;
use crate::budget::Meter;
use crate::simple::{play_legal, play_move};

/// Positions that take about as long as one turn of the evaluation, which is a budget's unit.
const NODES_A_PLAYOUT: u64 = 400;

/// What a player can expect with best play: first for the win, then for the margin.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outcome {
    /// A shared win counts for its share.
    pub win: f32,
    pub margin: f32,
}

impl Outcome {
    pub fn of(state: &State, seat: usize) -> Self {
        let winners = state.winners();
        let won = winners.contains(Player::new(seat as u8));
        Self {
            win: if won { 1.0 / winners.len() as f32 } else { 0.0 },
            margin: final_margin(state, seat),
        }
    }

    pub fn utility(self) -> f32 {
        4096.0 * self.win + self.margin
    }
}

/// One depth's working memory.
struct Level {
    state: State,
    actions: Vec<Action>,
    /// The action that was best at this depth before. It is tried first.
    killer: Action,
}

pub struct Solver {
    seat: usize,
    meter: Meter,
    spent: u64,
    nodes: u64,
}

impl Solver {
    /// A solver for the player to act, of whose budget `spent` playouts are gone.
    pub fn new(state: &State, meter: Meter, spent: u64) -> Self {
        Self { seat: mover(state), meter, spent, nodes: 0 }
    }

    /// The outcome of a move, or `None` if the budget runs out first.
    pub fn solve(&mut self, state: &State, mv: Move) -> Option<Outcome> {
        let mut after = state.clone();
        play_move(&mut after, mv);
        let level = || Level { state: state.clone(), actions: Vec::new(), killer: Action::Pass };
        let mut levels: Vec<Level> =
            std::iter::repeat_with(level).take(3 * state.tiles_left()).collect();
        self.search(&after, &mut levels, [f32::MIN, f32::MAX])
    }

    fn search(&mut self, state: &State, levels: &mut [Level], window: [f32; 2]) -> Option<Outcome> {
        let Some((level, deeper)) = levels.split_first_mut().filter(|_| !state.is_over()) else {
            return Some(Outcome::of(state, self.seat));
        };
        if state.phase() != Phase::Draw {
            return self.decide(state, level, deeper, window);
        }
        let total: usize = state.drawable().map(|(_, copies)| copies).sum();
        let mut mean = Outcome::default();
        for (tile, copies) in state.drawable() {
            let window = if copies == total { window } else { [f32::MIN, f32::MAX] };
            self.step(state, &mut level.state, Action::Draw(tile))?;
            let outcome = self.search(&level.state, deeper, window)?;
            let share = copies as f32 / total as f32;
            mean = Outcome {
                win: mean.win + share * outcome.win,
                margin: mean.margin + share * outcome.margin,
            };
        }
        Some(mean)
    }

    fn decide(
        &mut self,
        state: &State,
        level: &mut Level,
        deeper: &mut [Level],
        mut window: [f32; 2],
    ) -> Option<Outcome> {
        let sign = if mover(state) == self.seat { 1.0 } else { -1.0 };
        state.legal_actions_into(&mut level.actions);
        if let Some(index) = level.actions.iter().position(|&action| action == level.killer) {
            level.actions.swap(0, index);
        }
        let mut best: Option<Outcome> = None;
        for &action in &level.actions {
            self.step(state, &mut level.state, action)?;
            let outcome = self.search(&level.state, deeper, window)?;
            if best.is_none_or(|best| sign * outcome.utility() > sign * best.utility()) {
                (best, level.killer) = (Some(outcome), action);
                let [low, high] = window;
                let utility = outcome.utility();
                window =
                    if sign > 0.0 { [low.max(utility), high] } else { [low, high.min(utility)] };
                if window[0] >= window[1] {
                    break;
                }
            }
        }
        best
    }

    fn step(&mut self, from: &State, to: &mut State, action: Action) -> Option<()> {
        self.nodes += 1;
        let look = self.nodes.is_multiple_of(NODES_A_PLAYOUT);
        if look && self.meter.used(self.spent + self.nodes / NODES_A_PLAYOUT) >= 0.98 {
            return None;
        }
        to.clone_from(from);
        play_legal(to, action);
        Some(())
    }
}
