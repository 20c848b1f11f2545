//! The model's dragon, fairy, princess and portals.

use carcassonne::{Action, Cell, Figure, Location, Mark, Part, Player, Rotation, Side, TileKind};

use super::{Model, Piece, Region};

const FOLLOWERS: [Figure; 3] = [Figure::Follower, Figure::Big, Figure::Abbot];

#[derive(Default)]
pub struct Neutrals {
    pub dragon: Option<Cell>,
    /// Empty unless the dragon is walking.
    pub path: Vec<Cell>,
    pub fairy: Option<Cell>,
    /// Where the fairy's follower stands.
    pub beside: Option<Location>,
}

impl Model {
    fn shows(&self, mark: Mark, part: Part) -> bool {
        self.rules.has(part) && self.tile(self.hand).has_mark(mark)
    }

    fn followers(&self) -> impl Iterator<Item = Piece> {
        self.pieces.iter().copied().filter(|piece| FOLLOWERS.contains(&piece.figure))
    }

    /// Whether a tile is kept back for now.
    pub(super) fn waits(&self, kind: TileKind) -> bool {
        let tile = self.tile(kind);
        self.rules.options().dragon_tiles_wait
            && self.rules.has(Part::Dragon)
            && self.rules.tiles().iter().any(|tile| tile.has_mark(Mark::Volcano))
            && self.neutrals.dragon.is_none()
            && tile.has_mark(Mark::Dragon)
            && !tile.has_mark(Mark::Volcano)
            && tile.river(Rotation::R0).count() == 0
    }

    pub(super) fn erupt(&mut self) {
        if self.shows(Mark::Volcano, Part::Dragon) {
            self.neutrals.dragon = Some(self.newest);
        }
    }

    pub(super) fn wake_dragon(&mut self) {
        if self.shows(Mark::Dragon, Part::Dragon) {
            self.neutrals.path.extend(self.neutrals.dragon);
        }
    }

    pub(super) fn dragon_steps(&self) -> Vec<Side> {
        let Neutrals { path, fairy, .. } = &self.neutrals;
        let Some(from) = path.last().filter(|_| path.len() <= 6) else { return Vec::new() };
        let is_open = |to: Cell| {
            self.table.cells().any(|cell| cell == to) && !path.contains(&to) && *fairy != Some(to)
        };
        Side::ALL.iter().copied().filter(|&side| is_open(from.neighbour(side))).collect()
    }

    pub(super) fn move_dragon(&mut self, side: Side) {
        let to = self.neutrals.dragon.unwrap().neighbour(side);
        self.neutrals.dragon = Some(to);
        self.neutrals.path.push(to);
        self.send_home(|piece| piece.location.cell == to);
    }

    /// Builders and pigs that are left alone go too.
    pub(super) fn send_home(&mut self, goes: impl Fn(&Piece) -> bool) {
        self.pieces.retain(|piece| !goes(piece));
        let is_held =
            |piece: &Piece| self.strength(self.table.region(piece.location), piece.player) > 0;
        self.pieces = self.pieces.iter().copied().filter(is_held).collect();
        let still_there = |at: &Location| self.pieces.iter().any(|piece| piece.location == *at);
        self.neutrals.beside = self.neutrals.beside.filter(still_there);
    }

    fn is_favoured(&self, piece: &Piece) -> bool {
        if self.rules.options().fairy_on_tile {
            self.neutrals.fairy == Some(piece.location.cell)
        } else {
            self.neutrals.beside == Some(piece.location)
        }
    }

    /// The owner of each follower that has the fairy's favour, on a feature or anywhere.
    pub(super) fn favoured_players(&self, on: Option<&Region>) -> Vec<Player> {
        let there = self.followers().filter(|piece| on.is_none_or(|on| on.holds(piece.location)));
        there.filter(|piece| self.is_favoured(piece)).map(|piece| piece.player).collect()
    }

    pub(super) fn pay_fairy_point(&mut self) {
        if self.favoured_players(None).contains(&self.player) {
            self.scores[self.player.index()] += 1;
        }
    }

    pub(super) fn move_fairy(&mut self, at: Location) {
        self.neutrals.fairy = Some(at.cell);
        self.neutrals.beside = Some(at).filter(|_| !self.rules.options().fairy_on_tile);
    }

    pub(super) fn fairy_choices(&self) -> Vec<Action> {
        let own = self.followers().filter(|piece| piece.player == self.player);
        let others = own.filter(|piece| self.rules.has(Part::Fairy) && !self.is_favoured(piece));
        sorted(others.map(|piece| Action::Fairy(piece.location)))
    }

    pub(super) fn princess_choices(&self) -> Vec<Action> {
        let is_hers = |piece: &Piece| {
            let mut city = self.table.region(piece.location).segments.iter();
            self.rules.has(Part::Princess)
                && city.any(|&(cell, segment)| cell == self.newest && segment.has_princess())
        };
        sorted(self.followers().filter(is_hers).map(|piece| Action::Princess(piece.location)))
    }

    pub(super) fn portal_choices(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        let is_open = self.shows(Mark::Portal, Part::Portals);
        for cell in self.table.cells().filter(|&cell| is_open && cell != self.newest) {
            for at in self.table.segments(cell).iter().map(|s| Location { cell, spot: s.spot() }) {
                let may_go = |&figure: &Figure| {
                    self.supply(self.player, figure) > 0
                        && self.may_stand(figure, at)
                        && !self.table.region(at).is_complete()
                };
                actions.extend(
                    FOLLOWERS
                        .into_iter()
                        .filter(may_go)
                        .map(|figure| Action::Portal { figure, at }),
                );
            }
        }
        sorted(actions)
    }
}

fn sorted(actions: impl IntoIterator<Item = Action>) -> Vec<Action> {
    let mut actions: Vec<_> = actions.into_iter().collect();
    actions.sort();
    actions
}
