//! The abbey, the wagon and the barn. The mayor's weight is in `scoring`.

use std::collections::BTreeSet;
use std::rc::Rc;

use carcassonne::HalfSide::{Ene, Ese, Nne, Nnw, Sse, Ssw, Wnw, Wsw};
use carcassonne::{
    Action, Cell, FeatureKind, Figure, Location, Phase, Player, Segment, Side, Spot, TileKind,
};

use super::turn::Memory;
use super::{Model, Region, are_near};

impl Model {
    fn can_play_abbey(&self, player: Player) -> bool {
        self.seats[player.index()].abbey && !self.fits(self.tile(TileKind::ABBEY)).is_empty()
    }

    /// Returns whether the player takes it.
    pub(super) fn offer_abbey(&self) -> bool {
        self.can_play_abbey(self.player)
            && self.offer(Phase::Abbey, self.player, vec![Action::TakeAbbey]).is_some()
    }

    pub(super) fn last_abbeys(&mut self) {
        for player in self.round_from(self.after(self.player)) {
            if self.rules.options().last_abbeys && self.can_play_abbey(player) {
                self.player = player;
                self.turn = Memory { had_fairy_point: true, ..Memory::default() };
                if self.offer_abbey() {
                    self.place_abbey();
                }
            }
        }
    }

    pub(super) fn move_wagons(&mut self) {
        let (round, mut wagons) = (self.round_from(self.player), self.turn.wagons.clone());
        wagons.sort_by_key(|&(owner, from)| (round.iter().position(|&p| p == owner), from));
        for (player, from) in wagons.into_iter().filter(|(owner, _)| round.contains(owner)) {
            let is_free = |&at: &Location| {
                self.may_stand(Figure::Wagon, at) && !self.table.region(at).is_complete()
            };
            let moves = self.in_reach(from).into_iter().filter(is_free).map(Action::Wagon);
            if let Some(Action::Wagon(at)) = self.offer(Phase::Wagon, player, moves.collect()) {
                self.put(player, Figure::Wagon, at);
            }
        }
    }

    fn in_reach(&self, from: Location) -> Vec<Location> {
        if !self.rules.options().wagon_connected {
            let near = self.table.cells().filter(|&cell| are_near(cell, from.cell));
            return near.flat_map(|cell| self.table.places(cell)).collect();
        }
        let mut places = Vec::new();
        for &(cell, ours) in &self.table.region(from).segments {
            let all = self.table.segments(cell);
            let linked = all.iter().filter(|&&s| leads_to(ours, s, all) || leads_to(s, ours, all));
            places.extend(linked.map(|segment| Location { cell, spot: segment.spot() }));
            // An abbey is connected with the roads and cities that end at it.
            for &side in Side::ALL {
                let beyond = cell.neighbour(side);
                let theirs = self.table.segments(beyond).iter().filter(|&&theirs| {
                    self.is_abbey(cell) && reaches(theirs, side.opposite())
                        || self.is_abbey(beyond) && reaches(ours, side)
                });
                places
                    .extend(theirs.map(|segment| Location { cell: beyond, spot: segment.spot() }));
            }
        }
        places
    }

    fn is_abbey(&self, cell: Cell) -> bool {
        self.table.tile(cell).is_some_and(|tile| tile.kind() == TileKind::ABBEY)
    }

    fn barn_field(&self, cell: Cell) -> Rc<Region> {
        self.table.region(Location { cell, spot: Spot::Field(Nnw) })
    }

    /// Who has a barn on a field.
    pub fn barns_on(&self, field: &Region) -> Vec<Player> {
        let barns = self.pieces.iter().filter(|piece| piece.figure == Figure::Barn);
        let there = barns.filter(|barn| self.barn_field(barn.at.cell).name() == field.name());
        there.map(|barn| barn.player).collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub(super) fn barn_choices(&self) -> Vec<Action> {
        let corner =
            [(0, 0, [Nnw, Wnw]), (-1, 0, [Nne, Ene]), (0, -1, [Ssw, Wsw]), (-1, -1, [Ese, Sse])];
        let is_meadow = |cell: Cell| {
            corner.iter().all(|&(dx, dy, halves)| {
                let mut segments = self.table.segments(Cell::new(cell.x + dx, cell.y + dy)).iter();
                segments.any(|s| halves.iter().all(|&half| s.is_named(Spot::Field(half))))
            })
        };
        let Cell { x, y } = self.newest;
        let cells = corner.iter().map(|&(dx, dy, _)| Cell::new(x - dx, y - dy));
        let free =
            |&cell: &Cell| is_meadow(cell) && self.barns_on(&self.barn_field(cell)).is_empty();
        let has_barn = self.supply(self.player, Figure::Barn) > 0;
        cells.filter(|_| has_barn).filter(free).map(Action::Barn).collect()
    }

    pub(super) fn has_new_barn(&self, field: &Region) -> bool {
        let newest = self.pieces.iter().rfind(|piece| piece.figure == Figure::Barn);
        self.turn.deployed == Some(Figure::Barn)
            && newest.is_some_and(|barn| self.barn_field(barn.at.cell).name() == field.name())
    }

    /// The fields whose farmers are scored in this turn.
    pub(super) fn fields_to_clear(&self) -> Vec<Rc<Region>> {
        let with_barn = self.table.regions.iter().filter(|field| !self.barns_on(field).is_empty());
        let is_due =
            |field: &&Rc<Region>| self.has_new_barn(field) || !self.followers_on(field).is_empty();
        with_barn.filter(is_due).cloned().collect()
    }
}

fn reaches(segment: Segment, side: Side) -> bool {
    segment.sides().chain(segment.shared_sides()).any(|its| its == side)
}

/// Whether one segment of a tile is a road that ends at another: at a junction with other roads, at
/// the monastery, or for want of either at a city.
fn leads_to(road: Segment, to: Segment, all: &[Segment]) -> bool {
    let ends_here = |s: Segment| s.kind() == FeatureKind::Road && s.sides().count() == 1;
    let is_goal = |s: Segment| s != road && (ends_here(s) || s.kind() == FeatureKind::Monastery);
    let has_goal = all.iter().any(|&segment| is_goal(segment));
    ends_here(road) && if has_goal { is_goal(to) } else { to.kind() == FeatureKind::City }
}
