//! The search below the root: alpha-beta at decisions, and Ballard's Star pruning at draws.
//!
//! Every search returns true bounds, and they settle its window unless the budget ran out.

use carcassonne::{Action, Cell, Move, Phase, State, TileKind};

use super::last_tile::LastTile;
use super::locality::Keys;
use super::node::{Branch, Options, weighted_sum};
use super::unusual::unusual_starts;
use super::value::{Bounds, Scale, Value};
use crate::Answer;
use crate::budget::Meter;
use crate::play::{Map, decline, mover, place, play_legal, play_move, player_decides};
use crate::turn;

/// Positions that take about as long as one simulated turn of the expert, a budget's unit.
const POSITIONS_A_PLAYOUT: u64 = 300;
/// So many positions are free, so that the last tile of a game is solved on any budget.
const FREE_POSITIONS: u64 = 900;
/// What a look at all the moves of the last tile counts, in positions.
const COST_OF_LAST_TILE: u64 = 12;
/// The table is emptied at this size, about 80 MB.
const MAX_TABLE: usize = 900_000;
/// The most moves that are remembered for a tile and a turn.
pub const MAX_PROBES: usize = 8;

/// How draws are pruned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pruning {
    /// Every draw is searched in full.
    None,
    /// Stops once the draws that are left cannot change the outcome.
    Star1,
    /// Also tries so many likely moves with each tile first, which bounds the mean from one side.
    Star2 { probes: usize },
}

/// Lists all the moves with the tile in hand, the likeliest first.
pub type MoveOrder = Box<dyn FnMut(&State) -> Vec<Move> + Send>;

/// The moves that were best with a tile at one turn of the game, the latest first. In a sibling
/// position they are mostly best again, so they are tried before any move is listed.
type Killers = [Option<Move>; MAX_PROBES];

pub struct Tree {
    pub scale: Scale,
    pruning: Pruning,
    /// No tile is drawn when only so many are left.
    horizon: usize,
    order: MoveOrder,
    /// The cells that were filled on the way from the root to the position at hand.
    laid: Vec<Cell>,
    keys: Keys,
    /// By the key of a position before a draw.
    table: Map<u64, Bounds>,
    /// By the tiles left and the tile in hand.
    killers: Map<(usize, TileKind), Killers>,
    last_tile: Option<LastTile>,
    /// Copies that are kept for their memory.
    spare: Vec<State>,
    /// The playouts that the budget had lost before this search began.
    spent_before: u64,
    positions: u64,
    next_check: u64,
    /// Whether the budget ran out, or a mean was too fine for the scale.
    pub stopped: bool,
    /// Whether anyone but the root's player had a decision.
    pub met_rival: bool,
}

impl Tree {
    pub fn new(
        root: &State,
        scale: Scale,
        pruning: Pruning,
        horizon: usize,
        order: MoveOrder,
        spent_before: u64,
    ) -> Self {
        Self {
            scale,
            pruning,
            horizon,
            order,
            laid: Vec::new(),
            keys: Keys::new(root),
            table: Map::default(),
            killers: Map::default(),
            last_tile: if horizon == 0 { LastTile::new(root) } else { None },
            spare: Vec::new(),
            spent_before,
            positions: 0,
            next_check: FREE_POSITIONS,
            stopped: false,
            met_rival: false,
        }
    }

    /// All that the budget has lost, also before this search.
    pub fn playouts(&self) -> u64 {
        self.spent_before + self.positions / POSITIONS_A_PLAYOUT
    }

    /// Searches on from a legal answer.
    pub fn after(
        &mut self,
        state: &State,
        answer: Answer,
        window: Bounds,
        meter: &Meter,
    ) -> Bounds {
        self.if_legal(state, answer, window, meter).expect("the answer is one of the legal ones")
    }

