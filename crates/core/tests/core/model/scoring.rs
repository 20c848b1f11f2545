//! The model's points.

use carcassonne::{FarmScoring, FeatureKind, Figure, Goods, Part, Player, Segment};

use super::{Model, Region};

impl Model {
    fn count(&self, region: &Region, player: Player, figure: Figure) -> u32 {
        let pieces = self.pieces.iter().filter(|p| (p.player, p.figure) == (player, figure));
        pieces.filter(|piece| region.holds(piece.location)).count() as u32
    }

    pub fn strength(&self, region: &Region, player: Player) -> u32 {
        let count = |figure| self.count(region, player, figure);
        count(Figure::Follower) + count(Figure::Abbot) + 2 * count(Figure::Big)
    }

    /// The players who have the most of something, if anyone has any.
    fn leaders(&self, amount: impl Fn(Player) -> u32) -> Vec<Player> {
        let amounts: Vec<u32> = self.rules.players().map(amount).collect();
        let most = amounts.iter().copied().max().filter(|&most| most > 0);
        self.rules.players().filter(|player| Some(amounts[player.index()]) == most).collect()
    }

    pub fn owners(&self, regions: &[&Region]) -> Vec<Player> {
        self.leaders(|player| regions.iter().map(|region| self.strength(region, player)).sum())
    }

    /// The points of anything but a field, as it stands.
    pub fn worth(&self, region: &Region) -> u32 {
        let marks =
            |has: fn(Segment) -> bool| region.segments.iter().filter(|(_, s)| has(*s)).count();
        let inn = self.rules.has(Part::Inns) && marks(Segment::has_inn) > 0;
        let cathedral = self.rules.has(Part::Cathedrals) && marks(Segment::has_cathedral) > 0;
        let (options, tiles) = (self.rules.options(), region.cells.len());
        let (table, shields) = (options.points, marks(Segment::has_shield) as u32);
        let is_tiny = tiles == 2 && options.tiny_city && !cathedral;
        let (tiles, raised) = (tiles as u32, u32::from(inn || cathedral));
        match (region.kind, region.is_complete()) {
            (FeatureKind::Monastery | FeatureKind::Garden, true) => table.monastery,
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

    /// The scores if the game ended now, between turns.
    pub fn final_scores(&self) -> Vec<u32> {
        let mut scores = self.scores.clone();
        let held = self.table.regions.iter().filter(|region| !self.pieces_on(region).is_empty());
        let (farms, others): (Vec<&Region>, Vec<&Region>) =
            held.partition(|region| region.kind == FeatureKind::Field);
        for region in others {
            for player in self.owners(&[region]) {
                scores[player.index()] += self.worth(region);
            }
        }
        let cities: Vec<_> = farms.iter().map(|farm| self.table.cities_beside(farm)).collect();
        for city in (0..self.table.regions.len()).filter(|&i| self.table.regions[i].is_complete()) {
            let beside = farms.iter().zip(&cities).filter(|(_, cities)| cities.contains(&city));
            self.pay_farmers(&beside.map(|(&farm, _)| farm).collect::<Vec<_>>(), &mut scores);
        }
        for &goods in Goods::ALL {
            let tokens = |player| self.goods.get(&(goods, player)).map_or(0, |&n| n.into());
            self.leaders(tokens).into_iter().for_each(|player| scores[player.index()] += 10);
        }
        if self.rules.options().fairy_at_end {
            self.favoured_players(None).into_iter().for_each(|player| scores[player.index()] += 3);
        }
        scores
    }

    /// Pays the farms beside one completed city.
    fn pay_farmers(&self, farms: &[&Region], scores: &mut [u32]) {
        let (scoring, rate) = (self.rules.options().farm_scoring, self.rules.options().points.farm);
        let pig = |farm: &Region, player| self.count(farm, player, Figure::Pig);
        if scoring == FarmScoring::FirstEdition {
            for player in self.owners(farms) {
                scores[player.index()] +=
                    rate + 1 + farms.iter().map(|farm| pig(farm, player)).sum::<u32>();
            }
            return;
        }
        for &farm in farms {
            let mut paid = self.owners(&[farm]);
            if scoring == FarmScoring::EachFarmer {
                let farmers = self.pieces_on(farm).into_iter().filter(|p| p.figure != Figure::Pig);
                paid = farmers.map(|farmer| farmer.player).collect();
            }
            paid.into_iter().for_each(|player| scores[player.index()] += rate + pig(farm, player));
        }
    }
}
