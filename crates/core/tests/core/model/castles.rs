//! Castles.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use carcassonne::{Action, Cell, Figure, Location, Phase, Player, Spot};

use super::{Model, Piece, Region, are_near};

/// Whether one of the cells is among the six that a castle watches, which are near both its halves.
fn watches(castle: &Region, cells: &BTreeSet<Cell>) -> bool {
    cells.iter().any(|&cell| castle.cells.iter().all(|&half| are_near(cell, half)))
}

impl Model {
    /// The cities that a player could make castles, named on the newest tile.
    fn castle_sites(&self, player: Player) -> Vec<Action> {
        let is_site = |city: &Rc<Region>| {
            city.segments.len() == 2
                && city.segments.iter().all(|(_, cap)| cap.can_be_castle())
                && self.followers_on(city).iter().map(|knight| knight.player).eq([player])
                && self.seats[player.index()].castles > 0
        };
        let caps = self.completed().into_iter().filter(is_site).flat_map(|c| c.places.clone());
        caps.filter(|cap| cap.cell == self.newest).map(Action::Castle).collect()
    }

    pub(super) fn offer_castles(&mut self) {
        for player in self.round_from(self.player) {
            while let Some(Action::Castle(cap)) =
                self.offer(Phase::Castle, player, self.castle_sites(player))
            {
                let city = self.table.region(cap);
                self.send_home(|piece| piece.is_on(&city) && !piece.is_follower());
                let lord = self.pieces.iter_mut().find(|piece| piece.is_on(&city)).unwrap();
                let Spot::City(side) = lord.at.spot else { panic!() };
                lord.at.spot = Spot::Castle(side);
                self.castles.insert(city.name());
                self.seat(player).castles -= 1;
            }
        }
    }

    pub fn castle_of(&self, piece: &Piece) -> Option<Rc<Region>> {
        let Spot::Castle(side) = piece.at.spot else { return None };
        Some(self.table.region(Location { cell: piece.at.cell, spot: Spot::City(side) }))
    }

    /// Only `old` castles can score, which stood before the newest tile came.
    pub(super) fn score_castles(&mut self, old: &BTreeSet<Location>, completed: &[Rc<Region>]) {
        let held = self.pieces.iter().filter_map(|p| Some((p.clone(), self.castle_of(p)?)));
        let held: Vec<_> = held.filter(|(_, castle)| old.contains(&castle.name())).collect();
        let mut values: BTreeMap<usize, u32> = BTreeMap::new();
        // Each round passes the values on by one more castle.
        for _ in &held {
            for (index, (_, castle)) in held.iter().enumerate() {
                let features = completed.iter().map(|region| (region, self.worth(region)));
                let castles = values.iter().map(|(&other, &value)| (&held[other].1, value));
                let seen = features.chain(castles).filter(|(its, _)| watches(castle, &its.cells));
                let best = seen.map(|(_, value)| value).max();
                values.extend(best.map(|value| (index, value)));
            }
        }
        for (index, value) in values {
            let lord = &held[index].0;
            self.pay_for_feature(lord.player, if lord.figure == Figure::Mayor { 0 } else { value });
            self.pay(lord.player, self.fairy_bonus(lord));
            self.send_home(|piece| piece == lord);
        }
    }
}