    fn if_legal(
        &mut self,
        state: &State,
        answer: Answer,
        window: Bounds,
        meter: &Meter,
    ) -> Option<Bounds> {
        let mut after = self.copy(state);
        let legal = answer.actions().enumerate().all(|(index, action)| {
            if index > 0 {
                decline(&mut after, Phase::Bridge);
            }
            after.play(action).is_ok()
        });
        let depth = self.laid.len();
        self.laid.extend(answer.to_move().map(|mv| mv.placement.cell));
        let bounds = legal.then(|| self.search_in(&mut after, window, meter));
        self.laid.truncate(depth);
        self.spare.push(after);
        bounds
    }

    fn copy(&mut self, state: &State) -> State {
        self.positions += 1;
        let Some(mut copy) = self.spare.pop() else { return state.clone() };
        copy.clone_from(state);
        copy
    }

    pub fn search(&mut self, state: &State, window: Bounds, meter: &Meter) -> Bounds {
        let mut copy = self.copy(state);
        let bounds = self.search_in(&mut copy, window, meter);
        self.spare.push(copy);
        bounds
    }

    /// Where the game can go only one way, this plays on in `state` itself.
    fn search_in(&mut self, state: &mut State, window: Bounds, meter: &Meter) -> Bounds {
        if self.positions >= self.next_check && !self.stopped {
            self.next_check = self.positions + POSITIONS_A_PLAYOUT;
            self.stopped = meter.used(self.playouts() + 1) >= 1.0;
        }
        if self.stopped {
            self.scale.all
        } else if state.is_over() || self.is_at_horizon(state) {
            Bounds::exactly(self.scale.value(state))
        } else if player_decides(state) {
            self.decide(state, window, meter)
        } else if state.phase() != Phase::Draw {
            self.draw(state, window, meter)
        } else if state.tiles_left() + state.buried() == 1 || state.due_tile().is_some() {
            let (last, _) = state.chances().next().expect("a tile is left");
            play_legal(state, last);
            self.search_in(state, window, meter)
        } else if state.tiles_left() == self.horizon + 1 {
            // So near the horizon a key costs more than it saves.
            self.draw(state, window, meter)
        } else {
            self.draw_or_recall(state, window, meter)
        }
    }

    /// A search to a fixed depth also ends at what takes no tile from the deck, and yet has no end
    /// of outcomes: a bazaar and its tiles, a second abbey, and the last steps of a game.
    fn is_at_horizon(&self, state: &State) -> bool {
        if self.scale.is_final() {
            return false;
        }
        let phase = state.phase();
        match state.due_tile() {
            Some(due) => due != TileKind::ABBEY || !self.laid.is_empty(),
            None if phase == Phase::Draw => state.tiles_left() <= self.horizon,
            None => {
                [Phase::Bazaar, Phase::Auction].contains(&phase)
                    || (state.is_closing() && state.is_between_turns() && state.hand().is_none())
            }
        }
    }

    fn draw_or_recall(&mut self, state: &State, window: Bounds, meter: &Meter) -> Bounds {
        let key = self.keys.of(state, &self.laid);
        let known = self.table.get(&key).copied().unwrap_or(self.scale.all);
        if known.settles(window) {
            return known;
        }
        let bounds = self.draw(state, window.within(known), meter).within(known);
        if self.table.len() >= MAX_TABLE {
            self.table.clear();
        }
        self.table.insert(key, bounds);
        bounds
    }

