//! Hills & Sheep.

use carcassonne::{Action, Figure, Mark, Part, Phase, Player};

use super::{Model, Piece, Region, without};

/// 0 is a wolf.
const BAG: [u8; 18] = [0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4];

fn grazes(piece: &Piece, field: &Region) -> bool {
    piece.figure == Figure::Shepherd && field.places.contains(&piece.at)
}

impl Model {
    pub(super) fn bury(&mut self) {
        if self.shows(self.newest, Mark::Hill, Part::Hills) && self.tiles_left() > 0 {
            self.buried += 1;
        }
    }

    pub(super) fn break_tie(&self, tied: Vec<Player>, regions: &[&Region]) -> Vec<Player> {
        let is_on_hill = |player: &Player| {
            let mut followers = regions.iter().flat_map(|region| self.followers_on(region));
            followers.any(|p| p.player == *player && self.shows(p.at.cell, Mark::Hill, Part::Hills))
        };
        let higher: Vec<Player> = tied.iter().copied().filter(is_on_hill).collect();
        if higher.is_empty() { tied } else { higher }
    }

    pub(super) fn vineyards_around(&self, monastery: &Region) -> u32 {
        let around = monastery.name().cell.surroundings().into_iter();
        around.filter(|&cell| self.shows(cell, Mark::Vineyard, Part::Vineyards)).count() as u32
    }

    pub(super) fn flock_on(&self, field: &Region) -> Vec<Piece> {
        self.pieces.iter().filter(|piece| grazes(piece, field)).cloned().collect()
    }

    pub(super) fn tend_flocks(&mut self) {
        let own = self.own(Figure::Shepherd).map(|at| self.table.region(at));
        let is_new = self.turn.deployed == Some(Figure::Shepherd);
        if is_new {
            self.draw_token(own.as_ref().unwrap());
        }
        let grown = own.filter(|field| !is_new && field.cells.contains(&self.newest));
        for field in self.table.regions.clone().iter().filter(|field| field.gaps.is_empty()) {
            if grown.as_ref().is_none_or(|grown| grown.name() != field.name()) {
                self.score_flock(field);
            }
        }
        let Some(field) = grown else { return };
        let both = vec![Action::ScoreFlock, Action::GrowFlock];
        let grows = self.ask(Phase::Flock, self.player, both) == Action::GrowFlock;
        if grows {
            self.draw_token(&field);
        }
        if !grows || field.gaps.is_empty() {
            self.score_flock(&field);
        }
    }

    fn draw_token(&mut self, field: &Region) {
        let bag = without(&BAG, self.pieces.iter().flat_map(|piece| piece.sheep.clone()));
        match self.pull(Phase::Sheep, &bag, Action::Sheep) {
            0 => self.send_home(|piece| grazes(piece, field)),
            sheep => {
                let is_own = |p: &&mut Piece| p.player == self.player && grazes(p, field);
                self.pieces.iter_mut().find(is_own).unwrap().sheep.push(sheep);
            }
        }
    }

    fn score_flock(&mut self, field: &Region) {
        let flock = self.flock_on(field);
        let sheep: u8 = flock.iter().flat_map(|shepherd| &shepherd.sheep).sum();
        flock.iter().for_each(|shepherd| self.pay(shepherd.player, sheep.into()));
        self.pieces.retain(|piece| !grazes(piece, field));
    }
}
