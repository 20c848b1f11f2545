//! Majorities, and the points of everything but fields.

use std::collections::BTreeSet;
use std::rc::Rc;

use carcassonne::{FeatureKind, Figure, Goods, Location, Part, Player, Segment};

use super::{Model, Piece, Region};

/// Points for players, of whom any may come up several times.
pub type Payments = Vec<(Player, u32)>;

impl Model {
    pub fn strength(&self, region: &Region, player: Player) -> u32 {
        let weight = |piece: &Piece| match piece.figure {
            Figure::Follower | Figure::Abbot | Figure::Wagon | Figure::Ringmaster => 1,
            Figure::Big => 2,
            Figure::Mayor => region.shields(),
            Figure::Builder | Figure::Pig | Figure::Barn | Figure::Shepherd => 0,
            _ => unimplemented!("{}", piece.figure),
        };
        self.pieces.iter().filter(|p| p.player == player && p.is_on(region)).map(weight).sum()
    }

    /// The players who have the most of something, if anyone has any.
    fn leaders(&self, amount: impl Fn(Player) -> u32) -> Vec<Player> {
        let amounts: Vec<u32> = self.rules.players().map(amount).collect();
        let most = amounts.iter().copied().max().filter(|&most| most > 0);
        self.rules.players().filter(|player| Some(amounts[player.index()]) == most).collect()
    }

    pub fn owners(&self, regions: &[&Region]) -> Vec<Player> {
        let strength = |player| regions.iter().map(|region| self.strength(region, player)).sum();
        self.break_tie(self.leaders(strength), regions)
    }

    /// The points of anything but a field, as it stands.
    pub fn worth(&self, region: &Region) -> u32 {
        let inn = self.rules.has(Part::Inns) && region.has(Segment::has_inn);
        let cathedral = self.rules.has(Part::Cathedrals) && region.has(Segment::has_cathedral);
        let (options, tiles) = (self.rules.options(), region.cells.len());
        let (table, shields) = (options.points, region.shields());
        let is_tiny = tiles == 2 && options.tiny_city && !cathedral;
        let (tiles, raised) = (tiles as u32, u32::from(inn || cathedral));
        match (region.kind, region.is_complete()) {
            (FeatureKind::Monastery, true) => table.monastery + 3 * self.vineyards_around(region),
            (FeatureKind::Garden, true) => table.monastery,
            (FeatureKind::Monastery | FeatureKind::Garden, false) => {
                table.unfinished_monastery * (9 - region.gaps.len() as u32)
            }
            (_, false) if (inn || cathedral) && options.unfinished_penalty => 0,
            (FeatureKind::Road, true) => (table.road + raised) * tiles,
            (FeatureKind::Road, false) => table.unfinished_road * tiles,
            (_, true) if !is_tiny => {
                (table.city + raised) * tiles + (table.shield + raised) * shields
            }
            _ => table.unfinished_city * tiles + table.unfinished_shield * shields,
        }
    }

    fn payments(&self, region: &Region) -> Payments {
        self.owners(&[region]).into_iter().map(|player| (player, self.worth(region))).collect()
    }

    /// What the newest tile has completed, less the castles.
    pub(super) fn completed(&self) -> Vec<Rc<Region>> {
        let is_new = |name| !self.done.contains(&name) && !self.castles.contains(&name);
        let regions = self.table.regions.iter();
        regions.filter(|region| region.is_complete() && is_new(region.name())).cloned().collect()
    }

    pub(super) fn score_tile(&mut self, old_castles: &BTreeSet<Location>) {
        (self.turn.scorers, self.turn.wagons) = (Vec::new(), Vec::new());
        let completed = self.completed();
        let challenged = self.challenged_by(&completed);
        for region in &completed {
            self.settle(region, self.payments(region));
            self.done.insert(region.name());
        }
        for field in self.fields_to_clear() {
            self.settle(&field, self.payments_by_barn(&field));
        }
        self.score_castles(old_castles, &completed);
        for region in completed.iter().filter(|_| self.rules.has(Part::Goods)) {
            for goods in region.segments.iter().filter_map(|(_, segment)| segment.goods()) {
                *self.seats[self.player.index()].goods.entry(goods).or_default() += 1;
            }
        }
        self.award_titles(&completed);
        challenged.iter().for_each(|loser| self.clear(loser));
    }

    /// Pays for a feature during the game, and sends its figures home.
    fn settle(&mut self, region: &Region, payments: Payments) {
        payments.into_iter().for_each(|(player, points)| self.pay_for_feature(player, points));
        for piece in self.followers_on(region) {
            self.pay(piece.player, self.fairy_bonus(&piece) + self.ringmaster_bonus(&piece));
        }
        self.clear(region);
    }

    pub(super) fn pay_for_feature(&mut self, player: Player, points: u32) {
        self.pay(player, points);
        self.turn.scorers.extend((points > 0).then_some(player));
    }

    fn clear(&mut self, region: &Region) {
        let wagons = self.followers_on(region).into_iter().filter(|p| p.figure == Figure::Wagon);
        self.turn.wagons.extend(wagons.map(|wagon| (wagon.player, wagon.at)));
        self.send_home(|piece| piece.is_on(region));
    }

    /// The scores if final scoring came now.
    pub fn final_scores(&self) -> Vec<i32> {
        let mut payments = [self.final_field_payments(), self.title_payments()].concat();
        let mut scored = Vec::new();
        for region in &self.table.regions {
            let followers = self.followers_on(region);
            if region.kind != FeatureKind::Field && !followers.is_empty() {
                payments.extend(self.payments(region));
            }
            scored.extend(followers);
        }
        payments.extend(scored.iter().map(|piece| (piece.player, self.ringmaster_bonus(piece))));
        payments.extend(self.acrobats().map(|acrobat| (acrobat.player, 5)));
        if self.rules.options().fairy_at_end {
            let all = scored.iter().chain(self.acrobats());
            payments.extend(all.map(|piece| (piece.player, self.fairy_bonus(piece))));
        }
        for goods in Goods::ALL {
            let tokens =
                |p: Player| self.seats[p.index()].goods.get(goods).map_or(0, |&n| n.into());
            payments.extend(self.leaders(tokens).into_iter().map(|player| (player, 10)));
        }
        let mut scores = self.scores();
        payments.into_iter().for_each(|(player, points)| scores[player.index()] += points as i32);
        scores
    }
}
