//! The best move with the last tile, merging the moves that cannot differ.
//!
//! What that tile adds to the final margin depends only on what it touches. Each cell gets a
//! signature of just that, and the engine plays the tile once for each signature. From one
//! position of a search to the next, nearly all cells keep theirs.

use carcassonne::{Action, Cell, Choice, Figure, Goods, Move, Placement, Rotation, State};

use super::locality::gains_are_local;
use super::signature::{Signatures, is_monastic};
use crate::play::{
    Map, contenders, hash, hash_all, mover, play_legal, play_move, present_margin, projected_margin,
};

/// The gains are forgotten at this many, about 50 MB.
const MAX_GAINS: usize = 900_000;

/// The best use of the tile at one cell.
#[derive(Clone, Copy)]
struct Gain {
    /// What it adds to the mover's final margin.
    points: i64,
    rotation: Rotation,
    choice: Choice,
}

pub struct LastTile {
    /// By signature.
    gains: Map<u64, Gain>,
    signatures: Signatures,
    placements: Vec<Action>,
    scratch: State,
}

impl LastTile {
    /// `None` where a tile can act from afar, and among three or more, where the gain of a move
    /// depends on who is second.
    pub fn new(root: &State) -> Option<Self> {
        (gains_are_local(root.rules()) && contenders(root).count() <= 2).then(|| Self {
            gains: Map::default(),
            signatures: Signatures::new(root),
            placements: Vec::new(),
            scratch: root.clone(),
        })
    }

    /// The move with the best final margin, and how many positions it took to find. `laid` are
    /// the cells that were filled since the root.
    pub fn best_move(&mut self, state: &State, laid: &[Cell]) -> (Move, u64) {
        if self.gains.len() >= MAX_GAINS {
            self.gains.clear();
        }
        self.signatures.read(state, laid);
        let mut placements = std::mem::take(&mut self.placements);
        state.legal_actions_into(&mut placements);
        let (context, counts_neighbours) = (context(state), holds_monastery(state));
        let (mut best, mut before, mut positions) = (None::<(Cell, Gain)>, None, 0);
        for group in placements.chunk_by(|&a, &b| placement(a).cell == placement(b).cell) {
            let (cell, placements) =
                (placement(group[0]).cell, group.iter().copied().map(placement));
            let rotations: u8 = placements.clone().map(|p| 1 << p.rotation.index()).sum();
            let around = cell.surroundings().into_iter().filter(|_| counts_neighbours);
            let neighbours = around.filter(|&cell| state.tile_at(cell).is_some()).count() as u8;
            let signature = hash((context, rotations, neighbours, self.signatures.of(state, cell)));
            let gain = *self.gains.entry(signature).or_insert_with(|| {
                let projected = || projected_margin(state, mover(state));
                let before = *before.get_or_insert_with(projected);
                play_each(state, placements, before, &mut self.scratch, &mut positions)
            });
            if best.is_none_or(|(_, best)| gain.points > best.points) {
                best = Some((cell, gain));
            }
        }
        self.placements = placements;
        let (cell, gain) = best.expect("a tile in hand has a move");
        (Move::new(Placement::new(cell, gain.rotation), gain.choice), positions)
    }
}

#[inline]
fn placement(action: Action) -> Placement {
    let Action::Place(placement) = action else { unreachable!("a tile is in hand") };
    placement
}

/// Whether the tile in hand has a feature that scores for the tiles around it.
fn holds_monastery(state: &State) -> bool {
    let tile = state.hand().and_then(|kind| state.rules().tile(kind));
    tile.is_some_and(|tile| tile.segments(Rotation::R0).iter().any(|s| is_monastic(s.kind())))
}

/// A hash of what bears on the gain at every cell.
fn context(state: &State) -> u64 {
    let seat = mover(state);
    let figures = Figure::ALL.iter().filter(|&&figure| state.supply_of(figure)[seat] > 0);
    let tokens = Goods::ALL.iter().map(|&goods| (goods, state.goods(goods)));
    hash((state.hand(), seat, hash_all(figures), hash_all(tokens)))
}

/// Plays every move with these placements. `before` is the mover's margin without the tile.
fn play_each(
    state: &State,
    placements: impl Iterator<Item = Placement>,
    before: i64,
    scratch: &mut State,
    positions: &mut u64,
) -> Gain {
    let mut best = None::<Gain>;
    for placement in placements {
        scratch.clone_from(state);
        play_legal(scratch, placement);
        for choice in scratch.legal_choices() {
            scratch.clone_from(state);
            play_move(scratch, Move::new(placement, choice));
            *positions += 2;
            let points = present_margin(scratch, mover(state)) - before;
            if best.is_none_or(|best| points > best.points) {
                best = Some(Gain { points, rotation: placement.rotation, choice });
            }
        }
    }
    best.expect("a placement has a choice")
}