    fn draw(&mut self, state: &State, window: Bounds, meter: &Meter) -> Bounds {
        let all = self.scale.all;
        let mut branches = Vec::new();
        for (action, weight) in state.chances() {
            let mut after = self.copy(state);
            play_legal(&mut after, action);
            branches.push(Branch { state: after, weight: weight as Value, bounds: all });
        }
        let total: Value = branches.iter().map(|branch| branch.weight).sum();
        let window = if self.pruning == Pruning::None { all } else { window };
        let wanted = Bounds { low: window.low * total, high: window.high * total };
        // Each pass tries so many killers with each tile, and the last pass every move.
        let passes = match self.pruning {
            Pruning::Star2 { probes } if branches.len() > 1 && probes > 1 => &[1, probes, 0][..],
            Pruning::Star2 { .. } if branches.len() > 1 => &[1, 0],
            Pruning::Star2 { .. } | Pruning::Star1 | Pruning::None => &[0],
        };
        'passes: for &probes in passes {
            for index in 0..branches.len() {
                let sum = weighted_sum(&branches);
                if sum.settles(wanted) || self.stopped {
                    break 'passes;
                }
                let Branch { ref mut state, weight, bounds } = branches[index];
                if bounds.is_exact() {
                    continue;
                }
                // What this branch must fall to or reach to settle the window, whatever the
                // others turn out to be.
                let others_high = sum.high - weight * bounds.high;
                let others_low = sum.low - weight * bounds.low;
                let window = bounds.within(Bounds {
                    low: (wanted.low - others_high).div_euclid(weight),
                    high: (wanted.high - others_low + weight - 1).div_euclid(weight),
                });
                let found = if probes == 0 {
                    // This is the last pass, so the position is not needed again.
                    self.search_in(state, window, meter)
                } else if self.is_worth_probing(state, wanted, total) {
                    self.probe(state, window, probes, meter)
                } else {
                    continue;
                };
                branches[index].bounds = bounds.within(found);
            }
        }
        let sum = weighted_sum(&branches);
        let mut mean = Bounds { low: sum.low.div_euclid(total), high: sum.high.div_euclid(total) };
        let is_whole = |sum| self.scale.divides(sum, total);
        if self.scale.is_final() && !(is_whole(sum.low) && is_whole(sum.high)) {
            (self.stopped, mean) = (true, all);
        }
        if self.scale.is_endless() && branches.iter().any(|branch| branch.bounds.low == all.low) {
            mean.low = all.low;
        }
        if self.scale.is_endless() && branches.iter().any(|branch| branch.bounds.high == all.high) {
            mean.high = all.high;
        }
        self.spare.extend(branches.into_iter().map(|branch| branch.state));
        mean
    }

    /// A probe shows only what its player can get at least, so the window must be closed there.
    fn is_worth_probing(&self, state: &State, wanted: Bounds, total: Value) -> bool {
        let all = self.scale.all;
        state.phase() == Phase::Place
            && if mover(state) == self.scale.seat {
                wanted.high < all.high * total
            } else {
                wanted.low > all.low * total
            }
    }

    fn options(&mut self, state: &State, window: Bounds) -> Options {
        let (maximises, all) = (mover(state) == self.scale.seat, self.scale.all);
        self.met_rival |= !maximises;
        let bounds = Bounds::exactly(if maximises { all.low } else { all.high });
        Options { maximises, window, bounds, best: None }
    }

    fn remember(&mut self, state: &State, best: Move) {
        let Some(tile) = state.hand() else { return };
        let killers = self.killers.entry((state.tiles_left(), tile)).or_default();
        let found = killers.iter().position(|&killer| killer == Some(best));
        killers[..=found.unwrap_or(MAX_PROBES - 1)].rotate_right(1);
        killers[0] = Some(best);
    }

    /// The bounds of a decision. Options that were not tried could be as good as any.
    fn conclude(&mut self, state: &State, options: &Options, tried_all: bool) -> Bounds {
        if let Some(best) = options.best {
            self.remember(state, best);
        }
        match (tried_all, options.maximises) {
            (true, _) => options.bounds,
            (false, true) => Bounds { high: self.scale.all.high, ..options.bounds },
            (false, false) => Bounds { low: self.scale.all.low, ..options.bounds },
        }
    }

    fn is_done(&self, options: &Options) -> bool {
        self.stopped || options.is_cut_off()
    }

    /// Tries up to `count` legal killers, and returns those that need no other try.
    fn try_killers(
        &mut self,
        state: &State,
        options: &mut Options,
        mut count: usize,
        meter: &Meter,
    ) -> Killers {
        let known = state.hand().and_then(|tile| self.killers.get(&(state.tiles_left(), tile)));
        let mut killers = known.copied().unwrap_or_default();
        for killer in &mut killers {
            let Some(mv) = killer.filter(|_| count > 0 && !self.is_done(options)) else {
                *killer = None;
                continue;
            };
            if let Some(bounds) = self.if_legal(state, mv.into(), options.window, meter) {
                options.add(bounds, Some(mv));
                count -= 1;
            }
        }
        killers
    }

    fn probe(&mut self, state: &State, window: Bounds, count: usize, meter: &Meter) -> Bounds {
        let mut options = self.options(state, window);
        self.try_killers(state, &mut options, count, meter);
        self.conclude(state, &options, false)
    }

    fn decide(&mut self, state: &mut State, window: Bounds, meter: &Meter) -> Bounds {
        let mut options = self.options(state, window);
        if state.phase() != Phase::Place {
            let mut actions = Vec::new();
            if self.scale.is_final() {
                state.legal_actions_into(&mut actions);
            } else {
                turn::options(state, &mut actions);
            }
            for action in actions {
                if !self.is_done(&options) {
                    options.add(self.after(state, action.into(), options.window, meter), None);
                }
            }
        } else if state.tiles_left() == 0 && self.last_tile.is_some() {
            return self.play_last_tile(state, options, meter);
        } else {
            let tried = self.try_killers(state, &mut options, MAX_PROBES, meter);
            if !self.is_done(&options) {
                self.try_moves(state, &mut options, &tried, meter);
            }
            if self.scale.is_final() && !self.is_done(&options) {
                for action in unusual_starts(state) {
                    if !self.is_done(&options) {
                        options.add(self.after(state, action.into(), options.window, meter), None);
                    }
                }
            }
        }
        self.conclude(state, &options, !self.is_done(&options))
    }

    fn try_moves(&mut self, state: &State, options: &mut Options, tried: &Killers, meter: &Meter) {
        // Near the horizon, putting the moves in order costs more than trying them.
        if state.tiles_left() >= self.horizon + 2 {
            self.positions += POSITIONS_A_PLAYOUT;
            for mv in (self.order)(state) {
                if !self.is_done(options) && !tried.contains(&Some(mv)) {
                    options.add(self.after(state, mv.into(), options.window, meter), Some(mv));
                }
            }
            return;
        }
        let mut choices: Vec<Action> = Vec::new();
        for placement in state.legal_placements() {
            if self.is_done(options) {
                return;
            }
            let mut placed = self.copy(state);
            place(&mut placed, placement);
            placed.legal_actions_into(&mut choices);
            self.laid.push(placement.cell);
            for &choice in &choices {
                let mv = choice.choice().map(|choice| Move::new(placement, choice));
                if !self.is_done(options) && (mv.is_none() || !tried.contains(&mv)) {
                    options.add(self.after(&placed, choice.into(), options.window, meter), mv);
                }
            }
            self.laid.pop();
            self.spare.push(placed);
        }
    }

    fn play_last_tile(&mut self, state: &mut State, mut options: Options, meter: &Meter) -> Bounds {
        let (window, all) = (options.window, self.scale.all);
        let can_cut_off =
            if options.maximises { window.high < all.high } else { window.low > all.low };
        if can_cut_off {
            self.try_killers(state, &mut options, 1, meter);
        }
        if self.is_done(&options) {
            return self.conclude(state, &options, false);
        }
        let last_tile = self.last_tile.as_mut().expect("the caller saw it");
        let (best, positions) = last_tile.best_move(state, &self.laid);
        self.positions += COST_OF_LAST_TILE + positions;
        self.remember(state, best);
        play_move(state, best);
        Bounds::exactly(self.scale.value(state))
    }
}
