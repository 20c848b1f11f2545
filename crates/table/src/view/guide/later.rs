//! The rules of the expansions after The Princess & the Dragon.

use carcassonne::{
    Basis, Expansion, Mark, Part, Rotation, Rules, Segment, Terrain, TileKind, TitleScoring,
};

use super::{Guide, Picture};
use crate::language::text;

impl Guide<'_> {
    pub(super) fn later_expansions(&mut self) {
        self.king_shrines_and_river();
        self.tower();
        self.abbey();
        self.sheep();
        self.circus();
        self.count();
        self.bridges();
    }

    fn rate(&self, basis: Basis) -> u32 {
        self.rules.points(basis, true)
    }

    fn king_shrines_and_river(&mut self) {
        let options = self.rules.options();
        self.section(Expansion::King);
        let scoring = options.title_scoring;
        let worth = |king: bool, each: Basis| match scoring.each(false).zip(scoring.each(true)) {
            Some((points, paired)) => text!("rule-title-fixed", points, both = 2 * paired),
            None => {
                let running = scoring == TitleScoring::Running;
                text!("rule-title-counts", king, running, points = self.rate(each))
            }
        };
        let king = text!("rule-king", worth = worth(true, Basis::King { cities: 1 }));
        let robber = text!("rule-robber", worth = worth(false, Basis::Robber { roads: 1 }));
        self.add_for(Part::King, Picture::Figure("token-king"), king);
        self.add_for(Part::Robber, Picture::Figure("token-robber"), robber);

        self.section(Expansion::Shrines);
        self.add_for(Part::Shrines, Picture::Showing(Segment::is_shrine), text!("rule-shrines"));

        self.section(Expansion::River2);
        let is_fork = |tile: &&carcassonne::Tile| {
            tile.edges(Rotation::R0).iter().filter(|&&edge| edge == Terrain::River).count() > 2
        };
        let fork = self.rules.tiles().iter().find(is_fork);
        let text =
            text!("rule-river2", room = options.river_room, again = options.lake_draws_again);
        self.add_for(
            Part::River2Tiles,
            fork.map_or(Picture::None, |it| Picture::Tile(it.kind())),
            text,
        );
        let points = self.rate(Basis::Herd { cities: 1 });
        self.add_for(Part::Herds, Picture::Showing(Segment::has_herd), text!("rule-herd", points));
    }

    fn tower(&mut self) {
        self.section(Expansion::Tower);
        let text = text!("rule-towers", floors = self.rules.holdings().floors);
        self.add_for(Part::Towers, Picture::Marked(Mark::Tower), text);
        self.add_for(Part::Towers, Picture::Figure("token-prisoner"), text!("rule-prisoners"));
        self.add_for(Part::Towers, Picture::Figure("token-floor"), text!("rule-tower-top"));
    }

    fn abbey(&mut self) {
        let options = self.rules.options();
        self.section(Expansion::Abbey);
        let text = text!("rule-abbey", last = options.last_abbeys);
        self.add_for(Part::Abbey, Picture::Tile(TileKind::ABBEY), text);
        self.add_for(Part::Mayor, Picture::Figure("0-mayor"), text!("rule-mayor"));
        let text = text!("rule-wagon", connected = options.wagon_connected);
        self.add_for(Part::Wagon, Picture::Figure("0-wagon"), text);
        let joined = self.rate(Basis::JoinedField { cities: 1, farmers: 1, pig: false });
        let text = text!("rule-barn", joined, end = self.rate(Basis::Barn { cities: 1 }));
        self.add_for(Part::Barn, Picture::Figure("0-barn"), text);
    }

    fn sheep(&mut self) {
        self.section(Expansion::Sheep);
        self.add_for(Part::Shepherd, Picture::Figure("0-shepherd"), text!("rule-shepherd"));
        self.add_for(Part::Shepherd, Picture::Figure("token-wolf"), text!("rule-bag"));
        self.add_for(Part::Hills, Picture::Marked(Mark::Hill), text!("rule-hills"));
        let text = text!("rule-vineyards", points = self.rate(Basis::Vineyards { count: 1 }));
        self.add_for(Part::Vineyards, Picture::Marked(Mark::Vineyard), text);
    }

    fn circus(&mut self) {
        self.section(Expansion::Circus);
        self.add_for(Part::BigTop, Picture::Marked(Mark::Circus), text!("rule-big-top"));
        let text = text!("rule-acrobats", points = self.rate(Basis::Acrobats { count: 1 }));
        self.add_for(Part::Acrobats, Picture::Marked(Mark::Acrobats), text);
        let text = text!("rule-ringmaster", points = self.rate(Basis::Ringmaster { tiles: 1 }));
        self.add_for(Part::Ringmaster, Picture::Figure("0-ringmaster"), text);
    }

    fn count(&mut self) {
        let options = self.rules.options();
        self.section(Expansion::Count);
        let text = text!("rule-entering", abbot = options.abbot_enters);
        self.add_for(Part::Count, Picture::Tile(self.rules.start()), text);
        let text = text!("rule-leaving", all = options.all_quarters_open);
        self.add_for(Part::Count, Picture::Figure("0-follower"), text);
        self.add_for(Part::Count, Picture::Figure("count"), text!("rule-count"));
    }

    fn bridges(&mut self) {
        let (options, holdings) = (self.rules.options(), self.rules.holdings());
        self.section(Expansion::Bridges);
        let text = text!("rule-bridges", count = holdings.bridges, beside = options.bridge_beside);
        self.add_for(Part::Bridges, Picture::Figure("token-bridge"), text);
        let points = self.rate(Basis::FieldCastles { castles: 1 });
        let text = text!("rule-castles", count = holdings.castles, points);
        self.add_for(Part::Castles, Picture::Figure("token-castle"), text);
        let text = match options.bazaar_bidding {
            true => text!("rule-bazaars", most = Rules::MAX_BID),
            false => text!("rule-free-bazaars"),
        };
        self.add_for(Part::Bazaars, Picture::Marked(Mark::Bazaar), text);
    }
}
