//! Drawing a tile and placing it.

use carcassonne::{Action, Axis, Cell, Phase, Placement, Rotation, Tile, TileKind};

use super::Model;

/// A legal placement, and the bridge that it needs.
type Fit = (Placement, Option<(Cell, Axis)>);

impl Model {
    pub fn tiles_left(&self) -> usize {
        self.left.values().sum::<usize>() - self.buried
    }

    /// Takes one of the tiles that may come next out of the deck.
    pub(super) fn take_from_deck(&mut self, phase: Phase, as_: fn(TileKind) -> Action) -> TileKind {
        let stage = |kind: TileKind| (self.river_stage(kind), self.waits_for_volcano(kind));
        let first = self.left.keys().map(|&kind| stage(kind)).min();
        let next = self.left.iter().filter(|&(&kind, _)| Some(stage(kind)) == first);
        let bag: Vec<_> = next.flat_map(|(&kind, &copies)| vec![kind; copies]).collect();
        let tile = self.pull(phase, &bag, as_);
        *self.left.get_mut(&tile).unwrap() -= 1;
        self.left.retain(|_, copies| *copies > 0);
        tile
    }

    /// The tile won at a bazaar, or else one from the deck.
    pub(super) fn draw(&mut self) -> Option<TileKind> {
        let tile = match self.seat(self.player).tile.take() {
            Some(won) => won,
            None if self.tiles_left() > 0 => self.take_from_deck(Phase::Draw, Action::Draw),
            None => return None,
        };

        self.pay_fairy_point();
        Some(tile)
    }

    /// Returns `false` if the tile is discarded.
    pub(super) fn place(&mut self, kind: TileKind) -> bool {
        let tile = self.tile(kind).clone();
        let fits = self.fits(&tile);
        if fits.is_empty() {
            return false;
        }
        self.hand = Some(kind);
        self.offer_ransom();
        let mut actions: Vec<_> = fits.iter().map(|&(at, _)| Action::Place(at)).collect();
        if fits.iter().all(|(_, bridge)| bridge.is_some()) {
            actions.push(Action::Discard);
        }
        let answer = self.ask(Phase::Place, self.player, actions);
        self.hand = None;
        let Some(&(at, bridge)) = fits.iter().find(|&&(at, _)| Action::Place(at) == answer) else {
            return false;
        };
        self.table.lay(&tile, at);
        (self.newest, self.turn.built_bridge) = (at.cell, false);
        bridge.into_iter().for_each(|(cell, axis)| self.build_bridge(cell, axis));
        true
    }

    pub(super) fn fits(&self, tile: &Tile) -> Vec<Fit> {
        let look = |rotation| (tile.segments(rotation), tile.edges(rotation));
        let is_new = |&&rotation: &&Rotation| {
            Rotation::ALL.iter().all(|&other| other >= rotation || look(other) != look(rotation))
        };
        let rotations: Vec<Rotation> = Rotation::ALL.iter().filter(is_new).copied().collect();
        let mut fits = Vec::new();
        for cell in self.table.open_cells().into_iter().filter(|&c| self.shrines_allow(tile, c)) {
            let around = self.table.neighbours(cell);
            for &rotation in &rotations {
                let (at, edges) = (Placement::new(cell, rotation), tile.edges(rotation));
                if tile.kind() == TileKind::ABBEY {
                    fits.extend(around.iter().all(Option::is_some).then_some((at, None)));
                } else if !self.river_allows(cell, edges) {
                    continue;
                } else if (0..4).all(|i| around[i].is_none_or(|theirs| theirs == edges[i])) {
                    fits.push((at, None));
                } else {
                    fits.extend(self.mending_bridge(cell, edges).map(|bridge| (at, Some(bridge))));
                }
            }
        }
        fits
    }
}
