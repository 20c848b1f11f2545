//! The Tower.

use std::collections::BTreeSet;

use carcassonne::{Action, Cell, Figure, Location, Mark, Part, Phase, Player, Spot};

use super::{Model, Piece};

impl Model {
    pub(super) fn tower_choices(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        for cell in self.table.cells().filter(|&cell| self.shows(cell, Mark::Tower, Part::Towers)) {
            let at = Location { cell, spot: Spot::Tower };
            if self.standing_at(at) > 0 {
                continue;
            }
            if self.seats[self.player.index()].floors > 0 {
                actions.push(Action::Floor(cell));
            }
            if self.towers.contains_key(&cell) && self.dragon != Some(cell) {
                let guards = self.in_supply(&[Figure::Follower, Figure::Big, Figure::Ringmaster]);
                actions.extend(guards.into_iter().map(|figure| Action::Mount { figure, at }));
            }
        }
        actions
    }

    pub(super) fn build_floor(&mut self, tower: Cell) {
        self.seat(self.player).floors -= 1;
        *self.towers.entry(tower).or_default() += 1;
        let in_reach = |piece: &&Piece| {
            let (dx, dy) = (piece.at.cell.x - tower.x, piece.at.cell.y - tower.y);
            dx * dy == 0 && (dx + dy).abs() <= self.towers[&tower].into()
        };
        let exposed = self.followers().filter(|p| !p.is_in_castle() && !p.is_in_carcassonne());
        let capture = |p: &Piece| Action::Capture { player: p.player, figure: p.figure, at: p.at };
        let captures = exposed.filter(in_reach).map(capture).collect();
        if let Some(Action::Capture { player, figure, at }) =
            self.offer(Phase::Capture, self.player, captures)
        {
            self.take_one(player, figure, at);
            if player != self.player {
                self.seat(self.player).prisoners.push((player, figure));
                self.exchange(player, figure);
            }
        }
    }

    /// The kinds of figure that a jailer holds of the player on turn.
    fn held_by(&self, jailer: Player) -> BTreeSet<Figure> {
        let prisoners = self.seats[jailer.index()].prisoners.iter();
        prisoners.filter(|&&(owner, _)| owner == self.player).map(|&(_, figure)| figure).collect()
    }

    fn exchange(&mut self, victim: Player, captured: Figure) {
        let kinds = self.held_by(victim);
        let Some(mut back) = kinds.first().copied() else { return };
        self.release(self.player, (victim, captured));
        if kinds.len() > 1 {
            let actions = kinds.into_iter().map(Action::Exchange).collect();
            let Action::Exchange(figure) = self.ask(Phase::Exchange, self.player, actions) else {
                panic!()
            };
            back = figure;
        }

        self.release(victim, (self.player, back));
    }

    fn release(&mut self, jailer: Player, prisoner: (Player, Figure)) {
        let prisoners = &mut self.seat(jailer).prisoners;
        prisoners.remove(prisoners.iter().position(|&other| other == prisoner).unwrap());
    }

    pub(super) fn offer_ransom(&mut self) {
        if self.turn.paid_ransom || self.seats[self.player.index()].score < 3 {
            return;
        }
        let of =
            |from| self.held_by(from).into_iter().map(move |f| Action::Ransom { figure: f, from });
        let ransoms = self.rules.players().flat_map(of).collect();
        if let Some(Action::Ransom { figure, from }) =
            self.offer(Phase::Ransom, self.player, ransoms)
        {
            self.release(from, (self.player, figure));
            self.seat(self.player).score -= 3;
            self.pay(from, 3);
            self.turn.paid_ransom = true;
        }
    }
}
