//! Under the Big Top.

use carcassonne::{Action, Cell, Figure, Location, Mark, Part, Phase, Spot};

use super::{Model, Piece, are_near, without};

const ANIMALS: [u8; 16] = [1, 3, 3, 3, 3, 4, 4, 4, 4, 4, 5, 5, 5, 6, 6, 7];

impl Model {
    pub(super) fn move_big_top(&mut self) {
        if self.shows(self.newest, Mark::Circus, Part::BigTop) {
            self.show_animal();
            self.big_top = Some(self.newest);
        }
    }

    pub(super) fn show_animal(&mut self) {
        let Some(big_top) = self.big_top else { return };
        let unseen = without(&ANIMALS, self.animals.clone());
        let animal = self.pull(Phase::Animal, &unseen, Action::Animal);
        self.animals.push(animal);
        if self.animals.len() == ANIMALS.len() {
            self.animals.clear();
        }
        let near = self.followers().filter(|piece| are_near(piece.at.cell, big_top));
        for player in near.map(|piece| piece.player).collect::<Vec<_>>() {
            self.pay(player, animal.into());
        }
    }

    pub(super) fn acrobats(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(|piece| piece.at.spot == Spot::Acrobats)
    }

    pub(super) fn acrobat_choices(&self) -> Vec<Action> {
        let (figure, spot, mut actions) = (Figure::Follower, Spot::Acrobats, Vec::new());
        for cell in self.table.cells().filter(|&c| self.shows(c, Mark::Acrobats, Part::Acrobats)) {
            let at = Location { cell, spot };
            if self.standing_at(at) == 3 {
                actions.push(Action::Pyramid(cell));
            } else if self.supply(self.player, figure) > 0
                && (are_near(cell, self.newest) || self.has_portal())
                && self.dragon != Some(cell)
                && !self.table.bridges.contains_key(&cell)
            {
                let is_new = cell == self.newest;
                actions.push(if is_new {
                    Action::Claim { figure, spot }
                } else {
                    Action::Mount { figure, at }
                });
            }
        }
        actions
    }

    pub(super) fn score_pyramid(&mut self, cell: Cell) {
        let at = Location { cell, spot: Spot::Acrobats };
        for acrobat in self.acrobats().filter(|p| p.at == at).cloned().collect::<Vec<_>>() {
            self.pay(acrobat.player, 5 + self.fairy_bonus(&acrobat));
        }
        self.send_home(|piece| piece.at == at);
    }

    /// What a follower gets for being a ringmaster when its feature is scored.
    pub(super) fn ringmaster_bonus(&self, piece: &Piece) -> u32 {
        let near = piece.at.cell.surroundings().into_iter().chain([piece.at.cell]);
        let tiles = near.filter_map(|cell| self.table.tile(cell));
        let shows = tiles.filter(|t| t.has_mark(Mark::Circus) || t.has_mark(Mark::Acrobats));
        if piece.figure == Figure::Ringmaster { 2 * shows.count() as u32 } else { 0 }
    }
}
