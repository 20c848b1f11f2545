//! The dragon, the fairy, the princess and portals.

use carcassonne::{Action, Cell, Figure, Location, Mark, Part, Phase, Rotation, Side, TileKind};

use super::figures::FOLLOWERS;
use super::{Model, Piece};

impl Model {
    pub(super) fn waits_for_volcano(&self, kind: TileKind) -> bool {
        let tile = self.tile(kind);
        self.rules.options().dragon_tiles_wait
            && self.rules.has(Part::Dragon)
            && self.dragon.is_none()
            && tile.has_mark(Mark::Dragon)
            && !tile.has_mark(Mark::Volcano)
            && tile.river(Rotation::R0).count() == 0
            && self.rules.tiles().iter().any(|tile| tile.has_mark(Mark::Volcano))
    }

    pub(super) fn erupt(&mut self) {
        if self.shows(self.newest, Mark::Volcano, Part::Dragon) {
            self.dragon = Some(self.newest);
        }
    }

    pub(super) fn walk_dragon(&mut self) {
        let wakes = self.shows(self.newest, Mark::Dragon, Part::Dragon);
        let Some(mut at) = self.dragon.filter(|_| wakes) else { return };
        self.dragon_path = vec![at];
        for mover in self.round_from(self.player).into_iter().cycle().take(6) {
            let open = Side::ALL.iter().filter(|&&side| self.lets_dragon_in(at.neighbour(side)));
            let steps: Vec<_> = open.map(|&side| Action::MoveDragon(side)).collect();
            if steps.is_empty() {
                break;
            }
            let Action::MoveDragon(side) = self.ask(Phase::Dragon, mover, steps) else { panic!() };
            at = at.neighbour(side);
            self.dragon = Some(at);
            self.dragon_path.push(at);
            self.send_home(|p| p.at.cell == at && p.figure != Figure::Barn && !p.is_in_castle());
        }
        self.dragon_path.clear();
    }

    /// The two tiles in the middle of Carcassonne have no segments, like an empty cell.
    fn lets_dragon_in(&self, cell: Cell) -> bool {
        !self.table.segments(cell).is_empty()
            && !self.dragon_path.contains(&cell)
            && self.fairy != Some(cell)
    }

    fn is_favoured(&self, piece: &Piece) -> bool {
        if self.rules.options().fairy_on_tile {
            self.fairy == Some(piece.at.cell)
        } else {
            piece.has_fairy
        }
    }

    /// What a follower gets from the fairy when it is scored.
    pub(super) fn fairy_bonus(&self, piece: &Piece) -> u32 {
        3 * u32::from(self.is_favoured(piece))
    }

    /// It comes with the first tile of a turn.
    pub(super) fn pay_fairy_point(&mut self) {
        let is_due = !std::mem::replace(&mut self.turn.had_fairy_point, true);
        if is_due && self.followers().any(|p| p.player == self.player && self.is_favoured(p)) {
            self.pay(self.player, 1);
        }
    }

    fn may_get_fairy(&self, piece: &Piece) -> bool {
        // She does not move between two figures that are alike and on one spot.
        let is_alike =
            |p: &&Piece| (p.player, p.figure, p.at) == (piece.player, piece.figure, piece.at);
        let has_her = self.pieces.iter().filter(is_alike).any(|p| self.is_favoured(p));
        piece.player == self.player && piece.is_follower() && !has_her
    }

    pub(super) fn fairy_choices(&self) -> Vec<Action> {
        let own = self.followers().filter(|p| self.rules.has(Part::Fairy) && self.may_get_fairy(p));
        own.map(|piece| Action::Fairy(piece.at)).collect()
    }

    pub(super) fn move_fairy(&mut self, at: Location) {
        let chosen = self.pieces.iter().position(|p| p.at == at && self.may_get_fairy(p));
        self.fairy = Some(at.cell);
        for (index, piece) in self.pieces.iter_mut().enumerate() {
            piece.has_fairy = Some(index) == chosen && !self.rules.options().fairy_on_tile;
        }
    }

    pub(super) fn princess_choices(&self) -> Vec<Action> {
        let segments = self.table.segments(self.newest).iter();
        let hers = segments.filter(|s| self.rules.has(Part::Princess) && s.has_princess());
        let cities =
            hers.map(|s| self.table.region(Location { cell: self.newest, spot: s.spot() }));
        cities.flat_map(|city| self.followers_on(&city)).map(|p| Action::Princess(p.at)).collect()
    }

    pub(super) fn has_portal(&self) -> bool {
        self.shows(self.newest, Mark::Portal, Part::Portals)
    }

    pub(super) fn portal_choices(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        let figures = self.in_supply(&FOLLOWERS);
        for cell in self.table.cells().filter(|&cell| cell != self.newest && self.has_portal()) {
            for at in self.table.places(cell).filter(|&at| !self.table.region(at).is_complete()) {
                let fitting = figures.iter().filter(|&&figure| self.may_stand(figure, at));
                actions.extend(fitting.map(|&figure| Action::Portal { figure, at }));
            }
        }
        actions
    }
}
